"""Reduction: an object that a required entry excludes is not a distractor.

A landmark always has its noun, so in the phrase for a lamp only the other lamps matter. Always exact.
"""

from collections.abc import Sequence

from solver.grammar.entry import Entry
from solver.scene.bitset import ObjectSet


def get_remaining_distractors(entries: Sequence[Entry], distractors: ObjectSet) -> ObjectSet:
    """Return the `distractors` that no required entry in `entries` excludes."""
    for entry in entries:
        if entry.is_required:
            distractors &= ~entry.excludes
    return distractors
