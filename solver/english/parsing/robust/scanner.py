"""The term lattice of a text: every word class that each span of its words may have, with a cost."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from msgspec.structs import replace

from solver.common.bounded_cache import BoundedCache
from solver.english.parsing.robust.chart import FILLER_SYMBOL, Edge
from solver.english.parsing.robust.grammar import TERM_COST, load_grammar
from solver.english.parsing.robust.spelling import SpellingCorrector, list_participle_stems
from solver.english.parsing.term_index import OUT_OF_DOMAIN_PENALTY, WordSequence
from solver.english.parsing.vocabulary import Term, Vocabulary
from solver.english.realisation.modifier_ordering import PhraseFormatter
from solver.language.knowledge.base import Knowledge
from solver.language.lexicon.normalization import CACHE_SIZE, list_singulars, normalize_name, strip_separators
from solver.language.semantics.interpreter import Interpreter
from solver.language.syntax.mention import (
    Mention,
    ParsedAttribute,
    ParsedGrade,
    ParsedNegation,
    ParsedRelation,
    ParsedRestriction,
)

# The rest of a longer text is unparsed.
MAX_WORD_COUNT = 120
# These stand before and after every text, so that a rule can refer to its ends. No tokenizer yields them.
_START_WORD, _END_WORD = " start", " end"
_MAX_NOUN_WORD_COUNT = 4
# A word of only these classes may just as well be a noun or an adjective.
_OPEN_CLASSES = frozenset({
    "VERB", "TOOL_VERB", "PUSH_VERB", "PLACE_VERB", "PUT_VERB", "SEARCH_VERB", "MOTION_VERB", "DETAIL", "SHAPE",
    "COMPOUND_HEAD", "ADDRESSEE", "LOCATED", "MEASURE", "ORDINARY", "CARRY_VERB", "GIVE", "ACTION_NOUN",
})  # fmt: skip
# A reason, such as "because it is dirty", ends before any of these.
_REASON_BOUNDARIES = frozenset(
    {"CONDITION", "CORRECTION", "CANCEL", "AND", "BUT", "THEN", "SO", "POLITE", "COMMA", "STOP"}
)
# No imperative or name ends like an inflected verb or an adverb.
_INFLECTION_SUFFIXES = ("ing", "ed", "ly", "s")


class Lattice(NamedTuple):
    """The `terms` over `words`. `misspellings` were replaced, and `doubtful_words` were guessed or cut off."""

    words: WordSequence
    terms: list[Edge]
    misspellings: list[str]
    doubtful_words: list[str]


class _Noun(NamedTuple):
    """A noun's `mention`, and the `source` of its name: "type", "linked" (to a type) or "other"."""

    mention: Mention | None
    source: str = "other"


