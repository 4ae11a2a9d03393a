"""Building the scene of a photograph from labelled boxes; shared by the readers of image data sets."""

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

lazy import shapely

from solver.common.errors import InputError
from solver.formats.scenes.annotations import (
    Annotation,
    compute_area,
    compute_enclosing_box,
    compute_intersection_area,
    compute_iou,
    group_duplicates,
)
from solver.formats.scenes.categories import load_category_relations
from solver.formats.scenes.confidence import DOUBTFUL_SCORE_FRACTION, get_min_score
from solver.formats.scenes.relabel_rules import relabel_monitors
from solver.formats.scenes.source import DocumentSource
from solver.language.lexicon.normalization import is_missing_value, normalize_name
from solver.scene.geometry.image_boxes import compute_box_corners
from solver.scene.geometry.intervals import compute_overlap_length
from solver.scene.model import Image, Scene, SceneObject
from solver.scene.source_image import SourceImage
from solver.vision.regions import ImageBox, Mask, RunLengthMask
lazy from solver.vision import color_features, image_io, pixel_colors

# Minimum intersection over union of two boxes of one object. Annotators mark each instance once; detectors do not.
MIN_DUPLICATE_IOU = 0.9
# Each category has different annotators, so the boxes of one van as a car and as a truck overlap less.
MIN_CROSS_CATEGORY_DUPLICATE_IOU = 0.8
MIN_DUPLICATE_DETECTION_IOU = 0.7
# A landmark covers at least these fractions of the image (24 pixels square in 640 by 480) and of its own box.
MIN_LANDMARK_AREA_FRACTION = 0.0019
MIN_LANDMARK_FILL_FRACTION = 0.15
# An object is a `speck` if the side of a square with its box's area or its mask's area, or its box's shorter side, is
# below these limits. Normalized boxes are measured as in an image of `_REFERENCE_AREA_PIXELS`, and images of more than
# four times that area as if scaled down to four times it.
MIN_BOX_SIDE_PIXELS, MIN_MASK_SIDE_PIXELS, MIN_THICKNESS_PIXELS = 20, 14, 6
_REFERENCE_AREA_PIXELS = 640 * 480
# The assumed maximum ratio of width to height of a crowd member that is not a person.
_MAX_CROWD_MEMBER_ASPECT_RATIO = 1.5
# A box may end this far across the image because of rounding or imprecise drawing.
_MAX_OVERHANG_RATIO = 1.02
# Keys that annotation tools store among an object's attributes, but that do not describe its appearance.
_METADATA_ATTRIBUTES = frozenset(
    {"occluded", "rotation", "track id", "keyframe", "outside", "generated", "truncated", "id"}
    | {"difficult", "score", "is crowd", "iscrowd", "group id", "z order", "annotator", "comment", "note"}
)


