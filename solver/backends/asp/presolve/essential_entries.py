"""Reduction: fix each entry that alone excludes some distractor, and remove the entries that conflict with it.

If only "on the table" excludes one lamp, every description has it, so the other objects that it excludes are not
distractors either, and no other entry may use the table. Exact if there is no ordinal and no distractor is out of view.
"""

from collections.abc import Sequence

from msgspec import structs

from solver.grammar.entry import SELECTOR_ROLES, Entry
from solver.scene.bitset import ObjectSet


def find_singly_excluded(entries: Sequence[Entry], distractors: ObjectSet) -> ObjectSet:
    """Return the `distractors` that at most one of `entries` excludes."""
    excluded = 0
    for entry in entries:
        distractors &= ~(excluded & entry.excludes)
        excluded |= entry.excludes
    return distractors


def fix_essential_entries(entries: list[Entry], distractors: ObjectSet, max_relations: int) -> list[Entry] | None:
    """Return `entries` with each essential restriction required, and without those that conflict with an essential one.

    Returns None if the essential entries share a slot or have over `max_relations` relations.
    """
    singly_excluded = find_singly_excluded(entries, distractors)
    essential_entries = [entry for entry in entries if entry.is_required or entry.excludes & singly_excluded]
    slots = [slot for entry in essential_entries for slot in entry.slots]
    taken_slots = set(slots)
    free_relation_count = max_relations - [entry.role for entry in essential_entries].count("relation")
    if free_relation_count < 0 or len(taken_slots) < len(slots):
        return None
    kept_entries = []
    for entry in entries:
        if entry.is_required:
            kept_entries.append(entry)
        elif entry.excludes & singly_excluded:
            kept_entries.append(entry if entry.role in SELECTOR_ROLES else structs.replace(entry, is_required=True))
        elif taken_slots.isdisjoint(entry.slots) and (free_relation_count or entry.role != "relation"):
            kept_entries.append(entry)
    return kept_entries
