"""GRE3D3 and GRE3D7 (Viethen and Dale): a table of scenes, and an XML file of descriptions in the same directory."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from solver.common import serialization
from solver.common.errors import InputError
from solver.formats import csv_reader
from solver.formats.corpus_trial import CorpusTrial
from solver.formats.scenes.format_detection import GRE3D_COLUMNS
from solver.formats.scenes.source import DocumentSource, SceneOrError
from solver.language.choices import Choice
from solver.scene.model import Scene, SceneObject

SCENE_TABLE_FILE_NAME = "dominios.csv"

_Row = dict[str, str]
_Triple = tuple[str, str, str]

_RELATION_COLUMNS = ("on-top-of", "in-front-of", "next-to", "left-of", "right-of", "under", "behind")
# The tables' `under` and `behind` often name the wrong object, so they are derived from their inverses.
_INVERSE_RELATIONS = {"under": "on-top-of", "behind": "in-front-of"}
# Left and right are listed for neighbours only, so an unlisted pair is unknown.
_COMPLETE_RELATIONS = ("on-top-of", "under", "in-front-of", "next-to")


class _TableCorrections(NamedTuple):
    """Corrections to a published scene table.

    `targets` holds the target id of each scene, in order and separated by spaces. `errata` maps a scene id to its
    incorrect relations and their replacements.
    """

    targets: str
    errata: dict[str, dict[_Triple, _Triple]]


# Keyed by (scene count, object count).
_CORRECTIONS_BY_TABLE_SIZE = {
    (20, 60): _TableCorrections(
        "b1 b1 b1 c2 c1 b1 b1 b1 c1 c2 b1 b1 b1 c2 c1 b1 b1 b1 c1 c1",
        {
            "6": {("c1", "right-of", "c2"): ("c1", "left-of", "c2"), ("c2", "left-of", "c1"): ("c2", "right-of", "c1")},
            "13": {("b1", "in-front-of", "c1"): ("b1", "on-top-of", "c1")},
        },
    ),
    (32, 224): _TableCorrections(
        "b3 b2 b3 b2 b3 b1 b3 b1 b2 b1 b2 b1 b3 b1 b3 b1 b1 b1 b1 b1 b1 b1 b1 b1 b4 b3 b4 b3 b3 b3 b3 b3",
        {"18": {("b2", name, "b2"): ("b2", name, "c2") for name in ("on-top-of", "next-to")}},
    ),
}


def parse_scenes(source: DocumentSource) -> Iterator[SceneOrError]:
    """Yield the scenes of the table in `source`. A published table, recognised by its size, gets its corrections."""
    rows_by_scene_id = _parse_rows_by_scene(source.text)
    corrections = _CORRECTIONS_BY_TABLE_SIZE.get(
        (len(rows_by_scene_id), sum(map(len, rows_by_scene_id.values()))), _TableCorrections("", {})
    )
    targets = {str(scene_number): (target,) for scene_number, target in enumerate(corrections.targets.split(), 1)}
    for scene_id, rows in rows_by_scene_id.items():
        errata = corrections.errata.get(scene_id, {})
        yield source.build_record(
            scene_id, f"map {scene_id}", _build_scene, scene_id, rows, targets.get(scene_id, ()), errata
        )


def parse_trials(source: DocumentSource) -> Iterator[CorpusTrial]:
    """Yield the trials of the XML `source`, with scenes from the file `SCENE_TABLE_FILE_NAME` in its directory."""
    if source.path is None:
        raise InputError(f"GRE3D descriptions must be a file, with {SCENE_TABLE_FILE_NAME} beside it")
    path = source.path.with_name(SCENE_TABLE_FILE_NAME)
    with serialization.track_input(path):
        records = list(
            parse_scenes(DocumentSource(serialization.decode_text(path.read_bytes()), str(path), path.stem, path, {}))
        )
    scenes = {}
    for record in records:
        if not isinstance(record, Scene):
            raise InputError(record.error)
        scenes[record.id] = record
    corpus_id = source.xml_root.get("id", source.stem).lower()
    for trial_number, element in enumerate(source.xml_root.iter("TRIAL"), 1):
        trial_id = element.get("id", str(trial_number))
        with serialization.track_input(f"trial {trial_id}"):
            yield _parse_trial(element, trial_id, corpus_id, scenes)


def _parse_rows_by_scene(text: str) -> dict[str, list[_Row]]:
    """Return the lower-cased rows of the table `text`, grouped by their `map` column."""
    rows_by_scene_id: dict[str, list[_Row]] = defaultdict(list)
    for location, cells in csv_reader.parse_records(text, GRE3D_COLUMNS):
        row = {name: cell.lower() for name, cell in cells.items()}
        if not (row["map"] and row["id"]):
            raise InputError(f"{location}: the map or the id is empty")
        rows_by_scene_id[row.pop("map")].append(row)
    if not rows_by_scene_id:
        raise InputError("it holds no scene")
    return rows_by_scene_id


def _build_scene(scene_id: str, rows: list[_Row], target: tuple[str, ...], errata: dict[_Triple, _Triple]) -> Scene:
    """Build a scene with an object for each of `rows`, replacing the relations that are keys of `errata`."""
    objects, relations = [], []
    for row in rows:
        cells = {key: values for key, cell in row.items() if (values := _split_cell(cell))}
        attributes = {key: values for key, values in cells.items() if key not in ("id", "type", *_RELATION_COLUMNS)}
        objects.append(SceneObject(row["id"], row["type"], attributes))
        for relation in _RELATION_COLUMNS:
            if _INVERSE_RELATIONS.get(relation) not in row:
                relations += [(row["id"], relation, landmark_id) for landmark_id in cells.get(relation, ())]
    corrected_relations = tuple(errata.get(triple, triple) for triple in relations)
    return Scene(
        scene_id, tuple(objects), corrected_relations, derive=False, complete=_COMPLETE_RELATIONS, target=target
    )


def _split_cell(cell: str) -> tuple[str, ...]:
    """Return the non-empty comma-separated values of `cell`, stripped."""
    return tuple(filter(None, map(str.strip, cell.split(","))))


def _parse_trial(element: Element, trial_id: str, corpus_id: str, scenes: dict[str, Scene]) -> CorpusTrial:
    """Build the trial of `element`, pairing the slots of ORIG_PATTERN with the last words of CLEANED."""
    scene, order = scenes.get(element.get("s", "")), element.get("o", "0")
    if scene is None or not scene.target:
        raise InputError(f'{SCENE_TABLE_FILE_NAME} has no scene "{element.get("s", "")}" with a known target')
    values, slots = (element.findtext(f".//{tag}", "").lower().split() for tag in ("CLEANED", "ORIG_PATTERN"))
    if not slots or len(values) < len(slots):
        raise InputError("CLEANED must have a word for each name in ORIG_PATTERN")
    # A few patterns have no slot for a leading "top", so the slots are aligned with the last words.
    choices = frozenset(map(_parse_choice, slots, values[-len(slots) :], strict=False))
    return CorpusTrial(
        f"{corpus_id}-{trial_id}",
        scene,
        speaker=f"{corpus_id}-{element.get('p', trial_id)}",
        item=f"{corpus_id}-{scene.id}",
        said=choices,
        text=" ".join(element.findtext(".//ORIGINAL", "").split()),
        order=int(order) if re.fullmatch(r"\d{1,9}", order) else 0,
        tags=frozenset({corpus_id}),
    )


def _parse_choice(slot: str, value: str) -> Choice:
    """Return the choice of `value` for a pattern `slot`: `rel`, `tg_NAME` (target) or `lm_NAME` (landmark)."""
    if slot == "rel":
        return Choice("relation", value)
    return Choice(slot.rpartition("_")[2], value, int(slot.startswith("lm_")))
