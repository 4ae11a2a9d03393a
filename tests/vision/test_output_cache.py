from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from solver import InputError
from solver.vision import output_cache


def compute_squares(numbers, computed_numbers, namespace="squares"):
    def compute_outputs(missing_numbers):
        computed_numbers.extend(missing_numbers)
        return [np.array([number**2, 0.1], np.float32) for number in missing_numbers]

    return np.array(output_cache.compute_with_cache(namespace, numbers, int.to_bytes, compute_outputs))


def test_only_missing_inputs_are_computed_and_results_are_equal():
    computed_numbers = []
    first, second = compute_squares([2, 3, 2], computed_numbers), compute_squares([3, 4], computed_numbers)
    assert (first[:, 0].tolist(), second[:, 0].tolist(), computed_numbers) == ([4, 9, 4], [9, 16], [2, 3, 4])
    assert first[1].tolist() == second[0].tolist()
    compute_squares([2], computed_numbers, "another model")
    assert computed_numbers == [2, 3, 4, 2]


def test_concurrent_connections_get_their_own_outputs():
    with ThreadPoolExecutor(8) as executor:
        results = executor.map(lambda start: compute_squares(range(start, start + 5), [])[:, 0].tolist(), range(16))
    assert [*results] == [[number**2 for number in range(start, start + 5)] for start in range(16)]


def test_oldest_rows_are_evicted(monkeypatch):
    monkeypatch.setattr(output_cache, "MAX_ROW_COUNT", 2)
    compute_squares([1, 2, 3], [])
    compute_squares([1, 2, 3], computed_numbers := [])
    assert computed_numbers == [1]


def test_damaged_cache_names_its_file(cache_directory):
    cache_directory.mkdir()
    (cache_directory / "vision.sqlite").write_text("not a database" * 100)
    with pytest.raises(InputError, match=r"vision\.sqlite: the cache cannot be used .* delete it"):
        compute_squares([1], [])
