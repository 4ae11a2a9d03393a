"""Reading and appending to JSON Lines files whose last line a crash may have left incomplete."""

import json
import logging
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import portalocker

from solver.common import serialization
from solver.formats.tsv import escape_unprintable

# After a power failure, a file may end in null bytes instead of its last write.
_PARTIAL_LINE_PREFIXES = (b"{", b"\0")


def strip_partial_line(data: bytes) -> bytes:
    """Return `data` without its last line if that is incomplete JSON. A line that lacks only its newline is kept."""
    last_line_start = max(data.rfind(b"\n"), data.rfind(b"\r")) + 1
    if not (
        json.detect_encoding(data).startswith("utf-8") and data[last_line_start:].startswith(_PARTIAL_LINE_PREFIXES)
    ):
        return data
    try:
        json.JSONDecoder().raw_decode(data[last_line_start:].decode(errors="replace"))
    except ValueError, RecursionError:
        return data[:last_line_start]
    return data


def read_complete_lines(path: Path) -> str:
    """Return the text of `path` without an incomplete last line, for which a warning is logged."""
    data = path.read_bytes()
    if len(complete_data := strip_partial_line(data)) < len(data):
        message = f"{path}: line {len(complete_data.splitlines()) + 1} is half written, and is left out"
        logging.getLogger(__name__).warning(escape_unprintable(message))
    return serialization.decode_text(complete_data)


def iter_nonblank_lines(text: str) -> Iterator[tuple[str, str]]:
    """Yield the location ("line N") and the content of each non-blank line of `text`."""
    return (
        (f"line {line_number}", line)
        for line_number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1)
        if line.strip()
    )


def parse_rows(text: str) -> Iterator[tuple[str, Any]]:
    """Yield the location and the parsed JSON value of each non-blank line of `text`."""
    for location, line in iter_nonblank_lines(text):
        with serialization.track_input(location):
            row = serialization.parse_json(line)
        yield location, row


def append_line(path: Path, line: bytes) -> None:
    """Append `line` to `path` under an exclusive lock, and sync it to disk.

    An incomplete last line is first moved to the file NAME.broken.
    """
    with serialization.prefix_errors(path), path.open("a+b") as stream:
        portalocker.lock(stream, portalocker.LOCK_EX)
        stream.seek(max(stream.seek(0, os.SEEK_END) - 1, 0))
        if stream.read(1) not in (b"", b"\n"):
            stream.seek(0)
            data = stream.read()
            if len(complete_data := strip_partial_line(data)) < len(data):
                with path.with_name(f"{path.name}.broken").open("ab") as broken_file:
                    broken_file.write(data[len(complete_data) :] + b"\n")
                stream.truncate(len(complete_data))
            else:
                line = b"\n" + line
        stream.write(line)
        stream.flush()
        os.fsync(stream.fileno())
