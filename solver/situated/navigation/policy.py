"""The policy that leads a hearer to one target, by interleaving moves and descriptions.

Garoufi and Koller (2011) leave such a system as future work. This policy is greedy: it requests a move only if the
description from the resulting pose would be much cheaper than the one from the current pose.
"""

import math
from collections.abc import Callable
from copy import copy
from typing import NamedTuple, Self

from solver.api.result import Result
from solver.costs.history import History
from solver.language.knowledge.rooms import make_room_key
from solver.scene.axes import UNKNOWN_HANDEDNESS_REASON
from solver.scene.geometry.headings import compute_absolute_angle, compute_bearing, compute_signed_angle
from solver.scene.model import Pose, SceneObject
from solver.situated.navigation import frame_budget, movement
from solver.situated.navigation.movement import Move
from solver.situated.navigation.route import RouteTable, is_locked
from solver.situated.navigation.steering import Steering
from solver.situated.navigation.supplied_path import Position, SuppliedPath
from solver.situated.navigation.utterance import Speech, Timing
from solver.situated.navigation.view import HearerView, SceneViews
from solver.situated.navigation.view_description import (
    Reference,
    build_route_refusal,
    describe_in_view,
    is_reference_still_valid,
)

# The maximum number of moves per goal whose only purpose is a cheaper description.
_MAX_OPTIONAL_MOVE_COUNT = 3
# A hearer within this many margins of a door is passing through it.
_DOORWAY_RADIUS_MARGINS = 3
# A smaller change of heading between two observations is noise, and not a turn.
_MIN_TURN_DEGREES = 1


class GuideAction(NamedTuple):
    """The content of one utterance: a `move`, a `reference` to the target or a door, or else a `room` to go to.

    `correction_key` is the lexicon key of the words that precede it, if the hearer has made an error.
    """

    move: Move | None = None
    reference: Reference | None = None
    room: str | None = None
    correction_key: str | None = None


