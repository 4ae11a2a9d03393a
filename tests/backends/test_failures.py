"""Solvers that are missing, crash or time out, and problems that a backend does not support."""

import os
import subprocess
import sys

import pulp
import pytest

from solver import Describer, describe
from solver.backends.asp import program
from solver.backends.planner import fast_downward
from solver.backends.planner.backend import PlannerBackend
from solver.common.errors import BackendError, InputError
from solver.common.resources import CONFIGS_DIRECTORY

SCENE_PATH = CONFIGS_DIRECTORY / "scenes" / "table-3.yaml"
CORE_OPTIONS = {"constructs": "core", "costs": "equal"}

requires_posix = pytest.mark.skipif(os.name != "posix", reason="the stub solvers are shell scripts")


def write_stub_executable(path, script):
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return path


def create_stub_planner(path, script):
    """Return a PlannerBackend whose executable is the shell script `script`, written to `path`."""
    backend = PlannerBackend()
    backend.executable_path = write_stub_executable(path, script)
    return backend


def test_missing_planner_error_includes_install_command(monkeypatch):
    monkeypatch.setattr(fast_downward, "find_spec", lambda name: None)
    with pytest.raises(BackendError, match=r"pip install .*up-fast-downward"):
        describe(SCENE_PATH, backend="planner")


def test_planner_removes_temporary_files(planner, scratch):
    assert describe(SCENE_PATH, backend=planner, **CORE_OPTIONS).optimal
    assert not list(scratch.iterdir())


@requires_posix
@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("echo 'no such heuristic' >&2; exit 33", "status 33: no such heuristic"),
        ("kill -KILL $$", "status -9"),
        ("exit 22", "out of memory"),
        ("exit 12", "status 12"),
        ("exit 0", "wrote no plan"),
    ],
)
def test_planner_crash_raises_backend_error(planner, scratch, tmp_path, script, message):
    with pytest.raises(BackendError, match=message):
        describe(SCENE_PATH, backend=create_stub_planner(tmp_path / "downward", script), **CORE_OPTIONS)
    assert not list(scratch.iterdir())


@requires_posix
def test_planner_is_killed_after_time_limit(planner, scratch, tmp_path):
    backend = create_stub_planner(tmp_path / "downward", f"echo $$ > '{tmp_path}/pid'; exec sleep 600")
    for seconds in 1, 4, 16:
        assert describe(SCENE_PATH, backend=backend, time_limit=seconds, **CORE_OPTIONS).status == "timeout"
        if (tmp_path / "pid").exists():
            break
    with pytest.raises(ProcessLookupError):
        os.kill(int((tmp_path / "pid").read_text()), 0)
    assert not list(scratch.iterdir())


def test_tiny_time_limit_times_out_and_infinite_limit_solves(backend):
    assert describe(SCENE_PATH, backend=backend, time_limit=1e-9, presolve=False, **CORE_OPTIONS).status == "timeout"
    assert describe(SCENE_PATH, backend=backend, time_limit=float("inf"), **CORE_OPTIONS).optimal


def test_planner_defaults_to_core_language(planner):
    assert describe(SCENE_PATH, backend="planner").cost == describe(SCENE_PATH, constructs="core").cost


def test_planner_rejects_unsupported_problems(planner):
    with pytest.raises(InputError, match=r"also offers indefinite.*--constructs core"):
        describe(SCENE_PATH, backend=planner, constructs="full")
    with pytest.raises(InputError, match="no sets"):
        describe(SCENE_PATH, ["b1", "b2"], backend=planner, constructs="full")
    with pytest.raises(InputError, match="one plan"):
        Describer(SCENE_PATH, backend=planner, **CORE_OPTIONS).top("b1", 2)
    with pytest.raises(InputError, match="overflow"):
        describe(SCENE_PATH, backend=planner, constructs="core", costs={"entry": 999.9999, "types": {"viewer": 0.0001}})


def test_planner_accepts_full_language_if_it_adds_no_entries(planner):
    scene = {"objects": [{"id": "b", "type": "button"}, {"id": "l", "type": "lamp"}]}
    assert describe(scene, "b", backend=planner, costs="equal").text == "the button"


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_unknown_ilp_solver_error_lists_installed_solvers():
    with pytest.raises(BackendError, match=r'"higs" is not installed \(did you mean "HiGHS"\?\); PuLP finds .*HiGHS'):
        describe(SCENE_PATH, backend="pulp", ilp_solver="higs")


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_every_installed_ilp_solver_finds_optimum_and_proves_infeasibility(scratch):
    identical_buttons = {"objects": [{"id": name, "type": "button"} for name in "ab"]}
    for name in pulp.listSolvers(onlyAvailable=True):
        # The green button on the left, to the left of the picture.
        costs = {"types": {"absolute": -1, "taxonomic": -1, "viewer": -0.0001, "micro-landmark": -1}}
        options = {"backend": "pulp", "ilp_solver": name.lower(), "constructs": "core", "costs": costs}
        result = describe(SCENE_PATH, **options)
        assert (result.cost, result.optimal) == (-3.0001, True)
        assert describe(identical_buttons, "a", **options).status == "indistinguishable"
    assert not list(scratch.iterdir())


@requires_posix
@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_ilp_solver_crash_names_solver_and_removes_temporary_files(scratch, tmp_path, monkeypatch):
    write_stub_executable(tmp_path / "cbc", "exit 1")
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    with pytest.raises(BackendError, match="COIN_CMD failed"):
        describe(SCENE_PATH, backend="pulp", ilp_solver="COIN_CMD", **CORE_OPTIONS)
    assert not list(scratch.iterdir())


def test_ilp_and_planner_backends_do_not_import_asp_backend():
    code = (
        "import sys, solver.backends.ilp.backend, solver.backends.planner.backend;"
        "print([name for name in sys.modules if name.startswith(('clingo', 'solver.backends.asp'))])"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "[]\n"


def test_problem_over_synchronous_conflict_limit_is_solved_to_optimality(monkeypatch):
    expected = Describer(SCENE_PATH, **CORE_OPTIONS).top(None, 4)
    recorded_calls, solve_until_deadline = [], program._solve_until_deadline
    monkeypatch.setattr(program, "_MAX_SYNCHRONOUS_CONFLICT_COUNT", 0)
    monkeypatch.setattr(
        program,
        "_solve_until_deadline",
        lambda *arguments: recorded_calls.append(arguments) or solve_until_deadline(*arguments),
    )
    assert Describer(SCENE_PATH, **CORE_OPTIONS).top(None, 4) == expected
    assert recorded_calls and len(expected) == 4 and all(result.optimal for result in expected)
