"""The named parameters of the listener's features. `configs/parameters/listener.yaml` documents each of them."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from msgspec import Struct

from solver.common import resources, serialization
from solver.common.errors import InputError

_PARAMETER_SET_CACHE_SIZE = 8
# The allowed values of a parameter, by the last word of its name. They keep every feature finite.
_RANGE_BY_SUFFIX = {
    "degree": (0.001, 1.0),
    "weight": (0.001, 1.0),
    "flag": (0.0, 1.0),
    "share": (0.0, 1.0),
    "probability": (0.0, 1.0),
    "exponent": (0.0, 5.0),
    "hue": (0.0, 360.0),
}
_DEFAULT_RANGE = (0.001, 100.0)


class ParameterFile(Struct, frozen=True, forbid_unknown_fields=True):
    """The values in `configs/parameters/listener.yaml`. New models get `defaults`, overridden by `training`."""

    defaults: dict[str, float]
    training: dict[str, float]


class ListenerParameters:
    """A value for every parameter, each as an attribute."""

    def __init__(self, values: Mapping[str, float]) -> None:
        """Store `values`, by parameter name. `build_parameters` validates them."""
        vars(self).update(values)

    def get_value(self, name: str) -> float:
        value: float = getattr(self, name)
        return value

    def to_dict(self) -> dict[str, float]:
        return dict(vars(self))

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> float: ...


def build_parameters(overrides: Mapping[str, float]) -> ListenerParameters:
    """Return the default parameters with `overrides`. Raise InputError for an unknown name or a value out of range.

    The result is cached, so that equal `overrides` share the measurements of a domain.
    """
    return _build_cached_parameters(tuple(overrides.items()))


def load_training_parameters() -> ListenerParameters:
    """Return the parameters with which new models are trained."""
    return build_parameters(_load_parameter_file().training)


@lru_cache(_PARAMETER_SET_CACHE_SIZE)
def _build_cached_parameters(overrides: tuple[tuple[str, float], ...]) -> ListenerParameters:
    """Return `build_parameters` of the (name, value) pairs in `overrides`."""
    defaults = _load_parameter_file().defaults
    for name, value in overrides:
        if name not in defaults:
            raise InputError(f'parameters: "{name}" is not a parameter of the listener')
        min_value, max_value = _RANGE_BY_SUFFIX.get(name.rpartition("_")[2], _DEFAULT_RANGE)
        if not min_value <= value <= max_value:
            raise InputError(f"parameters.{name}: expected a number from {min_value:g} to {max_value:g}, got {value:g}")
    return ListenerParameters(defaults | dict(overrides))


@cache
def _load_parameter_file() -> ParameterFile:
    path = resources.CONFIGS_DIRECTORY / "parameters" / "listener.yaml"
    return serialization.convert_document(serialization.load_document(path), ParameterFile)
