"""Reduction: mark as required each noun or property that lowers the cost of any description to which it is added.

If the weights reward a noun, the best description has it, so the objects that it excludes are not distractors. Exact if
one solution is requested, no selector is rewarded and there is no ordinal: a selector that the word makes redundant can
be removed at no extra cost.
"""

from collections.abc import Sequence

from msgspec import structs

from solver.grammar.entry import Entry


def require_negative_cost_entries(
    entries: list[Entry], type_weights: Sequence[int], is_only_phrase: bool
) -> list[Entry]:
    """Return `entries` with each noun or property that always lowers the cost marked as required.

    Returns the same list object if there is none. A negative type weight alone suffices only if `is_only_phrase`,
    because otherwise another phrase may already use that type.
    """
    for index, entry in enumerate(entries):
        if entry.role in ("noun", "property") and not entry.is_required:
            weight = type_weights[entry.type_index] if type_weights else 0
            if entry.cost + weight < 0 and (
                entry.cost < 0
                or (
                    is_only_phrase and sum([other_entry.type_index == entry.type_index for other_entry in entries]) == 1
                )
            ):
                entries = [*entries[:index], structs.replace(entry, is_required=True), *entries[index + 1 :]]
    return entries
