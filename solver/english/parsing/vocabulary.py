"""The parser's vocabulary: the terms of the lexicon, and the names that occur in the scene."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from solver.common.bounded_cache import BoundedCache
from solver.english.parsing.attributes.stated_values import has_fixed_wording, list_attribute_values
from solver.english.parsing.term_index import OUT_OF_DOMAIN_PENALTY, Sense, TermIndex, WordSequence, build_lexicon_terms
from solver.english.parsing.word_splitter import WordSplitter
from solver.language.knowledge.base import Knowledge
from solver.language.knowledge.room_regions import BEARING_RELATIONS
from solver.language.knowledge.visibility_filter import to_perceived_object
from solver.language.lexicon.attribute_kinds import normalize_label
from solver.language.lexicon.base import Lexicon
from solver.language.lexicon.normalization import list_singulars
from solver.language.syntax.mention import (
    Mention,
    ParsedAttribute,
    ParsedExtreme,
    ParsedGrade,
    ParsedGroup,
    ParsedMiddle,
    ParsedNegation,
    ParsedOrdinal,
    ParsedRegion,
    ParsedRelation,
    ParsedRow,
)
from solver.scene.geometry.spatial_relations import DERIVED_RELATIONS
lazy from solver.english.parsing.attributes.matcher import AttributeMatch, AttributeMatcher

_MAX_UNLISTED_NOUN_WORDS = 3
# The terms are cached where at most this many words remain.
_MAX_CACHED_WORD_COUNT = 40
# A number before a plural noun within this many words is more probably a count than a label.
_MAX_COUNT_DISTANCE = 4


class Term(NamedTuple):
    """A span of words in one word class, which is a terminal of english.bnf. `end` is the exclusive end index."""

    word_class: str
    end: int
    senses: tuple[Sense, ...]


class Vocabulary:
    """Looks up the terms of a text in the lexicon, in the domain and in the rest of the scene."""

    def __init__(self, knowledge: Knowledge) -> None:
        """Index the nouns, values and relations of the domain of `knowledge`, and of its other rooms."""
        self._knowledge, self._lexicon = knowledge, knowledge.lexicon
        self._term_cache: BoundedCache[tuple[WordSequence, int], list[Term]] = BoundedCache(256)
        self._lexicon_terms = build_lexicon_terms(knowledge.lexicon)
        objects, scene, ontology = knowledge.things, knowledge.scene, knowledge.ontology
        scene_objects = [
            to_perceived_object(ontology, frozenset(), False, scene_object)
            for scene_object in (scene.objects if len(objects) < len(scene.objects) else ())
        ]
        domain_values, scene_values = (list_attribute_values(ontology, group) for group in (objects, scene_objects))
        self._splitter = _build_splitter(knowledge.lexicon, scene_values or domain_values)
        self._domain_terms = TermIndex(knowledge.lexicon, self._splitter)
        open_values = [pair for pair in scene_values or domain_values if not has_fixed_wording(self._lexicon, *pair)]
        self._attribute_matcher = (
            AttributeMatcher(self._lexicon, open_values, self._splitter.split_fragment, self._is_known_word)
            if open_values
            else None
        )
        self._domain_terms.add_nouns({scene_object.type: None for scene_object in objects})
        self._domain_terms.add_values(domain_values)
        self._domain_terms.add_relations(
            {name: name for relations in knowledge.relations.asserted_by_subject for name, _ in relations}
        )
        for posture in (
            listed_posture.strip() for listed_posture in self._lexicon.get_grammar_word("postures").split(",")
        ):
            senses = {("pose", posture): None} | {
                (name, posture): None
                for name, _ in knowledge.property_index.attribute_values
                if knowledge.get_attribute_extension(name, posture).fits
            }
            self._domain_terms.add_terms("POSTURE", [posture], ParsedAttribute(tuple(senses), is_posture=True))
        # The names of objects in other rooms are terms too, although they match nothing in this domain.
        self._scene_terms = TermIndex(knowledge.lexicon, self._splitter)
        self._scene_terms.add_nouns(
            dict.fromkeys([*(scene_object.type for scene_object in scene_objects), *scene.unseen])
        )
        self._scene_terms.add_relations(
            {name: self._lexicon.ontology.normalize_relation(name) for _, name, _ in scene.relations}
        )
        self._scene_terms.add_values(scene_values)
        self._domain_relations = {
            name for relations in knowledge.relations.asserted_by_subject for name, _ in relations
        }
        self._domain_relations |= DERIVED_RELATIONS | set(BEARING_RELATIONS) if scene.derive else set()
        if scene.derive and any(scene_object.facing is not None for scene_object in objects):
            self._domain_terms.add_relations({"facing": "facing"})
        self._max_term_length = max(
            term_index.max_term_length for term_index in (self._lexicon_terms, self._domain_terms, self._scene_terms)
        )

    def split_words(self, text: str) -> WordSequence:
        return self._splitter.split_words(text)

    def find_terms(self, words: WordSequence, start: int) -> list[Term]:
        """Return the longest term of each word class that begins at index `start` of `words`."""
        if len(words) - start > _MAX_CACHED_WORD_COUNT:
            return self._match_terms(words, start)
        # Both parsers look up the same words, and only the attribute matcher reads the word before them.
        offset = max(0, start - bool(self._attribute_matcher))
        if (terms := self._term_cache.get(key := (words[offset:], start - offset))) is None:
            self._term_cache[key] = terms = self._match_terms(*key)
        return [Term(word_class, end + offset, senses) for word_class, end, senses in terms]

    def _match_terms(self, words: WordSequence, start: int) -> list[Term]:
        term_by_class: dict[str, Term] = {}
        for end in range(start + 1, min(len(words), start + self._max_term_length) + 1):
            key = words[start:end]
            if not (self._is_known_word(key[-1]) or key[-1] in self._scene_terms.words):
                break
            domain_senses = self._domain_terms.senses_by_words.get(key, {})
            for word_class, senses in (
                self._scene_terms.senses_by_words.get(key, {}) | self._lexicon_terms.senses_by_words.get(key, {})
            ).items():
                if word_class not in domain_senses and (
                    supported_senses := [sense for sense in senses if self._is_supported_by_scene(sense.semantic_value)]
                ):
                    term_by_class[word_class] = Term(
                        word_class, end, tuple(map(self._apply_domain_penalty, _merge_senses(supported_senses)))
                    )
            term_by_class |= {
                word_class: Term(word_class, end, _merge_senses(senses)) for word_class, senses in domain_senses.items()
            }
        if "NOUN" not in term_by_class:
            term_by_class |= {term.word_class: term for term in self._iter_unlisted_nouns(words, start)}
        if words[start].isdecimal() and len(words[start]) < 7 and int(words[start]):
            term_by_class["COUNT"] = Term("COUNT", start + 1, (Sense(int(words[start])),))
        for match in self._attribute_matcher.iter_matches(words, start) if self._attribute_matcher else ():
            self._merge_attribute_match(match, words, term_by_class)
        # A longer preposition takes precedence: "to the left of" is never "to the left" followed by "of".
        if (
            "PLACE" in term_by_class
            and "PREPOSITION" in term_by_class
            and term_by_class["PREPOSITION"].end > term_by_class["PLACE"].end
        ):
            del term_by_class["PLACE"]
        # The "right" of "right next to" is not a selector.
        if "SELECTOR" in term_by_class and any(
            _is_right_next_to(sense) for sense in term_by_class.get("PREPOSITION", term_by_class["SELECTOR"]).senses
        ):
            del term_by_class["SELECTOR"]
        return list(term_by_class.values())

    def is_domain_word(self, word: str) -> bool:
        """Return whether `word` occurs in a type, attribute value or relation of the domain."""
        return word in self._domain_terms.words

    def collect_known_words(self) -> set[str]:
        attribute_words = self._attribute_matcher.collect_words() if self._attribute_matcher else set()
        return self._lexicon_terms.words | self._domain_terms.words | self._scene_terms.words | attribute_words

    def _is_known_word(self, word: str) -> bool:
        return word in self._lexicon_terms.words or word in self._domain_terms.words

    def _merge_attribute_match(
        self, match: AttributeMatch, words: WordSequence, term_by_class: dict[str, Term]
    ) -> None:
        """Add `match` to `term_by_class`, unless that has a longer term of its class, or an equal one in the domain."""
        word_class, end = match.word_class, match.end
        competitors = {
            term.word_class: term
            for term in term_by_class.values()
            if term.end == end and any(self._is_informative(sense) for sense in term.senses)
        }
        previous = term_by_class.get(word_class)
        if word_class in competitors or (previous and previous.end > end):
            return
        if word_class == "SELECTOR" and "ADJECTIVE" in competitors:
            return
        penalty = 0 if match.is_stated else OUT_OF_DOMAIN_PENALTY
        if match.is_bare and match.is_stated:
            if "COUNT" in competitors and end == len(words):
                del term_by_class["COUNT"]
            is_count = "COUNT" in competitors and any(map(self._is_plural_noun, words[end : end + _MAX_COUNT_DISTANCE]))
            penalty = int(is_count or bool(competitors.keys() - {"COUNT"}))
        senses = [Sense(sense, penalty) for sense in match.senses]
        if word_class == "ADJECTIVE" and previous and previous.end == end:
            # "Red" still excludes the blue objects where it also means a red handle.
            senses = [*_merge_senses([*previous.senses, *senses])]
        term_by_class[word_class] = Term(word_class, end, tuple(senses))

    def _is_informative(self, sense: Sense) -> bool:
        """Return whether the domain uses `sense`. An attribute must fit an object, and a grade must order some."""
        knowledge, value = self._knowledge, sense.semantic_value
        if isinstance(value, ParsedGrade) and not value.attribute:
            find_outranked = knowledge.gradable_properties.find_outranked
            return any(find_outranked(index, value.grade) for index in range(len(knowledge.things)))
        if isinstance(value, ParsedAttribute):
            return bool(knowledge.property_index.merge_sense_extensions(value.senses).fits)
        return sense.penalty < OUT_OF_DOMAIN_PENALTY

    def _is_plural_noun(self, word: str) -> bool:
        senses = self._domain_terms.senses_by_words.get((word,), {}).get("NOUN", ())
        return any(isinstance(value, Mention) and value.plural for value, _ in senses)

    def _iter_unlisted_nouns(self, words: WordSequence, start: int) -> Iterator[Term]:
        """Yield noun terms at `start` for names that only the ontology knows, if they may apply to a domain object.

        For example, "container" is a noun if the domain has a cup.
        """
        knowledge, term_indexes = self._knowledge, (self._lexicon_terms, self._domain_terms, self._scene_terms)
        for end in range(start + 1, min(len(words), start + _MAX_UNLISTED_NOUN_WORDS) + 1):
            if all(any(word in term_index.words for term_index in term_indexes) for word in words[start:end]):
                continue
            text = " ".join(words[start:end])
            for name in (*list_singulars(text), text):
                if knowledge.ontology.noun_taxonomy.is_known_word(name) and knowledge.property_index.is_linked_noun(
                    name
                ):
                    yield Term("NOUN", end, (Sense(Mention(name, plural=name != text)),))
                    break

    def _is_supported_by_scene(self, semantic_value: object) -> bool:
        """Return False if `semantic_value` is a region, row or group that no object clearly fits.

        Such a term is left to the robust parse.
        """
        knowledge = self._knowledge
        match semantic_value:
            case ParsedRow(name):
                return any(
                    view_knowledge.grouping.get_row_extension(name).fits
                    for view_knowledge in (knowledge, knowledge.faced_knowledge)
                    if view_knowledge
                )
            case ParsedGroup(int(count), is_middle):
                return bool(knowledge.grouping.get_group_extension(count, is_middle).fits)
            case ParsedRegion("alone"):
                return bool(knowledge.grouping.get_group_extension(1).fits)
            case ParsedRegion("corner" | "wall" | "middle" | "floor" | "foreground" | "background" as name):
                return bool(knowledge.get_region_extension(name).fits)
        return True

    def _apply_domain_penalty(self, sense: Sense) -> Sense:
        """Return `sense`, with `OUT_OF_DOMAIN_PENALTY` if the domain does not use it."""
        return (
            Sense(sense.semantic_value, OUT_OF_DOMAIN_PENALTY)
            if self._is_out_of_domain(sense.semantic_value)
            else sense
        )

    def _is_out_of_domain(self, semantic_value: object) -> bool:
        """Return whether `semantic_value` is a noun, attribute, relation or direction that the domain does not use."""
        knowledge = self._knowledge
        match semantic_value:
            case Mention(noun=str(noun)):
                return knowledge.get_noun_extension(noun).excludes == knowledge.all_objects
            case ParsedAttribute(senses):
                return not any(any(knowledge.get_attribute_extension(*sense)) for sense in senses)
            case ParsedNegation((inner_part,)):
                return self._is_out_of_domain(inner_part)
            case ParsedRelation(name):
                return name not in self._domain_relations
            case ParsedExtreme(direction):
                return direction not in knowledge.frame.discriminating_directions and not knowledge.faced_knowledge
            case ParsedMiddle() | ParsedOrdinal():
                return not (knowledge.frame.discriminating_directions or knowledge.faced_knowledge)
        return False


def _is_right_next_to(sense: Sense) -> bool:
    return isinstance(sense.semantic_value, ParsedRelation) and sense.semantic_value.name == "right-next-to"


def _build_splitter(lexicon: Lexicon, values: Iterable[tuple[str, str]]) -> WordSplitter:
    """Return a splitter that keeps those labels among the (attribute, value) pairs `values` that it would lose.

    These are capitalized words of the grammar, and different labels that normalize to the same words.
    """
    lexicon_terms, exact_labels = build_lexicon_terms(lexicon), set[str]()
    labels_by_words: dict[WordSequence, set[str]] = defaultdict(set)
    for name, value in values:
        if lexicon.ontology.get_attribute_kind(name, value) == "label":
            words = lexicon_terms.splitter.split_fragment(value)
            labels_by_words[words].add(normalize_label(value))
            word_classes = lexicon_terms.senses_by_words.get(words, {})
            if value.istitle() and not word_classes.keys().isdisjoint(("SELECTOR", "PLACE", "PREPOSITION")):
                exact_labels.add(value)
    literal_labels = {
        label for words, labels in labels_by_words.items() if len(labels) > 1 for label in labels - {" ".join(words)}
    }
    return (
        WordSplitter(lexicon, exact_labels, literal_labels)
        if exact_labels or literal_labels
        else lexicon_terms.splitter
    )


def _merge_senses(senses: Sequence[Sense]) -> tuple[Sense, ...]:
    """Merge the attribute senses in `senses` into one, which also replaces any negation.

    Without attribute senses, a plural noun sense is penalized if the same word is also a singular noun.
    """
    if len(senses) == 1:
        return tuple(senses)
    if attributes := [sense.semantic_value for sense in senses if isinstance(sense.semantic_value, ParsedAttribute)]:
        senses = [sense for sense in senses if not isinstance(sense.semantic_value, ParsedAttribute | ParsedNegation)]
        return (
            *senses,
            Sense(
                ParsedAttribute(
                    tuple(attribute_sense for attribute in attributes for attribute_sense in attribute.senses)
                )
            ),
        )
    if any(
        isinstance(semantic_value := sense.semantic_value, Mention) and not semantic_value.plural for sense in senses
    ):
        return tuple(Sense(semantic_value, int(getattr(semantic_value, "plural", 0))) for semantic_value, _ in senses)
    return tuple(senses)
