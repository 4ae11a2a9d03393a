"""Runs an experiment's folds in several processes."""

import pickle
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures.process import BrokenProcessPool
from functools import lru_cache
from typing import Any

from solver.common.errors import BackendError
from solver.common.gc_tuning import reduce_gc_frequency
from solver.common.process_pool import ProcessPool

_unpickle_cached: Callable[[bytes], Any] = lru_cache(1)(pickle.loads)


def map_in_processes[Task, TaskResult](
    function: Callable[[Task], TaskResult], tasks: Sequence[Task], process_count: int
) -> Iterator[TaskResult]:
    """Yield `function(task)` for each of `tasks` in order, computed in `process_count` worker processes.

    Each worker unpickles `function` once, and no worker outlives this process. Raises `BackendError` if one dies.
    """
    pickled_function = pickle.dumps(function)
    pool = ProcessPool(process_count)
    try:
        futures = [pool.submit(_run_task, pickled_function, task) for task in tasks]
        for future in futures:
            yield future.result()
    except BrokenProcessPool:
        raise BackendError("a worker died; if memory is short, give --jobs 1") from None
    finally:
        pool.close()


def _run_task(pickled_function: bytes, task: object) -> Any:
    with reduce_gc_frequency():
        return _unpickle_cached(pickled_function)(task)
