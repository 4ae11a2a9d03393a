"""The base class of lexicons: an ontology, and the words that one natural language has for its concepts."""

from abc import ABC, abstractmethod
from functools import lru_cache
from typing import NamedTuple, Self

from solver.common.errors import InputError
from solver.language.lexicon.entries import Entries, GrammaticalNumber, WordPosition
from solver.language.lexicon.normalization import CACHE_SIZE, separate_words
from solver.language.lexicon.ontology import Ontology


class NounForms(NamedTuple):
    word: str
    number: GrammaticalNumber


class Wording(NamedTuple):
    """The `text` of an attribute value, its `position` relative to the noun, and its sort `order` in that position."""

    text: str
    position: WordPosition
    order: float


class Lexicon(ABC):
    """The words of one natural language. Each language's subclass derives the forms that `entries` omits."""

    def __init__(self, entries: Entries) -> None:
        """Build the ontology of `entries`, the content of a lexicon file, and the caches of its word forms."""
        self.entries = entries
        self.ontology = Ontology(entries)
        self.get_noun_forms = lru_cache(CACHE_SIZE)(self._build_noun_forms)
        self.get_plural = lru_cache(CACHE_SIZE)(self._build_plural)
        self.get_wording = lru_cache(CACHE_SIZE)(self._build_wording)

    def __reduce__(self) -> tuple[type[Self], tuple[Entries]]:
        return type(self), (self.entries,)

    def get_grammar_word(self, key: str) -> str:
        """Return the lexicon's entry for `key` under `words`. Raise InputError if there is none."""
        try:
            return self.entries.words[key]
        except KeyError:
            advice = f"add it, or extend {self.entries.language}-grammar"
            raise InputError(f'the lexicon lacks "{key}" under words; {advice}') from None

    def get_preposition(self, relation: str) -> str:
        """Return the lexicon's word for `relation`, or else the name `relation` with its words separated."""
        entry = self.entries.relations.get(relation)
        return (entry and entry.word) or separate_words(relation)

    def get_superlative(
        self, name: str, is_highest: bool, is_pair: bool, unit: str = "", is_explicit: bool = False
    ) -> Wording | None:
        """Return the wording of the highest or lowest quantity of the attribute `name`, or None if there is none.

        It is a comparative if `is_pair`. `unit` is that of the quantities. If `is_explicit`, it has the attribute's
        name ("with the highest volume") even where an adjective exists ("largest").
        """
        return None

    @abstractmethod
    def _build_noun_forms(self, name: str) -> NounForms:
        """Return the noun for the type `name`, with its grammatical number."""

    @abstractmethod
    def _build_plural(self, name: str) -> str:
        """Return the plural noun for the type `name`."""

    @abstractmethod
    def _build_wording(self, name: str, value: str) -> Wording:
        """Return the wording of `value` of the attribute `name`."""
