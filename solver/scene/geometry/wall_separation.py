"""Decides whether a wall stands between two objects, so that a hearer at one of them cannot see the other."""

from solver.scene.bitset import ObjectSet, iter_indices, make_bitset
from solver.scene.geometry.bounding_box import Point, compute_half_extent
from solver.scene.geometry.headings import rotate_extents, to_egocentric
from solver.scene.geometry.layout import Layout
from solver.scene.geometry.room_shape import RoomShape
from solver.scene.model import Pose

# A wall's length is at least this multiple of its thickness. A thicker box bounds an oblique or angled wall, whose
# course within the box is unknown.
_MIN_WALL_ASPECT_RATIO = 3


class WallSeparation:
    """Tests the line between the centers of two objects of `layout` against the straight walls of `room_shape`."""

    def __init__(self, layout: Layout, room_shape: RoomShape) -> None:
        """Index the straight walls of `room_shape`, to test whether one separates two objects of `layout`."""
        self._layout, self._room_shape = layout, room_shape
        self._walls: dict[int, tuple[Pose, float, float]] = {}
        """For each straight wall: a pose at its center that looks along it, its half thickness and its half length."""
        for wall in room_shape.wall_indices if room_shape.has_walls else ():
            (half_width, half_depth, _), center = compute_half_extent(layout.objects[wall]), layout.centers[wall]
            half_thickness, half_length = sorted((half_width, half_depth))
            if center and half_length >= _MIN_WALL_ASPECT_RATIO * half_thickness:
                heading = (layout.objects[wall].rotation or 0) + 90 * (half_depth > half_width)
                self._walls[wall] = Pose(center[:2], heading), half_thickness, half_length
        self._wall_objects = make_bitset(self._walls)
        self._outlying_wall_cache: dict[int, tuple[ObjectSet, ...]] = {}

    def is_behind_wall(self, landmark: int, referent: int) -> bool:
        """Return whether a wall clearly hides `landmark` from a hearer who is at `referent`."""
        walls, centers = self._wall_objects, self._layout.centers
        if not (walls and centers[referent] and centers[landmark]):
            return False
        # A wall that lies to the same side of both objects cannot cross the line between them.
        referent_walls, landmark_walls = self._get_outlying_walls(referent), self._get_outlying_walls(landmark)
        for side in range(4):
            walls &= ~(referent_walls[side] & landmark_walls[side])
        return bool(walls) and any(self._is_separated_by(wall, landmark, referent) for wall in iter_indices(walls))

    def _get_outlying_walls(self, index: int) -> tuple[ObjectSet, ...]:
        """Return the walls whose box lies wholly beyond the center of object `index`, for each of the four sides."""
        if index not in self._outlying_wall_cache:
            center = self._layout.centers[index]
            assert center
            self._outlying_wall_cache[index] = tuple(
                objects & self._wall_objects
                for axis, min_edges, max_edges in self._layout.edge_coordinates[:2]
                for objects in (min_edges.find_above(center[axis]), max_edges.find_below(center[axis]))
            )
        return self._outlying_wall_cache[index]

    def _is_separated_by(self, wall: int, landmark: int, referent: int) -> bool:
        """Return whether the line from `referent` to `landmark` passes through `wall`, with neither set into it."""
        layout, (pose, half_thickness, half_length) = self._layout, self._walls[wall]
        start, end = layout.centers[referent], layout.centers[landmark]
        assert start and end
        (start_across, start_along), (end_across, end_along) = to_egocentric(pose, start), to_egocentric(pose, end)
        if start_across * end_across >= 0 or min(abs(start_across), abs(end_across)) <= half_thickness:
            return False
        fraction = start_across / (start_across - end_across)
        # A landmark that shows past the end of the wall is not hidden.
        clearance = half_length - abs(start_along + fraction * (end_along - start_along))
        if clearance < layout.margin + self._get_half_extent(landmark, pose)[1]:
            return False
        start_height, end_height = layout.compute_offset(referent, wall)[2], layout.compute_offset(landmark, wall)[2]
        if 0 < layout.half_extents[wall][2] < abs(start_height + fraction * (end_height - start_height)):
            return False
        return not (self._is_recessed(referent, wall, start_across) or self._is_recessed(landmark, wall, end_across))

    def _is_recessed(self, index: int, wall: int, offset: float) -> bool:
        """Return whether object `index`, at `offset` to the right of the center line of `wall`, is set into the wall.

        Such an object, like a window, reaches into the wall and has no free floor on its own side.
        """
        pose, half_thickness, _ = self._walls[wall]
        heading_to_wall = round(pose.heading / 90) * 90 + (90 if offset > 0 else -90)
        reaches_into_wall = abs(offset) < half_thickness + self._get_half_extent(index, pose)[0]
        return reaches_into_wall and not self._room_shape.can_face(index, heading_to_wall)

    def _get_half_extent(self, index: int, pose: Pose) -> Point:
        """Return the half extent of object `index` across, along and up the wall that `pose` looks along."""
        scene_object = self._layout.objects[index]
        return rotate_extents(compute_half_extent(scene_object), pose.heading - (scene_object.rotation or 0))
