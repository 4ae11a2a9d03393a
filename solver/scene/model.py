"""The scene model that every reader produces, and its validation."""

import math
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from operator import attrgetter
from typing import Any, Literal

from msgspec import Struct, structs

from solver.common.errors import InputError, format_suggestion
from solver.scene.axes import AXES_BY_NAME, AXES_HINT, INTERNAL_AXES, Axes, AxesName, to_rotation_matrix
from solver.scene.export_image import ExportImage
from solver.scene.source_image import SourceImage

MAX_OBJECTS = 25_000
MAX_RELATIONS = 2_000_000
MAX_ATTRIBUTE_VALUES = 200
MAX_COORDINATE = 1e12


class SceneObject(Struct, frozen=True, omit_defaults=True):
    """An object of a scene. The fields are the keys of the native format; see docs/scenes.md.

    Its geometry is in the internal axes. `quaternion` and `local_extent` only record what the user stated, from which
    `extent`, `rotation` and `facing` were computed.
    """

    id: str
    type: str
    attributes: dict[str, tuple[str, ...]] = {}
    position: tuple[float, ...] | None = None
    extent: tuple[float, ...] | None = None
    box: tuple[float, ...] | None = None
    wall: float | None = None
    movable: bool | None = None
    room: str | None = None
    inside: str | None = None
    landmark: bool = True
    aliases: tuple[str, ...] = ()
    also: tuple[str, ...] = ()
    doubtful: bool = False
    facing: float | None = None
    rotation: float | None = None
    opaque: bool = False
    joins: tuple[str, ...] = ()
    speck: bool = False
    crowd: float | None = None
    category: str | None = None
    background: bool = False
    quaternion: tuple[float, ...] | None = None
    local_extent: tuple[float, ...] | None = None
    subtypes: dict[str, bool] = {}
    untracked: bool = False

    @property
    def is_distractor_only(self) -> bool:
        """Whether the object is only a distractor: it is never described, counted or used as a landmark."""
        return self.doubtful or self.speck or not self.is_individual

    @property
    def is_individual(self) -> bool:
        """Whether it is neither a crowd nor background, and so is among the targets when all objects are described."""
        return self.crowd is None and not self.background


