"""The lines of a YOLO label file: which columns they have, and the annotations that they give.

Ultralytics writes a class, a shape, and then optionally a confidence and a track id, with no header.
"""

import math
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

lazy import shapely

from solver.common import serialization
from solver.common.errors import InputError
from solver.formats import csv_reader
from solver.formats.scenes.annotations import Annotation
from solver.scene.geometry.image_boxes import compute_bounds
from solver.scene.model import Image

_SHAPES = ("box", "pose", "obb", "segment")
# Rounding may put a normalized coordinate this far outside [0, 1]. An oriented box's corners are never clipped.
_COORDINATE_TOLERANCE, _CORNER_TOLERANCE = 0.1, 0.5
# A quadrilateral is an oriented box if it fills this fraction of the smallest rectangle around it.
_MIN_RECTANGLE_FILL_FRACTION = 0.9
# A keypoint lies at most this fraction of its box's width and height from the center. The edge is at 0.5.
_MAX_KEYPOINT_OFFSET = 0.6
_SEPARATOR_PATTERN = re.compile(r"[\s;]+|,(?=\s|\d+\.)")
_COLUMNS_PATTERN = re.compile(rf"({'|'.join(_SHAPES)})(,confidence)?(,id)?")


class Columns(NamedTuple):
    """The columns after the class. `shape` is one of `_SHAPES`, or None if each line is a box or a polygon.

    `has_confidence` is None if it follows from the number of values on each line.
    """

    shape: str | None
    has_confidence: bool | None
    has_track_id: bool


class LabelSettings(NamedTuple):
    """What is known of a label file from outside it.

    `columns` are those that the user stated. `keypoint_value_count` is the product of data.yaml's `kpt_shape`, 0 if it
    has none, and None without a data.yaml. `is_training_set` means that it names splits, whose labels have no track id.
    """

    get_noun: Callable[[float], str]
    columns: Columns | None
    keypoint_value_count: int | None
    is_training_set: bool


def parse_columns(option: str | Sequence[str]) -> Columns:
    """Parse the reader option `yolo_columns`, such as `box,confidence,id`."""
    text = option if isinstance(option, str) else ",".join(option)
    if not (match := _COLUMNS_PATTERN.fullmatch(text.lower().replace(" ", ""))):
        raise InputError(f'--yolo-columns: expected {"|".join(_SHAPES)}[,confidence][,id], got "{text}"')
    return Columns(match[1], bool(match[2]), bool(match[3]))


def parse_annotations(text: str, settings: LabelSettings, image: Image) -> list[Annotation]:
    """Return the annotations in `text`, scaled to `image`. Their ids are distinct track ids, or else count from 1."""
    values_by_line, last_cell = {}, ""
    for line_number, line in enumerate(text.splitlines(), 1):
        if cells := [cell for cell in _SEPARATOR_PATTERN.split(line.partition("#")[0]) if cell]:
            with serialization.prefix_errors(f"line {line_number}"):
                values_by_line[line_number] = [csv_reader.parse_number("a number", cell) for cell in cells]
            last_cell = cells[-1]
    if not (rows := [values[1:] for values in values_by_line.values()]):
        return []
    columns = settings.columns or _infer_columns(rows, last_cell, settings)
    track_ids = [str(values[-1]) for values in values_by_line.values()] if columns.has_track_id else []
    object_ids = track_ids if len(set(track_ids)) == len(rows) else map(str, range(1, len(rows) + 1))
    is_oriented = columns.shape == "obb" or (
        columns.shape is None and all(len(row) - columns.has_track_id in (8, 9) for row in rows)
    )
    annotations = []
    for object_id, (line_number, (class_id, *values)) in zip(object_ids, values_by_line.items(), strict=True):
        with serialization.prefix_errors(f"line {line_number}"):
            coordinates, score = _split_values(values, columns, settings.keypoint_value_count)
            scaled = [value * (image.height if index % 2 else image.width) for index, value in enumerate(coordinates)]
            annotation = Annotation(object_id, (settings.get_noun(class_id),), (0, 0, 0, 0), score=score)
            _set_shape(annotation, scaled, is_oriented, columns.shape == "obb")
            annotations.append(annotation)
    return annotations


def _infer_columns(rows: list[list[float]], last_cell: str, settings: LabelSettings) -> Columns:
    """Return the columns of the `rows` of one file, or raise InputError if they can be read in two ways.

    `last_cell` is the text of the last value. `save_txt` writes an id without a decimal point, and never repeats one.
    """
    min_count = 4 + (settings.keypoint_value_count or 0)
    may_have_ids = all(len(row) > min_count and row[-1] >= 0 and float(row[-1]).is_integer() for row in rows)
    has_ids = may_have_ids and max(row[-1] for row in rows) > 1
    if settings.keypoint_value_count:
        return Columns("pose", None, has_ids or (may_have_ids and all(len(row) == min_count + 2 for row in rows)))
    if settings.keypoint_value_count is None and _may_have_keypoints(rows):
        raise InputError(
            "the values after the fourth may be keypoints or an outline; give --yolo-columns pose or segment, "
            "followed by ,confidence and ,id if the lines have those"
        )
    if len(rows) == 1 and last_cell == "1" and len(rows[0]) % 2 == 0 and may_have_ids and not settings.is_training_set:
        # A triangle is the only other reading of a tracked box, and no model predicts one.
        if len(rows[0]) > 6:
            raise InputError(
                "the last two values may be a vertex, or a confidence and a track id; "
                "give --yolo-columns segment, or segment,confidence,id or obb,confidence,id"
            )
        has_ids = True
    return Columns(None, None, has_ids)


