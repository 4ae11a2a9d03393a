"""Data checksums and package versions, which models and experiments record as their provenance."""

import hashlib
import platform
from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path


def compute_source_checksums(paths: Iterable[Path]) -> list[dict[str, str]]:
    """Return the base name and SHA-256 checksum of each file or directory in `paths`.

    The rest of a path is omitted because it does not identify the data.
    """
    return [{"name": path.name, "sha256": _compute_checksum(path)} for path in paths]


def get_package_versions(*packages: str) -> dict[str, str]:
    """Return the installed versions of Python, singleout and `packages`, by name."""
    return {"python": platform.python_version()} | {name: version(name) for name in ("singleout", *packages)}


def _compute_checksum(path: Path) -> str:
    """Return the SHA-256 of the file at `path`, or of all files under that directory in sorted order."""
    digest = hashlib.sha256()
    for file in sorted(child for child in path.rglob("*") if child.is_file()) if path.is_dir() else [path]:
        digest.update(file.read_bytes())
    return digest.hexdigest()
