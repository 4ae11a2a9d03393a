"""Encoding of cost and size as one integer, for solvers that minimise a single objective."""

import math
from collections.abc import Callable, Sequence
from heapq import nlargest
from typing import NamedTuple

from solver.backends.protocol import Problem
from solver.grammar.entry import Entry
from solver.grammar.tree import DerivationNode


class ObjectiveEncoding(NamedTuple):
    """The encoding `cost // cost_unit * radix + size`.

    Every cost is a multiple of `cost_unit` and every size is below `radix`, so size only breaks ties in cost.
    """

    cost_unit: int
    radix: int

    @classmethod
    def from_problem(cls, problem: Problem, roots: Sequence[DerivationNode]) -> ObjectiveEncoding:
        """Create an encoding that is exact for every description derivable from `roots`."""
        entry_costs = [entry.cost for root in roots for node in root.iter_subtree() for entry in node.entries]
        cost_unit = math.gcd(*problem.type_weights, *entry_costs, *(root.cost for root in roots))
        return cls(cost_unit or 1, 1 + compute_measure_upper_bound(problem, roots, lambda entry: entry.size))

    def encode_value(self, cost: int, size: int = 0) -> int:
        """Return the objective value for `cost` and `size`."""
        return cost // self.cost_unit * self.radix + size

    def decode_value(self, value: int) -> tuple[int, int]:
        """Return the cost and the size that the objective `value` encodes."""
        unit_count, size = divmod(value, self.radix)
        return unit_count * self.cost_unit, size


def compute_measure_upper_bound(
    problem: Problem, roots: Sequence[DerivationNode], measure: Callable[[Entry], int]
) -> int:
    """Return an upper bound on the sum of the non-negative `measure` over the entries of any one description."""
    max_relations = problem.grammar.limits.max_relations

    def compute_node_bound(node: DerivationNode) -> int:
        bound_by_landmark = {landmark: compute_node_bound(child) for landmark, child in node.children.items()}

        def compute_entry_bound(entry: Entry) -> int:
            return measure(entry) + sum(bound_by_landmark[landmark] for landmark in entry.definite_landmarks)

        relation_bounds = nlargest(
            max_relations, (compute_entry_bound(entry) for entry in node.entries if entry.role == "relation")
        )
        return sum(relation_bounds) + sum(
            compute_entry_bound(entry) for entry in node.entries if entry.role != "relation"
        )

    return sum(nlargest(len(problem.all_referents), map(compute_node_bound, roots)))
