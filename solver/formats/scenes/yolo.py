"""YOLO labels: one image's text file, or the data.yaml of a data set, with the label files of its splits."""

import os
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from msgspec import Struct

from solver.common import input_guard, serialization
from solver.common.errors import InputError
from solver.formats.scenes.categories import (
    COCO_80_CATEGORIES,
    COCO_CATEGORIES,
    Category,
    enumerate_categories,
    load_category_header,
)
from solver.formats.scenes.format_detection import YOLO_CATEGORY_FILE_NAMES, is_yolo_labels
from solver.formats.scenes.scene_builder import ImageSceneBuilder
from solver.formats.scenes.source import DocumentSource, InvalidRecord, SceneOrError
from solver.formats.scenes.yolo_dataset import (
    DATA_YAML_NAMES,
    REQUIRED_SPLIT_KEYS,
    YoloDataset,
    find_image_root,
    find_label_image,
    normalize_path,
)
from solver.formats.scenes.yolo_labels import LabelSettings, parse_annotations, parse_columns
from solver.scene.geometry.scene_scale import IMAGE_MARGIN_RATIO
from solver.scene.model import Image, Scene


class _PoseSettings(Struct):
    """`kpt_shape` is the number of keypoints, and the number of values that each has."""

    kpt_shape: tuple[int, int] | None = None


def parse_scenes(source: DocumentSource) -> Iterator[SceneOrError]:
    """Yield the scene of the label file `source`, or, for a data.yaml, a scene for each label file of its splits."""
    if is_yolo_labels(source.text):
        yield _parse_label_file(source)
        return
    settings = next(iter(serialization.parse_yaml(source.text)), None)
    if source.path is None or not isinstance(settings, dict):
        raise InputError("expected YOLO's labels, or a data.yaml file that lies beside them")
    dataset = YoloDataset(source.path, settings)
    has_own_names = "names" in settings or "categories" not in source.options
    categories = enumerate_categories(settings.get("names")) if has_own_names else _load_categories(source)
    reader = _LabelReader(source, categories, settings, dataset)
    label_paths, split_errors = _list_labels(dataset)
    if not label_paths:
        raise InputError(split_errors[0] if split_errors else f"there is no file of labels under {dataset.root}")
    yield from (InvalidRecord(source.stem, f"{source.name}: {error}") for error in split_errors)
    relative_paths = [_format_relative_path(path, dataset.image_root) for path in label_paths]
    # With the names in the checksum, a run does not resume after a label file has been added, removed or renamed.
    input_guard.register_text(*relative_paths, *split_errors)
    source.record_count, stem_counts = len(label_paths), Counter(path.stem for path in label_paths)
    for path, relative_path in zip(label_paths, relative_paths, strict=True):
        scene_id = path.stem if stem_counts[path.stem] == 1 else relative_path.rpartition(".")[0]
        yield source.build_record(scene_id, relative_path, reader.read_scene, scene_id, path)


def _list_labels(dataset: YoloDataset) -> tuple[list[Path], list[str]]:
    """Return the distinct label files of `dataset`, and an error for each required split that is missing."""
    if not dataset.splits:
        return dataset.list_all_labels(), []
    label_paths: dict[Path, None] = {}
    errors = []
    key_by_stated_path: dict[str, str] = {}
    for key, stated_path in dataset.splits:
        key_by_stated_path.setdefault(stated_path, key)
    for stated_path, key in key_by_stated_path.items():
        split_labels = dataset.list_split_labels(stated_path)
        label_paths |= dict.fromkeys(split_labels or ())
        if split_labels is None and key in REQUIRED_SPLIT_KEYS:
            errors.append(f'{key}: there is no "{stated_path}" under {dataset.root}')
    return list(label_paths), errors


def _parse_label_file(source: DocumentSource) -> SceneOrError:
    """Return the scene of the labels `source`, with the settings of the data.yaml that the options name or above it."""
    category_option = source.options.get("categories")
    is_yaml_option = isinstance(category_option, str | Path) and Path(category_option).suffix in (".yaml", ".yml")
    yaml_path = Path(str(category_option)) if is_yaml_option else _find_file_above(source, DATA_YAML_NAMES)
    settings, dataset = None, None
    if yaml_path:
        with serialization.track_input(yaml_path):
            settings, dataset = _load_data_yaml(normalize_path(yaml_path), yaml_path.stat().st_mtime_ns)
    reader = _LabelReader(source, _load_categories(source), settings, dataset)
    label_path = source.path and normalize_path(source.path)
    return source.build_record(source.stem, "", reader.parse_scene, source.stem, source.text, label_path)


