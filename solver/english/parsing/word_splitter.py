"""The tokenizer that all parsers share."""

import re
import unicodedata
from collections.abc import Collection

from solver.language.lexicon.attribute_kinds import normalize_label
from solver.language.lexicon.base import Lexicon
from solver.language.lexicon.normalization import fold_text
from solver.language.lexicon.quantities import expand_cased_units

OPENING_QUOTES = frozenset("\"'\u201c\u2018\u201e\u00ab")
CLOSING_QUOTES = frozenset("\"'\u201d\u2019\u201c\u00bb")
_FINAL_PUNCTUATION = frozenset(".,;:!?")
# A date, a time or a number with a sign, a decimal point or separators is one word.
_WORD_PATTERN = re.compile(
    r"\d{4}-\d\d-\d\d\b|\d\d?(?::\d\d)+|(?<![\w.)-])-?(?:\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d*\.\d+)"
    r"|(?<![\w.)-])-\d+|\w+|\S"
)
_CONTRACTION_PATTERN = re.compile(r"\b(that|it|who)['\u2019]s\b")


class WordSplitter:
    """Splits texts into normalized words and marks.

    Normalization would lose some labels, so each of these stays one word: one of `exact_labels` as it is written, such
    as "Top", and one of `literal_labels` in any case, such as "my_notes" beside "my-notes".
    """

    def __init__(
        self, lexicon: Lexicon, exact_labels: Collection[str] = (), literal_labels: Collection[str] = ()
    ) -> None:
        """Compile the patterns for the verbs of `lexicon` and for the labels to keep whole."""
        # "That has a beard" is rewritten as "that is with a beard", so that a term needs only one form.
        get_word = lexicon.get_grammar_word
        self._verb_expansions = {
            get_word(f"{verb}{number_suffix}"): f"{get_word('is')} {get_word(preposition)}"
            for verb, preposition in (("lacks", "without"), ("has", "with"))
            for number_suffix in ("", "-plural")
        }
        self._verb_pattern = re.compile(rf"\b(?:{'|'.join(map(re.escape, self._verb_expansions))})\b")
        self._exact_labels = frozenset(exact_labels)
        alternatives = [
            re.escape(label) if label in exact_labels else f"(?i:{re.escape(label)})"
            for label in sorted({*exact_labels, *literal_labels}, key=lambda label: (-len(label), label))
        ]
        self._label_pattern = re.compile(rf"(?<!\w)({'|'.join(alternatives)})(?!\w)") if alternatives else None

    def split_words(self, text: str) -> tuple[str, ...]:
        """Return `split_fragment(text)` without final punctuation, and without quotes that enclose all of it."""
        words = list(self.split_fragment(text))
        for _ in range(2):
            while len(words) > 1 and words[-1] in _FINAL_PUNCTUATION:
                words.pop()
            if len(words) > 2 and words[0] in OPENING_QUOTES and words[-1] in CLOSING_QUOTES:
                words = words[1:-1]
        return tuple(words)

    def split_fragment(self, text: str) -> tuple[str, ...]:
        """Normalize `text`, expand contractions and forms of "has" and "lacks", and split it into words and marks."""
        words: list[str] = []
        parts = self._label_pattern.split(unicodedata.normalize("NFKC", text)) if self._label_pattern else [text]
        for index, part in enumerate(parts):
            if index % 2:
                words.append(part if part in self._exact_labels else normalize_label(part))
            else:
                expanded = _CONTRACTION_PATTERN.sub(r"\1 is", fold_text(expand_cased_units(part)))
                words += _WORD_PATTERN.findall(
                    self._verb_pattern.sub(lambda verb: self._verb_expansions[verb[0]], expanded)
                )
        return tuple(words)
