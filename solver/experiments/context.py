"""The context that an experiment's `evaluate_systems` receives, and the records that it yields."""

import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct
from tqdm import tqdm

from solver.batch.process_workers import get_cpu_count
from solver.common.errors import InputError
from solver.experiments.workers import map_in_processes


class ResultRow(Struct, frozen=True, omit_defaults=True):
    """The result of one system on one test item. Systems are paired by `item`, and intervals resample whole `group`s.

    `crossed` names the unit of a second factor that is also resampled, such as the item when the group is the speaker.
    `metrics` omits the metrics that do not apply. `detail` is for human readers: the text, the fold, the choices made.
    """

    system: str
    item: str
    group: str
    metrics: dict[str, float]
    subsets: tuple[str, ...] = ("all",)
    detail: dict[str, Any] = {}
    crossed: str = ""


class Score(Struct, frozen=True):
    """A row of results.json."""

    system: str
    subset: str
    metric: str
    value: float
    n: int


class ExperimentContext:
    """Resolves an experiment's data paths, shows its progress, and collects remarks for its report."""

    def __init__(self, data_directory: Path, quiet: bool = False, jobs: int = 1) -> None:
        """Create the context of one experiment run, whose data paths are relative to `data_directory`.

        `quiet` hides the progress display. `jobs` is the number of worker processes, or 0 for one per core.
        """
        if jobs < 0:
            raise InputError(f"jobs: {jobs} is negative; give a number of processes, or 0 for every core")
        self._data_directory, self._is_quiet, self._job_count = data_directory, quiet, jobs or get_cpu_count()
        self.input_paths: list[Path] = []
        self.remarks: list[str] = []

    def resolve_input_path(self, name: str) -> Path:
        """Return the path of the file or directory `name` in the data directory, or raise `InputError` if missing.

        The path is added to `input_paths`, so that the resolved config records its checksum.
        """
        path = self._data_directory / name
        if not path.exists():
            raise InputError(f"{path}: no such file; --data names the corpora's folder (see docs/experiments.md)")
        if path not in self.input_paths:
            self.input_paths.append(path)
        return path

    def track_progress[Item](self, items: Iterable[Item], label: str, total: int | None = None) -> Iterable[Item]:
        """Return `items` wrapped in a progress bar titled `label`, which is hidden in quiet mode."""
        refresh_seconds = 0.1 if sys.stderr.isatty() else 5
        progress_bar: Iterable[Item] = tqdm(
            items, desc=label, total=total, disable=self._is_quiet, mininterval=refresh_seconds
        )
        return progress_bar

    def map_tasks[Task, TaskResult](
        self, function: Callable[[Task], TaskResult], tasks: Sequence[Task], label: str
    ) -> Iterable[TaskResult]:
        """Return the results of `function` on the independent `tasks`, in order, with a progress bar titled `label`.

        With more than one job, `function` must be picklable.
        """
        process_count = min(self._job_count, len(tasks))
        return self.track_progress(
            map_in_processes(function, tasks, process_count) if process_count > 1 else map(function, tasks),
            label,
            len(tasks),
        )

    def add_remark(self, sentence: str) -> None:
        """Append `sentence` to the report's remarks, unless it is already there."""
        if sentence not in self.remarks:
            self.remarks.append(sentence)
