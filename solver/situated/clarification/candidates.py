"""Queries about a dialogue's candidate objects in a scene that may have changed."""

import math
from collections.abc import Collection

from solver.api.describer import Describer
from solver.scene.model import Pose


def filter_existing_ids(describer: Describer, object_ids: Collection[str]) -> tuple[str, ...]:
    """Return those of `object_ids` that are still in the scene of `describer`, in scene order."""
    requested_ids = set(object_ids)
    return tuple(scene_object.id for scene_object in describer.scene.objects if scene_object.id in requested_ids)


def find_same_category_ids(describer: Describer, noun: str | None, object_ids: tuple[str, ...]) -> tuple[str, ...]:
    """Return the ids of the objects other than `object_ids` that match `noun` or a type of theirs."""
    ontology = describer.speaker.lexicon.ontology
    nouns = {
        ontology.normalize_type(describer.get_object(object_id).type)
        for object_id in filter_existing_ids(describer, object_ids)
    }
    nouns.update(filter(None, [noun]))
    return tuple(
        scene_object.id
        for scene_object in describer.scene.objects
        if scene_object.id not in object_ids
        and any(ontology.noun_taxonomy.is_subtype(ontology.normalize_type(scene_object.type), name) for name in nouns)
    )


def sort_by_accessibility(describer: Describer, object_ids: Collection[str]) -> tuple[str, ...]:
    """Return the existing `object_ids` by distance from the viewer, with enclosed and distractor-only objects last."""
    viewer = describer.scene.viewer

    def compute_sort_key(object_id: str) -> tuple[bool, float]:
        scene_object, distance = describer.get_object(object_id), math.inf
        if isinstance(viewer, Pose) and scene_object.position:
            distance = math.dist(viewer.position[:2], scene_object.position[:2])
        return scene_object.inside is not None or scene_object.is_distractor_only, distance

    return tuple(sorted(filter_existing_ids(describer, object_ids), key=compute_sort_key))
