"""Finding image files by name, without loading an image library."""

import os
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

# The suffixes of the still-image formats that Pillow decodes. Of two files with one stem, the earlier suffix is used.
IMAGE_SUFFIXES = tuple(
    """.jpg .jpeg .png .webp .bmp .tif .tiff .gif .avif .jfif .jpe .mpo .apng .avifs .jp2 .j2k .j2c .jpc .jpf .jpx .pbm
    .pgm .ppm .pnm .pfm .qoi .tga .icb .vda .vst .dib .pcx .dcx .psd .dds .blp .ftc .ftu .sgi .rgb .rgba .bw .ras .ico
    .cur .icns .im .msp .xbm .xpm .pcd .pxr .gbr .fit .fits .fli .flc""".split()  # noqa: SIM905
)
# A directory that changed this recently could change again without getting a new timestamp, so it is not cached.
_TIMESTAMP_RESOLUTION_NS = 20_000_000
_RANK_BY_SUFFIX = {suffix: rank for rank, suffix in enumerate(IMAGE_SUFFIXES)}


def has_image_suffix(file_name: str) -> bool:
    return file_name[file_name.rfind(".") :].lower() in _RANK_BY_SUFFIX


def find_image_by_stem(stems: Iterable[Path]) -> Path | None:
    """Return the first existing file that is one of `stems` plus an image suffix in any case, or None."""
    for stem in stems:
        if file_name := list_images(stem.parent).get(stem.name):
            return stem.with_name(file_name)
    return None


def list_images(directory: Path) -> Mapping[str, str]:
    """Return the names of the images in `directory`, by stem. A missing directory has none."""
    with suppress(OSError, ValueError):
        status = directory.stat()
        is_recent = abs(time.time_ns() - status.st_ctime_ns) < _TIMESTAMP_RESOLUTION_NS
        scan_images = _scan_images.__wrapped__ if is_recent else _scan_images
        return scan_images(str(directory), status.st_ino, status.st_ctime_ns)
    return {}


@lru_cache(16)
def _scan_images(directory: str, inode: int, ctime_ns: int) -> dict[str, str]:
    """Return the names of the images in `directory`, by stem. `inode` and `ctime_ns` serve only as cache keys."""
    with os.scandir(directory) as entries:
        parts = [entry.name.rpartition(".") for entry in entries if has_image_suffix(entry.name) and entry.is_file()]
    parts.sort(key=lambda part: (-_RANK_BY_SUFFIX[f".{part[2].lower()}"], part[2]))
    return {stem: f"{stem}.{suffix}" for stem, _, suffix in parts}
