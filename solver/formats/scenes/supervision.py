"""Detections of the supervision library: files of its JSON and CSV sinks, or `Detections` objects in memory."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from solver.common import serialization
from solver.common.errors import InputError
from solver.formats import csv_reader
from solver.formats.scenes.annotations import Annotation
from solver.formats.scenes.categories import check_coco_numbering, load_category_header
from solver.formats.scenes.format_detection import BOX_CORNER_COLUMNS, get_first_nonspace
from solver.formats.scenes.scene_builder import ImageSceneBuilder
from solver.formats.scenes.source import DetectionsSource, DocumentSource, SceneOrError
from solver.formats.scenes.supervision_frames import Frame, Row, get_cell_text, group_frames
from solver.scene.model import Image, Scene

# A comma before exactly three digits is a decimal mark in some locales and a thousands separator in others. A pixel
# coordinate is below 100,000.
_AMBIGUOUS_NUMBER_PATTERN = re.compile(r"[1-9]\d?,\d{3}")


def parse_scenes(source: DocumentSource) -> Iterator[SceneOrError]:
    """Yield a scene for each frame in `source`. Rows that have no frame id form one scene with the id `source.stem`."""
    if isinstance(source, DetectionsSource):
        rows = _convert_detections_to_rows(source.detections)
    elif get_first_nonspace(source.text) == "[":
        rows = [
            (f"[{index}]", {name.strip().lower(): value for name, value in row.items()})
            for index, row in enumerate(source.parse_json(list[dict[str, Any]]))
        ]
    else:
        rows = list(csv_reader.parse_records(source.text, BOX_CORNER_COLUMNS))
    categories = (
        load_category_header(category_source).categories
        if (category_source := source.options.get("categories"))
        else []
    )
    check_coco_numbering(
        categories, {get_cell_text(row, "class_id") for _, row in rows if not get_cell_text(row, "class_name")}
    )
    frames = group_frames(rows, source.options.get("frame_column"), source.stem)
    source.record_count = len(frames)
    scene_builder = ImageSceneBuilder(source)
    noun_by_category_id = {str(category.id): category.to_noun() for category in categories}
    for frame in frames:
        yield source.build_record(frame.id, "", _build_scene, frame, noun_by_category_id, scene_builder)


def _convert_detections_to_rows(detections: Any) -> list[Row]:
    """Return a row for each detection of a `Detections` object, with the column names that the sinks write."""
    columns = dict(zip(BOX_CORNER_COLUMNS, detections.xyxy.T, strict=True))
    columns["class_name"] = detections.data.get("class_name")
    columns |= {key: getattr(detections, key) for key in ("class_id", "confidence", "tracker_id", "mask")}
    return [
        (f"detection {index}", {key: column[index] for key, column in columns.items() if column is not None})
        for index in range(len(detections.xyxy))
    ]


def _build_scene(frame: Frame, noun_by_category_id: Mapping[str, str], scene_builder: ImageSceneBuilder) -> Scene:
    """Build the scene of `frame`. Object ids are tracker ids if all its rows have one, else row indices."""
    scene_id, file_name, rows = frame
    tracker_ids, annotations = [get_cell_text(row, "tracker_id") for _, row in rows], []
    tracked_ids = [tracker_id for tracker_id in tracker_ids if tracker_id not in ("", "-1")]
    if len(set(tracked_ids)) < len(tracked_ids):
        raise InputError(
            "a tracker_id is repeated, so these rows are from several frames; "
            "save a column such as frame_index, or name the frame's columns with --frame-column"
        )
    object_ids = tracker_ids if tracked_ids == tracker_ids else map(str, range(len(rows)))
    for object_id, (location, row) in zip(object_ids, rows, strict=True):
        with serialization.prefix_errors(location):
            annotations.append(_parse_annotation(object_id, row, noun_by_category_id, scene_builder))
    mask_shape = next((row["mask"].shape for _, row in rows if hasattr(row.get("mask"), "shape")), None)
    return scene_builder.build_instance_scene(
        scene_id,
        annotations,
        scene_builder.find_image_metadata(scene_id, file_name)
        or (mask_shape and Image(mask_shape[1], mask_shape[0], file_name)),
    )


def _parse_annotation(
    object_id: str, row: Mapping[str, Any], noun_by_category_id: Mapping[str, str], scene_builder: ImageSceneBuilder
) -> Annotation:
    """Return the detection in `row` as the annotation `object_id`.

    Its noun is the row's `class_name`, or else the value of its `class_id` in `noun_by_category_id`.
    """
    if not (noun := get_cell_text(row, "class_name") or noun_by_category_id.get(get_cell_text(row, "class_id"))):
        raise InputError("it has no class_name; give the categories' names, such as --categories coco80")
    left, top, right, bottom = _parse_corners(row)
    score, mask = get_cell_text(row, "confidence"), row.get("mask") if hasattr(row.get("mask"), "shape") else None
    return Annotation(
        object_id,
        (scene_builder.category_relations.singularize(noun),),
        (left, top, right - left, bottom - top),
        mask_area=None if mask is None else float(mask.sum()),
        score=csv_reader.parse_number("confidence", score) if score else None,
        mask=None if mask is None else mask.astype(bool),
    )


def _parse_corners(row: Mapping[str, Any]) -> list[float]:
    """Return the box corners in `row`. A number such as 1,234 is read only if another cell has a decimal comma."""
    cells = {name: get_cell_text(row, name) for name in (*BOX_CORNER_COLUMNS, "confidence")}
    comma_cells = {name: cell for name, cell in cells.items() if "," in cell}
    if comma_cells and all(map(_AMBIGUOUS_NUMBER_PATTERN.fullmatch, comma_cells.values())):
        name, cell = next(iter(comma_cells.items()))
        raise InputError(
            f'{name}: "{cell}" may have a decimal comma or a thousands separator; '
            f"write {cell.replace(',', '.')} or {cell.replace(',', '')}"
        )
    return [csv_reader.parse_number(name, cells[name]) for name in BOX_CORNER_COLUMNS]
