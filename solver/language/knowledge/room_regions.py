"""The regions of a room, which need no landmark, and the relations that its shape or an object's front decides."""

import math
from collections.abc import Callable
from functools import cached_property
from typing import assert_never

from solver.common.bounded_cache import BoundedCache
from solver.language.knowledge import image_regions
from solver.language.knowledge.property_index import PropertyIndex
from solver.language.knowledge.viewpoints import compute_heading
from solver.language.syntax.description import PlaceName
from solver.language.syntax.mention import ParsedRegionName
from solver.scene.bitset import Extension, ObjectSet, iter_indices, make_bitset
from solver.scene.geometry.groups import find_groups
from solver.scene.geometry.headings import compute_absolute_angle
from solver.scene.geometry.room_shape import RoomShape, WallPlane
from solver.scene.geometry.scene_kind import SceneKind
from solver.scene.geometry.spatial_relations import MIN_INTRINSIC_SIDE_COSINE, SpatialRelations

# A region clearly fits up to its first threshold, and clearly excludes beyond its second. The unit is `Layout.reach`,
# except for the middle, where it is the distance from the room's centre to a wall.
CORNER_THRESHOLDS = (0.4, 1.5)
WALL_THRESHOLDS = (0.15, 1.0)
FLOOR_THRESHOLDS = (0.15, 0.7)
MIDDLE_THRESHOLDS = (0.3, 0.9)
# Objects are clearly together within the first multiple of the standard group gap, and clearly apart beyond the second.
TIGHT_GAP_FACTOR, LOOSE_GAP_FACTOR = 0.6, 2.0
# Seen from the room's centre, objects are opposite above the first angle, and on the same side below the second.
OPPOSITE_THRESHOLDS_DEGREES = (150, 45)
# The relations that can hold across a room.
BEARING_RELATIONS = ("opposite", "facing", "same-wall")
# An object is along a wall within the first multiple of the reach, and clearly away from it beyond the second.
SAME_WALL_THRESHOLDS = (0.3, 1.0)
# A speaker uses "facing" only within about 25 degrees, whose cosine this is.
MIN_FACING_COSINE = 0.9
# A speaker uses "opposite" only if both objects are more than this fraction of the way from the centre to a wall.
MIN_OPPOSITE_ECCENTRICITY = 0.5
# The sets of one object have only 61 distinct hashes, so a lookup in a larger cache would be a linear scan.
_MAX_CACHED_EXTENSION_COUNT = 1_024


