"""Reduction: solve each definite landmark once per scene, and merge its phrase and cost into the entry that uses it.

"Next to the lamp" excludes the same distractors however the lamp is described, so the lamp's best phrase is optimal for
every referent that has it as a landmark. Exact if one solution is requested.
"""

from collections.abc import Callable, Iterable

from msgspec import structs

from solver.backends.protocol import Problem, Solution, SolverTimeoutError
from solver.grammar.entry import Entry
from solver.grammar.grammar import Grammar
from solver.language.syntax.description import Phrase, get_top_level_phrases, iter_phrases

# The referents of the phrases that enclose a phrase. None of them may be its landmark.
EnclosingReferents = frozenset[int]
# Maps (problem, referent, depth, enclosing referents) to the best phrase, or to None if there is none.
PhraseSolver = Callable[[Problem, int, int, EnclosingReferents], Solution | None]

_NO_ENCLOSING_REFERENTS: EnclosingReferents = frozenset()


class LandmarkCostBounds(dict[int, int | None]):
    """A lower bound on the cost of each landmark's phrase at `depth`, or None if it has no phrase.

    A bound is the cost of the noun until the landmark is solved. It holds in both the base grammar and the faced one,
    so that the two can share entries.
    """

    def __init__(self, grammar: Grammar, depth: int) -> None:
        self._objects, self._cost_lookup, self._depth = grammar.knowledge.things, grammar.cost_lookup, depth

    def __missing__(self, landmark: int) -> int | None:
        return self.setdefault(landmark, self._cost_lookup.get_noun_cost(self._objects[landmark].type, self._depth))


def fill_best_landmarks(
    problem: Problem, entries: Iterable[Entry], depth: int, enclosing: EnclosingReferents, solve_landmark: PhraseSolver
) -> list[Entry]:
    """Return `entries` with the best phrase of each definite landmark filled in, and its cost and size added.

    Omits an entry that has a landmark in `enclosing`, or a definite landmark without a description.
    """
    filled_entries, cache = [], problem.grammar.backend_cache
    # Landmarks at `max_depth` have no landmarks themselves, so their filled entries do not depend on `enclosing`.
    is_cacheable = depth + 1 == problem.grammar.limits.max_depth
    for entry in entries:
        if not enclosing.isdisjoint(entry.slots):
            continue
        filled_entry: Entry | None
        if not entry.definite_landmarks:
            filled_entry = entry
        elif is_cacheable and entry.role == "relation":
            key = (entry.modifier, entry.type_index, entry.cost, entry.is_required)
            if (filled_entry := cache.get(key, entry)) is entry:
                filled_entry = cache[key] = _fill_entry_landmarks(problem, entry, depth, enclosing, solve_landmark)
        else:
            filled_entry = _fill_entry_landmarks(problem, entry, depth, enclosing, solve_landmark)
        if filled_entry:
            filled_entries.append(filled_entry)
    return filled_entries


def get_landmark_cost_bounds(grammar: Grammar, depth: int) -> LandmarkCostBounds:
    """Return the bounds for the landmark phrases at `depth`, which `grammar` shares with its faced or base grammar."""
    bounds: LandmarkCostBounds | None = grammar.shared_backend_cache.get(depth)
    if bounds is None:
        bounds = grammar.shared_backend_cache.setdefault(depth, LandmarkCostBounds(grammar, depth))
    return bounds


def subtract_landmark_costs(
    problem: Problem, entry: Entry, depth: int, enclosing: EnclosingReferents, solve_landmark: PhraseSolver
) -> Entry:
    """Return the filled `entry` without its landmarks' cost and size, for a tree in which the landmarks have nodes."""
    solutions = (
        _find_best_landmark_phrase(problem, landmark, depth + 1, enclosing, solve_landmark)
        for landmark in entry.definite_landmarks
    )
    for solution in filter(None, solutions):
        entry = structs.replace(entry, cost=entry.cost - solution.cost, size=entry.size - solution.size)
    return entry


def _fill_entry_landmarks(
    problem: Problem, entry: Entry, depth: int, enclosing: EnclosingReferents, solve_landmark: PhraseSolver
) -> Entry | None:
    """Return `entry` with its landmarks' best phrases, cost and size, or None if a landmark has no description."""
    landmark_phrases: list[Phrase] = []
    cost, size = entry.cost, entry.size
    for landmark in entry.definite_landmarks:
        if (solution := _find_best_landmark_phrase(problem, landmark, depth + 1, enclosing, solve_landmark)) is None:
            return None
        landmark_phrases += get_top_level_phrases(solution.description)
        cost, size = cost + solution.cost, size + solution.size
    modifier = entry.build_modifier(landmark_phrases)
    return Entry(
        entry.role,
        modifier,
        entry.type_index,
        cost,
        entry.excludes,
        size,
        entry.slots,
        entry.definite_landmarks,
        entry.objects_ahead,
        entry.is_required,
        entry.out_of_view,
    )


def _find_best_landmark_phrase(
    problem: Problem, landmark: int, depth: int, enclosing: EnclosingReferents, solve_landmark: PhraseSolver
) -> Solution | None:
    """Return the best phrase for `landmark` that mentions no object in `enclosing`, or None if there is none.

    The unconstrained optimum is reused if it mentions none of them.
    """
    solution = _solve_landmark_cached(problem, landmark, depth, _NO_ENCLOSING_REFERENTS, solve_landmark)
    if solution and depth < problem.grammar.limits.max_depth:
        index_by_id = problem.grammar.knowledge.index_by_id
        if any(
            index_by_id[phrase.referent[0]] in enclosing
            for phrase, _ in iter_phrases(get_top_level_phrases(solution.description)[0])
        ):
            return _solve_landmark_cached(problem, landmark, depth, enclosing, solve_landmark)
    return solution


def _solve_landmark_cached(
    problem: Problem, landmark: int, depth: int, enclosing: EnclosingReferents, solve_landmark: PhraseSolver
) -> Solution | None:
    """Return the result of `solve_landmark`, cached in the grammar. Raise `SolverTimeoutError` if it is not optimal.

    A new result in the base grammar also tightens the landmark's bound, unless it is just the noun.
    """
    cache, key = problem.grammar.backend_cache, (landmark, depth, enclosing)
    solution: Solution | None = cache.get(key)
    if solution is None and key not in cache:
        problem.check_deadline()
        solution = solve_landmark(problem, landmark, depth, enclosing)
        if solution and not solution.optimal:
            raise SolverTimeoutError
        cache[key] = solution
        if not (enclosing or problem.grammar.is_faced or (solution and solution.size == 1)):
            solutions = [solution]
            if faced_grammar := problem.grammar.faced_grammar:
                faced_problem = structs.replace(problem, grammar=faced_grammar)
                solutions.append(_solve_landmark_cached(faced_problem, landmark, depth, enclosing, solve_landmark))
            costs = [solution.cost for solution in solutions if solution]
            get_landmark_cost_bounds(problem.grammar, depth)[landmark] = min(costs, default=None)
    return solution
