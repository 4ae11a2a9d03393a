"""The English words for types, values and relations, including those that the lexicon file does not list."""

import re

from solver.english import inflection
from solver.english.attribute_wording import AttributeWording, is_with_phrase
from solver.english.attribute_words import load_attribute_words
from solver.language.lexicon.attribute_kinds import parse_attribute_name
from solver.language.lexicon.base import Lexicon, NounForms, Wording
from solver.language.lexicon.entries import Entries, Noun, Property
from solver.language.lexicon.normalization import list_singulars, normalize_name, separate_words

_PLURAL_ENDING_PATTERN = re.compile(r"..[^sui]s$")
_ARTICLE_PATTERN = re.compile(r"^(?:the|an?) (?=\S{2})", re.IGNORECASE)


class EnglishLexicon(Lexicon):
    def __init__(self, entries: Entries) -> None:
        """Create the English lexicon for `entries`, the content of a lexicon file."""
        super().__init__(entries)
        self._noun_entries = {normalize_name(name): noun for name, noun in entries.nouns.items()}
        self._attribute_wording = AttributeWording(self)
        self._listed_plurals = frozenset(noun.plural for noun in entries.nouns.values() if noun.plural)

    def _build_noun_forms(self, name: str) -> NounForms:
        """Return the noun and the grammatical number of the type `name`.

        A name that the lexicon does not list has the number of its head noun: "steak knives", "bottle of wine".
        """
        normalized_name = normalize_name(name)
        entry = self._noun_entries.get(normalized_name)
        word = (entry and entry.word) or (
            normalized_name
            if normalized_name in self.ontology.noun_taxonomy.known_names
            else _ARTICLE_PATTERN.sub("", separate_words(name))
        )
        head = normalize_name(inflection.split_at_head(word)[1])
        if number_entry := entry or self._noun_entries.get(head):
            return NounForms(word, number_entry.number)
        return NounForms(word, "plural" if self._is_plural(head) else "count")

    def _is_plural(self, word: str) -> bool:
        """Return whether `word` is a plural.

        A known word without a known singular, such as "lens" or "canvas", is not.
        """
        is_known_word = self.ontology.noun_taxonomy.is_known_word
        has_plural_ending = bool(_PLURAL_ENDING_PATTERN.search(word))
        return word in self._listed_plurals or (
            has_plural_ending and (any(map(is_known_word, list_singulars(word))) or not is_known_word(word))
        )

    def _build_plural(self, name: str) -> str:
        """Return the plural of the type `name`. A mass or plural-only noun takes a unit: "pieces of", "sets of"."""
        word, number = self.get_noun_forms(name)
        before, head, after = inflection.split_at_head(word)
        entry, head_entry = self._noun_entries.get(normalize_name(name)), self._noun_entries.get(normalize_name(head))
        if entry and entry.plural:
            return entry.plural
        if number != "count":
            unit = (entry or head_entry or Noun()).unit or self.get_grammar_word(f"{number}-unit")
            return f"{self.get_plural(unit)} {self.get_grammar_word('of')} {word}"
        if head_entry and head_entry.plural:
            return before + head_entry.plural + after
        is_listed = head_entry or normalize_name(head) in self.ontology.noun_taxonomy.known_names
        return before + (inflection.pluralize_regular(head) if is_listed else inflection.pluralize_word(head)) + after

    def get_superlative(
        self, name: str, is_highest: bool, is_pair: bool, unit: str = "", is_explicit: bool = False
    ) -> Wording:
        return self._attribute_wording.build_superlative(name, is_highest, is_pair, unit, is_explicit)

    def _build_wording(self, name: str, value: str) -> Wording:
        """Return the wording of `value` of the attribute `name`: the lexicon's if it has one, else that of its kind."""
        attribute = self.entries.attributes.get(self.ontology.normalize_attribute(name))
        listed_wording = self._build_listed_wording(attribute, name, value) if attribute else None
        return listed_wording or self._attribute_wording.build_wording(name, value)

    def _build_listed_wording(self, attribute: Property, name: str, value: str) -> Wording | None:
        """Return the wording that `attribute`, the lexicon's entry for `name`, gives to `value`, or None."""
        kind, concept = self.ontology.get_attribute_kind(name, value), self.ontology.normalize_value(name, value)
        entry_by_value = {normalize_name(key): entry for key, entry in attribute.values.items()}
        if entry := entry_by_value.get(normalize_name(value)) or entry_by_value.get(concept):
            text = entry.word or attribute.wording.replace("{value}", normalize_name(value))
            return Wording(text, entry.place or attribute.place, attribute.order)
        if kind == "boolean":
            return None
        text = self._attribute_wording.format_value(name, value)
        if attribute.place == "owner":
            is_common_noun = text.islower() and self.ontology.noun_taxonomy.is_known_word(text)
            owner = f"{self.get_grammar_word('the')} {text}" if is_common_noun else text
            return Wording(inflection.to_possessive(owner), "owner", attribute.order)
        quantity = self.ontology.get_quantity(name, value)
        is_bare = not quantity.unit if quantity else kind == "label" and len(text) == 1
        if attribute.wording == "{value}" and attribute.place == "before":
            if is_bare and attribute.number:
                return Wording(attribute.number.replace("{value}", text), "before", attribute.order)
            is_known_quantity = quantity and parse_attribute_name(name).quantity_words
            # An origin is "Spanish" before the noun, but "from Spain" after it.
            is_place = normalize_name(
                name
            ) in load_attribute_words().phrase_by_name and not self._attribute_wording.is_adjective(concept)
            is_adjective = attribute.kind in (None, "category") and not (is_place or is_with_phrase(text))
            if is_bare or is_known_quantity or not is_adjective:
                return None
        return Wording(attribute.wording.replace("{value}", text), attribute.place, attribute.order)