class RoomRegions:
    """Computes the extensions of regions and of the `BEARING_RELATIONS`, none of which depends on the viewer."""

    def __init__(
        self, spatial_relations: SpatialRelations, room_shape: RoomShape, property_index: PropertyIndex
    ) -> None:
        """Prepare the regions of one room or image, whose extensions are computed on first use."""
        self._property_index = property_index
        self._spatial_relations, self._layout = spatial_relations, spatial_relations.layout
        self._room_shape = room_shape
        self._speaker_extension_cache: BoundedCache[tuple[PlaceName, ObjectSet], Extension] = BoundedCache(
            _MAX_CACHED_EXTENSION_COUNT
        )

    def compute_hearer_extension(self, region: ParsedRegionName, candidates: ObjectSet) -> Extension:
        """Return the extension of `region` among `candidates`, as a hearer interprets it.

        For "alone", only the other `candidates` count as neighbours.
        """
        layout, shape, reach = self._layout, self._room_shape, self._layout.reach or 1
        candidates &= layout.positioned_objects
        # Corners and walls require known room bounds. An image shows neither the walls nor the floor.
        in_room = candidates if shape.has_known_bounds and not layout.kind.is_image else 0
        match region:
            case "corner":
                return _classify_by_thresholds(
                    in_room, lambda index: shape.compute_corner_gap(index) / reach, CORNER_THRESHOLDS
                )
            case "wall":
                return _classify_by_thresholds(
                    in_room, lambda index: shape.compute_wall_gap(index) / reach, WALL_THRESHOLDS
                )
            case "middle":
                fits, excludes = _classify_by_thresholds(
                    candidates if shape.has_known_bounds else 0, shape.compute_eccentricity, MIDDLE_THRESHOLDS
                )
                central, off_center = self._photograph_middle_extension
                return Extension(fits & ~off_center | central & candidates, excludes | off_center & candidates)
            case "floor":
                over_floor = candidates if shape.has_floor else in_room
                with_height = make_bitset(index for index in iter_indices(over_floor) if layout.half_extents[index][2])
                return _classify_by_thresholds(
                    with_height, lambda index: self.compute_height_above_floor(index) / reach, FLOOR_THRESHOLDS
                )
            case "foreground" | "background":
                fits, excludes = self._depth_extensions[region == "background"]
                return Extension(fits & candidates, excludes & candidates)
            case "alone":
                return Extension(
                    self._find_group_members(candidates, LOOSE_GAP_FACTOR, 1, 1),
                    self._find_group_members(candidates, TIGHT_GAP_FACTOR, 2),
                )
            case "end":
                return Extension(0, 0)
        assert_never(region)

    def get_speaker_extension(self, region: PlaceName, candidates: ObjectSet) -> Extension:
        """Return the extension of `region` among `candidates`, as a speaker may use it.

        A hearer assumes that a room ends where its objects do, whereas a speaker requires listed walls.
        """
        key = region, candidates
        if (extension := self._speaker_extension_cache.get(key)) is None:
            extension = self._speaker_extension_cache[key] = self._compute_speaker_extension(region, candidates)
        return extension

    def _compute_speaker_extension(self, region: PlaceName, candidates: ObjectSet) -> Extension:
        """Compute `get_speaker_extension`, without its cache."""
        if region in ("foreground", "background"):
            return (
                self.compute_hearer_extension(region, candidates)
                if self._layout.kind is SceneKind.PHOTOGRAPH
                else Extension(0, 0)
            )
        if region == "middle" and self._layout.kind is SceneKind.PHOTOGRAPH:
            central, off_center = self._photograph_middle_extension
            return Extension(central & candidates, off_center & candidates)
        shape, min_wall_count = self._room_shape, {"corner": 2, "wall": 1}.get(region, 0)
        if not (shape.has_floor if region == "floor" else shape.is_enclosed if region == "middle" else shape.has_walls):
            return Extension(0, 0)
        fits, excludes = self.compute_hearer_extension(region, candidates)
        max_gap = self._layout.reach * (CORNER_THRESHOLDS if region == "corner" else WALL_THRESHOLDS)[0]
        return Extension(
            make_bitset(
                index
                for index in iter_indices(fits)
                if not min_wall_count or shape.count_walls_within(index, max_gap) >= min_wall_count
            ),
            excludes,
        )

    @cached_property
    def _depth_extensions(self) -> tuple[Extension, Extension]:
        """The extensions of the foreground and the background."""
        return image_regions.compute_depth_extensions(self._layout, self._property_index, self._room_shape)

    @cached_property
    def _photograph_middle_extension(self) -> Extension:
        """The extension of the middle of a photograph. It is empty unless the image size is known."""
        if not (self._layout.kind is SceneKind.PHOTOGRAPH and self._room_shape.has_image_bounds):
            return Extension(0, 0)
        return image_regions.compute_middle_extension(self._layout, self._property_index, self._room_shape)

    def has_bearing(self, name: str, index: int, landmark: int) -> bool:
        """Return whether a speaker may say that the object at `index` has the bearing relation `name` to `landmark`.

        The thresholds are stricter than a hearer's.
        """
        layout, shape = self._layout, self._room_shape
        if name == "same-wall":
            wall = self._find_own_wall(landmark)
            return bool(
                wall
                and (own_wall := self._find_own_wall(index))
                and own_wall.heading == wall.heading
                and shape.compute_gap_to_wall(index, wall) / (layout.reach or 1) <= SAME_WALL_THRESHOLDS[0]
            )
        if name == "facing":
            return (self._spatial_relations.compute_front_cosine(landmark, index) or 0) > MIN_FACING_COSINE
        return bool(
            shape.is_enclosed
            and layout.centers[index]
            and layout.centers[landmark]
            and self.compute_angular_separation(index, landmark) > OPPOSITE_THRESHOLDS_DEGREES[0]
            and min(shape.compute_eccentricity(index), shape.compute_eccentricity(landmark)) > MIN_OPPOSITE_ECCENTRICITY
        )

    def find_without_bearing(self, name: str, landmark: int) -> ObjectSet:
        """Return the objects that clearly lack the bearing relation `name` to `landmark`."""
        shape, positioned_objects = self._room_shape, self._layout.positioned_objects
        if name == "facing":
            return self.compute_facing_extension(landmark, positioned_objects).excludes
        if name == "opposite":
            return self.compute_opposite_extension(landmark, positioned_objects).excludes
        if not (wall := self._find_own_wall(landmark)):
            return 0
        reach = self._layout.reach or 1
        return _classify_by_thresholds(
            positioned_objects, lambda index: shape.compute_gap_to_wall(index, wall) / reach, SAME_WALL_THRESHOLDS
        ).excludes

    def _find_own_wall(self, index: int) -> WallPlane | None:
        """Return the wall that the object at `index` stands along. One that may belong to two walls has none."""
        max_gap = SAME_WALL_THRESHOLDS[0] * (self._layout.reach or 1)
        return self._room_shape.find_own_wall(index, max_gap) if self._layout.centers[index] else None

    def compute_group_extension(self, member_count: int | None, candidates: ObjectSet) -> Extension:
        """Return the extension of being in a group of `member_count` `candidates`, or of any size if that is None.

        It excludes only the isolated candidates.
        """
        min_size, max_size = member_count or 2, member_count or math.inf
        tight_members, loose_members = (
            self._find_group_members(candidates, gap_factor, min_size, max_size)
            for gap_factor in (TIGHT_GAP_FACTOR, LOOSE_GAP_FACTOR)
        )
        return Extension(
            tight_members & loose_members,
            self._find_group_members(candidates, LOOSE_GAP_FACTOR, 1, 1) if min_size > 1 else 0,
        )

    def compute_height_above_floor(self, index: int) -> float:
        """Return the height of the bottom of the object at `index` above the floor, or 0 if it has no position."""
        center = self._layout.centers[index]
        return center[2] - self._layout.half_extents[index][2] - self._room_shape.floor_height if center else 0.0

    def compute_facing_extension(self, landmark: int, candidates: ObjectSet) -> Extension:
        """Return the `candidates` whose front clearly points towards `landmark`, and those where it points away."""
        cosines = {
            index: self._spatial_relations.compute_front_cosine(landmark, index) or 0
            for index in iter_indices(candidates)
        }
        fits = make_bitset(index for index, cosine in cosines.items() if cosine > MIN_INTRINSIC_SIDE_COSINE)
        return Extension(
            fits, make_bitset(index for index, cosine in cosines.items() if cosine < -MIN_INTRINSIC_SIDE_COSINE)
        )

    def compute_opposite_extension(self, landmark: int, candidates: ObjectSet) -> Extension:
        """Return the extension of "opposite `landmark`" among `candidates`, which fits those across the room.

        Two objects may also be opposite across a table, so it excludes only those on the same side and within reach.
        """
        layout = self._layout
        if not (self._room_shape.has_known_bounds and layout.centers[landmark]) or layout.kind.is_image:
            return Extension(0, 0)
        angles = {
            index: self.compute_angular_separation(index, landmark)
            for index in iter_indices(candidates & layout.positioned_objects)
        }
        opposite = make_bitset(index for index, angle in angles.items() if angle > OPPOSITE_THRESHOLDS_DEGREES[0])
        same_side = make_bitset(index for index, angle in angles.items() if angle < OPPOSITE_THRESHOLDS_DEGREES[1])
        return Extension(opposite, same_side & ~layout.find_outside_radius(landmark, layout.reach))

    def compute_angular_separation(self, first_index: int, second_index: int) -> float:
        """Return the angle in degrees between two positioned objects, seen from the centre of the room."""
        return compute_absolute_angle(self._headings[first_index], self._headings[second_index])

    @cached_property
    def _headings(self) -> list[float]:
        """The direction of each object from the centre of the room, in degrees."""
        return [compute_heading(self._room_shape.center, position or (0, 0)) for position in self._room_shape.positions]

    def _find_group_members(
        self, candidates: ObjectSet, gap_factor: float, min_size: int, max_size: float = math.inf
    ) -> ObjectSet:
        """Group `candidates` with `gap_factor`, and return the members of the groups of `min_size` to `max_size`."""
        return sum(
            group
            for group in find_groups(self._layout, candidates, gap_factor)
            if min_size <= group.bit_count() <= max_size
        )


def _classify_by_thresholds(
    candidates: ObjectSet, measure: Callable[[int], float], thresholds: tuple[float, float]
) -> Extension:
    """Return the `candidates` whose `measure` is at most `thresholds[0]`, and those above `thresholds[1]`."""
    values = {index: measure(index) for index in iter_indices(candidates)}
    fits = make_bitset(index for index, value in values.items() if value <= thresholds[0])
    return Extension(fits, make_bitset(index for index, value in values.items() if value > thresholds[1]))
