"""Summarizes held-out predictions in sentences that report an effect only if its confidence interval excludes zero.

The sampling units are the fold groups, such as hearers. Standard errors come from the leave-one-group-out jackknife.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy import stats

from solver.costs.description_features import FIT_FEATURE
from solver.costs.model_file import Model
from solver.costs.type_weights import DESCRIPTION_ROW
from solver.language.syntax.description import ATTRIBUTE_TYPES
from solver.learning.examples import TrialExample
from solver.learning.type_costs import Prediction

# An attribute type's effect is estimated only if at least this many trials use it and this many lack it.
_MIN_USAGE_COUNT = 10
_FEATURE_EXPLANATIONS = {
    "absolute": "a property such as colour",
    "taxonomic": "the noun",
    "viewer": "a place as the hearer sees it",
    "micro-landmark": "a movable landmark",
    "macro-landmark": "a fixed landmark",
    "distractor-landmark": "a landmark of the target's own kind",
    FIT_FEATURE: "fitting the target alone",
}
_BASELINE_DESCRIPTIONS = {"success": "the context but not the description", "types": "no context"}

# For each example, its predictions by a model that was not trained on it.
HeldOutPredictions = Sequence[Sequence[Prediction]]


class EffectEstimate(NamedTuple):
    """A value with its 95% confidence interval."""

    value: float
    lower_bound: float
    upper_bound: float

    def __format__(self, format_spec: str) -> str:
        return f"{self.value:{format_spec}} [{self.lower_bound:{format_spec}}, {self.upper_bound:{format_spec}}]"


def build_effect_report(
    model: Model,
    examples: Sequence[TrialExample],
    predictions: HeldOutPredictions,
    baseline_predictions: HeldOutPredictions,
) -> list[str]:
    """Return sentences that say whether `predictions` beat `baseline_predictions` in log loss on `examples`.

    If a `success` model does, further sentences give the effect of each attribute type and description feature.
    """
    groups = [example.group for example in examples]
    gains = [
        _compute_mean_log_loss(by_baseline) - _compute_mean_log_loss(by_model)
        for by_model, by_baseline in zip(predictions, baseline_predictions, strict=True)
    ]
    (gain,) = _fit_jackknife_regression(np.ones((len(examples), 1)), gains, groups)
    comparison = (
        f"a baseline that sees {_BASELINE_DESCRIPTIONS[model.predicts]}: its gain in held-out log loss is {gain:+.3f}."
    )
    if gain.lower_bound <= 0:
        return [f"As far as this data shows, the model is no better than {comparison}", "Do not rely on its costs."]
    if model.predicts != "success":
        return [f"The model beats {comparison}", "So the context helps to predict which attribute types speakers use."]
    return [f"The model beats {comparison}", *_iter_effect_sentences(model, examples, baseline_predictions)]


def _iter_effect_sentences(
    model: Model, examples: Sequence[TrialExample], baseline_predictions: HeldOutPredictions
) -> Iterator[str]:
    """Yield sentences on how each attribute type and description feature changes the success rate.

    The residuals of the context-only `baseline_predictions`, in percentage points, are regressed on all of these
    features jointly.
    """
    columns = {name: [float(name in example.types) for example in examples] for name in ATTRIBUTE_TYPES}
    columns = {
        name: usage
        for name, usage in columns.items()
        if _MIN_USAGE_COUNT <= sum(usage) <= len(usage) - _MIN_USAGE_COUNT
    }
    unestimated_names = [name for name in ATTRIBUTE_TYPES if name not in columns]
    columns |= {
        name: [example.description_features.get(name, 0) for example in examples]
        for name in model.weights.get(DESCRIPTION_ROW, {})
    }
    matrix = np.column_stack([np.ones(len(examples)), *columns.values()])
    residuals = [100 * (prediction.label - prediction.probability) for (prediction,) in baseline_predictions]
    effects = dict(
        zip(
            columns,
            _fit_jackknife_regression(matrix, residuals, [example.group for example in examples])[1:],
            strict=True,
        )
    )
    insignificant_names = [name for name, effect in effects.items() if effect.lower_bound <= 0 <= effect.upper_bound]
    for name in sorted(effects.keys() - insignificant_names, key=lambda name: -effects[name].value):
        label = f"{name} ({_FEATURE_EXPLANATIONS.get(name, 'for each one more')})"
        change = f"The share of fast, right answers changes by {effects[name]:+.1f} points."
        yield f"{'Helped' if effects[name].value > 0 else 'Hindered'}: {label}. {change}"
    if insignificant_names:
        yield f"No clear effect: {', '.join(insignificant_names)}."
    if unestimated_names:
        yield f"Used too seldom, or too constantly, to tell: {', '.join(unestimated_names)}."


def _compute_mean_log_loss(predictions: Sequence[Prediction]) -> float:
    return sum(prediction.log_loss for prediction in predictions) / len(predictions)


def _fit_jackknife_regression(matrix: ArrayLike, outcomes: ArrayLike, groups: Sequence[str]) -> list[EffectEstimate]:
    """Return the least-squares coefficients of `outcomes` on `matrix`, with jackknife intervals over `groups`."""
    x, y = np.asarray(matrix, dtype=float), np.asarray(outcomes, dtype=float)
    group_names, group_indices = np.unique(groups, return_inverse=True)
    rows_by_group = np.split(np.argsort(group_indices), np.cumsum(np.bincount(group_indices))[:-1])
    gram_matrices = np.array([x[rows].T @ x[rows] for rows in rows_by_group])
    moments = np.array([x[rows].T @ y[rows] for rows in rows_by_group])
    coefficients = np.linalg.pinv(gram_matrices.sum(axis=0)) @ moments.sum(axis=0)
    jackknife_coefficients = np.einsum(
        "gij,gj->gi", np.linalg.pinv(gram_matrices.sum(axis=0) - gram_matrices), moments.sum(axis=0) - moments
    )
    margins = (
        stats.t.ppf(0.975, len(group_names) - 1) * jackknife_coefficients.std(axis=0) * np.sqrt(len(group_names) - 1)
    )
    return [
        EffectEstimate(value, value - margin, value + margin)
        for value, margin in zip(coefficients, margins, strict=True)
    ]
