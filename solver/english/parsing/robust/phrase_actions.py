"""The semantic actions of english-phrases.txt, which turn the chart's edges into clauses."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from solver.english.parsing.robust.chart import FILLER_SYMBOL, Edge
from solver.english.parsing.robust.phrases import LOCATION_KINDS, Clause, Modifier, NounPhrase, Verb
from solver.english.parsing.term_index import WordSequence
from solver.language.knowledge.base import Knowledge
from solver.language.syntax.mention import ParsedAttribute
from solver.scene.bitset import iter_indices

_HEAD_SYMBOLS = frozenset({"Definite", "Bare", "BareObject", "Absent", "Item", "Items", "Group", "Nothing"})
_TAIL_SYMBOLS = frozenset({
    "Modifier", "Modifiers", "Link", "Relative", "Inversion", "Detail", "PlacementDetail", "Heading", "Exception",
    "Lack", "Unparsed", "Fronted",
})  # fmt: skip
_VERB_SYMBOLS = frozenset({
    "VERB", "SELECT_VERB", "TOOL_VERB", "PUSH_VERB", "PLACE_VERB", "PUT_VERB", "SEARCH_VERB", "ANY_WORD", "WHICH",
    "MOTION_VERB", "MOVES", "OPEN_VERB", "CARRY_VERB", "LEAVE_VERB", "ACTION_NOUN",
})  # fmt: skip
_NOUN_SYMBOLS = frozenset({"QUALIFIER", "NOUN", "ABSENT_NOUN", "SHAPE_NOUN", "OBJECT", "ONE", "ONES"})
# Word classes that differ only in where they may stand give modifiers of one kind.
_KIND_BY_SYMBOL = {
    "ADJECTIVE": "term", "POSTMODIFIER": "term", "LABEL": "term", "OPPOSITE": "relation", "SIDE": "direction",
    "AT_MIDDLE": "middle", "REGION_ADJECTIVE": "region", "SHADE": "grade", "TOGETHER": "group", "NEAREST_TO": "nearest",
    "SOURCE": "relation", "WITH": "relation", "WITHOUT": "relation", "FACING": "relation", "OFFSET": "detail",
}  # fmt: skip
_RELATION_BY_SYMBOL = {"WITH": "with", "WITHOUT": "with", "FACING": "facing"}
# These combine with a preceding rank: "second closest", "the second block from the left".
_RANKED_KINDS = frozenset({"direction", "from", "grade", "nearest"})


def add_modifier(phrase: NounPhrase, modifier: Modifier) -> None:
    """Append `modifier` to `phrase`, merging it with an earlier rank or "farthest" that it completes."""
    ranks = [previous_modifier for previous_modifier in phrase.modifiers if previous_modifier.kind == "rank"]
    if modifier.kind in _RANKED_KINDS and ranks and not modifier.is_negated:
        phrase.modifiers.remove(ranks[-1])
        modifier.rank, modifier.words = int(ranks[-1].value), f"{ranks[-1].words} {modifier.words}"
    elif modifier.kind == "direction" and modifier.words.startswith(("to ", "on ")):
        # "The farthest chair to the left" is the leftmost, and is not far from anyone.
        for previous_modifier in [
            previous_modifier
            for previous_modifier in phrase.modifiers
            if previous_modifier.value == "farthest" and not previous_modifier.landmarks
        ]:
            phrase.modifiers.remove(previous_modifier)
            modifier.rank = previous_modifier.rank
    phrase.modifiers.append(modifier)


class ClauseBuilder:
    """Builds the clauses of one text from their edges. A phrase rule's value `x` names the method `_build_x`."""

    def __init__(self, words: WordSequence, knowledge: Knowledge) -> None:
        self._words, self._knowledge = words, knowledge

    def build_clause(self, edge: Edge) -> Clause:
        """Return the clause for `edge`, one of the cover: its verb, its head and its flat tail of modifiers."""
        children = _list_children(edge)
        heads = [self._evaluate_edge(child) for child in children if child.symbol in _HEAD_SYMBOLS]
        tail: list[Modifier] = []
        tail_edges = [child for child in children if child.symbol in _TAIL_SYMBOLS]
        for child in sorted(tail_edges, key=lambda child: child.symbol == "Fronted"):
            tail += self._evaluate_edge(child) if child.symbol == "Modifiers" else [self._evaluate_edge(child)]
        frame_terms = [
            term
            for child in children
            if child.symbol not in _HEAD_SYMBOLS and child.symbol not in _TAIL_SYMBOLS
            for term in child.iter_terms()
        ]
        particles = [self._get_words(term) for term in frame_terms if term.symbol == "PARTICLE"]
        verbs = [
            Verb(" ".join([(term.value or self._get_words(term)).replace("_", " "), *particles]), term.symbol)
            for term in frame_terms
            if term.symbol in _VERB_SYMBOLS
        ]
        if verbs and verbs[0].word_class == "OPEN_VERB" and heads and not heads[0].determiner:
            # Without a determiner after it, the word may as well be part of a name: "Bob Lee".
            heads[0].modifiers.append(Modifier("unparsed", None, verbs[0].lemma))
        return Clause(
            edge.value,
            self._get_words(edge),
            heads[0] if heads else NounPhrase(determiner="pronoun") if edge.value == "placement" else None,
            tuple(tail),
            verbs[0] if verbs else None,
            edge.children[0].value,
            tuple(
                self._get_words(term)
                for term in frame_terms
                if term.symbol in ("OPEN_VERB", "ANY_WORD", "NAME", "PLAIN_WORD")
            ),
            any(term.symbol == "PERSON" and term.value == "speaker" for term in frame_terms),
            any(term.symbol == "POLITE" and term.value == "own" for term in frame_terms),
        )

    def _evaluate_edge(self, edge: Edge) -> Any:
        """Return the value of `edge`: the result of its rule's action or, for a term, a modifier."""
        if edge.children:
            return getattr(self, f"_build_{edge.value}")(edge, *_list_children(edge))
        kind = _KIND_BY_SYMBOL.get(edge.symbol) or edge.symbol.lower()
        return Modifier(kind, _RELATION_BY_SYMBOL.get(edge.symbol, edge.value), self._get_words(edge))

    def _get_words(self, edge: Edge) -> str:
        return " ".join(self._words[max(edge.start, 1) : min(edge.end, len(self._words) - 1)]).replace(" ' ", "'")

    # ---- Noun phrases.

    def _build_named(self, edge: Edge, *children: Edge) -> NounPhrase:
        """Return the noun phrase that has the determiners, premodifiers and nouns among `children`."""
        phrase = NounPhrase(words=self._get_words(edge))
        nouns = [child for child in children if child.symbol in _NOUN_SYMBOLS]
        phrase.is_plural = bool(nouns) and (nouns[-1].symbol == "ONES" or getattr(nouns[-1].value, "plural", False))
        for child in children:
            match child.symbol:
                case "DETERMINER":
                    phrase.determiner = child.value if phrase.determiner in (None, "definite") else phrase.determiner
                case "COUNT":
                    phrase.count = int(child.value)
                case "ROOM":
                    phrase.room = child.value
                case "CORRECT":
                    phrase.role, phrase.determiner = "picked", "demonstrative"
                case "GROUP" | "OF" | "PORTION":
                    pass
                case symbol if symbol not in _NOUN_SYMBOLS:
                    for modifier in _expand_coordination(self._evaluate_edge(child), phrase.is_plural):
                        add_modifier(phrase, modifier)
        # "Every mug" and "all the fruit" are plural in meaning, and "one of the mugs" is singular.
        phrase.is_plural = phrase.determiner in ("every", "all") or (
            phrase.is_plural and phrase.determiner not in ("one-of", "free")
        )
        phrase.has_label = any(child.symbol == "LABEL" for child in children)
        self._set_noun(phrase, [child.value.noun for child in nouns if child.value])
        is_definite = phrase.determiner in ("definite", "demonstrative")
        phrase.is_listed = (
            is_definite and bool(phrase.noun) and self._knowledge.property_index.is_linked_noun(phrase.noun or "")
        )
        return phrase

    def _set_noun(self, phrase: NounPhrase, nouns: list[str]) -> None:
        """Make the compound of `nouns` the noun of `phrase`. Qualifiers that form no known name become unknown words.

        The last noun is the head. If the scene lacks it, the last noun that the scene has is the `whole`.
        """
        is_linked = self._knowledge.property_index.is_linked_noun
        while nouns[1:] and is_linked(nouns[-1]) and not self._is_compound(nouns):
            phrase.modifiers.append(Modifier("unknown", None, nouns.pop(0)))
        if nouns[1:] and not is_linked(nouns[-1]):
            phrase.whole = next(filter(is_linked, reversed(nouns)), None)
        phrase.noun = " ".join(nouns) or None

    def _is_compound(self, nouns: Sequence[str]) -> bool:
        """Return whether `nouns` form a known name, or begin with a qualifier of one of the scene's types."""
        knowledge = self._knowledge
        return knowledge.ontology.noun_taxonomy.is_known_word(" ".join(nouns)) or bool(
            knowledge.property_index.get_objects_with_qualifier(nouns[0])
        )

    def _build_headless(self, edge: Edge, *children: Edge) -> NounPhrase:
        """Return a phrase without a known noun. An unknown last word is its noun, and a label may imply one."""
        phrase = self._build_named(edge, *children)
        if children[-1].symbol == "UNKNOWN":
            phrase.noun = phrase.modifiers.pop().words
        elif children[-1].symbol == "LABEL" and not self._get_words(children[-1]).isdecimal():
            # "The juice" is the carton with that label, whatever noun was used before.
            labelled = self._knowledge.property_index.merge_sense_extensions(children[-1].value.senses).fits
            types = {self._knowledge.things[index].type for index in iter_indices(labelled)}
            phrase.noun = types.pop() if len(types) == 1 else None
        return phrase

    def _build_pronoun(self, edge: Edge, term: Edge) -> NounPhrase:
        determiner = {"PRONOUN": "pronoun", "QUANTIFIER": term.value}.get(term.symbol)
        person = term.value if term.symbol == "PERSON" else None
        return NounPhrase(None, self._get_words(edge), determiner, term.value in ("all", "plural"), person=person)

    def _build_only(self, _: Edge, child: Edge) -> Any:
        return self._evaluate_edge(child)

    def _build_items(self, _: Edge, *children: Edge) -> NounPhrase:
        first_item, *other_items = self._list_heads(children)
        first_item.conjuncts = other_items
        return first_item

    def _build_group(self, edge: Edge, *children: Edge) -> NounPhrase:
        """Return the members of a group such as "the row of three chairs", with a modifier for their membership."""
        members = next(iter(self._list_heads(children)), None) or NounPhrase()
        members.count = int(children[-1].value) if children[-1].symbol == "COUNT" else members.count
        members.is_plural, members.words = True, self._get_words(edge)
        # What is said of the group, such as "long", need not be true of a member.
        group_index = next(index for index, child in enumerate(children) if child.symbol == "GROUP")
        for child in children[:group_index]:
            if child.symbol != "DETERMINER":
                modifier = self._evaluate_edge(child)
                is_position = modifier.kind in ("direction", "middle")
                members.modifiers.append(modifier if is_position else Modifier("unknown", None, modifier.words))
        return members

    def _list_heads(self, children: Sequence[Edge]) -> list[NounPhrase]:
        return [self._evaluate_edge(child) for child in children if child.symbol in _HEAD_SYMBOLS]

    # ---- Modifiers.

    _build_plain = _build_only

    def _build_unparsed(self, edge: Edge, *_: Edge) -> Modifier:
        return Modifier("unparsed", None, self._get_words(edge))

    def _build_alternatives(self, edge: Edge, first: Edge, _: Edge, second: Edge) -> Modifier:
        if first.symbol == second.symbol == "ADJECTIVE":
            return Modifier("disjunction", (first.value, second.value), self._get_words(edge))
        return Modifier("unknown", None, self._get_words(edge))

    def _build_negated(self, edge: Edge, *children: Edge) -> Modifier:
        """Return the last of `children`, negated. A noun without a preposition cannot be negated."""
        if children[-1].value == "juxtaposed":
            return self._build_unparsed(edge)
        modifier: Modifier = self._evaluate_edge(children[-1])
        modifier.is_negated = not modifier.is_negated
        return modifier

    def _build_shade(self, edge: Edge, *children: Edge) -> Modifier:
        return Modifier("coordination", [self._evaluate_edge(child) for child in children], self._get_words(edge))

    def _build_coordinated(self, edge: Edge, *children: Edge) -> Modifier:
        return self._build_shade(edge, *children[::2])

    def _build_corrected(self, edge: Edge, *children: Edge) -> Modifier:
        """Return the last of "red, no, blue". A bare "no" before a word of another attribute denies that word."""
        modifiers = [self._evaluate_edge(children[0])]
        for marker, child in pairwise(child for child in children if child.symbol != "COMMA"):
            if marker.symbol in ("NO", "CORRECTION"):
                modifier = self._evaluate_edge(child)
                modifier.is_negated = marker.symbol == "NO" and not are_alternatives(modifiers[-1], modifier)
                modifiers = [*modifiers[: None if modifier.is_negated else -1], modifier]
        return Modifier("coordination", modifiers, self._get_words(edge)) if modifiers[1:] else modifiers[0]

    def _build_made(self, _: Edge, *children: Edge) -> Any:
        """Return the material of "made of metal"."""
        return self._evaluate_edge(children[-1])

    def _build_participle(self, edge: Edge, *_: Edge) -> Modifier:
        """Return "wall mounted" as an unknown adjective."""
        return Modifier("unknown", None, self._get_words(edge))

    def _build_counted(self, edge: Edge, count: Edge, origin: Edge) -> Modifier:
        return Modifier("from", origin.value, self._get_words(edge), rank=int(count.value or 1))

    def _build_related(self, _: Edge, preposition: Edge, *children: Edge) -> Modifier:
        """Return the modifier for `preposition`, with the noun phrases among `children` as its landmarks."""
        modifier: Modifier = self._evaluate_edge(preposition)
        modifier.landmarks = self._list_heads(children)
        if preposition.symbol == "WITHOUT":
            modifier.is_negated, modifier.words = True, "with"
        return modifier

    def _build_stranded(self, _: Edge, *children: Edge) -> Modifier:
        """Return the inverse relation of "the bench the woman is on"."""
        return Modifier(
            "relation",
            children[-1].value,
            f"{self._get_words(children[-1])} it",
            self._list_heads(children),
            is_inverse=True,
        )

    def _build_bound(self, _: Edge, participle: Edge, child: Edge) -> list[Modifier]:
        """Return "hanging on the door" as a relative clause. Without a location, `participle` is unparsed."""
        modifier = self._evaluate_edge(child)
        is_location = modifier.kind in (*LOCATION_KINDS, "group") and modifier.value != "with"
        return [Modifier("relative" if is_location else "unparsed", None, self._get_words(participle)), modifier]

    def _build_located(self, edge: Edge, preposition: Edge, *children: Edge) -> Modifier:
        """Return a modifier for a room: one that is in it, that moves to it, or that has some other relation to it."""
        is_goal = preposition.symbol == "TO" and preposition.value != "from"
        is_location = preposition.symbol == "OF" or preposition.value in ("in", "at", "from")
        kind = "to-room" if is_goal else "room" if is_location else "unknown"
        return Modifier(kind, children[-1].value, self._get_words(edge))

    def _build_grouped(self, edge: Edge, preposition: Edge, group: Edge) -> Modifier:
        return Modifier("grouped", preposition.value, self._get_words(preposition), [self._evaluate_edge(group)])

    def _build_denied(self, _: Edge, marker: Edge, head: Edge) -> Modifier:
        return Modifier("denial", None, self._get_words(marker), [self._evaluate_edge(head)])

    def _build_juxtaposed(self, _: Edge, *children: Edge) -> Modifier:
        (landmark,) = self._list_heads(children)
        return Modifier("relation", "with", "", [landmark])

    def _build_positioned(self, edge: Edge, *children: Edge) -> list[Modifier]:
        return [
            self._build_juxtaposed(edge, child) if child.children else self._evaluate_edge(child) for child in children
        ]

    def _build_predicated(self, _: Edge, pronoun: Edge, *children: Edge) -> list[Modifier]:
        adjective: Modifier = self._evaluate_edge(children[-1])
        adjective.is_negated = any(child.symbol == "NOT" for child in children)
        return [Modifier("relative", None, f"{self._get_words(pronoun)} is"), adjective]

    def _build_walled(self, edge: Edge, preposition: Edge, wall: Edge, *children: Edge) -> list[Modifier]:
        link = self._build_related(edge, preposition)
        link.landmarks = [NounPhrase("wall", self._get_words(wall), "definite")]
        return [link, self._build_related(edge, *children[-2:])]

    def _build_lacking(self, edge: Edge, *children: Edge) -> Modifier:
        modifier = self._build_juxtaposed(edge, *children)
        modifier.is_negated, modifier.words = True, "with"
        return modifier

    def _build_purpose(self, edge: Edge, *children: Edge) -> Modifier:
        return Modifier("purpose", self._list_heads(children), self._get_words(edge))

    def _build_link(self, edge: Edge, *children: Edge) -> Modifier:
        """Return a modifier whose kind is the rule's action, with its noun phrase as landmark or modifier as value."""
        if children[-1].symbol in _HEAD_SYMBOLS or children[-1].symbol == "Modifier":
            marker = " ".join(map(self._get_words, children[:-1])).strip(" ,.")
            replacement = self._evaluate_edge(children[-1])
            if isinstance(replacement, NounPhrase):
                return Modifier(edge.value, None, marker, [replacement])
            return Modifier(edge.value, replacement, marker)
        return Modifier(edge.value, None, self._get_words(edge))

    _build_separator = _build_relative = _build_wanted = _build_free = _build_identity = _build_conjunct = _build_link
    _build_exception = _build_alternative = _build_correction = _build_detail = _build_aside = _build_link