class Pose(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A viewer's position and orientation. Angles are in degrees.

    `heading` is 0 along +x and 90 along the floor's other axis. A user may state `quaternion` instead, which
    `Scene.to_internal_pose` converts to a heading.
    """

    position: tuple[float, ...]
    heading: float = math.nan
    field_of_view: float = 90.0
    room: str | None = None
    quaternion: tuple[float, ...] | None = None


class Image(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The size and file of the image that contains a scene's boxes."""

    width: float
    height: float
    file: str | None = None


class VisibleIds(Struct, frozen=True):
    """The ids of the objects that are clearly visible to a hearer, and the superset that is possibly visible."""

    clear: frozenset[str]
    possible: frozenset[str]


Viewer = Pose | Literal["far", "walls", "none"]


class Scene(Struct, frozen=True, omit_defaults=True):
    """Objects, their relations and the viewer, validated on construction; see docs/scenes.md.

    `complete` is None if the scene names no relation under that key. `viewer_room` is the room of a hearer who has no
    pose. `listed_for` is the viewer for whom the listed projective relations were stated, if the viewer has been
    replaced since. All fields are in the internal axes: x right, y forward, z up. `axes`, or else `up`, records the
    convention in which the user writes and reads coordinates.

    `margin` is the minimum coordinate difference that a hearer notices, and `reach` the maximum distance from a
    landmark at which a hearer searches. Each is derived from the scene if it is None.
    `export_image` is set only while a batch exports for a trainer. `scores` has a detector's confidence by object id.
    """

    id: str
    objects: tuple[SceneObject, ...]
    relations: tuple[tuple[str, str, str], ...] = ()
    derive: bool = True
    complete: tuple[str, ...] | None = None
    unseen: tuple[str, ...] = ()
    viewer: Viewer = "far"
    margin: float | tuple[float, float] | None = None
    reach: float | None = None
    image: Image | None = None
    target: tuple[str, ...] = ()
    viewer_room: str | None = None
    listed_for: Viewer | None = None
    up: Literal["z", "y"] = "z"
    speaker: Pose | None = None
    photograph: bool | None = None
    absent: tuple[str, ...] = ()
    export_image: ExportImage | None = None
    source_image: SourceImage | None = None
    scores: dict[str, float] = {}
    axes: AxesName | None = None

    def __post_init__(self) -> None:
        """Raise InputError for an oversized scene, or an invalid object, relation, container, target or geometry."""
        check_scene_size(len(self.objects), len(self.relations))
        ids = _check_objects(enumerate(self.objects))
        for index, (subject, name, landmark) in enumerate(self.relations):
            if subject not in ids or landmark not in ids:
                raise make_unknown_id_error(
                    f"relations[{index}]", landmark if subject in ids else subject, self.objects
                )
            if subject == landmark:
                raise InputError(f'relations[{index}]: "{subject}" is related to itself')
            if not name.strip(" _-"):
                raise InputError(f"relations[{index}]: the relation has no name")
        for index, scene_object in enumerate(self.objects):
            container_id = scene_object.inside
            if container_id is not None and (container_id not in ids or container_id == scene_object.id):
                raise InputError(f'objects[{index}].inside: no other object has the id "{container_id}"')
        for target in self.target:
            if target not in ids and not any(target in scene_object.aliases for scene_object in self.objects):
                raise make_unknown_id_error("target", target, self.objects)
        self._check_geometry()

    @property
    def hearer_room(self) -> str | None:
        """The room of the viewer's pose if it states one, or else `viewer_room`."""
        return (self.viewer.room if isinstance(self.viewer, Pose) else None) or self.viewer_room

    @property
    def is_photograph(self) -> bool:
        """Whether the boxes lie in an image with depth. If `photograph` is None, this is true of a JPEG file."""
        file = (self.image and self.image.file) or ""
        return file.lower().endswith((".jpg", ".jpeg")) if self.photograph is None else self.photograph

    @property
    def viewer_has_changed(self) -> bool:
        """Whether the listed projective relations were stated for a viewpoint other than that of `viewer`."""
        return self.listed_for is not None and _get_viewpoint_key(self.listed_for) != _get_viewpoint_key(self.viewer)

    @property
    def user_axes(self) -> Axes:
        """The convention of the user's coordinates. For `up: y` alone, it may be mirrored."""
        return AXES_BY_NAME[self.axes] if self.axes else INTERNAL_AXES if self.up == "z" else AXES_BY_NAME["unity"]

    @property
    def is_handedness_known(self) -> bool:
        """Whether coordinates determine left and right. Engines with y up have either handedness."""
        return self.axes is not None or self.up == "z"

    def get_position(self, object_id: str) -> tuple[float, ...] | None:
        """Return the position of the object `object_id` in the user's axes, or None if it has none."""
        for scene_object in self.objects:
            if scene_object.id == object_id:
                return scene_object.position and self.user_axes.to_user_position(scene_object.position)
        raise make_unknown_id_error("id", object_id, self.objects)

    def with_fields(self, **fields: Any) -> Scene:
        """Return a copy with `fields` replaced, validated like a new scene."""
        return Scene(**structs.asdict(self) | fields)

    def with_viewer(self, viewer: Viewer) -> Scene:
        """Return a copy with another `viewer`, which is in the user's axes if it is a pose."""
        return self.with_internal_viewer(
            self.to_internal_pose(viewer, "viewer") if isinstance(viewer, Pose) else viewer
        )

    def with_internal_viewer(self, viewer: Viewer) -> Scene:
        """Return a copy with another `viewer`. The hearer's room is kept, unless `viewer` is a pose with a room."""
        scene = self._copy_unchecked(
            viewer=viewer, viewer_room=self.hearer_room, listed_for=self.listed_for or self.viewer
        )
        scene._check_geometry()
        return scene

    def with_objects(self, replacements: Mapping[int, SceneObject]) -> Scene:
        """Return a copy in which the object at each index of `replacements` is replaced.

        If no replacement affects the rest of the scene, as when objects only move, only `replacements` are validated.
        """
        objects = list(self.objects)
        is_local_change = True
        for index, scene_object in replacements.items():
            is_local_change &= _get_consistency_key(scene_object) == _get_consistency_key(objects[index])
            objects[index] = scene_object
        if not is_local_change:
            return self.with_fields(objects=tuple(objects))
        _check_objects(replacements.items())
        return self._copy_unchecked(objects=tuple(objects))

    def _copy_unchecked(self, **fields: Any) -> Scene:
        """Return a copy with `fields` replaced, without validation."""
        scene = copy(self)
        for name, value in fields.items():
            structs.force_setattr(scene, name, value)
        return scene

    def to_internal_pose(self, pose: Pose, location: str = "pose") -> Pose:
        """Return the user's `pose` in the internal axes, with a heading. Raise InputError at `location` if invalid."""
        axes, heading = self.user_axes, pose.heading
        if pose.quaternion is None and math.isnan(heading):
            raise InputError(f'{location}: the key "heading" is missing or not finite, and there is no quaternion')
        if pose.quaternion is not None:
            if not math.isnan(heading):
                raise InputError(f"{location}: give either a heading or a quaternion, not both")
            heading = axes.compute_view_heading(self.convert_quaternion(pose.quaternion, location))
        _check_pose(location, pose := structs.replace(pose, heading=heading, quaternion=None))
        return structs.replace(
            pose, position=axes.to_internal_position(pose.position), heading=axes.to_internal_heading(heading)
        )

    def to_user_pose(self, pose: Pose) -> Pose:
        """Return the internal `pose` in the user's axes."""
        axes = self.user_axes
        return structs.replace(
            pose, position=axes.to_user_position(pose.position), heading=axes.to_user_heading(pose.heading)
        )

    def convert_quaternion(self, quaternion: tuple[float, ...], location: str) -> Sequence[tuple[float, ...]]:
        """Return the rotation matrix of `quaternion`. Raise InputError at `location` if invalid or `axes` is None."""
        try:
            if self.axes is None:
                raise InputError(f"quaternion: its forward direction is unknown; {AXES_HINT}")
            return to_rotation_matrix(quaternion)
        except InputError as error:
            raise InputError(f"{location}.{error}") from None

    def _check_geometry(self) -> None:
        """Raise InputError for an invalid margin, reach, image size or pose, or boxes with positions or poses."""
        if self.margin is not None:
            margins = self.margin if isinstance(self.margin, tuple) else (self.margin,)
            _check_numbers("margin", margins, (1, 2), first_length_index=0)
        if self.reach is not None:
            _check_numbers("reach", (self.reach,), (1,), first_length_index=0)
        if self.image:
            _check_numbers("image", (self.image.width, self.image.height), (2,), first_length_index=0)
        for name, pose in ("viewer", self.viewer), ("speaker", self.speaker):
            if isinstance(pose, Pose):
                _check_pose(name, pose)
        if any(map(attrgetter("box"), self.objects)):
            if any(scene_object.position for scene_object in self.objects):
                raise InputError("objects: a scene has positions or boxes, not both")
            if self.viewer not in ("far", "none"):
                raise InputError("viewer: boxes are seen from the camera, so the viewer can only be left out or none")
            if self.speaker:
                raise InputError("speaker: boxes are seen from the camera, so nobody has a pose among them")


def _check_pose(location: str, pose: Pose) -> None:
    _check_numbers(f"{location}.position", pose.position, (2, 3))
    _check_numbers(f"{location}.heading", (pose.heading,), (1,))
    _check_numbers(f"{location}.field_of_view", (pose.field_of_view,), (1,), first_length_index=0)


def _get_viewpoint_key(viewer: Viewer) -> object:
    """Return a value that is equal for viewers with the same floor position and heading, or the same keyword."""
    return (viewer.position[:2], viewer.heading % 360) if isinstance(viewer, Pose) else viewer


def check_scene_size(object_count: int, relation_count: int) -> None:
    """Raise InputError if `object_count` exceeds MAX_OBJECTS or `relation_count` exceeds MAX_RELATIONS."""
    for name, count, limit in (("objects", object_count, MAX_OBJECTS), ("relations", relation_count, MAX_RELATIONS)):
        if count > limit:
            raise InputError(f"{name}: {count:,} is more than the limit of {limit:,} in one scene")


def make_unknown_id_error(location: str, object_id: str, objects: Sequence[SceneObject]) -> InputError:
    """Return the error for the unknown `object_id` at `location`, which suggests a similar id from `objects`."""
    suggestion = format_suggestion(object_id, (scene_object.id for scene_object in objects))
    return InputError(f'{location}: no object has the id "{object_id}"{suggestion}')


def _get_consistency_key(scene_object: SceneObject) -> object:
    """Return the properties of `scene_object` that are validated against the rest of the scene."""
    return (
        scene_object.id,
        scene_object.aliases,
        scene_object.inside,
        scene_object.position is None,
        scene_object.box is None,
    )


def _check_objects(indexed_objects: Iterable[tuple[int, SceneObject]]) -> dict[str, int]:
    """Return the index of each id in `indexed_objects`. Raise InputError for a duplicate id or an invalid object."""
    index_by_id: dict[str, int] = {}
    for index, scene_object in indexed_objects:
        try:
            if index_by_id.setdefault(scene_object.id, index) != index:
                raise InputError(
                    f'id: "{scene_object.id}" is already the id of objects[{index_by_id[scene_object.id]}]'
                )
            check_object(scene_object)
        except InputError as error:
            raise InputError(f"objects[{index}].{error}") from None
    return index_by_id


def check_object(scene_object: SceneObject) -> None:
    """Raise InputError if a field of `scene_object` is invalid. The message starts with the field's name."""
    if not scene_object.id:
        raise InputError("id: it is empty")
    if not scene_object.type.replace("_", " ").replace("-", " ").strip():
        raise InputError("type: it is empty")
    if sum(map(len, scene_object.attributes.values())) > MAX_ATTRIBUTE_VALUES:
        raise InputError(f"attributes: more than the limit of {MAX_ATTRIBUTE_VALUES} values on one object")
    if scene_object.position is not None:
        _check_numbers("position", scene_object.position, (2, 3))
    if scene_object.extent is not None:
        if scene_object.position is None:
            raise InputError("extent: it needs a position, which is its centre")
        _check_numbers("extent", scene_object.extent, (len(scene_object.position),), first_length_index=0)
    if scene_object.box is not None:
        _check_numbers("box", scene_object.box, (4,), first_length_index=2)
    if scene_object.crowd is not None:
        if scene_object.box is None:
            raise InputError("crowd: it needs a box, round the whole crowd")
        _check_numbers("crowd", (scene_object.crowd,), (1,), first_length_index=0)
    if scene_object.opaque and not (scene_object.extent and any(scene_object.extent[:2])):
        raise InputError("opaque: it needs a position and an extent, to show what it hides")
    rooms = scene_object.joins
    if rooms and (len(rooms) != 2 or rooms[0].casefold() == rooms[1].casefold()):
        raise InputError("joins: expected the names of two different rooms")
    wall, facing, rotation = scene_object.wall, scene_object.facing, scene_object.rotation
    if (wall, facing, rotation) != (None, None, None):
        for name, angle in ("wall", wall), ("facing", facing), ("rotation", rotation):
            _check_numbers(name, (angle or 0,), (1,))


def _check_numbers(
    location: str, numbers: Sequence[float], allowed_counts: tuple[int, ...], first_length_index: int = 4
) -> None:
    """Raise InputError at `location` unless `numbers` has one of `allowed_counts` elements, all within MAX_COORDINATE.

    The elements from `first_length_index` on are lengths, which must not be negative.
    """
    if len(numbers) not in allowed_counts:
        raise InputError(f"{location}: expected {' or '.join(map(str, allowed_counts))} numbers, got {len(numbers)}")
    for number in numbers:
        if not abs(number) <= MAX_COORDINATE:
            raise InputError(f"{location}: {number} is not a finite number within {MAX_COORDINATE:g} of zero")
    for length in numbers[first_length_index:]:
        if length < 0:
            raise InputError(f"{location}: {length:g} is negative")
