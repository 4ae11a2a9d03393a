"""What a hearer sees who is told to face a landmark: which objects are in view, and their order from left to right."""

from collections.abc import Mapping

from solver.language.knowledge.relations import DomainRelations
from solver.language.knowledge.view_independent_cache import ViewIndependentCache
from solver.language.knowledge.viewpoints import Viewpoints
from solver.scene.bitset import Extension, ObjectSet, iter_indices, make_bitset
from solver.scene.geometry.headings import to_egocentric
from solver.scene.geometry.reference_frame import Direction, ReferenceFrame
from solver.scene.model import Pose

# A hearer who faces a landmark may stand to either side of it, so an order must hold at this angle too.
_HEADING_TOLERANCE_DEGREES = 20


class LandmarkViews:
    """The views of the landmarks in `heading_by_landmark`, each of which a hearer faces with that heading.

    No view contains `hidden_objects`.
    """

    def __init__(
        self,
        heading_by_landmark: Mapping[int, float],
        viewpoints: Viewpoints,
        relations: DomainRelations,
        view_independent_cache: ViewIndependentCache,
        hidden_objects: ObjectSet,
    ) -> None:
        self._heading_by_landmark, self._viewpoints, self._relations = heading_by_landmark, viewpoints, relations
        self._view_independent_cache, self._hidden_objects = view_independent_cache, hidden_objects
        self._frame_cache: dict[int, list[ReferenceFrame]] = {}
        self._scope_cache: dict[tuple[int, str | None], Extension] = {}

    def find_trailing_objects(
        self, landmark: int, direction: Direction, index: int, required: ObjectSet = -1
    ) -> ObjectSet:
        """Return the objects that object `index` leads in `direction`, from wherever a hearer may face `landmark`.

        Returns 0 if they include none of `required`.
        """
        if landmark not in self._frame_cache:
            viewpoints, heading = self._viewpoints, self._heading_by_landmark[landmark]
            headings = {
                heading - _HEADING_TOLERANCE_DEGREES,
                heading + _HEADING_TOLERANCE_DEGREES,
                *viewpoints.compute_facing_headings(landmark).values(),
            }
            self._frame_cache[landmark] = [*map(viewpoints.get_frame, headings)]
        trailing_objects = -1
        for frame in self._frame_cache[landmark]:
            trailing_objects &= frame.find_trailing_objects(direction, index)
            if not trailing_objects & required:
                return 0
        return trailing_objects

    def get_frontal_frame(self, landmark: int) -> ReferenceFrame:
        """Return the frame of a hearer who faces `landmark` and its wall squarely."""
        viewpoints = self._viewpoints
        return viewpoints.get_frame(viewpoints.compute_facing_headings(landmark)["wall"])

    def get_scope(self, landmark: int, relation: str | None) -> Extension:
        """Return the objects that a hearer who faces `landmark` certainly compares, and those that they ignore.

        The former are in view and have `relation` to `landmark`. Only the lack of `relation` excludes an object,
        because the hearer may look round.
        """
        if (scope := self._scope_cache.get((landmark, relation))) is None:
            if relation is None:
                scope = Extension(self._find_in_view(landmark), 0)
            else:
                excludes = self._relations.find_excluded(relation, landmark)
                candidates = self.get_scope(landmark, None).fits & ~excludes
                scope = Extension(self._relations.find_fitting(relation, landmark, candidates), excludes)
            self._scope_cache[landmark, relation] = scope
        return scope

    def _find_in_view(self, landmark: int) -> ObjectSet:
        """Return the visible objects that are within reach of `landmark`, or in its half of the room."""
        if landmark not in self._heading_by_landmark:
            return 0
        cache = self._view_independent_cache
        layout, pose = (
            cache.spatial_relations.layout,
            Pose(cache.room_shape.center, self._heading_by_landmark[landmark]),
        )
        return make_bitset(
            index
            for index in iter_indices(layout.positioned_objects & ~self._hidden_objects & ~(1 << landmark))
            if (center := layout.centers[index])
            and (to_egocentric(pose, center)[1] > 0 or layout.compute_gap(index, landmark) <= layout.reach)
            and not cache.wall_separation.is_behind_wall(landmark, index)
        )
