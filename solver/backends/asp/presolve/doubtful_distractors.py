"""Reduction: solve first as if every member of the comparison set were certain.

A selector is valid only if it drops a certain member, so a restriction that excludes more can invalidate a selector
that is still needed. That prevents most other reductions. Ignoring doubts relaxes the problem, and so does letting an
out-of-view distractor make a selector valid. If the selectors of the relaxation's optimum are valid, it is optimal for
the original problem. Always exact.
"""

from collections.abc import Sequence

from msgspec import structs

from solver.backends.asp.presolve.infeasible_selectors import find_unavoidable_distractors, remove_infeasible_selectors
from solver.grammar.entry import SELECTOR_ROLES, Entry
from solver.grammar.tree import DerivationNode
from solver.scene.bitset import ObjectSet


def relax_selectors(entries: list[Entry]) -> list[Entry]:
    """Return `entries` with each one's `out_of_view` objects moved to its `excludes`."""
    return [
        structs.replace(entry, excludes=entry.excludes | entry.out_of_view, out_of_view=0)
        if entry.out_of_view
        else entry
        for entry in entries
    ]


def drops_certain_members(node: DerivationNode, chosen_entries: Sequence[Entry], distractors: ObjectSet) -> bool:
    """Return whether each extreme and comparison in `chosen_entries` excludes a certain member among `distractors`."""
    for entry in chosen_entries:
        if entry.role in ("extreme", "comparison") and not node.find_certain_members(
            chosen_entries, entry.excludes & distractors
        ):
            return False
    return True


def remove_selectors_without_certain_member(node: DerivationNode) -> list[Entry]:
    """Return the entries of `node` without the selectors that can drop only objects that the required entries doubt.

    An extreme is also kept if two certain members remain, because one of them may lead the other.
    """
    for entry in node.entries:
        if entry.role in SELECTOR_ROLES:
            break
    else:
        return node.entries
    certain = node.find_certain_members([entry for entry in node.entries if entry.is_required], node.distractors)
    return [
        entry
        for entry in node.entries
        if entry.role not in SELECTOR_ROLES
        or entry.excludes & certain
        or entry.role == "ordinal"
        or (entry.role == "extreme" and certain.bit_count() > 1)
    ]


def remove_entries_without_witness(node: DerivationNode) -> list[Entry]:
    """Return the entries of `node` that may be part of a valid phrase. It must have no ordinal. Always exact.

    A valid selector has a witness: a certain member, which every restriction of the phrase therefore fits. If the
    restrictions that fit a witness leave a distractor that the selector cannot eliminate, it is no witness for it.
    """
    certain = node.find_certain_members([entry for entry in node.entries if entry.is_required], node.distractors)
    fits_by_restriction = {
        entry: node.find_certain_members((entry,), certain)
        for entry in node.entries
        if entry.role not in SELECTOR_ROLES
    }
    usable_entries = set[Entry]()
    selectors = [entry for entry in node.entries if entry.role in SELECTOR_ROLES]
    while certain:
        # One witness stands for all those that the entries treat alike.
        witness, alike = certain.bit_length() - 1, certain
        for objects in (*fits_by_restriction.values(), *(entry.excludes for entry in selectors)):
            alike &= objects if objects >> witness & 1 else ~objects
        certain ^= alike
        restrictions = [entry for entry, fits in fits_by_restriction.items() if fits >> witness & 1]
        candidates = [entry for entry in selectors if entry.role == "extreme" or entry.excludes >> witness & 1]
        usable_entries.update(remove_infeasible_selectors(restrictions + candidates, node.distractors) or ())
    if not find_unavoidable_distractors(node.entries, node.distractors):
        usable_entries.update(fits_by_restriction)
    return [entry for entry in node.entries if entry in usable_entries or entry.is_required]


def list_doubt_sets(node: DerivationNode) -> list[tuple[Entry, ObjectSet]]:
    """Return each entry of `node` that doubts a distractor, with those distractors. [] if it has no selector."""
    if not any(entry.role in SELECTOR_ROLES for entry in node.entries):
        return []
    return [
        (entry, doubts) for entry in node.entries if (doubts := node.find_uncertain_objects(entry, node.distractors))
    ]
