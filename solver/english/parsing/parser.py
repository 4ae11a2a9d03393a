"""All parses of a text. forest.py finds the trees, and semantic_actions.py builds their meanings."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from itertools import chain, groupby, product
from math import prod
from typing import Any, NamedTuple

from msgspec.structs import replace

from solver.common.errors import InputError
from solver.english.parsing import semantic_actions
from solver.english.parsing.forest import Span, build_forest
from solver.english.parsing.robust.parser import RobustParser
from solver.english.parsing.room_phrases import RoomPhraseExtractor
from solver.english.parsing.sentence_frames import SentenceFrames
from solver.english.parsing.term_index import Sense, WordSequence, split_words
from solver.english.parsing.vocabulary import Term, Vocabulary
from solver.language.knowledge.base import Knowledge
from solver.language.language_protocol import ParsedCommand, ParseError, RobustParse
from solver.language.lexicon.base import Lexicon
from solver.language.syntax.mention import (
    Mention,
    Parse,
    ParsedExtreme,
    ParsedMiddle,
    ParsedNode,
    ParsedOrdinal,
    ParsedRelation,
    ParsedViewpoint,
)

MAX_CHARACTERS = 20_000
# A text that exceeds any of these limits gets only a robust parse.
MAX_WORDS = 600
MAX_PREPOSITIONS = 28
MAX_ADJECTIVES = 40
MAX_PARSES = 400
# With more freely attaching prepositions than this, the number of parses exceeds MAX_PARSES.
_MAX_AMBIGUOUS_PREPOSITIONS = 6

_BRACKETED_SYMBOLS = frozenset({"landmark", "apart", "group"})
# These actions return a child's value, which keeps its own words.
_TRANSPARENT_ACTIONS = frozenset({"wrap_modifier", "get_first", "get_last", "get_bracketed", "mark_aside"})
_PRENOMINAL_TERMINALS = frozenset({"ADJECTIVE", "LABEL", "SELECTOR", "COUNT", "NOT", "AND", "COMMA"})
_PENALTY_BY_ACTION = {"build_headless_mention": 1, "build_fragment": 1, "build_partitive": -1}
_PUNCTUATION_SPACE_PATTERN = re.compile(r" (?=[,.!?;)\]])|(?<=[(\[]) ")

# The possible antecedents of "it" and "them", by pronoun.
type _PronounSenses = dict[str, tuple[Sense, ...]]


class _Constituent(NamedTuple):
    """One analysis of a span: its semantic value, its words with attachment brackets, and its total penalty."""

    semantic_value: Any
    words: str
    penalty: int


class EnglishParser:
    """Parses texts about one domain; see the Parser protocol."""

    def __init__(self, knowledge: Knowledge) -> None:
        """Build the vocabulary and the parsers for the domain of `knowledge`."""
        self._knowledge, self._vocabulary = knowledge, Vocabulary(knowledge)
        self._room_extractor = RoomPhraseExtractor(knowledge, self._vocabulary)
        self._robust_parser = RobustParser(knowledge, self._vocabulary)
        self._sentence_frames = _get_sentence_frames(knowledge.lexicon)
        self._needs_viewpoint = knowledge.frame.viewer == "none"

    def parse_text(self, text: str) -> list[Parse]:
        """Return every parse of `text`, or raise ParseError if the grammar does not cover it."""
        _check_text_length(text)
        words, room = self._room_extractor.extract_room(self._vocabulary.split_words(text))
        parses = (
            self._parse_two_step_text(words)
            or self._parse_fronted_set(words)
            or self._parse_named_view(words)
            or self._parse_with_goal(words)
            or self._parse_with_viewpoint(words)
        )
        return [replace(parse, room=room, view=self._infer_view(parse)) for parse in parses]

    def _parse_two_step_text(self, words: WordSequence) -> list[Parse]:
        """Parse a text such as "Find the sink. It is the cabinet under it". Return [] if `words` has another form."""
        for first_step, second_step, is_faced in self._sentence_frames.iter_step_splits(words):
            with suppress(ParseError):
                antecedents = self._parse_antecedents(first_step)
                pronouns = dict.fromkeys(self._sentence_frames.pronouns, tuple(map(Sense, antecedents)))
                parses = self._parse_with_goal(second_step, pronouns) or self._parse_with_viewpoint(
                    second_step, pronouns
                )
                # A parse in which no pronoun refers to the first step leaves part of the text unaccounted for.
                complete_parses = [parse for parse in parses if any(f"[{word}]" in parse.words for word in pronouns)]
                return (
                    [replace(parse, view=ParsedViewpoint(is_faced=True)) for parse in complete_parses]
                    if is_faced
                    else complete_parses
                )
        return []

    def _parse_fronted_set(self, words: WordSequence) -> list[Parse]:
        """Parse a text such as "facing the chairs, the one on the left". Return [] if `words` has another form."""
        parses = []
        for set_words, other_words, opening in self._sentence_frames.iter_set_splits(words):
            with suppress(ParseError):
                if not opening.view.is_faced or self._knowledge.faced_knowledge:
                    parses += [
                        replace(parse, mentions=(member,), view=opening.view)
                        for whole in self._parse_antecedents(set_words)
                        if whole.plural and whole.get_head_noun()
                        for parse in _parse_noun_phrases(other_words, self._vocabulary)
                        if (member := semantic_actions.build_set_member(parse, whole, opening.modifiers))
                    ]
        return parses

    def _parse_named_view(self, words: WordSequence) -> list[Parse]:
        """Parse a text such as "facing the bed, the left pillow on it". Return [] if `words` has another form.

        A plural that `_parse_fronted_set` does not accept is left to the robust parser.
        """
        parses = []
        for landmark_words, other_words in self._sentence_frames.iter_view_splits(words):
            with suppress(ParseError):
                for landmark in self._parse_antecedents(landmark_words):
                    if landmark.get_head_noun() and not landmark.plural:
                        pronouns: _PronounSenses = dict.fromkeys(self._sentence_frames.pronouns, (Sense(landmark),))
                        parses += [
                            replace(parse, view=ParsedViewpoint(facing=landmark))
                            for parse in self._parse_with_goal(other_words, pronouns)
                            or _parse_noun_phrases(other_words, self._vocabulary, pronouns)
                        ]
        return parses

    def _parse_antecedents(self, words: WordSequence) -> list[Mention]:
        """Return the mention of each parse of `words` as a single noun phrase, or raise ParseError."""
        return [parse.mentions[0] for parse in _parse_noun_phrases(words, self._vocabulary) if not parse.mentions[1:]]

    def _infer_view(self, parse: Parse) -> ParsedViewpoint:
        """Return the viewpoint of `parse`, which may be implied.

        A hearer who has none faces the door for "the left picture on the same wall as the door".
        """
        if self._needs_viewpoint and parse.view == ParsedViewpoint() and not parse.mentions[1:]:
            modifiers = list(parse.mentions[0].iter_modifiers())
            is_directional = any(isinstance(node, ParsedExtreme | ParsedOrdinal | ParsedMiddle) for node in modifiers)
            for modifier in modifiers if is_directional else ():
                if isinstance(modifier, ParsedRelation) and modifier.name == "same-wall":
                    return ParsedViewpoint(facing=modifier.landmarks[0])
        return parse.view

    def _parse_with_goal(self, words: WordSequence, pronouns: _PronounSenses | None = None) -> list[Parse]:
        """Parse an instruction such as "put the mug on the table". Return [] if `words` has another form."""
        parses = []
        for object_words, goal_words in self._sentence_frames.list_slot_splits(words):
            with suppress(ParseError):
                pairs = product(
                    self._parse_with_viewpoint(object_words, pronouns), self._parse_with_viewpoint(goal_words)
                )
                parses += [replace(object_parse, goal=goal_parse) for object_parse, goal_parse in pairs]
        return parses

    def _parse_with_viewpoint(self, words: WordSequence, pronouns: _PronounSenses | None = None) -> list[Parse]:
        """Parse `words` as noun phrases with an optional viewpoint phrase, or raise ParseError."""
        words, view = self._sentence_frames.extract_view(words)
        return [replace(parse, view=view) for parse in _parse_noun_phrases(words, self._vocabulary, pronouns)]

    def parse_robustly(self, text: str) -> RobustParse:
        _check_text_length(text)
        return self._robust_parser.parse_description(text)

    def parse_commands(self, text: str) -> list[ParsedCommand]:
        _check_text_length(text)
        return self._robust_parser.parse_commands(text)


@lru_cache(4)
def _get_sentence_frames(lexicon: Lexicon) -> SentenceFrames:
    return SentenceFrames(lexicon, partial(split_words, lexicon))


def _check_text_length(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"the text has {len(text):,} characters, more than the limit of {MAX_CHARACTERS:,}")


def _parse_noun_phrases(
    words: WordSequence, vocabulary: Vocabulary, pronouns: _PronounSenses | None = None
) -> list[Parse]:
    """Return every parse of `words` as noun phrases, or raise ParseError if there are none or too many.

    Segments between semicolons are parsed separately and then combined. `pronouns` gives the antecedents of pronouns.
    """
    terms, semicolon_indices, covered_end = list[list[Term]](), list[int](), 0
    for start, word in enumerate(words):
        terms.append(vocabulary.find_terms(words, start))
        if start and any(term.word_class == "CLOSEST" and term.end > start for term in terms[-2]):
            # "Farthest from the doors" is a distance, and not the farthest one of the doors.
            terms[-1] = [term for term in terms[-1] if term.word_class != "OF"]
        if pronouns:
            terms[-1] = [term for term in terms[-1] if term.word_class != "CARRIED"]
            terms[-1] += [Term("IT", start + 1, pronouns[word])] if pronouns.get(word) else []
        covered_end = max([covered_end, *(term.end for term in terms[-1])])
        if covered_end <= start:
            if word != ";":
                raise ParseError
            semicolon_indices.append(start)
    parses_by_segment = []
    for previous_semicolon, end in zip([-1, *semicolon_indices], [*semicolon_indices, len(words)], strict=True):
        start = previous_semicolon + 1
        start += 0 < start < end and any(term.word_class == "AND" for term in terms[start])
        try:
            parses_by_segment.append(_TermLattice(words[start:end], terms[start:end], start).list_parses())
        except RecursionError:
            raise ParseError from None
    _check_parse_count(prod(map(len, parses_by_segment)))
    return [
        Parse(
            tuple(mention for parse in segment_parses for mention in parse.mentions),
            words="; ".join(parse.words for parse in segment_parses),
        )
        for segment_parses in product(*parses_by_segment)
    ]


class _TermLattice:
    """A sequence of words, with the terms that begin at each word and the forest of their parses."""

    def __init__(self, words: WordSequence, terms: Sequence[list[Term]], offset: int) -> None:
        """Parse `terms`, those at each of `words`. `offset` is the first word's index in the whole text."""
        _check_lattice_limits(terms, offset)
        self._words, self._terms = words, terms
        self._forest = build_forest(
            tuple(
                tuple((term.word_class, term.end - offset) for term in cell_terms if term.end - offset <= len(words))
                for cell_terms in terms
            )
        )
        self._constituent_cache: dict[Span, list[_Constituent]] = {}

    def list_parses(self) -> list[Parse]:
        """Return the parses with the lowest penalty, or raise ParseError if there are none."""
        root = Span("start", 0, len(self._words))
        if not (self._forest and (constituents := _select_lowest_penalty(self._evaluate_span(root)))):
            raise ParseError
        return [
            replace(constituent.semantic_value, words=_PUNCTUATION_SPACE_PATTERN.sub("", constituent.words))
            for constituent in constituents
        ]

    def _evaluate_span(self, span: Span) -> list[_Constituent]:
        """Return the constituents of `span`, one for each combination of senses and derivations."""
        if span not in self._forest:
            term = next(term for term in self._terms[span.start] if term.word_class == span.symbol)
            words = " ".join(self._words[span.start : span.end])
            return [
                _Constituent(_attach_words(semantic_value, words), words, penalty)
                for semantic_value, penalty in term.senses
            ]
        if span not in self._constituent_cache:
            constituents, derivations = list[_Constituent](), self._forest[span]
            for _, child_spans, action in derivations:
                children = [self._evaluate_span(child_span) for child_span in child_spans]
                if action is None:
                    constituents += children[0]
                    continue
                _check_parse_count(prod(map(len, children)))
                for parts in product(*children):
                    constituents += _apply_semantic_action(action, span.symbol, parts)
            is_pruned = derivations[1:] or span.symbol == "phrase"
            self._constituent_cache[span] = _select_lowest_penalty(constituents) if is_pruned else constituents
        return self._constituent_cache[span]


