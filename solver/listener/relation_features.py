"""The features that locate a candidate relative to a landmark, which is a weighted set of possible objects."""

import math
from itertools import product

from solver.language.syntax.mention import ParsedRelation
from solver.listener.feature_groups import CandidateSet, FeatureGroup
from solver.listener.relation_degrees import compute_relation_degrees
from solver.listener.soft_predicates import (
    ObjectValues,
    interpolate_linearly,
    smoothed_log,
)
from solver.listener.viewpoint_hypotheses import ViewpointModel
from solver.scene.geometry.scene_kind import SceneKind

_PAIR_FEATURE_NAMES = ("touches", "near", "centred", "over", "under", "within", "overlap", "level")
_RELATION_ALIASES = {
    "directly-above": "above",
    "directly-below": "below",
    "containing": "with",
    "holding": "with",
    "of": "at",
}
_MAX_BETWEEN_ENDPOINTS = 6


def extract_relation_features(
    relation: ParsedRelation,
    words: str,
    landmark_weights: ObjectValues,
    candidates: CandidateSet,
    viewpoint_model: ViewpointModel,
) -> FeatureGroup:
    """Return the features of `relation` from each of `candidates` to the objects in `landmark_weights`.

    Each feature is the logarithm of a weighted mean over the landmarks. The truth degree averages the mean degree with
    that of the best landmark, except for "among".
    """
    parameters = candidates.parameters
    name, geometry = _RELATION_ALIASES.get(relation.name, relation.name), candidates.geometry
    feature_group = FeatureGroup(f"{name} it" if relation.is_inverse else name, words)
    for index in candidates.weights:
        weights = {landmark: weight for landmark, weight in landmark_weights.items() if landmark != index}
        total_weight, means = sum(weights.values()) or 1, dict.fromkeys(("degree", *_PAIR_FEATURE_NAMES), 0.0)
        max_degree = 0.0
        for landmark, weight in weights.items():
            subject, relatum = (landmark, index) if relation.is_inverse else (index, landmark)
            pair, fraction = geometry.get_pair_features(subject, relatum), weight / total_weight
            degrees = compute_relation_degrees(
                name, subject, relatum, pair, relation.owner, candidates, viewpoint_model
            )
            for measure, degree in (*zip(_PAIR_FEATURE_NAMES, pair, strict=False), *degrees.items()):
                means[measure] = means.get(measure, 0.0) + fraction * degree
            max_degree = max(max_degree, weight * degrees["degree"])
        mean_degree = means.pop("degree")
        feature_group.truth_degrees[index] = (
            mean_degree
            if name == "among"
            else interpolate_linearly(mean_degree, max_degree, parameters.best_landmark_share)
        )
        for measure, degree in means.items():
            feature_name = f"{geometry.kind.model_key} {measure}" if geometry.kind is SceneKind.TABLE else measure
            feature_group.features[feature_name][index] = smoothed_log(min(1.0, degree), parameters)
    feature_group.add_best_fit_feature(candidates, parameters.relation_rank_scale)
    if geometry.kind is SceneKind.ROOM:
        feature_group.features["gap"] = compute_nearest_log_gaps(landmark_weights, candidates)
    return feature_group


def compute_nearest_log_gaps(landmark_weights: ObjectValues, candidates: CandidateSet) -> dict[int, float]:
    """Return the log gap from each of `candidates` to the nearest other object in `landmark_weights`, if any."""
    geometry, parameters = candidates.geometry, candidates.parameters
    penalties = {
        landmark: -parameters.landmark_doubt_exponent * math.log(weight)
        for landmark, weight in landmark_weights.items()
    }
    return {
        index: min(
            math.log(parameters.distance_offset + geometry.get_pair_features(index, landmark).gap) + penalty
            for landmark, penalty in penalties.items()
            if landmark != index
        )
        for index in candidates.weights
        if len(penalties) > (index in penalties)
    }


def extract_between_features(
    words: str, first_weights: ObjectValues, second_weights: ObjectValues, candidates: CandidateSet
) -> FeatureGroup:
    """Return the features of "between" for `candidates`, maximized over the pairs of weighted landmarks."""
    feature_group, geometry, parameters = FeatureGroup("between", words), candidates.geometry, candidates.parameters
    for index in candidates.weights:
        position, max_degree, max_proximity = geometry.get_position(index), 0.0, 0.0
        endpoints = [
            sorted(
                ((weight, landmark) for landmark, weight in weights.items() if landmark != index),
                key=lambda endpoint: geometry.get_pair_features(index, endpoint[1]).gap - endpoint[0],
            )[:_MAX_BETWEEN_ENDPOINTS]
            for weights in (first_weights, second_weights)
        ]
        for (first_weight, first), (second_weight, second) in product(*endpoints):
            if first != second:
                start, end = geometry.get_position(first), geometry.get_position(second)
                path_length = math.dist(start, position) + math.dist(position, end)
                straightness = (math.dist(start, end) / (path_length or 1)) ** parameters.straightness_exponent
                proximity = math.sqrt(
                    geometry.get_pair_features(index, first).near_degree
                    * geometry.get_pair_features(index, second).near_degree
                )
                max_degree = max(
                    max_degree,
                    first_weight
                    * second_weight
                    * straightness
                    * interpolate_linearly(1, proximity, parameters.between_proximity_share),
                )
                max_proximity = max(max_proximity, first_weight * second_weight * proximity)
        feature_group.truth_degrees[index] = max_degree
        feature_group.features["near"][index] = smoothed_log(max_proximity, parameters)
    return feature_group
