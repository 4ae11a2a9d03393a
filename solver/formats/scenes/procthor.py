"""ProcTHOR's house files (Deitke et al. 2022): a scene for each house, in the axes of the AI2-THOR reader.

A house file gives each object's center but not its size. `thor` reads the simulator's metadata of a house.
"""

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

import msgspec
import shapely
from msgspec import Struct
from shapely.geometry.base import BaseGeometry

from solver.common.errors import InputError
from solver.formats.scenes import thor, thor_rooms
from solver.formats.scenes.format_detection import get_first_nonspace
from solver.formats.scenes.label_nouns import load_label_nouns
from solver.formats.scenes.source import DocumentSource, SceneOrError, decode_json
from solver.formats.scenes.thor import Vector
from solver.language.lexicon.normalization import normalize_name
from solver.scene.model import Scene, SceneObject

# The length of shared boundary from which two rooms without a wall between them are one space.
_MIN_OPENING_METERS = 0.2
_ASSET_SUFFIX_PATTERN = re.compile(r"^RoboTHOR_|_\d.*")


class _Room(Struct, rename="camel"):
    id: str | int
    floor_polygon: list[Vector]
    room_type: str = "Room"


class _Wall(Struct, rename="camel"):
    """One face of a wall. An `empty` wall is an open boundary between two rooms."""

    id: str
    polygon: list[Vector]
    room_id: str | int | None = None
    empty: bool = False

    def get_ends(self) -> list[tuple[float, float]]:
        """Return the floor positions of its start, from which openings are measured, and of its end."""
        ends = list(dict.fromkeys((vertex.x, vertex.z) for vertex in self.polygon))
        if len(ends) < 2:
            raise InputError(f"{self.id}: its polygon has no length")
        return [ends[0], max(ends, key=lambda end: math.dist(end, ends[0]))]


class _Corners(Struct):
    min: Vector
    max: Vector


class _Opening(Struct, rename="camel"):
    """A door or window. Its hole has x along `wall0` and y up, and is a `bounding_box` before schema 1.0."""

    id: str
    wall0: str
    room0: str | int | None = None
    room1: str | int | None = None
    asset_id: str = ""
    hole_polygon: list[Vector] = []
    bounding_box: _Corners | None = None
    openable: bool = False
    openness: float = 0.0


class _ObjectRecord(Struct, rename="camel"):
    id: str
    position: Vector
    asset_id: str = ""
    object_type: str | None = None
    openness: float | None = None
    children: list[_ObjectRecord] | None = None

    def get_type(self) -> str:
        """Return its AI2-THOR type, from an id such as `Fridge|2|1`, or from the asset if the id is `2|1`."""
        id_prefix = self.id.partition("|")[0]
        asset_type = "".join(
            word[:1].upper() + word[1:] for word in _ASSET_SUFFIX_PATTERN.sub("", self.asset_id).split("_")
        )
        if not (object_type := self.object_type or (id_prefix if id_prefix[:1].isupper() else asset_type)):
            raise InputError(f"{self.id}: neither its id nor its assetId gives its type")
        return object_type


class _HouseMetadata(Struct):
    agent: thor.Agent | None = None


class _House(Struct):
    rooms: list[_Room]
    walls: list[_Wall]
    doors: list[_Opening] | None = None
    windows: list[_Opening] | None = None
    objects: list[_ObjectRecord] | None = None
    metadata: _HouseMetadata | None = None


def parse_scenes(source: DocumentSource) -> Iterator[SceneOrError]:
    """Yield a scene for the house in `source`, or for each house in its list."""
    if get_first_nonspace(source.text) != "[":
        yield source.build_record(source.stem, "", _parse_house, source.text, source.stem)
        return
    raw_houses = source.parse_json(list[msgspec.Raw])
    source.record_count = len(raw_houses)
    for index, raw_house in enumerate(raw_houses):
        scene_id = f"{source.stem}-{index + 1}"
        yield source.build_record(scene_id, f"[{index}]", _parse_house, raw_house, scene_id)


def _parse_house(raw_house: str | msgspec.Raw, scene_id: str) -> Scene:
    """Decode the ProcTHOR JSON `raw_house` into the scene `scene_id`, with its objects assigned to rooms.

    Interior walls, doors and windows become objects too. The viewer is the house's agent, if it has one.
    """
    house = decode_json(raw_house, _House)
    outlines_by_id = {str(room.id): _build_outline(room) for room in house.rooms}
    name_by_id = _name_rooms(house, outlines_by_id)
    walls_by_id = {wall.id: wall for wall in house.walls}
    objects = [
        thor_rooms.to_structure(_build_wall(wall), name_by_id[str(wall.room_id)], is_wall=True)
        for wall in house.walls
        if str(wall.room_id) in name_by_id and not wall.empty and "|exterior|" not in wall.id
    ]
    for noun, openings in ("door", house.doors), ("window", house.windows):
        for opening in openings or ():
            rooms = [
                name_by_id[room_id] for room_id in map(str, (opening.room0, opening.room1)) if room_id in name_by_id
            ]
            scene_object = _build_opening(opening, noun, walls_by_id)
            objects.append(thor_rooms.with_door_rooms(scene_object, rooms if noun == "door" else rooms[:1]))
    relations: list[tuple[str, str, str]] = []
    for record in house.objects or ():
        objects += _build_objects(record, None, relations, is_on_floor=True)
    agent = house.metadata.agent if house.metadata else None
    scene = Scene(
        scene_id,
        tuple(objects),
        tuple(relations),
        complete=(),
        viewer=agent.to_pose() if agent else "none",
        reach=thor.REACH,
    )
    outlines = {
        name: shapely.union_all([outlines_by_id[room_id] for room_id in name_by_id if name_by_id[room_id] == name])
        for name in name_by_id.values()
    }
    initial_rooms = {
        scene_object.id: room
        for scene_object in objects
        if (number := re.search(r"(?:^|\|)(\d+)\|", scene_object.id)) and (room := name_by_id.get(f"room|{number[1]}"))
    }
    return thor_rooms.assign_rooms(scene, outlines, initial_rooms)


