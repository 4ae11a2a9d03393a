import pickle
import sys
from concurrent.futures import ThreadPoolExecutor

from solver.common.bounded_cache import BoundedCache, store_bounded


def fill_cache(cache, **items):
    for key, value in items.items():
        cache[key] = value
    return cache


def list_cached_keys(cache):
    return [key for key in "abcd" if key in cache]


def test_get_returns_default_only_for_absent_key():
    cache = fill_cache(BoundedCache(2), a=None)
    assert (cache.get("a", 1), cache.get("b", 1), cache.get("b")) == (None, 1, None)


def test_least_recently_used_item_is_evicted():
    cache = fill_cache(BoundedCache(2), a=None, b=2)
    cache.get("a")
    cache["c"] = 3
    assert (list_cached_keys(cache), len(cache)) == (["a", "c"], 2)


def test_assignment_replaces_size_and_marks_key_as_recently_used():
    cache = fill_cache(BoundedCache(4, len), a="xxx", b="x")
    fill_cache(cache, a="x", c="xx")
    assert list_cached_keys(cache) == ["a", "b", "c"]
    cache["d"] = "x"
    assert list_cached_keys(cache) == ["a", "c", "d"]


def test_oversized_item_evicts_all_others_and_is_kept():
    assert list_cached_keys(fill_cache(BoundedCache(4, len), a="x", b="x", c="xxxxx")) == ["c"]


def test_max_count_applies_below_max_size():
    assert list_cached_keys(fill_cache(BoundedCache(100, len, max_count=2), a="x", b="x", c="x")) == ["b", "c"]


def test_pop_returns_value_and_releases_its_size():
    cache = fill_cache(BoundedCache(4, len), a="x", b="xxx")
    assert (cache.pop("b"), cache.pop("b")) == ("xxx", None)
    assert list_cached_keys(fill_cache(cache, c="xxx")) == ["a", "c"]


def test_pickling_preserves_items_order_and_limit():
    cache = fill_cache(BoundedCache(4, len), a="xx", b="xx")
    cache.get("a")
    restored = fill_cache(pickle.loads(pickle.dumps(cache)), c="x")
    assert (list_cached_keys(restored), restored.get("a")) == (["a", "c"], "xx")
    assert list_cached_keys(cache) == ["a", "b"]


def test_concurrent_access_keeps_total_size_consistent():
    cache = BoundedCache(16, lambda value: 2)

    def access_cache(stride):
        for step in range(5_000):
            key = step * stride % 23
            assert cache.get(key, -key) == -key
            cache[key] = -key
            cache.pop(step % 23)

    switch_interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(4) as executor:
            list(executor.map(access_cache, range(2, 6)))
    finally:
        sys.setswitchinterval(switch_interval)
    for key in range(100, 120):
        cache[key] = key
    assert len(cache) == 16 // 2


def test_store_bounded_clears_full_cache():
    cache = {"a": 1}
    assert store_bounded(cache, "b", 2, max_count=2) == 2
    assert cache == {"a": 1, "b": 2}
    store_bounded(cache, "c", 3, max_count=2)
    assert cache == {"c": 3}
