"""Spatial relations derived from geometry. Each has one threshold for clearly true and one for clearly false.

Every threshold includes the margin, so a position error of less than the margin does not invalidate a description.
"""

import math
from functools import cached_property

from solver.scene.bitset import ObjectSet, iter_indices, make_bitset
from solver.scene.geometry.bounding_box import Point
from solver.scene.geometry.groups import are_at_same_depth
from solver.scene.geometry.intervals import compute_signed_gap
from solver.scene.geometry.reference_frame import AXIS_BY_DIRECTION, OPPOSITE_DIRECTION, Direction, ReferenceFrame
from solver.scene.geometry.scene_kind import SceneKind
from solver.scene.geometry.support import REACH_TOLERANCE_RATIO, compute_flush_tolerance, derive_support_relations

DIRECTION_BY_RELATION: dict[str, Direction] = {
    "left-of": "left",
    "right-of": "right",
    "above": "top",
    "below": "bottom",
    "in-front-of": "front",
    "behind": "back",
}
# The relations that turn with the hearer.
HORIZONTAL_RELATIONS = frozenset({"left-of", "right-of", "in-front-of", "behind"})
# Each of these relations is its base relation plus vertical alignment of the two objects.
STACKED_BASE_RELATIONS = {"directly-above": "above", "directly-below": "below"}
DERIVED_RELATIONS = frozenset(
    {"in", "on", "next-to", "right-next-to", "near", "under", *DIRECTION_BY_RELATION, *STACKED_BASE_RELATIONS}
)
PROXIMITY_RELATIONS = frozenset({"next-to", "near", "with"})
CONTACT_RELATIONS = frozenset({"in", "on", "containing", "touching"})
# The relations for which positions are evidence.
SPATIAL_RELATIONS = DERIVED_RELATIONS | PROXIMITY_RELATIONS | CONTACT_RELATIONS

# "Near" and "next to" are true if the gap is within the first multiple of the reach, and false beyond the second.
NEXT_TO_REACH_RATIO = 0.7
NOT_NEXT_TO_REACH_RATIO = 1.25
# Small objects must be nearer: within this fraction of the reach plus the shorter object's length.
SMALL_NEXT_TO_REACH_RATIO = 0.35
# "Right next to" is true within the first fraction of the shorter object's length, and false beyond the second
# fraction of the landmark's length plus the margin.
RIGHT_NEXT_TO_LENGTH_RATIOS = (0.2, 0.5)
# "Right next to" is derived only for two objects whose lengths are within this ratio.
_MAX_COMPARABLE_LENGTH_RATIO = 2
# A center is aligned with a footprint up to this fraction of the reach minus the margin outside it, at most 1 margin.
OVERHANG_REACH_RATIO = 0.1
# In a photograph, two objects are side by side only if they overlap by at most this fraction of the narrower's width.
MAX_WIDTH_OVERLAP_RATIO = 0.25
# An object is in front of a landmark within 60 degrees of the landmark's `facing`. This is the cosine of that angle.
MIN_INTRINSIC_SIDE_COSINE = 0.5
_IS_FRONT_BY_RELATION = {"in-front-of": True, "behind": False}
_RELATION_BY_AXIS_AND_SIGN = {
    (0, False): "left-of",
    (0, True): "right-of",
    (1, False): "in-front-of",
    (1, True): "behind",
    (2, False): "below",
    (2, True): "above",
}


