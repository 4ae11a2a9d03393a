"""The candidate landmarks of a referent."""

from collections.abc import Callable, Sequence, Set
from functools import cached_property
from itertools import islice
from math import dist, inf, sqrt

from solver.language.knowledge.asserted_relations import SUPPORT_RELATIONS
from solver.language.knowledge.relations import DomainRelations
from solver.language.knowledge.view_independent_cache import ViewIndependentCache
from solver.language.lexicon.ontology import Ontology
from solver.language.lexicon.word_lists import load_noun_classes
from solver.scene.bitset import ObjectSet, iter_indices
from solver.scene.geometry.layout import Layout
from solver.scene.geometry.scene_kind import SceneKind

# The candidates from geometry are this many nearest objects, plus the nearest object of this many further types.
MAX_NEIGHBOR_COUNT = 8
MAX_EXTRA_TYPE_COUNT = 4
# A global landmark is large and unique in its category, so it can locate a referent from across the room. A domain with
# more objects than the second limit has none.
MAX_GLOBAL_LANDMARK_COUNT = 10
MAX_OBJECTS_FOR_GLOBAL_LANDMARKS = 300
# A plural landmark, such as "the windows", has at most this many members.
MAX_PLURAL_LANDMARK_SIZE = 6
_UPWARD_RELATIONS = frozenset({"above", "directly-above"})
_VERTICAL_RELATIONS = _UPWARD_RELATIONS | {"below", "directly-below", "under"}

# The rank of a relation, the distance and the index of its landmark, and its name.
type _RelationKey = tuple[int, float, int, str]


