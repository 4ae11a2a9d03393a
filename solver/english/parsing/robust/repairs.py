"""Self-repairs: what remains of a text after the speaker's corrections and cancellations."""

from collections.abc import Iterator, Sequence
from itertools import islice

from solver.english.parsing.robust.destinations import list_split_indices
from solver.english.parsing.robust.phrase_actions import are_alternatives
from solver.english.parsing.robust.phrases import Clause, Modifier, NounPhrase
from solver.language.knowledge.base import Knowledge
from solver.language.lexicon.normalization import normalize_name
from solver.language.syntax.mention import ParsedAttribute

# The kinds of clause that ask for an action.
REQUEST_KINDS = frozenset({"command", "placement", "search", "motion"})
# The kinds of clause that neither request nor describe anything.
SEPARATOR_KINDS = frozenset({"stop", "connective", "reason"})
# The maximum number of interpretations of one clause's corrections.
_MAX_VARIANT_COUNT = 4


def drop_retracted_clauses(clauses: Sequence[Clause]) -> tuple[list[Clause], bool]:
    """Return `clauses` without those that a later one retracts, and whether any was retracted or is a cancellation.

    A cancellation retracts everything before it. So does a correction that nothing follows, as in "get the knife, no
    wait". A correction before a new request or a prohibition retracts the previous request.
    """
    remaining: list[Clause] = []
    has_retraction, retracted = False, None
    for index, clause in enumerate(clauses):
        next_kind = next((later.kind for later in clauses[index + 1 :] if later.kind not in SEPARATOR_KINDS), None)
        request_indices = [
            index for index, previous_clause in enumerate(remaining) if previous_clause.kind in REQUEST_KINDS
        ]
        is_first = all(previous_clause.kind in SEPARATOR_KINDS for previous_clause in remaining)
        if clause.kind == "cancellation" or (clause.kind == "correction" and next_kind is None and not is_first):
            retracted = next(
                (previous_clause for previous_clause in reversed(remaining) if previous_clause.head), retracted
            )
            remaining, has_retraction = [], True
        elif clause.kind != "correction":
            # In "turn on the lamp, no, turn it off", the pronoun's antecedent is in the retracted clause.
            if retracted and retracted.head and clause.head and clause.head.is_pronoun and not request_indices:
                *earlier_splits, last_split = list_split_indices(retracted)
                doubt = [Modifier("unparsed", None, clause.head.words)] * bool(earlier_splits or last_split)
                clause = clause._replace(head=retracted.head, tail=(*doubt, *clause.tail))
            remaining.append(clause)
        elif request_indices and next_kind in (*REQUEST_KINDS, "prohibition", "cancellation"):
            retracted, has_retraction = remaining[request_indices[-1]], True
            del remaining[request_indices[-1] :]
        elif not is_first or (clause.words == "no" and next_kind not in REQUEST_KINDS):
            remaining.append(clause)
    return remaining, has_retraction


def apply_corrections(clause: Clause, knowledge: Knowledge) -> list[Clause]:
    """Return the interpretations of `clause` with its corrections applied, the likeliest first."""
    return list(islice(_iter_corrected_clauses(clause, knowledge), _MAX_VARIANT_COUNT))


def _iter_corrected_clauses(clause: Clause, knowledge: Knowledge) -> Iterator[Clause]:
    """Yield each interpretation of `clause`, applying its corrections from left to right."""
    index = next((index for index, modifier in enumerate(clause.tail) if modifier.kind == "correction"), None)
    if index is None:
        yield clause
        return
    correction, before, after = clause.tail[index], clause.tail[:index], clause.tail[index + 1 :]
    if correction.landmarks:
        variants = _iter_phrase_replacements(clause._replace(tail=before), correction.landmarks[0], after, knowledge)
    else:
        variants = iter([_replace_modifier(clause._replace(tail=before), correction, after, knowledge)])
    for variant in variants:
        yield from _iter_corrected_clauses(variant, knowledge)


