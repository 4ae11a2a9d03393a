"""Runs a backend on one problem, and turns its solutions into verified and worded results."""

import time

from solver.api.domain_context import DomainContext
from solver.api.generation.confirmation import add_confirmation
from solver.api.generation.cost_limit import apply_cost_limit
from solver.api.result import Result
from solver.api.speaker import Speaker
from solver.backends.protocol import Problem, Solution, SolverTimeoutError, UnsupportedProblemError
from solver.common.errors import BackendError, InputError
from solver.costs.weights import COST_SCALE, Weights
from solver.language.syntax.description import Description
lazy from solver.api.explanation import build_explanation
lazy from solver.api.generation.refusal import build_refusal
lazy from solver.costs.description_features import extract_description_features


def solve_problem(
    speaker: Speaker, context: DomainContext, problem: Problem, weights: Weights, is_ranked: bool, explain: bool
) -> list[Result]:
    """Return the results of the backend of `speaker` for `problem`, or else one refusal or timeout result.

    With `is_ranked`, each result gets its rank. Raises `BackendError` if a solution fails the final check.
    """
    backend, objects, scene_id = speaker.backend, context.knowledge.things, context.knowledge.scene.id
    target_ids = tuple([objects[index].id for index in problem.targets])
    goal_id = None if problem.goal is None else objects[problem.goal].id

    def build_timeout(missing: str) -> Result:
        reason = f"no {missing} of {', '.join(target_ids)} was found in {speaker.time_limit:g} s"
        return Result(scene_id, target_ids, "timeout", backend=backend.name, reason=reason)

    try:
        solutions = backend.solve(problem)
    except SolverTimeoutError:
        return [build_timeout("description")]
    except UnsupportedProblemError as error:
        raise InputError(f"backend {backend.name}: {error}") from None
    results: list[Result] = []
    for solution in solutions:
        if solution_error := context.find_solution_error(solution, target_ids, weights, goal_id):
            raise BackendError(
                f"{scene_id}: {backend.name}'s description of {target_ids[0]} fails the check: {solution_error}"
            )
        if (description := apply_cost_limit(solution, context, weights)) is None:
            continue
        if not is_ranked and goal_id is None:
            description = add_confirmation(description, solution.cost, context, weights)
        result = _build_result(description, solution, target_ids, context, weights, backend.name)
        result.rank = len(results) + 1 if is_ranked else None
        result.explanation = build_explanation(description, context, weights) if explain else None
        results.append(result)
    if is_ranked and results and len(solutions) < problem.top and time.monotonic() >= problem.deadline:
        results.append(build_timeout("further description"))
    least_cost = solutions[0].cost / COST_SCALE if solutions else None
    return results or [build_refusal(problem.grammar, problem.targets, backend.name, least_cost)]


def _build_result(
    description: Description,
    solution: Solution,
    target_ids: tuple[str, ...],
    context: DomainContext,
    weights: Weights,
    backend_name: str,
) -> Result:
    """Return the result that words `description`, the final form of `solution`, for `target_ids`."""
    text, cost = context.realiser.realise_description(description), solution.cost / COST_SCALE
    result = Result(
        context.knowledge.scene.id,
        target_ids,
        "ok",
        text,
        cost,
        solution.size,
        solution.optimal,
        backend_name,
        description,
    )
    result.viewer, result.goal = context.get_required_viewer(description), solution.goal
    if solution.goal:
        result.viewer = result.viewer or context.get_required_viewer(solution.goal)
    elif weights.failure_log_odds:
        features = extract_description_features(description, text, context.knowledge)
        result.probability = round(weights.failure_log_odds.compute_success_probability(*features), 6)
    return result
