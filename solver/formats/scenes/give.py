"""The GIVE worlds' atomic-properties files: a scene for each room.

The relation files beside them are incomplete and have errors, so relations come from geometry.
"""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from solver.common.errors import InputError
from solver.formats.scenes.source import DocumentSource, SceneOrError
from solver.scene.model import Scene, SceneObject

MARGIN = 0.2
REACH = 2.0

# In the files, z increases down the map and y is the height. `orientation` is the side of the map that the wall is on.
_WALL_HEADING_DEGREES = {"right": 0.0, "up": 90.0, "left": 180.0, "down": 270.0}
_RESERVED_ATTRIBUTES = frozenset({"type", "x", "y", "z", "size", "orientation"})


def parse_scenes(source: DocumentSource) -> Iterator[SceneOrError]:
    """Yield a scene, or an InvalidRecord, for each DOMAIN element of `source`."""
    rooms = source.xml_root.findall("DOMAIN")
    if not rooms:
        raise InputError("it has no DOMAIN element, so no room")
    for room_number, room in enumerate(rooms, 1):
        room_id = room.get("ID", f"room-{room_number}")
        yield source.build_record(room_id, room_id, _parse_room, room, room_id)


def _parse_room(room: Element, scene_id: str) -> Scene:
    return Scene(
        scene_id, tuple(map(_parse_object, room.findall("ENTITY"))), viewer="walls", margin=MARGIN, reach=REACH
    )


def _parse_object(entity: Element) -> SceneObject:
    """Build the object of an ENTITY element, converting its position to z-up coordinates."""
    object_id = entity.get("ID", "")
    attributes = {
        attribute.get("NAME", "").lower(): attribute.get("VALUE", "").strip().lower()
        for attribute in entity.iter("ATTRIBUTE")
    }
    try:
        position = float(attributes["x"]), -float(attributes["z"]), float(attributes["y"])
        wall = _WALL_HEADING_DEGREES[attributes["orientation"]] if "orientation" in attributes else None
        descriptive_keys = [key for key in attributes if key not in _RESERVED_ATTRIBUTES and attributes[key]]
        return SceneObject(
            object_id, attributes["type"], {key: (attributes[key],) for key in descriptive_keys}, position, wall=wall
        )
    except KeyError as error:
        raise InputError(f'entity "{object_id}": missing attribute or unknown orientation {error}') from None
    except ValueError:
        raise InputError(f'entity "{object_id}": x, y and z must be numbers') from None
