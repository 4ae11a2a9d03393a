"""Attribute values in a text: bare, quoted, or with their attribute's name in either order."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from solver.english.attribute_words import load_attribute_words
from solver.english.parsing.attributes.paraphrases import (
    iter_boolean_paraphrases,
    iter_name_paraphrases,
)
from solver.english.parsing.attributes.phrase_table import PhraseTable, SplitFunction, Words, build_phrase_table
from solver.english.parsing.attributes.quantity_phrases import NumericAttribute, QuantityScanner, parse_ordinal
from solver.english.parsing.attributes.superlatives import SuperlativeMatcher
from solver.english.parsing.attributes.value_table import ValueTable
from solver.english.parsing.word_splitter import CLOSING_QUOTES, OPENING_QUOTES
from solver.language.lexicon.attribute_kinds import parse_attribute_name
from solver.language.lexicon.base import Lexicon
from solver.language.lexicon.normalization import normalize_name
from solver.language.lexicon.quantities import Quantity, parse_bounds
from solver.language.syntax.mention import ParsedAttribute, ParsedGrade

type _Pair = tuple[str, str]

_ARTICLES = ("the", "a", "an")
# These tell attributes apart, as in "from London" and "to London".
_ROLE_PREPOSITIONS = frozenset({"from", "to", "by", "for"})
_CODE_PATTERN = re.compile(r"\w*\d\w*|[^\W\d_a]")
_MAX_QUOTED_WORD_COUNT = 12


class AttributeMatch(NamedTuple):
    """A span that ends before the word at `end`, with its word class and its alternative `senses`.

    `is_bare` is true for a value without quotes, unit or name. `is_stated` is false if no object has such a value.
    """

    word_class: str
    end: int
    senses: Sequence[ParsedAttribute | ParsedGrade]
    is_bare: bool = False
    is_stated: bool = True


class _ValueSpan(NamedTuple):
    """A value that ends before the word at `end`, with the (attribute, value) `pairs` that it may denote."""

    end: int
    pairs: list[_Pair]
    is_bare: bool = False
    is_stated: bool = True
    is_approximate: bool = False


class AttributeMatcher:
    """Finds the values of a domain's attributes in texts that `split_words` has tokenized.

    `stated_pairs` are the domain's (attribute, value) pairs. `is_known_word` tells whether a word has other uses.
    """

    def __init__(
        self,
        lexicon: Lexicon,
        stated_pairs: Iterable[_Pair],
        split_words: SplitFunction,
        is_known_word: Callable[[str], bool],
    ) -> None:
        """Build the tables of names and values for `stated_pairs`, with the words of `lexicon`."""
        self._lexicon, self._ontology, self._is_known_word = lexicon, lexicon.ontology, is_known_word
        words = load_attribute_words()
        self._names = PhraseTable[str](split_words)
        self._values = ValueTable(lexicon, split_words, self._is_noun)
        self._boolean_adjectives, self._boolean_clauses = (
            PhraseTable[_Pair](split_words),
            PhraseTable[_Pair](split_words),
        )
        self._boolean_fragments = PhraseTable[_Pair](split_words)
        self._introducers = build_phrase_table(split_words, words.introducers)
        self._articles = build_phrase_table(split_words, _ARTICLES)
        self._label_introducers = build_phrase_table(split_words, words.label_introducers)
        self._links = build_phrase_table(split_words, words.links)
        self._ordinals = {word: str(number) for number, word in enumerate(words.ordinals, 1)}
        self._wording_words: dict[str, set[str]] = defaultdict(set)
        self._names_by_kind: dict[str, dict[str, None]] = defaultdict(dict)
        quantities_by_name: dict[str, set[Quantity]] = defaultdict(set)
        for name, value in stated_pairs:
            self._add_value(name, value)
            if quantity := self._ontology.get_quantity(name, value):
                quantities_by_name[name].add(quantity)
        self._numeric_attributes = [
            NumericAttribute(name, quantities, {quantity.unit for quantity in quantities})
            for name, quantities in quantities_by_name.items()
        ]
        for name in self._wording_words:
            self._add_name(name)
        self._omissible_names = [
            name
            for name in self._wording_words
            if self._ontology.is_identifier_attribute(name) or words.privatives.isdisjoint(normalize_name(name).split())
        ]
        self._quantity_scanner = QuantityScanner(split_words)
        self._superlative_matcher = SuperlativeMatcher(lexicon, self._numeric_attributes, split_words)

    def iter_matches(self, words: Words, start: int) -> Iterator[AttributeMatch]:
        """Yield every attribute term that begins at index `start` of `words`, the approximate ones last."""
        yield from sorted(self._iter_unordered_matches(words, start), key=_is_approximate)

    def _iter_unordered_matches(self, words: Words, start: int) -> Iterator[AttributeMatch]:
        """Yield the superlatives, Booleans and other values that begin at index `start` of `words`."""
        for end, is_clause, grades in self._superlative_matcher.iter_matches(words, start):
            yield AttributeMatch("PLACE" if is_clause else "SELECTOR", end, grades)
        for word_class, table in ("ADJECTIVE", self._boolean_adjectives), ("PLACE", self._boolean_clauses):
            for end, pairs in table.iter_matches(words, start):
                yield AttributeMatch(word_class, end, [ParsedAttribute(tuple(pairs))])
        for end, pairs in self._boolean_fragments.iter_matches(words, start):
            yield _to_match("LABEL", _ValueSpan(end, pairs, is_bare=True, is_approximate=True))
        for span in self._iter_unnamed_values(words, start):
            kinds = {self._ontology.get_attribute_kind(*pair) for pair in span.pairs}
            is_name = span.is_approximate or any(value[:1].isupper() for _, value in span.pairs)
            is_label = is_name or not kinds <= {"category", "part", "role"}
            yield _to_match("LABEL" if is_label else "ADJECTIVE", span)
            yield from [_to_match("PLACE", span)] if parse_bounds(span.pairs[0][1]) else ()
        for span in self._iter_named_values(words, start):
            yield from (_to_match("LABEL", variant) for variant in (span, *_iter_possessives(words, span)))
            # "Weighing 2 kg" may follow another clause too.
            yield from [_to_match("PLACE", span)] if words[start].endswith(("ing", "ed", "without")) else ()
        for introducer_end, (introducer, *_) in self._introducers.iter_matches(words, start):
            for value_start in self._articles.list_optional_ends(words, introducer_end):
                spans = [*self._iter_named_values(words, value_start), *self._iter_unnamed_values(words, value_start)]
                for span in spans:
                    may_be_landmark = span.is_bare and value_start > introducer_end
                    if pairs := [
                        pair for pair in span.pairs if self._can_introduce(introducer, pair[0], span, may_be_landmark)
                    ]:
                        end = span.end + 2 * (introducer == "with" and words[span.end :][:2] == ("on", "it"))
                        yield _to_match("PLACE", span._replace(end=end, pairs=pairs, is_bare=False))

    def collect_words(self) -> set[str]:
        """Return the words of all the paraphrases, which spelling correction must leave alone."""
        tables = self._names, self._values, self._boolean_adjectives, self._boolean_clauses, self._superlative_matcher
        return {word for table in (*tables, self._boolean_fragments) for word in table.collect_words()}

    def _add_value(self, name: str, value: str) -> None:
        """Add `value` of the attribute `name` and its paraphrases to the tables."""
        kind = self._ontology.get_attribute_kind(name, value)
        if kind == "boolean":
            for text, is_true, is_clause in iter_boolean_paraphrases(name):
                table = self._boolean_clauses if is_clause else self._boolean_adjectives
                table.add_phrases([text], (name, str(is_true).lower()))
            # "The unpaid boat" may stand for one with unpaid fees.
            if (state := normalize_name(name).rpartition(" ")[2]) in load_attribute_words().subject_states:
                self._boolean_fragments.add_phrases([state], (name, "true"))
                self._boolean_fragments.add_phrases([f"un{state}"], (name, "false"))
            return
        self._names_by_kind[kind][name] = None
        self._wording_words[name].update(self._lexicon.get_wording(name, value).text.replace(value, "").split())
        self._values.add_value(name, value)

    def _add_name(self, name: str) -> None:
        """Add the paraphrases of `name`. A word that is another attribute's whole name stands only for that."""
        self._names.add_phrases([name, parse_attribute_name(name).base], name)
        self._names.add_phrases(iter_name_paraphrases(self._lexicon, name), name, tier=1)
        if name in self._names_by_kind["label"] or name in self._names_by_kind["number"]:
            tier = 1 if self._ontology.is_identifier_attribute(name) else 2
            self._names.add_phrases(load_attribute_words().label_introducers, name, tier)

    def _iter_named_values(self, words: Words, start: int) -> Iterator[_ValueSpan]:
        """Yield each "aisle 3", "battery is low", "low battery" or "3rd floor" that begins at index `start`."""
        for name_end, names in self._names.iter_matches(words, start):
            # After a noun, an unknown word may be anything. After "named" or "from", it is a value.
            may_be_unknown = words[name_end - 1].endswith("ed") or words[name_end - 1] in _ROLE_PREPOSITIONS
            for link_end in self._links.list_optional_ends(words, name_end):
                has_article = may_be_unknown and words[link_end : link_end + 1] == ("the",)
                for value_start in range(link_end, link_end + has_article + 1):
                    spans = [*self._iter_values(words, value_start, names)]
                    yield from spans or self._iter_unstated_values(words, value_start, names, may_be_unknown)
        all_names = list(self._wording_words)
        spans = [*self._iter_values(words, start, all_names)]
        for word in words[start : start + 1]:
            if word in ("no", "without", "zero"):
                counts = [name for name in self._names_by_kind["quantity"] if self._is_stated_quantity((name, "0"))]
                spans.append(_ValueSpan(start + 1, [(name, "0") for name in counts]))
            elif digits := parse_ordinal(word) or self._ordinals.get(word):
                locations = [
                    name for name in self._names_by_kind["number"] if not self._ontology.is_identifier_attribute(name)
                ]
                spans.append(_ValueSpan(start + 1, [(name, digits) for name in locations]))
            elif not spans and (word in self._ontology.adjectives or word in load_attribute_words().scalar_values):
                adjectival_names = self._names_by_kind["part"] | self._names_by_kind["category"]
                spans.append(_ValueSpan(start + 1, [(name, word) for name in adjectival_names]))
        for span in spans:
            for end, names in self._names.iter_matches(words, span.end + (words[span.end :][:1] == ("-",))):
                # In "London to Paris", the preposition belongs to the next value.
                is_noun = words[end - 1] not in load_attribute_words().prepositions
                # In "the box labelled Target", the verb belongs to the next value, even if a label is "box".
                is_verb = any(self._label_introducers.iter_matches(words, span.end)) or words[end - 1].endswith("ed")
                pairs = [
                    pair
                    for pair in span.pairs
                    if pair[0] in names and not (is_verb and self._ontology.is_label_attribute(pair[0]))
                ]
                if is_noun and pairs:
                    yield _ValueSpan(end, pairs, is_approximate=span.is_approximate)

    def _iter_unnamed_values(self, words: Words, start: int) -> Iterator[_ValueSpan]:
        """Yield each value that begins at index `start`, for the attributes that it may mean without a name."""
        for span in self._iter_listed_values(words, start, self._omissible_names):
            yield span._replace(pairs=self._prefer_own_number(span.pairs))
            yield from _iter_possessives(words, span)
        for phrase in self._quantity_scanner.iter_phrases(words, start):
            pairs = [
                (attribute.name, value)
                for attribute in self._numeric_attributes
                if (value := attribute.to_value(phrase))
            ]
            # "Above 3" places an object relative to number 3, and "the 3 bin" has that number rather than that aisle.
            if phrase.is_threshold:
                pairs = [pair for pair in pairs if pair[0] in self._names_by_kind["quantity"]]
                measures = [
                    pair for pair in pairs if parse_attribute_name(pair[0]).base == "age" and not phrase.has_unit
                ]
                yield from [_ValueSpan(phrase.end, measures or pairs)] if pairs else ()
            elif phrase.has_unit:
                yield from [_ValueSpan(phrase.end, pairs)] if pairs else ()
            else:
                identifiers = [pair for pair in pairs if self._ontology.is_identifier_attribute(pair[0])]
                stated_pairs = self._prefer_own_number([*filter(self._is_stated_quantity, identifiers or pairs)])
                if stated_pairs or identifiers:
                    yield _ValueSpan(phrase.end, stated_pairs or identifiers, True, bool(stated_pairs))

    def _iter_values(self, words: Words, start: int, names: Sequence[str]) -> Iterator[_ValueSpan]:
        """Yield each stated value, quantity or threshold of the attributes `names` that begins at index `start`."""
        yield from self._iter_listed_values(words, start, names)
        attributes = [attribute for attribute in self._numeric_attributes if attribute.name in names]
        for phrase in self._quantity_scanner.iter_phrases(words, start) if attributes else ():
            if pairs := [(attribute.name, value) for attribute in attributes if (value := attribute.to_value(phrase))]:
                yield _ValueSpan(phrase.end, pairs)

    def _iter_listed_values(self, words: Words, start: int, names: Sequence[str]) -> Iterator[_ValueSpan]:
        """Yield each stated value of the attributes `names` that begins at index `start`, with its quotes.

        Any other text in double quotes is a label that no object has.
        """
        is_quoted, has_quoted_match = bool(OPENING_QUOTES.intersection(words[start : start + 1])), False
        for value_start in range(start, start + is_quoted + 1):
            for end, stated_pairs, is_fragment in self._values.iter_matches(words, value_start):
                is_closed = bool(CLOSING_QUOTES.intersection(words[end : end + 1])) and words[end + 1 :][:1] != ("s",)
                pairs = [pair for pair in stated_pairs if pair[0] in names]
                if pairs and not _has_sign(words, end) and (value_start == start or is_closed or end == len(words)):
                    has_quoted_match |= value_start > start
                    is_bare = value_start == start and not is_closed
                    yield _ValueSpan(end + is_closed, pairs, is_bare, is_approximate=is_fragment)
        label_names = [name for name in names if self._ontology.is_label_attribute(name)]
        if is_quoted and label_names and not has_quoted_match and words[start] not in "'\u2018":
            quoted_words = words[start + 1 : start + _MAX_QUOTED_WORD_COUNT]
            length = next((index for index, word in enumerate(quoted_words) if word in '"\u201d\u00bb'), 0)
            if length and quoted_words[0] not in _ARTICLES:
                text = " ".join(quoted_words[:length])
                yield _ValueSpan(start + length + 2, [(name, text) for name in label_names], is_stated=False)

    def _is_noun(self, word: str) -> bool:
        """Return whether `word` is an attribute's name, or a noun of the lexicon or the domain."""
        is_known_noun = self._is_known_word(word) and self._ontology.noun_taxonomy.is_known_word(word)
        is_content_word = len(word) > 2 and word not in load_attribute_words().prepositions
        return is_content_word and (is_known_noun or any(self._names.iter_matches((word,), 0)))

    def _iter_unstated_values(
        self, words: Words, start: int, names: Sequence[str], may_be_unknown: bool
    ) -> Iterator[_ValueSpan]:
        """Yield the word at `start` as a value of `names`, if it is a code or, with `may_be_unknown`, unknown."""
        for word in words[start : start + 1]:
            is_code = (_CODE_PATTERN.fullmatch(word) or _has_sign(words, start + 1)) and any(
                name in self._names_by_kind["label"] for name in names
            )
            is_value = is_code or (may_be_unknown and word.isalpha() and not self._is_known_word(word))
            end = start + 1 + _has_sign(words, start + 1)
            if is_value and (
                pairs := [
                    (name, "".join(words[start:end])) for name in names if name not in self._names_by_kind["quantity"]
                ]
            ):
                yield _ValueSpan(end, pairs, is_stated=False)

    def _can_introduce(self, introducer: str, name: str, span: _ValueSpan, may_be_landmark: bool) -> bool:
        """Return whether `introducer`, such as "on", may precede `span` as a value of the attribute `name`.

        Otherwise it starts a relation to another object: "on the Shell logo". `may_be_landmark` is true for a bare
        value with an article, as in "on the Toyota".
        """
        preposition, wording_words = introducer.rpartition(" ")[2], self._wording_words[name]
        if preposition in wording_words and (preposition != "with" or not span.is_bare):
            return True
        if not wording_words.isdisjoint(_ROLE_PREPOSITIONS) and (span.is_bare or preposition in _ROLE_PREPOSITIONS):
            return False
        # A `hole_id` may identify another object, which is the source or the purpose of this one.
        if (
            self._ontology.is_identifier_attribute(name)
            and " " in normalize_name(name)
            and preposition in ("from", "for")
        ):
            return not may_be_landmark
        if self._ontology.is_identifier_attribute(name):
            return not span.is_bare and preposition not in load_attribute_words().prepositions - {"with"}
        return not may_be_landmark or preposition == "with"

    def _prefer_own_number(self, pairs: list[_Pair]) -> list[_Pair]:
        """Return the `pairs` of the attribute `number` if there are any: "seat A" is not the seat in row A."""
        return [pair for pair in pairs if self._ontology.normalize_attribute(pair[0]) == "number"] or pairs

    def _is_stated_quantity(self, pair: _Pair) -> bool:
        """Return whether an object has the quantity of the (attribute, value) `pair`."""
        quantity = self._ontology.get_quantity(*pair)
        return any(
            attribute.name == pair[0] and quantity in attribute.quantities for attribute in self._numeric_attributes
        )


def _iter_possessives(words: Words, span: _ValueSpan) -> Iterator[_ValueSpan]:
    """Yield `span` with the "'s" that follows it in `words`, if any."""
    if words[span.end : span.end + 2] in (("'", "s"), ("\u2019", "s")):
        yield span._replace(end=span.end + 2, is_bare=False)


def _has_sign(words: Words, end: int) -> bool:
    """Return whether the word before index `end` is a code with a sign after it, so that "A" is only part of "A+"."""
    return len(words[end - 1]) <= 2 and words[end - 1].isalpha() and words[end : end + 1] in (("+",), ("-",), ("#",))


def _to_match(word_class: str, span: _ValueSpan) -> AttributeMatch:
    attribute = ParsedAttribute(tuple(span.pairs), is_approximate=span.is_approximate)
    return AttributeMatch(word_class, span.end, [attribute], span.is_bare, span.is_stated)


def _is_approximate(match: AttributeMatch) -> bool:
    return any(isinstance(sense, ParsedAttribute) and sense.is_approximate for sense in match.senses)
