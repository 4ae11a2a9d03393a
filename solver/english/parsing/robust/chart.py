"""A weighted chart parser that returns the cheapest sequence of clauses that covers a text."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from solver.common.bounded_cache import BoundedCache
from solver.english.parsing.robust.automaton import RuleSet, State

CLAUSE_SYMBOL = "Clause"
FILLER_SYMBOL = "FILLER"
# A partial clause is dropped once it costs this much more than the cheapest cover of the same words.
_BEAM_WIDTH = 8.0
# No phrase is longer than this, which keeps the time linear even for a long run of nouns.
_MAX_PHRASE_WORD_COUNT = 30
# The covers of lattices with at most this many words are cached.
_MAX_CACHED_WORD_COUNT = 7


class Edge(NamedTuple):
    """A `symbol` over the words from `start` up to `end`: a term with its sense as `value`, or a rule's match."""

    symbol: str
    value: Any
    start: int
    end: int
    cost: float
    children: tuple[Edge, ...] = ()

    def iter_terms(self) -> Iterator[Edge]:
        """Yield the leaves of this edge, in order."""
        if not self.children:
            yield self
        for child in self.children:
            yield from child.iter_terms()


# A partial match: its cost, its children so far, and the index of its first word.
type _Match = tuple[float, tuple[Edge, ...], int]


class ChartParser:
    """Parses term lattices with the phrase and clause rules of `rule_set`.

    Phrases are found bottom-up, with the cheapest edge kept for each symbol and span. Clauses do not nest, so of the
    partial clauses that reach the same position in the same state, only the one with the cheapest cover is kept. The
    time is therefore linear in the length of a text.
    """

    def __init__(self, rule_set: RuleSet) -> None:
        self._phrase_start = rule_set.build_automaton(rule_set.symbols - {CLAUSE_SYMBOL})
        self._clause_symbols = rule_set.list_used_symbols(CLAUSE_SYMBOL) | {FILLER_SYMBOL}
        self._clause_start = rule_set.build_automaton([CLAUSE_SYMBOL])
        self._cover_cache: BoundedCache[tuple[tuple[str, int, int, float], ...], list[Edge]] = BoundedCache(1024)

    def find_cheapest_cover(self, terms: Iterable[Edge], word_count: int) -> list[Edge]:
        """Return the clauses of the cheapest cover of `word_count` words by `terms`, in order.

        The rules must accept every word as a clause by itself, at some cost.
        """
        if word_count > _MAX_CACHED_WORD_COUNT:
            return self._parse_lattice(terms, word_count)
        # Short texts have few distinct lattices once the values of their terms are replaced with indices.
        terms = list(terms)
        key = tuple((term.symbol, term.start, term.end, term.cost) for term in terms)
        if (cover := self._cover_cache.get(key)) is None:
            indexed_terms = [term._replace(value=index) for index, term in enumerate(terms)]
            self._cover_cache[key] = cover = self._parse_lattice(indexed_terms, word_count)
        return [_restore_terms(clause, terms) for clause in cover]

    def _parse_lattice(self, terms: Iterable[Edge], word_count: int) -> list[Edge]:
        cells_by_end: list[defaultdict[int, dict[str, Edge]]] = [defaultdict(dict) for _ in range(word_count + 1)]
        for term in terms:
            cell = cells_by_end[term.end][term.start]
            if term.symbol not in cell or term.cost < cell[term.symbol].cost:
                cell[term.symbol] = term
        partial_phrases: list[dict[tuple[int, State], _Match]] = [{}]
        partial_clauses: list[dict[State, _Match]] = [{self._clause_start: (0.0, (), 0)}]
        last_clauses: dict[int, Edge] = {}
        for end in range(1, word_count + 1):
            edges = self._complete_phrases(cells_by_end[end], end, partial_phrases)
            clause_edges = [edge for edge in edges if edge.symbol in self._clause_symbols]
            clauses, last_clause = _advance_clauses(clause_edges, partial_clauses)
            last_clauses[end] = last_clause
            partial_clauses.append({**clauses, self._clause_start: (last_clause.cost, (), end)})
        cover, end = [], word_count
        while end:
            cover.append(last_clauses[end])
            end = cover[-1].start
        return cover[::-1]

    def _complete_phrases(
        self, cells: defaultdict[int, dict[str, Edge]], end: int, partial_phrases: list[dict[tuple[int, State], _Match]]
    ) -> list[Edge]:
        """Return every edge that ends at `end`, given its terms in `cells`, and extend `partial_phrases` to there."""
        matches: dict[tuple[int, State], _Match] = {}
        edges, first_transitions = list[Edge](), self._phrase_start.transitions

        def add_match(state: State, cost: float, children: tuple[Edge, ...], origin: int) -> list[Edge]:
            """Record a partial match, and return the new edges that it completes."""
            if (previous := matches.get((origin, state))) and previous[0] <= cost:
                return []
            matches[origin, state] = cost, children, origin
            new_edges = []
            for symbol, action, rule_cost in state.completed_rules:
                cell = cells[origin]
                if symbol not in cell or cost + rule_cost < cell[symbol].cost:
                    cell[symbol] = Edge(symbol, action, origin, end, cost + rule_cost, children)
                    new_edges.append(cell[symbol])
            return new_edges

        # Shorter spans come first, so an edge is final before it extends a match that starts earlier.
        while cells:
            cell = cells[start := max(cells)]
            agenda = list(cell.values())
            for edge in agenda:
                if state := first_transitions.get(edge.symbol):
                    agenda += add_match(state, edge.cost, (edge,), start)
            for (_, state), (cost, children, origin) in partial_phrases[start].items():
                transitions = state.transitions
                for symbol in cell:
                    if symbol in transitions:
                        add_match(transitions[symbol], cost + cell[symbol].cost, (*children, cell[symbol]), origin)
                if filler := cell.get(FILLER_SYMBOL):
                    add_match(state, cost + filler.cost, (*children, filler), origin)
            edges += cells.pop(start).values()
        partial_phrases.append(
            {
                (origin, state): match
                for (origin, state), match in matches.items()
                if state.transitions and end - origin < _MAX_PHRASE_WORD_COUNT
            }
        )
        return edges


