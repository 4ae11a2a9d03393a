"""Distances to a landmark whose noun fits several objects, as in "closest to the windows"."""

from solver.language.knowledge.base import Knowledge
from solver.scene.bitset import Extension, ObjectSet, iter_indices


def find_outranked_by_distance(
    knowledge: Knowledge, index: int, noun: Extension, is_farthest: bool, candidates: ObjectSet
) -> ObjectSet:
    """Return the `candidates` than which `index` is clearly closer to, or if `is_farthest` farther from, `noun`.

    The order must hold whichever objects a hearer takes the noun to mean. If it certainly fits several, these are they,
    with or without the doubtful ones. Otherwise the noun is singular, and may mean any one object that it may fit.
    """
    possible, positioned_objects = knowledge.all_objects ^ noun.excludes, knowledge.layout.positioned_objects
    if (possible | 1 << index) & ~positioned_objects or possible >> index & 1:
        return 0
    candidates &= positioned_objects & ~possible
    find_outranked = knowledge.distances.find_nearer if is_farthest else knowledge.distances.find_farther
    is_plural = noun.fits.bit_count() > 1
    for members in {noun.fits, possible} if is_plural else [1 << member for member in iter_indices(possible)]:
        candidates = candidates and find_outranked(index, members, candidates)
    return candidates
