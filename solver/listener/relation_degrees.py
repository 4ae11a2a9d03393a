"""The degree to which a relation holds between two objects."""

from solver.language.syntax.mention import Participant
from solver.listener.feature_groups import CandidateSet
from solver.listener.geometry_features import GeometryFeatures, PairFeatures
from solver.listener.parameters import ListenerParameters
from solver.listener.soft_predicates import (
    cauchy_kernel,
    interpolate_linearly,
    sigmoid,
)
from solver.listener.viewpoint_hypotheses import ViewpointHypothesis, ViewpointModel
from solver.scene.geometry.headings import compute_absolute_angle
from solver.scene.geometry.scene_kind import SceneKind
from solver.scene.geometry.spatial_relations import DIRECTION_BY_RELATION


def compute_relation_degrees(
    name: str,
    index: int,
    landmark: int,
    pair: PairFeatures,
    owner: Participant | None,
    candidates: CandidateSet,
    viewpoint_model: ViewpointModel,
) -> dict[str, float]:
    """Return the truth degree of relation `name` from `index` to `landmark` as "degree", with any further measures.

    A relation that the scene asserts has the degree 1.
    """
    geometry, parameters = candidates.geometry, candidates.parameters
    knowledge, room_shape = geometry.knowledge, geometry.room_shape
    if knowledge.scene.relations and _is_asserted_relation(name, index, landmark, geometry):
        return {"degree": 1.0}
    is_vertical = name in ("above", "below", "under", "on")
    if (name in DIRECTION_BY_RELATION and not is_vertical) or (is_vertical and geometry.kind is SceneKind.TABLE):
        return _compute_projective_degrees(name, index, landmark, pair, owner, candidates, viewpoint_model)
    if name in ("facing", "turned-from"):
        cosine = knowledge.spatial_relations.compute_front_cosine(landmark, index)
        orientation_degree = (
            parameters.unknown_truth_degree
            if cosine is None
            else sigmoid(parameters.facing_gain * (cosine * (1 if name == "facing" else -1) - parameters.facing_cosine))
        )
        return {
            "degree": orientation_degree
            * interpolate_linearly(1, pair.center_proximity, parameters.facing_proximity_share),
            "turned": orientation_degree,
        }
    if name in ("opposite", "same-wall") and room_shape.positions[index] and room_shape.positions[landmark]:
        angle = knowledge.regions.compute_angular_separation(index, landmark)
        wall_angle = compute_absolute_angle(
            room_shape.compute_nearest_wall_heading(index), room_shape.compute_nearest_wall_heading(landmark)
        )
        expected_angle = 180 if name == "opposite" else 0
        angle_degree, wall_degree = (
            cauchy_kernel((angle - expected_angle) / parameters.opposite_angle_scale),
            float(wall_angle == expected_angle),
        )
        return {"degree": (angle_degree + wall_degree) / 2, "across": angle_degree, "by wall": wall_degree}
    return {"degree": _compute_topological_degree(name, pair, parameters)}


def _compute_topological_degree(name: str, pair: PairFeatures, parameters: ListenerParameters) -> float:
    """Return the truth degree for `pair` of the viewpoint-independent relation `name`. The default is "near".

    It only orders landmarks and distractors: the model has a learned weight for each measure of `pair` besides.
    """
    match name:
        case "on":
            return (pair.within_degree + pair.over_degree * pair.near_degree) / 2
        case "in":
            return (pair.within_degree + pair.contact_degree) / 2
        case "above":
            return interpolate_linearly(pair.near_degree, pair.over_degree, parameters.vertical_share)
        case "below" | "under":
            return interpolate_linearly(pair.near_degree, pair.under_degree, parameters.vertical_share)
        case "touching":
            return pair.contact_degree
        case "next-to":
            return (pair.contact_degree + pair.near_degree + pair.center_proximity) / 3
        case "amid":
            return pair.contact_degree * cauchy_kernel(pair.distance / parameters.amid_scale)
        case "with":
            return (pair.contact_degree + pair.near_degree + pair.under_degree) / 3
        case _:
            return interpolate_linearly(pair.near_degree, pair.center_proximity, parameters.near_center_share)


def _is_asserted_relation(name: str, index: int, landmark: int, geometry: GeometryFeatures) -> bool:
    """Return whether a relation that the scene asserts implies relation `name` from object `index` to `landmark`.

    An object is also "with" a landmark that is asserted to be on it or in it.
    """
    relations = geometry.knowledge.relations
    supports_landmark = name == "with" and not {("on", index), ("in", index)}.isdisjoint(
        relations.asserted_by_subject[landmark]
    )
    return supports_landmark or any(
        asserted_landmark == landmark and asserted_name in geometry.knowledge.ontology.get_implying_relations(name)
        for asserted_name, asserted_landmark in relations.asserted_by_subject[index]
    )


def _compute_projective_degrees(
    name: str,
    index: int,
    landmark: int,
    pair: PairFeatures,
    owner: Participant | None,
    candidates: CandidateSet,
    viewpoint_model: ViewpointModel,
) -> dict[str, float]:
    """Return the degree of the projective relation `name` from `index` to `landmark` under each viewpoint hypothesis.

    The key "degree" holds the expected truth degree over the hypotheses.
    """
    direction = DIRECTION_BY_RELATION[{"under": "below", "on": "above"}.get(name, name)]
    degrees, parameters = {"degree": 0.0}, candidates.parameters
    proximity = _compute_topological_degree("next-to", pair, parameters)
    for hypothesis in viewpoint_model.list_hypotheses(index, {landmark: 1.0}, owner):
        coordinate = viewpoint_model.project_onto_axis(index, hypothesis, direction)
        offset = coordinate - viewpoint_model.project_onto_axis(landmark, hypothesis, direction)
        alignment = max(0.0, min(1.0, offset / (pair.distance + 1e-9))) ** parameters.side_alignment_exponent
        side_degree = sigmoid(offset / parameters.position_scale) * interpolate_linearly(
            1, alignment, parameters.side_alignment_share
        )
        degrees[_format_feature_name(hypothesis, owner, viewpoint_model)] = side_degree * proximity
        # In a room, "behind" mostly means occluded by the landmark or at its back, and both are hard to measure.
        is_unreliable = candidates.geometry.kind is SceneKind.ROOM and direction in ("front", "back")
        degrees["degree"] += (
            hypothesis.probability
            * proximity
            * (interpolate_linearly(1, side_degree, parameters.depth_side_share) if is_unreliable else side_degree)
        )
    return degrees


def _format_feature_name(
    hypothesis: ViewpointHypothesis, owner: Participant | None, viewpoint_model: ViewpointModel
) -> str:
    """Return the name of the feature for `hypothesis`, if the text attributes the direction to `owner`."""
    return (
        f"{hypothesis.name} said {viewpoint_model.resolve_owner(owner) or 'nobody'}"
        if hypothesis.probability < 1 and hypothesis.viewer_position
        else hypothesis.name
    )
