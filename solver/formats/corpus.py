"""Corpora of descriptions: TUNA, GRE3D, and the native format of docs/corpora.md."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct

from solver.common import serialization
from solver.common.errors import InputError, format_suggestion
from solver.formats.corpus_trial import CorpusTrial
from solver.formats.scenes import gre3d, tuna
from solver.formats.scenes.format_detection import detect_format, get_first_nonspace
from solver.formats.scenes.loader import iter_sources, list_scene_files, read_scenes
from solver.formats.scenes.native import to_scene
from solver.formats.scenes.source import DocumentSource, InvalidRecord
from solver.grammar.limits import MAX_DEPTH
from solver.language.choices import LANDMARK_PREFIX, AlignedSpan, Choice, compute_max_depth
from solver.language.lexicon.normalization import normalize_name
from solver.scene.model import Scene, SceneObject

VERSION = 1

_TRIAL_KEYS = frozenset({"scene", "speaker", "said", "words"})

CorpusSource = str | Path | Iterable[str | Path]


class _TrialRecord(Struct, forbid_unknown_fields=True):
    scene: str | dict[str, Any]
    version: int = VERSION
    id: str | None = None
    target: str | None = None
    speaker: str | None = None
    item: str | None = None
    said: list[str] | None = None
    text: str | None = None
    words: list[str | dict[str, str | list[str]]] = []
    tags: str | list[str] = []


class _CorpusRecord(Struct, forbid_unknown_fields=True):
    trials: list[dict[str, Any]]
    version: int = VERSION
    scenes: list[dict[str, Any]] = []


def read_corpus(paths: CorpusSource) -> list[CorpusTrial]:
    """Return every trial in the files or directories `paths`.

    The first invalid record raises InputError, so that no model is trained on part of a corpus.
    """
    trials: list[CorpusTrial] = []
    scenes_by_path: dict[Path, list[Scene]] = {}
    for path in [paths] if isinstance(paths, str | Path) else paths:
        previous_count = len(trials)
        for source in (source for file in list_scene_files(path) for source in iter_sources(file, {})):
            if isinstance(source, InvalidRecord):
                raise InputError(source.error)
            with serialization.track_input(source.name):
                trials += _parse_trials(source, len(trials), scenes_by_path)
        if len(trials) == previous_count:
            raise InputError(f"{path}: it holds no trials, which pair a scene with what was said; see docs/corpora.md")
    return trials


def select_speaker_trials(trials: Sequence[CorpusTrial], speaker: str) -> list[CorpusTrial]:
    """Return the `trials` of `speaker` in session order. Raises InputError if there are none."""
    if speaker_trials := [trial for trial in trials if trial.speaker == speaker]:
        return sorted(speaker_trials, key=lambda trial: trial.order)
    hint = format_suggestion(speaker, {trial.speaker for trial in trials}) or f' (one is "{trials[0].speaker}")'
    raise InputError(f'speaker: nobody in the corpus is called "{speaker}"{hint}')


def _parse_trials(
    source: DocumentSource, trial_count: int, scenes_by_path: dict[Path, list[Scene]]
) -> Iterator[CorpusTrial]:
    """Yield the trials in `source`, numbering native ones from `trial_count` + 1.

    A document of scenes yields nothing, because scene files are stored beside the trials that refer to them.
    `scenes_by_path` caches those files.
    """
    first_character = get_first_nonspace(source.text)
    if first_character == "<":
        parser_by_tag = {"TRIAL": tuna.parse_trials, "CORPUS": gre3d.parse_trials}
        if (tag := source.xml_root.tag.upper()) not in parser_by_tag:
            raise InputError(f"XML with the root <{tag}> is neither a TUNA trial nor GRE3D's descriptions")
        yield from parser_by_tag[tag](source)
        return
    if detect_format(source) == "gre3d":
        return
    is_json = first_character in "{[" and not (source.path and source.path.suffix.lower() in (".yaml", ".yml"))
    for document in [serialization.parse_json(source.text)] if is_json else serialization.parse_yaml(source.text):
        corpus = _parse_corpus(document)
        scenes = {scene.id: scene for scene in _parse_listed_scenes(corpus)}
        for index, record in enumerate(corpus.trials):
            trial_count += 1
            try:
                yield _parse_trial(
                    record,
                    trial_count,
                    _SceneResolver(scenes, source.path.parent if source.path else Path(), scenes_by_path),
                )
            except InputError as error:
                raise InputError(f"trials[{index}]: {error}" if record is not document else str(error)) from None


def _parse_corpus(document: Any) -> _CorpusRecord:
    """Convert `document`, which is a whole corpus, a list of trials or one trial, to a corpus record.

    Unless it is a whole corpus, mappings that have none of `_TRIAL_KEYS` are skipped.
    """
    if isinstance(document, Mapping) and "trials" in document:
        serialization.check_version(document, VERSION)
        return serialization.convert_document(document, _CorpusRecord)
    records = document if isinstance(document, list) else [document]
    if not all(isinstance(record, dict) for record in records):
        raise InputError("a corpus is a mapping with a list of trials; see docs/corpora.md")
    return _CorpusRecord([record for record in records if not _TRIAL_KEYS.isdisjoint(record)])


def _parse_listed_scenes(corpus: _CorpusRecord) -> Iterator[Scene]:
    """Yield the scenes of `corpus.scenes`. Raises InputError for a duplicate id."""
    scene_ids = set()
    for index, document in enumerate(corpus.scenes):
        with serialization.track_input(f"scenes[{index}]"):
            scene = to_scene(document, str(index + 1))
            if scene.id in scene_ids:
                raise InputError(f'id: another scene is already called "{scene.id}"')
        scene_ids.add(scene.id)
        yield scene


class _SceneResolver(Struct):
    """Resolves a trial's `scene` key: first in `listed_scenes`, then as a file relative to `directory`."""

    listed_scenes: dict[str, Scene]
    directory: Path
    scenes_by_path: dict[Path, list[Scene]]

    def resolve_scene(self, scene: str | dict[str, Any], default_id: str) -> Scene:
        """Return the scene for a listed id, a file name or an inline document, whose id defaults to `default_id`."""
        if not isinstance(scene, str):
            return to_scene(scene, default_id)
        if scene in self.listed_scenes:
            return self.listed_scenes[scene]
        path = self.directory / scene
        if not path.is_file():
            raise InputError(
                f'"{scene}" is neither a listed scene nor a file{format_suggestion(scene, self.listed_scenes)}'
            )
        if path not in self.scenes_by_path:
            self.scenes_by_path[path] = list(read_scenes(path))
        if len(self.scenes_by_path[path]) != 1:
            raise InputError(f"{path} does not hold exactly one scene")
        return self.scenes_by_path[path][0]


