"""A worker pool of processes on the local machine."""

import os
import pickle
from collections.abc import Callable
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress

from solver.batch.job import BatchJob
from solver.batch.scheduler import TimedOutput, WorkChunk, process_chunk
from solver.common.errors import BackendError
from solver.common.gc_tuning import reduce_gc_frequency
from solver.common.process_pool import ProcessPool

_MAX_ATTEMPT_COUNT = 3


class ProcessWorkerPool:
    """A WorkerPool of `worker_count` processes, or of one per CPU if that is 0.

    If a worker dies, the pool is restarted and the pending chunks are retried. No worker outlives this process.
    """

    def __init__(self, job: BatchJob, worker_count: int) -> None:
        """Create a pool that runs `job` in `worker_count` processes, or in one per CPU if that is 0."""
        self._worker_count = worker_count or get_cpu_count()
        self._pickled_job = pickle.dumps(job)
        self._pending_chunks: dict[int, tuple[WorkChunk, Future[TimedOutput] | None]] = {}
        self._submitted_count = 0
        self._pool = ProcessPool(self._worker_count)

    def get_worker_count(self) -> int:
        return self._worker_count

    def submit_chunk(self, chunk: WorkChunk) -> Callable[[], TimedOutput]:
        self._submitted_count = chunk_id = self._submitted_count + 1
        self._dispatch_chunk(chunk_id, chunk)
        return lambda: self._wait_for_result(chunk_id)

    def close(self) -> None:
        self._pool.close()

    def _dispatch_chunk(self, chunk_id: int, chunk: WorkChunk) -> None:
        """Submit `chunk` and record it as pending under `chunk_id`. Its future is None if the pool is broken."""
        self._pending_chunks[chunk_id] = chunk, None
        with suppress(BrokenProcessPool):
            future = self._pool.submit(_process_chunk_with_reduced_gc, self._pickled_job, chunk)
            self._pending_chunks[chunk_id] = chunk, future

    def _wait_for_result(self, chunk_id: int) -> TimedOutput:
        """Return the output of the chunk `chunk_id`, restarting a broken pool, in up to `_MAX_ATTEMPT_COUNT` tries."""
        for attempt in range(_MAX_ATTEMPT_COUNT):
            if attempt:
                self.close()
                self._pool = ProcessPool(self._worker_count)
                for pending_id, (chunk, _) in list(self._pending_chunks.items()):
                    self._dispatch_chunk(pending_id, chunk)
            with suppress(BrokenProcessPool):
                if future := self._pending_chunks[chunk_id][1]:
                    timed_output = future.result()
                    del self._pending_chunks[chunk_id]
                    return timed_output
        location = self._pending_chunks[chunk_id][0][0][1].location
        raise BackendError(f"{location}: a worker died {_MAX_ATTEMPT_COUNT} times at or after this; is memory short?")


def get_cpu_count() -> int:
    """Return the number of CPUs that this process may run on, at least 1."""
    return (len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()) or 1


def _process_chunk_with_reduced_gc(pickled_job: bytes, chunk: WorkChunk) -> TimedOutput:
    with reduce_gc_frequency():
        return process_chunk(pickled_job, chunk)
