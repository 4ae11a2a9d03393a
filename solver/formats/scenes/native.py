"""The native scene format, in YAML, JSON and JSON Lines; see docs/scenes.md."""

import math
import re
from collections.abc import Iterator, Mapping
from typing import Any, cast

import msgspec
from msgspec import Struct, structs

from solver.common import serialization
from solver.common.errors import InputError, check_names
from solver.formats.scenes.axes_conversion import to_internal_object, to_user_object, to_user_scene
from solver.formats.scenes.confidence import DEFAULT_MIN_SCORE, apply_score_threshold, get_min_score, is_doubtful
from solver.formats.scenes.decimal_commas import check_decimal_commas
from solver.formats.scenes.document_stream import iter_document_scenes
from solver.formats.scenes.source import DocumentSource, SceneOrError
from solver.language.lexicon.colors import convert_color_channels
from solver.scene.axes import AXES_BY_NAME, AxesName
from solver.scene.model import Image, Pose, Scene, SceneObject, Viewer, check_scene_size
lazy from solver.formats.scenes import scene_builder

VERSION = 1

_COLOR_ATTRIBUTE_PATTERN = re.compile(r"colou?r\W*$", re.IGNORECASE)

# Every scalar from a file is a string; in-memory documents may also hold numbers and booleans.
_Scalar = str | int | float | bool


class _ObjectRecord(Struct, forbid_unknown_fields=True, gc=False):
    id: _Scalar
    type: _Scalar
    attributes: dict[str, _Scalar | list[_Scalar] | None] | None = None
    position: tuple[float, ...] | None = None
    extent: tuple[float, ...] | None = None
    box: tuple[float, ...] | None = None
    wall: float | None = None
    movable: str | bool | None = None
    room: _Scalar | None = None
    inside: _Scalar | None = None
    landmark: str | bool = True
    aliases: _Scalar | list[_Scalar] | None = None
    also: _Scalar | list[_Scalar] | None = None
    doubtful: str | bool = False
    facing: float | None = None
    rotation: float | None = None
    score: float | None = None
    opaque: str | bool = False
    joins: list[_Scalar] | None = None
    speck: str | bool = False
    crowd: float | None = None
    category: _Scalar | None = None
    background: str | bool = False
    subtypes: dict[str, str | bool] = {}
    quaternion: tuple[float, ...] | None = None
    untracked: str | bool = False


class _ViewerRecord(Struct, forbid_unknown_fields=True):
    """The mapping form of `viewer`: a pose, a room, or both."""

    position: tuple[float, ...] | None = None
    heading: float | None = None
    quaternion: tuple[float, ...] | None = None
    field_of_view: float | None = None
    room: _Scalar | None = None


class _SceneRecord(Struct, forbid_unknown_fields=True):
    objects: list[_ObjectRecord]
    version: int = VERSION
    id: _Scalar | None = None
    relations: list[tuple[_Scalar, _Scalar, _Scalar]] | msgspec.UnsetType | None = msgspec.UNSET
    derive: str | bool | None = None
    complete: str | list[str] | None = None
    unseen: str | list[str] | None = None
    viewer: _ViewerRecord | str | None = None
    speaker: Pose | None = None
    viewer_room: _Scalar | None = None
    listed_for: _ViewerRecord | str | None = None
    up: str | None = None
    axes: str | None = None
    margin: float | tuple[float, float] | None = None
    reach: float | None = None
    image: Image | None = None
    target: _Scalar | list[_Scalar] | None = None
    photograph: str | bool | None = None
    absent: str | list[str] | None = None


def parse_scenes(source: DocumentSource) -> Iterator[SceneOrError]:
    """Yield a scene or an InvalidRecord for each scene document of `source`, which is in singleout's own format."""
    check_decimal_commas(source.text)
    min_score = get_min_score(source.options)
    return iter_document_scenes(
        source, lambda document, default_id: _build_colored_scene(document, default_id, min_score, source)
    )


def _build_colored_scene(document: Any, default_id: str, min_score: float, source: DocumentSource) -> Scene:
    """Convert `document` to a scene, and add pixel colors if `source.options` has an `image`."""
    scene = to_scene(document, default_id, min_score)
    return (
        scene_builder.ImageSceneBuilder(source).with_pixel_colors(scene, {})
        if source.options.get("image") is not None
        else scene
    )