def _parse_trial(document: dict[str, Any], trial_number: int, scene_resolver: _SceneResolver) -> CorpusTrial:
    """Build the trial of `document`. `trial_number` is its 1-based position in the corpus and gives its default id."""
    serialization.check_version(document, VERSION)
    record = serialization.convert_document(document, _TrialRecord)
    trial_id = record.id or f"trial-{trial_number}"
    with serialization.track_input("scene"):
        scene = scene_resolver.resolve_scene(record.scene, trial_id)
    if record.target is not None:
        scene = scene.with_fields(target=(record.target,))
    if len(scene.target) != 1:
        raise InputError("target: a trial needs exactly one, in the trial or in its scene")
    target = next(
        scene_object for scene_object in scene.objects if scene.target[0] in (scene_object.id, *scene_object.aliases)
    )
    spans = tuple(span for entry in record.words for span in _parse_spans(entry, target))
    choices = {choice for span in spans for choice in span.choices} | {
        _parse_choice(choice_text, target) for choice_text in record.said or ()
    }
    if not choices:
        raise InputError("said: nothing is said; list the entries under said, or align them under words")
    return CorpusTrial(
        trial_id,
        scene,
        speaker=(record.speaker or "").strip() or trial_id,
        item=(record.item or "").strip() or f"{scene.id}/{target.id}",
        said=frozenset(choices),
        text=record.text or " ".join(span.text for span in spans),
        spans=spans,
        order=trial_number,
        tags=frozenset([record.tags] if isinstance(record.tags, str) else record.tags),
    )


def _parse_spans(entry: str | dict[str, str | list[str]], target: SceneObject) -> Iterator[AlignedSpan]:
    """Yield the spans of one `words` entry: unaligned text, or a mapping from texts to the choices they express."""
    for text, choice_texts in {entry: []}.items() if isinstance(entry, str) else entry.items():
        yield AlignedSpan(
            text,
            tuple(
                _parse_choice(choice_text, target)
                for choice_text in ([choice_texts] if isinstance(choice_texts, str) else choice_texts)
            ),
        )


def _parse_choice(text: str, target: SceneObject) -> Choice:
    """Parse `text` such as `color=red` or `landmark.landmark.type=table`; a bare `color` takes `target`'s value."""
    slot, _, value = (part.strip() for part in text.partition("="))
    name, depth = slot, 0
    while name.lower().startswith(LANDMARK_PREFIX):
        name, depth = name[len(LANDMARK_PREFIX) :].strip(), depth + 1
    choice = Choice("relation" if normalize_name(name) == "relation" else name, value, depth)
    if compute_max_depth([choice]) > MAX_DEPTH:
        raise InputError(f'"{slot}" has more than the limit of {MAX_DEPTH} levels of landmarks')
    if value and name:
        return choice
    if depth:
        raise InputError(f'"{text}" needs a name and a value, as in {LANDMARK_PREFIX * depth}type=table')
    target_values = {normalize_name(key): values for key, values in target.attributes.items()} | {
        "type": (target.type,)
    }
    if len(target_values.get(normalize_name(slot), ())) != 1:
        hint = (
            format_suggestion(slot, ["type", *target.attributes]) if normalize_name(slot) not in target_values else ""
        )
        raise InputError(f'"{slot}" has no one value on the target {target.id}{hint}; write it as {slot}=VALUE')
    return Choice(slot, target_values[normalize_name(slot)][0])
