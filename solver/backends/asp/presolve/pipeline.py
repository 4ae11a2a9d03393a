"""The reduction pipeline for one phrase, which ends in a call to clingo."""

from collections.abc import Sequence
from typing import Literal

from solver.backends.asp import program
from solver.backends.asp.facts import (
    SharedSlots,
    find_shared_slots,
    iter_outranked_distractors,
    iter_selector_facts,
    iter_tree_facts,
)
from solver.backends.asp.presolve.caches import SolverCaches
from solver.backends.asp.presolve.dominated_distractors import (
    find_dominant_distractors,
    reduce_distractors_for_ordinals,
    reduce_outranking_pairs,
)
from solver.backends.asp.presolve.dominated_relations import remove_dominated_relations
from solver.backends.asp.presolve.doubtful_distractors import (
    drops_certain_members,
    list_doubt_sets,
    relax_selectors,
    remove_entries_without_witness,
    remove_selectors_without_certain_member,
)
from solver.backends.asp.presolve.essential_entries import fix_essential_entries
from solver.backends.asp.presolve.infeasible_selectors import find_unavoidable_distractors, remove_infeasible_selectors
from solver.backends.asp.presolve.lower_bound import get_type_weights, prune_entries_by_bound
from solver.backends.asp.presolve.negative_cost_fixing import require_negative_cost_entries
from solver.backends.asp.presolve.non_discriminating_entries import can_lower_cost, remove_non_discriminating_entries
from solver.backends.asp.presolve.ordinals import iter_feasible_ordinals
from solver.backends.asp.presolve.required_entries import get_remaining_distractors
from solver.backends.asp.presolve.solution_cache import solve_with_cache
from solver.backends.asp.presolve.upper_bound import ObjectiveValue
from solver.backends.asp.program import Answer
from solver.backends.asp.template_cache import find_template
from solver.backends.protocol import Problem
from solver.grammar.entry import SELECTOR_ROLES
from solver.grammar.tree import DerivationNode
from solver.language.syntax.description import get_rank
from solver.scene.bitset import make_bitset

# The class of a problem, which depends on its selectors and determines the reductions that are exact for it.
#   covering   Excluding more distractors never makes a phrase invalid or more expensive.
#   rewarded   A selector lowers the cost, and is valid only if a distractor remains for it to eliminate.
#   pairwise   The order among distractors matters, to an ordinal or to an extreme with a negative cost. Or a distractor
#              is out of view, and a direction can eliminate it only if a visible one remains.
ProblemKind = Literal["covering", "rewarded", "pairwise"]
# Problems with at most this many entries recur so often that their answers are cached without further reduction.
_MAX_TRIVIAL_ENTRY_COUNT = 4


def solve_phrase(caches: SolverCaches, problem: Problem, node: DerivationNode, cutoff: ObjectiveValue) -> Answer | None:
    """Return the optimal choice of entries for `node`, whose entry costs include their landmarks.

    Reduces `node` in place. The answer's indices refer to the reduced `node.entries`. The result is None if there is no
    choice, and may be None if none is better than `cutoff`.
    """
    node.entries = remove_selectors_without_certain_member(node)
    entries, distractors = node.entries, node.distractors
    node.entries = relax_selectors(entries)
    answer = _solve_relaxation(caches, problem, node, cutoff)
    if answer is None or (answer.optimal and (answer.cost, answer.size) >= cutoff):
        return None
    chosen_modifiers = [node.entries[index].modifier for index in answer.entry_indices]
    chosen_entries = [entry for entry in entries if entry.modifier in chosen_modifiers]
    if drops_certain_members(node, chosen_entries, distractors):
        return answer
    node.distractors = get_remaining_distractors(entries, distractors)
    node.entries = remove_non_discriminating_entries(entries, node.distractors, get_type_weights(problem, node.depth))
    node.entries = remove_entries_without_witness(node)
    if any(entry not in node.entries for entry in chosen_entries):
        return solve_phrase(caches, problem, node, cutoff)
    return _solve_unrelaxed(problem, node)


def _solve_unrelaxed(problem: Problem, node: DerivationNode) -> Answer | None:
    """Apply the lossless reductions to `node`, in place, and return clingo's optimal answer for all of its facts."""
    apply_lossless_reductions(node)
    return next(program.iter_answers(iter_tree_facts([node], get_type_weights(problem, node.depth)), problem), None)


def _solve_relaxation(
    caches: SolverCaches, problem: Problem, node: DerivationNode, cutoff: ObjectiveValue
) -> Answer | None:
    """Return the result of `solve_phrase`, except that a doubtful member may make a selector valid.

    Fixing an essential entry tightens the bound and leaves fewer distractors, so the reductions are then repeated.
    """
    grammar, type_weights = problem.grammar, problem.type_weights if node.depth == 0 else ()
    problem_kind = reduce_entries(node, type_weights)
    if problem_kind is None:
        return None
    if problem_kind == "pairwise":
        return _solve_unrelaxed(problem, node)
    preserve_selector_validity = problem_kind == "rewarded"
    distractor_by_signature = find_dominant_distractors(node.entries, node.distractors, preserve_selector_validity)
    if problem_kind == "covering" and len(node.entries) > _MAX_TRIVIAL_ENTRY_COUNT:
        node.distractors = make_bitset(distractor_by_signature.values())
        if (entries := fix_essential_entries(node.entries, node.distractors, grammar.limits.max_relations)) is None:
            return None
        entries = remove_non_discriminating_entries(entries, node.distractors, type_weights)
        if entries != node.entries:
            node.entries = prune_entries_by_bound(problem, node.depth, entries, *cutoff, node.distractors)
            return _solve_relaxation(caches, problem, node, cutoff) if node.entries else None
    slots = find_shared_slots(node.entries)

    def solve_uncached() -> Answer | None:
        return solve_reduced_phrase(caches, problem, node, list(distractor_by_signature.values()), slots)

    return solve_with_cache(
        caches.answers,
        node.entries,
        distractor_by_signature,
        preserve_selector_validity,
        slots,
        type_weights,
        grammar.limits.max_relations,
        solve_uncached,
    )


