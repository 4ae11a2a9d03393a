"""The planning problem of Garoufi and Koller (2011, section 5) as an integer program, with one variable per operator.

The order of a plan does not matter, so the program only chooses its operators. It is built from the unreduced
derivation trees and shares nothing with the answer-set programs or their presolve.
"""

from collections import defaultdict
from collections.abc import Set

from solver.backends.derivation import FactBudget, build_derivation_trees, build_solution
from solver.backends.identifiers import make_entry_label, make_slug
from solver.backends.ilp.binary_program import BinaryProgram, Term, Variable, evaluate_terms, make_terms
from solver.backends.ilp.distinguishing import add_distinguishing_constraints
from solver.backends.objective import ObjectiveEncoding
from solver.backends.protocol import Problem, Solution
from solver.grammar.entry import Entry
from solver.grammar.tree import DerivationNode
from solver.language.syntax.description import ATTRIBUTE_TYPES


class Formulation:
    """The binary program for a problem.

    The sum of `cost_terms` minus `cost_offset` is the description's cost in ten-thousandths. The sum of `size_terms` is
    its size.
    """

    def __init__(self, problem: Problem) -> None:
        """Build the variables, constraints and objective terms for the derivation trees of `problem`."""
        self.problem = problem
        self.roots = build_derivation_trees(problem)
        self.program = BinaryProgram(FactBudget(problem))
        self.cost_terms: list[Term] = []
        self.size_terms: list[Term] = []
        self.cost_offset = sum(max(0, -weight) for weight in problem.type_weights)
        self._operators: dict[Variable, tuple[DerivationNode, Entry]] = {}
        variable_by_root = {root: self._add_phrase(root) for root in self.roots}
        for target in problem.all_referents:
            self.program.add_exactly_one(
                [variable for root, variable in variable_by_root.items() if target in root.referents]
            )
        self._add_type_constraints()

    def build_objective(self) -> list[Term]:
        """Return the terms of one objective that minimises cost first, then size."""
        encoding = ObjectiveEncoding.from_problem(self.problem, self.roots)
        size_by_variable = dict(self.size_terms)
        return [
            (variable, encoding.encode_value(cost, size_by_variable.get(variable, 0)))
            for variable, cost in self.cost_terms
        ]

    def decode_solution(self, true_variables: Set[Variable], optimal: bool) -> Solution:
        """Build the solution that consists of the entries whose variables are in `true_variables`."""
        chosen_entries: dict[DerivationNode, list[Entry]] = defaultdict(list)
        for variable, (node, entry) in self._operators.items():
            if variable in true_variables:
                chosen_entries[node].append(entry)
        cost = evaluate_terms(self.cost_terms, true_variables) - self.cost_offset
        size = evaluate_terms(self.size_terms, true_variables)
        return build_solution(self.problem, self.roots, chosen_entries, cost, size, optimal)

    def exclude_assignment(self, true_variables: Set[Variable]) -> None:
        """Add a constraint that forbids exactly the set of operators in `true_variables`."""
        terms = [(variable, 1 if variable in true_variables else -1) for variable in self._operators]
        self.program.add_at_most(terms, evaluate_terms(terms, true_variables) - 1)

    def _add_phrase(self, node: DerivationNode) -> Variable:
        """Add the variables and constraints of the subtree at `node`, and return the variable for using its phrase."""
        self.problem.check_deadline()
        program, grammar = self.program, self.problem.grammar
        name = make_slug(*(grammar.knowledge.things[referent].id for referent in node.referents))
        phrase_variable = program.add_variable(f"phrase_{name}")
        self.cost_terms.append((phrase_variable, node.cost))
        operators = {program.add_variable(f"say_{name}_{make_entry_label(entry)}"): entry for entry in node.entries}
        variables_by_slot: dict[int, list[Variable]] = defaultdict(list)
        for variable, entry in operators.items():
            self._operators[variable] = node, entry
            self.cost_terms.append((variable, entry.cost))
            self.size_terms.append((variable, entry.size))
            if entry.is_required:
                program.add_implication(phrase_variable, [variable])
            if not entry.slots:
                program.add_implication(variable, [phrase_variable])
            for slot in entry.slots:
                variables_by_slot[slot].append(variable)
        program.add_implication(phrase_variable, operators)
        for variables in variables_by_slot.values():
            program.add_at_most([*make_terms(variables), (phrase_variable, -1)], 0)
        relation_variables = [variable for variable, entry in operators.items() if entry.role == "relation"]
        program.add_at_most([*make_terms(relation_variables), (phrase_variable, -grammar.limits.max_relations)], 0)
        add_distinguishing_constraints(self.problem, program, node, phrase_variable, operators)
        for landmark, child in node.children.items():
            child_variable = self._add_phrase(child)
            parent_variables = [
                variable for variable, entry in operators.items() if landmark in entry.definite_landmarks
            ]
            program.add_implication(child_variable, parent_variables)
            program.add_at_most([*make_terms(parent_variables), (child_variable, -1)], 0)
        return phrase_variable

    def _add_type_constraints(self) -> None:
        """Charge each attribute type of weight v: max(0, v) if used, else max(0, -v) for `non-<type>` (section 5.2)."""
        program = self.program
        top_level_operators = [
            (variable, entry) for variable, (node, entry) in self._operators.items() if node.depth == 0
        ]
        for type_index, (name, weight) in enumerate(zip(ATTRIBUTE_TYPES, self.problem.type_weights, strict=True)):
            use_variable = program.add_variable(make_slug("use", name))
            non_use_variable = program.add_variable(make_slug("non", name))
            self.cost_terms += [(use_variable, max(0, weight)), (non_use_variable, max(0, -weight))]
            program.add_exactly_one([use_variable, non_use_variable])
            entry_variables = [variable for variable, entry in top_level_operators if entry.type_index == type_index]
            program.add_implication(use_variable, entry_variables)
            for entry_variable in entry_variables:
                program.add_implication(entry_variable, [use_variable])
