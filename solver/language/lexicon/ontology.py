"""The ontology: the canonical names of types, attributes, values and relations, and the links between them."""

import re
from collections.abc import Collection, Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple

from msgspec import structs

from solver.language.lexicon import attribute_kinds, wordnet
from solver.language.lexicon.asset_names import parse_asset_name
from solver.language.lexicon.entries import AttributeKind, Concept, Entries, Noun, Preposition, Property
from solver.language.lexicon.normalization import (
    CACHE_SIZE,
    is_missing_value,
    normalize_name,
    split_instance_suffix,
)
from solver.language.lexicon.quantities import Quantity, parse_quantity
from solver.language.lexicon.taxonomy import LexiconLinks, Taxonomy
from solver.language.lexicon.vague_nouns import load_vague_nouns
from solver.scene.model import SceneObject

_SPACE_BETWEEN_LETTERS_PATTERN = re.compile(r"(?<=[^\W\d_]) (?=[^\W\d_])")
# A number after a plain space may be a model number, as in "Boeing 747". Any other suffix is an instance number.
_MODEL_NUMBER_PATTERN = re.compile(r" [1-9]\d*")
_DEFAULT_ATTRIBUTE = Property()
_DEFAULT_RELATION = Preposition()


class Affordances(NamedTuple):
    """Whether objects of a type can be moved, and which of "on" and "in" other objects can be to them."""

    is_movable: bool
    support_relations: tuple[str, ...]


