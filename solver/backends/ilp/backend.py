"""The PuLP backend."""

from solver.backends.ilp import solvers
from solver.backends.ilp.formulation import Formulation
from solver.backends.protocol import Problem, Solution, SolverTimeoutError


class PulpBackend:
    """Solves a problem as a binary program with the PuLP solver `solver_name`, by default HiGHS."""

    name = "pulp"

    def __init__(self, solver_name: str | None = None) -> None:
        self.solver_name = solvers.resolve_solver_name(solver_name or solvers.DEFAULT_SOLVER)

    def solve(self, problem: Problem) -> list[Solution]:
        """Return up to `problem.top` solutions that differ in content, re-solving with each assignment excluded."""
        formulation = Formulation(problem)
        program, objective = formulation.program, formulation.build_objective()
        solution_by_content: dict[object, Solution] = {}
        try:
            while assignment := solvers.minimize_objective(program, objective, self.solver_name, problem):
                solution = formulation.decode_solution(*assignment)
                solution_by_content.setdefault(solution.content_key, solution)
                if len(solution_by_content) == problem.top or not assignment.optimal:
                    break
                formulation.exclude_assignment(assignment.true_variables)
        except SolverTimeoutError:
            if not solution_by_content:
                raise
        return list(solution_by_content.values())
