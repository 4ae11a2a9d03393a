"""Selection of the grounded template for a problem, and the policy for when to ground a new one.

Grounding a template takes as long as grounding several plain problems, and its solving time grows with its size. A
problem therefore uses a shape fitted to it once that shape has been requested often enough, and until then one of a few
general shapes. Nothing here can change an answer. The constants trade grounding time against solving time.
"""

import threading
from collections.abc import Sequence
from contextlib import AbstractContextManager
from contextvars import ContextVar
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from msgspec import Struct

from solver.backends.asp.template import ALLOWED_TYPES_BY_ROLE, BitEncoding, GroundedTemplate, TemplateShape
from solver.common.bounded_cache import BoundedCache
from solver.grammar.entry import Entry

ColumnIndices = tuple[int, ...]


class _GeneralShape(NamedTuple):
    column_roles: tuple[str, ...]
    distractor_count: int
    slot_count: int


def _expand_role_runs(*runs: tuple[str, int]) -> tuple[str, ...]:
    """Expand the (role, count) pairs in `runs` to a flat tuple of roles."""
    return tuple(role for role, count in runs for _ in range(count))


def _build_column_roles(*counts: int) -> tuple[str, ...]:
    """Return the column roles for six runs of the lengths `counts`, in the order of the entry families."""
    roles = ("property", "extreme", "relation", "comparison", "relation", "property")
    return _expand_role_runs(*zip(roles, counts, strict=True))


# The first shape that fits is used: few entries; an ordinal with few, then many entries; then increasingly many
# entries.
_GENERAL_SHAPES = (
    _GeneralShape(_build_column_roles(3, 2, 2, 2, 1, 0), distractor_count=4, slot_count=3),
    _GeneralShape(
        _expand_role_runs(("property", 4), ("relation", 2), ("ordinal", 1)), distractor_count=10, slot_count=1
    ),
    _GeneralShape(
        _expand_role_runs(("property", 4), ("relation", 12), ("ordinal", 1)), distractor_count=16, slot_count=6
    ),
    _GeneralShape(_build_column_roles(4, 5, 5, 5, 4, 2), distractor_count=8, slot_count=7),
    _GeneralShape(_build_column_roles(4, 6, 14, 10, 14, 4), distractor_count=12, slot_count=12),
)
# To limit the number of fitted shapes, each count is rounded up to one of these values: the length of a run of entries
# with the same role, the number of distractors, and the number of shared slots.
_RUN_LENGTHS = (2, 5, 12, 20)
_DISTRACTOR_COUNTS = (8, 16, 32)
_SLOT_COUNTS = (3, 8)


class _BitWidthSteps(Struct, frozen=True):
    """The multiples to which the bit widths of weights, costs and sizes are rounded up, to limit the shape count."""

    weights: int
    costs: int
    sizes: int


_FITTED_BIT_WIDTH_STEPS = _BitWidthSteps(weights=6, costs=3, sizes=3)
_GENERAL_BIT_WIDTH_STEPS = _BitWidthSteps(weights=18, costs=9, sizes=4)
# Clingo's weights have 32 bits. A problem with an entry cost of `_MAX_ENTRY_COST` or more in magnitude uses no
# template, and no bit value of a template exceeds `_MAX_BIT_VALUE`.
_MAX_ENTRY_COST = 2**24
_MAX_BIT_VALUE = 2**30

# The number of requests after which a shape is grounded. While the type weights are fixed, there are few fitted shapes
# and each recurs. Once they vary, most are rare, so a fitted shape needs one more request per cell (columns * rows).
_MIN_FITTED_REQUEST_COUNT = 20
_MIN_GENERAL_REQUEST_COUNT = 3
# When the cache is full, a new template evicts the least recently used one, and the number of requests that it needs is
# multiplied by `_FULL_CACHE_ADMISSION_FACTOR`.
_MAX_TEMPLATE_COUNT = 64
_FULL_CACHE_ADMISSION_FACTOR = 10
_MAX_TRACKED_SHAPE_COUNT = 512

_is_grounding_deferred = ContextVar("is_grounding_deferred", default=False)


class TemplatePool(threading.local):
    """The templates of one thread, because a `clingo.Control` is not thread-safe.

    `request_counts` counts the requests for shapes that are not yet grounded. `fixed_weights` holds the type weights
    while only one tuple of them has occurred, which is then grounded as facts. It is None before the first tuple, and
    empty after a second.
    """

    def __init__(self) -> None:
        self.grounded: BoundedCache[TemplateShape, GroundedTemplate] = BoundedCache(_MAX_TEMPLATE_COUNT)
        self.request_counts: BoundedCache[TemplateShape, int] = BoundedCache(_MAX_TRACKED_SHAPE_COUNT)
        self.fixed_weights: tuple[int, ...] | None = None


def defer_template_grounding(is_deferred: bool) -> AbstractContextManager[object]:
    """Return a context in which, if `is_deferred`, no new template is grounded: that can take longer than a frame."""
    return _is_grounding_deferred.set(is_deferred)


