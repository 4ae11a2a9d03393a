"""The center, walls and corners of a domain's room. In an image, the image borders take the role of the walls."""

import math
from collections.abc import Iterator
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

from solver.scene.bitset import ObjectSet, iter_indices
from solver.scene.geometry.intervals import compute_signed_gap
from solver.scene.geometry.layout import Layout

Point2D = tuple[float, float]

# A viewer needs this fraction of the reach as free floor in front of an object.
MIN_STANDING_DEPTH_REACH_RATIO = 0.5
# An object in a corner belongs to the wall along which it is at least this many times as long as it is deep.
_MIN_ALONG_WALL_ASPECT_RATIO = 2


class WallPlane(NamedTuple):
    """A wall at `coordinate` on its normal `axis`, which a viewer in the room faces with `heading`."""

    axis: int
    coordinate: float
    heading: float


class RoomShape:
    """The 2D bounding rectangle of a layout's objects, further bounded by the objects in `walls` and `floors`.

    Positions are on the floor or, for an image, in the image plane. An object that is queried must be positioned.
    """

    def __init__(self, layout: Layout, walls: ObjectSet, floors: ObjectSet, image_size: Point2D | None) -> None:
        """Describe the room of `layout` by its `walls` and `floors`, or an image by its `image_size`."""
        self._layout, self.axes = layout, (0, 2) if layout.kind.is_image else (0, 1)
        self._image_size = image_size if layout.kind.is_image else None
        self._walls = {
            wall: (int(self.half_extents[wall][1] < self.half_extents[wall][0]), position)
            for wall in iter_indices(walls)
            if (position := self.positions[wall]) and any(self.half_extents[wall])
        }
        """The normal axis and the position of each wall, by object index."""
        self.has_known_bounds = bool(self._walls or self._image_size)
        """Whether walls or the image size determine the bounds of the room."""
        self.has_image_bounds = bool(self._image_size)
        self.has_walls = bool(self._walls) and not layout.kind.is_image
        self.has_floor = bool(floors & layout.areas.measured_objects) and not layout.kind.is_image
        self.wall_indices = self._walls.keys()
        self._floors = floors & layout.areas.measured_objects & layout.positioned_objects if self.has_floor else 0
        self._listed_wall_gaps: dict[int, list[float]] = {}
        self._viewing_heading_cache: dict[tuple[int, int], float | None] = {}
        self._nearest_wall_cache: dict[int, list[tuple[float, int]]] = {}
        self._own_wall_cache: dict[tuple[int, float], WallPlane | None] = {}

    @cached_property
    def positions(self) -> list[Point2D | None]:
        """Each object's center, projected onto `axes`."""
        first_axis, second_axis = self.axes
        return self._layout.cache.compute_values(
            ("spot", second_axis),
            lambda center: center and (center[first_axis], center[second_axis]),
            self._layout.centers,
        )

    @cached_property
    def half_extents(self) -> list[Point2D]:
        """Each object's half extent, projected onto `axes`."""
        return self._layout.cache.compute_values(("half", self.axes), itemgetter(*self.axes), self._layout.half_extents)

    @cached_property
    def min_corner(self) -> Point2D:
        (_, x_edges, _), (_, y_edges, _), *_ = self._layout.edge_coordinates
        return (0.0, -self._image_size[1]) if self._image_size else (x_edges.min_value, y_edges.min_value)

    @cached_property
    def max_corner(self) -> Point2D:
        (_, _, x_edges), (_, _, y_edges), *_ = self._layout.edge_coordinates
        return (self._image_size[0], 0.0) if self._image_size else (x_edges.max_value, y_edges.max_value)

    @cached_property
    def center(self) -> Point2D:
        return (self.min_corner[0] + self.max_corner[0]) / 2, (self.min_corner[1] + self.max_corner[1]) / 2

    @cached_property
    def truncated_objects(self) -> ObjectSet:
        """The objects that touch the left or right image border, and so may extend beyond it."""
        _, left_edges, right_edges = self._layout.edge_coordinates[0]
        max_gap = self._layout.margin / 2
        left_limit, right_limit = self.min_corner[0] + max_gap, self.max_corner[0] - max_gap
        return left_edges.find_below(left_limit) | right_edges.find_above(right_limit)

    def compute_eccentricity(self, index: int) -> float:
        """Return the normalized distance of object `index` from the room's center: 0 there, 1 at a wall's midpoint."""
        position = self.positions[index]
        assert position
        (center_x, center_y), (half_width, half_depth) = self.center, self._half_sizes
        return math.hypot((position[0] - center_x) / half_width, (position[1] - center_y) / half_depth)

    @cached_property
    def _half_sizes(self) -> list[float]:
        return [(high - low) / 2 or 1 for low, high in zip(self.min_corner, self.max_corner, strict=True)]

    def compute_wall_gap(self, index: int) -> float:
        """Return the gap from object `index` to the nearest wall."""
        return min(gap for gap, _ in self._find_nearest_walls(index))

    def compute_corner_gap(self, index: int) -> float:
        """Return the gap from object `index` to the farther of the two perpendicular walls that are nearest to it."""
        return max(gap for gap, _ in self._find_nearest_walls(index))

    def compute_nearest_wall_heading(self, index: int) -> float:
        """Return the heading toward the wall that is nearest to the center of object `index`.

        Measuring from the center assigns a flat object to the wall that it is parallel to.
        """
        return min(self.list_wall_distances_and_headings(index), key=lambda wall: wall[0])[1]

    def count_walls_within(self, index: int, max_gap: float) -> int:
        """Return the number of axes (0 to 2) on which a listed wall is within `max_gap` of object `index`."""
        # This call fills `_listed_wall_gaps`.
        self._find_nearest_walls(index)
        return sum(gap <= max_gap for gap in self._listed_wall_gaps[index])

    def find_own_wall(self, index: int, max_gap: float) -> WallPlane | None:
        """Return the listed wall within `max_gap` that object `index` stands along, or None unless there is one."""
        if (index, max_gap) not in self._own_wall_cache:
            self._own_wall_cache[index, max_gap] = self._compute_own_wall(index, max_gap)
        return self._own_wall_cache[index, max_gap]

    def _compute_own_wall(self, index: int, max_gap: float) -> WallPlane | None:
        position, half_extent = self.positions[index], self.half_extents[index]
        assert position
        wall_count = self.count_walls_within(index, max_gap) if self.has_walls else 0
        for axis, (gap, sign) in enumerate(self._find_nearest_walls(index) if wall_count else ()):
            is_along = wall_count == 1 or half_extent[1 - axis] > _MIN_ALONG_WALL_ASPECT_RATIO * half_extent[axis]
            if self._listed_wall_gaps[index][axis] <= max_gap and is_along:
                heading = self.find_viewing_heading(index, axis)
                coordinate = position[axis] + sign * (half_extent[axis] + gap)
                return None if heading is None else WallPlane(axis, coordinate, heading)
        return None

    def compute_gap_to_wall(self, index: int, wall: WallPlane) -> float:
        """Return the gap from object `index` to the plane of `wall`, which is negative if it reaches through it."""
        position = self.positions[index]
        assert position
        return abs(position[wall.axis] - wall.coordinate) - self.half_extents[index][wall.axis]

    def list_wall_distances_and_headings(self, index: int) -> list[tuple[float, float]]:
        """Return, for each axis, the distance from the center of `index` to the nearest wall, and the wall's heading.

        The heading is that of a viewer on the free floor, who faces a recessed window as they face a picture.
        """
        distances_and_headings = []
        for axis, (gap, sign) in enumerate(self._find_nearest_walls(index)):
            heading = self.find_viewing_heading(index, axis)
            distance = gap + self.half_extents[index][axis]
            distances_and_headings.append((distance, _to_heading(axis, sign) if heading is None else heading))
        return distances_and_headings

    def find_viewing_heading(self, index: int, axis: int) -> float | None:
        """Return the heading along `axis` of a viewer who faces object `index`, or None if the side is unclear.

        The viewer stands on the only side that has free floor, and otherwise faces the nearest wall. An object that
        passes through a wall with free floor on both sides, as a door does, has no clear side.
        """
        if (index, axis) not in self._viewing_heading_cache:
            self._viewing_heading_cache[index, axis] = self._compute_viewing_heading(index, axis)
        return self._viewing_heading_cache[index, axis]

    def _compute_viewing_heading(self, index: int, axis: int) -> float | None:
        """Return the heading along `axis` from which object `index` is faced, or None if it passes through a wall."""
        _, wall_sign = self._find_nearest_walls(index)[axis]
        if not self.has_walls:
            return _to_heading(axis, wall_sign)
        signs = [sign for sign in (1, -1) if self.can_face(index, _to_heading(axis, sign))]
        if len(signs) == 2 and self._passes_through_wall(index, axis):
            return None
        return _to_heading(axis, signs[0] if len(signs) == 1 else wall_sign)

    def _passes_through_wall(self, index: int, axis: int) -> bool:
        """Return whether object `index` is centered in a wall whose normal is `axis`."""
        half_extents = self.half_extents
        return self._listed_wall_gaps[index][axis] == 0 and any(
            self._walls[wall][0] == axis
            and gap == 0
            and abs(self._layout.compute_offset(wall, index)[axis]) <= half_extents[index][axis] / 2
            for wall, gap, _ in self._iter_wall_gaps(index)
        )

    def can_face(self, index: int, heading: float) -> bool:
        """Return whether the floor extends far enough from object `index` for a viewer who faces it with `heading`.

        `heading` is a multiple of 90 degrees.
        """
        position, axis = self.positions[index], int(heading % 180 != 0)
        assert position
        min_edge, max_edge = self._floor_bounds[axis]
        depth = position[axis] - min_edge if heading % 360 < 180 else max_edge - position[axis]
        return depth - self.half_extents[index][axis] >= MIN_STANDING_DEPTH_REACH_RATIO * self._layout.reach

    @cached_property
    def _floor_bounds(self) -> list[tuple[float, float]]:
        """For each axis, the minimum and maximum coordinate of the listed floors or, without one, of the room."""
        floors = [
            (position, self.half_extents[floor])
            for floor in iter_indices(self._floors)
            if (position := self.positions[floor])
        ]
        return [
            (
                min(
                    (position[axis] - half_extent[axis] for position, half_extent in floors),
                    default=self.min_corner[axis],
                ),
                max(
                    (position[axis] + half_extent[axis] for position, half_extent in floors),
                    default=self.max_corner[axis],
                ),
            )
            for axis in (0, 1)
        ]

    @cached_property
    def is_enclosed(self) -> bool:
        """Whether walls are listed on at least three sides, so that the room has a well-defined center."""
        sides = {(axis, position[axis] > self.center[axis]) for axis, position in self._walls.values()}
        return self.has_walls and len(sides) >= 3

    @cached_property
    def floor_height(self) -> float:
        """The z coordinate of the lowest bottom edge of any object."""
        boxes = zip(self._layout.centers, self._layout.half_extents, strict=True)
        return min([center[2] - half_extent[2] for center, half_extent in boxes if center], default=0.0)

    def _find_nearest_walls(self, index: int) -> list[tuple[float, int]]:
        """Return, for each axis, the gap from object `index` to the nearest wall and its direction (-1 or 1).

        The sides of the bounding rectangle count as walls.
        """
        if index not in self._nearest_wall_cache:
            position, half_extent = self.positions[index], self.half_extents[index]
            assert position
            nearest_walls = [
                min(
                    (position[axis] - half_extent[axis] - self.min_corner[axis], -1),
                    (self.max_corner[axis] - position[axis] - half_extent[axis], 1),
                )
                for axis in (0, 1)
            ]
            listed_gaps = self._listed_wall_gaps[index] = [math.inf, math.inf]
            for wall, gap, sign in self._iter_wall_gaps(index):
                axis = self._walls[wall][0]
                nearest_walls[axis] = min(nearest_walls[axis], (gap, sign))
                listed_gaps[axis] = min(listed_gaps[axis], gap)
            self._nearest_wall_cache[index] = nearest_walls
        return self._nearest_wall_cache[index]

    def _iter_wall_gaps(self, index: int) -> Iterator[tuple[int, float, int]]:
        """Yield (wall index, gap, direction as -1 or 1) from object `index` to each other listed wall."""
        position, half_extent = self.positions[index], self.half_extents[index]
        assert position
        for wall, (normal, wall_position) in self._walls.items():
            if wall != index:
                wall_half_extent = self.half_extents[wall]
                x_gap = compute_signed_gap(wall_position[0] - position[0], wall_half_extent[0], half_extent[0])
                y_gap = compute_signed_gap(wall_position[1] - position[1], wall_half_extent[1], half_extent[1])
                gap = math.hypot(x_gap if x_gap > 0 else 0.0, y_gap if y_gap > 0 else 0.0)
                # An object within a wall, such as a window, may be on either side of the wall's center line. It is
                # seen from the room, so the direction is taken from the room's center.
                center_distance = abs(wall_position[normal] - position[normal])
                is_within_wall = center_distance <= max(wall_half_extent[normal], half_extent[normal])
                origin = self.center if is_within_wall else position
                yield wall, gap, 1 if wall_position[normal] > origin[normal] else -1


def _to_heading(axis: int, sign: int) -> float:
    """Return the heading in the direction of increasing (`sign` 1) or decreasing (-1) coordinates on `axis`."""
    return 90 * axis + (0 if sign > 0 else 180)
