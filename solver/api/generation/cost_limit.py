"""The cost limit: a description that is too hard for the hearer is split into two steps, or refused."""

from msgspec import structs

from solver.api.domain_context import DomainContext
from solver.backends.protocol import Solution
from solver.costs.weights import Weights
from solver.language.syntax.description import (
    Description,
    Phrase,
    get_landmarks,
    get_top_level_phrases,
    is_indefinite,
    with_landmarks,
)
lazy from solver.costs.image_features import is_small_in_photograph


def apply_cost_limit(solution: Solution, context: DomainContext, weights: Weights) -> Description | None:
    """Return the description of `solution`, split into two steps if necessary, or None if it exceeds the limits.

    The limit is `weights.limit` per top-level phrase. If `weights.step_limit` is set, the text must also be simple, and
    a definite landmark can become a separate first step if neither step costs more than `step_limit`.
    """
    description, limit, step_limit = solution.description, weights.limit, weights.step_limit
    if (
        weights.small_limit is not None
        and solution.cost > weights.small_limit * (len(description.referent) + bool(solution.goal))
        and any(
            is_small_in_photograph(context.knowledge, context.knowledge.index_by_id[object_id])
            for object_id in description.referent
        )
    ):
        return None
    if limit is None:
        return description
    descriptions = [description, *filter(None, [solution.goal])]
    is_simple = step_limit is None or all(map(context.realiser.is_simple, descriptions))
    if is_simple and solution.cost <= limit * sum(len(get_top_level_phrases(part)) for part in descriptions):
        return description
    if step_limit is None or solution.goal or not isinstance(description, Phrase):
        return None
    compute_cost = context.get_scorer(description, weights.cost_table).compute_landmark_phrase_cost
    definite_landmarks = [
        landmark
        for modifier in description.modifiers
        if not is_indefinite(modifier)
        for landmark in get_landmarks(modifier)
    ]
    for landmark in sorted(definite_landmarks, key=compute_cost, reverse=True):
        two_step_phrase = _with_first_step(description, landmark)
        if max(
            compute_cost(landmark), solution.cost - compute_cost(landmark)
        ) <= step_limit and context.realiser.is_simple(two_step_phrase):
            return two_step_phrase
    return None


def _with_first_step(phrase: Phrase, first_step_landmark: Phrase) -> Phrase:
    """Return `phrase` with `step` set on `first_step_landmark`, and cleared on its other direct landmarks."""
    modifiers = [
        with_landmarks(
            modifier,
            [structs.replace(landmark, step=landmark is first_step_landmark) for landmark in get_landmarks(modifier)],
        )
        for modifier in phrase.modifiers
    ]
    return structs.replace(phrase, modifiers=tuple(modifiers))
