"""Reduction: remove the entries that exclude no distractor.

Among buttons that are all red, "red" only adds to the cost or the size. Exact if one solution is requested, for an
entry that is neither required nor rewarded, in a phrase that does not need it in order to be non-empty.
"""

from collections.abc import Sequence

from solver.grammar.entry import SELECTOR_ROLES, Entry
from solver.scene.bitset import ObjectSet


def can_lower_cost(entry: Entry, type_weights: Sequence[int]) -> bool:
    """Return whether the cost of `entry` is negative, alone or with its weight in `type_weights`."""
    return entry.cost < 0 or (bool(type_weights) and entry.cost + type_weights[entry.type_index] < 0)


def remove_non_discriminating_entries(
    entries: list[Entry], distractors: ObjectSet, type_weights: Sequence[int]
) -> list[Entry]:
    """Return the `entries` that exclude one of `distractors`, are required or can lower the cost.

    A selector that excludes nothing is valid only beside another of its type, so only its own cost can reward it. With
    no distractors, all selectors are removed; if no entry is required, all other entries stay.
    """
    if not distractors:
        entries = [entry for entry in entries if entry.role not in SELECTOR_ROLES]
        if not any(entry.is_required for entry in entries):
            return entries
    return [
        entry
        for entry in entries
        if entry.excludes & distractors
        or entry.is_required
        or (entry.cost < 0 if entry.role in SELECTOR_ROLES else can_lower_cost(entry, type_weights))
    ]