def to_scene(document: Any, default_id: str = "scene", min_score: float = DEFAULT_MIN_SCORE) -> Scene:
    """Convert `document`, plain dicts and lists with the file's structure, to a scene in the internal axes.

    `default_id` is its id if it has none. Objects that have a score are thresholded at `min_score`.
    """
    if not isinstance(document, Mapping):
        raise InputError("a scene is a mapping with a list of objects")
    serialization.check_version(document, VERSION)
    check_scene_size(
        *[len(part) if isinstance(part := document.get(key), list) else 0 for key in ("objects", "relations")]
    )
    record = serialization.convert_document(document, _SceneRecord)
    has_listed_relations = record.relations is not msgspec.UNSET
    empty_scene = _build_empty_scene(record.axes, record.up)
    viewer, room = _parse_viewer_and_room(record.viewer, empty_scene)
    scene = Scene(
        default_id if record.id is None else _to_string(record.id),
        tuple([_build_object(object_record, index, empty_scene) for index, object_record in enumerate(record.objects)]),
        tuple([(str(subject), str(relation), str(landmark)) for subject, relation, landmark in record.relations or ()]),
        derive=not has_listed_relations
        if record.derive is None
        else serialization.parse_boolean(record.derive, "derive"),
        complete=None if record.complete in (None, "all") else _to_strings(record.complete),
        unseen=_to_strings(record.unseen),
        viewer=viewer,
        margin=record.margin,
        reach=record.reach,
        image=record.image,
        target=_to_strings(record.target),
        viewer_room=room if record.viewer_room is None else _to_string(record.viewer_room),
        listed_for=None if record.listed_for is None else _parse_viewer_and_room(record.listed_for, empty_scene)[0],
        speaker=record.speaker and empty_scene.to_internal_pose(record.speaker, "speaker"),
        up=empty_scene.up,
        axes=empty_scene.axes,
        photograph=None if record.photograph is None else serialization.parse_boolean(record.photograph, "photograph"),
        absent=_to_strings(record.absent),
    )
    if scores := {
        _to_string(object_record.id): object_record.score
        for object_record in record.objects
        if object_record.score is not None
    }:
        scene = apply_score_threshold(scene, scores, min_score)
    return scene


def _build_empty_scene(axes: str | None, up: str | None) -> Scene:
    """Return a scene without objects that converts from the convention stated by the keys `axes` and `up`."""
    axes, up = axes and axes.lower(), up and up.lower()
    check_names("up", [up or "z"], ("z", "y"))
    if not axes:
        return Scene("", (), up="y" if up == "y" else "z")
    check_names("axes", [axes], AXES_BY_NAME)
    scene = Scene("", (), axes=cast(AxesName, axes))
    if up and up != (up_axis := "xyz"[scene.user_axes.up_index]):
        raise InputError(f"up: the axes {axes} have {up_axis} up, not {up}")
    return scene


def apply_object_patch(
    scene_object: SceneObject | None, patch: Mapping[str, Any], patch_index: int, scene: Scene
) -> SceneObject:
    """Return `scene_object` with the fields in `patch` replaced, or a new object if `scene_object` is None.

    Attributes are replaced individually, and a value of None removes its key. `patch_index` is used in error messages.
    `patch` is in the user's axes of `scene`. A quaternion replaces a rotation and facing, and either replaces it.
    """
    keep_quaternion = patch.get("rotation") is None and patch.get("facing") is None
    current_fields = msgspec.to_builtins(to_user_object(scene_object, scene, keep_quaternion)) if scene_object else {}
    replaced_fields = {} if patch.get("quaternion") is None else {"rotation": None, "facing": None}
    merged_fields = {**current_fields, **replaced_fields, "untracked": None, **patch}
    if isinstance(patch.get("attributes"), Mapping):
        merged_fields["attributes"] = current_fields.get("attributes", {}) | patch["attributes"]
    with serialization.prefix_errors(f"objects[{patch_index}]"):
        record = serialization.convert_document(
            {
                key: value
                for key, value in merged_fields.items()
                if value is not None or key not in _ObjectRecord.__struct_fields__
            },
            _ObjectRecord,
        )
        if record.score is not None:
            record.doubtful = is_doubtful(_to_string(record.id), record.score, DEFAULT_MIN_SCORE)
    return _build_object(record, patch_index, scene)