class ImageSceneBuilder:
    """Builds the scenes of one DocumentSource, according to its reader options."""

    def __init__(self, source: DocumentSource) -> None:
        """Create a builder with the lexicon, minimum score and image options of `source`."""
        self._source, self._options = source, source.options
        self.category_relations = load_category_relations(source.options)
        self._min_score = get_min_score(source.options)
        self._ignores_exif = bool(source.options.get("ignore_exif"))

    def build_instance_scene(
        self,
        scene_id: str,
        annotations: Sequence[Annotation],
        image: Image | None,
        image_path: Path | None = None,
        **scene_fields: Any,
    ) -> Scene:
        """Build a scene from `annotations` that each mark one instance or detection, merging duplicates.

        Detections far below the minimum score are dropped. `image_path` is the photograph's file, if the reader has
        located it. `scene_fields` are passed to Scene.
        """
        kept_annotations = [
            annotation
            for annotation in annotations
            if annotation.confidence >= DOUBTFUL_SCORE_FRACTION * self._min_score
        ]
        groups = group_duplicates(kept_annotations, self._are_duplicates)
        image = image or self.find_image_metadata(scene_id, None)
        if image and annotations and not image_path and self.should_read_image(scene_id):
            image = self._orient_stated_size(scene_id, image, annotations)
        scene_fields["unseen"] = with_unlabelled_marker(scene_fields.get("unseen", ()))
        scene_fields["scores"] = {group[0].id: group[0].score for group in groups if group[0].score is not None}
        scene = Scene(
            scene_id, relabel_monitors(self.build_objects(groups, image)), image=image, photograph=True, **scene_fields
        )
        return self.with_pixel_colors(
            scene,
            {
                representative.id: representative.mask
                for representative, *_ in groups
                if representative.mask is not None
            },
            image_path,
        )

    def _orient_stated_size(self, scene_id: str, image: Image, annotations: Sequence[Annotation]) -> Image:
        """Return `image` with the size of the frame in which `annotations` were drawn.

        Annotation tools show a photograph upright, but some, such as Label Studio, state its size as stored. That size
        is transposed, unless `annotations` fit the stored frame better.
        """
        image_source = image_io.find_image(self._options["image"], scene_id, image.file)
        upright_size = image_io.read_image_size(image_source, self._ignores_exif)
        transposed = Image(image.height, image.width, image.file)
        is_size_as_stored = (
            not image_io.matches_aspect_ratio(upright_size, image)
            and image_io.matches_aspect_ratio(image_io.read_image_size(image_source, ignore_exif=True), image)
            and _count_misfits(annotations, transposed) <= _count_misfits(annotations, image)
        )
        return transposed if is_size_as_stored else image

    def build_objects(self, groups: Sequence[Sequence[Annotation]], image: Image | None) -> tuple[SceneObject, ...]:
        """Return one object for each of the `groups` of duplicate annotations.

        Without `image`, the image bounds are estimated from the boxes.
        """
        if not groups:
            return ()
        image_bounds = (
            (0, 0, image.width, image.height)
            if image
            else compute_enclosing_box([(0, 0, 0, 0), *(group[0].box for group in groups)])
        )
        return tuple(self._build_object(group, image_bounds) for group in groups)

    def should_read_image(self, scene_id: str) -> bool:
        """Return whether the option `image` is set and the option `only`, if set, is `scene_id` or a set with it.

        Raises InputError if a single image is given for several scenes.
        """
        image, only = self._options.get("image"), self._options.get("only")
        if image is None or not (scene_id in only if isinstance(only, frozenset) else only in (None, scene_id)):
            return False
        if self._source.record_count > 1 and "only" not in self._options and not self._has_image_directory:
            raise InputError(f"{image}: it is one image for several scenes; choose with --scene, or give a folder")
        return True

    def should_read_masks(self, scene_id: str) -> bool:
        """Return whether the masks of `scene_id` are needed, for the option `prepare_export` or for colors."""
        return "prepare_export" in self._options or self.should_read_image(scene_id)

    @cached_property
    def _has_image_directory(self) -> bool:
        return image_io.is_directory(self._options["image"])

    def find_image_metadata(self, scene_id: str, file_name: str | None) -> Image | None:
        """Return the size and file name of the photograph of `scene_id`, or None unless `should_read_image`."""
        if not self.should_read_image(scene_id):
            return None
        image_source = image_io.find_image(self._options["image"], scene_id, file_name)
        if not isinstance(image_source, Path):
            return self.read_image_metadata(image_source, None)
        directory = self._options["image"] if self._has_image_directory else image_source.parent
        return self.read_image_metadata(image_source, image_source.relative_to(directory).as_posix())

    def read_image_metadata(self, image_source: image_io.ImageSource, file_name: str | None) -> Image:
        """Return the upright size of `image_source`, as an Image with `file_name`."""
        return Image(*image_io.read_image_size(image_source, self._ignores_exif), file_name)

    def with_pixel_colors(self, scene: Scene, masks: Mapping[str, Mask], image_path: Path | None = None) -> Scene:
        """Return `scene` with object colors measured in its photograph if `should_read_image`.

        `masks` are keyed by object id. `image_path` is the photograph's file, if the reader has located it. The option
        `prepare_export` is a function of the scene, `masks`, the image source and `ignore_exif`, and is applied last.
        """
        image_source = image_path
        if scene.objects and self.should_read_image(scene.id):
            image_source = self._select_image_source(scene.id, image_path)
            pixels, image_size = image_io.load_scene_pixels(
                scene, image_source, color_features.MAX_SIDE_PIXELS, self._ignores_exif
            )
            colored_scene = pixel_colors.with_pixel_colors(scene, pixels, image_size, masks, self.category_relations)
            measured_names = {
                stated.id: frozenset(colored.attributes.keys() - stated.attributes.keys())
                for stated, colored in zip(scene.objects, colored_scene.objects, strict=True)
            }
            photograph = image_io.find_image(image_source, scene.id, scene.image.file if scene.image else None)
            scene = colored_scene.with_fields(source_image=SourceImage(photograph, self._ignores_exif, measured_names))
        if prepare_export := self._options.get("prepare_export"):
            scene = prepare_export(scene, masks, image_path or image_source, self._ignores_exif)
        return scene

    def _select_image_source(self, scene_id: str, image_path: Path | None) -> image_io.ImageSource:
        """Return the option `image`, or `image_path` if it lies under that path or its stem is not `scene_id`.

        In the second case several scenes share the stem, so a search by name could find another scene's photograph.
        """
        image_option = self._options["image"]
        if not (image_path and isinstance(image_option, str | Path)):
            return image_option
        has_shared_stem = self._has_image_directory and image_path.stem != scene_id
        is_under_option = image_path.resolve().is_relative_to(Path(image_option).resolve())
        return image_path if has_shared_stem or is_under_option else image_option

    def parse_attributes(self, noun: str, raw_attributes: Mapping[str, Any]) -> dict[str, tuple[str, ...]]:
        """Convert an annotation tool's `raw_attributes` to object attributes, without metadata or missing values.

        If `noun` is a kind of person, its color becomes the attribute `clothes`.
        """
        attributes, normalize_attribute = {}, self.category_relations.lexicon.ontology.normalize_attribute
        for key, value in raw_attributes.items():
            texts = [
                str(scalar).lower() if isinstance(scalar, bool) else str(scalar) for scalar in _to_scalar_list(value)
            ]
            values = tuple(text for text in texts if not is_missing_value(text))
            if normalize_name(key) not in _METADATA_ATTRIBUTES and values:
                is_clothing_color = normalize_attribute(key) == "color" and self.category_relations.is_listed_as(
                    noun, "person"
                )
                attributes["clothes" if is_clothing_color else key] = values
        return attributes

    def _are_duplicates(self, first: Annotation, second: Annotation) -> bool:
        """Return whether two annotations mark the same object, by their IoU and by how related their categories are.

        Crowds, and boxes with conflicting attributes, never do. Detections of unrelated categories may,
        because a detector that cannot decide between two classes reports one box twice.
        """
        names, iou = (first.names[0], second.names[0]), _compute_shape_iou(first, second)
        attributes_differ = any(
            second.attributes.get(key, values) != values for key, values in first.attributes.items()
        )
        if attributes_differ or first.max_crowd_member_height is not None or second.max_crowd_member_height is not None:
            return False
        if first.score is None:
            min_iou = (
                MIN_DUPLICATE_IOU
                if self.category_relations.are_confusable(*names)
                else MIN_CROSS_CATEGORY_DUPLICATE_IOU
            )
            return iou >= min_iou and self.category_relations.are_related(*names)
        return iou >= (
            MIN_DUPLICATE_DETECTION_IOU if self.category_relations.are_confusable(*names) else MIN_DUPLICATE_IOU
        )

    def _build_object(self, annotations: Sequence[Annotation], image_bounds: ImageBox) -> SceneObject:
        """Merge the duplicate `annotations` into one object, with the id and clipped box of the first of them."""
        representative = annotations[0]
        object_type = representative.names[0]
        attributes: dict[str, tuple[str, ...]] = {}
        for annotation in annotations:
            # A detection with a lower score than `representative` cannot change `object_type`.
            if annotation.score == representative.score and self.category_relations.is_narrower(
                annotation.names[0], object_type
            ):
                object_type = annotation.names[0]
            for key, values in annotation.attributes.items():
                attributes[key] = tuple(dict.fromkeys((*attributes.get(key, ()), *values)))
        all_names = dict.fromkeys(name for annotation in annotations for name in annotation.names)
        box = representative.box if representative.rotation else _clip_box(representative.box, image_bounds)
        visible_area = min(compute_area(box), representative.mask_area or math.inf)
        min_landmark_area = max(
            MIN_LANDMARK_AREA_FRACTION * compute_area(image_bounds), MIN_LANDMARK_FILL_FRACTION * compute_area(box)
        )
        max_member_height = representative.max_crowd_member_height
        return SceneObject(
            representative.id,
            object_type,
            attributes,
            box=box,
            landmark=visible_area > 0 and visible_area >= min_landmark_area,
            aliases=tuple(annotation.id for annotation in annotations[1:] if annotation.id != representative.id),
            also=tuple(name for name in all_names if name != object_type),
            doubtful=representative.confidence < self._min_score and representative.score is not None,
            rotation=representative.rotation or None,
            speck=max_member_height is None
            and (representative.is_difficult or _is_too_small(box, visible_area, image_bounds)),
            crowd=max_member_height
            and max_member_height
            * (1 if self.category_relations.is_listed_as(object_type, "person") else _MAX_CROWD_MEMBER_ASPECT_RATIO),
        )


