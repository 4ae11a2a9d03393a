"""Bounded caches for results that `functools.lru_cache` cannot hold."""

import sys
from collections import OrderedDict
from collections.abc import Callable
from threading import Lock
from typing import Any, overload

_ABSENT = object()


def store_bounded[Key, Value](cache: dict[Key, Value], key: Key, value: Value, max_count: int) -> Value:
    """Store `value` under `key` and return it, after clearing `cache` if it has `max_count` items.

    This suits results that are cheap to recompute and read too often for a `BoundedCache`, whose lookups take a lock.
    """
    if len(cache) >= max_count:
        cache.clear()
    cache[key] = value
    return value


class BoundedCache[Key, Value]:
    """A thread-safe mapping that evicts its least recently used items while their total size exceeds `max_size`.

    `get_size` returns the size of a value, which is 1 by default and must not change while the value is cached.
    `max_count` also limits the number of items. The newest item is kept even if it exceeds a limit.
    A cache is pickled with its items.
    """

    def __init__(
        self, max_size: int, get_size: Callable[[Value], int] | None = None, *, max_count: int = sys.maxsize
    ) -> None:
        """Create an empty cache for up to `max_count` values whose sizes, by `get_size`, total up to `max_size`."""
        self._max_size = max_size
        self._max_count = max_count
        self._get_size = get_size
        self._items: OrderedDict[Key, Value] = OrderedDict()
        self._total_size = 0
        self._lock = Lock()

    def __getstate__(self) -> dict[str, Any]:
        with self._lock:
            return vars(self) | {"_items": self._items.copy(), "_lock": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _lock=Lock())

    def __len__(self) -> int:
        return len(self._items)

    def __contains__(self, key: Key) -> bool:
        return key in self._items

    @overload
    def get(self, key: Key) -> Value | None: ...

    @overload
    def get[Default](self, key: Key, default: Default) -> Value | Default: ...

    def get(self, key: Key, default: object = None) -> object:
        """Return the value of `key` and mark it as most recently used, or return `default` if it is absent."""
        with self._lock:
            value = self._items.get(key, _ABSENT)
            if value is _ABSENT:
                return default
            self._items.move_to_end(key)
            return value

    def __setitem__(self, key: Key, value: Value) -> None:
        """Store `value` under `key` as the newest item, and evict the oldest ones while a limit is exceeded."""
        size, items = self._measure_value(value), self._items
        with self._lock:
            if key in items:
                self._total_size -= self._measure_value(items.pop(key))
            items[key] = value
            self._total_size += size
            while (self._total_size > self._max_size or len(items) > self._max_count) and len(items) > 1:
                self._total_size -= self._measure_value(items.popitem(last=False)[1])

    def pop(self, key: Key) -> Value | None:
        """Remove `key` and return its value, or return None if it is absent."""
        with self._lock:
            if key not in self._items:
                return None
            value = self._items.pop(key)
            self._total_size -= self._measure_value(value)
            return value

    def _measure_value(self, value: Value) -> int:
        return self._get_size(value) if self._get_size else 1
