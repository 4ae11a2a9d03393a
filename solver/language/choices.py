"""Descriptions as corpora annotate them: a flat set of chosen entries, and the text spans that realise them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from solver.language.lexicon.base import Lexicon
from solver.language.syntax.description import Attribute, Phrase, Relation, iter_phrases

# The values that annotators write for a property that the speaker stated and the scene does not record.
UNRECORDED_VALUES = frozenset({"other", "unknown"})

# The string form of a choice repeats this prefix once for each level of its depth.
LANDMARK_PREFIX = "landmark."

_WORD_PATTERN = re.compile(r"\w+(?:'\w+)?")


class Choice(NamedTuple):
    """An attribute, the noun (`name` is "type") or a relation (`name` is "relation") in a description.

    `depth` is 0 for the target's choices, 1 for a landmark's, and 2 for those of a landmark's landmark.
    """

    name: str
    value: str
    depth: int = 0

    def __str__(self) -> str:
        return f"{self.slot}={self.value}"

    @property
    def slot(self) -> str:
        """The string form without the value: `color`, or `landmark.color`."""
        return LANDMARK_PREFIX * self.depth + self.name


# How corpora annotate a head that names no type, such as "one" or "picture".
GENERIC_HEAD = Choice("type", "other")


class AlignedSpan(NamedTuple):
    """A text span and the choices that it realises: none for "with", and two for "a white beard"."""

    text: str
    choices: tuple[Choice, ...] = ()


def compute_max_depth(choices: Iterable[Choice]) -> int:
    """Return the greatest landmark depth in `choices`. A relation implies a landmark one level below its own depth."""
    return max((choice.depth + (choice.name == "relation") for choice in choices), default=0)


def split_words(text: str) -> list[str]:
    """Return the words of `text` in lower case, without punctuation. A hyphen separates two words."""
    return _WORD_PATTERN.findall(text.lower())


def canonicalize_choice(choice: Choice, lexicon: Lexicon) -> Choice:
    """Return `choice` with its canonical name and value in `lexicon`, so that `colour=grey` equals `color=gray`."""
    name = lexicon.ontology.normalize_attribute(choice.name)
    if name == "type":
        return Choice(name, lexicon.ontology.noun_taxonomy.get_concept(choice.value), choice.depth)
    value = (
        lexicon.ontology.normalize_relation(choice.value)
        if name == "relation"
        else lexicon.ontology.normalize_value(name, choice.value)
    )
    return Choice(name, value, choice.depth)


def canonicalize_choices(choices: Iterable[Choice], lexicon: Lexicon) -> frozenset[Choice]:
    return frozenset(canonicalize_choice(choice, lexicon) for choice in choices)


def extract_choices(description: Phrase) -> list[Choice]:
    """Return the nouns, attributes and relations of `description` and of its landmarks at every depth."""
    choices = []
    for phrase, depth in iter_phrases(description):
        if phrase.type is not None:
            choices.append(Choice("type", phrase.type, depth))
        for modifier in phrase.modifiers:
            if isinstance(modifier, Attribute):
                choices.append(Choice(modifier.name, modifier.value, depth))
            elif isinstance(modifier, Relation):
                choices.append(Choice("relation", modifier.name, depth))
    return choices
