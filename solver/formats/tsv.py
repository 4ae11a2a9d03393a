"""Tab-separated rows, escaped so that a terminal, a spreadsheet or a CSV reader treats user text as plain text."""

import re
from collections.abc import Iterable, Iterator

# A spreadsheet evaluates a cell with such a prefix unless an apostrophe precedes it. A negative integer is harmless.
_FORMULA_PATTERN = re.compile(r"(?!-\d+\Z)'*\s*[=+\-@]")
# A quoted cell needs a closing quote and contains no tab, so an unbalanced quote is plain text and absorbs no rows.
_CELL_PATTERN = re.compile(r'(?: *"((?:[^"\t]|"")*+)" *|([^\t\r\n]*))(\t|\r\n|\r|\n|\Z)')


def escape_unprintable(text: str) -> str:
    """Return `text` with unprintable characters backslash-escaped, so it cannot break a row or control a terminal."""
    return (
        text
        if text.isprintable()
        else "".join(character if character.isprintable() else repr(character)[1:-1] for character in text)
    )


def format_row(cells: Iterable[str]) -> str:
    """Escape `cells` and join them with tabs, without a trailing newline."""
    return "\t".join(map(_escape_cell, cells))


def parse_rows(text: str) -> Iterator[list[str]]:
    """Yield the cells of each row of the tab-separated `text`, with quoted cells unquoted."""
    cells = []
    for match in _CELL_PATTERN.finditer(text):
        quoted_cell, plain_cell, terminator = match.groups()
        cells.append(plain_cell if quoted_cell is None else quoted_cell.replace('""', '"'))
        if terminator != "\t":
            yield cells
            cells = []


def unescape_formula(cell: str) -> str:
    """Return `cell` without the leading apostrophe that `format_row` adds to a formula-like cell."""
    return cell[1:] if cell.startswith("'") and _FORMULA_PATTERN.match(cell, 1) else cell


def _escape_cell(text: str) -> str:
    """Return `text` as a cell, with unprintable characters escaped.

    A formula gets a leading apostrophe, and text that starts with a quote is quoted.
    """
    text = escape_unprintable(text)
    if _FORMULA_PATTERN.match(text):
        return f"'{text}"
    return '"' + text.replace('"', '""') + '"' if text.lstrip().startswith('"') else text
