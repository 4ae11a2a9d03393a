"""Tests that a listener learns from texts with targets, and is scored only on held-out texts."""

import json
import math
import random

import pytest

from solver import Checker, InputError, run_experiment, train_listener
from solver.cli.main import main
from solver.experiments.evaluation.listener_accuracy import Settings
from solver.learning.conditional_logit import ConditionalLogit, Decision
from solver.listener.model import softmax


def test_conditional_logit_recovers_generating_weights():
    rng, expected_weights, decisions = random.Random(0), {"a": 1.5, "b": -0.7}, []
    for _ in range(3000):
        features = {name: {option_index: rng.gauss(0, 1) for option_index in range(6)} for name in expected_weights}
        probabilities = softmax(
            [
                sum(expected_weights[name] * features[name][option_index] for name in expected_weights)
                for option_index in range(6)
            ]
        )
        decisions.append(Decision(features, 6, rng.choices(range(6), probabilities)[0]))
    assert ConditionalLogit(decisions).fit_weights(range(3000), [10, 10]) == pytest.approx(expected_weights, abs=0.1)


def make_dog_scene(scene_id, rng):
    """Return an image scene of three dogs in random order, each with the side length of its box as its id."""
    side_lengths = rng.sample([40, 90, 160], 3)
    return {
        "id": scene_id,
        "objects": [
            {"id": side_length, "type": "dog", "box": [200 * index, 50, side_length, side_length]}
            for index, side_length in enumerate(side_lengths)
        ],
    }


@pytest.fixture(scope="module")
def corpus_directory(tmp_path_factory):
    """Return a simulated corpus whose speakers call the smallest of three dogs "wug" and the largest "dax"."""
    directory, rng = tmp_path_factory.mktemp("wugs"), random.Random(0)
    (directory / "scenes.jsonl").write_text(
        "".join(json.dumps(make_dog_scene(f"p{index}", rng)) + "\n" for index in range(120))
    )
    rows = [f"p{index},{target},the {word} dog" for index in range(120) for target, word in ((40, "wug"), (160, "dax"))]
    (directory / "texts.csv").write_text("\n".join(["scene,target,text", *rows]))
    return directory


def test_saved_listener_resolves_newly_learned_words(corpus_directory, tmp_path):
    assert (
        main(
            [
                "train",
                str(corpus_directory),
                "--predict",
                "referents",
                "--folds",
                "2",
                "--out",
                str(tmp_path / "l.yaml"),
            ]
        )
        == 0
    )
    checker = Checker(make_dog_scene("new", random.Random(1)), listener=tmp_path / "l.yaml")
    assert [checker.check(f"the {word} dog").best for word in ("wug", "dax")] == [("40",), ("160",)]
    assert int(checker.listener.provenance["texts"]) == 240


def test_random_targets_give_chance_accuracy(corpus_directory, tmp_path):
    rng = random.Random(2)
    rows = [f"p{index},{rng.choice([40, 90, 160])},the blick{index} dog" for index in range(120) for _ in range(3)]
    (tmp_path / "texts.csv").write_text("\n".join(["scene,target,text", *rows]))
    scores = train_listener([corpus_directory / "scenes.jsonl", tmp_path / "texts.csv"], folds=3).scores
    # The tolerance is three standard errors of a proportion of 1/3 in 360 samples.
    assert scores[f"{tmp_path.name} accuracy"] == pytest.approx(1 / 3, abs=3 * math.sqrt(2 / 9 / 360))


def test_listener_experiment_scores_listener_and_chance_baseline(corpus_directory):
    settings = Settings(
        kind="listener", data=(corpus_directory.name,), folds=2, systems=("listener", "chance"), metrics=("accuracy",)
    )
    scores = {
        score.system: score.value for score in run_experiment(settings, corpus_directory.parent, quiet=True).scores
    }
    assert scores == pytest.approx({"listener": 1, "chance": 1 / 3}, abs=0.01)


@pytest.mark.parametrize(
    ("rows", "message"), [("scene,text\np0,the dog", "no target"), ("scene,target,text\np0,40,the dog", "too few")]
)
def test_unusable_training_texts_are_rejected(corpus_directory, tmp_path, rows, message):
    (tmp_path / "texts.csv").write_text(rows)
    with pytest.raises(InputError, match=message):
        train_listener([corpus_directory / "scenes.jsonl", tmp_path / "texts.csv"])
