"""The planner backend."""

from solver.backends.planner import fast_downward
from solver.backends.planner.task import PlanningTask, read_pddl_domain
from solver.backends.protocol import Problem, Solution, UnsupportedProblemError


class PlannerBackend:
    """Finds one description of one target in the core language, with Fast Downward."""

    name = "planner"

    def __init__(self) -> None:
        self.executable_path = fast_downward.find_executable()

    def solve(self, problem: Problem) -> list[Solution]:
        """Return the solution of Fast Downward's cheapest plan for `problem`, or [] if there is no plan."""
        if problem.top > 1:
            raise UnsupportedProblemError("it finds one plan; for several descriptions use clingo or pulp")
        task = check_cost_overflow(PlanningTask(problem))
        plan = fast_downward.find_optimal_plan(self.executable_path, read_pddl_domain(), task.to_pddl(), problem)
        return [task.decode_plan(plan)] if plan else []


def check_cost_overflow(task: PlanningTask) -> PlanningTask:
    """Return `task` unchanged. Raise `UnsupportedProblemError` if a plan's cost might exceed `MAX_PLAN_COST`."""
    if task.compute_max_plan_cost() > fast_downward.MAX_PLAN_COST:
        raise UnsupportedProblemError(
            "a plan might overflow Fast Downward's costs; give smaller or rounder weights, or lower the depth"
        )
    return task
