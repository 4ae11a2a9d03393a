"""Parsing of spreadsheet exports: any common separator, title rows above the header, empty rows and columns."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from solver.common.errors import InputError, format_suggestion
from solver.formats import tsv

_SEPARATORS = "\t,;|"
_MAX_TITLE_ROWS = 20
_MAX_HEADER_CHARACTERS = 4_096

# Maps a column name to its canonical name, for columns that have aliases.
ColumnNormalizer = Callable[[str], str]


def parse_records(
    text: str, required_columns: Sequence[str], normalize_column: ColumnNormalizer = str
) -> Iterator[tuple[str, dict[str, str]]]:
    """Yield the location ("row N") of each data row of `text`, and its cells by lower-case column name.

    Blank rows and repeated headers are skipped. Raises InputError if one of `required_columns` is not among the names
    that `normalize_column` gives for the header, or if a column is repeated.
    """
    if not text.strip():
        raise InputError("it is empty")
    try:
        separator, header_row_number, header = _detect_header(text, required_columns, normalize_column)
        for name in required_columns:
            if name not in map(normalize_column, header):
                hint = format_suggestion(name, set(header) - set(required_columns)).replace("did you mean", "is it")
                raise InputError(f'row {header_row_number}: the column "{name}" is missing{hint}')
        for name in filter(None, header):
            if header.count(name) > 1:
                raise InputError(f'row {header_row_number}: the column "{name}" is repeated')
        for row_number, cells in _iter_nonblank_rows(text, separator, strict=True):
            if row_number > header_row_number and [cell.lower() for cell in cells] != header:
                yield f"row {row_number}", _build_record(row_number, header, cells)
    except csv.Error as error:
        raise InputError(f"broken CSV: {error}") from None


def has_columns(
    text: str,
    column_names: Sequence[str],
    normalize_column: ColumnNormalizer = str,
    max_title_rows: int = _MAX_TITLE_ROWS,
) -> bool:
    """Return whether `text` starts with a header that has all `column_names`, after at most `max_title_rows` rows."""
    try:
        header = _detect_header(text[:_MAX_HEADER_CHARACTERS], column_names, normalize_column, max_title_rows)[2]
        return set(column_names) <= set(map(normalize_column, header))
    except csv.Error:
        return False


def _detect_header(
    text: str, column_names: Sequence[str], normalize_column: ColumnNormalizer, max_title_rows: int = _MAX_TITLE_ROWS
) -> tuple[str, int, list[str]]:
    """Return the separator, row number and lower-case cells of the leading row with the most `column_names`.

    Ties go to the first row, and then to the separator that gives the most cells.
    """
    candidates = [
        (separator, row_number, [cell.lower() for cell in cells])
        for separator in _SEPARATORS
        for row_number, cells in islice(_iter_nonblank_rows(text, separator), 1 + max_title_rows)
    ]

    def score_candidate(candidate: tuple[str, int, list[str]]) -> tuple[int, int, int]:
        _, row_number, cells = candidate
        return len(set(column_names).intersection(map(normalize_column, cells))), -row_number, len(cells)

    return max(candidates, key=score_candidate, default=(",", 1, []))


def _iter_nonblank_rows(text: str, separator: str, strict: bool = False) -> Iterator[tuple[int, list[str]]]:
    """Yield the 1-based number and the stripped cells of each non-blank row of `text`.

    With `strict`, an unbalanced quote raises csv.Error; without it, the quoted cell absorbs the following rows.
    """
    if separator == "\t":
        reader = tsv.parse_rows(text)
    else:
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True, strict=strict)
    row_number = 0
    try:
        for row_number, cells in enumerate(reader, 1):
            if any(stripped_cells := [cell.strip() for cell in cells]):
                yield row_number, stripped_cells
    except csv.Error as error:
        raise csv.Error(f"{error}; check the quotes in row {row_number + 1}") from None


def _build_record(row_number: int, header: list[str], cells: list[str]) -> dict[str, str]:
    """Return `cells` by column name, padded with empty strings. Raises InputError for values beyond the header."""
    if any(cells[len(header) :]):
        raise InputError(f"row {row_number}: it has {len(cells)} cells, and the header has {len(header)}")
    padded_cells = cells + [""] * (len(header) - len(cells))
    return {name: cell for name, cell in zip(header, padded_cells, strict=False) if name}


def parse_number(column_name: str, cell: str) -> float | int:
    """Parse `cell` as a number, an int if it is integral. `column_name` is used in the error message.

    A comma is a decimal mark, so this suits measurements such as seconds and coordinates.
    """
    try:
        value = float(cell.replace(",", ".").replace("\N{MINUS SIGN}", "-"))
    except ValueError:
        raise InputError(f'{column_name}: expected a number, got "{cell}"') from None
    return int(value) if value.is_integer() else value
