"""The everyday noun in the name of a game asset, such as `SM_CoffeeMug_01a`."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec import Struct

from solver.common import resources, serialization
from solver.language.lexicon import wordnet
from solver.language.lexicon.normalization import CACHE_SIZE, list_singulars, normalize_name

_MAX_NAME_LENGTH = 200
_TOKEN_PATTERN = re.compile(r"[^\s_.@()-]+")
_DIGITS = "0123456789"
# A copy number with a variant letter, as in "01a". Without the zero it may be a measurement, as in "2l".
_COPY_NUMBER_PATTERN = re.compile(r"0\d+[a-z]")
# A number, a variant letter, or both. After other signs of an asset name, it is not part of the noun.
_VARIANT_PATTERN = re.compile(r"\d*[a-z]?\d*")
# Several capitalized words and a copy number, as in HealthPotion_01.
_NUMBERED_NAME_PATTERN = re.compile(r"(?:[A-Z][a-z]+_?){2,}[_.]0\d+")
# Unreal appends this to each placed actor.
_ACTOR_ID_PATTERN = re.compile(r"_UAID_[0-9A-F]+")


class AssetWords(Struct, frozen=True, forbid_unknown_fields=True):
    """The tables of `configs/words/asset-names.yaml`, which gives the purpose of each."""

    prefixes: frozenset[str]
    category_codes: frozenset[str]
    suffixes: frozenset[str]
    attributes: dict[str, frozenset[str]]
    noun_materials: frozenset[str]
    relative_words: frozenset[str]
    qualifiers: frozenset[str]
    locations: frozenset[str]
    invisible: frozenset[str]
    placeholders: frozenset[str]
    groups: frozenset[str]
    parts: frozenset[str]


class AssetName(NamedTuple):
    """An asset's `noun` and `attributes`. `also` has the other nouns of its name that may be the head instead."""

    noun: str
    attributes: dict[str, tuple[str, ...]]
    also: tuple[str, ...] = ()


@cache
def load_asset_words() -> AssetWords:
    path = resources.CONFIGS_DIRECTORY / "words" / "asset-names.yaml"
    return serialization.convert_document(serialization.load_document(path), AssetWords)


@lru_cache(CACHE_SIZE)
def parse_asset_name(name: str, is_asset: bool = False) -> AssetName:
    """Return the noun in the asset name `name` and the attributes that follow it: `SM_Mug_Red_01` is a red mug.

    Other modifiers move before the noun: `Wall_North` is a "north wall". Unless `is_asset`, a name without an engine's
    prefix, suffix or capitalized trailing modifier is its own noun, as is `vitamin_c`.
    """
    if len(name) > _MAX_NAME_LENGTH or not (is_asset or re.search(r"[_@(-]|\d|Variant$", name)):
        return AssetName(name, {})
    words, tokens = load_asset_words(), _TOKEN_PATTERN.findall(_ACTOR_ID_PATTERN.sub("", name))

    def is_suffix(token: str) -> bool:
        return token.lower().rstrip(_DIGITS) in words.suffixes or bool(_COPY_NUMBER_PATTERN.fullmatch(token.lower()))

    has_prefix = len(tokens) > 1 and tokens[0].lower() in words.prefixes and name.startswith(f"{tokens[0]}_")
    modifiers = words.qualifiers.union(words.noun_materials, *words.attributes.values())
    has_suffix = bool(_NUMBERED_NAME_PATTERN.fullmatch(name)) or any(
        is_suffix(token) or (f"_{token}" in name and token.istitle() and token.lower() in modifiers)
        for token in tokens[1:]
    )
    if not tokens or not (is_asset or has_prefix or has_suffix or name.startswith("@")):
        return AssetName(name, {})
    while has_prefix and len(tokens) > 1 and tokens[0].lower() in words.prefixes | words.category_codes:
        del tokens[0]
    attributes, qualifiers = dict[str, tuple[str, ...]](), list[str]()
    while len(tokens) > 1:
        previous_word, word = _get_head_word(tokens[-2]), tokens[-1].lower().rstrip(_DIGITS)
        if attribute := _find_attribute(previous_word, word):
            attributes[attribute] = (word, *attributes.get(attribute, ()))
        elif not (word in words.relative_words or is_suffix(tokens[-1]) or _VARIANT_PATTERN.fullmatch(word)):
            if not _is_trailing_qualifier(previous_word, word):
                break
            qualifiers.insert(0, word)
        del tokens[-1]
    noun = " ".join([*qualifiers, *tokens])
    also = [word for word in qualifiers if _is_noun(word) and word not in modifiers | words.locations | words.parts]
    if len(tokens) > 1 and "_".join(tokens[-2:]) in name and _is_head_ambiguous(*tokens[-2:]):
        also.append(_get_head_word(tokens[-2]))
    return AssetName(normalize_name(noun.rstrip(_DIGITS) or noun), attributes, tuple(also))


def _get_head_word(token: str) -> str:
    """Return the last word of `token` in lower case, without a number: "potion" for `HealthPotion2`."""
    return normalize_name(token).rpartition(" ")[2].rstrip(_DIGITS)


def _is_noun(word: str) -> bool:
    """Return whether WordNet has `word`, which is written without spaces, as a physical object."""
    return bool(wordnet.get_synsets(word, "thing"))


def _has_hypernym(word: str, hypernym: str) -> bool:
    """Return whether some sense of the noun `word` is a kind of `hypernym`."""
    hypernym_synsets = wordnet.get_synsets(hypernym, "thing")
    return any(
        not wordnet.get_hypernyms(synset).isdisjoint(hypernym_synsets) for synset in wordnet.get_synsets(word, "thing")
    )


def _is_equipment(word: str) -> bool:
    """Return whether `word` is a device, container or piece of furniture, and never has walls or floors of its own."""
    return _has_hypernym(word, "instrumentality") and not (
        _has_hypernym(word, "structure") or _has_hypernym(word, "conveyance")
    )


def _find_attribute(previous_word: str, word: str) -> str | None:
    """Return the attribute of which `word` is a value when it follows `previous_word`, or None if there is none."""
    words = load_asset_words()
    if word in words.noun_materials:
        return "material" if _has_hypernym(previous_word, "artifact") and not _is_noun(previous_word + word) else None
    return next((attribute for attribute, values in words.attributes.items() if word in values), None)


def _is_trailing_qualifier(previous_word: str, word: str) -> bool:
    """Return whether `word` modifies `previous_word`, as in `Door_Broken`, `Torch_Wall` and `Table_Coffee`."""
    words, is_adjective = load_asset_words(), bool(wordnet.get_synsets(word, "quality"))
    if _is_noun(previous_word + word):
        return False
    if word in words.parts:
        # `Door_Front` is a front door, but `Chair_Arm` is no armchair.
        return is_adjective and _is_noun(word + previous_word)
    return (
        word in words.qualifiers
        or _is_noun(word + previous_word)
        or (is_adjective and not _is_noun(word) and _is_noun(previous_word))
        or (word in words.locations and _is_equipment(previous_word))
    )


def _is_head_ambiguous(first_token: str, second_token: str) -> bool:
    """Return whether `first_token` may be the head instead of `second_token`, as in `Key_Chest`."""
    words, first_word, second_word = load_asset_words(), _get_head_word(first_token), _get_head_word(second_token)
    return _is_noun(first_word) and not (
        _is_noun(first_word + second_word)
        or first_word in words.locations.union(words.noun_materials, *words.attributes.values())
        or not words.parts.isdisjoint([second_word, *list_singulars(second_word)])
    )
