"""Extracts the features of a text for each object. They do not depend on the model's weights."""

from solver.language.language_protocol import RobustParse
from solver.listener.candidate_features import CandidateFeatureExtractor
from solver.listener.candidate_selection import find_candidates
from solver.listener.feature_terms import FeatureTerm, build_feature_term
from solver.listener.geometry_features import GeometryFeatures
from solver.listener.noun_features import build_noun_term, build_other_nouns_term, extract_named_type_features
from solver.scene.bitset import ObjectSet, iter_indices
lazy from solver.listener.box_features import build_box_term


def extract_feature_terms(
    parse: RobustParse, geometry: GeometryFeatures, remaining_objects: ObjectSet, is_proved: bool
) -> list[FeatureTerm]:
    """Return the feature terms for the target phrase of `parse`, in the domain of `geometry`.

    `remaining_objects` are the objects that the logic does not rule out, and `is_proved` is whether it proves that
    they are the referents.
    """
    extractor = CandidateFeatureExtractor(geometry, parse.low_attachment.view)
    mention = parse.low_attachment.mentions[0]
    candidates = find_candidates(mention, geometry, remaining_objects)
    terms = [build_noun_term(mention, candidates), build_other_nouns_term(parse, candidates)]
    for term, features in zip(terms, extract_named_type_features(parse, candidates), strict=True):
        term.features.update(features)
    feature_groups, _ = extractor.extract_mention_features(mention, candidates)
    terms += [build_feature_term(feature_group, candidates, "") for feature_group in feature_groups]
    for part in parse.high_attachment.mentions[0].iter_modifiers():
        if not any(modifier.words.startswith(part.words) for modifier in mention.iter_modifiers()):
            prefix = "late " if extractor.is_needed_by_landmark(part, mention) else "spare "
            terms += [
                build_feature_term(feature_group, candidates, prefix)
                for feature_group in extractor.extract_part_features(part, candidates)
            ]
    if view_features := extractor.extract_view_features(candidates):
        terms.append(build_feature_term(view_features, candidates, ""))
    if geometry.kind.is_image and candidates.weights:
        terms.append(build_box_term(parse, candidates))
    verdict = "proved" if is_proved else "left alone" if remaining_objects.bit_count() == 1 else "left"
    indicators = dict.fromkeys(iter_indices(remaining_objects), 1.0)
    logic_term = FeatureTerm(
        "(the logic)", {f"logic {verdict}": indicators, f"logic {verdict} in a {geometry.kind.model_key}": indicators}
    )
    return [*terms, logic_term]
