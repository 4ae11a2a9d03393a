"""Clauses whose part depends on the others: remarks, which may name what a later pronoun stands for, and the like."""

from collections.abc import Sequence
from itertools import takewhile

from solver.english.parsing.robust.destinations import list_split_indices
from solver.english.parsing.robust.grammar import load_grammar
from solver.english.parsing.robust.phrases import Clause, Modifier
from solver.english.parsing.robust.repairs import REQUEST_KINDS, SEPARATOR_KINDS, replace_pronouns
from solver.language.knowledge.base import Knowledge
from solver.language.syntax.mention import ParsedAttribute


def reinterpret_clause(clauses: Sequence[Clause], index: int) -> Clause:
    """Return the clause at `index`, with another kind if its meaning depends on the other `clauses`."""
    clause = clauses[index]
    request_indices = [other_index for other_index, other in enumerate(clauses) if other.kind in REQUEST_KINDS]
    earlier_request_count = sum(request_index < index for request_index in request_indices)
    if clause.kind == "priority":
        # "Get the plate first" changes nothing, unless another request has come before it.
        return clause._replace(kind="connective") if earlier_request_count == 1 else clause.to_unparsed()
    if clause.is_own_plan and clause.kind in REQUEST_KINDS and earlier_request_count == 0 and request_indices[1:]:
        words = {word for other in clauses[index : request_indices[1]] for word in other.words.split()}
        if words.isdisjoint(("and", "then")) and not any(map(_is_condition, words)):
            return clause._replace(kind="remark", tail=())
    if clause.head and clause.verb and clause.verb.word_class == "LEAVE_VERB" and clause.kind == "prohibition":
        # It is a placement in "take the mug and leave it on the tray", and may be one if it is all that is said.
        placement = clause._replace(kind="placement")
        is_alone = all(other is clause or other.kind in SEPARATOR_KINDS for other in clauses)
        is_request = earlier_request_count if clause.head.is_pronoun else is_alone
        if (
            is_request
            and clause.tail
            and clause.tail[-1].landmarks
            and list_split_indices(placement)[0] < len(clause.tail)
        ):
            return placement
    return clause


def reduce_remarks(group: list[Clause], knowledge: Knowledge) -> list[Clause]:
    """Return `group` without the remarks that precede its request, as in "the hammer is in my way, move it".

    The subject of the last remark stands in for a pronoun or for the noun of "the blue one", and is excluded from "the
    other one" and "a hammer".
    """
    remarks = list(takewhile(lambda clause: clause.kind in SEPARATOR_KINDS or _is_remark(clause, knowledge), group))
    request, *later_clauses = group[len(remarks) :] or [Clause("stop", "")]
    if not (request.head and request.kind in REQUEST_KINDS) or all(part.kind in SEPARATOR_KINDS for part in remarks):
        return group
    head, tail = request.head.copy_tree(), request.tail
    if remark := next((clause for clause in reversed(remarks) if clause.head and not clause.head.person), None):
        subject = (remark.head or head).copy_tree()
        if head.is_pronoun:
            head = subject
        elif not head.has_label:
            head.noun = head.noun or subject.noun
            if head.noun == subject.noun and head.determiner in ("other", "indefinite", "free"):
                head.determiner = "definite" if head.words.startswith("the ") else "free"
                tail = (Modifier("denial", None, "not", [subject]), Modifier("separator", None, ","), *tail)
        if not request.head.is_pronoun:
            tail = tuple(replace_pronouns(modifier, subject) for modifier in tail)
    return [request._replace(head=head, tail=tail), *later_clauses]


def _is_remark(clause: Clause, knowledge: Knowledge) -> bool:
    """Return whether `clause` says nothing that could help to identify an object or withdraw a request."""
    if clause.kind != "subject" or not (clause.head and clause.tail[1:]):
        return clause.kind == "remark" and not clause.tail
    verb, *predicate = clause.tail
    words = " ".join(modifier.text for modifier in predicate).split()
    return (
        (clause.head.is_listed or clause.head.has_label or clause.head.is_pronoun)
        and verb.kind == "separator"
        and verb.words not in (",", "and", "but")
        and not any(map(_is_condition, words))
        and (" too " in clause.words or not any(_may_identify(modifier, knowledge) for modifier in predicate))
        and not any(modifier.is_negated for modifier in predicate)
    )


def _is_condition(word: str) -> bool:
    return "CONDITION" in load_grammar().get_word_classes(word)


def _may_identify(modifier: Modifier, knowledge: Knowledge) -> bool:
    """Return whether the scene of `knowledge` may show which objects `modifier` is true of."""
    if isinstance(modifier.value, ParsedAttribute):
        attribute_names = {name for name, _ in knowledge.property_index.attribute_values}
        return any(name in attribute_names for name, _ in modifier.value.senses)
    if modifier.landmarks:
        return any(phrase.is_listed or phrase.has_label for phrase in modifier.landmarks)
    return modifier.kind not in ("unknown", "unparsed", "separator", "grade")