class LandmarkFinder:
    """Finds and ranks the objects that a description may use as landmarks.

    `concepts` has each object's canonical type, and `non_landmark_indices` the objects that are too hard to find.
    `get_same_category_objects` returns all that the noun of the object at an index may refer to.
    """

    def __init__(
        self,
        layout: Layout,
        relations: DomainRelations,
        ontology: Ontology,
        concepts: Sequence[str],
        non_landmark_indices: Set[int],
        get_same_category_objects: Callable[[int], ObjectSet],
        view_independent_cache: ViewIndependentCache,
        unturned: LandmarkFinder | None = None,
    ) -> None:
        """Prepare to choose landmarks among the objects of `layout`, except `non_landmark_indices`.

        The candidates do not depend on the viewer, so they are shared with the finder of an `unturned` hearer.
        """
        self._view_independent_cache = view_independent_cache
        self._get_same_category_objects = get_same_category_objects
        self._layout, self._relations, self._concepts = layout, relations, concepts
        self._non_landmark_indices = non_landmark_indices
        self._surface_concepts = load_noun_classes().surfaces
        self._relation_ranks = ontology.relation_ranks
        self._latest_relation_keys: tuple[int, dict[int, list[_RelationKey] | None]] = -1, {}
        """The latest referent, and its relations by landmark, or None until measured. Several families ask for them."""
        self._nearest_cache: dict[int, list[int]] = unturned._nearest_cache if unturned else {}
        self._global_cache: dict[int, list[int]] = unturned._global_cache if unturned else {}
        self._plural_cache: dict[int, list[int]] = unturned._plural_cache if unturned else {}
        self._support_cache: dict[int, list[tuple[str, int]]] = unturned._support_cache if unturned else {}

    def find_nearest(self, referent: int) -> list[int]:
        """Return the eligible landmarks nearest to `referent`, followed by the nearest one of a few further types.

        The further types are needed because, for example, a cabinet's nearest neighbours may all be cabinets.
        """
        if referent not in self._nearest_cache:
            neighbors = self._filter_visible(
                referent, [index for _, index in self._layout.find_neighbors(referent) if self._is_eligible(index)]
            )
            nearest_by_concept: dict[str, int] = {}
            for neighbor in neighbors:
                nearest_by_concept.setdefault(self._concepts[neighbor], neighbor)
            nearest = neighbors[:MAX_NEIGHBOR_COUNT]
            extra = [index for index in nearest_by_concept.values() if index not in nearest]
            self._nearest_cache[referent] = nearest + extra[:MAX_EXTRA_TYPE_COUNT]
        return self._nearest_cache[referent]

    def find_global_landmarks(self, referent: int) -> list[int]:
        """Return the `global_landmarks` that no wall hides from `referent`."""
        if referent not in self._global_cache:
            self._global_cache[referent] = self._filter_visible(referent, self.global_landmarks)
        return self._global_cache[referent]

    def _filter_visible(self, referent: int, landmarks: list[int]) -> list[int]:
        """Return the `landmarks` that are not behind a wall for a hearer at `referent`."""
        if self._layout.kind.is_image or not self._layout.has_extents:
            return landmarks
        is_behind_wall = self._view_independent_cache.wall_separation.is_behind_wall
        return [landmark for landmark in landmarks if not is_behind_wall(landmark, referent)]

    @cached_property
    def global_landmarks(self) -> list[int]:
        """The largest objects that are unique in their category, largest first."""
        unique_indices = (index for index in self._by_size if self._get_same_category_objects(index) == 1 << index)
        return list(islice(unique_indices, MAX_GLOBAL_LANDMARK_COUNT))

    def find_plural_landmarks(self, referent: int) -> list[int]:
        """Return the member nearest to `referent` of each type that can be a plural landmark, as in "the windows".

        The noun of such a type may fit several objects, but neither `referent` nor a distractor, and no wall hides any.
        """
        if referent not in self._plural_cache:
            compute_gap, get_category = self._layout.compute_gap, self._get_same_category_objects
            self._plural_cache[referent] = [
                min(members, key=lambda member: self._layout.round_length(compute_gap(referent, member)))
                for members in (self._plural_types if self._layout.centers[referent] else ())
                if not get_category(members[0]) & get_category(referent)
                and self._filter_visible(referent, members) == members
            ]
        return self._plural_cache[referent]

    @cached_property
    def _plural_types(self) -> list[list[int]]:
        """The members of each of the largest types whose noun may fit from 2 to MAX_PLURAL_LANDMARK_SIZE objects."""
        members_by_concept: dict[str, list[int]] = {}
        for index in self._by_size:
            if 1 < self._get_same_category_objects(index).bit_count() <= MAX_PLURAL_LANDMARK_SIZE:
                members_by_concept.setdefault(self._concepts[index], []).append(index)
        return list(islice(members_by_concept.values(), MAX_GLOBAL_LANDMARK_COUNT))

    @cached_property
    def _by_size(self) -> list[int]:
        """The objects that may serve across the room, largest first. An image, lacking depth, has none."""
        layout = self._layout
        if layout.kind.is_image or len(layout.objects) > MAX_OBJECTS_FOR_GLOBAL_LANDMARKS:
            return []
        return sorted(
            filter(self._is_eligible, iter_indices(layout.positioned_objects)),
            key=lambda index: -layout.round_length(sqrt(layout.areas.values[index] or 0)),
        )

    def find_distance_landmarks(self, referent: int) -> list[int]:
        """Return the candidate landmarks for describing `referent` by distance, as in "closest to the door"."""
        landmarks = dict.fromkeys(
            [*self.find_nearest(referent)[:MAX_NEIGHBOR_COUNT], *self.find_global_landmarks(referent)]
        )
        # In a photograph, only an object at the referent's depth, which "next-to" requires, is known to be close to it.
        derive_relations = self._relations.derive_relations if self._layout.kind is SceneKind.PHOTOGRAPH else None
        return [
            landmark
            for landmark in landmarks
            if landmark != referent and (not derive_relations or "next-to" in derive_relations(referent, landmark))
        ]

    def _is_eligible(self, index: int) -> bool:
        """Return whether geometry may offer the object at `index` as a landmark. A room's surfaces are not offered."""
        return index not in self._non_landmark_indices and self._concepts[index] not in self._surface_concepts

    def is_superseded(self, name: str, referent: int, landmark: int) -> bool:
        """Return whether to name a support instead of the vertical relation `name` from `referent` to `landmark`.

        A monitor on a desk is not "above the bin", and the bin is not "under the monitor", if the desk rules out the
        same distractors.
        """
        if name not in _VERTICAL_RELATIONS:
            return False
        relations, is_upper = self._relations, name in _UPWARD_RELATIONS
        supports = self._list_supports(referent if is_upper else landmark)
        # The lower object is located by a support only if it is under that support.
        alternatives = [
            (support_name if is_upper else "under", support)
            for support_name, support in supports
            if support in self.find_nearest(referent)
            and (is_upper or "under" in relations.derive_relations(referent, support))
        ]
        if not alternatives:
            return False
        distractors = self._get_same_category_objects(referent) & relations.find_excluded(name, landmark)
        return any(not distractors & ~relations.find_excluded(*alternative) for alternative in alternatives)

    def _list_supports(self, index: int) -> list[tuple[str, int]]:
        """Return a ("in" or "on", landmark) pair for each object that bears the object at `index`."""
        if index not in self._support_cache:
            relations, layout = self._relations, self._layout
            derived = [
                (name, neighbor)
                for gap, neighbor in layout.find_neighbors(index)
                if gap <= layout.isotropic_margin
                for name in relations.derive_relations(index, neighbor)
            ]
            pairs = (*relations.asserted_by_subject[index], *derived)
            self._support_cache[index] = [pair for pair in pairs if pair[0] in SUPPORT_RELATIONS]
        return self._support_cache[index]

    def get_ranked_relations(
        self, referent: int, is_usable: Callable[[int], bool] = lambda _: True
    ) -> list[tuple[str, int]]:
        """Return the (relation, landmark) pairs of `referent`, sorted by relation rank, distance and input order.

        They are the asserted and derived relations to the landmarks for which `is_usable` is true.
        """
        latest_referent, keys_by_landmark = self._latest_relation_keys
        if latest_referent != referent:
            keys_by_landmark = dict.fromkeys(self._list_relation_landmarks(referent))
            self._latest_relation_keys = referent, keys_by_landmark
        sort_keys = []
        for landmark, keys in keys_by_landmark.items():
            if keys != [] and is_usable(landmark):
                if keys is None:
                    keys = keys_by_landmark[landmark] = self._list_relation_keys(referent, landmark)
                sort_keys += keys
        return [(name, landmark) for _, _, landmark, name in sorted(sort_keys)]

    def _list_relation_landmarks(self, referent: int) -> list[int]:
        """Return the landmarks to which `referent` may have a relation, possibly with repetitions."""
        asserted = self._relations.asserted_by_subject[referent]
        landmarks = [landmark for _, landmark in asserted if landmark not in self._non_landmark_indices]
        if self._relations.uses_geometry:
            landmarks += self.find_nearest(referent) + self.find_global_landmarks(referent)
        return landmarks

    def _list_relation_keys(self, referent: int, landmark: int) -> list[_RelationKey]:
        """Return the sort key of each asserted or derived relation from `referent` to `landmark`."""
        relations, ranks, layout = self._relations, self._relation_ranks, self._layout
        names = {name for name, other in relations.asserted_by_subject[referent] if other == landmark}
        if relations.uses_geometry and landmark in self.find_nearest(referent):
            derived_names = relations.derive_relations(referent, landmark)
            names.update([name for name in derived_names if not self.is_superseded(name, referent, landmark)])
        if relations.uses_geometry and landmark in self.find_global_landmarks(referent):
            names.update(relations.derive_bearing_relations(referent, landmark))
        origin, center = layout.centers[referent], layout.centers[landmark]
        distance = dist(origin, center) if names and origin and center else inf
        # Only a scene with a derived scale must give the same order in every unit of length.
        distance = layout.round_length(distance) if layout.has_derived_margins else distance
        return [(ranks.get(name, len(ranks)), distance, landmark, name) for name in names]
