"""The features of a description in a success model: its attribute types, its constructs and its length.

They are extracted from the parse of a human-written text, and from the tree of a generated description.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple, assert_never

from solver.costs.scoring import collect_attribute_types
from solver.language.knowledge.base import Knowledge
from solver.language.knowledge.viewpoints import may_sides_differ
from solver.language.syntax.description import CONSTRUCTS, Description, get_cost_signature, iter_all_modifiers
lazy from solver.costs.usage_features import is_viewpoint_dependent
lazy from solver.language.syntax.mention import (
    Mention,
    ParsedAttribute,
    ParsedBetween,
    ParsedClosest,
    ParsedDeictic,
    ParsedExtreme,
    ParsedGrade,
    ParsedGroup,
    ParsedMiddle,
    ParsedModifier,
    ParsedNegation,
    ParsedOrdinal,
    ParsedRegion,
    ParsedRelation,
    ParsedRow,
    ParsedUnknown,
    get_landmark_mentions,
)

# The features besides the count of each construct. `words` counts the words. `sides` counts the modifiers whose meaning
# differs between speaker and hearer. `fit` is 1 if the text denotes only the target, 1/n if it denotes n objects that
# include the target, and 0 otherwise.
WORD_COUNT_FEATURE, SIDE_COUNT_FEATURE, FIT_FEATURE = "words", "sides", "fit"
DESCRIPTION_FEATURE_NAMES = (*CONSTRUCTS, WORD_COUNT_FEATURE, SIDE_COUNT_FEATURE, FIT_FEATURE)


class DescriptionFeatures(NamedTuple):
    attribute_types: tuple[str, ...]
    feature_values: dict[str, float]


def extract_description_features(description: Description, text: str, knowledge: Knowledge) -> DescriptionFeatures:
    """Return the features of a generated `description` whose realisation is `text`. Its `fit` is always 1."""
    modifiers = list(iter_all_modifiers(description))
    feature_values: dict[str, float] = dict(
        Counter(name for modifier in modifiers for name in get_cost_signature(modifier).constructs)
    )
    side_count = (
        sum(is_viewpoint_dependent(modifier, knowledge) for modifier in modifiers)
        if may_sides_differ(knowledge.scene)
        else 0
    )
    feature_values |= {WORD_COUNT_FEATURE: len(text.split()), SIDE_COUNT_FEATURE: side_count, FIT_FEATURE: 1}
    return DescriptionFeatures(tuple(sorted(collect_attribute_types(description, knowledge))), feature_values)


def extract_parse_features(
    mention: Mention, text: str, knowledge: Knowledge, target: int, fit: float = 1.0
) -> DescriptionFeatures:
    """Return the features of `text`, parsed as `mention`, as a description of the object at index `target`."""
    modifiers = list(_iter_nested_parts(mention))
    feature_values: dict[str, float] = dict(Counter(filter(None, map(_get_construct, modifiers))))
    side_count = (
        sum(_is_viewpoint_dependent_part(modifier, knowledge) for modifier in modifiers)
        if may_sides_differ(knowledge.scene)
        else 0
    )
    feature_values |= {WORD_COUNT_FEATURE: len(text.split()), SIDE_COUNT_FEATURE: side_count, FIT_FEATURE: fit}
    attribute_types = {_get_part_attribute_type(modifier, knowledge, target) for modifier in mention.iter_modifiers()}
    attribute_types |= {"taxonomic" if mention.get_head_noun() else None}
    return DescriptionFeatures(tuple(sorted(filter(None, attribute_types))), feature_values)


def _iter_nested_parts(mention: Mention) -> Iterator[ParsedModifier]:
    """Yield the modifiers of `mention` and, recursively, those of its landmarks."""
    for modifier in mention.iter_modifiers():
        yield modifier
        for landmark in get_landmark_mentions(modifier):
            yield from _iter_nested_parts(landmark)


def _get_construct(modifier: ParsedModifier) -> str | None:
    """Return the name of the construct that `modifier` counts as, or None for a ParsedUnknown."""
    match modifier:
        case ParsedAttribute():
            return "attribute"
        case ParsedRelation():
            return "relation"
        case ParsedExtreme():
            return "row" if modifier.includes_ties else "extreme"
        case ParsedDeictic():
            return "deictic"
        case ParsedOrdinal():
            return "ordinal"
        case ParsedClosest():
            return "ordinal" if modifier.rank > 1 else "extreme" if modifier.landmark.person else "comparison"
        case ParsedGrade():
            return "comparison"
        case ParsedNegation():
            return "negation"
        case ParsedBetween():
            return "between"
        case ParsedRegion():
            return "group" if modifier.region == "alone" else "place"
        case ParsedRow():
            return "row"
        case ParsedGroup() | ParsedMiddle():
            # The middle object is perceived without counting, like a group, so it is not an ordinal.
            return "group"
        case ParsedUnknown():
            return None
    assert_never(modifier)


def _is_viewpoint_dependent_part(modifier: ParsedModifier, knowledge: Knowledge) -> bool:
    """Return whether the meaning of `modifier` depends on whose viewpoint is taken."""
    if isinstance(modifier, ParsedExtreme | ParsedOrdinal | ParsedDeictic):
        return modifier.direction in ("left", "right") or (
            modifier.owner is None and modifier.direction in ("front", "back")
        )
    return isinstance(modifier, ParsedRelation) and knowledge.ontology.is_viewpoint_relation(modifier.name)


def _get_part_attribute_type(modifier: ParsedModifier, knowledge: Knowledge, target: int) -> str | None:
    """Return the attribute type of `modifier` in a description of `target`, or None for a ParsedUnknown."""
    if isinstance(modifier, ParsedNegation):
        return _get_part_attribute_type(modifier.negated[0], knowledge, target)
    if isinstance(modifier, ParsedAttribute):
        return knowledge.ontology.get_attribute_type(modifier.senses[0][0])
    if landmark_nouns := [
        landmark.get_head_noun() for landmark in get_landmark_mentions(modifier) if not landmark.person
    ]:
        if any(
            noun is None or not knowledge.get_noun_extension(noun).excludes >> target & 1 for noun in landmark_nouns
        ):
            return "distractor-landmark"
        return (
            "micro-landmark"
            if any(_is_movable_noun(noun or "", knowledge) for noun in landmark_nouns)
            else "macro-landmark"
        )
    if isinstance(modifier, ParsedRegion | ParsedGroup):
        return "macro-landmark" if _get_construct(modifier) == "place" else "distractor-landmark"
    return (
        None if isinstance(modifier, ParsedUnknown) else "absolute" if isinstance(modifier, ParsedGrade) else "viewer"
    )


def _is_movable_noun(noun: str, knowledge: Knowledge) -> bool:
    """Return whether the last object that `noun` fits is movable.

    A noun that fits no object, such as an unlisted table under the whole scene, names something fixed.
    """
    matching_objects = knowledge.get_noun_extension(noun).fits
    return bool(matching_objects) and knowledge.is_movable(matching_objects.bit_length() - 1)
