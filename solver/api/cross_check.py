"""Solving one problem with every backend, and comparing the optima that they prove."""

from collections.abc import Iterable
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct, structs

from solver.api.describer import Describer, Target
from solver.api.generation.confirmation import add_confirmation
from solver.api.generation.cost_limit import apply_cost_limit
from solver.api.generation.refusal import build_refusal
from solver.api.result import Result
from solver.backends.identifiers import make_slug
from solver.backends.planner.task import NonCoreConstructError
from solver.backends.protocol import Backend, Solution, SolverTimeoutError, UnsupportedProblemError
from solver.backends.registry import BACKEND_NAMES, create_backend
from solver.common.atomic_write import write_atomically
from solver.common.errors import BackendError, InputError
from solver.costs.weights import COST_SCALE
from solver.formats.scenes.native import to_document
from solver.language.syntax.description import CONSTRUCTS, CORE_CONSTRUCTS, Description

AgreementVerdict = Literal["agree", "differ", "unchecked"]

_NON_CORE_CONSTRUCTS = frozenset(CONSTRUCTS) - frozenset(CORE_CONSTRUCTS)


class BackendOutcome(Struct, frozen=True, omit_defaults=True):
    """One backend's outcome. Only the statuses `ok` and `indistinguishable` are proofs.

    A `timeout` may have a description that is not proved optimal. `wrong` means that the description fails the final
    verification, and `failed` that the solver crashed.
    """

    backend: str
    status: Literal["ok", "indistinguishable", "timeout", "skipped", "failed", "wrong"]
    cost: float | None = None
    size: int | None = None
    text: str | None = None
    description: Description | None = None
    reason: str | None = None


class BackendComparison(Struct, frozen=True):
    """The outcomes of all backends for one `language`: `full`, `core`, `none` or a list of constructs."""

    language: str
    verdict: AgreementVerdict
    outcomes: tuple[BackendOutcome, ...]


class CrossCheckReport(Struct, frozen=True):
    """The best verified `result` in the requested language, and the `comparisons`, the first in that language."""

    result: Result
    comparisons: tuple[BackendComparison, ...]

    @property
    def agrees(self) -> bool:
        """Whether every comparison agrees. False also if fewer than two backends have a proof."""
        return all(comparison.verdict == "agree" for comparison in self.comparisons)

    @property
    def differs(self) -> bool:
        """Whether any comparison found a disagreement or a wrong description."""
        return any(comparison.verdict == "differ" for comparison in self.comparisons)


class CrossChecker:
    """Compares `backends`, given as names or instances. One that is not installed, or is in `skip`, is `skipped`."""

    def __init__(
        self,
        backends: Iterable[str | Backend] = BACKEND_NAMES,
        *,
        skip: Iterable[str] = (),
        presolve: bool = True,
        ilp_solver: str | None = None,
    ) -> None:
        """Create a checker that compares the results of `backends`, except those whose names are in `skip`.

        `presolve` and `ilp_solver` configure the backends given by name. Raises InputError if fewer than two can run.
        """
        self._backends: list[Backend | BackendOutcome] = []
        skipped_names = set(skip)
        for backend in backends:
            if not isinstance(backend, str):
                self._backends.append(backend)
            elif backend in skipped_names:
                self._backends.append(BackendOutcome(backend, "skipped", reason="left out on request"))
            else:
                try:
                    self._backends.append(create_backend(backend, presolve, ilp_solver))
                except BackendError as error:
                    if backend == "pulp" and ilp_solver:
                        raise
                    self._backends.append(BackendOutcome(backend, "skipped", reason=str(error)))
        if sum(not isinstance(backend, BackendOutcome) for backend in self._backends) < 2:
            raise InputError("cross-check: it needs two backends, and fewer are installed and not skipped")

    def check(self, describer: Describer, target: Target = None) -> CrossCheckReport:
        """Solve for `target` with each backend in the language of `describer`, and compare the outcomes.

        If a backend does not support the problem and there is one target, compare again with only the core constructs.
        """
        context, target_indices = describer.locate_target(target)
        target_ids = tuple(context.knowledge.things[index].id for index in target_indices)
        comparisons = [self._compare_backends(describer, target_ids)]
        has_unsupported_backend = any(
            outcome.status == "skipped" and outcome is not backend
            for outcome, backend in zip(comparisons[0].outcomes, self._backends, strict=True)
        )
        if (
            has_unsupported_backend
            and len(target_ids) == 1
            and not describer.speaker.language.constructs.issubset(CORE_CONSTRUCTS)
        ):
            comparisons.append(self._compare_backends(describer.without_constructs(_NON_CORE_CONSTRUCTS), target_ids))
        result = _build_best_result(describer, target_ids, comparisons[0].outcomes)
        if broadened := describer.with_broader_noun(result):
            report = self.check(broadened, target)
            if describer.is_distinguishing(report.result):
                return CrossCheckReport(report.result, (*report.comparisons, *comparisons))
        return CrossCheckReport(result, tuple(comparisons))

    def _compare_backends(self, describer: Describer, target_ids: tuple[str, ...]) -> BackendComparison:
        """Return each backend's outcome for `target_ids` in the scene of `describer`, and whether they agree."""
        outcomes = tuple(
            backend if isinstance(backend, BackendOutcome) else _run_backend(backend, describer, target_ids)
            for backend in self._backends
        )
        return BackendComparison(
            _format_constructs(describer.speaker.language.constructs), _compute_verdict(outcomes), outcomes
        )


