"""Correction of misspelt words to the words of the scene, the grammar or the lexicon."""

from functools import cached_property
from typing import NamedTuple

lazy from rapidfuzz import process
lazy from rapidfuzz.distance import OSA

from solver.common.bounded_cache import BoundedCache
from solver.english.parsing.robust.grammar import load_grammar
from solver.english.parsing.term_index import WordSequence
from solver.english.parsing.vocabulary import Vocabulary
from solver.language.knowledge.base import Knowledge
from solver.language.lexicon.normalization import CACHE_SIZE, list_singulars, normalize_name

# A word gets one edit from the first of these lengths, and two from the second.
_MIN_LENGTHS_BY_EDIT_COUNT = (4, 8)
# A shorter word than that may still be one edit from a word of the scene.
_MIN_WORD_LENGTH, _MAX_WORD_LENGTH = 3, 24


class Correction(NamedTuple):
    """The `words` that replace a word. It `is_certain` if the word is one edit from exactly one word of the scene."""

    words: WordSequence
    is_certain: bool


def list_participle_stems(word: str) -> list[str]:
    """Return the verbs of which `word` may be the present participle."""
    return [word[:-3], f"{word[:-3]}e", word[:-4]] if word.endswith("ing") else []


class SpellingCorrector:
    """Corrects the words that neither the grammar, the lexicon, the scene nor WordNet has."""

    def __init__(self, knowledge: Knowledge, vocabulary: Vocabulary) -> None:
        self._knowledge, self._vocabulary = knowledge, vocabulary
        self._cache: BoundedCache[str, Correction] = BoundedCache(CACHE_SIZE)

    def correct_word(self, word: str) -> Correction:
        """Return the correction of `word`, which is `word` itself if it is known or near no known word."""
        if (correction := self._cache.get(word)) is None:
            correction = Correction((word,), True) if self._is_known_word(word) else self._find_nearest_words(word)
            self._cache[word] = correction
        return correction

    def _is_known_word(self, word: str) -> bool:
        """Return whether `word` or a stem of it is known, or it is too short or too long to correct."""
        if not (word.isalpha() and _MIN_WORD_LENGTH <= len(word) <= _MAX_WORD_LENGTH):
            return True
        stems = (word, *list_singulars(word), *list_participle_stems(word))
        if not load_grammar().words.isdisjoint(stems) or self._vocabulary.is_domain_word(word):
            return True
        ontology = self._knowledge.ontology
        is_in_wordnet = any(
            ontology.noun_taxonomy.is_known_word(stem) or ontology.get_value_taxonomy("").is_known_word(stem)
            for stem in (*stems, word.removesuffix("est"))
        )
        return is_in_wordnet or word in self._known_words

    def _find_nearest_words(self, word: str) -> Correction:
        """Return the nearest known word to `word`, or two known words that form it, or else `word`."""
        if scene_words := [known for known in self._scene_words if OSA.distance(word, known, score_cutoff=1) <= 1]:
            if word.endswith(("es", "ed")) and scene_words[0] == f"{word[:-1]}r":
                # "Teaches" is a verb of its own, and no misspelling of "teacher".
                return Correction((word,), True)
            return Correction((scene_words[0],), len(scene_words) == 1)
        max_edit_count = sum(len(word) >= length for length in _MIN_LENGTHS_BY_EDIT_COUNT)
        # The first letter is seldom mistyped, and changing it often gives an unrelated word: "including", "excluding".
        candidates = [known for known in self._known_words if known[0] == word[0]]
        if match := process.extractOne(word, candidates, scorer=OSA.distance, score_cutoff=max_edit_count):
            return Correction((match[0],), False)
        for parts in ((word[:index], word[index:]) for index in range(2, len(word) - 1)):
            if all(part in self._known_words or "CLOSED" in load_grammar().get_word_classes(part) for part in parts):
                return Correction(parts, False)
        return Correction((word,), True)

    @cached_property
    def _scene_words(self) -> list[str]:
        """The words of the domain's types and attribute values, sorted."""
        knowledge = self._knowledge
        names = {scene_object.type for scene_object in knowledge.things}
        names |= {value for _, value in knowledge.property_index.attribute_values}
        return sorted(
            {word for name in names for word in normalize_name(name).split() if len(word) >= _MIN_WORD_LENGTH}
        )

    @cached_property
    def _known_words(self) -> dict[str, None]:
        """The possible results of a correction, the likeliest first."""
        words = (*self._scene_words, *sorted(load_grammar().words), *sorted(self._vocabulary.collect_known_words()))
        return dict.fromkeys(word for word in words if len(word) >= _MIN_WORD_LENGTH)
