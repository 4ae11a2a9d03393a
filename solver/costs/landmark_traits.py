"""The traits of a landmark: its prominence, and its position and size relative to the referent."""

from functools import cached_property
from weakref import WeakKeyDictionary

from solver.language.knowledge.asserted_relations import SUPPORT_RELATIONS
from solver.language.knowledge.base import Knowledge
from solver.language.knowledge.view_independent_cache import ViewIndependentCache
from solver.scene.geometry.support import derive_support_relations

LANDMARK_TRAIT_VALUES = {
    "landmark-size": ("large", "medium", "small", "unknown"),
    "landmark-scale": ("larger", "alike", "smaller", "unknown"),
    "landmark-gap": ("support", "load", "touching", "near", "far", "unknown"),
    "landmark-order": ("first", "next", "later", "unknown"),
    "landmark-kind": ("only", "few", "many", "same"),
    "landmark-fixed": ("yes", "no"),
}
# By area, a landmark is large in the top quarter of its room's objects, and small in the lower half.
_LARGE_SIZE_QUANTILE, _SMALL_SIZE_QUANTILE = 0.75, 0.5
# A landmark is larger or smaller than the referent if the ratio of their areas exceeds this.
_SIZE_RATIO_THRESHOLD = 2.0
# `landmark-order=next` applies up to this distance rank.
_MAX_NEARBY_RANK = 4
# `landmark-kind=few` applies up to this many objects of the landmark's category.
_MAX_FEW_COUNT = 3

# The traits of each (landmark, referent) pair of a domain. They depend on neither costs nor the viewer, so the key is
# the cache that a Knowledge shares with its `faced_knowledge`. An item is removed when its domain is garbage-collected.
_landmark_trait_caches: WeakKeyDictionary[ViewIndependentCache, dict[tuple[int, int], tuple[str, ...]]] = (
    WeakKeyDictionary()
)


class LandmarkTraitExtractor:
    """Extracts the traits of landmarks in the domain of `knowledge`. Objects are given by index."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge, self._layout = knowledge, knowledge.layout
        self._pair_trait_cache = _landmark_trait_caches.setdefault(knowledge.view_independent_cache, {})
        self._intrinsic_trait_cache: dict[int, tuple[str, str]] = {}

    def extract_traits(self, landmark: int, referent: int, is_proximal: bool = True) -> tuple[str, ...]:
        """Return one `name=value` trait per key of LANDMARK_TRAIT_VALUES, for `landmark` relative to `referent`.

        Unless `is_proximal`, the landmark need not be near, so only the traits of its own prominence apply.
        """
        if is_proximal and (traits := self._pair_trait_cache.get((landmark, referent))):
            return traits
        if (intrinsic_traits := self._intrinsic_trait_cache.get(landmark)) is None:
            intrinsic_traits = self._intrinsic_trait_cache[landmark] = (
                f"landmark-size={self._classify_size(landmark)}",
                f"landmark-fixed={'no' if self._knowledge.is_movable(landmark) else 'yes'}",
            )
        traits = (*intrinsic_traits, f"landmark-kind={self._classify_category_count(landmark, referent)}")
        if is_proximal:
            traits = self._pair_trait_cache[landmark, referent] = (
                *traits,
                f"landmark-scale={self._classify_relative_size(landmark, referent)}",
                f"landmark-gap={self._classify_gap(landmark, referent)}",
                f"landmark-order={self._classify_distance_rank(landmark, referent)}",
            )
        return traits

    def _classify_size(self, landmark: int) -> str:
        """Return the `landmark-size` value, from the quantile of the area of `landmark` in its room."""
        if (area := self._layout.areas.values[landmark]) is None:
            return "unknown"
        quantile = self._layout.areas.find_below(area).bit_count() / max(1, self._measured_object_count - 1)
        if quantile >= _LARGE_SIZE_QUANTILE:
            return "large"
        return "medium" if quantile >= _SMALL_SIZE_QUANTILE or self._has_uniform_sizes else "small"

    @cached_property
    def _measured_object_count(self) -> int:
        return self._layout.areas.measured_objects.bit_count()

    @property
    def _has_uniform_sizes(self) -> bool:
        return self._layout.areas.max_value < _SIZE_RATIO_THRESHOLD * self._layout.areas.min_value

    def _classify_relative_size(self, landmark: int, referent: int) -> str:
        """Return the `landmark-scale` value: the area of `landmark` compared with that of `referent`."""
        landmark_area, referent_area = self._layout.areas.values[landmark], self._layout.areas.values[referent]
        if landmark_area is None or referent_area is None:
            return "unknown"
        if landmark_area > _SIZE_RATIO_THRESHOLD * referent_area:
            return "larger"
        return "smaller" if referent_area > _SIZE_RATIO_THRESHOLD * landmark_area else "alike"

    def _classify_gap(self, landmark: int, referent: int) -> str:
        """Return the `landmark-gap` value: `support` if `landmark` supports `referent`, `load` for the reverse.

        Otherwise the value classifies the distance between them.
        """
        layout = self._layout
        if self._is_supporting(landmark, referent):
            return "support"
        if self._is_supporting(referent, landmark):
            return "load"
        if not (layout.centers[landmark] and layout.centers[referent]):
            return "unknown"
        gap = layout.compute_gap(referent, landmark)
        return "touching" if gap <= layout.isotropic_margin else "near" if gap <= layout.reach else "far"

    def _is_supporting(self, support: int, load: int) -> bool:
        """Return whether `load` is on or in `support`, by an asserted relation or by geometry."""
        relations, layout = self._knowledge.relations, self._layout
        asserted = relations.asserted_by_subject[load]
        if ("on", support) in asserted or ("in", support) in asserted:
            return True
        is_touching = (
            layout.centers[load]
            and layout.centers[support]
            and layout.compute_gap(load, support) <= layout.isotropic_margin
        )
        support_relations = is_touching and derive_support_relations(layout, load, support)
        return bool(support_relations) and not set(SUPPORT_RELATIONS).isdisjoint(
            relations.derive_relations(load, support)
        )

    def _classify_distance_rank(self, landmark: int, referent: int) -> str:
        """Return the `landmark-order` value, from how many landmarks of other categories are nearer to `referent`."""
        knowledge = self._knowledge
        if not (self._layout.centers[landmark] and self._layout.centers[referent]):
            return "unknown"
        same_category = knowledge.get_same_category_objects(referent)
        nearest = knowledge.landmark_finder.find_nearest(referent)
        if landmark not in nearest:
            return "later"
        rank = sum([not same_category >> nearer_landmark & 1 for nearer_landmark in nearest[: nearest.index(landmark)]])
        return "first" if rank == 0 else "next" if rank < _MAX_NEARBY_RANK else "later"

    def _classify_category_count(self, landmark: int, referent: int) -> str:
        """Return the `landmark-kind` value: `same` if `landmark` has the category of `referent`.

        Otherwise the value classifies the number of objects in the category of `landmark`.
        """
        same_category = self._knowledge.get_same_category_objects(landmark)
        if same_category >> referent & 1:
            return "same"
        if same_category == 1 << landmark:
            return "only"
        return "few" if same_category.bit_count() <= _MAX_FEW_COUNT else "many"
