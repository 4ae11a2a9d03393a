import json
from dataclasses import dataclass

import pytest

from solver.cli.main import solve as solve_main


@dataclass
class CommandResult:
    status: int
    stdout: str
    stderr: str

    @property
    def rows(self):
        return [json.loads(line) for line in self.stdout.splitlines()]


@pytest.fixture
def run_solve(capsys, tmp_path, monkeypatch):
    """Return a function that runs `solve` in `tmp_path`, by default with a cost of 1 for every entry."""
    monkeypatch.chdir(tmp_path)

    def run_command(*arguments):
        status = solve_main(["--costs", "equal", *map(str, arguments)])
        return CommandResult(status, *capsys.readouterr())

    return run_command
