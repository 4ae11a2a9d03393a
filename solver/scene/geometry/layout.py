"""The viewer-independent geometry of a domain's objects: centers, gaps, neighbors and sizes."""

import math
from collections.abc import Iterator, Sequence
from copy import copy
from functools import cached_property
from operator import attrgetter

from solver.scene.bitset import ObjectSet, SortedIndex, iter_indices, make_bitset
from solver.scene.geometry import bounding_box
from solver.scene.geometry.bounding_box import Point
from solver.scene.geometry.scene_kind import classify_scene
from solver.scene.geometry.scene_scale import compute_image_margin_and_reach, estimate_scene_scale
from solver.scene.incremental_cache import IncrementalCache
from solver.scene.model import Scene, SceneObject

# In a scene of positions, the default reach is `estimate_scene_scale`, and the default margin is the reach over this.
REACH_TO_MARGIN_RATIO = 11
# A default reach is at least this multiple of the margin.
MIN_REACH_TO_MARGIN_RATIO = 5
# Distances whose ratios to the reach agree to this number of decimals are equal, and input order breaks the tie.
_ROUNDING_DIGITS = 9
_MAX_CACHED_NEIGHBORS = 100
_MAX_CACHED_DISTANCES = 20_000
_MAX_LINEAR_SCAN_COUNT = 12


