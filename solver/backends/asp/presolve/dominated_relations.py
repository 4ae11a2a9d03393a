"""Reduction: remove a relation that another relation can always replace.

If "on the table" costs no more than "near the lamp" and excludes every distractor that it does, the lamp is never
needed. Exact if one solution is requested, no relation has a negative cost, no selector is rewarded and there is no
ordinal. Excluding more can then only make a selector redundant, and the description is better without it.
"""

from operator import attrgetter

from solver.grammar.entry import Entry
from solver.scene.bitset import ObjectSet


def remove_dominated_relations(entries: list[Entry], distractors: ObjectSet, has_type_weights: bool) -> list[Entry]:
    """Return `entries` without the optional relations that another relation dominates on `distractors`.

    If `has_type_weights`, only a relation of the same attribute type can be a replacement.
    """
    relations = [entry for entry in entries if entry.role == "relation" and not entry.is_required]
    if len(relations) < 2:
        return entries
    # The sort is stable, so the first of two equal relations is kept, as in clingo's tie-break.
    relations.sort(key=attrgetter("cost", "size"))
    slots = [slot for entry in entries for slot in entry.slots]
    dominated_ids: set[int] = set()
    # A replacement must not occupy a landmark that another entry may need. Relations to the same landmark are therefore
    # compared first. If only one remains for a landmark, it can then replace relations to other landmarks.
    for across_landmarks in (False, True):
        kept_relations: list[tuple[Entry, ObjectSet]] = []
        for entry in relations:
            for replacement, remaining_distractors in kept_relations:
                if entry.excludes & remaining_distractors or (
                    has_type_weights and replacement.type_index != entry.type_index
                ):
                    continue
                if replacement.slots == entry.slots or (
                    across_landmarks and all(slots.count(slot) == 1 for slot in replacement.slots)
                ):
                    dominated_ids.add(id(entry))
                    for slot in entry.slots:
                        slots.remove(slot)
                    break
            else:
                kept_relations.append((entry, distractors & ~entry.excludes))
        relations = [entry for entry, _ in kept_relations]
    return [entry for entry in entries if id(entry) not in dominated_ids] if dominated_ids else entries
