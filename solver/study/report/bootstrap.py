"""Accuracy, response time and successfulness, with 95% confidence intervals.

A study samples both hearers and targets, so each resample draws both with replacement, and a trial's weight is the
product of the two draw counts. This is the pigeonhole bootstrap, whose intervals are conservative.
"""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.costs.successfulness import compute_successfulness
from solver.experiments.bootstrap import (
    MIN_UNIT_COUNT,
    PigeonholeBootstrap,
    compute_percentile_interval,
    sample_by_index,
)
from solver.formats.log import Trial

RESAMPLE_COUNT = 2000
METRICS = ("accuracy", "seconds", "successfulness")
_BOOTSTRAP_SEED = 0

FloatArray = NDArray[np.float64]


class Estimate(NamedTuple):
    """A point estimate. `interval` is None if there are too few hearers or targets, or the resamples do not vary."""

    value: float
    sample_size: int
    interval: tuple[float, float] | None

    @property
    def excludes_zero(self) -> bool:
        return self.interval is not None and not self.interval[0] <= 0 <= self.interval[1]


class BootstrapStatistic(NamedTuple):
    """A statistic and its value in each resample. `resampled_values` is None if there are too few units to resample."""

    value: float
    sample_size: int
    resampled_values: FloatArray | None

    def subtract_statistic(self, other: BootstrapStatistic) -> BootstrapStatistic:
        """Return this statistic minus `other`, paired by resample. The sample sizes are added."""
        differences = (
            None
            if self.resampled_values is None or other.resampled_values is None
            else self.resampled_values - other.resampled_values
        )
        return BootstrapStatistic(self.value - other.value, self.sample_size + other.sample_size, differences)

    def to_estimate(self) -> Estimate:
        """Return the value with the 95% percentile interval of its resamples, if there are any and they vary."""
        if self.resampled_values is None:
            return Estimate(self.value, self.sample_size, None)
        low, high = compute_percentile_interval(self.resampled_values)
        return Estimate(self.value, self.sample_size, None if np.isclose(low, high) else (low, high))


def has_valid_response_time(trial: Trial) -> bool:
    """Return whether `trial` was answered without the keyboard and was displayed only once."""
    return not trial.is_keyboard_input and str(trial.extra.get("showings", 1)) in ("1", "1.0")


def get_target_key(trial: Trial) -> tuple[str, str]:
    return trial.scene.id, trial.target


class Bootstrap:
    """Computes statistics over subsets of `trials`. `hearer_ids` are the hearers who gave ratings.

    Every statistic uses the same resamples, so that a difference preserves the pairing of hearers and of targets.
    """

    def __init__(self, trials: Sequence[Trial], hearer_ids: Sequence[str]) -> None:
        """Prepare the resamples of the hearers and targets of `trials`, and of the raters in `hearer_ids`."""
        self._hearer_indices = {
            hearer_id: index
            for index, hearer_id in enumerate(dict.fromkeys([*hearer_ids, *map(_get_hearer_id, trials)]))
        }
        self._target_indices = {
            target: index for index, target in enumerate(dict.fromkeys(map(get_target_key, trials)))
        }
        # If no two hearers share a target, resampling the hearers also resamples the targets.
        self._is_nested = len({(trial.hearer, get_target_key(trial)) for trial in trials}) == len(self._target_indices)
        unit_counts = len(self._hearer_indices), 1 if self._is_nested else len(self._target_indices)
        self._bootstrap = PigeonholeBootstrap(unit_counts, RESAMPLE_COUNT, _BOOTSTRAP_SEED, sample_by_index)

    @cached_property
    def _hearer_bootstrap(self) -> PigeonholeBootstrap:
        """A bootstrap with the same hearer draws as `_bootstrap`, for values that have no target."""
        return PigeonholeBootstrap((len(self._hearer_indices), 1), RESAMPLE_COUNT, _BOOTSTRAP_SEED, sample_by_index)

    def compute_trial_statistic(self, metric: str, trials: Sequence[Trial]) -> BootstrapStatistic | None:
        """Compute `metric`, one of `METRICS`, over `trials`, or return None if no trial counts for it.

        "seconds" is the median time of the correct answers. "successfulness" is the mean speed, with 0 for a wrong
        answer. Both use only the trials with a valid response time.
        """
        if metric != "accuracy":
            trials = [trial for trial in trials if has_valid_response_time(trial)]
        if metric == "seconds":
            trials = [trial for trial in trials if trial.outcome == "correct"]
        if not trials:
            return None
        values = np.array([_compute_metric_value(metric, trial) for trial in trials])
        hearer_indices = [self._hearer_indices[_get_hearer_id(trial)] for trial in trials]
        target_indices = [self._target_indices[get_target_key(trial)] for trial in trials]
        value = float(np.median(values) if metric == "seconds" else values.mean())
        if min(len(set(hearer_indices)), len(set(target_indices))) < MIN_UNIT_COUNT:
            return BootstrapStatistic(value, len(values), None)
        resample = self._bootstrap.resample_medians if metric == "seconds" else self._bootstrap.resample_means
        unit_indices = hearer_indices, [0] * len(target_indices) if self._is_nested else target_indices
        return BootstrapStatistic(value, len(values), resample(values, unit_indices))

    def compute_hearer_mean(self, value_by_hearer: dict[str, int]) -> BootstrapStatistic | None:
        """Compute the mean of one value per hearer, or return None if `value_by_hearer` is empty."""
        if not value_by_hearer:
            return None
        values = np.array(list(value_by_hearer.values()), dtype=float)
        if len(values) < MIN_UNIT_COUNT:
            return BootstrapStatistic(float(values.mean()), len(values), None)
        unit_indices = [self._hearer_indices[hearer_id] for hearer_id in value_by_hearer], [0] * len(values)
        return BootstrapStatistic(
            float(values.mean()), len(values), self._hearer_bootstrap.resample_means(values, unit_indices)
        )


def _get_hearer_id(trial: Trial) -> str:
    return trial.hearer or ""


def _compute_metric_value(metric: str, trial: Trial) -> float:
    """Return `metric` for `trial`: its successfulness, its seconds, or 1 if correct and 0 if wrong."""
    is_correct, seconds = trial.outcome == "correct", trial.time or 0.0
    if metric == "successfulness":
        floor_pose = trial.pose and trial.scene.to_internal_pose(trial.pose)
        return compute_successfulness(is_correct, seconds, floor_pose, trial.referent.position)
    return seconds if metric == "seconds" else float(is_correct)
