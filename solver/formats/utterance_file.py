"""Reading a file of descriptions to check: JSON Lines, a table, or plain text with one description per line."""

from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterator, Mapping
from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO

from msgspec import Struct

from solver.common import input_guard, serialization
from solver.common.errors import InputError
from solver.formats import csv_reader, tsv
from solver.formats.column_aliases import get_field_name, group_columns_by_field
from solver.formats.scenes.format_detection import get_first_nonspace
from solver.formats.scenes.loader import open_stdin, parse_viewer
from solver.formats.scenes.source import InvalidRecord
from solver.scene.model import Pose, Viewer

_OUTCOME_COLUMNS = ("outcome", "correct_guess", "correct")


class UtteranceRow(Struct, frozen=True):
    """One description to check. `location` is its file and its line or row, for error messages.

    A `target` string may hold several comma-separated ids. `clicks` are the ids that hearers chose, if any. `split`
    names the part of a corpus that the row belongs to, and `outcome` says whether its hearer chose the target. Each is
    empty unless the file has that column.
    """

    location: str
    text: str
    scene: str | None = None
    target: str | list[str] | None = None
    viewer: Viewer | None = None
    clicks: tuple[str, ...] = ()
    split: str = ""
    outcome: str = ""

    @property
    def targets(self) -> tuple[str, ...]:
        return (self.target,) if isinstance(self.target, str) else tuple(self.target or ())


class _UtteranceRecord(Struct):
    text: str
    scene: str | None = None
    target: str | list[str] | None = None
    viewer: Pose | str | None = None


def read_utterances(path: str | Path) -> Iterator[UtteranceRow | InvalidRecord]:
    """Yield the descriptions in `path`, or in standard input for `-`, with an InvalidRecord for each invalid row.

    Unknown keys and columns are ignored. Raises InputError if there is no description.
    """
    source_name, row_count = "standard input" if path == "-" else str(path), 0
    input_guard.register_inputs(input_guard.STDIN_DESCRIPTOR if path == "-" else Path(path))
    with serialization.prefix_errors(source_name), open_stdin() if path == "-" else Path(path).open("rb") as stream:
        is_pipe = not stream.seekable()
        suffix = Path(path).suffix.lower()
        if is_pipe and not suffix:
            rows = _iter_streamed_rows(stream)
        else:
            rows = _iter_rows(serialization.decode_text(stream.read()), suffix)
        for location, row in rows:
            utterance: UtteranceRow | InvalidRecord | None
            try:
                utterance = _parse_utterance_row(f"{source_name}: {location}", row)
            except InputError as error:
                utterance = InvalidRecord("", f"{source_name}: {location}: {error}")
            if utterance:
                row_count += 1
                yield utterance
        if not row_count:
            raise InputError("it holds no description")


def _iter_streamed_rows(stream: BinaryIO) -> Iterator[tuple[str, Any]]:
    """Yield rows as `_iter_rows` does, but each as soon as it is read: the writer may be waiting for the reply.

    UTF-16 text and JSON lists are read to the end first.
    """
    lines = enumerate(stream, 1)
    first_line_number, first_line = next(((line_number, line) for line_number, line in lines if line.strip()), (1, b""))
    if (
        b"\0" in first_line
        or first_line.startswith((BOM_UTF16_LE, BOM_UTF16_BE))
        or get_first_nonspace(serialization.decode_text(first_line)) == "["
    ):
        yield from _iter_rows(serialization.decode_text(first_line + stream.read()), "")
        return
    header = serialization.decode_text(first_line)
    is_json = get_first_nonspace(header) == "{"
    is_table = not is_json and csv_reader.has_columns(header, ["text"], get_field_name, max_title_rows=0)
    row_text = ""
    for line_number, line in chain([(first_line_number, first_line)], lines):
        row_text += line.decode("utf-8-sig")
        # A quoted cell may span several lines.
        if is_table and "\t" not in header and row_text.count('"') % 2:
            continue
        input_text = header + row_text if is_table and line_number != first_line_number else row_text
        for _, row in _iter_table_rows(input_text) if is_table else _iter_line_rows(input_text, is_json):
            yield f"{'row' if is_table else 'line'} {line_number}", row
        row_text = ""
    yield from _iter_table_rows(header + row_text) if row_text else ()


