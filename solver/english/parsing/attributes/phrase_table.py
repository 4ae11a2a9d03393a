"""A table of word sequences, for finding those that begin at a given word of a text."""

from collections.abc import Callable, Iterable, Iterator

type Words = tuple[str, ...]
type SplitFunction = Callable[[str], Words]


class PhraseTable[Item]:
    """Maps phrases, which `split_words` tokenizes, to items. An item of a lower tier hides those of higher tiers."""

    def __init__(self, split_words: SplitFunction) -> None:
        self._split_words = split_words
        self._entries: dict[Words, tuple[int, dict[Item, None]]] = {}
        self._lengths_by_first_word: dict[str, set[int]] = {}

    def add_phrases(self, texts: Iterable[str], item: Item, tier: int = 0) -> None:
        """Add `item` under each of `texts`, unless that phrase already has items of a lower `tier`."""
        for words in filter(None, map(self._split_words, texts)):
            if words not in self._entries or tier < self._entries[words][0]:
                self._entries[words] = tier, {}
            if tier == self._entries[words][0]:
                self._entries[words][1][item] = None
            self._lengths_by_first_word.setdefault(words[0], set()).add(len(words))

    def iter_matches(self, words: Words, start: int) -> Iterator[tuple[int, list[Item]]]:
        """Yield the end index and the items of each phrase that begins at index `start` of `words`."""
        for length in sorted(self._lengths_by_first_word.get(words[start], ())) if start < len(words) else ():
            if start + length <= len(words) and (entry := self._entries.get(words[start : start + length])):
                yield start + length, list(entry[1])

    def list_optional_ends(self, words: Words, start: int) -> list[int]:
        """Return `start`, and the end index of each phrase that begins there."""
        return [start, *(end for end, _ in self.iter_matches(words, start))]

    def collect_words(self) -> set[str]:
        return {word for words in self._entries for word in words}


def build_phrase_table(split_words: SplitFunction, texts: Iterable[str]) -> PhraseTable[str]:
    """Return a table that maps each of `texts` to itself."""
    table = PhraseTable[str](split_words)
    for text in texts:
        table.add_phrases([text], text)
    return table
