"""AI2-THOR metadata (Kolve et al. 2017): an event's metadata, a list of them, or a bare list of objects.

THOR's y axis points up and its z axis ahead, so its (x, y, z) becomes (x, z, y). Objects that are not `visible` stay in
the scene, because that flag also requires being within the agent's interaction distance, and a hearer can turn around.
"""

import math
import re
from collections.abc import Iterator, Mapping, Sequence

import msgspec
from msgspec import Struct

from solver.common.errors import InputError
from solver.formats.scenes.format_detection import get_first_nonspace
from solver.formats.scenes.label_nouns import load_label_nouns
from solver.formats.scenes.source import DocumentSource, SceneOrError, decode_json
from solver.scene.model import Pose, Scene, SceneObject, check_scene_size
lazy from solver.formats.scenes import thor_rooms

REACH = 1.0
# The minimum lengths of a landmark's longest and second longest sides.
MIN_LANDMARK_SIDES_METERS = (0.2, 0.1)
# The depth to which colliders may interpenetrate.
_COLLIDER_TOLERANCE_METERS = 0.03
# The maximum horizontal distance of an object's center outside the receptacle that it is in or on.
_MAX_OVERHANG_METERS = 0.15

# The `objectType` values of containers that hide their contents while closed.
CLOSABLE_CONTAINER_TYPES = {"Box", "Cabinet", "Drawer", "Fridge", "LaundryHamper", "Microwave", "Safe"}
CONTAINER_TYPES = CLOSABLE_CONTAINER_TYPES | {"Bathtub", "BathtubBasin", "Sink", "SinkBasin"}
CONTAINER_TYPES |= {"Bowl", "CoffeeMachine", "Cup", "GarbageCan", "Mug", "Pan", "Pot", "Toaster"}
# The `objectType` values whose `isToggled` state is not visible.
_INVISIBLE_STATE_TYPES = {"CoffeeMachine", "LightSwitch", "StoveKnob", "Toaster"}


class Vector(Struct, gc=False):
    x: float
    y: float
    z: float

    def to_z_up(self) -> tuple[float, float, float]:
        return self.x, self.z, self.y


class _Bounds(Struct, gc=False):
    center: Vector
    size: Vector


class _ObjectRecord(Struct, rename="camel"):
    object_id: str
    object_type: str
    position: Vector | None = None
    axis_aligned_bounding_box: _Bounds | None = None
    parent_receptacles: list[str] | None = None
    receptacle_object_ids: list[str] | None = None
    pickupable: bool | None = None
    moveable: bool = False
    is_picked_up: bool = False
    is_sliced: bool = False
    openable: bool = False
    is_open: bool = False
    toggleable: bool = False
    is_toggled: bool = False
    dirtyable: bool = False
    is_dirty: bool = False
    can_fill_with_liquid: bool = False
    is_filled_with_liquid: bool = False
    breakable: bool = False
    is_broken: bool = False
    cookable: bool = False
    is_cooked: bool = False


class Agent(Struct):
    position: Vector
    rotation: Vector

    def to_pose(self, field_of_view: float = 90.0) -> Pose:
        return Pose(self.position.to_z_up(), (90 - self.rotation.y) % 360, field_of_view)


class _Metadata(Struct, rename="camel"):
    objects: list[_ObjectRecord]
    agent: Agent | None = None
    fov: float = 90.0
    screen_width: float | None = None
    screen_height: float | None = None

    def compute_horizontal_fov(self) -> float:
        """Return the horizontal field of view in degrees, converted from THOR's vertical `fov`.

        `fov` is returned unchanged if the screen size is unknown.
        """
        if not (self.screen_width and self.screen_height and 0 < self.fov < 180):
            return self.fov
        half_width = math.tan(math.radians(self.fov / 2)) * self.screen_width / self.screen_height
        return 2 * math.degrees(math.atan(half_width))


def parse_scenes(source: DocumentSource) -> Iterator[SceneOrError]:
    """Yield a scene for each event in `source`, or one scene for a bare list of objects."""
    if get_first_nonspace(source.text) != "[":
        yield _parse_event(source.text, source.stem)
        return
    items = source.parse_json(list[msgspec.Raw])
    if not items or b'"objects"' not in bytes(items[0]):
        yield _build_scene(_Metadata(source.parse_json(list[_ObjectRecord])), source.stem)
        return
    source.record_count = len(items)
    for index, raw_event in enumerate(items):
        scene_id = f"{source.stem}-{index + 1}"
        yield source.build_record(scene_id, f"[{index}]", _parse_event, raw_event, scene_id)


