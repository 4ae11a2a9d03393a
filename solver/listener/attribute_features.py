"""The features for a candidate's attributes, grades, region and group."""

import colorsys
import math

from solver.language.lexicon.colors import MeasuredColor
from solver.language.syntax.mention import ParsedAttribute, ParsedGrade, ParsedGroup, ParsedRegion
from solver.listener.feature_groups import CandidateSet, FeatureGroup
from solver.listener.parameters import ListenerParameters
from solver.listener.soft_predicates import cauchy_kernel, compute_rank_degree, interpolate_linearly, sigmoid
from solver.scene.bitset import make_bitset
from solver.scene.geometry.groups import compute_nearest_gap, find_groups

# For each grade: the trait that it compares in a room, that in an image, and 1 for a maximum or -1 for a minimum.
_TRAITS_BY_GRADE = {
    "largest": ("size", "size", 1),
    "smallest": ("size", "size", -1),
    "tallest": ("tall", "upright", 1),
    "shortest": ("tall", "upright", -1),
    "longest": ("long", "size", 1),
    "narrowest": ("long", "size", -1),
    "lightest": ("light", "light", 1),
    "darkest": ("light", "light", -1),
}
_CHROMATIC_COLORS = ("red", "orange", "brown", "yellow", "green", "cyan", "blue", "purple", "pink")
_ACHROMATIC_COLORS = ("white", "black", "gray")


def extract_attribute_features(attribute: ParsedAttribute, candidates: CandidateSet) -> FeatureGroup:
    """Return the features of `attribute` for `candidates`.

    A value that the scene states has the truth degree 1 or 0. For a color word, a candidate with a measured color gets
    a degree from its similarity to the named color, both absolute and relative to the other candidates.
    """
    knowledge, parameters = candidates.geometry.knowledge, candidates.parameters
    fits, excludes = knowledge.property_index.merge_sense_extensions(attribute.senses)
    color_name = _find_basic_color(attribute, candidates)
    measured_colors = {
        index: color
        for index in candidates.weights
        if color_name and (color := knowledge.gradable_properties.measured_colors[index])
    }
    feature_group = FeatureGroup("color" if measured_colors else "attribute", attribute.words)
    feature_group.truth_degrees = {
        index: 1.0 if fits >> index & 1 else 0.0 if excludes >> index & 1 else parameters.unknown_truth_degree
        for index in candidates.weights
    }
    if color_name and measured_colors:
        similarities = {
            index: _compute_color_similarity(color, color_name, parameters) for index, color in measured_colors.items()
        }
        soft_ranks = candidates.compute_soft_ranks(similarities, parameters.color_rank_scale)
        first_probabilities = {index: probability for index, (probability, _, _) in soft_ranks.items()}
        feature_group.truth_degrees |= {
            index: interpolate_linearly(
                sigmoid(parameters.color_similarity_gain * similarities[index]),
                first_probabilities[index],
                parameters.color_rank_share,
            )
            for index in measured_colors
        }
        feature_group.features[f"{color_name} likeness"] = similarities
        feature_group.features["excluded"] = {index: float(excludes >> index & 1) for index in measured_colors}
    if not (fits | excludes) & make_bitset(candidates.weights) or measured_colors:
        feature_group.add_trait_interactions(color_name or attribute.words, candidates)
    return feature_group