def _compute_shape_iou(first: Annotation, second: Annotation) -> float:
    """Return the intersection over union of two annotations, with a rotated or oriented box as its quadrilateral."""
    if not (first.rotation or second.rotation or first.corners or second.corners):
        return compute_iou(first.box, second.box)
    first_shape, second_shape = (
        shapely.MultiPoint(annotation.corners or compute_box_corners(annotation.box, annotation.rotation)).convex_hull
        for annotation in (first, second)
    )
    intersection_area = first_shape.intersection(second_shape).area
    return intersection_area and intersection_area / (first_shape.area + second_shape.area - intersection_area)


def _count_misfits(annotations: Sequence[Annotation], image: Image) -> int:
    """Return how many `annotations` extend beyond `image` by more than rounding, or have a mask of another size."""
    return sum(
        annotation.box[0] + annotation.box[2] > _MAX_OVERHANG_RATIO * image.width
        or annotation.box[1] + annotation.box[3] > _MAX_OVERHANG_RATIO * image.height
        or (isinstance(annotation.mask, RunLengthMask) and annotation.mask.size != (image.height, image.width))
        for annotation in annotations
    )


def with_unlabelled_marker(unseen_nouns: Iterable[str]) -> tuple[str, ...]:
    """Return `unseen_nouns` sorted and followed by "other", which stands for all unlabelled objects in a photograph."""
    return (*sorted(set(unseen_nouns) - {"other"}), "other")


