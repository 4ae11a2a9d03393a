import csv
import random

import pytest

from solver.cli.main import main
from solver.formats.log import Trial, encode_trial
from solver.formats.scenes.native import to_scene
from solver.study.dry_run import simulate_hearers
from solver.study.messages import HearerCredentials
from solver.study.report.bootstrap import Estimate
from solver.study.report.rendering import render_text
from solver.study.report.results import ReportRow, ReportTable, StudyResults, compute_study_results
from solver.study.session import StudySession
from solver.study.settings import StudySettings
from tests.study.studies import COSTS_BY_SYSTEM, HEARER_ID, make_object

SCENE = to_scene({"objects": [make_object(f"t{index}", "cup", index) for index in range(20)]})


def make_trial(hearer_index, target_index, system, time, correct=True, types=("taxonomic",), **extra):
    outcome, extra = "correct" if correct else "wrong", {"system": system} | extra
    return Trial(
        scene=SCENE,
        target=f"t{target_index}",
        types=types,
        outcome=outcome,
        time=time,
        hearer=f"h{hearer_index}",
        extra=extra,
    )


def log_and_compute_results(log_path, trials):
    log_path.write_bytes(b"".join(map(encode_trial, trials)))
    return compute_study_results(log_path)


def make_crossed_trials(get_seconds, hearer_count=12, target_count=20):
    """Return a trial per hearer and target, in alternating systems, timed by `get_seconds(hearer, target, system)`."""
    conditions = [
        (hearer, target, "ab"[(hearer + target) % 2])
        for hearer in range(hearer_count)
        for target in range(target_count)
    ]
    return [make_trial(*condition, get_seconds(*condition)) for condition in conditions]


def test_estimates_match_manual_calculation(log_path):
    trials = [
        make_trial(0, 0, "a", 1),
        make_trial(0, 1, "a", 2),
        make_trial(1, 0, "a", 4, types=("taxonomic", "viewer")),
    ]
    trials += [make_trial(1, 1, "a", 9, correct=False), make_trial(1, 2, "a", 50, input="keyboard")]
    trials[0] = make_trial(0, 0, "a", 1, showings=1.0)
    results = log_and_compute_results(log_path, [*trials, make_trial(1, 3, "a", 60, showings=2)])
    assert results.tables[0].rows[0].estimates == {
        "accuracy": (pytest.approx(5 / 6), 6, None),
        "seconds": (2, 3, None),
        "successfulness": (pytest.approx((1 + 1 / 2 + 1 / 4 + 0) / 4), 4, None),
    }
    sample_size_by_category = {row.subset: row.estimates["accuracy"].sample_size for row in results.tables[1].rows}
    assert sample_size_by_category == {"noun alone": 5, "viewer": 1}


def test_known_difference_between_systems_is_detected(log_path):
    rng = random.Random(0)
    results = log_and_compute_results(
        log_path, make_crossed_trials(lambda hearer, _, system: 2 + hearer / 10 + (system == "b") + rng.random())
    )
    low, high = results.tables[1].rows[0].estimates["seconds"].interval
    assert low < -1 < high < 0
    assert results.summary[-1] == "a against b: hearers of the first were faster and more successful."


@pytest.mark.parametrize("unit_index", [0, 1], ids=["hearer", "target"])
def test_difference_from_single_hearer_or_target_is_not_significant(log_path, unit_index):
    results = log_and_compute_results(
        log_path,
        make_crossed_trials(
            lambda *condition: 0.1 if condition[unit_index] == 0 and condition[2] == "a" else 2, 60, 20
        ),
    )
    assert results.tables[1].rows[0].estimates["successfulness"].value > 0.1
    assert "no difference is shown" in results.summary[-1]


def test_report_includes_participation_counts_and_ratings(log_path):
    settings = StudySettings(log=str(log_path), systems=COSTS_BY_SYSTEM, design="between", questionnaire=True, trials=2)
    simulate_hearers(study := StudySession(settings, is_dry_run=True), 10)
    study.register_hearer(HearerCredentials(HEARER_ID))
    results = compute_study_results(log_path)
    assert "simulated" in results.summary[0]
    assert results.summary[1] == "Hearers: 11 started, 10 finished. Trials: 20, on 10 targets."
    rating_table = next(table for table in results.tables if table.title == "Questionnaire")
    assert [(row.system, row.estimates["rating"].sample_size) for row in rating_table.rows] == [
        ("default", 5),
        ("EqualCosts", 5),
    ]
    log_path.with_name("log.hearers.jsonl").unlink()
    assert (
        compute_study_results(log_path).summary[1].startswith("Hearers: 10 answered a trial, 10 answered their last.")
    )


def test_html_and_tsv_escape_system_names(log_path, capsys):
    system_name = "=<b>$\\x$</b>"
    log_and_compute_results(
        log_path,
        [
            make_trial(index, index, system, 1 + index + len(system))
            for index in range(6)
            for system in (system_name, "plain")
        ],
    )
    assert main(["report", str(log_path)]) == 0
    assert f"{system_name} against plain" in capsys.readouterr().out
    html = (log_path.parent / "log-report/report.html").read_text()
    assert "<b>" not in html and "&lt;b&gt;" in html and html.count("<img") == 3
    with (log_path.parent / "log-report/table.tsv").open() as tsv_file:
        rows = list(csv.DictReader(tsv_file, delimiter="\t"))
    assert rows[0]["system"] == f"'{system_name}"
    assert [float(row["value"]) for row in rows if "against" in row["system"]][:2] == [
        0,
        len(system_name) - len("plain"),
    ]


def test_report_reads_log_of_first_release(tmp_path, capsys):
    assert main(["report", "tests/releases/0.1.0/log.jsonl", "--out", str(tmp_path)]) == 0
    assert "Trials: 30," in capsys.readouterr().out


def test_mixed_settings_warning_comes_first_in_summary(log_path):
    results = log_and_compute_results(
        log_path, [make_trial(index, index, "ab"[index % 2], 1, settings=str(index % 2)) for index in range(4)]
    )
    assert "mixes trials from 2 different settings" in results.summary[0]


def test_near_zero_interval_bound_keeps_significant_digit():
    row = ReportRow("a against b", "all", {"successfulness": Estimate(0.1, 9, (0.0002, 0.259))})
    table = ReportTable("Differences", None, ("successfulness",), [row], is_difference_table=True)
    assert "[+0.0002, +0.259]" in render_text(StudyResults("log", [], [table], []))


@pytest.mark.parametrize(
    ("hearer_count", "target_count", "expected_text"),
    [(9, 6, "for each system, but b has 4 hearers."), (10, 1, "a has 1 target and"), (10, 6, "figures do not vary")],
)
def test_summary_names_reason_for_missing_interval(log_path, hearer_count, target_count, expected_text):
    trials = [
        make_trial(hearer, target, "ab"[hearer % 2], 1)
        for hearer in range(hearer_count)
        for target in range(target_count)
    ]
    assert expected_text in log_and_compute_results(log_path, trials).summary[-1]
