"""A worker pool on a Dask cluster. Workers need singleout installed, but no access to the user's files."""

import logging
import pickle
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from threading import Event
from typing import Any

lazy import distributed.comm.addressing

from solver.batch.job import BatchJob
from solver.batch.scheduler import TimedOutput, WorkChunk, process_chunk
from solver.common.errors import BackendError, require_extra

_CONNECT_TIMEOUT_SECONDS = 10
_POLL_INTERVAL_SECONDS = 2
_DASK_LOGGER_NAMES = ("distributed", "distributed.client")


class DaskWorkerPool:
    """A WorkerPool on the Dask scheduler at `address`. Dask itself reassigns the tasks of a lost worker."""

    def __init__(self, job: BatchJob, address: str) -> None:
        """Connect to the scheduler at `address` and send it `job`. Raises BackendError if none answers."""
        require_extra("a Dask scheduler", "cluster", "distributed")
        self._address = address
        create_client: Any = distributed.Client
        with ExitStack() as exit_stack:
            exit_stack.enter_context(_suppress_dask_logs())
            try:
                # A client that fails on a malformed address hangs on garbage collection, so validate it first.
                distributed.comm.addressing.get_address_host(address)
                self._client = create_client(address, timeout=_CONNECT_TIMEOUT_SECONDS, set_as_default=False)
            except (OSError, ValueError) as error:
                raise BackendError(f"{address}: no Dask scheduler answers there ({error})") from None
            exit_stack.callback(self._client.close)
            # As a task's result, the pickled job is sent once, and is recomputed if the workers that hold it are lost.
            self._job_future = self._call_with_error_translation(
                lambda: self._client.submit(bytes, pickle.dumps(job), pure=False)
            )
            self._exit_stack = exit_stack.pop_all()
        self._thread_count: int | None = None
        self._last_poll_time = -float("inf")

    def get_worker_count(self) -> int:
        """Return the cluster's thread count, at least 1, as polled at most every `_POLL_INTERVAL_SECONDS`.

        Logs a warning when the cluster is first found to have no workers.
        """
        if time.monotonic() - self._last_poll_time > _POLL_INTERVAL_SECONDS:
            thread_count = sum(self._call_with_error_translation(self._client.nthreads).values())
            if not thread_count and self._thread_count != 0:
                logging.getLogger(__name__).warning("%s: the cluster has no workers; waiting for one", self._address)
            self._thread_count, self._last_poll_time = thread_count, time.monotonic()
        return self._thread_count or 1

    def submit_chunk(self, chunk: WorkChunk) -> Callable[[], TimedOutput]:
        """Start `chunk` on the cluster, and return a function that waits for its result."""
        # The chunk is sent as bytes, because Dask would otherwise search every work item for references to other tasks.
        pickled_chunk = pickle.dumps(chunk)
        future = self._call_with_error_translation(
            lambda: self._client.submit(_process_pickled_chunk, self._job_future, pickled_chunk, pure=False)
        )
        return lambda: self._wait_for_result(future)

    def close(self) -> None:
        self._exit_stack.close()

    def _wait_for_result(self, future: Any) -> TimedOutput:
        """Block until `future` is done and return its unpickled result, polling the worker count meanwhile."""
        done_event = Event()
        future.add_done_callback(lambda _: done_event.set())
        while not (done_event.wait(_POLL_INTERVAL_SECONDS) or future.done()):
            self.get_worker_count()
        timed_output: TimedOutput = pickle.loads(self._call_with_error_translation(future.result))
        return timed_output

    def _call_with_error_translation(self, call: Callable[[], Any]) -> Any:
        """Return `call()`, converting any exception to a one-line BackendError."""
        try:
            return call()
        except Exception as error:
            cause = str(error).strip().partition("\n")[0]
            raise BackendError(f"{self._address}: the cluster failed: {type(error).__name__}: {cause}") from None


@contextmanager
def _suppress_dask_logs() -> Iterator[None]:
    """Silence Dask's loggers within the context, because Dask logs tracebacks for failures that it also raises."""
    original_levels = {logger: logger.level for logger in map(logging.getLogger, _DASK_LOGGER_NAMES)}
    for logger in original_levels:
        logger.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        for logger, level in original_levels.items():
            logger.setLevel(level)


def _process_pickled_chunk(pickled_job: bytes, pickled_chunk: bytes) -> bytes:
    return pickle.dumps(process_chunk(pickled_job, pickle.loads(pickled_chunk)))
