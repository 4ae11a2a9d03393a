"""The denotation of a parsed selector: the members of a comparison set that it keeps."""

import math
from collections.abc import Callable, Sequence
from typing import assert_never

from solver.language.knowledge.base import Knowledge
from solver.language.semantics.denotation import Denotation, merge_alternatives
from solver.language.syntax.mention import (
    Mention,
    ParsedClosest,
    ParsedExtreme,
    ParsedGrade,
    ParsedMiddle,
    ParsedOrdinal,
    ParsedSelector,
    Participant,
)
from solver.scene.bitset import ObjectSet, SortedIndex, iter_indices, make_bitset
from solver.scene.geometry.reference_frame import Direction, ReferenceFrame
from solver.scene.geometry.scene_kind import SceneKind

# A hearer accepts "closest" at a ratio of distances that is this much below the least that a speaker requires.
_HEARER_DISTANCE_RATIO_TOLERANCE = 0.05
# Above these counts of possible landmarks and of distances to compute, "closest to" excludes nothing.
MAX_LANDMARK_CANDIDATES = 400
_MAX_DISTANCE_COUNT = 30_000

# Maps an object index to the objects that it clearly outranks.
DominanceFunction = Callable[[int], ObjectSet]
# Maps (landmarks, candidates, is_farthest) to, for each landmark, the other candidates and their order by distance.
DistanceOrderCache = dict[tuple[tuple[ObjectSet, ...], ObjectSet, bool], list[tuple[ObjectSet, DominanceFunction]]]


