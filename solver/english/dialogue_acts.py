"""English answers, repairs and questions. The phrases come from the lexicon's keys that begin with `talk-`."""

import re
from collections.abc import Sequence
from typing import Literal

from solver.language.language_protocol import Doubts, Reply
from solver.language.lexicon.base import Lexicon

_WORD_PATTERN = re.compile(r"[\w']+")
_SEPARATOR_REGEX = r"[\s,.;:!?\u2013\u2014-]"
_STANDALONE_REPLY_KINDS: tuple[Literal["yes", "no", "neither", "all", "both", "cancel", "unsure"], ...]
_STANDALONE_REPLY_KINDS = ("yes", "neither", "no", "both", "all", "cancel", "unsure")
_OPTION_INDEX_BY_ORDINAL = {"first": 0, "second": 1, "third": 2, "fourth": 3, "last": -1}
# The first of two options needs no comma after it if it has at most this many words.
_MAX_SHORT_OPTION_WORD_COUNT = 8


class EnglishConversation:
    """Classifies the user's replies and realises clarification questions; see the Conversation protocol."""

    def __init__(self, lexicon: Lexicon) -> None:
        """Compile the patterns for the `talk-` phrases of `lexicon`."""
        self._get_word, self._words_by_key = lexicon.get_grammar_word, lexicon.entries.words
        phrase_regex = self._build_phrase_regex
        self._padding_pattern = re.compile(
            rf"^(?:{_SEPARATOR_REGEX}|{phrase_regex('filler')})+|(?:{_SEPARATOR_REGEX}|{phrase_regex('thanks')})+$",
            re.IGNORECASE,
        )
        self._standalone_reply_patterns = {
            kind: self._compile_pattern(rf"(?:{phrase_regex(kind)}{_SEPARATOR_REGEX}*)+")
            for kind in _STANDALONE_REPLY_KINDS
        }
        self._option_patterns = {
            option_index: self._compile_pattern(phrase_regex(key))
            for key, option_index in _OPTION_INDEX_BY_ORDINAL.items()
        }
        self._free_choice_pattern = self._compile_pattern(phrase_regex("any"))
        self._stop_words = set(self._list_phrases("idle"))
        # "No handle" is not a repair, so punctuation, an article, a filler or "not" must follow the "no" or "yes".
        repair_lookahead = (
            r"(?:\s*[,.;:!\u2013\u2014-]"
            rf"|\s+(?={phrase_regex('article')}|{phrase_regex('filler')}|{self._get_word('not')}\b))"
        )
        self._repair_pattern = self._compile_pattern(
            rf"(?:(?P<no>{phrase_regex('no')}|{phrase_regex('neither')})|{phrase_regex('yes')}){repair_lookahead}"
        )
        self._contrast_pattern = self._compile_pattern(
            rf"{self._get_word('not')}\s+(?P<excluded>[^,;]+?)(?:(?:[,;]|\bbut\b)(?P<correction>.+))?"
        )
        self._prohibition_pattern = self._compile_pattern(
            rf"{phrase_regex('forbid')}[^,;.]*?(?P<excluded>(?:{phrase_regex('article')}|{phrase_regex('it')})[^,;.]*)?"
        )
        self._leave_alone_pattern = self._compile_pattern(
            rf"{phrase_regex('leave')}(?P<excluded>[^,;.]+){phrase_regex('undisturbed')}"
        )
        self._thanks_pattern = self._compile_pattern(phrase_regex("thanks"))
        self._correction_pattern = self._compile_pattern(
            rf"(?:{_SEPARATOR_REGEX}|{phrase_regex('filler')})*?{phrase_regex('correct')}"
        )

    def parse_reply(self, text: str) -> Reply:
        """Classify `text` as a Reply, after removing fillers, thanks and any leading "no" or "yes"."""
        original_text, text = text, self._strip_padding(text.replace("\u2019", "'"))
        is_rejection = bool(self._correction_pattern.match(original_text))
        if not text and (is_rejection or self._thanks_pattern.search(original_text)):
            return Reply("cancel" if is_rejection else "unsure")
        for kind, pattern in self._standalone_reply_patterns.items():
            if pattern.fullmatch(text):
                return Reply(kind, text)
        while repair := self._repair_pattern.match(text):
            text, is_rejection = self._strip_padding(text[repair.end() :]), is_rejection or bool(repair["no"])
        if contrast := self._contrast_pattern.fullmatch(text):
            if not contrast["correction"]:
                return Reply("description", contrast["excluded"], is_exclusion=True)
            text, is_rejection = self._strip_padding(contrast["correction"]), True
        for option_index, pattern in self._option_patterns.items():
            if pattern.fullmatch(text):
                return Reply("option", text, is_rejection, option_index=option_index)
        if self._free_choice_pattern.fullmatch(text):
            return Reply("description", "", is_rejection, is_free_choice=True)
        if prohibition := self._prohibition_pattern.fullmatch(text) or self._leave_alone_pattern.fullmatch(text):
            return Reply("forbid", (prohibition["excluded"] or "").strip(), is_exclusion=True)
        standalone_kind = next(
            (kind for kind, pattern in self._standalone_reply_patterns.items() if pattern.fullmatch(text)), None
        )
        return (
            Reply(standalone_kind, is_rejection=is_rejection)
            if standalone_kind
            else Reply("description", text, is_rejection)
        )

    def find_matching_options(self, text: str, options: Sequence[str]) -> list[int]:
        """Return the indices of the `options` that equal `text`, or else of those that contain all its content words.

        An option with a negation that `text` lacks does not match.
        """
        reply_words = self._extract_content_words(text)
        exact_matches = [
            index for index, option in enumerate(options) if self._strip_padding(text).casefold() == option.casefold()
        ]
        negations = {self._get_word("not"), self._get_word("without")}
        words_by_option = [self._extract_content_words(option) for option in options]
        return exact_matches or [
            index
            for index, option_words in enumerate(words_by_option)
            if reply_words and reply_words <= option_words and not negations & (option_words - reply_words)
        ]

    def realise_question(self, options: Sequence[str], is_among_remaining: bool) -> str:
        """Return a question that offers `options` as alternatives. A viewpoint suffix that all share is stated once.

        With `is_among_remaining`, the question begins with the lexicon's `of-the-rest` phrase.
        """
        get_word, shared_ending = self._get_word, ""
        for ending in f" {get_word('faced-plural')}", f", {get_word('your-view')}":
            if len(options) > 1 and all(option.endswith(ending) for option in options):
                options, shared_ending = [option.removesuffix(ending) for option in options], ending
        *leading_options, last_option = options
        is_short = (
            len(leading_options) == 1
            and len(leading_options[0].split()) <= _MAX_SHORT_OPTION_WORD_COUNT
            and "," not in leading_options[0]
        )
        separator = "; " if any("," in option for option in leading_options) else ", "
        alternatives = (
            f"{separator.join(leading_options)}{' ' if is_short else separator}{get_word('or')} {last_option}"
            if leading_options
            else last_option
        )
        return f"{get_word('of-the-rest')} " * is_among_remaining + f"{alternatives}{shared_ending}?"

    def is_choice_verb(self, action: str) -> bool:
        """Return whether the lexicon lists `action` under `talk-choose`."""
        return action in self._list_phrases("choose")

    def realise_doubts(self, doubts: Doubts, question: str) -> str:
        """Return a sentence for each kind of doubt in `doubts`, and then `question` as a sentence of its own."""
        get_word, conjunction = self._get_word, f" {self._get_word('and')} "
        noun_phrases = [f"{get_word('the')} {doubts.unverified_noun}"] * bool(doubts.unverified_noun)
        unverified_phrases = [*noun_phrases, *doubts.unverified]
        sentences = [
            get_word("none-fits") * doubts.is_refuted,
            get_word("words-not-understood").replace("{words}", " ".join(doubts.unparsed)) * bool(doubts.unparsed),
            get_word("not-used").replace("{words}", conjunction.join(doubts.unused)) * bool(doubts.unused),
            get_word("not-verified").replace("{words}", conjunction.join(unverified_phrases))
            * bool(unverified_phrases),
            question,
        ]
        return ". ".join(sentence[0].upper() + sentence[1:] for sentence in sentences if sentence)

    def _extract_content_words(self, text: str) -> set[str]:
        """Return the case-folded words of `text` that are not stop words."""
        return set(_WORD_PATTERN.findall(text.casefold())) - self._stop_words

    def _strip_padding(self, text: str) -> str:
        """Remove leading fillers, trailing thanks and surrounding punctuation from `text`."""
        return self._padding_pattern.sub("", text)

    def _list_phrases(self, key: str) -> list[str]:
        """Return the lexicon's comma-separated phrases under `talk-KEY`, and under extensions like `talk-yes-mine`."""
        phrase_lists = [
            phrase_list for name, phrase_list in self._words_by_key.items() if f"{name}-".startswith(f"talk-{key}-")
        ]
        return [phrase.strip() for phrase_list in phrase_lists for phrase in phrase_list.split(",")]

    def _build_phrase_regex(self, key: str) -> str:
        """Return a regular expression that matches any phrase listed for `key`, with or without its apostrophes."""
        phrases = [
            re.escape(phrase).replace("'", "'?") for phrase in sorted(self._list_phrases(key), key=len, reverse=True)
        ]
        return rf"\b(?:{'|'.join(phrases)})\b"

    @staticmethod
    def _compile_pattern(pattern: str) -> re.Pattern[str]:
        return re.compile(pattern, re.IGNORECASE)
