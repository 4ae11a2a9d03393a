"""The weights for one scene and target, as the integers that every backend receives."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Protocol

from msgspec import Struct

from solver.common.errors import InputError
from solver.costs.history import History
from solver.language.knowledge.base import Knowledge
from solver.language.lexicon.normalization import CACHE_SIZE, normalize_name
from solver.language.lexicon.ontology import Ontology
from solver.language.syntax.description import (
    ATTRIBUTE_TYPES,
    CONSTRUCTS,
    CostSignature,
    Modifier,
    Phrase,
    Relation,
    get_cost_signature,
)
from solver.scene.geometry.scene_kind import SceneKind

COST_SCALE = 10_000
# clingo's weights are 32-bit, and the cost of a landmark is the sum over its phrase.
MAX_WEIGHT = 1_000

BUILT_IN_CONSTRUCT_COSTS = dict.fromkeys(CONSTRUCTS, 0.0) | {
    "deictic": 0.5,
    "set": 0.5,
    "indefinite": 1.5,
    "ordinal": 1.5,
    "comparison": 1.5,
    "between": 1.0,
    "negation": 3.0,
    "place": 1.5,
    "row": 1.5,
    "group": 2.5,
    "faced": 2.0,
    "view": 3.0,
}


def scale_weight(weight: float, location: str) -> int:
    """Return `weight` in ten-thousandths, rounded to an integer.

    Raises InputError, prefixed with `location`, if `weight` is NaN or its magnitude exceeds MAX_WEIGHT.
    """
    if not abs(weight) <= MAX_WEIGHT:
        raise InputError(
            f"{location}: {weight:g} is too large for the solver; weights lie within {MAX_WEIGHT:,} of zero"
        )
    return round(weight * COST_SCALE)


def cost_to_probability(cost: float) -> float:
    """Return 1 / (1 + exp(cost)) without overflow. `cost` is the log-odds against the event, in unscaled units."""
    return (1 - math.tanh(cost / 2)) / 2


class CostTable(Struct, frozen=True, cache_hash=True):
    """The costs that apply to each use of an entry anywhere in the tree, in ten-thousandths.

    `construct_costs` follows the order of CONSTRUCTS. `entry_costs` pairs a key (`color=red`, `color`, `type=lamp`,
    `relation=on`, `extreme=left`) with its cost at each depth; the last cost also applies to all greater depths.
    `trait_costs` does the same for `usage_features.TRAIT_KEYS`. Without `allows_generic_head`, a phrase such as "the
    red one" is never generated.
    """

    base_entry_cost: int = 0
    construct_costs: tuple[int, ...] = tuple(round(BUILT_IN_CONSTRUCT_COSTS[name] * COST_SCALE) for name in CONSTRUCTS)
    entry_costs: tuple[tuple[str, tuple[int, ...]], ...] = ()
    trait_costs: tuple[tuple[str, tuple[int, ...]], ...] = ()
    allows_generic_head: bool = True


class FailureLogOdds(Struct, frozen=True):
    """The learned log-odds against success, unscaled: `intercept` plus weights for attribute types and features."""

    intercept: float
    type_weights: dict[str, float]
    feature_weights: dict[str, float]

    def compute_success_probability(self, attribute_types: Iterable[str], feature_values: Mapping[str, float]) -> float:
        """Return the probability that a description with `attribute_types` and `feature_values` succeeds.

        This is 1 minus equation 2 of Garoufi and Koller (2011).
        """
        cost = self.intercept + sum([self.type_weights[name] for name in attribute_types])
        return cost_to_probability(
            cost + sum([self.feature_weights.get(name, 0.0) * value for name, value in feature_values.items()])
        )


class Weights(Struct, frozen=True):
    """All costs for one scene and target. `type_costs` follows the order of ATTRIBUTE_TYPES.

    A description that costs more than `limit` is refused as too hard, unless it can be split into two steps that each
    cost at most `step_limit`. `small_limit` is a further limit for a small box in a photograph. A second
    cue is added to a description if it costs at most `confirmation_margin` more. Only a model that
    predicts success sets `failure_log_odds`. `notes` are shown by --explain.
    """

    type_costs: tuple[int, ...] = (0,) * len(ATTRIBUTE_TYPES)
    cost_table: CostTable = CostTable()
    failure_log_odds: FailureLogOdds | None = None
    notes: tuple[str, ...] = ()
    limit: int | None = None
    step_limit: int | None = None
    small_limit: int | None = None
    confirmation_margin: int | None = None
    photograph_weights: Weights | None = None

    def get_photograph_weights(self, knowledge: Knowledge) -> Weights | None:
        """Return the `photograph_weights` that replace these weights, or None unless `knowledge` is of a photograph."""
        return self.photograph_weights if knowledge.layout.kind is SceneKind.PHOTOGRAPH else None


class CostModel(Protocol):
    def compute_weights(self, knowledge: Knowledge, targets: Sequence[int], history: History | None) -> Weights:
        """Return the weights for describing the objects at the indices `targets` in `knowledge`."""


class CostLookup:
    """Looks up the costs in `cost_table`, treating names that `ontology` considers synonyms as the same key."""

    def __init__(self, cost_table: CostTable, ontology: Ontology) -> None:
        """Index the entry and trait costs of `cost_table` by their canonical keys in `ontology`."""
        self.cost_table, self._ontology = cost_table, ontology
        self.base_entry_cost = cost_table.base_entry_cost
        self.construct_costs = dict(zip(CONSTRUCTS, cost_table.construct_costs, strict=True))
        self._entry_costs = {
            self._normalize_key(*key.partition("=")[::2]): costs_by_depth
            for key, costs_by_depth in cost_table.entry_costs
        }
        self._listed_names = {name for name, _ in self._entry_costs}
        self._trait_costs = dict(cost_table.trait_costs)
        self.get_trait_cost = lru_cache(CACHE_SIZE)(self._compute_trait_cost)
        self._get_signature_cost = lru_cache(CACHE_SIZE)(self._compute_signature_cost)
        self.get_noun_cost = lru_cache(CACHE_SIZE)(self._compute_noun_cost)
        self.get_relation_cost = lru_cache(CACHE_SIZE)(self._compute_relation_cost)
        listed_costs = [cost for _, row in (*cost_table.entry_costs, *cost_table.trait_costs) for cost in row]
        self.cost_gcd = math.gcd(self.base_entry_cost, *cost_table.construct_costs, *listed_costs)
        """The greatest common divisor of the base entry, construct, entry and trait costs."""

    def _compute_noun_cost(self, name: str, depth: int) -> int:
        return self._compute_signature_cost(CostSignature((), "type", name), depth)

    def _compute_relation_cost(self, name: str, depth: int, indefinite: bool) -> int:
        return self.get_modifier_cost(Relation(name, Phrase((), None, ()), indefinite), depth)

    def get_modifier_cost(self, modifier: Modifier, depth: int) -> int:
        """Return the cost of `modifier` at `depth`, excluding its traits and the phrases of its landmarks."""
        return self._get_signature_cost(get_cost_signature(modifier), depth)

    def is_listed(self, name: str, value: str) -> bool:
        """Return whether `cost_table.entry_costs` has the key `name=value`."""
        return self._normalize_key(name, value) in self._entry_costs

    def _compute_signature_cost(self, signature: CostSignature, depth: int) -> int:
        """Return the base entry cost, plus the listed cost at `depth` and the construct costs of `signature`."""
        cost = self.base_entry_cost + self._get_listed_cost(signature.name, signature.value, depth)
        for construct in signature.constructs:
            cost += self.construct_costs[construct]
        return cost

    def _compute_trait_cost(self, traits: tuple[str, ...], depth: int) -> int:
        """Return the cost of `traits` at `depth`. One that is not listed has the cost of its name, or else 0."""
        rows = (self._trait_costs.get(trait) or self._trait_costs.get(trait.partition("=")[0]) for trait in traits)
        return sum([_get_cost_at_depth(row, depth) for row in rows if row])

    def compute_entry_lower_bound(self, depth: int, name: str, constructs: Iterable[str] = ()) -> int:
        """Return a lower bound on the cost at `depth` of any entry listed under `name` that uses `constructs`."""
        cost_by_value = {
            value: _get_cost_at_depth(row, depth)
            for (listed_name, value), row in self._entry_costs.items()
            if listed_name == name
        }
        cost = (
            self.base_entry_cost
            + min([cost_by_value.get("", 0), *cost_by_value.values()])
            + sum([self.construct_costs[construct] for construct in constructs])
        )
        return cost if name == "type" else cost + self.compute_trait_lower_bound(depth)

    def compute_trait_lower_bound(self, depth: int) -> int:
        """Return a lower bound on a modifier's trait cost at `depth`. With two landmarks, a trait may apply twice."""
        return 2 * sum([min(0, _get_cost_at_depth(row, depth)) for row in self._trait_costs.values()])

    def compute_overall_lower_bound(self, depth: int) -> int:
        """Return a lower bound on the cost of any noun or modifier at `depth`."""
        attribute_bounds = [
            self.compute_entry_lower_bound(depth, name, ["attribute"]) for name in {"", *self._listed_names} - {"type"}
        ]
        discount = min(0, self.construct_costs["indefinite"], self.construct_costs["ordinal"])
        construct_bounds = [self.compute_entry_lower_bound(depth, name, [name]) + discount for name in CONSTRUCTS]
        return min([self.compute_entry_lower_bound(depth, "type"), *attribute_bounds, *construct_bounds])

    def _get_listed_cost(self, name: str, value: str, depth: int) -> int:
        """Return the cost at `depth` that `cost_table.entry_costs` lists for `name=value`, else for `name`, else 0."""
        if self._listed_names and self._ontology.normalize_attribute(name) in self._listed_names:
            key = self._normalize_key(name, value)
            if costs_by_depth := self._entry_costs.get(key) or self._entry_costs.get((key[0], "")):
                return _get_cost_at_depth(costs_by_depth, depth)
        return 0

    def _normalize_key(self, name: str, value: str) -> tuple[str, str]:
        """Return the canonical (name, value) pair of an entry key. An empty `value` stands for every value."""
        ontology = self._ontology
        name = ontology.normalize_attribute(name)
        if not value:
            return name, ""
        if name == "type":
            return name, ontology.noun_taxonomy.get_concept(value)
        if name in CONSTRUCTS:
            return name, ontology.normalize_relation(value) if name == "relation" else normalize_name(value)
        return name, ontology.normalize_value(name, value)


# A cost model may give every target another CostTable, so only the most recently used lookups are cached.
COST_LOOKUP_CACHE_SIZE = 16
get_cost_lookup = lru_cache(COST_LOOKUP_CACHE_SIZE)(CostLookup)


def _get_cost_at_depth(costs_by_depth: Sequence[int], depth: int) -> int:
    """Return the cost at index `depth`, or the last cost if `costs_by_depth` is shorter."""
    return costs_by_depth[min(depth, len(costs_by_depth) - 1)]
