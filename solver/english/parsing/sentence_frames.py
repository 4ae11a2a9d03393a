"""The sentence structure around noun phrases: a viewpoint phrase, a first step, or a verb with two slots."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from solver.english.parsing.term_index import OBJECT_PRONOUN_KEYS, WordSequence
from solver.english.realisation.fronted_set import format_set_opening
from solver.language.knowledge.asserted_relations import SUPPORT_RELATIONS
from solver.language.lexicon.base import Lexicon
from solver.language.syntax.mention import ParsedGroup, ParsedViewpoint

_SLOT_PATTERN = re.compile(r"\{object}|\{goal}")
# The maximum number of split positions that are tried for each frame.
_MAX_SPLITS = 4
_ADJACENCY_RELATIONS = ("next-to", "near", "under", "behind", "in-front-of", "left-of", "right-of")

# The words before, between and after a verb's two slots, and whether the goal comes first.
type _VerbFrame = tuple[list[WordSequence], bool]


class SetOpening(NamedTuple):
    """The `view` that the opening of a fronted set states, and the `modifiers` that it adds to the set."""

    view: ParsedViewpoint
    modifiers: tuple[ParsedGroup, ...]


class SentenceFrames:
    """Splits a text into its noun phrases and the lexicon's frames around them."""

    def __init__(self, lexicon: Lexicon, split_words: Callable[[str], WordSequence]) -> None:
        """Build the frames of the verbs and viewpoint phrases of `lexicon`, tokenized by `split_words`."""
        get_word = lexicon.get_grammar_word
        self.pronouns = tuple(map(get_word, OBJECT_PRONOUN_KEYS))
        self._is_faced_by_step_verb = {split_words(get_word("find")): False, split_words(get_word("face")): True}
        self._named_view_opening = split_words(get_word("named-view"))
        self._set_openings = {
            split_words(format_set_opening(lexicon, is_faced, is_pair)): SetOpening(
                ParsedViewpoint(is_faced=is_faced), (ParsedGroup(2, words=get_word("in-pair")),) * is_pair
            )
            for is_faced, is_pair in ((True, False), (True, True), (False, True))
        }
        self._view_by_phrase = {
            split_words(get_word(key)): ParsedViewpoint(is_faced=True) for key in ("faced", "faced-plural")
        }
        self._view_by_phrase[split_words(get_word("your-view"))] = ParsedViewpoint(owner="hearer")
        self._verb_frame_groups = [
            self._build_verb_frames(lexicon, split_words, relations)
            for relations in (SUPPORT_RELATIONS, _ADJACENCY_RELATIONS)
        ]

    def _build_verb_frames(
        self, lexicon: Lexicon, split_words: Callable[[str], WordSequence], relations: Iterable[str]
    ) -> list[_VerbFrame]:
        """Return a frame for each wording of each verb that has an object and a goal, for each of `relations`."""
        wordings = {
            wording.replace("{at}", lexicon.get_preposition(relation)).replace("{it}", pronoun)
            for verb in lexicon.entries.verbs.values()
            for wording in (verb.wording, verb.wording.replace("{object}", "{object},"), verb.apart or "")
            for relation in relations
            for pronoun in self.pronouns
        }
        return [
            (
                [split_words(part) for part in _SLOT_PATTERN.split(wording)],
                wording.index("{goal}") < wording.index("{object}"),
            )
            for wording in sorted(wordings)
            if sorted(_SLOT_PATTERN.findall(wording)) == ["{goal}", "{object}"]
        ]

    def extract_view(self, words: WordSequence) -> tuple[WordSequence, ParsedViewpoint]:
        """Return `words` without their viewpoint phrases, and the viewpoint, which applies to the whole text."""
        stated_view = ParsedViewpoint()
        for view_phrase, view in self._view_by_phrase.items():
            for start in reversed(list(_iter_match_indices(view_phrase, words))):
                before = words[: start - (words[start - 1 : start] == (",",))]
                words, stated_view = (*before, *words[start + len(view_phrase) :]), view
        return words, stated_view

    def iter_step_splits(self, words: WordSequence) -> Iterator[tuple[WordSequence, WordSequence, bool]]:
        """Yield (landmark words, second sentence, is_faced) for each split of "Find X. Y" or "Face X. Y" in `words`."""
        for opening, is_faced in self._is_faced_by_step_verb.items():
            for landmark_words, other_words in _iter_opening_splits(opening, ".", words):
                yield landmark_words, other_words, is_faced

    def iter_view_splits(self, words: WordSequence) -> Iterator[tuple[WordSequence, WordSequence]]:
        """Yield (landmark words, other words) for each split of "facing X, Y" in `words`."""
        return _iter_opening_splits(self._named_view_opening, ",", words)

    def iter_set_splits(self, words: WordSequence) -> Iterator[tuple[WordSequence, WordSequence, SetOpening]]:
        """Yield (set words, other words, opening) for each split of "facing the X, Y" or "of the pair of X, Y"."""
        for opening_words, opening in self._set_openings.items():
            for set_words, other_words in _iter_opening_splits(opening_words, ",", words):
                yield set_words, other_words, opening

    def list_slot_splits(self, words: WordSequence) -> list[tuple[WordSequence, WordSequence]]:
        """Return every (object words, goal words) split of `words`.

        Adjacency relations such as "next to" introduce the goal only if no frame with a support relation matches.
        """
        return next(filter(None, (list(_match_verb_frames(frames, words)) for frames in self._verb_frame_groups)), [])


def _iter_opening_splits(
    opening: WordSequence, separator: str, words: WordSequence
) -> Iterator[tuple[WordSequence, WordSequence]]:
    """Yield the `words` between `opening` and `separator`, and those after it, if `words` begins with `opening`.

    A name may contain `separator`, so several split positions are tried.
    """
    if words[: len(opening)] == opening:
        for index in list(_iter_match_indices((separator,), words[:-1]))[:_MAX_SPLITS]:
            yield words[len(opening) : index], words[index + 1 :]


def _match_verb_frames(
    frames: Iterable[_VerbFrame], words: WordSequence
) -> Iterator[tuple[WordSequence, WordSequence]]:
    """Yield (object words, goal words) for each way in which one of `frames` matches `words`."""
    for (before, between, after), is_reversed in frames:
        if words[: len(before)] == before and words[len(words) - len(after) :] == after:
            slot_words = words[len(before) : len(words) - len(after)]
            for start in list(_iter_match_indices(between, slot_words))[:_MAX_SPLITS]:
                first, second = slot_words[:start], slot_words[start + len(between) :]
                yield (second, first) if is_reversed else (first, second)


def _iter_match_indices(subsequence: WordSequence, words: WordSequence) -> Iterator[int]:
    """Yield each index above 0 at which `subsequence` occurs in `words`."""
    return (start for start in range(1, len(words)) if words[start : start + len(subsequence)] == subsequence)
