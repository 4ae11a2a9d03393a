import os
import subprocess
import sys

import pytest

from tests.batch.scenes import make_shelf_scene, write_scenes

pytestmark = pytest.mark.skipif(os.name != "posix", reason="a shell closes the streams")


@pytest.fixture
def run_in_shell(tmp_path):
    """Return a function that runs a command line through `sh` and returns (status, stdout, stderr)."""
    write_scenes(tmp_path / "s.json", make_shelf_scene(target="b"))
    buffered_environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}

    def run_command(command_line, stdout=subprocess.PIPE):
        arguments = ["sh", "-c", f'"$0" -m solver {command_line}', sys.executable]
        process = subprocess.run(
            arguments, cwd=tmp_path, env=buffered_environment, stdout=stdout, stderr=subprocess.PIPE, text=True
        )
        return process.returncode, process.stdout, process.stderr

    return run_command


@pytest.mark.parametrize("command_line", ["solve s.json", "check s.json bowl", "--version"])
def test_closed_stdout_prints_one_error_line(run_in_shell, command_line):
    assert run_in_shell(f"{command_line} >&-") == (2, "", "standard output: it is closed\n")


def test_file_output_works_with_stdout_and_stderr_closed(run_in_shell, tmp_path):
    assert run_in_shell("solve s.json -o rows.txt --jobs 2 >&- 2>&-")[0] == 0
    assert (tmp_path / "rows.txt").read_text() == "shelf\tb\tthe bowl\n"


@pytest.mark.parametrize(
    ("command_line", "expected_status"),
    [("solve s.json", 0), ("--help", 0), ("check s.json mug", 141), ("solve s.json --cross-check", 141)],
)
def test_broken_pipe_is_silent_and_fails_check_commands(run_in_shell, command_line, expected_status):
    read_descriptor, write_descriptor = os.pipe()
    os.close(read_descriptor)
    with os.fdopen(write_descriptor, "wb") as pipe:
        assert run_in_shell(command_line, pipe) == (expected_status, None, "")
