"""The robust parser's English grammar, loaded once from configs/grammars/."""

from collections.abc import Iterator, Sequence
from functools import cache

from solver.common import serialization
from solver.common.resources import CONFIGS_DIRECTORY
from solver.english.parsing.robust.automaton import RuleSet, State
from solver.english.parsing.robust.chart import ChartParser, Edge

# The cost of a term before that of its rule.
TERM_COST = 1.0


class RobustGrammar:
    """The word classes of english-words.txt, a `chart_parser` for english-phrases.txt, and the `term_costs`."""

    def __init__(self) -> None:
        """Read the three files of configs/grammars/."""
        directory = CONFIGS_DIRECTORY / "grammars"
        self.term_costs = serialization.convert_document(
            serialization.load_document(directory / "english-costs.yaml"), dict[str, float]
        )
        word_rules, phrase_rules = (
            RuleSet((directory / name).read_text(encoding="utf-8"))
            for name in ("english-words.txt", "english-phrases.txt")
        )
        self.chart_parser = ChartParser(phrase_rules)
        self.words = frozenset(word for word in word_rules.terminals if word.islower())
        self._word_start = word_rules.build_automaton(word_rules.symbols)

    def get_word_classes(self, word: str) -> frozenset[str]:
        """Return the classes of which `word` is a whole term by itself."""
        state = self._word_start.transitions.get(word)
        return _get_completed_symbols(state) if state else frozenset()

    def iter_terms(self, words: Sequence[str], start: int) -> Iterator[Edge]:
        """Yield a term for each match of a word class that begins at index `start` of `words`."""
        states = [self._word_start]
        for end in range(start + 1, len(words) + 1):
            word = words[end - 1]
            symbols = (word, "NUMERAL") if word[0].isdecimal() else (word,)
            states = [
                state.transitions[symbol] for state in states for symbol in symbols if symbol in state.transitions
            ]
            if not states:
                return
            for state in states:
                for symbol, value, cost in state.completed_rules:
                    yield Edge(symbol, value, start, end, TERM_COST + cost)


@cache
def _get_completed_symbols(state: State) -> frozenset[str]:
    return frozenset(rule.symbol for rule in state.completed_rules)


@cache
def load_grammar() -> RobustGrammar:
    return RobustGrammar()
