"""Exported files are solved unmodified by the external solvers."""

import json
import re
import subprocess
import sys
from pathlib import Path

import highspy
import pytest

from solver import Describer
from solver.api.export import export
from solver.backends.planner import fast_downward
from solver.cli.main import solve
from solver.common.resources import CONFIGS_DIRECTORY

SPECIAL_CHARACTERS = 'a"). :- b. (;%*\n\\é'
SCENE = {
    "id": f"../{SPECIAL_CHARACTERS}",
    "objects": [
        {"id": SPECIAL_CHARACTERS, "type": SPECIAL_CHARACTERS, "attributes": {SPECIAL_CHARACTERS: "(yes)"}},
        {"id": "B", "type": SPECIAL_CHARACTERS, "attributes": {SPECIAL_CHARACTERS: "(no)"}},
        {"id": "b", "type": SPECIAL_CHARACTERS, "attributes": {SPECIAL_CHARACTERS: "(no)"}},
        {"id": "灯", "type": "lamp"},
        {"id": "shut", "type": "egg", "inside": "B"},
    ],
    "relations": [[SPECIAL_CHARACTERS, SPECIAL_CHARACTERS, "灯"]],
}
COSTS = {"types": {"taxonomic": 0.25, "absolute": -1.5, "micro-landmark": -0.7501}, "entry": 0.125}
# The first optimum is a generic head with the attribute and the relation to the lamp. "b" is identical to "B", so
# neither it nor the egg inside "B" has a description.
OPTIMUM_BY_TARGET = {SPECIAL_CHARACTERS: (-1.5 - 0.7501 + 3 * 0.125, 3), "b": None, "shut": None}


def solve_with_clingo(path):
    """Return the optimal (cost, size) of the program at `path`, or None if it is unsatisfiable."""
    process = subprocess.run([sys.executable, "-m", "clingo", path, "--outf=2"], capture_output=True, text=True)
    answer = json.loads(process.stdout)
    assert not process.stderr
    if answer["Result"] == "UNSATISFIABLE":
        return None
    assert answer["Result"] == "OPTIMUM FOUND"
    cost, size, *_ = answer["Models"]["Costs"]
    return cost / 10_000, size


def solve_with_highs(path):
    """Return the optimal cost of the MPS model at `path`, or None if it is infeasible."""
    highs = highspy.Highs()
    highs.silent()
    assert highs.readModel(str(path)) == highspy.HighsStatus.kOk
    highs.run()
    return None if highs.getModelStatus() == highspy.HighsModelStatus.kInfeasible else highs.getObjectiveValue()


def solve_with_fast_downward(domain_path, task_path):
    """Return the (cost, size) decoded from the optimal plan's cost, or None if the task is unsolvable."""
    driver = fast_downward.find_executable().parents[3] / "fast-downward.py"
    command = [sys.executable, driver, domain_path, task_path, "--search", "astar(blind())"]
    process = subprocess.run(command, cwd=task_path.parent, capture_output=True, text=True)
    if process.returncode in (10, 11):
        return None
    constant, radix, unit = re.search(r"cost - (\d+)\) by (\d+).* times (\S+)", task_path.read_text()).groups()
    units, size = divmod(int(re.search(r"Plan cost: (\d+)", process.stdout)[1]) - int(constant), int(radix))
    return units * float(unit), size


def export_target(target, export_format, output_directory):
    """Export `target` and return the paths, asserting that they are ASCII file names in `output_directory`."""
    paths = export(Describer(SCENE, costs=COSTS, constructs="core"), target, export_format, output_directory)
    assert all(path.parent == output_directory and re.fullmatch(r"[\w-]+\.\w+", path.name, re.ASCII) for path in paths)
    return paths


@pytest.mark.parametrize(("target", "expected_optimum"), OPTIMUM_BY_TARGET.items(), ids=["odd", "twin", "shut"])
class TestSolversFindOptimumWithSpecialCharactersInNames:
    def test_clingo(self, target, expected_optimum, tmp_path):
        assert solve_with_clingo(*export_target(target, "lp", tmp_path)) == pytest.approx(expected_optimum)

    def test_highs(self, target, expected_optimum, tmp_path):
        assert solve_with_highs(*export_target(target, "mps", tmp_path)) == pytest.approx(
            expected_optimum and expected_optimum[0]
        )

    def test_fast_downward(self, planner, target, expected_optimum, tmp_path):
        assert solve_with_fast_downward(*export_target(target, "pddl", tmp_path)) == pytest.approx(expected_optimum)


def test_pddl_fluents_format_differs_only_in_requirements(tmp_path):
    plain, fluents = (
        [path.read_text() for path in export_target(SPECIAL_CHARACTERS, name, tmp_path)]
        for name in ("pddl", "pddl-fluents")
    )
    assert "(:requirements :adl :fluents)" in fluents[0]
    assert [text.replace(":fluents", ":action-costs") for text in fluents] == plain


def test_each_target_is_exported_to_separate_file(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("scene.json").write_text(json.dumps(SCENE))
    for _ in range(2):
        assert solve(["scene.json", "--all", "--export", "lp", "--json"]) == 0
        rows = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
        assert [row["target"] for row in rows] == [[scene_object["id"]] for scene_object in SCENE["objects"]]
        assert sorted(Path(row["files"][0]) for row in rows) == sorted(Path("export").iterdir())


def test_export_does_not_overwrite_unrelated_file(tmp_path, capsys):
    (tmp_path / "domain.pddl").write_text("mine")
    scene = str(CONFIGS_DIRECTORY / "scenes" / "figure-1.yaml")
    assert solve([scene, "--export", "pddl", "--constructs", "core", "--output", str(tmp_path)]) == 2
    assert "domain.pddl is there and is not an export" in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_pddl_export_rejects_non_core_constructs(tmp_path, capsys):
    command = [str(CONFIGS_DIRECTORY / "scenes" / "table-3.yaml"), "--export", "pddl", "--output", str(tmp_path)]
    assert solve(command) == 0
    assert solve([*command, "--constructs", "full"]) == 2
    assert "--constructs core" in capsys.readouterr().err
