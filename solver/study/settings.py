"""A study's settings; see docs/study.md."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal
from urllib.parse import urlsplit

from msgspec import Struct, structs

from solver.common import resources, serialization
from solver.common.errors import InputError, format_suggestion_or_choices
from solver.language.syntax.description import ATTRIBUTE_TYPES

SETTINGS_VERSION = 1
MAX_TRIAL_COUNT = 10_000
MAX_PRACTICE_TRIAL_COUNT = 20
MAX_STATEMENT_COUNT = 20
ALL_LABEL = "all"
# Garoufi and Koller (2011) had hearers rate a statement to this effect.
DEFAULT_QUESTIONNAIRE_STATEMENT = "It was easy to tell which object each description meant."
_HTTPS_URL_PATTERN = re.compile(r"https://[a-z0-9.-]+(:\d{1,5})?(/[\w.~-]+)*/?", re.ASCII | re.IGNORECASE)


class SystemSettings(Struct, frozen=True, forbid_unknown_fields=True):
    """The options of one description system. An option that is None takes the study's value."""

    costs: str = "default"
    constructs: str | tuple[str, ...] | None = None
    max_depth: int | None = None
    max_relations: int | None = None


class RemoteSettings(Struct, frozen=True, forbid_unknown_fields=True):
    """The settings for remote hearers.

    `url` is the proxy's public URL, and `participant` the name of the query parameter with the participant code.
    """

    url: str
    participant: str | None = None
    completion_code: str | None = None
    max_hearers: int = 500
    requests_per_minute: int = 300

    def __post_init__(self) -> None:
        """Raise InputError unless `url` is an HTTPS address and both limits are at least 1."""
        if not _HTTPS_URL_PATTERN.fullmatch(self.url):
            raise InputError(f'url: expected an address such as https://lab.example.org/study, got "{self.url}"')
        for name, limit in ("max_hearers", self.max_hearers), ("requests_per_minute", self.requests_per_minute):
            if limit < 1:
                raise InputError(f"{name}: {limit} is less than 1")

    @property
    def origin(self) -> str:
        """The origin of `url` as a browser serializes it: lowercase, and without the default port."""
        return f"https://{urlsplit(self.url).netloc.lower().removesuffix(':443')}"

    @property
    def path(self) -> str:
        return urlsplit(self.url).path.rstrip("/")


