"""The tables from word sequences to their senses, and the table of the terms that a lexicon has in any scene."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, cast

from msgspec.structs import replace

from solver.english.parsing.word_splitter import WordSplitter
from solver.english.realisation.modifier_ordering import format_group_clause, negate_text
from solver.language.knowledge.asserted_relations import SUPPORT_RELATIONS
from solver.language.knowledge.clusters import MAX_GROUP_SIZE
from solver.language.lexicon.base import Lexicon
from solver.language.lexicon.normalization import normalize_name
from solver.language.lexicon.word_lists import is_negative_value
from solver.language.syntax.description import GRADES, MAX_RANK, PLACE_NAMES, ROW_NAMES
from solver.language.syntax.mention import (
    Mention,
    ParsedAttribute,
    ParsedClosest,
    ParsedDeictic,
    ParsedExtreme,
    ParsedGrade,
    ParsedGroup,
    ParsedMiddle,
    ParsedNegation,
    ParsedOrdinal,
    ParsedRegion,
    ParsedRelation,
    ParsedRow,
)
from solver.scene.geometry.reference_frame import AXIS_BY_DIRECTION, Direction

WordSequence = tuple[str, ...]

# Of several parses, those with the lowest total penalty are kept. A sense is penalized if it matches nothing in the
# domain, and penalized more if it skips words.
OUT_OF_DOMAIN_PENALTY = 2
SKIPPED_WORD_PENALTY = 3

OBJECT_PRONOUN_KEYS = ("object", "object-plural", "object-male", "object-female")
_WORD_KEYS_BY_TERMINAL = {
    "ARTICLE": ("the", "a", "an", "another"),
    "AND": ("and",),
    "THAT": ("that",),
    "NOT": ("not",),
    "IS": ("is", "is-plural"),
    "BOTH": ("both",),
    "BETWEEN": ("between",),
    "WHICHEVER": ("whichever",),
    "OF": ("of", "among"),
}
_PUNCTUATION_BY_TERMINAL = {
    "COMMA": ",",
    "OPEN": "(",
    "CLOSE": ")",
    "CLOSER": ".!?\"'\u201d\u2019",
    "OPENER": "\"'\u201c\u2018",
}


class Sense(NamedTuple):
    """One meaning of a term, and the penalty for a parse that uses it."""

    semantic_value: object
    penalty: int = 0


type _SenseTable = dict[WordSequence, dict[str, list[Sense]]]


class TermIndex:
    """A table from word sequences to their senses in each word class."""

    def __init__(self, lexicon: Lexicon, splitter: WordSplitter) -> None:
        """Create an empty table whose texts come from `lexicon` and are tokenized by `splitter`."""
        self.senses_by_words: _SenseTable = {}
        self.words: set[str] = set()
        self.max_term_length = 1
        self._lexicon, self.splitter = lexicon, splitter

    def add_terms(self, word_class: str, texts: Iterable[str], semantic_value: object = None, penalty: int = 0) -> None:
        """Add a sense with `semantic_value` and `penalty` to each of `texts`, as a term of `word_class`."""
        for words in filter(None, map(self.splitter.split_words, dict.fromkeys(texts))):
            senses = self.senses_by_words.setdefault(words, {}).setdefault(word_class, [])
            if (sense := Sense(semantic_value, penalty)) not in senses:
                senses.append(sense)
            self.words.update(words)
            self.max_term_length = max(self.max_term_length, len(words))

    def add_nouns(self, names: Iterable[str]) -> None:
        """Add the singular and plural forms of the types `names`. A plural that equals the singular has a penalty."""
        for name in names:
            noun_forms = self._lexicon.get_noun_forms(name)
            self.add_terms("NOUN", [noun_forms.word, name], Mention(name))
            for plural in [self._lexicon.get_plural(name), *[noun_forms.word] * (noun_forms.number != "count")]:
                self.add_terms("NOUN", [plural], Mention(name, plural=True), penalty=int(plural == noun_forms.word))

    def add_values(self, values: Iterable[tuple[str, str]]) -> None:
        """Add terms for each (attribute, value) pair in `values`, and for its negation if that has no "not"."""
        lexicon = self._lexicon
        for name, value in values:
            wording, attribute = lexicon.get_wording(name, value), ParsedAttribute(((name, value),))
            if wording.position == "after":
                self.add_terms("PLACE", [wording.text], attribute)
            elif wording.position == "owner":
                self.add_terms(
                    "ADJECTIVE",
                    [wording.text, wording.text.removeprefix(lexicon.get_grammar_word("the") + " ")],
                    attribute,
                )
                self.add_terms(
                    "ADJECTIVE",
                    [negate_text(wording.text, lexicon).removeprefix(lexicon.get_grammar_word("not") + " ")],
                    attribute,
                )
            else:
                is_boolean = lexicon.ontology.normalize_value(name, value) in ("true", "false")
                is_word = not is_boolean and lexicon.ontology.get_attribute_kind(name, value) in ("category", "role")
                self.add_terms("ADJECTIVE", [wording.text, value] if is_word else [wording.text], attribute)
            negated_text = negate_text(wording.text, lexicon)
            if not (is_negative_value(value) or negated_text.startswith(lexicon.get_grammar_word("not") + " ")):
                self.add_terms(
                    "PLACE" if wording.position == "after" else "ADJECTIVE",
                    [negated_text],
                    ParsedNegation((attribute,)),
                )

    def add_relations(self, relation_by_text: Mapping[str, str]) -> None:
        """Add prepositions for each relation in `relation_by_text`, and for its negation if that has no "not"."""
        lexicon = self._lexicon
        for relation_text, name in relation_by_text.items():
            # A scene file may name a relation "left", but that is not a preposition: "the lamp left the door".
            texts = [
                text
                for text in (relation_text, lexicon.get_preposition(name))
                if normalize_name(text) not in AXIS_BY_DIRECTION
            ]
            self.add_terms("PREPOSITION", texts, ParsedRelation(name))
            negated_texts = [negate_text(normalize_name(text), lexicon) for text in texts]
            lexical_negations = [
                text for text in negated_texts if not text.startswith(lexicon.get_grammar_word("not") + " ")
            ]
            self.add_terms("PREPOSITION", lexical_negations, ParsedNegation((ParsedRelation(name),)))


@lru_cache(8)
def build_lexicon_terms(lexicon: Lexicon) -> TermIndex:
    """Return the terms of `lexicon` that do not depend on a scene."""
    terms, entries = TermIndex(lexicon, WordSplitter(lexicon)), lexicon.entries
    texts_by_key: dict[str, list[str]] = defaultdict(list)
    for key, text in entries.words.items():
        base, alternatives_marker, _ = key.partition("-also")
        texts_by_key[base] += text.split(",") if alternatives_marker else [text]
    for word_class, keys, semantic_value, penalty in _iter_closed_classes(list(texts_by_key)):
        for text in (text for key in keys for text in texts_by_key[key]):
            # "You" or "your", as in "closest to you", makes the direction relative to the hearer.
            is_hearer_relative = isinstance(semantic_value, ParsedExtreme) and not {"you", "your"}.isdisjoint(
                text.split()
            )
            terms.add_terms(
                word_class,
                [text],
                replace(cast(ParsedExtreme, semantic_value), owner="hearer") if is_hearer_relative else semantic_value,
                penalty,
            )
    _add_compound_terms(terms, lexicon, texts_by_key)
    for word_class, marks in _PUNCTUATION_BY_TERMINAL.items():
        terms.add_terms(word_class, marks, penalty=SKIPPED_WORD_PENALTY * (len(marks) > 1))
    for before, _, after in (
        verb.wording.partition("{object}") for verb in entries.verbs.values() if not verb.has_goal
    ):
        terms.add_terms("OPENER", [before], penalty=SKIPPED_WORD_PENALTY)
        terms.add_terms("CLOSER", [after], penalty=SKIPPED_WORD_PENALTY)
    terms.add_nouns(
        noun_name for name, noun in entries.nouns.items() for noun_name in (name, *noun.synonyms, *noun.kind_of)
    )
    terms.add_values(
        (name, value_name)
        for name, attribute in entries.attributes.items()
        if attribute.place != "owner"
        for value, entry in attribute.values.items()
        for value_name in (value, *entry.synonyms, *entry.kind_of)
    )
    for name, relation in entries.relations.items():
        terms.add_relations(
            {
                relation_name: lexicon.ontology.normalize_relation(relation_name)
                for relation_name in (name, *relation.synonyms)
            }
        )
    return terms


def split_words(lexicon: Lexicon, text: str) -> WordSequence:
    """Split `text` as `Vocabulary.split_words` does in a scene without labels."""
    return build_lexicon_terms(lexicon).splitter.split_words(text)


def _add_compound_terms(terms: TermIndex, lexicon: Lexicon, texts_by_key: Mapping[str, list[str]]) -> None:
    """Add to `terms` those that combine several grammar words, such as "second closest to" and "on it"."""
    for rank in range(2, MAX_RANK + 1):
        ordinal_word = lexicon.get_grammar_word(f"rank-{rank}")
        for direction in list[Direction](["front", "back"]):
            terms.add_terms(
                "PLACE",
                [f"{ordinal_word} {texts_by_key[f'your-most-{direction}'][0]}"],
                ParsedOrdinal(rank, direction, "hearer"),
            )
        for name in "closest", "farthest":
            closest = ParsedClosest(Mention(), name == "farthest", rank)
            terms.add_terms("CLOSEST", [f"{ordinal_word} {text}" for text in texts_by_key[name]], closest)
    for count in range(2, MAX_GROUP_SIZE + 1):
        for is_middle in False, count > 2:
            wordings = [format_group_clause(count, is_middle, is_row, lexicon) for is_row in (False, True)]
            terms.add_terms("PLACE", wordings, ParsedGroup(count, is_middle))
    for name in SUPPORT_RELATIONS:
        pronouns = [pronoun for key in OBJECT_PRONOUN_KEYS for pronoun in texts_by_key[key]]
        terms.add_terms("CARRIED", [f"{lexicon.get_preposition(name)} {pronoun}" for pronoun in pronouns], name)


def _iter_closed_classes(keys: Sequence[str]) -> Iterator[tuple[str, Sequence[str], object, int]]:
    """Yield (word class, lexicon keys, semantic value, penalty) for each group of grammar words.

    `keys` are all the lexicon's word keys, among which the numerals are found.
    """
    for word_class, class_keys in _WORD_KEYS_BY_TERMINAL.items():
        yield word_class, class_keys, None, 0
    for word_class in "OPENER", "HEDGE", "CLOSER":
        yield word_class, [word_class.lower()], None, SKIPPED_WORD_PENALTY
    yield "NOUN", ["one", "thing"], Mention(), 0
    yield "NOUN", ["things"], Mention(plural=True), 0
    for direction in AXIS_BY_DIRECTION:
        selector_prefixes = (
            "",
            "of-two-",
            "most-",
            "end-",
            "level-of-two-",
            "level-most-",
            "seen-of-two-",
            "seen-most-",
        )
        postmodifier_prefixes = ("at-", "at-end-", "your-of-two-", "your-most-")
        yield "SELECTOR", [prefix + direction for prefix in selector_prefixes], ParsedExtreme(direction), 0
        yield "PLACE", [prefix + direction for prefix in postmodifier_prefixes], ParsedExtreme(direction), 0
        yield "PLACE", [f"your-{direction}", f"at-your-{direction}"], ParsedDeictic(direction), 0
        yield "FROM", [f"from-{direction}", f"from-your-{direction}"], ParsedExtreme(direction), 0
    for name in "closest", "farthest":
        yield "CLOSEST", [name], ParsedClosest(Mention(), is_farthest=name == "farthest"), 0
    # The negative penalty prefers "on the floor" as a region over a relation to an object of type floor.
    yield from (("PLACE", [f"place-{region}"], ParsedRegion(region), -1) for region in PLACE_NAMES)
    yield "PLACE", ["place-middle-of-picture"], ParsedRegion("middle"), -1
    yield from (("PLACE", [f"row-{row}"], ParsedRow(row), -1) for row in ROW_NAMES)
    yield "PLACE", ["alone", "alone-plural"], ParsedRegion("alone"), 0
    yield "SELECTOR", ["middle"], ParsedMiddle(), 0
    yield "PLACE", ["at-middle"], ParsedMiddle(), 0
    for name, grade in (*zip(GRADES, GRADES, strict=True), ("widest", "longest")):
        yield "SELECTOR", [name, f"{name}-of-two"], ParsedGrade(grade), 0
    for rank in range(1, MAX_RANK + 1):
        yield "SELECTOR", [f"rank-{rank}"], ParsedOrdinal(rank), 0
    for key in keys:
        if match := re.fullmatch(r"number-(\d+)", key):
            yield "COUNT", [key], int(match[1]), 0
