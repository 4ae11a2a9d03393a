import json
import subprocess
import sys

from solver.common.resources import CONFIGS_DIRECTORY


def run_chat(stdin_bytes, *options):
    """Run `chat` on the kitchen scene, and return (stdout lines, stderr)."""
    command = [sys.executable, "-m", "solver", "chat", CONFIGS_DIRECTORY / "scenes/kitchen.yaml", *options]
    process = subprocess.run(command, input=stdin_bytes, capture_output=True, check=True)
    return process.stdout.decode().splitlines(), process.stderr.decode()


def test_each_line_gets_reply_and_invalid_line_does_not_end_chat():
    lines, stderr = run_chat(b"\xef\xbb\xbfthe table\r\n\n" + b"x" * 3000 + b"\n\xff\nmetal\n")
    assert lines == ["the wooden one or the metal one?", "I did not understand that", "the metal table [table2]"]
    assert "limit of 2,000" in stderr


def test_json_option_prints_turns_as_json():
    (turn,) = map(json.loads, run_chat(b"the table", "--json")[0])
    assert [option["referents"] for option in turn["options"]] == [["table1"], ["table2"]]
