"""The features of a grid of points in each box of a photograph, which are the input of the color classifier."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image as Pillow

from solver.scene.geometry.image_boxes import compute_bounds, compute_corners
from solver.scene.model import Scene, SceneObject
from solver.vision import masks
from solver.vision.regions import Mask

FloatArray = NDArray[np.float32]
type Coordinates = NDArray[np.floating]

MAX_SIDE_PIXELS = 640
# A box has this many points on each side, and is surrounded by this many rings of further points.
GRID_SIZE, _RING_COUNT = 16, 2
# The stored color of a more transparent pixel is not the color that a hearer sees.
_MIN_ALPHA = 230
# An image is monochrome if all but this fraction of its pixels have a tint this close to one that brightness predicts.
_MAX_COLORED_FRACTION, _MAX_TINT_ERROR = 0.005, 0.035
# The matrices of the Oklab color space (Ottosson 2020), whose axes are then scaled to about the range -2 to 2.
_RGB_TO_LMS = np.float32([[0.4122, 0.2119, 0.0883], [0.5363, 0.6807, 0.2817], [0.0514, 0.1074, 0.63]])
_LMS_TO_LAB = np.float32([[0.2105, 1.978, 0.0259], [0.7936, -2.4286, 0.7828], [-0.0041, 0.4506, -0.8087]])
_LAB_SCALE, _LAB_OFFSET = np.float32([4, 16, 16]), np.float32([-2, 0, 0])
# On those axes: the largest chroma of a neutral color, and the bandwidth of the kernel that compares two colors.
_MAX_NEUTRAL_CHROMA, _KERNEL_BANDWIDTH = 1.3, 0.3

# The position of each point along a side of the box, from 0 to 1 inside it.
_POSITIONS = (np.arange(-_RING_COUNT, GRID_SIZE + _RING_COUNT) + 0.5) / GRID_SIZE
_INNER = slice(_RING_COUNT, -_RING_COUNT)
_IS_RING = np.pad(np.zeros((GRID_SIZE, GRID_SIZE), bool), _RING_COUNT, constant_values=True)
_YS, _XS = (2 * axis.ravel() - 1 for axis in np.meshgrid(_POSITIONS[_INNER], _POSITIONS[_INNER], indexing="ij"))


class ColorFeatureExtractor:
    """Extracts point features for the objects of `scene` from `pixels`, an RGBA image whose boxes refer to `size`."""

    def __init__(self, scene: Scene, pixels: Pillow.Image, size: tuple[float, float]) -> None:
        """Measure the light of the whole image. `has_colors` is false if it is transparent or monochrome."""
        self._rgba, self._size = np.asarray(pixels.convert("RGBA")), size
        self._boxes = np.array([scene_object.box for scene_object in scene.objects if scene_object.box]).reshape(-1, 4)
        sample = self._rgba[::6, ::6].reshape(-1, 4)
        rgb = sample[sample[:, 3] >= _MIN_ALPHA, :3] / np.float32(255)
        self.has_colors = pixels.mode == "RGBA" and len(rgb) > 0 and not _is_monochrome(rgb)
        if self.has_colors:
            lightness, a, b = _to_lab(rgb).T
            median, highlight = np.percentile(lightness, [50, 98])
            # Only nearly neutral pixels show the tint of the light. A vivid one is an object's own color.
            is_neutral = np.hypot(a, b) < _MAX_NEUTRAL_CHROMA
            self._light_features = median, highlight - 1.5, np.mean(a * is_neutral), np.mean(b * is_neutral)

    def extract_features(self, scene_object: SceneObject, is_person: bool, mask: Mask | None = None) -> FloatArray:
        """Return a row of features for each opaque point of the box of `scene_object` that lies within `mask`.

        They are the point's color, its position, how common its color is around the box, whether another box covers
        it, the kind and shape of the box, the image's light, and a constant. Each is scaled to a range near -1 to 1.
        """
        x, y, width, height = compute_bounds(compute_corners(scene_object))
        xs, ys = x + _POSITIONS * width, y + _POSITIONS * height
        rgba = self._sample_cells(xs, ys, width / GRID_SIZE, height / GRID_SIZE)
        lab, is_opaque = _to_lab(rgba[..., :3] / 255), rgba[..., 3] >= _MIN_ALPHA
        is_in_image = np.outer((ys >= 0) & (ys < self._size[1]), (xs >= 0) & (xs < self._size[0]))
        is_visible = is_opaque[_INNER, _INNER].ravel()
        if mask is not None:
            fine_mask = masks.crop_and_resample(mask, (x, y, width, height), self._size, (2 * GRID_SIZE,) * 2)
            is_visible &= fine_mask.reshape(GRID_SIZE, 2, GRID_SIZE, 2).all(axis=(1, 3)).ravel()
        points = lab[_INNER, _INNER].reshape(-1, 3)
        lightness, a, b = points.T
        chroma = np.hypot(a, b)
        columns = (
            *(lightness, a, b, chroma, a / (chroma + 0.2), b / (chroma + 0.2)),
            *(2 * np.abs(_XS) - 1, _YS, 2 * _YS**2 - 1, 1.5 * _YS * is_person),
            _compute_density(points, lab[_IS_RING & is_in_image & is_opaque]),
            self._find_covered_points(xs[_INNER], ys[_INNER], width * height),
            *(is_person - 0.5, np.clip(np.log(width / height), -1.5, 1.5)),
            *self._light_features,
            1,
        )
        return np.asarray(np.stack(np.broadcast_arrays(*columns), axis=1, dtype=np.float32)[is_visible])

    def _sample_cells(self, xs: Coordinates, ys: Coordinates, cell_width: float, cell_height: float) -> FloatArray:
        """Return the mean RGBA value of four pixels in each cell, whose centers are at `xs` and `ys`."""
        rows, columns = (
            (np.add.outer(centers, [-length / 4, length / 4]).ravel() * count / side).astype(int).clip(0, count - 1)
            for centers, length, side, count in (
                (ys, cell_height, self._size[1], self._rgba.shape[0]),
                (xs, cell_width, self._size[0], self._rgba.shape[1]),
            )
        )
        cells = self._rgba[np.ix_(rows, columns)].reshape(len(ys), 2, len(xs), 2, 4)
        return np.asarray(cells.mean(axis=(1, 3), dtype=np.float32))

    def _find_covered_points(self, xs: Coordinates, ys: Coordinates, area: float) -> NDArray[np.bool_]:
        """Return whether each point of the grid `xs` by `ys` lies in a box smaller than `area`, which may hide it."""
        left, top, width, height = self._boxes[self._boxes[:, 2] * self._boxes[:, 3] < 0.99 * area].T[..., None]
        in_rows, in_columns = (ys >= top) & (ys <= top + height), (xs >= left) & (xs <= left + width)
        return np.ravel(in_rows.T @ in_columns)


def _to_lab(rgb: FloatArray) -> FloatArray:
    """Convert `rgb`, from 0 to 1 on its last axis, to scaled Oklab."""
    return np.asarray(np.cbrt(rgb**2.2 @ _RGB_TO_LMS) @ _LMS_TO_LAB * _LAB_SCALE + _LAB_OFFSET, np.float32)


def _compute_density(points: FloatArray, sample: FloatArray) -> FloatArray:
    """Return how common the color of each of `points` is in `sample`, from -1 (absent) to 2 (the only color)."""
    squared_distances = (points**2).sum(axis=1)[:, None] + (sample**2).sum(axis=1) - 2 * points @ sample.T
    density = np.exp(-np.minimum(squared_distances / (2 * _KERNEL_BANDWIDTH**2), 30)).sum(axis=1) / max(1, len(sample))
    return np.asarray(3 * np.sqrt(density) - 1, np.float32)


def _is_monochrome(rgb: FloatArray) -> bool:
    """Return whether the tint of the pixels `rgb` follows from their brightness, as in a gray or sepia photograph.

    A drawing with a few flat colors is not monochrome.
    """
    brightness = rgb.mean(axis=1)
    if len(np.unique((brightness * 32).astype(int))) < 8:
        return False
    tints = rgb - brightness[:, None]
    coefficients = np.polynomial.polynomial.polyfit(brightness, tints, 2)
    errors = np.abs(tints - np.polynomial.polynomial.polyval(brightness, coefficients).T).max(axis=1)
    return bool(np.mean(errors > _MAX_TINT_ERROR) < _MAX_COLORED_FRACTION)
