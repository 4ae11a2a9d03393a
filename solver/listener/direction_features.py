"""The features for deictics, extremes, ordinals and "the middle"."""

import math

from solver.language.syntax.mention import ParsedDeictic, ParsedExtreme, ParsedOrdinal, Participant
from solver.listener.feature_groups import CandidateSet, FeatureGroup
from solver.listener.parameters import ListenerParameters
from solver.listener.soft_predicates import (
    cauchy_kernel,
    compute_rank_degree,
    compute_soft_rank,
    interpolate_linearly,
    sigmoid,
    smoothed_log,
)
from solver.listener.viewpoint_hypotheses import ViewpointHypothesis, ViewpointModel
from solver.scene.geometry.reference_frame import Direction
from solver.scene.geometry.scene_kind import SceneKind

_AXIS_NAME_BY_DIRECTION = {
    "left": "side",
    "right": "side",
    "top": "height",
    "bottom": "height",
    "front": "depth",
    "back": "depth",
}
_COUNTING_START_DIRECTIONS: tuple[Direction, ...] = ("left", "right", "front", "top")


def extract_direction_features(
    part: ParsedExtreme | ParsedDeictic | ParsedOrdinal, candidates: CandidateSet, viewpoint_model: ViewpointModel
) -> FeatureGroup:
    """Return the features of a directional `part` for `candidates`, under each hypothesis of `viewpoint_model`.

    Examples are "on the left", "to your left", "in the top row" and "second from the left".
    """
    rank, direction = part.rank if isinstance(part, ParsedOrdinal) else 1, part.direction
    if direction is None:
        return _extract_undirected_ordinal_features(part.words, rank, candidates, viewpoint_model)
    knowledge, parameters = candidates.geometry.knowledge, candidates.parameters
    is_region = isinstance(part, ParsedDeictic) or (isinstance(part, ParsedExtreme) and part.includes_ties)
    selector_kind = "ordinal" if rank > 1 else "region" if is_region else "extreme"
    feature_group = FeatureGroup(f"{selector_kind} {_AXIS_NAME_BY_DIRECTION[direction]}", part.words)
    if rank > 1 and "from" not in part.words.split():
        # "The second on the left" may also mean the second of the objects that are on the left.
        feature_group.kind = f"loose {feature_group.kind}"
    for index in candidates.weights:
        peer_weights, degree = candidates.get_comparison_weights(index), 0.0
        for hypothesis in viewpoint_model.list_hypotheses(index, peer_weights, part.owner):
            coordinate = viewpoint_model.project_onto_axis(index, hypothesis, direction)
            distractors = [
                (viewpoint_model.project_onto_axis(peer, hypothesis, direction), weight)
                for peer, weight in peer_weights.items()
                if peer != index
            ]
            first_probability, ahead_count, behind_count = compute_soft_rank(
                coordinate, distractors, parameters.position_scale
            )
            half_degree = _compute_scene_half_degree(
                coordinate, index, direction, hypothesis, candidates, viewpoint_model
            )
            lag = max([weight * (value - coordinate) for value, weight in distractors], default=0.0)
            rank_degree = (
                compute_rank_degree(ahead_count, rank, parameters)
                if rank > 1
                else cauchy_kernel(max(0.0, lag) / parameters.band_scale)
                if is_region
                else first_probability
            )
            degree += hypothesis.probability * (
                rank_degree if rank > 1 else interpolate_linearly(rank_degree, half_degree, parameters.half_share)
            )
            prefix = _format_feature_prefix(hypothesis, part.owner, viewpoint_model)
            features = feature_group.features
            features[f"{prefix} rank"][index] = smoothed_log(rank_degree, parameters)
            features[f"{prefix} half"][index] = smoothed_log(half_degree, parameters)
            features[f"{prefix} lag"][index] = -min(parameters.max_lag, max(0.0, lag))
            features[f"{prefix} share"][index] = (behind_count - ahead_count) / (
                ahead_count + behind_count + parameters.smoothing_count
            )
        if isinstance(part, ParsedDeictic) and (frame := knowledge.frame).pose and not knowledge.scene.speaker:
            fits = frame.find_on_hearer_side(direction)
            excludes = frame.find_on_hearer_side(direction, is_inside=False)
            degree = (
                1.0
                if fits >> index & 1
                else 0.0
                if excludes >> index & 1
                else interpolate_linearly(
                    parameters.min_doubtful_side_degree, parameters.max_doubtful_side_degree, degree
                )
            )
        elif (
            knowledge.frame.objects_behind >> index & 1
            and not viewpoint_model.has_explicit_view
            and not knowledge.scene.speaker
        ):
            degree *= parameters.behind_viewer_degree
        feature_group.truth_degrees[index] = degree
    if _AXIS_NAME_BY_DIRECTION[direction] != "side":
        feature_group.add_trait_interactions(direction, candidates)
    elif candidates.geometry.kind.is_image:
        feature_group.add_trait_interactions("side", candidates)
    return feature_group


