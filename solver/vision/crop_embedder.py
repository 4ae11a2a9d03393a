"""Embeddings of texts, and of the crops of a photograph's boxes, by a pretrained model."""

import math
from collections.abc import Callable, Sequence
from functools import cache, cached_property
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np
from PIL import Image as Pillow

from solver.common import resources
from solver.common.bounded_cache import BoundedCache
from solver.listener.embedder import Embeddings
from solver.scene.geometry.image_boxes import compute_bounds, compute_corners
from solver.scene.model import Scene
from solver.scene.source_image import SourceImage
from solver.vision import image_io
from solver.vision.calibration import CALIBRATION_FILE_NAME, Calibration, read_calibration
from solver.vision.model_files import ModelFiles
from solver.vision.output_cache import Vector, compute_with_cache
lazy from solver.vision.networks import DualEncoder

DEFAULT_MODEL_NAME = "google/siglip2-base-patch16-224"
# A crop is squashed to this size. It takes half the time of the model's own 224 pixels, with equal accuracy.
# At 128 pixels, the listener loses half of what it gains from the model.
CROP_SIDE_PIXELS = 160
# A smaller box, 39 pixels square in 640 by 480, shows too little to judge, and nearly no person describes one.
MIN_AREA_FRACTION = 0.005
_MAX_CACHED_SCENE_COUNT = 256
_MAX_CROPS_IN_MEMORY = 256
_BUILTIN_DIRECTORY = resources.CONFIGS_DIRECTORY / "vision"


@cache
def get_crop_embedder(model_name: str | Path | None = None) -> CropEmbedder:
    """Return this process's embedder for `model_name`, a directory or a hub name, by default `DEFAULT_MODEL_NAME`."""
    return CropEmbedder(DEFAULT_MODEL_NAME if model_name is None else str(model_name))


class CropEmbedder:
    """An `Embedder` with a disk cache. It is thread-safe, and loads PyTorch only for an input that is not cached."""

    def __init__(self, model_name: str) -> None:
        """Locate or download the model `model_name`, and read the calibration that was fitted to its weights."""
        self.files = ModelFiles(model_name)
        paths = [directory / CALIBRATION_FILE_NAME for directory in (self.files.directory, _BUILTIN_DIRECTORY)]
        calibrations = (read_calibration(path) for path in paths if path.is_file())
        self.calibration = next(
            (calibration for calibration in calibrations if calibration.fingerprint == self.files.fingerprint),
            Calibration(model_name, self.files.fingerprint),
        )
        self._lock = Lock()
        self._recent_scenes: BoundedCache[int, tuple[SourceImage, dict[tuple[float, ...], Vector]]] = BoundedCache(
            _MAX_CACHED_SCENE_COUNT
        )

    def __reduce__(self) -> tuple[Callable[[str], CropEmbedder], tuple[str]]:
        return get_crop_embedder, (self.files.name,)

    @property
    def name(self) -> str:
        """The name under which these weights were calibrated, so that a copy in a directory has its hub name."""
        return self.calibration.model_name

    @cached_property
    def _encoder(self) -> DualEncoder:
        return DualEncoder(self.files.directory)

    def embed_objects(self, scene: Scene, object_ids: Sequence[str]) -> Embeddings | None:
        """Return a row for each of `object_ids`, or None if `scene` has no photograph or none of them has a crop.

        The row is zero for an object without a box, or whose box is under `MIN_AREA_FRACTION` of the photograph.
        """
        if not (source_image := scene.source_image):
            return None
        width, height = (
            (scene.image.width, scene.image.height)
            if scene.image
            else image_io.read_image_size(source_image.source, source_image.ignore_exif)
        )
        box_by_id = {
            scene_object.id: compute_bounds(compute_corners(scene_object)) if scene_object.rotation else box
            for scene_object in scene.objects
            if (box := scene_object.box) and box[2] * box[3] >= MIN_AREA_FRACTION * width * height
        }
        if not (boxes := [box_by_id[object_id] for object_id in object_ids if object_id in box_by_id]):
            return None
        # The value refers to `source_image`, so that its id is not reused while it is a key.
        _, row_by_box = self._recent_scenes.get(id(source_image), (source_image, {}))
        if new_boxes := [box for box in boxes if box not in row_by_box]:
            image, size = image_io.load_scene_image(scene, source_image.source, ignore_exif=source_image.ignore_exif)
            row_by_box = row_by_box | dict(zip(new_boxes, self.embed_boxes(image, size, new_boxes), strict=True))
            self._recent_scenes[id(source_image)] = source_image, row_by_box
        zero_row = np.zeros_like(row_by_box[boxes[0]])
        return np.array([row_by_box.get(box_by_id.get(object_id, ()), zero_row) for object_id in object_ids])

    def embed_boxes(
        self,
        image: Pillow.Image,
        frame_size: Sequence[float],
        boxes: Sequence[Sequence[float]],
        side: int = CROP_SIDE_PIXELS,
    ) -> Embeddings:
        """Return a row for each of `boxes`, which are measured as if `image` had the size `frame_size`.

        Each crop is scaled to `side` pixels square.
        """
        rows = []
        for start in range(0, len(boxes), _MAX_CROPS_IN_MEMORY):
            crops = [crop_box(image, frame_size, box, side) for box in boxes[start : start + _MAX_CROPS_IN_MEMORY]]
            rows += self._embed_inputs("images", crops, Pillow.Image.tobytes)
        return np.array(rows)

    def embed_texts(self, texts: Sequence[str]) -> Embeddings:
        """Return a row for each of `texts`. They are lower-cased, as in the model's training."""
        normalized_texts = [" ".join(text.lower().encode(errors="replace").decode().split()) for text in texts]
        return np.array(self._embed_inputs("texts", normalized_texts, str.encode))

    def _embed_inputs(self, modality: str, inputs: Sequence[Any], to_bytes: Callable[[Any], bytes]) -> list[Vector]:
        """Return the embedding of each of `inputs`, whose `modality` is "images" or "texts", through the disk cache."""

        def run_encoder(missing_inputs: list[Any]) -> Embeddings:
            with self._lock, self.files.report_errors():
                return (self._encoder.embed_texts if modality == "texts" else self._encoder.embed_images)(
                    missing_inputs
                )

        return compute_with_cache(f"{self.files.fingerprint} {modality}", inputs, to_bytes, run_encoder)


def crop_box(
    image: Pillow.Image, frame_size: Sequence[float], box: Sequence[float], side: int = CROP_SIDE_PIXELS
) -> Pillow.Image:
    """Return the pixels of `image` that `box` touches, at least one, as a square of `side` pixels."""
    spans = []
    for start, length, pixel_count, frame_length in zip(box[:2], box[2:], image.size, frame_size, strict=True):
        scale = pixel_count / frame_length
        first = min(max(math.floor(start * scale), 0), pixel_count - 1)
        spans.append((first, min(max(math.ceil((start + length) * scale), first + 1), pixel_count)))
    (left, right), (top, bottom) = spans
    return image.crop((left, top, right, bottom)).resize((side, side), Pillow.Resampling.BILINEAR)