def _parse_event(raw_event: str | msgspec.Raw, scene_id: str) -> Scene:
    """Build the scene of `raw_event`, an event or its metadata.

    `scene_id` comes from the file name, because every step of an episode has the same `sceneName`.
    """
    fields = decode_json(raw_event, dict[str, msgspec.Raw])
    if "objectType" in fields:
        raise InputError(
            "this is one object; a room's objects go in one JSON list, since each is a rival of the others"
        )
    return _build_scene(decode_json(fields.get("metadata", raw_event), _Metadata), scene_id)


def _build_scene(metadata: _Metadata, scene_id: str) -> Scene:
    """Build a scene from `metadata`, with `in` and `on` relations from its receptacle lists and the agent as viewer."""
    check_scene_size(len(metadata.objects), 0)
    # A sliced object stays in the metadata, although only its slices remain in the scene.
    records = [
        record
        for record in metadata.objects
        if not record.is_sliced or record.object_type.endswith(("Sliced", "Cracked"))
    ]
    objects = _merge_basins(records, [_build_object(record) for record in records])
    objects_by_id = {
        object_id: scene_object for scene_object in objects for object_id in (*scene_object.aliases, scene_object.id)
    }
    records_by_id = {record.object_id: record for record in records}
    child_parent_ids = [
        (record.object_id, parent_id) for record in records for parent_id in record.parent_receptacles or ()
    ]
    child_parent_ids += [
        (child_id, record.object_id) for record in records for child_id in record.receptacle_object_ids or ()
    ]
    relations = {
        (objects_by_id[child_id].id, relation, objects_by_id[parent_id].id): None
        for child_id, parent_id in child_parent_ids
        if child_id in objects_by_id and parent_id in objects_by_id and not records_by_id[child_id].is_picked_up
        if (
            relation := _infer_support_relation(
                objects_by_id[child_id], objects_by_id[parent_id], records_by_id[parent_id].object_type
            )
        )
    }
    closed_container_ids = [
        record.object_id
        for record in records
        if record.object_type in CLOSABLE_CONTAINER_TYPES and record.openable and not record.is_open
    ]
    agent = metadata.agent
    scene = Scene(
        scene_id,
        _assign_closed_containers(
            objects, list(relations), {object_id: objects_by_id[object_id] for object_id in closed_container_ids}
        ),
        tuple(relations),
        complete=(),
        viewer=agent.to_pose(metadata.compute_horizontal_fov()) if agent else "none",
        reach=REACH,
    )
    return thor_rooms.infer_rooms(scene) if any(record.object_id.startswith("room|") for record in records) else scene


