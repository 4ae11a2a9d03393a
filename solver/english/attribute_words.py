"""The English word lists for attributes to which the lexicon gives no wording."""

from functools import cache, cached_property

from msgspec import Struct

from solver.language.lexicon.word_lists import load_word_file


class AttributeWords(Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    """The lists of `configs/words/attribute-wordings.yaml`, which gives the purpose of each."""

    phrases: dict[str, tuple[str, ...]]
    events: dict[str, tuple[str, ...]]
    locations: dict[str, tuple[str, ...]]
    compound_locations: frozenset[str]
    ambiguous_locations: frozenset[str]
    numbered_names: frozenset[str]
    classifying_names: frozenset[str]
    agent_names: frozenset[str]
    relational_names: frozenset[str]
    adjectival_names: frozenset[str]
    scalar_values: frozenset[str]
    empty_suffixes: frozenset[str]
    prepositions: frozenset[str]
    participles: dict[str, str]
    need_states: dict[str, str]
    subject_states: frozenset[str]
    mass_nouns: frozenset[str]
    spellings: dict[str, str]
    privatives: frozenset[str]
    boolean_frames: dict[str, dict[str, bool]]
    irregular_participles: frozenset[str]
    introducers: tuple[str, ...]
    ordinals: tuple[str, ...]
    label_introducers: tuple[str, ...]
    links: tuple[str, ...]
    comparators: dict[str, tuple[str, ...]]
    final_comparators: dict[str, tuple[str, ...]]
    lowest: tuple[str, ...]
    highest: tuple[str, ...]
    origin_events: frozenset[str]
    antonyms: dict[str, tuple[str, ...]]
    name_synonyms: dict[str, tuple[str, ...]]
    abbreviations: dict[str, dict[str, tuple[str, ...]]]

    @cached_property
    def phrase_by_name(self) -> dict[str, str]:
        return invert_table(self.phrases)

    @cached_property
    def participle_by_event(self) -> dict[str, str]:
        return invert_table(self.events)

    @cached_property
    def preposition_by_location(self) -> dict[str, str]:
        return invert_table(self.locations)


@cache
def load_attribute_words() -> AttributeWords:
    return load_word_file("attribute-wordings.yaml", AttributeWords)


def invert_table(table: dict[str, tuple[str, ...]]) -> dict[str, str]:
    """Return a mapping from each item in the values of `table` to its key."""
    return {item: key for key, items in table.items() for item in items}
