"""Tests of the entry choice model, the realiser and the lexicon that are learned from a corpus."""

import json
import random
import subprocess
import sys

import pytest
import yaml

from solver.api.describer import Describer, describe
from solver.cli.main import main
from solver.common.errors import InputError
from solver.costs.habits import remember
from solver.costs.history import History
from solver.experiments.runner import run_experiment
from solver.formats.corpus import read_corpus
from solver.formats.lexicon_file import load_lexicon
from solver.language.choices import Choice
from solver.learning import entry_choice, learned_lexicon
from solver.learning.best_scoring import fit_best_scoring_wordings
from solver.learning.realiser import LearnedRealiser
from tests.trials import make_scene, write_trial_file

COLORS = ["red", "blue", "green"]
BEARDED_MAN_SCENE = make_scene(
    ("person", {"beard": "true", "hair color": "light", "glasses": "true"}), ("person", {"beard": "false"})
)


def make_cup_scene(color, distractor_color="yellow", size="large"):
    return make_scene(
        ("cup", {"color": color, "size": size}), ("cup", {"color": distractor_color, "size": "large"}), id=color
    )


def make_stacked_scene(color):
    objects = [("ball", {"size": "small"}), ("cube", {"color": color, "size": "large"}), ("cube", {"color": color})]
    return make_scene(*objects, relations=[["o0", "on", "o1"]], id=color)


def write_corpus(directory, trials):
    return write_trial_file(directory, json.dumps({"trials": trials}), "corpus.json")


def make_size_habit_trials(rng=None):
    """Return trials in which a third of the speakers add the size, which excludes no distractor.

    With `rng`, the size is instead added at random in half of the trials.
    """
    return [
        {
            "scene": make_cup_scene(color),
            "speaker": f"s{speaker_index}",
            "words": ["the", *([{"big": "size"}] if mentions_size else []), *remaining_words],
        }
        for speaker_index in range(18)
        for color in [*COLORS, "pink", "brown", "black"]
        for mentions_size in [rng.random() < 0.5 if rng else speaker_index % 3 == 0]
        for remaining_words in [[{color: "color"}, {"cup": "type"}]]
    ]


@pytest.fixture(scope="module")
def corpus_path(tmp_path_factory):
    return write_corpus(tmp_path_factory.mktemp("corpus"), make_size_habit_trials())


@pytest.fixture(scope="module")
def entry_model(corpus_path):
    return entry_choice.train([corpus_path])


def test_entry_model_follows_majority_without_speaker_history(corpus_path, entry_model):
    describer = Describer(make_cup_scene("white"), costs=entry_model)
    previous_trials = [
        remember(trial.scene, trial.said, load_lexicon()) for trial in read_corpus(corpus_path) if trial.speaker == "s0"
    ]
    assert describer.describe().text == "the white cup"
    assert describer.describe(history=History(earlier=tuple(previous_trials))).text == "the large white cup"


def test_improbable_entry_is_used_when_required(entry_model):
    assert (
        describe(make_cup_scene("red", distractor_color="red", size="small"), costs=entry_model).text
        == "the small red cup"
    )


def test_model_file_stores_speaker_and_solves_without_numpy(corpus_path, tmp_path):
    assert (
        main(["train", str(corpus_path), "--predict", "entries", "--speaker", "s0", "-o", str(tmp_path / "m.yaml")])
        == 0
    )
    script = (
        f"import sys, solver; print(solver.describe({make_cup_scene('red')!r}, costs='m.yaml'), 'numpy' in sys.modules)"
    )
    process = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert process.stdout == "the large red cup False\n"


@pytest.mark.parametrize(
    ("relational_speaker_count", "expected_text"), [(8, "the ball on a red cube"), (3, "the ball")]
)
def test_landmark_is_selected_by_relation_probability_and_described_as_in_corpus(
    tmp_path, relational_speaker_count, expected_text
):
    trials = [
        {
            "scene": make_stacked_scene(color),
            "speaker": f"s{speaker_index}",
            "said": ["type", *(landmark_choices if speaker_index < relational_speaker_count else [])],
        }
        for speaker_index in range(10)
        for color in COLORS
        for landmark_choices in [["relation=on", "landmark.type=cube", f"landmark.color={color}"]]
    ]
    costs = entry_choice.train([write_corpus(tmp_path, trials)])
    assert (
        describe(make_stacked_scene("red"), costs=costs, constructs="attribute,relation,indefinite").text
        == expected_text
    )


def test_unknown_speaker_is_rejected(corpus_path):
    with pytest.raises(InputError, match='nobody in the corpus is called "s99"'):
        learned_lexicon.train_lexicon([corpus_path], "s99")


def test_realiser_nests_attributes_and_realises_unseen_choices(tmp_path):
    words = ["the", {"man": "type"}, "with", {"a white beard": ["beard", "hair color"]}]
    realiser = LearnedRealiser(
        read_corpus(write_corpus(tmp_path, [{"scene": BEARDED_MAN_SCENE, "words": words}])), load_lexicon()
    )
    choices = [Choice("type", "person"), Choice("hasBeard", "1"), Choice("hairColour", "light")]
    assert realiser.realise(choices) == "the man with a white beard"
    assert realiser.realise([*choices, Choice("hasHair", "0")]) == "the bald man with a white beard"


