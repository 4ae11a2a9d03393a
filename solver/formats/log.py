"""The log of how hearers resolved descriptions, in JSON Lines or CSV; see docs/training.md."""

import math
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import Struct

from solver.common import serialization
from solver.common.errors import InputError, format_suggestion, format_suggestion_or_choices
from solver.costs.history import History
from solver.formats import jsonl_append, trial_log_csv
from solver.formats.scenes.format_detection import get_first_nonspace
from solver.formats.scenes.loader import read_scenes
from solver.formats.scenes.native import to_document, to_scene
from solver.language.lexicon.normalization import normalize_name
from solver.language.syntax.description import ATTRIBUTE_TYPES
from solver.scene.model import Pose, Scene, SceneObject, make_unknown_id_error

VERSION = 1

TrialOutcome = Literal["correct", "wrong"]
_CORRECT_ALIASES, _WRONG_ALIASES = ("correct", "right", "true", "yes", "1"), ("wrong", "incorrect", "false", "no", "0")


class Trial(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """One description and its hearer's response. `outcome` and `time` are None in a corpus that had no hearer.

    If `types` is empty, training derives the attribute types from `text`. `time` is the number of seconds from the
    description to the click. `pose` is the initial pose of a hearer who can move. `hearer` groups trials into
    cross-validation folds. `features` are additional context features, and `extra` holds user-defined data. `location`
    is the file and line or row of the trial, for error messages.
    """

    scene: Scene
    target: str
    types: tuple[str, ...] = ()
    outcome: TrialOutcome | None = None
    time: float | None = None
    pose: Pose | None = None
    hearer: str | None = None
    text: str | None = None
    clicked: str | None = None
    round: int | None = None
    attempt: int | None = None
    seen_ago: float | None = None
    features: dict[str, float] = {}
    extra: dict[str, Any] = {}
    location: str = ""

    def __post_init__(self) -> None:
        """Raise InputError for an unknown attribute type or target, an out-of-range number, or a malformed pose."""
        for name in self.types:
            if name not in ATTRIBUTE_TYPES:
                hint = format_suggestion_or_choices(name, ATTRIBUTE_TYPES)
                raise InputError(f'types: unknown attribute type "{name}"{hint}')
        non_negative_values = {
            "time": self.time,
            "round": self.round,
            "attempt": self.attempt,
            "seen_ago": self.seen_ago,
        }
        for name, value in (non_negative_values | self.features).items():
            if value is not None and not abs(value) <= 1e12:
                raise InputError(f"{name}: {value} is not a finite number within 1e12 of zero")
            if value is not None and value < 0 and name in non_negative_values:
                raise InputError(f"{name}: {value:g} is negative")
        if self.outcome == "correct" and self.time is not None and math.isclose(self.time, 0, abs_tol=1e-9):
            raise InputError("time: no one resolves a description in 0 seconds")
        if self.pose:
            self.scene.to_internal_pose(self.pose)
        if not any(scene_object.id == self.target for scene_object in self.scene.objects):
            raise make_unknown_id_error("target", self.target, self.scene.objects)

    @property
    def referent(self) -> SceneObject:
        return next(scene_object for scene_object in self.scene.objects if scene_object.id == self.target)

    @property
    def is_keyboard_input(self) -> bool:
        """Whether the hearer used the keyboard. Then `time` is mostly navigation, and not comparable with a click's."""
        return self.extra.get("input") == "keyboard"

    @property
    def history(self) -> History:
        return History(self.round, self.attempt, self.seen_ago, self.features)


class _LogRow(Struct, forbid_unknown_fields=True):
    scene: str | dict[str, Any]
    target: str
    types: str | list[str] | None = None
    version: int = VERSION
    outcome: str | bool | None = None
    time: float | None = None
    pose: Pose | None = None
    hearer: str | None = None
    text: str | None = None
    clicked: str | None = None
    round: int | None = None
    attempt: int | None = None
    seen_ago: float | None = None
    features: dict[str, float] = {}
    extra: dict[str, Any] = {}


def read_log(path: str | Path, timed: bool = True) -> list[Trial]:
    """Return the trials of the log `path`, in order. If `timed`, each must have an outcome and a time."""
    path = Path(path)
    scene_cache, trials = _SceneCache(path.parent), []
    with serialization.track_input(path):
        text = jsonl_append.read_complete_lines(path)
        if get_first_nonspace(text) == "[":
            raise InputError("a log in JSON has one trial a line, with no list around them")
        is_json = get_first_nonspace(text) == "{"
        rows = jsonl_append.parse_rows(text) if is_json else trial_log_csv.parse_rows(text, timed)
        for location, row in rows:
            with serialization.track_input(location):
                trials.append(_parse_trial(row, scene_cache, timed, f"{path}: {location}"))
        if not trials:
            raise InputError("it holds no trial")
    return trials


def encode_trial(trial: Trial, scene: str | None = None) -> bytes:
    """Encode `trial` as a line of JSON Lines. `scene` names the scene's file; without it, the scene is inlined."""
    fields = msgspec.to_builtins(msgspec.structs.replace(trial, location=""))
    row = {"version": VERSION} | {"types": []} | fields | {"scene": scene or to_document(trial.scene)}
    return msgspec.json.encode(row) + b"\n"


def append_trial(path: str | Path, trial: Trial, scene: str | None = None) -> None:
    """Append `encode_trial(trial, scene)` to `path` and sync it to disk. Threads and processes may share a log."""
    jsonl_append.append_line(Path(path), encode_trial(trial, scene))


def parse_outcome(value: str | bool) -> TrialOutcome:
    """Convert `value`, such as "yes", "0" or True, to "correct" or "wrong". Raises InputError for other values."""
    if str(value).lower() not in _CORRECT_ALIASES + _WRONG_ALIASES:
        raise InputError(f'outcome: expected correct or wrong, got "{value}"')
    return "correct" if str(value).lower() in _CORRECT_ALIASES else "wrong"


def _parse_trial(document: Any, scene_cache: _SceneCache, requires_timing: bool, location: str) -> Trial:
    """Validate the log row `document` and build its trial. `requires_timing` makes `outcome` and `time` mandatory."""
    if isinstance(document, Mapping):
        serialization.check_version(document, VERSION)
    row = serialization.convert_document(document, _LogRow)
    fields: dict[str, Any] = msgspec.structs.asdict(row)
    del fields["version"]
    for name in ("outcome", "time") if requires_timing else ():
        if fields[name] is None:
            raise InputError(f"{name}: it is missing; without hearers, train with --predict types")
    if row.outcome is not None:
        fields["outcome"] = parse_outcome(row.outcome)
    if row.types is None and not (row.text or "").strip():
        raise InputError("types: it is missing, and there is no text to read them from")
    type_names = re.findall(r"[^\s,;|+]+", row.types) if isinstance(row.types, str) else row.types or ()
    fields["types"] = tuple(dict.fromkeys(normalize_name(name).replace(" ", "-") for name in type_names))
    with serialization.track_input("scene"):
        fields["scene"] = scene_cache.resolve_scene(row.scene)
    return Trial(**fields, location=location)


class _SceneCache:
    """Reads each scene once, so that all trials in a scene share one Scene instance."""

    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self._inline_scenes: dict[bytes, Scene] = {}
        self._scenes_by_file: dict[str, dict[str, Scene]] = {}

    def resolve_scene(self, source: str | dict[str, Any]) -> Scene:
        """Return the scene for `source`: an inline document, FILE if that has one scene, or FILE#ID."""
        if isinstance(source, dict):
            key = msgspec.json.encode(source)
            return self._inline_scenes.get(key) or self._inline_scenes.setdefault(key, to_scene(source))
        file_name, _, scene_id = (source, "", "") if "#" not in source else source.rpartition("#")
        if file_name not in self._scenes_by_file:
            self._scenes_by_file[file_name] = {scene.id: scene for scene in read_scenes(self._directory / file_name)}
        scenes = self._scenes_by_file[file_name]
        if not scene_id and len(scenes) != 1:
            raise InputError(
                f"{file_name} holds {len(scenes)} scenes; name one, as in {file_name}#{next(iter(scenes), 'ID')}"
            )
        if scene_id and scene_id not in scenes:
            raise InputError(f'{file_name} has no scene with the id "{scene_id}"{format_suggestion(scene_id, scenes)}')
        return scenes[scene_id or next(iter(scenes))]
