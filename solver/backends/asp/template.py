"""Templates: programs that are grounded once with open.lp, and take a small phrase's facts as solver assumptions."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from msgspec import Struct

from solver.backends.asp.facts import Fact, SharedSlots, format_facts
from solver.backends.asp.program import Answer, ground_program
from solver.grammar.entry import Entry
from solver.language.syntax.description import ATTRIBUTE_TYPES, MAX_RANK

# The attribute types that an entry with each role may have in a template.
ALLOWED_TYPES_BY_ROLE = {
    role: [type_index for type_index, name in enumerate(ATTRIBUTE_TYPES) if name.endswith(suffixes)]
    for role, suffixes in {
        "noun": ("taxonomic",),
        "property": ("absolute", "taxonomic", "viewer"),
        "extreme": ("viewer",),
        "ordinal": ("viewer", "landmark"),
        "relation": ("landmark", "viewer"),
        "comparison": ("absolute", "landmark"),
    }.items()
}
_OPEN_PREDICATE_ARITIES = {
    "rival": 2,
    "excludes": 2,
    "ahead": 2,
    "required": 1,
    "takes": 2,
    "type": 2,
    "weight": 2,
    "price": 2,
    "size": 2,
}
_POSSIBLY_FIXED_PREDICATES = ("required", "weight", "size")
_ORDINAL_PREDICATE_ARITIES = {"rank": 2, "abreast": 3, "doubts": 2}
_LITERAL_CACHE_SIZE = 1024


class BitEncoding(Struct, frozen=True, cache_hash=True):
    """Two's complement for multiples of `unit`: `width` positive bits, and a negative bit if `is_signed`."""

    unit: int
    width: int
    is_signed: bool

    def list_bit_values(self) -> list[int]:
        """Return the value of each bit, least significant first."""
        return [self.unit << bit for bit in range(self.width)] + [-self.unit << self.width] * self.is_signed

    def encode_number(self, number: int) -> list[int]:
        """Return the values of the bits that are set in `number`, which sum to it."""
        return [value for bit, value in enumerate(self.list_bit_values()) if number // self.unit >> bit & 1]


class TemplateShape(Struct, frozen=True, cache_hash=True):
    """The capacity of a template, which has one column per entry and one row per distractor.

    `type_weights` is either the weights themselves, grounded as facts, or the encoding in which they are assumed.
    """

    column_roles: tuple[str, ...]
    row_count: int
    slot_count: int
    max_relations: int
    type_weights: BitEncoding | tuple[int, ...]
    cost_encoding: BitEncoding
    size_encoding: BitEncoding


class GroundedTemplate:
    """A grounded program that solves any phrase within the capacity of its `TemplateShape`."""

    def __init__(self, shape: TemplateShape) -> None:
        """Ground open.lp for `shape`, and index the solver literals of its open atoms."""
        self._shape = shape
        facts: list[Fact] = [
            ("rivals", shape.row_count),
            ("slots", shape.slot_count),
            ("max_relations", shape.max_relations),
        ]
        facts += [("max_rank", MAX_RANK)]
        facts += [("place", *column) for column in enumerate(shape.column_roles)]
        facts += [
            ("may_be", role, type_index)
            for role, type_indices in ALLOWED_TYPES_BY_ROLE.items()
            for type_index in type_indices
            if shape.type_weights
        ]
        facts += [("price_bit", bit) for bit in shape.cost_encoding.list_bit_values()]
        facts += [("size_bit", bit) for bit in shape.size_encoding.list_bit_values()]
        if isinstance(shape.type_weights, BitEncoding):
            facts += [("weight_bit", bit) for bit in shape.type_weights.list_bit_values()]
        else:
            facts += [("weight", *weight) for weight in enumerate(shape.type_weights)]
        # On problems this small, a decision heuristic costs more time than it saves.
        self._control = ground_program(format_facts(facts), "open.lp", options=["--heuristic=none"])
        # The literals of the open atoms, by predicate and first argument, then by second argument (0 if unary).
        self._open_literals: dict[tuple[str, int], dict[int, int]] = {}
        for (name, first_argument, *other_arguments), literal in self._iter_literals(
            {**_OPEN_PREDICATE_ARITIES, "vacant": 1}
        ):
            self._open_literals.setdefault((str(name), int(first_argument)), {})[
                int(other_arguments[0]) if other_arguments else 0
            ] = literal
        self._ordinal_literals = dict(self._iter_literals(_ORDINAL_PREDICATE_ARITIES))
        self._row_literals = {
            name: [
                [literal for _, literal in sorted(self._open_literals.get((name, column_index), {}).items())]
                for column_index in range(len(shape.column_roles))
            ]
            for name in ("excludes", "ahead")
        }
        self._get_structure_literals = lru_cache(_LITERAL_CACHE_SIZE)(self._build_structure_literals)
        self._get_column_literals = lru_cache(_LITERAL_CACHE_SIZE)(self._build_column_literals)
        self._get_weight_literals = lru_cache(_LITERAL_CACHE_SIZE)(self._build_weight_literals)

    def solve(
        self,
        entries: Sequence[Entry],
        column_indices: tuple[int, ...],
        distractors: Sequence[int],
        slots: SharedSlots,
        type_weights: tuple[int, ...],
        ordinal_facts: Iterable[Fact],
    ) -> Answer | None:
        """Return the optimal choice of `entries` that eliminates `distractors`, or None if there is none.

        `column_indices` gives each entry's column. `ordinal_facts` come from `iter_selector_facts`, and are read only
        if the template has an ordinal column.
        """
        structure_literals = self._get_structure_literals(column_indices, len(distractors), slots)
        assumptions = structure_literals + self._get_weight_literals(type_weights)
        row_masks = [1 << distractor for distractor in distractors]
        excludes, ahead = self._row_literals["excludes"], self._row_literals["ahead"]
        for entry, column_index in zip(entries, column_indices, strict=True):
            assumptions += self._get_column_literals(
                column_index, entry.type_index, entry.cost, entry.size, entry.is_required
            )
            excluded = entry.excludes
            assumptions += [
                literal if excluded & row_mask else -literal
                for literal, row_mask in zip(excludes[column_index], row_masks)  # noqa: B905
            ]
            if ahead[column_index]:
                assumptions += [
                    literal if entry.objects_ahead & row_mask else -literal
                    for literal, row_mask in zip(ahead[column_index], row_masks)  # noqa: B905
                ]
        if self._ordinal_literals:
            true_facts = {
                (name, column_indices[int(entry)], *other_arguments) for name, entry, *other_arguments in ordinal_facts
            }
            assumptions += [
                literal if fact in true_facts else -literal for fact, literal in self._ordinal_literals.items()
            ]
        costs: list[int] = []
        self._control.solve(assumptions, on_last=lambda model: costs.extend(model.cost))
        if not costs:
            return None
        # Each column has its own tie-break level, column 0 the lowest, so `costs` also shows the chosen columns.
        return Answer(
            tuple([entry_index for entry_index, column_index in enumerate(column_indices) if costs[-1 - column_index]]),
            costs[0],
            costs[1],
        )

    def _iter_literals(self, arity_by_predicate: dict[str, int]) -> Iterator[tuple[Fact, int]]:
        """Yield each open ground atom of the predicates in `arity_by_predicate`, with its solver literal."""
        for name, arity in arity_by_predicate.items():
            for atom in self._control.symbolic_atoms.by_signature(name, arity):
                if name not in _POSSIBLY_FIXED_PREDICATES or not atom.is_fact:
                    yield (name, *map(int, str(atom.symbol)[len(name) + 1 : -1].split(","))), atom.literal

    def _build_assumptions(self, predicate: str, first_argument: int, true_arguments: Sequence[int]) -> list[int]:
        """Return literals that make `predicate(first_argument, X)` true only for X in `true_arguments`."""
        return [
            literal if second_argument in true_arguments else -literal
            for second_argument, literal in self._open_literals.get((predicate, first_argument), {}).items()
        ]

    def _build_structure_literals(
        self, column_indices: tuple[int, ...], distractor_count: int, slots: SharedSlots
    ) -> list[int]:
        """Return the assumptions that state which rows and columns are in use, and which slots each column occupies."""
        literals = self._build_assumptions("rival", 0, range(distractor_count))
        for column_index in range(len(self._shape.column_roles)):
            if column_index in column_indices:
                entry_index = column_indices.index(column_index)
                literals += self._build_assumptions("vacant", column_index, ())
                literals += self._build_assumptions(
                    "takes",
                    column_index,
                    [slot for slot, entry_indices in enumerate(slots) if entry_index in entry_indices],
                )
            else:
                literals += self._build_assumptions("vacant", column_index, (0,))
        return literals

    def _build_column_literals(
        self, column_index: int, type_index: int, cost: int, size: int, is_required: bool
    ) -> list[int]:
        """Return the assumptions that state the type, cost, size and `required` flag of the entry in a column."""
        return [
            *self._build_assumptions("type", column_index, [type_index]),
            *self._build_assumptions("price", column_index, self._shape.cost_encoding.encode_number(cost)),
            *self._build_assumptions("size", column_index, self._shape.size_encoding.encode_number(size)),
            *self._build_assumptions("required", column_index, [0] * is_required),
        ]

    def _build_weight_literals(self, type_weights: tuple[int, ...]) -> list[int]:
        """Return the assumptions that state `type_weights`, or none if the template has its weights as facts."""
        encoding = self._shape.type_weights
        if not isinstance(encoding, BitEncoding):
            return []
        weights = type_weights or (0,) * len(ATTRIBUTE_TYPES)
        return [
            literal
            for type_index, weight in enumerate(weights)
            for literal in self._build_assumptions("weight", type_index, encoding.encode_number(weight))
        ]
