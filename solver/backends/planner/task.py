"""Translation of a problem to a PDDL task for encodings/domain.pddl, and of a plan to a description."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from typing import NamedTuple

from solver.backends.derivation import FactBudget, build_derivation_trees, build_solution
from solver.backends.identifiers import make_entry_label, make_slug
from solver.backends.objective import ObjectiveEncoding, compute_measure_upper_bound
from solver.backends.protocol import Problem, Solution, UnsupportedProblemError
from solver.common.resources import ENCODINGS_DIRECTORY
from solver.costs.weights import COST_SCALE
from solver.grammar.entry import Entry
from solver.grammar.tree import DerivationNode
from solver.language.syntax.description import (
    ATTRIBUTE_TYPES,
    CONSTRUCTS,
    CORE_CONSTRUCTS,
    Extreme,
    get_required_construct,
)
from solver.scene.bitset import iter_indices
from solver.scene.geometry.reference_frame import AXIS_BY_DIRECTION

_AXIS_NAMES = ("sideways", "depth", "height")
_ENTRY_OPERATORS = ("the-noun", "attribute", "relation", "extreme")
_FINAL_STEP = "done"


class NonCoreConstructError(UnsupportedProblemError):
    """The problem has entries of a non-core construct, for which the planning domain has no operator."""


class Plan(NamedTuple):
    """A planner's output. Each of `steps` is an operator name and its arguments; `cost` is the reported plan cost."""

    steps: list[list[str]]
    cost: int


def read_pddl_domain(fluents: bool = False) -> str:
    """Return the text of encodings/domain.pddl.

    With `fluents`, it requires `:fluents` in place of `:action-costs`, which Metric-FF and other numeric planners lack.
    """
    text = (ENCODINGS_DIRECTORY / "domain.pddl").read_text(encoding="utf-8")
    return text.replace(":action-costs", ":fluents") if fluents else text


