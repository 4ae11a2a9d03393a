"""Matches a noun of a text against the types of a domain's objects."""

from collections import Counter
from typing import Literal

from solver.common.bounded_cache import BoundedCache
from solver.language.knowledge.base import Knowledge
from solver.language.lexicon.normalization import CACHE_SIZE, list_singulars, normalize_name, strip_separators
from solver.listener.parameters import ListenerParameters

NounMatchKind = Literal["same", "head", "kind", "narrower", "part", "linked", "vague"]


def get_match_weight(match: NounMatchKind, parameters: ListenerParameters) -> float:
    """Return the initial weight, as a landmark or as a distractor, of a candidate whose type matches as `match`."""
    return parameters.get_value(f"{match}_match_weight")


class NounMatcher:
    """Finds the types of one domain that a noun may name."""

    def __init__(self, knowledge: Knowledge) -> None:
        """Index the objects of `knowledge` by type."""
        self._knowledge, self._nouns = knowledge, knowledge.ontology.noun_taxonomy
        self.indices_by_type: dict[str, list[int]] = {}
        """The object indices of each type, keyed by its `normalize_noun` form."""
        self.object_labels = [normalize_name(scene_object.type) for scene_object in knowledge.things]
        """The type of each object as the scene states it, which may be plural."""
        self.label_counts = Counter(self.object_labels)
        type_by_label = {label: self.normalize_noun(label) for label in self.label_counts}
        self.object_types = [type_by_label[label] for label in self.object_labels]
        for index, type_name in enumerate(self.object_types):
            self.indices_by_type.setdefault(type_name, []).append(index)
        self._types_by_last_word: dict[str, list[str]] = {}
        for type_name in self.indices_by_type:
            self._types_by_last_word.setdefault(type_name.rpartition(" ")[2], []).append(type_name)
        self._match_cache: BoundedCache[str, dict[str, NounMatchKind]] = BoundedCache(CACHE_SIZE)

    def normalize_noun(self, noun: str) -> str:
        """Return `normalize_name(noun)` with its last word in the singular, if the taxonomy knows a singular form."""
        *leading_words, last_word = normalize_name(noun).split() or [""]
        return " ".join([*leading_words, next(filter(self._nouns.is_known_word, list_singulars(last_word)), last_word)])

    def find_matching_types(self, noun: str) -> dict[str, NounMatchKind]:
        """Return the types of the domain that `noun` may name, each with the kind of match."""
        if (matches := self._match_cache.get(noun)) is None:
            normalized_noun, excludes = self.normalize_noun(noun), self._knowledge.get_noun_extension(noun).excludes
            matches = {
                type_name: match
                for type_name, indices in self.indices_by_type.items()
                if (match := self._classify_match(normalized_noun, type_name, is_linked=not excludes >> indices[0] & 1))
            }
            self._match_cache[noun] = matches
        return matches

    def find_named_types(self, word: str) -> list[str]:
        """Return the types of the domain whose last word is `word` or its singular."""
        return self._types_by_last_word.get(self.normalize_noun(word), [])

    def _classify_match(self, noun: str, type_name: str, is_linked: bool) -> NounMatchKind | None:
        """Return the kind of match between `noun` and `type_name`, which are both normalized, or None if there is none.

        `is_linked` is whether the logic allows that `noun` applies to an object of that type.
        """
        if self._knowledge.ontology.is_generic_noun(type_name):
            return "vague"
        has_same_spelling = strip_separators(noun) == strip_separators(type_name)
        if has_same_spelling or self._nouns.get_concept(noun) == self._nouns.get_concept(type_name):
            return "same"
        if type_name.endswith(f" {noun}"):
            return "head"
        if noun.endswith(f" {type_name}"):
            return "narrower"
        if is_linked and self._nouns.is_subtype(type_name, noun):
            return "kind"
        type_words, noun_words = type_name.split(), noun.split()
        if (
            type_words[-1] == noun_words[-1]
            or strip_separators(type_name).endswith(noun_words[-1])
            or set(noun_words) <= set(type_words)
        ):
            return "part"
        if is_linked or (len(noun_words) > 1 and self._nouns.are_linked(noun_words[-1], type_name)):
            return "linked"
        return "linked" if type_name in noun_words else None