def to_noun(object_type: str) -> str:
    """Return the everyday noun for the `objectType` value `object_type`."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", object_type).lower()
    return load_label_nouns().thor.get(object_type) or words.replace(" sliced", " slice")


def _build_object(record: _ObjectRecord) -> SceneObject:
    """Convert `record` to a SceneObject, with its visible states as attributes.

    `record.position` is a pivot that is often far from the center, so it is used only if there is no bounding box.
    """
    object_type, bounds = record.object_type, record.axis_aligned_bounding_box
    extent = (
        bounds.size.to_z_up() if bounds and min(bounds.size.to_z_up()) >= 0 and any(bounds.size.to_z_up()) else None
    )
    center = bounds.center if bounds and extent else record.position
    sides = sorted(extent or (math.inf,) * 3, reverse=True)
    is_salient = (
        sides[0] >= MIN_LANDMARK_SIDES_METERS[0] and sides[1] >= MIN_LANDMARK_SIDES_METERS[1]
        if extent
        else not record.pickupable
    )
    states = (
        ("state", record.openable, "open" if record.is_open else "closed"),
        (
            "power",
            record.toggleable and object_type not in _INVISIBLE_STATE_TYPES,
            "on" if record.is_toggled else "off",
        ),
        ("cleanliness", record.dirtyable, "dirty" if record.is_dirty else "clean"),
        ("fullness", record.can_fill_with_liquid, "filled" if record.is_filled_with_liquid else "empty"),
        ("damage", record.breakable, "broken" if record.is_broken else "unbroken"),
        ("cooking", record.cookable, "cooked" if record.is_cooked else "uncooked"),
    )
    return SceneObject(
        record.object_id,
        to_noun(object_type),
        {name: (value,) for name, is_applicable, value in states if is_applicable},
        center.to_z_up() if center else None,
        extent,
        movable=None if record.pickupable is None else record.pickupable or record.moveable,
        # The floor is no landmark, because every object is above it and near it.
        landmark=is_salient and object_type != "Floor" and not record.is_picked_up,
    )


def _merge_basins(records: Sequence[_ObjectRecord], objects: Sequence[SceneObject]) -> list[SceneObject]:
    """Return `objects` with each basin turned into an alias of its sink or bathtub, which THOR lists separately.

    `records` are parallel to `objects`.
    """
    objects_by_index = dict(enumerate(objects))
    for index, record in enumerate(records):
        if record.object_type.endswith("Basin"):
            basin = objects[index]
            fixture_indices = [
                other_index
                for other_index, other_record in enumerate(records)
                if other_record.object_type == record.object_type.removesuffix("Basin")
                and (basin.id.startswith(other_record.object_id) or _is_center_within(basin, objects[other_index], 2))
            ]
            if fixture_indices:
                fixture = objects_by_index[fixture_indices[0]]
                objects_by_index[fixture_indices[0]] = msgspec.structs.replace(
                    fixture, aliases=(*fixture.aliases, basin.id)
                )
                del objects_by_index[index]
    return list(objects_by_index.values())


def _infer_support_relation(child: SceneObject, parent: SceneObject, parent_type: str) -> str | None:
    """Return "in" or "on" for `child` and its listed receptacle `parent`, or None if neither holds.

    THOR sometimes lists the pair in reverse, so the bounding boxes decide where they are known.
    """
    if child is parent or child.movable is False:
        return None
    if not (child.position and child.extent and parent.position and parent.extent):
        return "in" if parent_type in CONTAINER_TYPES else "on"
    child_bottom, parent_top = child.position[2] - child.extent[2] / 2, parent.position[2] + parent.extent[2] / 2
    if parent_type in CONTAINER_TYPES and child_bottom < parent_top - min(
        _COLLIDER_TOLERANCE_METERS, parent.extent[2] / 2
    ):
        return "in" if _is_center_within(child, parent, 2, _MAX_OVERHANG_METERS) else None
    return (
        "on"
        if child.position[2] > parent_top - parent.extent[2]
        and _is_center_within(child, parent, 2, _MAX_OVERHANG_METERS)
        else None
    )


def _is_center_within(
    scene_object: SceneObject, container: SceneObject, axis_count: int, tolerance: float = 0.0
) -> bool:
    """Return whether the center of `scene_object` is within `tolerance` of the bounding box of `container`.

    An `axis_count` of 2 tests the horizontal axes only, and 3 the height too.
    """
    if not (scene_object.position and container.position and container.extent):
        return False
    return all(
        abs(scene_object.position[axis] - container.position[axis]) <= container.extent[axis] / 2 + tolerance
        for axis in range(axis_count)
    )


def _assign_closed_containers(
    objects: Sequence[SceneObject],
    relations: Sequence[tuple[str, str, str]],
    closed_containers: Mapping[str, SceneObject],
) -> tuple[SceneObject, ...]:
    """Return `objects` with `inside` set for those that are in one of `closed_containers`.

    An object is inside if `relations` put it, or anything that supports it, in the container. A movable object that has
    no listed parent is tested by its bounding box.
    """
    parent_ids_by_child_id: dict[str, list[str]] = {}
    for child_id, _, parent_id in relations:
        parent_ids_by_child_id.setdefault(child_id, []).append(parent_id)
    container_id_by_child_id = {
        child_id: parent_id
        for child_id, relation, parent_id in relations
        if relation == "in" and parent_id in closed_containers
    }

    def find_container_id(scene_object: SceneObject) -> str | None:
        ancestor_ids = [scene_object.id]
        for ancestor_id in ancestor_ids:
            if ancestor_id in container_id_by_child_id:
                return container_id_by_child_id[ancestor_id]
            ancestor_ids += [
                parent_id for parent_id in parent_ids_by_child_id.get(ancestor_id, ()) if parent_id not in ancestor_ids
            ]
        if scene_object.movable and scene_object.id not in parent_ids_by_child_id:
            return next(
                (
                    container_id
                    for container_id, container in closed_containers.items()
                    if _is_enclosing(container, scene_object)
                ),
                None,
            )
        return None

    return tuple(
        msgspec.structs.replace(scene_object, inside=container_id)
        if (container_id := find_container_id(scene_object)) and container_id != scene_object.id
        else scene_object
        for scene_object in objects
    )


def _is_enclosing(container: SceneObject, scene_object: SceneObject) -> bool:
    """Return whether `container` contains the center of `scene_object` and has a longer longest side."""
    return _is_center_within(scene_object, container, 3) and max(scene_object.extent or (0,)) < max(
        container.extent or (0,)
    )
