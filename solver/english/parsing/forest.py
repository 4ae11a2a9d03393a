"""The parse forest of a lattice of word classes under english.bnf."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple


class Span(NamedTuple):
    """A grammar `symbol` or a word class over the words from `start` up to `end`."""

    symbol: str
    start: int
    end: int


class _Rule(NamedTuple):
    """A rule for `symbol`. `action` is None if it only passes on its one child; `order` is its index."""

    symbol: str
    expansion: tuple[str, ...]
    action: str | None
    order: int


class Derivation(NamedTuple):
    """One way to build a span: by the rule at index `order`, with its semantic `action`, from `children`."""

    order: int
    children: tuple[Span, ...]
    action: str | None


# The derivations of each span that is not a term, in the order of the grammar's rules.
type Forest = dict[Span, list[Derivation]]
# For each word, the (word class, end index) of each term that begins there.
type LatticeShape = tuple[tuple[tuple[str, int], ...], ...]


@lru_cache(4096)
def build_forest(shape: LatticeShape) -> Forest:
    """Return the derivations of the spans in a parse of all of `shape`, which is empty if it has no parse.

    `shape` has word classes but no words, so texts with the same structure share a cached forest. The spans are found
    from right to left, so everything after the first child of a rule is already known.
    """
    rules_by_first_symbol, forest = _load_rules(), defaultdict[Span, list[Derivation]](list)
    spans_by_start: list[dict[str, list[Span]]] = [{} for _ in range(len(shape) + 1)]

    def iter_sequences(symbols: Sequence[str], prefix: tuple[Span, ...]) -> Iterator[tuple[Span, ...]]:
        """Yield `prefix` followed by each sequence of adjacent spans of `symbols`."""
        if not symbols:
            yield prefix
            return
        for span in spans_by_start[prefix[-1].end].get(symbols[0], ()):
            yield from iter_sequences(symbols[1:], (*prefix, span))

    for start in reversed(range(len(shape))):
        agenda = [Span(word_class, start, end) for word_class, end in shape[start]]
        for first in agenda:
            spans_by_start[start].setdefault(first.symbol, []).append(first)
            following_spans = spans_by_start[first.end]
            for symbol, expansion, action, order in rules_by_first_symbol.get(first.symbol, ()):
                if len(expansion) == 1 or expansion[1] in following_spans:
                    for children in iter_sequences(expansion[1:], (first,)):
                        derivations = forest[span := Span(symbol, start, children[-1].end)]
                        agenda += [span] * (not derivations)
                        derivations.append(Derivation(order, children, action))
    used_forest, pending = dict[Span, list[Derivation]](), [Span("start", 0, len(shape))]
    for span in pending:
        if span in forest and span not in used_forest:
            used_forest[span] = sorted(forest[span])
            pending += [child for derivation in forest[span] for child in derivation.children]
    return used_forest


@cache
def _load_rules() -> dict[str, list[_Rule]]:
    """Return the rules of english.bnf by the first symbol of their expansion. None of them is empty."""
    source = re.sub(r"//.*", "", Path(__file__).with_name("english.bnf").read_text(encoding="utf-8"))
    alternatives = [
        (symbol, *alternative.partition("->")[::2])
        for symbol, body in re.findall(r"^(\w+):([^:]*)$", source, re.MULTILINE)
        for alternative in body.split("|")
    ]
    rules_by_first_symbol = defaultdict(list)
    for order, (symbol, expansion_text, action) in enumerate(alternatives):
        expansion = tuple(expansion_text.split())
        rules_by_first_symbol[expansion[0]].append(_Rule(symbol, expansion, action.strip() or None, order))
    return rules_by_first_symbol