class Scanner:
    """Builds the lattices of texts about one domain, from the grammar's word classes and the shared `vocabulary`."""

    def __init__(self, knowledge: Knowledge, vocabulary: Vocabulary) -> None:
        """Index the types and rooms of `knowledge`. `vocabulary` supplies the tokenizer, attributes and relations."""
        self._knowledge, self._vocabulary = knowledge, vocabulary
        self._corrector = SpellingCorrector(knowledge, vocabulary)
        type_names = dict.fromkeys(scene_object.type for scene_object in knowledge.scene.objects)
        self._type_by_spelling = {strip_separators(normalize_name(name)): name for name in type_names}
        self._type_words = {word for name in type_names for word in normalize_name(name).split()}
        formatter = PhraseFormatter(Interpreter(knowledge))
        self._room_key_by_words: dict[WordSequence, str] = {}
        for key, name in knowledge.rooms.name_by_key.items():
            for text in name, formatter.format_room_name(name):
                self._room_key_by_words.setdefault(vocabulary.split_words(text), key)
        self._room_name_lengths = {len(words) for words in self._room_key_by_words}
        shape_types = [name for name in type_names if "SHAPE" in load_grammar().get_word_classes(name)]
        self._shape_type = shape_types[0] if len(shape_types) == 1 else None
        self._noun_cache: BoundedCache[WordSequence, _Noun] = BoundedCache(CACHE_SIZE)

    def scan_text(self, text: str) -> Lattice:
        """Return the lattice of `text`, in which every word has at least the term WORD or FILLER."""
        grammar = load_grammar()
        typed_words = [
            word
            for word in self._vocabulary.split_words(text.replace("\u2019", "'"))
            if "HESITATION" not in grammar.get_word_classes(word) or self._vocabulary.is_domain_word(word)
        ]
        typed_words = _remove_false_starts(typed_words)
        corrected_words, misspellings, doubtful_words = [_START_WORD], list[str](), typed_words[MAX_WORD_COUNT:]
        for index, word in enumerate(typed_words[:MAX_WORD_COUNT]):
            if "mind" in typed_words[max(0, index - 2) : index] and (verb := _find_verb_of_gerund(word)):
                corrected_words.append(verb)
                continue
            replacements, is_certain = self._corrector.correct_word(word)
            if replacements != (word,) and self._is_spelt_as_meant(typed_words, index):
                replacements = (word,)
            corrected_words += replacements
            if replacements != (word,):
                misspellings.append(word)
                doubtful_words += [word] * (not is_certain)
        words = (*corrected_words, _END_WORD)
        terms = [Edge("START", None, 0, 1, TERM_COST), Edge("END", None, len(words) - 1, len(words), TERM_COST)]
        for start in range(1, len(words) - 1):
            grammar_terms = list(grammar.iter_terms(words, start))
            terms += grammar_terms
            if _REASON_BOUNDARIES.isdisjoint(term.symbol for term in grammar_terms):
                terms.append(Edge("PLAIN_WORD", None, start, start + 1, TERM_COST + grammar.term_costs["plain-word"]))
            terms += self._iter_scene_terms(words[:-1], start)
        return Lattice(words, terms, misspellings, doubtful_words)

    def _is_spelt_as_meant(self, words: list[str], index: int) -> bool:
        """Return whether the unknown word at `index` ends a label, begins a type, or is a first word before "the"."""
        spellings = words[index], "".join(words[max(0, index - 1) : index + 1])
        return (
            (index == 0 and words[1:2] == ["the"])
            or not self._label_by_spelling.keys().isdisjoint(spellings)
            or "".join(words[index : index + 2]) in self._type_by_spelling
        )

    def _iter_scene_terms(self, words: WordSequence, start: int) -> Iterator[Edge]:
        """Yield the terms at `start` that depend on the lexicon or the scene, and those that any word may be."""
        grammar, word = load_grammar(), words[start]
        classes, costs = grammar.get_word_classes(word), grammar.term_costs
        is_open, is_verb = (
            classes <= _OPEN_CLASSES,
            not classes.isdisjoint(("VERB", "TOOL_VERB", "PUSH_VERB", "PLACE_VERB")),
        )

        def build_term(symbol: str, value: Any, cost: float, end: int = start + 1) -> Edge:
            return Edge(symbol, value, start, end, TERM_COST + cost)

        adjective_ends, is_reserved = set[int | None](), not classes.isdisjoint(("CLOSED", "SIDE", "MIDDLE"))
        for term in self._vocabulary.find_terms(words, start):
            sense = term.senses[0]
            is_unused = sense.penalty >= OUT_OF_DOMAIN_PENALTY
            if (symbol := self._classify_term(term)) and not (is_unused and is_reserved and term.end == start + 1):
                adjective_ends.add(term.end if symbol == "ADJECTIVE" or (symbol == "LABEL" and not is_unused) else None)
                cost = costs["unused-sense" if is_unused else "secondary-sense" if sense.penalty else "scene-sense"]
                cost += costs["verb-as-adjective"] * (start == 1 and is_verb and term.end == 2)
                value = sense.semantic_value
                yield build_term(symbol, value.name if isinstance(value, ParsedRelation) else value, cost, term.end)
        if self._shape_type and any(
            "SHAPE" in grammar.get_word_classes(name) for name in (word, *list_singulars(word))
        ):
            yield build_term("SHAPE_NOUN", Mention(self._shape_type, "SHAPE" not in classes), 0)
        yield from self._iter_label_variants(words, start)
        for end in (start + length for length in self._room_name_lengths if start + length <= len(words)):
            if room_key := self._room_key_by_words.get(words[start:end]):
                yield build_term("ROOM", room_key, 0, end)
        is_scene_noun = False
        for end in range(start + 1, min(len(words), start + _MAX_NOUN_WORD_COUNT) + 1):
            if end > start + 1 and not self._may_be_in_compound(words[start], words[end - 1]):
                break
            if not words[end - 1][0].isalnum() or words[end - 2 : end] == ("'", "s"):
                continue
            mention, source = self._find_noun(words[start:end])
            if mention is None or (source != "type" and ("CLOSED" in classes or end in adjective_ends)):
                continue
            cost = costs[f"{source}-noun"]
            cost += costs["grammar-word"] * (source != "type" and not is_open and end == start + 1)
            cost += costs["participle-as-noun"] * (source != "type" and words[end - 1].endswith("ing"))
            is_scene_noun |= source == "type"
            yield build_term("NOUN", mention, cost, end)
            if source == "other":
                yield build_term("ABSENT_NOUN", mention, cost, end)
            if source == "type" and "COMPOUND_HEAD" not in grammar.get_word_classes("".join(words[end : end + 1])):
                yield build_term("OBJECT", mention, cost, end)
            if not mention.plural and (source == "type" or classes.isdisjoint(("PLACE_VERB", "PUT_VERB"))):
                yield build_term("QUALIFIER", mention, cost + costs["qualifier"], end)
        if not any(map(str.isalnum, word)):
            yield build_term("WORD" if classes else FILLER_SYMBOL, None, 0)
            return
        yield build_term("WORD", None, 0)
        if "CLOSED" not in classes:
            yield build_term("UNKNOWN", None, costs["unknown-word"] + costs["grammar-word"] * (not is_open))
            yield build_term("ANY_WORD", None, costs["inferred-word"])
            if word.endswith("ed"):
                yield build_term("PARTICIPLE", None, 0)
            if (
                classes <= {"ORDINARY"}
                and word.isalpha()
                and not word.endswith(_INFLECTION_SUFFIXES)
                and not is_scene_noun
            ):
                yield build_term("OPEN_VERB", None, costs["inferred-word"])
                yield build_term("NAME", None, costs["inferred-word"])

    def _iter_label_variants(self, words: WordSequence, start: int) -> Iterator[Edge]:
        """Yield a term for each other way to give a label of the domain that begins at `start`: "Mc Donalds", "8th"."""
        for end in range(start + 1, min(len(words), start + 2) + 1) if self._label_by_spelling else ():
            if label := self._label_by_spelling.get("".join(words[start:end])):
                yield Edge("LABEL", label, start, end, TERM_COST + load_grammar().term_costs["unused-sense"])

    @cached_property
    def _label_by_spelling(self) -> dict[str, ParsedAttribute]:
        """The labels by their letters alone, with or without an "s", and the numbers by their ordinals in figures."""
        labels: dict[str, ParsedAttribute] = {}
        for name, value in self._knowledge.property_index.attribute_values:
            kind, label = self._knowledge.ontology.get_attribute_kind(name, value), ParsedAttribute(((name, value),))
            if kind == "number" and name == "number":
                labels |= {f"{value}{suffix}": label for suffix in ("st", "nd", "rd", "th")}
            elif kind == "label" and len(letters := strip_separators(normalize_name(value))) > 2:
                spellings = [f"{letters}s", *[letters] * (not value.isalnum())]
                labels |= {
                    spelling: replace(label, is_approximate=True)
                    for spelling in spellings
                    if spelling not in load_grammar().words
                }
        return labels

    def _classify_term(self, term: Term) -> str | None:
        """Return the symbol under which the robust grammar uses the vocabulary's `term`, or None if it does not."""
        value, penalty = term.senses[0]
        if isinstance(value, ParsedRelation):
            return "RELATION" if self._knowledge.relations.is_closed_world(value.name) else None
        if term.word_class == "LABEL":
            return "LABEL"
        if term.word_class == "ADJECTIVE" and isinstance(value, ParsedRestriction):
            return "ADJECTIVE"
        if term.word_class == "PLACE" and isinstance(value, ParsedAttribute | ParsedNegation):
            return "POSTMODIFIER" if penalty < OUT_OF_DOMAIN_PENALTY else None
        return "GRADE" if isinstance(value, ParsedGrade) else None

    def _may_be_in_compound(self, *words: str) -> bool:
        """Return whether each of `words` is an open-class word, a mark, or part of the name of a type."""
        return all(word in self._type_words or "CLOSED" not in load_grammar().get_word_classes(word) for word in words)

    def _find_noun(self, words: WordSequence) -> _Noun:
        if (noun := self._noun_cache.get(words)) is None:
            self._noun_cache[words] = noun = self._look_up_noun(words)
        return noun

    def _look_up_noun(self, words: WordSequence) -> _Noun:
        """Return the noun that `words` form, if any.

        Several words form one only if it is a room or is linked to a scene type, since WordNet has "little girl" too.
        """
        text, grammar = " ".join(words), load_grammar()
        ontology, index = self._knowledge.ontology, self._knowledge.property_index
        nouns, names = ontology.noun_taxonomy, [*list_singulars(text), text]
        if not grammar.get_word_classes(text).isdisjoint(("ONE", "ONES")) and ontology.is_generic_noun(names[0]):
            return _Noun(None)
        for name in reversed(names):
            if type_name := self._type_by_spelling.get(strip_separators(name)):
                return _Noun(Mention(type_name, plural=name != text), "type")
        if words[1:] and (
            words[0] in ontology.adjectives or any(grammar.get_word_classes(word) - _OPEN_CLASSES for word in words)
        ):
            return _Noun(None)
        for name in [text] if text in nouns.known_names else names:
            is_type_word = name in self._type_words
            if is_type_word or nouns.is_known_word(name):
                if is_type_word or (index.has_specific_types and index.is_linked_noun(name)):
                    return _Noun(Mention(name, plural=name != text), "linked")
                if nouns.is_subtype(name, "room") if words[1:] else not text.endswith("ing"):
                    return _Noun(Mention(name, plural=name != text))
        return _Noun(None)


def _remove_false_starts(words: list[str]) -> list[str]:
    """Return `words` without a verb and its next word that are then repeated: "put the put the mug down"."""
    for index in range(len(words) - 3):
        if words[index] == words[index + 2] and words[index + 1] == words[index + 3] and _is_verb(words[index]):
            return words[:index] + words[index + 2 :]
    return words


def _is_verb(word: str) -> bool:
    return any("VERB" in name for name in load_grammar().get_word_classes(word))


def _find_verb_of_gerund(word: str) -> str | None:
    """Return the listed verb of which `word` is the gerund, as in "would you mind passing", or None."""
    return next(filter(_is_verb, list_participle_stems(word)), None)
