"""An index that finds the objects that a name fits, given the objects' stated names."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from solver.language.lexicon.normalization import CACHE_SIZE
from solver.language.lexicon.taxonomy import Sense, Taxonomy
from solver.scene.bitset import ObjectSet

# Up to this many distinct names, a query is compared with each, and all scenes share the cached comparisons. More names
# are indexed by sense.
_MAX_LINEAR_SCAN_COUNT = 24


class NameMatch(NamedTuple):
    """The objects that a name certainly fits, and those that it may: a man is a person, and a "person" may be a man."""

    certain: ObjectSet
    possible: ObjectSet


class NameIndex:
    """Matches a queried name against the stated names in `objects_by_name`, using `taxonomy`."""

    def __init__(self, taxonomy: Taxonomy, objects_by_name: Mapping[str, ObjectSet]) -> None:
        """Index the stated names in `objects_by_name` by their senses in `taxonomy`, if there are many."""
        self._taxonomy, self._objects_by_name = taxonomy, objects_by_name
        self._names_by_possible_sense: dict[Sense, list[str]] = {}
        self._names_by_covered_sense: dict[Sense, list[str]] = {}
        for name in objects_by_name if len(objects_by_name) > _MAX_LINEAR_SCAN_COUNT else ():
            senses = taxonomy.get_name_senses(name)
            for sense in senses.possible:
                self._names_by_possible_sense.setdefault(sense, []).append(name)
            for sense in senses.covered:
                self._names_by_covered_sense.setdefault(sense, []).append(name)

    def find_objects(self, name: str) -> NameMatch:
        """Return the objects whose stated name is a subtype of `name`, and those whose stated name is linked to it."""
        certain = possible = 0
        for stated_name in self._find_candidate_names(name) if self._names_by_possible_sense else self._objects_by_name:
            is_certain, is_possible = _match_names(self._taxonomy, stated_name, name)
            if is_possible:
                possible |= self._objects_by_name[stated_name]
                if is_certain:
                    certain |= self._objects_by_name[stated_name]
        return NameMatch(certain, possible)

    def _find_candidate_names(self, name: str) -> set[str]:
        """Return the stated names that share a sense with `name`, a superset of those that are linked to it."""
        senses = self._taxonomy.get_name_senses(name)
        narrower_names = {
            stated_name for sense in senses.covered for stated_name in self._names_by_possible_sense.get(sense, ())
        }
        return narrower_names.union(*(self._names_by_covered_sense.get(sense, ()) for sense in senses.possible))


@lru_cache(4 * CACHE_SIZE)
def _match_names(taxonomy: Taxonomy, stated_name: str, name: str) -> tuple[bool, bool]:
    """Return whether `stated_name` is a subtype of `name`, and whether the two are linked."""
    return taxonomy.is_subtype(stated_name, name), taxonomy.are_linked(stated_name, name)
