"""A linear program in binary variables, stored in exact integers so that a solver's assignment can be verified."""

from collections.abc import Iterable, Set

from solver.backends.derivation import FactBudget

type Variable = int
type Term = tuple[Variable, int]
type Constraint = tuple[tuple[Term, ...], int]


def make_terms(variables: Iterable[Variable], coefficient: int = 1) -> list[Term]:
    return [(variable, coefficient) for variable in variables]


def evaluate_terms(terms: Iterable[Term], true_variables: Set[Variable]) -> int:
    """Return the sum of `terms` when `true_variables` are 1 and all other variables are 0."""
    return sum(coefficient for variable, coefficient in terms if variable in true_variables)


class BinaryProgram:
    """Binary variables, identified by index, and deduplicated constraints of the form `sum(terms) <= bound`."""

    def __init__(self, budget: FactBudget) -> None:
        self.budget = budget
        self.variable_names: list[str] = []
        self.constraints: dict[Constraint, None] = {}

    def add_variable(self, name: str) -> Variable:
        """Add a variable and return its index, which is appended to `name` to make it unique."""
        self.variable_names.append(f"{name}_{len(self.variable_names)}")
        return len(self.variable_names) - 1

    def add_at_most(self, terms: Iterable[Term], bound: int) -> None:
        """Add the constraint `sum(terms) <= bound`, and count its terms against `budget` unless it is a duplicate."""
        coefficients: dict[Variable, int] = {}
        for variable, coefficient in terms:
            coefficients[variable] = coefficients.get(variable, 0) + coefficient
        previous_count = len(self.constraints)
        self.constraints[tuple(coefficients.items()), bound] = None
        self.budget.count_facts(len(coefficients) if len(self.constraints) > previous_count else 0)

    def add_implication(self, premise: Variable, conclusions: Iterable[Variable]) -> None:
        """Require at least one of `conclusions` to be 1 if `premise` is 1."""
        self.add_at_most([(premise, 1), *make_terms(conclusions, -1)], 0)

    def add_exactly_one(self, variables: list[Variable]) -> None:
        self.add_at_most(make_terms(variables), 1)
        self.add_at_most(make_terms(variables, -1), -1)

    def add_conditional_exclusion(self, variables: Iterable[Variable], *conditions: Iterable[Variable]) -> None:
        """Require all `variables` to be 0 if all `conditions` hold.

        A condition lists mutually exclusive variables, and holds if one of them is 1.
        """
        if unique_variables := dict.fromkeys(variables):
            terms = [term for condition in conditions for term in make_terms(condition, len(unique_variables))]
            self.add_at_most(make_terms(unique_variables) + terms, len(unique_variables) * len(conditions))

    def is_satisfied_by(self, true_variables: Set[Variable]) -> bool:
        return all(evaluate_terms(terms, true_variables) <= bound for terms, bound in self.constraints)
