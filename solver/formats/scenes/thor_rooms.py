"""The rooms of a ProcTHOR house: their outlines, and what lies in each."""

from collections.abc import Mapping, Sequence

import shapely
from msgspec import structs
from shapely.geometry.base import BaseGeometry

from solver.scene.geometry.footprints import get_footprint
from solver.scene.model import Pose, Scene, SceneObject

# An object this close to a room's outline may be in that room, as a window or a painting on its wall is.
_WALL_TOLERANCE_METERS = 0.06


def infer_rooms(scene: Scene) -> Scene:
    """Return `scene`, which is built from a house's simulator metadata, with rooms, opaque walls and doors.

    The metadata has no room types, so the floor `room|2` gives "room 2". The ids of walls and doors, such as
    `wall|2|...` and `door|2|3`, have their rooms' numbers, and those of other objects the room that they started in.
    """
    floors = [floor for floor in scene.objects if floor.id.startswith("room|")]
    room_by_number = {floor.id.removeprefix("room|"): floor.id.replace("|", " ") for floor in floors}
    objects, initial_rooms = [], {}
    for scene_object in scene.objects:
        id_parts = scene_object.id.partition("___")[0].split("|")
        numbers = [part for part in id_parts if part.isdecimal()]
        rooms = [
            room_by_number[number] for number in numbers[: 1 + (id_parts[0] == "door")] if number in room_by_number
        ]
        if id_parts[0] == "door":
            objects.append(with_door_rooms(scene_object, rooms))
        elif id_parts[0] in ("room", "wall", "Ceiling_room"):
            # An exterior wall is the outer face of a wall that its room lists too.
            if id_parts[1:2] != ["exterior"]:
                objects.append(to_structure(scene_object, rooms[0] if rooms else None, is_wall=id_parts[0] == "wall"))
        else:
            objects.append(scene_object)
            if rooms:
                initial_rooms[scene_object.id] = rooms[0]
    walls = [wall for wall in objects if wall.opaque]
    outlines = {
        (room := room_by_number[floor.id.removeprefix("room|")]): _infer_outline(
            floor, [wall for wall in walls if wall.room == room]
        )
        for floor in floors
        if floor.position and floor.extent
    }
    kept_ids = {scene_object.id for scene_object in objects}
    scene = scene.with_fields(
        objects=tuple(_align_door(door, walls, outlines) if door.id.startswith("door|") else door for door in objects),
        relations=tuple(relation for relation in scene.relations if kept_ids.issuperset(relation[::2])),
    )
    return assign_rooms(scene, outlines, initial_rooms)


def to_structure(scene_object: SceneObject, room: str | None, is_wall: bool) -> SceneObject:
    """Return the wall, floor or ceiling `scene_object` of `room`, which is never a target or a landmark."""
    is_opaque = is_wall and any((scene_object.extent or ())[:2])
    return structs.replace(scene_object, room=room, opaque=is_opaque, background=True, landmark=False, movable=False)


def with_door_rooms(door: SceneObject, rooms: Sequence[str]) -> SceneObject:
    """Return `door` in the first of `rooms`, and joining it to the second unless it leads outdoors."""
    distinct_rooms = tuple(dict.fromkeys(rooms))
    return structs.replace(
        door, room=next(iter(rooms), None), joins=distinct_rooms if len(distinct_rooms) == 2 else (), movable=False
    )


def assign_rooms(scene: Scene, outlines: Mapping[str, BaseGeometry], initial_rooms: Mapping[str, str]) -> Scene:
    """Return `scene` with its viewer, and each object that has no room, in the room whose outline contains it.

    Where several `outlines` do, an object stays in its room in `initial_rooms` if that is one of them, and otherwise
    its room is unknown.
    """
    room_names, tree = list(outlines), shapely.STRtree(list(outlines.values()))

    def find_room(position: Sequence[float] | None, initial_room: str | None) -> str | None:
        if position is None or not outlines:
            return initial_room
        indices = tree.query(shapely.Point(position[:2]), "dwithin", _WALL_TOLERANCE_METERS).tolist()
        rooms = [room_names[index] for index in indices]
        return rooms[0] if len(rooms) == 1 else initial_room if initial_room in rooms else None

    objects = tuple(
        scene_object
        if scene_object.room
        else structs.replace(scene_object, room=find_room(scene_object.position, initial_rooms.get(scene_object.id)))
        for scene_object in scene.objects
    )
    viewer = scene.viewer
    if isinstance(viewer, Pose):
        viewer = structs.replace(viewer, room=find_room(viewer.position, None))
    return scene.with_fields(objects=objects, viewer=viewer)


def _infer_outline(floor: SceneObject, walls: Sequence[SceneObject]) -> BaseGeometry:
    """Return the part of the bounding box of `floor` that its `walls` enclose, which matters for an L-shaped room."""
    bounds = get_footprint(floor)
    barriers = shapely.union_all([get_footprint(wall) for wall in walls])
    parts = shapely.get_parts(bounds.difference(barriers.buffer(_WALL_TOLERANCE_METERS, join_style="mitre")))
    interior: BaseGeometry = max(parts, key=lambda part: part.envelope.area, default=bounds)
    return bounds if interior.is_empty else interior.buffer(_WALL_TOLERANCE_METERS, join_style="mitre") & bounds


def _align_door(door: SceneObject, walls: Sequence[SceneObject], outlines: Mapping[str, BaseGeometry]) -> SceneObject:
    """Return `door` moved into the plane of its wall. An open door's bounding box is centered behind the wall."""
    if not (door.position and door.extent):
        return door
    room_outlines = [outlines[room] for room in door.joins or [door.room or ""] if room in outlines]
    footprint, candidates = get_footprint(door), []
    for wall in walls:
        assert wall.position and wall.extent
        if wall.room == door.room and shapely.dwithin(get_footprint(wall), footprint, _WALL_TOLERANCE_METERS):
            position, extent, axis = list(door.position), list(door.extent), int(wall.extent[1] < wall.extent[0])
            position[axis], extent[axis] = wall.position[axis], wall.extent[axis]
            room_distance = sum(outline.distance(shapely.Point(position[:2])) for outline in room_outlines)
            candidates.append((round(room_distance, 1), abs(position[axis] - door.position[axis]), position, extent))
    if not candidates:
        return door
    *_, position, extent = min(candidates)
    return structs.replace(door, position=tuple(position), extent=tuple(extent))
