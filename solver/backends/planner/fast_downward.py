"""Running Fast Downward as a subprocess. It is licensed under the GPL, so it is never imported."""

import math
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from solver.backends.planner.task import Plan
from solver.backends.protocol import POLL_INTERVAL_SECONDS, Problem
from solver.common.errors import BackendError

# Fast Downward stores a path's cost in 30 bits, including the sign.
MAX_PLAN_COST = 2**29 - 1
# The domain's quantified preconditions become axioms, with which only the blind heuristic is guaranteed admissible.
HEURISTIC = "blind()"

_UNSOLVABLE_EXIT_CODES = (10, 11)
_OUT_OF_MEMORY_EXIT_CODES = (20, 22, 24)


def find_executable() -> Path:
    """Return the path of Fast Downward's search executable. Raise `BackendError` if it is not installed."""
    package = find_spec("up_fast_downward")
    for directory in (package and package.submodule_search_locations) or ():
        path = Path(directory, "downward/builds/release/bin", "downward.exe" if sys.platform == "win32" else "downward")
        if path.is_file():
            return path
    raise BackendError('the planner is not installed; run: pip install "up-fast-downward>=1.0"')


def find_optimal_plan(executable_path: Path, domain_pddl: str, task_pddl: str, problem: Problem) -> Plan | None:
    """Return a minimum-cost plan for `task_pddl`, or None if it is proved unsolvable. `problem` gives the deadline.

    The translator and the search run without Fast Downward's driver, so that each is a direct child of this process and
    neither outlives the deadline.
    """
    with tempfile.TemporaryDirectory(prefix="singleout-") as directory_name:
        directory = Path(directory_name)
        (directory / "domain.pddl").write_text(domain_pddl, encoding="utf-8")
        (directory / "problem.pddl").write_text(task_pddl, encoding="utf-8")
        translate_command = [sys.executable, "-m", "fast_downward.translate", "domain.pddl", "problem.pddl"]
        if not _run_stage("translator", translate_command, directory, problem):
            return None
        # `max_time` ends the search even if this process is killed.
        remaining_seconds = problem.check_deadline()
        max_time = "infinity" if math.isinf(remaining_seconds) else math.ceil(remaining_seconds) + 1
        search_option = f"astar({HEURISTIC}, max_time={max_time})"
        search_command = [str(executable_path), "--search", search_option]
        if not _run_stage("search", search_command, directory, problem, directory / "output.sas"):
            return None
        return _read_plan(directory / "sas_plan")


def _run_stage(
    stage: str, command: Sequence[str], directory: Path, problem: Problem, input_path: Path = Path(os.devnull)
) -> bool:
    """Run `command` in `directory`. Return True if it succeeds, and False if it proves the task unsolvable.

    Raises `SolverTimeoutError` at the deadline of `problem`, and a `BackendError` that names `stage` on any other
    failure.
    """
    problem.check_deadline()
    try:
        with input_path.open("rb") as stdin:
            process = subprocess.Popen(
                command, stdin=stdin, stdout=subprocess.PIPE, stderr=subprocess.PIPE, cwd=directory
            )
    except OSError as error:
        raise BackendError(f"Fast Downward's {stage} did not start: {error.strerror}") from None
    stdout, stderr = _wait_for_output(process, problem)
    if process.returncode in _OUT_OF_MEMORY_EXIT_CODES:
        raise BackendError(f"Fast Downward's {stage} ran out of memory")
    if process.returncode and process.returncode not in _UNSOLVABLE_EXIT_CODES:
        last_lines = (stderr.strip() or stdout.strip()).decode(errors="replace").splitlines()[-1:]
        raise BackendError(": ".join([f"Fast Downward's {stage} failed with status {process.returncode}", *last_lines]))
    return process.returncode == 0


def _wait_for_output(process: subprocess.Popen[bytes], problem: Problem) -> tuple[bytes, bytes]:
    """Return the stdout and stderr of `process`. Kill it if `problem.check_deadline` raises before it exits."""
    with process:
        try:
            while True:
                with suppress(subprocess.TimeoutExpired):
                    return process.communicate(timeout=min(problem.check_deadline(), POLL_INTERVAL_SECONDS))
        finally:
            process.kill()


def _read_plan(path: Path) -> Plan:
    """Parse the plan file at `path`. Raise `BackendError` if it is missing or states no cost."""
    text = path.read_text(encoding="utf-8") if path.is_file() else ""
    if not (cost_match := re.search(r"^; cost = (\d+)", text, re.MULTILINE)):
        raise BackendError("Fast Downward's search reported success and wrote no plan")
    return Plan([line.strip("()").split() for line in text.splitlines() if line.startswith("(")], int(cost_match[1]))
