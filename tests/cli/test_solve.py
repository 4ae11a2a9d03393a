import json
import os
import subprocess
import sys

import pytest

from solver import BackendError
from solver.backends.asp.backend import ClingoBackend
from tests.batch.scenes import SOLVE_COMMAND, generate_rooms, make_object, make_shelf_scene, to_json_lines, write_scenes


@pytest.fixture
def shelf_file(tmp_path):
    return write_scenes(tmp_path / "shelf.json", make_shelf_scene(target="m1")).name


def test_single_target_prints_only_its_text(run_solve, shelf_file):
    result = run_solve(shelf_file, "--target", "b")
    assert (result.status, result.stdout, result.stderr) == (0, "the bowl\n", "")


def test_default_target_comes_from_scene(run_solve, shelf_file):
    assert run_solve(shelf_file, "--json").rows[0]["target"] == ["m1"]


def test_json_row_has_documented_keys(run_solve, shelf_file):
    assert run_solve(shelf_file, "--target", "b", "--json").rows == [
        {
            "scene": "shelf",
            "target": ["b"],
            "status": "ok",
            "text": "the bowl",
            "cost": 1.0,
            "size": 1,
            "optimal": True,
            "backend": "clingo",
            "description": {"referent": ["b"], "type": "bowl", "modifiers": []},
        }
    ]


def test_refusal_prints_reason_to_stderr_and_exits_1(run_solve, shelf_file):
    result = run_solve(shelf_file, "--target", "m2")
    assert (result.status, result.stdout) == (1, "")
    assert result.stderr.startswith("m2 cannot be told from m3") and result.stderr.count("\n") == 1


def test_json_refusal_prints_row_and_exits_1(run_solve, shelf_file):
    result = run_solve(shelf_file, "--target", "m2", "--json")
    assert result.status == 1
    assert [(row["status"], row["confusable"], row["confusable_count"]) for row in result.rows] == [
        ("indistinguishable", ["m3"], 1)
    ]


def test_all_prints_rows_in_order_and_exits_0_despite_refusals(run_solve, shelf_file):
    result = run_solve(shelf_file, "--all")
    rows = [line.split("\t") for line in result.stdout.splitlines()]
    assert result.status == 0
    assert [row[:2] for row in rows] == [["shelf", name] for name in ("m1", "m2", "m3", "b")]
    assert rows[1][2].startswith("[indistinguishable] m2 cannot") and rows[3][2] == "the bowl"
    assert result.stderr == "described 2 of 4 targets (50%) in 1 scene\n  2 cannot be told from a lookalike\n"
    assert run_solve(shelf_file, "--all", "--quiet").stderr == ""


@pytest.mark.parametrize("targets", [["--target", "m1,b"], ["--target", "b", "--target", "m1"], ["--target", "m1, b"]])
def test_multiple_targets_form_one_set(run_solve, shelf_file, targets):
    assert [row["target"] for row in run_solve(shelf_file, *targets, "--json").rows] == [["m1", "b"]]


def test_id_containing_comma_takes_precedence_over_set(run_solve, tmp_path):
    scene_path = write_scenes(
        tmp_path / "s.json",
        {"objects": [make_object("a", "mug"), make_object("b", "bowl"), make_object("a,b", "lamp")]},
    )
    assert run_solve(scene_path, "--target", "a,b").stdout == "the lamp\n"


def test_target_is_described_in_every_scene_that_contains_it(run_solve, tmp_path):
    scene_path = write_scenes(
        tmp_path / "s.jsonl", make_shelf_scene("one"), *generate_rooms(1), make_shelf_scene("two")
    )
    result = run_solve(scene_path, "--target", "b")
    assert (result.status, result.stdout) == (0, "one\tb\tthe bowl\ntwo\tb\tthe bowl\n")
    assert run_solve(scene_path, "--target", "b", "--scene", "two").stdout == "the bowl\n"


def test_scenes_without_targets_print_one_error(run_solve, tmp_path):
    result = run_solve(write_scenes(tmp_path / "s.jsonl", *generate_rooms(5)))
    assert (result.status, result.stdout) == (2, "")
    assert "--target" in result.stderr and "--all" in result.stderr and result.stderr.count("\n") == 1


def test_invalid_record_gives_one_invalid_row_and_exits_2(run_solve, tmp_path):
    duplicate_id_scene = {"id": "twice", "objects": [make_object("a", "mug"), make_object("a", "mug")]}
    scene_path = write_scenes(
        tmp_path / "s.jsonl", "{broken", make_shelf_scene("one"), "", duplicate_id_scene, make_shelf_scene("two")
    )
    result = run_solve(scene_path.name, "--all", "--json")
    assert result.status == 2
    assert [row["scene"] for row in result.rows] == ["s-1", *["one"] * 4, "twice", *["two"] * 4]
    errors = [row["error"] for row in result.rows if row["status"] == "invalid"]
    assert errors[0].startswith("s.jsonl: line 1: ") and errors[1].startswith("s.jsonl: line 4: objects[1].id")
    assert result.stderr.splitlines()[:2] == errors and result.stderr.endswith("2 invalid records\n")


