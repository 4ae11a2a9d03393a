"""Finds the objects that the noun of a phrase may name, and weighs them as distractors of each other."""

import math
from heapq import nlargest

from solver.language.syntax.mention import (
    Mention,
    ParsedAttribute,
)
from solver.listener.feature_groups import CandidateSet, FeatureGroup
from solver.listener.geometry_features import GeometryFeatures
from solver.listener.noun_matching import get_match_weight
from solver.listener.parameters import ListenerParameters
from solver.listener.soft_predicates import ObjectValues, smoothed_log
from solver.scene.bitset import ObjectSet

# The maximum number of candidates that are measured for the target or for a landmark.
MAX_CANDIDATES = 40


def find_candidates(
    mention: Mention, geometry: GeometryFeatures, preferred_objects: ObjectSet = 0, is_landmark: bool = False
) -> CandidateSet:
    """Return the objects that the head noun of `mention` may name, weighted by the quality of the match.

    If it has no noun or the noun matches nothing, all objects are candidates, except that a landmark
    (`is_landmark`) with an unmatched noun has none. Above MAX_CANDIDATES, `preferred_objects` are kept first.
    """
    parameters, noun = geometry.parameters, mention.get_head_noun()
    matches = geometry.noun_matcher.find_matching_types(noun) if noun else {}
    weights = {
        index: get_match_weight(match, parameters)
        for type_name, match in matches.items()
        for index in geometry.noun_matcher.indices_by_type[type_name]
    }
    is_unmatched = set(matches.values()) <= {"vague"}
    if is_landmark and noun and is_unmatched:
        return CandidateSet(geometry, {})
    if not weights or (is_unmatched and parameters.open_noun_flag):
        weights = {
            index: parameters.structural_weight if index in geometry.structural_indices else 1.0
            for index in range(len(geometry.noun_matcher.object_types))
        }
    if geometry.kind.is_image:
        saliences = geometry.boxes.saliences if is_unmatched else geometry.boxes.saliences_within_type
        weights = {index: weight * saliences[index] for index, weight in weights.items()}
    if len(weights) > MAX_CANDIDATES:
        attributes = [modifier for modifier in mention.iter_modifiers() if isinstance(modifier, ParsedAttribute)]
        for sense in (sense for attribute in attributes for sense in attribute.senses):
            preferred_objects = preferred_objects or geometry.knowledge.get_attribute_extension(*sense).fits
        kept_indices = nlargest(
            MAX_CANDIDATES, weights, key=lambda index: (preferred_objects >> index & 1, weights[index])
        )
        weights = {index: weights[index] for index in sorted(kept_indices)}
    return CandidateSet(geometry, normalize_by_max(weights))


def reweight_candidates(
    weights: ObjectValues, feature_groups: list[FeatureGroup], exponent: float, parameters: ListenerParameters
) -> dict[int, float]:
    """Return `weights` times the product of the smoothed truth degrees of `feature_groups`, raised to `exponent`."""
    degrees_by_group = [group.truth_degrees for group in feature_groups if group.truth_degrees]
    return {
        index: weight
        * math.exp(exponent * sum(smoothed_log(degrees[index], parameters) for degrees in degrees_by_group))
        for index, weight in weights.items()
    }


def normalize_by_max(weights: ObjectValues) -> dict[int, float]:
    """Return `weights` divided by their maximum, each at least 1e-9."""
    max_weight = max(weights.values(), default=1.0)
    return {index: max(weight / max_weight, 1e-9) for index, weight in weights.items()}
