"""Running a job over its work items: in this process, in a process pool, or on a cluster."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import closing

from solver.batch.job import BatchJob, DescribeJob, JobOutput
from solver.batch.work_items import WorkItem
from solver.common.errors import InputError
lazy from solver.batch.cluster import DaskWorkerPool
lazy from solver.batch.process_workers import ProcessWorkerPool
lazy from solver.batch.scheduler import WorkerPool, process_in_order

MAX_JOB_COUNT = 1_024


def validate_job_count(jobs: int) -> None:
    if not 0 <= jobs <= MAX_JOB_COUNT:
        raise InputError(f"jobs: {jobs} is not between 0 (every core) and the limit of {MAX_JOB_COUNT:,}")


def run_job(
    job: BatchJob, work_items: Iterable[WorkItem], jobs: int = 1, scheduler: str | None = None
) -> Generator[JobOutput]:
    """Yield the outputs of `job` for `work_items`, in input order.

    `jobs` is the number of processes, or 0 for one per CPU. `scheduler` is the address of a Dask scheduler to use
    instead.
    """
    if jobs == 1 and scheduler is None:
        yield from (job.process_items([work_item]) for work_item in work_items)
        return
    worker_pool: WorkerPool = ProcessWorkerPool(job, jobs) if scheduler is None else DaskWorkerPool(job, scheduler)
    with closing(worker_pool):
        yield from process_in_order(worker_pool, work_items)


def require_filter_match(job: DescribeJob, outputs: Iterable[JobOutput]) -> Iterator[JobOutput]:
    """Yield `outputs` unchanged, then raise InputError if the target filter of `job` skipped every scene."""
    skipped_scene, has_match = None, False
    for output in outputs:
        if not has_match:
            skipped_scene = job.target_filter.select_closest_match(skipped_scene, output.skipped_scene)
            has_match = bool(output.summary.scenes or output.summary.invalid)
        yield output
    if skipped_scene and not has_match:
        raise InputError(job.target_filter.format_no_match_error(skipped_scene))
