"""The files of a YOLO data set: its root, its splits, and the pairing of label files with images."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any

from solver.common import input_guard, serialization
from solver.common.errors import InputError
from solver.formats.scenes.format_detection import YOLO_CATEGORY_FILE_NAMES, is_yolo_labels
from solver.vision.image_paths import find_image_by_stem, has_image_suffix, list_images

DATA_YAML_NAMES = ("data.yaml", "dataset.yaml")
# Ultralytics needs these splits in order to train. It opens the others only on request, so they are often absent.
REQUIRED_SPLIT_KEYS = ("train", "val", "validation")
_SPLIT_KEYS = (*REQUIRED_SPLIT_KEYS, "test", "minival")
_DOCUMENT_NAME_PREFIXES = ("readme", "license")
_SAMPLE_BYTES = 4_096


class YoloDataset:
    """The data set that the `settings` of the data.yaml at `path` define.

    `splits` has a (key, stated path) pair for each directory or list file of images. `root` is the directory to which
    those paths are relative, and `image_root` the one to which the scenes' image files are.
    """

    def __init__(self, path: Path, settings: Mapping[str, Any]) -> None:
        """Locate the root of the splits that `settings` name, starting from the data.yaml at `path`."""
        self.splits = [
            (key, str(value).replace("\\", "/"))
            for key in _SPLIT_KEYS
            for value in (settings[key] if isinstance(settings.get(key), list) else [settings.get(key)])
            if value
        ]
        directory, stated_root = normalize_path(path).parent, str(settings.get("path") or ".").replace("\\", "/")
        # Ultralytics tries the working directory and its `datasets` directory. A moved set lies beside its data.yaml.
        candidates = [directory / stated_root, Path(stated_root), directory / "datasets" / stated_root]
        candidates = [*(candidates if stated_root != "." else ()), directory]
        self.root = next(filter(self._is_root, map(normalize_path, candidates)), directory)
        split_paths = [*filter(None, (_resolve_split(self.root, stated_path) for _, stated_path in self.splits))]
        self.image_root = self.root
        if not all(split_path.is_relative_to(self.root) for split_path in split_paths):
            self.image_root = Path(os.path.commonpath([find_image_root(path / "_") for path in split_paths]))

    def _is_root(self, directory: Path) -> bool:
        if self.splits:
            return any(_resolve_split(directory, stated_path) for _, stated_path in self.splits)
        return _is_allowed(directory) and directory.is_dir()

    def list_split_labels(self, stated_path: str) -> list[Path] | None:
        """Return the sorted label files of the split at `stated_path`, or None if there is nothing at that path."""
        if (path := _resolve_split(self.root, stated_path)) is None:
            return None
        if path.is_file():
            return _sort_paths(self._iter_listed_labels(path))
        if (label_directory := _replace_last_part(path, "images", "labels")) and label_directory.is_dir():
            return _sort_paths(filter(is_label_file, _iter_text_files(label_directory)))
        return _sort_paths(_iter_discovered_labels(path))

    def list_all_labels(self) -> list[Path]:
        """Return the sorted label files under `root`, for a data.yaml that names no split."""
        return _sort_paths(_iter_discovered_labels(self.root))

    def _iter_listed_labels(self, list_path: Path) -> Iterator[Path]:
        """Yield the label file of each image in the list file `list_path`. An image without one has no objects."""
        with serialization.track_input(list_path):
            lines = serialization.decode_text(list_path.read_bytes()).replace("\\", "/").splitlines()
        for entry in filter(has_image_suffix, map(str.strip, lines)):
            for image_path in self._iter_entry_paths(entry, list_path.parent):
                if not _is_allowed(image_path):
                    continue
                label_directory = _replace_last_part(image_path.parent, "images", "labels")
                label_paths = [
                    directory / f"{image_path.stem}.txt"
                    for directory in (label_directory, image_path.parent)
                    if directory
                ]
                if label_path := next(filter(Path.is_file, label_paths), None):
                    yield label_path
                if label_path or image_path.is_file():
                    break

    def _iter_entry_paths(self, entry: str, list_directory: Path) -> Iterator[Path]:
        """Yield the paths that `entry` of a list file may mean, from the most literal one on.

        CVAT puts `data/` before each path, and a set that was moved still has the directories of its old location.
        """
        yield normalize_path(list_directory / entry)
        if not entry.startswith("./"):
            yield normalize_path(self.root / entry)
            yield normalize_path(Path(entry))
            parts = PurePosixPath(entry).parts
            yield from (normalize_path(self.root.joinpath(*parts[start:])) for start in range(1, len(parts)))


def find_label_image(label_path: Path) -> Path | None:
    """Return the image of the absolute `label_path`, from the parallel directory under `images` or its own, or None."""
    directories = _replace_last_part(label_path.parent, "labels", "images"), label_path.parent
    return find_image_by_stem(directory / label_path.stem for directory in directories if directory)


def find_image_root(image_path: Path) -> Path:
    """Return the parent of the last `images` directory above `image_path`, or else the image's own directory."""
    return next((parent.parent for parent in image_path.parents if parent.name == "images"), image_path.parent)


