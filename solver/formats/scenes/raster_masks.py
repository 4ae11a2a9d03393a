"""The pixel masks of annotation tools, converted to COCO's run-length encoding."""

import base64
import io
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image as Pillow
from pycocotools import mask as coco_mask

from solver.common.errors import InputError
from solver.scene.model import Image
from solver.vision import image_io, masks
from solver.vision.regions import RunLengthMask

_RGBA_CHANNEL_COUNT = 4


def decode_labelme_mask(encoded_png: str, left: int, top: int, image: Image | None) -> RunLengthMask:
    """Decode `encoded_png`, a base64 image of the mask's box, whose top left pixel is at (`left`, `top`)."""
    try:
        with Pillow.open(io.BytesIO(base64.b64decode(encoded_png))) as stored_image:
            _check_size(*stored_image.size)
            patch = np.asarray(stored_image.convert("L")) > 0
    except OSError, ValueError, SyntaxError, Pillow.DecompressionBombError:
        raise InputError("mask: it is not a base64-encoded image") from None
    return _paste_patch(patch, left, top, image)


def decode_cvat_mask(run_lengths: Sequence[int], box: Sequence[int], image: Image | None) -> RunLengthMask:
    """Decode `run_lengths`, which cover `box` (left, top, width, height) row by row and start with background."""
    left, top, width, height = box
    _check_size(width, height)
    if min(run_lengths, default=0) < 0 or sum(run_lengths) != width * height:
        raise InputError(f"rle: the runs do not add up to {width} by {height} pixels")
    patch = np.repeat(np.arange(len(run_lengths)) % 2 == 1, run_lengths).reshape(height, width)
    return _paste_patch(patch, left, top, image)


def decode_label_studio_mask(encoded_bytes: Sequence[int], image: Image) -> RunLengthMask:
    """Decode a brush region: the RGBA pixels of `image`, in the bit stream of `@thi.ng/rle-pack`.

    The header has the value count, the bits per value and four sizes of length field. Each run then has a flag for a
    repeated value, the index of its length field's size, its length, and its one or many values.
    """
    _check_size(image.width, image.height)
    width, height = int(image.width), int(image.height)
    bits = io.StringIO("".join(f"{byte & 0xFF:08b}" for byte in encoded_bytes))

    def read_integer(bit_count: int) -> int:
        if len(digits := bits.read(bit_count)) < bit_count:
            raise InputError("rle: it ends before the last pixel")
        return int(digits, 2)

    value_count, value_bit_count = read_integer(32), read_integer(5) + 1
    if value_count != width * height * _RGBA_CHANNEL_COUNT:
        raise InputError(f"rle: it does not hold {width} by {height} pixels")
    length_bit_counts = [read_integer(4) + 1 for _ in range(4)]
    is_painted, start = np.zeros(value_count, bool), 0
    while start < value_count:
        is_repeated = read_integer(1)
        end = min(start + read_integer(length_bit_counts[read_integer(2)]) + 1, value_count)
        is_painted[start:end] = [read_integer(value_bit_count) > 0 for _ in range(1 if is_repeated else end - start)]
        start = end
    return encode_mask(is_painted.reshape(height, width, _RGBA_CHANNEL_COUNT)[..., -1])


def read_segment_ids(path: Path) -> NDArray[np.uint32]:
    """Return each pixel's segment id in the COCO panoptic PNG at `path`: R + 256 G + 256^2 B."""
    with image_io.open_image(path) as stored_image:
        _check_size(*stored_image.size)
        return np.asarray(np.asarray(stored_image.convert("RGB"), np.uint32) @ [1, 256, 256**2], np.uint32)


def merge_masks(rasters: Sequence[RunLengthMask], polygons: list[list[float]]) -> RunLengthMask:
    """Return the union of `rasters`, which have one size, and `polygons`."""
    height, width = rasters[0].size
    union = masks.crop_and_resample(polygons, (0, 0, width, height), (width, height), (height, width))
    for raster in rasters:
        union |= masks.to_binary_mask(raster)
    return encode_mask(union)


def encode_mask(pixels: masks.BinaryMask) -> RunLengthMask:
    counts = coco_mask.encode(np.asfortranarray(pixels, np.uint8))["counts"]
    return RunLengthMask((pixels.shape[0], pixels.shape[1]), counts.decode() if isinstance(counts, bytes) else counts)


def _paste_patch(patch: masks.BinaryMask, left: int, top: int, image: Image | None) -> RunLengthMask:
    """Return the mask of `image` that has `patch` at (`left`, `top`). Pixels outside `image` are dropped."""
    if image is None:
        raise InputError("a mask needs the image's width and height")
    _check_size(image.width, image.height)
    pixels = np.zeros((int(image.height), int(image.width)), bool)
    patch = patch[max(-top, 0) :, max(-left, 0) :]
    window = pixels[max(top, 0) :, max(left, 0) :][: patch.shape[0], : patch.shape[1]]
    window[:] = patch[: window.shape[0], : window.shape[1]]
    return encode_mask(pixels)


def _check_size(width: float, height: float) -> None:
    if not (width >= 1 and height >= 1 and width * height <= masks.MAX_PIXEL_COUNT):
        raise InputError(f"a mask's size must be positive, and within the limit of {masks.MAX_PIXEL_COUNT:,} pixels")
