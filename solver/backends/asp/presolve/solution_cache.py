"""Reduction: equal reduced problems share one cached answer.

Once words and objects are indices, a red button among green ones and a tall lamp among short ones are the same problem.
Always exact, because the key determines every fact that clingo would be given.
"""

from collections.abc import Callable, Mapping, Sequence

from solver.backends.asp.facts import SharedSlots
from solver.backends.asp.presolve.essential_entries import find_singly_excluded
from solver.backends.asp.program import Answer
from solver.common.bounded_cache import BoundedCache
from solver.grammar.entry import Entry
from solver.language.syntax.description import ATTRIBUTE_TYPES
from solver.scene.bitset import make_bitset

MAX_CACHED_ANSWER_COUNT = 50_000

type AnswerCache = BoundedCache[tuple[object, ...], Answer | None]

_CACHE_MISS = Answer((), 0, 0)
_NO_WEIGHTS = (0,) * len(ATTRIBUTE_TYPES)


def solve_with_cache(
    cache: AnswerCache,
    entries: Sequence[Entry],
    distractor_by_signature: Mapping[int, int],
    preserve_selector_validity: bool,
    slots: SharedSlots,
    type_weights: Sequence[int],
    max_relations: int,
    solve: Callable[[], Answer | None],
) -> Answer | None:
    """Return the answer in `cache` to an equal problem, or else call `solve` and cache its result if it is proved.

    `distractor_by_signature` comes from `find_dominant_distractors`, called with the same `preserve_selector_validity`.
    """
    # An entry is in every answer if it is required, or is the only one to exclude a distractor. The costs and sizes of
    # those entries, and the weights of their types, add up to constants that are left out of the key.
    excluded_once = find_singly_excluded(entries, make_bitset(distractor_by_signature.values()))
    constant_cost = constant_size = 0
    weights = list(type_weights or _NO_WEIGHTS)
    for entry in entries:
        if entry.is_required or entry.excludes & excluded_once:
            constant_cost += entry.cost + weights[entry.type_index]
            constant_size += entry.size
            weights[entry.type_index] = 0
    columns = [
        (entry.role, entry.is_required)
        if entry.is_required or entry.excludes & excluded_once
        else (entry.role, entry.cost, entry.size, (weight := weights[entry.type_index]) and (entry.type_index, weight))
        for entry in entries
    ]
    key = (preserve_selector_validity, max_relations, slots, tuple(distractor_by_signature), *columns)
    if (answer := cache.get(key, _CACHE_MISS)) is not _CACHE_MISS:
        return answer and Answer(answer.entry_indices, answer.cost + constant_cost, answer.size + constant_size)
    answer = solve()
    if answer is None or answer.optimal:
        cache[key] = answer and Answer(answer.entry_indices, answer.cost - constant_cost, answer.size - constant_size)
    return answer