def _to_scalar_list(value: Any) -> list[Any]:
    """Return the strings and numbers in `value`, which is a list or a single value."""
    return [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, str | int | float)]


def _is_too_small(box: ImageBox, visible_area: float, image_bounds: ImageBox) -> bool:
    """Return whether the area or shorter side of `box`, or `visible_area`, is below its minimum size in pixels."""
    is_normalized = max(image_bounds[2:]) <= 2
    pixel_size = math.sqrt(
        compute_area(image_bounds) / _REFERENCE_AREA_PIXELS
        if is_normalized
        else max(1, compute_area(image_bounds) / (4 * _REFERENCE_AREA_PIXELS))
    )
    return (
        compute_area(box) < (MIN_BOX_SIDE_PIXELS * pixel_size) ** 2
        or visible_area < (MIN_MASK_SIDE_PIXELS * pixel_size) ** 2
        or min(box[2:]) < MIN_THICKNESS_PIXELS * pixel_size
    )


def _clip_box(box: ImageBox, image_bounds: ImageBox) -> ImageBox:
    """Return the part of `box` inside `image_bounds`. A box that lies entirely outside is returned unchanged."""
    intersection_area = compute_intersection_area(box, image_bounds)
    if not intersection_area or math.isclose(intersection_area, compute_area(box)):
        return box
    width = compute_overlap_length(box[0], box[0] + box[2], image_bounds[0], image_bounds[2])
    height = compute_overlap_length(box[1], box[1] + box[3], image_bounds[1], image_bounds[3])
    return max(box[0], image_bounds[0]), max(box[1], image_bounds[1]), width, height
