"""Hypotheses about the viewpoint from which a text's directions are meant, with their probabilities."""

import math
from typing import NamedTuple

from solver.language.knowledge.viewpoints import compute_heading, may_sides_differ
from solver.language.syntax.mention import Participant
from solver.listener.geometry_features import GeometryFeatures
from solver.listener.soft_predicates import ObjectValues
from solver.scene.geometry.reference_frame import Direction
from solver.scene.geometry.room_shape import Point2D
from solver.scene.geometry.scene_kind import SceneKind
from solver.scene.model import Pose


class ViewpointHypothesis(NamedTuple):
    """A possible viewing `heading` and its `probability`. `name` is part of the model's feature names."""

    name: str
    heading: float
    probability: float
    viewer_position: Point2D | None = None


class ViewpointModel:
    """The distribution over viewpoints for one text.

    `faced_weights` and `origin_weights` hold the objects that the text may say to face and to look from. `owner` is
    the participant whose viewpoint the text says it takes, if any.
    """

    def __init__(
        self,
        geometry: GeometryFeatures,
        faced_weights: ObjectValues,
        origin_weights: ObjectValues,
        owner: Participant | None,
    ) -> None:
        """Create the viewpoint model of a text in the domain of `geometry`."""
        self._geometry = geometry
        self._faced_weights = faced_weights
        self._origin_weights = origin_weights
        self._default_owner = owner
        self.has_explicit_view = bool(faced_weights or origin_weights) and not geometry.kind.is_image

    def list_hypotheses(
        self, index: int, peer_weights: ObjectValues, owner: Participant | None
    ) -> list[ViewpointHypothesis]:
        """Return the viewpoint hypotheses, given that the text refers to object `index` with a direction of `owner`.

        If neither the scene nor the text determines a viewpoint, the speaker faces the objects in `peer_weights`.
        """
        geometry, scene, owner = self._geometry, self._geometry.knowledge.scene, self.resolve_owner(owner)
        viewer = geometry.knowledge.frame.viewer
        if geometry.kind.is_image:
            return [ViewpointHypothesis("picture", 90, 1)]
        if (
            viewer == "walls"
            and (wall := geometry.layout.objects[index].wall) is not None
            and not self.has_explicit_view
        ):
            return [ViewpointHypothesis("hearer", wall, 1)]
        if viewer in ("none", "walls") or (self.has_explicit_view and not scene.speaker):
            return self._infer_hypotheses(index, peer_weights)
        hearer_hypothesis = (
            _create_pose_hypothesis("hearer", viewer)
            if isinstance(viewer, Pose)
            else ViewpointHypothesis("hearer", 90, 1)
        )
        if not scene.speaker:
            return [hearer_hypothesis]
        parameters = geometry.parameters
        speaker_probability = {
            "speaker": parameters.my_side_probability,
            "hearer": parameters.your_side_probability,
            None: parameters.bare_side_probability if may_sides_differ(scene) else parameters.shared_side_probability,
        }[owner]
        return [
            _create_pose_hypothesis("speaker", scene.speaker)._replace(probability=speaker_probability),
            hearer_hypothesis._replace(probability=1 - speaker_probability),
        ]

    def project_onto_axis(self, index: int, hypothesis: ViewpointHypothesis, direction: Direction) -> float:
        """Return the coordinate of object `index` along `direction` under `hypothesis`, in length units.

        On a table, "top" is the far side.
        """
        geometry = self._geometry
        (x, y), layout = geometry.get_position(index), geometry.layout
        if direction in ("top", "bottom") and geometry.kind is SceneKind.ROOM:
            height = (layout.centers[index] or (0.0, 0.0, 0.0))[2]
            return height / geometry.length_unit * (1 if direction == "top" else -1)
        # In an image, an object in front has a lower bottom edge.
        uses_bottom_edge = geometry.kind.is_image and direction in ("front", "back")
        point = x, y - layout.half_extents[index][2] * uses_bottom_edge
        return self.project_point_onto_axis(point, hypothesis, direction)

    def project_point_onto_axis(self, point: Point2D, hypothesis: ViewpointHypothesis, direction: Direction) -> float:
        """Return the coordinate of `point` along `direction` under `hypothesis`, in length units."""
        cos, sin = math.cos(math.radians(hypothesis.heading)), math.sin(math.radians(hypothesis.heading))
        coordinate = (
            point[0] * sin - point[1] * cos if direction in ("left", "right") else point[0] * cos + point[1] * sin
        )
        return (coordinate if direction in ("right", "top", "back") else -coordinate) / self._geometry.length_unit

    def resolve_owner(self, owner: Participant | None) -> Participant | None:
        """Return `owner` or, if it is None, the participant whose viewpoint the whole text takes."""
        return owner or self._default_owner

    def _infer_hypotheses(self, index: int, peer_weights: ObjectValues) -> list[ViewpointHypothesis]:
        """Return hypotheses for candidate `index` from the faced and origin objects, or else from `peer_weights`."""
        geometry = self._geometry
        anchor, anchor_position = self._find_anchor(index, self._faced_weights or peer_weights)
        headings = (
            geometry.knowledge.viewpoints.compute_facing_headings(anchor, anchor_position)
            if geometry.room_shape.positions[anchor]
            else {"wall": 90.0}
        )
        if self._origin_weights:
            origin, origin_position = self._find_anchor(index, self._origin_weights)
            faced_position = anchor_position if self._faced_weights else geometry.room_shape.center
            origin_heading = compute_heading(origin_position, faced_position)
            headings = (headings if self._faced_weights else {}) | {"origin": origin_heading}
            if not self._faced_weights and geometry.room_shape.positions[origin]:
                headings["wall"] = geometry.room_shape.compute_nearest_wall_heading(origin) + 180
        priors = {name: geometry.parameters.get_value(f"{name}_view_prior") for name in headings}
        total_weight = sum(priors.values())
        return [ViewpointHypothesis(name, heading, priors[name] / total_weight) for name, heading in headings.items()]

    def _find_anchor(self, index: int, object_weights: ObjectValues) -> tuple[int, Point2D]:
        """Return the most likely object in `object_weights`, and the weighted centroid of all of them.

        Each weight first decays exponentially with the distance from object `index`.
        """
        geometry, position = self._geometry, self._geometry.get_position(index)
        distances = {
            anchor: math.dist(position, geometry.get_position(anchor)) / geometry.length_unit
            for anchor in object_weights
        }
        weights = {
            anchor: weight * math.exp(-distances[anchor] / geometry.parameters.anchor_scale) + 1e-12
            for anchor, weight in object_weights.items()
        }
        total_weight = sum(weights.values())
        x, y = (
            sum(geometry.get_position(anchor)[axis] * weight for anchor, weight in weights.items()) / total_weight
            for axis in (0, 1)
        )
        return max(weights, key=weights.__getitem__), (x, y)


def _create_pose_hypothesis(name: str, pose: Pose) -> ViewpointHypothesis:
    """Return the hypothesis `name` with the heading and floor position of `pose`, and the probability 1."""
    return ViewpointHypothesis(name, pose.heading, 1, (pose.position[0], pose.position[1]))
