import json
import subprocess

import pytest

from solver import InputError, Speaker
from solver.batch.dataset import Batch
from solver.batch.job import DescribeJob
from tests.batch.scenes import SOLVE_COMMAND, generate_rooms, make_shelf_scene, to_json_lines, wait_until, write_scenes

EQUAL_COST_SPEAKER = Speaker(costs="equal", constructs="core")


class SimulatedInterruptError(Exception):
    pass


@pytest.fixture
def scene_paths(tmp_path):
    """Return two input files. The second has one scene of 40 objects, which is split into three work items."""
    return [
        write_scenes(tmp_path / "in" / "a.jsonl", *generate_rooms(3), "{broken", make_shelf_scene()),
        write_large_scene(tmp_path / "in" / "b.json"),
    ]


def write_large_scene(path):
    """Write a scene of 40 objects to `path`, padded so that it is too long to be sent to a worker unparsed."""
    return write_scenes(path, json.dumps(generate_rooms(1, 40)[0]) + " " * 70_000)


@pytest.fixture
def expected_bytes(scene_paths):
    """Return the output of an uninterrupted run on `scene_paths`."""
    return "".join(f"{result.to_json()}\n" for result in Batch(scene_paths, EQUAL_COST_SPEAKER)).encode()


def write_until_interrupted(batch, output_path, outcome_count, **options):
    """Run `batch.write` and abort it with an exception after `outcome_count` outcomes."""
    outcomes = []

    def record_outcome(outcome):
        outcomes.append(outcome)
        if len(outcomes) == outcome_count:
            raise SimulatedInterruptError

    with pytest.raises(SimulatedInterruptError):
        batch.write(output_path, watch=record_outcome, **options)


@pytest.mark.parametrize("outcome_count", range(1, 9))
def test_interrupted_run_resumes_without_repeating_work(
    scene_paths, expected_bytes, tmp_path, monkeypatch, outcome_count
):
    output_path = tmp_path / "rows.jsonl"
    write_until_interrupted(Batch(scene_paths, EQUAL_COST_SPEAKER), output_path, outcome_count)
    recorded_calls, process_items = [], DescribeJob.process_items
    monkeypatch.setattr(
        DescribeJob,
        "process_items",
        lambda self, work_items: recorded_calls.append(work_items) or process_items(self, work_items),
    )
    summary = Batch(scene_paths, EQUAL_COST_SPEAKER).write(output_path)
    assert output_path.read_bytes() == expected_bytes
    assert len(recorded_calls) == 8 - outcome_count
    assert (summary.scenes, summary.targets, summary.invalid) == (5, 3 * 6 + 4 + 40, 1)


@pytest.mark.parametrize("has_journal", [True, False])
@pytest.mark.parametrize("kept_fraction", [0, 0.013, 0.5, 0.999, 1])
def test_output_truncated_at_any_offset_is_completed(scene_paths, expected_bytes, tmp_path, kept_fraction, has_journal):
    output_path = tmp_path / "rows.jsonl"
    if has_journal:
        Batch(scene_paths, EQUAL_COST_SPEAKER).write(output_path)
    output_path.write_bytes(expected_bytes[: int(kept_fraction * len(expected_bytes))])
    Batch(scene_paths, EQUAL_COST_SPEAKER).write(output_path)
    assert output_path.read_bytes() == expected_bytes


def test_scenes_appended_to_input_are_appended_to_output(tmp_path):
    input_path, output_path = write_scenes(tmp_path / "s.jsonl", *generate_rooms(2)), tmp_path / "rows.jsonl"
    Batch(input_path, EQUAL_COST_SPEAKER).write(output_path)
    Batch(write_scenes(input_path, *generate_rooms(3)), EQUAL_COST_SPEAKER).write(output_path)
    assert [json.loads(line)["scene"] for line in output_path.read_text().splitlines()[::6]] == [
        "room0",
        "room1",
        "room2",
    ]


