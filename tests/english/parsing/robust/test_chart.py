"""The chart parser finds the cheapest cover under any grammar, and the shipped grammar is well formed."""

import random
from functools import cache

import pytest

from solver.common.resources import CONFIGS_DIRECTORY
from solver.english.parsing.robust.automaton import RuleSet
from solver.english.parsing.robust.chart import ChartParser, Edge
from solver.english.parsing.robust.phrase_actions import ClauseBuilder

GRAMMAR = """
<pair> = A B
Phrase short +1 = <pair> | A
Phrase long +0.5 = Phrase C+
Clause whole +1 = Phrase [B]
Clause skipped +4 = A | B | C
"""


def compute_min_cost(symbols):
    """Return the cost of the cheapest cover of `symbols` under GRAMMAR, by trying every division. A term costs 1."""

    @cache
    def compute_phrase_cost(text):
        costs = [len(text) + 1] * (text in ("A", "AB"))
        stem_lengths = range(max(1, len(text.rstrip("C"))), len(text))
        costs += [compute_phrase_cost(text[:length]) + len(text) - length + 0.5 for length in stem_lengths]
        return min(costs, default=float("inf"))

    def compute_clause_cost(text):
        costs = [compute_phrase_cost(text) + 1, *[5] * (len(text) == 1)]
        return min([*costs, *[compute_phrase_cost(text[:-1]) + 2] * text.endswith("B")])

    @cache
    def compute_cover_cost(text):
        splits = range(len(text))
        return min(
            (compute_cover_cost(text[:start]) + compute_clause_cost(text[start:]) for start in splits), default=0
        )

    return compute_cover_cost(symbols)


@pytest.mark.parametrize("seed", range(40))
def test_cover_is_contiguous_and_has_minimum_cost(seed):
    rng = random.Random(seed)
    symbols = "".join(rng.choices("ABC", k=rng.randint(1, 12)))
    terms = [Edge(symbol, None, index, index + 1, 1) for index, symbol in enumerate(symbols)]
    cover = ChartParser(RuleSet(GRAMMAR)).find_cheapest_cover(terms, len(symbols))
    assert [term for clause in cover for term in clause.iter_terms()] == terms
    assert cover[-1].cost == compute_min_cost(symbols)


def test_filler_may_interrupt_phrase():
    terms = [Edge(symbol, None, index, index + 1, 1) for index, symbol in enumerate(["A", "FILLER", "C"])]
    parser = ChartParser(RuleSet(f"{GRAMMAR}Clause skipped = FILLER"))
    (clause,) = parser.find_cheapest_cover(terms, 3)
    assert clause.children[0].value == "long"


def test_every_phrase_rule_has_action_and_every_word_class_is_used():
    phrase_source, word_source = (
        (CONFIGS_DIRECTORY / "grammars" / name).read_text(encoding="utf-8")
        for name in ("english-phrases.txt", "english-words.txt")
    )
    phrase_rules = RuleSet(phrase_source)
    headers = [line.split() for line in phrase_source.splitlines() if line[:1].isupper()]
    frame_symbols = {"Clause", "Verb", "Particle", "Vocative"}
    assert all(
        hasattr(ClauseBuilder, f"_build_{action}") for symbol, action, *_ in headers if symbol not in frame_symbols
    )
    # The scanner alone reads these classes.
    scanner_classes = {"CLOSED", "COMPOUND_HEAD", "CONDITION", "HESITATION", "ORDINARY", "SHAPE"}
    assert RuleSet(word_source).symbols - phrase_rules.terminals == scanner_classes
