"""The GIVE corpus's annotated descriptions, as trials with their attribute types and their whole world as the scene."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from msgspec import structs

from solver.common import serialization
from solver.common.errors import InputError
from solver.formats.log import Trial
from solver.formats.scenes.loader import read_scenes
from solver.formats.scenes.source import DocumentSource
from solver.scene.model import Scene, SceneObject

# GIVE's entity types that are parts of the building. An `alarm` is a floor tile, annotated as `trap` in descriptions.
_IMMOVABLE_TYPES = frozenset({"door", "wall", "safe", "alarm", "trap"})


def read_give_trials(path: Path, language: str = "EN") -> list[Trial]:
    """Return a trial for each expression in `language` in the XML file `path`.

    The world files must be in the same directory. A trial's scene has its world's number as its id. A player's
    descriptions are in chronological order, so consecutive ones for one target are the attempts of one round.
    """
    worlds: dict[str, Scene] = {}
    round_counts: Counter[tuple[str, str, str]] = Counter()
    trials, previous_key, attempt = [], None, 0
    with serialization.track_input(path):
        root = DocumentSource(serialization.decode_text(path.read_bytes()), str(path), path.stem, path, {}).xml_root
        for expression_number, expression in enumerate(root.findall("EXPRESSION"), 1):
            if expression.get("LANGUAGE_ID", "").upper() != language:
                continue
            with serialization.track_input(f"expression {expression_number}"):
                # The corpus misspells TARGET_ID as TAGERT_ID.
                key = world_id, player, target = tuple(
                    _get_required_id(expression, name) for name in ("WORLD", "PLAYER", "TAGERT")
                )
                if world_id not in worlds:
                    worlds[world_id] = read_give_world(
                        path.with_name(f"atomic-properties-world{_validate_world_id(world_id)}.xml"), world_id
                    )
                round_counts[world_id, player, target] += key != previous_key
                attempt, previous_key = attempt + 1 if key == previous_key else 1, key
                trials.append(
                    Trial(
                        scene=worlds[world_id],
                        target=target,
                        types=tuple(dict.fromkeys(_iter_attribute_types(expression, target))),
                        hearer=player,
                        round=round_counts[world_id, player, target],
                        attempt=attempt,
                        location=f"{path}: expression {expression_number}",
                    )
                )
        if not trials:
            raise InputError(
                f"it has no GIVE EXPRESSION in the language {language}; for TUNA or GRE3D, predict entries"
            )
    return trials


def read_give_world(path: Path, scene_id: str) -> Scene:
    """Return all rooms of the world file `path` as one scene with the id `scene_id`.

    A door is listed in two rooms, so an object id that occurs more than once is prefixed with its room's id.
    """
    rooms = list(read_scenes(path, "give"))
    id_counts = Counter(scene_object.id for room in rooms for scene_object in room.objects)

    def assign_room(scene_object: SceneObject, room_id: str) -> SceneObject:
        object_id = scene_object.id if id_counts[scene_object.id] == 1 else f"{room_id}/{scene_object.id}"
        return structs.replace(
            scene_object, id=object_id, room=room_id, movable=scene_object.type not in _IMMOVABLE_TYPES
        )

    objects = tuple(assign_room(scene_object, room.id) for room in rooms for scene_object in room.objects)
    return structs.replace(rooms[0], id=scene_id, objects=objects)


def _iter_attribute_types(expression: Element, target_id: str) -> Iterator[str]:
    """Yield the attribute type of each attribute and relation that `expression` states about `target_id`."""
    target_attributes = _parse_attributes(expression.find("ENTITY"))
    yield from ("taxonomic" if name == "type" else "absolute" for name in target_attributes)
    for relationship in expression.findall("RELATIONSHIP"):
        if relationship.find("RELATION[@TARGET]") is None:
            raise InputError("a RELATIONSHIP has no RELATION with a TARGET")
        if any(relation.get("TARGET") == target_id for relation in relationship.findall("RELATION")):
            landmark_type = _parse_attributes(relationship.find("ENTITY")).get("type")
            if landmark_type == "player":
                yield "viewer"
            elif landmark_type == target_attributes.get("type", "button"):
                yield "distractor-landmark"
            else:
                yield "macro-landmark" if landmark_type in _IMMOVABLE_TYPES else "micro-landmark"


def _parse_attributes(entity: Element | None) -> dict[str, str]:
    """Return the lower-cased values of the ATTRIBUTE children of `entity`, by lower-cased name."""
    attributes = [] if entity is None else entity.findall("ATTRIBUTE")
    return {attribute.get("NAME", "").lower(): attribute.get("VALUE", "").strip().lower() for attribute in attributes}


def _get_required_id(expression: Element, name: str) -> str:
    """Return the XML attribute `{name}_ID` of `expression`. Raises InputError if it is missing or blank."""
    if not (value := expression.get(f"{name}_ID", "").strip()):
        raise InputError(f"{name}_ID is missing")
    return value


def _validate_world_id(world_id: str) -> str:
    """Return `world_id`, or raise InputError if it is not a decimal number."""
    if not world_id.isdecimal():
        raise InputError(f'WORLD_ID: expected a number, got "{world_id}"')
    return world_id