@pytest.mark.parametrize("name", ["rows.jsonl", "rows.parquet"])
@pytest.mark.parametrize("has_previous_run", [False, True])
def test_unrelated_output_file_is_not_modified(scene_paths, tmp_path, name, has_previous_run):
    pytest.importorskip("pyarrow")
    output_path = tmp_path / name
    if has_previous_run:
        write_until_interrupted(Batch(scene_paths, EQUAL_COST_SPEAKER), output_path, 2)
    output_path.write_text("my notes")
    original_paths = sorted(tmp_path.iterdir())
    with pytest.raises(InputError, match="not this run's rows"):
        Batch(scene_paths, EQUAL_COST_SPEAKER).write(output_path)
    assert output_path.read_text() == "my notes" and sorted(tmp_path.iterdir()) == original_paths


def test_foreign_lines_appended_to_output_are_preserved(scene_paths, expected_bytes, tmp_path):
    output_path = tmp_path / "rows.jsonl"
    Batch(scene_paths, EQUAL_COST_SPEAKER).write(output_path)
    output_path.write_bytes(expected_bytes + b"mine\n")
    with pytest.raises(InputError, match="from line 64 on"):
        Batch(scene_paths, EQUAL_COST_SPEAKER).write(output_path)
    assert output_path.read_bytes() == expected_bytes + b"mine\n"


@pytest.mark.parametrize(
    ("speaker_options", "batch_options", "setting"),
    [
        ({"costs": {"entry": 2}}, {}, "costs"),
        ({"lexicon": {"nouns": {"mug": {"word": "beaker"}}}}, {}, "lexicon"),
        ({"max_depth": 0}, {}, "max-depth"),
        ({}, {"top": 2}, "top"),
        ({}, {"margin": 0.5}, "margin"),
        ({}, {"min_score": 0.3}, "min-score"),
    ],
)
def test_resume_with_changed_setting_is_rejected_and_names_setting(
    scene_paths, tmp_path, speaker_options, batch_options, setting
):
    output_path = tmp_path / "rows.jsonl"
    write_until_interrupted(Batch(scene_paths, EQUAL_COST_SPEAKER), output_path, 2)
    original_content = output_path.read_bytes()
    with pytest.raises(InputError, match=rf"other settings \({setting}\)"):
        Batch(
            scene_paths, Speaker(**{"costs": "equal", "constructs": "core"} | speaker_options), **batch_options
        ).write(output_path)
    assert output_path.read_bytes() == original_content


def test_default_speaker_fingerprint_is_unchanged_by_use(scene_paths, tmp_path):
    batch = Batch(scene_paths[0])
    assert batch.write(tmp_path / "rows.jsonl") == batch.write(tmp_path / "rows.jsonl")


@pytest.mark.parametrize("changed_scenes", [generate_rooms(3, seed=1), generate_rooms(1)])
def test_resume_with_changed_input_requires_overwrite(tmp_path, changed_scenes):
    input_path, output_path = write_scenes(tmp_path / "s.jsonl", *generate_rooms(3)), tmp_path / "rows.jsonl"
    write_until_interrupted(Batch(input_path, EQUAL_COST_SPEAKER), output_path, 2)
    batch = Batch(write_scenes(input_path, *changed_scenes), EQUAL_COST_SPEAKER)
    with pytest.raises(InputError, match="other input"):
        batch.write(output_path)
    batch.write(output_path, overwrite=True)
    assert output_path.read_text().splitlines() == [result.to_json() for result in batch]


@pytest.mark.parametrize("name", ["rows.jsonl", "rows.parquet"])
def test_overwrite_keeps_existing_file_if_input_is_invalid(tmp_path, name):
    pytest.importorskip("pyarrow")
    output_path = write_scenes(tmp_path / name, "old")
    with pytest.raises(InputError, match="broken YAML"):
        Batch(write_scenes(tmp_path / "s.yaml", "objects: ["), EQUAL_COST_SPEAKER).write(output_path, overwrite=True)
    assert output_path.read_text() == "old\n"


