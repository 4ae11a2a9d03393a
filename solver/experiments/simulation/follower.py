"""A simulated follower, which uses only a guide's words and the objects in view. It is not a model of real people."""

import math
import random
from typing import Annotated

from msgspec import Meta, Struct, structs

from solver.api.check import Checker
from solver.api.describer import Describer
from solver.experiments.simulation.hearer import TICK_SECONDS
from solver.language.knowledge.rooms import make_room_key
from solver.scene.geometry.headings import advance_position, compute_bearing
from solver.scene.model import Pose, SceneObject
from solver.situated.navigation.utterance import Timing

# The clockwise angle in degrees of each turn instruction, by the lexicon key of its words.
_TURN_DEGREES = {"turn-left": -90, "turn-right": 90, "veer-left": -30, "veer-right": 30, "turn-around": 180}
_CORRECTION_PREFIX_KEYS = ("wrong-object", "wrong-way")
# Within this many degrees of its goal, the follower walks while still turning.
_FACING_TOLERANCE_DEGREES = 20
# The floor extends this far from objects on a room's walls, and a follower enters this far through a door.
_FLOOR_DEPTH_FROM_WALL, _DOOR_ENTRY_DISTANCE = 1.0, 0.3

PositiveFloat = Annotated[float, Meta(gt=0, le=10_000)]


class FollowerParameters(Struct, frozen=True, forbid_unknown_fields=True):
    """The follower's abilities, in seconds, degrees and the scene's length unit.

    Hearing a text takes `word_time` for each word. The follower keeps moving for the first `reaction_time` of that.
    `arm` is the distance from which it can push an object. `sloppiness` is the standard deviation of a turn's relative
    error. `slip` is the probability, for each word of a description, that the follower picks a random visible object of
    the described type.
    """

    word_time: Annotated[float, Meta(ge=0, le=100)] = Timing().word_time
    reaction_time: Annotated[float, Meta(ge=0, le=100)] = 0.3
    walking_speed: PositiveFloat = 1.2
    turning_speed: PositiveFloat = 90
    arm: PositiveFloat = 0.5
    sloppiness: Annotated[float, Meta(ge=0, le=1)] = 0.2
    slip: Annotated[float, Meta(ge=0, le=1)] = 0.015