def _iter_phrase_replacements(
    clause: Clause, replacement: NounPhrase, after: tuple[Modifier, ...], knowledge: Knowledge
) -> Iterator[Clause]:
    """Yield `clause` followed by `after`, with `replacement` in place of each phrase that it may correct.

    Those are the phrases most like it: with the same noun, or else with a value of the same attribute, or else all.
    """
    phrases: dict[int, NounPhrase] = {-1: clause.head} if clause.head else {}
    phrases |= {index: modifier.landmarks[-1] for index, modifier in enumerate(clause.tail) if modifier.landmarks}
    are_linked = knowledge.ontology.noun_taxonomy.are_linked

    def compute_similarity(phrase: NounPhrase) -> tuple[bool, bool]:
        if replacement.noun:
            return bool(phrase.noun and are_linked(phrase.noun, replacement.noun)), False
        return False, any(are_alternatives(old, new) for old in phrase.modifiers for new in replacement.modifiers)

    best_similarity = max(map(compute_similarity, phrases.values()), default=None)
    indices = [index for index, phrase in phrases.items() if compute_similarity(phrase) == best_similarity]
    noun_entry = knowledge.lexicon.entries.nouns.get(replacement.noun or "")
    # In "the knife and the spoon, no, the spoon", the replacement may stand for the whole list.
    is_list = bool(clause.head and clause.head.conjuncts) or any(
        modifier.kind == "conjunct" for modifier in clause.tail[:1]
    )
    # So may one that only repeats a later phrase: "the knife, not the spoon, no wait, the spoon".
    is_repetition = any(index >= 0 and phrases[index].words == replacement.words for index in indices)
    if is_list or is_repetition or not indices:
        yield clause._replace(head=replacement, tail=after)
    # Something that holds objects is more likely to correct a landmark, and anything else the object.
    for index in reversed(indices) if noun_entry and noun_entry.holds else indices:
        corrected, phrase = phrases[index], replacement.copy_tree()
        phrase.noun = phrase.noun or corrected.noun
        later_tail = tuple(replace_pronouns(modifier, corrected) for modifier in after)
        # "The other one" is any but the one that it corrects.
        is_other = replacement.determiner == "other"
        denial = (Modifier("denial", None, "not", [corrected]), Modifier("separator", None, ",")) * is_other
        if index < 0 and corrected.conjuncts:
            head = corrected.copy_tree()
            head.conjuncts[-1] = phrase
            yield clause._replace(head=head, tail=(*denial, *clause.tail, *later_tail))
        elif index < 0:
            # A destination stands, but the modifiers of the old object go with it.
            keeps_tail = clause.kind == "placement"
            kept_tail = tuple(modifier for modifier in clause.tail if keeps_tail or modifier.kind in ("to", "to-room"))
            yield clause._replace(head=phrase, tail=(*denial, *kept_tail, *later_tail))
        else:
            link = clause.tail[index].copy_tree()
            link.landmarks[-1] = phrase
            yield clause._replace(tail=(*clause.tail[:index], link, *denial[:1], *later_tail))


def _replace_modifier(
    clause: Clause, correction: Modifier, after: tuple[Modifier, ...], knowledge: Knowledge
) -> Clause:
    """Return `clause` followed by `after`, with the value of `correction` in place of the last modifier like it."""
    replacement: Modifier = correction.value.copy_tree()
    if correction.words == "no":
        # "With roses but no lilies" denies the lilies. Without the conjunction, it may as well correct the roses.
        if clause.tail and clause.tail[-1].kind == "separator" and clause.tail[-1].words in ("and", "but"):
            return clause._replace(tail=(*clause.tail, _negate_modifier(replacement), *after))
        if _is_common_noun_value(replacement, knowledge) and any(
            are_alternatives(modifier, replacement)
            for modifier in (*clause.tail, *(clause.head.modifiers if clause.head else ()))
        ):
            return clause._replace(tail=(*clause.tail, Modifier("unparsed", None, f"no {replacement.text}"), *after))
    for index, modifier in reversed(list(enumerate(clause.tail))):
        if are_alternatives(modifier, replacement):
            return clause._replace(tail=(*clause.tail[:index], replacement, *after))
    head = clause.head.copy_tree() if clause.head else NounPhrase()
    if corrected := [modifier for modifier in head.modifiers if are_alternatives(modifier, replacement)]:
        head.modifiers[head.modifiers.index(corrected[-1])] = replacement
        head.words = head.words.replace(corrected[-1].words, replacement.words)
        return clause._replace(head=head, tail=(*clause.tail, *after))
    # "The mug, I mean on the left" only adds to the description, and "sea view, no balcony" denies the balcony.
    if correction.words == "no":
        replacement = _negate_modifier(replacement)
    return clause._replace(tail=(*clause.tail, replacement, *after))


def _negate_modifier(modifier: Modifier) -> Modifier:
    """Return a negated copy of the term `modifier`. Any other modifier after "no" is returned as unparsed."""
    if modifier.kind != "term":
        return Modifier("unparsed", None, f"no {modifier.text}")
    negated = modifier.copy_tree()
    negated.is_negated = True
    return negated


def _is_common_noun_value(modifier: Modifier, knowledge: Knowledge) -> bool:
    """Return whether `modifier` states a value that "no" can deny, unlike an adjective, a label or a number."""
    ontology = knowledge.ontology
    return isinstance(modifier.value, ParsedAttribute) and any(
        ontology.get_attribute_kind(name, value) in ("category", "part")
        and not ontology.is_adjective(normalize_name(value))
        for name, value in modifier.value.senses
    )


def replace_pronouns(modifier: Modifier, antecedent: NounPhrase) -> Modifier:
    """Return `modifier` with `antecedent` for its pronouns, as in "the kettle, I mean the mug beside it"."""
    duplicate = modifier.copy_tree()
    duplicate.landmarks = [antecedent.copy_tree() if phrase.is_pronoun else phrase for phrase in duplicate.landmarks]
    return duplicate
