"""Solving and exporting a binary program with PuLP and the solvers that it supports."""

import inspect
import math
import tempfile
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import pulp

from solver.backends import solver_process
from solver.backends.ilp.binary_program import BinaryProgram, Constraint, Term, Variable, evaluate_terms
from solver.backends.protocol import Problem, SolverTimeoutError, check_deadline
from solver.common.errors import BackendError, format_suggestion

DEFAULT_SOLVER = "HiGHS"
_SOLVER_ALIASES = {"CBC": ("COIN_CMD",)}

_make_expression = pulp.LpAffineExpression.from_list

# On small programs, which most of these are, the feasibility jump heuristic takes longer than the optimality proof.
_SOLVER_OPTIONS: dict[str, dict[str, Any]] = {"HiGHS": {"mip_heuristic_run_feasibility_jump": False}}

# HiGHS is a library, and for long periods it checks neither for Ctrl-C nor its time limit. It therefore runs in this
# process only within these limits, and otherwise in a subprocess.
_MAX_IN_PROCESS_TERM_COUNT = 50_000
_IN_PROCESS_TIMEOUT_SECONDS = 0.5


class _PicklableModel(NamedTuple):
    """The input to PuLP, in a form that can be sent to a subprocess."""

    variable_names: list[str]
    constraints: list[Constraint]
    objective: list[tuple[Variable, float]]


class Assignment(NamedTuple):
    """The variables that a solver set to 1, and whether it proved the assignment optimal."""

    true_variables: frozenset[Variable]
    optimal: bool


def resolve_solver_name(name: str) -> str:
    """Return PuLP's spelling of the solver `name`. Raise `BackendError` if that solver is not available."""
    if name == DEFAULT_SOLVER and pulp.getSolver(name, msg=False).available():
        return name
    available_names: list[str] = pulp.listSolvers(onlyAvailable=True)
    for spelling in name.upper(), f"{name.upper()}_CMD", *_SOLVER_ALIASES.get(name.upper(), ()):
        for available_name in available_names:
            if available_name.upper() == spelling:
                return available_name
    hint = format_suggestion(name, available_names)
    raise BackendError(
        f'ilp-solver: "{name}" is not installed{hint}; PuLP finds {", ".join(available_names) or "no solver"}'
    )


def minimize_objective(
    program: BinaryProgram, objective: list[Term], solver_name: str, problem: Problem
) -> Assignment | None:
    """Return the best assignment found by `problem.deadline`, or None if `program` is proved infeasible.

    Raises `SolverTimeoutError` if no feasible assignment is found in time, and `BackendError` if the solver fails.
    """
    if any(not terms and bound < 0 for terms, bound in program.constraints):
        return None
    model = _PicklableModel(program.variable_names, list(program.constraints), list(objective))
    deadline = problem.deadline

    def solve_in_process(attempt_deadline: float) -> Assignment | None:
        return _solve_model(model, solver_name, attempt_deadline)

    def solve_in_subprocess(attempt_deadline: float) -> Assignment | None:
        return solver_process.call_in_subprocess(
            solver_name, attempt_deadline, _solve_model, model, solver_name, attempt_deadline
        )

    if solver_name != DEFAULT_SOLVER:
        attempts = [(solve_in_process, deadline)]
    elif program.budget.fact_count <= _MAX_IN_PROCESS_TERM_COUNT:
        attempts = [
            (solve_in_process, min(deadline, time.monotonic() + _IN_PROCESS_TIMEOUT_SECONDS)),
            (solve_in_subprocess, deadline),
        ]
    else:
        attempts = [(solve_in_subprocess, deadline)]
    unproved_assignments = []
    for solve, attempt_deadline in attempts:
        with suppress(SolverTimeoutError):
            if (assignment := solve(attempt_deadline)) is None:
                return None
            if program.is_satisfied_by(assignment.true_variables):
                if assignment.optimal:
                    return assignment
                unproved_assignments.append(assignment)
            elif assignment.optimal:
                raise BackendError(f"{solver_name} failed: its answer breaks a constraint")
    if not unproved_assignments:
        raise SolverTimeoutError
    return min(unproved_assignments, key=lambda assignment: evaluate_terms(objective, assignment.true_variables))