def _parse_viewer_and_room(record: _ViewerRecord | str | None, scene: Scene) -> tuple[Viewer, str | None]:
    """Return the viewer of `record`, converted by `scene`, and its room if it has a room but no pose (else None)."""
    if not isinstance(record, _ViewerRecord):
        return to_viewer(record), None
    room = None if record.room is None else _to_string(record.room)
    if room is not None and record == _ViewerRecord(room=record.room):
        return "far", room
    if record.position is None:
        raise InputError('viewer: the key "position" is missing')
    heading = math.nan if record.heading is None else record.heading
    pose = scene.to_internal_pose(Pose(record.position, heading, room=room, quaternion=record.quaternion), "viewer")
    return pose if record.field_of_view is None else structs.replace(pose, field_of_view=record.field_of_view), None


def to_viewer(viewer: Pose | str | None) -> Viewer:
    """Validate `viewer`, a pose or a case-insensitive viewer name, and return it. None means "far"."""
    if isinstance(viewer, Pose):
        return viewer
    viewer_names: tuple[Viewer, ...] = ("far", "walls", "none")
    for name in viewer_names:
        if name == (viewer or "far").lower():
            return name
    raise InputError(f'viewer: expected a position and heading, or one of far, walls and none; got "{viewer}"')


def to_document(scene: Scene) -> dict[str, Any]:
    """Convert `scene` to plain data from which `to_scene` builds an equal one, less `source_image` and `scores`."""
    scene = scene.with_fields(source_image=None, scores={})
    document: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(to_user_scene(scene)))
    for object_document in document["objects"]:
        for name, values in object_document.get("attributes", {}).items():
            object_document["attributes"][name] = values[0] if len(values) == 1 else values
    return {"version": VERSION} | document | {"derive": scene.derive}


def _build_object(record: _ObjectRecord, object_index: int, scene: Scene) -> SceneObject:
    """Convert `record`, in the user's axes of `scene`, to a SceneObject. `object_index` is used in error messages."""
    attributes = {}
    for name, value in record.attributes.items() if record.attributes else ():
        # A blank value means unknown, but an empty list means that the object has no value for the attribute.
        values = _to_strings(value)
        if len(values) in (3, 4) and _COLOR_ATTRIBUTE_PATTERN.search(name):
            with serialization.prefix_errors(f"objects[{object_index}].attributes.{name}"):
                values = convert_color_channels(values)
        if values or value == []:
            attributes[name] = values
    scene_object = SceneObject(
        _to_string(record.id),
        _to_string(record.type),
        attributes,
        record.position,
        record.extent,
        record.box,
        record.wall,
        None if record.movable is None else _parse_boolean(record.movable, object_index, "movable"),
        None if record.room is None else _to_string(record.room),
        None if record.inside is None else _to_string(record.inside),
        _parse_boolean(record.landmark, object_index, "landmark"),
        _to_strings(record.aliases),
        _to_strings(record.also),
        _parse_boolean(record.doubtful, object_index, "doubtful"),
        record.facing,
        record.rotation,
        _parse_boolean(record.opaque, object_index, "opaque"),
        _to_strings(record.joins),
        _parse_boolean(record.speck, object_index, "speck"),
        record.crowd,
        None if record.category is None else _to_string(record.category),
        _parse_boolean(record.background, object_index, "background"),
        record.quaternion,
        subtypes={noun: _parse_boolean(fits, object_index, "subtypes") for noun, fits in record.subtypes.items()},
        untracked=_parse_boolean(record.untracked, object_index, "untracked"),
    )
    return to_internal_object(scene_object, scene, f"objects[{object_index}]")


def _parse_boolean(value: str | bool, object_index: int, key: str) -> bool:
    """Parse `value` as a boolean. An error message names `objects[object_index].key`."""
    return value if isinstance(value, bool) else serialization.parse_boolean(value, f"objects[{object_index}].{key}")


def _to_string(value: _Scalar) -> str:
    """Return `str(value)`, in lower case for a boolean."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def _to_strings(value: _Scalar | list[_Scalar] | list[str] | None) -> tuple[str, ...]:
    """Convert a scalar, a list of scalars or None to a tuple of its non-blank strings."""
    if value is None:
        return ()
    if isinstance(value, str):
        return (value,) if value.strip() else ()
    return tuple(
        [text for item in (value if isinstance(value, list) else [value]) if (text := _to_string(item)).strip()]
    )
