"""Tests that the entry choice model learns how deeply speakers nest landmarks."""

import json

import pytest
import yaml

from solver.api.describer import Describer
from solver.costs.habits import remember
from solver.costs.history import History
from solver.experiments.runner import run_experiment
from solver.formats.corpus import read_corpus
from solver.formats.lexicon_file import load_lexicon
from solver.learning import entry_choice
from tests.trials import make_scene, write_trial_file

COLORS = ["red", "blue", "green", "pink"]
SPEAKER_COUNT = 12


def make_chain_scene(color, second_relation="next-to"):
    """Return a cone on a cube beside a ball. The cone needs no landmark, so only learned costs can add one."""
    objects = [("cone", {"size": "small"}), ("cube", {"size": "large"}), ("ball", {"color": color, "size": "small"})]
    return make_scene(*objects, relations=[["o0", "on", "o1"], ["o1", second_relation, "o2"]], id=color)


def write_corpus(directory, get_speaker_depth, second_relation="next-to"):
    """Write a corpus in which each speaker nests landmarks to the depth `get_speaker_depth(speaker_index)`."""

    def list_choices(color, depth):
        second = [
            f"landmark.relation={second_relation}",
            "landmark.landmark.type=ball",
            f"landmark.landmark.color={color}",
        ]
        levels = [["type"], ["relation=on", "landmark.type=cube"], second]
        return [entry for level in levels[: depth + 1] for entry in level]

    trials = [
        {
            "scene": make_chain_scene(color, second_relation),
            "speaker": f"s{speaker_index}",
            "said": list_choices(color, get_speaker_depth(speaker_index)),
        }
        for speaker_index in range(SPEAKER_COUNT)
        for color in COLORS
    ]
    return write_trial_file(directory, json.dumps({"trials": trials}), "corpus.json")


def train_describer(corpus_path):
    costs = entry_choice.train([corpus_path], folds=2)
    return Describer(make_chain_scene("white"), costs=costs, constructs="attribute,relation", max_depth=2)


@pytest.mark.parametrize(
    ("get_speaker_depth", "expected_text"),
    [
        (lambda speaker_index: 2, "the cone on whichever cube is next to the white ball"),
        (lambda speaker_index: 2 if speaker_index < 2 else 1, "the cone on the cube"),
        # Every speaker who mentions the cube also mentions the ball, which must not make the cube more probable.
        (lambda speaker_index: 2 if speaker_index < 3 else 0, "the cone"),
    ],
)
def test_landmark_depth_matches_majority_of_speakers(tmp_path, get_speaker_depth, expected_text):
    assert train_describer(write_corpus(tmp_path, get_speaker_depth)).describe().text == expected_text


def test_landmark_depth_follows_speaker_history(tmp_path):
    corpus_path = write_corpus(tmp_path, lambda speaker_index: speaker_index % 3)
    describer, trials = train_describer(corpus_path), read_corpus(corpus_path)
    for depth in range(3):
        previous_trials = [
            remember(trial.scene, trial.said, load_lexicon()) for trial in trials if trial.speaker == f"s{depth}"
        ]
        text = describer.describe(history=History(earlier=tuple(previous_trials))).text
        assert ("cube" in text, "ball" in text) == (depth >= 1, depth == 2)


def test_experiment_reproduces_nested_landmarks_with_custom_lexicon(tmp_path):
    write_corpus(tmp_path, lambda speaker_index: speaker_index % 3, second_relation="r7")
    write_trial_file(tmp_path, "relations: {r7: {word: alongside of}}", "words.yaml")
    config = {"kind": "corpus", "corpora": ["corpus.json"], "lexicon": "words.yaml", "folds": 4, "inner_folds": 2}
    config |= {"systems": ["learned-speaker"], "metrics": ["accuracy", "uniqueness"], "resamples": 100}
    results = run_experiment(write_trial_file(tmp_path, yaml.safe_dump(config), "config.yaml"), tmp_path, quiet=True)
    assert [score.value for score in results.scores] == [1, 1]
    nested_details = [row.detail for row in results.rows if "landmark.relation=r7" in row.detail["chosen"]]
    assert len(nested_details) == len(COLORS) * SPEAKER_COUNT / 3
    assert all("alongside of" in detail["text"] for detail in nested_details)
