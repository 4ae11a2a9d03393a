"""The relations in a domain: the objects that clearly have a relation to a landmark, and those that clearly lack it.

Both the scene's assertions and its geometry are evidence. A relation is false only if one of them gives evidence
against it and neither supports it.
"""

from functools import cached_property

from solver.common.bounded_cache import store_bounded
from solver.language.knowledge.asserted_relations import SUPPORT_RELATIONS, AssertedRelations
from solver.language.knowledge.room_regions import BEARING_RELATIONS
from solver.language.knowledge.view_independent_cache import ViewIndependentCache
from solver.language.lexicon.ontology import Ontology
from solver.language.lexicon.word_lists import load_noun_classes
from solver.scene.bitset import ObjectSet, iter_indices, make_bitset
from solver.scene.geometry.spatial_relations import (
    CONTACT_RELATIONS,
    DERIVED_RELATIONS,
    HORIZONTAL_RELATIONS,
    PROXIMITY_RELATIONS,
    SPATIAL_RELATIONS,
    SpatialRelations,
)
from solver.scene.geometry.support import derive_support_relations, may_rest_on
from solver.scene.model import Scene

# A set has a bit for each object, so an unbounded cache of sets would grow with the square of the domain's size.
_MAX_CACHED_SET_COUNT = 4_096


