"""The relations that a scene asserts, and those that follow or may follow by inversion, implication or chaining."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property

from solver.language.lexicon.ontology import Ontology
from solver.scene.bitset import ObjectSet, iter_indices, make_bitset
from solver.scene.geometry.spatial_relations import CONTACT_RELATIONS, SPATIAL_RELATIONS, SpatialRelations
from solver.scene.model import Scene, SceneObject
from solver.scene.transitive_closure import AdjacencyList, compute_transitive_closure

# The relations whose subject moves with its landmark.
SUPPORT_RELATIONS = ("in", "on")
# For each relation that a supporter has to a supported object, the supported object's relation to the supporter.
SUPPORT_RELATION_BY_INVERSE = {"under": "on", "containing": "in"}

# The subject indices, by relation name and then by landmark index.
_SubjectTable = dict[str, dict[int, list[int]]]


class AssertedRelations:
    """An index of `scene.relations` and of the objects' `inside` fields, for the domain in `index_by_id`.

    Objects outside the domain get the indices after the domain's, because a chain of relations may pass through them.
    """

    def __init__(
        self, scene: Scene, ontology: Ontology, spatial_relations: SpatialRelations, index_by_id: Mapping[str, int]
    ) -> None:
        """Index the relations that `scene` lists between the objects in `index_by_id`, with those that they imply."""
        self._ontology, self.index_by_id, self._domain_size = ontology, index_by_id, len(index_by_id)
        self._relations, self._has_valid_sides = scene.relations, _has_valid_sides(scene, spatial_relations)
        self._outside_objects = _list_outside_objects(scene, index_by_id)
        self._resting_cache: dict[tuple[int, int], bool] = {}
        """For each (subject, landmark) pair whose geometry was tested, whether the subject rests on the landmark."""
        self.relations_by_subject: list[set[tuple[str, int]]] = [set() for _ in index_by_id]
        """For each object, the (name, landmark) pairs of its relations in the domain, including certain inverses."""
        self._certain_subjects: _SubjectTable = defaultdict(lambda: defaultdict(list))
        self._uncertain_subjects: _SubjectTable = defaultdict(lambda: defaultdict(list))
        """The inverses of asserted relations that need not be true."""
        self._graph_cache: dict[tuple[str, str], tuple[AdjacencyList, dict[int, ObjectSet]]] = {}

        extended_index_by_id = {
            **index_by_id,
            **{scene_object.id: index for index, scene_object in enumerate(self._outside_objects, len(index_by_id))},
        }
        objects = [*spatial_relations.layout.objects, *self._outside_objects]
        self._objects = objects
        enclosures = [
            (scene_object.id, "in", scene_object.inside) for scene_object in objects if scene_object.inside is not None
        ]
        resolved_names = {
            raw_name: self._resolve_name_and_inverse(raw_name)
            for raw_name in {"in", *[name for _, name, _ in scene.relations]}
        }
        domain_size, certain_subjects, by_subject = self._domain_size, self._certain_subjects, self.relations_by_subject
        for subject_id, raw_name, landmark_id in (*scene.relations, *enclosures):
            name, inverse, is_inverse_always_true = resolved_names[raw_name]
            subject, landmark = extended_index_by_id[subject_id], extended_index_by_id[landmark_id]
            if name is None:
                continue
            certain_subjects[name][landmark].append(subject)
            is_in_domain = subject < domain_size and landmark < domain_size
            if is_in_domain:
                by_subject[subject].add((name, landmark))
            if inverse is None:
                continue
            if is_inverse_always_true or self._is_inverse_true(name, subject, landmark, spatial_relations):
                certain_subjects[inverse][subject].append(landmark)
                if is_in_domain:
                    by_subject[landmark].add((inverse, subject))
            else:
                self._uncertain_subjects[inverse][subject].append(landmark)
        self._asserted_names = frozenset([*self._certain_subjects, *self._uncertain_subjects])

    def is_valid_for(self, scene: Scene, spatial_relations: SpatialRelations) -> bool:
        """Return whether this index also holds for `scene`, in which the domain's objects must only have moved."""
        return (
            (scene.relations is self._relations or scene.relations == self._relations)
            and _has_valid_sides(scene, spatial_relations) == self._has_valid_sides
            and _list_outside_objects(scene, self.index_by_id) == self._outside_objects
            and all(
                _is_resting_on(*pair, spatial_relations) == was_resting
                for pair, was_resting in self._resting_cache.items()
            )
        )

    def is_usable(self, name: str) -> bool:
        """Return whether assertions of the relation `name` apply. A viewpoint relation needs its original viewer."""
        return self._has_valid_sides or not self._ontology.is_viewpoint_relation(name)

    def has_implying_relation(self, name: str) -> bool:
        """Return whether the scene asserts, for any pair of objects, the relation `name` or one that implies it."""
        return not self._asserted_names.isdisjoint(self._ontology.get_implying_relations(name))

    def find_asserted_subjects(self, name: str, landmark: int) -> ObjectSet:
        """Return the objects asserted to have the relation `name` to `landmark`, directly or by its inverse.

        Implication and transitivity are not applied.
        """
        uncertain = self._uncertain_subjects[name].get(landmark, ()) if name in self._uncertain_subjects else ()
        return make_bitset([*self._certain_subjects[name].get(landmark, ()), *uncertain])

    def find_certain_subjects(self, name: str, landmark: int) -> ObjectSet:
        """Return the objects whose relation `name` to `landmark` is asserted or follows from the assertions."""
        edges, closure = self._get_graph(name, "certain")
        return closure.get(landmark, 0) if self._ontology.is_transitive(name) else make_bitset(edges.get(landmark, ()))

    def find_possible_subjects(self, name: str, landmark: int) -> ObjectSet:
        """Return the objects for which the assertions give any evidence of the relation `name` to `landmark`."""
        edges, closure = self._get_graph(name, "possible")
        # An object beside a table is beside the lamp on it, and an object near that lamp is near the table.
        landmarks = 1 << landmark
        if name in SPATIAL_RELATIONS and name not in CONTACT_RELATIONS:
            landmarks |= self._supporter_closure.get(landmark, 0) | self._supported_closure.get(landmark, 0)
        subjects = make_bitset(subject for index in iter_indices(landmarks) for subject in edges.get(index, ()))
        if name not in SPATIAL_RELATIONS and not self._ontology.is_transitive(name):
            return subjects
        for subject in iter_indices(subjects):
            subjects |= closure.get(subject, 0)
        return subjects

    def include_supported_objects(self, objects: ObjectSet) -> ObjectSet:
        """Return `objects` plus every object that is asserted to be in or on one of them, transitively."""
        for supporter in iter_indices(objects & self._supporting_objects):
            objects |= self._supported_closure[supporter]
        return objects

    @cached_property
    def supported_objects(self) -> ObjectSet:
        """The objects that are asserted to be in or on another object."""
        return make_bitset(self._supporter_closure)

    def find_related_to_outside(self, name: str) -> ObjectSet:
        """Return the objects that may have the relation `name` to an object outside the domain."""
        subjects = 0
        for landmark in self._get_graph(name, "possible")[0] if len(self._objects) > self._domain_size else ():
            subjects |= self.find_possible_subjects(name, landmark) if landmark >= self._domain_size else 0
        return subjects

    @cached_property
    def _support_edges(self) -> AdjacencyList:
        """For each supporter, the objects directly in or on it."""
        return _merge_edges(self._certain_subjects[name] for name in SUPPORT_RELATIONS)

    @cached_property
    def _supported_closure(self) -> dict[int, ObjectSet]:
        """For each supporter, the objects in or on it, transitively."""
        return compute_transitive_closure(self._support_edges)

    @cached_property
    def _supporting_objects(self) -> ObjectSet:
        return make_bitset(self._support_edges)

    @cached_property
    def _supporter_closure(self) -> dict[int, ObjectSet]:
        """For each supported object, the objects that it is in or on, transitively."""
        reversed_edges = defaultdict(list)
        for supporter, supported_indices in self._support_edges.items():
            for supported in supported_indices:
                reversed_edges[supported].append(supporter)
        return compute_transitive_closure(reversed_edges)

    def _get_graph(self, name: str, certainty: str) -> tuple[AdjacencyList, dict[int, ObjectSet]]:
        """Return the landmark-to-subject edges of the relation `name`, and the closure that extends it from a subject.

        `certainty` is "certain" for the edges that imply the relation, or "possible" for those that suggest it.
        """
        if (name, certainty) not in self._graph_cache:
            ontology = self._ontology
            if certainty == "certain":
                edges = _merge_edges(
                    self._certain_subjects[relation] for relation in ontology.get_implying_relations(name)
                )
                closure = compute_transitive_closure(edges) if ontology.is_transitive(name) else {}
            else:
                tables = [self._certain_subjects[relation] for relation in ontology.get_suggesting_relations(name)]
                edges = _merge_edges([*tables, self._uncertain_subjects[name]])
                closure = (
                    compute_transitive_closure(_merge_edges([edges, self._support_edges]))
                    if ontology.is_transitive(name)
                    else self._supported_closure
                )
            self._graph_cache[name, certainty] = edges, closure
        return self._graph_cache[name, certainty]

    def _resolve_name_and_inverse(self, raw_name: str) -> tuple[str | None, str | None, bool]:
        """Return the canonical name of `raw_name`, its inverse, and whether the inverse holds for any pair of objects.

        Both names are None if the relation is not usable.
        """
        name = self._ontology.normalize_relation(raw_name)
        if not self.is_usable(name):
            return None, None, False
        return name, self._ontology.get_inverse(name), name not in ("on", "under", "in")

    def _is_inverse_true(self, name: str, subject: int, landmark: int, spatial_relations: SpatialRelations) -> bool:
        """Return whether `landmark` has the inverse relation to a `subject` that is `name` ("in", "on" or "under") it.

        A ceiling is not under its lamp, a table is not on the cat under it, and a shirt does not contain a man.
        """
        landmark_type = self._objects[landmark].type
        if name == "in":
            return not self._ontology.noun_taxonomy.may_be_subtype(landmark_type, "clothing")
        if name == "under":
            return False
        if "on" in self._ontology.get_affordances(landmark_type).support_relations:
            return True
        if max(subject, landmark) >= self._domain_size:
            return False
        return self._resting_cache.setdefault((subject, landmark), _is_resting_on(subject, landmark, spatial_relations))


