"""English inflection: plurals, possessives, and the choice between "a" and "an"."""

import re
from functools import cache
from typing import NamedTuple

from msgspec import Struct
lazy import inflect

from solver.common import resources, serialization

# The letters whose names begin with a vowel sound.
_VOWEL_SOUND_LETTERS = "AEFHILMNORSX"


class _InflectionWords(Struct, frozen=True, forbid_unknown_fields=True):
    """The lists of `configs/words/inflection.yaml`, which gives the purpose of each."""

    postmodifier_prepositions: tuple[str, ...]
    irregular_ending_patterns: tuple[str, ...]
    consonant_sound_patterns: tuple[str, ...]
    vowel_sound_patterns: tuple[str, ...]
    initialisms: tuple[str, ...]


class _InflectionPatterns(NamedTuple):
    postmodifier_start: re.Pattern[str]
    irregular_ending: re.Pattern[str]
    vowel_sound: re.Pattern[str]
    initialism: re.Pattern[str]


@cache
def _load_patterns() -> _InflectionPatterns:
    """Compile the lists of `configs/words/inflection.yaml` into regular expressions."""
    document = serialization.load_document(resources.CONFIGS_DIRECTORY / "words" / "inflection.yaml")
    words = serialization.convert_document(document, _InflectionWords)
    prepositions = "|".join(words.postmodifier_prepositions)
    irregular_endings = "|".join(words.irregular_ending_patterns)
    consonant_sounds = "|".join(words.consonant_sound_patterns)
    vowel_sounds = "|".join(words.vowel_sound_patterns)
    initialisms = "|".join(words.initialisms)
    return _InflectionPatterns(
        # A bracket or a label also follows the head noun: "mug (large)", "room 3".
        postmodifier_start=re.compile(rf"[ -](?:{prepositions})[ -]| ?\(| (?=[A-Z\d]\b|\d)"),
        irregular_ending=re.compile(rf"({irregular_endings})$"),
        vowel_sound=re.compile(rf"(?!{consonant_sounds})[aeiou]|{vowel_sounds}", re.IGNORECASE),
        # Capitals are pronounced letter by letter ("a USB hub"), unless they form a word, as "RAM" and "LEGO" do.
        initialism=re.compile(rf"(?:[A-Z]{{2}}|[AEIOU][A-Z]{{2,3}}|[B-DF-HJ-NP-TV-Z]{{2}}[A-Z]*|{initialisms})s?\d*\b"),
    )


def split_at_head(name: str) -> tuple[str, str, str]:
    """Split `name` into the text before its head noun, the head noun, and the text after it."""
    match = _load_patterns().postmodifier_start.search(name, 1)
    nominal, postmodifier = (name[: match.start()], name[match.start() :]) if match else (name, "")
    premodifier, space, head = nominal.rpartition(" ")
    return premodifier + space, head, postmodifier


def pluralize_regular(word: str) -> str:
    if re.search(r"(s|x|z|ch|sh)$", word):
        return word + "es"
    if word.endswith(("alf", "elf")):
        return word[:-1] + "ves"
    return word[:-1] + "ies" if re.search(r"[^aeiou]y$", word) else word + "s"


def pluralize_word(word: str) -> str:
    """Return the plural of a single `word` that the lexicon does not list, which may be irregular."""
    if not (word.isalpha() and _load_patterns().irregular_ending.search(word)):
        return pluralize_regular(word)
    inflected = _load_inflect_engine().plural_noun(word.lower())
    return word[0] + inflected[1:] if inflected.lower() != f"{word.lower()}s" else pluralize_regular(word)


def to_possessive(owner: str) -> str:
    return owner if owner.endswith(("'s", "s'", "\u2019s", "s\u2019")) else f"{owner}'s"


def begins_with_vowel_sound(words: str) -> bool:
    """Return whether `words` take the article "an" rather than "a" when they are read aloud."""
    patterns = _load_patterns()
    if patterns.initialism.match(words):
        return words[0] in _VOWEL_SOUND_LETTERS
    return bool(patterns.vowel_sound.match(words))


@cache
def _load_inflect_engine() -> inflect.engine:
    return inflect.engine()
