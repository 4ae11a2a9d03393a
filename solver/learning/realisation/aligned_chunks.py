"""Splits word-aligned descriptions into chunks, each the wording of one attribute or of several nested ones."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import dropwhile, takewhile
from typing import Literal, NamedTuple

from solver.formats.corpus_trial import CorpusTrial
from solver.language.choices import UNRECORDED_VALUES, Choice, canonicalize_choices, split_words
from solver.language.lexicon.base import Lexicon
from solver.language.lexicon.normalization import CACHE_SIZE
from solver.language.lexicon.taxonomy import Taxonomy
from solver.learning.realisation.word_lists import load_realiser_words

# A chunk's position relative to the head noun; `loose` in a description without one.
ChunkSide = Literal["before", "head", "after", "loose"]

# Once this many speakers have worded a choice, a word that only one of them used is treated as an error.
MIN_CONSENSUS_SPEAKER_COUNT = 10

_VOWEL_SOUND_PATTERN = re.compile(r"(?!uni|us[eu]|eu)[aeiou]")


class Chunk(NamedTuple):
    """The consecutive `words` that express `choices`.

    `previous_key` is the `attribute_key` of the previous chunk, or empty for the first chunk.
    """

    words: tuple[str, ...]
    choices: frozenset[Choice]
    side: ChunkSide
    previous_key: str = ""
    speaker: str = ""

    @property
    def attribute_key(self) -> str:
        """The sorted attribute names of `choices`, joined by "+"."""
        return _build_attribute_key(self.choices)


@lru_cache(CACHE_SIZE)
def _build_attribute_key(choices: frozenset[Choice]) -> str:
    return "+".join(sorted({choice.name for choice in choices}))


class ChunkedText(NamedTuple):
    """One description as chunks. `prefix` holds the words before the first chunk, such as an article."""

    prefix: tuple[str, ...]
    chunks: tuple[Chunk, ...]
    speaker: str


def get_realisable_choices(choices: Iterable[Choice], lexicon: Lexicon) -> frozenset[Choice]:
    """Return the canonical form of `choices`, without the attributes whose value was not recorded.

    The noun `other` is kept, because it is realised as "one" or "picture".
    """
    return frozenset(
        choice
        for choice in canonicalize_choices(choices, lexicon)
        if choice.value not in UNRECORDED_VALUES or choice.name == "type"
    )


def get_content_words(words: Iterable[str]) -> list[str]:
    """Return `words` without the function words. Negation words are always kept."""
    word_lists = load_realiser_words()
    return [word for word in words if word not in word_lists.function_words or word in word_lists.negation_words]


def attach_prefix(prefix: Sequence[str], words: Sequence[str], has_head: bool) -> tuple[str, ...]:
    """Return `prefix` followed by `words`, with leading conjunctions dropped and an indefinite article made to agree.

    Unless `has_head` is true, phrases such as "at the top" and "facing left" get no prefix.
    """
    word_lists = load_realiser_words()
    words = list(dropwhile(word_lists.conjunctions.__contains__, words))
    if not words or (not has_head and (words[0] in word_lists.function_words or words[0].endswith("ing"))):
        return tuple(words)
    if prefix and prefix[-1] in word_lists.indefinite_articles:
        prefix = (*prefix[:-1], "the" if words[0] == "one" else "an" if _VOWEL_SOUND_PATTERN.match(words[0]) else "a")
    return (*prefix, *words)


def find_head_choice(choices: Iterable[Choice]) -> Choice | None:
    """Return the choice of the target's noun in `choices`, preferring a recorded value, or None if there is none."""
    nouns = [choice for choice in choices if choice.slot == "type"]
    return min(nouns, key=lambda noun: (noun.value in UNRECORDED_VALUES, noun), default=None)


