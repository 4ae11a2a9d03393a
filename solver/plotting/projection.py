"""2D projections of a room, rotated so that the hearer's left is the plot's left. In each, y increases upward."""

import colorsys
import math
from typing import NamedTuple

from solver.language.knowledge.base import Knowledge
from solver.language.lexicon.colors import parse_measured_color
from solver.scene.geometry.bounding_box import Point
from solver.scene.geometry.headings import rotate_extents, to_egocentric
from solver.scene.model import Pose


class Marker(NamedTuple):
    """An object's projected center and size. The size is 0 if the object has only a position."""

    x: float
    y: float
    width: float = 0
    height: float = 0


class Bounds(NamedTuple):
    left: float
    right: float
    bottom: float
    top: float


class Projection(NamedTuple):
    """One view of a room, with one of `markers` per object. `viewer` is the position of the hearer, who faces +y."""

    caption: str
    markers: list[Marker]
    bounds: Bounds
    viewer: Marker | None = None


def project_main_view(knowledge: Knowledge, target_index: int | None = None) -> Projection:
    """Return the image plane of a photograph, a top view of a room, or a ring layout if no object has a position.

    With the viewer `walls`, the hearer faces the wall of the object at `target_index`.
    """
    layout, object_count = knowledge.layout, len(knowledge.things)
    if not layout.positioned_objects:
        ring_indices = _compute_ring_order(knowledge)
        angles = [2 * math.pi * (0.25 - ring_indices[index] / object_count) for index in range(object_count)]
        markers = [Marker(1.5 * math.cos(angle), math.sin(angle)) for angle in angles]
        return Projection("The scene gives no positions", markers, _compute_padded_bounds(markers))
    if layout.kind.is_image:
        markers = _add_unpositioned_markers(
            [
                Marker(center[0], center[2], 2 * half_extents[0], 2 * half_extents[2]) if center else None
                for center, half_extents in _list_bounding_boxes(knowledge)
            ]
        )
        image = knowledge.scene.image
        image_markers = [Marker(image.width / 2, -image.height / 2, image.width, image.height)] if image else []
        border = 0 if image and layout.positioned_objects == knowledge.all_objects else 0.05
        return Projection("", markers, _compute_padded_bounds(markers + image_markers, border))
    markers = _add_unpositioned_markers(
        [
            Marker(box[0], box[1], box[3], box[4]) if box else None
            for box in _transform_to_viewer_frame(knowledge, target_index)
        ]
    )
    viewer = Marker(0, 0) if knowledge.frame.pose else None
    if knowledge.scene.viewer in ("far", "walls"):
        left, right, bottom, top = _compute_padded_bounds(markers)
        viewer = Marker((left + right) / 2, bottom - 0.02 * max(top - bottom, right - left))
    captions = {"none": "From above; the viewpoint is unknown", "walls": "From above, facing the target's wall"}
    caption = captions.get(str(knowledge.scene.viewer), "From above")
    return Projection(caption, markers, _compute_padded_bounds([*markers, viewer] if viewer else markers), viewer)


def project_front_view(knowledge: Knowledge, target_index: int | None = None) -> Projection:
    """Return the view from the front, which shows heights. `target_index` is as in `project_main_view`."""
    boxes = zip(_transform_to_viewer_frame(knowledge, target_index), knowledge.layout.has_height, strict=True)
    markers = _add_unpositioned_markers(
        [Marker(box[0], box[2], box[3], box[5]) if box and has_height else None for box, has_height in boxes]
    )
    return Projection("From the front", markers, _compute_padded_bounds(markers))