def cross_check(describer: Describer, target: Target = None) -> CrossCheckReport:
    """Solve for `target` with every installed backend and compare the outcomes. For many, reuse a `CrossChecker`."""
    return CrossChecker().check(describer, target)


def save_disagreement_scene(describer: Describer, report: CrossCheckReport, output_directory: Path) -> Path:
    """Write the scene of `describer`, with the target of `report`, to `output_directory` as JSON and return its path.

    An existing file with the same content is reused. One with other content is never overwritten.
    """
    document = to_document(describer.scene) | {"target": report.result.target}
    content = msgspec.json.format(msgspec.json.encode(document)) + b"\n"
    stem = f"disagreement-{make_slug(describer.scene.id)}-{make_slug(*report.result.target)}"
    path, suffix_number = output_directory / f"{stem}.json", 1
    while path.exists() and path.read_bytes() != content:
        suffix_number += 1
        path = output_directory / f"{stem}-{suffix_number}.json"
    if not path.exists():
        write_atomically({path: content})
    return path


def _run_backend(backend: Backend, describer: Describer, target_ids: tuple[str, ...]) -> BackendOutcome:
    """Solve for `target_ids` with `backend` and verify its best solution. Solver errors become the outcome's status."""
    context, problem, weights = describer.build_problem(target_ids)
    timeout_reason = f"no proof in {describer.speaker.time_limit:g} s"
    try:
        solutions = backend.solve(problem)
    except SolverTimeoutError:
        return BackendOutcome(backend.name, "timeout", reason=timeout_reason)
    except NonCoreConstructError:
        return BackendOutcome(backend.name, "skipped", reason="it covers only the core language")
    except (UnsupportedProblemError, InputError) as error:
        return BackendOutcome(backend.name, "skipped", reason=str(error))
    except BackendError as error:
        return BackendOutcome(backend.name, "failed", reason=str(error))
    if not solutions:
        return BackendOutcome(backend.name, "indistinguishable")
    solution = solutions[0]
    outcome = BackendOutcome(
        backend.name, "ok", solution.cost / COST_SCALE, solution.size, description=solution.description
    )
    if solution_error := context.find_solution_error(solution, target_ids, weights):
        return structs.replace(outcome, status="wrong", reason=f"its description fails the check: {solution_error}")
    outcome = structs.replace(outcome, text=context.realiser.realise_description(solution.description))
    return outcome if solution.optimal else structs.replace(outcome, status="timeout", reason=timeout_reason)


def _compute_verdict(outcomes: tuple[BackendOutcome, ...]) -> AgreementVerdict:
    """Return `differ` if `outcomes` conflict or one is wrong, `agree` if two or more are proofs, else `unchecked`."""
    proved_optima = [
        _get_cost_and_size(outcome) for outcome in outcomes if outcome.status in ("ok", "indistinguishable")
    ]
    # A description that is not proved optimal still refutes another backend's proof of a worse optimum.
    is_refuted = any(_get_cost_and_size(outcome) < optimum for outcome in outcomes for optimum in proved_optima)
    if is_refuted or any(outcome.status == "wrong" for outcome in outcomes):
        return "differ"
    return "agree" if len(proved_optima) > 1 else "unchecked"


def _get_cost_and_size(outcome: BackendOutcome) -> tuple[float, int]:
    """Return the cost and size of `outcome`, with an infinite cost if it has no description."""
    return (float("inf"), 0) if outcome.cost is None else (outcome.cost, outcome.size or 0)


def _build_best_result(
    describer: Describer, target_ids: tuple[str, ...], outcomes: tuple[BackendOutcome, ...]
) -> Result:
    """Return the result for the cheapest verified description in `outcomes`, else a refusal, a timeout or an error."""
    scene_id = describer.scene.id
    if valid_outcomes := [outcome for outcome in outcomes if outcome.text and outcome.status != "wrong"]:
        best = min(valid_outcomes, key=lambda outcome: (_get_cost_and_size(outcome), outcome.status != "ok"))
        assert best.description and best.cost is not None and best.size is not None
        solution = Solution(best.description, round(best.cost * COST_SCALE), best.size, best.status == "ok")
        context, problem, weights = describer.build_problem(target_ids)
        if description := apply_cost_limit(solution, context, weights):
            description = add_confirmation(description, solution.cost, context, weights)
            text = context.realiser.realise_description(description)
            return Result(
                scene_id, target_ids, "ok", text, best.cost, best.size, solution.optimal, best.backend, description
            )
        return build_refusal(problem.grammar, problem.targets, best.backend, best.cost)
    for outcome in outcomes:
        if outcome.status == "indistinguishable":
            problem = describer.build_problem(target_ids)[1]
            return build_refusal(problem.grammar, problem.targets, outcome.backend)
    if any(outcome.status == "timeout" for outcome in outcomes):
        return Result(scene_id, target_ids, "timeout", reason="no backend found a description in time")
    return Result(scene_id, target_ids, "invalid", error="no backend gave a sound answer")


def _format_constructs(constructs: frozenset[str]) -> str:
    """Return `full`, `core` or `none` if `constructs` is that group, and otherwise their comma-separated names."""
    group_names = {frozenset(CONSTRUCTS): "full", frozenset(CORE_CONSTRUCTS): "core", frozenset[str](): "none"}
    return group_names.get(constructs) or ",".join(name for name in CONSTRUCTS if name in constructs)
