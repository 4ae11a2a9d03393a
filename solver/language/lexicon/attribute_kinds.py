"""Inference of an attribute's kind from its name and its value, and the form in which labels are compared."""

import re
import unicodedata
from collections.abc import Set
from functools import lru_cache
from typing import NamedTuple

from solver.language.lexicon.colors import parse_measured_color
from solver.language.lexicon.entries import AttributeKind
from solver.language.lexicon.normalization import CACHE_SIZE, normalize_name, remove_unprintables
from solver.language.lexicon.quantities import DATE_UNIT, TIME_UNIT, Unit, find_unit, parse_quantity
from solver.language.lexicon.word_lists import (
    QuantityWords,
    load_attribute_names,
    load_quantity_words,
    load_unit_words,
    load_value_words,
)

# Marks a value that may be true: `color: [red, maybe brown]`.
UNCERTAIN_VALUE_PREFIX = "maybe "
PARTICIPLE_PATTERN = re.compile(r"\w{2}[^e]ed$|\bbuilt$")
_INTEGER_PATTERN = re.compile(r"#?(\d{1,30})", re.ASCII)
# A value with a digit, a single character, a final sign (`A+`, `C#`) or inner punctuation (`a.txt`) is not a word.
_CODE_PATTERN = re.compile(r"\d|^.$|[+#*-]$|\w[.@:\\]\w")
# Unless the name is a quantity's, `4C` and `5G` have no unit.
_LETTERED_NUMBER_PATTERN = re.compile(r"\d+[A-Z]")
_BRACKETED_UNIT_PATTERN = re.compile(r"(.+?) ?[(\[]([^()\[\]]+)[)\]]")
_COUNT_NAME_PATTERN = re.compile(r"(?:number of|no of|num|n) (.+)|(.+) count")
_COLOR_NAME_PATTERN = re.compile(r"(.+) colou?r")


class AttributeName(NamedTuple):
    """The parts of an attribute's name.

    `base` is the normalized name without its `unit`: "volume" for `volume_ml`. `counted_noun` is "door" for
    `door_count`. `quantity_words` is the entry of quantities.yaml for `base`.
    """

    base: str
    unit: Unit | None
    counted_noun: str | None
    quantity_words: QuantityWords | None

    def is_in(self, names: Set[str]) -> bool:
        """Return whether `names` has `base` or its last word."""
        return self.base in names or self.base.rpartition(" ")[2] in names

    def is_point_in_time(self, unit: str) -> bool:
        """Return whether a value in `unit` is a date or a time of day. A `duration` of `2:05` is neither."""
        return unit in (DATE_UNIT, TIME_UNIT) and not (self.quantity_words and self.quantity_words.is_measure)

    @property
    def is_plural(self) -> bool:
        return self.base.endswith("s") and not self.base.endswith(("ss", "us", "is")) and len(self.base) > 3

    @property
    def part(self) -> str:
        """`base` without a final "color"."""
        match = _COLOR_NAME_PATTERN.fullmatch(self.base)
        return match[1] if match else self.base


@lru_cache(CACHE_SIZE)
def parse_attribute_name(name: str) -> AttributeName:
    """Split `name`, such as `weightKg` or `Price (USD)`, into its parts."""
    base, unit = _split_unit_suffix(normalize_name(name))
    count_match = _COUNT_NAME_PATTERN.fullmatch(base)
    return AttributeName(base, unit, count_match and (count_match[1] or count_match[2]), _find_quantity_words(base))


def infer_attribute_kind(name: str, value: str) -> AttributeKind:
    """Return the kind of `value` of the attribute `name`, for which the lexicon declares none."""
    names, parsed_name, normalized = load_attribute_names(), parse_attribute_name(name), normalize_name(value)
    if is_label_name(name):
        return "label"
    if parse_boolean_value(name, value) is not None:
        return "boolean"
    is_identifier = parsed_name.is_in(names.identifiers)
    is_part = (
        parsed_name.part != parsed_name.base or parsed_name.is_in(names.parts) or parsed_name.is_in(names.garments)
    )
    # `#104` is a colour only for a part.
    is_color = parse_measured_color(value) and ((is_part and not is_identifier) or parse_integer(value) is None)
    if is_color or normalized.startswith(UNCERTAIN_VALUE_PREFIX):
        return "category"
    if parse_quantity(spell_in_digits(value)):
        is_measured = parsed_name.unit or parsed_name.counted_noun or parsed_name.quantity_words
        # A `level` of 2 is a floor, but one of 40% or 3 m is a quantity.
        is_location = parsed_name.base in names.locations and not ("%" in value or " " in value.strip())
        if is_measured or not (is_identifier or is_location or _LETTERED_NUMBER_PATTERN.fullmatch(value)):
            is_identifying = parse_integer(value) is not None and not (is_measured or parsed_name.is_plural)
            return "number" if is_identifying else "quantity"
    if parse_integer(value) is not None:
        return "number"
    if _CODE_PATTERN.search(value.strip()):
        return "label"
    if parsed_name.base in names.roles or parsed_name.base in names.subtypes:
        return "role"
    return "part" if is_part else "label" if is_identifier else "category"


