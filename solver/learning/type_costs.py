"""Learns the cost of each attribute type in each context: sections 4.3 and 4.4 of Garoufi and Koller (2011).

A `success` model has one training case for each trial, with the features c_i * a_j. A `types` model has one for each
trial and attribute type, labelled with whether the speaker used that type. In both, the weights give v_j(s). If the
trials' texts were annotated, a `success` model also has weights for their constructs and their length.
"""

import math
import statistics
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from solver.common.errors import InputError
from solver.costs.context import FEATURE_SCOPES, SCOPED_FEATURES
from solver.costs.description_features import DESCRIPTION_FEATURE_NAMES
from solver.costs.model_file import BIAS_FEATURE, MODEL_FORMAT_VERSION, Model
from solver.costs.type_weights import CONTEXT_ROW, DESCRIPTION_ROW, MaxentCosts
from solver.costs.weights import COST_SCALE, cost_to_probability
from solver.language.syntax.description import ATTRIBUTE_TYPES
from solver.learning import maxent
from solver.learning.examples import TrialExample
from solver.learning.folds import assign_consecutive_groups, split_grouped_folds

# The value of the constant feature. It is larger than a standardized feature's, so the prior shrinks biases less.
_BIAS_FEATURE_VALUE = 5.0
# If every description used a type, the data cannot separate its cost from w_0. Moving this amount from its cost to w_0
# changes no prediction for such descriptions, and keeps the solver from choosing untested ones that lack the type.
_ALWAYS_USED_TYPE_REWARD = 1.0
# The minimum number of distinct texts that must use a construct for it to get its own cost.
MIN_TEXTS_PER_CONSTRUCT = 15


class Recipe(Struct, frozen=True):
    """The specification of a model to fit.

    `features` is None for all features that the data supplies. `scopes` lists the feature scopes that training may
    select. With `context_only`, a `success` model ignores the description. `folds` is the cross-validation fold count.
    """

    predicts: Literal["success", "types"] = "success"
    features: tuple[str, ...] | None = None
    scopes: tuple[str, ...] = FEATURE_SCOPES
    context_only: bool = False
    folds: int = maxent.DEFAULT_FOLD_COUNT
    seed: int = 0


class Prediction(NamedTuple):
    """The predicted `probability` that the label is true, and the actual `label`."""

    probability: float
    label: bool

    @property
    def is_correct(self) -> bool:
        return (self.probability > 0.5) == self.label

    @property
    def log_loss(self) -> float:
        return -math.log(max(self.probability if self.label else 1 - self.probability, 1e-15))


class _StandardizedFeature(NamedTuple):
    """A feature's z-scores over the training examples. A missing value is imputed with the mean."""

    values: NDArray[np.float64]
    mean: float
    standard_deviation: float
    value_range: tuple[float, float]


def fit_type_costs(examples: Sequence[TrialExample], recipe: Recipe) -> Model:
    """Fit the model that `recipe` specifies to `examples`, with weights on the features' original scales.

    The median, the means, the scopes and the regularization are all estimated from `examples` alone.
    """
    training_data = _TrainingData(examples, recipe)
    scopes = training_data.select_scopes()
    regression = maxent.fit_regression(training_data.build_design_matrix(scopes), folds=recipe.folds, seed=recipe.seed)
    columns = training_data.select_columns(scopes)
    weights = {}
    description_weights = regression.weights.pop(DESCRIPTION_ROW, {})
    for row, standardized_weights in regression.weights.items():
        unscaled_weights = {
            name: standardized_weights[name] / column.standard_deviation for name, column in columns.items()
        }
        bias = standardized_weights[BIAS_FEATURE] * _BIAS_FEATURE_VALUE - sum(
            unscaled_weights[name] * column.mean for name, column in columns.items()
        )
        weights[row] = {
            name: _round_significant(weight) for name, weight in ({BIAS_FEATURE: bias} | unscaled_weights).items()
        }
    if description_weights:
        unscaled_weights = {
            name: description_weights[name] * _BIAS_FEATURE_VALUE for name in training_data.description_columns
        }
        mean_offset = sum(
            unscaled_weights[name] * column.mean for name, column in training_data.description_columns.items()
        )
        weights[DESCRIPTION_ROW] = {name: _round_significant(weight) for name, weight in unscaled_weights.items()}
        weights[CONTEXT_ROW][BIAS_FEATURE] = _round_significant(weights[CONTEXT_ROW][BIAS_FEATURE] - mean_offset)
    for name in ATTRIBUTE_TYPES if recipe.predicts == "success" and not recipe.context_only else ():
        if all(name in example.types for example in examples):
            weights[name] = {BIAS_FEATURE: -_ALWAYS_USED_TYPE_REWARD}
            weights[CONTEXT_ROW][BIAS_FEATURE] = _round_significant(
                weights[CONTEXT_ROW][BIAS_FEATURE] + _ALWAYS_USED_TYPE_REWARD
            )
    return Model(
        version=MODEL_FORMAT_VERSION,
        predicts=recipe.predicts,
        scopes={name: scope for name, scope in scopes.items() if scope and name in columns},
        means={name: _round_significant(column.mean) for name, column in columns.items()},
        ranges={name: column.value_range for name, column in columns.items()},
        weights=weights,
        settings={"prior-variance": regression.variance}
        | ({} if training_data.median is None else {"median": training_data.median}),
    )


