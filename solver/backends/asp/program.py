"""Grounding and solving the programs in encodings/."""

import time
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import count

import clingo
from msgspec import Struct, structs

from solver.backends.asp.facts import Fact, format_facts
from solver.backends.derivation import FactBudget
from solver.backends.protocol import POLL_INTERVAL_SECONDS, Problem, SolverTimeoutError, check_deadline
from solver.common.cancellation import check_cancelled
from solver.common.errors import BackendError
from solver.common.resources import ENCODINGS_DIRECTORY
lazy from solver.backends.solver_process import stream_from_subprocess

BASE_ENCODING_FILES = ("derivation.lp", "distinguishing.lp", "cost.lp")
# Optimising cost, then size, then the tie-break levels in sequence is much faster on hard problems.
_HIERARCHICAL_OPTIMIZATION_OPTIONS = ("--opt-strategy=bb,hier",)
# Grounding cannot be interrupted. This many facts take about 0.25 s; larger problems run in a subprocess.
_MAX_IN_PROCESS_FACT_COUNT = 40_000
# An interruptible search needs a thread, which takes longer to start than a small problem takes to solve.
_MAX_SYNCHRONOUS_FACT_COUNT = 2_000
_MAX_SYNCHRONOUS_CONFLICT_COUNT = 500


class Answer(Struct, frozen=True, gc=False):
    """An answer set: the sorted indices of the chosen entries, and the cost and size that clingo reports."""

    entry_indices: tuple[int, ...]
    cost: int
    size: int
    optimal: bool = True


@cache
def read_encoding(filename: str) -> str:
    """Return the text of the file `filename` in encodings/."""
    return (ENCODINGS_DIRECTORY / filename).read_text(encoding="utf-8")


def ground_program(facts: str, *extra_filenames: str, options: Sequence[str] = ()) -> clingo.Control:
    """Ground `facts` with `BASE_ENCODING_FILES` and `extra_filenames`. `options` are clingo command-line options."""
    control = clingo.Control(["--warn=none", *options])
    control.enable_cleanup = False
    control.add("".join([facts, *map(read_encoding, (*BASE_ENCODING_FILES, *extra_filenames))]))
    control.ground([("base", [])])
    return control


def iter_answers(facts: Iterable[Fact], problem: Problem) -> Iterator[Answer]:
    """Return an iterator over the answers for `facts`, best first. Read more than one only if `problem.top` > 1.

    At the deadline it ends with an answer that is not proved optimal, or raises `SolverTimeoutError`.
    """
    budget = FactBudget(problem)
    arguments = "".join(map(format_facts, budget.iter_batches(facts))), problem.top > 1, problem.deadline
    if budget.fact_count <= _MAX_SYNCHRONOUS_FACT_COUNT:
        return _ground_and_solve(*arguments, is_small=True)
    if budget.fact_count <= _MAX_IN_PROCESS_FACT_COUNT:
        return _ground_and_solve(*arguments)
    return stream_from_subprocess("clingo", problem.deadline, _ground_and_solve, *arguments)


def _ground_and_solve(
    facts: str, needs_alternatives: bool, deadline: float, is_small: bool = False
) -> Iterator[Answer]:
    """Yield the answers for `facts`, best first. With `needs_alternatives`, each differs from all previous ones.

    With `is_small`, the search runs synchronously until it exceeds the conflict limit.
    """
    try:
        options = [
            *_HIERARCHICAL_OPTIMIZATION_OPTIONS,
            *[f"--solve-limit={_MAX_SYNCHRONOUS_CONFLICT_COUNT}"] * is_small,
        ]
        control = ground_program(facts, *(["alternatives.lp"] if needs_alternatives else []), options=options)
        for answer_number in map(clingo.Number, count()):
            check_deadline(deadline)
            answer, is_proved = _solve_synchronously(control) if is_small else (None, False)
            if not is_proved:
                is_small, answer = False, _solve_until_deadline(control, deadline)
            if answer is None:
                return
            yield answer
            if not answer.optimal:
                return
            answer_parts = [
                ("gave", [answer_number, clingo.Number(entry_index)]) for entry_index in answer.entry_indices
            ]
            control.ground([*answer_parts, ("differ", [answer_number])])
    except RuntimeError as error:
        raise BackendError(f"clingo failed: {error}") from None


def _solve_synchronously(control: clingo.Control) -> tuple[Answer | None, bool]:
    """Return the best answer within the conflict limit, and whether the search completed. If not, remove the limit."""
    answers: list[Answer] = []
    is_proved = control.solve(on_last=lambda model: answers.append(_decode_model(model))).exhausted
    if not is_proved:
        control.configuration.solve.solve_limit = "umax"  # type: ignore[union-attr]
    return answers[-1] if answers else None, is_proved


def _solve_until_deadline(control: clingo.Control, deadline: float) -> Answer | None:
    """Return the best answer found by `deadline`, or None if there is proved to be none.

    Raises `SolverTimeoutError` if the deadline passes before the first answer.
    """
    remaining_seconds = check_deadline(deadline)
    answers: list[Answer] = []
    with control.solve(on_model=lambda model: answers.append(_decode_model(model)), async_=True) as handle:
        while not handle.wait(min(remaining_seconds, POLL_INTERVAL_SECONDS)):
            check_cancelled()
            if (remaining_seconds := deadline - time.monotonic()) <= 0:
                handle.cancel()
                break
        is_proved = handle.get().exhausted
    if not (answers or is_proved):
        raise SolverTimeoutError
    return structs.replace(answers[-1], optimal=is_proved) if answers else None


def _decode_model(model: clingo.Model) -> Answer:
    cost, size, *_ = model.cost
    return Answer(tuple(sorted(atom.arguments[0].number for atom in model.symbols(shown=True))), cost, size)
