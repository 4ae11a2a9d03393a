"""Floors: horizontal opaque slabs, which hide one storey from another and do not obstruct walking."""

from collections.abc import Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from solver.scene.geometry.footprints import get_footprint
from solver.scene.model import SceneObject

# A slab's shorter horizontal side is at least this multiple of its thickness.
_MIN_WIDTH_TO_THICKNESS_RATIO = 5
# A slab counts as at least this fraction of its length thick, so that a wall whose stated height is 0 is not a slab.
_MIN_THICKNESS_TO_LENGTH_RATIO = 0.02


def is_slab(scene_object: SceneObject) -> bool:
    """Return whether `scene_object` has a 3D extent that is flat and horizontal."""
    if not scene_object.extent or len(scene_object.extent) < 3:
        return False
    width, length = sorted(scene_object.extent[:2])
    return width >= _MIN_WIDTH_TO_THICKNESS_RATIO * max(scene_object.extent[2], _MIN_THICKNESS_TO_LENGTH_RATIO * length)


def get_vertical_bounds(scene_object: SceneObject) -> tuple[float, float, float]:
    """Return the z of the bottom, center and top of `scene_object`, which has a 3D position."""
    assert scene_object.position
    center, half_height = scene_object.position[2], scene_object.extent[2] / 2 if scene_object.extent else 0
    return center - half_height, center, center + half_height


def is_above(position: Sequence[float], floor: SceneObject, tolerance: float) -> bool:
    """Return whether the 3D `position` is above the center plane of `floor`, or less than `tolerance` below it."""
    return position[2] >= get_vertical_bounds(floor)[1] - tolerance


def is_between(floor: SceneObject, eye: Sequence[float], position: Sequence[float], tolerance: float) -> bool:
    """Return whether `eye` and `position` both have a height, and are on opposite sides of the plane of `floor`."""
    return len(eye) == len(position) == 3 and is_above(eye, floor, tolerance) != is_above(position, floor, tolerance)


def may_occlude(floor: SceneObject, scene_object: SceneObject, eye: Sequence[float], tolerance: float) -> bool:
    """Return whether the sight line from `eye` to the center of `scene_object` is within `tolerance` of `floor`."""
    center = scene_object.position
    if not center or not is_between(floor, eye, center, tolerance):
        return False
    crossing = shapely.linestrings([_project_point(center, eye, height) for height in get_vertical_bounds(floor)])
    return bool(shapely.dwithin(get_footprint(floor), crossing, tolerance))


def is_occluded(
    scene_object: SceneObject, floor: SceneObject, area: BaseGeometry, eye: Sequence[float], tolerance: float
) -> bool:
    """Return whether all of `scene_object` is hidden from `eye` by `area`, the floors in the plane of `floor`."""
    (bottom, _, top), (floor_bottom, plane, floor_top) = map(get_vertical_bounds, (scene_object, floor))
    if (top > floor_top + tolerance) if is_above(eye, floor, tolerance) else (bottom < floor_bottom - tolerance):
        return False
    corners = shapely.get_coordinates(get_footprint(scene_object)).tolist()
    outline = [_project_point((*corner, height), eye, plane) for corner in corners for height in (bottom, top)]
    return area.covers(shapely.linestrings(outline).convex_hull)


def _project_point(point: Sequence[float], eye: Sequence[float], height: float) -> list[float]:
    """Return the x and y at which the segment from `eye` to `point` is nearest to the z coordinate `height`."""
    fraction = min(max((height - eye[2]) / (point[2] - eye[2]), 0), 1) if point[2] != eye[2] else 1
    return [eye[axis] + fraction * (point[axis] - eye[axis]) for axis in (0, 1)]