def extract_middle_features(words: str, candidates: CandidateSet, viewpoint_model: ViewpointModel) -> FeatureGroup:
    """Return the features of "the middle" for `candidates`.

    They measure whether a candidate is between its peers along any line ("balance"), near the center of the scene
    ("central"), and in the middle of its peers from left to right ("across").
    """
    feature_group = FeatureGroup("middle of a set" if candidates.is_explicit_set else "middle", words)
    geometry, parameters = candidates.geometry, candidates.parameters
    room_shape = geometry.room_shape
    for index in candidates.weights:
        peer_weights, center = candidates.get_comparison_weights(index), _get_center(candidates, index)
        peer_offsets = [
            (
                _compute_unit_vector(center, _get_center(candidates, peer)),
                weight,
                math.dist(center, _get_center(candidates, peer)),
            )
            for peer, weight in peer_weights.items()
            if peer != index
        ]
        magnitudes = [
            weight * cauchy_kernel(distance / geometry.length_unit / parameters.balance_scale)
            for _, weight, distance in peer_offsets
        ]
        resultant = [
            sum(vector[axis] * magnitude for (vector, _, _), magnitude in zip(peer_offsets, magnitudes, strict=True))
            for axis in range(3)
        ]
        balance = (
            1 - math.hypot(*resultant) / sum(magnitudes)
            if sum(magnitudes) > parameters.min_balance_weight
            else parameters.unknown_balance_degree
        )
        centrality = (
            cauchy_kernel(room_shape.compute_eccentricity(index) / parameters.centrality_scale)
            if room_shape.positions[index]
            else parameters.unknown_centrality_degree
        )
        lateral_balance = _compute_left_right_balance(index, peer_weights, viewpoint_model, parameters)
        feature_group.truth_degrees[index] = (
            interpolate_linearly(balance**2, lateral_balance, parameters.lateral_share)
            if candidates.is_explicit_set
            else parameters.balance_share * balance
            + parameters.lateral_share * lateral_balance
            + parameters.centrality_share * centrality
        )
        for name, degree in ("balance", balance), ("central", centrality), ("across", lateral_balance):
            feature_group.features[f"{geometry.kind.model_key} {name}"][index] = smoothed_log(degree, parameters)
        if geometry.kind.is_image:
            image_width = (room_shape.max_corner[0] - room_shape.min_corner[0]) or 1
            feature_group.features["picture aside"][index] = (
                -parameters.image_offset_gain
                * abs(geometry.get_position(index)[0] - room_shape.center[0])
                / image_width
            )
    if geometry.kind.is_image:
        feature_group.add_trait_interactions("middle", candidates)
    return feature_group