class Ontology:
    """The part of a lexicon that is independent of wording: synonyms, taxonomies and the properties of relations."""

    def __init__(self, entries: Entries) -> None:
        """Build the taxonomies and synonym tables of `entries`, the content of a lexicon file."""
        self._entries = entries
        vague_nouns = load_vague_nouns()
        self._vague_nouns = vague_nouns.generic | vague_nouns.placeholders
        self._noun_entries = {normalize_name(name): noun for name, noun in entries.nouns.items()}
        self._attribute_by_synonym = _index_by_synonym(entries.attributes)
        self.adjectives = frozenset(
            normalize_name(adjective)
            for attribute in self._list_adjective_attributes()
            for name, value in attribute.values.items()
            for adjective in (name, *value.synonyms, value.word or name)
        )
        """The normalized names and synonyms of the lexicon's values that precede a noun."""
        plural_concepts = {
            noun.plural: Concept(kind_of=(name,), overlaps=(name,))
            for name, noun in entries.nouns.items()
            if noun.plural
        }
        self.noun_taxonomy = Taxonomy(
            plural_concepts | entries.nouns,
            self._collect_links(["type"]),
            self._filter_wordnet_fields("thing"),
            self.adjectives,
        )
        self._relation_by_synonym = _index_by_synonym(entries.relations)
        self._inverses: dict[str, str] = {}
        for name, relation in entries.relations.items():
            # A hearer cannot distinguish two relations with the same word, so they are merged.
            if (
                relation.word
                and (word_owner := self._relation_by_synonym.setdefault(normalize_name(relation.word), name)) != name
            ):
                self._relation_by_synonym = {
                    synonym: word_owner if canonical == name else canonical
                    for synonym, canonical in self._relation_by_synonym.items()
                }
        for name, relation in entries.relations.items():
            if relation.symmetric or relation.inverse:
                inverse = self._normalize_relation(relation.inverse or name)
                self._inverses |= {self._normalize_relation(name): inverse, inverse: self._normalize_relation(name)}
        self.relation_ranks = {name: rank for rank, name in enumerate(entries.relations)}
        """Each relation's index in the lexicon. The lower rank wins a tie."""
        self.normalize_type = lru_cache(CACHE_SIZE)(self._normalize_type)
        self.get_affordances = lru_cache(CACHE_SIZE)(self._compute_affordances)
        self.normalize_attribute = lru_cache(CACHE_SIZE)(self._normalize_attribute)
        self.get_value_taxonomy = lru_cache(CACHE_SIZE)(self._select_value_taxonomy)
        self._get_listed_taxonomy = lru_cache(CACHE_SIZE)(self._build_listed_taxonomy)
        self.get_attribute_kind = lru_cache(CACHE_SIZE)(self._compute_attribute_kind)
        self.get_quantity = lru_cache(CACHE_SIZE)(self._parse_quantity)
        self.normalize_value = lru_cache(CACHE_SIZE)(self._normalize_value)
        self.normalize_relation = lru_cache(CACHE_SIZE)(self._normalize_relation)
        self.get_implying_relations = lru_cache(CACHE_SIZE)(self._compute_implying_relations)
        self.get_suggesting_relations = lru_cache(CACHE_SIZE)(self._compute_suggesting_relations)

    # ---- Types

    def _normalize_type(self, raw_type: str) -> str:
        """Return `raw_type` without the affixes of an asset or instance name, or "object" if it is a missing value."""
        if is_missing_value(raw_type):
            return "object"
        asset_noun = parse_asset_name(raw_type).noun
        name, suffix = split_instance_suffix(raw_type)
        if (asset_noun, suffix) == (raw_type, "") or self.noun_taxonomy.is_known_word(normalize_name(raw_type)):
            return raw_type
        if asset_noun != raw_type:
            return asset_noun
        is_noun = self.noun_taxonomy.is_known_word(normalize_name(name).rpartition(" ")[2])
        return name if is_noun or not _MODEL_NUMBER_PATTERN.fullmatch(suffix) else raw_type

    def is_generic_noun(self, name: str) -> bool:
        """Return whether the noun `name` may refer to an object of any type, as "thing" may."""
        return normalize_name(name) in self._vague_nouns

    def _compute_affordances(self, name: str) -> Affordances:
        """Return the affordances of the type `name`, each inherited from the nearest ancestor that states it.

        A type that the lexicon lacks inherits from its head noun: a "garden table" from "table".
        """
        normalized = normalize_name(name)
        ancestors = (
            self.noun_taxonomy.get_ancestors(name)
            if normalized in self.noun_taxonomy.known_names
            else self.noun_taxonomy.get_possible_ancestors(name, include_links=False)
        )
        nearest_first = sorted(
            ancestors, key=lambda ancestor: (-len(self.noun_taxonomy.get_ancestors(ancestor)), ancestor)
        )
        nouns = [
            self._noun_entries.get(normalized, Noun()),
            *(self._noun_entries[ancestor] for ancestor in nearest_first if ancestor in self._noun_entries),
        ]
        return Affordances(
            is_movable=next((noun.movable for noun in nouns if noun.movable is not None), True),
            support_relations=next((noun.holds for noun in nouns if noun.holds), ()),
        )

    def is_movable(self, scene_object: SceneObject) -> bool:
        """Return `scene_object.movable` if it is stated, and otherwise the default for the object's type."""
        if scene_object.movable is None:
            return self.get_affordances(scene_object.type).is_movable
        return scene_object.movable

    # ---- Attributes

    def _normalize_attribute(self, name: str) -> str:
        """Return the canonical name of the attribute `name`, which it shares with its synonyms."""
        normalized = normalize_name(name)
        return self._attribute_by_synonym.get(normalized, normalized)

    def merge_attributes[Value](self, attributes: dict[str, Value], defaults: Mapping[str, Value]) -> dict[str, Value]:
        """Return `attributes` and those `defaults`, keyed by canonical names, that it lacks under every synonym."""
        stated_names = set(map(self.normalize_attribute, attributes))
        return attributes | {name: value for name, value in defaults.items() if name not in stated_names}

    def get_attribute_type(self, name: str) -> str:
        """Return the lexicon's `type` for the attribute `name`, or "absolute" if the lexicon lacks the attribute."""
        attribute = self._entries.attributes.get(self.normalize_attribute(name))
        return attribute.type if attribute else "absolute"

    def is_viewpoint_attribute(self, name: str) -> bool:
        """Return whether the values of the attribute `name` depend on the hearer's position."""
        attribute = self._entries.attributes.get(self.normalize_attribute(name))
        return bool(attribute and attribute.viewpoint)

    def _select_value_taxonomy(self, name: str) -> Taxonomy:
        """Return the taxonomy of the values of the attribute `name`.

        An attribute that the lexicon lacks, such as `shirt`, may have any other's values, and gets the fallback.
        """
        attribute = self.normalize_attribute(name)
        return (
            self._get_listed_taxonomy(attribute) if attribute in self._entries.attributes else self._fallback_taxonomy
        )

    def _build_listed_taxonomy(self, name: str) -> Taxonomy:
        """Build the value taxonomy of the attribute whose key in the lexicon is `name`."""
        attribute = self._entries.attributes[name]
        return Taxonomy(
            attribute.values,
            self._collect_links([name] if attribute.field else [name, "any"]),
            self._filter_wordnet_fields(attribute.field)
            if attribute.field
            else self._filter_wordnet_fields("quality", "thing"),
            is_adjectival=True,
        )

    @cached_property
    def _fallback_taxonomy(self) -> Taxonomy:
        """The value taxonomy of every attribute that the lexicon lacks.

        Synonyms only overlap in it, because they may be distinct values of an unknown attribute.
        """
        values: dict[str, Concept] = {}
        for name, value in (
            item for attribute in self._list_adjective_attributes() for item in attribute.values.items()
        ):
            synonyms = (*value.synonyms, *filter(None, [value.word]))
            values[name] = structs.replace(value, word=None, synonyms=())
            values |= dict.fromkeys(synonyms, Concept(kind_of=(name,), overlaps=(name,)))
        entries = self._entries
        links = self._collect_links(
            set(map(self.normalize_attribute, (*entries.links, *entries.alike, *entries.unlike))) - {"type"}
        )
        return Taxonomy(
            values, links, self._filter_wordnet_fields("color", "material", "quality", "thing"), is_adjectival=True
        )

    def is_listed_attribute(self, name: str) -> bool:
        return self.normalize_attribute(name) in self._entries.attributes

    def get_declared_kind(self, name: str) -> AttributeKind | None:
        attribute = self._entries.attributes.get(self.normalize_attribute(name))
        return attribute.kind if attribute else None

    def is_label_attribute(self, name: str, may_be_missing: bool = True) -> bool:
        """Return whether all values of `name` are labels; unless `may_be_missing`, even placeholders such as "?"."""
        if declared_kind := self.get_declared_kind(name):
            return declared_kind == "label"
        return attribute_kinds.is_label_name(self.normalize_attribute(name), may_be_missing)

    def is_identifier_attribute(self, name: str) -> bool:
        """Return whether the attribute `name` is an object's own name, text or number, as opposed to its aisle, say."""
        if declared_kind := self.get_declared_kind(name):
            return declared_kind in ("label", "number")
        return attribute_kinds.is_identifier_name(self.normalize_attribute(name))

    def _compute_attribute_kind(self, name: str, value: str) -> AttributeKind:
        """Return the kind of `value` of the attribute `name`: the declared one if possible, else an inferred one."""
        canonical_name = self.normalize_attribute(name)
        attribute = self._entries.attributes.get(canonical_name, _DEFAULT_ATTRIBUTE)
        if attribute.kind in ("category", "label", "role", "part"):
            return attribute.kind
        if attribute.field:
            return "category"
        if attribute.values and normalize_name(value) in (taxonomy := self.get_value_taxonomy(name)).known_names:
            return "boolean" if taxonomy.get_concept(value) in ("true", "false") else "category"
        if attribute.kind == "number":
            return "label" if attribute_kinds.parse_integer(value) is None else "number"
        if attribute.kind == "quantity" and parse_quantity(attribute_kinds.spell_in_digits(value)):
            return "quantity"
        if attribute.kind == "boolean" and attribute_kinds.parse_boolean_value(name, value, True) is not None:
            return "boolean"
        return attribute_kinds.infer_attribute_kind(canonical_name, value)

    def _parse_quantity(self, name: str, value: str) -> Quantity | None:
        """Return `value` of the attribute `name` as a quantity, or None unless it is a number or a quantity.

        A value without a unit has that of `name`, if any.
        """
        kind = self.get_attribute_kind(name, value)
        if kind == "number":
            return Quantity(attribute_kinds.parse_integer(value) or 0, "")
        quantity = parse_quantity(attribute_kinds.spell_in_digits(value)) if kind == "quantity" else None
        if quantity and not quantity.unit and (unit := attribute_kinds.parse_attribute_name(name).unit):
            return quantity._replace(unit=unit.name)
        return quantity

    def _normalize_value(self, name: str, value: str) -> str:
        """Return the canonical form of `value` of the attribute `name`, shared by synonyms and by equal numbers."""
        kind = self.get_attribute_kind(name, value)
        if kind == "label":
            return attribute_kinds.normalize_label(value)
        if quantity := self.get_quantity(name, value):
            return f"{quantity.magnitude} {quantity.unit}".replace(".0 ", " ").strip()
        taxonomy = self.get_value_taxonomy(name)
        if kind == "boolean" and (is_true := attribute_kinds.parse_boolean_value(name, value, True)) is not None:
            value = value if normalize_name(value) in taxonomy.known_names else str(is_true)
        return taxonomy.get_concept(value)

    def is_adjective(self, word: str) -> bool:
        """Return whether the lexicon or WordNet has the normalized `word` as an adjective."""
        return word in self.adjectives or any(
            wordnet.get_synsets(word.replace(" ", ""), field) for field in self._filter_wordnet_fields("quality")
        )

    def _list_adjective_attributes(self) -> list[Property]:
        """Return the non-boolean attributes whose values precede the noun and are independent of the viewpoint."""
        attributes = self._entries.attributes.values()
        return [
            attribute
            for attribute in attributes
            if attribute.place == "before" and not (attribute.viewpoint or "true" in attribute.values)
        ]

    def _collect_links(self, section_names: Collection[str]) -> LexiconLinks:
        """Merge the lexicon's `links`, `alike` and `unlike` under `section_names`: attribute names, or "type"."""
        links, entries = LexiconLinks({}, [], {}), self._entries
        for merged, tables in (links.narrower, entries.links), (links.unlike, entries.unlike):
            for table in (table for name, table in tables.items() if self._normalize_attribute(name) in section_names):
                merged |= {name: merged.get(name, ()) + linked_names for name, linked_names in table.items()}
        for name, groups in entries.alike.items():
            links.alike.extend(groups if self._normalize_attribute(name) in section_names else ())
        return links

    def _filter_wordnet_fields(self, *fields: wordnet.LexicalField) -> tuple[wordnet.LexicalField, ...]:
        """Return `fields`, or an empty tuple if the lexicon disables WordNet."""
        return fields if self._entries.wordnet else ()

    # ---- Relations

    def _normalize_relation(self, name: str) -> str:
        """Return the canonical name of the relation `name`. One that the lexicon lacks gets hyphens for its spaces."""
        normalized = normalize_name(name)
        return self._relation_by_synonym.get(normalized) or _SPACE_BETWEEN_LETTERS_PATTERN.sub("-", normalized)

    def is_viewpoint_relation(self, relation: str) -> bool:
        return self._entries.relations.get(relation, _DEFAULT_RELATION).viewpoint

    def is_contact_relation(self, relation: str) -> bool:
        return self._entries.relations.get(relation, _DEFAULT_RELATION).contact

    def is_transitive(self, relation: str) -> bool:
        return self._entries.relations.get(relation, _DEFAULT_RELATION).transitive

    def get_inverse(self, name: str) -> str | None:
        """Return the inverse of the relation with the canonical `name`, if any. A symmetric one is its own inverse."""
        return self._inverses.get(name)

    def _compute_implying_relations(self, relation: str) -> frozenset[str]:
        """Return `relation` and every relation that implies it, directly or transitively."""
        relations = [relation]
        for implied in relations:
            for name, entry in self._entries.relations.items():
                if (
                    implied in map(self.normalize_relation, entry.implies)
                    and self.normalize_relation(name) not in relations
                ):
                    relations.append(self.normalize_relation(name))
        return frozenset(relations)

    def _compute_suggesting_relations(self, relation: str) -> frozenset[str]:
        """Return the relations that make `relation` plausible: those that imply or suggest it, or that it implies."""
        entries = self._entries.relations
        implying = self.get_implying_relations(relation)
        suggesting = [
            self.normalize_relation(name)
            for name, entry in entries.items()
            if not implying.isdisjoint(map(self.normalize_relation, entry.suggests))
        ]
        implied = map(self.normalize_relation, entries.get(relation, _DEFAULT_RELATION).implies)
        return frozenset(implied).union(*map(self.get_implying_relations, [relation, *suggesting]))


def _index_by_synonym(entries: Mapping[str, Property] | Mapping[str, Preposition]) -> dict[str, str]:
    """Return a mapping from each normalized key and synonym in `entries` to the key of its entry."""
    names = {normalize_name(name): name for name in entries}
    return names | {normalize_name(synonym): name for name, entry in entries.items() for synonym in entry.synonyms}
