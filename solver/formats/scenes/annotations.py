"""Labelled bounding boxes, their geometry, and the grouping of duplicates."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence

from msgspec import Struct

from solver.common.errors import InputError
from solver.scene.geometry.image_boxes import compute_bounds, compute_box_corners
from solver.scene.geometry.intervals import compute_overlap_length
from solver.scene.model import MAX_COORDINATE, check_scene_size
from solver.vision.regions import ImageBox, Mask


class Annotation(Struct):
    """One annotation or detection. `score` is None unless it is a detection.

    `max_crowd_member_height` is set only for a crowd region, and is an upper bound on the height of its members.
    `is_difficult` marks an object that is hard to recognise. `corners` are those of an oriented box that is not a
    rectangle, and that `box` therefore only encloses.
    """

    id: str
    names: tuple[str, ...]
    box: ImageBox
    attributes: dict[str, tuple[str, ...]] = {}
    mask_area: float | None = None
    score: float | None = None
    mask: Mask | None = None
    rotation: float | None = None
    max_crowd_member_height: float | None = None
    is_difficult: bool = False
    corners: list[tuple[float, float]] | None = None

    def __post_init__(self) -> None:
        """Raise InputError unless `box` is finite with no negative size, and `score` is finite."""
        if not all(abs(value) <= MAX_COORDINATE for value in self.box) or min(self.box[2:]) < 0:
            raise InputError(f"the box of {self.id} needs finite numbers, and a width and height of 0 or more")
        if not math.isfinite(self.confidence):
            raise InputError(f"the score of {self.id} is not a finite number")

    @property
    def confidence(self) -> float:
        """The detection score, or 1.0 for a manual annotation."""
        return 1.0 if self.score is None else self.score


def compute_area(box: ImageBox) -> float:
    return box[2] * box[3]


def compute_intersection_area(first_box: ImageBox, second_box: ImageBox) -> float:
    """Return the area that two (x, y, width, height) boxes share."""
    width = compute_overlap_length(
        first_box[0], first_box[0] + first_box[2], second_box[0], second_box[0] + second_box[2]
    )
    height = compute_overlap_length(
        first_box[1], first_box[1] + first_box[3], second_box[1], second_box[1] + second_box[3]
    )
    return width * height if width > 0 and height > 0 else 0.0


def compute_iou(first_box: ImageBox, second_box: ImageBox) -> float:
    """Return the intersection over union of two boxes, or 0 if they do not overlap."""
    intersection_area = compute_intersection_area(first_box, second_box)
    return intersection_area and intersection_area / (
        compute_area(first_box) + compute_area(second_box) - intersection_area
    )


def compute_enclosing_box(boxes: Sequence[Sequence[float]]) -> ImageBox:
    """Return the smallest (x, y, width, height) box that contains all `boxes`."""
    left, top = min(box[0] for box in boxes), min(box[1] for box in boxes)
    return left, top, max(box[0] + box[2] for box in boxes) - left, max(box[1] + box[3] for box in boxes) - top


def group_duplicates(
    annotations: Sequence[Annotation], are_duplicates: Callable[[Annotation, Annotation], bool]
) -> list[list[Annotation]]:
    """Group the `annotations` that mark the same object, in input order, with each group's representative first.

    The representative has the highest confidence, and then the largest area. Its group holds the annotations whose
    center lies in its box and for which `are_duplicates(representative, annotation)` is true. Only the representative
    is compared, so a row of overlapping objects is never merged transitively.
    """
    check_scene_size(len(annotations), 0)
    sorted_centers = sorted(
        (annotation.box[0] + annotation.box[2] / 2, index) for index, annotation in enumerate(annotations)
    )
    center_xs = [center_x for center_x, _ in sorted_centers]
    representatives: dict[int, int] = {}
    priority_order = sorted(
        range(len(annotations)),
        key=lambda index: (-annotations[index].confidence, -compute_area(annotations[index].box)),
    )
    for index in priority_order:
        if representatives.setdefault(index, index) == index:
            box, rotation = annotations[index].box, annotations[index].rotation
            x, y, width, height = compute_bounds(compute_box_corners(box, rotation)) if rotation else box
            for _, other_index in sorted_centers[bisect_left(center_xs, x) : bisect_right(center_xs, x + width)]:
                center_y = annotations[other_index].box[1] + annotations[other_index].box[3] / 2
                if (
                    other_index not in representatives
                    and y <= center_y <= y + height
                    and are_duplicates(annotations[index], annotations[other_index])
                ):
                    representatives[other_index] = index
    groups: dict[int, list[Annotation]] = {}
    for index, annotation in enumerate(annotations):
        members = groups.setdefault(representatives[index], [])
        members.insert(0 if representatives[index] == index else len(members), annotation)
    return list(groups.values())