def _build_outline(room: _Room) -> BaseGeometry:
    """Return the floor polygon of `room` in THOR's (x, z) plane, repaired if it intersects itself."""
    vertices = [(vertex.x, vertex.z) for vertex in room.floor_polygon]
    if len(vertices) < 3 or not all(math.isfinite(x + z) for x, z in vertices):
        raise InputError(f"{room.id}: floorPolygon needs at least 3 points with finite coordinates")
    return shapely.make_valid(shapely.Polygon(vertices))


def _name_rooms(house: _House, outlines_by_id: Mapping[str, BaseGeometry]) -> dict[str, str]:
    """Return each room's name by its id: its type, and also its number if the house has several of that type.

    Rooms with an open boundary share a name, such as "kitchen and living room", because a hearer sees into both.
    """
    type_counts = Counter(room.room_type for room in house.rooms)
    name_by_id = {
        str(room.id): normalize_name(room.room_type)
        + (f" {str(room.id).removeprefix('room|')}" if type_counts[room.room_type] > 1 else "")
        for room in house.rooms
    }
    space_by_id = {room_id: {room_id} for room_id in name_by_id}
    for wall in house.walls:
        if wall.empty:
            boundary = shapely.LineString(wall.get_ends()).buffer(_MIN_OPENING_METERS, cap_style="flat")
            space = {
                member_id
                for room_id, outline in outlines_by_id.items()
                if (outline & boundary).area > _MIN_OPENING_METERS**2
                for member_id in space_by_id[room_id]
            }
            space_by_id |= dict.fromkeys(space, space)
    return {
        room_id: " and ".join(name for member_id, name in name_by_id.items() if member_id in space)
        for room_id, space in space_by_id.items()
    }


def _build_wall(wall: _Wall) -> SceneObject:
    heights = [vertex.y for vertex in wall.polygon]
    return _build_panel(wall.id, "wall", wall, (0, math.dist(*wall.get_ends())), heights)


def _build_opening(opening: _Opening, noun: str, walls_by_id: Mapping[str, _Wall]) -> SceneObject:
    """Return the door or window `opening` as an object in its wall from `walls_by_id`, with its open state.

    Its type is `noun`, unless the asset is a door frame.
    """
    corners = [opening.bounding_box.min, opening.bounding_box.max] if opening.bounding_box else opening.hole_polygon
    if opening.wall0 not in walls_by_id or not corners:
        raise InputError(f"{opening.id}: it needs a holePolygon, and the id of a wall as wall0")
    panel = _build_panel(
        opening.id,
        thor.to_noun("Doorframe") if opening.asset_id.startswith("Doorframe") else noun,
        walls_by_id[opening.wall0],
        [corner.x for corner in corners],
        [corner.y for corner in corners],
    )
    return msgspec.structs.replace(panel, attributes=_get_state(opening.openness if opening.openable else None))


def _build_panel(
    object_id: str, noun: str, wall: _Wall, offsets: Sequence[float], heights: Sequence[float]
) -> SceneObject:
    """Return the flat object in the plane of `wall` that spans `offsets` from its start, and `heights`."""
    (start_x, start_y), (end_x, end_y) = ends = wall.get_ends()
    fraction = (min(offsets) + max(offsets)) / 2 / math.dist(*ends)
    position = start_x + fraction * (end_x - start_x), start_y + fraction * (end_y - start_y)
    width, height = max(offsets) - min(offsets), max(heights) - min(heights)
    return SceneObject(
        object_id,
        noun,
        position=(*position, min(heights) + height / 2),
        extent=(0, width, height) if start_x == end_x else (width, 0, height),
        rotation=None if start_x == end_x else math.degrees(math.atan2(end_y - start_y, end_x - start_x)) % 180 or None,
    )


def _build_objects(
    record: _ObjectRecord, container_id: str | None, relations: list[tuple[str, str, str]], is_on_floor: bool
) -> list[SceneObject]:
    """Return the object of `record` and its descendants, and append their `in` and `on` relations to `relations`.

    `container_id` is the closed container that holds `record`. A child below the top of furniture that is no seat or
    container may be in a drawer or on a shelf, and gets no relation.
    """
    object_type = record.get_type()
    objects = [
        SceneObject(
            record.id,
            thor.to_noun(object_type),
            _get_state(record.openness),
            record.position.to_z_up(),
            inside=container_id,
            landmark=is_on_floor,
        )
    ]
    for child in record.children or ():
        # What stands on the floor is twice as high as its center.
        is_on_top = is_on_floor and child.position.y >= 2 * record.position.y
        is_contained = object_type in thor.CONTAINER_TYPES and not is_on_top
        if is_contained or is_on_top or not is_on_floor or object_type in load_label_nouns().thor_seats:
            relations.append((child.id, "in" if is_contained else "on", record.id))
        is_enclosed = is_contained and object_type in thor.CLOSABLE_CONTAINER_TYPES and not record.openness
        objects += _build_objects(child, record.id if is_enclosed else container_id, relations, is_on_floor=False)
    return objects


def _get_state(openness: float | None) -> dict[str, tuple[str, ...]]:
    return {} if openness is None else {"state": ("open" if openness else "closed",)}
