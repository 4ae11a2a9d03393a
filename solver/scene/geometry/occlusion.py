"""Occlusion by opaque objects. An object is clearly visible, clearly occluded, or else possibly visible."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache

import shapely
from shapely import STRtree
from shapely.geometry.base import BaseGeometry

from solver.scene.geometry import floors
from solver.scene.geometry.footprints import get_footprint
from solver.scene.geometry.headings import to_egocentric
from solver.scene.model import Pose, SceneObject, VisibleIds

# A fraction of `tolerance`, so that rounding errors do not decide the side of a point on a wall's center line.
_RELATIVE_TOLERANCE = 1e-6


def compute_visible_ids(objects: Sequence[SceneObject], pose: Pose, tolerance: float) -> VisibleIds:
    """Return the ids of the `objects` that are visible from `pose` in any direction, for position errors `tolerance`.

    An object is clearly visible if no occluder is within `tolerance` of the sight line to its center. It is possibly
    visible unless all of it is occluded.
    """
    return OcclusionIndex(objects, tolerance).compute_visible_ids(objects, pose)


class OcclusionIndex:
    """A spatial index of opaque objects. From a given pose, each one is either a floor or a wall."""

    def __init__(self, objects: Sequence[SceneObject], tolerance: float) -> None:
        """Index the opaque ones of `objects`, for position errors up to `tolerance`."""
        self._tolerance = tolerance
        self._occluders = [scene_object for scene_object in objects if scene_object.opaque and scene_object.position]
        self._footprints = [get_footprint(occluder) for occluder in self._occluders]
        self._tree = STRtree(self._footprints)
        self._padded_tree = STRtree([get_footprint(occluder, tolerance) for occluder in self._occluders])
        self._slab_bounds = {
            index: floors.get_vertical_bounds(occluder)
            for index, occluder in enumerate(self._occluders)
            if floors.is_slab(occluder)
        }

    def find_obstructed_ids(self, objects: Sequence[SceneObject], pose: Pose) -> set[str]:
        """Return the ids of the `objects` whose center may be hidden from the position of `pose`."""
        return {
            scene_object.id for scene_object, _ in self._iter_obstructed(objects, pose, *self._classify_occluders(pose))
        }

    def compute_visible_ids(self, objects: Sequence[SceneObject], pose: Pose) -> VisibleIds:
        """Return the ids of the `objects` that are clearly and possibly visible from `pose`, in any direction."""
        tolerance, eye = self._tolerance, pose.position
        floor_indices, enclosing_indices = self._classify_occluders(pose)
        obstructed = list(self._iter_obstructed(objects, pose, floor_indices, enclosing_indices))
        shadow_length = tolerance + max(
            (_compute_max_distance(scene_object, eye) for scene_object, _ in obstructed), default=0
        )
        get_shadow = cache(lambda index: _build_shadow(self._footprints[index], eye[:2], shadow_length))

        @cache
        def get_floor_area(height: float) -> BaseGeometry:
            indices = [index for index in floor_indices if abs(self._slab_bounds[index][1] - height) <= tolerance]
            return shapely.union_all([self._footprints[index] for index in indices])

        def iter_covering_shadows(scene_object: SceneObject, indices: Sequence[int]) -> Iterator[BaseGeometry]:
            for index in indices:
                occluder = self._occluders[index]
                is_wall = index not in floor_indices and index not in enclosing_indices and occluder is not scene_object
                if is_wall and _covers_vertically(occluder, scene_object, pose, tolerance):
                    yield get_shadow(index)

        def is_occluded(scene_object: SceneObject, indices: Sequence[int]) -> bool:
            for index in floor_indices.intersection(indices):
                floor, area = self._occluders[index], get_floor_area(self._slab_bounds[index][1])
                if floors.may_occlude(floor, scene_object, eye, tolerance) and floors.is_occluded(
                    scene_object, floor, area, eye, tolerance
                ):
                    return True
            footprint = get_footprint(scene_object, tolerance)
            has_shadow = False
            for shadow in iter_covering_shadows(scene_object, indices):
                if shadow.covers(footprint):
                    return True
                has_shadow = True
            if not has_shadow:
                return False
            # Two adjoining walls may together occlude an object that neither occludes alone.
            sight_cone = shapely.linestrings([eye[:2], *shapely.get_coordinates(footprint).tolist()]).convex_hull
            shadows = list(iter_covering_shadows(scene_object, self._tree.query(sight_cone, "intersects").tolist()))
            return len(shadows) > 1 and shapely.union_all(
                shapely.buffer(shadows, _RELATIVE_TOLERANCE * tolerance, quad_segs=1)
            ).covers(footprint)

        ids = frozenset(scene_object.id for scene_object in objects)
        return VisibleIds(
            ids - {scene_object.id for scene_object, _ in obstructed},
            ids - {scene_object.id for scene_object, indices in obstructed if is_occluded(scene_object, indices)},
        )

    def list_obstacles(self, pose: Pose) -> list[SceneObject]:
        """Return the walls that obstruct a walk from `pose`: those not above it, and not below the floor under it."""
        floor_indices, enclosing_indices = self._classify_occluders(pose)
        walls = [occluder for index, occluder in enumerate(self._occluders) if index not in floor_indices]
        if len(pose.position) < 3:
            return walls
        ground_height = max(
            (
                self._slab_bounds[index][2]
                for index in floor_indices & enclosing_indices
                if floors.is_above(pose.position, self._occluders[index], self._tolerance)
            ),
            default=-math.inf,
        )
        eye_height = max(pose.position[2], ground_height)
        return [
            wall
            for wall in walls
            if not (heights := _get_height_range(wall))
            or (heights[0] <= eye_height + self._tolerance and heights[1] > ground_height + self._tolerance)
        ]

    def is_on_other_storey(self, position: Sequence[float], pose: Pose) -> bool:
        """Return whether a floor directly above or below `pose` separates it from the height of `position`."""
        floor_indices, enclosing_indices = self._classify_occluders(pose)
        return any(
            floors.is_between(self._occluders[index], pose.position, position, self._tolerance)
            for index in floor_indices & enclosing_indices
        )

    def _classify_occluders(self, pose: Pose) -> tuple[set[int], set[int]]:
        """Return the indices of the floors, and those of the occluders whose footprint contains `pose`.

        A slab is a floor if it is clear of the height of `pose`, or level with a slab that is above or below `pose`.
        """
        enclosing_indices = set(self._tree.query(shapely.points(pose.position[:2]), "intersects").tolist())
        levels = {self._slab_bounds[index][1] for index in enclosing_indices & self._slab_bounds.keys()}
        return {
            index
            for index, (bottom, center, top) in self._slab_bounds.items()
            if center in levels or any(not bottom <= height + self._tolerance < top for height in pose.position[2:])
        }, enclosing_indices

    def _iter_obstructed(
        self, objects: Sequence[SceneObject], pose: Pose, floor_indices: set[int], enclosing_indices: set[int]
    ) -> Iterator[tuple[SceneObject, list[int]]]:
        """Yield each of `objects` whose center may be hidden from `pose`, with the occluders near its sight line."""
        positioned = [scene_object for scene_object in objects if scene_object.position]
        if not positioned:
            return
        sight_lines = shapely.linestrings([[pose.position[:2], _get_floor_position(item)] for item in positioned])
        indices_by_object: dict[int, list[int]] = defaultdict(list)
        for object_index, index in self._padded_tree.query(sight_lines, "intersects").T.tolist():
            indices_by_object[object_index].append(index)

        def may_occlude(index: int, scene_object: SceneObject) -> bool:
            occluder = self._occluders[index]
            if index in floor_indices:
                return occluder is not scene_object and floors.may_occlude(
                    occluder, scene_object, pose.position, self._tolerance
                )
            # A viewer within the footprint of a wall stands in one of its doorways, so that wall occludes nothing.
            return index not in enclosing_indices and _may_occlude(occluder, scene_object, pose, self._tolerance)

        for object_index, indices in indices_by_object.items():
            if any(may_occlude(index, positioned[object_index]) for index in indices):
                yield positioned[object_index], indices


def _build_shadow(footprint: BaseGeometry, eye_position: tuple[float, ...], distance: float) -> BaseGeometry:
    """Return the polygon that covers `footprint` and the area behind it, to at least `distance` from `eye_position`.

    The nearest point is projected along with the corners. Otherwise the far edge of a wide shadow would be too close.
    """
    corners = shapely.get_coordinates(footprint).tolist()
    nearest_point = shapely.get_coordinates(shapely.shortest_line(footprint, shapely.points(eye_position))).tolist()[0]
    projected_points = [
        [
            origin + 2 * distance * (coordinate - origin) / length
            for coordinate, origin in zip(point, eye_position, strict=True)
        ]
        for point in (*corners, nearest_point)
        if 0 < (length := math.dist(point, eye_position)) < 2 * distance
    ]
    return shapely.linestrings([*corners, *projected_points]).convex_hull


def _may_occlude(occluder: SceneObject, scene_object: SceneObject, pose: Pose, tolerance: float) -> bool:
    """Return whether `occluder`, which is near the sight line on the floor, may hide the center of `scene_object`.

    It does not if the object is on its near side, or if the sight line from `pose` passes above or below it.
    """
    if occluder is scene_object or _is_on_near_side(scene_object, occluder, pose, tolerance):
        return False
    object_range, occluder_range = _get_height_range(scene_object), _get_height_range(occluder)
    if not (object_range and occluder_range):
        return True
    center_height = (object_range[0] + object_range[1]) / 2
    if len(pose.position) < 3:
        return occluder_range[0] <= center_height <= occluder_range[1]
    # Compute the height of the sight line at both ends of the interval in which the occluder may intersect it.
    object_distance = math.dist(pose.position[:2], _get_floor_position(scene_object)) or 1
    occluder_distance = math.dist(pose.position[:2], _get_floor_position(occluder))
    radius = math.hypot(*(occluder.extent or ())[:2]) / 2
    fractions = [min(max((occluder_distance + sign * radius) / object_distance, 0), 1) for sign in (-1, 1)]
    line_heights = [pose.position[2] + fraction * (center_height - pose.position[2]) for fraction in fractions]
    return min(line_heights) <= occluder_range[1] and max(line_heights) >= occluder_range[0]


def _covers_vertically(occluder: SceneObject, scene_object: SceneObject, pose: Pose, tolerance: float) -> bool:
    """Return whether `scene_object` is behind `occluder` and shows neither above nor below it, seen from `pose`.

    An occluder of unknown height is treated as a full-height wall.
    """
    if _is_on_near_side(scene_object, occluder, pose, tolerance):
        return False
    object_range, occluder_range = _get_height_range(scene_object), _get_height_range(occluder)
    if not occluder_range:
        return True
    heights = [*(object_range or ()), *pose.position[2:]]
    return all(occluder_range[0] - tolerance <= height <= occluder_range[1] for height in heights)


def _is_on_near_side(scene_object: SceneObject, occluder: SceneObject, pose: Pose, tolerance: float) -> bool:
    """Return whether the center of `scene_object` is on the same side as `pose` of the long axis of `occluder`."""
    assert occluder.extent
    long_axis = Pose(
        _get_floor_position(occluder), (occluder.rotation or 0) + 90 * (occluder.extent[1] > occluder.extent[0])
    )
    eye_offset, _ = to_egocentric(long_axis, pose.position)
    object_offset, lengthwise_offset = to_egocentric(long_axis, _get_floor_position(scene_object))
    half_depth, half_length = (side / 2 for side in sorted(occluder.extent[:2]))
    # An occluder that is seen end-on has no near side. An object in line with it beyond its end is on neither side.
    is_beside = abs(object_offset) > half_depth or abs(lengthwise_offset) <= half_length
    return (
        abs(eye_offset) > half_depth
        and is_beside
        and object_offset * math.copysign(1, eye_offset) >= -_RELATIVE_TOLERANCE * tolerance
    )


def _get_height_range(scene_object: SceneObject) -> tuple[float, float] | None:
    """Return the minimum and maximum z of `scene_object`, or None if its position is 2D or it is opaque and flat."""
    assert scene_object.position
    half_height = scene_object.extent[2] / 2 if scene_object.extent and len(scene_object.extent) == 3 else 0.0
    is_known = len(scene_object.position) == 3 and bool(half_height or not scene_object.opaque)
    return (scene_object.position[2] - half_height, scene_object.position[2] + half_height) if is_known else None


def _get_floor_position(scene_object: SceneObject) -> tuple[float, ...]:
    assert scene_object.position
    return scene_object.position[:2]


def _compute_max_distance(scene_object: SceneObject, eye_position: Sequence[float]) -> float:
    """Return an upper bound on the floor distance from `eye_position` to any point of `scene_object`."""
    return math.dist(eye_position[:2], _get_floor_position(scene_object)) + max((scene_object.extent or (0,))[:2])
