"""Handling of standard output and standard error that are closed or cannot be written."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from solver.common.errors import InputError


class _ClosedStream(io.RawIOBase):
    """A substitute for closed standard output. Only a write raises, so a command that prints nothing still works."""

    def writable(self) -> bool:
        return True

    def write(self, data: object) -> int:
        raise InputError("standard output: it is closed")


@contextmanager
def configure_standard_streams() -> Iterator[None]:
    """Replace closed standard streams, set standard output to UTF-8, and flush it on leaving the context.

    A write error is thus raised here, rather than when the interpreter exits.
    """
    if sys.stderr is None:
        sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    if sys.stdout is None:
        sys.stdout = io.TextIOWrapper(_ClosedStream(), write_through=True)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        yield
    finally:
        try:
            sys.stdout.flush()
        except OSError as error:
            # The interpreter flushes `sys.stdout` again at exit, so the remaining output is discarded.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            # A closed pipe is not an error, and must not replace the command's exit status.
            if not isinstance(error, BrokenPipeError):
                raise
