"""Reduction: remove the selectors that an unavoidable distractor makes invalid.

A distractor is unavoidable if no noun, property or relation excludes it. It is then in every comparison set, so if it
is to the left of the referent, "leftmost" is never valid. Always exact.
"""

from solver.grammar.entry import SELECTOR_ROLES, Entry
from solver.scene.bitset import ObjectSet


def find_unavoidable_distractors(entries: list[Entry], distractors: ObjectSet) -> ObjectSet:
    """Return the `distractors` that no non-selector in `entries` excludes."""
    for entry in entries:
        if entry.role not in SELECTOR_ROLES:
            distractors &= ~entry.excludes
    return distractors


def remove_infeasible_selectors(entries: list[Entry], distractors: ObjectSet) -> list[Entry] | None:
    """Return `entries` without the selectors that an unavoidable distractor makes invalid.

    Returns None if no remaining selector eliminates some unavoidable distractor, which proves the phrase infeasible.
    """
    kept_entries, unavoidable = [], find_unavoidable_distractors(entries, distractors)
    never_eliminated = unavoidable
    for entry in entries:
        if entry.role not in SELECTOR_ROLES:
            kept_entries.append(entry)
            continue
        # An extreme may leave a tied distractor to an extreme on another axis. Other selectors cannot be combined.
        invalidating_objects = (
            entry.objects_ahead
            if entry.role == "extreme"
            else ~(entry.excludes | entry.objects_ahead | entry.out_of_view)
        )
        if not unavoidable & invalidating_objects:
            kept_entries.append(entry)
            never_eliminated &= ~(entry.excludes | entry.objects_ahead | entry.out_of_view)
    return None if never_eliminated else kept_entries
