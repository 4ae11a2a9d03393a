"""Shortest paths around obstacles, on a visibility graph of waypoints at their corners."""

import math
from collections.abc import Callable, Sequence
from copy import copy
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from solver.scene.geometry.room_shape import Point2D

# Waypoints are offset from obstacles by this multiple of the clearance, so that the hearer may deviate from the path.
_CORNER_CLEARANCE_FACTOR = 3
_PASSAGE_CLEARANCE_FACTOR = 1.1
# A square body touches a corner from the square root of 2 times its half width.
_CONTACT_CLEARANCE_FACTOR = 1.5
# The number of graph edges that one step of a search may test, which takes about a millisecond.
_MAX_EDGE_COUNT_PER_STEP = 250


class ObstacleMap(NamedTuple):
    """The `blocked_area` of obstacles, the `expanded_area` within `clearance` of it, and the graph's `waypoints`."""

    blocked_area: BaseGeometry
    expanded_area: BaseGeometry
    waypoints: NDArray[np.float64]
    clearance: float

    def compute_reachability(self, start: Point2D, ends: NDArray[np.float64]) -> NDArray[np.bool_]:
        """Return, for each of `ends`, whether the segment to it from `start` keeps `clearance` from the obstacles.

        If `start` is itself within `clearance` of an obstacle, the segment need keep only half of that distance.
        """
        segments = shapely.linestrings(np.stack([np.broadcast_to(start, ends.shape), ends], axis=1))
        if not shapely.intersects_xy(self.expanded_area, *start):
            return ~np.asarray(shapely.intersects(self.expanded_area, segments))
        gap = self.blocked_area.distance(shapely.Point(start))
        return ~np.asarray(shapely.dwithin(self.blocked_area, segments, gap / 2))

    def is_touching(self, position: Point2D) -> bool:
        """Return whether `position` is so near an obstacle that a hearer there may be in contact with it."""
        return self.blocked_area.distance(shapely.Point(position)) <= _CONTACT_CLEARANCE_FACTOR * self.clearance

    def find_next_waypoint(self, start: Point2D, path: Sequence[Point2D]) -> Point2D | None:
        """Return the last point of `path` that is reachable from `start` in a straight line, and is not yet passed."""
        are_reachable = self.compute_reachability(start, np.array(path))
        for waypoint, is_reachable in zip(reversed(path), are_reachable[::-1], strict=True):
            if math.dist(start, waypoint) <= self.clearance:
                break
            if is_reachable:
                return waypoint
        return None


@lru_cache(8)
def build_obstacle_map(footprints: tuple[BaseGeometry, ...], clearance: float) -> ObstacleMap:
    """Return the map of the obstacles with `footprints`, for paths that keep `clearance` from them.

    In a passage that is too narrow for the usual offset, the waypoints are just over `clearance` from the obstacles.
    """
    blocked_area = shapely.union_all(footprints)
    expanded_area = blocked_area.buffer(clearance, quad_segs=1)
    shapely.prepare([blocked_area, expanded_area])
    outer_corners, inner_corners = (
        shapely.get_coordinates(blocked_area.buffer(factor * clearance, cap_style="square", join_style="mitre"))
        for factor in (_CORNER_CLEARANCE_FACTOR, _PASSAGE_CLEARANCE_FACTOR)
    )
    redundant_indices, _ = shapely.STRtree(np.asarray(shapely.points(outer_corners))).query(
        shapely.points(inner_corners), "dwithin", _CORNER_CLEARANCE_FACTOR * clearance
    )
    corners = [*outer_corners.tolist(), *np.delete(inner_corners, redundant_indices, axis=0).tolist()]
    waypoints = np.array(sorted(set(map(tuple, corners)))).reshape(-1, 2)
    return ObstacleMap(blocked_area, expanded_area, waypoints, clearance)


class PathSearch:
    """An immutable state of an A* search. Once `is_finished`, `path` has the waypoints, or is empty if none exists."""

    def __init__(
        self, obstacle_map: ObstacleMap, start: Point2D, goal: Point2D, is_destination: Callable[[Point2D], bool]
    ) -> None:
        """Start a search of `obstacle_map` from `start` toward `goal`, for a waypoint that meets `is_destination`."""
        self._obstacle_map, self._is_destination = obstacle_map, is_destination
        waypoints = obstacle_map.waypoints
        self._points = np.vstack([start, waypoints[np.hypot(*(waypoints - start).T) > obstacle_map.clearance]])
        self._goal_distances = np.hypot(*(self._points - goal).T)
        self._path_lengths = np.r_[0, np.full(len(self._points) - 1, math.inf)]
        self._parents = np.zeros(len(self._points), int)
        self._is_expanded = np.zeros(len(self._points), bool)
        self.is_finished = False
        self.path: tuple[Point2D, ...] = ()

    def run_step(self) -> Self:
        """Return the state after a bounded number of node expansions."""
        search = copy(self)
        search._path_lengths, search._parents = self._path_lengths.copy(), self._parents.copy()
        search._is_expanded = self._is_expanded.copy()
        for _ in range(max(1, _MAX_EDGE_COUNT_PER_STEP // len(self._points))):
            if not search.is_finished:
                search._expand_best_node()
        return search

    def _expand_best_node(self) -> None:
        """Finish at the most promising node if it is a destination, and otherwise relax its edges."""
        priorities = np.where(self._is_expanded, math.inf, self._path_lengths + self._goal_distances)
        index = int(priorities.argmin())
        position = self._get_position(index)
        if priorities[index] == math.inf:
            self.is_finished = True
        elif index and self._is_destination(position):
            self.is_finished = True
            while index:
                self.path, index = (self._get_position(index), *self.path), self._parents[index]
        else:
            self._is_expanded[index] = True
            lengths = self._path_lengths[index] + np.hypot(*(self._points - position).T)
            successors = np.flatnonzero((lengths < self._path_lengths) & ~self._is_expanded)
            successors = successors[self._obstacle_map.compute_reachability(position, self._points[successors])]
            self._path_lengths[successors], self._parents[successors] = lengths[successors], index

    def _get_position(self, index: int) -> Point2D:
        x, y = self._points[index].tolist()
        return x, y
