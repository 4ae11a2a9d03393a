"""A pool of worker processes that ignore SIGINT and never outlive their parent."""

import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing import get_context
from multiprocessing.connection import Connection
from threading import Thread


class ProcessPool:
    """Up to `worker_count` spawned processes, which exit when the pool is closed or the parent process dies."""

    def __init__(self, worker_count: int) -> None:
        """Create a pool that spawns up to `worker_count` processes as tasks are submitted."""
        # Forked workers would inherit threads, the output's lock, and the write end of the pipe that must close.
        context = get_context("spawn")
        self._pipe_reader, self._pipe_writer = context.Pipe(duplex=False)
        self._executor = ProcessPoolExecutor(worker_count, context, _initialize_worker, (self._pipe_reader,))
        # The executor spawns a worker on submission. SIGINT must neither interrupt that nor reach the new worker.
        self._submit_thread = ThreadPoolExecutor(1, initializer=_block_sigint)

    def submit[*Arguments, Result](
        self, function: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> Future[Result]:
        """Schedule `function(*arguments)` in a worker.

        If a worker has died, this method or the future's `result` raises `BrokenProcessPool`.
        """
        return self._submit_thread.submit(lambda: self._executor.submit(function, *arguments)).result()

    def close(self) -> None:
        """Terminate the workers, including those that are running a task, and cancel the pending tasks."""
        self._submit_thread.shutdown()
        self._pipe_writer.close()
        self._executor.shutdown(cancel_futures=True)
        self._pipe_reader.close()


def _block_sigint() -> None:
    """Block SIGINT in the calling thread, and so in the processes that it spawns."""
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def _initialize_worker(pipe_reader: Connection) -> None:
    """Make this process ignore SIGINT, and exit when the parent's end of `pipe_reader` closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_on_eof, args=(pipe_reader,), daemon=True).start()


def _exit_on_eof(pipe_reader: Connection) -> None:
    """Exit this process at the end of `pipe_reader`, to which nothing is ever written."""
    with suppress(EOFError, OSError):
        pipe_reader.recv_bytes()
    os._exit(1)