class Layout:
    """The axis-aligned bounding boxes of `objects`, a domain of `scene`, with spatial queries by object index.

    An image box lies in the x-z plane, and a position alone has zero extent. A gap is measured between the nearest
    points of two boxes, and a distance between their centers. The measurements of unchanged objects are reused from
    the `previous` layout.
    """

    def __init__(self, scene: Scene, objects: Sequence[SceneObject], previous: Layout | None = None) -> None:
        """Prepare to measure `objects`, a domain of `scene`, reusing what is still valid in `previous`."""
        self._scene, self.objects = scene, objects
        self.cache: IncrementalCache = IncrementalCache(objects, previous.cache if previous else None)
        self._scene_cache: IncrementalCache = IncrementalCache(
            scene.objects, previous._scene_cache if previous else None
        )
        cache = self.cache
        self.kind = classify_scene(scene, has_boxes=bool(cache.compute_bitset("boxed", attrgetter("box"), objects)))
        """Never TABLE: see `refine_scene_kind`."""
        self.horizontal_axes = (0,) if self.kind.is_image else (0, 1)
        self.crowds = (
            cache.compute_bitset("crowd", lambda scene_object: scene_object.crowd is not None, objects)
            if self.kind.is_image
            else 0
        )
        self.centers = cache.compute_values("centre", bounding_box.compute_center, objects)
        self.has_height = cache.compute_values("has height", bounding_box.has_height, objects)
        self.has_derived_margins = scene.margin is None and not self.kind.is_image
        """Whether the margins are derived from the reach, because the scene states none and is not an image."""
        margin = scene.margin
        if margin is None:
            margin = (
                compute_image_margin_and_reach(scene)[0]
                if self.kind.is_image
                else self._base_reach / REACH_TO_MARGIN_RATIO
            )
        self.margin, self.vertical_margin = margin if isinstance(margin, tuple) else (margin, margin)
        self.isotropic_margin = max(self.margin, self.vertical_margin)
        """The margin for a length that may have any direction."""
        self.is_viewer_free = scene.viewer == "none" and not self.kind.is_image
        """Whether the hearer can look at the objects from any side."""
        self._radius_search_cache: dict[int, tuple[float, list[tuple[float, int]]]] = {}
        self._neighbor_cache: dict[int, list[tuple[float, int]]] = {}
        self._distance_cache: dict[int, tuple[float, float]] = {}
        self._object_count = len(objects)

    def with_reoriented_objects(self, objects: Sequence[SceneObject]) -> Layout:
        """Return a layout of `objects` that shares this one's caches. The objects may differ only in `wall`."""
        layout = copy(self)
        layout.objects = objects
        return layout

    @cached_property
    def reach(self) -> float:
        """The length that bounds the gap between related objects: the scene's `reach`, or else a derived one."""
        return (
            max(self._base_reach, MIN_REACH_TO_MARGIN_RATIO * self.isotropic_margin)
            if self._scene.reach is None
            else self._scene.reach
        )

    @cached_property
    def default_image_margins(self) -> tuple[float, float]:
        """The horizontal and vertical margins of an image if its scene stated none: fixed fractions of its size."""
        return compute_image_margin_and_reach(self._scene)[0]

    @cached_property
    def _base_reach(self) -> float:
        """The reach before the margin bounds it. It is estimated on the whole scene, whatever the room or the view."""
        if self._scene.reach is not None:
            return self._scene.reach
        if self.kind.is_image:
            return compute_image_margin_and_reach(self._scene)[1]
        return self._scene_cache.compute_aggregate(
            "spacing", lambda: estimate_scene_scale(self._scene.objects, self._scene_cache)
        )

    @cached_property
    def positioned_objects(self) -> ObjectSet:
        """The objects that have a position or a box."""
        return self.cache.compute_bitset("placed", bool, self.centers)

    @cached_property
    def half_extents(self) -> list[Point]:
        """Half of each object's width, depth and height. For a rotated object, those of its axis-aligned box."""
        return self.cache.compute_values("halves", bounding_box.compute_rotated_half_extent, self.objects)

    @cached_property
    def areas(self) -> SortedIndex:
        """The area of the largest face of each object that has a size."""
        return self.cache.compute_sorted_index("size", bounding_box.compute_area, self.objects)

    @cached_property
    def lengths(self) -> SortedIndex:
        """The longest side of each object that has a size."""
        return self.cache.compute_sorted_index(
            "length",
            lambda scene_object: (
                bounding_box.compute_area(scene_object) and max(bounding_box.get_two_longest_sides(scene_object))
            ),
            self.objects,
        )

    @cached_property
    def heights(self) -> SortedIndex:
        """The height of each object that has a 3D extent. An image box has none."""
        return self.cache.compute_sorted_index("height", bounding_box.get_height, self.objects)

    def round_length(self, length: float) -> float:
        """Return `length` as a rounded multiple of the reach: a sort key that floating-point errors do not affect."""
        return round(length / self.reach, _ROUNDING_DIGITS) if self.reach else length

    def compute_offset(self, index: int, origin: int) -> Point:
        """Return the vector from the center of object `origin` to that of object `index`. Both must be positioned.

        The z component is 0 unless both objects have a vertical coordinate.
        """
        end, start = self.centers[index], self.centers[origin]
        assert end and start
        z_offset = end[2] - start[2] if self.has_height[index] and self.has_height[origin] else 0.0
        return end[0] - start[0], end[1] - start[1], z_offset

    def compute_distance(self, first: int, second: int) -> float:
        """Return the distance between the centers of `first` and `second`, or infinity if either is not positioned."""
        if self.centers[first] and self.centers[second]:
            return self.compute_gap_and_distance(first, second)[1]
        return math.inf

    def compute_gap(self, first: int, second: int) -> float:
        """Return the distance between the nearest points of the positioned objects `first` and `second`."""
        cached = self._distance_cache.get(first * self._object_count + second)
        return (cached or self.compute_gap_and_distance(first, second))[0]

    def compute_gap_and_distance(self, first: int, second: int) -> tuple[float, float]:
        """Return the gap between the positioned objects `first` and `second`, and the distance between the centers."""
        if (gap_and_distance := self._distance_cache.get(first * self._object_count + second)) is None:
            offset = self.compute_offset(first, second)
            first_x, first_y, first_z = self.half_extents[first]
            second_x, second_y, second_z = self.half_extents[second]
            x_gap = abs(offset[0]) - (first_x + second_x)
            y_gap = abs(offset[1]) - (first_y + second_y)
            z_gap = abs(offset[2]) - (first_z + second_z)
            gap = math.hypot(x_gap if x_gap > 0 else 0, y_gap if y_gap > 0 else 0, z_gap if z_gap > 0 else 0)
            gap_and_distance = gap, math.hypot(*offset)
            if len(self._distance_cache) < _MAX_CACHED_DISTANCES:
                self._distance_cache[first * self._object_count + second] = gap_and_distance
                self._distance_cache[second * self._object_count + first] = gap_and_distance
        return gap_and_distance

    def find_within_radius(self, index: int, radius: float) -> list[tuple[float, int]]:
        """Return (gap, object index) for each other positioned object whose gap to `index` is at most `radius`."""
        if not self.centers[index]:
            return []
        # Several relations query the same landmark, so the result for the largest radius is reused for smaller ones.
        cached_radius, neighbors = self._radius_search_cache.get(index, (-1.0, []))
        if radius > cached_radius:
            candidates = iter_indices(self._find_within_box(index, radius))
            neighbors = [
                (gap, candidate) for candidate in candidates if (gap := self.compute_gap(index, candidate)) <= radius
            ]
            if len(neighbors) <= _MAX_CACHED_NEIGHBORS:
                self._radius_search_cache[index] = radius, neighbors
        return [neighbor for neighbor in neighbors if neighbor[0] <= radius]

    def _find_within_box(self, index: int, radius: float) -> ObjectSet:
        """Return the other objects whose gap to the positioned object `index` is at most `radius` on every axis."""
        candidates, center = self.positioned_objects ^ (1 << index), self.centers[index]
        assert center
        edges = self.edge_coordinates if self.has_height[index] else self.edge_coordinates[:2]
        for axis, min_edges, max_edges in edges:
            half_range = self.half_extents[index][axis] + radius
            candidates &= ~(
                min_edges.find_above(center[axis] + half_range) | max_edges.find_below(center[axis] - half_range)
            )
        return candidates

    def find_neighbors(self, index: int) -> list[tuple[float, int]]:
        """Return (gap, object index) for the objects within the reach minus the margin of `index`, nearest first."""
        if index not in self._neighbor_cache:
            self._neighbor_cache[index] = sorted(
                self.find_within_radius(index, self.reach - self.isotropic_margin),
                key=lambda neighbor: (self.round_length(neighbor[0]), neighbor[1]),
            )
        return self._neighbor_cache[index]

    def find_outside_radius(self, index: int, radius: float) -> ObjectSet:
        """Return the objects whose gap to object `index` is known to exceed `radius`."""
        if not self.centers[index]:
            return 0
        return (
            self.positioned_objects
            ^ make_bitset(neighbor for _, neighbor in self.find_within_radius(index, radius))
            ^ (1 << index)
        )

    def iter_nearby_candidates(self, index: int, radius: float, candidates: ObjectSet) -> Iterator[int]:
        """Iterate over a superset of the other positioned `candidates` whose gap to `index` is at most `radius`.

        Up to _MAX_LINEAR_SCAN_COUNT candidates are not filtered, because a range query would cost more than it saves.
        """
        candidates &= self.positioned_objects & ~(1 << index)
        return iter_indices(
            candidates
            if candidates.bit_count() <= _MAX_LINEAR_SCAN_COUNT
            else candidates & self._find_within_box(index, radius)
        )

    @cached_property
    def widths(self) -> SortedIndex:
        """The longer horizontal side of each object that has a size."""
        return self.cache.compute_sorted_index(
            "width",
            lambda scene_object: (
                bounding_box.compute_area(scene_object) and 2 * max(bounding_box.compute_half_extent(scene_object)[:2])
            ),
            self.objects,
        )

    def find_on_other_level(self, index: int, upward: bool) -> ObjectSet:
        """Return the objects on a higher level (if `upward`) or a lower level than object `index`.

        An object is on a higher level if its bottom edge is above the other's center. Of two objects on the same
        floor, one may be taller, but neither is "at the top".
        """
        if not (center := self.centers[index]):
            return 0
        return (
            self.bottom_edges.find_above(center[2])
            if upward
            else self.center_coordinates[2].find_below(center[2] - self.half_extents[index][2])
        )

    def find_beyond_middle_half(self, index: int, axis: int, upward: bool) -> ObjectSet:
        """Return the objects whose middle half on `axis` starts and ends above (if `upward`) or below that of `index`.

        A box that spans another on an axis is on neither side of it, wherever its center is.
        """
        starts, ends = self._quarter_points[axis]
        return starts.find_beyond(index, 0, upward) & ends.find_beyond(index, 0, upward)

    def find_clear_of_crowds(self, index: int, axis: int, upward: bool) -> ObjectSet:
        """Return a mask of the objects that, given the crowds, may count as above (if `upward`) or below `index`.

        A member of a crowd may be anywhere in the crowd's box, so only an object beyond the whole box on `axis` is to
        one side of it. A pair without a crowd always passes. Depth (`axis` 1) is compared by the bottom edge.
        """
        _, min_edges, max_edges = self.edge_coordinates[axis > 0]
        coordinates = min_edges if axis == 1 else self.center_coordinates[axis]
        is_crowd = self.crowds >> index & 1
        if (limit := ((max_edges if upward else min_edges) if is_crowd else coordinates).values[index]) is None:
            return 0
        boxes_beyond, coordinates_beyond = (
            sorted_index.find_above(limit) if upward else sorted_index.find_below(limit)
            for sorted_index in (min_edges if upward else max_edges, coordinates)
        )
        return boxes_beyond & self.crowds | (coordinates_beyond if is_crowd else -1) & ~self.crowds

    @property
    def bottom_edges(self) -> SortedIndex:
        """The minimum z coordinate of each object."""
        return self.edge_coordinates[-1][1]

    @cached_property
    def _quarter_points(self) -> list[tuple[SortedIndex, SortedIndex]]:
        """For each axis, the coordinates at one quarter and at three quarters of each object's extent."""
        return [
            (self._build_coordinate_index(axis, -0.5), self._build_coordinate_index(axis, 0.5)) for axis in range(3)
        ]

    @cached_property
    def center_coordinates(self) -> list[SortedIndex]:
        """For each axis, the coordinates of the objects' centers."""
        return [self._build_coordinate_index(axis, 0) for axis in range(3)]

    @cached_property
    def edge_coordinates(self) -> list[tuple[int, SortedIndex, SortedIndex]]:
        """(axis, minimum coordinates, maximum coordinates) for each axis of the scene. The vertical axis is last."""
        axes = (0, 2) if self.kind.is_image else (0, 1, 2)
        return [(axis, self._build_coordinate_index(axis, -1), self._build_coordinate_index(axis, 1)) for axis in axes]

    def _build_coordinate_index(self, axis: int, half_extent_factor: float) -> SortedIndex:
        """Return the objects indexed by `center[axis] + half_extent_factor * half_extent[axis]`."""
        half_extent_factor = half_extent_factor if self.has_extents else 0

        def compute_coordinate(center: Point | None, half_extent: Point, has_height: bool) -> float | None:
            if center and (has_height or axis < 2):
                return center[axis] + half_extent_factor * half_extent[axis]
            return None

        return self.cache.compute_sorted_index(
            ("mark", axis, half_extent_factor), compute_coordinate, self.centers, self.half_extents, self.has_height
        )

    @cached_property
    def has_extents(self) -> bool:
        """Whether any object has a box or an extent."""
        return self.kind.is_image or bool(self.cache.compute_bitset("has extent", attrgetter("extent"), self.objects))
