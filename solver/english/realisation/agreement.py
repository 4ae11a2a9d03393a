"""The pronouns and verbs that agree with a description in number and gender."""

from solver.language.lexicon.base import Lexicon
from solver.language.syntax.description import (
    Description,
    Phrase,
    get_top_level_phrases,
)

_SUPERTYPES_BY_GENDER = {"male": ("male", "man"), "female": ("female", "woman")}


def get_pronoun(lexicon: Lexicon, description: Description, case: str = "object") -> str:
    """Return the pronoun for `description` in `case`, which agrees with its number and its noun's gender."""
    if _is_plural(lexicon, description):
        return lexicon.get_grammar_word(f"{case}-plural")
    taxonomy, noun = lexicon.ontology.noun_taxonomy, get_top_level_phrases(description)[0].type
    if noun is None or not taxonomy.is_subtype(noun, "person"):
        return lexicon.get_grammar_word(case)
    for gender, supertypes in _SUPERTYPES_BY_GENDER.items():
        if any(taxonomy.is_subtype(noun, supertype) for supertype in supertypes):
            return lexicon.get_grammar_word(f"{case}-{gender}")
    return lexicon.get_grammar_word("object-plural" if case == "object" else case)


def get_copula(lexicon: Lexicon, description: Description) -> str:
    return lexicon.get_grammar_word("is-plural" if _is_plural(lexicon, description) else "is")


def _is_plural(lexicon: Lexicon, description: Description) -> bool:
    noun = get_top_level_phrases(description)[0].type or "thing"
    return len(description.referent) > 1 or lexicon.get_noun_forms(noun).number == "plural"


def inflect_verb(lexicon: Lexicon, key: str, phrase: Phrase, is_plural: bool = False) -> str:
    """Return the lexicon's verb for `key`, in the plural if `is_plural` or the noun of `phrase` is plural."""
    is_plural = is_plural or lexicon.get_noun_forms(phrase.type or "thing").number == "plural"
    return lexicon.get_grammar_word(f"{key}-plural" if is_plural else key)
