"""Conversion of objects and whole scenes between the user's axes and the internal ones."""

from collections.abc import Callable

from msgspec import structs

from solver.common.errors import InputError
from solver.scene.axes import INTERNAL_AXES, Vector
from solver.scene.model import Pose, Scene, SceneObject, check_object


def to_internal_object(scene_object: SceneObject, scene: Scene, location: str) -> SceneObject:
    """Return `scene_object`, stated in the user's axes of `scene`, in the internal axes.

    A quaternion gives the facing, and the rotation and extent of an upright box. Raises InputError at `location`.
    """
    axes = scene.user_axes
    if axes is INTERNAL_AXES and scene_object.quaternion is None:
        return scene_object
    try:
        check_object(scene_object)
    except InputError as error:
        raise InputError(f"{location}.{error}") from None
    if scene_object.quaternion is not None:
        if scene_object.position is None or (scene_object.rotation, scene_object.facing) != (None, None):
            raise InputError(f"{location}.quaternion: it needs a position, and replaces rotation and facing")
        matrix, local_extent = scene.convert_quaternion(scene_object.quaternion, location), scene_object.extent
        extent, rotation = axes.fit_upright_box(matrix, local_extent) if local_extent else (None, None)
        scene_object = structs.replace(
            scene_object,
            extent=extent,
            rotation=rotation,
            facing=axes.compute_heading(matrix),
            local_extent=local_extent,
        )
    return _convert_object(scene_object, axes.to_internal_position, axes.to_internal_heading, axes.handedness)


def to_user_object(scene_object: SceneObject, scene: Scene, keep_quaternion: bool = True) -> SceneObject:
    """Return the internal `scene_object` of `scene` as the user stated it.

    Unless `keep_quaternion`, a quaternion is replaced by the extent, rotation and facing that it gives.
    """
    axes = scene.user_axes
    if axes is INTERNAL_AXES:
        return scene_object
    converted = _convert_object(scene_object, axes.to_user_position, axes.to_user_heading, axes.handedness)
    if keep_quaternion and converted.quaternion:
        return structs.replace(converted, extent=converted.local_extent, rotation=None, facing=None, local_extent=None)
    return structs.replace(converted, quaternion=None, local_extent=None)


def to_user_scene(scene: Scene) -> Scene:
    """Return `scene` with its objects and poses in the user's axes, for serialization only."""
    if scene.user_axes is INTERNAL_AXES:
        return scene
    poses = {
        name: scene.to_user_pose(pose)
        for name in ("viewer", "listed_for", "speaker")
        if isinstance(pose := getattr(scene, name), Pose)
    }
    return scene.with_fields(objects=tuple(to_user_object(item, scene) for item in scene.objects), **poses)


def _convert_object(
    scene_object: SceneObject,
    convert_position: Callable[[Vector], Vector],
    convert_heading: Callable[[float], float],
    handedness: int,
) -> SceneObject:
    """Return `scene_object` with its vectors and angles converted. An image box has no axes, and is unchanged."""
    if scene_object.box:
        return scene_object
    return structs.replace(
        scene_object,
        position=scene_object.position and convert_position(scene_object.position),
        extent=scene_object.extent and tuple(map(abs, convert_position(scene_object.extent))),
        rotation=scene_object.rotation and handedness * scene_object.rotation,
        facing=None if scene_object.facing is None else convert_heading(scene_object.facing),
        wall=None if scene_object.wall is None else convert_heading(scene_object.wall),
    )
