"""Single-linkage clustering of objects by the gaps between them.

The normalized gap of two objects is their gap divided by the maximum gap within a group, which the ratios below define.
"""

import math
from collections.abc import Iterator

from solver.scene.bitset import ObjectSet, iter_indices, make_bitset
from solver.scene.geometry.layout import Layout
from solver.scene.geometry.scene_kind import SceneKind

# Two objects are linked if their gap is at most these multiples of the shorter object's length and of the reach.
MAX_GROUP_GAP_LENGTH_RATIO = 1.0
MAX_GROUP_GAP_REACH_RATIO = 0.7
_MAX_SAME_DEPTH_LENGTH_RATIO = 1.25
# In a photograph, two bottom edges are level if they differ by at most this fraction of the shorter box's height.
SAME_DEPTH_HEIGHT_RATIO = 0.2
# Normalized gaps are rounded, so that floating-point errors do not break ties between equal gaps.
_ROUNDING_DIGITS = 9


def find_groups(layout: Layout, objects: ObjectSet, threshold: float = 1.0) -> list[ObjectSet]:
    """Partition the positioned `objects` into groups that are connected by normalized gaps of at most `threshold`.

    An isolated object forms a group of one.
    """
    groups, unassigned = [], objects & layout.positioned_objects
    while unassigned:
        group = frontier = unassigned & -unassigned
        while frontier:
            index = frontier.bit_length() - 1
            links = _iter_links(layout, index, unassigned & ~group, threshold)
            neighbors = make_bitset(neighbor for _, neighbor in links)
            group, frontier = group | neighbors, frontier ^ 1 << index | neighbors
        groups.append(group)
        unassigned &= ~group
    return groups


def iter_single_linkage_groups(
    layout: Layout, objects: ObjectSet, max_threshold: float
) -> Iterator[tuple[ObjectSet, float, float]]:
    """Yield each group of two or more `objects` that `find_groups` returns for some threshold up to `max_threshold`.

    Each item is (group, threshold at which it forms, threshold at which it merges into a larger group). The last is
    infinite if the group does not merge up to `max_threshold`.
    """
    links = sorted(
        (threshold, index, neighbor)
        for index in iter_indices(objects & layout.positioned_objects)
        for threshold, neighbor in _iter_links(layout, index, objects >> index << index, max_threshold)
    )
    group_by_index = {index: 1 << index for index in iter_indices(objects)}
    min_thresholds = dict[ObjectSet, float]()
    for threshold, first, second in links:
        if (first_group := group_by_index[first]) != (second_group := group_by_index[second]):
            yield from (
                (group, min_thresholds.pop(group), threshold)
                for group in (first_group, second_group)
                if group in min_thresholds
            )
            merged_group = first_group | second_group
            min_thresholds[merged_group] = threshold
            group_by_index |= dict.fromkeys(iter_indices(merged_group), merged_group)
    yield from ((group, min_threshold, math.inf) for group, min_threshold in min_thresholds.items())


def are_at_same_depth(layout: Layout, index: int, other_index: int) -> bool:
    """Return whether two positioned objects in a photograph have level bottom edges, or True in any other scene.

    Only then does the gap between their boxes indicate their real distance.
    """
    if layout.kind is not SceneKind.PHOTOGRAPH:
        return True
    bottom_edges = layout.bottom_edges.values
    min_height = 2 * min(layout.half_extents[index][2], layout.half_extents[other_index][2])
    edge_difference = abs((bottom_edges[index] or 0) - (bottom_edges[other_index] or 0))
    return edge_difference <= SAME_DEPTH_HEIGHT_RATIO * min_height


def may_be_at_same_depth(layout: Layout, group: ObjectSet) -> bool:
    """Return whether the objects of `group` have similar lengths, or True if the scene is not an image.

    Adjacent boxes of different sizes may be far apart in depth.
    """
    lengths = [layout.lengths.values[index] or 0 for index in iter_indices(group)]
    return not layout.kind.is_image or max(lengths) <= _MAX_SAME_DEPTH_LENGTH_RATIO * min(lengths)


def compute_nearest_gap(layout: Layout, index: int, candidates: ObjectSet) -> float | None:
    """Return the gap from positioned object `index` to the nearest other positioned one of `candidates`, or None."""
    other_objects = candidates & layout.positioned_objects & ~(1 << index)
    return min([layout.compute_gap(index, other_index) for other_index in iter_indices(other_objects)], default=None)


def _iter_links(layout: Layout, index: int, candidates: ObjectSet, threshold: float) -> Iterator[tuple[float, int]]:
    """Yield (normalized gap, candidate) for the `candidates` within the normalized gap `threshold` of `index`."""
    lengths, max_gap = layout.lengths.values, MAX_GROUP_GAP_REACH_RATIO * layout.reach
    for candidate in layout.iter_nearby_candidates(index, threshold * max_gap, candidates) if max_gap else ():
        shorter_length = min(lengths[index] or max_gap, lengths[candidate] or max_gap)
        gap_unit = min(max_gap, MAX_GROUP_GAP_LENGTH_RATIO * shorter_length)
        if (normalized_gap := round(layout.compute_gap(index, candidate) / gap_unit, _ROUNDING_DIGITS)) <= threshold:
            yield normalized_gap, candidate
