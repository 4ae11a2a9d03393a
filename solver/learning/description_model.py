"""The maxent model of whole descriptions: a speaker chooses one with probability proportional to exp(-cost)."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.optimize import Bounds, minimize

from solver.costs.fixed_costs import CostsByDepth, Table, get_listed_cost
from solver.costs.landmark_traits import LANDMARK_TRAIT_VALUES
from solver.costs.type_weights import round_cost
from solver.costs.usage_features import GRADED_TRAIT
from solver.learning.description_choices import CostKey, TargetChoices
from solver.learning.entry_matching import EQUIVALENT_RELATIONS
from solver.scene.geometry.reference_frame import AXIS_BY_DIRECTION

Vector = NDArray[np.float64]

# A key gets a cost of its own only if it is an alternative for this many targets, and a noun for this many.
MIN_TARGET_COUNT, MIN_NOUN_TARGET_COUNT = 3, 12
# The texts about one target count as at most this many, so that a corpus with few targets cannot dominate.
MAX_TEXTS_PER_TARGET = 10
# The prior standard deviation of a cost about its general key's (`relation=on` about `relation`), or else about 0.
_SPECIFIC_DEVIATIONS = {"entries": 1.0, "nouns": 0.5, "traits": 1.0}
_TRAIT_DEVIATION, _GENERAL_DEVIATION = 1.0, 5.0
# A linear penalty on traits. It leaves each trait's best value at 0, which keeps the presolve's lower bounds tight.
_TRAIT_PENALTY = 0.3
_MAX_SOLVER_ITERATIONS, _SOLVER_TOLERANCE = 500, 1e-8
# The keys outside `entries` that speakers' choices set. The others would only duplicate entries. Two directions make
# one expression, "top left", so `viewer` is paid once.
_LEARNED_GENERAL_KEYS = {CostKey("constructs", name) for name in ("indefinite", "ordinal")}
_LEARNED_GENERAL_KEYS |= {CostKey("types", "viewer"), CostKey("phrase")}
# Maps a key of `entries` to the key whose cost it shares. A direction costs the same in every construct.
_SHARED_ENTRY_KEYS = {f"relation={name}": f"relation={general}" for name, general in EQUIVALENT_RELATIONS.items()}
_SHARED_ENTRY_KEYS |= {"relation=right-of": "relation=left-of", "relation=in": "relation=on"}
_SHARED_ENTRY_KEYS |= {"relation=containing": "relation=under"}
_SHARED_ENTRY_KEYS |= {
    f"{construct}={direction}": f"extreme={'left' if direction == 'right' else direction}"
    for construct in ("extreme", "deictic", "ordinal", "row")
    for direction in AXIS_BY_DIRECTION
}


class DescriptionModel:
    """The alternatives of all `choices` as one matrix, whose columns are `keys`. Costs are vectors over those keys.

    The costs of the table `fixed` are added to the learned ones, also while fitting. An entry or a trait to which it
    gives a cost in the outermost phrase keeps that cost.
    """

    def __init__(self, choices: Sequence[TargetChoices], fixed: Table) -> None:
        """Build the matrices of `choices`, and the prior of each key."""
        self._fixed = fixed
        component_keys = [keys for target in choices for keys in target.components]
        stated_keys = sorted(set(chain.from_iterable(component_keys)))
        column_keys = _assign_column_keys(choices)
        self.keys = sorted({*column_keys.values(), *filter(None, map(_get_general_key, column_keys.values()))})
        self._columns = {key: column for column, key in enumerate(self.keys)}
        stated_columns = {key: column for column, key in enumerate(stated_keys)}
        first_components = np.cumsum([0, *[len(target.components) for target in choices]]).tolist()
        self._description_matrix = _build_count_matrix(
            [
                [first + index for index in description]
                for first, target in zip(first_components, choices, strict=False)
                for description in target.descriptions
            ],
            len(component_keys),
        )
        stated_matrix = _build_count_matrix(
            [[stated_columns[key] for key in keys] for keys in component_keys], len(stated_keys)
        )
        self._component_matrix = stated_matrix @ _build_count_matrix(
            [[self._columns[column_keys[key]]] for key in stated_keys], len(self.keys)
        )
        self._fixed_costs = self._description_matrix @ (stated_matrix @ to_cost_vector(fixed, stated_keys))
        self._description_counts = np.array([len(target.descriptions) for target in choices])
        self._first_descriptions = np.cumsum(self._description_counts) - self._description_counts
        self.text_targets = np.repeat(np.arange(len(choices)), [len(target.texts) for target in choices])
        """The index into `choices` of each text's target."""
        self._text_matrix = _build_count_matrix(
            [
                [first + index for index in text.description_indices]
                for first, target in zip(self._first_descriptions.tolist(), choices, strict=True)
                for text in target.texts
            ],
            len(self._fixed_costs),
        )
        self.text_weights = np.minimum(1, MAX_TEXTS_PER_TARGET / np.bincount(self.text_targets))[self.text_targets]
        self.is_fixed = np.array([_is_fixed(key, fixed) for key in self.keys])
        self.is_learned = np.array([_is_learned(key) for key in self.keys]) & ~self.is_fixed
        """Whether speakers' choices set each key's cost."""

    def fit_costs(self, is_training_text: NDArray[np.bool_], initial_costs: Vector | None = None) -> Vector:
        """Return the most probable costs, given the texts in the mask `is_training_text`.

        No cost is negative, so no modifier is worth saying unless it rules out a distractor.
        """
        text_weights = self.text_weights * is_training_text
        description_weights = np.repeat(np.bincount(self.text_targets, text_weights), self._description_counts)
        prior_matrix = self._build_prior_matrix()
        penalties = np.array(
            [_TRAIT_PENALTY * (key.section == "traits" and not _get_general_key(key)) for key in self.keys]
        )
        # Scaling each cost by its estimated curvature makes the solver converge in far fewer iterations.
        shares = description_weights / np.repeat(self._description_counts, self._description_counts)
        scales = (self._component_matrix.T @ (self._description_matrix.T @ shares) / 4 + 4) ** -0.5

        def compute_loss_and_gradient(scaled_costs: Vector) -> tuple[float, Vector]:
            """Return the negative log posterior of `scaled_costs`, and its gradient."""
            costs = scaled_costs * scales
            probabilities, deviations = self._compute_probabilities(costs), prior_matrix @ costs
            text_probabilities = self._text_matrix @ probabilities
            residuals = probabilities * (
                self._text_matrix.T @ (text_weights / text_probabilities) - description_weights
            )
            loss = -text_weights @ np.log(text_probabilities) + deviations @ deviations / 2 + penalties @ costs
            gradient = self._component_matrix.T @ (self._description_matrix.T @ residuals)
            return loss, (gradient + prior_matrix.T @ deviations + penalties) * scales

        result = minimize(
            compute_loss_and_gradient,
            np.zeros(len(scales)) if initial_costs is None else initial_costs / scales,
            method="L-BFGS-B",
            jac=True,
            bounds=Bounds(0, np.where(self.is_learned, np.inf, 0)),
            options={"maxiter": _MAX_SOLVER_ITERATIONS, "ftol": _SOLVER_TOLERANCE},
        )
        return np.asarray(result.x * scales)

    def compute_text_probabilities(self, costs: Vector) -> Vector:
        """Return the probability under `costs` that a speaker chooses one of the descriptions in each text."""
        return np.asarray(self._text_matrix @ self._compute_probabilities(costs))

    def compute_uniform_probabilities(self) -> Vector:
        """Return the fraction of its target's descriptions that each text contains."""
        return np.asarray(self._text_matrix.sum(axis=1) / self._description_counts[self.text_targets])

    def compute_text_features(self, costs: Vector) -> sparse.csr_array:
        """Return each text's expected count of each key, over the descriptions in it."""
        shares = sparse.diags_array(1 / self.compute_text_probabilities(costs)) @ self._text_matrix
        shares = shares @ sparse.diags_array(self._compute_probabilities(costs))
        return sparse.csr_array(shares @ self._description_matrix @ self._component_matrix)

    def compute_text_costs(self, costs: Vector) -> tuple[Vector, Vector]:
        """Return the cost of the cheapest description in each text, and that of the cheapest one for its target."""
        description_costs, texts = self._compute_description_costs(costs), self._text_matrix
        target_costs = np.minimum.reduceat(description_costs, self._first_descriptions)
        return np.minimum.reduceat(description_costs[texts.indices], texts.indptr[:-1]), target_costs[self.text_targets]

    def to_table(self, costs: Vector) -> Table:
        """Return the sum of the rounded `costs` and the fixed table."""
        sections: dict[str, dict[str, float]] = {key.section: {} for key in self.keys}
        for key, cost in zip(self.keys, costs.tolist(), strict=True):
            sections[key.section][key.name] = round_cost(cost)
        entries: CostsByDepth = {
            key: 0.0 for key in self._fixed.entries if _is_fixed(CostKey("entries", key), self._fixed)
        }
        entries |= {name: cost for name, cost in sections["entries"].items() if name != "type"}
        entries |= {
            name: entries[shared]
            for name, shared in _SHARED_ENTRY_KEYS.items()
            if shared in entries and name not in entries
        }
        entries |= {name: [0.0, cost] for name, cost in sections.get("nouns", {}).items()}
        traits: CostsByDepth = {
            name: cost for name, cost in sections.get("traits", {}).items() if cost or name.startswith(GRADED_TRAIT)
        }
        learned = Table(
            {name: cost for name, cost in sections["types"].items() if cost},
            sections["entry"][""],
            sections["constructs"],
            dict(sorted(entries.items())),
            dict(sorted((traits | self._impute_landmark_traits(costs)).items())),
        )
        return learned.add_table(self._fixed)

    def _impute_landmark_traits(self, costs: Vector) -> dict[str, float]:
        """Return a cost for each landmark trait that no alternative has: the mean of its name in people's texts."""
        usage_counts, imputed_costs = self.compute_text_features(costs).sum(axis=0), dict[str, float]()
        for name, values in LANDMARK_TRAIT_VALUES.items():
            keys = [CostKey("traits", f"{name}={value}") for value in values]
            columns = [self._columns[key] for key in keys if key in self._columns]
            if usage_counts[columns].sum():
                mean_cost = round_cost(float(np.average(costs[columns], weights=usage_counts[columns])))
                imputed_costs |= {key.name: mean_cost for key in keys if key not in self._columns}
        return imputed_costs

    def _compute_description_costs(self, costs: Vector) -> Vector:
        return np.asarray(self._description_matrix @ (self._component_matrix @ costs) + self._fixed_costs)

    def _compute_probabilities(self, costs: Vector) -> Vector:
        """Return the probability of each description among those of its target. None is 0."""
        description_costs = self._compute_description_costs(costs)
        first_rows, counts = self._first_descriptions, self._description_counts
        excess_costs = description_costs - np.repeat(np.minimum.reduceat(description_costs, first_rows), counts)
        odds = np.exp(-np.minimum(excess_costs, 500))
        return np.asarray(odds / np.repeat(np.add.reduceat(odds, first_rows), counts))

    def _build_prior_matrix(self) -> sparse.csr_array:
        """Return the matrix that maps costs to their standardized deviations from their prior means."""
        matrix = sparse.lil_array((len(self.keys), len(self.keys)))
        for column, key in enumerate(self.keys):
            if (general_key := _get_general_key(key)) and not self.is_fixed[column]:
                precision = 1 / _SPECIFIC_DEVIATIONS[key.section]
                matrix[column, column], matrix[column, self._columns[general_key]] = precision, -precision
            else:
                matrix[column, column] = 1 / (_TRAIT_DEVIATION if key.section == "traits" else _GENERAL_DEVIATION)
        return sparse.csr_array(matrix)


