"""A fixed table of costs, the same in every scene."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from msgspec import Struct
lazy import yaml

from solver.common import serialization
from solver.common.errors import InputError, check_names
from solver.costs.history import History
from solver.costs.weights import BUILT_IN_CONSTRUCT_COSTS, CostTable, Weights, scale_weight
from solver.language.knowledge.base import Knowledge
from solver.language.syntax.description import ATTRIBUTE_TYPES, CONSTRUCTS
lazy from solver.costs.usage_features import GRADED_TRAIT, TRAIT_KEYS

# Each value is one cost, or a list of costs by depth.
CostsByDepth = dict[str, float | list[float]]
_DECIMAL_PLACES = 4


class Table(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """The contents of a cost table file; see docs/costs.md."""

    types: dict[str, float] = {}
    entry: float = 0
    constructs: dict[str, float] = {}
    entries: CostsByDepth = {}
    traits: CostsByDepth = {}
    generic_head: bool = True
    limit: float | None = None
    step_limit: float | None = None
    small_limit: float | None = None
    confirmation_margin: float | None = None
    photographs: Table | None = None
    provenance: list[dict[str, Any]] = []

    def to_weights(self) -> Weights:
        """Validate the table and return it as integer Weights. An unlisted construct has its built-in cost."""
        check_names("types", self.types, ATTRIBUTE_TYPES)
        check_names("constructs", self.constructs, CONSTRUCTS)
        check_names("traits", [key for key in self.traits if key.partition("=")[0] != GRADED_TRAIT], TRAIT_KEYS)
        if self.step_limit is not None and self.limit is None:
            raise InputError("step_limit: it needs a limit, past which the steps are taken")
        with serialization.prefix_errors("photographs"):
            photograph_weights = self.photographs.to_weights() if self.photographs else None
        constructs = BUILT_IN_CONSTRUCT_COSTS | self.constructs
        return Weights(
            tuple(scale_weight(self.types.get(name, 0), f"types.{name}") for name in ATTRIBUTE_TYPES),
            CostTable(
                scale_weight(self.entry, "entry"),
                tuple(scale_weight(constructs[name], f"constructs.{name}") for name in CONSTRUCTS),
                _scale_costs_by_depth(self.entries, "entries"),
                _scale_costs_by_depth(self.traits, "traits"),
                self.generic_head,
            ),
            limit=_scale_limit(self.limit, "limit"),
            step_limit=_scale_limit(self.step_limit, "step_limit"),
            small_limit=_scale_limit(self.small_limit, "small_limit"),
            confirmation_margin=_scale_limit(self.confirmation_margin, "confirmation_margin"),
            photograph_weights=photograph_weights,
        )

    def add_table(self, other: Table) -> Table:
        """Return a table whose costs are the sums of this table's and `other`'s.

        A limit or a table for photographs in `other` takes precedence.
        """
        return Table(
            _add_costs(self.types, other.types),
            round(self.entry + other.entry, _DECIMAL_PLACES),
            _add_costs(self.constructs, other.constructs),
            _add_costs_by_depth(self.entries, other.entries),
            _add_costs_by_depth(self.traits, other.traits),
            self.generic_head and other.generic_head,
            self.limit if other.limit is None else other.limit,
            self.step_limit if other.step_limit is None else other.step_limit,
            self.small_limit if other.small_limit is None else other.small_limit,
            self.confirmation_margin if other.confirmation_margin is None else other.confirmation_margin,
            other.photographs or self.photographs,
            self.provenance + other.provenance,
        )

    def to_yaml(self) -> str:
        return yaml.safe_dump(msgspec.to_builtins(self), sort_keys=False, allow_unicode=True, default_flow_style=None)


def _scale_limit(limit: float | None, location: str) -> int | None:
    return None if limit is None else scale_weight(limit, location)


def _scale_costs_by_depth(costs: CostsByDepth, location: str) -> tuple[tuple[str, tuple[int, ...]], ...]:
    """Return `costs` as (key, integer costs by depth) pairs. `location` prefixes error messages."""
    for key, cost_or_costs in costs.items():
        if cost_or_costs == []:
            raise InputError(f"{location}.{key}: the list of prices by depth is empty")
    return tuple(
        (key, tuple(scale_weight(cost, f"{location}.{key}") for cost in _to_cost_list(cost_or_costs)))
        for key, cost_or_costs in costs.items()
    )


def get_listed_cost(costs: CostsByDepth, key: str, depth: int) -> float:
    """Return the cost at `depth` that `costs` lists for `key`, else for the part of `key` before `=`, else 0."""
    costs_by_depth = _to_cost_list(costs.get(key, costs.get(key.partition("=")[0], 0)))
    return costs_by_depth[min(depth, len(costs_by_depth) - 1)]


def _to_cost_list(cost: float | list[float]) -> list[float]:
    return cost if isinstance(cost, list) else [cost]


def _add_costs(first: Mapping[str, float], second: Mapping[str, float]) -> dict[str, float]:
    """Return the key-wise sums of `first` and `second`, rounded. A missing key counts as 0."""
    return {name: round(first.get(name, 0) + second.get(name, 0), _DECIMAL_PLACES) for name in {**first, **second}}


def _add_costs_by_depth(first: CostsByDepth, second: CostsByDepth) -> CostsByDepth:
    """Return the sums of `first` and `second` by key and depth, rounded.

    A table that lacks a key such as `color=red` contributes its cost for `color`, or else 0.
    """
    summed_costs: CostsByDepth = {}
    for key in {**first, **second}:
        rows = [_to_cost_list(costs.get(key, costs.get(key.partition("=")[0], 0))) for costs in (first, second)]
        sums = [sum(row[min(depth, len(row) - 1)] for row in rows) for depth in range(max(map(len, rows)))]
        summed_costs[key] = (
            [round(total, _DECIMAL_PLACES) for total in sums] if sums[1:] else round(sums[0], _DECIMAL_PLACES)
        )
    return summed_costs


class FixedCosts:
    """A cost model that returns the same `weights` for every scene and target."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights

    @classmethod
    def from_document(cls, document: Mapping[str, Any]) -> FixedCosts:
        return cls(serialization.convert_document(document, Table).to_weights())

    def compute_weights(self, knowledge: Knowledge, targets: Sequence[int], history: History | None) -> Weights:
        return self.weights.get_photograph_weights(knowledge) or self.weights