def get_css_color(knowledge: Knowledge, index: int) -> str | None:
    """Return the hex color of the object at `index`.

    Returns None unless it has exactly one color, and that is a measured value or a name in `_CSS_COLORS`.
    """
    lexicon = knowledge.lexicon
    attributes = knowledge.things[index].attributes.items()
    colors = [
        value
        for name, values in attributes
        for value in values
        if lexicon.ontology.normalize_attribute(name) == "color"
    ]
    if len(colors) != 1:
        return None
    if color := parse_measured_color(colors[0]):
        return (
            "#" + bytes(round(255 * channel) for channel in colorsys.yiq_to_rgb(color.brightness, *color.chroma)).hex()
        )
    return _CSS_COLORS.get(lexicon.ontology.normalize_value("color", colors[0]))


_CSS_COLORS = {
    "red": "#d62828",
    "green": "#2a9d3f",
    "blue": "#2563eb",
    "yellow": "#f5d000",
    "white": "#ffffff",
    "black": "#1a1a1a",
    "brown": "#8b5a2b",
    "orange": "#f98012",
    "pink": "#f9a1c7",
    "purple": "#8e3fc0",
    "gray": "#8d9199",
    "cyan": "#2fd3dc",
}


def _compute_ring_order(knowledge: Knowledge) -> dict[int, int]:
    """Map each object index to its index in a depth-first traversal of the asserted relations.

    In this order, the arrows of a tree do not cross.
    """
    ring_indices: dict[int, int] = {}
    stack = list(reversed(range(len(knowledge.things))))
    while stack:
        if (index := stack.pop()) not in ring_indices:
            ring_indices[index] = len(ring_indices)
            stack += sorted({landmark for _, landmark in knowledge.relations.asserted_by_subject[index]}, reverse=True)
    return ring_indices


def _list_bounding_boxes(knowledge: Knowledge) -> list[tuple[Point | None, Point]]:
    """Return each object's center, or None if it has no position, and its half extents."""
    return list(zip(knowledge.layout.centers, knowledge.layout.half_extents, strict=True))


def _transform_to_viewer_frame(knowledge: Knowledge, target_index: int | None) -> list[tuple[float, ...] | None]:
    """Return each object's (right, forward, up) coordinates followed by its size on each axis; None if unpositioned."""
    wall_heading = (
        knowledge.things[target_index].wall if target_index is not None and knowledge.scene.viewer == "walls" else None
    )
    pose = knowledge.frame.pose or Pose((0, 0), 90 if wall_heading is None else wall_heading)
    return [
        (
            *to_egocentric(pose, center),
            center[2],
            *(2 * half_extent for half_extent in rotate_extents(half_extents, pose.heading)),
        )
        if center
        else None
        for center, half_extents in _list_bounding_boxes(knowledge)
    ]


def _add_unpositioned_markers(markers: list[Marker | None]) -> list[Marker]:
    """Return `markers` with each None replaced by a marker in a column to the right of the others."""
    _, right, bottom, top = _compute_padded_bounds([marker for marker in markers if marker])
    spacing = (top - bottom) / (markers.count(None) + 1)
    column_markers = (Marker(right, top - row * spacing) for row in range(1, len(markers) + 1))
    return [marker or next(column_markers) for marker in markers]


def _compute_padded_bounds(markers: list[Marker], border: float = 0.12) -> Bounds:
    """Return the bounds of `markers`, padded by the fraction `border` of the longer side.

    Unless `border` is 0, the shorter side is first extended to at least a quarter of the longer one.
    """
    xs = [marker.x + sign * marker.width / 2 for marker in markers for sign in (-1, 1)] or [0.0]
    ys = [marker.y + sign * marker.height / 2 for marker in markers for sign in (-1, 1)] or [0.0]
    width, height = max(xs) - min(xs), max(ys) - min(ys)
    longest_side = max(width, height, 1e-6 * max(map(abs, xs + ys))) or 1.0
    x_padding, y_padding = (
        border and border * longest_side + max(0.0, 0.25 * longest_side - length) / 2 for length in (width, height)
    )
    return Bounds(min(xs) - x_padding, max(xs) + x_padding, min(ys) - y_padding, max(ys) + y_padding)
