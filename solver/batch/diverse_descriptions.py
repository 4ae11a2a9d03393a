"""Several structurally different descriptions of one target.

The K cheapest descriptions are mostly the best one with a word added or replaced. Instead, each construct that a
description uses is forbidden in turn, and the optimum of the restricted language is the next candidate.
"""

import math
from collections import deque
from collections.abc import Iterable, Iterator

from solver.api.describer import MAX_TOP_COUNT, Describer, Target
from solver.api.result import Result
from solver.costs.weights import COST_SCALE
from solver.language.syntax.description import (
    Attribute,
    Phrase,
    get_cost_signature,
    get_landmarks,
    get_required_construct,
    get_top_level_phrases,
    iter_phrases,
)

_CANDIDATES_PER_RESULT = 4
_SELECTOR_CONSTRUCTS = frozenset({"extreme", "ordinal", "comparison"})


class DiverseDescriber:
    """Generates diverse descriptions in the scene of `describer`."""

    def __init__(self, describer: Describer) -> None:
        self.describer = describer
        self._restricted_describers: dict[frozenset[str], Describer] = {frozenset(): describer}

    def describe(self, target: Target, count: int, *, explain: bool = False) -> list[Result]:
        """Return the best description of `target` and up to `count` - 1 dissimilar ones, ranked; or one refusal.

        Alternatives with other constructs come first, and then the cheap descriptions that are least like those before
        them. If a timeout leaves fewer than `count`, its result is appended.
        """
        best = self.describer.describe(target, explain=explain)
        if best.status != "ok":
            return [best]
        results_by_text, max_cost = {best.text: best}, self._compute_max_cost(best)
        max_attempt_count = _CANDIDATES_PER_RESULT * count
        for result in self._iter_alternatives(target, best, max_attempt_count, explain) if count > 1 else ():
            if _get_scaled_cost(result) <= max_cost and not self._is_unreliable_in_image(
                result, results_by_text.values()
            ):
                results_by_text.setdefault(result.text, result)
            if len(results_by_text) == count:
                break
        selected, timeouts = list(results_by_text.values()), []
        if len(selected) < count:
            # A negation rarely improves a description that is already unique: "the red mug that is not blue".
            restricted_describer = self._get_restricted_describer(frozenset({"negation"}) - _collect_constructs(best))
            cheapest = restricted_describer.top(
                target, min(MAX_TOP_COUNT, _CANDIDATES_PER_RESULT * count), explain=explain
            )
            unused_by_text = {
                result.text: result
                for result in reversed(cheapest)
                if result.text and result.text not in results_by_text
            }
            candidates = [
                result for result in reversed(unused_by_text.values()) if _get_scaled_cost(result) <= max_cost
            ]
            candidates = [
                result
                for index, result in enumerate(candidates)
                if not self._is_unreliable_in_image(result, [*selected, *candidates[:index]])
            ]
            selected = _select_most_diverse(selected, candidates, count)
            timeouts = [result for result in cheapest if result.status == "timeout" and len(selected) < count]
        for rank, result in enumerate(selected, 1):
            result.rank = rank
            result.optimal = best.optimal and (result.cost, result.size) == (best.cost, best.size)
        return selected + timeouts

    def _compute_max_cost(self, best: Result) -> float:
        """Return the maximum scaled cost of an alternative to `best`: the step limit per target, or infinity.

        The limit applies only in a photograph, where a costly description is often false.
        """
        step_limit = (
            self.describer.build_problem(best.target)[2].step_limit if self.describer.scene.is_photograph else None
        )
        return math.inf if step_limit is None else step_limit * len(best.target)

    def _is_unreliable_in_image(self, result: Result, previous_results: Iterable[Result]) -> bool:
        """Return whether `result`, in a photograph, has a risky word or adds nothing safe to `previous_results`.

        It adds nothing safe if it has the same modifiers as a previous result, or extends one that has a selector. One
        object without a box makes an ordinal false, and "the leftmost person in white" implies others in white.
        """
        if not self.describer.scene.is_photograph:
            return False
        if "ordinal" in _collect_constructs(result) or self._has_needless_measurement(result):
            return True
        modifier_keys = _collect_modifier_keys(result)
        return any(
            modifier_keys == _collect_modifier_keys(previous)
            or (
                modifier_keys > _collect_modifier_keys(previous)
                and _SELECTOR_CONSTRUCTS & _collect_constructs(previous)
            )
            for previous in previous_results
        )

    def _has_needless_measurement(self, result: Result) -> bool:
        """Return whether `result` gives its target an attribute that is read from pixels and excludes no distractor."""
        image, phrase = self.describer.scene.source_image, result.description
        if not (image and isinstance(phrase, Phrase)):
            return False
        context, (target, *_) = self.describer.locate_target(result.target)
        return any(
            isinstance(modifier, Attribute)
            and modifier.name in image.measured_names.get(result.target[0], ())
            and not context.knowledge.get_attribute_extension(modifier.name, modifier.value).excludes
            & context.knowledge.get_same_category_objects(target)
            for modifier in phrase.modifiers
        )

    def _iter_alternatives(
        self, target: Target, best: Result, max_attempt_count: int, explain: bool
    ) -> Iterator[Result]:
        """Yield optimal descriptions of `target` under up to `max_attempt_count` sets of forbidden constructs.

        The search is breadth first from `best`: it forbids all constructs that a description uses, then each alone.
        """
        attempted_sets: set[frozenset[str]] = {frozenset()}
        queue = deque([(frozenset[str](), best)])
        while queue:
            forbidden, previous = queue.popleft()
            used_constructs = _collect_constructs(previous)
            for next_forbidden in (
                forbidden | used_constructs,
                *(forbidden | {construct} for construct in sorted(used_constructs)),
            ):
                if next_forbidden not in attempted_sets and len(attempted_sets) <= max_attempt_count:
                    attempted_sets.add(next_forbidden)
                    result = self._get_restricted_describer(next_forbidden).describe(target, explain=explain)
                    if result.status == "ok":
                        queue.append((next_forbidden, result))
                        yield result

    def _get_restricted_describer(self, forbidden_constructs: frozenset[str]) -> Describer:
        """Return the cached describer that may not use `forbidden_constructs`, creating it on first use."""
        if forbidden_constructs not in self._restricted_describers:
            self._restricted_describers[forbidden_constructs] = self.describer.without_constructs(forbidden_constructs)
        return self._restricted_describers[forbidden_constructs]


