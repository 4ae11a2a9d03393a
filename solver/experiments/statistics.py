"""Means, differences, their confidence intervals, and significance tests.

Trials that share a speaker or a target are not independent, so intervals and p-values come from resampling whole units.
If two factors are crossed, as speakers are with items, both are resampled (Owen's pigeonhole bootstrap).
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray
from scipy import stats

from solver.experiments.bootstrap import (
    MIN_UNIT_COUNT,
    PigeonholeBootstrap,
    compute_percentile_interval,
    sample_multinomial,
)
from solver.experiments.config import ExperimentConfig
from solver.experiments.context import ResultRow, Score

ConfidenceInterval = tuple[float, float] | None
# Differences smaller than this are treated as rounding error.
_ROUNDING_TOLERANCE = 1e-12


class ScoreEstimate(NamedTuple):
    """A score with its 95% `interval`. `unit_counts` has the number of units of each resampled factor."""

    score: Score
    interval: ConfidenceInterval = None
    unit_counts: tuple[int, ...] = ()


class SystemDifference(Struct, frozen=True):
    """The mean of `system` minus that of `against`, with its 95% bootstrap `interval` and two-sided bootstrap `p`.

    `p_independent` is the p-value of `test`, which assumes independent trials. An undefined p-value is None.
    """

    system: str
    against: str
    subset: str
    metric: str
    value: float
    interval: ConfidenceInterval
    test: str
    p: float | None
    p_independent: float | None


class _BootstrapDistribution(NamedTuple):
    """A statistic's value in each resample. `values` is empty if a factor has fewer than `MIN_UNIT_COUNT` units."""

    values: NDArray[np.float64]
    unit_counts: tuple[int, ...]

    def compute_interval(self) -> ConfidenceInterval:
        """Return the 95% percentile interval of `values`, or None if there are none."""
        if not len(self.values):
            return None
        low, high = compute_percentile_interval(self.values)
        return round(low, 6), round(high, 6)

    def compute_p_value(self) -> float | None:
        """Return twice the fraction of `values` on the less frequent side of zero, or None if there are no values.

        One is added to the numerator and the denominator, since a finite sample cannot show a p-value of 0.
        """
        if not len(self.values):
            return None
        tail_count = min(
            np.count_nonzero(self.values <= _ROUNDING_TOLERANCE), np.count_nonzero(self.values >= -_ROUNDING_TOLERANCE)
        )
        return float(f"{min(1.0, 2 * (tail_count + 1) / (len(self.values) + 1)):.4g}")


class MetricObservations:
    """The metric values of `rows`, grouped by system, subset and metric in the order of `config`."""

    def __init__(self, rows: Sequence[ResultRow], config: ExperimentConfig) -> None:
        """Group `rows` by (system, subset, metric), for the metrics of `config` and with its bootstrap settings."""
        self._config = config
        self._get_bootstrap = cache(
            partial(PigeonholeBootstrap, resample_count=config.resamples, seed=config.seed, sampler=sample_multinomial)
        )
        cells: dict[tuple[str, str, str], list[ResultRow]] = defaultdict(list)
        for row in rows:
            for subset in row.subsets:
                for metric in row.metrics.keys() & config.metrics:
                    cells[row.system, subset, metric].append(row)
        systems = dict.fromkeys([*config.systems, *(row.system for row in rows)])
        subsets = dict.fromkeys(subset for row in rows for subset in row.subsets)
        order = [(system, subset, metric) for system in systems for subset in subsets for metric in config.metrics]
        self._rows_by_cell = {key: cells[key] for key in order if key in cells}

    def iter_estimates(self) -> Iterator[ScoreEstimate]:
        """Yield the mean and its bootstrap interval for each system, subset and metric."""
        for (system, subset, metric), rows in self._rows_by_cell.items():
            score = Score(system, subset, metric, round(float(np.mean(_get_metric_values(rows, metric))), 6), len(rows))
            distribution = self._bootstrap_mean(metric, rows)
            yield ScoreEstimate(score, distribution.compute_interval(), distribution.unit_counts)

    def iter_differences(self) -> Iterator[SystemDifference]:
        """Yield the difference of means for each configured comparison, subset and metric that both systems have."""
        for comparison in self._config.comparisons:
            for (system, subset, metric), system_rows in self._rows_by_cell.items():
                if system != comparison.system or metric not in (comparison.metrics or self._config.metrics):
                    continue
                for against in comparison.against:
                    other_rows, test = self._rows_by_cell.get((against, subset, metric), []), comparison.test
                    first_rows, second_rows = (
                        _pair_rows_by_item(system_rows, other_rows) if test == "paired-t" else (system_rows, other_rows)
                    )
                    if first_rows and second_rows:
                        first_values = _get_metric_values(first_rows, metric)
                        second_values = _get_metric_values(second_rows, metric)
                        value = round(float(np.mean(first_values) - np.mean(second_values)), 6)
                        distribution = self._bootstrap_mean(metric, first_rows, second_rows)
                        yield SystemDifference(
                            system,
                            against,
                            subset,
                            metric,
                            value,
                            distribution.compute_interval(),
                            test,
                            distribution.compute_p_value(),
                            compute_independent_p_value(test, first_values, second_values),
                        )

    def _bootstrap_mean(
        self, metric: str, rows: Sequence[ResultRow], subtracted_rows: Sequence[ResultRow] = ()
    ) -> _BootstrapDistribution:
        """Return the bootstrap distribution of the mean of `metric` in `rows`, minus its mean in `subtracted_rows`.

        A row's weight in a resample is the product of the draw counts of its two units.
        """
        first_indices, second_indices = _compute_unit_indices([*rows, *subtracted_rows])
        shape = int(first_indices.max()) + 1, int(second_indices.max()) + 1
        unit_counts = tuple(count for count in shape if count > 1)
        if min(unit_counts, default=0) < MIN_UNIT_COUNT:
            return _BootstrapDistribution(np.zeros(0), unit_counts)
        bootstrap = self._get_bootstrap(shape)
        resampled = np.zeros(self._config.resamples)
        for sign, sample, span in (1, rows, slice(len(rows))), (-1, subtracted_rows, slice(len(rows), None)):
            if sample:
                resampled += sign * bootstrap.resample_means(
                    _get_metric_values(sample, metric), (first_indices[span], second_indices[span])
                )
        return _BootstrapDistribution(resampled[~np.isnan(resampled)], unit_counts)


