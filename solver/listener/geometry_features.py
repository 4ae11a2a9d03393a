"""The listener's text-independent measurements of a domain: the traits of objects, and the geometry of pairs."""

import math
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from solver.language.knowledge.base import Knowledge
from solver.listener.box_measures import BoxMeasures, compute_overlap_share
from solver.listener.noun_matching import NounMatcher
from solver.listener.parameters import ListenerParameters
from solver.listener.soft_predicates import cauchy_kernel, sigmoid
from solver.listener.structural_nouns import load_structural_nouns
from solver.scene.bitset import ObjectSet, iter_indices, make_bitset
from solver.scene.geometry.intervals import compute_signed_gap
from solver.scene.geometry.room_shape import Point2D
from solver.scene.geometry.scene_kind import refine_scene_kind
from solver.scene.geometry.scene_scale import estimate_scene_scale

_PAIR_CACHE_SIZE = 50_000
_MAX_MEASURED_PEERS = 40


class PairFeatures(NamedTuple):
    """The geometry of an object relative to a landmark.

    `gap` and `distance` are multiples of `GeometryFeatures.length_unit`. The other fields are degrees from 0 to 1.
    """

    contact_degree: float
    near_degree: float
    center_proximity: float
    over_degree: float
    under_degree: float
    within_degree: float
    overlap_degree: float
    level_degree: float
    gap: float
    distance: float


