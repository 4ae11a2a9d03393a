"""Memory use over many updates that each bring a new attribute value."""

import gc
import sys
from functools import lru_cache

from solver import Describer, Dialogue, Guide, Pose
from solver.situated import guide as guide_module
from tests.scenes import make_object

SCENE = {"objects": [make_object("a", at=[0, 4], color="red"), make_object("b", at=[1, 4], color="blue")]}
UPDATE_COUNT = 60
MAX_CACHE_SIZE = 16_384


def test_new_attribute_values_are_retained_only_by_small_bounded_caches(monkeypatch):
    monkeypatch.setattr(guide_module, "MAX_UTTERANCE_COUNT", 5)
    describer, dialogue, guide = Describer(SCENE), Dialogue(SCENE), Guide(SCENE)
    guide.refer("a")

    def run_updates(indices):
        nonlocal describer
        for index in indices:
            patches = [{"id": "a", "attributes": {"label": f"x{index}", "state": f"state{index}z"}}]
            describer = describer.update(patches)
            describer.describe("a")
            dialogue.update(patches)
            guide.update(patches)
            guide.observe(5 * index, Pose((0, 0), 90))

    def count_uncached_blocks():
        for cache in sizes:
            if cache.cache_info().maxsize:
                cache.cache_clear()
        gc.collect()
        return sys.getallocatedblocks()

    run_updates(range(30))
    sizes = {cache: cache.cache_info().currsize for cache in gc.get_objects() if type(cache) is type(lru_cache(len))}
    run_updates(range(30, 60))
    growing_caches = [cache for cache, size in sizes.items() if cache.cache_info().currsize >= size + 30]
    assert all(0 < (cache.cache_info().maxsize or 0) <= MAX_CACHE_SIZE for cache in growing_caches)
    block_counts = []
    for start in range(60, 60 + 3 * UPDATE_COUNT, UPDATE_COUNT):
        run_updates(range(start, start + UPDATE_COUNT))
        block_counts.append(count_uncached_blocks())
    assert block_counts[2] - block_counts[1] < UPDATE_COUNT
