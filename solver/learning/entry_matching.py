"""Matches the grammar's candidate entries against the parsed modifiers of a person's text."""

from collections.abc import Iterable
from enum import IntEnum

from solver.costs.usage_features import is_viewpoint_dependent
from solver.grammar.entry import Entry
from solver.language.knowledge.base import Knowledge
from solver.language.syntax.description import (
    Attribute,
    Between,
    Comparison,
    Deictic,
    Extreme,
    Group,
    Modifier,
    Negation,
    Ordinal,
    Place,
    Relation,
    Row,
    View,
    get_landmarks,
    get_rank,
)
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
    get_landmark_mentions,
)
from solver.scene.bitset import ObjectSet

# Maps a relation to the one whose words people use for it too.
EQUIVALENT_RELATIONS = {"directly-above": "above", "directly-below": "below", "right-next-to": "next-to"}
# Maps the relation of an inverse phrase, such as "with a lamp on it", to the target's relation to the landmark.
_INVERSE_RELATIONS = {"on": "under", "with": "under", "in": "containing", "above": "below", "below": "above"}
_INVERSE_RELATIONS |= {"under": "above", "left-of": "right-of", "right-of": "left-of"}
_INVERSE_RELATIONS |= {"in-front-of": "behind", "behind": "in-front-of"}


class MatchLevel(IntEnum):
    """How closely a text states an entry. A paraphrase has the same landmark or direction in another construct."""

    NONE = 0
    PARAPHRASE = 1
    EXACT = 2


