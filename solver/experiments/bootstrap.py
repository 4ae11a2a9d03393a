"""Owen's pigeonhole bootstrap, for observations that each belong to two crossed factors, such as hearer and target.

Each resample draws the units of both factors with replacement. An observation's weight is the product of the draw
counts of its two units. A factor with a single unit has no effect, which gives the ordinary cluster bootstrap.
"""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import sparse

# With fewer units of a factor than this, a percentile interval is much too narrow, so none is reported.
MIN_UNIT_COUNT = 5
# The number of resamples that are evaluated at once, which bounds the memory.
_BATCH_SIZE = 100

type FloatArray = NDArray[np.float64]
# For each of the two factors, the unit index of every observation.
type UnitIndices = tuple[Sequence[int] | NDArray[np.intp], Sequence[int] | NDArray[np.intp]]
# Given a generator, a unit count and a resample count, returns how often each resample (row) draws each unit (column).
# The two samplers have the same distribution but consume the generator differently: swapping them changes the results
# for a given seed.
type Sampler = Callable[[np.random.Generator, int, int], ArrayLike]


def sample_multinomial(generator: np.random.Generator, unit_count: int, resample_count: int) -> ArrayLike:
    """Return the draw counts of `unit_count` units in `resample_count` resamples, from a multinomial distribution."""
    return generator.multinomial(unit_count, [1 / unit_count] * unit_count, resample_count)


def sample_by_index(generator: np.random.Generator, unit_count: int, resample_count: int) -> ArrayLike:
    """Return the draw counts of `unit_count` units in `resample_count` resamples, by counting random indices."""
    return [
        np.bincount(generator.integers(unit_count, size=unit_count), minlength=unit_count)
        for _ in range(resample_count)
    ]


class PigeonholeBootstrap:
    """Fixed resamples of two factors with `unit_counts` units, so that differences of statistics are paired."""

    def __init__(self, unit_counts: tuple[int, int], resample_count: int, seed: int, sampler: Sampler) -> None:
        """Draw `resample_count` bootstrap resamples of two factors, whose numbers of units are `unit_counts`.

        `sampler` returns how often each unit is drawn in each resample, using a generator seeded with `seed`.
        """
        generator = np.random.default_rng(seed)
        self._unit_counts = unit_counts
        # A draw count is close to Poisson with mean 1, so it fits in a byte.
        self._draw_counts = [np.asarray(sampler(generator, count, resample_count), np.uint8) for count in unit_counts]

    def resample_means(self, values: ArrayLike, unit_indices: UnitIndices) -> FloatArray:
        """Return the weighted mean of `values` in each resample, or NaN where all their weights are zero."""
        cell_sums, cell_counts = (
            sparse.csr_matrix((data, unit_indices), self._unit_counts, dtype=float)
            for data in (values, np.ones(len(unit_indices[0])))
        )
        means = []
        for first_draws, second_draws in self._iter_batches():
            sums, counts = ((first_draws @ cells * second_draws).sum(axis=1) for cells in (cell_sums, cell_counts))
            means.append(sums / np.where(counts, counts, np.nan))
        return np.concatenate(means)

    def resample_medians(self, values: ArrayLike, unit_indices: UnitIndices) -> FloatArray:
        """Return the weighted median of `values` in each resample, or NaN where all their weights are zero."""
        order = np.argsort(values)
        sorted_values = np.asarray(values)[order]
        first_indices, second_indices = np.asarray(unit_indices)[:, order]
        medians = []
        for first_draws, second_draws in self._iter_batches():
            weights = first_draws[:, first_indices].astype(np.int32) * second_draws[:, second_indices]
            cumulative_weights = weights.cumsum(axis=1)
            half_totals = cumulative_weights[:, -1:] / 2
            lower = sorted_values[(cumulative_weights >= half_totals).argmax(axis=1)]
            upper = sorted_values[(cumulative_weights > half_totals).argmax(axis=1)]
            medians.append(np.where(half_totals[:, 0], (lower + upper) / 2, np.nan))
        return np.concatenate(medians)

    def _iter_batches(self) -> Iterator[tuple[NDArray[np.uint8], NDArray[np.uint8]]]:
        """Yield the draw counts of both factors for `_BATCH_SIZE` resamples at a time."""
        first_draws, second_draws = self._draw_counts
        for start in range(0, len(first_draws), _BATCH_SIZE):
            batch = slice(start, start + _BATCH_SIZE)
            yield first_draws[batch], second_draws[batch]


def compute_percentile_interval(resampled_values: FloatArray) -> tuple[float, float]:
    """Return the 95% percentile interval of `resampled_values`, ignoring NaN."""
    low, high = np.nanpercentile(resampled_values, [2.5, 97.5])
    return float(low), float(high)