def predict_example(costs: MaxentCosts, example: TrialExample) -> list[Prediction]:
    """Return the predictions of `costs` for `example`, computed as the solver computes them.

    A `success` model gives one prediction, and a `types` model gives one for each attribute type.
    """
    weights, types = costs.compute_context_weights(example.context), example.types
    if weights.failure_log_odds:
        return [
            Prediction(
                weights.failure_log_odds.compute_success_probability(types, example.description_features),
                is_successful(example, costs.model),
            )
        ]
    return [
        Prediction(cost_to_probability(cost / COST_SCALE), name in types)
        for name, cost in zip(ATTRIBUTE_TYPES, weights.type_costs, strict=True)
    ]


def is_successful(example: TrialExample, model: Model) -> bool:
    """Return whether the successfulness of `example` exceeds `model`'s training median (the paper's equation 1)."""
    return (example.successfulness or 0) > float(model.settings["median"])


def iter_fold_models(
    examples: Sequence[TrialExample], recipe: Recipe, fold_count: int
) -> Iterator[tuple[MaxentCosts, list[int]]]:
    """Yield, for each fold of `examples`, the costs fitted on the other folds and the fold's test indices."""
    for train_indices, test_indices in split_grouped_folds(
        [example.group for example in examples], fold_count, recipe.seed
    ):
        yield MaxentCosts(fit_type_costs([examples[index] for index in train_indices], recipe)), test_indices


def split_at_median(examples: Sequence[TrialExample]) -> tuple[float, NDArray[np.bool_]]:
    """Return the median successfulness of `examples`, and for each example whether it exceeds the median.

    Raises `InputError` if none does.
    """
    values = [example.successfulness or 0 for example in examples]
    median = statistics.median(values)
    if max(values) <= median:
        first_location, last_location = examples[0].trial.location, examples[-1].trial.location
        cause = "every outcome is wrong" if not median else "no trial was resolved faster than the median"
        location = (
            f"{first_location} to {last_location.rpartition(': ')[2]}: " if first_location and last_location else ""
        )
        raise InputError(f"{location}{cause}, so there is one class only and nothing to learn")
    return median, np.array(values) > median


