"""A conditional logit model: the probability of each option is the softmax of its weighted features."""

import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.optimize import Bounds, minimize

# The minimum number of decisions that a feature must affect to get a weight.
MIN_DECISIONS_PER_FEATURE = 6
# A weight nearer to zero than this is dropped.
MIN_WEIGHT = 0.005
_MAX_SOLVER_ITERATIONS = 400
# The solver stops when an iteration improves the objective by less than this fraction.
_SOLVER_TOLERANCE = 1e-6


class Decision(NamedTuple):
    """A choice of the option at `chosen_index` among `option_count` options.

    `features` maps each feature name to its values by option index. A missing value is 0.
    """

    features: Mapping[str, Mapping[int, float]]
    option_count: int
    chosen_index: int


class PackedDecision(NamedTuple):
    """A `Decision` in arrays, which take a tenth of the memory. It omits features that are equal for all options.

    `option_indices` and `values` hold `value_counts[n]` consecutive entries for `feature_names[n]`.
    """

    feature_names: tuple[str, ...]
    value_counts: NDArray[np.int32]
    option_indices: NDArray[np.int32]
    values: NDArray[np.float32]
    option_count: int
    chosen_index: int

    def compute_scores(self, weights: Mapping[str, float]) -> NDArray[np.float64]:
        """Return the sum of each option's feature values, multiplied by their `weights`."""
        factors = np.repeat([weights.get(name, 0.0) for name in self.feature_names], self.value_counts)
        return np.bincount(self.option_indices, factors * self.values, self.option_count).astype(np.float64)


def pack_decision(decision: Decision) -> PackedDecision:
    """Return `decision` as a `PackedDecision`."""
    features = {
        sys.intern(name): values
        for name, values in decision.features.items()
        if any(values.values()) and (len(values) < decision.option_count or len(set(values.values())) > 1)
    }
    return PackedDecision(
        tuple(features),
        np.fromiter(map(len, features.values()), np.int32),
        np.fromiter(chain.from_iterable(features.values()), np.int32),
        np.fromiter(chain.from_iterable(values.values() for values in features.values()), np.float32),
        decision.option_count,
        decision.chosen_index,
    )


class ConditionalLogit:
    """The feature matrix of all `decisions`, built once so that any subset of them can be fitted."""

    def __init__(self, decisions: Sequence[Decision | PackedDecision]) -> None:
        """Build a matrix with a row for each option of `decisions`, and a column for each of `feature_names`."""
        self._decisions = [pack_decision(item) if isinstance(item, Decision) else item for item in decisions]
        self.feature_names = sorted(self._find_frequent_features(range(len(decisions))))
        column_by_name = {name: index for index, name in enumerate(self.feature_names)}
        self._option_counts = np.array([decision.option_count for decision in decisions], dtype=np.int64)
        self._first_rows = np.cumsum(self._option_counts) - self._option_counts
        # Rare features go to one extra column, which is then removed.
        rare_column = len(column_by_name)
        rows, columns, values = [np.empty(0, np.int32)], [np.empty(0, np.int32)], [np.empty(0, np.float32)]
        for first_row, decision in zip(self._first_rows.tolist(), self._decisions, strict=True):
            rows.append(decision.option_indices + first_row)
            feature_columns = np.array(
                [column_by_name.get(name, rare_column) for name in decision.feature_names], np.int32
            )
            columns.append(np.repeat(feature_columns, decision.value_counts))
            values.append(decision.values)
        self._option_matrix = sparse.csr_matrix(
            (np.concatenate(values), (np.concatenate(rows), np.concatenate(columns))),
            (self._option_counts.sum(), rare_column + 1),
        )[:, :rare_column]

    def fit_weights(
        self,
        training_indices: Sequence[int],
        prior_deviations: Sequence[float],
        bounds: Mapping[str, tuple[float, float]] | None = None,
    ) -> dict[str, float]:
        """Fit the decisions at `training_indices` with L-BFGS, and return the non-negligible weights by feature name.

        `prior_deviations` has the standard deviation of the normal prior of each feature in `feature_names`. `bounds`
        has the minimum and maximum of some weights.
        """
        frequent_names = self._find_frequent_features(training_indices)
        if not frequent_names:
            return {}
        option_counts = self._option_counts[list(training_indices)]
        first_rows = np.cumsum(option_counts) - option_counts
        row_shifts = np.repeat(self._first_rows[list(training_indices)] - first_rows, option_counts)
        matrix = self._option_matrix[np.arange(len(row_shifts)) + row_shifts]
        chosen_rows = first_rows + [self._decisions[index].chosen_index for index in training_indices]
        precisions = np.array(prior_deviations, dtype=float) ** -2
        # Scaling each weight by its estimated curvature makes the solver converge in far fewer iterations.
        curvatures = matrix.power(2).T @ np.repeat(1 / option_counts, option_counts).astype(np.float32)
        scales = [name in frequent_names for name in self.feature_names] / np.sqrt(curvatures + precisions)

        def compute_loss_and_gradient(scaled_weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
            """Return the negative log posterior of `scaled_weights`, and its gradient."""
            weights = scaled_weights * scales
            scores = (matrix @ weights.astype(np.float32)).astype(np.float64)
            scores -= np.repeat(np.maximum.reduceat(scores, first_rows), option_counts)
            odds = np.exp(scores)
            totals = np.add.reduceat(odds, first_rows)
            residuals = odds / np.repeat(totals, option_counts)
            residuals[chosen_rows] -= 1
            loss = np.log(totals).sum() - scores[chosen_rows].sum() + (precisions * weights**2).sum() / 2
            return loss, (matrix.T @ residuals.astype(np.float32) + precisions * weights) * scales

        limits = np.array([(bounds or {}).get(name, (-np.inf, np.inf)) for name in self.feature_names])
        result = minimize(
            compute_loss_and_gradient,
            np.zeros(len(scales)),
            method="L-BFGS-B",
            jac=True,
            bounds=Bounds(*(limits.T / np.where(scales, scales, 1))),
            options={"maxiter": _MAX_SOLVER_ITERATIONS, "ftol": _SOLVER_TOLERANCE},
        )
        return {
            name: round(float(weight), 3)
            for name, weight in zip(self.feature_names, result.x * scales, strict=True)
            if abs(weight) >= MIN_WEIGHT
        }

    def _find_frequent_features(self, decision_indices: Sequence[int]) -> set[str]:
        """Return the features that affect at least MIN_DECISIONS_PER_FEATURE of the decisions at `decision_indices`."""
        counts = Counter(chain.from_iterable(self._decisions[index].feature_names for index in decision_indices))
        return {name for name, count in counts.items() if count >= MIN_DECISIONS_PER_FEATURE}
