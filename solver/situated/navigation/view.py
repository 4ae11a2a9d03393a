"""The objects that a hearer sees from a pose, and describers that are restricted to them."""

import math
from collections.abc import Collection, Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec import structs

from solver.api.describer import Describer
from solver.api.speaker import Speaker
from solver.common.bounded_cache import BoundedCache
from solver.language.knowledge.rooms import make_room_key
from solver.scene.geometry.axis_order import DERIVED_MARGIN_FRACTION
from solver.scene.geometry.headings import make_egocentric_transform
from solver.scene.geometry.layout import Layout
from solver.scene.model import Pose, SceneObject, VisibleIds
from solver.situated.navigation.route import is_locked
lazy from solver.scene.geometry import footprints, occlusion, path_planning

# Within this angle on either side of the edge of the field of view, an object's visibility is uncertain.
EDGE_TOLERANCE_DEGREES = 5.0
_MAX_CACHED_ROOM_COUNT = 64


class HearerView(NamedTuple):
    """A pose and the ids of the objects that are clearly in view. If `is_rendered`, no other object is in view."""

    pose: Pose
    clear_ids: frozenset[str]
    is_rendered: bool = False


class _RoomContents:
    """The `objects` that may be in one room, and the index of the `occluders` among them, or None if it has none."""

    def __init__(self, objects: list[SceneObject], tolerance: float) -> None:
        self.objects, self.ids = objects, frozenset(scene_object.id for scene_object in objects)
        has_occluders = any(scene_object.opaque for scene_object in objects)
        self.occluders = occlusion.OcclusionIndex(objects, tolerance) if has_occluders else None

    @cached_property
    def locked_objects(self) -> list[SceneObject]:
        return [scene_object for scene_object in self.objects if scene_object.extent and is_locked(scene_object)]


