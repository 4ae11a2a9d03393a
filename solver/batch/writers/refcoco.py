"""Results in the layout that the RefCOCO and gRefCOCO loaders read.

Results are first spooled as JSON Lines of image records, which `convert_rows` converts to the final files.
"""

import math
import pickle
import random
import re
from collections.abc import Iterable, Sequence
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO

import msgspec
from msgspec import Struct

from solver.api.describer import Describer
from solver.api.result import Result
from solver.batch.writers import segmentations
from solver.batch.writers.export_geometry import compute_pixel_box, compute_pixel_corners, get_export_image
from solver.common.errors import InputError
from solver.formats.scenes.categories import COCO_CATEGORIES
from solver.scene.export_image import ExportImage
from solver.scene.model import Scene, SceneObject

# The loaders read "unc" as the name of a data split scheme, and most training scripts request that one.
OUTPUT_FILE_NAMES = ("refs(unc).p", "grefs(unc).json", "instances.json")
SPLIT_NAMES = ("train", "val", "test")
# gRefCOCO's value for the annotation ids and category ids of a text that fits no object.
_NO_TARGET_IDS = [-1]
# Source ids that are not integers, or are already in use, are replaced by ids from this value on.
_FIRST_GENERATED_ID = 10**12
_TOKEN_PATTERN = re.compile(r"\w+")


class _ExpressionRecord(Struct):
    text: str
    targets: tuple[str, ...]
    sides: bool
    is_negative: bool = False


class _ObjectRecord(Struct):
    noun: str
    box: tuple[float, ...]
    area: float
    segmentation: msgspec.Raw


class _ImageRecord(Struct):
    """One spooled line. `objects` is keyed by object id."""

    scene: str
    file: str
    width: int
    height: int
    objects: dict[str, _ObjectRecord]
    texts: list[_ExpressionRecord]
    split: str


class ImageSplit(Struct, frozen=True):
    """A random assignment of images to SPLIT_NAMES, in proportion to `weights`, by `seed` and file name."""

    weights: tuple[float, ...]
    seed: int

    def __post_init__(self) -> None:
        if len(self.weights) != len(SPLIT_NAMES) or min(self.weights) < 0 or not 0 < sum(self.weights) < math.inf:
            raise InputError("split: expected three shares for train, val and test, such as 80,10,10")

    def get_split_name(self, file_name: str) -> str:
        return random.Random(f"{self.seed} {file_name}").choices(SPLIT_NAMES, self.weights)[0]


def encode_rows(describer: Describer | None, results: list[Result], split: ImageSplit | None = None) -> bytes:
    """Encode `results` and the objects of their scene as one spooled line, in a `split` or else in "train".

    Raises InputError if the scene has no image size, or an object has no box.
    """
    if describer is None or not results:
        return b""
    scene = describer.scene
    image, expressions = get_export_image(scene, "RefCOCO"), []
    for result in results:
        expressions += [_ExpressionRecord(result.text, result.target, bool(result.sides))] if result.text else []
        expressions += [
            _ExpressionRecord(negative.text, negative.referents, bool(result.sides), True)
            for negative in result.negatives or ()
        ]
    objects = {
        scene_object.id: _build_object_record(scene_object, scene, image)
        for scene_object in scene.objects
        if scene_object.is_individual
    }
    split_name = split.get_split_name(image.file) if split else SPLIT_NAMES[0]
    record = _ImageRecord(scene.id, image.file, image.width, image.height, objects, expressions, split_name)
    return msgspec.json.encode(record) + b"\n"


def _build_object_record(scene_object: SceneObject, scene: Scene, image: ExportImage) -> _ObjectRecord:
    """Return the annotation of `scene_object`. If it has no mask, or an empty one, its rotated box is the mask."""
    segmentation = image.segmentations.get(scene_object.id, b"[]")
    if not (area := segmentations.compute_area(segmentation, image)):
        polygon = segmentations.to_polygon(compute_pixel_corners(scene_object, scene, image), image)
        segmentation = msgspec.json.encode([polygon])
        area = segmentations.compute_area(segmentation, image)
    box = compute_pixel_box(scene_object, scene, image)
    return _ObjectRecord(scene_object.category or scene_object.type, box, area, msgspec.Raw(segmentation))


def get_output_paths(directory: Path) -> list[Path]:
    return [directory / name for name in OUTPUT_FILE_NAMES]


