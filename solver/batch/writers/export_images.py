"""Attaching a scene's true image size and its masks while it is read, when its files are still accessible."""

import os
from collections.abc import Mapping
from functools import partial
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import Any
lazy import hashlib

from msgspec import structs

from solver.batch.writers.export_geometry import compute_scale, get_export_image
from solver.common import serialization
from solver.common.atomic_write import write_atomically
from solver.scene.export_image import ExportImage
from solver.scene.model import Scene
from solver.vision.regions import Mask
lazy from solver.batch.writers import segmentations
lazy from solver.vision import image_io

_COPY_JPEG_QUALITY = 95
_COPY_NAME_LENGTH = 24


def get_export_options(export: str | None, output: Path | None) -> dict[str, Any]:
    """Return the reader options that the row format `export` needs in order to write `output`, or a stream if None."""
    if export not in ("odvg", "refcoco"):
        return {}
    copy_directory = output and (output / "image-copies" if export == "refcoco" else Path(f"{output}.images"))
    return {"prepare_export": partial(with_export_image, copy_directory=copy_directory, has_masks=export == "refcoco")}


def with_export_image(
    scene: Scene,
    masks: Mapping[str, Mask],
    image_source: image_io.ImageSource | None,
    ignore_exif: bool,
    *,
    copy_directory: Path | None,
    has_masks: bool,
) -> Scene:
    """Return `scene` with its `export_image`, which includes `masks` if `has_masks` is true.

    `image_source` is the photograph or its directory, or None if it is unavailable. `ignore_exif` means that the
    boxes refer to its stored pixels. `copy_directory` receives the copies of images that have an EXIF orientation;
    without it, none is written.
    """
    if not any(scene_object.box for scene_object in scene.objects):
        return scene
    if isinstance(image_source, str | Path):
        image = _read_export_image(scene, Path(image_source), ignore_exif, copy_directory)
    elif scene.image:
        image = get_export_image(scene, "the export")
    else:
        return scene
    if has_masks and masks:
        encoded_masks = segmentations.encode_masks(masks, image, compute_scale(scene, image))
        image = structs.replace(image, segmentations=encoded_masks)
    return scene.with_fields(export_image=image)


def _read_export_image(scene: Scene, source: Path, ignore_exif: bool, copy_directory: Path | None) -> ExportImage:
    """Return the path and the pixel size of the image of `scene` in `source`, which is a file or a directory.

    Pillow and scikit-image ignore an EXIF orientation, but OpenCV and Detectron2 apply it, so no size or box is right
    for all trainers. Such an image is replaced by a copy without the tag, in the orientation that was described.
    """
    stated_file = scene.image.file if scene.image else None
    path = image_io.find_image(source, scene.id, stated_file)
    root = source if source.is_dir() else _find_root(path, stated_file)
    with image_io.open_image(path, image_io.HEADER_BYTES) as stored_image:
        size, orientation = stored_image.size, image_io.get_orientation(stored_image)
        is_jpeg = stored_image.format in ("JPEG", "MPO")
    if orientation == 1:
        return ExportImage(_format_relative_path(path, root), *size)
    pixels, _ = image_io.load_scene_pixels(scene, path, max(size), ignore_exif)
    if copy_directory is None:
        return ExportImage(_format_relative_path(path, root), *pixels.size)
    pixels = pixels.convert("RGB")
    pixels.info.clear()
    pixels.save(stream := BytesIO(), "JPEG" if is_jpeg else "PNG", quality=_COPY_JPEG_QUALITY)
    # A name derived from the content never replaces a different file, and is the same when a run resumes.
    stem = hashlib.sha256(stream.getvalue()).hexdigest()[:_COPY_NAME_LENGTH]
    if not (copy_path := copy_directory / f"{stem}.{'jpg' if is_jpeg else 'png'}").exists():
        with serialization.prefix_errors(copy_directory):
            copy_directory.mkdir(parents=True, exist_ok=True)
        write_atomically({copy_path: stream.getvalue()})
    return ExportImage(_format_relative_path(copy_path.resolve(), root.resolve()), *pixels.size)


def _find_root(path: Path, stated_file: str | None) -> Path:
    """Return the directory in which `stated_file` is the relative path of `path`, or else the parent of `path`."""
    stated_parts = PurePosixPath(stated_file or "").parts
    stated_path = Path(*stated_parts)
    if stated_path.is_absolute() or path.name != stated_path.name:
        return path.parent
    return next((parent for parent in path.absolute().parents if parent / stated_path == path.absolute()), path.parent)


def _format_relative_path(path: Path, root: Path) -> str:
    return Path(os.path.relpath(path, root)).as_posix()
