"""The features that compare the nouns of a text with the types of the objects."""

import math
from collections import defaultdict
from itertools import islice

from solver.language.language_protocol import RobustParse
from solver.language.syntax.mention import Mention
from solver.listener.candidate_features import (
    MAX_FEATURE_GROUPS,
)
from solver.listener.candidate_selection import MAX_CANDIDATES
from solver.listener.feature_groups import CandidateSet, FeatureGroup
from solver.listener.feature_terms import Features, FeatureTerm, build_feature_term, list_words
from solver.listener.noun_matching import get_match_weight
from solver.listener.soft_predicates import cauchy_kernel


def build_noun_term(mention: Mention, candidates: CandidateSet) -> FeatureTerm:
    """Return the term for the head noun of `mention`.

    The feature "noun candidate" raises `candidates` above all other objects. The other noun features rank them.
    """
    geometry, noun = candidates.geometry, mention.get_head_noun()
    noun_matcher, word_features = geometry.noun_matcher, FeatureGroup("word", "")
    matches = noun_matcher.find_matching_types(noun) if noun else {}
    stated_count = mention.within.count if mention.within else None
    head_word = noun_matcher.normalize_noun(noun or "").rpartition(" ")[2]
    type_names = {noun_matcher.object_types[index] for index in candidates.weights}
    type_features = {"has a rival": {name: float(len(noun_matcher.indices_by_type[name]) > 1) for name in type_names}}
    if stated_count:
        type_features["as many as said"] = {
            name: cauchy_kernel(len(noun_matcher.indices_by_type[name]) - stated_count) for name in type_names
        }
    for match in set(matches.values()):
        type_features[match] = {name: float(matches.get(name) == match) for name in type_names}
    for matched_name in (name for name in type_names & matches.keys() if matches[name] not in ("same", "vague")):
        type_features[f"{head_word} for {matched_name}"] = {name: float(name == matched_name) for name in type_names}
    features: Features = {
        f"noun {feature}": candidates.center_values(
            {index: values[noun_matcher.object_types[index]] for index in candidates.weights}
        )
        for feature, values in (type_features.items() if len(type_names) > 1 else ())
    }
    features |= _extract_label_features(mention, candidates)
    features["noun candidate"] = dict.fromkeys(candidates.weights, 1.0)
    features["backdrop"] = {} if matches else dict.fromkeys(geometry.structural_indices, 1.0)
    is_descriptive = geometry.kind.is_image or not geometry.knowledge.property_index.has_specific_types
    for word in ["any", *((noun or "").split() if is_descriptive else ())]:
        word_features.add_trait_interactions(word, candidates)
    return FeatureTerm(noun or "(no noun)", features | build_feature_term(word_features, candidates, "").features)


def _extract_label_features(mention: Mention, candidates: CandidateSet) -> Features:
    """Return the features that tell apart the labels of `candidates`, such as "book" and "books", if they differ."""
    matcher = candidates.geometry.noun_matcher
    labels = {index: matcher.object_labels[index] for index in candidates.weights}
    if len(set(labels.values())) < 2:
        return {}
    is_plural = mention.plural or mention.noun != matcher.normalize_noun(mention.noun or "")
    number = "absent" if not mention.noun else "plural" if is_plural else "singular"
    return {
        "noun label count": candidates.center_values(
            {index: math.log(matcher.label_counts[label]) for index, label in labels.items()}
        ),
        "noun label has a rival": candidates.center_values(
            {index: float(matcher.label_counts[label] > 1) for index, label in labels.items()}
        ),
        "noun label differs from its type": candidates.center_values(
            {
                index: float(
                    matcher.label_counts[label] == 1 < len(matcher.indices_by_type[matcher.object_types[index]])
                )
                for index, label in labels.items()
            }
        ),
        f"noun is {number}, label is plural": candidates.center_values(
            {index: float(label != matcher.object_types[index]) for index, label in labels.items()}
        ),
    }


def extract_named_type_features(parse: RobustParse, candidates: CandidateSet) -> tuple[Features, Features]:
    """Return the features of the `candidates`, and of the other objects, whose type is a word of `parse`.

    They do not depend on how the word was parsed. A type of several words also counts as named by its last one.
    """
    geometry, words = candidates.geometry, list_words(parse)
    matcher = geometry.noun_matcher
    type_names = dict.fromkeys(type_name for word in words for type_name in matcher.find_named_types(word))
    candidate_features: dict[str, dict[int, float]] = defaultdict(lambda: dict.fromkeys(candidates.weights, 0.0))
    other_features: dict[str, dict[int, float]] = defaultdict(dict)
    for type_name in islice(type_names, MAX_FEATURE_GROUPS):
        extent = "in full" if set(type_name.split()[:-1]).issubset(words) else "in part"
        for index in matcher.indices_by_type[type_name][:MAX_CANDIDATES]:
            if index not in candidates.weights:
                other_features["structure named" if index in geometry.structural_indices else f"other named {extent}"][
                    index
                ] = 1.0
        for index in candidates.weights:
            if matcher.object_types[index] == type_name and index not in geometry.structural_indices:
                candidate_features[f"noun named {extent}"][index] = 1.0
    return {name: candidates.center_values(values) for name, values in candidate_features.items()}, dict(other_features)


def build_other_nouns_term(parse: RobustParse, candidates: CandidateSet) -> FeatureTerm:
    """Return a term that marks the objects named by `parse.other_mentions`, in case the parsed target is wrong."""
    noun_matcher, indicators = candidates.geometry.noun_matcher, dict[int, float]()
    noun = parse.low_attachment.mentions[0].get_head_noun()
    parameters = candidates.parameters
    has_match = bool(noun and noun_matcher.find_matching_types(noun))
    for mention in parse.other_mentions[:MAX_FEATURE_GROUPS]:
        for type_name, match in noun_matcher.find_matching_types(mention.noun or "").items():
            indicators |= dict.fromkeys(
                noun_matcher.indices_by_type[type_name][:MAX_CANDIDATES]
                if get_match_weight(match, parameters) > parameters.min_peer_weight
                else (),
                1.0,
            )
    return FeatureTerm("(other things named)", {f"also named{'' if has_match else ', and no target'}": indicators})
