"""Atomic file writes that never overwrite an input file."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from solver.common import input_guard, serialization
from solver.common.errors import InputError


def check_writable(path: Path) -> None:
    """Raise InputError if `path` is a directory or a registered input, or if its parent is not writable.

    Call it before a long computation, so that the error comes early.
    """
    if path.is_dir():
        raise InputError(f"{path}: it is a folder")
    if not os.access(path.parent, os.W_OK):
        raise InputError(f"{path}: its folder does not exist, or cannot be written to")
    input_guard.check_not_input(path)


@contextmanager
def replace_atomically(*paths: Path) -> Iterator[list[Path]]:
    """Yield a temporary path beside each of `paths`, and on exit rename the temporary files to `paths`, in order.

    The caller must write every temporary file. All are flushed to disk before the first is renamed. If the block or
    a flush fails, no path is replaced. Raise InputError if one of `paths` is a registered input.
    """
    input_guard.check_not_input(*paths)
    temporary_paths = [path.parent / f".{path.name}.{os.getpid()}.part" for path in paths]
    try:
        yield temporary_paths
        for path, temporary_path in zip(paths, temporary_paths, strict=True):
            with serialization.prefix_errors(path), temporary_path.open("r+b") as stream:
                os.fsync(stream.fileno())
        for path, temporary_path in zip(paths, temporary_paths, strict=True):
            with serialization.prefix_errors(path):
                temporary_path.replace(path)
    finally:
        for temporary_path in temporary_paths:
            if temporary_path.exists():
                temporary_path.unlink()


def write_atomically(content_by_path: Mapping[Path, bytes]) -> None:
    """Write each value of `content_by_path` to its path. If a write fails, no path is replaced."""
    with replace_atomically(*content_by_path) as temporary_paths:
        for (path, content), temporary_path in zip(content_by_path.items(), temporary_paths, strict=True):
            with serialization.prefix_errors(path):
                temporary_path.write_bytes(content)
