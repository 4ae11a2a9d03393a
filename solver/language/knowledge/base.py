"""The knowledge base: for each word, the objects of the domain that it clearly fits and clearly excludes.

For every other object the word is unknown, and an unknown never excludes a distractor.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from functools import cached_property

from msgspec import Struct

from solver.language.knowledge.asserted_relations import AssertedRelations
from solver.language.knowledge.attribute_index import to_realisable_value
from solver.language.knowledge.head_attributes import is_head_value
from solver.language.knowledge.landmarks import LandmarkFinder
from solver.language.knowledge.property_index import PropertyIndex
from solver.language.knowledge.relations import DomainRelations
from solver.language.knowledge.room_regions import RoomRegions
from solver.language.knowledge.rooms import RoomIndex
from solver.language.knowledge.view_independent_cache import ViewIndependentCache
from solver.language.knowledge.viewpoints import Viewpoints
from solver.language.lexicon.base import Lexicon
from solver.language.lexicon.normalization import normalize_name
from solver.language.lexicon.ontology import Ontology
from solver.language.syntax.description import Group, PlaceName
from solver.scene.bitset import Extension, ObjectSet, iter_indices
from solver.scene.geometry.layout import Layout
from solver.scene.geometry.reference_frame import ReferenceFrame
from solver.scene.geometry.room_shape import RoomShape
from solver.scene.geometry.spatial_relations import SpatialRelations
from solver.scene.incremental_cache import IncrementalCache
from solver.scene.model import Scene, SceneObject, VisibleIds
lazy from solver.language.knowledge.gradable_properties import GradableProperties
lazy from solver.language.knowledge.grouping import Grouping
lazy from solver.language.knowledge.landmark_views import LandmarkViews
lazy from solver.scene.geometry.betweenness import Betweenness
lazy from solver.scene.geometry.distance_comparison import DistanceComparison

# A movable object that is shorter than this fraction of the reach, such as a book, must be searched for.
_MIN_PROMINENT_REACH_RATIO = 0.7


class Knowledge(Struct, frozen=True, eq=False, dict=True, weakref=True, kw_only=True):
    """A read-only view of what a hearer can tell about one room of a scene. Objects are indexed in input order.

    `builder.build_knowledge` creates it. Instances are compared and hashed by identity.
    """

    scene: Scene
    lexicon: Lexicon
    ontology: Ontology
    rooms: RoomIndex
    room_key: str | None
    stated_room: str | None
    """The room name that a description must state, if any."""
    visible_ids: VisibleIds | None
    things: Sequence[SceneObject]
    perception_cache: IncrementalCache
    """The cache that maps the scene's objects to `things`, which the builder reuses after an update."""
    unknown_room_objects: ObjectSet
    """The objects that may be in another room."""
    hidden_objects: ObjectSet
    """The objects that a hearer may not see, and so cannot be required to count."""
    non_landmarks: Set[int]
    """The indices of the objects that may not be used as landmarks."""

    property_index: PropertyIndex
    # The next six fields are the members of `property_index` that inner loops use.
    index_by_id: Mapping[str, int]
    all_objects: ObjectSet
    concepts: Sequence[str]
    get_noun_extension: Callable[[str], Extension]
    get_same_category_objects: Callable[[int], ObjectSet]
    get_attribute_extension: Callable[[str, str], Extension]
    """Unlike that of `property_index`, it also excludes inconspicuous boxes, of which a negation may not be true."""

    layout: Layout
    frame: ReferenceFrame
    spatial_relations: SpatialRelations
    view_independent_cache: ViewIndependentCache
    asserted_relations: AssertedRelations
    relations: DomainRelations
    landmark_finder: LandmarkFinder
    build_faced: Callable[[Knowledge], Knowledge | None]
    """Computes `faced_knowledge` on first use. The builder supplies it, so this module need not import the builder."""
    _unrelated_cache: dict[tuple[str, ObjectSet], ObjectSet] = {}
    _clear_plural_cache: dict[str, bool] = {}

    def list_realisable_attributes(self, index: int) -> list[tuple[str, str]]:
        """Return the (name, value) pairs that a description may state of the object at `index`, in input order."""
        attributes = self.things[index].attributes.items()
        return [
            (name, realisable_value)
            for name, values in attributes
            for value in values
            if (realisable_value := to_realisable_value(self.ontology, name, value))
            and not is_head_value(self.ontology, self.things[index], name, value)
        ]

    @cached_property
    def gradable_properties(self) -> GradableProperties:
        return GradableProperties(self.frame, self.property_index)

    @property
    def room_shape(self) -> RoomShape:
        return self.view_independent_cache.room_shape

    @property
    def betweenness(self) -> Betweenness:
        return self.view_independent_cache.betweenness

    @property
    def distances(self) -> DistanceComparison:
        return self.view_independent_cache.distances

    @property
    def regions(self) -> RoomRegions:
        return self.view_independent_cache.regions

    def get_region_extension(self, name: PlaceName, candidates: ObjectSet = -1) -> Extension:
        """Return the extension of the region `name` among `candidates` (default: all), as a speaker may use it.

        If the scene asserts what is on its floor, "on the floor" is that relation, and the region's extension is empty.
        """
        if name == "floor" and self._has_asserted_floor_relation:
            return Extension(0, 0)
        return self.regions.get_speaker_extension(name, candidates)

    @cached_property
    def _has_asserted_floor_relation(self) -> bool:
        """Whether the scene asserts that an object is on a floor that can be a landmark."""
        floors = [index for index in iter_indices(self.get_noun_extension("floor").fits) if self.can_be_landmark(index)]
        return any(("on", floor) in asserted for floor in floors for asserted in self.relations.asserted_by_subject)

    @cached_property
    def grouping(self) -> Grouping:
        """The groups, rows and columns of this domain."""
        stated_colors = [
            (name, value)
            for name, value in self.property_index.attribute_values
            if self.ontology.normalize_attribute(name) == "color"
        ]
        objects_by_color = {value: self.get_attribute_extension(name, value).fits for name, value in stated_colors}
        return Grouping(
            self.frame,
            self.property_index,
            objects_by_color,
            self.property_index.find_objects_without("color"),
            self.hidden_objects,
            self.view_independent_cache.clusters_by_concept,
        )

    def get_group_extension(self, group: Group, candidates: ObjectSet = -1) -> Extension:
        """Return the extension of the modifier `group`, with its colour. It is valid only for `candidates`."""
        fits, excludes = self.grouping.get_group_extension(group.count, group.middle, candidates)
        color_extension = self.get_attribute_extension("color", group.color) if group.color else Extension(fits, 0)
        return Extension(fits & color_extension.fits, excludes | color_extension.excludes)

    @cached_property
    def faced_knowledge(self) -> Knowledge | None:
        """The same domain for a hearer who turns to face each object, or None if that adds no directions."""
        return self.build_faced(self)

    @cached_property
    def viewpoints(self) -> Viewpoints:
        return Viewpoints(self.scene, self.frame, self.room_shape)

    @cached_property
    def landmark_views(self) -> LandmarkViews:
        return LandmarkViews(
            self._heading_by_landmark, self.viewpoints, self.relations, self.view_independent_cache, self.hidden_objects
        )

    def list_faceable_landmarks(self, referent: int) -> list[int]:
        """Return the candidate landmarks of `referent` that a hearer can face, except those of its own category."""
        return [
            landmark
            for landmark in (
                self.landmark_finder.find_distance_landmarks(referent) if self._heading_by_landmark else ()
            )
            if landmark in self._heading_by_landmark and not self.get_same_category_objects(referent) >> landmark & 1
        ]

    @cached_property
    def _heading_by_landmark(self) -> dict[int, float]:
        """The heading of a hearer who is told to face an object, for each that can be faced from only one side.

        It is empty if the hearer has a viewpoint, or if the scene asserts a relation such as "left-of", whose frame a
        stated view might contradict.
        """
        if self.frame.viewer != "none" or not self.scene.derive or not self.faced_knowledge:
            return {}
        asserted_names = {name for pairs in self.relations.asserted_by_subject for name, _ in pairs}
        if any(map(self.ontology.is_viewpoint_relation, asserted_names)):
            return {}
        return {
            index: heading
            for index in iter_indices(self.layout.positioned_objects & ~self.unknown_room_objects)
            if (heading := self.faced_knowledge.things[index].wall) is not None and self.is_prominent(index)
        }

    def is_prominent(self, index: int) -> bool:
        """Return whether a hearer finds the object at `index` at a glance: whether it is large or fixed."""
        length = self.layout.lengths.values[index]
        return length is None or length >= _MIN_PROMINENT_REACH_RATIO * self.layout.reach or not self.is_movable(index)

    def find_unrelated(self, name: str, landmarks: ObjectSet) -> ObjectSet:
        """Return the objects that clearly have the relation `name` to none of `landmarks`."""
        if (name, landmarks) not in self._unrelated_cache:
            self._unrelated_cache[name, landmarks] = self.relations.find_unrelated(name, landmarks)
        return self._unrelated_cache[name, landmarks]

    def compute_negated_relation_extension(self, name: str, noun: str) -> Extension:
        """Return the extension of having the relation `name` to no `noun`, as in "not wearing a hat".

        It is empty unless the absence of an assertion is evidence, and no unseen object may be a `noun`.
        """
        is_decidable = self.relations.is_closed_world(name) or (name == "in" and self.frame.enclosed_objects)
        if not is_decidable or self.property_index.has_unseen(noun):
            return Extension(0, 0)
        related = 0
        for landmark in iter_indices(self.get_noun_extension(noun).fits):
            related |= self.relations.find_fitting(name, landmark)
        return Extension(self.find_unrelated(name, self.property_index.find_possible_matches(noun, ())), related)

    @cached_property
    def negated_relations(self) -> list[tuple[str, str, Extension]]:
        """A (relation, noun, extension of the negation) tuple for each asserted relation and each landmark type."""
        nouns: dict[tuple[str, str], str] = {}
        for landmark, name in sorted(
            {pair[::-1] for asserted in self.relations.asserted_by_subject for pair in asserted}
        ):
            if self.can_be_landmark(landmark):
                nouns.setdefault((name, self.concepts[landmark]), self.things[landmark].type)
        return [(name, noun, self.compute_negated_relation_extension(name, noun)) for (name, _), noun in nouns.items()]

    def can_be_landmark(self, index: int) -> bool:
        return index not in self.non_landmarks

    def has_clear_plural(self, noun: str) -> bool:
        """Return whether the plural of `noun` can name several objects, which it cannot if it is itself a type here."""
        if (is_clear := self._clear_plural_cache.get(noun)) is None:
            plural = normalize_name(self.lexicon.get_plural(noun))
            is_clear = self._clear_plural_cache[noun] = self.lexicon.get_noun_forms(noun).number == "count" and all(
                normalize_name(name) != plural for name in {scene_object.type for scene_object in self.things}
            )
        return is_clear

    def is_movable(self, index: int) -> bool:
        return self.ontology.is_movable(self.things[index])

    def classify_landmark_type(self, referent: int, landmarks: Iterable[int]) -> str:
        """Return the attribute type of a modifier that relates `referent` to `landmarks`.

        It is "distractor-landmark" if a landmark has the referent's type, else "micro-landmark" if one is movable, and
        else "macro-landmark".
        """
        has_movable, concepts = False, self.concepts
        for landmark in landmarks:
            if concepts[landmark] == concepts[referent]:
                return "distractor-landmark"
            has_movable = has_movable or self.ontology.is_movable(self.things[landmark])
        return "micro-landmark" if has_movable else "macro-landmark"