class NavigationPolicy:
    """The policy for one round of a guide that leads.

    A move is requested if it saves more than `move_cost`, or if the goal has no description from the current pose.
    Nothing is queued: an action is chosen from the current view, at a time when it can be said.
    """

    def __init__(self, target: SceneObject, views: SceneViews, timing: Timing, move_cost: float) -> None:
        """Start a round that leads the hearer to `target`.

        `views` computes what the hearer sees from a pose, and `timing` sets when the guide speaks. An optional move
        must save more than `move_cost` in description cost.
        """
        self._timing, self._move_cost = timing, move_cost
        self.refusal: Result | None = None
        self.steering = Steering(timing.pause)
        self._last_action, self._last_action_heading = GuideAction(), 0.0
        self._is_goal_announced = self._is_in_wrong_room = False
        self._path: SuppliedPath | None = None
        self._last_pose: Pose | None = None
        self._goal_id: str | None = None
        """The id of the target, or of the next door."""
        self._next_room: str | None = None
        """The key of the room that the next door leads to."""
        self._last_reference_and_pose: tuple[Reference, Pose] | None = None
        """The last description of the goal, and the hearer's pose at that time."""
        self._optional_move_count = 0
        self._last_corrected_distractor: SceneObject | None = None
        self.update_scene(target, views)

    def __copy__(self) -> Self:
        """Return an independent policy. Only `steering` is modified in place."""
        policy = object.__new__(type(self))
        vars(policy).update(vars(self), steering=copy(self.steering))
        return policy

    def set_path(self, path: SuppliedPath | None) -> None:
        """Lead the hearer along `path`, or by the policy's own routes if it is None."""
        self._path = path
        self._last_evaluated_view: HearerView | None = None

    def update_scene(self, target: SceneObject, views: SceneViews) -> None:
        """Use `target` and `views` from the updated scene, and recompute the routes to `target`."""
        self._target, self._views, self._routes = target, views, RouteTable(views.scene_describer, target)
        self._last_evaluated_view = None
        self._has_scene_changed = True
        """Whether the scene has changed since the goal's description was last generated or verified."""

    def choose_action(
        self, time: float, view: HearerView, speech: Speech, get_history: Callable[[], History]
    ) -> GuideAction | None:
        """Return the action to utter at `time`, after `speech`, for a hearer with `view`, or None to stay silent.

        The result is also None while it depends on a search of `steering` that has not finished.
        """
        pose, previous_pose, self._last_pose = view.pose, self._last_pose or view.pose, view.pose
        if (room_key := make_room_key(pose.room)) != make_room_key(previous_pose.room):
            has_instruction = self._last_action != GuideAction()
            self._is_in_wrong_room = room_key != self._next_room and has_instruction and not self._path
        waypoint = self._find_supplied_waypoint(pose)
        goal = self._choose_goal(pose, is_on_path=waypoint is not None)
        is_due = speech.is_follow_up_due(time, self._timing) or not self._is_goal_announced or self._is_in_wrong_room
        has_paused = time - speech.start_time >= self._timing.pause
        if not speech.can_correct(time) or not (is_due or has_paused or self._last_action.move):
            return None
        distractor = self._find_distractor_to_correct(goal, view, previous_pose, is_due) if goal else None
        if not (speech.can_speak(time) or distractor or self._is_in_wrong_room or self._is_speech_outdated(pose)):
            return None
        if goal is None:
            action = self._choose_room_action(pose) if is_due else None
        elif waypoint:
            self.refusal = None
            action = GuideAction(movement.choose_move_toward(pose, waypoint, self._is_walking(is_due)))
        elif distractor:
            action = self._choose_move_or_reference(time, goal, view, get_history, is_due=True)
            self._last_corrected_distractor = distractor
            action = (action or self._build_turn_action(goal, pose))._replace(correction_key="wrong-object")
        elif self._is_view_unchanged(view) and (self.refusal or not is_due):
            return None
        else:
            action = self._choose_move_or_reference(time, goal, view, get_history, is_due)
        move = action.move if action else None
        if move and not (is_due or distractor or self._should_announce_move(move, has_paused, previous_pose, pose)):
            if has_paused and frame_budget.is_negligible_change(previous_pose, pose, self._views.margin):
                self._last_evaluated_view = view
            return None
        if move and movement.is_sided(move) and not self._views.scene_describer.scene.is_handedness_known:
            action, self.refusal = None, build_route_refusal(self._views, self._target, UNKNOWN_HANDEDNESS_REASON)
        self._last_evaluated_view = None if self.steering.is_searching else view
        if action is None:
            return None
        if self._is_in_wrong_room:
            action = action._replace(correction_key="wrong-way")
        self._last_action, self._is_goal_announced, self._is_in_wrong_room = action, True, False
        self._last_action_heading = pose.heading
        if action.reference:
            self._last_reference_and_pose, self._has_scene_changed = (action.reference, pose), False
        self._optional_move_count += bool(move and not waypoint and goal and goal.id in view.clear_ids)
        return action

    def _is_view_unchanged(self, view: HearerView) -> bool:
        """Return whether `view` has the same objects as the last evaluated view, from nearly the same pose."""
        last_view = self._last_evaluated_view
        return (
            last_view is not None
            and last_view.clear_ids == view.clear_ids
            and frame_budget.is_negligible_change(last_view.pose, view.pose, self._views.margin)
        )

    def _is_walking(self, is_due: bool) -> bool:
        """Return whether the wider heading tolerance applies: during a walk, and after a veer, which is imprecise.

        It does not apply if a follow-up `is_due`, because the hearer may be stuck at a corner.
        """
        return not is_due and self._last_action.move in ("walk-ahead", "veer-left", "veer-right")

    def _find_supplied_waypoint(self, pose: Pose) -> Position | None:
        """Return the next corner of the supplied path from `pose`, or None if the target can be approached directly.

        The path is discarded when the hearer reaches its end.
        """
        views, target = self._views, self._target
        corners = self._path.list_remaining_corners(pose.position, views.margin) if self._path else ()
        if not corners:
            self._path = None
            return None
        is_in_room = views.rooms.may_contain(make_room_key(pose.room), target.id)
        return corners[0] if corners[1:] or not is_in_room or views.is_obstructed(target, pose) else None

    def _choose_goal(self, pose: Pose, is_on_path: bool) -> SceneObject | None:
        """Return the current goal, and reset the per-goal state if it has changed.

        The goal is the target if `is_on_path` or the target may be in the room of `pose`. Otherwise it is the next
        door, or None if no route is known.
        """
        room_key, rooms = make_room_key(pose.room), self._views.rooms
        goal: SceneObject | None = self._target
        next_room = None
        if not is_on_path and not rooms.may_contain(room_key, self._target.id):
            leg = self._routes.find_first_leg(room_key or "", pose.position, self._goal_id)
            goal, next_room = (leg.door, leg.next_room) if leg else (None, rooms.get_room_key(self._target.id))
        if (goal_id := goal.id if goal else None, next_room) != (self._goal_id, self._next_room):
            self._goal_id, self._next_room, self._is_goal_announced = goal_id, next_room, False
            self._last_reference_and_pose = self._last_corrected_distractor = self.refusal = None
            self._optional_move_count, self.steering = 0, Steering(self._timing.pause)
        return goal

    def _choose_room_action(self, pose: Pose) -> GuideAction | None:
        """Return the action that names the target's room, or None if only locked doors lead there from `pose`."""
        routes = RouteTable(self._views.scene_describer, self._target, avoids_locked_doors=False)
        if routes.find_first_leg(make_room_key(pose.room) or "", pose.position, None):
            self.refusal = build_route_refusal(
                self._views, self._target, f"every route to {self._target.id} has a locked door"
            )
            return None
        self.refusal = None
        return GuideAction(room=self._next_room)

    def _choose_move_or_reference(
        self, time: float, goal: SceneObject, view: HearerView, get_history: Callable[[], History], is_due: bool
    ) -> GuideAction | None:
        """Return a move that reveals `goal` or makes it cheaper to describe, or else a description of it.

        The result is None if the last description still suffices, or if neither a move nor a description exists.
        """
        pose, views = view.pose, self._views
        last_reference = self._last_reference_and_pose[0] if self._last_reference_and_pose else None
        if (
            not is_due
            and last_reference
            and self._last_action.reference
            and self._is_last_reference_sufficient(goal, view)
        ):
            return None
        if goal.id not in view.clear_ids or views.is_locked_out(goal, pose):
            move = self._choose_move_to_reveal(time, goal, pose, self._is_walking(is_due))
            return GuideAction(move) if move else None
        if self.steering.is_comparing_poses:
            return None
        reference = describe_in_view(goal.id, view, views, get_history(), last_reference)
        result = reference.result
        self.refusal = None if result.text else result

        # No optional move is requested once the hearer has a description, or has ignored a previous optional move.
        allows_optional_move = (
            not last_reference
            and not (is_due and self._optional_move_count)
            and self._optional_move_count < _MAX_OPTIONAL_MOVE_COUNT
        )
        if result.cost is None or (allows_optional_move and reference.cost_beyond_noun > self._move_cost):
            upper_bound = math.inf if result.cost is None else result.cost - self._move_cost
            move = self.steering.choose_cost_reducing_move(
                time, goal, pose, views, self._is_walking(is_due), reference.describer.speaker, upper_bound
            )
            if move or self.steering.is_searching:
                return GuideAction(move) if move else None
        return GuideAction(reference=reference) if result.text else None

    def _choose_move_to_reveal(self, time: float, goal: SceneObject, pose: Pose, is_walking: bool) -> Move | None:
        """Return the next move from `pose` that brings `goal` into view, or None. Set `refusal` if there is no path."""
        assert goal.position
        views = self._views
        if not views.is_obstructed(goal, pose):
            self.refusal = None
            return movement.choose_move_toward(pose, goal.position, is_walking)
        if views.is_on_other_storey(goal, pose):
            self.refusal = build_route_refusal(
                self._views, goal, f"{goal.id} is on another storey; supply a path to lead there"
            )
            return "go-up" if goal.position[2] > pose.position[2] else "go-down"
        move = self.steering.choose_move_around_obstacles(time, goal, pose, views, is_walking)
        if not self.steering.is_searching:
            reason = f"no path leads to where {goal.id} is in view, around the opaque and locked objects"
            self.refusal = None if move else build_route_refusal(self._views, goal, reason)
        return move

    def _is_speech_outdated(self, pose: Pose) -> bool:
        """Return whether an update has invalidated the last description, or locked its door in the room of `pose`."""
        reference, views = self._last_action.reference, self._views
        if not (reference and self._has_scene_changed):
            return False
        if not self._last_reference_and_pose:
            objects = views.get_room_objects(pose.room)
            return any((door.id,) == reference.result.target and is_locked(door) for door in objects)
        described_view = views.compute_view(self._last_reference_and_pose[1], target_id=self._goal_id)
        self._has_scene_changed = not is_reference_still_valid(reference, described_view, views)
        return self._has_scene_changed

    def _is_last_reference_sufficient(self, goal: SceneObject, view: HearerView) -> bool:
        """Return whether the last description of `goal` is still valid in `view`, or is no longer needed.

        It is not needed while the hearer approaches `goal` in an unchanged scene, or is in the doorway, where a door
        leaves the view.
        """
        assert goal.position and self._last_reference_and_pose
        (last_reference, described_pose), views = self._last_reference_and_pose, self._views
        distance, initial_distance = (
            math.dist(pose.position[:2], goal.position[:2]) for pose in (view.pose, described_pose)
        )
        if (
            self._next_room
            and distance <= _DOORWAY_RADIUS_MARGINS * views.margin + max(goal.extent[:2] if goal.extent else (0,)) / 2
        ):
            return True
        if (
            distance < initial_distance
            and abs(compute_bearing(view.pose, goal.position)) <= movement.HEADING_TOLERANCE_DEGREES
            and goal.id in view.clear_ids
        ):
            return not self._is_speech_outdated(view.pose)
        return is_reference_still_valid(last_reference, view, views)

    def _should_announce_move(self, move: Move, has_paused: bool, previous_pose: Pose, pose: Pose) -> bool:
        """Return whether to request `move` before a follow-up is due. False while the hearer is already making it.

        One turn replaces another only if `has_paused`, so that the hearer has had time to react. A turn is repeated
        early if the hearer has made it, but not far enough.
        """
        last_move, turned_degrees = self._last_action.move, compute_signed_angle(previous_pose.heading, pose.heading)
        is_turning = abs(turned_degrees) >= _MIN_TURN_DEGREES
        is_complying = is_turning and movement.is_sided(move) and (turned_degrees > 0) == move.endswith("right")
        if is_complying:
            return False
        if move == last_move:
            has_turned = (
                compute_absolute_angle(pose.heading, self._last_action_heading) > movement.HEADING_TOLERANCE_DEGREES
            )
            return movement.is_sided(move) and has_turned and has_paused and not is_turning
        if last_move is None or "walk-ahead" in (last_move, move):
            return True
        return has_paused and not (is_turning and move == "turn-around")

    def _find_distractor_to_correct(
        self, goal: SceneObject, view: HearerView, previous_pose: Pose, is_due: bool
    ) -> SceneObject | None:
        """Return the distractor of `goal` that the hearer is approaching, or None.

        The distractor of the previous correction is returned again only if `is_due`.
        """
        if not self._last_reference_and_pose or (
            self._is_view_unchanged(view) and not is_due and self._last_corrected_distractor
        ):
            return None
        described_pose = self._last_reference_and_pose[1]
        are_types_linked = self._views.scene_describer.speaker.lexicon.ontology.noun_taxonomy.are_linked
        distractors = [
            scene_object
            for scene_object in self._views.get_room_objects(view.pose.room)
            if scene_object.id in view.clear_ids
            and scene_object.position
            and scene_object.id != goal.id
            and are_types_linked(scene_object.type, goal.type)
        ]
        distractor = movement.find_approached_distractor(goal, distractors, described_pose, previous_pose, view.pose)
        previous = self._last_corrected_distractor
        return distractor if distractor and (is_due or not previous or distractor.id != previous.id) else None

    def _build_turn_action(self, goal: SceneObject, pose: Pose) -> GuideAction:
        assert goal.position
        return GuideAction(movement.classify_turn(compute_bearing(pose, goal.position)))