class PlanningTask:
    """The PDDL task for a problem that has one target and only core constructs.

    A plan's cost minus `cost_offset` is the cost and size of its description, encoded by `objective_encoding`.
    """

    def __init__(self, problem: Problem) -> None:
        """Build and name the derivation trees of `problem`. Raise `UnsupportedProblemError` unless it is core."""
        if len(problem.all_referents) > 1:
            raise UnsupportedProblemError(
                "it covers the core language, which has no sets and no goals; name one target"
            )
        self.problem, self.roots = problem, build_derivation_trees(problem)
        self.objective_encoding = ObjectiveEncoding.from_problem(problem, self.roots)
        nodes = [node for root in self.roots for node in root.iter_subtree()]
        _check_core_constructs(nodes)
        self._object_names = [
            f"x{object_index}_{make_slug(scene_object.id)}"
            for object_index, scene_object in enumerate(problem.grammar.knowledge.things)
        ]
        self._node_names = {
            node: f"n{node_index}_{self._object_names[node.referents[0]]}" for node_index, node in enumerate(nodes)
        }
        self._named_entries = {
            node: {
                f"e{node_index}_{entry_index}_{make_entry_label(entry)}": entry
                for entry_index, entry in enumerate(node.entries)
            }
            for node_index, node in enumerate(nodes)
        }
        type_offset = sum(map(self._compute_omission_cost, problem.type_weights))
        self.cost_offset = type_offset + sum(map(self._compute_node_omission_cost, nodes))

    def compute_max_plan_cost(self) -> int:
        """Return an upper bound on the cost of any plan."""
        type_cost = sum(self.objective_encoding.encode_value(max(0, weight)) for weight in self.problem.type_weights)
        return (
            self.cost_offset
            + type_cost
            + compute_measure_upper_bound(self.problem, self.roots, self._compute_inclusion_cost)
        )

    def to_pddl(self) -> str:
        """Return the text of the PDDL problem file."""
        names_by_type = {
            "individual": self._object_names,
            "node": self._node_names.values(),
            "entry": [name for entries in self._named_entries.values() for name in entries],
            "step": [_FINAL_STEP],
            "axis": _AXIS_NAMES,
            "quota": [f"q{quota}" for quota in range(self.problem.grammar.limits.max_relations + 1)],
        }
        cost_unit, radix = self.objective_encoding
        lines = [
            f"; Divide (plan cost - {self.cost_offset}) by {radix}, rounding down."
            f" The quotient times {cost_unit / COST_SCALE:.4f}",
            "; is the description's cost, and the remainder is its size.",
            "(define (problem description) (:domain mscrisp)",
            "(:objects",
            *(f"  {' '.join(names)} - {pddl_type}" for pddl_type, names in names_by_type.items() if names),
            ")",
            "(:init",
            *(f"  {fact}" for fact in self._iter_initial_facts()),
            ")",
            f"(:goal (and (turn {_FINAL_STEP})",
            "  (forall (?u - node) (not (subst ?u)))",
            "  (forall (?u - node ?y - individual) (not (distractor ?u ?y)))",
            "  (forall (?u - node ?t - attribute-type) (not (needtodecide ?t ?u)))))",
            "(:metric minimize (total-cost)))",
        ]
        return "\n".join(lines) + "\n"

    def decode_plan(self, plan: Plan, optimal: bool = True) -> Solution:
        """Build the solution that consists of the entries that the steps of `plan` add."""
        chosen_names = {step[3] for step in plan.steps if step[0] in _ENTRY_OPERATORS}
        chosen_entries: dict[DerivationNode, list[Entry]] = defaultdict(list)
        for node, entries in self._named_entries.items():
            chosen_entries[node] = [entry for name, entry in entries.items() if name in chosen_names]
        cost, size = self.objective_encoding.decode_value(plan.cost - self.cost_offset)
        return build_solution(self.problem, self.roots, chosen_entries, cost, size, optimal)

    def _iter_initial_facts(self) -> Iterator[str]:
        """Yield the lines of the task's `:init` section."""
        max_relations = self.problem.grammar.limits.max_relations
        yield f"(= (total-cost) 0) (full-quota q{max_relations}) (relations-left q{max_relations})"
        yield from (f"(one-less q{quota + 1} q{quota})" for quota in range(max_relations))
        for name, weight in zip(ATTRIBUTE_TYPES, self.problem.type_weights, strict=True):
            use_cost = self.objective_encoding.encode_value(max(0, weight))
            yield f"(= (cost-of-type {name}) {use_cost}) (= (cost-of-non {name}) {self._compute_omission_cost(weight)})"
        steps, budget = [], FactBudget(self.problem)
        for node, entries in self._named_entries.items():
            budget.count_facts(node.distractors.bit_count())
            yield from self._iter_node_facts(node)
            for name, entry in entries.items():
                yield " ".join(chain.from_iterable(budget.iter_batches(self._iter_entry_facts(node, name, entry))))
            steps += sorted(entries, key=lambda name: (entries[name].role != "noun", entries[name].role == "extreme"))
            steps.append(self._node_names[node])
        # If `steps` is empty, there is no `turn` fact, so the task is unsolvable.
        yield from (f"(turn {first_step})" for first_step in steps[:1])
        yield from (f"(next {step} {next_step})" for step, next_step in pairwise([*steps, _FINAL_STEP]))

    def _iter_node_facts(self, node: DerivationNode) -> Iterator[str]:
        """Yield the initial facts on the referent, attribute types, distractors and omission cost of `node`."""
        name, is_top_level = self._node_names[node], node.depth == 0
        if is_top_level:
            yield f"(subst {name}) (ref {name} {self._object_names[node.referents[0]]})"
        yield " ".join(
            f"({'needtodecide' if is_top_level else 'may-use'} {type_name} {name})" for type_name in ATTRIBUTE_TYPES
        )
        distractors = iter_indices(node.distractors)
        yield " ".join(
            f"({'distractor' if is_top_level else 'rival'} {name} {self._object_names[distractor]})"
            for distractor in distractors
        )
        yield f"(= (cost-of-omitting {name}) {self._compute_node_omission_cost(node)})"

    def _iter_entry_facts(self, node: DerivationNode, entry_name: str, entry: Entry) -> Iterator[str]:
        """Yield the initial facts on the kind, costs, exclusions and doubts of `entry`, which is named `entry_name`."""
        object_names, (referent,) = self._object_names, node.referents
        node_name, type_name = self._node_names[node], ATTRIBUTE_TYPES[entry.type_index]
        yield f"(offers {node_name} {object_names[referent]} {entry_name}) (has-type {entry_name} {type_name})"
        yield f"(= (cost-of-saying {entry_name}) {self._compute_inclusion_cost(entry)})"
        yield f"(= (cost-of-omitting {entry_name}) {self._compute_omission_cost(entry.cost)})"
        if entry.is_required:
            yield f"(required {entry_name})"
        excluded = entry.excludes & node.distractors
        if isinstance(entry.modifier, Extreme):
            direction, frame = entry.modifier.direction, self.problem.grammar.knowledge.frame
            yield f"(is-extreme {entry_name} {_AXIS_NAMES[AXIS_BY_DIRECTION[direction]]})"
            yield from (f"(ahead {entry_name} {object_names[index]})" for index in iter_indices(entry.objects_ahead))
            yield from (
                f"(leads {entry_name} {object_names[referent]} {object_names[index]})"
                for index in iter_indices(excluded)
            )
            # Only pairs of tied distractors are needed: in any other pair, one is ahead of the referent or trails it.
            tied_distractors = node.distractors & ~(excluded | entry.objects_ahead | entry.out_of_view)
            for distractor in iter_indices(tied_distractors):
                trailing_indices = iter_indices(tied_distractors & frame.find_trailing_objects(direction, distractor))
                yield from (
                    f"(leads {entry_name} {object_names[distractor]} {object_names[index]})"
                    for index in trailing_indices
                )
        elif entry.definite_landmarks:
            landmark = entry.definite_landmarks[0]
            yield f"(is-relation {entry_name} {self._node_names[node.children[landmark]]} {object_names[landmark]})"
        else:
            yield f"(is-{'noun' if entry.role == 'noun' else 'attribute'} {entry_name})"
        yield from (
            f"(doubts {entry_name} {object_names[index]})"
            for index in iter_indices(node.find_uncertain_objects(entry, node.distractors))
        )
        yield from (
            f"(excludes {entry_name} {object_names[index]})"
            for index in iter_indices(excluded | entry.out_of_view & node.distractors)
        )

    def _compute_inclusion_cost(self, entry: Entry) -> int:
        """Return the action cost of using `entry`: its size and the positive part of its cost, encoded."""
        return self.objective_encoding.encode_value(max(0, entry.cost), entry.size)

    def _compute_omission_cost(self, weight: int) -> int:
        """Return the action cost of omitting an entry or attribute type of this `weight`: max(0, -weight), encoded."""
        return self.objective_encoding.encode_value(max(0, -weight))

    def _compute_node_omission_cost(self, node: DerivationNode) -> int:
        """Return the action cost of omitting all entries of `node`."""
        return sum(self._compute_omission_cost(entry.cost) for entry in node.entries)


def _check_core_constructs(nodes: Sequence[DerivationNode]) -> None:
    """Raise `NonCoreConstructError` if an entry of `nodes` needs a construct outside `CORE_CONSTRUCTS`."""
    constructs = {get_required_construct(entry.modifier) for node in nodes for entry in node.entries if entry.modifier}
    if non_core_constructs := [name for name in CONSTRUCTS if name in constructs and name not in CORE_CONSTRUCTS]:
        names = ", ".join(non_core_constructs)
        raise NonCoreConstructError(
            f"it covers the core language, and this problem also offers {names}; add --constructs core"
        )
