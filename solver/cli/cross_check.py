"""`solve --cross-check`: comparison of the optimal costs that the backends find."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterable
from contextlib import nullcontext
from pathlib import Path

import msgspec

from solver.api.cross_check import BackendOutcome, CrossChecker, CrossCheckReport, save_disagreement_scene
from solver.api.describer import Describer, Target
from solver.backends.registry import BACKEND_NAMES
from solver.cli.stderr import print_to_stderr
from solver.common.errors import InputError
from solver.formats.tsv import escape_unprintable

_MAX_SAVED_SCENE_COUNT = 20
_UNPROVED_STATUS_PHRASES = {"skipped": "was skipped", "timeout": "timed out", "failed": "failed"}


def run_command(arguments: argparse.Namespace, targets: Iterable[tuple[Describer, Target]]) -> int:
    """Cross-check each of `targets`, print the outcomes and a summary, and return the exit status.

    The status is the first that applies: 3 if backends disagree; 2 if a backend failed; 1 if there is no target, an
    agreement is unconfirmed or, without `--all`, a target has no description; otherwise 0.
    """
    checker = CrossChecker(
        skip=arguments.skip_backend, presolve=not arguments.no_presolve, ilp_solver=arguments.ilp_solver
    )
    statistics = _CrossCheckStatistics()
    with Path(arguments.output).open("x", encoding="utf-8") if arguments.output else nullcontext(sys.stdout) as output:
        for describer, target in targets:
            report = checker.check(describer, target)
            if not arguments.json and not statistics.status_counts:
                print(_format_columns("verdict", "language", BACKEND_NAMES, "scene and target"), file=output)
            print(_format_json(report) if arguments.json else _format_rows(report), file=output, flush=True)
            statistics.add_report(report)
            if report.differs and statistics.differing_count <= _MAX_SAVED_SCENE_COUNT:
                _report_disagreement(describer, report)
    statistics.print_summary()
    if statistics.differing_count:
        return 3
    if any(status == "failed" for _, _, status in statistics.unproved_counts):
        return 2
    if not statistics.status_counts or statistics.agreeing_count < statistics.status_counts.total():
        return 1
    return int(not arguments.all and statistics.status_counts.total() > statistics.status_counts["ok"])


class _CrossCheckStatistics:
    """Counts over the reports of one run. `unproved_counts` is keyed by (language, backend, status)."""

    def __init__(self) -> None:
        """Start the counts of agreements, statuses, verdicts and unproved outcomes at zero."""
        self.agreeing_count = self.differing_count = 0
        self.status_counts: Counter[str] = Counter()
        self.verdict_counts: dict[str, Counter[str]] = {}
        self.unproved_counts: Counter[tuple[str, str, str]] = Counter()
        self._unproved_reasons: dict[tuple[str, str, str], str | None] = {}

    def add_report(self, report: CrossCheckReport) -> None:
        """Count the status, verdicts and unproved outcomes of `report`, keeping each key's first reason."""
        self.agreeing_count += report.agrees
        self.differing_count += report.differs
        self.status_counts[report.result.status] += 1
        for comparison in report.comparisons:
            self.verdict_counts.setdefault(comparison.language, Counter())[comparison.verdict] += 1
            for outcome in comparison.outcomes:
                if outcome.status in _UNPROVED_STATUS_PHRASES:
                    key = comparison.language, outcome.backend, outcome.status
                    self.unproved_counts[key] += 1
                    self._unproved_reasons.setdefault(key, outcome.reason)

    def print_summary(self) -> None:
        """Print each language's verdict counts and unproved outcomes to standard error."""
        if not self.status_counts:
            print_to_stderr("cross-check: there was no target, so nothing was compared")
        for language, verdict_counts in self.verdict_counts.items():
            counts = ", ".join(f"{verdict_counts[verdict]:,} {verdict}" for verdict in ("agree", "differ", "unchecked"))
            print_to_stderr(f"{language} language: {counts}")
            for key, count in self.unproved_counts.items():
                key_language, backend, status = key
                if key_language == language:
                    print_to_stderr(
                        f"  {backend} {_UNPROVED_STATUS_PHRASES[status]} on {count:,}: {self._unproved_reasons[key]}"
                    )


def _format_json(report: CrossCheckReport) -> str:
    return msgspec.json.encode(report.result.to_dict() | {"cross_check": report.comparisons}).decode()


def _format_rows(report: CrossCheckReport) -> str:
    """Return one line per comparison in `report`: its verdict, language, backend outcomes and location."""
    return "\n".join(
        _format_columns(
            comparison.verdict, comparison.language, map(_format_cell, comparison.outcomes), _format_location(report)
        )
        for comparison in report.comparisons
    )


def _format_columns(verdict: str, language: str, cells: Iterable[str], location: str) -> str:
    return f"{verdict:<10} {language:<9} {''.join(f'{cell:<18} ' for cell in cells)}{escape_unprintable(location)}"


def _format_cell(outcome: BackendOutcome) -> str:
    return f"{outcome.cost}, size {outcome.size}" if outcome.status == "ok" else outcome.status


def _format_location(report: CrossCheckReport) -> str:
    return f"{report.result.scene} {','.join(report.result.target)}"


def _report_disagreement(describer: Describer, report: CrossCheckReport) -> None:
    """Save the scene of `report` in the working directory, and print each backend's outcome on standard error."""
    try:
        advice = f"to see it again, solve {save_disagreement_scene(describer, report, Path())} with the same options"
    except InputError as error:
        advice = f"the scene could not be saved: {error}"
    print_to_stderr(f"{_format_location(report)}: the backends differ; {advice}")
    for outcome in next(comparison for comparison in report.comparisons if comparison.verdict == "differ").outcomes:
        print_to_stderr(
            ": ".join(filter(None, [f"  {outcome.backend}", _format_cell(outcome), outcome.reason or outcome.text]))
        )
