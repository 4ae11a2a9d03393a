"""The record of the files that a run reads. No output may replace them, and their checksum validates a resumed run.

A file is identified by its device and inode, so a link to it is the same file.
"""

import os
import stat
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from solver.common.errors import InputError
from solver.common.resources import CONFIGS_DIRECTORY

STDIN_DESCRIPTOR = 0
_BLOCK_SIZE = 1 << 16
# Built-in files are cached after their first use, so two runs in one process would read different ones.
_BUILTIN_PATH_PREFIX = f"{CONFIGS_DIRECTORY}{os.sep}"

PathOrDescriptor = Path | int


class InputRecord:
    """The files read so far. With `has_checksum`, `checksum` is a CRC of their content, in the order of reading."""

    def __init__(self, has_checksum: bool = False) -> None:
        """Create an empty record. `has_checksum` makes it read the content of each file that is added."""
        self.has_checksum, self.checksum = has_checksum, 0
        self.path_by_identity: dict[int, str] = {}
        self.output_identities: set[int] = set()
        self._byte_limit_by_path: dict[str, int | None] = {}

    @property
    def files(self) -> tuple[Path, ...]:
        return tuple(Path(path) for path in self.path_by_identity.values() if path)

    def add_file(self, path: str, status: os.stat_result, byte_limit: int | None) -> None:
        """Record the file at the absolute `path`, and add its size and first `byte_limit` bytes to `checksum` once."""
        self.path_by_identity[_get_identity(status)] = path
        # Reading a pipe here would take its content from the reader.
        if not self.has_checksum or byte_limit == 0 or not stat.S_ISREG(status.st_mode):
            return
        if path.startswith(_BUILTIN_PATH_PREFIX) or self._byte_limit_by_path.get(path, 0) in (None, byte_limit):
            return
        self._byte_limit_by_path[path] = byte_limit
        self.checksum = zlib.crc32(status.st_size.to_bytes(8), self.checksum)
        remaining_count = status.st_size if byte_limit is None else min(byte_limit, status.st_size)
        with open(path, "rb", buffering=0) as stream:  # noqa: PTH123
            while remaining_count and (block := stream.read(min(remaining_count, _BLOCK_SIZE))):
                self.checksum, remaining_count = zlib.crc32(block, self.checksum), remaining_count - len(block)


_active_records: ContextVar[tuple[InputRecord, ...]] = ContextVar("active_records", default=())
_input_check: ContextVar[Callable[[PathOrDescriptor], None] | None] = ContextVar("input_check", default=None)


@contextmanager
def open_input_scope(record: InputRecord | None = None) -> Iterator[InputRecord]:
    """Add what is read within the context to `record`, by default a new one, and to those of the enclosing scopes."""
    record = record or InputRecord()
    token = _active_records.set((*_active_records.get(), record))
    try:
        yield record
    finally:
        _active_records.reset(token)


@contextmanager
def restrict_inputs(check: Callable[[PathOrDescriptor], None]) -> Iterator[None]:
    """Within the context, call `check` on each input before it is opened. It raises InputError to forbid one."""
    with _input_check.set(check):
        yield


def check_input(file: PathOrDescriptor) -> None:
    """Raise InputError if `restrict_inputs` forbids the file or directory `file`."""
    if check := _input_check.get():
        check(file)


def register_inputs(*files: PathOrDescriptor, byte_limit: int | None = None) -> None:
    """Add `files` to the active records. A missing file is skipped, because its reader reports it.

    Checksums cover the first `byte_limit` bytes, by default all. A caller that passes 0 uses `register_text` instead.
    """
    for file in files:
        check_input(file)
        with suppress(OSError, ValueError):
            status, path = os.stat(file), "" if isinstance(file, int) else str(file.absolute())  # noqa: PTH116
            for record in _active_records.get():
                record.add_file(path, status, byte_limit)


def register_text(*texts: str) -> None:
    """Add `texts` to the active checksums. They are input that is not a whole file: a line, or a directory's names."""
    for record in _active_records.get():
        for text in texts if record.has_checksum else ():
            # Encoding in blocks avoids a full copy of a large document.
            for start in range(0, len(text), _BLOCK_SIZE):
                block = text[start : start + _BLOCK_SIZE].encode(errors="surrogatepass")
                record.checksum = zlib.crc32(block, record.checksum)
            record.checksum = zlib.crc32(b"\0", record.checksum)


def register_output(path: Path) -> None:
    """Mark the existing file `path` as an output, so that a reader that searches its directory can skip it."""
    for record in _active_records.get():
        record.output_identities.add(_get_identity(path.stat()))


def is_output(path: Path) -> bool:
    """Return whether `register_output` has marked the file `path`."""
    records = [record for record in _active_records.get() if record.output_identities]
    with suppress(OSError):
        return any(_get_identity(path.stat()) in record.output_identities for record in records[-1:])
    return False


def check_not_input(*outputs: Path) -> None:
    """Raise InputError if writing one of `outputs` would change an input."""
    for output in filter(Path.is_file, outputs):
        if any(_get_identity(output.stat()) in record.path_by_identity for record in _active_records.get()):
            raise InputError(f"{output}: it is an input too; choose another file")


def _get_identity(status: os.stat_result) -> int:
    return status.st_ino << 64 | status.st_dev
