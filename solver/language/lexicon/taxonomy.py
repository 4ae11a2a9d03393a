"""The taxonomy of the nouns, or of one attribute's values: synonyms, subtypes and confusable names.

Two names exclude each other only if nothing links them. Links come from the lexicon, from WordNet, and from the words
of the names, such as a shared head noun.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Set
from functools import lru_cache
from typing import NamedTuple

from solver.language.lexicon import wordnet
from solver.language.lexicon.entries import Concept, LinkTable
from solver.language.lexicon.head_nouns import iter_head_nouns, iter_paraphrases, split_closed_compound
from solver.language.lexicon.normalization import (
    CACHE_SIZE,
    list_singulars,
    list_stems,
    normalize_name,
    normalize_spelling,
    strip_separators,
)

# A concept's name without separators, an `alike` group, a WordNet synset, or one of these followed by a head noun.
type Sense = str | wordnet.Synset
type _Graph = dict[str, set[str]]
# A compound is unlikely to use a rare sense of its head, so only this many of the most frequent senses count.
_MAX_HEAD_SENSES = 2


class NameSenses(NamedTuple):
    """The senses that a name implies for an object that has it.

    direct    the senses of the name itself
    certain   the senses of which the object is certainly an instance
    possible  the senses of which it may be an instance: a "coffee table" may be called a table
    covered   the senses of which it may be any subtype: a "person" may be a man, and so may a skier
    disjoint  the senses of which it is not an instance, regardless of other links
    """

    direct: frozenset[Sense]
    certain: frozenset[Sense]
    possible: frozenset[Sense]
    covered: frozenset[Sense]
    disjoint: frozenset[Sense]


class LexiconLinks(NamedTuple):
    """A lexicon's `links`, `alike` and `unlike`."""

    narrower: LinkTable
    alike: list[str]
    unlike: LinkTable


