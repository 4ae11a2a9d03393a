"""The wording of one phrase, excluding its landmarks: its words, and their order around the noun."""

import re
from itertools import groupby
from typing import assert_never

from msgspec import Struct, structs

from solver.english.inflection import begins_with_vowel_sound
from solver.english.realisation.selectors import SelectorFormatter, SelectorWording
from solver.language.lexicon.base import Lexicon
from solver.language.lexicon.normalization import normalize_name, separate_words
from solver.language.semantics.interpreter import Interpreter
from solver.language.syntax.description import (
    Attribute,
    Between,
    Comparison,
    Deictic,
    Extreme,
    Facing,
    Group,
    Modifier,
    Negation,
    Ordinal,
    Phrase,
    Place,
    Relation,
    Row,
    Selector,
    View,
    get_landmarks,
    is_selector,
)

# A number or a letter that labels a room, as in "room 3" or "ward B".
_ROOM_LABEL_PATTERN = re.compile(r"[^\W\d_]|\S*\d\S*")
_LETTER_DIGIT_BOUNDARY_PATTERN = re.compile(r"(?<=[^\W\d_]{2})-?(?=\d)")
_OWN_NUMBER_PATTERN = re.compile(r"numbered (?:#?[\w-]*\d[\w-]*|[A-Z])")
_POSSESSIVE_PATTERN = re.compile(r"['\u2019]s? |^(?:my|your|our) ", re.IGNORECASE)
_ARTICLE_PATTERN = re.compile("^the ", re.IGNORECASE)


class PhrasePlan(Struct, frozen=True, gc=False):
    """A phrase's modifiers by position: adjectives, selectors that attach to the noun, and clauses that follow it."""

    adjectives: list[str]
    selectors: list[Selector]
    clauses: list[Modifier]
    possessor: str = ""
    """The possessive that replaces the article, such as "Anna's"."""
    repeats_outer_head: bool = False
    """Whether the phrase is a landmark with the same noun and selectors as the phrase that contains it."""
    number: str = ""
    """The number that follows the noun and replaces the article, as in "locker 3"."""
    is_plural: bool = False
    """Whether the phrase stands for all the objects that it fits, as "the windows" does."""