def is_label_name(name: str, may_be_missing: bool = True) -> bool:
    """Return whether every value of the attribute `name` is a label.

    Unless `may_be_missing`, that must include placeholders such as "None" and "?".
    """
    names, parsed_name = load_attribute_names(), parse_attribute_name(name)
    is_label = parsed_name.is_in(names.texts) or (may_be_missing and parsed_name.is_in(names.codes))
    return is_label and parsed_name.base not in names.roles


def is_identifier_name(name: str) -> bool:
    """Return whether the attribute `name` is an object's own name, text or number. `bed_number` is a location."""
    names, parsed_name = load_attribute_names(), parse_attribute_name(name)
    is_location = parsed_name.base.partition(" ")[0] in names.locations
    return not is_location and (parsed_name.is_in(names.identifiers) or parsed_name.is_in(names.texts))


def is_register_name(name: str) -> bool:
    """Return whether the attribute `name` is a name, a number or a code, under which a register lists an object."""
    names, parsed_name = load_attribute_names(), parse_attribute_name(name)
    return parsed_name.is_in(names.identifiers) or parsed_name.is_in(names.codes) or parsed_name.is_in({"name"})


def parse_boolean_value(name: str, value: str, is_declared: bool = False) -> bool | None:
    """Return the truth value of `value` of the attribute `name`, or None if it has none.

    1, 0, Y and N count only if `name` starts with a word such as "is", or the attribute `is_declared` Boolean.
    Y and N also count after a participle.
    """
    normalized = normalize_name(value)
    is_flag = is_declared or normalize_name(name).partition(" ")[0] in load_attribute_names().boolean_prefixes
    is_abbreviated = normalized in ("y", "n") and (is_flag or bool(PARTICIPLE_PATTERN.search(name)))
    if normalized in ("true", "yes", "false", "no") or is_abbreviated or (is_flag and normalized in ("1", "0")):
        return normalized in ("true", "yes", "1", "y")
    return None


def parse_integer(value: str) -> int | None:
    """Return the natural number that `value` states, as `3`, `03`, `#3` and `three` do, or None."""
    match = _INTEGER_PATTERN.fullmatch(spell_in_digits(value))
    return int(match[1]) if match else None


def spell_in_digits(value: str) -> str:
    """Return `value` stripped, or its digits if it is a number word such as "four"."""
    number_words, word = load_value_words().numbers, value.strip().casefold()
    return str(number_words.index(word)) if word in number_words else value.strip()


def normalize_label(label: str) -> str:
    """Return the form in which `label` is compared. Only case and the amount of white space do not count."""
    return remove_unprintables(unicodedata.normalize("NFKC", label).casefold())


def _split_unit_suffix(name: str) -> tuple[str, Unit | None]:
    """Split the normalized `name` into its base and its unit, if any. A name that is only a unit is its own base."""
    if (match := _BRACKETED_UNIT_PATTERN.fullmatch(name)) and (unit := find_unit(match[2])):
        return match[1], unit
    words = name.split()
    for start in range(max(0, len(words) - 2), len(words)):
        base, spelling = " ".join(words[:start]).removesuffix(" in"), " ".join(words[start:])
        unit = find_unit(spelling)
        if unit and (spelling not in load_unit_words().ambiguous_suffixes or _has_dimension(base, unit.dimension)):
            return base or name, unit
    return name, None


def _has_dimension(base: str, dimension: str) -> bool:
    """Return whether `base` ends with the name of a quantity of `dimension`, as "wait time" and "exptime" do."""
    compound_heads = [words for name, words in load_quantity_words().items() if len(name) > 3 and base.endswith(name)]
    return any(words and words.dimension == dimension for words in [_find_quantity_words(base), *compound_heads])


def _find_quantity_words(base: str) -> QuantityWords | None:
    words_by_name = load_quantity_words()
    return words_by_name.get(base) or words_by_name.get(base.rpartition(" ")[2])
