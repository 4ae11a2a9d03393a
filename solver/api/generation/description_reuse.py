"""Reuse of a previous description while it is still true and distinguishing."""

from contextlib import suppress

from solver.api.domain_context import DomainContext
from solver.api.result import Result
from solver.api.verdict import evaluate_parses, merge_verdicts
from solver.costs.scoring import score_description
from solver.costs.weights import COST_SCALE, Weights
from solver.language.language_protocol import ParseError
from solver.language.semantics.interpreter import Interpreter
from solver.language.syntax.description import get_top_level_phrases, iter_phrases


def reuse_previous_result(previous_result: Result, context: DomainContext, weights: Weights) -> Result | None:
    """Return `previous_result` rescored in `context`, or None if its text no longer singles out its target.

    The copy has `optimal` false, because it is not proved cheapest in `context`. An instruction is never reused.
    """
    description, knowledge = previous_result.description, context.knowledge
    if (
        description is None
        or previous_result.text is None
        or previous_result.verb is not None
        or not is_result_distinguishing(previous_result, context.interpreter)
    ):
        return None
    # The same tree may now be realised differently, such as "leftmost" for "on the left".
    if context.realiser.realise_description(description) != previous_result.text and not _resolves_to_target(
        previous_result.text, previous_result.target, context
    ):
        return None
    cost = score_description(description, knowledge, weights).total_cost / COST_SCALE
    return previous_result.with_fields(
        scene=knowledge.scene.id,
        cost=cost,
        optimal=False,
        explanation=None,
        viewer=context.get_required_viewer(description),
    )


def is_result_distinguishing(result: Result, interpreter: Interpreter) -> bool:
    """Return whether the description of `result` singles out its target in the domain of `interpreter`."""
    if result.description is None:
        return False
    mentioned_ids = {
        object_id
        for top_level_phrase in get_top_level_phrases(result.description)
        for phrase, _ in iter_phrases(top_level_phrase)
        for object_id in phrase.referent
    }
    return (
        mentioned_ids <= interpreter.knowledge.index_by_id.keys()
        and interpreter.find_error(result.description, result.target) is None
    )


def _resolves_to_target(text: str, target: tuple[str, ...], context: DomainContext) -> bool:
    """Return whether `text` parses and refers uniquely to the object ids `target` in `context`."""
    with suppress(ParseError):
        parses = context.parser.parse_text(text)
        evaluation = merge_verdicts(evaluate_parses(parses, context.knowledge, cautious=False)) if parses else None
        if evaluation and evaluation.verdict == "unique" and set(evaluation.referents) == set(target):
            # A text that names no room is valid only for a hearer who is in that room.
            return context.knowledge.stated_room is None or parses[0].room is not None
    return False
