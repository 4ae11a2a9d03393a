"""Label placement for a study's stimuli, and the selection of the objects that remain legible.

Lengths are in page units, with y increasing downward. A stimulus is at most `CANVAS_SIZE` by `CANVAS_SIZE`.
"""

import textwrap
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from msgspec import Struct
from shapely import LineString, Polygon, box, intersects, union_all
from shapely.geometry.base import BaseGeometry

from solver.plotting.label_placement import LabelLayout

CANVAS_SIZE = 1000
# More than 11 pixels when the canvas is 360 pixels wide, as on a small phone.
FONT_SIZE = 32
# The fraction of an object's area that must remain uncovered by other objects and their labels.
MIN_VISIBLE_FRACTION = 0.5
# An overlap of up to this fraction of the smaller object's area does not count as stacking.
_MAX_IGNORED_OVERLAP_FRACTION = 0.05
# An object stacked on another has at most this fraction of the lower object's area.
_MAX_STACKED_AREA_RATIO = 0.5
_LINE_HEIGHT, _LABEL_PADDING, _MAX_LINE_CHARACTERS = 1.15 * FONT_SIZE, 5, 16
_LABEL_CLEARANCE = 3
_LABEL_DISTANCES = (9, 45, 95, 150)
_LABEL_DIRECTIONS = ((0, 1), (0, -1), (1, 0), (-1, 0), (0.7, 1), (-0.7, 1), (0.7, -1), (-0.7, -1))
# Approximate Helvetica widths in em. The page compresses a label that is wider in the browser's font.
_NARROW_CHARACTER_WIDTHS_EM = dict.fromkeys("fijlrt ,.'-", 0.3)
_WIDE_CHARACTER_WIDTHS_EM = dict.fromkeys("mwMW", 0.85)
_CHARACTER_WIDTHS_EM = _NARROW_CHARACTER_WIDTHS_EM | _WIDE_CHARACTER_WIDTHS_EM
_DEFAULT_CHARACTER_WIDTH_EM = 0.57


class Rectangle(Struct, frozen=True):
    """An axis-aligned rectangle whose center is (`x`, `y`)."""

    x: float
    y: float
    width: float
    height: float

    @property
    def polygon(self) -> Polygon:
        return box(self.x - self.width / 2, self.y - self.height / 2, self.x + self.width / 2, self.y + self.height / 2)


class Label(Rectangle, frozen=True):
    """The box and the text of a label. A leader line joins it to `anchor`, a point on its object."""

    lines: list[str]
    anchor: tuple[float, float]


class LabelRequest(NamedTuple):
    """An object to display and label. Other objects may be stacked on it only if it `has_extent` (is not an icon)."""

    rectangle: Rectangle
    name: str
    has_extent: bool


class _PlacedShape(NamedTuple):
    """An object on the canvas.

    Only an object that has an extent and is not itself stacked `allows_stacking`: deeper stacks are hard to read.
    """

    polygon: Polygon
    allows_stacking: bool
    visible_region: BaseGeometry


def place_labels(
    requests: Sequence[LabelRequest], frame: Rectangle, reserved: Sequence[Rectangle]
) -> list[Label | None]:
    """Return a label within `frame` for each of `requests`, or None for an object that must be omitted.

    `requests` are in drawing order, largest first. No object or label may touch a rectangle in `reserved`.
    """
    canvas = _LabelCanvas(frame, reserved)
    polygons = [request.rectangle.polygon for request in requests]
    return [canvas.try_place_object(request, polygons[index + 1 :]) for index, request in enumerate(requests)]


def compute_visibility_flags(rectangles: Sequence[Rectangle]) -> list[bool]:
    """Return, for each of `rectangles` in drawing order, whether at least `MIN_VISIBLE_FRACTION` of it is unoccluded.

    A rectangle is occluded by every later one, and by each previous one that is too small for it to be stacked on.
    """
    polygons = [rectangle.polygon for rectangle in rectangles]
    flags = []
    for index, polygon in enumerate(polygons):
        occluders = [previous for previous in polygons[:index] if not _can_stack_on(polygon, previous)]
        occluders += polygons[index + 1 :]
        flags.append(polygon.difference(union_all(occluders)).area >= MIN_VISIBLE_FRACTION * polygon.area)
    return flags


