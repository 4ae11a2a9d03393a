"""Decides from their boxes whether one object is in or on another."""

from solver.scene.geometry.layout import Layout

# Two heights are flush within this fraction of the reach minus the margin, clamped to between 0.25 and 2 margins.
FLUSH_REACH_RATIO = 0.2
# An object on or in a landmark has at most this fraction of the landmark's area.
MAX_SUPPORTED_AREA_RATIO = 0.4
# The box of a bed or a couch includes its back, so the surface that bears objects may be as low as this fraction of
# the box's height. In Nr3D, people say "on" for what lies above that level, and "under" for what lies below it.
MIN_SURFACE_HEIGHT_RATIO = 0.25
# In an image, an object whose bottom edge is within this top fraction of a landmark's box may stand behind it.
BACKGROUND_BOX_FRACTION = 0.2
# A fraction of the reach, so that a length that equals a threshold does not cross it by a rounding error.
REACH_TOLERANCE_RATIO = 1e-9


def compute_flush_tolerance(layout: Layout) -> float:
    """Return the maximum difference between two heights that count as equal."""
    reach, margin = layout.reach, layout.vertical_margin
    return max(margin / 4, min(FLUSH_REACH_RATIO * reach - margin, 2 * margin)) + REACH_TOLERANCE_RATIO * reach


def derive_support_relations(layout: Layout, index: int, landmark: int) -> list[str]:
    """Return which of "in" and "on" hold from object `index` to `landmark`, which it touches, by their boxes."""
    margin = layout.vertical_margin
    area, landmark_area = layout.areas.values[index], layout.areas.values[landmark]
    if not (area and landmark_area):
        return []
    is_smaller = area <= MAX_SUPPORTED_AREA_RATIO * landmark_area or _has_smaller_footprint(
        layout, index, landmark, MAX_SUPPORTED_AREA_RATIO
    )
    if not (is_smaller and _is_within_outline(layout, index, landmark)):
        return []
    offset = layout.compute_offset(index, landmark)
    half_extent, landmark_half_extent = layout.half_extents[index], layout.half_extents[landmark]
    # Both heights are relative to the center of the landmark.
    bottom, landmark_top = offset[2] - half_extent[2], landmark_half_extent[2]
    if layout.kind.is_image:
        # In an image, "on" and "in" both put the object's bottom edge within the landmark's box. "In" requires
        # the object's center to be within that box too.
        if not margin - landmark_top <= bottom <= (1 - 2 * BACKGROUND_BOX_FRACTION) * landmark_top - margin:
            return []
        return ["in", "on"] if offset[2] + margin <= landmark_top else ["on"]
    if abs(bottom - landmark_top) <= compute_flush_tolerance(layout):
        return ["on"]
    # An object that rests in the lower half of a container is in it, even if it projects above the rim.
    is_sunk = -landmark_top - compute_flush_tolerance(layout) <= bottom <= 0
    return ["in"] if is_sunk or abs(offset[2]) + half_extent[2] + margin <= landmark_top else []


def may_rest_on(layout: Layout, index: int, landmark: int) -> bool:
    """Return whether object `index` is placed as if on a surface of `landmark`, at or below its box's top."""
    if not (_has_smaller_footprint(layout, index, landmark, 1) and _is_within_outline(layout, index, landmark)):
        return False
    half_height = layout.half_extents[landmark][2]
    elevation = layout.compute_offset(index, landmark)[2] - layout.half_extents[index][2] + half_height
    return (
        0 < MIN_SURFACE_HEIGHT_RATIO * 2 * half_height < elevation <= 2 * half_height + compute_flush_tolerance(layout)
    )


def _is_within_outline(layout: Layout, index: int, landmark: int) -> bool:
    """Return whether both objects have a height, and the center of `index` is clearly over `landmark`."""
    offset, half_extent = layout.compute_offset(index, landmark), layout.half_extents[landmark]
    return (
        layout.has_height[index]
        and layout.has_height[landmark]
        and all(abs(offset[axis]) + layout.margin <= half_extent[axis] for axis in layout.horizontal_axes)
    )


def _has_smaller_footprint(layout: Layout, index: int, landmark: int, max_ratio: float) -> bool:
    """Return whether `index` covers some floor, and less than `max_ratio` times that which `landmark` covers."""
    half_extent, landmark_half_extent = layout.half_extents[index], layout.half_extents[landmark]
    return 0 < half_extent[0] * half_extent[1] < max_ratio * landmark_half_extent[0] * landmark_half_extent[1]
