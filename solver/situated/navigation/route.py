"""Shortest routes between rooms, which determine the next door to take."""

import math
from collections import defaultdict
from heapq import heappop, heappush
from typing import NamedTuple

from solver.api.describer import Describer
from solver.language.lexicon.attribute_kinds import parse_boolean_value
from solver.language.lexicon.normalization import normalize_name
from solver.scene.model import SceneObject

# A hearer who has been directed to one door is redirected only if another route is shorter by this fraction.
_MIN_REROUTE_SAVING_RATIO = 0.2


def is_locked(scene_object: SceneObject) -> bool:
    """Return whether `scene_object` has an attribute such as `locked: true`, `unlocked: false` or `state: locked`."""
    for name, values in scene_object.attributes.items():
        flag_name = normalize_name(name).removeprefix("is ")
        for value in values:
            flag = flag_name, parse_boolean_value(name, value, is_declared=True)
            if flag in (("locked", True), ("unlocked", False)) or normalize_name(value) == "locked":
                return True
    return "locked" in normalize_name(scene_object.type).split()


class RouteLeg(NamedTuple):
    """A door, the key of the room behind it, and the length of the route from that door to the target."""

    door: SceneObject
    next_room: str
    remaining_distance: float


class RouteTable:
    """The shortest routes to one target from every room, by Dijkstra's algorithm on straight lines between doors."""

    def __init__(self, scene_describer: Describer, target: SceneObject, avoids_locked_doors: bool = True) -> None:
        """Compute the remaining distance to `target` through each door of each room in the scene of `scene_describer`.

        Doors that have no position are ignored, and so are locked ones if `avoids_locked_doors`.
        """
        rooms, doors_by_room = scene_describer.rooms, defaultdict(list)
        for door_id, room_keys in rooms.room_keys_by_door.items():
            door = scene_describer.get_object(door_id)
            if door.position and not (avoids_locked_doors and is_locked(door)):
                for room_key, next_room in room_keys, room_keys[::-1]:
                    doors_by_room[room_key].append((door_id, next_room))
        self._legs_by_room: dict[str, dict[str, RouteLeg]] = defaultdict(dict)
        target_rooms = rooms.room_keys_by_door.get(target.id) or [rooms.get_room_key(target.id) or ""]
        queue = sorted(
            (_compute_planar_distance(scene_describer.get_object(door_id), target), door_id, target_room, previous_room)
            for target_room in target_rooms
            for door_id, previous_room in doors_by_room[target_room]
        )
        while queue:
            remaining_distance, door_id, next_room, room_key = heappop(queue)
            if door_id not in self._legs_by_room[room_key] and door_id not in self._legs_by_room[next_room]:
                door = scene_describer.get_object(door_id)
                self._legs_by_room[room_key][door_id] = RouteLeg(door, next_room, remaining_distance)
                for other_door_id, previous_room in doors_by_room[room_key]:
                    distance = _compute_planar_distance(scene_describer.get_object(other_door_id), door)
                    heappush(queue, (remaining_distance + distance, other_door_id, room_key, previous_room))

    def find_first_leg(
        self, room_key: str, position: tuple[float, ...], current_door_id: str | None
    ) -> RouteLeg | None:
        """Return the first leg of the shortest route from `position` in the room `room_key`, or None if there is none.

        `current_door_id` is the door that the hearer has been directed to, if any. Its route is preferred by
        _MIN_REROUTE_SAVING_RATIO.
        """

        def compute_route_length(leg: RouteLeg) -> float:
            assert leg.door.position
            return (math.dist(position[:2], leg.door.position[:2]) + leg.remaining_distance) * (
                1 - _MIN_REROUTE_SAVING_RATIO * (leg.door.id == current_door_id)
            )

        return min(self._legs_by_room.get(room_key, {}).values(), key=compute_route_length, default=None)


def _compute_planar_distance(first: SceneObject, second: SceneObject) -> float:
    assert first.position and second.position
    return math.dist(first.position[:2], second.position[:2])
