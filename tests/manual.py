"""Runs the examples of one manual page in order, in the current directory: python tests/manual.py PAGE."""

import re
import subprocess
import sys
from pathlib import Path

CODE_BLOCK_PATTERN = re.compile(r"^```(console|python)\n(.*?)^```", re.MULTILINE | re.DOTALL)
# Matches a data block whose preceding line ends in a file name in backticks and a colon.
DATA_FILE_PATTERN = re.compile(r"`([\w.-]+\.\w+)`:\n\n```(?!console|python|sh)\w+\n(.*?)^```", re.MULTILINE | re.DOTALL)
COMMAND_PATTERN = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)


def build_output_pattern(expected):
    """Return a regex for the output `expected`: a `...` line matches any lines, and whitespace any whitespace."""
    parts = re.split(r"(?m)^\s*\.\.\.\s*$", expected)
    return r"[\s\S]*".join(r"\s*" + r"\s+".join(map(re.escape, part.split())) + r"\s*" for part in parts)


def run_examples(page_text):
    """Write the data files of `page_text`, run its Python and console blocks, and assert each command's output."""
    for name, content in DATA_FILE_PATTERN.findall(page_text):
        Path(name).write_text(content, "utf-8")
    namespace = {"__name__": "__main__"}
    for language, body in CODE_BLOCK_PATTERN.findall(page_text):
        if language == "python":
            exec(body, namespace)
            continue
        for command, expected in COMMAND_PATTERN.findall(body):
            process = subprocess.run(["bash", "-c", command], stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
            actual = process.stdout.decode()
            assert re.fullmatch(build_output_pattern(expected), actual), f"{command}\n{actual}"
            # Output elided with `...` must not hide a non-zero exit status.
            assert process.returncode == 0 or "..." not in expected.split(), f"{command}\n{actual}"


if __name__ == "__main__":
    run_examples(Path(sys.argv[1]).read_text("utf-8"))
