"""The descriptions that a speaker could have chosen for a target, and which of them each person's text contains."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, groupby
from typing import Literal, NamedTuple

from solver.backends.asp.presolve.required_entries import get_remaining_distractors
from solver.common import serialization
from solver.costs.usage_features import TraitExtractor
from solver.costs.weights import CostTable
from solver.formats.log import parse_outcome
from solver.formats.utterance_file import UtteranceRow
from solver.grammar.entry import SELECTOR_ROLES, Entry
from solver.grammar.entry_query import EntryFilter
from solver.grammar.grammar import Grammar
from solver.language.knowledge.base import Knowledge
from solver.language.syntax.description import (
    ATTRIBUTE_TYPES,
    SCALE_ENDS,
    Attribute,
    Relation,
    can_count_within,
    get_cost_signature,
    get_landmarks,
    get_rank,
)
from solver.learning.entry_matching import EntryMatcher, MatchLevel
from solver.learning.parsed_utterances import CorpusUtterance
from solver.scene.bitset import ObjectSet

# The grammar offers the superlative of a quantity only if its cost is listed.
_UNRESTRICTED_COSTS = CostTable(
    entry_costs=tuple((f"comparison={end}", (0,)) for end in SCALE_ENDS), allows_generic_head=False
)


class CostKey(NamedTuple):
    """One number of a cost table: `name` in the mapping `section`.

    The section `nouns` stands for the `type` entries at depth 1. The section `phrase` is in no table: it stands for
    the modifiers of a landmark that its noun does not identify, which the solver chooses and pays for itself.
    """

    section: Literal["entry", "types", "constructs", "entries", "nouns", "traits", "phrase"]
    name: str = ""


class TextChoice(NamedTuple):
    """The indices of the descriptions that one text contains, and whether its hearer chose the target, if known."""

    description_indices: list[int]
    is_correct: bool | None


class TargetChoices(NamedTuple):
    """The alternatives for one target, and people's choices among them. `group` names its room, image or table.

    Each of `descriptions` lists indices into `components`, and costs the sum of the keys of those components.
    """

    group: str
    distractor_count: int
    components: list[tuple[CostKey, ...]]
    descriptions: list[tuple[int, ...]]
    texts: list[TextChoice]


def iter_target_choices(utterances: Iterable[CorpusUtterance]) -> Iterator[TargetChoices]:
    """Yield the choices for each target of `utterances`, which must be grouped by scene.

    The alternatives are the distinguishing descriptions with one or two modifiers, of which neither is redundant. A
    text that contains none of them is omitted, and so is a target without any other text.
    """
    for _, scene_utterances in groupby(utterances, lambda utterance: utterance.describer):
        utterances_by_target = defaultdict(list)
        for utterance in scene_utterances:
            utterances_by_target[utterance.context, utterance.target_index].append(utterance)
        for target_utterances in utterances_by_target.values():
            if (choices := _build_target_choices(target_utterances)).texts:
                yield choices


def _build_target_choices(utterances: Sequence[CorpusUtterance]) -> TargetChoices:
    """Return the choices of `utterances`, which all describe the same target."""
    context, target = utterances[0].context, utterances[0].target_index
    knowledge, grammar = context.knowledge, context.get_grammar(_UNRESTRICTED_COSTS)
    entries: list[Entry] = []
    components: list[tuple[CostKey, ...]] = [(CostKey("types", name),) for name in ATTRIBUTE_TYPES]
    descriptions: list[tuple[Entry, ...]] = []
    component_indices: list[tuple[int, ...]] = []
    for view_grammar in filter(None, (grammar, grammar.faced_grammar)):
        extractor, index_by_entry = TraitExtractor(view_grammar.knowledge), dict[Entry, int]()
        known_entries = set(entries)
        entries += (view_entries := _list_candidate_entries(view_grammar, target))
        required = tuple(entry for entry in view_entries if entry.is_required)
        for optional in _iter_minimal_descriptions(view_entries, knowledge.all_objects ^ 1 << target):
            # A description that needs no view has been listed without one.
            if optional and not known_entries.issuperset(optional):
                for entry in (*required, *optional):
                    if index_by_entry.setdefault(entry, len(components)) == len(components):
                        components.append(tuple(_iter_cost_keys(entry, target, knowledge, extractor)))
                type_indices = {entry.type_index for entry in (*required, *optional)}
                descriptions.append(optional)
                component_indices.append((*type_indices, *[index_by_entry[entry] for entry in (*required, *optional)]))
    texts = [
        TextChoice(indices, _parse_correctness(utterance.row))
        for utterance in (utterances if len(descriptions) > 1 else ())
        if (indices := _find_contained_descriptions(utterance, descriptions))
    ]
    distractor_count = knowledge.get_same_category_objects(target).bit_count() - 1
    return TargetChoices(utterances[0].group, distractor_count, components, component_indices, texts)


def _parse_correctness(row: UtteranceRow) -> bool | None:
    """Return whether the hearer of `row` chose the target, or None if it has no outcome."""
    with serialization.track_input(row.location):
        return parse_outcome(row.outcome) == "correct" if row.outcome else None


def _list_candidate_entries(grammar: Grammar, target: int) -> list[Entry]:
    """Return the required entries of `target`, and the others that rule out an object which those do not.

    An indefinite landmark is included only as a bare noun that fits several objects, and only once for each relation.
    """
    knowledge, entries = grammar.knowledge, grammar.list_basic_entries(target, 0)
    distractors = get_remaining_distractors(entries, knowledge.all_objects ^ 1 << target)
    entries = [entry for entry in entries if entry.is_required or entry.excludes & distractors]
    indefinite_relations = set()
    for family in grammar.get_families(0) if distractors else ():
        for entry in grammar.list_family_entries(family, target, 0, EntryFilter(distractors)):
            if isinstance(entry.modifier, Relation) and entry.modifier.indefinite:
                relation = entry.modifier.name, entry.modifier.landmark.type
                is_unique = _is_identified_by_noun(entry.slots[0], knowledge)
                if is_unique or entry.modifier.landmark.modifiers or relation in indefinite_relations:
                    continue
                indefinite_relations.add(relation)
            entries.append(entry)
    return entries


def _iter_minimal_descriptions(entries: Sequence[Entry], distractors: ObjectSet) -> Iterator[tuple[Entry, ...]]:
    """Yield each entry or pair of insufficient entries that, with the required `entries`, leaves no distractor."""
    distractors = get_remaining_distractors(entries, distractors)
    insufficient_entries = []
    for entry in (entry for entry in entries if not entry.is_required):
        if _is_distinguishing((entry,), distractors):
            yield (entry,)
        else:
            insufficient_entries.append(entry)
    for first, second in combinations(insufficient_entries, 2):
        eliminated = first.excludes | second.excludes | first.objects_ahead | second.objects_ahead
        if (
            not distractors & ~(eliminated | first.out_of_view | second.out_of_view)
            and set(first.slots).isdisjoint(second.slots)
            and _is_distinguishing((first, second), distractors)
        ):
            yield first, second


def _is_distinguishing(entries: Sequence[Entry], distractors: ObjectSet) -> bool:
    """Return whether `entries` leave none of `distractors`, as in distinguishing.lp but ignoring doubtful members."""
    members = distractors
    for entry in entries:
        members &= -1 if entry.role in SELECTOR_ROLES else ~entry.excludes
    remaining = members
    for selector in (entry for entry in entries if entry.role in SELECTOR_ROLES):
        counted = members & selector.objects_ahead
        if counted.bit_count() != get_rank(selector.modifier) - 1 or not members & selector.excludes:
            return False
        if counted and not all(can_count_within(entry.modifier) for entry in entries):
            return False
        remaining &= ~(selector.excludes | selector.out_of_view | counted)
    return not remaining


def _iter_cost_keys(entry: Entry, target: int, knowledge: Knowledge, extractor: TraitExtractor) -> Iterator[CostKey]:
    """Yield the keys whose sum is the cost of `entry` for `target`, with its landmarks but without its type."""
    yield CostKey("entry")
    if (modifier := entry.modifier) is None:
        yield CostKey("entries", "type")
        return
    signature = get_cost_signature(modifier)
    yield from (CostKey("constructs", name) for name in signature.constructs)
    if isinstance(modifier, Attribute):
        # A corpus has too few colours or materials to show which values people prefer elsewhere.
        yield CostKey("entries", knowledge.ontology.normalize_attribute(modifier.name))
    else:
        yield CostKey("entries", f"{signature.name}={signature.value}".rstrip("="))
    yield from (CostKey("traits", name) for name in extractor.extract_modifier_traits(modifier, target))
    for phrase in get_landmarks(modifier):
        landmark = knowledge.index_by_id[phrase.referent[0]]
        yield from (CostKey("entry"), CostKey("nouns", f"type={knowledge.concepts[landmark]}"))
        if entry.definite_landmarks and not _is_identified_by_noun(landmark, knowledge):
            yield CostKey("phrase")


def _is_identified_by_noun(index: int, knowledge: Knowledge) -> bool:
    return knowledge.get_same_category_objects(index) == 1 << index


def _find_contained_descriptions(utterance: CorpusUtterance, descriptions: Sequence[tuple[Entry, ...]]) -> list[int]:
    """Return the indices of the `descriptions` that `utterance` states, or if there is none, that it paraphrases."""
    context = utterance.context
    parse = context.parser.parse_robustly(utterance.text).low_attachment
    matcher = EntryMatcher(parse, context.knowledge, utterance.target_index)
    levels = [min(map(matcher.match_entry, description)) for description in descriptions]
    best_level = max(levels)
    return [index for index, level in enumerate(levels) if level == best_level != MatchLevel.NONE]
