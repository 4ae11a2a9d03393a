"""Quantities: numbers with units, dates and times of day. Their parsing, conversion and comparison."""

import operator
import re
import unicodedata
from datetime import datetime
from functools import cache, lru_cache
from typing import NamedTuple

lazy import pint

from solver.language.lexicon.normalization import CACHE_SIZE, list_singulars
from solver.language.lexicon.word_lists import load_unit_words

# The units of points in time. The magnitude of a date counts days, and that of a time of day counts seconds.
DATE_UNIT, TIME_UNIT = "date", "time of day"
MONEY_DIMENSION = "money"

_MAX_QUANTITY_LENGTH = 80
_SECONDS_PER_DAY = 86_400
_QUANTITY_PATTERN = re.compile(
    r"(?P<currency>[^\w\s.,+<>=#-]|[a-z]{3} ?)? ?"
    r"(?P<digits>[+-]?(?:\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d*[.,]?\d+)(?:e[+-]?\d{1,2})?)"
    r"(?P<space> ?)(?P<unit>(?:[^\W\d_]|[%°$€£¥])(?:[^\W\d_]|[ /23])*)?"
)
_UNIT_AFTER_NUMBER_PATTERN = re.compile(r"(\d[ -]?)([^\W\d_]{2,4})\b")
_THOUSANDS_SEPARATOR_PATTERN = re.compile(r"(?<!^0),(?=\d{3}(?!\d))")
_TIME_PATTERN = re.compile(
    r"(?P<hour>[01]?\d|2[0-3])(?=\D)(?::(?P<minute>[0-5]\d)(?::(?P<second>[0-5]\d))?)? ?(?P<half>[ap]m)?"
)
_ISO_DATE_PATTERN = re.compile(r"\d{4}-\d\d-\d\d(?:[t ]\d\d:\d\d(?::\d\d)?z?)?")
_WORDED_DATE_PATTERNS = (
    re.compile(r"(?P<day>\d\d?)(?:st|nd|rd|th)? (?P<month>[a-z]{3,9})(?: ?,)? (?P<year>\d{4})"),
    re.compile(r"(?P<month>[a-z]{3,9}) (?P<day>\d\d?)(?:st|nd|rd|th)?(?: ?,)? (?P<year>\d{4})"),
)
_BOUND_PATTERN = re.compile(r"([<>]=?|=) ([^;]+)")
_COMPARATORS = {"<": operator.lt, "<=": operator.le, "=": operator.eq, ">=": operator.ge, ">": operator.gt}


class Quantity(NamedTuple):
    """A `magnitude` in `unit`: a key of units.yaml, `DATE_UNIT`, `TIME_UNIT`, another singular word, or ""."""

    magnitude: float
    unit: str


class Unit(NamedTuple):
    """A listed unit: its canonical `name`, its `dimension`, and the `symbol` that descriptions use."""

    name: str
    dimension: str
    symbol: str


class Bound(NamedTuple):
    """A condition on a quantity, such as `< 500 ml`."""

    comparator: str
    limit: Quantity

    def evaluate_quantity(self, quantity: Quantity) -> bool | None:
        """Return whether `quantity` meets this condition, or None if their units are incomparable."""
        magnitude = convert_quantity(quantity, self.limit.unit)
        return None if magnitude is None else bool(_COMPARATORS[self.comparator](magnitude, self.limit.magnitude))


def find_unit(spelling: str) -> Unit | None:
    """Return the listed unit that has `spelling`, in the singular or the plural."""
    units, key = _index_units(), _to_unit_key(spelling)
    return units.get(key) or (units.get(key.removesuffix("s")) if len(key) > 3 else None)


def expand_cased_units(text: str) -> str:
    """Return `text` with each unit whose case counts, such as the "mW" of "5 mW", in a spelling that can be folded."""
    spellings = load_unit_words().cased_spellings
    return _UNIT_AFTER_NUMBER_PATTERN.sub(lambda match: match[1] + spellings.get(match[2], match[2]), text)


def get_dimension(unit: str) -> str:
    """Return the dimension of the canonical `unit`. An unlisted unit is its own dimension."""
    listed_unit = find_unit(unit)
    return listed_unit.dimension if listed_unit else unit