def compute_independent_p_value(
    test: str, first_values: Sequence[float], second_values: Sequence[float]
) -> float | None:
    """Return the p-value of `test` on two samples, assuming independent trials, or None if it is undefined.

    The tests are the paper's: Student's paired and unpaired t, and Pearson's chi-squared on counts of successes.
    """
    if test == "chi-squared":
        samples = first_values, second_values
        table = np.array([[np.count_nonzero(values), len(values) - np.count_nonzero(values)] for values in samples])
        p_value = stats.chi2_contingency(table, correction=False).pvalue if table.sum(axis=0).all() else math.nan
    elif test == "paired-t":
        has_variance = np.ptp(np.subtract(first_values, second_values)) > _ROUNDING_TOLERANCE
        p_value = stats.ttest_rel(first_values, second_values).pvalue if has_variance else math.nan
    else:
        has_variance = np.ptp(first_values) + np.ptp(second_values) > _ROUNDING_TOLERANCE
        p_value = stats.ttest_ind(first_values, second_values).pvalue if has_variance else math.nan
    return None if math.isnan(p_value) else float(f"{p_value:.4g}")


def _compute_unit_indices(rows: Sequence[ResultRow]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Return the unit index of each of `rows` in two factors, from their `group` and `crossed` fields.

    If one factor is nested in the other, only the outer one is resampled, and the second array is all zeros.
    """
    group_indices, crossed_indices = (
        np.unique(names, return_inverse=True)[1]
        for names in zip(*((row.group, row.crossed) for row in rows), strict=True)
    )
    pair_count, single_unit = len({(row.group, row.crossed) for row in rows}), np.zeros(len(rows), np.intp)
    if not crossed_indices.any() or (pair_count == crossed_indices.max() + 1 and group_indices.any()):
        return group_indices, single_unit
    return (crossed_indices, single_unit) if pair_count == group_indices.max() + 1 else (group_indices, crossed_indices)


def _get_metric_values(rows: Sequence[ResultRow], metric: str) -> list[float]:
    return [float(row.metrics[metric]) for row in rows]


def _pair_rows_by_item(
    system_rows: Sequence[ResultRow], other_rows: Sequence[ResultRow]
) -> tuple[list[ResultRow], list[ResultRow]]:
    """Return the rows of `system_rows` and of `other_rows` whose `item` occurs in both, aligned by item."""
    other_rows_by_item = {row.item: row for row in other_rows}
    paired_rows = [row for row in system_rows if row.item in other_rows_by_item]
    return paired_rows, [other_rows_by_item[row.item] for row in paired_rows]
