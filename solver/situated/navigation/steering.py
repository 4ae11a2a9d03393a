"""The choice of moves toward one goal, with the searches that it needs. A search can be spread over many frames."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Self

from solver.api.speaker import Speaker
from solver.scene.geometry.headings import compute_bearing
from solver.scene.geometry.room_shape import Point2D
from solver.scene.model import Pose, SceneObject
from solver.situated.navigation import movement
from solver.situated.navigation.movement import Move
from solver.situated.navigation.view import SceneViews
lazy from solver.scene.geometry import path_planning

# An optional move is not worth making for a description that still needs one of these, and they are slow to search.
_COMPLEX_CONSTRUCTS = ("relation", "indefinite", "ordinal", "negation", "between", "row", "group", "faced")


class PoseSearch(NamedTuple):
    """An immutable state of the evaluation of `poses`, by name. `costs` has the `compute_cost` of those evaluated."""

    poses: dict[str, Pose]
    compute_cost: Callable[[Pose], float]
    costs: dict[str, float]

    @property
    def is_finished(self) -> bool:
        return len(self.costs) == len(self.poses)

    def run_step(self) -> Self:
        """Return the state after evaluating one more pose."""
        name = list(self.poses)[len(self.costs)]
        return self._replace(costs=self.costs | {name: self.compute_cost(self.poses[name])})


class Steering:
    """Chooses moves toward one goal. A method that needs a search starts it, and returns None until it has finished.

    No attribute is modified in place, so a shallow copy is independent.
    """

    def __init__(self, search_lifetime: float) -> None:
        """Create a steering that repeats a search only when its result is `search_lifetime` seconds old."""
        self._search_lifetime = search_lifetime
        self._search: path_planning.PathSearch | PoseSearch | None = None
        self._last_step_time = -math.inf

    @property
    def is_searching(self) -> bool:
        return self._search is not None and not self._search.is_finished

    @property
    def is_comparing_poses(self) -> bool:
        return self.is_searching and isinstance(self._search, PoseSearch)

    def run_search_step(self, time: float) -> None:
        """Advance the unfinished search by one step, at `time`."""
        assert self._search
        self._search, self._last_step_time = self._search.run_step(), time

    def choose_move_around_obstacles(
        self, time: float, goal: SceneObject, pose: Pose, views: SceneViews, is_walking: bool
    ) -> Move | None:
        """Return the next move from `pose` on a path to where `goal` is unobstructed, or None if none is known."""
        assert goal.position
        start, end = (pose.position[0], pose.position[1]), (goal.position[0], goal.position[1])
        obstacle_map = views.build_obstacle_map(goal, pose, views.margin or math.dist(start, end) / 100)
        is_destination = partial(_is_unobstructed_from, views, goal, pose)
        search = self._search if isinstance(self._search, path_planning.PathSearch) else None
        path = search.path if search and search.path and is_destination(search.path[-1]) else ()
        waypoint = obstacle_map.find_next_waypoint(start, path) if path else None
        can_search = not search or self._has_search_expired(time)
        # A hearer who has overshot a waypoint is sent back to it only if a new search confirms it.
        if waypoint and not (can_search and abs(compute_bearing(pose, waypoint)) > 90):
            # A hearer who touches an obstacle and is not walking may be caught on it, even if nearly aligned.
            if not is_walking and obstacle_map.is_touching(start):
                return movement.classify_turn(compute_bearing(pose, waypoint))
            return movement.choose_move_toward(pose, waypoint, is_walking)
        if can_search:
            self._search = path_planning.PathSearch(obstacle_map, start, end, is_destination)
        return None

    def choose_cost_reducing_move(
        self,
        time: float,
        goal: SceneObject,
        pose: Pose,
        views: SceneViews,
        is_walking: bool,
        speaker: Speaker,
        upper_bound: float,
    ) -> Move | None:
        """Return the first move to the pose with the cheapest description of `goal`, if that is below `upper_bound`.

        `speaker` generates the descriptions. A finite `upper_bound` limits them to those without a landmark or a count.
        """
        candidates = {
            name: (move, candidate_pose)
            for name, (move, candidate_pose) in movement.generate_candidate_poses(
                goal, pose, views.margin, is_walking
            ).items()
            if views.scene_describer.scene.is_handedness_known or not movement.is_sided(move)
        }
        if not isinstance(self._search, PoseSearch) or self._has_search_expired(time):
            poses = {name: candidate_pose for name, (_, candidate_pose) in candidates.items()}
            speaker = speaker if upper_bound == math.inf else speaker.without_constructs(_COMPLEX_CONSTRUCTS)
            self._search = PoseSearch(poses, partial(_compute_description_cost, views, goal, speaker), {})
        costs = {name: cost for name, cost in self._search.costs.items() if name in candidates and cost < upper_bound}
        return candidates[min(costs, key=costs.__getitem__)][0] if costs and not self.is_searching else None

    def _has_search_expired(self, time: float) -> bool:
        age = time - self._last_step_time
        return not self.is_searching and age > 0 and age >= self._search_lifetime


def _is_unobstructed_from(views: SceneViews, goal: SceneObject, pose: Pose, position: Point2D) -> bool:
    """Return whether `goal` is unobstructed from `position`, at the height and in the room of `pose`."""
    return not views.is_obstructed(goal, movement.with_position_and_heading(pose, position, 0))


def _compute_description_cost(views: SceneViews, goal: SceneObject, speaker: Speaker, pose: Pose) -> float:
    """Return the cost of describing `goal` from `pose` by `speaker`, or infinity if it has no description there."""
    view = views.compute_view(pose, target_id=goal.id)
    cost = views.derive_view_describer(view, speaker).describe(goal.id).cost if goal.id in view.clear_ids else None
    return math.inf if cost is None else cost
