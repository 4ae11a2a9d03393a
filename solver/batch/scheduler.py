"""Distribution of work items to workers, with outputs in input order and a bounded number of pending chunks."""

import pickle
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from contextvars import copy_context
from functools import lru_cache
from queue import Empty, Queue
from threading import Event, Thread
from typing import Any, Protocol

from msgspec import structs

from solver.batch.job import BatchJob, JobOutput
from solver.batch.work_items import WorkItem

# A chunk is sized to take about this long, which amortizes the cost of sending it.
_TARGET_CHUNK_SECONDS = 0.1
_MAX_CHUNK_WEIGHT = 4_096
_PENDING_CHUNKS_PER_WORKER = 4
_PREFETCH_ITEM_COUNT = 128
_QUEUE_TIMEOUT_SECONDS = 0.005

# Each work item's payload is pickled separately, so that a worker can recognise a scene that it has already prepared.
WorkChunk = list[tuple[bytes, WorkItem]]
TimedOutput = tuple[JobOutput, float]


class WorkerPool(Protocol):
    def get_worker_count(self) -> int:
        """Return how many chunks can run concurrently."""

    def submit_chunk(self, chunk: WorkChunk) -> Callable[[], TimedOutput]:
        """Start `process_chunk` on `chunk`, and return a function that waits for its result."""

    def close(self) -> None: ...


def process_chunk(pickled_job: bytes, chunk: WorkChunk) -> TimedOutput:
    """Run `pickled_job` on the work items of `chunk`, and return the output and the elapsed seconds."""
    job: BatchJob = _unpickle_job(pickled_job)
    start_time = time.perf_counter()
    output = job.process_items(
        structs.replace(work_item, payload=_unpickle_payload(pickled_payload)) for pickled_payload, work_item in chunk
    )
    return output, time.perf_counter() - start_time


_unpickle_job: Callable[[bytes], Any] = lru_cache(2)(pickle.loads)
_unpickle_payload: Callable[[bytes], Any] = lru_cache(2)(pickle.loads)


def process_in_order(worker_pool: WorkerPool, work_items: Iterable[WorkItem]) -> Iterator[JobOutput]:
    """Process `work_items` in chunks on `worker_pool`, and yield the outputs in input order.

    The chunk weight adapts so that a chunk takes about `_TARGET_CHUNK_SECONDS`. An error from reading `work_items` is
    raised after the outputs of all previous items.
    """
    prefetch_queue, max_weight = _PrefetchQueue(work_items), 1
    pending: deque[tuple[Callable[[], TimedOutput], int]] = deque()
    try:
        while pending or not prefetch_queue.is_exhausted:
            while (
                not prefetch_queue.is_exhausted
                and len(pending) < _PENDING_CHUNKS_PER_WORKER * worker_pool.get_worker_count()
            ):
                chunk, weight = prefetch_queue.take_chunk(max_weight, block=not pending)
                if not chunk:
                    break
                pending.append((worker_pool.submit_chunk(chunk), weight))
            if pending:
                wait_for_output, weight = pending.popleft()
                output, seconds = wait_for_output()
                estimated_weight = int(weight * _TARGET_CHUNK_SECONDS / (seconds + 1e-6))
                max_weight = max(1, min(estimated_weight, 2 * max_weight + weight, _MAX_CHUNK_WEIGHT))
                yield output
        if prefetch_queue.error:
            raise prefetch_queue.error
    finally:
        prefetch_queue.close()


class _PrefetchQueue:
    """Reads work items in a background thread, so that a blocked input pipe does not delay finished rows."""

    def __init__(self, work_items: Iterable[WorkItem]) -> None:
        """Start the thread that reads `work_items` into a bounded queue."""
        self.is_exhausted = False
        self.error: Exception | None = None
        self._queue: Queue[tuple[bytes, WorkItem, int] | None] = Queue(_PREFETCH_ITEM_COUNT)
        self._close_event = Event()
        # The context holds the record of inputs, to which the thread must add what it reads.
        Thread(target=self._fill_queue, args=(work_items,), daemon=True, context=copy_context()).start()

    def take_chunk(self, max_weight: int, block: bool) -> tuple[WorkChunk, int]:
        """Dequeue available work items until their weight reaches `max_weight`; return the chunk and its weight.

        With `block`, wait for the first item without a timeout.
        """
        chunk: WorkChunk = []
        total_weight = 0
        with suppress(Empty):
            while total_weight < max_weight:
                queued_item = self._queue.get(timeout=None if block and not chunk else _QUEUE_TIMEOUT_SECONDS)
                if queued_item is None:
                    self.is_exhausted = True
                    break
                chunk.append(queued_item[:2])
                total_weight += queued_item[2]
        return chunk, total_weight

    def close(self) -> None:
        """Signal the reader thread to stop, and drain the queue so that it is not blocked."""
        self._close_event.set()
        with suppress(Empty):
            while True:
                self._queue.get_nowait()

    def _fill_queue(self, work_items: Iterable[WorkItem]) -> None:
        """Enqueue each of `work_items` with its pickled payload and weight, then None. Store any error in `error`."""
        last_payload, pickled_payload = None, b""
        try:
            for work_item in work_items:
                if self._close_event.is_set():
                    return
                if work_item.payload is not last_payload:
                    last_payload, pickled_payload = work_item.payload, pickle.dumps(work_item.payload)
                self._queue.put((pickled_payload, structs.replace(work_item, payload=None), work_item.weight))
        except Exception as error:
            self.error = error
        self._queue.put(None)
