"""The structures that the robust parser builds: clauses, noun phrases and their modifiers."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from solver.language.syntax.mention import Participant

# The function of a noun phrase in its text. The user asks for what is "picked", and "context" only sets the scene.
Role = Literal["picked", "subject", "found", "context", "faced", "origin", "excluded", "landmark"]
VIEWPOINT_ROLES = ("faced", "origin")
# The kinds of modifier that say where an object is.
LOCATION_KINDS = frozenset({"relation", "between", "nearest", "direction", "middle", "region", "room", "grouped"})


@dataclass(eq=False, slots=True)
class Modifier:
    """An element of a noun phrase other than its noun.

    `kind` is the word class of its term in lower case, or the name of its semantic action, and `value` is that term's
    value. `words` exclude those of the `landmarks`. If `is_inverse`, the landmark is the subject of the relation.
    """

    kind: str
    value: Any = None
    words: str = ""
    landmarks: list[NounPhrase] = field(default_factory=list)
    is_negated: bool = False
    is_inverse: bool = False
    rank: int = 1

    @property
    def text(self) -> str:
        """Its words with those of its landmarks."""
        if not self.landmarks:
            return self.words
        landmark_text = " and ".join(landmark.text for landmark in self.landmarks)
        return " ".join(filter(None, [landmark_text, self.words] if self.is_inverse else [self.words, landmark_text]))

    def copy_tree(self) -> Modifier:
        duplicate = copy(self)
        duplicate.landmarks = [landmark.copy_tree() for landmark in self.landmarks]
        return duplicate


@dataclass(eq=False, slots=True)
class NounPhrase:
    """A noun phrase. `words` are those up to its noun, and `determiner` is a value of DETERMINER, "pronoun" or None.

    `superset` is the set that it is picked from, `excluded` are the phrases that it leaves out, and `conjuncts` are
    those that follow it in a list. `room` is the key of the room that it is said to be in. `whole` is the
    object that a compound `noun` may name a part of: the oven, for "oven door" in a scene without doors. It
    `is_listed` if it is definite and its noun is linked to a type of the scene.
    """

    noun: str | None = None
    words: str = ""
    determiner: str | None = None
    is_plural: bool = False
    has_label: bool = False
    is_listed: bool = False
    count: int | None = None
    person: Participant | None = None
    room: str | None = None
    whole: str | None = None
    role: Role = "subject"
    modifiers: list[Modifier] = field(default_factory=list)
    superset: NounPhrase | None = None
    excluded: list[NounPhrase] = field(default_factory=list)
    conjuncts: list[NounPhrase] = field(default_factory=list)

    @property
    def head_noun(self) -> str | None:
        return self.noun or (self.superset.head_noun if self.superset else None)

    @property
    def is_pronoun(self) -> bool:
        return self.determiner == "pronoun"

    @property
    def text(self) -> str:
        """Its words with those of the modifiers that have landmarks."""
        return " ".join(
            filter(None, [self.words, *(modifier.text for modifier in self.modifiers if modifier.landmarks)])
        )

    def iter_phrases(self) -> Iterator[NounPhrase]:
        """Yield this phrase and every phrase below it."""
        yield self
        for modifier in self.modifiers:
            for landmark in modifier.landmarks:
                yield from landmark.iter_phrases()
        for phrase in (*filter(None, [self.superset]), *self.excluded, *self.conjuncts):
            yield from phrase.iter_phrases()

    def copy_tree(self) -> NounPhrase:
        """Return a copy that attachment can extend. This phrase must not have been attached yet."""
        duplicate = copy(self)
        duplicate.modifiers = [modifier.copy_tree() for modifier in self.modifiers]
        duplicate.excluded, duplicate.conjuncts = [], [conjunct.copy_tree() for conjunct in self.conjuncts]
        return duplicate


class Verb(NamedTuple):
    """A verb's `lemma` with its particle, and its word class."""

    lemma: str
    word_class: str


class Clause(NamedTuple):
    """A clause of the cover, of a `kind` that english-phrases.txt names.

    `head` is its first noun phrase, and `tail` is the flat sequence of modifiers after that. `value` is that of its
    opening term. `inferred_words` were taken for a verb or a name because of their position. If `has_recipient`, the
    speaker is to receive the object, as in "bring me". A request that `is_own_plan` begins like "I need to".
    """

    kind: str
    words: str
    head: NounPhrase | None = None
    tail: tuple[Modifier, ...] = ()
    verb: Verb | None = None
    value: Any = None
    inferred_words: tuple[str, ...] = ()
    has_recipient: bool = False
    is_own_plan: bool = False

    def to_unparsed(self) -> Clause:
        """Return a fragment in which all the words of this clause are unparsed."""
        return Clause("fragment", self.words, tail=(Modifier("unparsed", None, self.words),))
