"""The spatial groups that the objects of one category form."""

import math
from collections.abc import Mapping
from functools import cached_property

from solver.language.knowledge.room_regions import LOOSE_GAP_FACTOR, TIGHT_GAP_FACTOR
from solver.scene.bitset import Extension, ObjectSet, iter_indices, make_bitset
from solver.scene.geometry.groups import find_groups, iter_single_linkage_groups, may_be_at_same_depth
from solver.scene.geometry.layout import Layout
from solver.scene.geometry.scene_kind import SceneKind

# A hearer cannot count the members of a larger group at a glance.
MAX_GROUP_SIZE = 6
# (ratio, difference): a group is clear if its gap to other objects exceeds its widest inner gap by both amounts. Gaps
# are in multiples of the standard gap of `find_groups`. With the lower thresholds, a hearer may perceive the group.
_CLEAR_GAP_THRESHOLDS = (1.4, 0.25)
_POSSIBLE_GAP_THRESHOLDS = (1.05, 0.05)
# A member is clearly a group's middle if every other member is this many times as far from the centroid.
_MIN_CENTRALITY_RATIO = 2.0


class CategoryClusters:
    """The groups among `same_type_objects`, the objects of one type.

    `same_category_objects` are all that the type's noun may refer to. No clear group contains one of
    `uncertain_objects`. The objects of one colour may form a group even among objects of other colours. Each of
    `colorless_objects` may have any colour.
    """

    def __init__(
        self,
        layout: Layout,
        same_type_objects: ObjectSet,
        same_category_objects: ObjectSet,
        uncertain_objects: ObjectSet,
        objects_by_color: Mapping[str, ObjectSet],
        colorless_objects: ObjectSet,
    ) -> None:
        """Store the object sets, whose groups in `layout` are computed on first use."""
        self._layout = layout
        self._same_type_objects = same_type_objects
        self._same_category_objects = same_category_objects
        self._uncertain_objects = uncertain_objects
        self._objects_by_color = objects_by_color
        # Colour defines no groups in a type for which the scene states no colour at all.
        self._missing_color_objects = (
            same_type_objects & colorless_objects if same_type_objects & ~colorless_objects else 0
        )
        self._extension_cache: dict[tuple[int, bool], Extension] = {}

    @property
    def clear_groups(self) -> dict[ObjectSet, str | None]:
        """The groups that every hearer perceives, smallest first, each with its colour if only that separates it."""
        return self._clear_and_possible_groups[0]

    def get_extension(self, member_count: int, is_middle: bool) -> Extension:
        """Return the extension of being in a group of `member_count` or, if `is_middle`, in the middle of one.

        A `member_count` of 1 means "by itself".
        """
        if (member_count, is_middle) not in self._extension_cache:
            self._extension_cache[member_count, is_middle] = (
                self._compute_alone_extension()
                if member_count == 1
                else self._compute_group_extension(member_count, is_middle)
            )
        return self._extension_cache[member_count, is_middle]

    def _compute_group_extension(self, member_count: int, is_middle: bool) -> Extension:
        """Compute `get_extension` for a `member_count` above 1."""
        fits = possible = 0
        for group in (group for group in self._clear_and_possible_groups[1] if group.bit_count() == member_count):
            clear_members, possible_members = self._find_central_members(group) if is_middle else (group, group)
            fits, possible = fits | clear_members * (group in self.clear_groups), possible | possible_members
        for group in self._groups_with_missing_color:
            possible |= group if group.bit_count() >= member_count else 0
        return Extension(fits, self._same_type_objects & ~possible)

    @cached_property
    def _groups_with_missing_color(self) -> list[ObjectSet]:
        """The loose groups that may have one colour, but whose members depend on a missing colour.

        A hearer may perceive any subset of such a group.
        """
        missing = self._missing_color_objects
        subsets = {fits & self._same_type_objects | missing for fits in self._objects_by_color.values() if missing}
        groups = (group for objects in subsets for group in find_groups(self._layout, objects, LOOSE_GAP_FACTOR))
        return [group for group in groups if group & missing]

    def _compute_alone_extension(self) -> Extension:
        """Return the extension of "by itself".

        It is empty in a photograph, where an unlabelled object may wear, hold or touch any object.
        """
        if self._layout.kind is SceneKind.PHOTOGRAPH:
            return Extension(0, 0)
        isolated = sum(
            group
            for group in find_groups(self._layout, self._same_category_objects, LOOSE_GAP_FACTOR)
            if group.bit_count() == 1
        )
        grouped = sum(
            group
            for group in find_groups(self._layout, self._same_type_objects & ~isolated, TIGHT_GAP_FACTOR)
            if group.bit_count() > 1
        )
        return Extension(isolated & ~self._uncertain_objects, grouped)

    @cached_property
    def _clear_and_possible_groups(self) -> tuple[dict[ObjectSet, str | None], set[ObjectSet]]:
        """The value of `clear_groups`, and all the groups that a hearer may perceive."""
        clear, possible = dict[ObjectSet, str | None](), set[ObjectSet]()
        subsets: dict[ObjectSet, str | None] = {self._same_category_objects: None, self._same_type_objects: None}
        for color, fits in self._objects_by_color.items():
            for objects in self._same_type_objects, self._same_category_objects:
                subsets.setdefault(fits & objects | self._missing_color_objects, color)
        for objects, subset_color in subsets.items():
            for group, inner_gap, outer_gap in iter_single_linkage_groups(self._layout, objects, LOOSE_GAP_FACTOR):
                if _is_separated(inner_gap, outer_gap, _POSSIBLE_GAP_THRESHOLDS):
                    possible.add(group)
                is_countable = (
                    group.bit_count() <= MAX_GROUP_SIZE
                    and not group & self._uncertain_objects
                    and (subset_color or objects == self._same_category_objects)
                    and not (subset_color and group & self._missing_color_objects)
                )
                is_tight = inner_gap <= 1 and _is_separated(inner_gap, outer_gap, _CLEAR_GAP_THRESHOLDS)
                if is_countable and is_tight and may_be_at_same_depth(self._layout, group):
                    clear.setdefault(group, subset_color)
        return dict(sorted(clear.items(), key=lambda item: item[0].bit_count())), possible

    def _find_central_members(self, group: ObjectSet) -> tuple[ObjectSet, ObjectSet]:
        """Return the member that is clearly the middle of `group` (or 0), and all the members that may be."""
        centers = {index: center for index in iter_indices(group) if (center := self._layout.centers[index])}
        centroid = [sum(coordinates) / len(centers) for coordinates in zip(*centers.values(), strict=True)]
        distances = {index: math.dist(center, centroid) for index, center in centers.items()}
        max_distance = _MIN_CENTRALITY_RATIO * min(distances.values()) + self._layout.isotropic_margin / 2
        central = make_bitset(index for index, distance in distances.items() if distance <= max_distance)
        return central if central.bit_count() == 1 else 0, central


def _is_separated(inner_gap: float, outer_gap: float, thresholds: tuple[float, float]) -> bool:
    """Return whether `outer_gap` exceeds `inner_gap` by at least the (ratio, difference) in `thresholds`."""
    return outer_gap >= max(thresholds[0] * inner_gap, inner_gap + thresholds[1])
