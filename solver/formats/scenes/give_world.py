"""A GIVE world as one scene, whose doors join its rooms."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec import structs

from solver.formats.scenes import give
from solver.formats.scenes.source import DocumentSource, InvalidRecord, SceneOrError
from solver.scene.geometry.headings import advance_position
from solver.scene.model import Scene, SceneObject

# The files list no corridors. Every door that leads to no room is assumed to lead to the room with this id.
HALLWAY_ID = "hallway"
# The room behind a door is the one that contains the point at this distance beyond the door.
_DOOR_PROBE_DISTANCE = 0.5


def parse_scenes(source: DocumentSource) -> Iterator[SceneOrError]:
    """Yield one record for the world in `source`: the merged scene, its only room, or its first invalid room."""
    records = list(give.parse_scenes(source))
    rooms = [record for record in records if isinstance(record, Scene)]
    if len(rooms) < len(records) or len(rooms) == 1:
        yield next((record for record in records if isinstance(record, InvalidRecord)), records[0])
    else:
        yield source.build_record(source.stem, "", _merge_rooms, source.stem, rooms)


def _merge_rooms(scene_id: str, rooms: Sequence[Scene]) -> Scene:
    """Merge `rooms` into one scene with the id `scene_id`.

    A door that two rooms list becomes one object. Any other repeated object id is prefixed with its room's id.
    """
    room_ids_by_object_id = defaultdict(list)
    for room in rooms:
        for scene_object in room.objects:
            room_ids_by_object_id[scene_object.id].append(room.id)
    objects = []
    for room in rooms:
        for scene_object in room.objects:
            first_room_id, *other_room_ids = room_ids_by_object_id[scene_object.id]
            if scene_object.type != "door" or len(other_room_ids) > 1:
                objects.append(
                    structs.replace(
                        scene_object,
                        id=f"{room.id}/{scene_object.id}" if other_room_ids else scene_object.id,
                        room=room.id,
                    )
                )
            elif room.id == first_room_id:
                adjacent_room_id = (
                    other_room_ids[0]
                    if other_room_ids
                    else _find_room_behind_door(
                        scene_object, [other_room for other_room in rooms if other_room is not room]
                    )
                )
                objects.append(structs.replace(scene_object, joins=(room.id, adjacent_room_id)))
    return rooms[0].with_fields(id=scene_id, objects=tuple(objects))


def _find_room_behind_door(door: SceneObject, rooms: Sequence[Scene]) -> str:
    """Return the id of the room of `rooms` that `door` leads to, or `HALLWAY_ID` if there is none.

    A room's extent is the bounding box of its objects' positions.
    """
    if door.position is None or door.wall is None:
        return HALLWAY_ID
    probe_position = advance_position(door.position, door.wall, _DOOR_PROBE_DISTANCE)
    for room in rooms:
        coordinates_by_axis = list(
            zip(*(scene_object.position[:2] for scene_object in room.objects if scene_object.position), strict=True)
        )
        if coordinates_by_axis and all(
            min(coordinates) <= round(probe_coordinate, 6) <= max(coordinates)
            for coordinates, probe_coordinate in zip(coordinates_by_axis, probe_position, strict=True)
        ):
            return room.id
    return HALLWAY_ID