class SelectorResolver:
    """Computes the denotations of parsed selectors.

    `get_frames` returns the frames in which a direction of an owner may be meant, and `resolve_landmark` returns the
    denotation of a landmark. If no candidate is certain, a selector treats all as certain, unless `is_cautious`.
    """

    def __init__(
        self,
        knowledge: Knowledge,
        get_frames: Callable[[Participant | None], Sequence[ReferenceFrame]],
        resolve_landmark: Callable[[Mention], Denotation],
        is_cautious: bool,
        distance_order_cache: DistanceOrderCache,
    ) -> None:
        """Create a resolver for the domain of `knowledge`. `distance_order_cache` is shared within one parse."""
        self._knowledge = knowledge
        self._get_frames = get_frames
        self._resolve_landmark = resolve_landmark
        self._is_cautious = is_cautious
        self._distance_order_cache = distance_order_cache

    def resolve_selector(
        self, selector: ParsedSelector, candidates: Denotation, referent_count: int = 1, is_corner: bool = False
    ) -> Denotation:
        """Return the `candidates` that `selector` may keep, whichever of the uncertain ones are members.

        The result is certain only if the selector excludes a candidate. `referent_count` is the number of objects to
        select, and `is_corner` is true if the phrase combines several extremes, as in "top left".
        """
        if not candidates.certain and self._is_cautious:
            return candidates
        if not candidates.certain:
            candidates = Denotation(candidates.possible, candidates.possible)
        match selector:
            case ParsedExtreme() | ParsedOrdinal() | ParsedMiddle():
                frames = self._get_frames(None if isinstance(selector, ParsedMiddle) else selector.owner)
                denotation = merge_alternatives(
                    self._resolve_directional(selector, frame, candidates, referent_count, is_corner)
                    for frame in frames
                )
                if isinstance(selector, ParsedMiddle) and denotation.possible.bit_count() != 1:
                    # The middle of a row is the same from every side, so any frame in which it is clear will do.
                    faced_knowledge = self._knowledge.faced_knowledge
                    for frame in (faced_knowledge.frame, *frames) if faced_knowledge else ():
                        denotation = denotation.prefer_unique(
                            self._resolve_directional(selector, frame, candidates, referent_count, is_corner)
                        )
                return denotation
            case ParsedGrade(_, rank):
                return _to_selector_denotation(
                    _find_at_rank(candidates, self._make_grade_dominance(selector), rank, referent_count), candidates
                )
            case ParsedClosest(landmark, is_farthest, rank):
                if not (orders := self._get_distance_orders(landmark, candidates.possible, is_farthest)):
                    return Denotation(0, candidates.possible)
                selected = 0
                for members, find_outranked in orders:
                    selected |= _find_at_rank(
                        Denotation(candidates.certain & members, members), find_outranked, rank, referent_count
                    )
                return (
                    _to_selector_denotation(selected, candidates)
                    if landmark.person or self._resolve_landmark(landmark).certain
                    else Denotation(0, selected)
                )
        assert_never(selector)

    def find_leading_candidates(
        self, selector: ParsedSelector, candidates: ObjectSet, distractors: ObjectSet
    ) -> ObjectSet:
        """Return the `candidates` that clearly outrank one of `distractors` in every interpretation of `selector`."""
        orders: list[DominanceFunction] = []
        match selector:
            case ParsedExtreme(direction, owner):
                orders = [_make_direction_dominance(frame, direction) for frame in self._get_frames(owner)]
            case ParsedGrade(_, 1):
                orders = [self._make_grade_dominance(selector)]
            case ParsedClosest(landmark, is_farthest, 1) if landmark.person or self._resolve_landmark(landmark).certain:
                orders = [
                    order for _, order in self._get_distance_orders(landmark, distractors | candidates, is_farthest)
                ]
                # No object is closest to itself, so the selector distinguishes a candidate from its own landmark.
                if (
                    orders
                    and not landmark.person
                    and (landmarks := self._resolve_landmark(landmark).possible & distractors)
                ):
                    return candidates & ~landmarks
        return make_bitset(
            index
            for index in iter_indices(candidates)
            if orders and all(find_outranked(index) & distractors for find_outranked in orders)
        )

    def resolve_corner(
        self, extremes: Sequence[ParsedExtreme], leaders: Denotation, candidates: Denotation
    ) -> Denotation:
        """Return the `candidates` that may be in the corner of `extremes`, given the `leaders` in all of them.

        In a photograph, a box may be in the corner although there is no such leader.
        """
        if leaders.possible.bit_count() == 1:
            leader = leaders.possible.bit_length() - 1
            return leaders._replace(possible=self._find_corner_candidates(extremes, leader, candidates.possible))
        if not leaders.possible and self._knowledge.layout.kind is SceneKind.PHOTOGRAPH:
            for index in iter_indices(candidates.possible):
                if self._find_corner_candidates(extremes, index, candidates.possible) == 1 << index:
                    return leaders._replace(certain=candidates.certain & 1 << index, possible=1 << index)
        return leaders

    def _find_corner_candidates(
        self, extremes: Sequence[ParsedExtreme], leader: int, candidates: ObjectSet
    ) -> ObjectSet:
        """Return `leader`, plus the `candidates` that it leads in none of `extremes` or that block it in one."""
        corner_candidates = 0
        for frame in self._get_frames(extremes[0].owner):
            trailing = ahead = 0
            for direction in (extreme.direction for extreme in extremes):
                trailing |= frame.find_trailing_objects(direction, leader)
                ahead |= frame.find_corner_blockers(direction, leader)
            corner_candidates |= frame.filter_comparable(candidates) & (ahead | ~trailing)
        return corner_candidates | 1 << leader

    def _resolve_directional(
        self,
        selector: ParsedExtreme | ParsedOrdinal | ParsedMiddle,
        frame: ReferenceFrame,
        candidates: Denotation,
        referent_count: int,
        is_corner: bool,
    ) -> Denotation:
        """Compute `resolve_selector` for a directional `selector` in a single `frame`."""
        out_of_view = candidates.possible ^ frame.filter_comparable(candidates.possible)
        candidates = Denotation(candidates.certain & ~out_of_view, candidates.possible & ~out_of_view)
        if isinstance(selector, ParsedExtreme):
            selected = frame.find_leaders(
                selector.direction, candidates.possible, 1 if selector.includes_ties else referent_count
            )
            if candidates.certain != candidates.possible and (
                self._is_cautious or (selected & ~candidates.certain and not is_corner)
            ):
                selected |= _find_at_rank(
                    candidates, _make_direction_dominance(frame, selector.direction), 1, referent_count
                )
        else:
            if isinstance(selector, ParsedOrdinal):
                ranks, direction = [selector.rank], selector.direction
            else:
                set_sizes = range(max(3, candidates.certain.bit_count()), candidates.possible.bit_count() + 1)
                ranks, direction = sorted({(size + offset) // 2 for size in set_sizes for offset in (1, 2)}), None
            start_directions = [direction] if direction else self._infer_counting_directions(frame, candidates)
            if not start_directions:
                return Denotation(0, candidates.possible | out_of_view)
            countable, selected = candidates._replace(certain=candidates.certain & ~self._knowledge.hidden_objects), 0
            for start_direction in start_directions if ranks else ():
                selected |= _find_at_rank(
                    countable, _make_direction_dominance(frame, start_direction), ranks[0], ranks[-1] - ranks[0] + 1
                )
        denotation = _to_selector_denotation(selected, candidates)
        if is_corner:
            return denotation
        return denotation._replace(possible=selected | out_of_view & frame.find_visible_after_turn(selected))

    def _infer_counting_directions(self, frame: ReferenceFrame, candidates: Denotation) -> list[Direction]:
        """Return the directions to count `candidates` from if the text states none.

        These are the start of each axis along which they form a row or, failing that, the left of an image or of a
        row across the hearer's heading.
        """
        layout = self._knowledge.layout
        directions = list[Direction](["left", "top", "front"])
        positioned = candidates.possible & layout.positioned_objects
        row_directions = [direction for direction in directions if positioned and frame.is_row(positioned, direction)]
        return row_directions or directions[: layout.kind.is_image or frame.is_egocentric_row(positioned, "left")]

    def _make_grade_dominance(self, selector: ParsedGrade) -> DominanceFunction:
        """Return the order for `selector`. If no object has an extent or a box, size is read from `size`."""
        knowledge, grade = self._knowledge, selector.grade
        if selector.attribute:
            scale = knowledge.property_index.numeric_scales.get(selector.attribute)
            return lambda index: scale.find_outranked(index, is_highest=grade == "largest") if scale else 0
        if knowledge.layout.areas.measured_objects or grade not in ("largest", "smallest"):
            return lambda index: knowledge.gradable_properties.find_outranked(index, grade)
        size_classes = [
            knowledge.get_attribute_extension("size", size.strip()).fits
            for size in knowledge.lexicon.get_grammar_word("sizes").split(",")
        ]

        def find_outranked(index: int) -> ObjectSet:
            not_outranked = outranked = 0
            for size_class in size_classes[::-1] if grade == "largest" else size_classes:
                if not_outranked >> index & 1:
                    outranked |= size_class
                else:
                    not_outranked |= size_class
            return outranked & ~not_outranked

        return find_outranked

    def _get_distance_orders(
        self, landmark: Mention, candidates: ObjectSet, is_farthest: bool
    ) -> list[tuple[ObjectSet, DominanceFunction]]:
        """Return, for each possible referent of `landmark`, the other `candidates` and their order by distance to it.

        The distance to a plural is that to its nearest member. Return [] if `landmark` may be unseen, or if there are
        too many distances to compute.
        """
        layout = self._knowledge.layout
        if landmark.person:
            poses = [frame.pose for frame in self._get_frames(landmark.person) if frame.pose]
            centers = layout.centers
            measures_by_pose = [
                [[math.dist(center[:2], pose.position[:2]) if center else None for center in centers]] for pose in poses
            ]
            return [
                (candidates, _make_distance_dominance(measures, layout.isotropic_margin / 2, 1, is_farthest))
                for measures in measures_by_pose
            ]
        denotation = self._resolve_landmark(landmark)
        landmark_count = denotation.possible.bit_count()
        if (
            denotation.may_be_unseen
            or landmark_count > MAX_LANDMARK_CANDIDATES
            or (landmark_count - 1) * len(layout.objects) > _MAX_DISTANCE_COUNT
        ):
            return []
        referents = tuple([1 << index for index in iter_indices(denotation.possible)])
        if landmark.plural and denotation.certain and not denotation.possible & candidates:
            referents = (*{denotation.certain, denotation.possible},)
        if orders := self._distance_order_cache.setdefault((referents, candidates, is_farthest), []):
            return orders
        for referent in referents:
            members = candidates & ~referent
            gaps: list[float | None] = [None] * len(layout.objects)
            distances: list[float | None] = [None] * len(layout.objects)
            is_positioned = not referent & ~layout.positioned_objects
            for index in iter_indices(members & layout.positioned_objects) if is_positioned else ():
                measured = self._knowledge.distances.get_distances(referent)[index]
                gaps[index], distances[index] = measured.gap, measured.distance
            ratio = self._knowledge.distances.thresholds.far_ratio - _HEARER_DISTANCE_RATIO_TOLERANCE
            order = _make_distance_dominance([gaps, distances], layout.isotropic_margin, ratio, is_farthest)
            orders.append((members, order))
        return orders


def _make_direction_dominance(frame: ReferenceFrame, direction: Direction) -> DominanceFunction:
    """Return the order in which an object outranks those that it clearly leads in `direction`."""
    return lambda index: frame.find_trailing_objects(direction, index)


def _make_distance_dominance(
    measures: Sequence[Sequence[float | None]], margin: float, ratio: float, is_farthest: bool
) -> DominanceFunction:
    """Return the order in which an object outranks another if it is clearly nearer, or farther if `is_farthest`.

    Each of `measures` has one distance per object. In all of them, the larger distance must exceed
    `ratio * (smaller + margin)`.
    """
    sorted_measures = [SortedIndex(distances) for distances in measures]

    def find_outranked(index: int) -> ObjectSet:
        outranked = -1
        for measure in sorted_measures:
            if (distance := measure.values[index]) is None:
                return 0
            if is_farthest:
                outranked &= measure.find_below(distance / ratio - margin)
            else:
                outranked &= measure.find_above(ratio * (distance + margin))
        return outranked

    return find_outranked


def _find_at_rank(
    candidates: Denotation, find_outranked: DominanceFunction, rank: int, rank_count: int = 1
) -> ObjectSet:
    """Return the `candidates` that may have one of the `rank_count` consecutive ranks from the 1-based `rank`.

    A candidate qualifies if few enough certain candidates outrank it, and enough possible ones may precede it.
    """
    # `outranked_by_count[n]` has the objects that more than n certain candidates outrank.
    outranked_by_count = [0] * min(rank + rank_count - 1, candidates.certain.bit_count() + 1)
    for index in iter_indices(candidates.certain):
        if not outranked_by_count[-1] >> index & 1:
            outranked = find_outranked(index)
            outranked_by_count = [
                at_count | at_lower_count & outranked
                for at_count, at_lower_count in zip(outranked_by_count, [-1, *outranked_by_count], strict=False)
            ]
    remaining = candidates.possible & ~outranked_by_count[-1]
    if rank == 1:
        return remaining
    return make_bitset(
        index for index in iter_indices(remaining) if (candidates.possible & ~find_outranked(index)).bit_count() >= rank
    )


def _to_selector_denotation(selected: ObjectSet, candidates: Denotation) -> Denotation:
    """Return `selected` as a denotation, which has no certain objects if it keeps every one of `candidates`."""
    return Denotation(0 if selected == candidates.possible else selected, selected)