def convert_rows(lines: BinaryIO, temporary_paths: Sequence[Path], journal_data: bytes) -> None:
    """Convert the spooled `lines` to the files `OUTPUT_FILE_NAMES`, written to `temporary_paths` in that order.

    RefCOCO's file has only the texts with exactly one target, and gRefCOCO's has all. `journal_data` is stored in the
    `info` of the instances file.
    """
    images, annotations, refs = list[dict[str, Any]](), list[dict[str, Any]](), list[dict[str, Any]]()
    category_id_by_noun = {category.to_noun(): category.id for category in COCO_CATEGORIES}
    image_ids, annotation_ids, sentence_ids = _IdAllocator(), _IdAllocator(), count()
    for image_record in _merge_image_records(msgspec.json.decode(line, type=_ImageRecord) for line in lines):
        image_id, ids_by_object_id = image_ids.allocate_id(image_record.scene), {}
        images.append(
            {"id": image_id, "file_name": image_record.file, "width": image_record.width, "height": image_record.height}
        )
        for object_id, object_record in image_record.objects.items():
            ids_by_object_id[object_id] = (
                annotation_ids.allocate_id(object_id),
                category_id_by_noun.setdefault(object_record.noun, len(category_id_by_noun) + 100),
            )
            record = {
                "id": ids_by_object_id[object_id][0],
                "image_id": image_id,
                "category_id": ids_by_object_id[object_id][1],
                "bbox": object_record.box,
                "area": object_record.area,
                "iscrowd": 0,
                "segmentation": object_record.segmentation,
            }
            annotations.append(record)
        for targets, expressions in _group_by_targets(image_record.texts):
            sentences = [_build_sentence_record(expression, next(sentence_ids)) for expression in expressions]
            refs.append(
                {
                    "ref_id": len(refs),
                    "image_id": image_id,
                    "file_name": image_record.file,
                    "split": image_record.split,
                    "ann_id": [ids_by_object_id[object_id][0] for object_id in targets] or _NO_TARGET_IDS,
                    "category_id": [ids_by_object_id[object_id][1] for object_id in targets] or _NO_TARGET_IDS,
                    "no_target": not targets,
                    "sent_ids": [sentence["sent_id"] for sentence in sentences],
                    "sentences": sentences,
                }
            )
    single_target_refs = [ref for ref in refs if len(ref["ann_id"]) == 1 and not ref["no_target"]]
    refcoco_refs = [ref | {key: ref[key][0] for key in ("ann_id", "category_id")} for ref in single_target_refs]
    used_category_ids = {annotation["category_id"] for annotation in annotations}
    instances = {
        "info": {"singleout": journal_data.decode()},
        "images": images,
        "annotations": annotations,
        "categories": [
            {"id": category_id, "name": noun}
            for noun, category_id in category_id_by_noun.items()
            if category_id in used_category_ids
        ],
    }
    contents = pickle.dumps(refcoco_refs, 2), *map(msgspec.json.encode, (refs, instances))
    for temporary_path, content in zip(temporary_paths, contents, strict=True):
        temporary_path.write_bytes(content)


def read_journal(directory: Path) -> bytes:
    """Return the journal that `convert_rows` stored in `directory`, or no bytes if there is none."""
    try:
        instances_data = get_output_paths(directory)[-1].read_bytes()
        return msgspec.json.decode(instances_data, type=_InfoRecord).info["singleout"].encode()
    except OSError, KeyError, msgspec.DecodeError:
        return b""


class _InfoRecord(Struct):
    info: dict[str, str]


class _IdAllocator:
    """Assigns unique integer ids."""

    def __init__(self) -> None:
        self._used_ids, self._id_counter = set[int](), count(_FIRST_GENERATED_ID)

    def allocate_id(self, source_id: str) -> int:
        """Return `source_id` as an integer if it is an unused decimal below `_FIRST_GENERATED_ID`, else a new id."""
        numeric_id = (
            int(source_id) if source_id.isdecimal() and len(source_id) < len(str(_FIRST_GENERATED_ID)) else None
        )
        if numeric_id is None or numeric_id in self._used_ids:
            numeric_id = next(self._id_counter)
        self._used_ids.add(numeric_id)
        return numeric_id


def _merge_image_records(partial_records: Iterable[_ImageRecord]) -> list[_ImageRecord]:
    """Merge consecutive `partial_records` of one image, which occur when its objects span several work items."""
    merged_records: list[_ImageRecord] = []
    for record in partial_records:
        if merged_records and (merged_records[-1].scene, merged_records[-1].objects) == (record.scene, record.objects):
            merged_records[-1].texts += record.texts
        else:
            merged_records.append(record)
    return merged_records


def _group_by_targets(
    expressions: Sequence[_ExpressionRecord],
) -> list[tuple[tuple[str, ...], list[_ExpressionRecord]]]:
    """Group `expressions` by their targets, without duplicate texts, and return (targets, expressions) pairs.

    A negative that fits another object joins that object's group. Each text that fits no object is its own group.
    """
    groups: dict[tuple[tuple[str, ...], str], dict[str, _ExpressionRecord]] = {}
    for expression in sorted(expressions, key=lambda expression: expression.is_negative):
        groups.setdefault((expression.targets, "" if expression.targets else expression.text), {}).setdefault(
            expression.text, expression
        )
    return [(targets, list(expressions_by_text.values())) for (targets, _), expressions_by_text in groups.items()]


def _build_sentence_record(expression: _ExpressionRecord, sentence_id: int) -> dict[str, Any]:
    """Return the RefCOCO sentence `sentence_id` for `expression`, with its raw text and lowercase tokens."""
    tokens = _TOKEN_PATTERN.findall(expression.text.lower())
    return {
        "sent_id": sentence_id,
        "raw": expression.text,
        "sent": " ".join(tokens),
        "tokens": tokens,
        "sides": expression.sides,
    }
