import json

import pytest

from solver import InputError, check_file
from solver.cli.main import main
from tests.batch.scenes import make_object, write_scenes

MUGS = [make_object(0, "mug", "red", position=[-1, 0]), make_object(1, "mug", "blue", position=[1, 0])]


@pytest.fixture
def scene_path(tmp_path):
    return write_scenes(tmp_path / "s.json", {"id": 0, "objects": MUGS})


@pytest.fixture
def check_lines(scene_path, tmp_path):
    """Return a function that writes `lines` to the file `name` and returns the rows of `check_file` for it."""
    return lambda name, *lines: list(check_file(scene_path, write_scenes(tmp_path / name, *lines)))


@pytest.mark.parametrize(
    "column_names",
    [("utterance", "scan_id", "target_id"), ("description", "scene_id", "object_id"), ("Text", "Scene", "Target ID")],
)
def test_text_for_wrong_target_is_false_under_all_column_aliases(check_lines, column_names):
    rows = ["the red mug", 0, 0], ["the blue mug", 0, 0], ["the red mug", 7, 0]
    csv_lines = [",".join(map(str, row)) for row in (column_names, *rows)]
    for results in (
        check_lines("t.csv", *csv_lines),
        check_lines("t.jsonl", *(dict(zip(column_names, row, strict=True)) for row in rows)),
    ):
        assert [row.verdict for row in results] == ["unique", "false", "invalid"]


def test_unrecognized_columns_are_ignored(check_lines):
    (row,) = check_lines(
        "t.csv", "utterance,stimulus_id,speaker_id,distractor_ids,score", "the red mug,0-mug-2-1-0,1,1,1"
    )
    assert (row.verdict, row.target) == ("unique", None)


@pytest.mark.parametrize("column_name", ["traget", "target_object", "ann_id", "secne", "veiwer"])
def test_column_name_similar_to_known_name_is_rejected(check_lines, column_name):
    with pytest.raises(InputError, match=f'"{column_name}" is not read'):
        check_lines("t.csv", f"text,{column_name}", "the red mug,1")
    assert check_lines("t.jsonl", {"text": "the red mug", column_name: 1})[0].verdict == "invalid"


def test_column_similar_to_target_is_ignored_if_target_column_exists(check_lines):
    assert check_lines("t.csv", "text,target_id,target_type", "the red mug,0,mug")[0].verdict == "unique"


def test_conflicting_target_columns_make_row_invalid(check_lines):
    rows = check_lines("t.csv", "text,target,target_id", "the red mug,0,0", "the red mug,0,1")
    assert [row.verdict for row in rows] == ["unique", "invalid"]


def test_file_with_only_refusals_is_rejected(check_lines):
    with pytest.raises(InputError, match="no description"):
        check_lines("t.jsonl", {"scene": "0", "target": ["0"], "status": "timeout", "reason": "no time"})


def test_unbalanced_quote_does_not_merge_rows(check_lines):
    texts = ['"the red mug', "the blue mug", 'the red mug"']
    rows = check_lines("t.tsv", "text\ttarget", *(f"{text}\t0" for text in texts))
    assert [(row.text, row.target) for row in rows] == [(text, ("0",)) for text in texts]
    with pytest.raises(InputError, match="quotes in row 2"):
        check_lines("t.csv", "text,target", '"the red mug,0', "the blue mug,1")


def test_each_row_is_checked_from_its_own_viewer(check_lines):
    # From the south, the mug at x = -1 is on the left; from the north, the other is.
    poses = {"position": [0, -5], "heading": 90}, {"position": [0, 5], "heading": 270, "field_of_view": 100}, "far"
    json_rows = check_lines("t.jsonl", *({"text": "the left mug", "viewer": pose} for pose in poses))
    csv_rows = check_lines("t.csv", "text;viewer", *(f"the left mug;{pose}" for pose in ("0,-5,90", "0,5,270", "")))
    for rows in json_rows, csv_rows:
        assert [row.referents for row in rows] == [("0",), ("1",), ("0",)]
    assert "viewer: expected" in check_lines("t.csv", "text,viewer", "the left mug,north")[0].reason


def test_viewer_option_overrides_row_viewer(scene_path, tmp_path, capsys):
    texts = write_scenes(tmp_path / "t.jsonl", {"text": "the left mug", "viewer": {"position": [0, 5], "heading": 270}})
    assert main(["check", str(scene_path), "--file", str(texts), "--viewer", "0,-5,90", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["referents"] == ["0"]


def test_json_line_is_not_parsed_as_header(check_lines):
    rows = check_lines("t.txt", {"target": 0, "text": "", "note": ""}, {"target": 0, "text": "the red mug"})
    assert [row.verdict for row in rows] == ["not-understood", "unique"]
