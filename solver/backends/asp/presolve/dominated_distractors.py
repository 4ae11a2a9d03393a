"""Reduction: remove dominated distractors.

If only "red" excludes one distractor, and both "red" and "large" exclude another, then any description that eliminates
the first also eliminates the second. The first dominates the second.
"""

from collections.abc import Iterable, Sequence

from solver.grammar.entry import SELECTOR_ROLES, Entry
from solver.scene.bitset import ObjectSet, make_bitset


def find_dominant_distractors(
    entries: Sequence[Entry], distractors: ObjectSet, preserve_selector_validity: bool
) -> dict[int, int]:
    """Return a subset of `distractors` that dominates all of them, as object indices by signature, in canonical order.

    A signature encodes how `entries` treat a distractor. A dominates B if every entry that excludes A excludes B, and A
    is ahead of the referent for every extreme for which B is. This preserves the optimum if there is no ordinal and no
    rewarded selector. With `preserve_selector_validity`, each selector must also exclude both or neither, which keeps
    the distractors that make a selector valid.
    """
    dominance_sets = _build_dominance_sets(entries, preserve_selector_validity)
    index_by_signature = {}
    while distractors:
        signature, candidates, dominated = _find_minimal_signature(dominance_sets, distractors)
        index_by_signature[signature] = candidates.bit_length() - 1
        distractors &= ~dominated
    return index_by_signature


def reduce_distractors_for_ordinals(
    entries: Sequence[Entry], distractors: ObjectSet, max_rank: int, doubt_sets: Iterable[tuple[Entry, ObjectSet]] = ()
) -> ObjectSet:
    """Return the `distractors` to keep if `entries` include ordinals of rank up to `max_rank`. Always exact.

    A distractor that an ordinal would count is removed only if `max_rank` kept distractors dominate it: if it is in the
    comparison set, so are they, and the count is too high with or without it. `doubt_sets` pairs entries with the
    distractors that they doubt, so that a certain member is dominated only by another.
    """
    dominance_sets = _build_dominance_sets(entries, preserve_selector_validity=True)
    dominance_sets += [entry.excludes | doubts for entry, doubts in doubt_sets]
    counted: ObjectSet = 0
    for entry in entries:
        if entry.role == "ordinal":
            counted |= entry.objects_ahead
    # `dominated_by_count[n]` is the set of distractors that more than n kept distractors dominate.
    kept, dominated_by_count = 0, [0] * max_rank
    while distractors:
        _, candidates, dominated = _find_minimal_signature(dominance_sets, distractors)
        distractor_bit = candidates & -candidates
        kept |= distractor_bit
        dominated_by_count = [
            at_count | (at_previous_count & dominated)
            for at_count, at_previous_count in zip(dominated_by_count, [-1, *dominated_by_count], strict=False)
        ]
        distractors &= ~(distractor_bit | dominated_by_count[-1] | (dominated & ~counted))
    return kept


def reduce_outranking_pairs(
    entries: Sequence[Entry], outranked: Iterable[tuple[int, ObjectSet]], doubt_sets: Iterable[tuple[Entry, ObjectSet]]
) -> ObjectSet:
    """Return the distractors to keep of `outranked`, which pairs each leader with those that it leads. Always exact.

    A pair makes an extreme valid if the chosen restrictions of `entries` certainly fit both of its distractors. One
    pair therefore stands for all with the same combined signature, whose number does not grow with the domain.
    """
    dominance_sets = [entry.excludes for entry in entries if entry.role not in SELECTOR_ROLES]
    dominance_sets += [entry.excludes | doubts for entry, doubts in doubt_sets]
    pair_by_signature: dict[int, tuple[int, int]] = {}
    for leader, trailing in outranked:
        leader_signature = _find_minimal_signature(dominance_sets, 1 << leader)[0]
        while trailing:
            signature, candidates, dominated = _find_minimal_signature(dominance_sets, trailing)
            pair_by_signature.setdefault(leader_signature | signature, (leader, candidates.bit_length() - 1))
            trailing &= ~dominated
    return make_bitset(index for pair in pair_by_signature.values() for index in pair)


def _build_dominance_sets(entries: Sequence[Entry], preserve_selector_validity: bool) -> list[ObjectSet]:
    """Return object sets that define dominance: A dominates B if B is in every set that contains A."""
    dominance_sets = [entry.excludes for entry in entries]
    for entry in entries:
        if entry.role in SELECTOR_ROLES:
            dominance_sets += (
                (~entry.objects_ahead, ~entry.excludes) if preserve_selector_validity else (~entry.objects_ahead,)
            )
            dominance_sets += (entry.objects_ahead,) if entry.role == "ordinal" else ()
            dominance_sets += (
                (entry.out_of_view, ~entry.out_of_view) if entry.out_of_view and preserve_selector_validity else ()
            )
    return dominance_sets


def _find_minimal_signature(
    dominance_sets: Sequence[ObjectSet], distractors: ObjectSet
) -> tuple[int, ObjectSet, ObjectSet]:
    """Return the minimal signature among `distractors`, the distractors that have it, and those that they dominate.

    A signature has one membership bit for each of `dominance_sets`. Narrowing to the distractors outside each set in
    turn, whenever there are any, leaves distractors that no other strictly dominates.
    """
    signature, dominated = 0, distractors
    for objects in dominance_sets:
        if outside_distractors := distractors & ~objects:
            distractors, signature = outside_distractors, signature << 1
        else:
            dominated, signature = dominated & objects, signature << 1 | 1
    return signature, distractors, dominated
