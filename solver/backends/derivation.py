"""Code that all backends share: building unreduced derivation trees, and decoding chosen entries to a description."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from solver.backends.protocol import Problem, Solution
from solver.common.errors import InputError
from solver.grammar.entry import Entry
from solver.grammar.grammar import Grammar
from solver.grammar.tree import DerivationNode, list_referent_groups
from solver.language.syntax.description import Conjunction, Phrase
from solver.scene.bitset import make_bitset

MAX_ENTRY_COUNT = 200_000
MAX_FACT_COUNT = 2_000_000
_FACT_BATCH_SIZE = 1_024


class FactBudget:
    """Enforces the problem's deadline and `MAX_FACT_COUNT`, which bounds memory, while a solver's input is built."""

    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self.fact_count = 0

    def count_facts(self, added_count: int) -> None:
        """Add `added_count` to `fact_count`.

        Raises `SolverTimeoutError` after the deadline, and `InputError` if the total exceeds `MAX_FACT_COUNT`.
        """
        self._problem.check_deadline()
        self.fact_count += added_count
        if self.fact_count > MAX_FACT_COUNT:
            advice = "use clingo with its presolve, fewer constructs or a lower depth"
            raise InputError(f"the solver's input would pass the limit of {MAX_FACT_COUNT:,} facts or terms; {advice}")

    def iter_batches[Fact](self, facts: Iterable[Fact]) -> Iterator[list[Fact]]:
        """Yield `facts` in batches, counting each batch against the budget before the next is generated."""
        fact_iterator = iter(facts)
        while batch := list(islice(fact_iterator, _FACT_BATCH_SIZE)):
            self.count_facts(len(batch))
            yield batch


class RootCandidate(NamedTuple):
    """A candidate top-level phrase for `referents`.

    No object in `enclosing_referents` may be its landmark. `cost` is charged for the phrase, in addition to its
    entries.
    """

    grammar: Grammar
    referents: tuple[int, ...]
    enclosing_referents: frozenset[int]
    cost: int


def iter_root_candidates(problem: Problem) -> Iterator[RootCandidate]:
    """Yield the candidate top-level phrases for the targets, then those for the goal.

    A target cannot be a landmark of the goal, because it is about to move. A single object has one candidate in the
    faced grammar, if there is one, and one in the base grammar. Of two candidates that tie, the later one wins.
    """
    base_grammar, goal_referents = problem.grammar, () if problem.goal is None else (problem.goal,)
    for slot_referents, enclosing_referents in (problem.targets, ()), (goal_referents, problem.targets):
        cost = base_grammar.cost_lookup.construct_costs["set"] if len(slot_referents) > 1 else 0
        for grammar in filter(None, (base_grammar.faced_grammar if len(slot_referents) == 1 else None, base_grammar)):
            yield from (
                RootCandidate(grammar, group, frozenset(enclosing_referents), cost)
                for group in list_referent_groups(grammar, slot_referents)
            )


def check_entry_count(entry_count: int) -> None:
    """Raise `InputError` if `entry_count` exceeds `MAX_ENTRY_COUNT`."""
    if entry_count > MAX_ENTRY_COUNT:
        raise InputError(f"the problem has more than {MAX_ENTRY_COUNT:,} entries; lower the depth")


def build_derivation_trees(problem: Problem) -> list[DerivationNode]:
    """Return the roots of the unreduced derivation trees. A description uses exactly one root for each referent."""
    entry_count = 0

    def build_node(
        grammar: Grammar, referents: tuple[int, ...], depth: int, enclosing: frozenset[int], cost: int = 0
    ) -> DerivationNode | None:
        """Return the subtree for `referents`, or None if they are not describable or a required entry is unusable."""
        nonlocal entry_count
        problem.check_deadline()
        if not grammar.can_describe(referents, depth):
            return None
        enclosing |= set(referents)
        node_by_landmark: dict[int, DerivationNode | None] = {}
        entries = []
        for entry in grammar.list_entries(referents, depth, is_sole_phrase=len(problem.all_referents) == 1):
            for landmark in entry.definite_landmarks:
                if landmark not in node_by_landmark and landmark not in enclosing:
                    node_by_landmark[landmark] = build_node(grammar, (landmark,), depth + 1, enclosing)
            if enclosing.isdisjoint(entry.slots) and all(
                node_by_landmark[landmark] for landmark in entry.definite_landmarks
            ):
                entries.append(entry)
            elif entry.is_required:
                return None
        entry_count += len(entries)
        check_entry_count(entry_count)
        used_landmarks = {landmark for entry in entries for landmark in entry.definite_landmarks}
        distractors = grammar.knowledge.all_objects ^ make_bitset(referents)
        children = {
            landmark: child for landmark, child in node_by_landmark.items() if child and landmark in used_landmarks
        }
        return DerivationNode(grammar, referents, depth, distractors, entries, children, cost)

    roots = (
        build_node(candidate.grammar, candidate.referents, 0, candidate.enclosing_referents, candidate.cost)
        for candidate in iter_root_candidates(problem)
    )
    return list(filter(None, roots))


def build_solution(
    problem: Problem,
    roots: Sequence[DerivationNode],
    chosen_entries: Mapping[DerivationNode, Sequence[Entry]],
    cost: int,
    size: int,
    optimal: bool,
) -> Solution:
    """Build the solution in which each node has its `chosen_entries`. A root without chosen entries is omitted."""
    objects = problem.grammar.knowledge.things
    roots = sorted(filter(chosen_entries.get, roots), key=lambda root: root.referents)
    phrase_by_referents = {root.referents: build_phrase(root, chosen_entries) for root in roots}
    goal = None if problem.goal is None else phrase_by_referents.pop((problem.goal,))
    first_phrase, *other_phrases = phrase_by_referents.values()
    description = (
        Conjunction(tuple(objects[target].id for target in problem.targets), (first_phrase, *other_phrases))
        if other_phrases
        else first_phrase
    )
    return Solution(description, cost, size, optimal, goal)


def build_phrase(node: DerivationNode, chosen_entries: Mapping[DerivationNode, Sequence[Entry]]) -> Phrase:
    """Build the phrase that `chosen_entries` define for `node`, including the phrases of its landmarks."""
    objects = node.grammar.knowledge.things
    modifiers = [
        entry.build_modifier(
            [build_phrase(node.children[landmark], chosen_entries) for landmark in entry.definite_landmarks]
        )
        if node.children
        else entry.modifier
        for entry in chosen_entries[node]
    ]
    noun = objects[node.referents[0]].type if None in modifiers else None
    return Phrase(tuple([objects[referent].id for referent in node.referents]), noun, tuple(filter(None, modifiers)))
