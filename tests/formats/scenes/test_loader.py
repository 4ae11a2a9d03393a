"""How a file is split into scene records."""

import json

import pytest

from solver import read_scenes
from solver.formats.scenes.loader import read_records
from solver.formats.scenes.source import InvalidRecord
from tests.batch.scenes import make_object, make_shelf_scene, to_json_lines, write_scenes


@pytest.mark.parametrize("name", ["s.jsonl", "s.json", "s.txt"])
@pytest.mark.parametrize(
    ("prefix", "line_ending"), [("", "\n"), ("\ufeff", "\r\n"), ("\n\n", "\n\n"), ("\ufeff\r\n", "\r\n")]
)
def test_json_lines_parsing_ignores_extension_bom_and_line_endings(tmp_path, name, prefix, line_ending):
    (tmp_path / name).write_bytes(
        (prefix + to_json_lines([make_shelf_scene("a"), make_shelf_scene("b")]).replace("\n", line_ending)).encode()
    )
    assert [scene.id for scene in read_scenes(tmp_path / name)] == ["a", "b"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("s.jsonl", to_json_lines([make_shelf_scene("a"), make_shelf_scene("b")]).replace("\n", "\r")),
        ("s.jsonl", json.dumps([make_shelf_scene("a"), make_shelf_scene("b")], indent=2)),
        ("s.yaml", to_json_lines([make_shelf_scene("a"), "---", make_shelf_scene("b")])),
    ],
    ids=["carriage returns", "a list", "flow documents"],
)
def test_content_determines_record_boundaries(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    assert [scene.id for scene in read_scenes(tmp_path / name)] == ["a", "b"]


def test_invalid_first_line_is_one_invalid_record_in_json_file(tmp_path):
    records = list(
        read_records(write_scenes(tmp_path / "s.json", '{"objects": [', make_shelf_scene("a"), make_shelf_scene("b")))
    )
    assert isinstance(records[0], InvalidRecord) and [scene.id for scene in records[1:]] == ["a", "b"]


def test_document_with_one_object_per_line_is_one_scene(tmp_path):
    (scene,) = read_scenes(write_scenes(tmp_path / "s.json", '{"objects": [', make_object("a", "mug"), "]}"))
    assert scene.id == "s"
