"""The schema of an experiment's YAML file, and the registry of experiment kinds; see docs/experiments.md."""

from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Annotated, Literal

from msgspec import Meta, Struct

from solver.common import resources, serialization
from solver.common.errors import InputError, check_names

CONFIG_VERSION = 1

# Each module, in `solver.experiments.evaluation`, defines `Settings` (a subclass of ExperimentConfig), `SYSTEMS`,
# `METRICS` and `evaluate_systems(settings, context)`. That function yields ResultRows, and a Score for each metric that
# is not a mean over rows.
MODULES_BY_KIND = {
    "type-choice": "attribute_type_agreement",
    "hearers": "success_prediction",
    "simulated": "simulated_evaluation",
    "corpus": "corpus_evaluation",
    "listener": "listener_accuracy",
    "landmarks": "landmark_agreement",
    "dialogue": "clarification",
    "guiding": "navigation",
}

FoldCount = Annotated[int, Meta(ge=2)]


class SystemComparison(Struct, frozen=True, forbid_unknown_fields=True):
    """A request for `system` minus each system in `against`, on `metrics` or by default on all shared metrics."""

    system: str
    against: tuple[str, ...]
    metrics: tuple[str, ...] = ()
    test: Literal["paired-t", "t", "chi-squared"] = "paired-t"


class ExperimentConfig(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """The settings that all experiment kinds share. `published` has published values by system, subset and metric."""

    version: int = CONFIG_VERSION
    kind: str
    title: str = ""
    about: str = ""
    seed: Annotated[int, Meta(ge=0, lt=2**32)] = 0
    systems: Annotated[tuple[str, ...], Meta(min_length=1)]
    metrics: Annotated[tuple[str, ...], Meta(min_length=1)]
    comparisons: tuple[SystemComparison, ...] = ()
    published: dict[str, dict[str, dict[str, float]]] = {}
    resamples: Annotated[int, Meta(ge=100, le=100_000)] = 2000


def load_config(name: str | Path) -> ExperimentConfig:
    """Load and validate the built-in experiment called `name`, or the experiment file at that path."""
    path = resources.resolve_config_path(name, "experiments")
    document = serialization.load_document(path)
    with serialization.track_input(path):
        if not isinstance(document, Mapping) or not isinstance(document.get("kind"), str):
            raise InputError(f"an experiment is a mapping with a kind, one of {', '.join(MODULES_BY_KIND)}")
        serialization.check_version(document, CONFIG_VERSION)
        module = import_experiment_module(document["kind"])
        config: ExperimentConfig = serialization.convert_document(document, module.Settings)
        check_names("systems", config.systems, module.SYSTEMS)
        check_names("metrics", config.metrics, module.METRICS)
        for index, comparison in enumerate(config.comparisons):
            check_names(f"comparisons[{index}]", (comparison.system, *comparison.against), config.systems)
            check_names(f"comparisons[{index}].metrics", comparison.metrics, config.metrics)
        return config


def import_experiment_module(kind: str) -> ModuleType:
    """Return the module that implements the experiment `kind`, or raise `InputError` if there is none."""
    check_names("kind", [kind], MODULES_BY_KIND)
    return import_module(f"solver.experiments.evaluation.{MODULES_BY_KIND[kind]}")
