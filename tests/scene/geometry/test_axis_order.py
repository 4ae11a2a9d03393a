"""ScaledAxisOrder against its pairwise definition."""

import random
from itertools import permutations

from hypothesis import given
from hypothesis import strategies as st

from solver.scene.geometry.axis_order import DERIVED_MARGIN_FRACTION, OFF_AXIS_SLOPE, SIZE_FRACTION, ScaledAxisOrder
from solver.scene.incremental_cache import IncrementalCache


@given(st.integers(0, 10**6), st.sampled_from([0.5, 1]))
def test_scaled_axis_order_matches_pairwise_definition(seed, margin_factor):
    rng = random.Random(seed)
    points = [(rng.random(), 9 * rng.random(), rng.choice([0, 9 * rng.random()])) for _ in range(7)]
    sizes = [rng.choice([0, rng.random()]) for _ in points]
    order = ScaledAxisOrder(points, sizes, 0.1, IncrementalCache(points), "x")
    for first, second in permutations(range(7), 2):
        off_axis_distance = max(abs(points[first][axis] - points[second][axis]) for axis in (1, 2))
        threshold = margin_factor * (
            DERIVED_MARGIN_FRACTION * 0.1
            + SIZE_FRACTION * (sizes[first] + sizes[second])
            + OFF_AXIS_SLOPE * off_axis_distance
        )
        expected = points[second][0] - points[first][0] > threshold
        is_second_higher = order.find_beyond(first, margin_factor, True) >> second & 1
        is_first_lower = order.find_beyond(second, margin_factor, False) >> first & 1
        assert is_second_higher == is_first_lower == expected
