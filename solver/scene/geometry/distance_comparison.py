"""Compares the distances of objects from a landmark, which is one object or several, as in "closest to the windows".

Each object is measured once for each landmark, together with the limits beyond which another object is clearly farther.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from solver.scene.bitset import ObjectSet, iter_indices
from solver.scene.geometry.layout import Layout
from solver.scene.geometry.support import REACH_TOLERANCE_RATIO

# The cached landmarks times the objects of the domain.
_MAX_CACHED_MEASUREMENT_COUNT = 200_000


class DistanceThresholds(NamedTuple):
    """One distance is clearly greater than another if it is over `ratio` times as great.

    Far from a landmark, `far_ratio` suffices if their difference also exceeds `far_difference` times the reach.
    """

    ratio: float
    far_ratio: float
    far_difference: float


# From a single viewpoint, distances in depth are hard to compare.
_FIXED_VIEWER_THRESHOLDS = DistanceThresholds(1.5, 1.25, 0.6)
# A hearer without a viewpoint can look from any side. In Nr3D, such hearers resolved "closest to" and "farthest from"
# in 98% of the texts whose lead is between these thresholds and those above, and in 97% of those with a greater lead.
_FREE_VIEWER_THRESHOLDS = DistanceThresholds(1.2, 1.1, 0.2)


class LandmarkDistance(Struct, gc=False):
    """An object's least `gap` to a member of a landmark, and its least and mean distance between centers.

    Another object is clearly farther if its three values exceed the three limits.
    """

    gap: float
    distance: float
    mean_distance: float
    gap_limit: float
    distance_limit: float
    mean_distance_limit: float

    def is_clearly_nearer(self, other: LandmarkDistance) -> bool:
        return (
            other.gap > self.gap_limit
            and other.distance > self.distance_limit
            and other.mean_distance > self.mean_distance_limit
        )


class LandmarkDistances(dict[int, LandmarkDistance]):
    """The distances from the positioned objects `members` of `layout`, by object index, measured on first use."""

    def __init__(self, layout: Layout, members: ObjectSet, thresholds: DistanceThresholds) -> None:
        self._layout, self._thresholds = layout, thresholds
        self._members, self._member_indices = members, [*iter_indices(members)]

    def __missing__(self, index: int) -> LandmarkDistance:
        layout = self._layout
        gap = distance = math.inf
        total_distance = 0.0
        for member in self._member_indices:
            member_gap, member_distance = layout.compute_gap_and_distance(index, member)
            gap, distance = min(gap, member_gap), min(distance, member_distance)
            total_distance += member_distance
        mean_distance = total_distance / len(self._member_indices)
        limits = (
            self._compute_limit(gap),
            self._compute_limit(distance),
            mean_distance + REACH_TOLERANCE_RATIO * layout.reach,
        )
        measured = self[index] = LandmarkDistance(gap, distance, mean_distance, *limits)
        return measured

    def _compute_limit(self, length: float) -> float:
        """Return the value that a length must exceed to be clearly greater than `length`."""
        padded_length, (ratio, far_ratio, far_difference) = length + self._layout.isotropic_margin, self._thresholds
        return min(
            ratio * padded_length, max(far_ratio * padded_length, padded_length + far_difference * self._layout.reach)
        )

    def iter_nearby_candidates(self, radius: float, candidates: ObjectSet) -> Iterator[int]:
        """Iterate over a superset of the positioned `candidates` within the gap `radius`, except the members."""
        if len(self._member_indices) == 1:
            return self._layout.iter_nearby_candidates(self._member_indices[0], radius, candidates)
        return iter_indices(candidates & self._layout.positioned_objects & ~self._members)


class DistanceComparison:
    """Compares distances in `layout`. A `landmark` is the set of its members. An object without a position has none."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self.thresholds = _FREE_VIEWER_THRESHOLDS if layout.is_viewer_free else _FIXED_VIEWER_THRESHOLDS
        self._distances_by_landmark: dict[ObjectSet, LandmarkDistances] = {}

    def get_distances(self, landmark: ObjectSet) -> LandmarkDistances:
        """Return the distances from `landmark`, whose members must be positioned."""
        if (distances := self._distances_by_landmark.get(landmark)) is None:
            distances = LandmarkDistances(self._layout, landmark, self.thresholds)
            if len(self._distances_by_landmark) * len(self._layout.objects) < _MAX_CACHED_MEASUREMENT_COUNT:
                self._distances_by_landmark[landmark] = distances
        return distances

    def find_farther(self, index: int, landmark: ObjectSet, candidates: ObjectSet = -1) -> ObjectSet:
        """Return the `candidates` that are clearly farther from `landmark` than `index`, including its members.

        No object is "closest to" itself, so the members are ruled out as distractors.
        """
        positioned_objects = self._layout.positioned_objects
        if (landmark | 1 << index) & ~positioned_objects:
            return 0
        distances = self.get_distances(landmark)
        own_distance, farther = distances[index], candidates & positioned_objects
        for candidate in distances.iter_nearby_candidates(own_distance.distance_limit, candidates):
            if not own_distance.is_clearly_nearer(distances[candidate]):
                farther ^= 1 << candidate
        return farther

    def find_nearer(self, index: int, landmark: ObjectSet, candidates: ObjectSet = -1) -> ObjectSet:
        """Return the `candidates` that are clearly nearer to `landmark` than `index`, including its members."""
        if (landmark | 1 << index) & ~self._layout.positioned_objects:
            return 0
        distances = self.get_distances(landmark)
        own_distance, nearer = distances[index], candidates & landmark
        for candidate in distances.iter_nearby_candidates(own_distance.gap, candidates):
            if distances[candidate].is_clearly_nearer(own_distance):
                nearer |= 1 << candidate
        return nearer