class _TrainingData:
    """The labels, fold groups and standardized features of `examples`, from which design matrices are built."""

    def __init__(self, examples: Sequence[TrialExample], recipe: Recipe) -> None:
        """Compute the fold groups of `examples`, and standardize the features that `recipe` selects.

        If `recipe` predicts success, the labels come from a split of `examples` at the median successfulness.
        """
        self._recipe, self._groups = recipe, [example.group for example in examples]
        if len(set(self._groups)) == 1:
            self._groups = assign_consecutive_groups(len(examples))
        self._type_usage_matrix = np.array(
            [[name in example.types for name in ATTRIBUTE_TYPES] for example in examples]
        )
        self.median: float | None = None
        if recipe.predicts == "success":
            self.median, self._labels = split_at_median(examples)
        keys = dict.fromkeys(key for example in examples for key in example.context_features)
        self._columns = {
            key: column
            for key in keys
            if (recipe.features is None or key[0] in recipe.features)
            and key[1] in (None, *recipe.scopes)
            and (column := _standardize_feature([example.context_features.get(key, math.nan) for example in examples]))
        }

        self.description_columns: dict[str, _StandardizedFeature] = {}
        """The description features other than attribute types. Constructs that too few texts use are omitted."""
        if (
            recipe.predicts == "success"
            and not recipe.context_only
            and all(example.description_features for example in examples)
        ):
            for name in DESCRIPTION_FEATURE_NAMES:
                texts = {example.trial.text for example in examples if example.description_features.get(name)}
                if len(texts) >= MIN_TEXTS_PER_CONSTRUCT and (
                    column := _standardize_feature([example.description_features.get(name, 0) for example in examples])
                ):
                    self.description_columns[name] = column

    def select_columns(self, scopes: dict[str, str | None]) -> dict[str, _StandardizedFeature]:
        """Return, by feature name, the column for that feature's scope in `scopes`. Constant features are omitted."""
        return {key[0]: self._columns[key] for key in scopes.items() if key in self._columns}

    def select_scopes(self) -> dict[str, str | None]:
        """Return the scope of each feature, or None for an unscoped one.

        One greedy pass gives each feature the scope with the least held-out loss. Ties go to the paper's scope.
        """
        recipe = self._recipe
        scopes: dict[str, str | None] = {name: None for name, _ in self._columns}
        scoped_names = [name for name in scopes if name in SCOPED_FEATURES]
        scopes |= {
            name: SCOPED_FEATURES[name][1] if SCOPED_FEATURES[name][1] in recipe.scopes else recipe.scopes[0]
            for name in scoped_names
        }
        if not scoped_names or len(recipe.scopes) == 1:
            return scopes
        best_loss, variance, _ = maxent.select_prior_variance(
            self.build_design_matrix(scopes), maxent.PRIOR_VARIANCES, recipe.folds, recipe.seed
        )
        for name in scoped_names:
            tried_signatures = {self._get_column_signature(name, scopes[name])}
            for scope in recipe.scopes:
                if (signature := self._get_column_signature(name, scope)) not in tried_signatures:
                    tried_signatures.add(signature)
                    design = self.build_design_matrix(scopes | {name: scope})
                    loss = maxent.select_prior_variance(design, [variance], recipe.folds, recipe.seed)[0]
                    if loss < best_loss:
                        best_loss, scopes[name] = loss, scope
        return scopes

    def build_design_matrix(self, scopes: dict[str, str | None]) -> maxent.DesignMatrix:
        """Return the design matrix in which each context feature is computed at its scope in `scopes`."""
        columns = self.select_columns(scopes)
        context_matrix = np.column_stack(
            [np.full(len(self._groups), _BIAS_FEATURE_VALUE), *(column.values for column in columns.values())]
        )
        if self._recipe.predicts == "types":
            rows, type_count = list(ATTRIBUTE_TYPES), len(ATTRIBUTE_TYPES)
            matrix = np.kron(np.eye(type_count), context_matrix)
            labels = self._type_usage_matrix.T.ravel()
            groups = self._groups * type_count
        else:
            # The effect of a type that is always or never used cannot be estimated.
            varying_types = {
                name: usage
                for name, usage in zip(ATTRIBUTE_TYPES, self._type_usage_matrix.T, strict=True)
                if usage.any() and not usage.all() and not self._recipe.context_only
            }
            rows, labels, groups = [CONTEXT_ROW, *varying_types], self._labels, self._groups
            matrix = np.hstack([context_matrix, *(context_matrix * usage[:, None] for usage in varying_types.values())])
        column_keys = [(row, name) for row in rows for name in (BIAS_FEATURE, *columns)]
        if self.description_columns:
            description_values = [
                _BIAS_FEATURE_VALUE * column.standard_deviation * column.values
                for column in self.description_columns.values()
            ]
            matrix = np.column_stack([matrix, *description_values])
        return maxent.DesignMatrix(
            matrix, column_keys + [(DESCRIPTION_ROW, name) for name in self.description_columns], labels, groups
        )

    def _get_column_signature(self, name: str, scope: str | None) -> bytes:
        """Return the values of the feature `name` at `scope` as bytes, to detect scopes with identical columns."""
        column = self._columns.get((name, scope))
        return column.values.tobytes() if column else b""


def _standardize_feature(values: list[float]) -> _StandardizedFeature | None:
    """Return the z-scores and statistics of `values`, where NaN means missing, or None if they are constant."""
    array = np.array(values)
    minimum, maximum, mean = float(np.nanmin(array)), float(np.nanmax(array)), float(np.nanmean(array))
    if math.isclose(minimum, maximum, abs_tol=1e-9):
        return None
    deviation = float(np.nanstd(array))
    value_range = _round_significant(minimum), _round_significant(maximum)
    return _StandardizedFeature(np.nan_to_num((array - mean) / deviation), mean, deviation, value_range)


def _round_significant(value: float) -> float:
    """Round `value` to six significant digits, and convert -0.0 to 0.0."""
    return float(f"{value:.6g}") + 0.0