def to_cost_vector(table: Table, keys: Sequence[CostKey]) -> Vector:
    """Return the cost that `table` lists for each of `keys`, or 0."""
    costs_by_section: dict[str, CostsByDepth] = {
        "entry": {"": table.entry},
        "types": {**table.types},
        "constructs": {**table.constructs},
        "entries": table.entries,
        "nouns": table.entries,
        "traits": table.traits,
        "phrase": {},
    }
    return np.array([get_listed_cost(costs_by_section[section], name, section == "nouns") for section, name in keys])


def _assign_column_keys(choices: Sequence[TargetChoices]) -> dict[CostKey, CostKey]:
    """Map each key in `choices` to the key whose learned cost it has: a shared key, or if rare, its general key."""
    target_keys = [set(chain.from_iterable(target.components)) for target in choices]
    shared_keys = {
        key: key._replace(name=_SHARED_ENTRY_KEYS.get(key.name, key.name)) for key in set().union(*target_keys)
    }
    target_counts = Counter(chain.from_iterable({shared_keys[key] for key in keys} for keys in target_keys))
    return {
        key: shared_key
        if target_counts[shared_key] >= (MIN_NOUN_TARGET_COUNT if key.section == "nouns" else MIN_TARGET_COUNT)
        else _get_general_key(shared_key) or shared_key
        for key, shared_key in shared_keys.items()
    }


