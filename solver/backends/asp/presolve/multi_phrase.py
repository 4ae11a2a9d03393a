"""Reduced derivation trees for a set, a sentence or several descriptions, whose phrases clingo solves jointly.

Each phrase keeps only the entries that can be part of its own `problem.top` best variants. Any other variant could be
replaced by each of those in turn, at no greater cost.
"""

from collections.abc import Iterator
from functools import partial

from msgspec import structs

from solver.backends.asp.presolve.caches import SolverCaches
from solver.backends.asp.presolve.candidate_generation import CandidateCollector
from solver.backends.asp.presolve.dominated_distractors import find_dominant_distractors
from solver.backends.asp.presolve.doubtful_distractors import list_doubt_sets, remove_selectors_without_certain_member
from solver.backends.asp.presolve.landmarks import (
    EnclosingReferents,
    PhraseSolver,
    fill_best_landmarks,
    subtract_landmark_costs,
)
from solver.backends.asp.presolve.non_discriminating_entries import remove_non_discriminating_entries
from solver.backends.asp.presolve.pipeline import apply_lossless_reductions, reduce_entries
from solver.backends.asp.presolve.required_entries import get_remaining_distractors
from solver.backends.asp.presolve.search import find_best_phrase
from solver.backends.asp.presolve.upper_bound import INFINITE_OBJECTIVE, ObjectiveValue
from solver.backends.derivation import RootCandidate, check_entry_count, iter_root_candidates
from solver.backends.protocol import Problem
from solver.grammar.tree import DerivationNode
from solver.scene.bitset import make_bitset


def build_reduced_trees(caches: SolverCaches, problem: Problem) -> list[DerivationNode]:
    """Return the trees of `build_derivation_trees`, reduced to what the `problem.top` best descriptions need."""
    return list(_ReducedTreeBuilder(problem, partial(find_best_phrase, caches)).iter_roots())[::-1]


class _ReducedTreeBuilder:
    def __init__(self, problem: Problem, solve: PhraseSolver) -> None:
        self._problem, self._solve, self._entry_count = problem, solve, 0

    def iter_roots(self) -> Iterator[DerivationNode]:
        """Yield the reduced roots in reverse candidate order.

        A later root wins ties, so if it is the whole description, its upper bound also applies to the roots before it.
        """
        cutoff, is_sole_phrase = INFINITE_OBJECTIVE, len(self._problem.all_referents) == 1
        for candidate in reversed(list(iter_root_candidates(self._problem))):
            if not candidate.grammar.can_describe(candidate.referents, 0):
                continue
            problem = structs.replace(self._problem, grammar=candidate.grammar)
            enclosing = candidate.enclosing_referents.union(candidate.referents)
            if len(candidate.referents) > 1:
                node = _build_plural_node(problem, candidate, enclosing, self._solve)
            else:
                node, upper_bound = _build_singular_node(
                    problem, candidate.referents[0], 0, enclosing, cutoff, self._solve
                )
                cutoff = upper_bound if is_sole_phrase else INFINITE_OBJECTIVE
            if node and node.entries:
                node.cost = candidate.cost
                yield self._reduce_and_expand_node(problem, node, enclosing)

    def _reduce_and_expand_node(
        self, problem: Problem, node: DerivationNode, enclosing: EnclosingReferents
    ) -> DerivationNode:
        """Reduce `node` in place and return it. If `problem.top` > 1, also add a child node for each definite landmark.

        A single description uses each landmark's best phrase, but several may differ in a landmark's phrase.
        """
        problem.check_deadline()
        node.distractors = get_remaining_distractors(node.entries, node.distractors)
        node.entries = remove_selectors_without_certain_member(node)
        problem_kind = None
        if problem.top == 1 and list_doubt_sets(node):
            node.entries = remove_non_discriminating_entries(node.entries, node.distractors, problem.type_weights)
        elif problem.top == 1:
            problem_kind = reduce_entries(node, problem.type_weights, is_only_phrase=False)
        if problem_kind in ("covering", "rewarded"):
            node.distractors = make_bitset(
                find_dominant_distractors(
                    node.entries, node.distractors, preserve_selector_validity=problem_kind == "rewarded"
                ).values()
            )
        else:
            apply_lossless_reductions(node)
        self._entry_count += len(node.entries)
        check_entry_count(self._entry_count)
        if problem.top > 1:
            node.entries = [
                subtract_landmark_costs(problem, entry, node.depth, enclosing, self._solve) for entry in node.entries
            ]
            for landmark in dict.fromkeys(landmark for entry in node.entries for landmark in entry.definite_landmarks):
                child, _ = _build_singular_node(
                    problem, landmark, node.depth + 1, enclosing | {landmark}, INFINITE_OBJECTIVE, self._solve
                )
                assert child
                node.children[landmark] = self._reduce_and_expand_node(problem, child, enclosing | {landmark})
        return node


def _build_singular_node(
    problem: Problem,
    referent: int,
    depth: int,
    enclosing: EnclosingReferents,
    cutoff: ObjectiveValue,
    solve: PhraseSolver,
) -> tuple[DerivationNode | None, ObjectiveValue]:
    """Return the pruned node for `referent`, with its best landmark phrases filled in, and its upper bound.

    Returns (None, `cutoff`) if the referent is inside a container that has no description.
    """
    collector = CandidateCollector(problem, referent, depth, enclosing, solve, problem.top)
    if not collector.is_feasible:
        return None, cutoff
    collector.cutoff = cutoff
    for family in problem.grammar.get_families(depth, is_sole_phrase=len(problem.all_referents) == 1):
        collector.add_entries(collector.generate_entries_within_bound(family))
    return collector.build_pruned_node(), collector.upper_bound


def _build_plural_node(
    problem: Problem, candidate: RootCandidate, enclosing: EnclosingReferents, solve: PhraseSolver
) -> DerivationNode | None:
    """Return the node for the several referents of `candidate`, or None if a required entry's landmark is unusable."""
    grammar, referents = candidate.grammar, candidate.referents
    unfilled_entries = grammar.list_entries(referents, 0, is_sole_phrase=False)
    entries = fill_best_landmarks(problem, unfilled_entries, 0, enclosing, solve)
    if sum(entry.is_required for entry in entries) < sum(entry.is_required for entry in unfilled_entries):
        return None
    return DerivationNode(grammar, referents, 0, grammar.knowledge.all_objects ^ make_bitset(referents), entries)
