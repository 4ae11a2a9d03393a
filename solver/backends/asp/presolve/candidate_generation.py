"""Generation of a phrase's entries by family. The current upper bound prunes each family, so most are never built.

In a set or a sentence, any phrase can be replaced by the phrase that attains its upper bound. The replacement pays for
its attribute types at most once more, and loses at most every negative type weight. A phrase that costs more than the
upper bound plus that loss is therefore never optimal.
"""

from collections.abc import Iterable
from functools import partial

from msgspec import structs

from solver.backends.asp.presolve import ordinals
from solver.backends.asp.presolve.landmarks import (
    EnclosingReferents,
    PhraseSolver,
    fill_best_landmarks,
    get_landmark_cost_bounds,
)
from solver.backends.asp.presolve.lower_bound import (
    LowerBound,
    get_type_weights,
    is_family_cost_nonnegative,
    prune_entries_by_bound,
)
from solver.backends.asp.presolve.required_entries import get_remaining_distractors
from solver.backends.asp.presolve.upper_bound import INFINITE_OBJECTIVE, ObjectiveValue, UpperBound
from solver.backends.protocol import Problem
from solver.grammar.certainty import find_certain_members
from solver.grammar.entry import Entry
from solver.grammar.entry_families import EntryFamily
from solver.grammar.entry_query import INFINITE_COST, EntryFilter
from solver.grammar.tree import DerivationNode

# With at most this many entries, solving a phrase is faster than computing its upper bound.
_MAX_UNBOUNDED_ENTRY_COUNT = 4


