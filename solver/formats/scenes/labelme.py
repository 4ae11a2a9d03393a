"""LabelMe's JSON, which AnyLabeling writes too: a file for each image."""

import math
from collections.abc import Callable, Iterator
from typing import Any

from msgspec import Struct

from solver.common import serialization
from solver.common.errors import InputError, format_suggestion_or_choices
from solver.formats.scenes import shapes
from solver.formats.scenes.scene_builder import ImageSceneBuilder
from solver.formats.scenes.source import DocumentSource, SceneOrError
from solver.scene.model import Image, Scene
lazy from solver.formats.scenes import raster_masks

# LabelMe reserves these labels for regions that are no objects.
_RESERVED_LABELS = ("__ignore__", "_background_")
# The shape types that their points alone define. "rotation" is AnyLabeling's name for an oriented rectangle.
_SHAPE_BUILDERS: dict[str, Callable[[list[shapes.Point]], shapes.Shape]] = {
    "polygon": shapes.build_polygon,
    "rectangle": shapes.build_rectangle,
    "oriented_rectangle": shapes.build_oriented_rectangle,
    "rotation": shapes.build_oriented_rectangle,
    "line": shapes.build_rectangle,
    "linestrip": shapes.build_rectangle,
    "point": shapes.build_keypoints,
    "points": shapes.build_keypoints,
}


class _ShapeRecord(Struct):
    label: str | int
    points: list[tuple[float, float]]
    shape_type: str | None = None
    group_id: int | str | None = None
    flags: dict[str, bool] | None = None
    attributes: dict[str, Any] | None = None
    mask: str | None = None
    score: float | None = None


class _FileRecord(Struct, rename="camel"):
    shapes: list[_ShapeRecord]
    image_path: str | None = None
    image_width: float | None = None
    image_height: float | None = None


def parse_scenes(source: DocumentSource) -> Iterator[SceneOrError]:
    yield source.build_record(source.stem, "", _parse_scene, source)


def _parse_scene(source: DocumentSource) -> Scene:
    """Return the scene of the LabelMe file `source`, omitting shapes with a reserved label."""
    record, scene_builder = source.parse_json(_FileRecord), ImageSceneBuilder(source)
    file_name = record.image_path.replace("\\", "/") if record.image_path else None
    image = (
        Image(record.image_width, record.image_height, file_name)
        if record.image_width and record.image_height
        else scene_builder.find_image_metadata(source.stem, file_name)
    )
    labelled_shapes = []
    for index, shape_record in enumerate(record.shapes):
        if shape_record.label not in _RESERVED_LABELS:
            with serialization.prefix_errors(f"shapes[{index}]"):
                shape = _parse_shape(shape_record, image)
            labelled_shapes.append(
                shapes.LabelledShape(
                    str(index + 1),
                    str(shape_record.label),
                    shape,
                    (shape_record.flags or {}) | (shape_record.attributes or {}),
                    None if shape_record.group_id in (None, "") else str(shape_record.group_id),
                    shape_record.score,
                )
            )
    return scene_builder.build_instance_scene(
        source.stem, shapes.build_annotations(labelled_shapes, scene_builder), image
    )


def _parse_shape(record: _ShapeRecord, image: Image | None) -> shapes.Shape:
    """Convert `record` to a shape. Without a `shape_type`, as in LabelMe's first versions, it is a polygon."""
    shape_type = (record.shape_type or "polygon").strip().lower()
    if shape_type in ("circle", "rectangle") and len(record.points) < 2:
        raise InputError(f"a {shape_type} needs 2 points, got {len(record.points)}")
    if shape_type == "circle":
        radius = math.dist(*record.points[:2])
        return shapes.build_ellipse(record.points[0], radius, radius)
    if shape_type == "mask":
        left, top, *_ = shapes.build_rectangle(record.points).box
        return shapes.build_raster(raster_masks.decode_labelme_mask(record.mask or "", int(left), int(top), image))
    if shape_type not in _SHAPE_BUILDERS:
        choices = format_suggestion_or_choices(shape_type, [*_SHAPE_BUILDERS, "circle", "mask"])
        raise InputError(f'shape_type: unknown type "{shape_type}"{choices}')
    return _SHAPE_BUILDERS[shape_type](record.points)
