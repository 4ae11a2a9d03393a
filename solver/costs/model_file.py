"""The file format of a trained maxent model; see docs/training.md."""

import math
from collections.abc import Mapping
from typing import Any, Literal

import msgspec
from msgspec import Struct
lazy import yaml

from solver.common import serialization
from solver.common.errors import InputError
from solver.costs.fixed_costs import Table

MODEL_FORMAT_VERSION = 1
BIAS_FEATURE = "bias"
# Under these keys, the innermost lists and mappings are written on one line. All other keys use block style, because
# one weight per line is easiest to read and to diff.
_YAML_FLOW_STYLE_BY_KEY = dict.fromkeys(("provenance", "ranges", "fixed", "settings"))

PredictionKind = Literal["success", "types", "entries", "descriptions"]


class Model(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, kw_only=True):
    """A trained model. Every weight is a cost: it adds to the log-odds against success, or against a speaker's choice.

    `weights` has a row for each item with a cost, such as an attribute type, and in each row a weight for each feature.
    `means` are the values imputed for features that a scene cannot supply. `fixed` is a cost table that is added to the
    learned costs. `settings` depend on `predicts`. `provenance` and `scores` are informational.
    """

    version: int
    predicts: PredictionKind
    provenance: dict[str, Any] = {}
    scores: dict[str, float] = {}
    scopes: dict[str, str] = {}
    means: dict[str, float] = {}
    ranges: dict[str, tuple[float, float]] = {}
    weights: dict[str, dict[str, float]]
    fixed: Table = Table()
    settings: dict[str, Any] = {}

    def __post_init__(self) -> None:
        """Raise InputError if a mean or a weight is not finite."""
        for location, row in (("means", self.means), *((f"weights.{name}", row) for name, row in self.weights.items())):
            for feature, value in row.items():
                if not math.isfinite(value):
                    raise InputError(f"{location}.{feature}: {value} is not a finite number")

    @classmethod
    def from_document(cls, document: Mapping[str, Any]) -> Model:
        serialization.check_version(document, MODEL_FORMAT_VERSION)
        return serialization.convert_document(document, cls)

    def compute_cost(self, row: str, features: Mapping[str, float]) -> float:
        """Return the sum over i of w_i * c_i, for the weights of `row` and the values in `features`.

        A feature without a weight contributes 0.
        """
        weights = self.weights.get(row, {})
        return sum([weights.get(name, 0.0) * value for name, value in features.items()])

    def to_yaml(self) -> str:
        """Return the text of the model file, without empty optional sections."""
        document = {
            key: value
            for key, value in msgspec.json.decode(msgspec.json.encode(self)).items()
            if value != {} or key == "weights"
        }
        return "".join(
            yaml.safe_dump(
                {key: value},
                sort_keys=False,
                allow_unicode=True,
                default_flow_style=_YAML_FLOW_STYLE_BY_KEY.get(key, False),
            )
            for key, value in document.items()
        )
