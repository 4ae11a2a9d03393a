"""Conversion of a hearer log in CSV to rows with the structure of the JSON Lines form."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from solver.common import serialization
from solver.common.errors import InputError
from solver.formats.csv_reader import has_columns, parse_number, parse_records

_POSE_COLUMNS = ("x", "y", "z", "heading", "field_of_view")
_NUMERIC_COLUMNS = ("version", "time", "round", "attempt", "seen_ago", *_POSE_COLUMNS)
_KNOWN_COLUMNS = ("scene", "target", "types", "outcome", "hearer", "text", "clicked", *_NUMERIC_COLUMNS)


def parse_rows(text: str, requires_timing: bool) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yield the location and the log row of each row of the CSV `text`.

    `requires_timing` makes the columns `outcome` and `time` mandatory.
    """
    has_text_column = has_columns(text, ("scene", "target", "text"))
    required_columns = (
        "scene",
        "target",
        "text" if has_text_column else "types",
        *(("outcome", "time") if requires_timing else ()),
    )
    for location, cells in parse_records(text, required_columns):
        with serialization.track_input(location):
            row = _parse_row(cells)
        yield location, row


def _parse_row(cells: dict[str, str]) -> dict[str, Any]:
    """Convert `cells` to a log row, with nested `pose`, `features` and `extra` mappings.

    An unknown column goes into `extra`, unless it resembles a known column that is absent, which raises InputError.
    """
    row: dict[str, Any] = {"types": "" if "types" in cells else None, "features": {}, "extra": {}}
    for name, cell in cells.items():
        prefix, colon, key = name.partition(":")
        column = re.sub(r"[ -]", "_", name)
        if column not in _KNOWN_COLUMNS and not (colon and prefix in ("feature", "extra")):
            if close_matches := get_close_matches(column, set(_KNOWN_COLUMNS) - cells.keys(), n=1, cutoff=0.8):
                raise InputError(
                    f'unknown column "{name}" (did you mean "{close_matches[0]}"? If not, call it "extra:{name}")'
                )
            prefix, key = "extra", name
        if not cell:
            continue
        if prefix == "feature":
            row["features"][key.strip()] = parse_number(name, cell)
        elif prefix == "extra":
            row["extra"][key.strip()] = cell
        else:
            row[column] = parse_number(name, cell) if column in _NUMERIC_COLUMNS else cell
    if pose := {name: row.pop(name) for name in _POSE_COLUMNS if name in row}:
        if missing_columns := [name for name in ("x", "y", "heading") if name not in pose]:
            raise InputError(f"{missing_columns[0]}: it is missing, and a pose needs x, y and heading")
        position = [pose.pop(axis) for axis in "xyz" if axis in pose]
        row["pose"] = pose | {"position": position}
    return row
