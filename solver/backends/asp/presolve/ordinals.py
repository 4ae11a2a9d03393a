"""Reduction: solve a separate subproblem for each ordinal.

An ordinal needs its distractors counted, which prevents most other reductions. It is also its phrase's only selector,
so the best phrase either has no ordinal or is the best with one given ordinal, and each of those is a small problem.
"""

from collections.abc import Iterable, Iterator

from solver.backends.asp.presolve.dominated_distractors import reduce_distractors_for_ordinals
from solver.backends.asp.presolve.infeasible_selectors import find_unavoidable_distractors
from solver.grammar.entry import SELECTOR_ROLES, Entry
from solver.grammar.tree import DerivationNode
from solver.language.syntax.description import can_count_within, get_rank
from solver.scene.bitset import ObjectSet


def iter_feasible_ordinals(node: DerivationNode, ordinals: Iterable[Entry]) -> Iterator[tuple[Entry, list[Entry]]]:
    """Yield each of `ordinals` that may be valid, with the entries of `node` that are compatible with it. Always exact.

    A compatible entry is not a selector, and leaves at least rank - 1 certain members of the comparison set ahead of
    the referent, and one member behind it.
    """
    non_selectors = [entry for entry in node.entries if entry.role not in SELECTOR_ROLES]
    members_by_entry = [node.distractors & ~entry.excludes for entry in non_selectors]

    def is_compatible(entry: Entry, members: ObjectSet, ordinal: Entry, ahead: ObjectSet, ahead_count: int) -> bool:
        return (
            (ahead & members).bit_count() >= ahead_count
            and bool(ordinal.excludes & members)
            and can_count_within(entry.modifier)
            and node.find_certain_members((entry,), ahead).bit_count() >= ahead_count
        )

    def can_eliminate(ordinal: Entry, ahead: ObjectSet, ahead_count: int, members: ObjectSet) -> bool:
        return not members & ~(ahead | ordinal.excludes | ordinal.out_of_view) and (
            (members & ahead).bit_count() <= ahead_count
        )

    always_members = find_unavoidable_distractors(non_selectors, node.distractors)
    for ordinal in ordinals:
        ahead, ahead_count = ordinal.objects_ahead & node.distractors, get_rank(ordinal.modifier) - 1
        if ahead.bit_count() < ahead_count or not can_eliminate(ordinal, ahead, ahead_count, always_members):
            continue
        compatible_entries, unavoidable = [], node.distractors
        for entry, members in zip(non_selectors, members_by_entry, strict=True):
            if is_compatible(entry, members, ordinal, ahead, ahead_count):
                compatible_entries.append(entry)
                unavoidable &= members
            elif entry.is_required:
                break
        else:
            if can_eliminate(ordinal, ahead, ahead_count, unavoidable):
                yield ordinal, compatible_entries


def build_ordinal_subproblem(node: DerivationNode) -> DerivationNode | None:
    """Return a reduced copy of `node`, whose last entry is a required ordinal, or None if that cannot be valid."""
    for ordinal, compatible_entries in iter_feasible_ordinals(node, node.entries[-1:]):
        entries, visible_distractors = [*compatible_entries, ordinal], node.distractors & ~ordinal.out_of_view
        distractors = reduce_distractors_for_ordinals(entries, visible_distractors, get_rank(ordinal.modifier))
        return DerivationNode(node.grammar, node.referents, node.depth, distractors, entries)
    return None
