"""The text-independent measurements of the boxes of an image: their areas, and how they overlap."""

from collections.abc import Sequence
from heapq import nlargest

from solver.listener.parameters import ListenerParameters
from solver.listener.soft_predicates import cauchy_kernel
from solver.scene.geometry.layout import Layout
from solver.scene.geometry.room_shape import RoomShape

# Only this many boxes, the largest, are compared with a text's words or with other boxes.
_MAX_MAIN_BOX_COUNT = 40
# A box is enclosed by another if more than this fraction of it is inside.
_MIN_ENCLOSED_SHARE = 0.5


class BoxMeasures:
    """The measurements of the boxes in `layout`, whose types are `object_types`, in an image of the shape `frame`."""

    def __init__(
        self, frame: RoomShape, layout: Layout, object_types: Sequence[str], parameters: ListenerParameters
    ) -> None:
        self._layout, self._object_types = layout, object_types
        (min_x, min_y), (max_x, max_y) = frame.min_corner, frame.max_corner
        image_area = (max_x - min_x) * (max_y - min_y) or 1
        self.area_shares = [4 * x * z / image_area for x, _, z in layout.half_extents]
        """The fraction of the image that each box covers."""
        max_shares = dict(sorted(zip(object_types, self.area_shares, strict=True)))
        self.saliences = [_compute_salience(share, parameters.salient_area_share) for share in self.area_shares]
        """The degree in (0, 1] to which each box is large enough for a speaker to consider."""
        self.saliences_within_type = [
            max(salience, _compute_salience(share, parameters.salient_peer_share * max_shares[type_name]))
            for salience, share, type_name in zip(self.saliences, self.area_shares, object_types, strict=True)
        ]
        """The same for a speaker who has named its type, so that the largest of each type is salient."""
        self.main_indices = nlargest(_MAX_MAIN_BOX_COUNT, range(len(object_types)), key=self.area_shares.__getitem__)
        self._enclosed_type_cache: dict[int, list[str]] = {}

    def get_enclosed_types(self, index: int) -> list[str]:
        """Return the types, other than its own, of the boxes that lie mostly within box `index`."""
        if index not in self._enclosed_type_cache:
            enclosed_types = {
                self._object_types[part]
                for part in self.main_indices
                if self._object_types[part] != self._object_types[index]
                and compute_overlap_share(self._layout, part, index) > _MIN_ENCLOSED_SHARE
            }
            self._enclosed_type_cache[index] = sorted(enclosed_types)
        return self._enclosed_type_cache[index]

    def compute_covered_share(self, index: int) -> float:
        """Return the sum, up to 1, of the fractions of box `index` that the other boxes cover."""
        shares = (compute_overlap_share(self._layout, index, other) for other in self.main_indices if other != index)
        return min(1.0, sum(shares))


def _compute_salience(area_share: float, half_salient_share: float) -> float:
    return cauchy_kernel(half_salient_share / area_share) if area_share else 1.0


def compute_overlap_share(layout: Layout, index: int, other_index: int, min_half_size: float = 1e-9) -> float:
    """Return the fraction of the footprint or image box of object `index` that is within that of `other_index`.

    A flat object is given the thickness `min_half_size`. The result is 0 if either object has no position.
    """
    center, other_center, share = layout.centers[index], layout.centers[other_index], 1.0
    if not (center and other_center):
        return 0.0
    for axis in 0, 2 if layout.kind.is_image else 1:
        half_size = max(layout.half_extents[index][axis], min_half_size)
        other_half_size = layout.half_extents[other_index][axis]
        if (length := half_size + other_half_size - abs(center[axis] - other_center[axis])) <= 0:
            return 0.0
        share *= min(length / 2, half_size, other_half_size) / half_size
    return share
