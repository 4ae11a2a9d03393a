"""Removal of the asserted relations that a move has made stale, as when a mug is no longer on the table."""

from collections.abc import Collection
from math import inf
from operator import attrgetter

from msgspec import structs

from solver.language.lexicon.ontology import Ontology
from solver.scene.bitset import iter_indices
from solver.scene.geometry.layout import Layout
from solver.scene.geometry.reference_frame import ReferenceFrame
from solver.scene.geometry.spatial_relations import DIRECTION_BY_RELATION, SPATIAL_RELATIONS, SpatialRelations
from solver.scene.model import Scene


class GeometricSupport:
    """The evidence that the geometry of all of `scene` gives for relations. `previous` supplies reusable caches."""

    def __init__(self, scene: Scene, ontology: Ontology, previous: GeometricSupport | None = None) -> None:
        """Prepare to measure how well the geometry of `scene` supports its listed relations."""
        self.scene, self._ontology = scene, ontology
        layout = Layout(scene, scene.objects, previous._spatial_relations.layout if previous else None)
        self._spatial_relations: SpatialRelations = SpatialRelations(
            ReferenceFrame(layout, scene.listed_for or scene.viewer)
        )
        self._index_by_id = {scene_object.id: index for index, scene_object in enumerate(scene.objects)}

    def get_support_level(self, subject_id: str, relation: str, landmark_id: str) -> int | None:
        """Return 2 if geometry shows `relation` of `subject_id` to `landmark_id`, 1 if it allows it, and 0 otherwise.

        Return None if `relation` is not spatial, or if an object is missing or has no position.
        """
        name, spatial_relations = self._to_spatial_relation(relation), self._spatial_relations
        subject, landmark = self._index_by_id.get(subject_id), self._index_by_id.get(landmark_id)
        if (
            name is None
            or subject is None
            or landmark is None
            or spatial_relations.layout.compute_distance(subject, landmark) == inf
        ):
            return None
        if (
            name in DIRECTION_BY_RELATION
            and spatial_relations.frame.find_on_landmark_side(DIRECTION_BY_RELATION[name], landmark) >> subject & 1
        ):
            return 2
        return spatial_relations.find_suggested(name, landmark) >> subject & 1

    def find_possible_subject_ids(self, relation: str, landmark_id: str) -> set[str]:
        """Return the ids of the objects whose geometry allows `relation` to `landmark_id`."""
        name, landmark = self._to_spatial_relation(relation), self._index_by_id.get(landmark_id)
        subjects = self._spatial_relations.find_suggested(name, landmark) if name and landmark is not None else 0
        return {self.scene.objects[index].id for index in iter_indices(subjects)} - {landmark_id}

    def _to_spatial_relation(self, relation: str) -> str | None:
        """Return the canonical name of a spatial `relation`, "touching" for another contact relation, or else None."""
        name = self._ontology.normalize_relation(relation)
        return name if name in SPATIAL_RELATIONS else "touching" if self._ontology.is_contact_relation(name) else None


def can_have_stale_relations(scene: Scene) -> bool:
    """Return whether `scene` has a relation, a `complete` list or an `inside` field that a move could make stale."""
    return bool(scene.relations or scene.complete or any(map(attrgetter("inside"), scene.objects)))


def find_moved_ids(before: Scene, after: Scene) -> set[str]:
    """Return the ids of the objects of `after` that are new, or whose geometry differs from that in `before`."""
    get_geometry = attrgetter("position", "extent", "box", "rotation")
    if len(before.objects) == len(after.objects):
        changed_pairs = [(old, new) for old, new in zip(before.objects, after.objects, strict=True) if old is not new]
        if all(old.id == new.id for old, new in changed_pairs):
            return {new.id for old, new in changed_pairs if get_geometry(old) != get_geometry(new)}
    old_geometry_by_id = {old.id: get_geometry(old) for old in before.objects}
    return {new.id for new in after.objects if old_geometry_by_id.get(new.id) != get_geometry(new)}


def remove_stale_relations(
    before: GeometricSupport, after: GeometricSupport, moved_ids: Collection[str], ontology: Ontology
) -> Scene:
    """Return `after.scene` without the relations of `moved_ids` whose geometric support has decreased.

    An object's `inside` is cleared by the same rule. A relation is removed from `complete` if the move may have created
    an instance of it that is not asserted.
    """
    scene = after.scene

    def is_stale(*relation: str) -> bool:
        if relation[0] not in moved_ids and relation[2] not in moved_ids:
            return False
        old_level, new_level = before.get_support_level(*relation), after.get_support_level(*relation)
        return old_level is not None and new_level is not None and new_level < old_level

    def is_still_complete(name: str) -> bool:
        name_and_inverse = {name, ontology.get_inverse(ontology.normalize_relation(name)) or name}
        return all(
            after.find_possible_subject_ids(relation, moved_id) <= before.find_possible_subject_ids(relation, moved_id)
            for relation in name_and_inverse
            for moved_id in moved_ids
        )

    relations = tuple(relation for relation in scene.relations if not is_stale(*relation))
    complete = scene.complete and tuple(filter(is_still_complete, scene.complete))
    unenclosed_by_index = {
        index: structs.replace(scene_object, inside=None)
        for index, scene_object in enumerate(scene.objects)
        if scene_object.inside is not None and is_stale(scene_object.id, "in", scene_object.inside)
    }
    if len(relations) < len(scene.relations) or complete != scene.complete:
        scene = scene.with_fields(relations=relations, complete=complete)
    return scene.with_objects(unenclosed_by_index) if unenclosed_by_index else scene
