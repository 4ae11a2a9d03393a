"""Sets of a domain's objects as integer bitsets, in which bit i represents object i, and range queries over them."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, islice, repeat
from operator import lshift, or_
from typing import NamedTuple, cast

type ObjectSet = int


class Extension(NamedTuple):
    """The objects of which a word is clearly true (`fits`) and clearly false (`excludes`). The rest are unknown."""

    fits: ObjectSet
    excludes: ObjectSet


# Decimal coordinates are inexact in binary, and a gap that equals the margin must not exceed it by a rounding error.
# The tolerance is a fraction of the largest absolute value, so that no result depends on the unit of length.
RELATIVE_TOLERANCE = 1e-12
_FLAG_TO_DIGIT_TABLE = bytes.maketrans(b"\0\1", b"01")


def iter_indices(objects: ObjectSet) -> Iterator[int]:
    """Yield the indices of the set bits of `objects` in ascending order, which is input order."""
    while objects:
        lowest_bit = objects & -objects
        yield lowest_bit.bit_length() - 1
        objects ^= lowest_bit


def make_bitset(indices: Iterable[int]) -> ObjectSet:
    """Return the integer in which exactly the bits at `indices` are set."""
    bitset = 0
    for index in indices:
        bitset |= 1 << index
    return bitset


def make_bitset_from_flags(flags: Iterable[bool]) -> ObjectSet:
    """Return the bitset whose bit i is the i-th of `flags`. For a large set, this is much faster than `make_bitset`."""
    return int(b"0" + bytes(flags).translate(_FLAG_TO_DIGIT_TABLE)[::-1], 2)


class SortedIndex:
    """Objects sorted by one value each, for range queries that return bitsets.

    `values[i]` is the value of object i. An object whose value is None is in no query result.
    """

    # The maximum number of stored prefix unions. The limit keeps memory linear in the number of objects.
    _MAX_CHECKPOINT_COUNT = 2048

    def __init__(self, values: Sequence[float | None]) -> None:
        """Sort the objects by `values`, which has one value per object index, omitting those whose value is None."""
        self.values = values
        measured_indices = [index for index, value in enumerate(values) if value is not None]
        self._sorted_indices = sorted(measured_indices, key=cast("Callable[[int], float]", values.__getitem__))
        self._sorted_values = cast("list[float]", [values[index] for index in self._sorted_indices])
        self._stride = len(measured_indices) // self._MAX_CHECKPOINT_COUNT + 1
        prefix_unions = accumulate(map(lshift, repeat(1), self._sorted_indices), or_, initial=0)
        self._prefix_unions = list(islice(prefix_unions, 0, None, self._stride))
        self._update_derived_fields()
        self.measured_objects: ObjectSet = self._get_lowest(len(measured_indices))

    def _update_derived_fields(self) -> None:
        """Recompute `min_value`, `max_value`, the comparison tolerance and the prefix lookup from the sorted values."""
        # `_get_lowest(count)` returns the `count` objects with the lowest values.
        self._get_lowest: Callable[[int], ObjectSet] = (
            self._prefix_unions.__getitem__ if self._stride == 1 else self._get_lowest_from_checkpoint
        )
        self.min_value = self._sorted_values[0] if self._sorted_values else 0.0
        self.max_value = self._sorted_values[-1] if self._sorted_values else 0.0
        self._tolerance = RELATIVE_TOLERANCE * max(-self.min_value, self.max_value)

    def with_updated_values(self, values: Sequence[float | None], changed_indices: Iterable[int]) -> SortedIndex:
        """Return the index of `values`, which may differ from `self.values` only at `changed_indices`."""
        changes = [
            (index, self.values[index], values[index])
            for index in changed_indices
            if self.values[index] != values[index]
        ]
        if not changes:
            return self
        updated = SortedIndex.__new__(SortedIndex)
        updated.values, updated.measured_objects, updated._stride = values, self.measured_objects, self._stride
        updated._sorted_indices = self._sorted_indices.copy()
        updated._sorted_values = self._sorted_values.copy()
        updated._prefix_unions = self._prefix_unions.copy()
        for index, old_value, new_value in changes:
            if old_value is None or new_value is None:
                return SortedIndex(values)
            updated._move_object(index, old_value, new_value)
        updated._update_derived_fields()
        return updated

    def _move_object(self, index: int, old_value: float, new_value: float) -> None:
        """Move object `index` in the sort order from `old_value` to `new_value`, in place.

        A prefix union that loses the object gains the next one, and one that gains the object loses its last one.
        """
        order, stride, bit = self._sorted_indices, self._stride, 1 << index
        old_rank = order.index(index, bisect_left(self._sorted_values, old_value))
        if (
            0 < old_rank < len(order) - 1
            and self._sorted_values[old_rank - 1] <= new_value <= self._sorted_values[old_rank + 1]
        ):
            self._sorted_values[old_rank] = new_value
            return
        del order[old_rank], self._sorted_values[old_rank]
        new_rank = bisect_left(self._sorted_values, new_value)
        for checkpoint in range(min(old_rank, new_rank) // stride + 1, max(old_rank, new_rank) // stride + 1):
            self._prefix_unions[checkpoint] ^= bit | 1 << order[checkpoint * stride - 1]
        order.insert(new_rank, index)
        self._sorted_values.insert(new_rank, new_value)

    def compute_range(self, candidates: ObjectSet = -1) -> float:
        """Return the greatest value among `candidates` minus the least, or 0 if none of them has a value."""
        if not candidates & self.measured_objects:
            return 0.0
        ranks = range(len(self._sorted_indices))
        lowest_rank, highest_rank = (
            next(rank for rank in scan_order if candidates >> self._sorted_indices[rank] & 1)
            for scan_order in (ranks, reversed(ranks))
        )
        return self._sorted_values[highest_rank] - self._sorted_values[lowest_rank]

    def find_below(self, limit: float) -> ObjectSet:
        """Return the objects whose value is less than `limit` by more than the rounding tolerance."""
        return self._get_lowest(bisect_left(self._sorted_values, limit - self._tolerance))

    def find_above(self, limit: float) -> ObjectSet:
        """Return the objects whose value is greater than `limit` by more than the rounding tolerance."""
        return self.measured_objects ^ self._get_lowest(bisect_right(self._sorted_values, limit + self._tolerance))

    def find_beyond(self, index: int, min_gap: float, upward: bool) -> ObjectSet:
        """Return the objects whose value is more than `min_gap` above (if `upward`) or below that of object `index`."""
        value = self.values[index]
        if value is None:
            return 0
        if upward:
            return self.measured_objects ^ self._get_lowest(
                bisect_right(self._sorted_values, value + min_gap + self._tolerance)
            )
        return self._get_lowest(bisect_left(self._sorted_values, value - min_gap - self._tolerance))

    def _get_lowest_from_checkpoint(self, count: int) -> ObjectSet:
        """Return the `count` objects with the lowest values, by correcting the nearest stored prefix union."""
        checkpoint = min((count + self._stride // 2) // self._stride, len(self._prefix_unions) - 1)
        prefix, stored_count = self._prefix_unions[checkpoint], checkpoint * self._stride
        for index in self._sorted_indices[min(count, stored_count) : max(count, stored_count)]:
            prefix ^= 1 << index
        return prefix