def _restore_terms(edge: Edge, terms: list[Edge]) -> Edge:
    """Return `edge` with each leaf replaced by the element of `terms` that its value indexes."""
    if not edge.children:
        term_index: int = edge.value
        return terms[term_index]
    return Edge(*edge[:-1], tuple([_restore_terms(child, terms) for child in edge.children]))


def _advance_clauses(edges: list[Edge], partial_clauses: list[dict[State, _Match]]) -> tuple[dict[State, _Match], Edge]:
    """Return the partial clauses that end with one of `edges`, and the last clause of the cheapest cover up to there.

    The costs include those of all earlier clauses.
    """
    matches: dict[State, _Match] = {}
    for edge in edges:
        symbol, edge_cost, is_filler = edge.symbol, edge.cost, edge.symbol == FILLER_SYMBOL
        for state, (cost, children, origin) in partial_clauses[edge.start].items():
            next_state = state if is_filler and children else state.transitions.get(symbol)
            if next_state and (next_state not in matches or cost + edge_cost < matches[next_state][0]):
                matches[next_state] = cost + edge_cost, (*children, edge), origin
    total_cost, kind, children, origin = min(
        (
            (cost + rule.cost, rule.value, children, origin)
            for state, (cost, children, origin) in matches.items()
            for rule in state.completed_rules
        ),
        key=lambda completion: completion[0],
    )
    matches = {
        state: match for state, match in matches.items() if match[0] < total_cost + _BEAM_WIDTH and state.transitions
    }
    return matches, Edge(CLAUSE_SYMBOL, kind, origin, children[-1].end, total_cost, children)
