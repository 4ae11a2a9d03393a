"""Segmentation masks in COCO's formats, decoded by pycocotools."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pycocotools import mask as coco_mask

from solver.common.errors import InputError
from solver.vision.regions import ImageBox, Mask, RunLengthMask

MAX_PIXEL_COUNT = 100_000_000

BinaryMask = NDArray[np.bool_]


def crop_and_resample(mask: Mask, box: ImageBox, image_size: tuple[float, float], shape: tuple[int, int]) -> BinaryMask:
    """Return the part of `mask` inside `box`, resampled to a boolean array of `shape` (rows, columns).

    `image_size` is the width and height of the image that `box` is measured in.
    """
    (x, y, width, height), (row_count, column_count) = box, shape
    if isinstance(mask, list):
        scale, origin = np.array([column_count / width, row_count / height]), np.array([x, y])
        polygons = [
            np.reshape(coordinates[: len(coordinates) // 2 * 2], (-1, 2))
            for coordinates in mask
            if len(coordinates) >= 6
        ]
        # Vertices are clipped, because pycocotools is slow to rasterize an edge to a point far outside `shape`.
        scaled_polygons = [
            np.nan_to_num((polygon - origin) * scale).clip(-max(shape), 2 * max(shape)) for polygon in polygons
        ]
        if not scaled_polygons:
            return np.zeros(shape, bool)
        return _decode_rle(
            coco_mask.merge(
                coco_mask.frPyObjects(
                    [polygon.ravel().tolist() for polygon in scaled_polygons], row_count, column_count
                )
            )
        )
    full_mask = to_binary_mask(mask)
    row_positions = (y + (np.arange(row_count) + 0.5) * height / row_count) * full_mask.shape[0] / image_size[1]
    column_positions = (x + (np.arange(column_count) + 0.5) * width / column_count) * full_mask.shape[1] / image_size[0]
    cropped_mask: BinaryMask = full_mask[
        np.ix_(
            row_positions.astype(int).clip(0, full_mask.shape[0] - 1),
            column_positions.astype(int).clip(0, full_mask.shape[1] - 1),
        )
    ]
    return cropped_mask


def to_binary_mask(mask: RunLengthMask | BinaryMask) -> BinaryMask:
    return _decode_rle(_to_compressed_rle(mask)) if isinstance(mask, RunLengthMask) else mask


def compute_box_and_area(mask: RunLengthMask) -> tuple[ImageBox, float]:
    """Return the bounding box of `mask` and its area in pixels."""
    compressed = _to_compressed_rle(mask)
    x, y, width, height = coco_mask.toBbox(compressed).tolist()
    return (x, y, width, height), float(coco_mask.area(compressed))


def compute_max_column_height(mask: RunLengthMask) -> float:
    """Return the largest pixel count of any column of `mask`, an upper bound on the height of a crowd member."""
    return float(to_binary_mask(mask).sum(axis=0).max())


def _to_compressed_rle(mask: RunLengthMask) -> Any:
    """Validate `mask` and convert it to pycocotools' compressed RLE. The library does not check the runs itself."""
    (height, width), counts = mask.size, mask.counts
    if not (height > 0 and width > 0 and height * width <= MAX_PIXEL_COUNT):
        raise InputError(f"segmentation: the size must be positive, and within the limit of {MAX_PIXEL_COUNT:,} pixels")
    if isinstance(counts, str):
        if not (counts.isascii() and counts and "0" <= min(counts) <= max(counts) <= "o" and counts[-1] < "P"):
            raise InputError("segmentation: the counts are not COCO's compressed runs")
        return {"size": [height, width], "counts": counts.encode()}
    if min(counts, default=0) < 0 or math.fsum(counts) != height * width:
        raise InputError(f"segmentation: the runs do not add up to {height} by {width} pixels")
    return coco_mask.frPyObjects({"size": [height, width], "counts": counts}, height, width)


def _decode_rle(compressed: Any) -> BinaryMask:
    """Return the pixels of the `compressed` RLE. Raises InputError if its runs do not fit its size."""
    try:
        return np.asarray(coco_mask.decode(compressed), bool)
    except ValueError:
        raise InputError("segmentation: the runs do not fit the mask's size") from None