def format_mps(program: BinaryProgram, objective: Iterable[tuple[Variable, float]], problem: Problem) -> str:
    """Return `program` with `objective` as the text of an MPS file, within the deadline of `problem`."""
    model = _PicklableModel(program.variable_names, list(program.constraints), list(objective))
    with tempfile.TemporaryDirectory(prefix="singleout-") as directory:
        path = Path(directory, "problem.mps")
        if program.budget.fact_count <= _MAX_IN_PROCESS_TERM_COUNT:
            _write_mps(model, path, problem.deadline)
        else:
            solver_process.call_in_subprocess("PuLP", problem.deadline, _write_mps, model, path, problem.deadline)
        return path.read_text(encoding="ascii")


def _write_mps(model: _PicklableModel, path: Path, deadline: float) -> None:
    _build_pulp_problem(model, deadline)[0].writeMPS(str(path))


def _solve_model(model: _PicklableModel, solver_name: str, deadline: float) -> Assignment | None:
    """Solve `model` in this process. Return None if it is proved infeasible."""
    pulp_problem, variables = _build_pulp_problem(model, deadline)
    try:
        has_solution, is_optimal = _run_solver(pulp_problem, solver_name, check_deadline(deadline))
    except (pulp.PulpError, OSError) as error:
        raise BackendError(f"{solver_name} failed: {' '.join(str(error).split())}") from None
    if not has_solution:
        return None
    true_variables = frozenset(index for index, variable in enumerate(variables) if (variable.varValue or 0) > 0.5)
    return Assignment(true_variables, is_optimal)


def _build_pulp_problem(model: _PicklableModel, deadline: float) -> tuple[Any, list[Any]]:
    """Return `model` as a `pulp.LpProblem`, and its PuLP variables in index order."""
    pulp_problem = pulp.LpProblem("description", pulp.LpMinimize)
    variables = [pulp_problem.add_variable(name, cat="Binary") for name in model.variable_names]
    pulp_problem.setObjective(
        _make_expression([(variables[index], coefficient) for index, coefficient in model.objective])
    )
    for terms, bound in model.constraints:
        check_deadline(deadline)
        pulp_problem.addConstraint(
            _make_expression([(variables[index], coefficient) for index, coefficient in terms]) <= bound
        )
    return pulp_problem, variables


def _run_solver(pulp_problem: Any, solver_name: str, timeout_seconds: float) -> tuple[bool, bool]:
    """Solve `pulp_problem` in place, and return whether it has a solution and whether that is proved optimal.

    With neither a solution nor an infeasibility proof, raises `SolverTimeoutError` or `BackendError`.
    """
    time_limit = (
        None
        if math.isinf(timeout_seconds)
        else timeout_seconds
        if solver_name == DEFAULT_SOLVER
        else math.ceil(timeout_seconds)
    )
    solver = _create_solver(solver_name, msg=False, timeLimit=time_limit)
    start_time = time.monotonic()
    if hasattr(solver, "tmpDir"):
        # A command-line solver that crashes or is interrupted does not delete its temporary files.
        with tempfile.TemporaryDirectory(prefix="singleout-") as solver.tmpDir:
            outcome = pulp_problem.solve(solver)
    else:
        outcome = pulp_problem.solve(solver)
    is_timed_out = time.monotonic() - start_time >= 0.9 * timeout_seconds
    has_solution, is_optimal = outcome.has_solution, outcome.status == pulp.LpSolveStatus.Optimal
    is_infeasible = outcome.status == pulp.LpSolveStatus.Infeasible
    # At the time limit, some solvers report any incumbent as optimal, and the lack of one as infeasible.
    if has_solution or (is_infeasible and not is_timed_out):
        return has_solution, is_optimal and not is_timed_out
    if is_timed_out:
        raise SolverTimeoutError
    raise BackendError(f"{solver_name} failed: it stopped with neither an answer nor a proof")


def _create_solver(solver_name: str, **options: Any) -> Any:
    # Set the optimality gaps to 0. The few solvers that have no gap parameter use 0 by default.
    parameters = inspect.signature(type(pulp.getSolver(solver_name, msg=False))).parameters
    gap_options = {gap: 0 for gap in ("gapRel", "gapAbs") if gap in parameters}
    return pulp.getSolver(solver_name, **options, **gap_options, **_SOLVER_OPTIONS.get(solver_name, {}))
