"""Builds the orders of objects along the axes of a viewer's frame, or along and toward each wall."""

import math
from collections.abc import Hashable, Sequence
from functools import partial

from solver.scene.bitset import (
    RELATIVE_TOLERANCE,
    ObjectSet,
    make_bitset,
)
from solver.scene.geometry.axis_order import AxisOrder, DepthOrder, ScaledAxisOrder
from solver.scene.geometry.bounding_box import Point
from solver.scene.geometry.egocentric_layout import EgocentricLayout, get_half_extents
from solver.scene.geometry.headings import (
    rotate_offset,
)
from solver.scene.geometry.layout import Layout
from solver.scene.geometry.scene_kind import SceneKind
from solver.scene.model import Viewer


def build_axis_order(layout: Layout, viewer: Viewer, egocentric: EgocentricLayout, axis: int) -> AxisOrder:
    """Return the order of the objects along `axis` of the frame of `viewer`.

    With a pose, objects behind the hearer are neither left nor right, and only those ahead have a depth.
    """
    pose = egocentric.pose
    heading, cache_key = pose.heading if pose else None, ("order", viewer, axis)
    if axis == 2:
        points = layout.cache.compute_values("by height", _to_height_coordinates, layout.centers, layout.has_height)
        return _build_order_from_points(layout, axis, points, "height", None)
    if axis == 1 and layout.kind is SceneKind.PHOTOGRAPH and viewer == "far":
        return DepthOrder(layout)
    if pose:
        points = layout.cache.compute_values(
            cache_key,
            _to_depth_coordinates if axis else _to_lateral_coordinates,
            egocentric.positions,
            layout.centers,
        )
    elif viewer == "far":
        points = (
            layout.cache.compute_values(cache_key, partial(_move_axis_first, axis), layout.centers)
            if axis
            else layout.centers
        )
    else:
        points = [None] * len(layout.centers)
    return _build_order_from_points(layout, axis, points, cache_key, heading, ~egocentric.objects_behind)


def build_wall_orders(layout: Layout) -> dict[float, tuple[ObjectSet, AxisOrder, AxisOrder]]:
    """Return, by wall heading, the objects of that wall, and the orders of all objects along it and toward it."""
    centers, orders_by_wall = layout.centers, {}
    walls = [get_wall_heading(layout, index) for index in range(len(centers))]
    for wall in {heading for heading in walls if heading is not None}:
        lateral_points = [
            (*rotate_offset(center[0], center[1], wall), center[2]) if center else None for center in centers
        ]
        depth_points = [_move_axis_first(1, point) for point in lateral_points]
        wall_objects = make_bitset(index for index, heading in enumerate(walls) if heading == wall)
        orders = (
            _build_order_from_points(layout, axis, points, ("wall", wall, axis), wall)
            for axis, points in enumerate((lateral_points, depth_points))
        )
        orders_by_wall[wall] = wall_objects, next(orders), next(orders)
    return orders_by_wall


def get_wall_heading(layout: Layout, index: int) -> float | None:
    """Return the `wall` of object `index` modulo 360, or None if it has none."""
    wall = layout.objects[index].wall
    return None if wall is None else wall % 360


def _build_order_from_points(
    layout: Layout,
    axis: int,
    points: Sequence[Point | None],
    cache_key: Hashable,
    heading: float | None,
    candidates: ObjectSet = -1,
) -> AxisOrder:
    """Return the order of `candidates` by `points`, whose first coordinate is on `axis` of a viewer's `heading`.

    If the margins are derived, the order also takes the objects' sizes into account.
    """
    if not layout.has_derived_margins:
        margin = layout.vertical_margin if axis == 2 else layout.margin
        return AxisOrder(points, margin, layout.cache, cache_key, candidates)
    sizes = [0.0] * len(points)
    if layout.has_extents:
        sizes = layout.cache.compute_values(
            ("size", heading, axis), lambda half_extent: 2 * half_extent[axis], get_half_extents(layout, heading)
        )
    return ScaledAxisOrder(points, sizes, layout.margin, layout.cache, cache_key, candidates)


def _move_axis_first(axis: int, point: Point | None) -> Point | None:
    """Return `point` with coordinate `axis` permuted to the front, where an `AxisOrder` expects it."""
    return point and (point[axis], point[axis - 1], point[axis - 2])


def _to_height_coordinates(center: Point | None, has_height: bool) -> Point | None:
    """Return `center` as (z, y, x), or None unless `has_height`."""
    return _move_axis_first(2, center) if has_height else None


def _to_lateral_coordinates(egocentric: tuple[float, float] | None, center: Point) -> Point | None:
    """Return (distance to the right, z, distance ahead), or None if `egocentric` is None."""
    return egocentric and (egocentric[0], center[2], egocentric[1])


def _to_depth_coordinates(egocentric: tuple[float, float] | None, center: Point) -> Point | None:
    """Return (distance from the hearer, distance to the right, z), or None unless `egocentric` is ahead."""
    # An object exactly to the side is not ahead, whichever way the sine of the heading was rounded.
    if not egocentric or egocentric[1] <= RELATIVE_TOLERANCE * abs(egocentric[0]):
        return None
    return math.hypot(*egocentric), egocentric[0], center[2]
