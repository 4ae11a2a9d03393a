"""The trained listener model. An object's probability is the softmax of the weighted sum of its features."""

import json
import math
import textwrap
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal

import msgspec
import yaml
from msgspec import Struct

from solver.common import resources, serialization
from solver.common.errors import InputError
from solver.costs.model_file import BIAS_FEATURE
from solver.costs.weights import cost_to_probability
from solver.listener.feature_terms import FeatureTerm
from solver.listener.parameters import ListenerParameters, build_parameters

LISTENER_FORMAT_VERSION = 2
DEFAULT_LISTENER_NAME = "people"
VISION_SHARPNESS_KEY = "picture with vision"
_MAX_WEIGHT = 1_000


class Listener(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """A trained listener. The fields are the keys of its file; see docs/listener.md."""

    version: int = LISTENER_FORMAT_VERSION
    predicts: Literal["referents"] = "referents"
    provenance: dict[str, Any] = {}
    scores: dict[str, float] = {}
    sharpness: dict[str, float] = {}
    ease: dict[str, float] = {}
    parameters: dict[str, float] = {}
    weights: dict[str, float]

    def get_parameters(self) -> ListenerParameters:
        """Return the parameters of this model's features. One that the model lacks has its default value."""
        return build_parameters(self.parameters)

    def get_sharpness(self, sharpness_key: str) -> float:
        """Return the factor that calibrates the scores, for a scene kind's `model_key` or VISION_SHARPNESS_KEY."""
        return self.sharpness.get(sharpness_key, 1.0)

    def score_objects(self, terms: Sequence[FeatureTerm], object_count: int, sharpness_key: str) -> list[float]:
        """Return the logit of each of `object_count` objects from `terms`, times the sharpness of `sharpness_key`."""
        scores, sharpness = [0.0] * object_count, self.get_sharpness(sharpness_key)
        # Many features share one mapping of values, as a trait's do for every word, so their weights are summed first.
        values_by_id, weight_by_id = {}, defaultdict[int, float](float)
        for term in terms:
            for name, values in term.features.items():
                if weight := self.weights.get(name):
                    values_by_id[id(values)] = values
                    weight_by_id[id(values)] += weight
        for values_id, weight in weight_by_id.items():
            for index, value in values_by_id[values_id].items():
                scores[index] += weight * value
        return [sharpness * score for score in scores]

    def predict_success(
        self, full_text_probability: float, noun_only_probability: float, feature_values: Mapping[str, float]
    ) -> float:
        """Return the probability that a hearer picks an object, as a mixture of two kinds of hearer.

        One processes the whole text and picks it with `full_text_probability`. The other guesses from the noun and
        picks it with `noun_only_probability`. The `ease` weights predict the fraction of the first kind from the
        text's `feature_values`. Without `ease`, that fraction is 1.
        """
        if not self.ease:
            return full_text_probability
        log_odds = self.ease.get(BIAS_FEATURE, 0.0) + sum(
            self.ease.get(name, 0.0) * value for name, value in feature_values.items()
        )
        full_text_fraction = cost_to_probability(-log_odds)
        return full_text_fraction * full_text_probability + (1 - full_text_fraction) * noun_only_probability

    def to_yaml(self) -> str:
        """Return the model's file. `weights` is a block of JSON text, which loads far faster than a mapping."""
        fields = {name: value for name, value in msgspec.to_builtins(self).items() if name != "weights"}
        weights_text = textwrap.indent(json.dumps(self.weights, indent=0), " ")
        return f"{yaml.safe_dump(fields, sort_keys=False, allow_unicode=True, width=116)}weights: |\n{weights_text}\n"


def softmax(scores: Sequence[float]) -> list[float]:
    """Return probabilities that are proportional to the exponentials of `scores`."""
    max_score = max(scores, default=0.0)
    exponentials = [math.exp(score - max_score) for score in scores]
    total = sum(exponentials)
    return [exponential / total for exponential in exponentials]


ListenerSource = Listener | str | Path


def load_listener(source: ListenerSource = "default") -> Listener:
    """Return the listener for `source`, which is a built-in name, a file path, or a `Listener` to return unchanged."""
    if isinstance(source, Listener):
        return source
    return _load_default_listener() if source == "default" else _read_listener(source)


@cache
def _load_default_listener() -> Listener:
    return _read_listener(DEFAULT_LISTENER_NAME)


def _read_listener(source: str | Path) -> Listener:
    """Read the listener with the built-in name or file path `source`. Raise InputError if it is invalid."""
    path = resources.resolve_config_path(source, "listeners")
    document = serialization.load_document(path)
    with serialization.track_input(path):
        if not isinstance(document, dict) or document.get("predicts") != "referents":
            raise InputError("a listener is what `singleout train --predict referents` writes")
        # Version 1 differs only in that it has no `parameters`.
        if str(document.get("version")) != "1":
            serialization.check_version(document, LISTENER_FORMAT_VERSION)
        if isinstance(weights_text := document.get("weights"), str):
            try:
                document["weights"] = msgspec.json.decode(weights_text, type=dict[str, float])
            except msgspec.DecodeError as error:
                raise InputError(f"weights: {error}") from None
        listener = serialization.convert_document(document, Listener)
        for name, weight in (*listener.weights.items(), *listener.sharpness.items(), *listener.ease.items()):
            if not abs(weight) <= _MAX_WEIGHT:
                raise InputError(f'"{name}" is not a number within {_MAX_WEIGHT:,} of zero')
        listener.get_parameters()
        return listener