def _iter_rows(text: str, suffix: str) -> Iterator[tuple[str, Any]]:
    """Yield the location and the content of each row of `text`, detecting the format from `text` and the file `suffix`.

    A line of JSON Lines is yielded unparsed, so that a syntax error invalidates only that row.
    """
    is_json = get_first_nonspace(text) == "{" or suffix in (".jsonl", ".ndjson")
    if get_first_nonspace(text) == "[":
        yield from ((f"[{index}]", row) for index, row in enumerate(serialization.parse_json(text)))
    elif suffix in (".csv", ".tsv") or (
        not is_json and csv_reader.has_columns(text, ["text"], get_field_name, max_title_rows=0)
    ):
        yield from _iter_table_rows(text)
    else:
        yield from _iter_line_rows(text, is_json)


def _iter_table_rows(text: str) -> Iterator[tuple[str, Any]]:
    """Yield the location and the unescaped cells of each row of the CSV or TSV `text`."""
    for location, cells in csv_reader.parse_records(text, ["text"], get_field_name):
        # Validating the header here gives one error for the file instead of one per row.
        group_columns_by_field(tuple(cells))
        yield location, {name: tsv.unescape_formula(cell) for name, cell in cells.items()}


def _iter_line_rows(text: str, is_json: bool) -> Iterator[tuple[str, Any]]:
    """Yield the location of each non-blank line, with the unparsed line if `is_json`, else with `{"text": line}`."""
    for line_number, line in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        if line.strip():
            yield f"line {line_number}", line if is_json else {"text": line.strip()}


def _parse_utterance_row(location: str, row: Any) -> UtteranceRow | None:
    """Convert `row`, a mapping or a line of JSON, to an UtteranceRow. Return None for a refusal that `solve` wrote."""
    row = serialization.parse_json(row) if isinstance(row, str) else row
    if not isinstance(row, Mapping):
        raise InputError('expected a mapping with the key "text"')
    columns_by_field = group_columns_by_field(tuple(row))
    field_values = {
        field: value
        for field, column_names in columns_by_field.items()
        if (value := _get_field_value(row, column_names)) is not None
    }
    # `solve --json` writes a row with no text for each refusal.
    if "text" not in field_values and row.get("status") and (row.get("reason") or row.get("error")):
        return None
    record = serialization.convert_document(
        {"text": ""} | field_values if columns_by_field["text"] else field_values, _UtteranceRecord
    )
    with serialization.prefix_errors("viewer"):
        viewer = parse_viewer(record.viewer) if isinstance(record.viewer, str) else record.viewer
    clicks = row.get("clicks") or ()
    clicked_ids = map(str, clicks) if isinstance(clicks, list) else str(clicks or "").replace(",", " ").split()
    split = str(row.get("split") or "")
    outcome = next((str(row[name]).strip() for name in _OUTCOME_COLUMNS if row.get(name) is not None), "")
    return UtteranceRow(location, record.text, record.scene, record.target, viewer, tuple(clicked_ids), split, outcome)


def _get_field_value(row: Mapping[str, Any], column_names: list[str]) -> Any:
    """Return the value of `row` under any of `column_names`, or None if all are blank.

    Raises InputError if two non-blank values differ.
    """
    nonblank_columns = [name for name in column_names if row[name] not in (None, "", [])]
    for column in nonblank_columns[1:]:
        if row[column] != row[nonblank_columns[0]]:
            raise InputError(f'"{nonblank_columns[0]}" and "{column}" differ; keep the one that is meant')
    return row[nonblank_columns[0]] if nonblank_columns else None
