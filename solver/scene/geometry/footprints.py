"""The floor footprints of objects as Shapely geometries. This is imported only for scenes with opaque objects."""

from functools import lru_cache

from shapely import Point, affinity, linestrings
from shapely.geometry.base import BaseGeometry

from solver.scene.model import SceneObject

_CACHE_SIZE = 4096


def get_footprint(scene_object: SceneObject, padding: float = 0) -> BaseGeometry:
    """Return the rectangle that `scene_object` covers on the floor, extended by `padding` on every side.

    It is a line if one side is 0, and a point if both are.
    """
    assert scene_object.position
    width, depth = (scene_object.extent or (0, 0))[:2]
    x, y = scene_object.position[:2]
    return _build_footprint(x, y, width + 2 * padding, depth + 2 * padding, scene_object.rotation or 0)


@lru_cache(_CACHE_SIZE)
def _build_footprint(x: float, y: float, width: float, depth: float, rotation: float) -> BaseGeometry:
    """Return the `width` by `depth` rectangle centered on (`x`, `y`) and rotated by `rotation` degrees."""
    if not (width or depth):
        return Point(x, y)
    corners = [(x + x_sign * width / 2, y + y_sign * depth / 2) for x_sign in (-1, 1) for y_sign in (-1, 1)]
    footprint = linestrings(corners).convex_hull
    return affinity.rotate(footprint, rotation, origin=(x, y)) if rotation else footprint
