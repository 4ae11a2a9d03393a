"""The search for one referent's best phrase: entries are collected under bounds, and clingo chooses among them."""

import time
from contextlib import suppress
from functools import partial

from msgspec import structs

from solver.backends.asp.facts import find_shared_slots
from solver.backends.asp.presolve import ordinals
from solver.backends.asp.presolve.caches import SolverCaches
from solver.backends.asp.presolve.candidate_generation import CandidateCollector
from solver.backends.asp.presolve.landmarks import EnclosingReferents
from solver.backends.asp.presolve.lower_bound import can_faced_description_win, prune_entries_by_bound
from solver.backends.asp.presolve.pipeline import solve_phrase, solve_reduced_phrase
from solver.backends.asp.presolve.upper_bound import INFINITE_OBJECTIVE
from solver.backends.asp.program import Answer
from solver.backends.derivation import build_phrase
from solver.backends.protocol import Problem, Solution, SolverTimeoutError
from solver.grammar.entry import SELECTOR_ROLES, Entry
from solver.grammar.tree import DerivationNode
from solver.scene.bitset import iter_indices

# The time allowed after the deadline for solving the entries that are already collected.
_GRACE_SECONDS = 0.1


def find_best_description(caches: SolverCaches, problem: Problem) -> Solution | None:
    """Return the best description of the single target of `problem`, or None if there is none.

    The optimum of the base grammar bounds the search in the faced grammar, in which the hearer turns to the target.
    """
    grammar, (target,) = problem.grammar, problem.targets
    best_solution = find_best_phrase(caches, problem, target, 0, frozenset())
    if "faced" not in grammar.limits.constructs or (
        best_solution and not (best_solution.optimal and can_faced_description_win(problem, best_solution.cost))
    ):
        return best_solution
    faced_grammar = grammar.faced_grammar
    if not faced_grammar:
        return best_solution
    return find_best_phrase(
        caches, structs.replace(problem, grammar=faced_grammar), target, 0, frozenset(), best_solution
    )


def find_best_phrase(
    caches: SolverCaches,
    problem: Problem,
    referent: int,
    depth: int,
    enclosing: EnclosingReferents,
    incumbent: Solution | None = None,
) -> Solution | None:
    """Return the best phrase for `referent` at `depth` that has no object of `enclosing` as a landmark at any level.

    Returns `incumbent` if no phrase is better. On a timeout, returns the best solution so far with `optimal` false, or
    raises `SolverTimeoutError` if there is none.
    """
    if not problem.grammar.can_describe((referent,), depth):
        return incumbent
    search = None
    try:
        collector = CandidateCollector(
            problem, referent, depth, enclosing | {referent}, partial(find_best_phrase, caches)
        )
        search = _PhraseSearch(caches, problem, depth, collector, incumbent)
        return search.find_best_solution() if collector.is_feasible else incumbent
    except SolverTimeoutError:
        if (best_solution := search.finish_after_timeout() if search else incumbent) is None:
            raise
        return structs.replace(best_solution, optimal=False)


class _PhraseSearch:
    """A branch-and-bound search. `best_solution` accounts for the first `_solved_entry_count` collected entries."""

    __slots__ = ("_caches", "_collector", "_depth", "_problem", "_solved_entry_count", "best_solution")

    def __init__(
        self,
        caches: SolverCaches,
        problem: Problem,
        depth: int,
        collector: CandidateCollector,
        best_solution: Solution | None,
    ) -> None:
        """Start a search among the entries of `collector` for a phrase at `depth` that beats `best_solution`."""
        self._caches = caches
        self._problem = problem
        self._depth = depth
        self._collector = collector
        self._solved_entry_count = 0
        self.best_solution = best_solution
        if best_solution:
            collector.cutoff = best_solution.cost, best_solution.size

    def find_best_solution(self) -> Solution | None:
        """Collect the entries of each family within the bounds, solve them, and return the best solution."""
        for family in self._problem.grammar.get_families(self._depth):
            if entries := self._collector.generate_entries_within_bound(family):
                (self._solve_ordinals if family.construct == "ordinal" else self._collector.add_entries)(entries)
        self._solve_collected_entries()
        return self.best_solution

    def finish_after_timeout(self) -> Solution | None:
        """Return the best solution so far, after a timeout.

        If a top-level phrase has none, but a finite upper bound shows that the collected entries suffice, first solve
        them within `_GRACE_SECONDS`.
        """
        if self._depth == 0 and self.best_solution is None and self._collector.upper_bound != INFINITE_OBJECTIVE:
            self._problem = structs.replace(self._problem, deadline=time.monotonic() + _GRACE_SECONDS)
            self._solved_entry_count = 0
            with suppress(SolverTimeoutError):
                self._solve_collected_entries()
        return self.best_solution

    def _solve_collected_entries(self) -> None:
        """Solve the pruned node and update `best_solution`, if entries were collected since the last call."""
        if self._solved_entry_count < len(self._collector.entries):
            self._solved_entry_count = len(self._collector.entries)
            if (node := self._collector.build_pruned_node()).entries:
                self._update_best_solution(
                    node, solve_phrase(self._caches, self._problem, node, self._collector.pruning_cutoff)
                )

    def _solve_ordinals(self, ordinal_entries: list[Entry]) -> None:
        """Solve the subproblem of each of `ordinal_entries`, and update `best_solution`.

        No later family can be combined with an ordinal, so ordinals are not added to the collector.
        """
        collector, problem = self._collector, self._problem
        self._solve_collected_entries()
        restrictions = [entry for entry in collector.entries if entry.role not in SELECTOR_ROLES]
        for ordinal in ordinal_entries:
            entries = [*restrictions, structs.replace(ordinal, is_required=True)]
            if collector.cutoff < INFINITE_OBJECTIVE:
                entries = prune_entries_by_bound(problem, self._depth, entries, *collector.cutoff)
            if entries and (subproblem := ordinals.build_ordinal_subproblem(collector.build_node(entries))):
                distractors, slots = list(iter_indices(subproblem.distractors)), find_shared_slots(subproblem.entries)
                answer = solve_reduced_phrase(self._caches, problem, subproblem, distractors, slots)
                self._update_best_solution(subproblem, answer)

    def _update_best_solution(self, node: DerivationNode, answer: Answer | None) -> None:
        """Store `answer` as `best_solution` if it is below the cutoff.

        Then raises `SolverTimeoutError` if `answer` is not proved optimal.
        """
        if answer is None:
            return
        if (answer.cost, answer.size) < self._collector.cutoff:
            phrase = build_phrase(node, {node: [node.entries[index] for index in answer.entry_indices]})
            self.best_solution = Solution(phrase, answer.cost, answer.size)
            self._collector.cutoff = (answer.cost, answer.size)
        if not answer.optimal:
            raise SolverTimeoutError
