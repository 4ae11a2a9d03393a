import random

import pytest

from solver.scene.bitset import SortedIndex


@pytest.mark.parametrize("count", [1, 9, 5000])
def test_updated_sorted_index_matches_new_values(count):
    rng = random.Random(count)
    values = [rng.randint(0, 50) for _ in range(count)]
    sorted_index = SortedIndex(values)
    for _ in range(10):
        changes = {rng.randrange(count): rng.choice([None, *range(50)]) for _ in range(3)}
        values = [changes.get(index, value) for index, value in enumerate(values)]
        sorted_index, limit = sorted_index.with_updated_values(values, changes), rng.randint(0, 50)
        assert sorted_index.find_below(limit) == sum(
            1 << index for index, value in enumerate(values) if value is not None and value < limit
        )
