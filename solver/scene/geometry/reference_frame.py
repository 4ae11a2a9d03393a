"""The hearer's reference frame: the order of objects in each direction, and the sectors around the hearer.

An object leads another in a direction if it is noticeably farther in that direction. The other object trails it.
"""

import math
from collections import defaultdict
from functools import cached_property
from typing import Literal

from solver.common.bounded_cache import store_bounded
from solver.scene.bitset import (
    ObjectSet,
    iter_indices,
    make_bitset,
)
from solver.scene.geometry.axis_order import AxisOrder
from solver.scene.geometry.bounding_box import Point
from solver.scene.geometry.egocentric_layout import EgocentricLayout, Sector
from solver.scene.geometry.frame_orders import build_axis_order, build_wall_orders, get_wall_heading
from solver.scene.geometry.headings import (
    rotate_extents,
    rotate_offset,
)
from solver.scene.geometry.layout import Layout
from solver.scene.geometry.prominence import find_in_cone, get_prominence_index
from solver.scene.geometry.scene_kind import SceneKind
from solver.scene.model import Pose, Viewer

Direction = Literal["left", "right", "top", "bottom", "front", "back"]

# Each direction's axis in the hearer's frame: axis 0 increases to the right, 1 away from the hearer, and 2 upward.
AXIS_BY_DIRECTION: dict[Direction, int] = {"left": 0, "right": 0, "top": 2, "bottom": 2, "front": 1, "back": 1}
OPPOSITE_DIRECTION: dict[Direction, Direction] = {
    "left": "right",
    "right": "left",
    "top": "bottom",
    "bottom": "top",
    "front": "back",
    "back": "front",
}
# Each direction's axis, and whether trailing objects have higher coordinates on that axis.
_AXIS_AND_SIGN_BY_DIRECTION = {
    direction: (axis, direction in ("left", "bottom", "front")) for direction, axis in AXIS_BY_DIRECTION.items()
}

_HEARER_SECTORS: dict[Direction, Sector] = {
    "left": Sector(-90, 60, 90),
    "right": Sector(90, 60, 90),
    "front": Sector(0, 25, 70),
    "back": Sector(180, 45, 90),
}
# A hearer turns to look at an object whose absolute bearing exceeds this.
_MAX_AHEAD_DEGREES = 60
# The length of a row exceeds its width by this factor.
_MIN_ROW_ASPECT_RATIO = 3
_MAX_CACHE_SIZE = 4_096


