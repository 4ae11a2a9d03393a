"""Loading of cost models from a bundled name, a file or a mapping."""

from collections.abc import Mapping
from functools import cache, reduce
from pathlib import Path
from typing import Any

from solver.common import resources, serialization
from solver.common.errors import InputError
from solver.costs.fixed_costs import FixedCosts, Table
from solver.costs.model_file import Model
from solver.costs.weights import CostModel
lazy from solver.costs import entry_costs, type_weights

DEFAULT_COST_MODEL_NAME = "people"

CostSource = CostModel | Model | str | Path | Mapping[str, Any]


def load_costs(source: CostSource = "default") -> CostModel:
    """Return the cost model for `source`: a bundled name, a path, a parsed document or a trained Model.

    A CostModel is returned unchanged.
    """
    if isinstance(source, Mapping):
        return _parse_cost_document(source)
    if isinstance(source, Model):
        return (
            entry_costs.create_cost_model(source)
            if source.predicts == "entries"
            else type_weights.create_cost_model(source)
        )
    if source == "default":
        return _load_default_costs()
    if not isinstance(source, str | Path):
        return source
    path = resources.resolve_config_path(source, "costs")
    document = serialization.load_document(path)
    with serialization.track_input(path):
        return _parse_cost_document(document)


def load_model(source: str | Path) -> Model:
    """Load a trained model from `source`, a bundled name or a path."""
    path = resources.resolve_config_path(source, "costs")
    document = serialization.load_document(path)
    with serialization.track_input(path):
        return Model.from_document(document)


def load_table(*sources: str | Path) -> Table:
    """Load and validate the fixed table of each bundled name or path in `sources`, and return their sum."""
    tables = []
    for path in (resources.resolve_config_path(source, "costs") for source in sources):
        document = serialization.load_document(path)
        with serialization.track_input(path):
            tables.append(serialization.convert_document(document, Table))
            tables[-1].to_weights()
    return reduce(Table.add_table, tables)


@cache
def _load_default_costs() -> CostModel:
    return load_costs(DEFAULT_COST_MODEL_NAME)


def _parse_cost_document(document: Any) -> CostModel:
    """Return a trained cost model if `document` has a key of a model file, and otherwise fixed costs."""
    if not isinstance(document, Mapping):
        raise InputError("a cost model is a mapping, with keys such as types and entry")
    if document.keys() & {"version", "predicts", "weights"}:
        return load_costs(Model.from_document(document))
    return FixedCosts.from_document(document)
