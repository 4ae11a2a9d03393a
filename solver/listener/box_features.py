"""The features of the boxes of an image that do not depend on how a text was parsed."""

from collections import defaultdict
from itertools import islice

from solver.language.language_protocol import RobustParse
from solver.listener.feature_groups import CandidateSet
from solver.listener.feature_terms import Features, FeatureTerm, list_words
from solver.listener.soft_predicates import smoothed_log

SALIENCE_FEATURE = "salience"
# The maximum number of words of one text that interact with the types of the boxes.
_MAX_WORD_COUNT = 24


def build_box_term(parse: RobustParse, candidates: CandidateSet) -> FeatureTerm:
    """Return the term for how salient each box is, and for the types that go with the words of `parse`.

    A word interacts with a box's type, as "shirt" does with a person, and with the types of the boxes within it, as
    "catcher" does with a glove. The largest box of a type that the noun names is salient, however small it is.
    """
    geometry, noun = candidates.geometry, parse.low_attachment.mentions[0].get_head_noun()
    object_types, boxes = geometry.noun_matcher.object_types, geometry.boxes
    matches = geometry.noun_matcher.find_matching_types(noun) if noun else {}
    features: Features = {
        SALIENCE_FEATURE: {
            index: smoothed_log(
                (boxes.saliences_within_type if type_name in matches else boxes.saliences)[index], geometry.parameters
            )
            for index, type_name in enumerate(object_types)
        },
        "noun candidate in a picture": dict.fromkeys(candidates.weights, 1.0),
    }
    indicators: dict[str, dict[int, float]] = defaultdict(dict)
    for index in boxes.main_indices:
        indicators[f"is {object_types[index]}"][index] = 1.0
        for type_name in boxes.get_enclosed_types(index):
            indicators[f"has {type_name}"][index] = 1.0
    for word in islice(list_words(parse), _MAX_WORD_COUNT):
        features |= {f"box {word} {name}": values for name, values in indicators.items()}
    return FeatureTerm("(the boxes)", features)
