"""The reference frames in which the directions of one parse may be meant."""

from collections.abc import Callable

from solver.language.knowledge.base import Knowledge
from solver.language.knowledge.viewpoints import compute_heading, may_sides_differ
from solver.language.semantics.denotation import Denotation
from solver.language.syntax.mention import (
    Mention,
    ParsedViewpoint,
    Participant,
)
from solver.scene.bitset import iter_indices
from solver.scene.geometry.reference_frame import ReferenceFrame

# A mention such as "facing the chairs" defines a viewpoint only if it fits at most this many objects.
_MAX_VIEWPOINT_CANDIDATES = 6


class TextFrames:
    """The frames of a parse whose stated viewpoint is `viewpoint`. `resolve_landmark` resolves that one's mentions."""

    def __init__(
        self, knowledge: Knowledge, viewpoint: ParsedViewpoint, resolve_landmark: Callable[[Mention], Denotation]
    ) -> None:
        self._knowledge, self._viewpoint, self._resolve_landmark = knowledge, viewpoint, resolve_landmark
        self._stated_frames: list[ReferenceFrame] | None = None

    def get_frames(self, owner: Participant | None) -> list[ReferenceFrame]:
        """Return the frames in which a direction of `owner` may be meant. A stated viewpoint takes precedence."""
        knowledge, viewpoint = self._knowledge, self._viewpoint
        if (viewpoint.facing or viewpoint.origin) and not knowledge.layout.kind.is_image:
            if self._stated_frames is None:
                # The mentions that define the viewpoint are themselves resolved in the hearer's frame.
                self._stated_frames = [knowledge.frame]
                self._stated_frames = self._build_stated_frames() or [ReferenceFrame(knowledge.layout, "none")]
            return self._stated_frames
        if (owner or viewpoint.owner) == "speaker":
            return [knowledge.viewpoints.speaker_frame]
        if owner or viewpoint.owner or not may_sides_differ(knowledge.scene):
            return [knowledge.frame]
        return [knowledge.frame, knowledge.viewpoints.speaker_frame]

    def _build_stated_frames(self) -> list[ReferenceFrame]:
        """Return the distinct frames that the stated viewpoint may denote, or [] if its mentions are unresolvable."""
        knowledge, viewpoints = self._knowledge, self._knowledge.viewpoints
        faced_indices, origin_indices = (
            self._resolve_viewpoint_objects(mention) for mention in (self._viewpoint.facing, self._viewpoint.origin)
        )
        if faced_indices is None or origin_indices is None:
            return []
        positions = knowledge.room_shape.positions
        if origin_indices:
            goals = [positions[index] for index in faced_indices] or [knowledge.room_shape.center]
            headings = [
                compute_heading(origin, goal)
                for index in origin_indices
                for goal in goals
                if (origin := positions[index]) and goal
            ]
            if not faced_indices:
                # Someone who is told only where to be may also look away from the wall, or as the seat or bed does.
                headings += [
                    heading + 180
                    for index in origin_indices
                    for heading in viewpoints.compute_facing_headings(index).values()
                ]
        elif pose := knowledge.frame.pose:
            headings = [
                compute_heading((pose.position[0], pose.position[1]), goal)
                for index in faced_indices
                if (goal := positions[index])
            ]
        else:
            # A viewer who faces several objects may face their centroid, or any one of them squarely.
            points = [position for index in faced_indices if (position := positions[index])]
            centroid = sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)
            is_plural = bool(self._viewpoint.facing and self._viewpoint.facing.plural)
            headings = [
                heading
                for index in faced_indices
                for heading in viewpoints.compute_facing_headings(index, centroid if is_plural else None).values()
            ]
        return list({id(frame): frame for frame in map(viewpoints.get_frame, headings)}.values())

    def _resolve_viewpoint_objects(self, mention: Mention | None) -> list[int] | None:
        """Return the indices that the viewpoint's `mention` may refer to, or [] if `mention` is None.

        Return None if it fits no object or too many, or may refer to an unseen object or one without a position.
        """
        if mention is None:
            return []
        denotation = self._resolve_landmark(mention)
        if (
            denotation.may_be_unseen
            or denotation.possible & ~self._knowledge.layout.positioned_objects
            or not 0 < denotation.possible.bit_count() <= _MAX_VIEWPOINT_CANDIDATES
        ):
            return None
        return list(iter_indices(denotation.possible))