def _select_lowest_penalty(constituents: Sequence[_Constituent]) -> list[_Constituent]:
    """Return the distinct singular and plural `constituents` that have the lowest penalty for their number.

    The two numbers do not compete, because the context may require either: "the sheep", but "among the sheep".
    """
    selected = []
    for is_plural in False, True:
        competitors = [
            constituent
            for constituent in constituents
            if getattr(constituent.semantic_value, "plural", False) == is_plural
        ]
        min_penalty = min([constituent.penalty for constituent in competitors], default=0)
        selected += [constituent for constituent in competitors if constituent.penalty == min_penalty]
    return list(dict.fromkeys(selected))


def _apply_semantic_action(action: str, symbol: str, children: Sequence[_Constituent]) -> Iterator[_Constituent]:
    """Yield the constituent for `symbol` that `action` builds from `children`, unless `action` returns None."""
    semantic_value = getattr(semantic_actions, action)(*(child.semantic_value for child in children))
    if semantic_value is not None:
        words = " ".join(child.words for child in children)
        semantic_value = (
            _attach_words(semantic_value, _PUNCTUATION_SPACE_PATTERN.sub("", words))
            if action not in _TRANSPARENT_ACTIONS
            else semantic_value
        )
        penalty = sum(child.penalty for child in children) + _PENALTY_BY_ACTION.get(action, 0)
        yield _Constituent(semantic_value, f"[{words}]" if symbol in _BRACKETED_SYMBOLS else words, penalty)


