"""The regions of a photograph that decide which object a click selects, where boxes overlap.

The page reports the smallest box under the pointer, and the pointer's position. The regions stay on the server, which
corrects the selection: a click on the target's mask, or in its box if it has no mask, always selects the target.
"""

import math
from collections.abc import Mapping, Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from solver.scene.geometry.image_boxes import compute_bounds, compute_corners
from solver.scene.model import SceneObject
from solver.vision.masks import crop_and_resample
from solver.vision.regions import Mask

# An object is a target only if its region holds at most this fraction of every other object's. A click in the
# intersection selects the target, so a larger one would make wrong answers count as correct.
_MAX_OVERLAP_FRACTION = 0.1
# In page units, about one CSS pixel on a phone. Browsers round the position of a click to whole pixels.
_CLICK_TOLERANCE = 3


class ClickRegions:
    """The region, in page units, of each object in one photograph."""

    def __init__(
        self, objects: Sequence[SceneObject], masks: Mapping[str, Mask], image_size: tuple[float, float], scale: float
    ) -> None:
        """Compute the region of each of `objects`: its mask in `masks`, or else its rotated box.

        `image_size` is the (width, height) that the boxes refer to, and `scale` converts from it to page units.
        """
        self._type_by_id = {scene_object.id: scene_object.type for scene_object in objects}
        self._boxes = {
            scene_object.id: shapely.Polygon(np.array(compute_corners(scene_object)) * scale)
            for scene_object in objects
        }
        self._regions: dict[str, BaseGeometry] = dict(self._boxes)
        for scene_object in objects:
            if (mask := masks.get(scene_object.id)) is not None and (
                polygon := _convert_mask_to_polygon(mask, scene_object, image_size, scale)
            ):
                self._regions[scene_object.id] = polygon

    def is_separable(self, object_id: str) -> bool:
        """Return whether the region of `object_id` holds at most `_MAX_OVERLAP_FRACTION` of each other region."""
        return all(
            self._regions[object_id].intersection(region).area <= _MAX_OVERLAP_FRACTION * region.area
            for other_id, region in self._regions.items()
            if other_id != object_id
        )

    def format_trial_regions(self, target_id: str) -> dict[str, str]:
        """Return the regions that take precedence over boxes in a trial, as WKT by object id, for `find_clicked_id`.

        The target's comes first. Then come the parts of the target's box that belong to other objects of its type.
        """
        target_box = self._boxes[target_id].envelope
        regions = {target_id: self._regions[target_id].buffer(_CLICK_TOLERANCE)} | {
            object_id: region.intersection(target_box)
            for object_id, region in self._regions.items()
            if object_id != target_id and self._type_by_id[object_id] == self._type_by_id[target_id]
        }
        return {
            object_id: shapely.to_wkt(region.simplify(1), rounding_precision=1)
            for object_id, region in regions.items()
            if region.area
        }


def find_clicked_id(trial_regions: Mapping[str, str], point: tuple[float, float]) -> str | None:
    """Return the id of the first of `trial_regions` that contains `point`, or None if none does."""
    return next(
        (object_id for object_id, wkt in trial_regions.items() if shapely.intersects_xy(shapely.from_wkt(wkt), *point)),
        None,
    )


def _convert_mask_to_polygon(
    mask: Mask, scene_object: SceneObject, image_size: tuple[float, float], scale: float
) -> BaseGeometry | None:
    """Return the part of `mask` in the object's box and in the image, in page units, or None if it is empty."""
    x, y, width, height = compute_bounds(np.clip(compute_corners(scene_object), 0, image_size).tolist())
    if not (width and height):
        return None
    row_count, column_count = math.ceil(height * scale), math.ceil(width * scale)
    pixels = crop_and_resample(mask, (x, y, width, height), image_size, (row_count, column_count))
    # Each horizontal run of pixels starts and ends where the padded row changes value.
    rows, columns = np.nonzero(np.diff(pixels, axis=1, prepend=False, append=False))
    runs = shapely.box(columns[::2], rows[::2], columns[1::2], rows[::2] + 1)
    cell_size = width / column_count, height / row_count
    polygon = shapely.transform(shapely.union_all(runs), lambda points: (points * cell_size + (x, y)) * scale)
    return polygon or None