class SpatialRelations:
    """Derives and disproves spatial relations between the objects of `frame`."""

    def __init__(self, frame: ReferenceFrame) -> None:
        self.frame, self.layout = frame, frame.layout

    @cached_property
    def _max_overhang(self) -> float:
        """The maximum distance by which a center may lie outside a footprint that it is vertically aligned with."""
        reach, margin = self.layout.reach, self.layout.margin
        return min(OVERHANG_REACH_RATIO * reach - margin, margin) - REACH_TOLERANCE_RATIO * reach

    def derive_relations(self, index: int, landmark: int) -> list[str]:
        """Return the names of the relations from object `index` to `landmark` that are clearly true by geometry."""
        layout = self.layout
        if index == landmark or not (layout.centers[index] and layout.centers[landmark]):
            return []
        gap = layout.compute_gap(index, landmark)
        if gap > layout.reach - layout.isotropic_margin:
            return []
        if gap <= layout.isotropic_margin and (support_relations := derive_support_relations(layout, index, landmark)):
            return support_relations
        if not are_at_same_depth(layout, index, landmark):
            return []
        names = (
            ["next-to"] if self._is_next_to(index, landmark, gap) and not self._may_be_stacked(index, landmark) else []
        )
        if names and not layout.kind.is_image and self._is_right_next_to(index, landmark, gap):
            names.append("right-next-to")
        offset, half_extent, landmark_half_extent = self.frame.compute_relative_geometry(index, landmark)
        # On each axis: the signed gap from the object's center to the landmark's box, and the gap between the boxes.
        center_gaps = [abs(offset[axis]) - landmark_half_extent[axis] for axis in range(3)]
        box_gaps = [max(0.0, center_gaps[axis] - half_extent[axis]) for axis in range(3)]
        for axis, margin in enumerate((layout.margin, layout.margin, layout.vertical_margin)):
            # A photograph is evidence only for left and right, and only if the object does not extend far into the
            # landmark's box, as a person who sits on it does.
            is_observable = layout.kind is not SceneKind.PHOTOGRAPH or (
                axis == 0 and center_gaps[0] > max(half_extent[0] / 2, half_extent[0] - landmark_half_extent[0])
            )
            if center_gaps[axis] > margin + max(box_gaps[axis - 1], box_gaps[axis - 2]) and is_observable:
                name = _RELATION_BY_AXIS_AND_SIGN[axis, offset[axis] > 0]
                objects_on_side = self.frame.find_on_landmark_side(DIRECTION_BY_RELATION[name], landmark)
                if objects_on_side >> index & 1 and self._agrees_with_intrinsic_frame(name, index, landmark):
                    names.append(name)
                    if axis == 2 and self._is_vertically_aligned(index, landmark):
                        names.append(f"directly-{name}")
        # An image has no depth, so it is no evidence for "under" or "near".
        if "directly-below" in names and not layout.kind.is_image:
            names.append("under")
        if not layout.kind.is_image and gap + layout.isotropic_margin <= NEXT_TO_REACH_RATIO * layout.reach:
            names.append("near")
        return names

    def find_disproved(self, name: str, landmark: int) -> ObjectSet:
        """Return the objects for which the spatial relation `name` to `landmark` is clearly false."""
        if name in _IS_FRONT_BY_RELATION and self.layout.objects[landmark].facing is not None:
            opposite_side = self.frame.find_on_landmark_side(OPPOSITE_DIRECTION[DIRECTION_BY_RELATION[name]], landmark)
            return opposite_side & self.find_on_intrinsic_side(landmark, not _IS_FRONT_BY_RELATION[name])
        if name in DIRECTION_BY_RELATION:
            return self.frame.find_on_landmark_side(OPPOSITE_DIRECTION[DIRECTION_BY_RELATION[name]], landmark)
        if name in STACKED_BASE_RELATIONS:
            base_name = STACKED_BASE_RELATIONS[name]
            return self.find_disproved(base_name, landmark) | self._find_not_vertically_aligned(landmark)
        if name == "under":
            not_directly_below = self.find_disproved("directly-below", landmark)
            return not_directly_below | self.find_disproved("near", landmark) & self._find_unsized(landmark)
        if name == "right-next-to":
            return self._find_not_right_next_to(landmark)
        if name in PROXIMITY_RELATIONS:
            return self.layout.find_outside_radius(
                landmark, NOT_NEXT_TO_REACH_RATIO * self.layout.reach + self.layout.isotropic_margin
            )
        return self.find_not_touching(landmark)

    def find_disjoint_footprints(self, landmark: int, candidates: ObjectSet) -> ObjectSet:
        """Return the `candidates` whose floor footprint is clearly disjoint from that of `landmark`."""
        layout = self.layout
        if layout.kind.is_image or not layout.centers[landmark]:
            return 0

        def is_disjoint(index: int) -> bool:
            offset = layout.compute_offset(index, landmark)
            half_extent, landmark_half_extent = layout.half_extents[index], layout.half_extents[landmark]
            return any(
                compute_signed_gap(offset[axis], half_extent[axis], landmark_half_extent[axis]) > 2 * layout.margin
                for axis in (0, 1)
            )

        return make_bitset(filter(is_disjoint, iter_indices(candidates & layout.positioned_objects)))

    def compute_front_cosine(self, index: int, landmark: int) -> float | None:
        """Return the cosine of the angle between the `facing` of `landmark` and its direction to object `index`.

        Return 0 if the centers are within the margin, and None in an image or if `facing` or a position is missing.
        """
        layout, facing = self.layout, self.layout.objects[landmark].facing
        if facing is None or layout.kind.is_image or not (layout.centers[index] and layout.centers[landmark]):
            return None
        x, y, _ = layout.compute_offset(index, landmark)
        return math.cos(math.atan2(y, x) - math.radians(facing)) if math.hypot(x, y) > layout.margin else 0.0

    def find_on_intrinsic_side(self, landmark: int, is_front: bool) -> ObjectSet:
        """Return the objects that are clearly in front of (if `is_front`) or behind `landmark`, by its `facing`."""
        sign, positioned_indices = 1 if is_front else -1, iter_indices(self.layout.positioned_objects)
        return make_bitset(
            index
            for index in positioned_indices
            if sign * (self.compute_front_cosine(index, landmark) or 0) > MIN_INTRINSIC_SIDE_COSINE
        )

    def _agrees_with_intrinsic_frame(self, name: str, index: int, landmark: int) -> bool:
        """Return whether relation `name` from `index` also holds in the frame of `landmark`, or no such frame applies.

        A hearer may interpret "in front of the sofa" in their own frame or in the sofa's.
        """
        cosine = self.compute_front_cosine(index, landmark) if name in _IS_FRONT_BY_RELATION else None
        return cosine is None or (cosine if _IS_FRONT_BY_RELATION[name] else -cosine) > MIN_INTRINSIC_SIDE_COSINE

    def find_suggested(self, name: str, landmark: int) -> ObjectSet:
        """Return the objects whose positions support the spatial relation `name` to `landmark`, proved or not."""
        layout = self.layout
        if not layout.centers[landmark]:
            return 0
        not_disproved = layout.positioned_objects & ~self.find_disproved(name, landmark)
        if name in CONTACT_RELATIONS:
            # An object without an extent has unknown edges, so it may touch any object that is near.
            return not_disproved & ~(
                self._find_unsized(landmark) & layout.find_outside_radius(landmark, NEXT_TO_REACH_RATIO * layout.reach)
            )
        if name in PROXIMITY_RELATIONS or name == "right-next-to":
            return not_disproved
        direction = DIRECTION_BY_RELATION["below" if name == "under" else STACKED_BASE_RELATIONS.get(name, name)]
        # An object behind the hearer has a position, and may be on any side after the hearer turns.
        measured_objects = (
            layout.positioned_objects
            if self.frame.pose and AXIS_BY_DIRECTION[direction] < 2
            else self.frame.get_measured_objects(direction)
        )
        return not_disproved & measured_objects if measured_objects >> landmark & 1 else 0

    def _find_unsized(self, landmark: int) -> ObjectSet:
        """Return the objects that have no size, or all objects if `landmark` has none."""
        sized_objects = self.layout.areas.measured_objects
        return ~sized_objects if sized_objects >> landmark & 1 else -1

    def find_not_touching(self, landmark: int) -> ObjectSet:
        """Return the objects that clearly do not touch `landmark`. Both need a size, which gives their edges."""
        layout = self.layout
        if not layout.areas.measured_objects >> landmark & 1:
            return 0
        return layout.find_outside_radius(landmark, layout.isotropic_margin) & layout.areas.measured_objects

    def _is_next_to(self, index: int, landmark: int, gap: float) -> bool:
        """Return whether `index` and `landmark`, which are `gap` apart, are near each other and side by side.

        Side by side means that they are on one level, and that neither's center is within the other's footprint.
        """
        layout = self.layout
        offset = layout.compute_offset(index, landmark)
        half_extent, landmark_half_extent = layout.half_extents[index], layout.half_extents[landmark]
        max_gap = NEXT_TO_REACH_RATIO * layout.reach
        lengths = layout.lengths.values[index], layout.lengths.values[landmark]
        if lengths[0] and lengths[1]:
            max_gap = min(max_gap, SMALL_NEXT_TO_REACH_RATIO * layout.reach + min(lengths[0], lengths[1]))
            if (
                layout.has_height[index]
                and layout.has_height[landmark]
                and not self._are_level(offset, half_extent, landmark_half_extent)
            ):
                return False
        horizontal_separation = math.hypot(
            *(max(0.0, abs(offset[axis]) - max(half_extent[axis], landmark_half_extent[axis])) for axis in (0, 1))
        )
        vertical_gap = max(0.0, compute_signed_gap(offset[2], half_extent[2], landmark_half_extent[2]))
        return gap + layout.isotropic_margin <= max_gap and horizontal_separation > layout.margin + vertical_gap

    def _may_be_stacked(self, index: int, other_index: int) -> bool:
        """Return whether two boxes in a photograph overlap so much in width that one object may be on the other."""
        layout = self.layout
        if layout.kind is not SceneKind.PHOTOGRAPH:
            return False
        half_width, other_half_width = layout.half_extents[index][0], layout.half_extents[other_index][0]
        overlap = half_width + other_half_width - abs(layout.compute_offset(index, other_index)[0])
        return overlap > 2 * MAX_WIDTH_OVERLAP_RATIO * min(half_width, other_half_width)

    def _is_right_next_to(self, index: int, landmark: int, gap: float) -> bool:
        """Return whether `index` and `landmark` have comparable lengths, and `gap` is small relative to the shorter."""
        shorter, longer = sorted(self.layout.lengths.values[member] or 0 for member in (index, landmark))
        are_comparable = 0 < longer <= _MAX_COMPARABLE_LENGTH_RATIO * shorter
        return are_comparable and gap <= RIGHT_NEXT_TO_LENGTH_RATIOS[0] * min(shorter, self.layout.reach)

    def _find_not_right_next_to(self, landmark: int) -> ObjectSet:
        """Return the objects that are clearly not right next to `landmark`, given its size."""
        layout, not_next_to = self.layout, self.find_disproved("next-to", landmark)
        if not (length := layout.lengths.values[landmark]):
            return not_next_to
        radius = RIGHT_NEXT_TO_LENGTH_RATIOS[1] * length + layout.isotropic_margin
        return not_next_to | layout.find_outside_radius(landmark, radius) & layout.areas.measured_objects

    def _are_level(self, offset: Point, half_extent: Point, other_half_extent: Point) -> bool:
        """Return whether two boxes at `offset` have flush bottom edges, or either spans the other's center in z."""
        bottom_difference = abs(offset[2] - half_extent[2] + other_half_extent[2])
        center_difference = abs(offset[2]) + self.layout.vertical_margin
        return bottom_difference <= compute_flush_tolerance(self.layout) or center_difference <= max(
            half_extent[2], other_half_extent[2]
        )

    def _is_vertically_aligned(self, index: int, landmark: int) -> bool:
        """Return whether, on each horizontal axis, the center of the narrower object is within the wider one."""
        layout = self.layout
        offset = layout.compute_offset(index, landmark)
        half_extent, landmark_half_extent = layout.half_extents[index], layout.half_extents[landmark]
        return bool(layout.areas.values[index] and layout.areas.values[landmark]) and all(
            abs(offset[axis]) < max(half_extent[axis], landmark_half_extent[axis]) + self._max_overhang
            for axis in layout.horizontal_axes
        )

    def _find_not_vertically_aligned(self, landmark: int) -> ObjectSet:
        """Return the objects whose center is clearly outside `landmark` on a horizontal axis, and vice versa."""
        layout, unaligned = self.layout, 0
        center, margin = layout.centers[landmark], layout.margin
        if not center or not layout.areas.values[landmark]:
            return 0
        for axis, min_edges, max_edges in layout.edge_coordinates[: len(layout.horizontal_axes)]:
            midpoint, half_size = center[axis], layout.half_extents[landmark][axis]
            centers = layout.center_coordinates[axis]
            unaligned |= min_edges.find_above(midpoint + margin) & centers.find_above(midpoint + half_size + margin)
            unaligned |= max_edges.find_below(midpoint - margin) & centers.find_below(midpoint - half_size - margin)
        return unaligned & layout.areas.measured_objects