class StudySettings(Struct, frozen=True, forbid_unknown_fields=True):
    """The contents of a study's configuration file.

    Without `scenes`, each trial has its own random room. Without `systems`, each trial requests a random subset of the
    attribute types in `vary`.
    """

    version: int = SETTINGS_VERSION
    title: str = "Which one is meant?"
    instructions: str = (
        "You will see a scene and read a description. Click the thing that it describes, as quickly as you can "
        "without guessing. A floor plan shows a room from above, with you as the triangle: the front is nearest you."
    )
    scenes: str | tuple[str, ...] = ()
    images: str | None = None
    log: str = "study.jsonl"
    trials: int = 30
    practice: int = 1
    port: int = 8765
    seed: int = 0
    systems: dict[str, str | SystemSettings] = {}
    design: Literal["within", "between"] = "within"
    questionnaire: str | bool | tuple[str, ...] = False
    vary: tuple[str, ...] = ATTRIBUTE_TYPES
    lexicon: str = "english"
    constructs: str | tuple[str, ...] | None = None
    max_depth: int = 1
    max_relations: int = 2
    remote: RemoteSettings | None = None

    def __post_init__(self) -> None:
        """Raise InputError if a setting is out of range or conflicts with another."""
        for name, count, minimum, maximum in (
            ("trials", self.trials, 1, MAX_TRIAL_COUNT),
            ("practice", self.practice, 0, MAX_PRACTICE_TRIAL_COUNT),
            ("questionnaire", len(self.statements), 0, MAX_STATEMENT_COUNT),
        ):
            if not minimum <= count <= maximum:
                raise InputError(f"{name}: {count} is not between {minimum} and the limit of {maximum:,}")
        if not 0 <= self.port < 2**16:
            raise InputError(f"port: {self.port} is not between 0 and 65535")
        if Path(self.log).suffix.lower() not in (".jsonl", ".ndjson"):
            raise InputError(f'log: "{self.log}" must end in .jsonl')
        if self.images and not self.scenes:
            raise InputError("images: they need scenes to go with them")
        if ALL_LABEL in self.systems:
            raise InputError(f'systems: "{ALL_LABEL}" is the name of all systems together in a report; choose another')
        if self.systems and self.vary != ATTRIBUTE_TYPES:
            raise InputError("vary: it does not go with systems, which choose their own attribute types")
        for name in self.vary:
            if name not in ATTRIBUTE_TYPES:
                hint = format_suggestion_or_choices(name, ATTRIBUTE_TYPES)
                raise InputError(f'vary: unknown attribute type "{name}"{hint}')

    @property
    def statements(self) -> tuple[str, ...]:
        """The distinct statements that hearers rate at the end; empty if there is no questionnaire."""
        if isinstance(self.questionnaire, tuple):
            return tuple(dict.fromkeys(self.questionnaire))
        return (
            (DEFAULT_QUESTIONNAIRE_STATEMENT,)
            if serialization.parse_boolean(self.questionnaire, "questionnaire")
            else ()
        )

    @property
    def trial_defining_values(self) -> tuple[object, ...]:
        """The settings that determine the trials. Paths are reduced to file names, so that a study can be moved."""
        systems = [
            (name, structs.replace(system, costs=Path(system.costs).name))
            for name, system in self.systems_by_name.items()
        ]
        file_names = [Path(path).name for path in (*self.scenes, self.lexicon)]
        limits = self.constructs, self.max_depth, self.max_relations
        return systems, file_names, limits, self.design, self.vary, self.seed, self.trials, self.practice

    @property
    def systems_by_name(self) -> dict[str, SystemSettings]:
        """`systems`, with each one that is given as only its costs converted to `SystemSettings`."""
        return {
            name: SystemSettings(system) if isinstance(system, str) else system for name, system in self.systems.items()
        }


def load_settings(name: str | Path, **overrides: object) -> StudySettings:
    """Load the settings from `name`, a built-in study or a file, and apply `overrides` to their fields.

    Input paths are relative to the file's directory; `log` is relative to the working directory.
    """
    path = resources.resolve_config_path(name, "studies")
    document = serialization.load_document(path)
    with serialization.track_input(path):
        if not isinstance(document, Mapping):
            raise InputError("a study is a mapping, with keys such as scenes, trials and log")
        serialization.check_version(document, SETTINGS_VERSION)
        values = {key: value for key, value in document.items() if value is not None}
        if isinstance(system_list := values.get("systems"), list):
            values["systems"] = {str(costs): costs for costs in system_list}
        for key, system in values["systems"].items() if isinstance(values.get("systems"), Mapping) else ():
            with serialization.prefix_errors(f"systems.{key}"):
                serialization.convert_document(
                    system if isinstance(system, Mapping) else {"costs": system}, SystemSettings
                )
        config = serialization.convert_document(values, StudySettings)
        scene_paths = [config.scenes] if isinstance(config.scenes, str) else config.scenes
        fields: dict[str, Any] = structs.asdict(config) | {
            "scenes": tuple(str(path.parent / scene_path) for scene_path in scene_paths),
            "images": config.images and str(path.parent / config.images),
            "lexicon": str(resources.resolve_config_path(config.lexicon, "lexicons", path.parent)),
            "systems": {
                key: _resolve_costs_path(key, system, path.parent) for key, system in config.systems_by_name.items()
            },
        }
    fields |= overrides
    return StudySettings(**fields)


def _resolve_costs_path(system_name: str, system: SystemSettings, base_directory: Path) -> SystemSettings:
    """Return `system` with `costs` resolved to the path of a built-in model or of a file in `base_directory`."""
    if system.costs == "default":
        return system
    with serialization.prefix_errors(f"systems.{system_name}"):
        return structs.replace(system, costs=str(resources.resolve_config_path(system.costs, "costs", base_directory)))
