"""Parsed phrases. Unlike a description tree, a mention does not identify its referent.

Each construct of description.py has a parsed form here, as do the constructs that only people use.
The `words` of a node are the text that it was parsed from.
"""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from solver.language.syntax.description import Grade, PlaceName, RowName
from solver.scene.geometry.reference_frame import Direction

ParsedRegionName = PlaceName | Literal["alone", "end"]

# The referents of "me" and "you". As the `owner` of a direction, the person whose left or right is meant.
Participant = Literal["speaker", "hearer"]


class ParsedNode(Struct, frozen=True, kw_only=True, cache_hash=True):
    words: str = ""


class ParsedAttribute(ParsedNode, frozen=True):
    """An attribute word. `senses` has each (attribute, value) pair that it may denote.

    A posture, as in "sitting on the table", places no constraint on an inanimate object with no stated posture.
    `is_approximate` means that the text gives only part of the value, as "Priya" does of Priya Shah.
    """

    senses: tuple[tuple[str, str], ...]
    is_posture: bool = False
    is_approximate: bool = False


class ParsedDeictic(ParsedNode, frozen=True):
    """A side of `owner`: "to your left"."""

    direction: Direction
    owner: Participant = "hearer"


class ParsedRelation(ParsedNode, frozen=True):
    """A relation to all of `landmarks`: "on the table", "next to the lamp and the door".

    If `is_inverse`, the landmark is the relation's subject: "with a lamp on it".
    """

    name: str
    landmarks: tuple[Mention, ...] = ()
    is_inverse: bool = False
    owner: Participant | None = None


class ParsedBetween(ParsedNode, frozen=True):
    """A position between two landmarks: "between the lamp and the door"."""

    first: Mention
    second: Mention


class ParsedNegation(ParsedNode, frozen=True):
    """The negation of the conjunction of the `negated` modifiers."""

    negated: tuple[ParsedModifier, ...]


class ParsedRegion(ParsedNode, frozen=True):
    """A region: "in the corner", "by itself".

    If `is_comparative`, the referent is only nearer to it than other objects are: "closest to the wall".
    """

    region: ParsedRegionName
    is_comparative: bool = False


class ParsedGroup(ParsedNode, frozen=True):
    """Membership in a group of `count` objects, "in the group of five", or being its middle if `is_middle`."""

    count: int | None = None
    is_middle: bool = False


class ParsedRow(ParsedNode, frozen=True):
    """A row or column of a grid: "in the top row"."""

    name: RowName


class ParsedUnknown(ParsedNode, frozen=True):
    """Words that no scene can verify. `about` is another mention in the text that they may describe."""

    about: Mention | None = None


class ParsedExtreme(ParsedNode, frozen=True):
    """The outermost object in `direction`: "leftmost", "on the left".

    If `includes_ties`, it selects all the objects that are level with the outermost: "in the top row".
    """

    direction: Direction
    owner: Participant | None = None
    includes_ties: bool = False


class ParsedOrdinal(ParsedNode, frozen=True):
    """An ordinal, such as "second". `direction` is the side to count from, if the text states it."""

    rank: int
    direction: Direction | None = None
    owner: Participant | None = None


class ParsedMiddle(ParsedNode, frozen=True):
    """The middle object of the comparison set: "the middle drawer"."""


class ParsedGrade(ParsedNode, frozen=True):
    """A selection by grade: "largest", "second darkest".

    With `attribute`, it compares that attribute's quantities: "cheapest" is the "smallest" price.
    """

    grade: Grade
    rank: int = 1
    attribute: str | None = None


class ParsedClosest(ParsedNode, frozen=True):
    """A selection by distance: "closest to the door", "second farthest from me"."""

    landmark: Mention
    is_farthest: bool = False
    rank: int = 1


ParsedRestriction = (
    ParsedAttribute
    | ParsedDeictic
    | ParsedRelation
    | ParsedBetween
    | ParsedNegation
    | ParsedRegion
    | ParsedGroup
    | ParsedRow
    | ParsedUnknown
)
ParsedSelector = ParsedExtreme | ParsedOrdinal | ParsedMiddle | ParsedGrade | ParsedClosest
ParsedModifier = ParsedRestriction | ParsedSelector


class Mention(ParsedNode, frozen=True):
    """A parsed noun phrase. `count` is the stated number, if any. `within` is its partitive: "of the two cups".

    If `person` is set, the mention is "me" or "you", and refers to no object. `excluded` are the objects that it
    explicitly leaves out: "everything except the knife".
    """

    noun: str | None = None
    plural: bool = False
    count: int | None = None
    restrictions: tuple[ParsedRestriction, ...] = ()
    selectors: tuple[ParsedSelector, ...] = ()
    within: Mention | None = None
    person: Participant | None = None
    excluded: tuple[Mention, ...] = ()

    def iter_modifiers(self) -> Iterator[ParsedModifier]:
        """Yield the modifiers of `within`, then this mention's restrictions and selectors."""
        yield from self.within.iter_modifiers() if self.within else ()
        yield from self.restrictions
        yield from self.selectors

    def get_head_noun(self) -> str | None:
        """Return `noun`, or else the head noun of `within`, or else None."""
        return self.noun or (self.within.get_head_noun() if self.within else None)


def get_landmark_mentions(modifier: ParsedModifier) -> tuple[Mention, ...]:
    """Return the mentions of the landmarks of `modifier`, which may be none."""
    if isinstance(modifier, ParsedRelation):
        return modifier.landmarks
    if isinstance(modifier, ParsedBetween):
        return modifier.first, modifier.second
    return (modifier.landmark,) if isinstance(modifier, ParsedClosest) else ()


class ParsedViewpoint(ParsedNode, frozen=True):
    """A viewpoint that the text states: "facing the window", "from the door", "from my point of view".

    If `is_faced`, the hearer faces the objects that are described: "as you face them".
    """

    facing: Mention | None = None
    origin: Mention | None = None
    owner: Participant | None = None
    is_faced: bool = False


class Parse(ParsedNode, frozen=True):
    """One analysis of a text, with a mention for each conjunct. Brackets in `words` show its constituents.

    `room` is the key of the room that the text names, if any. `goal` is the destination that an instruction states.
    """

    mentions: tuple[Mention, ...]
    room: str | None = None
    view: ParsedViewpoint = ParsedViewpoint()
    goal: Parse | None = None
