"""Numbers, quantities and thresholds in a text, and the attribute values that they stand for."""

import re
from collections.abc import Iterator, Set
from typing import NamedTuple

from solver.english.attribute_words import load_attribute_words
from solver.english.parsing.attributes.phrase_table import PhraseTable, SplitFunction, Words
from solver.language.lexicon.attribute_kinds import parse_attribute_name, spell_in_digits
from solver.language.lexicon.quantities import (
    DATE_UNIT,
    MONEY_DIMENSION,
    TIME_UNIT,
    Quantity,
    find_unit,
    format_bounds,
    get_dimension,
    parse_quantity,
)
from solver.language.lexicon.word_lists import load_quantity_words, load_unit_words

_MAX_QUANTITY_WORD_COUNT = 5
_ORDINAL_PATTERN = re.compile(r"(\d+)(?:st|nd|rd|th)")
_HALF_PATTERN = re.compile(r"^half (?:an? )?(?=\w)")
# A noun for an object of some measure: "41-footer", "10-pounder".
_UNIT_NOUN_PATTERN = re.compile(r"(?<=\d )([a-z]{4,})er$")
_DECIMAL_COMMA_PATTERN = re.compile(r"(?<=\d) , (?=\d+ ?[^\d\s,])")


class QuantityPhrase(NamedTuple):
    """A quantity or threshold that ends before the word at `end`. Each bound is a comparator and a quantity's text.

    The comparator of a plain quantity is "".
    """

    end: int
    bounds: tuple[tuple[str, str], ...]

    @property
    def is_threshold(self) -> bool:
        return bool(self.bounds[0][0])

    @property
    def has_unit(self) -> bool:
        return any(quantity and quantity.unit for quantity in (parse_quantity(text) for _, text in self.bounds))


class NumericAttribute(NamedTuple):
    """The attribute `name`, with the `quantities` that a domain states for it, and their `units`."""

    name: str
    quantities: Set[Quantity]
    units: Set[str]

    def to_value(self, phrase: QuantityPhrase) -> str | None:
        """Return the value of this attribute that `phrase` denotes, or None if its units do not suit it."""
        bounds = [
            (comparator, adapted_text)
            for comparator, text in phrase.bounds
            if (adapted_text := self._adapt_unit(text, phrase.is_threshold))
        ]
        if len(bounds) < len(phrase.bounds):
            return None
        return format_bounds(bounds) if phrase.is_threshold else bounds[0][1]

    def _adapt_unit(self, text: str, is_threshold: bool) -> str | None:
        """Return the quantity `text` in a form that is comparable with the stated quantities, or None.

        A text may omit their only unit, or add the unit that the attribute's name implies: "$5" for `price: 5`.
        """
        if not (quantity := parse_quantity(text)):
            return None
        number, dimensions = repr(quantity.magnitude).removesuffix(".0"), set(map(get_dimension, self.units))
        quantity_words = parse_attribute_name(self.name).quantity_words
        implied_unit, implied_dimension = (
            (quantity_words.unit, quantity_words.dimension) if quantity_words else ("", "")
        )
        if quantity.unit == "pound" and MONEY_DIMENSION in (*dimensions, implied_dimension):
            quantity, text = quantity._replace(unit="GBP"), f"{number} GBP"
        # "5 mw" is in whichever of mW and MW the attribute has.
        cased_units = self.units & {
            unit for spelling, unit in load_unit_words().cased_spellings.items() if spelling.lower() == quantity.unit
        }
        if len(cased_units) == 1:
            return f"{number} {min(cased_units)}"
        dimension = get_dimension(quantity.unit)
        if dimension in dimensions:
            return text
        # A suffix that may be no unit is one if the text says so: "34 litres" for `yield_l: 34`.
        suffix_unit = find_unit(parse_attribute_name(self.name).base.rpartition(" ")[2])
        is_implied = quantity.unit in (implied_unit, suffix_unit and suffix_unit.name) or (
            dimension == implied_dimension
            and (dimension == MONEY_DIMENSION or (not is_threshold and (quantity.magnitude, "") in self.quantities))
        )
        if len(self.units) > 1 or self.units & {DATE_UNIT, TIME_UNIT} or (quantity.unit and not is_implied):
            return None
        (unit,) = self.units
        return f"{number} {listed_unit.symbol if (listed_unit := find_unit(unit)) else unit}".strip()


class QuantityScanner:
    """Finds the quantities and thresholds of a text. `split_words` is the tokenizer of that text."""

    def __init__(self, split_words: SplitFunction) -> None:
        """Build the tables of comparators, tokenized by `split_words`."""
        words = load_attribute_words()
        self._comparators, self._final_comparators = PhraseTable[str](split_words), PhraseTable[str](split_words)
        for comparator, texts in words.comparators.items():
            self._comparators.add_phrases(texts, comparator)
        for comparator, texts in words.final_comparators.items():
            self._final_comparators.add_phrases(texts, comparator)
        for quantity_words in load_quantity_words().values():
            # An adjective such as "older" is low for a year and high for an age, so the first listed entry decides.
            for comparator, adjectives in ("<", quantity_words.lowest), (">", quantity_words.highest):
                self._comparators.add_phrases([f"{adjective} than" for adjective in adjectives[1:2]], comparator)

    def iter_phrases(self, words: Words, start: int) -> Iterator[QuantityPhrase]:
        """Yield each phrase that begins at index `start`: "500 ml", "under $5", "2 kg or more", "between 1 and 2 L"."""
        for end, text in _iter_quantities(words, start):
            yield QuantityPhrase(end, (("", text),))
            for final_end, (comparator, *_) in self._final_comparators.iter_matches(words, end):
                yield QuantityPhrase(final_end, ((comparator, text),))
        for limit_start, (comparator, *_) in self._comparators.iter_matches(words, start):
            for end, text in _iter_quantities(words, limit_start):
                yield QuantityPhrase(end, ((comparator, text),))
        for lower_end, lower in _iter_quantities(words, start + 1) if words[start : start + 1] == ("between",) else ():
            for end, upper in _iter_quantities(words, lower_end + 1) if "and" in words[lower_end:][:1] else ():
                # In "between 1 and 2 L", the unit applies to both limits.
                shared_unit = upper.partition(" ")[2] if lower[-1].isdecimal() and lower[0].isdecimal() else ""
                yield QuantityPhrase(end, ((">=", f"{lower} {shared_unit}".strip()), ("<=", upper)))


def parse_ordinal(word: str) -> str | None:
    """Return the digits of an ordinal such as "3rd", or None for any other `word`."""
    match = _ORDINAL_PATTERN.fullmatch(word)
    return match[1] if match else None


def _iter_quantities(words: Words, start: int) -> Iterator[tuple[int, str]]:
    """Yield the end index and the text of each plain quantity that begins at index `start` of `words`."""
    for end in range(start + 1, min(len(words), start + _MAX_QUANTITY_WORD_COUNT) + 1):
        # "In" before an article is a preposition, and not inches.
        if words[end - 1] == "-" or (words[end - 1] == "in" and words[end : end + 1] in (("the",), ("a",))):
            continue
        text = " ".join([spell_in_digits(words[start]), *(word for word in words[start + 1 : end] if word != "-")])
        text = _DECIMAL_COMMA_PATTERN.sub(",", _HALF_PATTERN.sub("0.5 ", text))
        text = _UNIT_NOUN_PATTERN.sub(lambda match: match[1] if find_unit(match[1]) else match[0], text)
        if parse_quantity(text):
            yield end, text
            yield from [(end + 1, text)] if words[end : end + 1] == ("old",) else ()