def _has_valid_sides(scene: Scene, spatial_relations: SpatialRelations) -> bool:
    """Return whether there is a viewer, and it is the one for which `scene` asserts its viewpoint relations."""
    return spatial_relations.frame.viewer != "none" and not scene.viewer_has_changed


def _list_outside_objects(scene: Scene, index_by_id: Mapping[str, int]) -> list[SceneObject]:
    """Return the objects of `scene` that are not in `index_by_id`, or [] if `scene` has no relation or `inside`."""
    outside_objects = (
        [scene_object for scene_object in scene.objects if scene_object.id not in index_by_id]
        if len(index_by_id) < len(scene.objects)
        else []
    )
    may_be_related = outside_objects and (
        scene.relations or any(scene_object.inside is not None for scene_object in scene.objects)
    )
    return outside_objects if may_be_related else []


def _is_resting_on(subject: int, landmark: int, spatial_relations: SpatialRelations) -> bool:
    """Return whether the geometry shows `subject` on `landmark`. That of an image never does."""
    return not spatial_relations.layout.kind.is_image and "on" in spatial_relations.derive_relations(subject, landmark)


def _merge_edges(tables: Iterable[AdjacencyList]) -> AdjacencyList:
    """Return one adjacency list with the edges of all `tables`."""
    merged: dict[int, list[int]] = defaultdict(list)
    for table in tables:
        for landmark, subjects in table.items():
            merged[landmark] += subjects
    return dict(merged)
