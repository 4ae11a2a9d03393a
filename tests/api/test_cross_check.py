import json
from pathlib import Path

import pytest
from msgspec import structs

from solver import Describer
from solver.api.cross_check import CrossChecker
from solver.backends.ilp.backend import PulpBackend
from solver.backends.planner import fast_downward
from solver.backends.protocol import SolverTimeoutError
from solver.cli.main import solve
from solver.common.errors import BackendError
from solver.common.resources import CONFIGS_DIRECTORY
from solver.formats.scenes.loader import read_scenes

SCENE_PATH = str(CONFIGS_DIRECTORY / "scenes" / "table-3.yaml")
# For b1, "the left one" costs 1, and "the one to the left of the picture" 2.
COSTS = {"types": {"viewer": 1, "micro-landmark": 2, "distractor-landmark": 5, "taxonomic": 1, "absolute": 1}}

solve_correctly = PulpBackend.solve


def solve_with_wrong_weights(backend, problem):
    return solve_correctly(
        backend, structs.replace(problem, type_weights=tuple(weight + 1 for weight in problem.type_weights))
    )


def return_second_best(backend, problem):
    return solve_correctly(backend, structs.replace(problem, top=2))[1:]


def return_no_solution(backend, problem):
    return []


def return_ambiguous_description(backend, problem):
    (best,) = solve_correctly(backend, problem)
    return [structs.replace(best, description=structs.replace(best.description, type="button", modifiers=()))]


def return_unproved_solution(backend, problem):
    return [structs.replace(best, optimal=False) for best in solve_correctly(backend, problem)]


def make_raising_method(error):
    def raise_error(backend, problem):
        raise error

    return raise_error


def compare_backends(*solve_functions, costs=COSTS):
    """Cross-check one PuLP backend per function in `solve_functions`; return the verdict and their statuses."""
    backends = [type("Altered", (PulpBackend,), {"solve": solve_function})() for solve_function in solve_functions]
    report = CrossChecker(backends).check(Describer(SCENE_PATH, costs=costs, constructs="core"))
    (comparison,) = report.comparisons
    return comparison.verdict, [outcome.status for outcome in comparison.outcomes]


@pytest.fixture
def run_cross_check(capsys, tmp_path, monkeypatch):
    """Return a function that runs `solve --cross-check` in `tmp_path` and returns (status, stdout, stderr)."""
    monkeypatch.chdir(tmp_path)

    def run_command(*arguments):
        status = solve([*arguments, "--cross-check", "--costs", "equal"])
        return status, *capsys.readouterr()

    return run_command


@pytest.mark.parametrize(
    ("solve_function", "expected_status"),
    [
        (solve_with_wrong_weights, "wrong"),
        (return_second_best, "ok"),
        (return_no_solution, "indistinguishable"),
        (return_ambiguous_description, "wrong"),
    ],
)
def test_incorrect_backend_is_detected(solve_function, expected_status):
    assert compare_backends(solve_correctly, solve_correctly) == ("agree", ["ok", "ok"])
    assert compare_backends(solve_correctly, solve_function) == ("differ", ["ok", expected_status])


def test_difference_in_size_alone_is_detected():
    tied_costs = {"types": {"micro-landmark": 1, "distractor-landmark": 1}}
    assert compare_backends(solve_correctly, return_second_best, costs=tied_costs) == ("differ", ["ok", "ok"])


@pytest.mark.parametrize(
    ("solve_function", "expected_status"),
    [
        (return_unproved_solution, "timeout"),
        (make_raising_method(SolverTimeoutError), "timeout"),
        (make_raising_method(BackendError("it crashed")), "failed"),
    ],
)
def test_backend_without_optimality_proof_is_unchecked(solve_function, expected_status):
    assert compare_backends(solve_correctly, solve_function) == ("unchecked", ["ok", expected_status])


@pytest.mark.parametrize("solve_function", [return_second_best, return_no_solution])
def test_unproved_solution_refutes_worse_claimed_optimum(solve_function):
    assert compare_backends(solve_function, return_unproved_solution)[0] == "differ"


def test_wrong_weight_exits_3_and_saves_reproducing_scene(run_cross_check, monkeypatch):
    Path("disagreement-table_3-b2.json").write_text("mine")
    with monkeypatch.context() as patch:
        patch.setattr(PulpBackend, "solve", solve_with_wrong_weights)
        status, stdout, stderr = run_cross_check(SCENE_PATH, "--target", "b2", "--skip-backend", "planner")
        assert (status, stdout.splitlines()[1].split()[0]) == (3, "differ")
        assert "really costs 1.0" in stderr
        assert "disagreement-table_3-b2-2.json" in stderr
        assert run_cross_check("disagreement-table_3-b2-2.json", "--skip-backend", "planner")[:2] == (3, stdout)
    assert run_cross_check("disagreement-table_3-b2-2.json", "--skip-backend", "planner")[0] == 0
    assert Path("disagreement-table_3-b2.json").read_text() == "mine"


