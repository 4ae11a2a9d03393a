"""The English word lists that the learned realiser uses."""

from functools import cache

from msgspec import Struct

from solver.common import resources, serialization


class RealiserWords(Struct, frozen=True, forbid_unknown_fields=True):
    """The lists of `configs/words/learned-realiser.yaml`, which gives the purpose of each."""

    function_words: frozenset[str]
    negation_words: frozenset[str]
    conjunctions: frozenset[str]
    indefinite_articles: frozenset[str]
    continuation_words: frozenset[str]


@cache
def load_realiser_words() -> RealiserWords:
    document = serialization.load_document(resources.CONFIGS_DIRECTORY / "words" / "learned-realiser.yaml")
    return serialization.convert_document(document, RealiserWords)
