"""A log's statistics, arranged as in Table 6 of Garoufi and Koller (2011): a row per system, then differences."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from solver.experiments.bootstrap import MIN_UNIT_COUNT
from solver.formats.log import Trial, read_log
from solver.language.syntax.description import ATTRIBUTE_TYPES
from solver.study import event_log
from solver.study.event_log import Finished, Rated, Started, StudyEvent
from solver.study.report.bootstrap import (
    METRICS,
    RESAMPLE_COUNT,
    Bootstrap,
    BootstrapStatistic,
    Estimate,
    get_target_key,
    has_valid_response_time,
)
from solver.study.settings import ALL_LABEL

RATING_METRIC = "rating"
_NOUN_ONLY_CATEGORY = "noun alone"
_DESCRIPTION_CATEGORIES = (_NOUN_ONLY_CATEGORY, *(name for name in ATTRIBUTE_TYPES if name != "taxonomic"))
# The report's phrase for a positive and for a negative difference in each metric.
_COMPARISON_PHRASES = {
    "accuracy": ("more accurate", "less accurate"),
    "seconds": ("slower", "faster"),
    "successfulness": ("more successful", "less successful"),
}

StatisticsByMetric = dict[str, BootstrapStatistic]


class ReportRow(NamedTuple):
    """A system's estimates by metric. `subset` is a description category, a rated statement, or `ALL_LABEL`."""

    system: str
    subset: str
    estimates: dict[str, Estimate]


class ReportTable(NamedTuple):
    title: str
    subset_heading: str | None
    metrics: tuple[str, ...]
    rows: list[ReportRow]
    is_difference_table: bool = False


class StudyResults(NamedTuple):
    log_name: str
    summary: list[str]
    tables: list[ReportTable]
    notes: list[str]


def compute_study_results(log_path: Path) -> StudyResults:
    """Compute the report for the trial log at `log_path` and its event log, if any. Empty tables are omitted."""
    trials, events = read_log(log_path), event_log.read_events(event_log.get_event_log_path(log_path))
    trials_by_system: dict[str, list[Trial]] = defaultdict(list)
    for trial in sorted(trials, key=lambda trial: _get_system_name(trial).casefold()):
        trials_by_system[_get_system_name(trial)].append(trial)
    rating_events = [event for event in events if isinstance(event, Rated) and event.ratings]
    bootstrap = Bootstrap(trials, [event.hearer for event in rating_events])

    statistics_by_system = {
        system: _compute_statistics(bootstrap, system_trials) for system, system_trials in trials_by_system.items()
    }
    category_rows = [
        _build_row(system, category, _compute_statistics(bootstrap, category_trials))
        for category in _DESCRIPTION_CATEGORIES
        for system, system_trials in ({ALL_LABEL: trials} | trials_by_system).items()
        if (category_trials := [trial for trial in system_trials if category in _get_description_categories(trial)])
    ]
    difference_rows = list(_iter_difference_rows(statistics_by_system, ALL_LABEL))
    system_rows = [_build_row(system, ALL_LABEL, statistics) for system, statistics in statistics_by_system.items()]
    tables = [
        ReportTable("By system", None, METRICS, system_rows),
        ReportTable("Differences between systems", None, METRICS, difference_rows, is_difference_table=True),
        ReportTable("By kind of description", "kind", METRICS, category_rows),
        *_iter_rating_tables(bootstrap, rating_events, trials),
    ]
    summary = list(_iter_participation_summary(trials, events))
    for difference, systems in zip(difference_rows, _iter_system_pairs(trials_by_system), strict=True):
        summary.append(_format_comparison(difference, {system: trials_by_system[system] for system in systems}))
    notes = list(_iter_report_notes(trials, bool(rating_events)))
    return StudyResults(log_path.name, summary, [table for table in tables if table.rows], notes)


def _get_system_name(trial: Trial) -> str:
    return str(trial.extra.get("system", ALL_LABEL))


