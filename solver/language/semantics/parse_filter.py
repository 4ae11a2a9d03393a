"""Selection of the parses of a text that a hearer would consider."""

from typing import assert_never

from solver.language.knowledge.base import Knowledge
from solver.language.syntax.mention import (
    Mention,
    Parse,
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
)


def filter_plausible_parses(parses: list[Parse], knowledge: Knowledge) -> list[Parse]:
    """Return the `parses` with the fewest attributes that cannot apply to their noun, as in "a cup with a beard"."""
    if len(parses) < 2:
        return parses
    inapplicable_counts = [
        sum(_count_inapplicable_attributes(mention, None, knowledge) for mention in parse.mentions) for parse in parses
    ]
    return [
        parse for parse, count in zip(parses, inapplicable_counts, strict=True) if count == min(inapplicable_counts)
    ]


def _count_inapplicable_attributes(node: Mention | ParsedModifier, noun: str | None, knowledge: Knowledge) -> int:
    """Count the attributes in the tree `node` that no object with their noun has. `noun` is the enclosing mention's."""
    children: tuple[Mention | ParsedModifier, ...] = ()
    match node:
        case ParsedAttribute(senses, is_posture):
            return not is_posture and not any(
                knowledge.property_index.is_attribute_applicable(name, value, noun) for name, value in senses
            )
        case ParsedGrade(attribute=str(name)):
            scale = knowledge.property_index.numeric_scales.get(name)
            return not (scale and scale.objects & ~(knowledge.get_noun_extension(noun).excludes if noun else 0))
        case Mention():
            noun, children = node.noun, (*node.restrictions, *node.selectors, *filter(None, [node.within]))
        case ParsedRelation(_, landmarks):
            children = landmarks
        case ParsedNegation(negated):
            children = negated
        case ParsedBetween(first, second):
            children = first, second
        case ParsedClosest(landmark):
            children = (landmark,)
        case ParsedDeictic() | ParsedRegion() | ParsedGroup() | ParsedRow() | ParsedUnknown():
            pass
        case ParsedExtreme() | ParsedOrdinal() | ParsedMiddle() | ParsedGrade():
            pass
        case _:
            assert_never(node)
    return sum(_count_inapplicable_attributes(child, noun, knowledge) for child in children)
