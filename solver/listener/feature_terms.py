"""Turns the feature group of one part of a text into the named features that the model weighs."""

from typing import NamedTuple

from solver.language.language_protocol import RobustParse
from solver.listener.feature_groups import CandidateSet, FeatureGroup
from solver.listener.soft_predicates import ObjectValues, smoothed_log
from solver.scene.geometry.scene_kind import SceneKind

# Values by feature name and object index. A missing value is 0.
Features = dict[str, ObjectValues]

# The maximum number of words of one part that interact with the traits.
_MAX_TRAIT_WORDS = 6


class FeatureTerm(NamedTuple):
    """Some `words` of a text, and their `features`."""

    words: str
    features: Features


def list_words(parse: RobustParse) -> list[str]:
    """Return the distinct words of the target phrase of `parse`, and of its other mentions."""
    mention = parse.low_attachment.mentions[0]
    phrases = [node.words for node in (mention, *mention.iter_modifiers(), *parse.other_mentions)]
    return list(dict.fromkeys(" ".join(phrases).split()))


def list_degree_feature_names(kind: str, scene_kind: SceneKind, prefix: str = "") -> tuple[list[str], list[str]]:
    """Return the names of the features that hold the log truth degree, and the degree itself, of a part of `kind`.

    Each list goes from the most general name to the most specific, so that a rare construct shares the general weight.
    The logarithm mostly separates false from doubtful, and the degree itself separates doubtful from true.
    """
    key = scene_kind.model_key
    return (
        [f"{prefix}fit", f"{prefix}fit {key}", f"{prefix}{kind}: fit", f"{prefix}{kind}: fit in a {key}"],
        [f"{prefix}degree {key}", f"{prefix}{kind}: degree"],
    )


def build_feature_term(feature_group: FeatureGroup, candidates: CandidateSet, prefix: str) -> FeatureTerm:
    """Return the term for `feature_group`. With a `prefix` for the names, it has only the features of truth degrees.

    Each feature is centered on `candidates`, so that it does not shift their scores relative to the other objects.
    """
    features: Features = {}
    kind = feature_group.kind
    if degrees := feature_group.truth_degrees:
        fit = candidates.center_values(
            {index: smoothed_log(degree, candidates.parameters) for index, degree in degrees.items()}
        )
        fit_names, degree_names = list_degree_feature_names(kind, candidates.geometry.kind, prefix)
        features = dict.fromkeys(fit_names, fit)
        features.update(dict.fromkeys(degree_names, candidates.center_values(degrees)))
        for name, factor in feature_group.unreliabilities.items():
            if factor:
                features[f"{prefix}fit if {name}"] = {index: factor * value for index, value in fit.items()}
    if not prefix:
        for name, values in feature_group.features.items():
            features[f"{kind}: {name}"] = candidates.center_values(values)
        if (scene_kind := candidates.geometry.kind) is not SceneKind.ROOM:
            # The rooms have far more relations, and would otherwise determine every weight that other scenes share.
            shared_names = [f"{kind}: {name}" for name in (*feature_group.features, "degree")]
            features |= {
                f"{name} in a {scene_kind.model_key}": features[name] for name in shared_names if name in features
            }
        sources = {f"{kind}: {word}".rstrip(): source for word, source in feature_group.trait_interactions.items()}
        sources |= {f"text: {word}": candidates for word in feature_group.words.split()[-_MAX_TRAIT_WORDS:]}
        for word_prefix, source in sources.items():
            for trait, values in candidates.get_centered_traits(source).items():
                features[f"{word_prefix} {trait}"] = values
    return FeatureTerm(feature_group.words, features)
