"""The description that several clauses give together: which of their phrases is the target, and what is said of it."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from solver.english.parsing.robust.attachment import PhraseTree
from solver.english.parsing.robust.mention_builder import MentionBuilder, find_owner
from solver.english.parsing.robust.phrase_actions import share_attribute
from solver.english.parsing.robust.phrases import VIEWPOINT_ROLES, Clause, Modifier, NounPhrase, Role
from solver.language.knowledge.base import Knowledge
from solver.language.language_protocol import RobustParse
from solver.language.syntax.mention import Mention, Parse, ParsedViewpoint, Participant

# In order of their claim to be the target.
_TOPIC_ROLES = ("picked", "subject", "found", "context", "faced", "origin")
_ROLE_BY_CLAUSE_KIND: dict[str, Role] = {
    "command": "picked", "placement": "picked", "motion": "context", "search": "found", "context": "context",
    "prohibition": "excluded",
}  # fmt: skip


class Description(NamedTuple):
    """The `robust_parse` of some clauses, and the `target` phrase of its low attachment."""

    robust_parse: RobustParse
    target: NounPhrase


def interpret_clauses(
    clauses: Sequence[Clause], knowledge: Knowledge, doubtful_words: Sequence[str] = ()
) -> Description:
    """Return the description that `clauses` give. `doubtful_words` count as unparsed."""
    low = _Discourse(clauses, knowledge, doubtful_words, attaches_low=True)
    high = _Discourse(clauses, knowledge, doubtful_words, attaches_low=False) if low.is_ambiguous else low
    other_nouns = dict.fromkeys(phrase.head_noun for phrase in low.phrases if phrase.role != "excluded")
    robust_parse = RobustParse(
        low.parse,
        high.parse,
        tuple(Mention(noun) for noun in other_nouns if noun and noun != low.target.head_noun),
        unparsed_words=tuple(low.unparsed_words),
        inferred_words=(*(word for clause in clauses for word in clause.inferred_words), *low.list_inferred_words()),
    )
    return Description(robust_parse, low.target)


class _Discourse:
    """Merges the topics of `clauses` into one `target` phrase, and builds its `parse`.

    Each topic becomes part of the target, its superset, a landmark, an exclusion or the viewpoint. Anything else that
    is said stays in the target as an unverifiable modifier, so that no word is lost.
    """

    def __init__(
        self, clauses: Sequence[Clause], knowledge: Knowledge, doubtful_words: Sequence[str], attaches_low: bool
    ) -> None:
        """Interpret `clauses`. `doubtful_words` count as unparsed; see PhraseTree for `attaches_low`."""
        self._knowledge, self.is_ambiguous = knowledge, False
        self._view_owner: Participant | None = None
        self._topics = [topic for clause in clauses for topic in self._list_topics(clause, attaches_low)]
        self.phrases = [phrase for topic in self._topics for phrase in topic.iter_phrases()]
        self.unparsed_words = [*doubtful_words, *_list_words(self.phrases, "unparsed")]
        self._promote_landmark()
        self._main_topic = self._select_main_topic()
        self.target = NounPhrase(self._main_topic.head_noun if self._main_topic else None)
        self._resolve_anaphora()
        self._views: dict[str, NounPhrase] = {}
        for topic in self._topics:
            self._absorb_topic(topic)
        self._extract_faced_landmark()
        self.parse = self._build_parse([*doubtful_words, *self._list_unverifiable_view_words()])

    def list_inferred_words(self) -> list[str]:
        """Return the phrases whose part in the text is only presumed, so that no proof can rest on them.

        They are exclusions of another category, which exclude nothing; a viewpoint that gave the target its noun; and
        the object of "there is", which people often mention only to locate another.
        """
        are_linked, noun = self._knowledge.ontology.noun_taxonomy.are_linked, self.target.head_noun
        phrases = [
            f"not {phrase.words}"
            for phrase in self.target.excluded
            if noun and not are_linked(phrase.noun or noun, noun)
        ]
        topic = self._main_topic
        if topic and not (topic.is_plural or topic.count):
            is_only_introduced = topic.role == "context" and topic.determiner == "indefinite" and not self._topics[1:]
            phrases += [topic.words] * (is_only_introduced or topic in self._views.values())
        return phrases

    def _list_topics(self, clause: Clause, attaches_low: bool) -> list[NounPhrase]:
        """Return the topics of `clause`, each with the role that the kind of the clause gives it."""
        if clause.kind == "perspective":
            self._view_owner = find_owner(clause.words) or "hearer"
        elif clause.kind == "entering":
            return [NounPhrase("door", clause.words, role="origin")]
        elif clause.kind in ("correction", "cancellation"):
            return [NounPhrase(modifiers=[Modifier("unparsed", None, clause.words)])]
        if not (clause.head or clause.tail):
            return []
        head = clause.head.copy_tree() if clause.head else NounPhrase()
        if clause.kind == "view":
            head.role = clause.value or "faced"
        elif head.determiner == "demonstrative" and clause.kind == "subject":
            head.role = "picked"
        elif head.role == "subject" and not clause.inferred_words:
            head.role = _ROLE_BY_CLAUSE_KIND.get(clause.kind, "subject")
        tree = PhraseTree(head, clause.tail, self._knowledge, attaches_low)
        self.is_ambiguous |= tree.is_ambiguous
        for topic in tree.topics if clause.kind == "prohibition" else ():
            topic.role = "excluded"
        return tree.topics

    def _promote_landmark(self) -> None:
        """Make a topic of a landmark of the first topic, if the text is really about that landmark."""
        topic, *other_topics = self._topics or [NounPhrase()]
        if topic.role == "picked" or topic.is_pronoun:
            return
        for modifier in topic.modifiers:
            if modifier.kind != "relation" or not modifier.landmarks or modifier.is_negated:
                continue
            landmark = modifier.landmarks[0]
            if topic.role == "context" and any(map(_relates_to_demonstrative, landmark.modifiers)):
                # In "there is a bag on the desk by this chair", the bag describes the desk, which locates the chair.
                modifier.landmarks, modifier.is_inverse = [topic], not modifier.is_inverse
                topic.modifiers.remove(modifier)
                landmark.modifiers.append(modifier)
                topic.role, landmark.role, self._topics[0] = "landmark", "subject", landmark
                self._promote_landmark()
                return
            if not other_topics and self._is_indicated(landmark, topic):
                landmark.role, modifier.landmarks[0] = "picked", NounPhrase(determiner="pronoun")
                self._topics.append(landmark)
                return
            is_group = modifier.value == "with" and landmark.is_plural and landmark.count
            if is_group and other_topics and not any(other.head_noun or other.is_pronoun for other in other_topics):
                # "The wall with three doors, choose the middle one" is a door.
                landmark.role, topic.role = "subject", "context" if topic.role == "subject" else topic.role
                topic.modifiers.remove(modifier)
                self._topics.insert(0, landmark)
                return

    def _is_indicated(self, landmark: NounPhrase, topic: NounPhrase) -> bool:
        """Return whether `landmark` is the target, as the table is in "there is a lamp above this table"."""
        is_introduced = topic.role == "context" and topic.determiner == "indefinite"
        return landmark.determiner == "demonstrative" or (
            is_introduced and landmark.is_listed and self._count_matches(landmark) > self._count_matches(topic)
        )

    def _count_matches(self, phrase: NounPhrase) -> int:
        """Return the number of objects that the noun of `phrase` may name, or of all objects if it has none."""
        knowledge = self._knowledge
        if not (noun := phrase.whole or phrase.head_noun):
            return len(knowledge.things)
        possible = knowledge.all_objects ^ knowledge.get_noun_extension(noun).excludes
        return (possible or knowledge.property_index.get_objects_with_qualifier(noun)).bit_count()

    def _select_main_topic(self) -> NounPhrase | None:
        """Return the topic that gives the target its noun: the first with the best role, if the scene has it."""
        knowledge = self._knowledge
        candidates = [topic for topic in self._topics if topic.role != "excluded"]
        if any(topic.role not in VIEWPOINT_ROLES and topic.modifiers for topic in candidates):
            # "Facing the stove, it is on the left" is not about the stove, although "facing the chairs" is about one.
            candidates = [
                topic for topic in candidates if topic.role not in VIEWPOINT_ROLES or topic.is_plural or topic.count
            ]
        named = [topic for topic in candidates if topic.head_noun or topic.has_label]
        picked = [topic for topic in candidates if topic.role == "picked" and topic in named]
        has_subject = any(topic.role == "subject" for topic in named)

        def compute_rank(topic: NounPhrase) -> tuple[bool, bool, bool, bool, int]:
            # An object without distractors is more often named to locate another than for its own sake.
            match_count, is_view = self._count_matches(topic), topic.role in VIEWPOINT_ROLES
            is_absent = match_count <= knowledge.property_index.generic_type_objects.bit_count()
            # So is the second object of "the table is by the wall. There is a lamp on it".
            is_landmark = topic.role == "context" and has_subject and any(map(_relates_to_pronoun, topic.modifiers))
            is_unlikely = is_absent or is_landmark or (match_count < 2 and bool(picked) and topic not in picked)
            return is_unlikely, is_view, topic not in picked, match_count < 2, _TOPIC_ROLES.index(topic.role)

        return min(named, key=compute_rank) if named[1:] else next(iter(named or candidates), None)

    def _resolve_anaphora(self) -> None:
        """Replace the landmark of "the cup beside it" or "beside that red mug" with the topic that it repeats."""
        if not (main_topic := self._main_topic):
            return
        earlier_topics = [
            topic
            for topic in self._topics[: self._topics.index(main_topic)]
            if topic.head_noun and not topic.count and topic.role != "excluded"
        ]
        for modifier in (modifier for modifier in main_topic.modifiers if modifier.landmarks):
            landmark = modifier.landmarks[0]
            antecedents = [
                topic for topic in earlier_topics if landmark.is_pronoun or _is_repeated_mention(landmark, topic)
            ]
            if antecedents and antecedents[-1] in self._topics:
                modifier.landmarks[0] = antecedents[-1]
                if antecedents[-1].role not in VIEWPOINT_ROLES:
                    self._topics.remove(antecedents[-1])
                    antecedents[-1].role = "landmark"

    def _absorb_topic(self, topic: NounPhrase) -> None:
        """Add what `topic` says to the target or the viewpoint."""
        target = self.target
        if topic.role == "excluded":
            if topic.is_pronoun:
                self.unparsed_words.append(f"not {topic.text}")
                target.modifiers.append(Modifier("unparsed", None, f"not {topic.text}"))
            else:
                target.excluded += [topic, *topic.conjuncts]
        elif topic.role in VIEWPOINT_ROLES and topic.role not in self._views and not self._is_looked_at_target(topic):
            self._views[topic.role] = topic
        elif topic is self._main_topic or self._is_about_target(topic):
            self._merge_topic(topic)
        else:
            # "A lamp is next to it" locates the target. Nothing else that is said of another object can be used.
            relations = [modifier for modifier in topic.modifiers if _relates_to_pronoun(modifier)]
            topic.modifiers = [modifier for modifier in topic.modifiers if modifier not in relations]
            topic.role = "landmark"
            target.modifiers += [
                Modifier("relation", relation.value, f"{relation.words} it", [topic], relation.is_negated, True)
                for relation in relations
            ] or [Modifier("unknown", None, "", [topic])]

    def _is_looked_at_target(self, topic: NounPhrase) -> bool:
        """Return whether the faced `topic` is the target, because nothing else is described."""
        return (
            topic is self._main_topic
            and not topic.is_plural
            and all(
                other.role in VIEWPOINT_ROLES or (other.is_pronoun and not other.modifiers) for other in self._topics
            )
        )

    def _is_about_target(self, topic: NounPhrase) -> bool:
        """Return whether `topic` describes the target, or the set that the target is picked from."""
        knowledge, main_topic = self._knowledge, self._main_topic or NounPhrase()
        noun, main_noun = topic.head_noun, main_topic.head_noun
        if topic.determiner == "other" or topic.person or topic.role in VIEWPOINT_ROLES:
            return False
        if topic.has_label and main_topic.has_label and self._have_conflicting_attributes(topic, main_topic):
            return False
        if noun is None or main_noun is None:
            return noun is None or not main_topic.has_label or self._knowledge.property_index.is_linked_noun(noun)
        if any(map(_relates_to_pronoun, topic.modifiers)) or self._have_conflicting_attributes(topic, main_topic):
            return False
        return noun == main_noun or (
            knowledge.property_index.has_specific_types and knowledge.ontology.noun_taxonomy.are_linked(noun, main_noun)
        )

    def _have_conflicting_attributes(self, first: NounPhrase, second: NounPhrase) -> bool:
        """Return whether `first` and `second` state values of one attribute that no object can have together."""
        get_extension = self._knowledge.property_index.merge_sense_extensions
        return any(
            (fits := get_extension(own.value.senses).fits) and not fits & ~get_extension(other.value.senses).excludes
            for own in first.modifiers
            for other in second.modifiers
            if share_attribute(own, other) and not (own.is_negated or other.is_negated)
        )

    def _merge_topic(self, topic: NounPhrase) -> None:
        """Merge `topic` into the target. Several objects are its superset, unless nothing else is described."""
        target = self.target
        target.excluded += topic.excluded
        target.room, is_other_room = target.room or topic.room, target.room not in (None, topic.room or target.room)
        is_several = bool(topic.count) or (topic.is_plural and topic.role == "context")
        other_topics = [other for other in self._topics if other is not topic and other.role != "excluded"]
        is_introduced = topic.role != "picked" and topic.determiner is None
        # "There are two chairs, not the one by the window" leaves one chair.
        is_superset = is_several and (
            other_topics or (is_introduced and any(not phrase.is_plural for phrase in topic.excluded))
        )
        superset = topic if is_superset else topic.superset
        noun, is_subtype = topic.head_noun, self._knowledge.ontology.noun_taxonomy.is_subtype
        is_other_set = superset and target.superset and (superset.noun or superset.modifiers)
        if is_other_room or is_other_set or (noun and not is_subtype(target.noun or noun, noun)):
            target.modifiers.append(Modifier("unknown", None, (superset or topic).words))
        target.superset = target.superset or superset
        if topic is self._main_topic and not is_superset and (topic.role == "picked" or not other_topics):
            target.conjuncts += topic.conjuncts
        else:
            target.modifiers += [Modifier("unknown", None, "", [conjunct]) for conjunct in topic.conjuncts]
        if is_superset:
            topic.excluded, topic.conjuncts = [], []
            return
        target.words = target.words or topic.words
        target.modifiers += topic.modifiers
        target.person = target.person or topic.person
        if topic is self._main_topic or target.determiner is None or topic.determiner == "free":
            target.determiner, target.whole, target.has_label = topic.determiner, topic.whole, topic.has_label
        if is_several or (topic.is_plural and (topic.role == "picked" or not other_topics)):
            target.is_plural, target.count = True, topic.count

    def _extract_faced_landmark(self) -> None:
        """Take "the left chair facing the window" to mean that the hearer faces it, since "left" needs a view."""
        modifiers = self.target.modifiers
        if "faced" in self._views or not any(
            str(modifier.value).startswith(("left", "right")) for modifier in modifiers
        ):
            return
        for modifier in modifiers:
            if modifier.value == "facing" and len(modifier.landmarks) == 1 and not modifier.is_negated:
                modifiers.remove(modifier)
                self._views["faced"] = modifier.landmarks[0]
                return

    def _list_unverifiable_view_words(self) -> list[str]:
        """Return the words of the viewpoint that name nothing in the scene or were not understood."""
        phrases = [phrase for view in self._views.values() for phrase in view.iter_phrases()]
        is_linked = self._knowledge.property_index.is_linked_noun
        absent_nouns = [phrase.noun for phrase in phrases if phrase.noun and not is_linked(phrase.noun)]
        negations = ["not" for phrase in phrases for modifier in phrase.modifiers if modifier.is_negated]
        return [*absent_nouns, *negations, *_list_words(phrases, "unknown"), *_list_words(phrases, "unparsed")]

    def _build_parse(self, unverifiable_words: Sequence[str]) -> Parse:
        """Return the parse of the target and its conjuncts, with `unverifiable_words` as a modifier of the target."""
        target, views = self.target, self._views
        if unverifiable_words:
            target.modifiers.append(Modifier("unknown", None, " ".join(unverifiable_words)))
        is_quantifier = target.determiner in ("all", "free")
        if not (target.head_noun or is_quantifier) and len({phrase.head_noun for phrase in target.excluded}) == 1:
            # "Not the table under the lamp" is another table, and so is "the small one" after "not the large table".
            target.noun = target.excluded[0].head_noun if target.excluded[0].modifiers else None
        if target.determiner == "all" and not (target.head_noun or target.modifiers):
            # "Everything" hardly means every object of the scene, with its tables and walls.
            target.modifiers.append(Modifier("unknown", None, target.words))
        if target.is_plural and not target.count and any(modifier.kind == "nearest" for modifier in target.modifiers):
            # "The curtains closest to the bed" may be one object or several.
            target.is_plural = False
            target.modifiers.append(Modifier("unknown", None, target.words.rpartition(" ")[2]))
        members = [target, *target.conjuncts]
        list_noun = next((member.head_noun for member in members if member.head_noun), None)
        for phrase in (*members, *views.values()):
            # "The red mug and the blue one" are both mugs.
            phrase.noun = phrase.noun if phrase.head_noun or phrase.is_pronoun else list_noun
        rooms = list(dict.fromkeys(phrase.room for phrase in self.phrases if phrase.room))
        if rooms[1:]:
            target.modifiers.append(Modifier("unknown", None, " ".join(rooms[1:])))
        builder = MentionBuilder(self._knowledge, has_viewpoint=bool(views))
        facing, origin = (builder.build_mention(views[role]) if role in views else None for role in VIEWPOINT_ROLES)
        return Parse(
            tuple(map(builder.build_mention, members)),
            rooms[0] if rooms else None,
            ParsedViewpoint(facing, origin, self._view_owner),
            words=" and ".join(map(_format_reading, members)),
        )


def _list_words(phrases: Iterable[NounPhrase], kind: str) -> list[str]:
    """Return the words of the modifiers of `phrases` that have this `kind`."""
    return [modifier.words for phrase in phrases for modifier in phrase.modifiers if modifier.kind == kind]


def _is_repeated_mention(later: NounPhrase, antecedent: NounPhrase) -> bool:
    """Return whether `later` names `antecedent` again, with only some of its modifiers."""
    later_words, antecedent_words = (
        {modifier.words for modifier in phrase.modifiers} for phrase in (later, antecedent)
    )
    return later.head_noun == antecedent.head_noun and later.determiner != "other" and later_words < antecedent_words


def _relates_to_pronoun(modifier: Modifier) -> bool:
    return modifier.kind == "relation" and any(landmark.is_pronoun for landmark in modifier.landmarks)


def _relates_to_demonstrative(modifier: Modifier) -> bool:
    return modifier.kind == "relation" and any(phrase.determiner == "demonstrative" for phrase in modifier.landmarks)


def _format_reading(phrase: NounPhrase) -> str:
    """Return the words of `phrase` as it was interpreted, with brackets around each landmark."""
    plain_parts, linked_parts = [], []
    for modifier in phrase.modifiers:
        words = f"not {modifier.words}" if modifier.is_negated else modifier.words
        if modifier.landmarks:
            linked_parts.append(f"{words} [{' and '.join(landmark.text for landmark in modifier.landmarks)}]".strip())
        elif words not in phrase.words:
            plain_parts.append(words)
    linked_parts += [f"of [{phrase.superset.text}]"] if phrase.superset else []
    linked_parts += [f"not [{excluded.text}]" for excluded in phrase.excluded]
    return " ".join(filter(None, [phrase.words or phrase.head_noun, *plain_parts, *linked_parts]))
