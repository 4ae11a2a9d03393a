"""Measurements of an object's bounding box. An image box lies in the x-z plane; a position alone has zero extent."""

import math
from collections.abc import Sequence

from solver.scene.model import SceneObject

Point = tuple[float, float, float]

# An object is upright if its height is at least this fraction of its longest side.
MIN_UPRIGHT_HEIGHT_RATIO = 1 / 3


def has_height(scene_object: SceneObject) -> bool:
    """Return whether `scene_object` has a vertical coordinate, from an image box or a 3D position."""
    return bool(scene_object.box) or len(scene_object.position or ()) == 3


def get_height(scene_object: SceneObject) -> float | None:
    """Return the vertical component of `scene_object.extent`, or None if it is missing or 0."""
    return scene_object.extent[2] or None if scene_object.extent and len(scene_object.extent) == 3 else None


def is_upright(scene_object: SceneObject) -> bool:
    """Return whether the height of `scene_object` is at least MIN_UPRIGHT_HEIGHT_RATIO times its longest side."""
    return bool(
        scene_object.extent
        and (height := get_height(scene_object))
        and height >= MIN_UPRIGHT_HEIGHT_RATIO * max(scene_object.extent)
    )


def compute_center(scene_object: SceneObject) -> Point | None:
    """Return the 3D center of `scene_object`, or None if it has no box or position. An image's y axis maps to -z."""
    if scene_object.box:
        x, y, width, height = scene_object.box
        return x + width / 2, 0.0, -y - height / 2
    if position := scene_object.position:
        return position[0], position[1], position[2] if len(position) == 3 else 0.0
    return None


def compute_half_extent(scene_object: SceneObject) -> Point:
    """Return half the width, depth and height of `scene_object`, ignoring its rotation. An unknown side is 0."""
    if scene_object.box:
        return scene_object.box[2] / 2, 0.0, scene_object.box[3] / 2
    if not (extent := scene_object.extent):
        return 0.0, 0.0, 0.0
    return extent[0] / 2, extent[1] / 2, extent[2] / 2 if len(extent) == 3 else 0.0


def compute_rotated_half_extent(scene_object: SceneObject) -> Point:
    """Return the half extent of the axis-aligned box that encloses `scene_object` after its rotation."""
    if not scene_object.rotation:
        return compute_half_extent(scene_object)
    (x, y, z), angle = compute_half_extent(scene_object), math.radians(scene_object.rotation)
    cos, sin = abs(math.cos(angle)), abs(math.sin(angle))
    if scene_object.box:
        return x * cos + z * sin, y, x * sin + z * cos
    return x * cos + y * sin, x * sin + y * cos, z


def get_two_longest_sides(scene_object: SceneObject) -> Sequence[float]:
    """Return the lengths of the two longest sides of `scene_object`, or an empty sequence if it has no size.

    For a crowd, return the upper bounds on the sides of one member.
    """
    if scene_object.box and scene_object.crowd is not None:
        return min(scene_object.box[2], scene_object.crowd), min(scene_object.box[3], scene_object.crowd)
    return scene_object.box[2:] if scene_object.box else sorted(scene_object.extent or ())[-2:]


def compute_area(scene_object: SceneObject) -> float | None:
    """Return the product of the two longest sides of `scene_object`, or None if it is unknown or 0."""
    sides = get_two_longest_sides(scene_object)
    return sides[0] * sides[1] or None if sides else None
