"""A table of a domain's attribute values, for finding whole values and their parts in a text."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from solver.english.parsing.attributes.paraphrases import NounSide, iter_value_fragments, iter_value_paraphrases
from solver.english.parsing.attributes.phrase_table import PhraseTable, SplitFunction, Words
from solver.language.lexicon.base import Lexicon


class _ListedValue(NamedTuple):
    """The (attribute, value) `pair` that a phrase denotes. A fragment may need a noun on `noun_side`."""

    pair: tuple[str, str]
    is_fragment: bool = False
    noun_side: NounSide = None


class ValueTable:
    """Maps phrases to values. A value hides the paraphrases of others, and those hide fragments."""

    def __init__(self, lexicon: Lexicon, split_words: SplitFunction, is_noun: Callable[[str], bool]) -> None:
        """Create an empty table, tokenized by `split_words`. `is_noun` tests the word beside a fragment."""
        self._lexicon, self._is_noun, self._phrases = lexicon, is_noun, PhraseTable[_ListedValue](split_words)

    def add_value(self, name: str, value: str) -> None:
        """Add `value` of the attribute `name`, with its paraphrases and fragments."""
        lexicon, pair = self._lexicon, (name, value)
        if lexicon.ontology.get_attribute_kind(name, value) not in ("number", "quantity"):
            self._phrases.add_phrases([value], _ListedValue(pair))
        self._phrases.add_phrases(iter_value_paraphrases(lexicon, name, value), _ListedValue(pair), tier=1)
        for text, noun_side in iter_value_fragments(lexicon, name, value):
            self._phrases.add_phrases([text], _ListedValue(pair, True, noun_side), tier=2)

    def iter_matches(self, words: Words, start: int) -> Iterator[tuple[int, list[tuple[str, str]], bool]]:
        """Yield (end index, pairs, whether it is a fragment) for each phrase that begins at index `start`."""
        for end, listed_values in self._phrases.iter_matches(words, start):
            if _is_name_fragment(listed_values) and self._has_adjacent_name_fragment(words, start, end):
                continue
            neighbors = {"left": words[max(0, start - 1) : start], "right": words[end : end + 1]}
            pairs = [pair for pair, _, side in listed_values if not side or any(map(self._is_noun, neighbors[side]))]
            yield end, pairs, listed_values[0].is_fragment

    def collect_words(self) -> set[str]:
        return self._phrases.collect_words()

    def _has_adjacent_name_fragment(self, words: Words, start: int, end: int) -> bool:
        """Return whether part of a name adjoins `words[start:end]`. "Ann Lee" is not Ann Ray whose doctor is Dr Lee."""
        matches = [
            *self._phrases.iter_matches(words[:start], max(0, start - 1)),
            *self._phrases.iter_matches(words, end),
        ]
        return any(_is_name_fragment(listed_values) for _, listed_values in matches)


def _is_name_fragment(listed_values: Iterable[_ListedValue]) -> bool:
    return any(listed.is_fragment and listed.pair[1][:1].isupper() for listed in listed_values)
