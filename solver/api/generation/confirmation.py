"""The confirmation: a second cue that is added to the optimal description, as in "the larger table, by the window".

A hearer who must search a room and compare objects by eye can check one cue against the other. The confirmation rules
out nothing new, so it is chosen after the solver has proved the description optimal.
"""

from collections.abc import Iterator

from msgspec import structs

from solver.api.domain_context import DomainContext
from solver.costs.weights import Weights
from solver.grammar.certainty import find_certain_members
from solver.grammar.entry import Entry, get_modifier_role
from solver.grammar.entry_query import EntryFilter
from solver.grammar.grammar import Grammar
from solver.language.knowledge.asserted_relations import SUPPORT_RELATION_BY_INVERSE, SUPPORT_RELATIONS
from solver.language.knowledge.base import Knowledge
from solver.language.syntax.description import (
    Attribute,
    Comparison,
    Description,
    Extreme,
    Facing,
    Modifier,
    Negation,
    Ordinal,
    Phrase,
    Place,
    Relation,
    Row,
    View,
    get_landmarks,
    get_rank,
)

_CONFIRMING_CONSTRUCTS = frozenset({"relation", "place", "comparison", "between", "indefinite"})
# Most objects are in or near these regions, so they confirm nothing unless they rule out every distractor.
_COMMON_REGIONS = Place("floor"), Place("wall")


def add_confirmation(
    description: Description, optimal_cost: int, context: DomainContext, weights: Weights
) -> Description:
    """Return `description`, which costs `optimal_cost`, with its cheapest confirmation if it needs one.

    A confirmation may cost at most `weights.confirmation_margin` more than that.
    """
    knowledge, margin = context.knowledge, weights.confirmation_margin
    if margin is None or not isinstance(description, Phrase):
        return description
    grammar, target = context.get_grammar(weights.cost_table), knowledge.index_by_id[description.referent[0]]
    limit, entries = optimal_cost + margin, list[tuple[Entry, int]]()
    if knowledge.scene.source_image and knowledge.scene.source_image.is_perceived:
        entries = [(entry, entry.cost) for entry in _list_appearance_entries(description, grammar, target)]
    elif cue := _find_cue(description, knowledge):
        may_add_relation = grammar.limits.max_relations > (get_modifier_role(cue) == "relation")
        entries = [
            (entry, cost)
            for entry, cost in _iter_confirming_entries(grammar, target, limit, bool(get_landmarks(cue)))
            if entry.modifier
            and (may_add_relation or entry.role != "relation")
            and _is_independent(entry.modifier, cue)
            and not context.interpreter.needs_viewpoint(entry.modifier)
        ]
    candidates = [
        (cost, entry.modifier)
        for entry, entry_cost in entries
        if (cost := entry_cost + weights.type_costs[entry.type_index]) <= limit
    ]
    for _, modifier in sorted(candidates, key=lambda candidate: candidate[0]):
        confirmed = structs.replace(description, confirmation=modifier)
        if not context.interpreter.find_error(confirmed, description.referent):
            return confirmed
    return description


def _list_appearance_entries(phrase: Phrase, grammar: Grammar, target: int) -> list[Entry]:
    """Return the attributes of `target` that can confirm `phrase`, as in "the second person from the left, in red".

    `phrase` must state only a position, and an ordinal only by itself.
    An attribute must follow the noun, be clearly false of a distractor, and be
    clearly true of none.
    """
    knowledge = grammar.knowledge
    constructs = {type(modifier) for modifier in phrase.modifiers}
    is_position = constructs <= {Extreme, Place, Row} or constructs == {Ordinal}
    if not (constructs and is_position and len(phrase.referent) == 1):
        return []
    distractors, entries = knowledge.get_same_category_objects(target) ^ 1 << target, []
    for entry in grammar.list_noun_and_attribute_entries(target, 0, needs_noun=True):
        if isinstance(attribute := entry.modifier, Attribute):
            fits, excludes = knowledge.property_index.get_attribute_extension(attribute.name, attribute.value)
            is_clause = knowledge.lexicon.get_wording(attribute.name, attribute.value).position == "after"
            entries += [entry] * bool(is_clause and distractors & excludes and not distractors & fits)
    return entries


def _find_cue(phrase: Phrase, knowledge: Knowledge) -> Modifier | None:
    """Return the one modifier of `phrase` that a hearer must judge by eye, or None if it needs no confirmation.

    Attributes and supports are certain. After two cues, a view, a count, a negation or a modified landmark, a further
    clause could change what the text means.
    """
    if knowledge.frame.viewer != "none" or not knowledge.layout.has_extents or knowledge.layout.kind.is_image:
        return None
    match [modifier for modifier in phrase.modifiers if not isinstance(modifier, Attribute | Facing)]:
        case [Relation(name)] if name in SUPPORT_RELATIONS or name in SUPPORT_RELATION_BY_INVERSE:
            return None
        case [cue] if (
            phrase.type and len(phrase.referent) == get_rank(cue) == 1 and not isinstance(cue, View | Negation)
        ):
            return None if any(landmark.modifiers or landmark.step for landmark in get_landmarks(cue)) else cue
    return None


def _iter_confirming_entries(
    grammar: Grammar, target: int, limit: int, must_suffice: bool
) -> Iterator[tuple[Entry, int]]:
    """Yield the entries of `target` that locate it and certainly fit no distractor, with their costs up to `limit`.

    A selector must rule out every distractor, and with `must_suffice` so must any entry. Each landmark is prominent. A
    definite one is identified by its noun, which is included in the cost.
    """
    knowledge = grammar.knowledge
    distractors = knowledge.get_same_category_objects(target) ^ 1 << target

    def get_noun_cost(landmark: int) -> int | None:
        is_obvious = knowledge.get_same_category_objects(landmark) == 1 << landmark and knowledge.is_prominent(landmark)
        return grammar.cost_lookup.get_noun_cost(knowledge.things[landmark].type, 1) if is_obvious else None

    for family in grammar.get_families(0):
        if family.has_landmark and _CONFIRMING_CONSTRUCTS.issuperset((family.construct, *family.required_constructs)):
            required = distractors if must_suffice or family.is_selector else 0
            entry_filter = EntryFilter(required or None, distractors, limit, get_noun_cost, omits_dominated=True)
            entries = [
                entry
                for entry in grammar.list_family_entries(family, target, 0, entry_filter)
                if not required & ~entry.excludes
                and all(knowledge.is_prominent(slot) for slot in entry.slots if slot >= 0)
                and (entry.modifier not in _COMMON_REGIONS or not distractors & ~entry.excludes)
                and (required or not find_certain_members(knowledge, target, [entry], distractors))
            ]
            for entry in grammar.add_trait_costs(entries, target, 0):
                yield entry, entry.cost + sum(get_noun_cost(landmark) or 0 for landmark in entry.definite_landmarks)


def _is_independent(modifier: Modifier, cue: Modifier) -> bool:
    """Return whether `modifier` repeats neither a landmark noun of `cue` nor its construct, unless a comparison."""
    nouns = {landmark.type for landmark in get_landmarks(cue)}
    if any(landmark.type in nouns for landmark in get_landmarks(modifier)):
        return False
    if isinstance(modifier, Comparison) and isinstance(cue, Comparison):
        return modifier.name != cue.name
    return type(modifier) is not type(cue)
