"""Orders of the boxes in a photograph, in which a direction competes with a box's area or with the other axis."""

import math

from solver.scene.bitset import ObjectSet, SortedIndex
from solver.scene.geometry.bounding_box import Point
from solver.scene.geometry.layout import Layout

# Twice the area counts as much as a lead of this many default margins. In RefCOCO, that ratio of weights best predicts
# which box people mean by "left" or "right".
MARGINS_PER_AREA_DOUBLING = 2.3


def get_prominence_index(layout: Layout, axis: int, is_positive: bool) -> SortedIndex:
    """Return the boxes of `layout` indexed by how well they suit the positive or negative direction of `axis`.

    The value is the coordinate in that direction plus a term for the area, so "the cow on the right" is a large cow on
    the right, and not a tiny one just beyond it.
    """
    area_weight = MARGINS_PER_AREA_DOUBLING * layout.default_image_margins[axis // 2]

    def compute_prominence(center: Point | None, area: float | None) -> float | None:
        if not center:
            return None
        return (center[axis] if is_positive else -center[axis]) + area_weight * math.log2(area or math.ulp(1))

    return layout.cache.compute_sorted_index(
        ("prominence", axis, is_positive, area_weight), compute_prominence, layout.centers, layout.areas.values
    )


def find_in_cone(layout: Layout, index: int, axis: int, is_positive: bool, slope: float) -> ObjectSet:
    """Return the boxes that are beyond box `index` on `axis` by more than `slope` times their offset on the other axis.

    They lie in the positive direction if `is_positive`. Each axis is measured as a fraction of the image.
    """
    margins = layout.default_image_margins
    slope *= margins[axis // 2] / (margins[1 - axis // 2] or 1)

    def find_beyond_side(side_slope: float) -> ObjectSet:
        def compute_slanted_coordinate(center: Point | None) -> float | None:
            return center[axis] + side_slope * center[2 - axis] if center else None

        side = layout.cache.compute_sorted_index(("cone", axis, side_slope), compute_slanted_coordinate, layout.centers)
        return side.find_beyond(index, 0, is_positive)

    return find_beyond_side(slope) & find_beyond_side(-slope)
