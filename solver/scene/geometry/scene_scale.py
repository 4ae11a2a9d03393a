"""Estimates the length scale of a scene that states none, from its image or the spacing and size of its objects."""

import math
from bisect import bisect_left
from collections.abc import Sequence
from itertools import repeat
from operator import eq

from solver.scene.incremental_cache import IncrementalCache
from solver.scene.model import Scene, SceneObject

# The default margins of an image are this fraction of its sides, and its reach is this one of its longer side.
IMAGE_MARGIN_RATIO = 0.03
IMAGE_REACH_RATIO = 0.2
# One neighbor would be too few: pairs of objects may be almost coincident in a large room.
_NEIGHBOR_COUNT = 4
# The scale is at least this multiple of the nearest-neighbor distance, so that grid neighbors are "next to" each other.
_MIN_NEAREST_DISTANCE_FACTOR = 1.75
_SAMPLE_SIZE = 24
# Up to this number of positions, computing the distance to all of them is fastest.
_MAX_LINEAR_SCAN_COUNT = 60

_Position = tuple[float, ...]


def compute_image_margin_and_reach(scene: Scene) -> tuple[tuple[float, float], float]:
    """Return the default (horizontal, vertical) margins and the default reach of a `scene` of boxes.

    If the scene states no image size, the image is assumed to end where the boxes end.
    """
    boxes = [scene_object.box for scene_object in scene.objects if scene_object.box]
    width = scene.image.width if scene.image else max(box[0] + box[2] for box in boxes)
    height = scene.image.height if scene.image else max(box[1] + box[3] for box in boxes)
    return (IMAGE_MARGIN_RATIO * abs(width), IMAGE_MARGIN_RATIO * abs(height)), IMAGE_REACH_RATIO * max(width, height)


def estimate_scene_scale(objects: Sequence[SceneObject], cache: IncrementalCache) -> float:
    """Return the typical spacing or size of `objects`, or 0 if they have neither. `cache` must belong to `objects`.

    This is the greatest of three medians over the objects: the mean distance to the _NEIGHBOR_COUNT nearest neighbors,
    _MIN_NEAREST_DISTANCE_FACTOR times the distance to the nearest neighbor, and the longest side.
    """
    has_2d_position = cache.compute_bitset(
        "lacks height", lambda scene_object: len(scene_object.position or ()) == 2, objects
    )
    axis_count = 2 if has_2d_position else 3
    all_positions = cache.compute_sorted_values(
        ("place", axis_count),
        lambda scene_object: scene_object.position and scene_object.position[:axis_count],
        objects,
    )
    has_duplicates = any(map(eq, all_positions, all_positions[1:], strict=False))
    positions = list(dict.fromkeys(all_positions)) if has_duplicates else all_positions
    sample = positions[:: 1 + len(positions) // _SAMPLE_SIZE] if len(positions) > 1 else []
    neighbor_distances = [_find_nearest_distances(position, positions) for position in sample]
    mean_distances = sorted([sum(distances) / len(distances) for distances in neighbor_distances])
    # With only two objects, their distance is not a typical spacing: they may be far apart.
    nearest_distances = sorted([distances[0] for distances in neighbor_distances if len(distances) > 1])
    longest_sides = cache.compute_sorted_values(
        "longest side", lambda scene_object: max(scene_object.extent) if scene_object.extent else None, objects
    )
    return max(
        _get_lower_median(mean_distances),
        _MIN_NEAREST_DISTANCE_FACTOR * _get_lower_median(nearest_distances),
        _get_lower_median(longest_sides),
    )


def _find_nearest_distances(position: _Position, positions: list[_Position]) -> list[float]:
    """Return the ascending distances from `position` to its _NEIGHBOR_COUNT nearest neighbors in `positions`.

    `positions` is sorted by x and includes `position`. The search widens a strip around it until it contains them.
    """
    x_range = positions[-1][0] - positions[0][0]
    radius = 1.7 * x_range / math.sqrt(len(positions)) if len(positions) > _MAX_LINEAR_SCAN_COUNT else math.inf
    while True:
        start = bisect_left(positions, (position[0] - radius,))
        end = bisect_left(positions, (position[0] + radius, math.inf))
        strip = positions[start:end]
        distances = sorted(map(math.dist, strip, repeat(position)))[1 : 1 + _NEIGHBOR_COUNT]
        if len(strip) == len(positions) or (len(distances) == _NEIGHBOR_COUNT and distances[-1] < radius):
            return distances
        radius = 2 * radius or math.inf


def _get_lower_median(sorted_values: list[float]) -> float:
    """Return the lower median of `sorted_values`, or 0 if the list is empty."""
    return sorted_values[(len(sorted_values) - 1) // 2] if sorted_values else 0.0
