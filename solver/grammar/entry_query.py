"""A request for the entries of one family, with the conditions under which an entry need not be created."""

from collections.abc import Callable

from msgspec import Struct

from solver.grammar.entry import Entry
from solver.grammar.entry_factory import EntryFactory
from solver.grammar.limits import GrammarLimits
from solver.language.syntax.description import Modifier
from solver.scene.bitset import ObjectSet

INFINITE_COST = 2**62


class EntryFilter(Struct, frozen=True, gc=False):
    """The conditions that a backend sets on the entries of a family. The default accepts all entries.

    distractors        Unless None, an entry must rule out one of them, and its `excludes` may be incorrect for others.
    certain_members    A comparison or a view of rank 1 may be omitted unless it rules out one of them.
    cost_budget        An entry may be omitted if its cost, with that of its landmarks, exceeds this.
    get_landmark_cost  Returns a lower bound on the cost of a definite landmark's phrase, or None if it has no phrase.
    omits_dominated    An indefinite entry may be omitted if an earlier entry with the same meaning costs no more.
    """

    distractors: ObjectSet | None = None
    certain_members: ObjectSet = -1
    cost_budget: int = INFINITE_COST
    get_landmark_cost: Callable[[int], int | None] | None = None
    omits_dominated: bool = False

    def is_narrower_than(self, other: EntryFilter) -> bool:
        """Return whether `other` accepts every entry that this filter does, with an `excludes` that is as correct."""
        return (
            self.cost_budget <= other.cost_budget
            and (
                other.distractors is None
                or (self.distractors is not None and not self.distractors & ~other.distractors)
            )
            and not self.certain_members & ~other.certain_members
            and self.omits_dominated >= other.omits_dominated
            and self.get_landmark_cost == other.get_landmark_cost
        )


class EntryQuery(Struct, frozen=True, gc=False):
    """A request to a family for the entries of `referent` at `depth` that pass `entry_filter`.

    An entry's `excludes` need be correct only within `relevant_objects`.
    """

    factory: EntryFactory
    limits: GrammarLimits
    referent: int
    depth: int
    relevant_objects: ObjectSet
    entry_filter: EntryFilter

    def compute_budget(self, landmark: int, min_cost: int, is_proximal: bool = True, is_definite: bool = True) -> int:
        """Return the maximum cost of a modifier with `landmark`, or any number below `min_cost` if it is below that.

        Families call this before they measure anything, because most landmarks are too expensive or have no phrase.
        """
        factory, entry_filter = self.factory, self.entry_filter
        budget = entry_filter.cost_budget
        if not is_definite and self.is_dominated(landmark, factory.knowledge.get_same_category_objects(landmark)):
            return -INFINITE_COST
        if is_definite and entry_filter.get_landmark_cost:
            phrase_cost = entry_filter.get_landmark_cost(landmark)
        else:
            phrase_cost = factory.cost_lookup.get_noun_cost(factory.knowledge.things[landmark].type, self.depth + 1)
        if phrase_cost is None or min_cost + phrase_cost > budget:
            return -INFINITE_COST
        if budget == INFINITE_COST:
            return budget
        trait_cost = factory.scorer.compute_landmark_trait_cost(landmark, self.referent, self.depth, is_proximal)
        return budget - phrase_cost - trait_cost

    def is_within_budget(self, cost: int, landmark: int, is_proximal: bool = True) -> bool:
        """Return whether a modifier that costs `cost` and has the definite `landmark` is within the budget."""
        return cost <= self.compute_budget(landmark, cost, is_proximal)

    def is_dominated(self, landmark: int, matches: ObjectSet, has_adjectives: bool = False) -> bool:
        """Return whether to omit an indefinite phrase for `landmark` that may fit `matches`.

        "The table" replaces "a table" if there is only one, and "a table" replaces "a red table" if all may be red.
        """
        return self.entry_filter.omits_dominated and (
            (matches == 1 << landmark and self.factory.cost_lookup.construct_costs["indefinite"] >= 0)
            or (has_adjectives and matches == self.factory.knowledge.get_same_category_objects(landmark))
        )

    def is_discriminating(self, excludes: ObjectSet) -> bool:
        """Return whether an entry that rules out `excludes` passes the condition `entry_filter.distractors`."""
        distractors = self.entry_filter.distractors
        return distractors is None or bool(excludes & distractors)

    def create_entry(self, modifier: Modifier, excludes: ObjectSet, objects_ahead: ObjectSet = 0) -> Entry:
        return self.factory.create_entry(modifier, self.referent, self.depth, excludes, objects_ahead)