class _LabelCanvas:
    """A canvas that accepts an object only if it, its label and everything placed before remain legible."""

    def __init__(self, frame: Rectangle, reserved: Sequence[Rectangle]) -> None:
        """Create an empty canvas whose labels stay inside `frame` and touch no rectangle in `reserved`."""
        self._frame = frame
        self._layout = LabelLayout(_estimate_text_width, _LINE_HEIGHT, (2 * _LABEL_PADDING, 0), _LABEL_DIRECTIONS)
        self._reserved_regions: list[BaseGeometry] = [rectangle.polygon for rectangle in reserved]
        """The regions that nothing may touch: `reserved`, and the placed labels with their leader lines."""
        self._placed_shapes: list[_PlacedShape] = []

    def try_place_object(self, request: LabelRequest, later_polygons: Sequence[Polygon]) -> Label | None:
        """Add the object of `request` to the canvas and return its label, or return None if it cannot be placed.

        Of the free label positions, the nearest among those that intersect the fewest `later_polygons` is used.
        """
        polygon = request.rectangle.polygon
        support_flags = [
            shape.allows_stacking
            and _can_stack_on(polygon, shape.polygon)
            and _has_significant_overlap(polygon, shape.polygon)
            for shape in self._placed_shapes
        ]
        obstacles = [
            shape.polygon
            for shape, is_support in zip(self._placed_shapes, support_flags, strict=True)
            if not is_support
        ]
        if _count_intersections(polygon, self._reserved_regions) or any(
            _has_significant_overlap(polygon, obstacle) for obstacle in obstacles
        ):
            return None
        candidates = [(label, _compute_label_region(label)) for label in self._iter_candidate_labels(request)]
        for label, label_region in sorted(
            candidates, key=lambda candidate: _count_intersections(candidate[1], later_polygons)
        ):
            if _count_intersections(label_region, self._reserved_regions + obstacles):
                continue
            covered_region = polygon.union(label.polygon)
            updated_shapes = [
                shape._replace(visible_region=shape.visible_region.difference(covered_region))
                if covered_region.intersects(shape.polygon)
                else shape
                for shape in self._placed_shapes
            ]
            if all(shape.visible_region.area >= MIN_VISIBLE_FRACTION * shape.polygon.area for shape in updated_shapes):
                self._placed_shapes = [
                    *updated_shapes,
                    _PlacedShape(polygon, request.has_extent and not any(support_flags), polygon),
                ]
                self._reserved_regions.append(label_region)
                return label
        return None

    def _iter_candidate_labels(self, request: LabelRequest) -> Iterator[Label]:
        """Yield the possible labels of `request` in order of preference: inside the object, then by distance."""
        rectangle, frame = request.rectangle, self._frame
        lines = textwrap.wrap(request.name, _MAX_LINE_CHARACTERS) or [""]
        width, height = self._layout.compute_size(lines)
        if width > frame.width or height > frame.height:
            return
        centers = [
            center
            for gap in _LABEL_DISTANCES
            for center in self._layout.iter_centers(
                (width, height), (rectangle.x, rectangle.y), (rectangle.width, rectangle.height), gap
            )
        ]
        max_offset = (
            (rectangle.width - width) / 2 - _LABEL_CLEARANCE,
            (rectangle.height - height) / 2 - _LABEL_CLEARANCE,
        )
        if request.has_extent and min(max_offset) > 0:
            for x_factor, y_factor in product((0, -1, 1), repeat=2):
                x, y = (
                    round(rectangle.x + x_factor * max_offset[0], 1),
                    round(rectangle.y + y_factor * max_offset[1], 1),
                )
                yield Label(x, y, width, height, lines, (x, y))
        for center_x, center_y in centers:
            x = _clamp_to_span(center_x, frame.x, frame.width - width)
            y = _clamp_to_span(center_y, frame.y, frame.height - height)
            x_span = max(rectangle.width - FONT_SIZE, 0) if request.has_extent else 0
            y_span = max(rectangle.height - FONT_SIZE, 0) if request.has_extent else 0
            anchor = _clamp_to_span(x, rectangle.x, x_span), _clamp_to_span(y, rectangle.y, y_span)
            label = Label(x, y, width, height, lines, anchor)
            if not label.polygon.intersects(rectangle.polygon):
                yield label


def _can_stack_on(upper: Polygon, lower: Polygon) -> bool:
    """Return whether `upper` is small enough, by area, to be drawn on top of `lower`."""
    return upper.area <= _MAX_STACKED_AREA_RATIO * lower.area


def _has_significant_overlap(smaller: Polygon, larger: Polygon) -> bool:
    """Return whether more than `_MAX_IGNORED_OVERLAP_FRACTION` of the area of `smaller` is within `larger`."""
    return (
        smaller.intersects(larger) and smaller.intersection(larger).area > _MAX_IGNORED_OVERLAP_FRACTION * smaller.area
    )


def _compute_label_region(label: Label) -> BaseGeometry:
    """Return the region that `label` and its leader line occupy, including their clearance."""
    padded_box = label.polygon.buffer(_LABEL_CLEARANCE / 2, join_style="mitre")
    return padded_box.union(LineString([(label.x, label.y), label.anchor]).buffer(_LABEL_CLEARANCE, cap_style="square"))


def _count_intersections(shape: BaseGeometry, other_shapes: Sequence[BaseGeometry]) -> int:
    """Return how many of `other_shapes` intersect `shape`."""
    return int(intersects(shape, other_shapes).sum()) if other_shapes else 0


def _clamp_to_span(value: float, center: float, length: float) -> float:
    """Clamp `value` to the interval of `length` around `center`, and round it to one decimal."""
    return round(min(max(value, center - length / 2), center + length / 2), 1)


def _estimate_text_width(line: str) -> int:
    """Estimate the width of `line` in page units. An East Asian wide or fullwidth character counts as 1 em."""
    width_em = sum(
        1
        if unicodedata.east_asian_width(character) in "WF"
        else _CHARACTER_WIDTHS_EM.get(character, _DEFAULT_CHARACTER_WIDTH_EM)
        for character in line
    )
    return round(FONT_SIZE * width_em)
