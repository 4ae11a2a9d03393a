"""The sets of a scene's objects that people would refer to together."""

from collections import defaultdict
from collections.abc import Iterator

from solver.scene.model import Scene, SceneObject

MAX_CATEGORY_SET_SIZE = 6


def iter_target_sets(scene: Scene) -> Iterator[tuple[str, ...]]:
    """Yield the ids of plural targets in `scene`.

    These are all objects of one type in one room, if there are 2 to `MAX_CATEGORY_SET_SIZE` and none is only a
    distractor; and then the two largest objects of different types in the room of the largest object.
    """
    objects_by_room_and_type: dict[tuple[str | None, str], list[SceneObject]] = defaultdict(list)
    for scene_object in scene.objects:
        objects_by_room_and_type[scene_object.room, scene_object.type].append(scene_object)
    for objects in objects_by_room_and_type.values():
        if 1 < len(objects) <= MAX_CATEGORY_SET_SIZE and not any(
            scene_object.is_distractor_only for scene_object in objects
        ):
            yield tuple(scene_object.id for scene_object in objects)
    largest_per_type = sorted(
        (max(objects, key=_get_longest_side) for objects in objects_by_room_and_type.values()),
        key=_get_longest_side,
        reverse=True,
    )
    pair = [
        scene_object
        for scene_object in largest_per_type
        if not scene_object.is_distractor_only and scene_object.room == largest_per_type[0].room
    ][:2]
    if len(pair) == 2:
        yield pair[0].id, pair[1].id


def _get_longest_side(scene_object: SceneObject) -> float:
    """Return the longest side of the box, or else the extent, of `scene_object`; 0 if it has neither."""
    return max(scene_object.box[2:] if scene_object.box else scene_object.extent or (0,))
