"""Finding and opening the photograph of a scene."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import Any

from PIL import ExifTags, UnidentifiedImageError
from PIL import Image as Pillow
lazy import numpy as np

from solver.common import input_guard, serialization
from solver.common.errors import InputError
from solver.scene.model import Image, Scene
from solver.vision.image_paths import find_image_by_stem, has_image_suffix

# A path, a Pillow image, or an RGB array.
ImageSource = Any
# Sufficient for display on a page or a screen.
MAX_SIDE_PIXELS = 1600
# If only an image's size is read, the checksum for resuming covers this many bytes and the file's length.
HEADER_BYTES = 1 << 16
_TRANSPOSITION_BY_ORIENTATION = {
    2: Pillow.Transpose.FLIP_LEFT_RIGHT,
    3: Pillow.Transpose.ROTATE_180,
    4: Pillow.Transpose.FLIP_TOP_BOTTOM,
    5: Pillow.Transpose.TRANSPOSE,
    6: Pillow.Transpose.ROTATE_270,
    7: Pillow.Transpose.TRANSVERSE,
    8: Pillow.Transpose.ROTATE_90,
}
# The EXIF orientations that swap the width and the height.
_TRANSPOSED_EXIF_ORIENTATIONS = (5, 6, 7, 8)


def load_scene_image(
    scene: Scene, source: ImageSource, longest_side: int = MAX_SIDE_PIXELS, ignore_exif: bool = False
) -> tuple[Pillow.Image, tuple[float, float]]:
    """Return the result of `load_scene_pixels` with an RGB image for display, which is white where transparent."""
    pixels, size = load_scene_pixels(scene, source, longest_side, ignore_exif)
    background = Pillow.new("RGBA", pixels.size, "white")
    return Pillow.alpha_composite(background, pixels.convert("RGBA")).convert("RGB"), size


def load_scene_pixels(
    scene: Scene, source: ImageSource, longest_side: int, ignore_exif: bool = False
) -> tuple[Pillow.Image, tuple[float, float]]:
    """Return the image of `scene`, scaled down to fit `longest_side`, and the (width, height) that its boxes refer to.

    `source` is the image or its directory. The mode is RGBA, or L for one channel of more than 8 bits, whose values
    measure depth, heat or the like and are not colors. Raises InputError if the image's aspect ratio does not match
    `scene.image`, either with or without its EXIF orientation.
    """
    if not any(scene_object.box for scene_object in scene.objects) and not scene.image:
        raise InputError(f'{source}: the scene "{scene.id}" has no boxes that could lie in an image')
    with open_image(find_image(source, scene.id, scene.image.file if scene.image else None)) as stored_image:
        orientation = 1 if ignore_exif else get_orientation(stored_image)
        size = _orient_size(stored_image.size, orientation)
        is_upright = not scene.image or matches_aspect_ratio(size, scene.image)
        if scene.image and not (is_upright or matches_aspect_ratio(stored_image.size, scene.image)):
            scene_size_text = f"{scene.image.width:g} by {scene.image.height:g}"
            raise InputError(f'it is {size[0]} by {size[1]}, but the scene "{scene.id}" is {scene_size_text}')
        pixels = _decode_scaled(stored_image, longest_side)
    if is_upright and orientation != 1:
        pixels = pixels.transpose(_TRANSPOSITION_BY_ORIENTATION[orientation])
    return pixels, (scene.image.width, scene.image.height) if scene.image else size


def _decode_scaled(stored_image: Pillow.Image, longest_side: int) -> Pillow.Image:
    """Decode `stored_image` to fit `longest_side`, in the mode that `load_scene_pixels` describes."""
    if stored_image.mode.startswith(("I", "F")):
        # Pillow's own conversion clips at 255, which makes nearly every 16-bit value white.
        step = -(-max(stored_image.size) // longest_side)
        values = np.nan_to_num(np.asarray(stored_image)[::step, ::step].astype(float), posinf=0).clip(0)
        return Pillow.fromarray((values * 255 / (values.max() or 1)).astype(np.uint8))
    # Scaling would blend the pixels of a transparent key color into their neighbors.
    pixels = stored_image.convert("RGBA") if "transparency" in stored_image.info else stored_image
    pixels.thumbnail((longest_side, longest_side))
    return pixels.convert("RGBA")


def read_image_size(source: ImageSource, ignore_exif: bool = False) -> tuple[int, int]:
    """Return the (width, height) of `source` after its EXIF orientation, without decoding its pixels."""
    with open_image(source, HEADER_BYTES) as stored_image:
        return _orient_size(stored_image.size, 1 if ignore_exif else get_orientation(stored_image))


def is_image_file(path: Path) -> bool:
    """Return whether `path` has the content or the suffix of an image. It is not recorded as an input."""
    with suppress(Exception), Pillow.open(path):
        return True
    return has_image_suffix(path.name)


def is_directory(source: ImageSource) -> bool:
    return isinstance(source, str | Path) and Path(source).is_dir()


def find_image(source: ImageSource, scene_id: str, file_name: str | None) -> ImageSource:
    """Return the image of `scene_id`: `source` itself, or a file in it if it is a directory.

    `file_name` is looked up as a relative path, and else without more and more of its leading directories. Without
    `file_name`, the file's stem is the scene id, optionally padded with zeros as in COCO.
    """
    if not is_directory(source):
        return Path(source) if isinstance(source, str) else source
    directory = Path(source)
    if file_name:
        parts = PurePosixPath(file_name.replace("\\", "/").lstrip("/")).parts
        paths = [directory.joinpath(*parts[start:]) for start in range(len(parts)) if ".." not in parts[start:]]
        return next(filter(Path.is_file, paths), paths[-1] if paths else directory)
    stem = PurePosixPath(scene_id).name
    if path := find_image_by_stem(directory / name for name in (stem, stem.zfill(12))):
        return path
    raise InputError(
        f'{directory}: the scene "{scene_id}" does not name its image, and none there has its id as its name'
    )


@contextmanager
def open_image(source: ImageSource, byte_limit: int | None = None) -> Iterator[Pillow.Image]:
    """Open `source` as a Pillow image. An error in decoding a file within the context is raised as InputError.

    An in-memory image is copied, so that scaling does not modify the caller's. `byte_limit` is passed to
    `register_inputs`.
    """
    if not isinstance(source, Path):
        yield source.copy() if isinstance(source, Pillow.Image) else Pillow.fromarray(source)
        return
    input_guard.register_inputs(source, byte_limit=byte_limit)
    with (
        serialization.prefix_errors(source),
        warnings.catch_warnings(action="ignore", category=Pillow.DecompressionBombWarning),
    ):
        try:
            with Pillow.open(source) as stored_image:
                yield stored_image
        except UnidentifiedImageError:
            raise InputError("it is not an image that can be read, such as JPEG or PNG") from None
        except Pillow.DecompressionBombError:
            limit = 2 * (Pillow.MAX_IMAGE_PIXELS or 0)
            raise InputError(f"it has more than the limit of {limit:,} pixels; use a scaled copy") from None
        except InputError, OSError:
            raise
        except Exception as error:
            # Pillow's decoders raise SyntaxError, ValueError, EOFError, struct.error and others for corrupt data.
            raise InputError(f"the image cannot be decoded ({str(error) or type(error).__name__})") from None


def get_orientation(stored_image: Pillow.Image) -> int:
    """Return the EXIF orientation, from 1 to 8, that makes the pixels which Pillow decodes upright."""
    # Pillow orients a TIFF image itself.
    if stored_image.format == "TIFF":
        return 1
    # The PNG subclass would decode all pixels to look for EXIF data after them, where the format does not allow it.
    orientation = Pillow.Image.getexif(stored_image).get(ExifTags.Base.Orientation, 1)
    return int(orientation) if orientation in _TRANSPOSITION_BY_ORIENTATION else 1


def _orient_size(stored_size: tuple[int, int], orientation: int) -> tuple[int, int]:
    return stored_size[::-1] if orientation in _TRANSPOSED_EXIF_ORIENTATIONS else stored_size


def matches_aspect_ratio(size: tuple[float, float], image: Image) -> bool:
    """Return whether `size` has the aspect ratio of `image` within 2%, so that a scaled copy is accepted."""
    width_product, height_product = size[0] * image.height, size[1] * image.width
    return abs(width_product - height_product) <= 0.02 * max(width_product, height_product)
