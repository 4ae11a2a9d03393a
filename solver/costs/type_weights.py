"""A maxent model as costs: v_j(s), the sum over i of w_ij * c_i(s), for each attribute type j."""

import math
from collections.abc import Mapping, Sequence
from operator import mul

from msgspec import structs

from solver.common import serialization
from solver.common.bounded_cache import BoundedCache
from solver.common.errors import InputError, check_names
from solver.costs.context import FEATURE_SCOPES, SCOPED_FEATURES, FeatureContext, compute_feature_value
from solver.costs.description_features import DESCRIPTION_FEATURE_NAMES, SIDE_COUNT_FEATURE, WORD_COUNT_FEATURE
from solver.costs.fixed_costs import CostsByDepth, FixedCosts, Table
from solver.costs.history import History
from solver.costs.model_file import BIAS_FEATURE, Model
from solver.costs.weights import COST_SCALE, MAX_WEIGHT, CostModel, FailureLogOdds, Weights
from solver.language.knowledge.base import Knowledge
from solver.language.syntax.description import ATTRIBUTE_TYPES, CONSTRUCTS

# The weight row of a success model that is independent of the description: w_0, and each feature's main effect.
CONTEXT_ROW = "context"

# The weight row that has a weight for each of DESCRIPTION_FEATURE_NAMES.
DESCRIPTION_ROW = "description"
# The approximate number of words of each construct beyond its first. It converts the cost per word to construct costs.
_EXTRA_WORD_COUNT_BY_CONSTRUCT = {
    "relation": 2,
    "extreme": 1,
    "deictic": 2,
    "ordinal": 3,
    "comparison": 1,
    "negation": 2,
    "between": 3,
    "place": 2,
    "row": 3,
    "group": 4,
    "faced": 3,
    "view": 3,
}
# Learned entry costs are rounded to multiples of this. More precision adds no information, and slows the solver.
COST_ROUNDING_STEP = 0.05
_WEIGHTS_CACHE_SIZE = 4_096


class MaxentCosts:
    """A cost model that computes the attribute type costs from the context features of the target.

    Every target gets the same CostTable, so the landmarks' phrases are solved once per scene.
    """

    def __init__(self, model: Model) -> None:
        """Validate the trained `model`, and add its description weights to its fixed costs."""
        _validate_model(model)
        self.model = model
        with serialization.track_input("fixed"):
            self._fixed_weights = _add_learned_costs(model.fixed, model.weights.get(DESCRIPTION_ROW, {})).to_weights()
        self._feature_scopes = [(name, model.scopes.get(name)) for name in model.means]
        feature_names = [BIAS_FEATURE, *model.means]
        self._coefficient_rows = [
            [model.weights.get(row, {}).get(name, 0.0) for name in feature_names]
            for row in (*ATTRIBUTE_TYPES, CONTEXT_ROW)
        ]
        self._weights_cache: BoundedCache[tuple[float | None, ...], Weights] = BoundedCache(_WEIGHTS_CACHE_SIZE)

    def __reduce__(self) -> tuple[type[MaxentCosts], tuple[Model]]:
        return MaxentCosts, (self.model,)

    def compute_weights(self, knowledge: Knowledge, targets: Sequence[int], history: History | None) -> Weights:
        """Return the weights for the first of `targets`, which also apply to a set of several."""
        photograph_weights = self._fixed_weights.get_photograph_weights(knowledge)
        return photograph_weights or self.compute_context_weights(FeatureContext(knowledge, targets[0], history))

    def compute_context_weights(self, context: FeatureContext) -> Weights:
        """Return the weights for the feature values of `context`. Equal values share one cached result."""
        feature_values = tuple([compute_feature_value(name, scope, context) for name, scope in self._feature_scopes])
        if (weights := self._weights_cache.get(feature_values)) is None:
            weights = self._weights_cache[feature_values] = self._build_weights(feature_values)
        return weights

    def _build_weights(self, feature_values: Sequence[float | None]) -> Weights:
        """Return the weights for `feature_values`, which are in the order of `model.means`.

        An unknown value is replaced by its training mean, and one outside the training range is clamped. Each adds a
        note.
        """
        model, features, notes = self.model, [1.0], []
        for (name, mean), value in zip(model.means.items(), feature_values, strict=True):
            minimum, maximum = model.ranges.get(name, (-1e12, 1e12))
            if value is None or math.isnan(value):
                features.append(mean)
                notes.append(f"{name} is unknown here, so it takes its training mean, {mean:.3g}")
            else:
                features.append(min(max(value, minimum), maximum))
                if not minimum <= value <= maximum:
                    notes.append(
                        f"{name} is {value:.3g}, outside the training range, so it counts as {features[-1]:.3g}"
                    )
        if untrained_types := [
            name for name in ATTRIBUTE_TYPES if name not in model.weights and name not in model.fixed.types
        ]:
            notes.append(
                f"the training data showed nothing about {', '.join(untrained_types)}: each has a learned cost of 0"
            )
        *learned_costs, intercept = [sum(map(mul, row, features, strict=False)) for row in self._coefficient_rows]
        type_costs = [
            round(min(max(cost + fixed_cost / COST_SCALE, -MAX_WEIGHT), MAX_WEIGHT) * COST_SCALE)
            for cost, fixed_cost in zip(learned_costs, self._fixed_weights.type_costs, strict=True)
        ]
        learned_cost_by_type = dict(zip(ATTRIBUTE_TYPES, learned_costs, strict=True))
        failure_log_odds = (
            FailureLogOdds(intercept, learned_cost_by_type, model.weights.get(DESCRIPTION_ROW, {}))
            if model.predicts == "success"
            else None
        )
        return structs.replace(
            self._fixed_weights, type_costs=tuple(type_costs), failure_log_odds=failure_log_odds, notes=tuple(notes)
        )