def split_into_chunks(trial: CorpusTrial, lexicon: Lexicon) -> ChunkedText:
    """Split the text of `trial` into a prefix and one chunk for each annotated span."""
    spans = _extract_annotated_spans(trial, lexicon)
    head_choice = find_head_choice(choice for _, _, choices in spans for choice in choices)
    head_index = next((index for index, (_, _, choices) in enumerate(spans) if head_choice in choices), None)
    prefix: list[str] = []
    chunks: list[Chunk] = []
    for index, (leading_words, words, choices) in enumerate(spans):
        side: ChunkSide = (
            "loose"
            if head_index is None
            else "before"
            if index < head_index
            else "after"
            if index > head_index
            else "head"
        )
        if side in ("before", "head"):
            # Up to the head noun, articles belong to the whole phrase, wherever the annotator put them.
            function_words = list(takewhile(load_realiser_words().function_words.__contains__, words))
            leading_words, words = leading_words + function_words, words[len(function_words) :]
        if not chunks:
            prefix = leading_words
        elif side in ("after", "loose"):
            words = leading_words + words
        elif chunks[-1].attribute_key == "type":
            chunks[-1] = chunks[-1]._replace(words=(*chunks[-1].words, *leading_words))
        chunks.append(Chunk(tuple(words), choices, side, chunks[-1].attribute_key if chunks else "", trial.speaker))
    return ChunkedText(tuple(prefix), tuple(chunks), trial.speaker)


def _extract_annotated_spans(
    trial: CorpusTrial, lexicon: Lexicon
) -> list[tuple[list[str], list[str], frozenset[Choice]]]:
    """Return the preceding unannotated words, the words and the choices of each annotated span of `trial`.

    Unannotated words extend the previous span ("row" in "top row") up to the first function word.
    """
    spans: list[tuple[list[str], list[str], frozenset[Choice]]] = []
    leading_words: list[str] = []
    function_words = load_realiser_words().function_words
    for span in trial.spans:
        words = split_words(span.text)
        if span.choices:
            spans.append((leading_words, words, canonicalize_choices(span.choices, lexicon)))
            leading_words = []
        elif spans and not leading_words:
            trailing_words = list(takewhile(lambda word: word not in function_words, words))
            spans[-1][1].extend(trailing_words)
            leading_words = words[len(trailing_words) :]
        else:
            leading_words += words
    return spans


def build_default_chunk(choice: Choice, lexicon: Lexicon) -> Chunk:
    """Return `lexicon`'s wording of `choice` as a chunk, for use when the corpus has no wording of it."""
    if choice.name == "type":
        text = (
            lexicon.get_grammar_word("one")
            if choice.value in UNRECORDED_VALUES
            else lexicon.get_noun_forms(choice.value).word
        )
        return Chunk(tuple(text.split()), frozenset({choice}), "head")
    wording = lexicon.get_wording(choice.name, choice.value)
    return Chunk(
        tuple(wording.text.split()), frozenset({choice}), "before" if wording.position == "before" else "after"
    )


