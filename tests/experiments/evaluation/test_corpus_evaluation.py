"""Tests that every system in a corpus experiment is evaluated under the same conditions."""

import json
import os

import pytest
import yaml

from solver.common.errors import BackendError, InputError
from solver.experiments.runner import run_experiment
from solver.experiments.workers import map_in_processes
from tests.trials import make_scene, write_trial_file

COLORS = ["red", "blue", "green", "pink"]


def make_cup_scene(color, **scene_fields):
    """Return a scene in which either the color or the row alone identifies the target."""
    objects = [
        ("cup", {"color": cup_color, "size": "large", "y-dimension": row})
        for cup_color, row in ((color, "1"), ("gray", "3"))
    ]
    return make_scene(*objects, id=color, **scene_fields)


def run_corpus_experiment(directory, trials, systems, metrics, jobs=1):
    write_trial_file(directory, json.dumps({"trials": trials}), "corpus.json")
    config = {"kind": "corpus", "corpora": ["corpus.json"], "folds": 3, "inner_folds": 2, "resamples": 100}
    path = write_trial_file(directory, yaml.safe_dump(config | {"systems": systems, "metrics": metrics}), "config.yaml")
    return run_experiment(path, directory, quiet=True, jobs=jobs)


def get_scores_by_system(results, metric):
    return {score.system: score.value for score in results.scores if score.metric == metric}


def make_uniform_trials(choices, **scene_fields):
    """Return trials in which each of six speakers makes the same `choices` for each color."""
    return [
        {"scene": make_cup_scene(color, **scene_fields), "speaker": f"s{speaker_index}", "said": choices}
        for speaker_index in range(6)
        for color in COLORS
    ]


def test_generic_head_is_scored_for_every_system(tmp_path):
    systems = ["learned", "mfvf", "greedy"]
    results = run_corpus_experiment(tmp_path, make_uniform_trials(["type=other", "color"]), systems, ["accuracy"])
    assert get_scores_by_system(results, "accuracy") == dict.fromkeys(systems, 1)


def test_unshared_location_requires_any_location_and_fails_uniqueness(tmp_path):
    restricted_systems = ["learned", "incremental"]
    any_location_systems = ["learned-any-location", "incremental-any-location"]
    trials = make_uniform_trials(["type", "y-dimension"], viewer="none")
    results = run_corpus_experiment(
        tmp_path, trials, restricted_systems + any_location_systems, ["accuracy", "uniqueness", "unshared"]
    )
    assert get_scores_by_system(results, "uniqueness") == dict.fromkeys(restricted_systems, 1) | dict.fromkeys(
        any_location_systems, 0
    )
    assert (
        get_scores_by_system(results, "accuracy")
        == get_scores_by_system(results, "unshared")
        == dict.fromkeys(restricted_systems, 0) | dict.fromkeys(any_location_systems, 1)
    )


def test_earlier_system_has_no_speaker_history_in_first_trial(tmp_path):
    trials = [
        {
            "scene": make_cup_scene(color),
            "speaker": f"s{speaker_index}",
            "said": ["type", "color", *["size"] * (speaker_index % 5 == 0)],
        }
        for speaker_index in range(20)
        for color in COLORS
    ]
    rows = run_corpus_experiment(tmp_path, trials, ["learned-earlier", "learned-speaker"], ["accuracy"]).rows
    mismatches = {(row.system, row.group, row.crossed) for row in rows if not row.metrics["accuracy"]}
    assert mismatches == {("learned-earlier", f"s{speaker_index}", "red/o0") for speaker_index in (0, 5, 10, 15)}


def test_results_are_independent_of_job_count(tmp_path):
    arguments = (
        tmp_path,
        make_uniform_trials(["type", "color"]),
        ["learned-speaker", "mfvf-by-item"],
        ["dice", "minimality"],
    )
    assert run_corpus_experiment(*arguments, jobs=2) == run_corpus_experiment(*arguments)
    with pytest.raises(InputError, match="jobs: -1 is negative"):
        run_corpus_experiment(*arguments, jobs=-1)


def test_worker_exit_raises_backend_error():
    with pytest.raises(BackendError, match="a worker died"):
        list(map_in_processes(os._exit, [1], 1))