class GeometryFeatures:
    """The measurements of one domain under `parameters`. Unlike the layout's, `kind` tells a table from a room."""

    def __init__(self, knowledge: Knowledge, parameters: ListenerParameters) -> None:
        """Prepare to measure the objects of `knowledge`. Each measurement is computed on first use."""
        self.parameters = parameters
        self.knowledge, self.layout, self.room_shape = knowledge, knowledge.layout, knowledge.room_shape
        self.noun_matcher = NounMatcher(knowledge)
        self.length_unit = (
            self.layout.reach
            if self.layout.kind.is_image
            else estimate_scene_scale(knowledge.things, self.layout.cache)
        ) or 1.0
        """The unit of length. A room's stated reach is only for the logic: the model was not trained with it."""
        self.kind = refine_scene_kind(self.layout.kind, self.layout.centers, self.layout.vertical_margin)
        self._trait_cache: dict[int, dict[str, float]] = {}
        self._pair_cache: dict[tuple[int, int], PairFeatures] = {}

    def get_position(self, index: int) -> Point2D:
        """Return the 2D position of object `index`, or the center of the room if it has none."""
        return self.room_shape.positions[index] or self.room_shape.center

    def get_traits(self, index: int) -> dict[str, float]:
        """Return the color, size and position traits of object `index`, by their names in the model.

        Sizes are logarithms. Positions are relative to `length_unit` or to the size of the room.
        """
        if index not in self._trait_cache:
            self._trait_cache[index] = self._compute_traits(index)
        return self._trait_cache[index]

    def get_pair_features(self, index: int, landmark: int) -> PairFeatures:
        """Return the geometry of object `index` relative to `landmark`, or default values if either has no position."""
        if (pair := self._pair_cache.get((index, landmark))) is None:
            pair = self._compute_pair_features(index, landmark)
            if len(self._pair_cache) < _PAIR_CACHE_SIZE:
                self._pair_cache[index, landmark] = pair
        return pair

    def compute_salience(self, index: int) -> float:
        """Return the relative prior of object `index` as a landmark, which grows with its size."""
        half_diagonal = math.hypot(*self.layout.half_extents[index]) / self.length_unit
        return math.pow(half_diagonal + self.parameters.min_half_size, self.parameters.landmark_size_exponent)

    @cached_property
    def boxes(self) -> BoxMeasures:
        """The measurements that only the boxes of an image have."""
        return BoxMeasures(self.room_shape, self.layout, self.noun_matcher.object_types, self.parameters)

    @cached_property
    def structural_indices(self) -> frozenset[int]:
        """The walls, floors and ceilings, which are unlikely referents of "the one"."""
        suffixes = load_structural_nouns().suffixes
        type_names = [name for name in self.noun_matcher.indices_by_type if name.endswith(suffixes)]
        return frozenset(index for name in type_names for index in self.noun_matcher.indices_by_type[name])

    def _compute_traits(self, index: int) -> dict[str, float]:
        """Return the traits of object `index` that its color and position allow; see `get_traits`."""
        layout, room_shape, unit, traits = self.layout, self.room_shape, self.length_unit, dict[str, float]()
        parameters = self.parameters
        if color := self.knowledge.gradable_properties.measured_colors[index]:
            traits |= {
                "light": parameters.brightness_gain * color.brightness,
                "warm": parameters.warmth_gain * color.chroma[0],
                "purple": parameters.purple_gain * color.chroma[1],
            }
            traits["vivid"] = parameters.purple_gain * math.hypot(
                color.chroma[0] - parameters.scan_warmth, color.chroma[1]
            )
        if not (center := layout.centers[index]):
            return traits
        log_x, log_y, log_z = (
            math.log(half_size / unit + parameters.min_half_size) for half_size in layout.half_extents[index]
        )
        traits["out"] = room_shape.compute_eccentricity(index)
        if layout.kind.is_image:
            image_width = (room_shape.max_corner[0] - room_shape.min_corner[0]) or 1
            image_height = (room_shape.max_corner[1] - room_shape.min_corner[1]) or 1
            bottom_edge = (center[2] - layout.half_extents[index][2]) / image_height
            border_gap = min(room_shape.compute_wall_gap(index) / unit, parameters.max_border_gap)
            return traits | {
                "size": (log_x + log_z) / 2,
                "upright": log_z - log_x,
                "high": parameters.image_height_gain * center[2] / image_height,
                "foot": parameters.image_height_gain * bottom_edge,
                "inset": border_gap,
                "head": parameters.image_height_gain * (center[2] + layout.half_extents[index][2]) / image_height,
                "aside": parameters.image_offset_gain * abs(center[0] - room_shape.center[0]) / image_width,
                "area": parameters.image_area_gain * math.exp((log_x + log_z) / 2),
                "covered": self.boxes.compute_covered_share(index),
                "rightward": parameters.image_height_gain * center[0] / image_width,
            }
        traits |= {
            "size": (log_x + log_y + log_z) / 2,
            "tall": log_z,
            "long": max(log_x, log_y),
            "oblong": abs(log_x - log_y),
            "upright": log_z - max(log_x, log_y),
        }
        traits |= {
            "high": center[2] / unit,
            "inset": min(room_shape.compute_wall_gap(index) / unit, parameters.max_wall_gap),
        }
        traits["foot"] = (center[2] - layout.half_extents[index][2]) / unit
        return (
            traits
            | self._compute_neighbor_traits(index, center)
            | {"corner": -min(room_shape.compute_corner_gap(index) / unit, parameters.max_corner_gap)}
        )

    def _compute_neighbor_traits(self, index: int, center: tuple[float, ...]) -> dict[str, float]:
        """Return how many objects touch and lie on object `index` at `center`, and how far it is from its own type."""
        layout, parameters = self.layout, self.parameters
        neighbors = self._find_neighbors(index, center, parameters.neighbor_gap)
        supported = neighbors & layout.center_coordinates[2].find_above(center[2])
        for axis in 0, 1:
            centers, half_size = layout.center_coordinates[axis], layout.half_extents[index][axis]
            supported &= centers.find_above(center[axis] - half_size) & centers.find_below(center[axis] + half_size)
        peers = self._objects_by_type[self.noun_matcher.object_types[index]]
        peers &= self._find_neighbors(index, center, parameters.max_peer_gap)
        peer_gaps = [layout.compute_gap(index, peer) for peer in islice(iter_indices(peers), _MAX_MEASURED_PEERS)]
        peer_gap = min([parameters.max_peer_gap, *(gap / self.length_unit for gap in peer_gaps)])
        return {
            "crowded": math.log1p(neighbors.bit_count()),
            "laden": math.log1p(supported.bit_count()),
            "apart": math.log(parameters.distance_offset + peer_gap),
        }

    def _find_neighbors(self, index: int, center: tuple[float, ...], max_gap: float) -> ObjectSet:
        """Return the non-structural objects within `max_gap` length units, on each axis, of `index` at `center`."""
        neighbors = self._non_structural_objects & ~(1 << index)
        for axis, low_edges, high_edges in self.layout.edge_coordinates:
            reach = self.layout.half_extents[index][axis] + max_gap * self.length_unit
            neighbors &= low_edges.find_below(center[axis] + reach) & high_edges.find_above(center[axis] - reach)
        return neighbors

    @cached_property
    def _non_structural_objects(self) -> ObjectSet:
        """The objects other than walls, floors and ceilings."""
        return self.knowledge.all_objects ^ make_bitset(self.structural_indices)

    @cached_property
    def _objects_by_type(self) -> dict[str, ObjectSet]:
        """The objects of each normalized type."""
        return {name: make_bitset(indices) for name, indices in self.noun_matcher.indices_by_type.items()}

    def _compute_pair_features(self, index: int, landmark: int) -> PairFeatures:
        """Return the uncached result of `get_pair_features`."""
        layout, unit, parameters = self.layout, self.length_unit, self.parameters
        if not (layout.centers[index] and layout.centers[landmark]):
            return PairFeatures(
                contact_degree=parameters.unknown_contact_degree,
                near_degree=parameters.unknown_near_degree,
                center_proximity=parameters.unknown_near_degree,
                over_degree=parameters.unknown_contact_degree,
                under_degree=parameters.unknown_contact_degree,
                within_degree=parameters.unknown_contact_degree,
                overlap_degree=parameters.unknown_contact_degree,
                level_degree=parameters.unknown_near_degree,
                gap=parameters.unknown_gap,
                distance=parameters.unknown_distance,
            )
        offset = layout.compute_offset(index, landmark)
        half_extent, landmark_half_extent = layout.half_extents[index], layout.half_extents[landmark]
        axes = (0,) if layout.kind.is_image else (0, 1)
        axis_gaps = [
            max(0.0, compute_signed_gap(offset[axis], half_extent[axis], landmark_half_extent[axis])) for axis in axes
        ]
        horizontal_gap = math.hypot(*axis_gaps) / unit
        axis_misalignments = [
            max(0.0, abs(offset[axis]) - max(half_extent[axis], landmark_half_extent[axis])) for axis in axes
        ]
        misalignment = math.hypot(*axis_misalignments) / unit
        center_gap = math.hypot(*[max(0.0, abs(offset[axis]) - landmark_half_extent[axis]) for axis in axes]) / unit
        gap = layout.compute_gap(index, landmark) / unit
        distance = math.hypot(*offset[: 3 if layout.kind.is_image else 2]) / unit
        above_degree = sigmoid(offset[2] / unit / parameters.position_scale)
        alignment_degree = cauchy_kernel(horizontal_gap / parameters.alignment_gap_scale) * cauchy_kernel(
            misalignment / parameters.misalignment_scale
        )
        return PairFeatures(
            contact_degree=cauchy_kernel(gap / parameters.contact_scale),
            near_degree=cauchy_kernel((gap + horizontal_gap) / 2 / parameters.near_scale),
            center_proximity=cauchy_kernel(distance),
            over_degree=above_degree * alignment_degree,
            under_degree=(1 - above_degree) * alignment_degree,
            within_degree=cauchy_kernel(center_gap / parameters.within_center_scale)
            * cauchy_kernel(gap / parameters.within_gap_scale),
            overlap_degree=0.0
            if horizontal_gap
            else compute_overlap_share(layout, index, landmark, parameters.min_half_size * unit),
            level_degree=cauchy_kernel(offset[2] / unit / parameters.near_scale),
            gap=(gap + horizontal_gap) / 2,
            distance=distance,
        )
