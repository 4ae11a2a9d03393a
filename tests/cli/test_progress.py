import sys

import pytest

from solver.cli import progress
from tests.batch.scenes import generate_rooms, write_scenes


@pytest.mark.parametrize("is_terminal", [True, False])
def test_progress_bar_is_shown_only_on_terminal(run_solve, tmp_path, monkeypatch, is_terminal):
    monkeypatch.setattr(progress, "_BAR_DELAY_SECONDS", -1)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    result = run_solve(write_scenes(tmp_path / "s.jsonl", *generate_rooms(1) * 4), "--all", "--output", "rows.jsonl")
    assert (" 25%|" in result.stderr) == is_terminal


def test_repeated_errors_are_truncated_on_stderr_but_not_in_rows(run_solve, tmp_path):
    result = run_solve(write_scenes(tmp_path / "s.jsonl", *["{broken"] * 100), "--all", "--json")
    assert len(result.rows) == 100
    assert result.stderr.count("broken JSON") == 20 and result.stderr.endswith("100 invalid records\n")
