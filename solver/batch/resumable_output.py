"""Output files that an interrupted run can resume.

Rows are only appended. A hidden journal next to the file holds the run's settings and a few checkpoints, each a
position at which input and output are known to correspond. A checkpoint is written before its rows. A later run resumes
from the last checkpoint that matches the file, and any bytes after it must equal those that this run produces next. A
file with any other content is therefore never modified.
"""

import os
import time
import zlib
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import BinaryIO

import msgspec
import portalocker
from msgspec import Struct

from solver.batch.job import JobOutput
from solver.batch.summary import Summary
from solver.common import input_guard
from solver.common.atomic_write import replace_atomically
from solver.common.errors import InputError

VERSION = 1
_SYNC_INTERVAL_SECONDS = 10
_READ_BLOCK_BYTES = 1 << 20
# One memory page, so that killing the process cannot leave a partial write.
_JOURNAL_BYTES = 4_096
OVERWRITE_HINT = "choose another file, or replace it with --overwrite"


class Checkpoint(Struct):
    """A position at which input and output correspond. The field names are keys of the journal.

    The first `pieces` work items, with input checksum `digest`, produced the first `size` bytes of output, with
    checksum `crc`.
    """

    pieces: int = 0
    digest: int = 0
    size: int = 0
    crc: int = 0
    summary: Summary = msgspec.field(default_factory=Summary)


class Journal(Struct, rename={"checkpoints": "marks"}):
    settings: dict[str, int]
    checkpoints: list[Checkpoint]
    version: int


def get_journal_path(path: Path) -> Path:
    return path.with_name(f".{path.name}.journal")


def parse_checkpoints(journal_data: bytes, settings: dict[str, int], display_name: object) -> list[Checkpoint]:
    """Return the checkpoints in `journal_data`, or an empty list if it is not a valid journal.

    Raises InputError, naming `display_name`, if the journal has another version or other `settings`.
    """
    try:
        journal = msgspec.json.decode(journal_data, type=Journal)
    except msgspec.DecodeError, UnicodeError:
        return []
    if journal.version != VERSION:
        raise InputError(f"{display_name}: it was written by another release of singleout; {OVERWRITE_HINT}")
    if changed_settings := [
        key for key in settings | journal.settings if settings.get(key) != journal.settings.get(key)
    ]:
        raise InputError(
            f"{display_name}: it was written with other settings ({', '.join(changed_settings)}); {OVERWRITE_HINT}"
        )
    return journal.checkpoints


def is_previous_output(path: Path) -> bool:
    """Return whether the journal of the file `path` proves that it holds rows and nothing else."""
    with suppress(OSError, msgspec.DecodeError, UnicodeError), path.open("rb") as stream:
        checkpoints = msgspec.json.decode(get_journal_path(path).read_bytes(), type=Journal).checkpoints
        size = crc = 0
        while block := stream.read(_READ_BLOCK_BYTES):
            size, crc = size + len(block), zlib.crc32(block, crc)
        return size > 0 and any((checkpoint.size, checkpoint.crc) == (size, crc) for checkpoint in checkpoints)
    return False


