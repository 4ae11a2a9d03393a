"""Relations between category names, which image readers use to decide whether two boxes mark the same object."""

from functools import cache, lru_cache

from msgspec import Struct

from solver.common import resources, serialization
from solver.language.lexicon.base import Lexicon
from solver.language.lexicon.normalization import CACHE_SIZE, list_singulars, normalize_name
from solver.language.lexicon.vague_nouns import load_vague_nouns


class PhotographNouns(Struct, frozen=True, forbid_unknown_fields=True):
    """The lists of `configs/words/photograph-nouns.yaml`, which gives the purpose of each."""

    background: frozenset[str]
    plural_only: frozenset[str]
    pairs: frozenset[str]
    count_per_body: dict[str, int]
    skin_parts: frozenset[str]
    surfaces: tuple[str, ...]


@cache
def load_photograph_nouns() -> PhotographNouns:
    path = resources.CONFIGS_DIRECTORY / "words" / "photograph-nouns.yaml"
    return serialization.convert_document(serialization.load_document(path), PhotographNouns)


class CategoryRelations:
    """Cached queries about category names under `lexicon`."""

    def __init__(self, lexicon: Lexicon) -> None:
        """Create empty caches for queries about the noun taxonomy of `lexicon`."""
        self.lexicon, self._nouns = lexicon, lexicon.ontology.noun_taxonomy
        vague_nouns = load_vague_nouns()
        self.vague_labels = vague_nouns.generic | vague_nouns.image_regions
        """The labels that any unlabelled region of a photograph may fit."""
        self.are_confusable = lru_cache(CACHE_SIZE)(self._nouns.are_linked)
        self.may_be = lru_cache(CACHE_SIZE)(self._nouns.may_be_subtype)
        self.may_be_labelled_as = lru_cache(CACHE_SIZE)(self._may_be_labelled_as)
        self.singularize = lru_cache(CACHE_SIZE)(self._get_singular)
        self.get_count_per_body = lru_cache(CACHE_SIZE)(self._get_count_per_body)

    def is_listed_as(self, name: str, hypernym: str) -> bool:
        """Return whether the lexicon itself lists `name` as possibly a kind of `hypernym`.

        WordNet is not consulted, because it has marginal senses, such as "hand" for a person.
        """
        return hypernym in self._nouns.get_possible_ancestors(name)

    def are_related(self, first: str, second: str) -> bool:
        """Return whether the names are confusable or share an ancestor, as car and truck do.

        One object may then be labelled with both.
        """
        get_ancestors = self._nouns.get_possible_ancestors
        return self.are_confusable(first, second) or not get_ancestors(first).isdisjoint(get_ancestors(second))

    def _may_be_labelled_as(self, name: str, label: str) -> bool:
        """Return whether an annotator may give a `name` the `label`. Between two animals, they must be confusable."""
        are_animals = self.is_listed_as(name, "animal") and self.is_listed_as(label, "animal")
        return self.are_confusable(name, label) if are_animals else self.are_related(name, label)

    def is_narrower(self, name: str, other_name: str) -> bool:
        """Return whether `name` may be a subtype of `other_name`, but not the reverse."""
        return self.may_be(name, other_name) and not self.may_be(other_name, name)

    def is_person_or_animal(self, name: str) -> bool:
        return self.is_listed_as(name, "person") or self.is_listed_as(name, "animal")

    def is_skin_part(self, name: str) -> bool:
        """Return whether `name` is a body part whose color is never stated."""
        return any(self.is_listed_as(name, part) for part in load_photograph_nouns().skin_parts)

    def is_surface_or_fixture(self, name: str) -> bool:
        """Return whether `name` is immovable or a surface, of which each annotator boxes a different portion."""
        return not self.lexicon.ontology.get_affordances(name).is_movable or any(
            self.is_listed_as(name, surface) for surface in load_photograph_nouns().surfaces
        )

    def is_group_noun(self, name: str) -> bool:
        """Return whether `name` is a plural that denotes several objects, unlike "pants"."""
        is_plural = self.lexicon.get_noun_forms(name).number == "plural"
        return is_plural and name.split()[-1] not in load_photograph_nouns().plural_only

    def _get_singular(self, name: str) -> str:
        """Return `name` with its last word in the singular if it is a group noun, unless it denotes a pair.

        A category may have a plural name, such as "people", although each of its boxes holds one object.
        """
        if not self.is_group_noun(name) or normalize_name(name) in load_photograph_nouns().pairs:
            return name
        (prefix, space, last_word), nouns = name.rpartition(" "), self.lexicon.entries.nouns
        irregular_singulars = [singular for singular, noun in nouns.items() if noun.plural == normalize_name(last_word)]
        regular_singulars = [
            singular
            for singular in list_singulars(normalize_name(last_word))
            if self._nouns.is_known_word(singular) and normalize_name(last_word) not in nouns
        ]
        return prefix + space + (irregular_singulars or regular_singulars or [last_word])[0]

    def _get_count_per_body(self, name: str) -> int:
        """Return how many of the part or garment `name` one body can have, or 0 if it is neither."""
        count_by_part = load_photograph_nouns().count_per_body
        return max([count for part, count in count_by_part.items() if self.is_listed_as(name, part)], default=0)