def reduce_entries(
    node: DerivationNode, type_weights: Sequence[int], is_only_phrase: bool = True
) -> ProblemKind | None:
    """Remove from `node`, in place, entries that the best description does not need, and return the problem's kind.

    Returns None if the phrase is proved infeasible. Exact only if doubts are ignored, or no entry has any.
    """
    node.distractors = get_remaining_distractors(node.entries, node.distractors)
    if (feasible_entries := remove_infeasible_selectors(node.entries, node.distractors)) is None:
        return None
    node.entries = remove_non_discriminating_entries(feasible_entries, node.distractors, type_weights)
    problem_kind, has_rewarded_relation = _classify_problem(node, type_weights)
    if problem_kind != "covering":
        return problem_kind
    if (fixed_entries := require_negative_cost_entries(node.entries, type_weights, is_only_phrase)) is not node.entries:
        node.distractors = get_remaining_distractors(fixed_entries, node.distractors)
        node.entries = remove_non_discriminating_entries(fixed_entries, node.distractors, type_weights)
    if not has_rewarded_relation:
        node.entries = remove_dominated_relations(node.entries, node.distractors, has_type_weights=bool(type_weights))
    return problem_kind


def apply_lossless_reductions(node: DerivationNode) -> None:
    """Apply to `node`, in place, only the reductions that keep every description, as needed for several solutions."""
    node.distractors = get_remaining_distractors(node.entries, node.distractors)
    ordinals = [entry for entry in node.entries if entry.role == "ordinal"]
    feasible_ordinals = [ordinal for ordinal, _ in iter_feasible_ordinals(node, ordinals)]
    entries = [entry for entry in node.entries if entry.role != "ordinal" or entry in feasible_ordinals]
    node.entries = entries = remove_infeasible_selectors(entries, node.distractors) or []
    paired_distractors, unavoidable = 0, find_unavoidable_distractors(entries, node.distractors)
    doubt_sets = list_doubt_sets(node)
    for _, doubts in doubt_sets:
        unavoidable &= ~doubts
    for entry in entries:
        # An extreme that excludes an unavoidable, certain distractor is valid whatever the order among the others.
        if entry.role == "extreme" and not entry.excludes & unavoidable:
            paired_distractors |= reduce_outranking_pairs(entries, iter_outranked_distractors(node, entry), doubt_sets)
    max_rank = max([get_rank(entry.modifier) for entry in entries], default=1)
    node.distractors = (
        reduce_distractors_for_ordinals(entries, node.distractors, max_rank, doubt_sets) | paired_distractors
    )


def solve_reduced_phrase(
    caches: SolverCaches, problem: Problem, node: DerivationNode, distractors: list[int], slots: SharedSlots
) -> Answer | None:
    """Set the distractors of `node` to `distractors`, and return clingo's optimal answer, or None if infeasible.

    Uses a grounded template if one fits, and otherwise grounds the phrase's facts. Only ordinals heed doubts, and no
    distractor may be out of view.
    """
    grammar, type_weights = problem.grammar, problem.type_weights if node.depth == 0 else ()
    node.distractors = make_bitset(distractors)
    cost_unit, max_relations = grammar.cost_lookup.cost_gcd, grammar.limits.max_relations
    if template_and_columns := find_template(
        caches.templates, node.entries, len(distractors), len(slots), type_weights, cost_unit, max_relations
    ):
        template, column_indices = template_and_columns
        ordinal_facts = iter_selector_facts(node, distractors, 0, is_relaxed=True)
        return template.solve(node.entries, column_indices, distractors, slots, type_weights, ordinal_facts)
    return next(program.iter_answers(iter_tree_facts([node], type_weights, is_relaxed=True), problem), None)


def _classify_problem(node: DerivationNode, type_weights: Sequence[int]) -> tuple[ProblemKind, bool]:
    """Return the kind of the problem at `node`, and whether a relation has a negative cost (unreliable if pairwise)."""
    has_rewarded_selector = has_rewarded_relation = False
    for entry in node.entries:
        if entry.role == "relation":
            has_rewarded_relation = has_rewarded_relation or entry.cost < 0
        elif entry.role in SELECTOR_ROLES:
            if (
                entry.role == "ordinal"
                or entry.out_of_view & node.distractors
                or (entry.cost < 0 and entry.role == "extreme")
            ):
                return "pairwise", has_rewarded_relation
            has_rewarded_selector = has_rewarded_selector or can_lower_cost(entry, type_weights)
    return "rewarded" if has_rewarded_selector else "covering", has_rewarded_relation
