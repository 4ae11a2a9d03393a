"""The features of "closest to" and "farthest from"."""

import math

from solver.language.syntax.mention import ParsedClosest
from solver.listener.feature_groups import CandidateSet, FeatureGroup
from solver.listener.soft_predicates import (
    ObjectValues,
    compute_rank_degree,
)
from solver.listener.viewpoint_hypotheses import ViewpointModel


def extract_distance_features(
    selector: ParsedClosest, landmark_weights: ObjectValues, candidates: CandidateSet
) -> FeatureGroup:
    """Return the features of `selector`, "closest to" or "farthest from" the objects in `landmark_weights`.

    `candidates` are ranked by gap and by center distance: to each landmark separately, and to the nearest landmark.
    """
    geometry, parameters, sign = candidates.geometry, candidates.parameters, 1 if selector.is_farthest else -1
    kind = "farthest" if selector.is_farthest else "closest"
    feature_group = FeatureGroup(kind + " but others" * (selector.rank > 1), selector.words)
    for measure in "gap", "distance":
        log_distances = {
            index: {
                landmark: math.log(
                    parameters.distance_offset + getattr(geometry.get_pair_features(index, landmark), measure)
                )
                for landmark in landmark_weights
                if landmark != index
            }
            for index in candidates.weights
        }
        degree_sums: dict[int, float] = dict.fromkeys(candidates.weights, 0.0)
        for landmark, weight in landmark_weights.items():
            values = {index: sign * row[landmark] for index, row in log_distances.items() if landmark in row}
            degrees = _compute_rank_degrees(values, parameters.log_distance_scale, selector.rank, candidates)
            for index, degree in degrees.items():
                degree_sums[index] += weight * degree
        total_weight = sum(landmark_weights.values())
        # "Farthest from the windows" means far from all of them, so the nearest landmark determines the value.
        nearest_values = {
            index: sign
            * min(
                [
                    row[landmark] - parameters.landmark_doubt_exponent * math.log(landmark_weights[landmark])
                    for landmark in row
                ],
                default=0.0,
            )
            for index, row in log_distances.items()
        }
        nearest_degrees = _compute_rank_degrees(
            nearest_values, parameters.log_distance_scale, selector.rank, candidates
        )
        mean_degrees = {index: degree_sum / total_weight for index, degree_sum in degree_sums.items()}
        feature_group.add_log_feature(f"{measure} each", mean_degrees, parameters)
        feature_group.add_log_feature(f"{measure} all", nearest_degrees, parameters)
        feature_group.features[measure] = nearest_values
        for index in candidates.weights:
            feature_group.truth_degrees[index] = (
                feature_group.truth_degrees.get(index, 0.0) + (mean_degrees[index] + nearest_degrees[index]) / 4
            )
    return feature_group


def extract_person_distance_features(
    selector: ParsedClosest, candidates: CandidateSet, viewpoint_model: ViewpointModel
) -> FeatureGroup:
    """Return the features of `selector`, "closest to" or "farthest from" the speaker or the hearer, for `candidates`.

    If that person's position is unknown, the closest candidate is the one at the front.
    """
    person, geometry, parameters = selector.landmark.person, candidates.geometry, candidates.parameters
    relation_name = "farthest from" if selector.is_farthest else "closest to"
    kind = f"{relation_name} {person if selector.landmark.words else 'nobody'}"
    feature_group = FeatureGroup(kind + " but others" * (selector.rank > 1), selector.words)
    best_candidate = max(candidates.weights, key=candidates.weights.__getitem__)
    feature_group.truth_degrees = dict.fromkeys(candidates.weights, 0.0)
    for hypothesis in viewpoint_model.list_hypotheses(best_candidate, candidates.weights, person):
        depths = {
            index: viewpoint_model.project_onto_axis(index, hypothesis, "back" if selector.is_farthest else "front")
            for index in candidates.weights
        }
        values_by_measure = {"depth": depths}
        if viewer_position := hypothesis.viewer_position:
            sign = 1 if selector.is_farthest else -1
            values_by_measure["distance"] = {
                index: sign * math.dist(viewer_position, geometry.get_position(index)) / geometry.length_unit
                for index in candidates.weights
            }
        for measure, values in values_by_measure.items():
            degrees = _compute_rank_degrees(values, parameters.person_distance_scale, selector.rank, candidates)
            feature_group.add_log_feature(f"{hypothesis.name} {measure}", degrees, parameters)
        # `degrees` belongs to the last measure: the distance if it is known, or else the depth.
        for index, degree in degrees.items():
            feature_group.truth_degrees[index] += hypothesis.probability * degree
    if geometry.kind.is_image:
        feature_group.add_trait_interactions("", candidates)
    return feature_group


def _compute_rank_degrees(values: ObjectValues, scale: float, rank: int, candidates: CandidateSet) -> dict[int, float]:
    """Return the degree to which each of `candidates` has `rank` when `values` are compared at `scale`."""
    return {
        index: first_probability if rank == 1 else compute_rank_degree(ahead_count, rank, candidates.parameters)
        for index, (first_probability, ahead_count, _) in candidates.compute_soft_ranks(values, scale).items()
    }
