"""With a vision model, the listener also compares the text with each box."""

import json
import random

import pytest
from PIL import Image

from solver import Checker, Dialogue, InputError, run_experiment, train_listener
from solver.experiments.evaluation import listener_accuracy
from solver.learning import listener as listener_training
from solver.listener.vision_features import VISION_FEATURE_PREFIX
from tests.listener.fake_embedder import FakeVisionSpeaker, create_describer, make_patch_scene

LOOKS = ["wuggy", "daxy", "blicky"]


@pytest.fixture
def corpus_directory(tmp_path, monkeypatch):
    """Return a corpus in which only the pixels show which patch a text means."""
    for module in listener_training, listener_accuracy:
        monkeypatch.setattr(module, "Speaker", FakeVisionSpeaker)
    rng, directory = random.Random(0), tmp_path / "patches"
    (directory / "images").mkdir(parents=True)
    Image.new("RGB", (640, 480)).save(directory / "images" / "a.jpg")
    scenes = [make_patch_scene(f"p{index}", rng.sample(LOOKS, 3)) for index in range(30)]
    (directory / "scenes.jsonl").write_text("".join(json.dumps(scene) + "\n" for scene in scenes))
    rows = [f"{scene['id']},{look},the {look} patch" for scene in scenes for look in LOOKS]
    (directory / "texts.csv").write_text("\n".join(["scene,target,text", *rows]))
    return directory


@pytest.mark.parametrize("look", LOOKS)
def test_pixels_decide_what_scene_does_not_state(look):
    describer = create_describer(make_patch_scene("a", LOOKS))
    result = Checker(describer).check(f"the {look} patch", explain=True)
    assert (result.verdict, result.best) == ("ambiguous", (look,))
    assert result.explanation[-1].words == "(the photograph)"


def test_dialogue_confirms_guess_from_pixels():
    turn = Dialogue(create_describer(make_patch_scene("a", LOOKS))).hear("pick up the blicky patch")
    assert turn.act == "question" and "blicky" in turn.options[0].referents


def test_tiny_box_is_not_compared():
    describer = create_describer(make_patch_scene("a", LOOKS, sides=(100, 100, 10)))
    contribution = Checker(describer).check("the daxy blicky patch", explain=True).explanation[-1]
    assert contribution.scores["daxy"] > contribution.scores["blicky"] == 0


def test_vision_training_leaves_other_weights_unchanged(corpus_directory):
    plain = train_listener(corpus_directory, folds=2)
    listener = train_listener(corpus_directory, folds=2, image=corpus_directory / "images", sample=20)
    assert {
        name: weight for name, weight in listener.weights.items() if not name.startswith(VISION_FEATURE_PREFIX)
    } == plain.weights
    assert listener.provenance["vision"] == {"model": "fake", "texts": 60}
    assert listener.scores["patches accuracy with vision"] == 1 > 0.6 > listener.scores["patches accuracy"]


def test_experiment_compares_systems_on_sample(corpus_directory):
    settings = listener_accuracy.Settings(
        kind="listener",
        data=("patches",),
        image="patches/images",
        sample=20,
        folds=2,
        systems=("listener", "vision"),
        metrics=("accuracy",),
    )
    scores = run_experiment(settings, corpus_directory.parent, quiet=True).scores
    assert {(score.system, score.subset): (score.n, score.value == 1) for score in scores} == {
        ("listener", "patches"): (90, False),
        ("listener", "patches-sample"): (60, False),
        ("vision", "patches-sample"): (60, True),
    }


@pytest.mark.parametrize(
    ("options", "message"), [({"sample": 5}, "need image"), ({"image": ".", "sample": 0}, "positive")]
)
def test_invalid_sample_is_rejected(options, message):
    with pytest.raises(InputError, match=message):
        train_listener("data", **options)
