"""A simulated hearer, which scans a room, reads, searches, turns, walks and clicks. It is not a real person."""

import math
import random
from collections.abc import Sequence

from msgspec import structs

from solver.common.errors import InputError
from solver.experiments.simulation.visual_search import HearerParameters, VisualSearch
from solver.language.syntax.description import Phrase
from solver.scene.geometry.headings import advance_position, to_egocentric
from solver.scene.model import Pose, Scene, SceneObject

TICK_SECONDS = 0.1
# The hearer starts this far inside a door, facing at most this many degrees away from straight into the room.
_DOOR_ENTRY_DISTANCE = 0.6
_MAX_HEADING_OFFSET_DEGREES = 30.0
# Within this many degrees of the goal, the hearer walks while still turning.
_FACING_TOLERANCE_DEGREES = 20.0


class SimulatedHearer:
    """A hearer at `pose` among `room_objects`.

    Call `receive_description` with each description, and `advance_tick` until it returns the id of the clicked object.
    """

    def __init__(
        self, room_objects: Sequence[SceneObject], pose: Pose, parameters: HearerParameters, rng: random.Random
    ) -> None:
        """Create a simulated hearer that starts at `pose` and searches `room_objects` for described objects.

        `parameters` configure its behavior, and `rng` supplies all of its random choices.
        """
        self.pose, self._room_objects, self._parameters, self._rng = pose, room_objects, parameters, rng
        self._scan_direction = rng.choice((-1, 1))
        self._phrase: Phrase | None = None
        self._last_text = ""
        self._goal: SceneObject | None = None
        self._busy_seconds = 0.0

    def receive_description(self, text: str, phrase: Phrase) -> None:
        """Pause to read `text`, and search for the referent of `phrase`. A repetition of the last text is ignored."""
        if text != self._last_text:
            self._last_text, self._phrase = text, phrase
            self._busy_seconds = self._parameters.word_time * len(text.split())
            self._search_for_goal(phrase)

    def advance_tick(self) -> str | None:
        """Simulate `TICK_SECONDS` of activity, and return the id of the object clicked in this tick, or None."""
        parameters, pose = self._parameters, self.pose
        max_turn_degrees = self._parameters.turning_speed * TICK_SECONDS
        if self._busy_seconds > 0:
            self._busy_seconds -= TICK_SECONDS
        elif self._goal is None:
            self.pose = structs.replace(pose, heading=pose.heading + self._scan_direction * max_turn_degrees)
            if self._phrase:
                self._search_for_goal(self._phrase)
        else:
            goal_offset = to_egocentric(pose, self._goal.position or ())
            bearing = math.degrees(math.atan2(*goal_offset))
            if abs(bearing) <= _FACING_TOLERANCE_DEGREES and math.hypot(*goal_offset) <= parameters.arm:
                return self._goal.id
            heading = pose.heading - max(-max_turn_degrees, min(max_turn_degrees, bearing))
            step_length = (
                min(parameters.walking_speed * TICK_SECONDS, math.hypot(*goal_offset) / 2)
                if abs(bearing) <= _FACING_TOLERANCE_DEGREES
                else 0
            )
            self.pose = Pose(advance_position(pose.position, heading, step_length), heading, pose.field_of_view)
        return None

    def _search_for_goal(self, phrase: Phrase) -> None:
        """Set the goal to the best visible candidate for `phrase`, and add the search time to the pause."""
        search = VisualSearch(self._room_objects, self.pose, self._parameters, self._rng)
        candidates = search.find_candidates(phrase)
        self._busy_seconds += search.elapsed_seconds
        # If nothing matches the new phrase, the previous goal is kept.
        self._goal = candidates[0].scene_object if candidates else self._goal


def create_hearer_at_door(
    scene: Scene, target: SceneObject, parameters: HearerParameters, rng: random.Random
) -> SimulatedHearer:
    """Return a hearer just inside a random door of the room of `target`.

    Raises `InputError` unless the room has a door with a `wall`, and its objects have positions of equal dimension.
    """
    room_objects = [scene_object for scene_object in scene.objects if scene_object.room == target.room]
    doors = [
        (scene_object.position, scene_object.wall)
        for scene_object in room_objects
        if scene_object.type == "door" and scene_object.wall is not None
    ]
    if (
        not doors
        or len({len(scene_object.position or ()) for scene_object in room_objects} | {len(target.position or "x")}) > 1
    ):
        raise InputError(f"{scene.id}: {target.id}'s room needs a door with a wall, and a like position for everything")
    position, wall = rng.choice(doors)
    pose = Pose(
        advance_position(position or (), wall + 180, _DOOR_ENTRY_DISTANCE),
        wall + 180 + rng.uniform(-_MAX_HEADING_OFFSET_DEGREES, _MAX_HEADING_OFFSET_DEGREES),
    )
    return SimulatedHearer(room_objects, pose, parameters, rng)