def extract_grade_features(grade: ParsedGrade, candidates: CandidateSet) -> FeatureGroup:
    """Return the features of `grade`, such as "largest", from the soft ranks of `candidates` in the matching trait.

    If the measured trait does not vary, a stated size or color, such as "large", is ranked instead.
    """
    if grade.attribute:
        return _extract_quantity_features(grade, grade.attribute, candidates)
    geometry, parameters = candidates.geometry, candidates.parameters
    room_trait, image_trait, sign = _TRAITS_BY_GRADE[grade.grade]
    trait = image_trait if geometry.kind.is_image else room_trait
    values = {
        index: sign * geometry.get_traits(index)[trait]
        for index in candidates.weights
        if trait in geometry.get_traits(index)
    }
    stated_value = {"largest": "large", "smallest": "small", "lightest": "white", "darkest": "black"}.get(grade.grade)
    for index in candidates.weights if stated_value and len(set(values.values())) < 2 else ():
        attribute_name = "size" if trait == "size" else "color"
        fits, excludes = geometry.knowledge.get_attribute_extension(attribute_name, stated_value or "")
        values[index] = (fits >> index & 1) - (excludes >> index & 1)
    feature_group = FeatureGroup(grade.grade, grade.words)
    feature_group.truth_degrees = dict.fromkeys(candidates.weights, parameters.unknown_truth_degree)
    soft_ranks = candidates.compute_soft_ranks(values, parameters.trait_scale)
    for index, (first_probability, ahead_count, behind_count) in soft_ranks.items():
        feature_group.truth_degrees[index] = (
            interpolate_linearly(
                (behind_count + 0.5) / (ahead_count + behind_count + 1), first_probability, parameters.grade_first_share
            )
            if grade.rank == 1
            else compute_rank_degree(ahead_count, grade.rank, parameters)
        )
    feature_group.add_trait_interactions("", candidates)
    return feature_group


def _extract_quantity_features(grade: ParsedGrade, name: str, candidates: CandidateSet) -> FeatureGroup:
    """Return the features of the superlative `grade` of the attribute `name`. Stated quantities are ranked exactly."""
    scale = candidates.geometry.knowledge.property_index.numeric_scales.get(name)
    feature_group, parameters = FeatureGroup("attribute", grade.words), candidates.parameters
    feature_group.truth_degrees = dict.fromkeys(candidates.weights, parameters.unknown_truth_degree)
    for index in candidates.weights:
        if scale and scale.objects >> index & 1:
            peers = make_bitset(
                peer
                for peer, weight in candidates.get_comparison_weights(index).items()
                if weight > parameters.min_peer_weight
            )
            ahead = scale.find_outranked(index, is_highest=grade.grade != "largest") & peers
            feature_group.truth_degrees[index] = float(ahead.bit_count() == grade.rank - 1)
    return feature_group


def extract_region_features(region: ParsedRegion, candidates: CandidateSet) -> FeatureGroup:
    """Return the features of `region`, such as "in the corner", for `candidates`."""
    feature_group, parameters = FeatureGroup(region.region, region.words), candidates.parameters
    feature_group.truth_degrees = {
        index: _compute_region_degree(region, index, candidates)
        if candidates.geometry.room_shape.positions[index]
        else parameters.unknown_truth_degree
        for index in candidates.weights
    }
    feature_group.add_best_fit_feature(candidates, parameters.region_rank_scale)
    feature_group.add_trait_interactions("", candidates)
    return feature_group


def extract_group_features(parsed_group: ParsedGroup, candidates: CandidateSet) -> FeatureGroup:
    """Return the degree to which each of `candidates` is in a spatial group, of `parsed_group.count` objects if set.

    The degree is the mean over three clustering thresholds. Only likely candidates are clustered.
    """
    feature_group, parameters = FeatureGroup("group", parsed_group.words), candidates.parameters
    likely_candidates = make_bitset(
        index for index, weight in candidates.weights.items() if weight > parameters.min_group_member_weight
    )
    feature_group.truth_degrees = dict.fromkeys(candidates.weights, 0.0)
    thresholds = parameters.tight_group_gap, parameters.medium_group_gap, parameters.loose_group_gap
    for threshold in thresholds:
        for group in find_groups(candidates.geometry.layout, likely_candidates, threshold):
            size = group.bit_count()
            degree = cauchy_kernel(size - parsed_group.count) if parsed_group.count and size > 1 else float(size > 1)
            feature_group.truth_degrees |= {
                index: total + degree / len(thresholds)
                for index, total in feature_group.truth_degrees.items()
                if group >> index & 1
            }
    return feature_group