def test_invalid_record_is_ignored_if_another_scene_is_selected(run_solve, tmp_path):
    result = run_solve(
        write_scenes(tmp_path / "s.jsonl", "{broken", make_shelf_scene("one")), "--scene", "one", "--target", "b"
    )
    assert (result.status, result.stdout, result.stderr) == (0, "the bowl\n", "")


def test_lone_surrogate_makes_record_invalid(run_solve, tmp_path):
    scene_path = write_scenes(
        tmp_path / "s.jsonl", {"id": "\ud800", "objects": [make_object("\ud800", "mug")]}, make_shelf_scene()
    )
    assert [row["status"] for row in run_solve(scene_path, "--all", "--json").rows][:2] == ["invalid", "ok"]


def test_backend_failure_on_one_target_does_not_affect_other_rows(run_solve, shelf_file, monkeypatch):
    original_solve = ClingoBackend.solve

    def fail_on_first_target(self, problem):
        if problem.targets == (0,):
            raise BackendError("the solver crashed")
        return original_solve(self, problem)

    monkeypatch.setattr(ClingoBackend, "solve", fail_on_first_target)
    result = run_solve(shelf_file, "--all", "--json")
    assert result.status == 2
    assert [row["status"] for row in result.rows] == ["invalid", "indistinguishable", "indistinguishable", "ok"]
    assert (result.rows[0]["target"], result.rows[0]["error"]) == (["m1"], "shelf.json: the solver crashed")


