"""Building and updating scenes from Python values."""

from collections.abc import Iterable, Mapping
from typing import Any

import msgspec

from solver.common import serialization
from solver.common.errors import InputError
from solver.formats.scenes.native import apply_object_patch
from solver.scene.model import Scene, SceneObject, make_unknown_id_error

ObjectPatch = Mapping[str, Any] | SceneObject


def to_plain_data(value: Any) -> Any:
    """Convert `value` to dicts, lists, strings and numbers. Any Mapping, and arrays with `tolist`, are supported."""
    return msgspec.to_builtins(value, enc_hook=_encode_custom_type, str_keys=True)


def apply_scene_changes(
    scene: Scene,
    index_by_id: Mapping[str, int],
    patches: Iterable[ObjectPatch],
    ids_to_remove: Iterable[str | int],
    relations: Iterable[Iterable[Any]] | None,
) -> Scene:
    """Return `scene` with `patches` applied and the objects `ids_to_remove` removed.

    A patch with an unknown id adds an object. `relations`, unless None, replace all listed relations. `index_by_id`
    maps the id of each object of `scene` to its index.
    """
    objects, added_index_by_id = list(scene.objects), dict[str, int]()

    def find_index(object_id: str) -> int | None:
        object_index = index_by_id.get(object_id, added_index_by_id.get(object_id))
        return (
            next((index for index, scene_object in enumerate(objects) if object_id in scene_object.aliases), None)
            if object_index is None
            else object_index
        )

    replacements: dict[int, SceneObject] = {}
    for patch_index, patch in enumerate([patches] if isinstance(patches, Mapping | SceneObject) else patches):
        fields = {"id": patch.id} if isinstance(patch, SceneObject) else to_plain_data(patch)
        if not isinstance(fields, dict) or fields.get("id") is None:
            raise InputError(f"objects[{patch_index}]: expected a mapping with an id")
        if (object_index := find_index(object_id := str(fields["id"]))) is None:
            if not isinstance(patch, SceneObject) and "type" not in fields:
                unknown_id_error = make_unknown_id_error(f"objects[{patch_index}]", object_id, objects)
                raise InputError(f"{unknown_id_error}, and a new one needs a type")
            object_index = added_index_by_id[object_id] = len(objects)
        old_object = objects[object_index] if object_index < len(objects) else None
        fields["id"] = old_object.id if old_object else object_id
        replacements[object_index] = (
            patch if isinstance(patch, SceneObject) else apply_object_patch(old_object, fields, patch_index, scene)
        )
        objects[object_index : object_index + 1] = [replacements[object_index]]
    removed_ids = set[str]()
    for object_id in map(str, ids_to_remove):
        if (object_index := find_index(object_id)) is None:
            raise make_unknown_id_error("remove", object_id, objects)
        removed_ids |= {objects[object_index].id, *objects[object_index].aliases}
    if len(objects) == len(scene.objects) and not removed_ids and relations is None:
        return scene.with_objects(replacements)
    return _remove_objects(
        removed_ids, scene, objects, scene.relations if relations is None else _parse_relation_triples(relations)
    )


def reuse_equal_objects(scene: Scene, previous_scene: Scene) -> Scene:
    """Return `scene` with each object replaced by the instance at its index in `previous_scene`, if they are equal.

    Cached results for those instances then stay valid. Their attributes must also be in the same order.
    """
    pairs = enumerate(zip(scene.objects, previous_scene.objects, strict=False))
    return scene.with_objects(
        {
            index: old_object
            for index, (new_object, old_object) in pairs
            if new_object == old_object and [*new_object.attributes] == [*old_object.attributes]
        }
    )


def _remove_objects(
    removed_ids: set[str], scene: Scene, objects: list[SceneObject], relations: Iterable[tuple[str, str, str]]
) -> Scene:
    """Return `scene` with `objects` and `relations`, except those that involve `removed_ids`.

    The contents of a removed closed container are removed too, and added to `removed_ids` in place. The target is
    cleared if any of it is removed.
    """
    while (
        contained_ids := {scene_object.id for scene_object in objects if scene_object.inside in removed_ids}
        - removed_ids
    ):
        removed_ids |= contained_ids
    return scene.with_fields(
        objects=tuple(scene_object for scene_object in objects if scene_object.id not in removed_ids),
        relations=tuple(relation for relation in relations if removed_ids.isdisjoint(relation[::2])),
        target=scene.target if removed_ids.isdisjoint(scene.target) else (),
    )


def _parse_relation_triples(relations: Iterable[Iterable[Any]]) -> list[tuple[str, str, str]]:
    """Validate `relations` and return them as (subject id, relation name, landmark id) strings."""
    with serialization.prefix_errors("relations"):
        triples = serialization.convert_document(to_plain_data(list(relations)), list[tuple[str | int, str, str | int]])
    return [(str(subject), name, str(landmark)) for subject, name, landmark in triples]


def _encode_custom_type(value: Any) -> Any:
    """Convert a Mapping or an array to built-in types, as msgspec's `enc_hook`. Raises InputError for other types."""
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    raise InputError(f"a scene holds text, numbers, lists and mappings, not a {type(value).__name__}")
