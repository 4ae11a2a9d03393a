"""A path that the application supplies, such as the corners from an engine's navigation mesh."""

import math
from collections.abc import Iterable, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from solver.common.errors import InputError
from solver.scene.model import MAX_COORDINATE, Scene

MAX_PATH_POINT_COUNT = 10_000
# A hearer within this many margins of a corner has reached it.
_ARRIVAL_RADIUS_MARGINS = 2

Position = tuple[float, ...]


def to_internal_path(path: Iterable[Iterable[float]], scene: Scene) -> tuple[Position, ...]:
    """Return the points of the user's `path` in the internal axes of `scene`. Raise InputError if one is invalid."""
    points = []
    for index, coordinates in enumerate(islice(path, MAX_PATH_POINT_COUNT + 1)):
        try:
            point = () if isinstance(coordinates, str) else tuple(map(float, coordinates))
        except TypeError, ValueError:
            point = ()
        if len(point) not in (2, 3) or not all(abs(coordinate) <= MAX_COORDINATE for coordinate in point):
            raise InputError(f"path[{index}]: expected a position of 2 or 3 finite numbers")
        points.append(scene.user_axes.to_internal_position(point))
    if len(points) > MAX_PATH_POINT_COUNT:
        raise InputError(f"path: more than the limit of {MAX_PATH_POINT_COUNT:,} points")
    return tuple(points)


class SuppliedPath(NamedTuple):
    """A polyline of `corners`. `eye_height` is the height of the hearer's pose above it, or None if that is unknown."""

    corners: tuple[Position, ...]
    eye_height: float | None

    @staticmethod
    def from_start(start: Position, points: Sequence[Position]) -> SuppliedPath:
        """Return the path through `points` for a hearer at `start`, who stands at the height of the first point."""
        if all(len(point) == 3 for point in (start, *points)):
            return SuppliedPath(((*start[:2], points[0][2]), *points), start[2] - points[0][2])
        return SuppliedPath(tuple(point[:2] for point in (start, *points)), None)

    def list_remaining_corners(self, position: Position, margin: float) -> tuple[Position, ...]:
        """Return the corners that a hearer at `position` has yet to reach, starting from the nearest segment.

        Heights distinguish the segments of different storeys. `margin` is that of the scene.
        """
        has_height = self.eye_height is not None and len(position) == 3
        feet = (*position[:2], position[2] - (self.eye_height or 0)) if has_height else position[:2]
        distances = [_compute_segment_distance(feet, *segment) for segment in pairwise(self.corners)]
        # Beyond a corner both of its segments are equally near, and the later one applies.
        index = len(distances) - distances[::-1].index(min(distances))
        radius = _ARRIVAL_RADIUS_MARGINS * margin
        while index < len(self.corners) and math.dist(position[:2], self.corners[index][:2]) <= radius:
            index += 1
        return self.corners[index:]


def _compute_segment_distance(position: Position, start: Position, end: Position) -> float:
    """Return the distance from `position` to the segment from `start` to `end`, in the dimensions of `position`."""
    start, end = start[: len(position)], end[: len(position)]
    direction, offset = ([to - origin for to, origin in zip(point, start, strict=True)] for point in (end, position))
    fraction = max(0, math.sumprod(offset, direction) / (math.sumprod(direction, direction) or 1))
    nearest = (
        end if fraction >= 1 else [origin + fraction * step for origin, step in zip(start, direction, strict=True)]
    )
    return math.dist(position, nearest)
