import math

import pytest
from msgspec import structs

from solver.experiments.config import ExperimentConfig, SystemComparison
from solver.experiments.context import ResultRow
from solver.experiments.statistics import MetricObservations, compute_independent_p_value


def test_p_values_match_manual_calculations():
    # Differences 1, 2, 3 give t = 2 * sqrt(3) with 2 degrees of freedom, where p = 1 - t / sqrt(t^2 + 2).
    assert compute_independent_p_value("paired-t", [2, 4, 6], [1, 2, 3]) == pytest.approx(
        1 - math.sqrt(12 / 14), rel=1e-3
    )
    # Means 1 and 5 with variance 2 give t^2 = 8, also with 2 degrees of freedom.
    assert compute_independent_p_value("t", [0, 2], [4, 6]) == pytest.approx(1 - math.sqrt(8 / 10), rel=1e-3)
    # 15 of 20 against 5 of 20 gives chi-squared = 10.
    assert compute_independent_p_value("chi-squared", [1] * 15 + [0] * 5, [1] * 5 + [0] * 15) == pytest.approx(
        math.erfc(math.sqrt(5)), rel=1e-3
    )
    assert compute_independent_p_value("paired-t", [1, 2], [1, 2]) is None


def test_intervals_resample_groups_and_differences_are_paired():
    config = ExperimentConfig(kind="", systems=("a", "b"), metrics=("m",), comparisons=(SystemComparison("a", ("b",)),))
    rows = [
        ResultRow(system, str(index), str(index % 5), {"m": (index % 5 < 2) + offset})
        for system, offset in (("a", 0.25), ("b", 0))
        for index in range(400)
    ]
    observations = MetricObservations(rows, config)
    # A resample's mean is Binomial(5, 0.4) / 5, for which P(0) = 0.078, P(0.8 or more) = 0.087 and P(1) = 0.010.
    assert [estimate.interval for estimate in observations.iter_estimates()] == [(0.25, 1.05), (0, 0.8)]
    assert [(difference.value, difference.interval) for difference in observations.iter_differences()] == [
        (0.25, (0.25, 0.25))
    ]


def compute_difference_from_zero(rows):
    """Return the unit counts of `rows`, and their difference from a system that always scores 0."""
    config = ExperimentConfig(kind="", systems=("a", "b"), metrics=("m",), comparisons=(SystemComparison("a", ("b",)),))
    zero_rows = [structs.replace(row, system="b", metrics={"m": 0.0}) for row in rows]
    observations = MetricObservations([*rows, *zero_rows], config)
    return next(observations.iter_estimates()).unit_counts, next(observations.iter_differences())


def test_difference_on_one_of_seven_targets_is_not_significant():
    rows = [
        ResultRow("a", f"{speaker} {target}", str(speaker), {"m": float(target == 0)}, crossed=str(target))
        for speaker in range(50)
        for target in range(7)
    ]
    unit_counts, difference = compute_difference_from_zero(rows)
    assert (unit_counts, difference.interval[0]) == ((50, 7), 0)
    # A resample omits that target with the probability (6/7)^7.
    assert difference.p == pytest.approx(2 * (6 / 7) ** 7, abs=0.06)
    assert difference.p_independent < 0.001


@pytest.mark.parametrize(
    "get_unit_names", [lambda index: (str(index % 5), str(index)), lambda index: (str(index), str(index % 5))]
)
def test_nested_factor_is_resampled_with_outer_factor(get_unit_names):
    rows = [
        ResultRow("a", str(index), get_unit_names(index)[0], {"m": 1 + index % 5}, crossed=get_unit_names(index)[1])
        for index in range(40)
    ]
    unit_counts, difference = compute_difference_from_zero(rows)
    assert unit_counts == (5,)
    assert (
        difference.interval
        == compute_difference_from_zero(
            [ResultRow("a", str(index), str(index), {"m": 1 + index}) for index in range(5)]
        )[1].interval
    )


@pytest.mark.parametrize(
    ("speaker_count", "target_count", "expected_units", "has_interval"),
    [(1, 1, (), False), (4, 1, (4,), False), (5, 1, (5,), True), (50, 4, (50, 4), False), (5, 5, (5, 5), True)],
)
def test_interval_and_p_require_five_units_of_each_factor(speaker_count, target_count, expected_units, has_interval):
    rows = [
        ResultRow("a", f"{speaker} {target}", str(speaker), {"m": speaker + target}, crossed=str(target))
        for speaker in range(speaker_count)
        for target in range(target_count)
    ]
    unit_counts, difference = compute_difference_from_zero(rows)
    assert unit_counts == expected_units
    assert (difference.interval is not None, difference.p is not None) == (has_interval, has_interval)
