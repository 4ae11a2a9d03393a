"""The regions of one Label Studio annotation, whose coordinates are percentages of the image's width and height."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct

from solver.common import serialization
from solver.common.errors import InputError
from solver.formats.scenes import shapes
from solver.scene.model import Image
lazy from solver.formats.scenes import raster_masks


class _Geometry(Struct):
    x: float | None = None
    y: float | None = None
    width: float | None = None
    height: float | None = None
    rotation: float | None = None
    radius_x: float | None = msgspec.field(default=None, name="radiusX")
    radius_y: float | None = msgspec.field(default=None, name="radiusY")
    points: list[tuple[float, float]] | None = None
    rle: list[int] | None = None


class _Value(_Geometry):
    """A region's geometry, and what one control tag says about the region."""

    labels: list[str] = []
    rectanglelabels: list[str] = []
    polygonlabels: list[str] = []
    ellipselabels: list[str] = []
    brushlabels: list[str] = []
    keypointlabels: list[str] = []
    choices: list[str] = []
    taxonomy: list[list[str]] = []
    text: list[str] | str | None = None
    number: float | None = None
    score: float | None = None
    sequence: Any = None

    @property
    def has_geometry(self) -> bool:
        return any(value is not None for value in self.list_geometry())

    def list_geometry(self) -> list[object]:
        return [getattr(self, name) for name in _Geometry.__struct_fields__]

    def list_labels(self) -> list[str]:
        shape_labels = self.rectanglelabels, self.polygonlabels, self.ellipselabels, self.brushlabels
        return [label for labels in (*shape_labels, self.keypointlabels, self.labels) for label in labels]

    def list_attribute_values(self) -> list[str]:
        """Return the choices, taxonomy leaves, text and number that the annotator gave the region."""
        texts = [self.text] if isinstance(self.text, str) else self.text or []
        numbers = [] if self.number is None else [f"{self.number:.15g}"]
        return [*self.choices, *(path[-1] for path in self.taxonomy if path), *texts, *numbers]


class Result(Struct):
    """The output of the control tag `from_name` for the region `id` in the image tag `to_name`."""

    value: _Value = msgspec.field(default_factory=_Value)
    id: str | int | None = None
    parent_id: str | int | None = msgspec.field(default=None, name="parentID")
    from_name: str = ""
    to_name: str = ""
    item_index: int | None = None
    original_width: float | None = None
    original_height: float | None = None
    score: float | None = None

    def get_region_key(self) -> str:
        """Return a key that the results of one region share: its id, or its geometry in JSON-MIN, which has no ids."""
        return repr(self.value.list_geometry()) if self.id is None else str(self.id)


def parse_regions(results: Sequence[Result], image: Image | None) -> list[shapes.LabelledShape]:
    """Return the regions of `results`, which lie in `image`. A region without an id is numbered from 1."""
    results_by_region: dict[str, list[Result]] = {}
    for result in results:
        results_by_region.setdefault(result.get_region_key(), []).append(result)
    regions = []
    for region_number, (result, *other_results) in enumerate(results_by_region.values(), 1):
        region_id = str(region_number if result.id is None else result.id)
        with serialization.prefix_errors(f"region {region_id}"):
            shape = _parse_shape(result.value, image)
            if any(other.value.list_labels() and _parse_shape(other.value, image) != shape for other in other_results):
                raise InputError("regions with different shapes have this id")
            # A keypoint that is nested under another region is a part of that object.
            if not (shape.is_keypoint and result.parent_id is not None):
                regions.append(_label_shape(region_id, shape, [result, *other_results]))
    return regions


def _label_shape(region_id: str, shape: shapes.Shape, results: Sequence[Result]) -> shapes.LabelledShape:
    """Return `shape` with the labels of `results`, and their per-region values as attributes by tag name."""
    labels = [label for result in results for label in result.value.list_labels()]
    attributes = {result.from_name: values for result in results if (values := result.value.list_attribute_values())}
    if not labels:
        raise InputError("it has no label")
    score = results[0].value.score if results[0].score is None else results[0].score
    return shapes.LabelledShape(region_id, labels[0], shape, attributes, score=score, other_labels=labels[1:])


def _parse_shape(value: _Value, image: Image | None) -> shapes.Shape:
    """Convert `value` to a shape in pixels. A rectangle turns about its first corner, an ellipse about its center."""
    if image is None:
        raise InputError("it has no original_width and original_height; give the photographs with --image")

    def to_pixels(x: float | None, y: float | None) -> shapes.Point:
        if x is None or y is None:
            raise InputError("a coordinate is missing")
        return round(x * image.width / 100, 6), round(y * image.height / 100, 6)

    if value.rle is not None:
        return shapes.build_raster(raster_masks.decode_label_studio_mask(value.rle, image))
    if value.points is not None:
        return shapes.build_polygon([to_pixels(x, y) for x, y in value.points])
    origin = to_pixels(value.x, value.y)
    rotation = shapes.build_rectangle([origin], value.rotation or 0).rotation
    if value.radius_x is not None:
        return shapes.build_ellipse(origin, *to_pixels(value.radius_x, value.radius_y), rotation)
    if value.height is None and not value.rectanglelabels:
        return shapes.build_keypoints([origin])
    width, height = to_pixels(value.width, value.height)
    center = shapes.rotate_offset(origin, (width / 2, height / 2), rotation)
    return shapes.build_centered_rectangle(center, width, height, rotation)
