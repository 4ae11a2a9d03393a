"""Alternative names for an object, derived from the words of its name: a "bottle of water" is a bottle."""

import re
from collections.abc import Callable, Iterator

from solver.language.lexicon.word_lists import load_noun_classes

# The head of a name precedes the first match.
_POSTMODIFIER_PATTERN = re.compile(r" (?:of|with|without|for|in|on|from) | ?\(")
# The text on either side of a match may name the object by itself.
_ALTERNATIVE_PATTERN = re.compile(r" (?:and|or) | ?[,/&+|;] ?")
_MAX_WORDS = 8
_MAX_COMPOUND_LENGTH = 30
_MIN_COMPOUND_PART_LENGTH = 3


def iter_paraphrases(name: str) -> Iterator[str]:
    """Yield each alternative in the normalized `name`, as in "cup or mug", and the names equivalent to it.

    "slice of apple" yields itself, "apple slice" and, because "slice" is a portion noun, "apple".
    """
    for alternative in _ALTERNATIVE_PATTERN.split(name, _MAX_WORDS):
        yield alternative
        container, separator, content = alternative.partition(" of ")
        if separator:
            yield f"{content} {container}"
            if container in load_noun_classes().portions:
                yield content


def iter_head_nouns(name: str) -> Iterator[str]:
    """Yield the word sequences in the normalized `name` that may also refer to its object.

    These are the suffixes of the head and of the complement of "of", and either without a final portion noun.
    """
    for alternative in _ALTERNATIVE_PATTERN.split(name, _MAX_WORDS):
        head, *_ = _POSTMODIFIER_PATTERN.split(alternative, 1)
        for phrase in head, alternative.partition(" of ")[2]:
            words = phrase.split()[-_MAX_WORDS:]
            yield from (" ".join(words[start:]) for start in range(len(words)))
            if len(words) > 1 and words[-1] in load_noun_classes().portions:
                yield " ".join(words[:-1])


def split_closed_compound(word: str, is_word: Callable[[str], bool]) -> tuple[str, str] | None:
    """Split `word`, such as "coffeemug", into two parts that satisfy `is_word`, or return None if there are none.

    Of several splits, return the one with the longest second part, which is the head.
    """
    if len(word) > _MAX_COMPOUND_LENGTH:
        return None
    for split_index in range(_MIN_COMPOUND_PART_LENGTH, len(word) - _MIN_COMPOUND_PART_LENGTH + 1):
        if is_word(word[split_index:]) and is_word(word[:split_index]):
            return word[:split_index], word[split_index:]
    return None
