"""The clingo backend."""

from collections.abc import Callable
from functools import cache

from solver.backends.asp import program
from solver.backends.asp.facts import iter_tree_facts
from solver.backends.asp.presolve.caches import SolverCaches
from solver.backends.asp.presolve.search import find_best_description
from solver.backends.derivation import build_derivation_trees, build_solution
from solver.backends.protocol import Problem, Solution, SolverTimeoutError
from solver.grammar.entry import Entry
from solver.grammar.tree import DerivationNode
lazy from solver.backends.asp.presolve.multi_phrase import build_reduced_trees


class ClingoBackend:
    """Solves a problem with the answer-set programs. With `presolve`, exact reductions shrink the problem first."""

    name = "clingo"

    def __init__(self, presolve: bool = True) -> None:
        self.presolve = presolve
        self.caches = SolverCaches()

    def solve(self, problem: Problem) -> list[Solution]:
        """Return the `problem.top` best solutions, best first, with or without the presolve."""
        if not self.presolve:
            return _solve_derivation_trees(problem, build_derivation_trees(problem))
        if problem.top == 1 and len(problem.all_referents) == 1:
            best_solution = find_best_description(self.caches, problem)
            return [best_solution] if best_solution else []
        return _solve_derivation_trees(problem, build_reduced_trees(self.caches, problem))


class _SharedBackend(ClingoBackend):
    """The result of `get_shared_backend`. It is unpickled as the shared backend of the receiving process."""

    def __reduce__(self) -> tuple[Callable[[bool], ClingoBackend], tuple[bool]]:
        return get_shared_backend, (self.presolve,)


@cache
def get_shared_backend(presolve: bool, /) -> ClingoBackend:
    """Return the process-wide backend for `presolve`, so that a new `Speaker` does not start with empty caches."""
    return _SharedBackend(presolve)


def _solve_derivation_trees(problem: Problem, roots: list[DerivationNode]) -> list[Solution]:
    """Return the `problem.top` best solutions derivable from `roots` that differ in content, best first.

    On a timeout, returns those found so far, or raises `SolverTimeoutError` if there are none.
    """
    if {target for root in roots for target in root.referents} != set(problem.all_referents):
        return []
    indexed_entries = [(node, entry) for root in roots for node in root.iter_subtree() for entry in node.entries]
    solution_by_content: dict[object, Solution] = {}
    try:
        for answer in program.iter_answers(iter_tree_facts(roots, problem.type_weights, goal=problem.goal), problem):
            chosen_entries: dict[DerivationNode, list[Entry]] = {}
            for node, entry in map(indexed_entries.__getitem__, answer.entry_indices):
                chosen_entries.setdefault(node, []).append(entry)
            solution = build_solution(problem, roots, chosen_entries, answer.cost, answer.size, answer.optimal)
            solution_by_content.setdefault(solution.content_key, solution)
            if len(solution_by_content) == problem.top:
                break
    except SolverTimeoutError:
        if not solution_by_content:
            raise
    return list(solution_by_content.values())