class SimulatedFollower:
    """A follower that starts at a random pose in `room`.

    Call `receive_instruction` with each text, and `advance_tick` until it returns the id of the pushed object.
    """

    def __init__(
        self, world_describer: Describer, room: str, parameters: FollowerParameters, rng: random.Random
    ) -> None:
        """Create a simulated instruction follower at a random pose in `room` of the scene of `world_describer`.

        `parameters` configure its behavior, and `rng` supplies all of its random choices.
        """
        self._world_describer, self._parameters, self._rng = world_describer, parameters, rng
        self._get_word = world_describer.speaker.lexicon.get_grammar_word
        self._enter_room(room)
        position = tuple(rng.uniform(low, high) for low, high in self._floor_bounds)
        self.pose = Pose(position, rng.uniform(0, 360), room=room)
        self._last_text = ""
        self._hearing_seconds: float | None = None
        """The time for which `_last_text` has been heard, or None once it has ended."""
        self._remaining_turn_degrees, self._is_walking = 0.0, False
        self._goal: SceneObject | None = None

    def receive_instruction(self, text: str) -> None:
        """Start to hear `text`, which takes effect when it ends. A previous text that has not ended is lost.

        A repetition of the previous text is ignored while the follower has a goal.
        """
        if text != self._last_text or not self._goal:
            self._last_text, self._hearing_seconds = text, 0.0

    def _interpret_text(self, text: str) -> None:
        """Start the turn or the walk that `text` requests, or the approach to the object that it describes."""
        for key in _CORRECTION_PREFIX_KEYS:
            text = text.removeprefix(self._get_word(key)).strip()
        turn_degrees = next((degrees for key, degrees in _TURN_DEGREES.items() if text == self._get_word(key)), 0)
        self._remaining_turn_degrees = turn_degrees * self._rng.gauss(1, self._parameters.sloppiness)
        self._is_walking = text == self._get_word("walk-ahead")
        self._goal = None if turn_degrees or self._is_walking else self._resolve_goal(text)

    def advance_tick(self) -> str | None:
        """Simulate `TICK_SECONDS` of movement, and return the id of the object pushed in this tick, or None."""
        parameters = self._parameters
        if self._hearing_seconds is not None:
            self._hearing_seconds += TICK_SECONDS
            if self._hearing_seconds >= parameters.word_time * len(self._last_text.split()):
                self._hearing_seconds = None
                self._interpret_text(self._last_text)
            elif self._hearing_seconds > parameters.reaction_time:
                return None
        goal = self._goal
        step_length = parameters.walking_speed * TICK_SECONDS * self._is_walking
        if goal and goal.position:
            self._remaining_turn_degrees = compute_bearing(self.pose, goal.position)
            distance = math.dist(self.pose.position, goal.position[:2])
            is_facing = abs(self._remaining_turn_degrees) <= _FACING_TOLERANCE_DEGREES
            if is_facing and distance <= parameters.arm:
                if not goal.joins:
                    return goal.id
                self._pass_through_door(goal)
                return None
            step_length = min(parameters.walking_speed * TICK_SECONDS, distance / 2) * is_facing
        max_turn_degrees = parameters.turning_speed * TICK_SECONDS
        turn_degrees = max(-max_turn_degrees, min(max_turn_degrees, self._remaining_turn_degrees))
        self._remaining_turn_degrees -= turn_degrees
        self._update_pose(self.pose.position, self.pose.heading - turn_degrees, step_length, self.pose.room)
        return None

    def _resolve_goal(self, text: str) -> SceneObject | None:
        """Return the object that `text` most probably denotes among the visible objects, or None.

        With the probability `slip` for each word, a random visible object of the same type is returned instead.
        """
        half_field_of_view = self.pose.field_of_view / 2
        visible_objects = [
            scene_object
            for scene_object in self._room_objects
            if scene_object.position and abs(compute_bearing(self.pose, scene_object.position)) <= half_field_of_view
        ]
        objects = tuple(structs.replace(scene_object, room=None, joins=()) for scene_object in visible_objects)
        scene = self._world_describer.scene.with_fields(objects=objects, relations=(), target=())
        describer = Describer(
            scene.with_internal_viewer(structs.replace(self.pose, room=None)), self._world_describer.speaker
        )
        best_ids = Checker(describer).check(text).best
        goal = next((scene_object for scene_object in visible_objects if (scene_object.id,) == best_ids), None)
        if goal and self._rng.random() > (1 - self._parameters.slip) ** len(text.split()):
            return self._rng.choice(
                [scene_object for scene_object in visible_objects if scene_object.type == goal.type]
            )
        return goal

    def _pass_through_door(self, door: SceneObject) -> None:
        """Move the follower just inside the room on the other side of `door`, and clear its goal."""
        assert door.position
        next_room = next(name for name in door.joins if make_room_key(name) != make_room_key(self.pose.room))
        self._enter_room(next_room)
        self._update_pose(
            door.position[:2], self.pose.heading if door.wall is None else door.wall, _DOOR_ENTRY_DISTANCE, next_room
        )
        self._goal, self._remaining_turn_degrees = None, 0.0

    def _enter_room(self, room: str) -> None:
        """Load the objects of `room`, and set the floor bounds to their bounding rectangle."""
        self._room_objects = self._world_describer.rooms.build_domain(room).objects
        positions = [
            advance_position(
                scene_object.position, (scene_object.wall or 0) + 180, distance * (scene_object.wall is not None)
            )
            for scene_object in self._room_objects
            for distance in (0, _FLOOR_DEPTH_FROM_WALL)
            if scene_object.position
        ]
        self._floor_bounds = [(min(coordinates), max(coordinates)) for coordinates in zip(*positions, strict=True)]

    def _update_pose(self, start: tuple[float, ...], heading: float, distance: float, room: str | None) -> None:
        """Set the pose to `distance` from `start` along `heading`, clamped to the floor bounds."""
        coordinates_with_bounds = zip(advance_position(start, heading, distance), self._floor_bounds, strict=True)
        self.pose = Pose(
            tuple(min(max(coordinate, low), high) for coordinate, (low, high) in coordinates_with_bounds),
            heading % 360,
            room=room,
        )
