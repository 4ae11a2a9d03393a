"""What a scene keeps from the previous state of the same world: people's poses, and the ids of untracked objects."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count

from msgspec import structs
lazy from scipy.spatial import KDTree

from solver.scene.geometry.bounding_box import compute_center
from solver.scene.model import Scene, SceneObject

# Two detections are one object if each is this many times nearer to the other than to any further candidate.
_MIN_DISTANCE_RATIO = 2


def carry_over_state(scene: Scene, previous_scene: Scene) -> Scene:
    """Return `scene` with what it does not state taken from `previous_scene`.

    An engine's export or a detector's message does not know the people. So if both scenes state the same `axes`, the
    speaker is kept, and so is a viewer that replaced the one which `scene` has again.
    """
    if scene.axes and scene.axes == previous_scene.axes:
        if previous_scene.speaker and not scene.speaker:
            scene = scene.with_fields(speaker=previous_scene.speaker)
        if scene.listed_for is None and scene.viewer == previous_scene.listed_for:
            scene = scene.with_internal_viewer(previous_scene.viewer)
    return _assign_stable_ids(scene, previous_scene) if any(item.untracked for item in scene.objects) else scene


def _assign_stable_ids(scene: Scene, previous_scene: Scene) -> Scene:
    """Return `scene` with each untracked object under the id of its match in `previous_scene`, or under a new number.

    A detector lists objects in any order, so keeping its numbering would move an id to another object.
    """
    tracked_ids = {scene_object.id for scene_object in scene.objects if not scene_object.untracked}
    groups_by_type = defaultdict[str, tuple[list[SceneObject], list[SceneObject]]](lambda: ([], []))
    for group_index, objects in enumerate((scene.objects, previous_scene.objects)):
        for scene_object in objects:
            if scene_object.position and scene_object.id not in tracked_ids:
                groups_by_type[scene_object.type][group_index].append(scene_object)
    stable_ids = dict(match for groups in groups_by_type.values() for match in _iter_matching_ids(*groups))
    used_ids = tracked_ids | {scene_object.id for scene_object in previous_scene.objects}
    numbers = [int(object_id) for object_id in used_ids if object_id.isdecimal() and len(object_id) < 20]
    new_ids = map(str, count(max(numbers, default=0) + 1))
    stable_ids = {item.id: stable_ids.get(item.id) or next(new_ids) for item in scene.objects if item.untracked}

    def get_id(object_id: str) -> str:
        return stable_ids.get(object_id, object_id)

    return scene.with_fields(
        objects=tuple(
            structs.replace(item, id=get_id(item.id), inside=item.inside and get_id(item.inside), untracked=False)
            for item in scene.objects
        ),
        relations=tuple((get_id(subject), name, get_id(landmark)) for subject, name, landmark in scene.relations),
        target=tuple(map(get_id, scene.target)),
    )


def _iter_matching_ids(
    objects: Sequence[SceneObject], previous_objects: Sequence[SceneObject]
) -> Iterator[tuple[str, str]]:
    """Yield the ids of each of `objects` and of `previous_objects` that are clearly nearest to each other."""
    if objects and previous_objects:
        backward_matches = _find_clearly_nearest(previous_objects, objects)
        for index, previous_index in _find_clearly_nearest(objects, previous_objects).items():
            if backward_matches.get(previous_index) == index:
                yield objects[index].id, previous_objects[previous_index].id


def _find_clearly_nearest(objects: Sequence[SceneObject], candidates: Sequence[SceneObject]) -> dict[int, int]:
    """Return the index of the clearly nearest of `candidates` by index of `objects`, for the objects that have one."""
    distances, indices = KDTree([*map(compute_center, candidates)]).query([*map(compute_center, objects)], k=2)
    return {
        index: int(indices[index, 0])
        for index, (nearest, second_nearest) in enumerate(distances)
        if _MIN_DISTANCE_RATIO * nearest < second_nearest
    }