def _attach_words(semantic_value: Any, words: str) -> Any:
    """Return `semantic_value` with its `words` field set, if it is a ParsedNode or a 1-tuple of one."""
    if isinstance(semantic_value, tuple) and len(semantic_value) == 1:
        return (_attach_words(semantic_value[0], words),)
    return replace(semantic_value, words=words) if isinstance(semantic_value, ParsedNode) else semantic_value


def _check_lattice_limits(terms: Sequence[list[Term]], offset: int) -> None:
    """Raise ParseError, before the slow parse, if `terms`, from word `offset` on, exceed a limit or must fail."""
    ends_by_class = defaultdict(set)
    for term in chain.from_iterable(terms):
        ends_by_class[term.word_class].add(term.end)
    preposition_count = len(ends_by_class["PREPOSITION"] | ends_by_class["CLOSEST"] | ends_by_class["BETWEEN"])
    delimiter_count = sum(len(ends_by_class[word_class]) for word_class in ("WHICHEVER", "OPEN", "AND", "OF"))
    runs = groupby(terms, key=lambda cell_terms: any(term.word_class in _PRENOMINAL_TERMINALS for term in cell_terms))
    max_prenominal_count = max([len(list(run)) for is_prenominal, run in runs if is_prenominal], default=0)
    if (
        len(terms) > MAX_WORDS
        or preposition_count + len(ends_by_class["AND"]) > MAX_PREPOSITIONS
        or max_prenominal_count > MAX_ADJECTIVES
    ):
        raise ParseError
    # A main verb outside a relative clause or a term makes the text a sentence, not a noun phrase.
    verb_ends = ends_by_class["IS"] - ends_by_class["OPENER"]
    for start, cell_terms in enumerate(terms, offset) if verb_ends else ():
        for term in (term for term in cell_terms if term.word_class in ("LABEL", "PLACE")):
            verb_ends.difference_update(range(start + 1, term.end + 1))
    if preposition_count - delimiter_count > _MAX_AMBIGUOUS_PREPOSITIONS or (
        verb_ends and not ends_by_class["THAT"] | ends_by_class["WHICHEVER"]
    ):
        raise ParseError


def _check_parse_count(parse_count: int) -> None:
    if parse_count > MAX_PARSES:
        raise ParseError
