"""Superlatives of quantities: "the cheapest", "the second highest rated", "the one with the lowest battery"."""

from collections.abc import Iterable, Iterator

from solver.english.attribute_words import load_attribute_words
from solver.english.parsing.attributes.paraphrases import iter_name_paraphrases
from solver.english.parsing.attributes.phrase_table import PhraseTable, SplitFunction, Words, build_phrase_table
from solver.english.parsing.attributes.quantity_phrases import NumericAttribute
from solver.language.lexicon.attribute_kinds import PARTICIPLE_PATTERN, parse_attribute_name
from solver.language.lexicon.base import Lexicon
from solver.language.lexicon.quantities import get_dimension
from solver.language.lexicon.word_lists import load_quantity_words
from solver.language.syntax.description import MAX_RANK
from solver.language.syntax.mention import ParsedGrade

_RELATIVE_WORDS = ("", "that", "which", "who", "that is", "that was")
_YEARS = range(1000, 2200)


class SuperlativeMatcher:
    """Finds the superlatives and comparatives of `attributes` in texts that `split_words` has tokenized."""

    def __init__(self, lexicon: Lexicon, attributes: Iterable[NumericAttribute], split_words: SplitFunction) -> None:
        """Build the tables of superlatives for `attributes`, including those that `lexicon` generates."""
        self._prenominals, self._clauses = PhraseTable[ParsedGrade](split_words), PhraseTable[ParsedGrade](split_words)
        self._named_superlatives = PhraseTable[ParsedGrade](split_words)
        self._introducers = build_phrase_table(split_words, ("with", "with the", "on the", "in the", "at the"))
        self._ranks = PhraseTable[int](split_words)
        for rank in range(2, MAX_RANK + 1):
            self._ranks.add_phrases([lexicon.get_grammar_word(f"rank-{rank}")], rank)
        for attribute in attributes:
            for is_highest in False, True:
                self._add_superlatives(lexicon, attribute, is_highest)

    def iter_matches(self, words: Words, start: int) -> Iterator[tuple[int, bool, list[ParsedGrade]]]:
        """Yield (end index, whether it follows the noun, senses) for each superlative that begins at index `start`."""
        yield from ((end, True, grades) for end, grades in self._clauses.iter_matches(words, start))
        for rank_start in self._introducers.list_optional_ends(words, start):
            tables = [self._named_superlatives, *[self._prenominals] * (rank_start == start)]
            for rank_end, (rank, *_) in [(rank_start, [1]), *self._ranks.iter_matches(words, rank_start)]:
                for end, grades in (match for table in tables for match in table.iter_matches(words, rank_end)):
                    yield end, rank_start > start, [ParsedGrade(grade.grade, rank, grade.attribute) for grade in grades]

    def collect_words(self) -> set[str]:
        return self._prenominals.collect_words() | self._named_superlatives.collect_words()

    def _add_superlatives(self, lexicon: Lexicon, attribute: NumericAttribute, is_highest: bool) -> None:
        """Add the words for the highest or lowest value of `attribute`. Those that descriptions use take precedence."""
        words, parsed_name = load_attribute_words(), parse_attribute_name(attribute.name)
        grade = ParsedGrade(
            "largest" if is_highest else "smallest", 1, lexicon.ontology.normalize_attribute(attribute.name)
        )
        is_time = any(map(parsed_name.is_point_in_time, attribute.units))
        has_years = _has_years(attribute)
        quantity_words = load_quantity_words()["date"] if is_time else parsed_name.quantity_words
        adjectives = (quantity_words.highest if is_highest else quantity_words.lowest) if quantity_words else ()
        names = [*iter_name_paraphrases(lexicon, attribute.name)]
        self._prenominals.add_phrases(adjectives, grade, tier=1)
        # A rent is a price too, so "the cheapest flat" has the lowest one unless flats also have a price.
        # The name may also tell the quantity by any of its words: `height_hh`, `gross_t`, `year_made`.
        name_words = parsed_name.base.split()
        dimensions = set(map(get_dimension, [*filter(None, attribute.units)] or name_words[1:][-1:]))
        related_words = [related for related in load_quantity_words().values() if related.dimension in dimensions]
        if has_years and not words.origin_events.isdisjoint(name_words):
            related_words.append(load_quantity_words()["year"])
        elif first_words := load_quantity_words().get(name_words[0] if name_words else ""):
            related_words += [first_words] * bool(first_words.dimension)
        for related in related_words:
            self._prenominals.add_phrases(related.highest if is_highest else related.lowest, grade, tier=2)
        modifiers = (*adjectives, *(words.highest if is_highest else words.lowest))
        self._named_superlatives.add_phrases([f"{word} {name}" for word in modifiers for name in names], grade, tier=1)
        if is_time or has_years:
            adverbs = ("last", "latest", "most recently") if is_highest else ("first", "earliest", "soonest", "next")
            self._clauses.add_phrases(
                [f"{pronoun} {name} {adverb}" for pronoun in _RELATIVE_WORDS for name in names for adverb in adverbs],
                grade,
            )
        for unit in attribute.units:
            for is_pair, is_explicit in (False, False), (False, True), (True, False), (True, True):
                if wording := lexicon.get_superlative(attribute.name, is_highest, is_pair, unit, is_explicit):
                    table = self._prenominals if wording.position == "before" else self._named_superlatives
                    table.add_phrases([wording.text.removeprefix("with ").removeprefix("the ")], grade)


def _has_years(attribute: NumericAttribute) -> bool:
    """Return whether `attribute` is the year of an event, as `commissioned: 2018` and `year_made: 1990` are."""
    base = parse_attribute_name(attribute.name).base
    is_event = not load_attribute_words().origin_events.isdisjoint(base.split()) or bool(
        PARTICIPLE_PATTERN.search(base)
    )
    return is_event and all(not unit and magnitude in _YEARS for magnitude, unit in attribute.quantities)