def _get_general_key(key: CostKey) -> CostKey | None:
    """Return the key that a cost table uses for `key` if it does not list it, or None if there is no such key."""
    name, _, value = key.name.partition("=")
    has_general_key = key.section != "traits" or name == GRADED_TRAIT
    return key._replace(name=name) if value and has_general_key else None


def _is_fixed(key: CostKey, fixed: Table) -> bool:
    """Return whether `fixed` lists the entry or trait `key` itself, with a cost other than 0 at depth 0."""
    costs = fixed.entries if key.section == "entries" else fixed.traits if key.section == "traits" else {}
    return key.name in costs and get_listed_cost(costs, key.name, 0) != 0


def _is_learned(key: CostKey) -> bool:
    """Return whether speakers' choices set the cost of `key`. Every alternative has the target's noun."""
    is_listed = key.section in ("entries", "nouns", "traits") and key != CostKey("entries", "type")
    return is_listed or key in _LEARNED_GENERAL_KEYS


def _build_count_matrix(rows: Sequence[Sequence[int]], column_count: int) -> sparse.csr_array:
    """Return the matrix with a 1 for each column index in each of `rows`. Repeated indices add up."""
    columns = np.fromiter(chain.from_iterable(rows), np.int32)
    row_offsets = np.cumsum([0, *map(len, rows)])
    return sparse.csr_array((np.ones(len(columns)), columns, row_offsets), shape=(len(rows), column_count))
