"""Partial orders of objects along one axis, in which only a noticeable difference orders a pair."""

from collections.abc import Hashable, Sequence
from functools import cached_property
from itertools import product

from solver.scene.bitset import ObjectSet, SortedIndex
from solver.scene.geometry.bounding_box import Point
from solver.scene.geometry.layout import Layout
from solver.scene.incremental_cache import IncrementalCache

# If the scene states no margin, a difference is noticeable if it exceeds the sum of three terms:
# this fraction of the derived margin,
DERIVED_MARGIN_FRACTION = 1 / 3
# this fraction of each object's size along the axis,
SIZE_FRACTION = 0.23
# and this fraction of the objects' offset on either other axis, which corresponds to about 4 degrees.
OFF_AXIS_SLOPE = 0.07
# In a photograph, an object is clearly nearer only if its box is longer by this factor.
DEPTH_LENGTH_RATIO = 1.15
# A sample of this many objects usually suffices to show that a coordinate varies.
_VARIATION_SAMPLE_SIZE = 8


class AxisOrder:
    """An order of `points` by their first coordinate, in which a difference is noticeable if it exceeds `margin`.

    Only `candidates` are ordered. The sorted indices are stored in `cache` under `cache_key`, which must be unique.
    """

    def __init__(
        self,
        points: Sequence[Point | None],
        margin: float,
        cache: IncrementalCache,
        cache_key: Hashable,
        candidates: ObjectSet = -1,
    ) -> None:
        """Order `candidates` by the first coordinate of their `points`. A gap within `margin` is not noticed."""
        self._points, self._margin, self._cache, self._cache_key = points, margin, cache, cache_key
        self._sorted_index = cache.compute_sorted_index(
            (cache_key, "along"), lambda point: point[0] if point else None, points
        )
        self.measured_objects = self._sorted_index.measured_objects & candidates
        self.has_spread = self._sorted_index.compute_range(candidates) > margin

    def find_beyond(self, index: int, margin_factor: float, upward: bool) -> ObjectSet:
        """Return the objects that are higher on the axis (if `upward`) or lower than object `index`.

        The difference must exceed `margin_factor` times the noticeable difference.
        """
        if not (measured_objects := self.measured_objects) >> index & 1:
            return 0
        return measured_objects & self._sorted_index.find_beyond(index, margin_factor * self._margin, upward)


class ScaledAxisOrder(AxisOrder):
    """An order in which the noticeable difference depends on the pair's `sizes` along the axis and off-axis offset.

    The objects beyond a given object lie in a cone. Each side of the cone is a comparison on a slanted axis, so the
    order is still transitive, and a query still needs no linear scan.
    """

    def __init__(
        self,
        points: Sequence[Point | None],
        sizes: Sequence[float],
        margin: float,
        cache: IncrementalCache,
        cache_key: Hashable,
        candidates: ObjectSet = -1,
    ) -> None:
        super().__init__(points, DERIVED_MARGIN_FRACTION * margin, cache, cache_key, candidates)
        self._sizes, self._has_sizes = sizes, any(sizes)
        self._cone_side_cache: dict[tuple[float, bool], list[SortedIndex]] = {}

    def find_beyond(self, index: int, margin_factor: float, upward: bool) -> ObjectSet:
        """Return the objects beyond object `index`, by a margin that grows with both objects' sizes and offset."""
        if not (objects_beyond := self.measured_objects) >> index & 1:
            return 0
        key = margin_factor, upward and self._has_sizes
        cone_sides = self._cone_side_cache.get(key) or self._cone_side_cache.setdefault(
            key, self._build_cone_sides(margin_factor, upward)
        )
        # A cone side stores each object's near end, but the comparison is with the far end of object `index`.
        min_gap = margin_factor * (self._margin + 2 * SIZE_FRACTION * self._sizes[index])
        for cone_side in cone_sides:
            objects_beyond &= cone_side.find_beyond(index, min_gap, upward)
        return objects_beyond

    def _build_cone_sides(self, margin_factor: float, upward: bool) -> list[SortedIndex]:
        """Return one slanted index for each side of the cone that `find_beyond` queries."""
        size_factor = margin_factor * SIZE_FRACTION * (-1 if upward else 1) * self._has_sizes
        return [
            self._build_slanted_index(axis, margin_factor * slope, size_factor) for axis, slope in self._axis_slopes
        ]

    def _build_slanted_index(self, axis: int, slope: float, size_factor: float) -> SortedIndex:
        """Return the objects indexed by `point[0] + slope * point[axis] + size_factor * size`."""

        def compute_near_end(point: Point | None, size: float) -> float | None:
            return point[0] + slope * point[axis] + size_factor * size if point else None

        return self._cache.compute_sorted_index(
            (self._cache_key, axis, slope, size_factor), compute_near_end, self._points, self._sizes
        )

    @cached_property
    def _axis_slopes(self) -> list[tuple[int, float]]:
        """The (axis, slope) of each cone side: two for each other axis that varies, or else one with slope 0."""
        varying_axes = [axis for axis in (1, 2) if self._has_variation(axis)]
        return list(product(varying_axes, (OFF_AXIS_SLOPE, -OFF_AXIS_SLOPE))) or [(1, 0.0)]

    def _has_variation(self, axis: int) -> bool:
        """Return whether any two points differ in coordinate `axis`."""
        first_value = next(filter(None, self._points), (0, 0, 0))[axis]
        if any(point[axis] != first_value for point in self._points[:_VARIATION_SAMPLE_SIZE] if point):
            return True
        return bool(
            self._cache.compute_bitset(
                (self._cache_key, axis, first_value), lambda point: point and point[axis] != first_value, self._points
            )
        )


class DepthOrder(AxisOrder):
    """The front-to-back order in a photograph: a farther object has a higher bottom edge and a shorter box.

    Neither condition suffices alone: a clock may hang above another, and a calf may stand beside a cow.
    """

    def __init__(self, layout: Layout) -> None:
        self._sorted_index, self._lengths, self._margin = layout.bottom_edges, layout.lengths, layout.vertical_margin
        self.measured_objects = self._sorted_index.measured_objects & self._lengths.measured_objects
        self.has_spread = self._sorted_index.compute_range() > self._margin

    def find_beyond(self, index: int, margin_factor: float, upward: bool) -> ObjectSet:
        length, ratio = self._lengths.values[index] or 0, DEPTH_LENGTH_RATIO**margin_factor
        by_length = self._lengths.find_below(length / ratio) if upward else self._lengths.find_above(length * ratio)
        return by_length & super().find_beyond(index, margin_factor, upward)
