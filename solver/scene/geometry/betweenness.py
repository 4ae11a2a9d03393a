"""Decides whether an object is between two landmarks, which does not depend on the viewer."""

import math

from solver.scene.bitset import ObjectSet, make_bitset
from solver.scene.geometry.groups import are_at_same_depth
from solver.scene.geometry.layout import Layout

_MAX_CACHED_LANDMARK_PAIRS = 1_000


class Betweenness:
    """Tests the centers of the objects of `layout` against the line between two landmarks."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._not_between_cache: dict[tuple[int, int], ObjectSet] = {}

    def is_between(self, index: int, first: int, second: int) -> bool:
        """Return whether object `index` is clearly between the landmarks `first` and `second`, both within reach."""
        layout, margin = self._layout, self._layout.isotropic_margin
        if len({index, first, second}) < 3 or not all(layout.centers[member] for member in (index, first, second)):
            return False
        projection, line_distance, length = self._project_onto_line(index, first, second)
        return (
            min(projection, length - projection) > margin
            and line_distance + margin <= length / 3
            and all(
                layout.compute_gap(index, landmark) + margin <= layout.reach
                and self._is_center_outside(index, landmark)
                and are_at_same_depth(layout, index, landmark)
                for landmark in (first, second)
            )
        )

    def find_not_between(self, first: int, second: int) -> ObjectSet:
        """Return the objects that are clearly beyond landmark `first` or `second`, or far from their line."""
        if (objects := self._not_between_cache.get((first, second))) is None:
            objects = self._compute_not_between(first, second)
            if len(self._not_between_cache) < _MAX_CACHED_LANDMARK_PAIRS:
                self._not_between_cache[first, second] = objects
        return objects

    def _compute_not_between(self, first: int, second: int) -> ObjectSet:
        """Return the objects that are clearly not between the objects `first` and `second`."""
        layout, margin = self._layout, self._layout.isotropic_margin
        length = layout.compute_distance(first, second)
        if not 0 < length < math.inf:
            return 0

        def may_be_between(index: int) -> bool:
            projection, line_distance, _ = self._project_onto_line(index, first, second)
            return (
                -margin <= projection <= length + margin
                and line_distance - max(layout.half_extents[index]) <= length + margin
            )

        neighbors = layout.find_within_radius(first, 2 * (length + margin))
        return (
            layout.positioned_objects
            & ~layout.crowds
            & ~make_bitset(index for _, index in neighbors if index != second and may_be_between(index))
        )

    def _project_onto_line(self, index: int, first: int, second: int) -> tuple[float, float, float]:
        """Project the center of object `index` onto the line from the center of `first` to that of `second`.

        Return (signed distance along the line from `first`, distance from the line, distance from `first` to `second`).
        """
        line, offset = self._layout.compute_offset(second, first), self._layout.compute_offset(index, first)
        length = math.hypot(*line)
        projection = sum(a * b for a, b in zip(line, offset, strict=True)) / length if length else 0.0
        return projection, math.sqrt(max(0.0, math.hypot(*offset) ** 2 - projection**2)), length

    def _is_center_outside(self, index: int, landmark: int) -> bool:
        """Return whether the center of object `index` is outside the box of `landmark` by more than the margin."""
        offset, half_extent = self._layout.compute_offset(index, landmark), self._layout.half_extents[landmark]
        return any(abs(offset[axis]) - half_extent[axis] > self._layout.isotropic_margin for axis in range(3))