def _may_have_keypoints(rows: list[list[float]]) -> bool:
    """Return whether each of `rows` can be a box with keypoints inside it, and would be an implausible polygon.

    Read as a polygon, such a row crosses itself, or has vertices outside that box: its size, and the visibility flags.
    """

    def are_inside(row: list[float], points: Sequence[tuple[float, ...]]) -> bool:
        return all(
            abs(x - row[0]) <= _MAX_KEYPOINT_OFFSET * row[2] and abs(y - row[1]) <= _MAX_KEYPOINT_OFFSET * row[3]
            for x, y, *_ in points
        )

    def has_keypoints(row: list[float], dimension: int) -> bool:
        points = list(zip(*(row[4 + offset :: dimension] for offset in range(dimension)), strict=False))
        visible_points = [point for point in points if any(point[:2]) and min(point[2:], default=1) >= 0.5]
        return len(visible_points) > 1 and are_inside(row, visible_points)

    def is_plausible_polygon(row: list[float]) -> bool:
        vertices = list(zip(row[::2], row[1::2], strict=False))
        # The outline of a mask touches itself at a repeated vertex where the mask is thin or has several parts.
        return are_inside(row, vertices) and (
            len(set(vertices)) < len(vertices) or shapely.LinearRing(vertices).is_simple
        )

    if len({len(row) for row in rows}) > 1 or len(rows[0]) < 8:
        return False
    return any(all(has_keypoints(row, dimension) for row in rows) for dimension in (2, 3)) and not all(
        map(is_plausible_polygon, rows)
    )


def _split_values(
    values: list[float], columns: Columns, keypoint_value_count: int | None
) -> tuple[list[float], float | None]:
    """Return the coordinates of the box or polygon among the `values` after a class, and the confidence or None."""
    values = values[:-1] if columns.has_track_id else values
    keypoint_value_count = keypoint_value_count or 0 if columns.shape == "pose" else 0
    has_confidence = columns.has_confidence
    if has_confidence is None:
        has_confidence = len(values) == 5 + keypoint_value_count if columns.shape == "pose" else len(values) % 2 == 1
    coordinates, score = (values[:-1], values[-1]) if has_confidence and values else (values, None)
    count = len(coordinates)
    if count < 4:
        raise InputError("expected a class, and then a box or an outline")
    expected_count = {"box": 4, "obb": 8, "pose": 4 + keypoint_value_count if keypoint_value_count else count}.get(
        columns.shape or "", count + count % 2
    )
    if count != expected_count:
        origin = "kpt_shape" if keypoint_value_count else "--yolo-columns"
        raise InputError(f"by {origin}, the shape after the class has {expected_count} values, but it has {count}")
    coordinates = coordinates[:4] if columns.shape == "pose" else coordinates
    tolerance = _CORNER_TOLERANCE if len(coordinates) == 8 else _COORDINATE_TOLERANCE
    if not all(-tolerance <= coordinate <= 1 + tolerance for coordinate in coordinates):
        hint = "; for keypoints, give kpt_shape in data.yaml, or --yolo-columns pose" if len(coordinates) > 4 else ""
        raise InputError(f"the coordinates must be fractions of the image, from 0 to 1, and not pixels{hint}")
    if score is not None and not 0 <= score <= 1:
        raise InputError(f"the confidence {score:g} is not between 0 and 1; name the columns with --yolo-columns")
    return coordinates, score


def _set_shape(annotation: Annotation, coordinates: list[float], is_oriented: bool, is_rectangle: bool) -> None:
    """Set the geometry of `annotation` from `coordinates`: a center and a size, or a polygon's vertices.

    If `is_oriented`, the polygon becomes a rotated box, provided that it is nearly a rectangle or `is_rectangle`.
    """
    points = list(zip(coordinates[::2], coordinates[1::2], strict=True))
    (x, y), (width, height) = points[:2]
    if len(points) > 2:
        annotation.mask = [coordinates]
        left, top, width, height = compute_bounds(points)
        x, y = left + width / 2, top + height / 2
    elif min(width, height) < 0:
        raise InputError("the width and the height must be 0 or more")
    if is_oriented and (hull := shapely.MultiPoint(points).convex_hull).area:
        rectangle = hull.oriented_envelope
        if is_rectangle or shapely.Polygon(points).area >= _MIN_RECTANGLE_FILL_FRACTION * rectangle.area:
            first, second, third = shapely.get_coordinates(rectangle)[:3].tolist()
            x, y = (first[0] + third[0]) / 2, (first[1] + third[1]) / 2
            angle = round(math.degrees(math.atan2(second[1] - first[1], second[0] - first[0])), 2)
            # The rotation lies in [-45, 45), so that the width is the side nearer to horizontal.
            quarter_turn_count, remainder = divmod(angle + 45, 90)
            sides = math.dist(first, second), math.dist(second, third)
            width, height = sides[::-1] if quarter_turn_count % 2 else sides
            annotation.rotation = round(remainder - 45, 2)
        else:
            annotation.corners = points
    annotation.box = round(x - width / 2, 4), round(y - height / 2, 4), round(width, 4), round(height, 4)
