"""Backend lookup by name. Each backend is imported on first use."""

from solver.backends.protocol import Backend
from solver.common.errors import InputError, format_suggestion
lazy from solver.backends.asp.backend import get_shared_backend
lazy from solver.backends.ilp.backend import PulpBackend
lazy from solver.backends.planner.backend import PlannerBackend

BACKEND_NAMES = ("clingo", "pulp", "planner")


def create_backend(name: str, presolve: bool = True, ilp_solver: str | None = None) -> Backend:
    """Return the backend called `name`. `presolve` applies only to clingo, and `ilp_solver` only to PuLP.

    The clingo backend is shared within the process. Raises `InputError` for an unknown `name`, and `BackendError` if
    the solver is not installed.
    """
    if name == "clingo":
        return get_shared_backend(presolve)
    if name == "pulp":
        return PulpBackend(ilp_solver)
    if name == "planner":
        return PlannerBackend()
    raise InputError(f'backend: unknown backend "{name}"{format_suggestion(name, BACKEND_NAMES)}')
