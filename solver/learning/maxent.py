"""The maximum entropy trainer: logistic regression with regularization selected by grouped cross-validation."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.linear_model import LogisticRegression
from threadpoolctl import ThreadpoolController

from solver.common.errors import InputError
from solver.learning.folds import split_grouped_folds

# The variance of the Gaussian prior on each weight. scikit-learn's `alpha` is its reciprocal, for any sample count.
PRIOR_VARIANCES = (0.003, 0.01, 0.03, 0.1, 0.3, 1.0, 10.0)
DEFAULT_FOLD_COUNT = 5
# Newton's method converges in a few steps, but each step is cubic in the number of features.
_MAX_NEWTON_FEATURE_COUNT = 200
_THREADPOOL_CONTROLLER = ThreadpoolController()


class Example(NamedTuple):
    """One labelled training case. Examples with the same `group` stay in one fold.

    `features` maps each model row that applies to the example to its feature values: a_j selects the rows, and c_i are
    the values. There is no separate intercept, so include a constant feature.
    """

    features: Mapping[str, Mapping[str, float]]
    label: bool
    group: str


class RegressionResult(NamedTuple):
    """A fitted regression. `weights` are costs, so their weighted sum is the log-odds against the label.

    `accuracy` and `log_loss` come from the cross-validation that selected `variance`. They are None if there was only
    one candidate variance.
    """

    weights: dict[str, dict[str, float]]
    variance: float
    accuracy: float | None
    log_loss: float | None


class DesignMatrix(NamedTuple):
    """Examples as a dense or sparse `matrix`. `columns` has the model row and feature name of each column."""

    matrix: Any
    columns: Sequence[tuple[str, str]]
    labels: NDArray[np.bool_]
    groups: Sequence[str]


def fit_regression(
    examples: Sequence[Example] | DesignMatrix,
    variances: Sequence[float] = PRIOR_VARIANCES,
    folds: int = DEFAULT_FOLD_COUNT,
    seed: int = 0,
) -> RegressionResult:
    """Fit a logistic regression to `examples`, with the prior variance in `variances` that cross-validates best.

    With a single variance, cross-validation is skipped. The features should have similar scales. Raises `InputError` if
    all labels are equal.
    """
    design = examples if isinstance(examples, DesignMatrix) else _build_design_matrix(examples)
    if design.labels.all() or not design.labels.any():
        raise InputError("every case is in the same class, so there is nothing to learn")
    variance, accuracy, log_loss = variances[0], None, None
    if len(variances) > 1:
        log_loss, variance, accuracy = select_prior_variance(design, variances, folds, seed)
    weights: dict[str, dict[str, float]] = {}
    coefficients = _fit_regularization_path(design.matrix, design.labels, [variance])[0]
    for (row, name), coefficient in zip(design.columns, coefficients, strict=True):
        weights.setdefault(row, {})[name] = round(-float(coefficient), 5) + 0.0
    return RegressionResult(weights, variance, accuracy, log_loss)


def select_prior_variance(
    design: DesignMatrix, variances: Sequence[float], folds: int, seed: int
) -> tuple[float, float, float]:
    """Cross-validate `variances` on `design`, and return the best one's (log loss, variance, accuracy)."""
    matrix, _, labels, groups = design
    variances = sorted(variances)
    log_odds = np.zeros((len(variances), len(labels)))
    for train_indices, test_indices in split_grouped_folds(groups, folds, seed):
        coefficients = _fit_regularization_path(matrix[train_indices], labels[train_indices], variances)
        log_odds[:, test_indices] = (matrix[test_indices] @ coefficients.T).T
    losses = np.logaddexp(0, np.where(labels, -log_odds, log_odds)).mean(axis=1).round(6)
    best_index = int(losses.argmin())
    return float(losses[best_index]), variances[best_index], float(((log_odds[best_index] > 0) == labels).mean())


def _build_design_matrix(examples: Sequence[Example]) -> DesignMatrix:
    """Return the sparse feature matrix of `examples`, with their labels and fold groups.

    It has one row per example, and one column per (model row, feature name) pair.
    """
    columns: dict[tuple[str, str], int] = {}
    values: list[float] = []
    column_indices, row_offsets = [], [0]
    for example in examples:
        for row, features in example.features.items():
            column_indices += [columns.setdefault((row, name), len(columns)) for name in features]
            values += features.values()
        row_offsets.append(len(values))
    matrix = sparse.csr_matrix((values, column_indices, row_offsets), shape=(len(examples), len(columns)), dtype=float)
    labels = np.array([example.label for example in examples], dtype=bool)
    return DesignMatrix(matrix, list(columns), labels, [example.group for example in examples])


def _fit_regularization_path(matrix: Any, labels: NDArray[np.bool_], variances: Sequence[float]) -> NDArray[np.float64]:
    """Return one row of coefficients for each of `variances`, starting each fit from the previous one.

    All coefficients are zero if `labels` has only one class.
    """
    if labels.all() or not labels.any():
        return np.zeros((len(variances), matrix.shape[1]))
    solver = "lbfgs" if matrix.shape[1] > _MAX_NEWTON_FEATURE_COUNT else "newton-cholesky"
    regression = LogisticRegression(fit_intercept=False, solver=solver, max_iter=2000, tol=1e-5, warm_start=True)
    # Threads slow down problems this small, and would make the last digits depend on the machine.
    with _THREADPOOL_CONTROLLER.limit(limits=1):
        return np.array(
            [regression.set_params(alpha=1 / variance).fit(matrix, labels).coef_[0].copy() for variance in variances]
        )