def _compute_left_right_balance(
    index: int, peer_weights: dict[int, float], viewpoint_model: ViewpointModel, parameters: ListenerParameters
) -> float:
    """Return the degree to which object `index` has equally many of the peers in `peer_weights` on each side."""
    degree = 0.0
    for hypothesis in viewpoint_model.list_hypotheses(index, peer_weights, None):
        distractors = [
            (viewpoint_model.project_onto_axis(peer, hypothesis, "left"), weight)
            for peer, weight in peer_weights.items()
            if peer != index
        ]
        _, left_count, right_count = compute_soft_rank(
            viewpoint_model.project_onto_axis(index, hypothesis, "left"), distractors, parameters.position_scale
        )
        degree += (
            hypothesis.probability
            * compute_rank_degree(left_count, (left_count + right_count) / 2 + 1, parameters)
            * min(1.0, parameters.outermost_balance_degree + min(left_count, right_count))
        )
    return degree


def _extract_undirected_ordinal_features(
    words: str, rank: int, candidates: CandidateSet, viewpoint_model: ViewpointModel
) -> FeatureGroup:
    """Return the features of an ordinal `rank` without a direction, as in "the second one", for each counting order."""
    feature_group, parameters = FeatureGroup("first" if rank == 1 else "counted", words), candidates.parameters
    for index in candidates.weights:
        peer_weights, degree = candidates.get_comparison_weights(index), 0.0
        hypotheses = viewpoint_model.list_hypotheses(index, peer_weights, None)
        best_hypothesis = max(hypotheses, key=lambda hypothesis: hypothesis.probability)
        for direction in _COUNTING_START_DIRECTIONS:
            distractors = [
                (viewpoint_model.project_onto_axis(peer, best_hypothesis, direction), weight)
                for peer, weight in peer_weights.items()
                if peer != index
            ]
            coordinate = viewpoint_model.project_onto_axis(index, best_hypothesis, direction)
            rank_degree = compute_rank_degree(
                compute_soft_rank(coordinate, distractors, parameters.position_scale)[1], rank, parameters
            )
            feature_name = f"{candidates.geometry.kind.model_key} {direction}"
            feature_group.features[feature_name][index] = smoothed_log(rank_degree, parameters)
            degree += rank_degree * (
                parameters.count_from_left_probability
                if direction == "left"
                else parameters.count_from_other_probability
            )
        feature_group.truth_degrees[index] = degree
    return feature_group


def _compute_scene_half_degree(
    coordinate: float,
    index: int,
    direction: Direction,
    hypothesis: ViewpointHypothesis,
    candidates: CandidateSet,
    viewpoint_model: ViewpointModel,
) -> float:
    """Return the degree to which object `index`, at `coordinate` along `direction`, is in that half of the scene."""
    geometry, parameters = candidates.geometry, candidates.parameters
    if _AXIS_NAME_BY_DIRECTION[direction] == "height" and geometry.kind is SceneKind.ROOM:
        height = geometry.knowledge.regions.compute_height_above_floor(index) / geometry.length_unit
        return sigmoid(
            (height - parameters.middle_height) / parameters.height_scale * (1 if direction == "top" else -1)
        )
    center_coordinate = viewpoint_model.project_point_onto_axis(geometry.room_shape.center, hypothesis, direction)
    return sigmoid((coordinate - center_coordinate) / parameters.half_scale)


def _format_feature_prefix(
    hypothesis: ViewpointHypothesis, owner: Participant | None, viewpoint_model: ViewpointModel
) -> str:
    """Return the prefix of the feature names for `hypothesis`, if the text attributes the direction to `owner`."""
    if hypothesis.name in ("speaker", "hearer"):
        return (
            f"{hypothesis.name} said {viewpoint_model.resolve_owner(owner) or 'nobody'}"
            if hypothesis.probability < 1
            else "shared"
        )
    return f"{hypothesis.name} set up" if viewpoint_model.has_explicit_view else hypothesis.name


def _get_center(candidates: CandidateSet, index: int) -> tuple[float, ...]:
    """Return the 3D center of object `index`, or the origin if it has no position."""
    return candidates.geometry.layout.centers[index] or (0.0, 0.0, 0.0)


def _compute_unit_vector(origin: tuple[float, ...], destination: tuple[float, ...]) -> list[float]:
    """Return the unit vector from `origin` to `destination`, or the zero vector if they coincide."""
    length = math.dist(origin, destination) or 1
    return [(end - start) / length for start, end in zip(origin, destination, strict=True)]