def create_cost_model(model: Model) -> CostModel:
    """Return the costs of `model`. Those of a model of descriptions are all in its `fixed` table.

    Its `weights`, if it has any, only give the probability of success.
    """
    if model.predicts != "descriptions":
        return MaxentCosts(model)
    _validate_model(model)
    with serialization.track_input("fixed"):
        weights = model.fixed.to_weights()
    failure_log_odds = FailureLogOdds(
        model.compute_cost(CONTEXT_ROW, {BIAS_FEATURE: 1}),
        _get_type_biases(model),
        model.weights.get(DESCRIPTION_ROW, {}),
    )
    return FixedCosts(structs.replace(weights, failure_log_odds=failure_log_odds if model.weights else None))


def build_hearer_table(model: Model) -> Table:
    """Return the costs that the success model `model` implies without its context features.

    The costs of the attribute types are measured from the most helpful type's, so that none is negative.
    """
    type_costs = _get_type_biases(model)
    # Every generated description has a noun, so its cost would only shift all costs.
    del type_costs["taxonomic"]
    types = {name: cost - min(type_costs.values()) for name, cost in type_costs.items()}
    return _add_learned_costs(Table(types), model.weights.get(DESCRIPTION_ROW, {}))


def round_cost(cost: float) -> float:
    """Round `cost` to the nearest multiple of COST_ROUNDING_STEP. The result is never -0.0."""
    return round(round(cost / COST_ROUNDING_STEP) * COST_ROUNDING_STEP, 2) + 0.0


def _get_type_biases(model: Model) -> dict[str, float]:
    return {name: model.compute_cost(name, {BIAS_FEATURE: 1}) for name in ATTRIBUTE_TYPES}


def _add_learned_costs(fixed_table: Table, feature_weights: Mapping[str, float]) -> Table:
    """Return `fixed_table` plus the entry, construct and trait costs that `feature_weights` imply.

    A construct keeps its built-in cost only if neither `fixed_table` nor `feature_weights` lists it.
    """
    if not feature_weights:
        return fixed_table
    word_cost = feature_weights.get(WORD_COUNT_FEATURE, 0.0)
    constructs = {
        name: round_cost(feature_weights.get(name, 0.0) + word_cost * _EXTRA_WORD_COUNT_BY_CONSTRUCT.get(name, 0))
        for name in CONSTRUCTS
        if name in feature_weights or name in fixed_table.constructs
    }
    traits: CostsByDepth = (
        {"side=differs": round_cost(feature_weights[SIDE_COUNT_FEATURE])}
        if SIDE_COUNT_FEATURE in feature_weights
        else {}
    )
    return Table(entry=round_cost(word_cost), constructs=constructs, traits=traits).add_table(fixed_table)


def _validate_model(model: Model) -> None:
    """Raise InputError if `model` has an unknown row, feature or scope, or an invalid range."""
    check_names("weights", model.weights, (*ATTRIBUTE_TYPES, CONTEXT_ROW, DESCRIPTION_ROW))
    check_names(f"weights.{DESCRIPTION_ROW}", model.weights.get(DESCRIPTION_ROW, {}), DESCRIPTION_FEATURE_NAMES)
    for name, row in model.weights.items():
        if name != DESCRIPTION_ROW and (unknown_features := row.keys() - model.means.keys() - {BIAS_FEATURE}):
            raise InputError(f'weights.{name}: the feature "{min(unknown_features)}" has no entry under means')
    check_names("scopes", model.scopes, SCOPED_FEATURES)
    for name, scope in model.scopes.items():
        check_names(f"scopes.{name}", [scope], FEATURE_SCOPES)
    for name, (minimum, maximum) in model.ranges.items():
        if not -math.inf < minimum <= maximum < math.inf:
            raise InputError(f"ranges.{name}: expected the least value and then the greatest")