class SceneViews:
    """Computes a hearer's views of the scene of `scene_describer`, and the describers for those views."""

    def __init__(self, scene_describer: Describer, previous_views: SceneViews | None = None) -> None:
        """Prepare to compute a hearer's views of the scene of `scene_describer`.

        `previous_views` is the instance from before a scene update, whose caches are reused.
        """
        self.scene_describer, self.rooms = scene_describer, scene_describer.rooms
        self._layout: Layout = Layout(scene_describer.scene, (), previous_views._layout if previous_views else None)
        self.margin = self._layout.margin
        self.occlusion_tolerance = DERIVED_MARGIN_FRACTION * self.margin
        self._room_contents: BoundedCache[str | None, _RoomContents] = BoundedCache(_MAX_CACHED_ROOM_COUNT)
        # The most recent describers of a view and of a whole room. The next one of each kind reuses their caches.
        self._last_view_describer: Describer = (
            previous_views._last_view_describer if previous_views else scene_describer
        )
        self._last_room_describer: Describer = (
            previous_views._last_room_describer if previous_views else scene_describer
        )

    def get_room_objects(self, room: str | None) -> list[SceneObject]:
        """Return the objects that are or may be in `room`."""
        return self._get_room_contents(room).objects

    def compute_view(
        self, pose: Pose, visible: Collection[str] | None = None, target_id: str | None = None
    ) -> HearerView:
        """Return the view from `pose`. If given, `visible` (the ids that a renderer shows) replaces the geometry.

        Otherwise an object whose room is unknown is never clearly in view, unless it is `target_id`.
        """
        contents = self._get_room_contents(pose.room)
        if visible is not None:
            return HearerView(pose, contents.ids.intersection(visible), is_rendered=True)
        clear_objects = _list_objects_in_field_of_view(contents.objects, pose, includes_doubtful=False)
        clear_ids = {scene_object.id for scene_object in clear_objects}
        if contents.occluders:
            clear_ids -= contents.occluders.find_obstructed_ids(clear_objects, pose)
        if self.rooms.may_have_multiple_rooms:
            clear_ids = {
                object_id for object_id in clear_ids if object_id == target_id or self.rooms.get_room_key(object_id)
            }
        return HearerView(pose, frozenset(clear_ids))

    def is_obstructed(self, goal: SceneObject, pose: Pose) -> bool:
        """Return whether an opaque or locked object is between the position of `pose` and `goal`."""
        occluders = self._get_room_contents(pose.room).occluders
        return bool(occluders and occluders.find_obstructed_ids([goal], pose)) or self.is_locked_out(goal, pose)

    def is_locked_out(self, goal: SceneObject, pose: Pose) -> bool:
        """Return whether a locked object, such as a gate, is between `pose` and `goal`, which may still be in view."""
        barriers = self._list_barriers(goal, pose)
        return bool(
            barriers and occlusion.OcclusionIndex(barriers, self.occlusion_tolerance).find_obstructed_ids([goal], pose)
        )

    def is_on_other_storey(self, goal: SceneObject, pose: Pose) -> bool:
        """Return whether an opaque floor above or below `pose` separates it from `goal`."""
        occluders = self._get_room_contents(pose.room).occluders
        return bool(occluders and goal.position and occluders.is_on_other_storey(goal.position, pose))

    def build_obstacle_map(self, goal: SceneObject, pose: Pose, clearance: float) -> path_planning.ObstacleMap:
        """Return the map of what a hearer at `pose` must avoid by `clearance` on the way to `goal`."""
        contents = self._get_room_contents(pose.room)
        occluders = contents.occluders
        if barriers := self._list_barriers(goal, pose):
            occluders = occlusion.OcclusionIndex([*contents.objects, *barriers], self.occlusion_tolerance)
        obstacles = occluders.list_obstacles(pose) if occluders else []
        return path_planning.build_obstacle_map(tuple(map(footprints.get_footprint, obstacles)), clearance)

    def derive_view_describer(self, view: HearerView, speaker: Speaker) -> Describer:
        """Return a describer for `speaker` that is restricted to `view`.

        Every object that may be in view is a distractor, but only those clearly in view can be landmarks or be counted.
        An object of unknown room that is clearly in view is assigned to the room of the pose, if that names one.
        """
        scene, room = self.scene_describer.scene.with_internal_viewer(view.pose), view.pose.room
        if room is not None and self.rooms.may_have_multiple_rooms:
            unknown_room_objects = [
                (index, scene_object)
                for index, scene_object in enumerate(scene.objects)
                if not self.rooms.get_room_key(scene_object.id)
            ]
            scene = scene.with_objects(
                {
                    index: structs.replace(scene_object, room=room)
                    for index, scene_object in unknown_room_objects
                    if scene_object.id in view.clear_ids
                }
            )
        describer = self._last_view_describer = self._last_view_describer.derive_for_scene(
            scene, speaker, VisibleIds(view.clear_ids, self._find_possible_ids(view))
        )
        return describer

    def derive_room_describer(self, pose: Pose) -> Describer:
        """Return a describer for a hearer at `pose` whose view is unrestricted."""
        describer = self._last_room_describer = self._last_room_describer.derive_for_scene(
            self.scene_describer.scene.with_internal_viewer(pose)
        )
        return describer

    def _find_possible_ids(self, view: HearerView) -> frozenset[str]:
        """Return the ids of the objects that are or may be in `view`. This is slow, so only a description needs it."""
        if view.is_rendered:
            return view.clear_ids
        contents = self._get_room_contents(view.pose.room)
        objects = _list_objects_in_field_of_view(contents.objects, view.pose, includes_doubtful=True)
        if contents.occluders:
            return contents.occluders.compute_visible_ids(objects, view.pose).possible
        return frozenset(scene_object.id for scene_object in objects)

    def _list_barriers(self, goal: SceneObject, pose: Pose) -> list[SceneObject]:
        """Return opaque copies of the locked objects in the room of `pose`, except any that overlap `goal`."""
        return [
            structs.replace(scene_object, opaque=True)
            for scene_object in self._get_room_contents(pose.room).locked_objects
            if not footprints.get_footprint(scene_object).intersects(footprints.get_footprint(goal))
        ]

    def _get_room_contents(self, room: str | None) -> _RoomContents:
        room_key = make_room_key(room)
        if (contents := self._room_contents.get(room_key)) is None:
            objects = [
                scene_object
                for scene_object in self.scene_describer.scene.objects
                if self.rooms.may_contain(room_key, scene_object.id)
            ]
            contents = self._room_contents[room_key] = _RoomContents(objects, self.occlusion_tolerance)
        return contents


def _list_objects_in_field_of_view(
    objects: Sequence[SceneObject], pose: Pose, includes_doubtful: bool
) -> list[SceneObject]:
    """Return the `objects` clearly in the field of view of `pose` and, if `includes_doubtful`, those that may be."""
    half_angle = pose.field_of_view / 2
    to_egocentric = make_egocentric_transform(pose)
    edge_tolerance = 0.0 if half_angle >= 180 else min(EDGE_TOLERANCE_DEGREES, half_angle / 2)
    max_bearing = half_angle + (edge_tolerance if includes_doubtful else -edge_tolerance)
    objects_in_view = []
    for scene_object in objects:
        bearing = angular_radius = 0.0
        if relative_position := to_egocentric(scene_object.position):
            bearing = abs(math.degrees(math.atan2(*relative_position)))
            if includes_doubtful and scene_object.extent and bearing > half_angle:
                radius, distance = math.hypot(*scene_object.extent[:2]) / 2, math.hypot(*relative_position)
                angular_radius = math.degrees(math.asin(radius / distance)) if radius < distance else 180.0
        if bearing - angular_radius <= max_bearing:
            objects_in_view.append(scene_object)
    return objects_in_view