class ReferenceFrame:
    """Directional queries on `layout` for `viewer`.

    A direction compares only objects that the hearer can see together: those ahead, those behind, or those enclosed in
    one container.
    """

    def __init__(self, layout: Layout, viewer: Viewer) -> None:
        """Prepare the directional queries on `layout` from the viewpoint `viewer`."""
        self.layout, self.viewer = layout, viewer
        self.pose = viewer if isinstance(viewer, Pose) else None
        self._is_photograph = layout.kind is SceneKind.PHOTOGRAPH and viewer == "far"
        self._egocentric = EgocentricLayout(layout, self.pose)
        self.enclosed_objects = layout.cache.compute_bitset(
            "shut", lambda scene_object: scene_object.inside is not None, layout.objects
        )
        self._axis_orders: list[AxisOrder | None] = [None] * 3
        self._trailing_cache: dict[tuple[Direction, int, float], ObjectSet] = {}
        self._landmark_side_cache: dict[tuple[Direction, int], ObjectSet] = {}

    @cached_property
    def objects_behind(self) -> ObjectSet:
        """The objects that lie entirely behind the hearer. There are none without a pose."""
        return self._egocentric.objects_behind

    @cached_property
    def discriminating_directions(self) -> list[Direction]:
        """The directions along whose axis the objects differ noticeably."""
        return [
            direction
            for direction, axis in AXIS_BY_DIRECTION.items()
            if self._get_axis_order(axis).has_spread
            or (axis == 0 and self.viewer == "walls")
            or (axis == 1 and self._has_depth_along_walls)
        ]

    def _get_axis_order(self, axis: int) -> AxisOrder:
        """Return the order along `axis`, building it on first use. A stated view needs only one of the three."""
        if (order := self._axis_orders[axis]) is None:
            order = self._axis_orders[axis] = build_axis_order(self.layout, self.viewer, self._egocentric, axis)
        return order

    @cached_property
    def _wall_orders(self) -> dict[float, tuple[ObjectSet, AxisOrder, AxisOrder]]:
        return build_wall_orders(self.layout)

    @cached_property
    def _has_base_heights(self) -> bool:
        """Whether objects have 3D bottom edges, which distinguish a higher object from a taller one."""
        return not self.layout.kind.is_image and self._get_axis_order(2).has_spread and self.layout.has_extents

    def find_trailing_objects(self, direction: Direction, index: int, margin_factor: float = 1.0) -> ObjectSet:
        """Return the objects that object `index` leads in `direction` by more than `margin_factor` margins."""
        if (trailing_objects := self._trailing_cache.get(key := (direction, index, margin_factor))) is None:
            axis, upward = _AXIS_AND_SIGN_BY_DIRECTION[direction]
            trailing_objects = self._find_beyond(axis, index, margin_factor, upward)
            if self._is_photograph and axis != 1:
                trailing_objects &= get_prominence_index(self.layout, axis, not upward).find_beyond(index, 0, False)
            if axis == 2 and self._has_base_heights:
                trailing_objects &= self.layout.find_on_other_level(index, upward)
            if self.enclosed_objects or self.objects_behind:
                trailing_objects &= self._get_covisible_objects(index)
            store_bounded(self._trailing_cache, key, trailing_objects, _MAX_CACHE_SIZE)
        return trailing_objects

    def find_leading_objects(self, direction: Direction, index: int, margin_factor: float = 1.0) -> ObjectSet:
        """Return the objects that lead object `index` in `direction` by more than `margin_factor` margins.

        They are those that it leads in the opposite direction, except in a photograph, where area counts too.
        """
        axis, upward = _AXIS_AND_SIGN_BY_DIRECTION[direction]
        if not self._is_photograph or axis == 1:
            return self.find_trailing_objects(OPPOSITE_DIRECTION[direction], index, margin_factor)
        objects = self._find_beyond(axis, index, margin_factor, not upward) & self._get_covisible_objects(index)
        return objects & get_prominence_index(self.layout, axis, not upward).find_beyond(index, 0, True)

    def find_corner_blockers(self, direction: Direction, index: int, margin_factor: float = 0.5) -> ObjectSet:
        """Return the objects that keep object `index` from being in a corner with `direction`, as in "top left".

        They lead it by `margin_factor` margins and, in a photograph, by that multiple of their sideways offset.
        """
        objects = self.find_leading_objects(direction, index, margin_factor)
        axis, upward = _AXIS_AND_SIGN_BY_DIRECTION[direction]
        if self._is_photograph and axis != 1:
            objects &= find_in_cone(self.layout, index, axis, not upward, margin_factor) | self.layout.crowds
        return objects

    def may_lead(self, direction: Direction, index: int, candidates: ObjectSet) -> bool:
        """Return False if `find_trailing_objects` has none of `candidates`, by tests that build no further index.

        Most objects of one category stand on the same level, or along different walls.
        """
        axis, upward = _AXIS_AND_SIGN_BY_DIRECTION[direction]
        if axis == 2:
            return not self._has_base_heights or bool(candidates & self.layout.find_on_other_level(index, upward))
        if self.viewer != "walls":
            return True
        wall = get_wall_heading(self.layout, index)
        return wall is not None and bool(candidates & self._wall_orders[wall][0] & ~(1 << index))

    def find_leaders(self, direction: Direction, candidates: ObjectSet, referent_count: int) -> ObjectSet:
        """Return the `candidates` that the extreme `direction` keeps in a phrase with `referent_count` referents.

        For one referent, these are the candidates that no other candidate leads.
        """
        if referent_count == 1:
            # A candidate that trails another is not a leader, so it need not be tested.
            leader_set, untested = 0, candidates
            while untested:
                index = untested.bit_length() - 1
                untested &= ~(self.find_trailing_objects(direction, index) | 1 << index)
                is_leader = not candidates & self.find_leading_objects(direction, index)
                leader_set |= is_leader << index
            return leader_set
        # "The two leftmost" are two candidates that both lead all the remaining candidates.
        leaders = [
            index
            for index in iter_indices(candidates)
            if (candidates & ~self.find_trailing_objects(direction, index)).bit_count() <= referent_count
        ]
        non_leaders = candidates & ~make_bitset(leaders)
        return (
            candidates
            if any(non_leaders & ~self.find_trailing_objects(direction, leader) for leader in leaders)
            else make_bitset(leaders)
        )

    def find_out_of_view(self, index: int) -> ObjectSet:
        """Return the objects that a hearer cannot see while looking at object `index`. Directions ignore them."""
        if self.enclosed_objects >> index & 1:
            return 0
        return (
            self.enclosed_objects
            if (self.objects_behind | self._peripheral_objects) >> index & 1
            else self.enclosed_objects | self.objects_behind
        )

    def find_visible_after_turn(self, objects: ObjectSet) -> ObjectSet:
        """Return the unenclosed objects behind the hearer if looking at any of `objects` requires a turn, or else 0."""
        return self.objects_behind & ~self.enclosed_objects if objects & self._peripheral_objects else 0

    @cached_property
    def _peripheral_objects(self) -> ObjectSet:
        """The visible objects that the hearer must turn to look at. Empty if no object is behind the hearer."""
        lateral_objects = (
            self._egocentric.bearing_index.find_below(-_MAX_AHEAD_DEGREES)
            | self._egocentric.bearing_index.find_above(_MAX_AHEAD_DEGREES)
            if self.objects_behind
            else 0
        )
        return lateral_objects & ~(self.objects_behind | self.enclosed_objects)

    def get_same_enclosure_objects(self, index: int) -> ObjectSet:
        """Return the objects in the same container as object `index` or, if it is in none, all unenclosed objects."""
        container_id = self.layout.objects[index].inside
        return ~self.enclosed_objects if container_id is None else self._contents_by_container[container_id]

    def filter_comparable(self, objects: ObjectSet) -> ObjectSet:
        """Return the `objects` that a direction compares: those in view, or else the unenclosed ones, or else all."""
        return objects & ~(self.enclosed_objects | self.objects_behind) or objects & ~self.enclosed_objects or objects

    def get_measured_objects(self, direction: Direction) -> ObjectSet:
        """Return the objects that have a coordinate on the axis of `direction`."""
        is_along_walls = self.viewer == "walls" and AXIS_BY_DIRECTION[direction] == 0
        return (
            self.layout.positioned_objects
            if is_along_walls
            else self._get_axis_order(AXIS_BY_DIRECTION[direction]).measured_objects
        )

    def find_on_landmark_side(self, direction: Direction, landmark: int) -> ObjectSet:
        """Return the objects that are clearly in `direction` from `landmark`, at any distance."""
        if (objects := self._landmark_side_cache.get((direction, landmark))) is None:
            objects = self._compute_on_landmark_side(direction, landmark)
            store_bounded(self._landmark_side_cache, (direction, landmark), objects, _MAX_CACHE_SIZE)
        return objects

    def _compute_on_landmark_side(self, direction: Direction, landmark: int) -> ObjectSet:
        """Compute `find_on_landmark_side`, without its cache."""
        axis, upward = _AXIS_AND_SIGN_BY_DIRECTION[OPPOSITE_DIRECTION[direction]]
        if axis == 2 or self.viewer != "walls":
            return self._find_beyond(axis, landmark, 1, upward)
        if axis == 1:
            return 0
        # Each wall defines a frame. The side is clear only if the frames of the object and the landmark agree.
        side_by_wall = {
            wall: lateral_order.find_beyond(landmark, 1, upward)
            for wall, (_, lateral_order, _) in self._wall_orders.items()
        }
        objects_with_wall = sum(wall_objects for wall_objects, _, _ in self._wall_orders.values())
        side_in_own_frame = sum(self._wall_orders[wall][0] & side for wall, side in side_by_wall.items())
        landmark_wall = get_wall_heading(self.layout, landmark)
        if landmark_wall is None:
            return side_in_own_frame
        return side_by_wall[landmark_wall] & (side_in_own_frame | ~objects_with_wall)

    def compute_relative_geometry(self, index: int, landmark: int) -> tuple[Point, Point, Point]:
        """Return the offset of object `index` from `landmark`, its half extent, and the landmark's half extent.

        All three are in the frame of the hearer when facing `landmark`.
        """
        layout = self.layout
        offset = layout.compute_offset(index, landmark)
        half_extent, landmark_half_extent = layout.half_extents[index], layout.half_extents[landmark]
        heading = self._compute_viewing_heading(index, landmark)
        if heading is None:
            return offset, half_extent, landmark_half_extent
        return (
            (*rotate_offset(offset[0], offset[1], heading), offset[2]),
            rotate_extents(half_extent, heading),
            rotate_extents(landmark_half_extent, heading),
        )

    def is_row(self, objects: ObjectSet, direction: Direction) -> bool:
        """Return whether the positioned `objects` form a row along the axis of `direction`."""
        first, *other_indices = iter_indices(objects)
        offsets = [(0.0, 0.0, 0.0), *(self.compute_relative_geometry(index, first)[0] for index in other_indices)]
        spreads = [max(values) - min(values) for values in zip(*offsets, strict=True)]
        row_length = spreads.pop(AXIS_BY_DIRECTION[direction])
        return bool(row_length > _MIN_ROW_ASPECT_RATIO * max(spreads))

    def is_egocentric_row(self, objects: ObjectSet, direction: Direction) -> bool:
        """Return whether `objects` form a row across (left, right) or along (front, back) the hearer's heading.

        Unlike `is_row`, this ignores the line of sight to them. It is false without a pose.
        """
        points = [
            point for index in iter_indices(objects if self.pose else 0) if (point := self._egocentric.positions[index])
        ]
        if len(points) < 2 or (axis := AXIS_BY_DIRECTION[direction]) > 1:
            return False
        spreads = [max(values) - min(values) for values in zip(*points, strict=True)]
        return bool(spreads[axis] > _MIN_ROW_ASPECT_RATIO * spreads[1 - axis])

    def list_hearer_sides(self, index: int) -> list[Direction]:
        """Return the sides of the hearer that object `index` is clearly on. There are none without a pose."""
        return [side for side, sector in _HEARER_SECTORS.items() if self._egocentric.is_in_sector(index, sector)]

    def find_in_hearer_half(self, side: Direction, objects: ObjectSet) -> ObjectSet:
        """Return the `objects` on the `side`, left or right, of the hearer's line of sight; none without a pose."""
        sign = 1 if side == "right" else -1
        return make_bitset(
            index
            for index in iter_indices(objects if self.pose else 0)
            if (polar_position := self._egocentric.polar_positions[index]) and 0 < sign * polar_position[0] % 360 < 180
        )

    def find_on_hearer_side(self, direction: Direction, is_inside: bool = True) -> ObjectSet:
        """Return the objects that are clearly inside (if `is_inside`) or outside the hearer's sector `direction`."""
        sector = _HEARER_SECTORS.get(direction)
        return self._egocentric.find_by_sector(sector, is_inside) if sector else 0

    def _find_beyond(self, axis: int, index: int, margin_factor: float, upward: bool) -> ObjectSet:
        """Return `AxisOrder.find_beyond` on `axis`, restricted by walls, crowds, box overlap and bearings."""
        if axis < 2 and self.viewer == "walls":
            if (wall := get_wall_heading(self.layout, index)) is None:
                return 0
            wall_objects, *orders = self._wall_orders[wall]
            return wall_objects & orders[axis].find_beyond(index, margin_factor, upward)
        objects = self._get_axis_order(axis).find_beyond(index, margin_factor, upward)
        if self.layout.crowds and margin_factor >= 1:
            objects &= self.layout.find_clear_of_crowds(index, axis, upward)
        if self.layout.kind.is_image and margin_factor >= 1 and axis != 1:
            return objects & self.layout.find_beyond_middle_half(index, axis, upward)
        return (
            objects & self._egocentric.bearing_index.find_beyond(index, 0, upward)
            if axis == 0 and self.pose
            else objects
        )

    def _get_covisible_objects(self, index: int) -> ObjectSet:
        """Return the objects that the hearer can see together with object `index`."""
        if self.enclosed_objects >> index & 1:
            return self.get_same_enclosure_objects(index)
        return ~self.enclosed_objects & (
            self.objects_behind if self.objects_behind >> index & 1 else ~self.objects_behind
        )

    @cached_property
    def _contents_by_container(self) -> dict[str | None, ObjectSet]:
        """The enclosed objects, by the id of their container."""
        contents: dict[str | None, ObjectSet] = defaultdict(int)
        for index in iter_indices(self.enclosed_objects):
            contents[self.layout.objects[index].inside] |= 1 << index
        return contents

    @cached_property
    def _has_depth_along_walls(self) -> bool:
        """Whether some objects of one wall are in front of others, like the front burners of a hob."""
        return self.viewer == "walls" and any(
            wall_objects & depth_order.find_beyond(index, 1, True)
            for wall_objects, _, depth_order in self._wall_orders.values()
            for index in iter_indices(wall_objects)
        )

    def _compute_viewing_heading(self, index: int, landmark: int) -> float | None:
        """Return the heading of the hearer when facing `landmark`, or None if the scene's axes apply unrotated.

        For the viewer "walls", this is the wall of `landmark`, or else that of object `index`.
        """
        if self.viewer == "walls":
            wall = get_wall_heading(self.layout, landmark)
            return get_wall_heading(self.layout, index) if wall is None else wall
        if self.pose and (center := self.layout.centers[landmark]):
            return math.degrees(math.atan2(center[1] - self.pose.position[1], center[0] - self.pose.position[0]))
        return None