@lru_cache(4)
def _load_data_yaml(path: Path, mtime_ns: int) -> tuple[dict[str, Any], YoloDataset]:
    """Return the settings in `path` and their data set. `mtime_ns` serves only as part of the cache key."""
    document = next(iter(serialization.parse_yaml(serialization.decode_text(path.read_bytes()))), None)
    settings = document if isinstance(document, dict) else {}
    return settings, YoloDataset(path, settings)


def _find_file_above(source: DocumentSource, file_names: tuple[str, ...]) -> Path | None:
    """Return the nearest file with one of `file_names`, up to three directories above `source`, or None."""
    directories = normalize_path(source.path).parents[:3] if source.path else ()
    return next(filter(Path.is_file, (directory / name for directory in directories for name in file_names)), None)


def _load_categories(source: DocumentSource) -> list[Category]:
    """Return the categories of the option `categories`, or of a category file above `source`.

    `coco` gives `COCO_80_CATEGORIES`, because YOLO numbers COCO's categories from 0.
    """
    if not (category_source := source.options.get("categories") or _find_file_above(source, YOLO_CATEGORY_FILE_NAMES)):
        raise InputError(
            f"YOLO's labels name no categories; give --categories coco, or a file such as {YOLO_CATEGORY_FILE_NAMES[0]}"
        )
    categories = load_category_header(category_source).categories
    return COCO_80_CATEGORIES if categories is COCO_CATEGORIES else categories


def _format_relative_path(path: Path, root: Path) -> str:
    """Return the POSIX path from `root` to `path`, which are both absolute."""
    relative_path = str(path).removeprefix(f"{root}{os.sep}")
    return (os.path.relpath(path, root) if relative_path == str(path) else relative_path).replace(os.sep, "/")


class _LabelReader:
    """Builds scenes from label files. `settings` and `dataset` are those of their data.yaml, if they have one."""

    def __init__(
        self,
        source: DocumentSource,
        categories: list[Category],
        settings: Mapping[str, Any] | None,
        dataset: YoloDataset | None,
    ) -> None:
        """Create a reader with the options of `source` and the classes `categories`.

        Raises InputError if `kpt_shape` in `settings`, or the option `yolo_columns`, is invalid.
        """
        self._scene_builder, self._dataset = ImageSceneBuilder(source), dataset
        self._category_by_id = {str(category.id): category for category in categories}
        keypoint_count, dimension = serialization.convert_document(settings or {}, _PoseSettings).kpt_shape or (0, 2)
        if keypoint_count < 0 or dimension not in (2, 3):
            raise InputError("kpt_shape: expected the number of keypoints and then 2 or 3, as in [17, 3]")
        column_option = source.options.get("yolo_columns")
        self._label_settings = LabelSettings(
            cache(self._get_noun),
            parse_columns(column_option) if column_option else None,
            None if settings is None else keypoint_count * dimension,
            bool(dataset and dataset.splits),
        )

    def read_scene(self, scene_id: str, label_path: Path) -> Scene:
        with serialization.track_input(label_path):
            text = serialization.decode_text(label_path.read_bytes())
        return self.parse_scene(scene_id, text, label_path)

    def parse_scene(self, scene_id: str, text: str, label_path: Path | None) -> Scene:
        """Build the scene of the labels `text`, which come from the absolute `label_path` if that is not None.

        If no photograph is found, the image size is unknown and the boxes stay normalized to [0, 1].
        """
        image: Image | None
        if image_path := label_path and find_label_image(label_path):
            root = self._dataset.image_root if self._dataset else None
            file_name = _format_relative_path(
                image_path, root if root and image_path.is_relative_to(root) else find_image_root(image_path)
            )
            input_guard.register_text(file_name)
            image = self._scene_builder.read_image_metadata(image_path, file_name)
        else:
            image = self._scene_builder.find_image_metadata(scene_id, None)
        return self._scene_builder.build_instance_scene(
            scene_id,
            parse_annotations(text, self._label_settings, image or Image(1, 1)),
            image,
            margin=None if image else (IMAGE_MARGIN_RATIO, IMAGE_MARGIN_RATIO),
            image_path=image_path,
        )

    def _get_noun(self, class_id: float) -> str:
        """Return the singular noun of `class_id`. Raises InputError if the class is unknown or has no name."""
        if not (category := self._category_by_id.get(str(class_id))):
            raise InputError(f"the class {class_id} is not among the {len(self._category_by_id)} that are named")
        if not category.name.strip():
            raise InputError(f"the class {class_id} has no name")
        return self._scene_builder.category_relations.singularize(category.to_noun())
