"""COCO and LVIS instances, COCO panoptic segments, and detectors' results in COCO's format: a scene for each image."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import msgspec
from msgspec import Struct

from solver.common import serialization
from solver.common.errors import InputError
from solver.formats.scenes.annotations import Annotation, compute_enclosing_box
from solver.formats.scenes.categories import Category, CocoHeader, check_coco_numbering, load_category_header
from solver.formats.scenes.format_detection import get_first_nonspace
from solver.formats.scenes.scene_builder import ImageSceneBuilder
from solver.formats.scenes.source import DocumentSource, InvalidRecord, SceneOrError, decode_json
from solver.scene.geometry.scene_scale import IMAGE_MARGIN_RATIO
from solver.scene.model import Image, Scene
from solver.vision.regions import ImageBox, RunLengthMask
lazy from solver.formats.scenes import raster_masks
lazy from solver.vision import image_io, masks

# An image of unknown size is assumed to be at least this large, so that its margin does not shrink when its boxes cover
# only a corner. It is the most common size in COCO.
_MIN_UNKNOWN_SIZE_PIXELS = (640, 480)

_Id = int | str
_Segmentation = list[list[float]] | RunLengthMask | None
_NO_MASK = msgspec.Raw(b"null")


class _ImageRecord(Struct, gc=False):
    id: _Id
    width: float | None = None
    height: float | None = None
    file_name: str | None = None
    coco_url: str | None = None
    not_exhaustive_category_ids: list[_Id] | None = None
    neg_category_ids: list[_Id] | None = None


class _AnnotationRecord(Struct, gc=False):
    bbox: tuple[float, ...] | None = None
    segmentation: msgspec.Raw = _NO_MASK
    attributes: dict[str, Any] | None = None
    rotation: float | None = None
    category_id: _Id | None = None
    category_name: str | None = None
    id: _Id | None = None
    area: float | None = None
    iscrowd: bool | int | None = None
    ignore: bool | int | None = None
    score: float | None = None
    segments_info: list[_AnnotationRecord] | None = None
    file_name: str | None = None

    @property
    def is_crowd(self) -> bool:
        """Whether it covers several objects.

        CVAT, whose annotations all have the attribute `occluded`, sets `iscrowd` on every mask. There, only a label's
        own attribute marks a crowd.
        """
        if self.attributes and "occluded" in self.attributes:
            stated_values = (self.attributes.get(name) for name in ("is_crowd", "iscrowd"))
            return bool(self.ignore) or any(str(value).lower() in ("true", "1") for value in stated_values)
        return bool(self.iscrowd or self.ignore)


class _RotationRecord(Struct, gc=False):
    rotation: float | None = None


class _AnnotationKeys(Struct, gc=False):
    image_id: _Id
    category_id: Any = None


class _IdRecord(Struct, gc=False):
    id: _Id


class _FileRecord(CocoHeader):
    annotations: list[msgspec.Raw] = msgspec.field(default_factory=list)


def parse_scenes(source: DocumentSource) -> Iterator[SceneOrError]:
    """Yield a scene for each image in `source`, and an InvalidRecord for each invalid image or annotation.

    Annotations remain undecoded slices of the text until the scene of their image is built.
    """
    is_results_list = get_first_nonspace(source.text) == "["
    file_record = (
        _FileRecord(annotations=source.parse_json(list[msgspec.Raw]))
        if is_results_list
        else source.parse_json(_FileRecord)
    )
    if not (file_record.images or file_record.annotations):
        raise InputError("it lists no image; detections go in one JSON list, since each is a rival of the others")
    external_header = (
        load_category_header(category_source) if (category_source := source.options.get("categories")) else CocoHeader()
    )
    categories = file_record.categories or external_header.categories
    location = "" if is_results_list else "annotations"
    if not categories and file_record.annotations and '"category_name"' not in source.text:
        raise InputError("it does not name its categories; give --categories coco or coco80, or a file that names them")

    indices_by_image_id: dict[str, list[int]] = defaultdict(list)
    used_category_ids, invalid_records = set(), []
    for index, raw_record in enumerate(file_record.annotations):
        try:
            annotation_keys = decode_json(raw_record, _AnnotationKeys)
        except InputError as error:
            invalid_records.append(InvalidRecord(source.stem, f"{source.name}: {location}[{index}]: {error}"))
        else:
            indices_by_image_id[str(annotation_keys.image_id)].append(index)
            used_category_ids.add(str(annotation_keys.category_id))
    check_coco_numbering(categories, used_category_ids)
    reader = _AnnotationReader(source, file_record.annotations, location, categories)
    yield from invalid_records
    source.record_count = len(file_record.images) or len(indices_by_image_id)
    processed_image_ids = set()
    for index, raw_record in enumerate(file_record.images or external_header.images):
        try:
            image_id = str(decode_json(raw_record, _IdRecord).id)
        except InputError as error:
            yield InvalidRecord(source.stem, f"{source.name}: images[{index}]: {error}")
            continue
        if image_id in processed_image_ids:
            yield InvalidRecord(image_id, f'{source.name}: images[{index}]: an earlier image has the id "{image_id}"')
        elif file_record.images or image_id in indices_by_image_id:
            processed_image_ids.add(image_id)
            yield source.build_record(
                image_id,
                f"image {image_id}",
                reader.build_scene,
                image_id,
                raw_record,
                indices_by_image_id.pop(image_id, []),
            )
    for image_id, annotation_indices in indices_by_image_id.items():
        if file_record.images:
            yield InvalidRecord(
                image_id, f'{source.name}: {reader.location}[{annotation_indices[0]}]: no image has the id "{image_id}"'
            )
        else:
            yield source.build_record(
                image_id, f"image {image_id}", reader.build_scene, image_id, None, annotation_indices
            )


class _AnnotationReader:
    """Builds the scene of each image from the undecoded annotations of one file."""

    def __init__(
        self,
        source: DocumentSource,
        raw_annotations: Sequence[msgspec.Raw],
        location: str,
        categories: Sequence[Category],
    ) -> None:
        """Create a reader for `raw_annotations`, the undecoded COCO annotations of `source`.

        `location` identifies their list in error messages, and `categories` maps their category ids to nouns.
        """
        self._source = source
        self._annotations = raw_annotations
        self.location = location
        self._noun_by_category_id = {str(category.id): category.to_noun() for category in categories}
        self._stuff_category_ids = {str(category.id) for category in categories if category.is_stuff}
        self._scene_builder = ImageSceneBuilder(source)

    def build_scene(self, scene_id: str, raw_image: msgspec.Raw | None, annotation_indices: Sequence[int]) -> Scene:
        """Build the scene of the image record `raw_image`, if any, from the annotations at `annotation_indices`.

        One invalid annotation raises InputError for the whole image, because it may be a distractor of any other.
        """
        record, annotations = decode_json(raw_image, _ImageRecord) if raw_image else _ImageRecord(scene_id), []
        for index in annotation_indices:
            try:
                annotations += self._parse_annotations(index, self._scene_builder.should_read_masks(scene_id))
            except InputError as error:
                raise InputError(f"{self.location}[{index}]: {error}") from None
        # LVIS has the 2014 name of an image in `file_name`; only `coco_url` has its current name.
        url_file_name = (record.coco_url or "").rpartition("/")[2]
        file_name = (
            (url_file_name if record.neg_category_ids is not None else "") or record.file_name or url_file_name or None
        )
        size = (record.width, record.height) if record.width and record.height else _infer_size_from_masks(annotations)
        image = Image(*size, file_name) if size else self._scene_builder.find_image_metadata(scene_id, file_name)
        margin = None if image else _compute_margin([annotation.box for annotation in annotations])
        unseen = [self._get_noun(category_id) for category_id in record.not_exhaustive_category_ids or ()]
        absent = self._select_absent_nouns(record, annotations)
        return self._scene_builder.build_instance_scene(
            scene_id, annotations, image, unseen=unseen, margin=margin, absent=absent
        )

    def _select_absent_nouns(self, record: _ImageRecord, annotations: Sequence[Annotation]) -> tuple[str, ...]:
        """Return the nouns of the categories that the image is known not to contain.

        Annotators searched for every category, or in LVIS for `record.neg_category_ids`. Detector output gives none,
        because its misses are unknown. A category that may have been labelled as one in the image is excluded.
        """
        if not annotations or any(annotation.score is not None for annotation in annotations):
            return ()
        category_ids = self._noun_by_category_id if record.neg_category_ids is None else record.neg_category_ids
        nouns = [
            self._get_noun(category_id) for category_id in category_ids if category_id not in self._stuff_category_ids
        ]
        for present_noun in {annotation.names[0] for annotation in annotations}:
            nouns = [
                noun
                for noun in nouns
                if not self._scene_builder.category_relations.may_be_labelled_as(noun, present_noun)
            ]
        return tuple(nouns)

    def _parse_annotations(self, index: int, with_mask: bool) -> list[Annotation]:
        """Decode the annotation at `index`, or its segments if it is panoptic.

        Its id defaults to `index` + 1, as in pycocotools. A segmentation is decoded only if `with_mask` is true, or for
        a crowd, or if there is no box.
        """
        record = decode_json(self._annotations[index], _AnnotationRecord)
        if record.segments_info is not None:
            return self._parse_segments(record.segments_info, record.file_name, with_mask)
        mask = _parse_segmentation(record) if with_mask or record.is_crowd or not record.bbox else None
        return [self._build_annotation(record, index + 1, mask)]

    def _parse_segments(
        self, segments: Sequence[_AnnotationRecord], file_name: str | None, with_mask: bool
    ) -> list[Annotation]:
        """Convert panoptic `segments`. Their masks are in `file_name`, in a directory named after the JSON file."""
        segment_ids = None
        needs_masks = with_mask or not all(segment.bbox for segment in segments)
        if needs_masks and file_name and (path := self._source.path) and path.with_suffix("").is_dir():
            segment_ids = raster_masks.read_segment_ids(image_io.find_image(path.with_suffix(""), "", file_name))
        annotations = []
        for index, segment in enumerate(segments):
            mask = None if segment_ids is None else raster_masks.encode_mask(segment_ids == segment.id)
            with serialization.prefix_errors(f"segments_info[{index}]"):
                annotations.append(self._build_annotation(segment, index + 1, mask))
        return annotations

    def _build_annotation(self, record: _AnnotationRecord, default_id: int, mask: _Segmentation) -> Annotation:
        """Convert `record`. A segment of stuff is a crowd, because it can cover any number of trees or tables."""
        if record.category_id is None and not record.category_name:
            raise InputError('the key "category_id" is missing')
        noun, attributes = self._get_noun(record.category_id, record.category_name), record.attributes or {}
        box, mask_area = _compute_box_and_area(record, mask)
        max_crowd_member_height = None
        if record.is_crowd and isinstance(mask, RunLengthMask):
            max_crowd_member_height = masks.compute_max_column_height(mask)
        elif record.is_crowd or str(record.category_id) in self._stuff_category_ids:
            max_crowd_member_height = box[3]
        return Annotation(
            str(default_id if record.id is None else record.id),
            (noun,),
            box,
            self._scene_builder.parse_attributes(noun, attributes),
            mask_area,
            record.score,
            mask,
            record.rotation or serialization.convert_document(attributes, _RotationRecord).rotation,
            max_crowd_member_height,
        )

    def _get_noun(self, category_id: _Id | None, category_name: str | None = None) -> str:
        """Return the singular noun of `category_id`, falling back to `category_name` and then to a placeholder."""
        return self._scene_builder.category_relations.singularize(
            self._noun_by_category_id.get(str(category_id)) or category_name or f"category {category_id} object"
        )


def _parse_segmentation(annotation: _AnnotationRecord) -> list[list[float]] | RunLengthMask | None:
    with serialization.prefix_errors("segmentation"):
        mask: list[list[float]] | RunLengthMask | None = decode_json(annotation.segmentation, _Segmentation)  # type: ignore[arg-type]
    return mask or None


def _compute_box_and_area(
    annotation: _AnnotationRecord, mask: list[list[float]] | RunLengthMask | None
) -> tuple[ImageBox, float | None]:
    """Return the box of `annotation` and its mask's area. The box is computed from `mask` if there is no `bbox`."""
    if annotation.bbox:
        if len(annotation.bbox) != 4:
            raise InputError(f"bbox: expected 4 numbers, got {len(annotation.bbox)}")
        x, y, width, height = annotation.bbox
        return (x, y, width, height), annotation.area
    if isinstance(mask, RunLengthMask):
        return masks.compute_box_and_area(mask)
    if not (
        points := [(x, y, 0, 0) for polygon in mask or () for x, y in zip(polygon[::2], polygon[1::2], strict=False)]
    ):
        raise InputError('the key "bbox" is missing, and there is no segmentation')
    return compute_enclosing_box(points), annotation.area


def _infer_size_from_masks(annotations: Sequence[Annotation]) -> tuple[float, float] | None:
    """Return the (width, height) of the first run-length mask in `annotations`, or None if there is none."""
    return next(
        (annotation.mask.size[::-1] for annotation in annotations if isinstance(annotation.mask, RunLengthMask)), None
    )


def _compute_margin(boxes: Sequence[ImageBox]) -> tuple[float, float]:
    """Return the horizontal and vertical margins of an image of unknown size that contains `boxes`.

    Boxes that all lie within 2 of the origin are fractions of the image.
    """
    x, y, width, height = compute_enclosing_box([(0, 0, 0, 0), *boxes])
    min_width, min_height = (1, 1) if max(x + width, y + height) <= 2 else _MIN_UNKNOWN_SIZE_PIXELS
    return IMAGE_MARGIN_RATIO * max(x + width, min_width), IMAGE_MARGIN_RATIO * max(y + height, min_height)