def find_template(
    pool: TemplatePool,
    entries: Sequence[Entry],
    distractor_count: int,
    slot_count: int,
    type_weights: tuple[int, ...],
    unit: int,
    max_relations: int,
) -> tuple[GroundedTemplate, ColumnIndices] | None:
    """Return a template from `pool` that fits the phrase, and the column index of each of `entries`.

    Entry costs must be multiples of `unit`. Returns None if no shape fits, or if the shape has not yet been requested
    often enough to be grounded.
    """
    min_cost = max_cost = max_size = 0
    for entry in entries:
        if entry.type_index not in ALLOWED_TYPES_BY_ROLE[entry.role]:
            return None
        min_cost = entry.cost if entry.cost < min_cost else min_cost
        max_cost = entry.cost if entry.cost > max_cost else max_cost
        max_size = entry.size if entry.size > max_size else max_size
    if not entries or max(-min_cost, max_cost) >= _MAX_ENTRY_COST:
        return None
    if type_weights and type_weights != pool.fixed_weights:
        pool.fixed_weights = type_weights if pool.fixed_weights is None else ()
    roles = tuple([entry.role for entry in entries])

    if (
        distractor_count <= _DISTRACTOR_COUNTS[-1]
        and slot_count <= _SLOT_COUNTS[-1]
        and (fitted_layout := _build_fitted_layout(roles))
    ):
        has_fixed_weights = not type_weights or type_weights == pool.fixed_weights
        weights_or_encoding = (
            type_weights
            if has_fixed_weights
            else _choose_bit_encoding(-1, max(map(abs, type_weights)), 1, _FITTED_BIT_WIDTH_STEPS.weights)
        )
        shape = TemplateShape(
            fitted_layout[0],
            _round_up_to_size(distractor_count, _DISTRACTOR_COUNTS),
            _round_up_to_size(slot_count, _SLOT_COUNTS),
            max_relations,
            type_weights=weights_or_encoding,
            cost_encoding=_choose_bit_encoding(min_cost, max_cost, unit, _FITTED_BIT_WIDTH_STEPS.costs),
            size_encoding=_choose_bit_encoding(0, max_size, 1, _FITTED_BIT_WIDTH_STEPS.sizes),
        )
        cell_count = len(shape.column_roles) * shape.row_count
        min_request_count = _MIN_FITTED_REQUEST_COUNT + (0 if pool.fixed_weights else cell_count)
        if template := pool.grounded.get(shape) or _ground_if_frequent(pool, shape, min_request_count):
            return template, fitted_layout[1]
    for general_shape in _GENERAL_SHAPES:
        if (
            distractor_count <= general_shape.distractor_count
            and slot_count <= general_shape.slot_count
            and (column_indices := _assign_columns(roles, general_shape.column_roles))
        ):
            shape = TemplateShape(
                *general_shape,
                max_relations,
                type_weights=_choose_bit_encoding(
                    -1, max([1, *map(abs, type_weights)]), 1, _GENERAL_BIT_WIDTH_STEPS.weights
                ),
                cost_encoding=_choose_bit_encoding(
                    -1, max(unit, -min_cost, max_cost), unit, _GENERAL_BIT_WIDTH_STEPS.costs
                ),
                size_encoding=_choose_bit_encoding(0, max_size, 1, _GENERAL_BIT_WIDTH_STEPS.sizes),
            )
            template = pool.grounded.get(shape) or _ground_if_frequent(pool, shape, _MIN_GENERAL_REQUEST_COUNT)
            return (template, column_indices) if template else None
    return None


def _ground_if_frequent(pool: TemplatePool, shape: TemplateShape, min_request_count: int) -> GroundedTemplate | None:
    """Count a request for `shape`. Once it has enough requests, ground, cache and return its template; else None."""
    request_count = (pool.request_counts.pop(shape) or 0) + 1
    if len(pool.grounded) >= _MAX_TEMPLATE_COUNT:
        min_request_count *= _FULL_CACHE_ADMISSION_FACTOR
    if request_count < min_request_count or _is_grounding_deferred.get():
        pool.request_counts[shape] = request_count
        return None
    template = pool.grounded[shape] = GroundedTemplate(shape)
    return template


@lru_cache(4096)
def _choose_bit_encoding(min_value: int, max_value: int, unit: int, width_step: int) -> BitEncoding:
    """Return an encoding for the multiples of `unit` from `min_value` to `max_value`.

    Its width is rounded up to a multiple of `width_step`, and capped so that no bit value exceeds `_MAX_BIT_VALUE`.
    """
    unit = unit or 1
    width = -(-(max(-min_value, max_value) // unit).bit_length() // width_step) * width_step
    return BitEncoding(unit, min(width, (_MAX_BIT_VALUE // unit).bit_length() - 1), min_value < 0)


@lru_cache(4096)
def _build_fitted_layout(roles: tuple[str, ...]) -> tuple[tuple[str, ...], ColumnIndices] | None:
    """Return the column roles of a shape fitted to the entries' `roles`, and each entry's column; None if too large."""
    column_roles: list[str] = []
    for role, run in groupby(map(_get_column_role, roles)):
        column_roles += [role] * (1 if role == "ordinal" else _round_up_to_size(len(list(run)), _RUN_LENGTHS))
    column_indices = _assign_columns(roles, tuple(column_roles))
    return (tuple(column_roles), column_indices) if column_indices else None


@lru_cache(4096)
def _assign_columns(roles: tuple[str, ...], column_roles: tuple[str, ...]) -> ColumnIndices | None:
    """Return the next free column of the matching role for each of `roles`, or None if they do not fit.

    This preserves the order of the entries, and therefore the tie-break order.
    """
    if ("ordinal" in roles) != ("ordinal" in column_roles):
        return None
    free_columns = iter(enumerate(column_roles))
    column_indices = tuple(
        next((column_index for column_index, column_role in free_columns if column_role == _get_column_role(role)), -1)
        for role in roles
    )
    return None if -1 in column_indices else column_indices


def _get_column_role(role: str) -> str:
    """Return the column role for an entry's `role`. Given its `required` flag, a noun behaves as a property."""
    return "property" if role == "noun" else role


def _round_up_to_size(count: int, sizes: Sequence[int]) -> int:
    """Return the first of the ascending `sizes` that is at least `count`, or 0 if there is none."""
    for size in sizes:
        if count <= size:
            return size
    return 0