class Taxonomy:
    """Subtype and overlap queries on names, based on a lexicon's `concepts` and `links` and on WordNet.

    `wordnet_fields` are the parts of WordNet that apply. `generic_adjectives` may describe any object of a type.
    If `is_adjectival`, every word of a name counts, and so does its stem: "bluish green" may be blue.
    """

    def __init__(
        self,
        concepts: Mapping[str, Concept],
        links: LexiconLinks,
        wordnet_fields: tuple[wordnet.LexicalField, ...],
        generic_adjectives: Set[str] = frozenset(),
        is_adjectival: bool = False,
    ) -> None:
        """Build the graphs of synonyms, parents, overlaps and disjoint names from `concepts` and `links`."""
        self._wordnet_fields = wordnet_fields
        self._generic_adjectives = generic_adjectives
        self._is_adjectival = is_adjectival
        self._canonical_by_synonym: dict[str, str] = {}
        for name, concept in concepts.items():
            for synonym in (*concept.synonyms, *filter(None, [concept.word])):
                if (merged := self._resolve_concept(synonym)) != (canonical := self._resolve_concept(name)):
                    self._canonical_by_synonym[merged] = canonical
        self.get_concept = lru_cache(CACHE_SIZE)(self._resolve_concept)
        self.known_names = {normalize_name(name) for name in concepts} | self._canonical_by_synonym.keys()
        self._parents: _Graph = defaultdict(set)
        self._broader: _Graph = defaultdict(set)
        self._overlaps: _Graph = defaultdict(set)
        self._disjoint: _Graph = defaultdict(set)
        for name, concept in concepts.items():
            canonical = self.get_concept(name)
            for parent in map(self.get_concept, concept.kind_of):
                self._parents[canonical].add(parent)
                self._broader[canonical].add(parent)
            for overlapping in map(self.get_concept, concept.overlaps):
                self._overlaps[canonical].add(overlapping)
        self._covered: dict[str, list[str]] = defaultdict(list)
        for name, narrower_names in links.narrower.items():
            canonical = self._resolve_concept(name)
            narrower_concepts = [self._resolve_concept(narrower_name) for narrower_name in narrower_names]
            self._covered[canonical] += narrower_concepts
            for narrower_concept in narrower_concepts:
                self._broader[narrower_concept].add(canonical)
        self._name_by_unspaced = {name.replace(" ", ""): name for name in (*self._broader, *sorted(self.known_names))}
        for name, unlike_names in links.unlike.items():
            for unlike_concept in map(self.get_concept, unlike_names):
                self._disjoint[self.get_concept(name)].add(unlike_concept)
                self._disjoint[unlike_concept].add(self.get_concept(name))
        self._alike_groups_by_name: dict[str, list[str]] = defaultdict(list)
        for group in links.alike:
            for name in normalize_name(group).replace(" ", "").split(","):
                self._alike_groups_by_name[name].append(group)
        self.get_ancestors = lru_cache(CACHE_SIZE)(self._compute_ancestors)
        self.get_possible_ancestors = lru_cache(CACHE_SIZE)(self._compute_possible_ancestors)
        self.get_qualifiers = lru_cache(CACHE_SIZE)(self._compute_qualifiers)
        self.get_name_senses = lru_cache(CACHE_SIZE)(self._compute_name_senses)

    def is_subtype(self, name: str, supertype: str) -> bool:
        """Return whether an object named `name` is a `supertype` in every sense of `name`."""
        return not self.get_name_senses(name).certain.isdisjoint(self._get_direct_senses(normalize_name(supertype)))

    def may_be_subtype(self, name: str, supertype: str) -> bool:
        """Return whether an object named `name` may be called a `supertype`."""
        shares_sense = not self.get_name_senses(supertype).direct.isdisjoint(self.get_name_senses(name).possible)
        return shares_sense and not self._are_disjoint(name, supertype)

    def may_be_same_kind(self, first_name: str, second_name: str) -> bool:
        """Return whether one name may be a subtype of the other, or they are alike. `overlaps` does not count."""
        first_groups, second_groups = (
            self._find_alike_groups([normalize_name(name)]) for name in (first_name, second_name)
        )
        return (
            self.may_be_subtype(first_name, second_name)
            or self.may_be_subtype(second_name, first_name)
            or not first_groups.isdisjoint(second_groups)
        )

    def is_sibling(self, name: str, stated_name: str) -> bool:
        """Return whether `stated_name` is no subtype of `name` and, in its usual sense, no supertype of it either.

        "Cow" may mean any cattle, but usually excludes a bull.
        """
        usual_senses = self._get_direct_senses(normalize_name(stated_name))[:2]
        is_supertype = not self.get_name_senses(name).possible.isdisjoint(usual_senses[1:] or usual_senses)
        return not (is_supertype or self.is_subtype(name, stated_name) or self.may_be_subtype(stated_name, name))

    def are_linked(self, first_name: str, second_name: str) -> bool:
        """Return whether `first_name` and `second_name` may refer to the same object."""
        first, second = self.get_name_senses(first_name), self.get_name_senses(second_name)
        are_unlinked = first.covered.isdisjoint(second.possible) and second.covered.isdisjoint(first.possible)
        return not (are_unlinked or self._are_disjoint(first_name, second_name))

    def _compute_possible_ancestors(self, name: str, include_links: bool = True) -> frozenset[str]:
        """Return the concepts of `name` and of its head nouns, with all their ancestors.

        Ancestors follow `kind_of` and, if `include_links`, the lexicon's `links`.
        """
        return _find_reachable(
            map(self._find_listed_concept, self._list_name_variants(name)[1]),
            self._broader if include_links else self._parents,
        )

    def _compute_qualifiers(self, name: str) -> tuple[str, ...]:
        """Return the words before the head of `name`, such as "coffee" in "coffee cup" or "coffeecup".

        A hearer may interpret them as adjectives.
        """
        *leading_words, last_word = normalize_name(name).split() or [""]
        compound = split_closed_compound(last_word, self._is_compound_part)
        return *leading_words, *(compound[:1] if compound else ())

    def is_known_word(self, name: str) -> bool:
        """Return whether the lexicon or WordNet has the normalized `name`, ignoring its spaces."""
        unspaced = name.replace(" ", "")
        return (
            unspaced in self._name_by_unspaced
            or unspaced in self._alike_groups_by_name
            or bool(self._get_synsets(name))
        )

    def _resolve_concept(self, name: str) -> str:
        """Return the canonical normalized name that `name` shares with its synonyms."""
        name = normalize_name(name)
        while name in self._canonical_by_synonym:
            name = self._canonical_by_synonym[name]
        return name

    def _compute_ancestors(self, name: str) -> frozenset[str]:
        """Return the concept of `name` and all its ancestors by the lexicon's `kind_of`."""
        return _find_reachable([self._find_listed_concept(normalize_name(name))], self._parents)

    def _compute_name_senses(self, name: str) -> NameSenses:
        """Return the senses that `name` implies, from its spellings, its head nouns and its qualifiers."""
        full_variants, all_variants = self._list_name_variants(name)
        direct = frozenset(sense for variant in full_variants for sense in self._get_direct_senses(variant))
        possible = self._compute_possible_senses(name, direct, all_variants) | self._find_alike_groups(all_variants)
        covered = direct | self._compute_covered_senses(name, full_variants) | self._find_alike_groups(full_variants)
        *qualifiers, head = normalize_name(name).split() or [""]
        if qualifiers and not self._is_adjectival:
            qualifier_senses = self.get_name_senses(qualifiers[-1])
            # A "pill bottle" may be a "medicine bottle", and an "oak tree" is any oak.
            possible |= {f"{sense} {head}" for sense in qualifier_senses.possible}
            covered |= {f"{sense} {head}" for sense in qualifier_senses.covered}
            if self.may_be_subtype(qualifiers[-1], head):
                possible, covered = possible | qualifier_senses.possible, covered | qualifier_senses.covered
        return NameSenses(
            direct, self._compute_certain_senses(name), possible, covered, self._compute_disjoint_senses(name)
        )

    def _compute_certain_senses(self, name: str) -> frozenset[Sense]:
        """Return the ancestors of `name` in the lexicon, and the WordNet hypernyms that all its synsets share."""
        synsets = self._get_synsets(normalize_name(name)) or self._get_synsets(self.get_concept(name))
        shared_hypernyms = frozenset.intersection(*map(wordnet.get_hypernyms, synsets)) if synsets else frozenset()
        return frozenset([*shared_hypernyms, *map(strip_separators, self.get_ancestors(name))])

    def _compute_possible_senses(
        self, name: str, direct_senses: Iterable[Sense], all_variants: list[str]
    ) -> frozenset[Sense]:
        """Return the possible ancestors of `name` in the lexicon, and the WordNet hypernyms of any of its synsets.

        The lexicon's `kind_of` selects among those synsets: a table that is furniture is not the food that is served.
        """
        synsets = {sense for sense in direct_senses if not isinstance(sense, str)}
        parents = self.get_ancestors(name) - {self.get_concept(name)}
        parent_synsets = {synset for parent in parents for synset in self._get_synsets(parent)}
        synsets = {synset for synset in synsets if parent_synsets & wordnet.get_hypernyms(synset)} or synsets
        if not synsets:
            # WordNet lacks `name`, so use the synsets of its head nouns and of its ancestors.
            synsets = {
                synset
                for related_name in (*all_variants, *self.get_ancestors(name))
                for synset in self._get_synsets(related_name)[:_MAX_HEAD_SENSES]
            }
        if self._is_adjectival:
            synsets.update(synset for variant in all_variants for synset in self._get_synsets(variant))
        return frozenset(map(strip_separators, self.get_possible_ancestors(name))).union(
            *map(wordnet.get_hypernyms, synsets)
        )

    def _compute_covered_senses(self, name: str, full_variants: list[str]) -> set[Sense]:
        """Return the senses that `name` covers through `overlaps`, through `links`, or without its generic adjectives.

        A link covers all the WordNet hyponyms of the linked name's first synset.
        """
        overlapping = {
            concept for ancestor in self.get_possible_ancestors(name) for concept in self._overlaps.get(ancestor, ())
        }
        linked = {
            concept
            for variant in full_variants
            for concept in self._covered.get(self._find_listed_concept(variant), ())
        }
        return {
            *map(strip_separators, overlapping),
            *(synset for concept in overlapping | linked for synset in self._get_synsets(concept)[:1]),
            *(
                sense
                for stripped_name in self._strip_generic_adjectives(normalize_name(name))
                for sense in self._get_direct_senses(stripped_name)
            ),
        }

    def _find_alike_groups(self, names: Iterable[str]) -> set[Sense]:
        """Return the lexicon's `alike` groups that contain one of `names`, its concept or its singular."""
        unspaced_names = {
            form.replace(" ", "")
            for name in names
            for form in (name, self._find_listed_concept(name), *list_singulars(name))
        }
        return {group for name in unspaced_names for group in self._alike_groups_by_name.get(name, ())}

    def _compute_disjoint_senses(self, name: str) -> frozenset[Sense]:
        """Return the concepts that the lexicon lists as `unlike` `name` or one of its ancestors.

        The links of `name` itself override those of its ancestors: turquoise is a cyan, yet may be blue.
        """
        inherited = {
            unlike for ancestor in self.get_possible_ancestors(name) for unlike in self._disjoint.get(ancestor, ())
        }
        concept = self._find_listed_concept(normalize_name(name))
        linked = self.get_possible_ancestors(name, include_links=False) | self._broader.get(concept, set())
        return frozenset(map(strip_separators, inherited - linked | self._disjoint.get(concept, set())))

    def _list_name_variants(self, name: str) -> tuple[list[str], list[str]]:
        """Return the spellings and paraphrases of the whole of `name`, and the same list plus its head nouns."""
        normalized = normalize_name(name)
        full_variants = list(dict.fromkeys([normalized, normalize_spelling(normalized), *iter_paraphrases(normalized)]))
        heads = [*iter_head_nouns(normalized), *(normalized.split() if self._is_adjectival else ())]
        last_word = normalized.rpartition(" ")[2]
        # A known word is split too if it starts with a generic adjective: "greenhouse" sounds like "green house".
        if (compound := split_closed_compound(last_word, self._is_compound_part)) and (
            compound[0] in self._generic_adjectives or not self._is_known_word_form(last_word)
        ):
            heads.append(compound[1])
        full_variants += [form for variant in full_variants for form in self._list_base_forms(variant)]
        return full_variants, [
            *full_variants,
            *heads,
            *(form for head in heads for form in self._list_base_forms(head)),
        ]

    def _strip_generic_adjectives(self, name: str) -> list[str]:
        """Return `name` without its first generic adjective, without its first two, and so on.

        Any mug may be a "red mug". A name that is itself a known word is not stripped.
        """
        first_word, _, rest = name.partition(" ")
        return (
            [rest, *self._strip_generic_adjectives(rest)]
            if rest and first_word in self._generic_adjectives and not self.is_known_word(name)
            else []
        )

    def _list_base_forms(self, name: str) -> list[str]:
        """Return the candidate singulars of `name` and, in an adjectival taxonomy, its candidate stems.

        A noun that the lexicon lists has none: "glasses" are not a "glass".
        """
        if self._is_adjectival:
            return [*list_singulars(name), *list_stems(name)]
        return [] if name in self.known_names else list_singulars(name)

    def _is_known_word_form(self, word: str) -> bool:
        """Return whether `word` is a known word or the regular plural of one."""
        return any(map(self.is_known_word, [word, *list_singulars(word)]))

    def _is_compound_part(self, word: str) -> bool:
        """Return whether `word` is in the lexicon, and so may be half of a closed compound."""
        return word in self._generic_adjectives or word in self._name_by_unspaced or word in self._covered

    def _get_direct_senses(self, name: str) -> tuple[Sense, ...]:
        """Return the concept of the normalized `name`, and the synsets of both the name and the concept."""
        concept = self._find_listed_concept(name)
        return strip_separators(concept), *self._get_synsets(name), *self._get_synsets(concept)

    def _find_listed_concept(self, name: str) -> str:
        """Return the concept of the normalized `name`, ignoring its spaces. An unlisted name is its own concept."""
        return self.get_concept(
            name if name in self.known_names else self._name_by_unspaced.get(name.replace(" ", ""), name)
        )

    def _get_synsets(self, name: str) -> tuple[wordnet.Synset, ...]:
        """Return the synsets of the normalized `name` in this taxonomy's WordNet fields."""
        return tuple(
            synset for field in self._wordnet_fields for synset in wordnet.get_synsets(strip_separators(name), field)
        )

    def _are_disjoint(self, first_name: str, second_name: str) -> bool:
        """Return whether each name is `unlike` a possible sense of the other, and they are not alike or synonyms."""
        first, second = self.get_name_senses(first_name), self.get_name_senses(second_name)
        if first.disjoint.isdisjoint(second.possible) or second.disjoint.isdisjoint(first.possible):
            return False
        first_groups, second_groups = (
            self._find_alike_groups(self._list_name_variants(name)[0]) for name in (first_name, second_name)
        )
        return first_groups.isdisjoint(second_groups) and (
            self._find_listed_concept(normalize_name(first_name))
            != self._find_listed_concept(normalize_name(second_name))
        )


def _find_reachable(start_concepts: Iterable[str], graph: _Graph) -> frozenset[str]:
    """Return `start_concepts` and every concept that is reachable from them in `graph`."""
    visited, stack = set(), list(start_concepts)
    while stack:
        if (concept := stack.pop()) not in visited:
            visited.add(concept)
            stack += graph.get(concept, ())
    return frozenset(visited)
