"""Grammar files, and the automata that match their rules. configs/grammars/english-phrases.txt gives the notation."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

_COMMENT_OR_CONTINUATION_PATTERN = re.compile(r"^#.*|\n +", re.MULTILINE)
_HEADER_PATTERN = re.compile(r"(?P<symbol>\S+)(?: (?P<value>\w[\w-]*))?(?: (?P<cost>[+-][\d.]+))?")
_TOKEN_PATTERN = re.compile(r"\\.|<[\w'-]+>|\w+|\S")


class Rule(NamedTuple):
    """The left-hand side of a rule: the `symbol` that it builds, its `value` (or None), and its `cost`."""

    symbol: str
    value: str | None
    cost: float


class _Choice:
    """A pattern that matches one of its `alternatives`, or with `is_repeated`, any sequence of them."""

    def __init__(self, alternatives: list[_Pattern], is_repeated: bool = False) -> None:
        self.alternatives, self.is_repeated = alternatives, is_repeated


# A sequence of symbols and choices.
type _Pattern = tuple[str | _Choice, ...]
# A rule's index, and the part of its pattern that remains to be matched.
type _Item = tuple[int, _Pattern]


class State:
    """A state of a deterministic automaton over symbols, for a set of rules.

    A state's transitions are computed when it is first entered, because a text visits very few of the possible states.
    """

    __slots__ = ("_automaton", "_items", "completed_rules", "transitions")
    completed_rules: tuple[Rule, ...]
    transitions: dict[str, State]

    def __init__(self, automaton: _Automaton, items: frozenset[_Item]) -> None:
        self._automaton, self._items = automaton, items

    def __getattr__(self, name: str) -> object:
        """Compute `completed_rules` and `transitions`, one of which `name` must be."""
        if name not in ("completed_rules", "transitions"):
            raise AttributeError(name)
        self.completed_rules, self.transitions = self._automaton.expand_items(self._items)
        return getattr(self, name)


class _Automaton:
    def __init__(self, rules: list[Rule]) -> None:
        self._rules = rules
        self._state_by_items: dict[frozenset[_Item], State] = {}

    def get_state(self, items: frozenset[_Item]) -> State:
        return self._state_by_items.setdefault(items, State(self, items))

    def expand_items(self, items: Iterable[_Item]) -> tuple[tuple[Rule, ...], dict[str, State]]:
        """Return the rules that `items` complete, in file order, and the next state for each symbol."""
        pending, visited = list(items), set[_Item]()
        completed_indices, items_by_symbol = set[int](), dict[str, list[_Item]]()
        while pending:
            rule_index, pattern = item = pending.pop()
            if not pattern:
                completed_indices.add(rule_index)
            elif isinstance(first := pattern[0], str):
                items_by_symbol.setdefault(first, []).append((rule_index, pattern[1:]))
            elif item not in visited:
                visited.add(item)
                rest = pattern if first.is_repeated else pattern[1:]
                pending += [(rule_index, alternative + rest) for alternative in first.alternatives]
                pending += [(rule_index, pattern[1:])] * first.is_repeated
        return (
            tuple(self._rules[index] for index in sorted(completed_indices)),
            {symbol: self.get_state(frozenset(next_items)) for symbol, next_items in items_by_symbol.items()},
        )


class RuleSet:
    """The rules of one grammar file."""

    def __init__(self, source: str) -> None:
        """Parse the rules and macros of the grammar file whose text is `source`."""
        self._macros: dict[str, _Choice] = {}
        self._patterns: list[tuple[Rule, _Pattern]] = []
        self._tokens_by_name: dict[str, list[str]] = {}
        for line in filter(str.strip, _COMMENT_OR_CONTINUATION_PATTERN.sub(" ", source).splitlines()):
            header_text, _, body = line.strip().partition(" = ")
            if not (header := _HEADER_PATTERN.fullmatch(header_text)):
                raise ValueError(f"malformed rule header: {header_text}")
            tokens = _TOKEN_PATTERN.findall(body)
            choice = self._parse_choice(iter(tokens))
            self._tokens_by_name.setdefault(header["symbol"], []).extend(tokens)
            if header["symbol"].startswith("<"):
                self._macros[header["symbol"]] = choice
            else:
                self._patterns.append((Rule(header["symbol"], header["value"], float(header["cost"] or 0)), (choice,)))

    def build_automaton(self, symbols: Iterable[str]) -> State:
        """Return the initial state of an automaton that matches the rules whose left-hand side is in `symbols`."""
        selected_symbols = set(symbols)
        automaton = _Automaton([rule for rule, _ in self._patterns])
        return automaton.get_state(
            frozenset(
                (index, pattern)
                for index, (rule, pattern) in enumerate(self._patterns)
                if rule.symbol in selected_symbols
            )
        )

    @property
    def symbols(self) -> set[str]:
        """The left-hand symbols."""
        return {rule.symbol for rule, _ in self._patterns}

    @property
    def terminals(self) -> set[str]:
        """The words and symbols that occur in any pattern."""
        return {token for tokens in self._tokens_by_name.values() for token in tokens if token.isidentifier()}

    def list_used_symbols(self, name: str) -> set[str]:
        """Return the words and symbols in the patterns of the symbol or macro `name`, with its macros expanded."""
        tokens = set(self._tokens_by_name[name])
        return tokens.union(*(self.list_used_symbols(token) for token in tokens if token in self._macros))

    def _parse_choice(self, tokens: Iterator[str]) -> _Choice:
        """Consume `tokens` up to the next unmatched closing bracket, and return their pattern."""
        alternatives: list[list[str | _Choice]] = [[]]
        for token in tokens:
            sequence = alternatives[-1]
            match token:
                case ")" | "]":
                    break
                case "|":
                    alternatives.append([])
                case "(":
                    sequence.append(self._parse_choice(tokens))
                case "[":
                    sequence.append(_Choice([*self._parse_choice(tokens).alternatives, ()]))
                case "*":
                    sequence.append(_Choice([(sequence.pop(),)], is_repeated=True))
                case "+":
                    sequence.append(_Choice([(sequence[-1],)], is_repeated=True))
                case _:
                    sequence.append(self._macros[token] if token.startswith("<") else token.removeprefix("\\"))
        return _Choice([tuple(sequence) for sequence in alternatives])
