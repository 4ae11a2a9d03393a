"""The corners and bounds of image boxes, which may be rotated."""

import math
from collections.abc import Sequence

from solver.scene.model import SceneObject

_DECIMAL_COUNT = 6


def compute_corners(scene_object: SceneObject) -> list[tuple[float, float]]:
    """Return the four corners of the box of `scene_object`, rotated clockwise on the screen about its center."""
    assert scene_object.box
    return compute_box_corners(scene_object.box, scene_object.rotation)


def compute_box_corners(box: Sequence[float], rotation: float | None) -> list[tuple[float, float]]:
    """Return the four corners of `box`, rotated by `rotation` degrees as in `compute_corners`."""
    (x, y, width, height), angle = box, math.radians(rotation or 0)
    cos, sin = math.cos(angle), math.sin(angle)
    offsets = [(-width / 2, -height / 2), (width / 2, -height / 2), (width / 2, height / 2), (-width / 2, height / 2)]
    return [(x + width / 2 + dx * cos - dy * sin, y + height / 2 + dx * sin + dy * cos) for dx, dy in offsets]


def compute_bounds(points: Sequence[tuple[float, float]]) -> tuple[float, ...]:
    """Return the smallest (x, y, width, height) that contains `points`, rounded to remove floating-point noise."""
    xs, ys = zip(*points, strict=True)
    return round_coordinates(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def round_coordinates(*coordinates: float) -> tuple[float, ...]:
    return tuple(round(coordinate, _DECIMAL_COUNT) for coordinate in coordinates)


def compute_target_box(objects: Sequence[SceneObject]) -> tuple[tuple[float, ...] | None, float | None]:
    """Return the box and rotation of a single object, or the unrotated box that encloses several `objects`."""
    if len(objects) == 1:
        return objects[0].box, objects[0].rotation or None
    corners = [corner for scene_object in objects if scene_object.box for corner in compute_corners(scene_object)]
    return compute_bounds(corners), None