def test_realiser_applies_speaker_order_and_article_to_unseen_values(tmp_path):
    postmodifier_trials = [
        {"scene": make_cup_scene(color), "words": ["a", {"cup": "type"}, {f"coloured {color}": "color"}]}
        for color in COLORS
    ]
    trials = read_corpus(write_corpus(tmp_path, postmodifier_trials * 3 + make_size_habit_trials()[6:18]))
    realiser, choices = LearnedRealiser(trials[9:], load_lexicon()), [Choice("type", "cup"), Choice("color", "pink")]
    assert realiser.realise(choices) == "the pink cup"
    assert realiser.realise(choices, trials[:9]) == "a cup coloured pink"


@pytest.mark.parametrize(("value", "wording"), [("top", "at the top left"), ("left", "facing left")])
def test_postmodifier_without_noun_gets_no_article(tmp_path, value, wording):
    trial = {"scene": make_scene(("cup", {"spot": value})), "words": ["the", {"cup": "type"}, {wording: "spot"}]}
    trials, choices = read_corpus(write_corpus(tmp_path, [trial] * 3)), [Choice("spot", value)]
    realiser = LearnedRealiser(trials, load_lexicon())
    fixed_wordings = fit_best_scoring_wordings(trials, load_lexicon())
    assert realiser.realise([Choice("type", "cup"), *choices]) == f"the cup {wording}"
    assert realiser.realise(choices) == fixed_wordings.realise(choices, load_lexicon()) == wording


@pytest.mark.parametrize("mismatch", ["purple", "not red", "blue big"])
def test_learned_lexicon_keeps_valid_wordings_and_drops_mismatches(tmp_path, mismatch):
    trials = [
        {"scene": make_cup_scene("blue"), "words": [{mismatch: "color"}, {"teacup": "type"}]},
        {"scene": make_cup_scene("red"), "words": [{"big": "size"}, {"teacup": "type"}]},
    ]
    lexicon = write_trial_file(
        tmp_path, learned_lexicon.train_lexicon([write_corpus(tmp_path, trials * 3)]), "learned.yaml"
    )
    costs = {"entries": {"type": -1, "size": -1}}
    assert describe(make_cup_scene("blue"), lexicon=lexicon, costs=costs).text == "the big blue teacup"


@pytest.mark.parametrize(("other_noun", "expected_noun"), [("guy", "man"), ("woman", "person")])
def test_learned_lexicon_uses_hyponym_only_without_conflicting_hyponym(tmp_path, other_noun, expected_noun):
    trials = [{"scene": BEARDED_MAN_SCENE, "words": [{noun: "type"}]} for noun in ("man", "man", "man", other_noun)]
    lexicon = write_trial_file(
        tmp_path, learned_lexicon.train_lexicon([write_corpus(tmp_path, trials)]), "learned.yaml"
    )
    assert describe(make_scene(("person", {})), lexicon=lexicon).text == f"the {expected_noun}"


def run_corpus_experiment(tmp_path, trials, systems):
    """Run a corpus experiment on `trials`, and return its scores by system and metric."""
    write_corpus(tmp_path, trials)
    config = {"kind": "corpus", "corpora": ["corpus.json"], "folds": 3, "item_folds": 2, "systems": systems}
    config |= {"metrics": ["accuracy", "uniqueness", "minimality", "edit-distance", "bleu"], "resamples": 100}
    results = run_experiment(write_trial_file(tmp_path, yaml.safe_dump(config), "config.yaml"), tmp_path, quiet=True)
    return {(score.system, score.metric): score.value for score in results.scores}


def test_experiment_recovers_simulated_speaker_habits(tmp_path):
    scores = run_corpus_experiment(
        tmp_path, make_size_habit_trials(), ["full-brevity", "learned-speaker", "learned-speaker-by-item", "fvbs"]
    )
    assert scores["learned-speaker", "accuracy"] == scores["learned-speaker-by-item", "accuracy"] == 1
    assert scores["learned-speaker", "edit-distance"] == 0
    assert (scores["full-brevity", "minimality"], scores["learned-speaker", "minimality"]) == (1, 0)


def test_held_out_trial_does_not_leak_into_system(tmp_path):
    scores = run_corpus_experiment(
        tmp_path, make_size_habit_trials(random.Random(1)), ["learned-speaker", "learned-speaker-by-item"]
    )
    assert max(scores["learned-speaker", "accuracy"], scores["learned-speaker-by-item", "accuracy"]) < 0.7


def test_built_in_tuna_model_and_lexicon_describe_corpus_trial(data):
    result = describe(data / "EACH-GRE/TUNA_people/Corpus/s101t24.xml", costs="tuna", lexicon="tuna")
    assert result.text == "the man with glasses"
