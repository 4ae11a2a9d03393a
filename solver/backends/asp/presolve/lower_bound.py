"""Reduction: remove the entries that cannot be part of a phrase better than the best one so far.

If "the red button" costs 2, no phrase with a relation that costs 3 needs to be built. Exact if no entry other than the
basic ones, and none in a landmark, can have a negative cost. An entry that could only tie is removed too, because
entries are generated in tie-break order.
"""

from collections.abc import Iterable, Sequence

from solver.backends.asp.presolve.required_entries import get_remaining_distractors
from solver.backends.protocol import Problem
from solver.costs.scoring import ATTRIBUTE_TYPE_INDEX
from solver.grammar.entry import Entry
from solver.grammar.entry_families import EntryFamily
from solver.grammar.entry_query import INFINITE_COST
from solver.language.syntax.description import ATTRIBUTE_TYPES, FACING
from solver.scene.bitset import ObjectSet

# Attribute types have weights only in a top-level phrase.
_ZERO_TYPE_WEIGHTS = (0,) * len(ATTRIBUTE_TYPES)


def is_family_cost_nonnegative(problem: Problem, family: EntryFamily, depth: int) -> bool:
    """Return whether using an entry of `family` at `depth` can never lower the cost, including its type's weight."""
    cost_bounds = problem.grammar.get_cost_lower_bounds(depth)
    return cost_bounds.are_non_negative and (
        depth > 0
        or cost_bounds.by_family[family] + min([problem.type_weights[type_index] for type_index in family.type_indices])
        >= 0
    )


def prune_entries_by_bound(
    problem: Problem, depth: int, entries: list[Entry], cost: int, size: int, distractors: ObjectSet = 0
) -> list[Entry]:
    """Return the `entries` that can be part of a phrase better than (`cost`, `size`). Always exact.

    `entries` must be the phrase's complete list. Given `distractors`, the pairwise bound prunes further.
    """
    lower_bound = LowerBound(problem, depth, entries, expects_more_entries=False)
    if lower_bound.get_cost_and_size() >= (cost, size):
        return []
    return lower_bound.filter_by_pairwise_bound(
        lower_bound.filter_by_bound(entries, cost, size), get_remaining_distractors(entries, distractors), cost, size
    )


def can_faced_description_win(problem: Problem, best_cost: int) -> bool:
    """Return whether a description with "as you face them" might cost no more than `best_cost`, the best without."""
    grammar = problem.grammar
    if not grammar.get_cost_lower_bounds(0).are_non_negative or grammar.get_cost_lower_bounds(0).extreme_entry < 0:
        return True
    basic_entries = grammar.list_noun_and_attribute_entries(problem.targets[0], 0, needs_noun=True)
    # The faced grammar may have directions that the base grammar lacks, so count a negative `viewer` weight.
    cost = LowerBound(problem, 0, basic_entries).get_cost_and_size()[0]
    cost += min(0, problem.type_weights[ATTRIBUTE_TYPE_INDEX["viewer"]])
    return cost + grammar.cost_lookup.get_modifier_cost(FACING, 0) <= best_cost


def get_type_weights(problem: Problem, depth: int) -> Sequence[int]:
    """Return the attribute type weights for a phrase at `depth`: the problem's at depth 0, otherwise zeros."""
    return problem.type_weights if depth == 0 else _ZERO_TYPE_WEIGHTS


