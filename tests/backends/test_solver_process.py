"""Large and long-running problems are solved in a subprocess that can be terminated."""

import os
import random
import signal
import subprocess
import time

import pytest

from solver import BackendError, Batch, Describer, InputError, describe, export
from solver.backends import derivation, solver_process
from solver.backends.asp import program
from solver.backends.ilp import solvers
from solver.backends.protocol import SolverTimeoutError
from tests.batch.scenes import SOLVE_COMMAND, generate_rooms, has_exited, wait_until, write_scenes

NO_DEADLINE = float("inf")
ROOM_SCENE = generate_rooms(1)[0]


def test_subprocess_that_ignores_deadline_is_terminated():
    psutil = pytest.importorskip("psutil")
    previous_children = psutil.Process().children()
    with pytest.raises(SolverTimeoutError):
        solver_process.call_in_subprocess("sleeper", time.monotonic() + 0.1, time.sleep, 10**6)
    assert set(psutil.Process().children()) <= set(previous_children)


def test_subprocess_exit_without_result_raises_backend_error():
    with pytest.raises(BackendError, match=r"quitter failed.*status 0"):
        list(solver_process.stream_from_subprocess("quitter", NO_DEADLINE, os._exit, 0))


def test_exception_propagates_to_parent_and_stdout_does_not_corrupt_result():
    assert solver_process.call_in_subprocess("printer", NO_DEADLINE, os.write, 1, b"noise") == 5
    with pytest.raises(ValueError, match="invalid literal"):
        solver_process.call_in_subprocess("parser", NO_DEADLINE, int, "x")


@pytest.mark.parametrize("backend_name", ["clingo", "pulp"])
def test_subprocess_results_match_in_process_results(backend_name, monkeypatch):
    describer = Describer(ROOM_SCENE, backend=backend_name, presolve=False)
    expected = [(result.cost, result.size, result.optimal) for result in describer.top("o0", 2)]
    monkeypatch.setattr(program, "_MAX_IN_PROCESS_FACT_COUNT", 0)
    monkeypatch.setattr(solvers, "_IN_PROCESS_TIMEOUT_SECONDS", 0)
    assert [(result.cost, result.size, result.optimal) for result in describer.top("o0", 2)] == expected


def test_subprocess_export_matches_in_process_export(monkeypatch, tmp_path):
    expected = export(Describer(ROOM_SCENE), "o0", "mps", tmp_path)[0].read_text()
    monkeypatch.setattr(solvers, "_MAX_IN_PROCESS_TERM_COUNT", 0)
    assert export(Describer(ROOM_SCENE), "o0", "mps", tmp_path)[0].read_text() == expected


def test_batch_worker_can_solve_large_problem(tmp_path):
    scene = generate_rooms(1, 400)[0] | {"target": "o0"}
    scene["objects"][0]["type"] = "piano"
    speaker = Describer(scene, presolve=False, costs="equal").speaker
    (result,) = Batch(write_scenes(tmp_path / "s.json", scene), speaker, all=False, jobs=2)
    assert (result.text, result.optimal) == ("the piano", True)


def test_thousands_of_objects_without_presolve_time_out():
    assert describe(generate_rooms(1, 3_000)[0], "o0", presolve=False, time_limit=0.3).status == "timeout"


def test_problem_over_fact_limit_is_rejected(backend, monkeypatch):
    monkeypatch.setattr(derivation, "MAX_FACT_COUNT", 20)
    with pytest.raises(InputError, match="limit of 20 facts"):
        describe(ROOM_SCENE, "o0", backend=backend, presolve=False)


@pytest.mark.parametrize("export_format", ["lp", "mps", "pddl"])
def test_export_over_fact_limit_is_rejected(export_format, monkeypatch, tmp_path):
    monkeypatch.setattr(derivation, "MAX_FACT_COUNT", 20)
    with pytest.raises(InputError, match="limit of 20 facts"):
        export(Describer(ROOM_SCENE, constructs="core"), "o0", export_format, tmp_path)


@pytest.mark.skipif(os.name != "posix", reason="it sends signals")
@pytest.mark.parametrize("signal_number", [signal.SIGINT, signal.SIGTERM])
def test_highs_subprocess_exits_when_command_is_signaled(signal_number, tmp_path):
    psutil = pytest.importorskip("psutil")
    # A set cover that takes HiGHS minutes: each of 120 attributes excludes a random seventh of 500 distractors.
    rng = random.Random(0)
    attribute_maps = [
        {f"a{attribute_index}": "y" if index and rng.random() < 1 / 7 else "x" for attribute_index in range(120)}
        for index in range(500)
    ]
    objects = [
        {"id": f"o{index}", "type": "mug", "attributes": attributes} for index, attributes in enumerate(attribute_maps)
    ]
    scene = write_scenes(tmp_path / "s.json", {"objects": objects, "target": "o0"})
    command = [*SOLVE_COMMAND, scene, "--backend", "pulp", "--constructs", "attribute", "--time-limit", "inf"]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as process:
        try:
            wait_until(psutil.Process(process.pid).children)
            (highs_process,) = psutil.Process(process.pid).children()
            wait_until(lambda: highs_process.cpu_times().user > 1)
            process.send_signal(signal_number)
            assert process.communicate(timeout=120)[1] == b""
        finally:
            process.kill()
    wait_until(lambda: has_exited(highs_process))
