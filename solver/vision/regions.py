"""The types of an image region, a box or a mask, and how boxes overlap."""

from msgspec import Struct
lazy import numpy as np
lazy from numpy.typing import NDArray

ImageBox = tuple[float, float, float, float]


class RunLengthMask(Struct):
    """A run-length encoded mask in COCO's format. `size` is (height, width)."""

    size: tuple[int, int]
    counts: str | list[int]


# Polygons as flat lists [x1, y1, x2, y2, ...], a run-length encoding, or a boolean pixel array.
type Mask = list[list[float]] | RunLengthMask | NDArray[np.bool_]


def compute_covered_fractions(boxes: NDArray[np.float64], index: int) -> NDArray[np.float64]:
    """Return the fraction of the box at `index` that each other of `boxes` covers, and 0 for that box itself."""
    starts, ends = boxes[:, :2], boxes[:, :2] + boxes[:, 2:]
    overlaps = (np.minimum(ends, ends[index]) - np.maximum(starts, starts[index])).clip(0)
    fractions: NDArray[np.float64] = overlaps.prod(axis=1) / boxes[index, 2:].prod()
    fractions[index] = 0
    return fractions