def _list_children(edge: Edge) -> list[Edge]:
    return [child for child in edge.children if child.symbol != FILLER_SYMBOL]


def _expand_coordination(modifier: Modifier, is_plural: bool) -> list[Modifier]:
    """Return the modifiers that `modifier` coordinates. "The red and blue mugs" are those that are red or blue."""
    if modifier.kind != "coordination":
        return [modifier]
    parts: list[Modifier] = modifier.value
    if is_plural and all(share_attribute(first, second) for first, second in pairwise(parts)):
        return [Modifier("disjunction", tuple(part.value for part in parts), modifier.words)]
    return parts


def share_attribute(first: Modifier, second: Modifier) -> bool:
    """Return whether the modifiers `first` and `second` state values of the same attribute."""
    return (
        isinstance(first.value, ParsedAttribute)
        and isinstance(second.value, ParsedAttribute)
        and not {name for name, _ in first.value.senses}.isdisjoint(name for name, _ in second.value.senses)
    )


def are_alternatives(first: Modifier, second: Modifier) -> bool:
    """Return whether `second` can correct `first`: both are locations, or values of one attribute, or of one kind."""
    if first.kind == second.kind == "term":
        return share_attribute(first, second)
    return first.kind == second.kind or {first.kind, second.kind} <= {*LOCATION_KINDS, "to", "to-room"}
