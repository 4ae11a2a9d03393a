"""Progress output on standard error: the errors of invalid records and, on a terminal, a progress bar."""

import sys
import time
from pathlib import Path
from typing import Any

lazy from tqdm import tqdm

from solver.batch.job import JobOutput
from solver.formats.tsv import escape_unprintable

_BAR_DELAY_SECONDS = 0.5
_MAX_SHOWN_ERROR_COUNT = 20
_DETERMINATE_BAR_FORMAT = "{percentage:3.0f}%|{bar}| {desc} [{elapsed}<{remaining}]"
_INDETERMINATE_BAR_FORMAT = "{desc} [{elapsed}]"


class ProgressReporter:
    """A callback for each `JobOutput` of a batch. The sizes of the input `files` give the bar's total."""

    def __init__(self, files: list[str | Path], is_bar_enabled: bool) -> None:
        """Create a reporter of a batch's errors and, if `is_bar_enabled`, of its progress through the input `files`."""
        self._files, self._is_bar_enabled = files, is_bar_enabled
        self._bar: Any = None
        self._start_time = time.monotonic()
        self._target_count = self._error_count = 0

    def __call__(self, output: JobOutput) -> None:
        """Print the errors of `output`, up to a limit per run, and advance the progress bar if it is enabled.

        An `output` with no items marks a resumed run, and prints the number of targets already done.
        """
        if not output.item_count:
            self._print_message(f"resuming: {output.summary.targets:,} targets are done already")
        for error in output.errors:
            self._error_count += 1
            if self._error_count <= _MAX_SHOWN_ERROR_COUNT:
                self._print_message(error)
            elif self._error_count == _MAX_SHOWN_ERROR_COUNT + 1:
                self._print_message("there are more errors; --json gives each a row")
        if self._is_bar_enabled:
            self._target_count += output.summary.targets
            self._update_bar(output.processed_characters)

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()

    def _update_bar(self, processed_characters: float) -> None:
        """Advance the bar to `processed_characters`. It first appears after `_BAR_DELAY_SECONDS`."""
        label = f"{self._target_count:,} targets"
        if self._bar is not None:
            self._bar.set_description_str(label, refresh=False)
            self._bar.update(processed_characters - self._bar.n)
        elif time.monotonic() - self._start_time > _BAR_DELAY_SECONDS:
            has_known_size = all(file != "-" and Path(file).is_file() for file in self._files)
            total = sum(Path(file).stat().st_size for file in self._files) if has_known_size else None
            bar_format = _DETERMINATE_BAR_FORMAT if total else _INDETERMINATE_BAR_FORMAT
            self._bar = tqdm(
                desc=label, total=total, initial=processed_characters, bar_format=bar_format, leave=False, miniters=0
            )

    def _print_message(self, message: str) -> None:
        if self._bar is not None:
            self._bar.clear()
        print(escape_unprintable(message), file=sys.stderr)
