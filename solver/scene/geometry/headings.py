"""Headings, in degrees counter-clockwise from +x, and conversions to the egocentric coordinates of a viewer."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache

from solver.scene.geometry.bounding_box import Point
from solver.scene.model import Pose


def to_egocentric(pose: Pose, point: tuple[float, ...]) -> tuple[float, float]:
    """Return the offset of `point` from `pose` as (distance to the right, distance ahead)."""
    return rotate_offset(point[0] - pose.position[0], point[1] - pose.position[1], pose.heading)


def advance_position(position: tuple[float, ...], heading: float, distance: float) -> tuple[float, float]:
    """Return the floor position that is `distance` from `position` in the direction `heading`."""
    cos, sin = _compute_cos_and_sin(heading)
    return position[0] + distance * cos, position[1] + distance * sin


def compute_bearing(pose: Pose, point: tuple[float, ...]) -> float:
    """Return the angle from the heading of `pose` to `point`, in degrees from -180 to 180, positive to the right."""
    return math.degrees(math.atan2(*to_egocentric(pose, point)))


@lru_cache(256)
def _compute_cos_and_sin(heading: float) -> tuple[float, float]:
    return math.cos(math.radians(heading)), math.sin(math.radians(heading))


def rotate_offset(x: float, y: float, heading: float) -> tuple[float, float]:
    """Return the floor offset (`x`, `y`) as (distance to the right, distance ahead) for a viewer with `heading`."""
    cos, sin = _compute_cos_and_sin(heading)
    return x * sin - y * cos, x * cos + y * sin


def rotate_extents(extents: Point, heading: float) -> Point:
    """Return the lateral, forward and vertical extents of an axis-aligned box, for a viewer with `heading`."""
    (x, y, z), (cos, sin) = extents, map(abs, _compute_cos_and_sin(heading))
    return x * sin + y * cos, x * cos + y * sin, z


def compute_signed_angle(first: float, second: float) -> float:
    """Return the counter-clockwise angle from heading `second` to heading `first`, in degrees from -180 to 180."""
    return (first - second + 180) % 360 - 180


def compute_absolute_angle(first: float, second: float) -> float:
    """Return the angle between the headings `first` and `second`, in degrees from 0 to 180."""
    return abs(compute_signed_angle(first, second))


def make_egocentric_transform(pose: Pose) -> Callable[[Sequence[float] | None], tuple[float, float] | None]:
    """Return a function that computes `to_egocentric(pose, point)` efficiently for many points. None maps to None."""
    (x, y), (cos, sin) = pose.position[:2], _compute_cos_and_sin(pose.heading)
    return lambda point: (
        ((point[0] - x) * sin - (point[1] - y) * cos, (point[0] - x) * cos + (point[1] - y) * sin) if point else None
    )
