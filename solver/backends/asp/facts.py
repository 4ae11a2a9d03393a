"""Derivation trees as ASP facts. Every argument is an integer or a fixed constant, so no user text reaches clingo."""

from collections.abc import Iterable, Iterator, Sequence

from solver.common.errors import InputError
from solver.grammar.entry import SELECTOR_ROLES, Entry
from solver.grammar.tree import DerivationNode
from solver.language.syntax.description import Extreme, can_count_within, get_rank
from solver.scene.bitset import ObjectSet, iter_indices

Fact = tuple[str | int, ...]
SharedSlots = tuple[tuple[int, ...], ...]

_MAX_ENTRY_COST = 2**30


def format_facts(facts: Iterable[Fact]) -> str:
    """Return `facts`, each a predicate name followed by its arguments, as ASP source text."""
    return "".join([f"{name}({','.join(map(str, arguments))})." for name, *arguments in facts])


def iter_tree_facts(
    roots: Sequence[DerivationNode],
    type_weights: Sequence[int],
    is_relaxed: bool = False,
    goal: int | None = None,
) -> Iterator[Fact]:
    """Lazily yield all facts for the trees at `roots`. Entries are numbered across nodes in `iter_subtree` order.

    `is_relaxed` is that of `iter_selector_facts`. `goal` is the object in the verb's goal slot. Raises `InputError` if
    an entry's cost exceeds `_MAX_ENTRY_COST` in magnitude.
    """
    nodes = [node for root in roots for node in root.iter_subtree()]
    phrase_indices = {id(node): node_index for node_index, node in enumerate(nodes)}
    yield from [("max_relations", root.grammar.limits.max_relations) for root in roots[:1]]
    yield from [("weight", type_index, weight) for type_index, weight in enumerate(type_weights) if weight]
    for root in roots:
        for referent in root.referents:
            yield from [
                ("slot", "goal" if referent == goal else "object", referent),
                ("refers", phrase_indices[id(root)], referent),
            ]
    first_entry_index = 0
    for phrase_index, node in enumerate(nodes):
        distractors = list(iter_indices(node.distractors))
        yield from _iter_phrase_facts(
            node, distractors, phrase_index, first_entry_index, type_weights if node.depth == 0 else ()
        )
        yield from iter_selector_facts(node, distractors, first_entry_index, is_relaxed)
        if node.cost:
            yield "phrase_price", phrase_index, node.cost
        for entry_index, entry in enumerate(node.entries, first_entry_index):
            if abs(entry.cost) > _MAX_ENTRY_COST:
                raise InputError("costs: a landmark's phrase costs too much for the solver; scale the weights down")
            # Tie-break levels: a phrase's are higher than its landmarks', and increase with the entry index.
            level = entry_index - 2 * first_entry_index - len(node.entries)
            yield from [
                ("entry", phrase_index, entry_index),
                ("tie", entry_index, level),
                ("size", entry_index, entry.size),
            ]
            if entry.cost:
                yield "price", entry_index, entry.cost
            yield from [
                ("opens", entry_index, phrase_indices[id(node.children[landmark])])
                for landmark in entry.definite_landmarks
                if landmark in node.children
            ]
        first_entry_index += len(node.entries)


def _iter_phrase_facts(
    node: DerivationNode,
    distractors: Sequence[int],
    phrase_index: int,
    first_entry_index: int,
    type_weights: Sequence[int],
) -> Iterator[Fact]:
    """Yield the facts on the distractors of `node` and on its entries' roles, types, slots and exclusions.

    A distractor is identified by its row, which is its index in `distractors`.
    """
    rows = {distractor: row for row, distractor in enumerate(distractors)}
    yield from [("rival", phrase_index, row) for row in range(len(distractors))]
    for entry_index, entry in enumerate(node.entries, first_entry_index):
        yield from [
            ("excludes", entry_index, rows[distractor])
            for distractor in iter_indices(entry.excludes & node.distractors)
        ]
        if entry.objects_ahead:
            yield from [
                ("ahead", entry_index, rows[distractor])
                for distractor in iter_indices(entry.objects_ahead & node.distractors)
            ]
        if entry.out_of_view:
            yield from [
                ("overlooks", entry_index, rows[distractor])
                for distractor in iter_indices(entry.out_of_view & node.distractors)
            ]
        yield "role", entry_index, entry.role
        if entry.is_required:
            yield "required", entry_index
        if type_weights and type_weights[entry.type_index]:
            yield "type", entry_index, entry.type_index
    for slot, entry_indices in enumerate(find_shared_slots(node.entries)):
        yield from [("takes", first_entry_index + index, slot) for index in entry_indices]


