import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.cli.main import main
from solver.formats import tsv
from tests.batch.scenes import make_object, write_scenes

ROW_STRATEGY = st.lists(st.text("a1 \"'=+-@,", max_size=5), min_size=2, max_size=4)


def parse_with_csv_module(text):
    return list(csv.reader(io.StringIO(text), delimiter="\t"))


@given(st.lists(ROW_STRATEGY, min_size=1, max_size=3))
def test_arbitrary_cells_round_trip(rows):
    text = "\n".join(map(tsv.format_row, rows))
    for parsed_rows in parse_with_csv_module(text), list(tsv.parse_rows(text))[: len(rows)]:
        assert [list(map(tsv.unescape_formula, cells)) for cells in parsed_rows] == rows


@pytest.mark.parametrize("formula", ["=1+1", "+A1", "-1+2", "@SUM(A1)", " =1"])
def test_formula_is_escaped(formula):
    assert tsv.format_row([formula]) == f"'{formula}"


def test_ordinary_cells_are_not_escaped():
    assert tsv.format_row(["-1", "a=b", 'the 5" nail', "'tis"]) == "-1\ta=b\tthe 5\" nail\t'tis"


@pytest.mark.parametrize("command", [["solve"], ["baseline", "incremental"]])
def test_description_rows_escape_ids(command, tmp_path, capsys):
    scene_path = write_scenes(
        tmp_path / "s.json", {"id": '"hall', "objects": [make_object("=1+1", "mug"), make_object("b", "bowl")]}
    )
    main([*command, str(scene_path), "--all"])
    assert [row[:2] for row in parse_with_csv_module(capsys.readouterr().out)] == [['"hall', "'=1+1"], ['"hall', "b"]]


def test_solve_rows_with_header_are_valid_check_input(tmp_path, capsys):
    scene_path = str(
        write_scenes(
            tmp_path / "s.json", {"id": '"hall', "objects": [make_object("=1+1", "mug"), make_object("b", "bowl")]}
        )
    )
    main(["solve", scene_path, "--all"])
    rows_path = write_scenes(tmp_path / "rows.tsv", "scene\ttarget\ttext", capsys.readouterr().out)
    assert main(["check", scene_path, "--file", str(rows_path)]) == 0


def test_verdict_rows_escape_texts(tmp_path, capsys):
    scene_path = write_scenes(tmp_path / "s.json", {"objects": [make_object("b", "bowl")]})
    texts_path = write_scenes(tmp_path / "t.json", json.dumps([{"text": text} for text in ('"the bowl', "=1+1")]))
    main(["check", str(scene_path), "--file", str(texts_path)])
    assert [row[1] for row in parse_with_csv_module(capsys.readouterr().out)] == ['"the bowl', "'=1+1"]
