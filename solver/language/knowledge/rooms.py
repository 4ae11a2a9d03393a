"""The rooms of a scene: the room of each object and of the hearer, and the domain of a description in each room."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from msgspec import structs

from solver.common.errors import InputError
from solver.language.lexicon.normalization import CACHE_SIZE, is_missing_value, normalize_name, strip_separators
from solver.language.lexicon.ontology import Ontology
from solver.scene.model import Scene, SceneObject

_NUMBER_PATTERN = re.compile(r"\d+")
_LEADING_ZEROS_PATTERN = re.compile(r"(?<!\d)0+(?=\d)")


class Domain(NamedTuple):
    """The objects among which a target is identified. `unknown_room_ids` are those that may be in another room.

    `stated_room` is the room name that a description must state, in the scene's first spelling.
    """

    objects: Sequence[SceneObject]
    unknown_room_ids: frozenset[str] = frozenset()
    stated_room: str | None = None
    is_hearer_elsewhere: bool = False


@lru_cache(CACHE_SIZE)
def make_room_key(name: str | None) -> str | None:
    """Return the key by which the room `name` is compared, or None for a missing value.

    The key keeps the room's number, but ignores case, separators, leading zeros and an initial "the".
    """
    if name is None or is_missing_value(name):
        return None
    return strip_separators(_LEADING_ZEROS_PATTERN.sub("", normalize_name(name).removeprefix("the ")))


class RoomIndex:
    """The room of each object of `scene`, as stated or as inferred from doors and contact relations."""

    def __init__(self, scene: Scene, ontology: Ontology) -> None:
        """Assign the objects of `scene` to its rooms. `ontology` links the rooms' names."""
        self._scene, self._ontology = scene, ontology
        self.name_by_key: dict[str, str] = {}
        """For each room key, the first spelling of the room's name."""
        self._room_key_by_id: dict[str, str] = {}
        self.hearer_room_key = make_room_key(scene.hearer_room)
        for scene_object in filter(attrgetter("room"), scene.objects):
            if scene_object.room and (key := make_room_key(scene_object.room)):
                self._room_key_by_id[scene_object.id] = key
                self.name_by_key.setdefault(key, scene_object.room)
        self.room_keys_by_door: dict[str, tuple[str, ...]] = {}
        """For each door id, the keys of the two rooms that it joins. Its `wall` is stated for the first."""
        for door in filter(attrgetter("joins"), scene.objects):
            self._add_door(door)
        if 0 < len(self._room_key_by_id) < len(scene.objects):
            self._propagate_rooms_by_contact()
        self.may_have_multiple_rooms = len(self.name_by_key) > 1 or 0 < len(self._room_key_by_id) < len(scene.objects)
        """Whether the scene names several rooms, or gives only some of its objects a room."""

    def get_room_key(self, object_id: str) -> str | None:
        """Return the room key of `object_id`, or None if it is unknown. A door of the hearer's room is in that room."""
        return self._room_key_by_id.get(object_id)

    def may_contain(self, room_key: str | None, object_id: str) -> bool:
        """Return whether `object_id` is in the room with `room_key`, is a door of that room, or has no known room."""
        if self._room_key_by_id.get(object_id, room_key) == room_key:
            return True
        return room_key in self.room_keys_by_door.get(object_id, ())

    def build_domain(self, room: str | None) -> Domain:
        """Return the domain for a target in `room`, which is a room's name or key.

        An object whose room is unknown is a distractor in every room. If `room` is None, every object is one.
        """
        key, objects = make_room_key(room), self._scene.objects
        if not self.name_by_key:
            return Domain(objects)
        if key is None:
            return Domain(
                objects, frozenset(scene_object.id for scene_object in objects if self.may_have_multiple_rooms)
            )
        must_state_room = key != self.hearer_room_key and (
            self.may_have_multiple_rooms or self.hearer_room_key is not None
        )
        included_keys = {key, None, *(self.find_confusable_rooms(key) if must_state_room else ())}
        door_ids = {door_id for door_id, joined_keys in self.room_keys_by_door.items() if key in joined_keys}
        members = [
            scene_object
            for scene_object in objects
            if self._room_key_by_id.get(scene_object.id) in included_keys or scene_object.id in door_ids
        ]
        unknown_room_ids = (
            frozenset(member.id for member in members if self._room_key_by_id.get(member.id) != key) - door_ids
        )
        if door_ids:
            members = [self._orient_door(key, member) if member.id in door_ids else member for member in members]
        stated_room = self.name_by_key.get(key) if must_state_room else None
        return Domain(members, unknown_room_ids, stated_room, self.hearer_room_key not in (None, key))

    def find_confusable_rooms(self, key: str) -> list[str]:
        """Return the keys of the other rooms that the name of the room with `key` may refer to.

        "The bedroom" may be the master bedroom. A name that contains a number refers to no other room.
        """
        room_name = self.name_by_key.get(key, key)
        if _NUMBER_PATTERN.search(room_name):
            return []
        may_be_subtype, normalize_type = self._ontology.noun_taxonomy.may_be_subtype, self._ontology.normalize_type
        return [
            other_key
            for other_key, other_name in self.name_by_key.items()
            if other_key != key and may_be_subtype(normalize_type(other_name), room_name)
        ]

    def assign_wall(self, room: str | None, scene_object: SceneObject, wall: float | None) -> SceneObject:
        """Return a copy of `scene_object` that will have the heading `wall` in the domain of `room`.

        For a door whose `wall` is stated for its other room, the copy has the reversed heading.
        """
        key, updated = make_room_key(room), structs.replace(scene_object, wall=wall)
        if key and key in self.room_keys_by_door.get(scene_object.id, ()):
            return self._orient_door(key, updated)
        return updated

    def _add_door(self, door: SceneObject) -> None:
        """Record the rooms that `door` joins. Raise InputError unless they are two, including its stated room."""
        joined_rooms = {key: name for name in door.joins if (key := make_room_key(name))}
        own_key = self._room_key_by_id.get(door.id, next(iter(joined_rooms), ""))
        if len(joined_rooms) != 2 or own_key not in joined_rooms:
            raise InputError(f"{door.id}: joins must name two different rooms, one of them its own if it states one")
        self.name_by_key |= {key: name for key, name in joined_rooms.items() if key not in self.name_by_key}
        self.room_keys_by_door[door.id] = own_key, *(joined_rooms.keys() - {own_key})
        self._room_key_by_id[door.id] = (
            self.hearer_room_key
            if self.hearer_room_key is not None and self.hearer_room_key in joined_rooms
            else own_key
        )

    def _orient_door(self, key: str, door: SceneObject) -> SceneObject:
        """Return `door` as seen from the room with `key`. From its second room, its `wall` is turned by 180 degrees."""
        if door.wall is None or self.room_keys_by_door[door.id][0] == key:
            return door
        return structs.replace(door, wall=(door.wall + 180) % 360)

    def _propagate_rooms_by_contact(self) -> None:
        """Assign each object without a room to the room of an object that it is in contact with, transitively."""
        ontology, contacts_by_id = self._ontology, defaultdict(list)
        contact_pairs = [
            (subject_id, landmark_id)
            for subject_id, name, landmark_id in self._scene.relations
            if ontology.is_contact_relation(ontology.normalize_relation(name))
        ]
        enclosure_pairs = [
            (scene_object.id, scene_object.inside)
            for scene_object in self._scene.objects
            if scene_object.inside is not None
        ]
        for subject_id, landmark_id in contact_pairs + enclosure_pairs:
            contacts_by_id[subject_id].append(landmark_id)
            contacts_by_id[landmark_id].append(subject_id)
        queue = list(self._room_key_by_id)
        for object_id in queue:
            for contact_id in contacts_by_id.get(object_id, ()):
                if contact_id not in self._room_key_by_id:
                    self._room_key_by_id[contact_id] = self._room_key_by_id[object_id]
                    queue.append(contact_id)