class EntryMatcher:
    """Decides which entries of the object at index `target` in `knowledge` the first mention of `parse` states."""

    def __init__(self, parse: Parse, knowledge: Knowledge, target: int) -> None:
        self._modifiers, self._knowledge = list(parse.mentions[0].iter_modifiers()), knowledge
        faced_objects = self._find_named_objects(filter(None, [parse.view.facing]))
        # "Facing the chairs, the left one" names no landmark.
        self._faced_landmarks = 0 if faced_objects >> target & 1 else faced_objects
        self._level_cache: dict[Modifier, MatchLevel] = {}

    def match_entry(self, entry: Entry) -> MatchLevel:
        """Return how closely the text states `entry`, which must not be a noun."""
        modifier = entry.modifier
        assert modifier
        if (level := self._level_cache.get(modifier)) is None:
            level = self._match_view(modifier) if isinstance(modifier, View) else self._match_modifier(modifier)
            if self._faced_landmarks and is_viewpoint_dependent(modifier, self._knowledge):
                level = min(level, MatchLevel.PARAPHRASE)
            self._level_cache[modifier] = level
        return level

    def _match_modifier(self, modifier: Modifier) -> MatchLevel:
        """Return the closest match of any one parsed modifier to `modifier`."""
        match = self._match_landmarks if get_landmarks(modifier) else self._match_words
        return max([match(parsed, modifier) for parsed in self._modifiers], default=MatchLevel.NONE)

    def _match_view(self, view: View) -> MatchLevel:
        """Match `view`, whose side, landmark and relation are separate parts of a parse."""
        is_faced = self._faced_landmarks >> self._knowledge.index_by_id[view.landmark.referent[0]] & 1
        side = Extreme(view.direction) if view.rank == 1 else Ordinal(view.direction, view.rank)
        if view.relation:
            level = self._match_modifier(side) and self._match_modifier(Relation(view.relation, view.landmark))
            return level if is_faced or view.relation == "same-wall" else min(level, MatchLevel.PARAPHRASE)
        if is_faced and self._match_modifier(side):
            return MatchLevel.EXACT
        if view.rank == 1 and self._match_modifier(Relation(f"{view.direction}-of", view.landmark)) == MatchLevel.EXACT:
            return MatchLevel.EXACT if is_faced else MatchLevel.PARAPHRASE
        return MatchLevel.NONE

    def _find_named_objects(self, mentions: Iterable[Mention]) -> ObjectSet:
        """Return the objects that the head noun of any of `mentions` fits or, if it fits none, may fit."""
        knowledge, named_objects = self._knowledge, 0
        for noun in filter(None, (mention.get_head_noun() for mention in mentions)):
            if not knowledge.ontology.is_generic_noun(noun):
                fits, excludes = knowledge.get_noun_extension(noun)
                named_objects |= fits or knowledge.all_objects ^ excludes
        return named_objects

    def _match_landmarks(self, parsed: ParsedModifier, modifier: Modifier) -> MatchLevel:
        """Match a `modifier` that has landmarks. `parsed` must name them all, and agree on whether they are far."""
        named_objects, index_by_id = (
            self._find_named_objects(get_landmark_mentions(parsed)),
            self._knowledge.index_by_id,
        )
        if not all(named_objects >> index_by_id[phrase.referent[0]] & 1 for phrase in get_landmarks(modifier)):
            return MatchLevel.NONE
        is_farthest = isinstance(modifier, Comparison) and modifier.name == "farthest"
        if is_farthest != (isinstance(parsed, ParsedClosest) and parsed.is_farthest):
            return MatchLevel.NONE
        if get_rank(modifier) != (parsed.rank if isinstance(parsed, ParsedClosest) else 1):
            return MatchLevel.NONE
        is_plural = any(mention.plural for mention in get_landmark_mentions(parsed))
        if isinstance(modifier, Comparison) and named_objects.bit_count() > 1 and is_plural != modifier.indefinite:
            # "The window" is one of several windows, and "the windows" is not.
            return MatchLevel.NONE
        match parsed, modifier:
            case ParsedRelation(name), Relation():
                name = _INVERSE_RELATIONS.get(name, name) if parsed.is_inverse or name == "with" else name
                is_exact = EQUIVALENT_RELATIONS.get(name, name) == EQUIVALENT_RELATIONS.get(
                    modifier.name, modifier.name
                )
                # People say "next to the table" of one of several tables, and mean "a table".
                is_bare = not any(any(mention.iter_modifiers()) for mention in parsed.landmarks)
                is_exact &= modifier.indefinite == (is_bare and named_objects.bit_count() > 1)
            case (ParsedClosest(), Comparison()) | (ParsedBetween(), Between()):
                is_exact = True
            case _:
                is_exact = False
        return MatchLevel.EXACT if is_exact else MatchLevel.PARAPHRASE

    def _match_words(self, parsed: ParsedModifier, modifier: Modifier) -> MatchLevel:
        """Match a `modifier` that has no landmark."""
        level, is_match = MatchLevel.EXACT, False
        match parsed, modifier:
            case ParsedAttribute(senses), Attribute(name, value):
                ontology = self._knowledge.ontology
                is_match = any(
                    ontology.normalize_value(*sense) == ontology.normalize_value(name, value) for sense in senses
                )
            case ParsedNegation(negated), Negation(name, str(value)):
                is_match = any(self._match_words(part, Attribute(name, value)) for part in negated)
            case ParsedGrade(grade, 1, attribute), Comparison():
                name = {"largest": "highest", "smallest": "lowest"}.get(grade, grade) if attribute else grade
                is_match = (name, attribute) == (modifier.name, modifier.attribute)
            case ParsedClosest(landmark, is_farthest, 1), Extreme(direction):
                is_match = bool(landmark.person) and direction == ("back" if is_farthest else "front")
            case ParsedExtreme(stated) | ParsedDeictic(stated) | ParsedRow(stated), Extreme(name) | Deictic(name) | Row(
                name
            ):
                is_match = stated == name
                level = level if type(modifier) is _get_direction_construct(parsed) else MatchLevel.PARAPHRASE
            case ParsedOrdinal(rank, direction), Ordinal():
                is_match = rank == modifier.rank and direction in (None, modifier.direction)
            case ParsedRegion(region), Place(name):
                is_match = region == name
            case ParsedRegion("alone"), Group(1):
                is_match = True
            case ParsedGroup(count, is_middle), Group():
                is_match = modifier.count > 1 and count in (None, modifier.count) and is_middle == modifier.middle
            case ParsedExtreme(stated), Place(name):
                is_match = (stated, name) in (("front", "foreground"), ("back", "background"))
                level = MatchLevel.PARAPHRASE
            case ParsedMiddle(), Place("middle") | Group(middle=True) | Ordinal(rank=2) | Row("middle" | "central"):
                is_match = True
        return level if is_match else MatchLevel.NONE


def _get_direction_construct(parsed: ParsedModifier) -> type[Modifier]:
    """Return the class of the modifier that the parsed extreme, deictic or row `parsed` states."""
    if isinstance(parsed, ParsedExtreme):
        return Row if parsed.includes_ties else Extreme
    return Deictic if isinstance(parsed, ParsedDeictic) else Row
