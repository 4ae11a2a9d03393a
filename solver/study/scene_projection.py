"""Removal of everything that the page cannot display from a scene, so that no description depends on it."""

from collections.abc import Iterator
from itertools import groupby

from msgspec import structs

from solver.scene.model import Pose, Scene, SceneObject


def iter_projected_rooms(scene: Scene, has_photograph: bool) -> Iterator[Scene]:
    """Yield a two-dimensional scene for each room of `scene`, without the objects that are inside others.

    A floor plan has no heights, walls, facing directions or speaker, and always has a viewer. Listed relations and
    unlisted objects are kept only if `has_photograph`, since only a photograph shows them.
    """
    visible_objects = sorted(
        (scene_object for scene_object in scene.objects if scene_object.inside is None),
        key=lambda scene_object: scene_object.room or "",
    )
    viewer = scene.viewer
    for room, room_objects in groupby(visible_objects, key=lambda scene_object: scene_object.room):
        projected_objects = tuple(map(_project_object, room_objects))
        object_ids = {scene_object.id for scene_object in projected_objects}
        projected = structs.replace(
            scene,
            id=scene.id if room is None else f"{scene.id}/{room}",
            objects=projected_objects,
            relations=tuple(
                relation for relation in scene.relations if has_photograph and {relation[0], relation[2]} <= object_ids
            ),
            viewer=Pose(viewer.position[:2], viewer.heading, viewer.field_of_view)
            if isinstance(viewer, Pose)
            else "far",
            viewer_room=None,
            speaker=None,
            target=(),
            up="z",
            axes=None,
        )
        if not has_photograph:
            photograph = False if scene.is_photograph else scene.photograph
            projected = structs.replace(projected, derive=True, complete=None, unseen=(), photograph=photograph)
        yield projected


def _project_object(scene_object: SceneObject) -> SceneObject:
    """Return `scene_object` in two dimensions, without its wall, room, facing direction, opacity and joins."""
    position, extent = (vector and vector[:2] for vector in (scene_object.position, scene_object.extent))
    return structs.replace(
        scene_object,
        position=position,
        extent=extent,
        wall=None,
        room=None,
        facing=None,
        opaque=False,
        joins=(),
        quaternion=None,
        local_extent=None,
    )