def _compute_region_degree(region: ParsedRegion, index: int, candidates: CandidateSet) -> float:
    """Return the degree, from 0 to 1, to which the positioned candidate `index` is in `region`.

    For a region without a rule of its own, this is the candidate's relative distance from the centroid of its peers.
    """
    geometry, parameters = candidates.geometry, candidates.parameters
    room_shape, unit = geometry.room_shape, geometry.length_unit
    if region.region == "corner":
        return cauchy_kernel(room_shape.compute_corner_gap(index) / unit / parameters.corner_scale)
    if region.region == "wall":
        return cauchy_kernel(room_shape.compute_wall_gap(index) / unit / parameters.wall_scale)
    if region.region == "floor":
        return cauchy_kernel(
            geometry.knowledge.regions.compute_height_above_floor(index) / unit / parameters.floor_scale
        )
    if region.region == "middle":
        return cauchy_kernel(room_shape.compute_eccentricity(index) / parameters.middle_region_scale)
    peers = make_bitset(
        peer for peer, weight in candidates.get_comparison_weights(index).items() if weight > parameters.min_peer_weight
    )
    if region.region == "alone":
        gap = compute_nearest_gap(geometry.layout, index, peers)
        return parameters.sole_object_degree if gap is None else 1 - cauchy_kernel(gap / unit / parameters.alone_scale)
    position = geometry.get_position(index)
    peer_positions = [geometry.get_position(peer) for peer in candidates.weights if peers >> peer & 1]
    centroid = [sum(coordinates) / len(peer_positions) for coordinates in zip(*peer_positions, strict=True)]
    max_distance = max(math.dist(peer_position, centroid) for peer_position in peer_positions)
    return math.dist(position, centroid) / (max_distance or 1)


def _find_basic_color(attribute: ParsedAttribute, candidates: CandidateSet) -> str | None:
    """Return the basic color that a color sense of `attribute` is or may be a shade of, or None if there is none."""
    taxonomy = candidates.geometry.knowledge.ontology.get_value_taxonomy("color")
    for name, value in attribute.senses:
        concepts = [
            taxonomy.get_concept(value),
            *sorted(taxonomy.get_ancestors(value)),
            *sorted(taxonomy.get_possible_ancestors(value)),
        ]
        if name == "color" and (
            basic_colors := [
                concept for concept in concepts if concept in _CHROMATIC_COLORS or concept in _ACHROMATIC_COLORS
            ]
        ):
            return basic_colors[0]
    return None


def _compute_color_similarity(color: MeasuredColor, color_name: str, parameters: ListenerParameters) -> float:
    """Return the similarity of `color` to the basic color `color_name`, from about -1 (unlike) to about 1 (alike).

    `parameters` compensate for 3D scans, which are dim and have a brown cast.
    """
    chroma = math.hypot(*color.chroma)
    if color_name in _ACHROMATIC_COLORS:
        brightness_scores = {
            "white": color.brightness - parameters.white_brightness,
            "black": parameters.black_brightness - color.brightness,
            "gray": parameters.gray_brightness_range - abs(color.brightness - parameters.gray_brightness),
        }
        chroma_gain = parameters.gray_chroma_gain if color_name == "gray" else parameters.achromatic_chroma_gain
        return parameters.achromatic_brightness_gain * brightness_scores[color_name] - chroma_gain * (
            chroma - parameters.neutral_chroma
        )
    chrominance = color.chroma[0] - parameters.scan_warmth, color.chroma[1]
    reference = colorsys.rgb_to_yiq(*colorsys.hsv_to_rgb(parameters.get_value(f"{color_name}_hue") / 360, 1, 1))[1:]
    parallel = sum(a * b for a, b in zip(chrominance, reference, strict=True)) / math.hypot(*reference)
    perpendicular = math.sqrt(max(0.0, math.hypot(*chrominance) ** 2 - parallel**2))
    return math.tanh(parameters.hue_gain * (parallel - parameters.hue_error_weight * perpendicular))
