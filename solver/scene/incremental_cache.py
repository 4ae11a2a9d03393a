"""A cache of per-object measurements that, after a scene change, recomputes only those of the changed objects."""

from bisect import bisect_left, insort
from collections.abc import Callable, Hashable, Sequence
from itertools import compress, count
from operator import is_not
from typing import Any

from msgspec import Struct

from solver.scene.bitset import ObjectSet, SortedIndex, make_bitset, make_bitset_from_flags

# A result that is not requested during this number of scene changes is evicted.
_MAX_AGE = 16
# If more than this fraction of the objects has changed, a full recomputation is faster than an update.
_MAX_CHANGED_FRACTION = 0.2


class _StaleEntry(Struct, gc=False):
    """A previous `result`, the objects that have changed since, and the number of scene changes since (`age`)."""

    result: Any
    changed_indices: frozenset[int]
    age: int


class IncrementalCache:
    """Per-object measurements of `objects`, each cached under a `key`.

    The `compute_*` methods call `measure` once per object, with that object's element of each of the `columns`. The
    result may depend only on the object and the key. It is then reused for every object that is identical (`is`) to
    the one at the same index in the `previous` cache.
    """

    def __init__(self, objects: Sequence[object], previous: IncrementalCache | None = None) -> None:
        """Create a cache of measurements of `objects`, keeping the results of `previous` for partial reuse.

        They are kept only if `previous` has the same object count, and at most `_MAX_CHANGED_FRACTION` of the objects
        differ.
        """
        self._objects = objects
        self._results: dict[Hashable, Any] = {}
        self._stale_entries: dict[Hashable, _StaleEntry] = {}
        self.changed_indices: frozenset[int] | None = None
        """The indices at which `objects` differs from `previous`. None if there is none with the same object count."""
        if previous and len(previous._objects) == len(objects):
            self.changed_indices = changed_indices = _find_changed_indices(objects, previous._objects)
            max_changed_count = _MAX_CHANGED_FRACTION * len(objects)
            for key, stale in previous._stale_entries.copy().items():
                if (
                    key not in previous._results
                    and stale.age < _MAX_AGE
                    and len(stale.changed_indices) + len(changed_indices) <= max_changed_count
                ):
                    self._stale_entries[key] = _StaleEntry(
                        stale.result, stale.changed_indices | changed_indices, stale.age + 1
                    )
            if len(changed_indices) <= max_changed_count:
                self._stale_entries |= {
                    key: _StaleEntry(result, changed_indices, 1) for key, result in previous._results.copy().items()
                }

    def compute_values[Value](
        self, key: Hashable, measure: Callable[..., Value], *columns: Sequence[Any]
    ) -> list[Value]:
        """Return the result of `measure` for each object, in object order."""
        if (values := self._results.get(key)) is None:
            stale = self._stale_entries.get(key)
            values = (
                _recompute_changed(stale.result, stale.changed_indices, measure, columns)
                if stale
                else list(map(measure, *columns, strict=False))
            )
            self._results[key] = values
        return values

    def compute_bitset(self, key: Hashable, measure: Callable[..., object], *columns: Sequence[Any]) -> ObjectSet:
        """Return the objects for which `measure` returns a true value."""
        if (objects := self._results.get(key)) is None:
            if stale := self._stale_entries.get(key):
                true_indices = [
                    index for index in stale.changed_indices if measure(*[column[index] for column in columns])
                ]
                objects = stale.result & ~make_bitset(stale.changed_indices) | make_bitset(true_indices)
            else:
                objects = make_bitset_from_flags(map(bool, map(measure, *columns, strict=False)))
            self._results[key] = objects
        return int(objects)

    def compute_sorted_index(
        self, key: Hashable, measure: Callable[..., float | None], *columns: Sequence[Any]
    ) -> SortedIndex:
        """Return the objects indexed by the result of `measure`."""
        sorted_index: SortedIndex | None = self._results.get(key)
        if sorted_index is None:
            if stale := self._stale_entries.get(key):
                values = _recompute_changed(stale.result.values, stale.changed_indices, measure, columns)
                sorted_index = stale.result.with_updated_values(values, stale.changed_indices)
            self._results[key] = sorted_index = sorted_index or SortedIndex(list(map(measure, *columns, strict=False)))
        return sorted_index

    def compute_aggregate[Value](self, key: Hashable, measure: Callable[[], Value]) -> Value:
        """Return `measure()`, a single value for all objects, which is recomputed if any object has changed."""
        if key not in self._results:
            stale = self._stale_entries.get(key)
            self._results[key] = stale.result if stale and not stale.changed_indices else measure()
        value: Value = self._results[key]
        return value

    def compute_sorted_values[Value](
        self, key: Hashable, measure: Callable[..., Value | None], *columns: Sequence[Any]
    ) -> list[Value]:
        """Return the results of `measure` that are not None, in ascending order."""
        if key not in self._results:
            if stale := self._stale_entries.get(key):
                old_values, sorted_values = stale.result[0], stale.result[1].copy()
                values = _recompute_changed(old_values, stale.changed_indices, measure, columns)
                for index in stale.changed_indices:
                    if old_values[index] is not None:
                        del sorted_values[bisect_left(sorted_values, old_values[index])]
                    if values[index] is not None:
                        insort(sorted_values, values[index])
            else:
                values = list(map(measure, *columns, strict=False))
                sorted_values = sorted([value for value in values if value is not None])
            self._results[key] = values, sorted_values
        cached_values: list[Value] = self._results[key][1]
        return cached_values


def _find_changed_indices(objects: Sequence[object], previous: Sequence[object]) -> frozenset[int]:
    """Return the indices at which the elements of `objects` and `previous` are not identical (`is`)."""
    return frozenset(() if objects is previous else compress(count(), map(is_not, objects, previous, strict=False)))


def _recompute_changed(
    values: list[Any], changed_indices: frozenset[int], measure: Callable[..., Any], columns: Sequence[Sequence[Any]]
) -> list[Any]:
    """Return a copy of `values` in which the elements at `changed_indices` are recomputed by `measure`."""
    values = values.copy()
    new_values = map(measure, *[map(column.__getitem__, changed_indices) for column in columns], strict=False)
    for index, value in zip(changed_indices, new_values, strict=True):
        values[index] = value
    return values
