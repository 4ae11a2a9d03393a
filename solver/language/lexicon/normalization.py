"""Normalization of the names in input files to the form in which they are compared.

The names in a scene are English, whatever the language of its descriptions.
"""

import re
import unicodedata
from functools import lru_cache

# The maximum number of items in each name cache of `solver.language`. Some twenty caches have an item for each
# attribute value, so this bounds the memory of a process whose values never recur.
CACHE_SIZE = 4_096

_NORMALIZED_PATTERN = re.compile("[a-z]+(?:,? [a-z]+)*")
_WORD_BREAK_PATTERN = re.compile(r"_|(?<=[^\W\d_])-(?=[^\W\d_])")
_CAMEL_CASE_BOUNDARY_PATTERN = re.compile(r"(?<=[a-z])(?=[A-Z])")
_SEPARATOR_PATTERN = re.compile(r"(?<=\D)[\s_'\u2019.-]+|[\s_'\u2019.-]+(?!\d)")
# The placeholders that spreadsheets, data frames and people write for a missing value.
_MISSING_VALUE_PATTERN = re.compile(
    r"[\s#<(\[?.\u2010-\u2015-]*+(n\W?a|n\W?d|nan|nat|null|nil|none|unknown|unk|undefined|unspecified|missing"
    r"|tb[acd]|no data|other|not (available|applicable|known|specified|set))?[\s>)\]!?.-]*"
    r"|#(value|ref|div/0|name|num|spill|calc|error)[!?]"
)
# The suffixes with which game engines and modelling tools number copies: Chair_01, chair.001, Chair (2), Chair(Clone).
_INSTANCE_SUFFIX_PATTERN = re.compile(
    r"(?P<name>.*?[^\W\d_]{2})(?P<suffix>(?:[\s_.#-]*+(?:\d++|\(\d+\)|\(clone\)))+)", re.IGNORECASE
)
_ACCENT_PATTERN = re.compile("[\u0300-\u036f]")
_BRITISH_SPELLING_PATTERN = re.compile(
    r"(?<=\w{3})our(?=(?:s|ed|ful)?\b)|(?<=\w\w[bt])re(?=s?\b)|(?<=\w{4})is(?=e[dr]s?\b)|\bgrey"
)
_AMERICAN_SPELLINGS = {"our": "or", "re": "er", "is": "iz", "grey": "gray"}
_QUOTE_CHARACTERS = "\"'\u2018\u2019\u201a\u201c\u201d\u201e\u00ab\u00bb\u2039\u203a"
_MAX_INSTANCE_NAME_LENGTH = 100
_PLURAL_SUFFIX_RULES = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"))
# A stem and a suffix that derives an adjective from it: reddish, wooden, heart shaped.
_DERIVED_ADJECTIVE_PATTERN = re.compile(
    r"(?P<stem>.{3,}?)(?: ?(?:shaped|colou?red|like|sized?|tone|print)|ish|y|ed|en|ical|ic|al|ular)"
)


@lru_cache(CACHE_SIZE)
def normalize_name(name: str) -> str:
    """Return `name` as lower-case words with single spaces: `CoffeeMug` and `coffee_mug` both give "coffee mug"."""
    casefolded = fold_text(name)
    # Trailing punctuation, as in "green.", and enclosing quotes are not pronounced.
    return casefolded.rstrip(f".,;:!? {_QUOTE_CHARACTERS}").lstrip(f" {_QUOTE_CHARACTERS}") or casefolded


def fold_text(text: str) -> str:
    """Return `text` in lower case, with its words separated by single spaces and its punctuation kept."""
    if _NORMALIZED_PATTERN.fullmatch(text):
        return text
    return separate_words(unicodedata.normalize("NFKC", _CAMEL_CASE_BOUNDARY_PATTERN.sub(" ", text))).casefold()


def separate_words(name: str) -> str:
    """Return `name` with a single space for underscores, hyphens between letters, whitespace and unprintables."""
    return remove_unprintables(_WORD_BREAK_PATTERN.sub(" ", unicodedata.normalize("NFC", name)))


def remove_unprintables(text: str) -> str:
    """Return `text` stripped, with a single space for each run of whitespace and unprintable characters."""
    if not text.isprintable():
        text = "".join(character if character.isprintable() else " " for character in text)
    return " ".join(text.split())


def normalize_spelling(name: str) -> str:
    """Return the normalized `name` without accents and with American spelling: "fibre" gives "fiber"."""
    unaccented = _ACCENT_PATTERN.sub("", unicodedata.normalize("NFD", name))
    return _BRITISH_SPELLING_PATTERN.sub(lambda match: _AMERICAN_SPELLINGS[match[0]], unaccented)


@lru_cache(CACHE_SIZE)
def strip_separators(name: str) -> str:
    """Return the normalized `name` without word separators: "tea pot" gives "teapot".

    A number's sign and a separator between two digits are kept.
    """
    return _SEPARATOR_PATTERN.sub("", name) or name


@lru_cache(CACHE_SIZE)
def is_missing_value(name: str) -> bool:
    """Return whether `name` is blank or a placeholder for a missing value, such as `?`, `n/a` or `#N/A`."""
    return _MISSING_VALUE_PATTERN.fullmatch(name.strip().casefold().replace("_", " ")) is not None


def split_instance_suffix(name: str) -> tuple[str, str]:
    """Split `name` into its base and a possible instance suffix, which may be "": `Chair_01` gives `Chair`, `_01`."""
    match = _INSTANCE_SUFFIX_PATTERN.fullmatch(name.strip()) if len(name) <= _MAX_INSTANCE_NAME_LENGTH else None
    return (match["name"], match["suffix"]) if match else (name, "")


def list_stems(adjective: str) -> list[str]:
    """Return the candidate words from which `adjective` may be derived, such as "red" for "reddish"."""
    if not (match := _DERIVED_ADJECTIVE_PATTERN.fullmatch(adjective)):
        return []
    stem = match["stem"]
    return [stem, f"{stem}e", stem[:-1]] if stem[-1] == stem[-2] else [stem, f"{stem}e"]


def list_singulars(name: str) -> list[str]:
    """Return the candidate words of which `name` may be the regular plural."""
    if name.endswith("ss"):
        return []
    return [
        name.removesuffix(plural_suffix) + singular_suffix
        for plural_suffix, singular_suffix in _PLURAL_SUFFIX_RULES
        if name.endswith(plural_suffix) and name != plural_suffix
    ]