def _get_scaled_cost(result: Result) -> float:
    return (result.cost or 0) * COST_SCALE


def _select_most_diverse(selected: list[Result], candidates: list[Result], count: int) -> list[Result]:
    """Move `candidates` to `selected` until that has `count` results, and return it. Both lists are modified.

    Each step takes the candidate whose highest Jaccard index with a selected result is lowest; on a tie, the first.
    """
    candidate_keys = [_collect_modifier_keys(candidate) for candidate in candidates]
    max_similarities = [
        max(_compute_jaccard_index(keys, _collect_modifier_keys(result)) for result in selected)
        for keys in candidate_keys
    ]
    while candidates and len(selected) < count:
        best_index = max_similarities.index(min(max_similarities))
        selected.append(candidates.pop(best_index))
        added_keys = candidate_keys.pop(best_index)
        del max_similarities[best_index]
        max_similarities = [
            max(similarity, _compute_jaccard_index(keys, added_keys))
            for similarity, keys in zip(max_similarities, candidate_keys, strict=True)
        ]
    return selected


def _compute_jaccard_index(first: set[object], second: set[object]) -> float:
    return len(first & second) / len(first | second) if first or second else 1


def _collect_modifier_keys(result: Result) -> set[object]:
    """Return a key for each top-level modifier of `result`, which ignores how its landmarks are described."""
    return {
        (
            get_cost_signature(modifier).name,
            get_cost_signature(modifier).value,
            *[landmark.referent for landmark in landmarks],
        )
        if (landmarks := get_landmarks(modifier))
        else modifier
        for phrase in (get_top_level_phrases(result.description) if result.description else ())
        for modifier in phrase.modifiers
    }


def _collect_constructs(result: Result) -> frozenset[str]:
    """Return the constructs that the modifiers of `result` require, at any depth."""
    return frozenset(
        get_required_construct(modifier)
        for root in (get_top_level_phrases(result.description) if result.description else ())
        for phrase, _ in iter_phrases(root)
        for modifier in phrase.modifiers
    )
