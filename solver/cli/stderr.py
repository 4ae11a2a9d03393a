"""Messages on standard error."""

import sys

from solver.formats.tsv import escape_unprintable


def print_to_stderr(message: str) -> None:
    """Print `message` on standard error, with unprintable characters escaped."""
    print(escape_unprintable(message), file=sys.stderr)