class PhraseFormatter:
    """Plans a phrase, and formats those of its parts that contain no landmark."""

    def __init__(self, interpreter: Interpreter) -> None:
        """Create a formatter for the domain and lexicon of `interpreter`."""
        self._interpreter = interpreter
        self._lexicon = interpreter.knowledge.lexicon
        self._get_word = self._lexicon.get_grammar_word
        self.selector_formatter = SelectorFormatter(interpreter)

    def plan_phrase(self, phrase: Phrase) -> PhrasePlan:
        """Sort the modifiers of `phrase` into adjectives, selectors, clauses and a possessor, in surface order."""
        if number := self._format_own_number(phrase):
            return PhrasePlan([], [], [], number=number)
        adjectives: list[tuple[float, str, str]] = []
        plan, owners = PhrasePlan([], [], []), []
        for modifier in phrase.modifiers:
            if isinstance(modifier, Attribute):
                wording = self._lexicon.get_wording(modifier.name, modifier.value)
                if wording.position == "before":
                    adjectives.append((wording.order, modifier.name, wording.text))
                elif wording.position == "owner":
                    owners.append(wording.text)
                else:
                    plan.clauses.append(modifier)
            elif self.selector_formatter.is_superlative_clause(modifier):
                plan.clauses.append(modifier)
            elif is_selector(modifier) and not get_landmarks(modifier):
                plan.selectors.append(modifier)
            elif type(modifier) is not Facing:
                plan.clauses.append(modifier)
        for clause in plan.clauses:
            if type(clause) is Group and clause.color:
                wording = self._lexicon.get_wording("color", clause.color)
                if all(text != wording.text for _, _, text in adjectives):
                    adjectives.append((wording.order, "color", wording.text))
        if len(plan.clauses) > 1:
            plan.clauses.sort(key=self._get_clause_sort_key)
        if adjectives:
            plan.adjectives.extend(self._order_adjectives(adjectives, phrase, plan))
        return structs.replace(plan, possessor=f" {self._get_word('and')} ".join(owners)) if owners else plan

    def _format_own_number(self, phrase: Phrase) -> str:
        """Return the number of a singular `phrase` whose only modifier is worded "numbered 3", and otherwise ""."""
        match phrase.modifiers:
            case (Attribute() as attribute,) if phrase.type is not None and len(phrase.referent) == 1:
                text = self._lexicon.get_wording(attribute.name, attribute.value).text
                return text.rpartition(" ")[2] if _OWN_NUMBER_PATTERN.fullmatch(text) else ""
        return ""

    def add_determiner(self, nominal: str, noun: str | None, is_indefinite: bool, use_another: bool = False) -> str:
        """Prefix `nominal` with "the" or, if `is_indefinite`, with "a", "an" or (with `use_another`) "another".

        An indefinite `noun` that is not a count noun takes no determiner.
        """
        if not is_indefinite:
            return f"{self._get_word('the')} {nominal}"
        if self._lexicon.get_noun_forms(noun or "").number != "count":
            return nominal
        if use_another:
            return f"{self._get_word('another')} {nominal}"
        return f"{self._get_word('an' if begins_with_vowel_sound(nominal) else 'a')} {nominal}"

    def format_nominal(self, phrase: Phrase, plan: PhrasePlan, selector_wording: SelectorWording) -> str:
        """Return the noun of `phrase` with its numeral, its adjectives and `selector_wording`, without a determiner."""
        referent_count = len(phrase.referent)
        numeral = (
            self._lexicon.entries.words.get(f"number-{referent_count}", str(referent_count))
            if referent_count > 1
            else ""
        )
        noun = self._format_noun(
            phrase,
            referent_count > 1 or selector_wording.is_plural or plan.is_plural,
            is_unmodified=not (plan.adjectives or plan.selectors),
        )
        return " ".join(
            filter(None, [numeral, selector_wording.before_noun, *plan.adjectives, noun, selector_wording.after_noun])
        )

    def format_ordinal_partitive(self, phrase: Phrase, plan: PhrasePlan, ordinal: Ordinal) -> str:
        """Return a partitive such as "the second from the left among the red cups".

        A clause after it then restricts the objects that are counted.
        """
        get_word = self._get_word
        if self.selector_formatter.is_middle(phrase, ordinal):
            position_words = [get_word("middle"), get_word("one"), get_word("of")]
        else:
            position_words = [
                get_word(f"rank-{ordinal.rank}"),
                get_word(f"from-{ordinal.direction}"),
                get_word("among"),
            ]
        return " ".join([get_word("the"), *position_words, self._format_definite_plural(phrase, plan)])

    def has_landmark_with_same_head(self, phrase: Phrase, plan: PhrasePlan) -> bool:
        return any(
            self.has_same_head(landmark, phrase) for clause in plan.clauses for landmark in get_landmarks(clause)
        )

    def format_selector_partitive(self, phrase: Phrase, plan: PhrasePlan) -> str:
        """Return a partitive such as "the leftmost of the red cups".

        It is for a phrase whose landmark would otherwise have identical words.
        """
        get_word = self._get_word
        selector, *other_selectors = plan.selectors
        is_superlative = (
            not other_selectors and self.selector_formatter.get_compared_objects(phrase, selector).bit_count() > 2
        )
        selector_text = self.selector_formatter.format_selectors(
            phrase, plan.selectors, is_standalone=False
        ).before_noun
        head = (
            [] if is_superlative and selector_text not in (get_word("top"), get_word("bottom")) else [get_word("one")]
        )
        return " ".join(
            [get_word("the"), selector_text, *head, get_word("of"), self._format_definite_plural(phrase, plan)]
        )

    def has_same_head(self, landmark: Phrase, outer: Phrase) -> bool:
        """Return whether `landmark` has the same noun and the same, non-empty selectors as the singular `outer`."""
        if not landmark.modifiers or landmark.type is None or outer.type is None or len(outer.referent) > 1:
            return False
        if self._lexicon.get_noun_forms(landmark.type).word != self._lexicon.get_noun_forms(outer.type).word:
            return False
        selectors = self.plan_phrase(landmark).selectors
        return bool(selectors) and set(selectors) == set(self.plan_phrase(outer).selectors)

    def format_room_name(self, name: str) -> str:
        """Return the noun phrase for the room `name`: "the kitchen", but "room 3" and "Anna's office"."""
        get_word, spaced_name = self._get_word, separate_words(_LETTER_DIGIT_BOUNDARY_PATTERN.sub(" ", name))
        text = (
            normalize_name(spaced_name)
            if self._lexicon.ontology.noun_taxonomy.is_known_word(normalize_name(spaced_name).partition(" ")[0])
            else spaced_name
        )
        if _ROOM_LABEL_PATTERN.fullmatch(spaced_name):
            text = f"{get_word('room')} {spaced_name}"
        elif _ROOM_LABEL_PATTERN.fullmatch(label := spaced_name.rpartition(" ")[2]):
            text = f"{text.rpartition(' ')[0]} {label}"
        elif not _POSSESSIVE_PATTERN.search(text):
            text = f"{get_word('the')} {_ARTICLE_PATTERN.sub('', text)}"
        return text

    def format_simple_clause(self, modifier: Modifier, phrase: Phrase | None = None) -> str:
        """Return the text of `modifier` as a clause. Raises TypeError if it has a landmark or selects by geometry.

        The text of a Group or a superlative depends on the `phrase` that contains it.
        """
        match modifier:
            case Attribute():
                return self._lexicon.get_wording(modifier.name, modifier.value).text
            case Deictic():
                return self._get_word(f"your-{modifier.direction}")
            case Negation() if modifier.type is not None:
                negated_landmark = self.add_determiner(
                    self._lexicon.get_noun_forms(modifier.type).word, modifier.type, is_indefinite=True
                )
                return negate_text(f"{self._lexicon.get_preposition(modifier.name)} {negated_landmark}", self._lexicon)
            case Negation():
                return negate_text(self._lexicon.get_wording(modifier.name, modifier.value or "").text, self._lexicon)
            case Place("middle") if self._interpreter.knowledge.layout.kind.is_image:
                return self._get_word("place-middle-of-picture")
            case Place():
                return self._get_word(f"place-{modifier.name}")
            case Row():
                return self._get_word(f"row-{modifier.name}")
            case Group():
                if modifier.count == 1:
                    return self._get_word("alone-plural" if phrase and phrase.referent[1:] else "alone")
                return format_group_clause(
                    modifier.count, modifier.middle, self._is_row(modifier, phrase), self._lexicon
                )
            case Facing():
                return self._get_word("faced-plural")
            case Comparison() if modifier.attribute:
                return self.selector_formatter.format_superlative(modifier, phrase)
            case Relation() | Between() | Extreme() | Ordinal() | Comparison() | View():
                raise TypeError(f"{modifier} is a selector or has a landmark")
        assert_never(modifier)

    def split_verb_and_complement(self, modifier: Modifier, phrase: Phrase | None = None) -> tuple[str, str | None]:
        """Return the lexicon key of the verb of `modifier` as a predicate, and its complement: ("has", "a beard").

        The complement is None if `modifier` has a landmark.
        """
        if get_landmarks(modifier):
            return "is", None
        text = self.format_simple_clause(modifier, phrase)
        for preposition, verb in ("with", "has"), ("without", "lacks"):
            if text.startswith(prefix := self._get_word(preposition) + " "):
                return verb, text.removeprefix(prefix)
        return "is", text

    def needs_verb(self, modifier: Modifier) -> bool:
        """Return whether `modifier` can follow the noun only in a relative clause, as in "that is not red"."""
        if isinstance(modifier, Negation):
            return self.split_verb_and_complement(modifier)[0] == "is"
        return (
            isinstance(modifier, Attribute)
            and self._lexicon.get_wording(modifier.name, modifier.value).position != "after"
        )

    def is_verbless_clause(self, modifier: Modifier) -> bool:
        """Return whether `modifier` can follow the noun without a verb, and no later clause could attach to it."""
        if isinstance(modifier, Relation):
            return False
        has_value = isinstance(modifier, (Attribute, Negation)) and modifier.value is not None
        return (
            isinstance(modifier, (Place, Row, Group))
            or self.selector_formatter.is_superlative_clause(modifier)
            or (has_value and not self.needs_verb(modifier))
        )

    def ends_with_noun(self, phrase: Phrase) -> bool:
        """Return whether the text of the outermost `phrase` ends with its noun."""
        plan = self.plan_phrase(phrase)
        return not (
            plan.clauses
            or (plan.selectors and self.selector_formatter.format_selectors(phrase, plan.selectors, True).after_noun)
        )

    def has_heavy_landmark(self, modifier: Modifier) -> bool:
        """Return whether a landmark of `modifier` has clauses of its own and is not introduced by a first step."""
        return any(not landmark.step and self.plan_phrase(landmark).clauses for landmark in get_landmarks(modifier))

    def _is_row(self, group: Group, phrase: Phrase | None) -> bool:
        """Return whether the members of `group` form a horizontal row. False if `phrase` is None."""
        knowledge = self._interpreter.knowledge
        clear_groups = knowledge.grouping.find_clear_groups(knowledge.index_by_id[phrase.referent[0]]) if phrase else {}
        members = clear_groups.get((group.count, group.color))
        return members is not None and (
            knowledge.frame.is_row(members, "left") or knowledge.frame.is_row(members, "front")
        )

    def _format_definite_plural(self, phrase: Phrase, plan: PhrasePlan) -> str:
        """Return the plural of the noun of `phrase`, with its determiner and adjectives: "the red cups"."""
        return " ".join(
            [plan.possessor or self._get_word("the"), *plan.adjectives, self._format_noun(phrase, is_plural=True)]
        )

    def _order_adjectives(
        self, adjectives: list[tuple[float, str, str]], phrase: Phrase, plan: PhrasePlan
    ) -> list[str]:
        """Sort the (order, attribute, text) tuples `adjectives` in place, and return their texts.

        In a singular phrase, consecutive values of one attribute are coordinated: "red and blue".
        """
        adjectives.sort()
        # A plural is not coordinated: "the red and blue cups" could mean red cups and blue cups.
        is_plural = len(phrase.referent) > 1 or bool(plan.clauses and plan.selectors)
        if is_plural or len({name for _, name, _ in adjectives}) == len(adjectives):
            return [text for _, _, text in adjectives]
        runs = groupby(adjectives, key=lambda adjective: adjective[1])
        return [self._coordinate_adjectives([text for _, _, text in run]) for _, run in runs]

    def _coordinate_adjectives(self, adjectives: list[str]) -> str:
        """Join `adjectives` as in "black, blue and yellow".

        They are joined by spaces instead if one before the last may be a noun for an object, as in "the orange and".
        """
        knowledge, (*leading, last) = self._interpreter.knowledge, adjectives
        if not leading or any(
            knowledge.get_noun_extension(adjective).excludes != knowledge.all_objects for adjective in leading
        ):
            return " ".join(adjectives)
        return f"{', '.join(leading)} {self._get_word('and')} {last}"

    def _format_noun(self, phrase: Phrase, is_plural: bool, is_unmodified: bool = False) -> str:
        """Return the noun of `phrase`. A generic head is "things", "thing" if `is_unmodified`, or else "one"."""
        if phrase.type is None:
            return self._get_word("things" if is_plural else "thing" if is_unmodified else "one")
        return self._lexicon.get_plural(phrase.type) if is_plural else self._lexicon.get_noun_forms(phrase.type).word

    def _get_clause_sort_key(self, modifier: Modifier) -> tuple[bool, int, float]:
        """Return a key that sorts clauses by syntactic weight, and then by adjective order.

        A comparison such as "closest to" sorts last, because it selects among the objects that the other clauses leave.
        """
        weight = len(get_landmarks(modifier)) + 2 * self.has_heavy_landmark(modifier)
        order = (
            self._lexicon.get_wording(modifier.name, modifier.value).order if isinstance(modifier, Attribute) else 100
        )
        return isinstance(modifier, Comparison), weight, order


def format_group_clause(count: int, is_middle: bool, is_row: bool, lexicon: Lexicon) -> str:
    """Return the clause that locates an object in a group or row of `count`, or in its middle if `is_middle`."""
    if count == 2:
        return lexicon.get_grammar_word("in-pair")
    opening = lexicon.get_grammar_word(f"{'amid' if is_middle else 'in'}-{'row' if is_row else 'group'}")
    return f"{opening} {lexicon.get_grammar_word(f'number-{count}')}"


def negate_text(text: str, lexicon: Lexicon) -> str:
    """Return the negation of `text`: swap a leading "with" and "without", or remove or add a leading "not"."""
    with_prefix, without_prefix, not_prefix = (
        lexicon.get_grammar_word(key) + " " for key in ("with", "without", "not")
    )
    for prefix, negated_prefix in ((with_prefix, without_prefix), (without_prefix, with_prefix), (not_prefix, "")):
        if text.startswith(prefix):
            return negated_prefix + text.removeprefix(prefix)
    return not_prefix + lexicon.entries.words.get(f"alone-{text}", text)
