"""Masks as the `segmentation` of a COCO annotation, in the forms that pycocotools decodes."""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import batched

import msgspec
import numpy as np
from pycocotools import mask as coco_mask

from solver.common.errors import InputError
from solver.scene.export_image import ExportImage
from solver.scene.geometry.image_boxes import round_coordinates
from solver.scene.model import Image
from solver.vision import image_io, masks
from solver.vision.regions import Mask, RunLengthMask

_MIN_VERTEX_COUNT = 3


def encode_masks(masks_by_id: Mapping[str, Mask], image: ExportImage, scale: tuple[float, float]) -> dict[str, bytes]:
    """Return each of `masks_by_id` as JSON, at the size of `image`. `scale` converts polygon vertices to its pixels."""
    return {
        object_id: msgspec.json.encode(
            _scale_polygons(mask, image, scale) if isinstance(mask, list) else _to_run_lengths(mask, image, object_id)
        )
        for object_id, mask in masks_by_id.items()
    }


def compute_area(segmentation: bytes, image: ExportImage) -> float:
    """Return the number of pixels of `image` that the JSON `segmentation` covers."""
    mask = msgspec.json.decode(segmentation, type=list[list[float]] | RunLengthMask)
    if isinstance(mask, RunLengthMask):
        return masks.compute_box_and_area(mask)[1]
    return float(coco_mask.area(coco_mask.merge(coco_mask.frPyObjects(mask, image.height, image.width)))) if mask else 0


def to_polygon(points: Iterable[Sequence[float]], image: ExportImage) -> tuple[float, ...]:
    """Return `points` as a flat polygon. Those far outside `image` are clamped, since long edges rasterize slowly."""
    limit = 2.0 * max(image.width, image.height)
    return round_coordinates(*(min(max(coordinate, -limit), limit) for point in points for coordinate in point))


def _scale_polygons(
    polygons: list[list[float]], image: ExportImage, scale: tuple[float, float]
) -> list[tuple[float, ...]]:
    """Return the valid `polygons` multiplied by `scale`. pycocotools would read one of two vertices as a box."""
    return [
        to_polygon(((x * scale[0], y * scale[1]) for x, y in batched(polygon, 2, strict=True)), image)
        for polygon in polygons
        if len(polygon) >= 2 * _MIN_VERTEX_COUNT and len(polygon) % 2 == 0 and all(map(math.isfinite, polygon))
    ]


def _to_run_lengths(mask: RunLengthMask | masks.BinaryMask, image: ExportImage, object_id: str) -> RunLengthMask:
    """Return `mask` run-length encoded at the size of `image`. Raises InputError if it is invalid for that image."""
    pixels, shape = masks.to_binary_mask(mask), (image.height, image.width)
    if pixels.shape != shape:
        height, width = pixels.shape
        if not image_io.matches_aspect_ratio((width, height), Image(image.width, image.height)):
            raise InputError(
                f'the mask of "{object_id}" is {width} by {height}, but its image is {image.width} by {image.height}'
            )
        pixels = masks.crop_and_resample(pixels, (0, 0, width, height), (width, height), shape)
    elif isinstance(mask, RunLengthMask):
        return mask
    return RunLengthMask(shape, coco_mask.encode(np.asfortranarray(pixels, np.uint8))["counts"].decode())
