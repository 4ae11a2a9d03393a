"""The shapes that annotation tools draw, as boxes and masks in pixels."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from solver.common.errors import InputError
from solver.formats.scenes.annotations import Annotation, compute_enclosing_box
from solver.formats.scenes.categories import Category
from solver.formats.scenes.scene_builder import ImageSceneBuilder
from solver.scene.geometry.image_boxes import compute_box_corners
from solver.scene.model import MAX_COORDINATE
from solver.vision.regions import ImageBox, RunLengthMask
lazy from solver.formats.scenes import raster_masks
lazy from solver.vision import masks

_ELLIPSE_VERTEX_COUNT = 32

Point = tuple[float, float]


class Shape(NamedTuple):
    """A region of an image: `box`, turned clockwise about its center by `rotation` degrees, or `mask` within it.

    `is_keypoint` marks points, which show where an object is but not how far it extends.
    """

    box: ImageBox
    rotation: float = 0.0
    mask: list[list[float]] | RunLengthMask | None = None
    area: float | None = None
    is_keypoint: bool = False


class LabelledShape(NamedTuple):
    """A shape with its label. Shapes with the same `label` and `group_id` are parts of one object."""

    id: str
    label: str
    shape: Shape
    attributes: Mapping[str, Any]
    group_id: str | None = None
    score: float | None = None
    other_labels: Sequence[str] = ()


def build_rectangle(points: Sequence[Point], rotation: float = 0.0) -> Shape:
    """Return the rectangle that encloses `points`, turned by `rotation` degrees about its center."""
    if not points:
        raise InputError("the shape has no points")
    if not all(abs(value) <= MAX_COORDINATE for point in (*points, (rotation,)) for value in point):
        raise InputError("the shape's coordinates and rotation must be finite numbers")
    return Shape(compute_enclosing_box([(x, y, 0, 0) for x, y in points]), rotation % 360)


def build_oriented_rectangle(corners: Sequence[Point]) -> Shape:
    """Return the rectangle with the four consecutive `corners`."""
    if len(corners) != 4:
        raise InputError(f"an oriented rectangle needs 4 points, got {len(corners)}")
    first, second, third, _ = corners
    center = (first[0] + third[0]) / 2, (first[1] + third[1]) / 2
    rotation = math.degrees(math.atan2(second[1] - first[1], second[0] - first[0]))
    return build_centered_rectangle(center, math.dist(first, second), math.dist(second, third), rotation)


def build_centered_rectangle(center: Point, width: float, height: float, rotation: float) -> Shape:
    x, y = center
    return build_rectangle([(x - width / 2, y - height / 2), (x + width / 2, y + height / 2)], rotation)


def build_ellipse(center: Point, radius_x: float, radius_y: float, rotation: float = 0.0) -> Shape:
    """Return the ellipse as a polygon, so that its box is tight at any `rotation`."""
    bounds = build_centered_rectangle(center, 2 * radius_x, 2 * radius_y, rotation)
    angles = (math.tau * index / _ELLIPSE_VERTEX_COUNT for index in range(_ELLIPSE_VERTEX_COUNT))
    offsets = ((radius_x * math.cos(angle), radius_y * math.sin(angle)) for angle in angles)
    return build_polygon([rotate_offset(center, offset, bounds.rotation) for offset in offsets])


def build_polygon(vertices: Sequence[Point]) -> Shape:
    """Return the shape with the bounding box, mask and area of the polygon `vertices`, of at least 3 points."""
    if len(vertices) < 3:
        raise InputError(f"a polygon needs at least 3 points, got {len(vertices)}")
    edges = zip(vertices, [*vertices[1:], vertices[0]], strict=True)
    area = abs(sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in edges)) / 2
    return build_rectangle(vertices)._replace(mask=[[value for vertex in vertices for value in vertex]], area=area)


def build_keypoints(points: Sequence[Point]) -> Shape:
    return build_rectangle(points)._replace(is_keypoint=True)


def build_raster(mask: RunLengthMask) -> Shape:
    box, area = masks.compute_box_and_area(mask)
    return Shape(box, mask=mask, area=area)


def rotate_offset(origin: Point, offset: Point, rotation: float) -> Point:
    """Return `origin` plus `offset` turned clockwise by `rotation` degrees, with y pointing down."""
    cosine, sine = math.cos(math.radians(rotation)), math.sin(math.radians(rotation))
    return (
        round(origin[0] + offset[0] * cosine - offset[1] * sine, 6),
        round(origin[1] + offset[0] * sine + offset[1] * cosine, 6),
    )


def build_annotations(labelled_shapes: Sequence[LabelledShape], scene_builder: ImageSceneBuilder) -> list[Annotation]:
    """Return an annotation for each object that `labelled_shapes` mark, with the id of its first shape.

    Keypoints in a group that has another kind of shape belong to that shape, and are dropped. Other keypoints become
    objects that are only distractors, because their extent is unknown.
    """
    outlined_group_ids = {part.group_id for part in labelled_shapes if not part.shape.is_keypoint} - {None}
    parts_by_object: dict[object, list[LabelledShape]] = {}
    for index, part in enumerate(labelled_shapes):
        if not (part.shape.is_keypoint and part.group_id in outlined_group_ids):
            parts_by_object.setdefault(index if part.group_id is None else (part.label, part.group_id), []).append(part)
    return [_build_annotation(parts, scene_builder) for parts in parts_by_object.values()]


def _build_annotation(parts: Sequence[LabelledShape], scene_builder: ImageSceneBuilder) -> Annotation:
    """Merge `parts`, the shapes of one object, into an annotation with the id, labels and score of the first part.

    If parts disagree on an attribute, the earliest one takes precedence.
    """
    first_part = parts[0]
    if not first_part.label.strip():
        raise InputError(f"the shape {first_part.id} has no label")
    labels = first_part.label, *first_part.other_labels
    nouns = tuple(scene_builder.category_relations.singularize(Category(0, label).to_noun()) for label in labels)
    shape = first_part.shape if len(parts) == 1 else _merge_shapes([part.shape for part in parts])
    attributes = {name: value for part in reversed(parts) for name, value in part.attributes.items()}
    return Annotation(
        first_part.id,
        nouns,
        shape.box,
        scene_builder.parse_attributes(nouns[0], attributes),
        mask_area=shape.area,
        score=first_part.score,
        mask=shape.mask,
        rotation=shape.rotation,
        is_difficult=shape.is_keypoint,
    )


def _merge_shapes(shapes: Sequence[Shape]) -> Shape:
    """Return the union of `shapes`. Where some have a mask, the others are boxes around them and add no pixels."""
    corners = [corner for shape in shapes for corner in compute_box_corners(shape.box, shape.rotation)]
    union = build_rectangle(corners)._replace(is_keypoint=shapes[0].is_keypoint)
    polygons = [polygon for shape in shapes if isinstance(shape.mask, list) for polygon in shape.mask]
    if rasters := [shape.mask for shape in shapes if isinstance(shape.mask, RunLengthMask)]:
        return build_raster(raster_masks.merge_masks(rasters, polygons))._replace(box=union.box)
    return union._replace(mask=polygons or None, area=sum(shape.area or 0 for shape in shapes) or None)
