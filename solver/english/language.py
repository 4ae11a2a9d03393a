"""The NaturalLanguage record through which the other packages access English."""

from functools import lru_cache

from solver.english.lexicon import EnglishLexicon
from solver.english.realisation.realiser import EnglishRealiser
from solver.language.language_protocol import NaturalLanguage
lazy from solver.english import dialogue_acts
lazy from solver.english.parsing import parser

LANGUAGE = NaturalLanguage(
    EnglishLexicon,
    EnglishRealiser,
    lambda knowledge: parser.EnglishParser(knowledge),
    lru_cache(4)(lambda lexicon: dialogue_acts.EnglishConversation(lexicon)),
)