def _get_description_categories(trial: Trial) -> tuple[str, ...]:
    """Return the attribute types of the trial's description, or `_NOUN_ONLY_CATEGORY` if it is only a noun."""
    return (_NOUN_ONLY_CATEGORY,) if trial.types == ("taxonomic",) else trial.types


def _compute_statistics(bootstrap: Bootstrap, trials: Sequence[Trial]) -> StatisticsByMetric:
    return {metric: statistic for metric in METRICS if (statistic := bootstrap.compute_trial_statistic(metric, trials))}


def _build_row(system: str, subset: str, statistics: StatisticsByMetric) -> ReportRow:
    return ReportRow(system, subset, {metric: statistic.to_estimate() for metric, statistic in statistics.items()})


def _iter_system_pairs(systems: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Yield each pair of `systems` other than `ALL_LABEL`."""
    return combinations((system for system in systems if system != ALL_LABEL), 2)


def _iter_difference_rows(statistics_by_system: dict[str, StatisticsByMetric], subset: str) -> Iterator[ReportRow]:
    """Yield, for each pair of systems other than `ALL_LABEL`, a row of the first's statistics minus the second's."""
    for system, other_system in _iter_system_pairs(statistics_by_system):
        statistics, other_statistics = statistics_by_system[system], statistics_by_system[other_system]
        yield _build_row(
            f"{system} against {other_system}",
            subset,
            {
                metric: statistics[metric].subtract_statistic(other_statistics[metric])
                for metric in statistics
                if metric in other_statistics
            },
        )


def _iter_rating_tables(
    bootstrap: Bootstrap, rating_events: Sequence[Rated], trials: Sequence[Trial]
) -> Iterator[ReportTable]:
    """Yield the table of mean ratings, and then that of their differences between systems.

    A rating counts for a system only if all of the hearer's trials used that system, and otherwise for `ALL_LABEL`.
    """
    systems_by_hearer: dict[str | None, set[str]] = defaultdict(set)
    for trial in trials:
        systems_by_hearer[trial.hearer].add(_get_system_name(trial))
    ratings_by_statement: dict[str, dict[str, dict[str, int]]] = defaultdict(lambda: defaultdict(dict))
    for event in rating_events:
        for statement, rating in event.ratings.items():
            hearer_systems = systems_by_hearer[event.hearer]
            system = min(hearer_systems) if len(hearer_systems) == 1 else ALL_LABEL
            ratings_by_statement[statement][system][event.hearer] = rating
    rows: list[ReportRow] = []
    difference_rows: list[ReportRow] = []
    for statement, ratings_by_system in ratings_by_statement.items():
        systems = sorted(ratings_by_system, key=str.casefold)
        statistics_by_system = {
            system: {RATING_METRIC: statistic}
            for system in systems
            if (statistic := bootstrap.compute_hearer_mean(ratings_by_system[system]))
        }
        rows += [_build_row(system, statement, statistics) for system, statistics in statistics_by_system.items()]
        difference_rows += _iter_difference_rows(statistics_by_system, statement)
    yield ReportTable("Questionnaire", "statement", (RATING_METRIC,), rows)
    yield ReportTable(
        "Differences in ratings", "statement", (RATING_METRIC,), difference_rows, is_difference_table=True
    )


def _iter_participation_summary(trials: Sequence[Trial], events: Sequence[StudyEvent]) -> Iterator[str]:
    """Yield caveats about simulated hearers and mixed settings, and then the counts of hearers, trials and targets."""
    if any("simulated" in trial.extra for trial in trials):
        yield "Some or all of these hearers were simulated, so the figures show nothing about people."
    if (settings_count := len({str(trial.extra.get("settings")) for trial in trials})) > 1:
        yield f"The log mixes trials from {settings_count} different settings, so the systems may not be balanced."
    started_ids = {trial.hearer for trial in trials} | {event.hearer for event in events if isinstance(event, Started)}
    counts = f"Trials: {len(trials):,}, on {len(set(map(get_target_key, trials))):,} targets."
    if events:
        finished_ids: set[str | None] = {event.hearer for event in events if isinstance(event, Finished)}
        yield f"Hearers: {len(started_ids):,} started, {len(finished_ids):,} finished. {counts}"
    elif any("of" in trial.extra for trial in trials):
        finished_ids = {
            trial.hearer for trial in trials if "of" in trial.extra and trial.extra["of"] == trial.extra.get("trial")
        }
        yield f"Hearers: {len(started_ids):,} answered a trial, {len(finished_ids):,} answered their last. {counts}"
    else:
        yield f"Hearers: {len(started_ids):,}; the log does not say who finished. {counts}"


def _format_comparison(difference: ReportRow, trials_by_system: dict[str, list[Trial]]) -> str:
    """Return a sentence that names the metrics of `difference` whose interval excludes 0, or says why none does.

    `trials_by_system` has the trials of the two compared systems.
    """
    estimates = difference.estimates.items()
    phrases = [
        _COMPARISON_PHRASES[metric][estimate.value < 0] for metric, estimate in estimates if estimate.excludes_zero
    ]
    if phrases:
        return f"{difference.system}: hearers of the first were {' and '.join(phrases)}."
    if any(estimate.interval for _, estimate in estimates):
        return f"{difference.system}: no difference is shown, since every interval includes 0."
    if shortfalls := list(_iter_sample_shortfalls(trials_by_system)):
        return (
            f"{difference.system}: there is too little data to compare them. It takes {MIN_UNIT_COUNT} hearers and "
            f"{MIN_UNIT_COUNT} targets for each system, but {' and '.join(shortfalls)}."
        )
    return f"{difference.system}: there is no interval, since the figures do not vary or too few answers were timed."


def _iter_sample_shortfalls(trials_by_system: dict[str, list[Trial]]) -> Iterator[str]:
    """Yield a phrase such as "brief has 4 hearers" for each count of hearers or targets below `MIN_UNIT_COUNT`."""
    for system, trials in trials_by_system.items():
        hearers, targets = {trial.hearer for trial in trials}, set(map(get_target_key, trials))
        for unit, count in ("hearer", len(hearers)), ("target", len(targets)):
            if count < MIN_UNIT_COUNT:
                yield f"{system} has {count} {unit}{'s' * (count != 1)}"


def _iter_report_notes(trials: Sequence[Trial], has_ratings: bool) -> Iterator[str]:
    """Yield the notes that explain the report's figures, including those that only `trials` or ratings call for."""
    yield "Seconds are the median of the right answers."
    yield "Successfulness is the mean speed, in answers a second where hearers do not walk, with 0 for a wrong answer."
    yield 'In "A against B", each figure is that of A less that of B.'
    yield (
        f"Brackets hold 95% intervals from {RESAMPLE_COUNT:,} resamples of hearers and of targets, uncorrected for the "
        f"number of comparisons. There is none where a system has fewer than {MIN_UNIT_COUNT} of either, or where "
        "nothing varies."
    )
    yield (
        "Of the kinds, absolute is a property such as colour, and viewer a direction. A micro-landmark can be moved, "
        "a macro-landmark cannot, and a distractor-landmark is of the target's own type."
    )
    yield "Kinds overlap, and were not assigned at random: a hard target tends to need a landmark."
    yield "The trials of hearers who did not finish are included. Practice is not."
    if untimed_count := sum(not has_valid_response_time(trial) for trial in trials):
        yield f"Trials that count for accuracy alone, being interrupted or answered by keyboard: {untimed_count:,}."
    if agreement_count := sum("systems_agree" in trial.extra for trial in trials):
        yield (
            f"In {agreement_count:,} of {len(trials):,} trials all systems would have said the same, "
            "which shrinks differences."
        )
    if has_ratings:
        yield f'Ratings run from -100 to 100. Those of a hearer who heard several systems are under "{ALL_LABEL}".'