class ResumableRowFile:
    """A locked, append-only file of rows, with its journal.

    `checkpoint` is the progress so far. `display_name`, by default `path`, identifies the file in error messages.
    """

    def __init__(self, path: Path, settings: dict[str, int], overwrite: bool, display_name: object = None) -> None:
        """Open and lock `path`, and find the checkpoint from which to resume, unless `overwrite` is set.

        `settings` are the checksums of this run's settings. Raises InputError if the journal has others.
        """
        self._settings, self._display_name = settings, display_name or path
        self.journal_path = get_journal_path(path)
        input_guard.check_not_input(path, self.journal_path)
        self._journal_file: BinaryIO | None = None
        self._path, self._is_new_file = path, not path.exists()
        path.parent.mkdir(parents=True, exist_ok=True)
        self._file = path.open("a+b")
        try:
            input_guard.register_output(path)
            self._acquire_lock()
            self._needs_truncation = overwrite
            self.checkpoint = Checkpoint() if overwrite else self._find_last_valid_checkpoint()
        except BaseException:
            self._file.close()
            raise
        self._synced_checkpoint, self._last_sync_time = self.checkpoint, time.monotonic()
        self._unverified_byte_count = 0 if overwrite else self._file.seek(0, os.SEEK_END) - self.checkpoint.size

    def write_output(self, output: JobOutput) -> None:
        """Advance `checkpoint` past `output` and append its rows. Bytes that the file already has are only verified."""
        previous_checkpoint, data, summary = self.checkpoint, output.encoded_rows, Summary()
        summary.add(previous_checkpoint.summary)
        summary.add(output.summary)
        size, crc = previous_checkpoint.size + len(data), zlib.crc32(data, previous_checkpoint.crc)
        self.checkpoint = Checkpoint(
            previous_checkpoint.pieces + output.item_count, output.input_checksum, size, crc, summary
        )
        if self._unverified_byte_count:
            data = self._verify_existing_bytes(previous_checkpoint.size, data)
        # The file is not modified before the first row, because the run may still fail on invalid arguments.
        if size and not self._unverified_byte_count:
            self._append_rows(previous_checkpoint, data)

    def finalize_output(self) -> None:
        """Write the final checkpoint and sync to disk. Raises InputError if the file has more than this run's rows."""
        if self._unverified_byte_count:
            raise self._create_mismatch_error(self.checkpoint.size)
        self._append_rows(self.checkpoint, b"")
        self._sync_to_disk()

    def close(self) -> None:
        """Close the files, and delete the output file if this run created it and wrote nothing."""
        self._file.close()
        if self._journal_file:
            self._journal_file.close()
        elif self._is_new_file:
            self._path.unlink(missing_ok=True)

    def rewind_file(self) -> BinaryIO:
        """Seek to the start of the open output file, and return it."""
        self._file.seek(0)
        return self._file

    def _acquire_lock(self) -> None:
        """Lock the output file exclusively. Raises InputError if another run holds the lock."""
        try:
            portalocker.lock(self._file, portalocker.LOCK_EX | portalocker.LOCK_NB)
        except portalocker.AlreadyLocked:
            raise InputError(f"{self._display_name}: another run is writing it") from None
        except portalocker.LockException:
            # Some network file systems have no locks.
            return

    def _find_last_valid_checkpoint(self) -> Checkpoint:
        """Return the journal's last checkpoint whose size and CRC match a prefix of the file, or an empty one."""
        last_valid = Checkpoint()
        if not self._file.seek(0, os.SEEK_END) or not self.journal_path.is_file():
            return last_valid
        size = crc = self._file.seek(0)
        for checkpoint in parse_checkpoints(self.journal_path.read_bytes(), self._settings, self._display_name):
            while size < checkpoint.size and (block := self._file.read(min(_READ_BLOCK_BYTES, checkpoint.size - size))):
                size, crc = size + len(block), zlib.crc32(block, crc)
            if (size, crc) == (checkpoint.size, checkpoint.crc):
                last_valid = checkpoint
        return last_valid

    def _verify_existing_bytes(self, offset: int, data: bytes) -> bytes:
        """Compare `data` with the file's unverified bytes at `offset`, and return the part not yet in the file.

        Raises InputError if they differ.
        """
        self._file.seek(offset)
        existing_data = self._file.read(min(self._unverified_byte_count, len(data)))
        if not data.startswith(existing_data):
            raise self._create_mismatch_error(
                offset + next(index for index, byte in enumerate(existing_data) if byte != data[index])
            )
        self._unverified_byte_count -= len(existing_data)
        return data[len(existing_data) :]

    def _create_mismatch_error(self, offset: int) -> InputError:
        """Return the error for a file that differs from this run's rows from byte `offset` on."""
        stream, line_number = self.rewind_file(), 1
        while offset > 0 and (block := stream.read(min(_READ_BLOCK_BYTES, offset))):
            line_number, offset = line_number + block.count(b"\n"), offset - len(block)
        location = f", from line {line_number:,} on," if line_number > 1 else ""
        return InputError(
            f"{self._display_name}: it exists, and what it holds{location} is not this run's rows; {OVERWRITE_HINT}"
        )

    def _append_rows(self, previous_checkpoint: Checkpoint, data: bytes) -> None:
        """Write the journal, then append `data`, and sync if `_SYNC_INTERVAL_SECONDS` have passed since the last sync.

        With `overwrite`, the first call truncates the file.
        """
        if self._needs_truncation:
            self._needs_truncation = False
            self._file.truncate(0)
        self._write_journal([self._synced_checkpoint, previous_checkpoint, self.checkpoint])
        self._file.write(data)
        self._file.flush()
        if time.monotonic() - self._last_sync_time > _SYNC_INTERVAL_SECONDS:
            self._sync_to_disk()

    def _write_journal(self, checkpoints: list[Checkpoint]) -> None:
        """Overwrite the journal with `checkpoints` in a single write, padded to `_JOURNAL_BYTES`."""
        if self._journal_file is None:
            self.journal_path.touch()
            self._journal_file = self.journal_path.open("r+b", buffering=0)
        self._journal_file.seek(0)
        self._journal_file.write(
            msgspec.json.encode(Journal(self._settings, checkpoints, VERSION)).ljust(_JOURNAL_BYTES)
        )

    def _sync_to_disk(self) -> None:
        """Sync the file and its journal to disk. Later writes may be lost in a power failure."""
        os.fsync(self._file.fileno())
        self._synced_checkpoint, self._last_sync_time = self.checkpoint, time.monotonic()
        self._write_journal([self.checkpoint])
        assert self._journal_file
        os.fsync(self._journal_file.fileno())