class CandidateCollector:
    """Collects the entries that can be part of the `phrase_count` best phrases for `referent`.

    `entries` are those collected so far, with their best landmark phrases filled in. No object in `enclosing` may be a
    landmark. Only entries that can be part of a phrase better than `cutoff`, a cost and a size, are kept.
    """

    __slots__ = (
        "_basic_entries",
        "_bounding_problem",
        "_certain_members",
        "_cost_lower_bounds",
        "_depth",
        "_enclosing_referents",
        "_get_landmark_cost",
        "_lower_bound",
        "_negative_weight_sum",
        "_phrase_count",
        "_problem",
        "_referent",
        "_solve_landmark",
        "_upper_bound",
        "cutoff",
        "distractors",
        "entries",
        "is_feasible",
    )

    def __init__(
        self,
        problem: Problem,
        referent: int,
        depth: int,
        enclosing: EnclosingReferents,
        solve_landmark: PhraseSolver,
        phrase_count: int = 1,
    ) -> None:
        """Collect the basic entries of `referent` at `depth`. `solve_landmark` finds each landmark's best phrase."""
        self._problem = problem
        self._referent = referent
        self._depth = depth
        self._enclosing_referents = enclosing
        self._solve_landmark = solve_landmark
        self._phrase_count = phrase_count
        self.cutoff = INFINITE_OBJECTIVE
        grammar, is_sole_phrase = problem.grammar, depth > 0 or len(problem.all_referents) == 1
        self._cost_lower_bounds = grammar.get_cost_lower_bounds(depth)
        basic_entries = grammar.list_basic_entries(
            referent,
            depth,
            is_sole_phrase,
            must_discriminate=phrase_count == 1 and self._cost_lower_bounds.extreme_entry >= 0,
        )
        self._basic_entries = basic_entries
        self.entries = (
            self._fill_landmarks(basic_entries) if basic_entries[-1].definite_landmarks else basic_entries.copy()
        )
        self.is_feasible = len(self.entries) == len(basic_entries)
        """False if the referent is inside a container that has no description."""
        self.distractors = get_remaining_distractors(basic_entries, grammar.knowledge.all_objects ^ 1 << referent)
        required_noun = basic_entries[:1] if basic_entries[0].is_required else ()
        self._certain_members = find_certain_members(grammar.knowledge, referent, required_noun, self.distractors)
        self._get_landmark_cost = get_landmark_cost_bounds(grammar, depth + 1).__getitem__
        self._lower_bound: LowerBound | None = None
        type_weights = get_type_weights(problem, depth)
        # With several top-level phrases, the lower bound counts no type weight, and the upper bound only positive ones.
        self._bounding_problem, self._negative_weight_sum = problem, None
        if not is_sole_phrase:
            self._bounding_problem = structs.replace(problem, type_weights=(0,) * len(type_weights))
            type_weights, self._negative_weight_sum = (
                [max(0, weight) for weight in type_weights],
                sum(min(0, weight) for weight in type_weights),
            )
        is_small = len(basic_entries) <= _MAX_UNBOUNDED_ENTRY_COUNT and not grammar.get_families(depth)
        self._upper_bound = UpperBound(
            [] if is_small else basic_entries,
            self.distractors,
            type_weights,
            grammar.limits.max_relations,
            partial(find_certain_members, grammar.knowledge, referent),
            phrase_count,
        )

    @property
    def upper_bound(self) -> ObjectiveValue:
        """A cost and size that `phrase_count` phrases attain, so that a later entry must improve on it."""
        objective_value = self._upper_bound.value
        return (
            objective_value
            if self._negative_weight_sum is None or objective_value == INFINITE_OBJECTIVE
            else (objective_value[0] - self._negative_weight_sum + 1, 0)
        )

    def generate_entries_within_bound(self, family: EntryFamily) -> list[Entry]:
        """Return the entries of `family` that can improve on `upper_bound` and `cutoff`, with landmarks filled in.

        Each component of an entry's cost is computed only if the entry is still within the bound.
        """
        grammar, referent, depth = self._problem.grammar, self._referent, self._depth
        if family.is_selector and not self._certain_members:
            return []
        cost_bounds, cutoff = self._cost_lower_bounds, min(self.upper_bound, self.cutoff)
        lower_bound, cost_budget = None, INFINITE_COST
        if cutoff < INFINITE_OBJECTIVE and cost_bounds.are_non_negative:
            lower_bound = self._lower_bound = self._lower_bound or LowerBound(
                self._bounding_problem, depth, self._basic_entries
            )
            if (max_entry_cost := lower_bound.compute_max_entry_cost(family, *cutoff)) is None:
                return []
            cost_budget = max_entry_cost - cost_bounds.trait_cost
        # An entry of non-negative cost is useful only if it excludes a distractor; see non_discriminating_entries.py.
        must_discriminate = (
            self._phrase_count == 1
            and self._basic_entries[0].is_required
            and is_family_cost_nonnegative(self._problem, family, depth)
        )
        entry_filter = EntryFilter(
            self.distractors if must_discriminate else None,
            self._certain_members,
            cost_budget,
            self._get_landmark_cost,
            must_discriminate,
        )
        if family.construct == "ordinal":
            # Few ordinals are feasible, so only those get their trait costs.
            entries = grammar.list_family_entries(family, referent, depth, entry_filter)
            feasible_ordinals = (
                ordinals.iter_feasible_ordinals(self.build_node(self.entries), entries) if entries else ()
            )
            entries = grammar.add_trait_costs([ordinal for ordinal, _ in feasible_ordinals], referent, depth)
        else:
            entries = grammar.list_costed_entries(family, referent, depth, entry_filter)
        if not entries or lower_bound is None:
            return entries and self._fill_landmarks(entries)
        entries = lower_bound.filter_by_bound(entries, *cutoff, includes_landmark_costs=False)
        return lower_bound.filter_by_bound(self._fill_landmarks(entries), *cutoff)

    def add_entries(self, entries: list[Entry]) -> None:
        """Append `entries` of one family, and tighten the upper bound with them unless they are ordinals."""
        self.entries += entries
        if entries and entries[0].role != "ordinal":
            self._upper_bound.tighten_with_entries(entries)

    @property
    def pruning_cutoff(self) -> ObjectiveValue:
        """A cost and size that only useless phrases reach: `cutoff`, or else just over `upper_bound`."""
        cost, size = self.upper_bound
        return min((cost, size + 1), self.cutoff)

    def build_pruned_node(self) -> DerivationNode:
        """Return the phrase's node with those collected entries that the current bounds do not prune."""
        if (cutoff := self.pruning_cutoff) >= INFINITE_OBJECTIVE:
            return self.build_node(self.entries)
        return self.build_node(
            prune_entries_by_bound(self._bounding_problem, self._depth, self.entries, *cutoff, self.distractors)
        )

    def build_node(self, entries: list[Entry]) -> DerivationNode:
        return DerivationNode(self._problem.grammar, (self._referent,), self._depth, self.distractors, entries)

    def _fill_landmarks(self, entries: Iterable[Entry]) -> list[Entry]:
        return fill_best_landmarks(self._problem, entries, self._depth, self._enclosing_referents, self._solve_landmark)