class ChunkValidator:
    """Detects erroneous and misaligned wordings, using `lexicon` and the agreement among the speakers of `chunks`.

    `is_valid(chunk)` returns whether `chunk` expresses its choices correctly and nothing else. It is cached.
    """

    def __init__(self, chunks: Sequence[Chunk], lexicon: Lexicon) -> None:
        """Create a validator of wordings from `lexicon` and from the words that each speaker uses in `chunks`."""
        self._lexicon = lexicon
        self._speakers_by_choice_word: dict[tuple[Choice, str], set[str]] = defaultdict(set)
        self._speakers_by_choice: dict[Choice, set[str]] = defaultdict(set)
        for chunk in chunks:
            for choice in chunk.choices:
                self._speakers_by_choice[choice].add(chunk.speaker)
                for word in chunk.words:
                    self._speakers_by_choice_word[choice, word].add(chunk.speaker)
        self._get_value_names = cache(self._compute_value_names)
        self.is_valid = cache(self._is_valid_uncached)
        self._value_words = {word for choice in self._speakers_by_choice for word in self._get_value_names(choice)}

    def _is_valid_uncached(self, chunk: Chunk) -> bool:
        """Return whether the words of `chunk` express its choices correctly and state nothing else.

        Its content words need the consensus of speakers, and may neither negate a choice nor name another value.
        """
        content_words = get_content_words(chunk.words)
        if not content_words or not all(self._has_speaker_consensus(word, chunk) for word in content_words):
            return False
        values = {choice.value for choice in chunk.choices}
        word_lists = load_realiser_words()
        if word_lists.negation_words.intersection(content_words) and "false" not in values:
            return False
        # A boolean attribute after the noun needs a function word: "the man glasses" is ungrammatical.
        if chunk.side == "after" and values & {"true", "false"} and chunk.words[0] not in word_lists.function_words:
            return False
        if len(chunk.choices) == 1 and self._omits_part_noun(content_words, min(chunk.choices)):
            return False
        # Reject words that name other values: "bottom left" states more than the row, and "next to the green fan" is
        # true in one scene only.
        for word in self._value_words.intersection(content_words):
            if not any(
                word in self._get_value_names(choice) or self._is_attribute_value(word, choice)
                for choice in chunk.choices
            ):
                return False
        return not any(self._names_conflicting_value(content_words, choice) for choice in chunk.choices)

    def _has_speaker_consensus(self, word: str, chunk: Chunk) -> bool:
        """Return whether another speaker used `word` for a choice of `chunk`, or too few worded that choice to tell."""
        return any(
            len(self._speakers_by_choice.get(choice, ())) < MIN_CONSENSUS_SPEAKER_COUNT
            or self._speakers_by_choice_word.get((choice, word), set()) - {chunk.speaker}
            for choice in chunk.choices
        )

    def _names_conflicting_value(self, content_words: Sequence[str], choice: Choice) -> bool:
        """Return whether `content_words` name values of the attribute, but none compatible with `choice.value`.

        For example, "purple" conflicts with blue.
        """
        taxonomy = self._get_taxonomy(choice)
        value_words = [
            word for word in content_words if word in taxonomy.known_names and choice.value not in UNRECORDED_VALUES
        ]
        return bool(value_words) and not any(_are_compatible(taxonomy, word, choice.value) for word in value_words)

    def _omits_part_noun(self, content_words: Sequence[str], choice: Choice) -> bool:
        """Return whether `content_words` give the value of a part without naming the part.

        For example, a man with white hair is not "the white man".
        """
        attribute = self._lexicon.entries.attributes.get(choice.name)
        has_wording_pattern = attribute is not None and attribute.type != "viewer" and attribute.wording != "{value}"
        return has_wording_pattern and all(self._is_attribute_value(word, choice) for word in content_words)

    def _is_attribute_value(self, word: str, choice: Choice) -> bool:
        """Return whether `word` is a known value of the attribute of `choice`. This is always false for a noun."""
        return choice.name != "type" and word in self._get_taxonomy(choice).known_names

    def _compute_value_names(self, choice: Choice) -> set[str]:
        """Return the lexicon's words for `choice.value` and for its hypernyms."""
        taxonomy = self._get_taxonomy(choice)
        synonyms = {
            word for word in taxonomy.known_names if taxonomy.get_concept(word) in taxonomy.get_ancestors(choice.value)
        }
        return ({choice.value} | synonyms) - UNRECORDED_VALUES

    def _get_taxonomy(self, choice: Choice) -> Taxonomy:
        """Return the noun taxonomy if the attribute of `choice` is `type`, and else that attribute's value taxonomy."""
        return (
            self._lexicon.ontology.noun_taxonomy
            if choice.name == "type"
            else self._lexicon.ontology.get_value_taxonomy(choice.name)
        )


def _are_compatible(taxonomy: Taxonomy, first: str, second: str) -> bool:
    """Return whether `first` and `second` are synonyms in `taxonomy`, or one is a hypernym of the other."""
    return (taxonomy.get_concept(first) in taxonomy.get_ancestors(second)) or (
        taxonomy.get_concept(second) in taxonomy.get_ancestors(first)
    )
