"""Attachment: which noun phrase each modifier of a clause's flat tail belongs to."""

from collections.abc import Iterable
from itertools import pairwise

from solver.english.parsing.robust.phrase_actions import add_modifier
from solver.english.parsing.robust.phrases import Modifier, NounPhrase
from solver.language.knowledge.base import Knowledge

# A modifier attaches to the topic once this many landmarks are nested.
_MAX_DEPTH = 4
_COMPARISON_KINDS = frozenset({"grade", "direction", "nearest"})


class PhraseTree:
    """The noun phrases of one clause, with the modifiers of `tail` attached to copies of them.

    `topics` are the phrases that are not landmarks, starting with `head`. A modifier that follows a landmark belongs
    to that landmark if `attaches_low`, and otherwise to the topic. `is_ambiguous` says whether that made a difference.
    A tail element of kind `x` is handled by the method `_attach_x` if there is one, and is otherwise simply attached.
    """

    def __init__(self, head: NounPhrase, tail: Iterable[Modifier], knowledge: Knowledge, attaches_low: bool) -> None:
        """Attach each modifier of `tail`, in order, to `head` or to a phrase that an earlier modifier introduced."""
        self._knowledge, self._attaches_low = knowledge, attaches_low
        self.topics = [head.copy_tree()]
        self.is_ambiguous = False
        # The current topic and each landmark that is still open, with the modifier that it is the landmark of.
        self._open: list[tuple[NounPhrase, Modifier | None]] = [([self.topics[0], *self.topics[0].conjuncts][-1], None)]
        self._last_link: Modifier | None = None
        self._has_verb = False
        for previous, modifier in pairwise([Modifier("head"), *tail]):
            if modifier.kind == "unknown" and not modifier.landmarks and previous.kind not in ("separator", "relative"):
                # After its noun, an unknown word is an adjective only if it is a predicate: "that is chipped".
                modifier = Modifier(
                    "unparsed", None, f"not {modifier.words}" if modifier.is_negated else modifier.words
                )
            getattr(self, f"_attach_{modifier.kind}", self._attach_modifier)(modifier.copy_tree())

    @property
    def _topic(self) -> NounPhrase:
        return self._open[0][0]

    def _close_landmarks(self) -> None:
        del self._open[1:]

    def _find_host(self) -> NounPhrase:
        """Return the phrase that the next modifier belongs to, and close the landmarks below it.

        A landmark that the scene lacks takes no modifier, because nothing could be verified of it.
        """
        landmark, link = self._open[-1]
        if link is None or landmark.role == "excluded":
            return landmark
        index = self._knowledge.property_index
        is_listed = index.has_specific_types and (not landmark.head_noun or index.is_linked_noun(landmark.head_noun))
        if is_listed and not (landmark.person or landmark.is_pronoun) and len(self._open) <= _MAX_DEPTH:
            self.is_ambiguous = True
            if self._attaches_low:
                return landmark
        # What is said of an excluded phrase never passes to the topic, where it would mean the opposite.
        excluded_indices = [index for index, (phrase, _) in enumerate(self._open) if phrase.role == "excluded"]
        del self._open[max(excluded_indices, default=0) + 1 :]
        return self._open[-1][0]

    def _attach_modifier(self, modifier: Modifier) -> None:
        add_modifier(self._find_host(), modifier)
        self._open_landmarks(modifier)

    def _open_landmarks(self, modifier: Modifier) -> None:
        """Make the last landmark of `modifier`, if any, the phrase that later modifiers may attach to."""
        for landmark in modifier.landmarks:
            landmark.role = "landmark"
        if modifier.landmarks:
            self._open.append((modifier.landmarks[-1], modifier))
            self._last_link = modifier

    def _attach_separator(self, modifier: Modifier) -> None:
        self._has_verb |= modifier.words not in (",", "and", "but")
        self._close_landmarks()

    def _attach_relative(self, _: Modifier) -> None:
        """Do nothing: a relative clause attaches as a bare modifier does."""

    def _attach_wanted(self, _: Modifier) -> None:
        self._close_landmarks()
        self._topic.role = "picked"

    def _attach_free(self, _: Modifier) -> None:
        """Leave the choice to the hearer, after "it doesn't matter which"."""
        self._topic.determiner = "free"

    def _attach_identity(self, modifier: Modifier) -> None:
        """Start a new topic for "is the tall one". It is picked if the subject is picked or is a pronoun."""
        (phrase,) = modifier.landmarks
        if self._topic.role == "picked" or self._topic.is_pronoun:
            phrase.role = "picked"
        self._start_topic(phrase)

    def _start_topic(self, phrase: NounPhrase) -> None:
        self.topics.append(phrase)
        self._open, self._last_link, self._has_verb = [(phrase, None)], None, True

    def _attach_conjunct(self, modifier: Modifier) -> None:
        """Add the phrase after "and" to the open exclusion, to the open relation's landmarks, or else to the list."""
        (phrase,), (previous, link) = modifier.landmarks, self._open[-1]
        if previous.role == "excluded":
            self._attach_denial(modifier)
        elif link and link.kind == "relation" and not link.is_negated:
            phrase.role = "landmark"
            link.landmarks.append(phrase)
            self._open[-1] = phrase, link
        elif self._has_verb or (self._last_link and self.topics[0].role != "picked"):
            self._start_topic(phrase)
        else:
            self.topics[-1].conjuncts.append(phrase)
            self._open = [(phrase, None)]

    def _attach_alternative(self, modifier: Modifier) -> None:
        """Attach what follows "or". Neither alternative need be true, unless both are denied."""
        previous, link = self._open[-1]
        if previous.role == "excluded" and modifier.landmarks:
            self._attach_denial(modifier)
            return
        if link and link.is_negated and modifier.landmarks:
            self._close_landmarks()
            self._attach_modifier(Modifier(link.kind, link.value, link.words, modifier.landmarks, True))
            return
        # A slash only gives another name: "the washer/dryer".
        if modifier.words != "/" and (previous_modifier := link or next(reversed(previous.modifiers), None)):
            previous_modifier.kind, previous_modifier.is_negated = "unknown", False
        words = f"{modifier.words} {modifier.value.text}" if modifier.value else modifier.words
        self._close_landmarks()
        self._attach_modifier(Modifier("unknown", None, words, modifier.landmarks))

    def _attach_exception(self, modifier: Modifier) -> None:
        """Attach what follows "but", which excludes it only after a plural or a quantifier."""
        if self._topic.is_plural or self._topic.determiner == "free":
            self._attach_denial(modifier)
        else:
            self._attach_modifier(Modifier("unknown", None, modifier.words, modifier.landmarks))

    def _attach_denial(self, modifier: Modifier) -> None:
        """Attach "not the one by the door" or "except the knife". "On the sill, not the table" denies the relation."""
        (phrase,), topic, link = modifier.landmarks, self._topic, self._last_link
        self._close_landmarks()
        are_linked = self._knowledge.ontology.noun_taxonomy.are_linked
        noun = topic.head_noun or self.topics[0].head_noun
        is_other_noun = phrase.noun and noun and not are_linked(phrase.noun, noun)
        if modifier.is_negated:
            self._attach_modifier(Modifier("unparsed", None, f"not {modifier.text}"))
        elif is_other_noun and link and link.kind == "relation" and not link.is_negated:
            self._attach_modifier(Modifier("relation", link.value, link.words, [phrase], True, link.is_inverse))
        else:
            phrase.role = "excluded"
            topic.excluded.append(phrase)
            self._open.append((phrase, Modifier("denial")))

    def _attach_purpose(self, modifier: Modifier) -> None:
        """Attach "to wipe the table with", which cannot be verified and never refers to the table."""
        self._close_landmarks()
        self._topic.excluded += [phrase.copy_tree() for phrase in modifier.value if phrase.noun]
        self._attach_modifier(Modifier("unknown", None, modifier.words))

    def _attach_room(self, modifier: Modifier) -> None:
        """Put the open phrase in the room of `modifier`. A negated or second room cannot be verified."""
        host = self._open[-1][0]
        if modifier.is_negated or host.role == "excluded" or host.room not in (None, modifier.value):
            self._attach_modifier(Modifier("unknown", None, modifier.words, is_negated=modifier.is_negated))
        else:
            host.room = modifier.value

    def _attach_relation(self, modifier: Modifier) -> None:
        """Attach the relation `modifier`, or use it to invert an open "with" if it has no landmark of its own."""
        landmark = next(iter(modifier.landmarks), None)
        if landmark is None or landmark.is_pronoun:
            # "With a lamp on it" says where the lamp is.
            for depth, (_, link) in reversed(list(enumerate(self._open))):
                if link and link.value == "with" and not modifier.is_negated:
                    link.value, link.words, link.is_inverse = modifier.value, f"{modifier.words} it", True
                    del self._open[depth:]
                    return
            # "Beside the sink, not over it" repeats the earlier landmark.
            previous_modifier = self._last_link
            if landmark and len(self._open) == 1 and previous_modifier and not previous_modifier.is_inverse:
                modifier.landmarks = [NounPhrase(previous_modifier.landmarks[0].head_noun, landmark.words)]
        elif modifier.value == "with" and self._attach_label(modifier):
            return
        elif (
            modifier.value == "with"
            and not landmark.noun
            and any(last.kind == "direction" for last in landmark.modifiers[-1:])
        ):
            # "With a round top" names a part.
            landmark.noun = landmark.modifiers.pop().words
        self._attach_modifier(modifier)

    def _attach_label(self, link: Modifier) -> bool:
        """Attach "with the nails" or "of nails" as a label, if the open phrase may have it, and return whether so."""
        (landmark, *_), (host, _) = link.landmarks, self._open[-1]
        if link.is_negated or not (landmark.has_label and host.noun) or landmark.modifiers[1:]:
            return False
        (label,) = landmark.modifiers
        labelled = self._knowledge.property_index.merge_sense_extensions(label.value.senses).fits
        if (
            not landmark.words.endswith(label.words)
            or not labelled & self._knowledge.get_noun_extension(host.noun).fits
        ):
            return False
        host.modifiers.append(label)
        # The link stays open, so that it takes up any "in it" that follows.
        self._open.append((host, link))
        return True

    def _attach_to(self, modifier: Modifier) -> None:
        """Attach "to the door" or "from the shelf", which completes an earlier "closest" or locates the object."""
        pending = [
            previous_modifier
            for phrase, _ in self._open
            for previous_modifier in phrase.modifiers
            if previous_modifier.kind == "nearest" and not previous_modifier.landmarks
        ]
        noun = self._knowledge.lexicon.entries.nouns.get(modifier.landmarks[0].noun or "")
        if pending and not modifier.is_negated:
            pending[-1].landmarks = modifier.landmarks
            self._open_landmarks(pending[-1])
            return
        (landmark,), topic_kinds = modifier.landmarks, {stated.kind for stated in self._topic.modifiers}
        is_comparison = modifier.words == "than" and not modifier.is_negated and topic_kinds & _COMPARISON_KINDS
        if is_comparison and _is_rest_of(landmark, self._topic):
            # "Larger than the others" is the largest.
            return
        if modifier.value == "from" and modifier.words == "from" and self.topics[0].role == "picked":
            modifier.kind, modifier.value = "relation", noun.holds[0] if noun and noun.holds else "at"
        elif modifier.words == "from" and "rank" in topic_kinds and not (noun and noun.holds):
            # "The second chair from the door" is the second closest to it.
            self._close_landmarks()
            modifier.kind, modifier.value = "nearest", "closest"
        elif modifier.value != "to" and modifier.value != "from":
            modifier.kind, modifier.value = "relation", "near" if modifier.value == "toward" else modifier.value
        self._attach_modifier(modifier)

    def _attach_grouped(self, modifier: Modifier) -> None:
        """Attach "at the back of the row of five", a position within a group of the host's own category."""
        (members,), host = modifier.landmarks, self._find_host()
        are_linked = self._knowledge.ontology.noun_taxonomy.are_linked
        if modifier.is_negated or (members.noun and host.head_noun and not are_linked(members.noun, host.head_noun)):
            modifier.kind, modifier.value = "relation", "on" if modifier.value == "top" else "at"
            members.count = None
            self._attach_modifier(modifier)
            return
        if modifier.value:
            add_modifier(host, Modifier("direction", modifier.value, modifier.words))
        host.noun = host.head_noun or members.noun
        member_count = members.count or (2 if "pair" in members.words.split() else None)
        host.modifiers += [Modifier("group", member_count, members.words), *members.modifiers]

    def _attach_of(self, modifier: Modifier) -> None:
        """Attach "of the two boxes" as a superset, "of the table" after "the middle" as a region, or a relation."""
        (whole,), (part, _) = modifier.landmarks, self._open[-1]
        if self._attach_label(modifier):
            return
        last = next(reversed(part.modifiers), None)
        is_set = bool(whole.is_plural or whole.count or whole.is_pronoun)
        if last and last.kind == "middle" and not is_set and whole.noun:
            index = self._knowledge.property_index
            if index.has_specific_types and index.is_linked_noun(whole.noun):
                last.kind, last.value, last.words, last.landmarks = "relation", "amid", f"{last.words} of", [whole]
                self._open_landmarks(last)
            else:
                last.kind, last.value, last.words = "region", "middle", f"{last.words} of {whole.words}"
                part.modifiers += [Modifier("unknown", None, whole.words)]
        elif is_set and not (modifier.is_negated or part.superset) and self._may_be_member(part, whole):
            whole.is_plural = True
            part.superset = whole
        elif self._is_part_in_image(part, whole) and not modifier.is_negated:
            part.modifiers = [Modifier("unknown", None, f"{part.words} {modifier.words}"), *whole.modifiers]
            part.noun, part.is_plural, part.count = whole.noun, whole.is_plural, whole.count
            part.words = f"{part.words} {modifier.words} {whole.words}"
        else:
            modifier.kind, modifier.value = "relation", "at"
            self._attach_modifier(modifier)

    def _is_part_in_image(self, part: NounPhrase, whole: NounPhrase) -> bool:
        """Return whether `part` stands for `whole`, as "the legs of a zebra" do in an image with no box for legs."""
        is_linked = self._knowledge.property_index.is_linked_noun
        return (
            self._knowledge.layout.kind.is_image
            and bool(part.noun and whole.noun)
            and is_linked(whole.noun or "")
            and not is_linked(part.noun or "")
        )

    def _may_be_member(self, part: NounPhrase, whole: NounPhrase) -> bool:
        return not (part.noun and whole.noun) or self._knowledge.ontology.noun_taxonomy.are_linked(
            part.noun, whole.noun
        )

    def _attach_possessive(self, modifier: Modifier) -> None:
        """Replace the open phrase with what it owns, as in "the desk's lamp", and make it that phrase's landmark."""
        (owned,), (owner, _) = modifier.landmarks, self._open[-1]
        landmark = NounPhrase(owner.noun, owner.words, is_plural=owner.is_plural, modifiers=owner.modifiers)
        landmark.role, landmark.person = "landmark", owner.person
        owner.noun, owner.words, owner.is_plural, owner.count = owned.noun, owned.words, owned.is_plural, owned.count
        owner.modifiers = [*owned.modifiers, Modifier("relation", "at", "of", [landmark], modifier.is_negated)]


def _is_rest_of(phrase: NounPhrase, topic: NounPhrase) -> bool:
    """Return whether `phrase` names all the other objects of the category of `topic`: "the other chairs"."""
    return (
        phrase.determiner == "other"
        and phrase.words.startswith("the ")
        and phrase.noun in (None, topic.head_noun)
        and not phrase.modifiers
    )
