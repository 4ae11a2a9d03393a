"""Evidence from extents and positions that a doubtful object is not a further member of a noun's category."""

import math
from collections.abc import Callable, Sequence

from solver.scene.bitset import ObjectSet, SortedIndex, iter_indices, make_bitset
from solver.scene.geometry.bounding_box import compute_center, compute_rotated_half_extent, get_height
from solver.scene.model import SceneObject

# An object is out of scale with a category if a measure differs by this factor from that of every member. In the rooms
# of Nr3D, 1.2% of objects are out of scale with the others of their own type by diagonal, and 2.6% by height or width
# if there are at least two others.
OUT_OF_SCALE_RATIO = 2.5
# A frame touches an object if the gap between them is within this fraction of the frame's diagonal on every axis.
_MAX_FRAME_GAP_RATIO = 0.05

type _Measure = Callable[[SceneObject], float | None]


class PhysicalEvidence:
    """Compares `objects` with the certain members of a category. `frames` may each be part of another object."""

    def __init__(self, objects: Sequence[SceneObject], unnamed_objects: ObjectSet, frames: ObjectSet) -> None:
        self._objects, self._unnamed_objects, self._frames = objects, unnamed_objects, frames
        self._index_by_measure: dict[_Measure, SortedIndex] = {}

    def is_valid_for(self, index: int, scene_object: SceneObject) -> bool:
        """Return whether the evidence still holds if `scene_object` replaces the object at `index`."""
        previous = self._objects[index]
        return previous.extent == scene_object.extent and (
            not self._frames or (previous.position, previous.rotation) == (scene_object.position, scene_object.rotation)
        )

    def find_non_members(self, members: ObjectSet) -> ObjectSet:
        """Return the other objects that are out of scale with `members`, or are the frame of one of them.

        An unnamed object must also have their height and width, if there are several to show how these vary.
        """
        non_members = self._find_out_of_scale(_compute_diagonal, members)
        if self._unnamed_objects and members.bit_count() > 1:
            for measure in get_height, _compute_width:
                non_members |= self._unnamed_objects & self._find_out_of_scale(measure, members)
        return non_members | make_bitset(
            frame
            for frame in iter_indices(self._frames & ~members)
            if any(_is_touching(self._objects[frame], self._objects[member]) for member in iter_indices(members))
        )

    def _find_out_of_scale(self, measure: _Measure, members: ObjectSet) -> ObjectSet:
        """Return the objects whose `measure` is over `OUT_OF_SCALE_RATIO` times that of all `members`, or as small.

        It is empty unless all `members` have an extent. Boxes in an image show no true size.
        """
        if (sorted_index := self._index_by_measure.get(measure)) is None:
            sorted_index = self._index_by_measure[measure] = SortedIndex([*map(measure, self._objects)])
        if members & ~sorted_index.measured_objects:
            return 0
        values = [sorted_index.values[index] or 0 for index in iter_indices(members)]
        too_large = sorted_index.find_above(max(values) * OUT_OF_SCALE_RATIO)
        return too_large | sorted_index.find_below(min(values) / OUT_OF_SCALE_RATIO)


def _compute_diagonal(scene_object: SceneObject) -> float | None:
    """Return the diagonal of the extent of `scene_object`, or None if it has no extent or is a point."""
    return math.hypot(*scene_object.extent or ()) or None


def _compute_width(scene_object: SceneObject) -> float | None:
    """Return the diagonal of the footprint of `scene_object`, or None if it has none."""
    return math.hypot(*(scene_object.extent or ())[:2]) or None


def _is_touching(frame: SceneObject, scene_object: SceneObject) -> bool:
    """Return whether `frame` has an extent, and its box meets that of `scene_object`."""
    frame_center, center, diagonal = compute_center(frame), compute_center(scene_object), _compute_diagonal(frame)
    if not (frame_center and center and diagonal):
        return False
    frame_half_extent, half_extent = map(compute_rotated_half_extent, (frame, scene_object))
    return all(
        abs(frame_center[axis] - center[axis]) - frame_half_extent[axis] - half_extent[axis]
        <= _MAX_FRAME_GAP_RATIO * diagonal
        for axis in range(3)
    )