class SpooledOutput:
    """Resumable output for formats that cannot be appended to.

    Rows accumulate in a hidden spool file, and the output files appear atomically when they are complete.
    `format_module` is a writer module with `get_output_paths`, `convert_rows` and `read_journal`.
    """

    def __init__(self, path: Path, settings: dict[str, int], overwrite: bool, format_module: ModuleType) -> None:
        """Open the spool file for the output `path`, which `format_module` writes when the rows are complete.

        Without `overwrite`, raises InputError if the output exists and was not written with these `settings`.
        """
        self._path, self._settings, self._format_module = path, settings, format_module
        self._output_paths: list[Path] = format_module.get_output_paths(path)
        self._spool_path = path.absolute().with_name(f".{path.absolute().name}.rows")
        input_guard.check_not_input(*self._output_paths)
        self._final_checkpoint: Checkpoint | None = None
        if (
            any(output_path.exists() and output_path.stat().st_size for output_path in self._output_paths)
            and not overwrite
        ):
            if not (checkpoints := parse_checkpoints(format_module.read_journal(path), settings, path)):
                raise InputError(f"{path}: it exists, and what it holds is not this run's rows; {OVERWRITE_HINT}")
            self._final_checkpoint = checkpoints[-1]
        self._spool_file = ResumableRowFile(self._spool_path, settings, overwrite, path)
        self._has_stale_output = overwrite

    @property
    def checkpoint(self) -> Checkpoint:
        return self._final_checkpoint or self._spool_file.checkpoint

    def write_output(self, output: JobOutput) -> None:
        """Append the rows of `output` to the spool file. Raises InputError if the output files are already complete."""
        if self._final_checkpoint:
            raise InputError(f"{self._path}: it is finished, and the input has grown since; {OVERWRITE_HINT}")
        if self._has_stale_output and output.encoded_rows:
            # Otherwise a resumed run would treat the old output files as its own.
            self._has_stale_output = False
            self._output_paths[-1].unlink(missing_ok=True)
        self._spool_file.write_output(output)

    def finalize_output(self) -> None:
        """Convert the spool file to the output files, unless they are already complete, and delete it."""
        if not self._final_checkpoint:
            self._spool_file.finalize_output()
            self._output_paths[0].parent.mkdir(exist_ok=True)
            with replace_atomically(*self._output_paths) as temporary_paths:
                journal_data = msgspec.json.encode(Journal(self._settings, [self.checkpoint], VERSION))
                self._format_module.convert_rows(self._spool_file.rewind_file(), temporary_paths, journal_data)
        self._spool_file.close()
        self._spool_path.unlink(missing_ok=True)
        self._spool_file.journal_path.unlink(missing_ok=True)

    def close(self) -> None:
        self._spool_file.close()
