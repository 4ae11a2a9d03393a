"""Extraction of the phrase that names a room. It applies to the whole text, whatever its position."""

from solver.english.parsing.term_index import WordSequence
from solver.english.parsing.vocabulary import Vocabulary
from solver.english.realisation.modifier_ordering import PhraseFormatter
from solver.language.knowledge.base import Knowledge
from solver.language.semantics.interpreter import Interpreter


class RoomPhraseExtractor:
    """Removes phrases such as "in the kitchen" from word sequences."""

    def __init__(self, knowledge: Knowledge, vocabulary: Vocabulary) -> None:
        """Index the phrases that name each room of the scene of `knowledge`."""
        self._vocabulary, split_words = vocabulary, vocabulary.split_words
        get_word = knowledge.lexicon.get_grammar_word
        formatter = PhraseFormatter(Interpreter(knowledge))
        self._room_key_by_phrase: dict[WordSequence, str] = {}
        for key, name in knowledge.rooms.name_by_key.items():
            for text in formatter.format_room_name(name), name, f"{get_word('the')} {name}":
                self._room_key_by_phrase.setdefault(split_words(f"{get_word('in-room')} {text}"), key)
        self._phrase_lengths = sorted({len(words) for words in self._room_key_by_phrase}, reverse=True)
        connectives = [f"{get_word('that')} {get_word(verb)}" for verb in ("is", "is-plural")] + [
            get_word("both"),
            get_word("all"),
            ",",
        ]
        self._connectives = [split_words(connective) for connective in connectives]
        self._negation_word = get_word("not")

    def extract_room(self, words: WordSequence) -> tuple[WordSequence, str | None]:
        """Return `words` without the room phrase, and the room's key or None.

        A room name before a noun, as in "in the kitchen cabinet", is not a room phrase.
        """
        remaining_words, room = self._extract_last_room(words)
        # An instruction may name the same room twice: for its object and for its goal.
        further_reduced_words, previous_room = (
            self._extract_last_room(remaining_words) if room else (remaining_words, None)
        )
        return further_reduced_words if previous_room == room else remaining_words, room

    def _extract_last_room(self, words: WordSequence) -> tuple[WordSequence, str | None]:
        """Return `words` without the last non-negated room phrase and its connectives, and the room's key or None."""
        for start in reversed(range(len(words))) if self._room_key_by_phrase else ():
            for end in (start + length for length in self._phrase_lengths):
                room = self._room_key_by_phrase.get(words[start:end]) if end <= len(words) else None
                if room and self._negation_word not in words[start - 1 : start] and not self._is_noun_at(words, end):
                    before, after = words[:start], words[end:]
                    for connective in self._connectives:
                        before = before[: -len(connective)] if before[-len(connective) :] == connective else before
                    return (*before, *(after[1:] if not before and after[:1] == (",",) else after)), room
        return words, None

    def _is_noun_at(self, words: WordSequence, start: int) -> bool:
        return start < len(words) and any(
            term.word_class == "NOUN" for term in self._vocabulary.find_terms(words, start)
        )
