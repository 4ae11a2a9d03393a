"""The lists of nouns and attribute values that apply under every lexicon."""

from functools import cache

from msgspec import Struct

from solver.common import resources, serialization
from solver.language.lexicon.normalization import normalize_name


class NounClasses(Struct, frozen=True, forbid_unknown_fields=True):
    """The lists of `configs/words/noun-classes.yaml`, which gives the purpose of each."""

    portions: frozenset[str]
    surfaces: frozenset[str]
    freestanding: frozenset[str]
    whole_objects: frozenset[str]
    grounded: frozenset[str]
    aloft: frozenset[str]
    occupations: frozenset[str]
    demographics: frozenset[str]
    frames: frozenset[str]


class ValueWords(Struct, frozen=True, forbid_unknown_fields=True):
    """The lists of `configs/words/attribute-values.yaml`, which gives the purpose of each."""

    numbers: tuple[str, ...]
    possibly_false: frozenset[str]
    negators: frozenset[str]


class AttributeNames(Struct, frozen=True, forbid_unknown_fields=True):
    """The lists of `configs/words/attribute-names.yaml`, which gives the purpose of each."""

    texts: frozenset[str]
    codes: frozenset[str]
    identifiers: frozenset[str]
    locations: frozenset[str]
    roles: frozenset[str]
    subtypes: frozenset[str]
    parts: frozenset[str]
    garments: frozenset[str]
    boolean_prefixes: frozenset[str]


class QuantityWords(Struct, frozen=True, forbid_unknown_fields=True):
    """An item of `configs/words/quantities.yaml`, which explains its keys."""

    names: tuple[str, ...]
    dimension: str | None = None
    unit: str | None = None
    is_measure: bool = False
    is_relative: bool = False
    lowest: tuple[str, ...] = ()
    highest: tuple[str, ...] = ()
    verbs: tuple[str, ...] = ()


class UnitWords(Struct, frozen=True, forbid_unknown_fields=True):
    """The tables of `configs/words/units.yaml`, which gives the purpose of each."""

    dimensions: dict[str, dict[str, tuple[str, ...]]]
    cased_spellings: dict[str, str]
    money_multipliers: dict[str, int]
    currencies: dict[str, tuple[str, ...]]
    ambiguous_suffixes: frozenset[str]
    months: tuple[str, ...]


@cache
def load_attribute_names() -> AttributeNames:
    return load_word_file("attribute-names.yaml", AttributeNames)


@cache
def load_quantity_words() -> dict[str, QuantityWords]:
    """Return each item of `configs/words/quantities.yaml` under each of its names."""
    return {name: words for words in load_word_file("quantities.yaml", list[QuantityWords]) for name in words.names}


@cache
def load_unit_words() -> UnitWords:
    return load_word_file("units.yaml", UnitWords)


@cache
def load_noun_classes() -> NounClasses:
    return load_word_file("noun-classes.yaml", NounClasses)


@cache
def load_value_words() -> ValueWords:
    return load_word_file("attribute-values.yaml", ValueWords)


def is_negative_value(value: str) -> bool:
    """Return whether `value` denies something, as "not paid" does.

    Such a value has no negation. An invoice with any other status, such as "overdue", need not be paid.
    """
    first_word, _, rest = normalize_name(value).partition(" ")
    return bool(rest) and first_word in load_value_words().negators


def load_word_file[Record](file_name: str, record_type: type[Record]) -> Record:
    """Return the content of `configs/words/<file_name>` as a `record_type`."""
    document = serialization.load_document(resources.CONFIGS_DIRECTORY / "words" / file_name)
    return serialization.convert_document(document, record_type)