def find_shared_slots(entries: Sequence[Entry]) -> SharedSlots:
    """Return, for each slot that several of `entries` occupy, the indices of those entries, without duplicates."""
    slots = [slot for entry in entries for slot in entry.slots]
    if len(set(slots)) == len(slots):
        return ()
    indices_by_slot: dict[int, tuple[int, ...]] = {}
    for entry_index, entry in enumerate(entries):
        for slot in entry.slots:
            indices_by_slot[slot] = (*indices_by_slot[slot], entry_index) if slot in indices_by_slot else (entry_index,)
    return tuple(dict.fromkeys([indices for indices in indices_by_slot.values() if len(indices) > 1]))


def iter_outranked_distractors(node: DerivationNode, entry: Entry) -> Iterator[tuple[int, ObjectSet]]:
    """Yield each distractor that clearly leads others in the direction of `entry`, with the set of those others.

    Only distractors that are tied with the referent count. Yields nothing unless `entry` is an extreme and `node` has
    one referent.
    """
    if isinstance(entry.modifier, Extreme) and len(node.referents) == 1:
        tied_distractors = node.distractors & ~(entry.excludes | entry.objects_ahead | entry.out_of_view)
        for distractor in iter_indices(tied_distractors):
            if trailing := tied_distractors & node.grammar.knowledge.frame.find_trailing_objects(
                entry.modifier.direction, distractor
            ):
                yield distractor, trailing


def iter_selector_facts(
    node: DerivationNode, distractors: list[int], first_entry_index: int, is_relaxed: bool
) -> Iterator[Fact]:
    """Yield the `rank`, `abreast`, `uncountable`, `doubts` and `outranks` facts, on which selectors' validity depends.

    If `is_relaxed`, yield only those that ordinals need.
    Entries are numbered from `first_entry_index`, and distractors by their index in `distractors`.
    """
    rows = {distractor: row for row, distractor in enumerate(distractors)}
    # The distractors of which it matters whether they are certain members.
    compared: ObjectSet = 0
    has_ordinal = False
    for entry_index, entry in enumerate(node.entries, first_entry_index):
        for distractor, trailing in () if is_relaxed else iter_outranked_distractors(node, entry):
            compared |= 1 << distractor | trailing
            yield from (
                ("outranks", entry_index, rows[distractor], rows[other_distractor])
                for other_distractor in iter_indices(trailing)
            )
        if entry.role == "ordinal":
            yield "rank", entry_index, get_rank(entry.modifier)
            compared |= entry.objects_ahead
            has_ordinal = True
        elif entry.role in SELECTOR_ROLES and not is_relaxed:
            compared |= entry.excludes
        if get_rank(entry.modifier) > 2:
            for distractor, abreast in node.iter_abreast_objects(entry, entry.objects_ahead & node.distractors):
                yield from (("abreast", entry_index, rows[distractor], rows[other]) for other in iter_indices(abreast))
    for entry_index, entry in enumerate(node.entries, first_entry_index) if compared or has_ordinal else ():
        if has_ordinal and not can_count_within(entry.modifier):
            yield "uncountable", entry_index
        uncertain_objects = node.find_uncertain_objects(entry, compared & node.distractors)
        yield from (("doubts", entry_index, rows[distractor]) for distractor in iter_indices(uncertain_objects))