class LowerBound:
    """A lower bound on a phrase's cost and size: its required entries and every reward, distinguishing or not."""

    def __init__(
        self, problem: Problem, depth: int, basic_entries: Sequence[Entry], expects_more_entries: bool = True
    ) -> None:
        """Compute the bound from `basic_entries`. With `expects_more_entries`, it also holds for later families."""
        self._cost_lower_bounds = problem.grammar.get_cost_lower_bounds(depth)
        type_weights = get_type_weights(problem, depth)
        cost = size = 0
        min_cost_by_type = (
            list(self._cost_lower_bounds.by_type) if expects_more_entries else [INFINITE_COST] * len(type_weights)
        )
        required_types = set()
        for entry in basic_entries:
            entry_cost, type_index = entry.cost, entry.type_index
            if entry.is_required:
                cost, size = cost + entry_cost, size + entry.size
                required_types.add(type_index)
            elif entry_cost < 0:
                cost += entry_cost
            if entry_cost < min_cost_by_type[type_index]:
                min_cost_by_type[type_index] = entry_cost if entry_cost > 0 else 0
        # The bound includes a type's weight if a required entry has that type, or if the weight plus the cost of the
        # type's cheapest entry is negative. Using an entry adds its cost and the uncounted part of its type's weight.
        self._uncounted_type_weights = list(type_weights)
        for type_index, weight in enumerate(type_weights):
            if weight and (type_index in required_types or weight + min_cost_by_type[type_index] < 0):
                counted_weight = weight if type_index in required_types else weight + min_cost_by_type[type_index]
                cost += counted_weight
                self._uncounted_type_weights[type_index] -= counted_weight
        self._cost, self._size = cost, size

    def get_cost_and_size(self) -> tuple[int, int]:
        return self._cost, self._size

    def compute_max_entry_cost(self, family: EntryFamily, cost: int, size: int) -> int | None:
        """Return the maximum cost of an entry of `family` in a phrase better than (`cost`, `size`).

        Returns None if no entry of `family` can be part of such a phrase.
        """
        max_entry_cost = (
            cost - self._cost - min([self._uncounted_type_weights[type_index] for type_index in family.type_indices])
        )
        family_bound = (self._cost_lower_bounds.by_family[family], self._size + family.min_size)
        return max_entry_cost if family_bound < (max_entry_cost, size) else None

    def filter_by_bound(
        self, entries: Iterable[Entry], cost: int, size: int, includes_landmark_costs: bool = True
    ) -> list[Entry]:
        """Return the `entries` that can be part of a phrase better than (`cost`, `size`), or that the bound includes.

        Unless `includes_landmark_costs`, each definite landmark adds at least the cost and size of a noun.
        """
        cost_slack, size_slack, weights = cost - self._cost, size - self._size, self._uncounted_type_weights
        landmark_cost, landmark_size = (
            (0, 0) if includes_landmark_costs else (self._cost_lower_bounds.landmark_entry, 1)
        )
        return [
            entry
            for entry in entries
            if entry.is_required
            or (entry_cost := entry.cost + weights[entry.type_index] + landmark_cost * len(entry.definite_landmarks))
            < cost_slack
            or (entry_cost == cost_slack and entry.size + landmark_size * len(entry.definite_landmarks) < size_slack)
            or entry.cost < 0
        ]

    def filter_by_pairwise_bound(
        self, entries: list[Entry], distractors: ObjectSet, cost: int, size: int
    ) -> list[Entry]:
        """Return the `entries` that pass a lower bound on pairs of entries, or that are required or of negative cost.

        An entry passes if, for each of `distractors` that it leaves, some second entry eliminates that distractor and
        the pair can be part of a phrase better than (`cost`, `size`).
        """
        weights = self._uncounted_type_weights
        cost_slack = cost - self._cost
        size_slack = size - self._size
        partners = [
            (
                0 if entry.is_required or entry.cost < 0 else entry.cost,
                0 if entry.is_required else entry.size,
                entry.type_index,
                # An entry also eliminates the objects that it ignores as out of view or, as an ordinal, counts.
                entry.excludes | entry.out_of_view | (entry.objects_ahead if entry.role == "ordinal" else 0),
            )
            for entry in entries
        ]
        kept_entries = []
        for entry, (entry_cost, entry_size, entry_type, eliminated) in zip(entries, partners, strict=True):
            remaining = 0 if entry.is_required or entry.cost < 0 else distractors & ~eliminated
            budget = cost_slack - entry_cost - weights[entry_type]
            for partner_cost, partner_size, partner_type, eliminated in partners:
                if not remaining:
                    break
                partner_cost += 0 if partner_type == entry_type else weights[partner_type]
                if partner_cost < budget or (partner_cost == budget and entry_size + partner_size < size_slack):
                    remaining &= ~eliminated
            if not remaining:
                kept_entries.append(entry)
        return kept_entries