class DomainRelations:
    """Combines `asserted_relations` with the relations that `spatial_relations` derives from geometry.

    The positions of `unknown_room_objects` are no evidence, because those objects may be in another room.
    The regions of `view_independent_cache` decide the `BEARING_RELATIONS`, from the room's shape and objects' fronts.
    `unturned` has the relations of the same domain before the hearer turned, whose view-independent results are shared.
    """

    def __init__(
        self,
        scene: Scene,
        ontology: Ontology,
        spatial_relations: SpatialRelations,
        asserted_relations: AssertedRelations,
        unknown_room_objects: ObjectSet,
        view_independent_cache: ViewIndependentCache,
        unturned: DomainRelations | None = None,
    ) -> None:
        """Combine the relations that geometry gives with those that `scene` lists, for one domain."""
        self._view_independent_cache, self._unturned = view_independent_cache, unturned
        self._ontology = ontology
        self._spatial_relations = spatial_relations
        self._index_by_id = asserted_relations.index_by_id
        self._unknown_room_objects = unknown_room_objects
        self._objects, self.uses_geometry = spatial_relations.layout.objects, scene.derive
        self._all_objects: ObjectSet = (1 << len(self._objects)) - 1
        self._asserted_relations = asserted_relations
        self.asserted_by_subject = self._asserted_relations.relations_by_subject
        self._declares_complete = scene.complete is not None
        complete_names = {ontology.normalize_relation(name) for name in scene.complete or ()}
        # An object under another need not have it on top, so neither "on" nor "under" makes its inverse complete.
        complete_names |= {
            inverse for name in complete_names - {"on", "under"} if (inverse := ontology.get_inverse(name))
        }
        self.complete_relations = frozenset(filter(self._asserted_relations.is_usable, complete_names))
        """The relations that the scene declares complete, which hold exactly where they are asserted."""
        self._excludes_cache: dict[tuple[str, int], ObjectSet] = {}
        self._derived_cache: dict[tuple[int, int], list[str]] = {}
        self._fits_cache: dict[tuple[str, int], tuple[ObjectSet, ObjectSet]] = {}
        """For each relation and landmark, the subjects that `find_fitting` has yet to test, and those that passed."""
        self._surface_cache: dict[int, int | None] = unturned._surface_cache if unturned else {}
        self._bearing_cache: dict[tuple[int, int], list[str]] = unturned._bearing_cache if unturned else {}

    def is_closed_world(self, name: str) -> bool:
        """Return whether the relation `name` counts as false where the assertions neither state nor suggest it."""
        if self._declares_complete:
            return name in self.complete_relations
        return self._asserted_relations.has_implying_relation(name) and not (
            self.uses_geometry and name in SPATIAL_RELATIONS
        )

    def derive_relations(self, subject: int, landmark: int) -> list[str]:
        """Return the relations of `subject` to `landmark` that follow from geometry.

        Complete relations are omitted, and so are "in" and "on" where they are implausible for the two objects.
        """
        if not self.uses_geometry:
            return []
        if (names := self._derived_cache.get((subject, landmark))) is None:
            is_resting = self._find_supporting_surface(subject) == landmark
            names = self._derived_cache[subject, landmark] = [
                name
                for name in (["on"] if is_resting else self._spatial_relations.derive_relations(subject, landmark))
                if (name not in SUPPORT_RELATIONS or self._is_support_plausible(subject, name, landmark))
                and name not in self.complete_relations
            ]
        return names

    def _find_supporting_surface(self, subject: int) -> int | None:
        """Return the only object that holds things on it and that `subject` may rest on, or None.

        This finds the bed under a pillow, although the bed's box reaches up to the top of its headboard.
        """
        if subject not in self._surface_cache:
            layout = self._spatial_relations.layout
            has_footprint = layout.has_extents and all(layout.half_extents[subject][:2])
            surfaces = [
                neighbor
                for gap, neighbor in (layout.find_neighbors(subject) if has_footprint else ())
                if gap <= layout.isotropic_margin
                and may_rest_on(layout, subject, neighbor)
                and "on" in self._ontology.get_affordances(self._objects[neighbor].type).support_relations
                and self._ontology.noun_taxonomy.get_concept(self._objects[neighbor].type)
                not in load_noun_classes().surfaces
            ]
            is_clear = (
                len(surfaces) == 1
                and self._is_support_plausible(subject, "on", surfaces[0])
                and not self._is_freestanding(subject)
            )
            self._surface_cache[subject] = surfaces[0] if is_clear else None
        return self._surface_cache[subject]

    def derive_bearing_relations(self, subject: int, landmark: int) -> list[str]:
        """Return the `BEARING_RELATIONS` of `subject` to `landmark` by geometry, except the closed-world ones.

        An object that rests on furniture is not said to be on a wall.
        """
        if (names := self._bearing_cache.get((subject, landmark))) is None:
            names = self._bearing_cache[subject, landmark] = [
                name for name in self._derivable_bearing_relations if self._has_bearing(name, subject, landmark)
            ]
        return names

    def _has_bearing(self, name: str, subject: int, landmark: int) -> bool:
        return self._view_independent_cache.regions.has_bearing(name, subject, landmark) and (
            name != "same-wall" or self._find_supporting_surface(subject) is None
        )

    @cached_property
    def _derivable_bearing_relations(self) -> list[str]:
        return [name for name in BEARING_RELATIONS if self.uses_geometry and not self.is_closed_world(name)]

    def has_relation(self, name: str, subject: int, landmark: int) -> bool:
        """Return whether the relation `name` of `subject` to `landmark` is asserted, derived, or implied by either."""
        if (name, landmark) in self.asserted_by_subject[subject]:
            return True
        if name in self.complete_relations or subject == landmark:
            return False
        implying_names = self._ontology.get_implying_relations(name) & DERIVED_RELATIONS
        if implying_names and not implying_names.isdisjoint(self.derive_relations(subject, landmark)):
            return True
        if name in self._derivable_bearing_relations:
            return self._has_bearing(name, subject, landmark)
        if name == "containing" and "in" in self.derive_relations(landmark, subject):
            return True
        return bool(self._asserted_relations.find_certain_subjects(name, landmark) >> subject & 1)

    def find_fitting(self, name: str, landmark: int, candidates: ObjectSet = -1) -> ObjectSet:
        """Return the `candidates` that clearly have the relation `name` to `landmark`. Each is tested only once."""
        key = name, landmark
        untested, fitting = self._fits_cache.get(key) or (self._find_testable_subjects(name, landmark), 0)
        for subject in iter_indices(untested & candidates):
            fitting |= self.has_relation(name, subject, landmark) << subject
        store_bounded(self._fits_cache, key, (untested & ~candidates, fitting), _MAX_CACHED_SET_COUNT)
        return fitting & candidates

    def _find_testable_subjects(self, name: str, landmark: int) -> ObjectSet:
        """Return a superset of `find_fitting`: the asserted subjects, and the objects that geometry may relate."""
        layout, asserted_relations = self._spatial_relations.layout, self._asserted_relations
        if name in self.complete_relations:
            return asserted_relations.find_asserted_subjects(name, landmark) & self._all_objects
        subjects = asserted_relations.find_certain_subjects(name, landmark) & self._all_objects
        if name in self._derivable_bearing_relations:
            return subjects | layout.positioned_objects
        return subjects | make_bitset(
            index for _, index in (layout.find_neighbors(landmark) if self.uses_geometry else ())
        )

    def find_excluded(self, name: str, landmark: int) -> ObjectSet:
        """Return the objects that clearly lack the relation `name` to `landmark`, including `landmark` itself."""
        if self._unturned and name not in HORIZONTAL_RELATIONS:
            return self._unturned.find_excluded(name, landmark)
        key = name, landmark
        if (excluded := self._excludes_cache.get(key)) is None:
            possible = (
                self._asserted_relations.find_asserted_subjects(name, landmark)
                if name in self.complete_relations
                else self._find_possible(name, landmark)
            )
            excluded = self._all_objects & ~possible | 1 << landmark
            store_bounded(self._excludes_cache, key, excluded, _MAX_CACHED_SET_COUNT)
        return excluded

    def find_unrelated(self, name: str, landmarks: ObjectSet) -> ObjectSet:
        """Return the objects that clearly lack the relation `name` to all `landmarks` and all out-of-domain objects."""
        unrelated = self._all_objects & ~self._asserted_relations.find_related_to_outside(name)
        for landmark in iter_indices(landmarks):
            unrelated &= self.find_excluded(name, landmark)
        return unrelated

    def _find_possible(self, name: str, landmark: int) -> ObjectSet:
        """Return the objects that may have the relation `name` to `landmark`, by the assertions or by geometry."""
        if self.is_closed_world(name):
            possible_by_geometry = self._find_suggested(name, landmark) if name in SPATIAL_RELATIONS else 0
        else:
            possible_by_geometry = self._all_objects & ~self._find_disproved(name, landmark)
        if name == "in" and landmark in self._container_indices:
            # `landmark` is a closed container, so no visible object is in it.
            possible_by_geometry &= self._spatial_relations.frame.enclosed_objects
        elif name in SUPPORT_RELATIONS:
            possible_by_geometry = self._include_stacked_objects(possible_by_geometry & ~(1 << landmark))
        return self._asserted_relations.find_possible_subjects(name, landmark) | possible_by_geometry

    def _find_disproved(self, name: str, landmark: int) -> ObjectSet:
        """Return the objects whose geometry contradicts the relation `name` to `landmark`."""
        if self.uses_geometry and name in SPATIAL_RELATIONS:
            disproved = self._spatial_relations.find_disproved(name, landmark)
            return disproved & ~self._find_within_asserted_distance(name, landmark)
        if name in self._derivable_bearing_relations:
            return self._view_independent_cache.regions.find_without_bearing(name, landmark)
        return (
            self._spatial_relations.find_not_touching(landmark)
            if self.uses_geometry and self._ontology.is_contact_relation(name)
            else 0
        )

    def _find_suggested(self, name: str, landmark: int) -> ObjectSet:
        """Return the objects whose geometry suggests the relation `name` to `landmark`, even if it is not asserted."""
        if self._unknown_room_objects >> landmark & 1:
            return self._all_objects
        suggested = (
            self._spatial_relations.find_suggested(name, landmark)
            | self._find_within_asserted_distance(name, landmark)
            | self._unknown_room_objects
        )
        if name in SUPPORT_RELATIONS:
            return suggested & ~self._asserted_relations.supported_objects
        return (
            suggested
            if name in CONTACT_RELATIONS
            else self._asserted_relations.include_supported_objects(suggested & ~(1 << landmark))
        )

    def _find_within_asserted_distance(self, name: str, landmark: int) -> ObjectSet:
        """Return the objects no farther from `landmark` than an asserted subject of the proximity relation `name`.

        If the scene calls one object near, any object that is no farther may be near too, regardless of the reach.
        """
        layout = self._spatial_relations.layout
        subjects = (
            self._asserted_relations.find_asserted_subjects(name, landmark) & layout.positioned_objects
            if name in PROXIMITY_RELATIONS
            else 0
        )
        if not (subjects and layout.centers[landmark]):
            return 0
        radius = max(layout.compute_gap(index, landmark) for index in iter_indices(subjects)) + layout.isotropic_margin
        return make_bitset(index for _, index in layout.find_within_radius(landmark, radius))

    def _include_stacked_objects(self, objects: ObjectSet) -> ObjectSet:
        """Return `objects` plus all that is in or on them, transitively: by assertion or, if movable, by geometry."""
        layout, objects = self._spatial_relations.layout, self._asserted_relations.include_supported_objects(objects)
        queue = [] if layout.kind.is_image else list(iter_indices(objects & layout.areas.measured_objects))
        for supporter in queue:
            for _, neighbor in (
                layout.find_within_radius(supporter, layout.isotropic_margin)
                if self._ontology.is_movable(self._objects[supporter])
                else ()
            ):
                if not objects >> neighbor & 1 and derive_support_relations(layout, neighbor, supporter):
                    objects = self._asserted_relations.include_supported_objects(objects | 1 << neighbor)
                    queue.append(neighbor)
        return objects

    @cached_property
    def _container_indices(self) -> set[int | None]:
        """The indices of the objects that enclose another. None stands for a container outside the domain."""
        return {
            self._index_by_id.get(self._objects[index].inside or "")
            for index in iter_indices(self._spatial_relations.frame.enclosed_objects)
        }

    def _is_support_plausible(self, subject: int, name: str, landmark: int) -> bool:
        """Return whether the derived relation `name`, "in" or "on", is plausible for `subject` and `landmark`."""
        subject_object, ontology = self._objects[subject], self._ontology
        if not ontology.is_movable(subject_object) or self._asserted_relations.supported_objects >> subject & 1:
            return False
        if name == "in" and landmark in self._container_indices:
            return False
        can_support = name in ontology.get_affordances(self._objects[landmark].type).support_relations
        if self._spatial_relations.layout.kind.is_image:
            # In an image, a person who sits behind a table is within the table's box too.
            return can_support and not self._is_freestanding(subject)
        return can_support or name == "on"

    def _is_freestanding(self, index: int) -> bool:
        """Return whether object `index` is of a category that stands on the ground, even within another's box."""
        ancestors = self._ontology.noun_taxonomy.get_possible_ancestors(self._objects[index].type, include_links=False)
        return not load_noun_classes().freestanding.isdisjoint(ancestors)
