"""Estimates the heading from which each object of a room is viewed, which defines left and right without a viewer."""

from collections import Counter
from collections.abc import Callable

from solver.scene.bitset import ObjectSet, iter_indices
from solver.scene.geometry.groups import find_groups
from solver.scene.geometry.headings import compute_absolute_angle
from solver.scene.geometry.layout import Layout
from solver.scene.geometry.room_shape import RoomShape

# An object is adjacent to a wall if the gap is at most this fraction of the reach,
MAX_WALL_GAP_REACH_RATIO = 0.6
# and the distance from its center to the wall is at most this fraction of the room's size on that axis.
MAX_WALL_DISTANCE_ROOM_RATIO = 1 / 3
# An object's `facing` counts as aligned with an axis of the room if it deviates by less than this.
_AXIS_ALIGNMENT_TOLERANCE_DEGREES = 22.5
# A host, which an object is built into or stands on, has at least this multiple of the object's footprint area.
_MIN_HOST_AREA_RATIO = 3


class OrientationEstimator:
    """Estimates viewing headings from walls, host fixtures and neighboring objects of the same category.

    `get_same_category_objects` maps an object index to the objects of its category. `fixtures` are the immovable
    objects, other than the structural parts of the room.
    """

    def __init__(
        self,
        layout: Layout,
        room_shape: RoomShape,
        get_same_category_objects: Callable[[int], ObjectSet],
        fixtures: ObjectSet,
    ) -> None:
        """Prepare to estimate from which side each object of `layout` is faced. `fixtures` are immovable."""
        self._layout = layout
        self._room_shape = room_shape
        self._get_same_category_objects = get_same_category_objects
        self._fixtures = fixtures
        self._is_room = room_shape.has_walls or room_shape.has_floor

    def estimate_headings(self) -> list[float | None]:
        """Return, for each object, the heading of a viewer who faces it, or None if several sides are plausible."""
        headings = [self._estimate_own_heading(index) for index in range(len(self._layout.objects))]
        if not self._is_room:
            return headings
        host_by_fixture = {
            index: host
            for index in iter_indices(self._fixtures)
            if (host := self._find_host_fixture(index)) is not None
        }
        # A drawer opens from the edge of its counter that it is flush with, so that edge is the counter's front too.
        headings_by_host: dict[int, set[float]] = {}
        for index, host in host_by_fixture.items():
            if headings[index] is None and (heading := self._find_flush_edge_heading(index, host)) is not None:
                headings[index] = heading
                headings_by_host.setdefault(host, set()).add(heading)
        for host, (heading, *other_headings) in headings_by_host.items():
            headings[host] = heading if headings[host] is None and not other_headings else headings[host]
        for index, host in host_by_fixture.items():
            headings[index] = headings[host] if headings[index] is None else headings[index]
        self._propagate_headings(headings)
        return headings

    def _estimate_own_heading(self, index: int) -> float | None:
        """Return the viewing heading of object `index` from its `wall`, its `facing` or an adjacent wall, or None.

        An object in a corner has two adjacent walls. It takes the one that it shares with the nearest object of its
        category, or else the nearer one.
        """
        layout, scene_object = self._layout, self._layout.objects[index]
        if scene_object.wall is not None or not layout.centers[index]:
            return scene_object.wall
        wall_headings = self._list_adjacent_wall_headings(index)
        if scene_object.facing is not None:
            axis_heading = round((scene_object.facing + 180) / 90) * 90 % 360
            deviation = compute_absolute_angle(scene_object.facing + 180, axis_heading)
            is_aligned = deviation < _AXIS_ALIGNMENT_TOLERANCE_DEGREES
            return axis_heading if is_aligned and (axis_heading in wall_headings or not wall_headings) else None
        if len(wall_headings) < 2:
            return wall_headings[0] if wall_headings else None
        peers = iter_indices(self._get_same_category_objects(index) & layout.positioned_objects & ~(1 << index))
        for peer in sorted(peers, key=lambda peer: layout.round_length(layout.compute_gap(index, peer))):
            x, y, _ = map(abs, layout.compute_offset(peer, index))
            shared_heading = wall_headings[0] if y > 2 * x else wall_headings[1] if x > 2 * y else None
            if max(x, y) > layout.margin and shared_heading in self._list_adjacent_wall_headings(peer):
                return shared_heading
        return self._room_shape.compute_nearest_wall_heading(index)

    def _list_adjacent_wall_headings(self, index: int) -> list[float]:
        """Return the headings toward the walls adjacent to object `index`.

        A wall is omitted if a long object only ends at it, or if the side from which the object is seen is unclear.
        """
        room_shape, half_extent = self._room_shape, self._room_shape.half_extents[index]
        walls = room_shape.list_wall_distances_and_headings(index) if self._is_room else ()
        return [
            heading
            for axis, (distance, heading) in enumerate(walls)
            if distance - half_extent[axis] <= MAX_WALL_GAP_REACH_RATIO * self._layout.reach
            and distance <= MAX_WALL_DISTANCE_ROOM_RATIO * (room_shape.max_corner[axis] - room_shape.min_corner[axis])
            and half_extent[axis] <= 3 * half_extent[1 - axis]
            and room_shape.find_viewing_heading(index, axis) is not None
        ]

    def _find_host_fixture(self, index: int) -> int | None:
        """Return the smallest sufficiently large fixture whose footprint contains the center of `index`, or None."""
        layout, half_extents = self._layout, self._room_shape.half_extents
        hosts = [
            (half_extents[host][0] * half_extents[host][1], host)
            for _, host in layout.find_neighbors(index)
            if self._fixtures >> host & 1
            and half_extents[host][0] * half_extents[host][1]
            >= _MIN_HOST_AREA_RATIO * half_extents[index][0] * half_extents[index][1]
            > 0
            and all(abs(layout.compute_offset(index, host)[axis]) < half_extents[host][axis] for axis in (0, 1))
        ]
        return min(hosts)[1] if hosts else None

    def _find_flush_edge_heading(self, index: int, host: int) -> float | None:
        """Return the heading of a viewer at the long edge of `host` that object `index` is flush with.

        Return None if the object is flush with neither long edge, or its center is not below that of `host`.
        """
        layout = self._layout
        half_extent, host_half_extent = self._room_shape.half_extents[index], self._room_shape.half_extents[host]
        offset, axis = layout.compute_offset(index, host), int(host_half_extent[1] < host_half_extent[0])
        edge_distance = abs(host_half_extent[axis] - abs(offset[axis]) - half_extent[axis])
        is_flush = edge_distance <= layout.margin < abs(offset[axis])
        return 90 * axis + (180 if offset[axis] > 0 else 0) if is_flush and offset[2] < 0 else None

    def _propagate_headings(self, headings: list[float | None]) -> None:
        """Fill in `headings`, in place, within each group of same-category fixtures whose known headings agree.

        The burners of a hob are such a group.
        """
        for same_category_fixtures in {
            self._get_same_category_objects(index) & self._fixtures
            for index in iter_indices(self._fixtures)
            if headings[index] is None
        }:
            for group in find_groups(self._layout, same_category_fixtures):
                known_headings = Counter(
                    headings[member] for member in iter_indices(group) if headings[member] is not None
                )
                for index in iter_indices(group) if len(known_headings) == 1 else ():
                    headings[index] = next(iter(known_headings))
