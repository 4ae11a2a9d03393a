"""Functions for degrees of truth, and for expected ranks among weighted objects."""

import math
from collections.abc import Mapping

from solver.costs.weights import cost_to_probability
from solver.listener.parameters import ListenerParameters

# A number for each of some objects, by object index: a weight from 0 to 1, or a measured value.
ObjectValues = Mapping[int, float]

# A standardized value is clamped to this many standard deviations.
_MAX_Z_SCORE = 2.0


def sigmoid(x: float) -> float:
    """Return the logistic function 1 / (1 + exp(-x)), computed without overflow."""
    return cost_to_probability(-x)


def cauchy_kernel(scaled_distance: float) -> float:
    """Return 1 / (1 + scaled_distance**2), a similarity in (0, 1]."""
    return 1 / (1 + scaled_distance * scaled_distance)


def smoothed_log(degree: float, parameters: ListenerParameters) -> float:
    """Return the logarithm of `degree` after mapping [0, 1] linearly onto [`parameters.min_truth_degree`, 1]."""
    min_degree = parameters.min_truth_degree
    return math.log(min_degree + (1 - min_degree) * degree)


def interpolate_linearly(start: float, end: float, end_share: float) -> float:
    """Return the weighted mean of `start` and `end`, in which `end` has the weight `end_share`, from 0 to 1."""
    return start + (end - start) * end_share


def compute_soft_rank(
    value: float, distractors: list[tuple[float, float]], tolerance: float
) -> tuple[float, float, float]:
    """Return the probability that `value` is the greatest, and the expected counts of `distractors` above and below it.

    Each distractor is a (value, weight) pair. Values within `tolerance` of each other are hard to distinguish.
    """
    first_probability, ahead_count, total_weight, steepness = 1.0, 0.0, 0.0, 0.5 / tolerance
    for distractor_value, weight in distractors:
        ahead_probability = weight * (1 + math.tanh((distractor_value - value) * steepness)) / 2
        first_probability *= 1 - ahead_probability
        ahead_count += ahead_probability
        total_weight += weight
    return first_probability, ahead_count, total_weight - ahead_count


def compute_rank_degree(ahead_count: float, rank: float, parameters: ListenerParameters) -> float:
    """Return the degree in (0, 1] to which an object with `ahead_count` objects ahead of it has the 1-based `rank`."""
    rank_error = min(abs(ahead_count + 1 - rank), parameters.max_rank_error)
    return math.exp(-parameters.rank_error_gain * rank_error**parameters.rank_error_exponent)


def standardize_values(values: ObjectValues, weights: ObjectValues, smoothing: float) -> dict[int, float]:
    """Return the clamped z-scores of `values` under `weights`, with `smoothing` added to their standard deviation."""
    total_weight = sum(weights[index] for index in values) or 1
    mean = sum(value * weights[index] for index, value in values.items()) / total_weight
    variance = sum((value - mean) ** 2 * weights[index] for index, value in values.items()) / total_weight
    standard_deviation = math.sqrt(variance)
    return {
        index: max(-_MAX_Z_SCORE, min(_MAX_Z_SCORE, (value - mean) / (standard_deviation + smoothing)))
        for index, value in values.items()
    }