def is_label_file(path: Path) -> bool:
    """Return whether the text file `path` may hold labels: it is no class list, list of images, readme or output."""
    name = path.name.lower()
    if name in YOLO_CATEGORY_FILE_NAMES or input_guard.is_output(path):
        return False
    if "labels" in path.parts[-3:-1]:
        return True
    first_line = _read_sample(path).strip().partition("\n")[0].strip()
    return is_yolo_labels(first_line) or not (name.startswith(_DOCUMENT_NAME_PREFIXES) or has_image_suffix(first_line))


def _iter_discovered_labels(directory: Path) -> Iterator[Path]:
    """Yield the label files under `directory`, without those of another data set or of Ultralytics' `runs`.

    A file in a `labels` directory counts even if it is invalid. A blank file is an image without objects.
    """
    for path in filter(is_label_file, _iter_text_files(directory, skip_other_sets=True)):
        has_label_location = "labels" in path.parts[-3:-1] or path.stem in list_images(path.parent)
        if has_label_location or not (sample := _read_sample(path)).strip() or is_yolo_labels(sample):
            yield path


def _iter_text_files(directory: Path, skip_other_sets: bool = False) -> Iterator[Path]:
    """Yield the non-hidden .txt files under `directory`. Links are followed, but no directory is visited twice."""
    visited_paths = set()
    for parent, directory_names, file_names in directory.walk(follow_symlinks=True):
        is_other_set = parent != directory and (
            parent.name == "runs" or not set(DATA_YAML_NAMES).isdisjoint(file_names)
        )
        if (
            (skip_other_sets and is_other_set)
            or (real_path := parent.resolve()) in visited_paths
            or not _is_allowed(parent)
        ):
            directory_names.clear()
            continue
        visited_paths.add(real_path)
        directory_names[:] = sorted(name for name in directory_names if not name.startswith("."))
        yield from (parent / name for name in file_names if name.lower().endswith(".txt") and not name.startswith("."))


def _resolve_split(root: Path, stated_path: str) -> Path | None:
    """Return the existing split `stated_path` under `root`, or None. Its images may be absent if its labels are not.

    As in Ultralytics, a path that does not exist is tried again without a leading `../`, which Roboflow writes.
    """
    for relative_path in stated_path, stated_path.removeprefix("../"):
        path = normalize_path(root / relative_path)
        label_directory = _replace_last_part(path, "images", "labels")
        if _is_allowed(path) and (path.exists() or (label_directory and label_directory.is_dir())):
            return path
    return None


def _is_allowed(path: Path) -> bool:
    """Return whether `input_guard.restrict_inputs` allows `path`. A forbidden path is treated as missing."""
    with suppress(InputError):
        input_guard.check_input(path)
        return True
    return False


def _read_sample(path: Path) -> str:
    """Return the start of the text file `path`, or "" if it cannot be read, which its reader then reports."""
    with suppress(OSError, InputError):
        input_guard.check_input(path)
        with path.open("rb") as stream:
            return serialization.decode_text(stream.read(_SAMPLE_BYTES), errors="ignore")
    return ""


def _replace_last_part(directory: Path, old_name: str, new_name: str) -> Path | None:
    """Return the absolute `directory` with its last component `old_name` replaced by `new_name`, or None."""
    prefix, separator, suffix = f"{directory}{os.sep}".rpartition(f"{os.sep}{old_name}{os.sep}")
    return Path(f"{prefix}{os.sep}{new_name}{os.sep}{suffix}") if separator else None


def normalize_path(path: Path) -> Path:
    """Return `path` made absolute, without `..`. Links are kept, because an image's labels lie beside its link."""
    return Path(os.path.abspath(path))  # noqa: PTH100


def _sort_paths(paths: Iterator[Path]) -> list[Path]:
    return sorted(paths, key=lambda path: str(path).split(os.sep))  # noqa: PTH206