def test_run_without_matching_target_changes_no_files(scene_paths, tmp_path):
    existing_path = write_scenes(tmp_path / "old.jsonl", "old")
    for output_path in existing_path, tmp_path / "new.jsonl":
        with pytest.raises(InputError, match="no object has the id"):
            Batch(scene_paths[1], EQUAL_COST_SPEAKER, target="typo").write(output_path, overwrite=True)
    assert existing_path.read_text() == "old\n" and sorted(path.name for path in tmp_path.iterdir()) == [
        "in",
        "old.jsonl",
    ]


def test_input_file_is_rejected_as_output(scene_paths):
    original_content = scene_paths[0].read_bytes()
    for paths in scene_paths, scene_paths[0].parent:
        with pytest.raises(InputError, match="an input too"):
            Batch(paths, EQUAL_COST_SPEAKER).write(scene_paths[0], overwrite=True)
    with scene_paths[0].open("rb") as stdin_file:
        command = [*SOLVE_COMMAND, "-", "--all", "--overwrite", "--output", scene_paths[0]]
        assert subprocess.run(command, stdin=stdin_file, capture_output=True).returncode == 2
    assert scene_paths[0].read_bytes() == original_content


def test_output_in_input_directory_is_not_read_as_input(scene_paths, expected_bytes):
    output_path = scene_paths[0].with_name("rows.jsonl")
    write_until_interrupted(Batch(output_path.parent, EQUAL_COST_SPEAKER), output_path, 2)
    Batch(output_path.parent, EQUAL_COST_SPEAKER).write(output_path)
    assert output_path.read_bytes() == expected_bytes


def test_concurrent_run_on_same_output_is_rejected(scene_paths, expected_bytes, tmp_path):
    output_path = tmp_path / "rows.jsonl"

    def start_concurrent_run(outcome):
        with pytest.raises(InputError, match="another run"):
            Batch(scene_paths, EQUAL_COST_SPEAKER).write(output_path, overwrite=True)

    Batch(scene_paths, EQUAL_COST_SPEAKER).write(output_path, watch=start_concurrent_run)
    assert output_path.read_bytes() == expected_bytes


def test_killed_command_resumes_from_stdin_with_different_job_count(tmp_path):
    scenes, output_path = generate_rooms(30), tmp_path / "rows.jsonl"
    command = [*SOLVE_COMMAND, "-", "--all", "--constructs", "core", "--output", output_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, text=True) as process:
        process.stdin.write(to_json_lines(scenes[:20]))
        process.stdin.flush()
        wait_until(lambda: output_path.exists() and output_path.stat().st_size)
        process.kill()
    resumed_process = subprocess.run(
        [*command, "--jobs", "2"], input=to_json_lines(scenes), capture_output=True, text=True
    )
    assert (
        resumed_process.returncode == 0
        and resumed_process.stderr.startswith("resuming")
        and "of 180 targets" in resumed_process.stderr
    )
    expected = Batch(write_scenes(tmp_path / "s.jsonl", *scenes), EQUAL_COST_SPEAKER)
    assert output_path.read_text().splitlines() == [result.to_json() for result in expected]


def test_parquet_output_is_written_atomically_and_matches_jsonl(scene_paths, expected_bytes, tmp_path):
    parquet = pytest.importorskip("pyarrow.parquet")
    output_path = tmp_path / "out" / "rows.parquet"
    write_until_interrupted(Batch(scene_paths, EQUAL_COST_SPEAKER), output_path, 3)
    assert not output_path.exists()
    summary = Batch(scene_paths, EQUAL_COST_SPEAKER).write(output_path)
    rows = [
        {key: json.loads(value) if key == "description" else value for key, value in row.items() if value is not None}
        for row in parquet.read_table(output_path).to_pylist()
    ]
    assert rows == [json.loads(line) for line in expected_bytes.splitlines()]
    assert Batch(scene_paths, EQUAL_COST_SPEAKER).write(output_path) == summary
    assert list(output_path.parent.iterdir()) == [output_path]
    with pytest.raises(InputError, match="it is finished"):
        Batch([*scene_paths, scene_paths[0]], EQUAL_COST_SPEAKER).write(output_path)
