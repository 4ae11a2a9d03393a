"""The positions of objects relative to a hearer's pose: their offsets, their bearings and the sectors they lie in."""

import math
from functools import cached_property, partial
from itertools import repeat
from operator import lt
from typing import NamedTuple

from solver.scene.bitset import (
    ObjectSet,
    SortedIndex,
    make_bitset_from_flags,
)
from solver.scene.geometry.axis_order import DERIVED_MARGIN_FRACTION
from solver.scene.geometry.bounding_box import Point
from solver.scene.geometry.headings import (
    compute_absolute_angle,
    make_egocentric_transform,
    rotate_extents,
)
from solver.scene.geometry.layout import Layout
from solver.scene.model import Pose


class Sector(NamedTuple):
    """The bearings, in degrees, that deviate from `central_bearing` by under `inner_angle`, and not over `outer_angle`.

    An object between the two angles is neither clearly inside nor clearly outside.
    """

    central_bearing: float
    inner_angle: float
    outer_angle: float


class EgocentricLayout:
    """The objects of `layout` as seen from `pose`. Without a pose, every query has an empty result."""

    def __init__(self, layout: Layout, pose: Pose | None) -> None:
        self._layout, self._cache, self.pose = layout, layout.cache, pose
        self._sector_cache: dict[tuple[Sector, bool], ObjectSet] = {}

    @cached_property
    def positions(self) -> list[tuple[float, float] | None]:
        """Each object's (distance to the right, distance ahead) from the pose. Empty without a pose."""
        pose = self.pose
        return (
            self._cache.compute_values(("seen", pose), make_egocentric_transform(pose), self._layout.centers)
            if pose
            else []
        )

    @cached_property
    def polar_positions(self) -> list[tuple[float, float] | None]:
        """Each object's bearing from the pose, in degrees to the right of the heading, and its distance."""
        return self._cache.compute_values(("polar", self.pose), _to_polar, self.positions)

    @cached_property
    def bearing_index(self) -> SortedIndex:
        return self._cache.compute_sorted_index(
            ("bearing", self.pose), lambda polar_position: polar_position and polar_position[0], self.polar_positions
        )

    @cached_property
    def objects_behind(self) -> ObjectSet:
        """The objects that lie entirely behind the hearer. There are none without a pose."""
        if not self.pose:
            return 0
        depths = self._cache.compute_values(
            ("depth", self.pose),
            _compute_far_edge_depth,
            self.positions,
            get_half_extents(self._layout, self.pose.heading),
        )
        return make_bitset_from_flags(map(lt, depths, repeat(-DERIVED_MARGIN_FRACTION * self._layout.margin)))

    def is_in_sector(self, index: int, sector: Sector) -> bool:
        """Return whether object `index` is clearly inside `sector`."""
        polar_position = self.polar_positions[index] if self.pose else None
        return bool(polar_position) and _compute_sector_clearance(sector, True, polar_position) > self._layout.margin

    def find_by_sector(self, sector: Sector, is_inside: bool) -> ObjectSet:
        """Return the objects that are clearly inside (if `is_inside`) or outside `sector`."""
        if not self.pose:
            return 0
        if (sector, is_inside) not in self._sector_cache:
            clearances = self._cache.compute_values(
                ("side", self.pose, sector, is_inside),
                partial(_compute_sector_clearance, sector, is_inside),
                self.polar_positions,
            )
            self._sector_cache[sector, is_inside] = make_bitset_from_flags(
                map(lt, repeat(self._layout.margin), clearances)
            )
        return self._sector_cache[sector, is_inside]


def get_half_extents(layout: Layout, heading: float | None) -> list[Point]:
    """Return each object's half extent in the frame of a viewer with `heading`, or unrotated if that is None."""
    if heading is None or not layout.has_extents:
        return layout.half_extents
    return layout.cache.compute_values(
        ("outline", heading), partial(rotate_extents, heading=heading), layout.half_extents
    )


def _to_polar(egocentric: tuple[float, float] | None) -> tuple[float, float] | None:
    """Convert an `egocentric` position to (bearing in degrees to the right, distance)."""
    return egocentric and (math.degrees(math.atan2(*egocentric)), math.hypot(*egocentric))


def _compute_far_edge_depth(egocentric: tuple[float, float] | None, half_extent: Point) -> float:
    """Return how far ahead of the hearer an object at `egocentric` extends, or infinity if it has no position."""
    return egocentric[1] + half_extent[1] if egocentric else math.inf


def _compute_sector_clearance(sector: Sector, is_inside: bool, polar_position: tuple[float, float] | None) -> float:
    """Return the arc length by which `polar_position` is clearly inside (if `is_inside`) or outside `sector`.

    The result is negative if the position is not clearly so.
    """
    if not polar_position:
        return 0.0
    central_bearing, inner_angle, outer_angle = sector
    deviation = compute_absolute_angle(polar_position[0], central_bearing)
    return math.radians(inner_angle - deviation if is_inside else deviation - outer_angle) * polar_position[1]