@pytest.mark.parametrize("mode", [[], ["--all"], ["--json"], ["--all", "--json", "--jobs", "2"]])
@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "no such file"), (b"", "empty"), (b"objects: [a: b", "broken YAML"), (b"objects: \xe9", "UTF-8")],
)
def test_unreadable_file_prints_one_error_line_and_no_rows(run_solve, tmp_path, mode, content, cause):
    if content is not None:
        (tmp_path / "s.yaml").write_bytes(content)
    result = run_solve("s.yaml", *mode)
    assert (result.status, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert result.stderr.startswith("s.yaml: ") and cause in result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--target", "m11"], 'shelf.json: target: no object has the id "m11" (did you mean "m1"?)'),
        (["--target", "m1,x"], 'no object has the id "x"'),
        (["--target", ""], 'no object has the id ""'),
        (["--scene", "attic"], 'no scene has the id "attic"'),
        (["--all", "--target", "b"], "cannot be used together"),
        (["--all", "--verb", "psuh"], 'did you mean "push"'),
        (["--top", "0"], "top: 0 is not between"),
        (["--jobs", "-1"], "jobs: -1 is not between"),
        (["--margin", "nan"], "--margin"),
        (["--viewer", "1,2"], "--viewer"),
        (["--viewer", "1,inf,0"], "--viewer"),
        (["--time-limit", "0"], "time-limit"),
        (["--export", "parquet"], "needs --output"),
        (["--output", "rows.csv"], "--export"),
        (["--image", "x.png"], "no such file"),
        (["--plot", "x.svg", "--jobs", "0"], "cannot be used together"),
    ],
)
def test_usage_error_prints_one_line_and_exits_2(run_solve, shelf_file, arguments, message):
    result = run_solve(shelf_file, *arguments)
    assert (result.status, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert message in result.stderr


def test_directory_is_read_in_name_order_and_invalid_file_gives_one_row(run_solve, tmp_path):
    mug_scene = {"objects": [make_object("x", "mug")]}
    for name in "b.json", "sub/c.YAML", ".hidden/d.json", "notes.txt":
        write_scenes(tmp_path / "in" / name, mug_scene)
    write_scenes(tmp_path / "in" / "a.yaml", "objects: [")
    result = run_solve("in", "--all", "--json")
    assert [(row["scene"], row["status"]) for row in result.rows] == [("a", "invalid"), ("b", "ok"), ("c", "ok")]
    assert result.status == 2


def test_top_ranks_distinct_descriptions_by_cost(run_solve, tmp_path):
    scene_path = write_scenes(tmp_path / "s.json", {"objects": make_shelf_scene()["objects"][:3], "target": "m1"})
    rows = run_solve(scene_path, "--top", "2", "--json").rows
    # "the red one" has one entry, and "the red mug" two.
    assert [(row["rank"], row["cost"]) for row in rows] == [(1, 1), (2, 2)]
    assert run_solve(scene_path, "--top", "2").stdout.splitlines() == [row["text"] for row in rows]


def test_explain_prints_excluded_objects_and_cost_per_type(run_solve, shelf_file, tmp_path):
    (tmp_path / "costs.yaml").write_text("types: {taxonomic: -2, absolute: 0.5}\nentry: 0.25")
    assert run_solve(shelf_file, "--explain", "--costs", "costs.yaml").stdout.splitlines() == [
        "the red mug",
        "  mug  rules out b",
        "  red  rules out m2, m3",
        "  cost -1 (absolute 0.5, taxonomic -2, entries 0.5), size 2, optimal",
    ]


def test_verb_generates_instruction_for_each_compatible_object(run_solve, tmp_path):
    scene_path = write_scenes(tmp_path / "s.json", {"objects": [make_object("l", "lamp"), make_object("b", "button")]})
    result = run_solve(scene_path, "--all", "--verb", "push")
    assert (result.status, result.stdout) == (0, "s\tb\tpush the button\n")
    result = run_solve(scene_path, "--target", "l", "--verb", "push")
    assert (result.status, result.stdout) == (2, "") and '"push" takes only' in result.stderr


def test_expired_time_limit_gives_timeout_status(run_solve, tmp_path):
    result = run_solve(
        write_scenes(tmp_path / "s.json", *generate_rooms(1)),
        "--target",
        "o0",
        "--time-limit",
        "1e-9",
        "--no-presolve",
        "--json",
    )
    assert (result.status, result.rows[0]["status"]) == (1, "timeout")


def test_viewer_option_accepts_negative_coordinates(run_solve, tmp_path):
    mugs = [make_object("a", "mug", position=[-2, 0]), make_object("b", "mug", position=[0, 0])]
    scene_path = write_scenes(tmp_path / "s.json", {"objects": mugs, "target": "a"})
    assert "left" in run_solve(scene_path, "--constructs", "extreme", "--viewer", "-1,-5,90").stdout
    assert "right" in run_solve(scene_path, "--constructs", "extreme", "--viewer", "-1,5,-90").stdout


def test_control_characters_are_escaped_in_rows(run_solve, tmp_path):
    scene_path = write_scenes(tmp_path / "s.json", {"id": "a\tb", "objects": [make_object("x\ny", "mug")]})
    assert run_solve(scene_path, "--all").stdout == "a\\tb\tx\\ny\tthe mug\n"


def test_cross_check_and_export_use_selected_targets_and_report_invalid_records(run_solve, tmp_path):
    scene_path = write_scenes(tmp_path / "s.jsonl", make_shelf_scene(), "{broken")
    for mode in ["--cross-check", "--skip-backend", "planner"], ["--export", "lp"]:
        result = run_solve(scene_path, "--target", "m1", "--json", *mode)
        assert (result.status, [row["target"] for row in result.rows]) == (2, [["m1"]])
        assert "line 2" in result.stderr


def test_plot_writes_image_and_prints_text(run_solve, tmp_path):
    result = run_solve(write_scenes(tmp_path / "s.json", *generate_rooms(1)), "--target", "o0", "--plot", "o0.svg")
    assert result.status == 0 and result.stdout.startswith("the ")
    assert "<svg" in (tmp_path / "o0.svg").read_text()


def test_io_is_utf_8_in_ascii_locale(tmp_path):
    scene_bytes = json.dumps(
        {"objects": [make_object("é", "crêpe"), make_object("b", "bowl")]}, ensure_ascii=False
    ).encode()
    ascii_environment = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    process = subprocess.run(
        [*SOLVE_COMMAND, "-", "--target", "é".encode()], input=scene_bytes, capture_output=True, env=ascii_environment
    )
    assert (process.returncode, process.stdout) == (0, "the crêpe\n".encode())


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_stdin_scene_is_answered_before_next_scene_is_read(jobs):
    command = [*SOLVE_COMMAND, "-", "--json", "--jobs", jobs]
    buffered_environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=buffered_environment
    ) as process:
        for name in "one", "two":
            process.stdin.write(to_json_lines([make_shelf_scene(name, target="b")]))
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["scene"] == name
    assert process.returncode == 0


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_stdin_scene_without_target_gives_invalid_row(jobs):
    command = [*SOLVE_COMMAND, "-", "--json", "--target", "b", "--jobs", jobs]
    scenes = to_json_lines([{"id": "bare", "objects": [make_object("m", "mug")]}, make_shelf_scene()])
    process = subprocess.run(command, input=scenes, capture_output=True, text=True)
    rows = [json.loads(line) for line in process.stdout.splitlines()]
    assert [(row["scene"], row["status"]) for row in rows] == [("bare", "invalid"), ("shelf", "ok")]
    assert 'no object has the id "b"' in rows[0]["error"]


def test_default_run_imports_no_heavy_library(tmp_path):
    scene_path = write_scenes(tmp_path / "s.json", make_shelf_scene())
    script = f"import sys, solver.cli.main as m; m.solve([{str(scene_path)!r}, '--all']); print(*sys.modules)"
    loaded_modules = set(subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.split())
    assert "clingo" in loaded_modules
    assert not loaded_modules & {
        "multiprocessing",
        "tqdm",
        "pyarrow",
        "distributed",
        "portalocker",
        "numpy",
        "pulp",
    }