def test_disagreement_exits_3_if_scene_cannot_be_saved(run_cross_check, monkeypatch):
    monkeypatch.setattr(PulpBackend, "solve", return_no_solution)
    monkeypatch.setattr(Path, "replace", make_raising_method(PermissionError(13, "Permission denied")))
    status, _, stderr = run_cross_check(SCENE_PATH, "--skip-backend", "planner")
    assert status == 3
    assert "could not be saved" in stderr


def test_planner_is_skipped_in_full_language_and_compared_in_core_by_default(planner, run_cross_check):
    status, stdout, stderr = run_cross_check(SCENE_PATH, "--json")
    row = json.loads(stdout)
    assert (status, row["status"], row["target"], row["cost"]) == (0, "ok", ["b1"], 1)
    assert [
        (comparison["language"], comparison["verdict"], [outcome["status"] for outcome in comparison["outcomes"]])
        for comparison in row["cross_check"]
    ] == [("full", "agree", ["ok", "ok", "skipped"]), ("core", "agree", ["ok", "ok", "ok"])]
    assert "planner was skipped on 1" in stderr
    assert not list(Path().iterdir())


def test_missing_planner_is_reported_and_other_backends_are_compared(run_cross_check, monkeypatch):
    monkeypatch.setattr(fast_downward, "find_spec", lambda name: None)
    status, stdout, stderr = run_cross_check(SCENE_PATH, "--all")
    assert (status, [line.split()[0] for line in stdout.splitlines()[1:]]) == (0, ["agree"] * 3)
    assert "planner was skipped on 3: the planner is not installed; run: pip install" in stderr


def test_backend_crash_exits_2(run_cross_check, monkeypatch):
    monkeypatch.setattr(PulpBackend, "solve", make_raising_method(BackendError("it crashed")))
    status, _, stderr = run_cross_check(SCENE_PATH, "--skip-backend", "planner")
    assert status == 2
    assert "pulp failed on 1: it crashed" in stderr


def test_single_backend_is_rejected(run_cross_check):
    status, stdout, stderr = run_cross_check(SCENE_PATH, "--skip-backend", "planner", "--skip-backend", "pulp")
    assert (status, stdout) == (2, "")
    assert "needs two backends" in stderr


def test_agreed_refusal_exits_1_only_for_single_target(run_cross_check):
    Path("twins.yaml").write_text("objects: [{id: a, type: mug}, {id: b, type: mug}]")
    assert run_cross_check("twins.yaml", "--target", "a", "--skip-backend", "planner")[0] == 1
    assert run_cross_check("twins.yaml", "--all", "--skip-backend", "planner")[0] == 0


def test_output_does_not_overwrite_existing_file(run_cross_check):
    arguments = SCENE_PATH, "--json", "--skip-backend", "planner", "--output", "rows.jsonl"
    assert run_cross_check(*arguments)[:2] == (0, "")
    rows = Path("rows.jsonl").read_text()
    assert json.loads(rows)["cross_check"][0]["verdict"] == "agree"
    assert run_cross_check(*arguments, "--all")[0] == 2
    assert Path("rows.jsonl").read_text() == rows


def test_clingo_and_pulp_agree_on_example_scenes(run_cross_check):
    status, stdout, _ = run_cross_check(str(CONFIGS_DIRECTORY / "scenes"), "--all", "--skip-backend", "planner")
    object_count = sum(len(scene.objects) for scene in read_scenes(CONFIGS_DIRECTORY / "scenes"))
    assert (status, [line.split()[0] for line in stdout.splitlines()[1:]]) == (0, ["agree"] * object_count)


def test_unchecked_target_exits_1(run_cross_check, monkeypatch):
    monkeypatch.setattr(PulpBackend, "solve", return_unproved_solution)
    assert run_cross_check(SCENE_PATH, "--skip-backend", "planner")[0] == 1
    assert run_cross_check(SCENE_PATH, "--all", "--skip-backend", "planner")[0] == 1


def test_scene_without_targets_exits_1(run_cross_check):
    Path("empty.yaml").write_text("objects: []")
    status, _, stderr = run_cross_check("empty.yaml", "--all")
    assert status == 1
    assert "nothing was compared" in stderr
