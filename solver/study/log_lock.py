"""The lock that gives one process the use of a study's logs."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import portalocker

from solver.common import serialization
from solver.common.atomic_write import check_writable
from solver.common.errors import InputError


@contextmanager
def lock_log(log_path: Path) -> Iterator[None]:
    """Hold an exclusive lock on the trial log at `log_path`. Raises InputError if another process holds it.

    A session reads the logs only once, so it must be created under the lock. Two sessions would assign the same arrival
    indices, and log a repeated answer twice. The operating system releases the lock of a process that is killed.
    """
    check_writable(log_path)
    real_path = log_path.resolve()
    with ExitStack() as stack:
        with serialization.prefix_errors(log_path):
            try:
                stack.enter_context(portalocker.TemporaryFileLock(real_path.with_name(f".{real_path.name}.lock")))
            except portalocker.AlreadyLocked:
                raise InputError("another study is running with this log; stop it, or name another --log") from None
            except portalocker.LockException:
                raise InputError("its file system cannot lock files; name a --log on another one") from None
        yield