@lru_cache(CACHE_SIZE)
def parse_quantity(text: str) -> Quantity | None:
    """Return the quantity that the whole of `text` states, such as `1.5 L`, `$20`, `14:30` or `2024-05-01`, or None.

    An unlisted unit must be one word after a space, so `12 pages` is a quantity and `12B` is not.
    """
    if len(text) > _MAX_QUANTITY_LENGTH or not any(map(str.isdecimal, text)):
        return None
    text = " ".join(expand_cased_units(unicodedata.normalize("NFKC", text)).casefold().replace("\u2212", "-").split())
    if point_in_time := _parse_time(text) or _parse_date(text):
        return point_in_time
    if not (match := _QUANTITY_PATTERN.fullmatch(text)):
        return None
    magnitude = float(_THOUSANDS_SEPARATOR_PATTERN.sub("", match["digits"]).replace(",", "."))
    spelling = match["currency"] or match["unit"] or ""
    unit = find_unit(spelling)
    if match["currency"]:
        multiplier = load_unit_words().money_multipliers.get(match["unit"]) if match["unit"] else 1
        is_money = unit and unit.dimension == MONEY_DIMENSION
        return Quantity(round(magnitude * multiplier, 9), unit.name) if unit and is_money and multiplier else None
    if unit or not spelling:
        return Quantity(magnitude, unit.name if unit else "")
    if match["space"] and spelling.isalpha():
        return Quantity(magnitude, next(iter(list_singulars(spelling)), spelling))
    return None


def format_bounds(bounds: list[tuple[str, str]]) -> str:
    """Return the attribute value that stands for all of `bounds`, each a comparator and the text of a quantity."""
    return "; ".join(f"{comparator} {limit}" for comparator, limit in bounds)


def parse_bounds(value: str) -> list[Bound]:
    """Return the bounds of a `value` from `format_bounds`, or [] for any other `value`."""
    matches = [_BOUND_PATTERN.fullmatch(part) for part in value.split("; ")]
    bounds = [Bound(match[1], limit) for match in matches if match and (limit := parse_quantity(match[2]))]
    return bounds if len(bounds) == len(matches) else []


@lru_cache(CACHE_SIZE)
def convert_quantity(quantity: Quantity, unit: str) -> float | None:
    """Return the magnitude of `quantity` in `unit`, or None if it cannot be converted."""
    if quantity.unit == unit:
        return quantity.magnitude
    dimension = get_dimension(unit)
    if dimension != get_dimension(quantity.unit) or dimension == MONEY_DIMENSION:
        return None
    magnitude = _load_unit_registry().Quantity(quantity.magnitude, quantity.unit).to(unit).magnitude
    # Rounding removes the floating-point error of the conversion, so that 1 L equals 1000 ml.
    return float(f"{round(magnitude, 12):.12g}")


def _parse_time(text: str) -> Quantity | None:
    """Return the time of day in the normalized `text`, such as `14:30` or `2 pm`, or None."""
    if not (match := _TIME_PATTERN.fullmatch(text)):
        return None
    hour = int(match["hour"]) % 12 + 12 * (match["half"] == "pm") if match["half"] else int(match["hour"])
    return Quantity(3600 * hour + 60 * int(match["minute"] or 0) + int(match["second"] or 0), TIME_UNIT)


def _parse_date(text: str) -> Quantity | None:
    """Return the date in the normalized `text`, or None. `03/04/2024` gives None, because its order is ambiguous."""
    for match in filter(None, (pattern.fullmatch(text) for pattern in _WORDED_DATE_PATTERNS)):
        for month_number, month in enumerate(load_unit_words().months, 1):
            if month.startswith(match["month"]):
                text = f"{match['year']}-{month_number:02}-{match['day']:0>2}"
    if not _ISO_DATE_PATTERN.fullmatch(text):
        return None
    try:
        moment = datetime.fromisoformat(text.upper())
    except ValueError:
        return None
    seconds = 3600 * moment.hour + 60 * moment.minute + moment.second
    return Quantity(moment.toordinal() + seconds / _SECONDS_PER_DAY, DATE_UNIT)


def _to_unit_key(spelling: str) -> str:
    return unicodedata.normalize("NFKC", spelling).casefold().replace(" ", "")


@cache
def _index_units() -> dict[str, Unit]:
    """Return each listed unit under the keys of its name and of all its spellings."""
    words = load_unit_words()
    return {
        _to_unit_key(spelling): Unit(name, dimension, spellings[0])
        for dimension, units in (*words.dimensions.items(), (MONEY_DIMENSION, words.currencies))
        for name, spellings in units.items()
        for spelling in (name, *spellings)
    }


@cache
def _load_unit_registry() -> pint.UnitRegistry[float]:
    return pint.UnitRegistry()
