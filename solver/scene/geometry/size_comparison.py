"""Compares the sizes, heights and widths of objects. Only a clear difference orders a pair."""

from solver.scene.bitset import ObjectSet
from solver.scene.geometry import bounding_box
from solver.scene.geometry.layout import Layout

# One area is clearly greater than another if their ratio exceeds this.
CLEAR_DIFFERENCE_RATIO = 1.5
# A person in profile covers less area but is no smaller, so the longest sides must also differ by this ratio.
LENGTH_RATIO = 1.2
# An upright object is clearly taller than another if the ratio of their heights exceeds this.
HEIGHT_RATIO = 1.3


def find_outranked_by_size(layout: Layout, index: int, larger: bool) -> ObjectSet:
    """Return the objects than which `index` is clearly larger (if `larger`) or smaller, in area and in length."""
    area, length = layout.areas.values[index], layout.lengths.values[index]
    if area is None or length is None or (larger and layout.crowds >> index & 1):
        return 0
    if larger:
        return layout.areas.find_below(area / CLEAR_DIFFERENCE_RATIO) & layout.lengths.find_below(length / LENGTH_RATIO)
    return (
        layout.areas.find_above(area * CLEAR_DIFFERENCE_RATIO)
        & layout.lengths.find_above(length * LENGTH_RATIO)
        & ~layout.crowds
    )


def find_outranked_by_height(layout: Layout, index: int, taller: bool) -> ObjectSet:
    """Return the objects than which `index` is clearly taller (if `taller`) or shorter.

    The taller object of a pair must be upright. "Shorter" can also mean less long, so it does not apply to the
    object that is clearly the longer of the two.
    """
    heights, widths = layout.heights, layout.widths
    upright_objects = layout.cache.compute_bitset("upright", bounding_box.is_upright, layout.objects)
    height, width = heights.values[index], widths.values[index]
    if height is None or width is None:
        return 0
    if taller:
        return heights.find_below(height / HEIGHT_RATIO) if upright_objects >> index & 1 else 0
    return heights.find_above(height * HEIGHT_RATIO) & upright_objects & ~widths.find_below(width / LENGTH_RATIO)


def find_outranked_by_width(layout: Layout, index: int, longer: bool) -> ObjectSet:
    """Return the objects than which `index` is clearly longer (if `longer`) or shorter, horizontally."""
    if (width := layout.widths.values[index]) is None:
        return 0
    return layout.widths.find_below(width / HEIGHT_RATIO) if longer else layout.widths.find_above(width * HEIGHT_RATIO)
