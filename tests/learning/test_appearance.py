"""Calibration of appearance words, on synthetic embeddings and on texts with known labels."""

import numpy as np
import pytest

from solver import read_scenes
from solver.cli.main import main
from solver.formats.lexicon_file import load_lexicon
from solver.formats.utterance_file import UtteranceRow
from solver.learning import appearance
from solver.learning.appearance_labels import LabelledCrop, iter_labelled_crops
from solver.vision import crop_embedder
from solver.vision.calibration import CALIBRATION_FILE_NAME
from tests.vision.fake_model import BLUE_MUG, RED_MUG, WORDS, install_fake_model, write_photograph


@pytest.fixture
def embedder(tmp_path, monkeypatch):
    monkeypatch.setenv("SINGLEOUT_CACHE", str(tmp_path / "cache"))
    return crop_embedder.get_crop_embedder(install_fake_model(monkeypatch, tmp_path / "model"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Guy in a grey hoodie", {"gray", "man"}),
        ("blue and white stripes shirt, sitting", {"white", "striped", "sitting"}),
        ("lady in red shorts holding an umbrella", {"woman", "umbrella"}),
        ("the one with a helmet next to the girl in blue", {"helmet"}),
        ("not the red shirt", None),
    ],
)
def test_labels_are_the_words_said_of_the_target(tmp_path, embedder, text, expected):
    scene_path, image_path = write_photograph(tmp_path, "person", [RED_MUG])
    scenes, utterances = read_scenes(scene_path, image=image_path), [UtteranceRow("", text, "photo", "o0")]
    crops = iter_labelled_crops(scenes, utterances, load_lexicon(), embedder)
    assert next((set().union(*crop.labels.values()) for crop in crops), None) == expected


def test_calibration_learns_a_direction_that_the_prompts_lack(embedder):
    """The color shows only on the axis of "wall", so the zero-shot classifier is right by chance alone."""
    generator, crops = np.random.default_rng(0), []
    for index in range(400):
        embedding = generator.normal(0, 0.01, len(WORDS) + 1).astype("f4")
        embedding[WORDS.index("wall")] += (-0.5, 0.5)[index % 2]
        crops.append(LabelledCrop(str(index // 2), embedding, {}, {"clothes": {("red", "blue")[index % 2]}}))
    calibration = appearance.fit_calibration(crops, load_lexicon(), embedder)
    [report] = appearance.iter_facet_reports(crops, load_lexicon(), embedder, calibration)
    assert report.crop_count == sum(not appearance.is_training_scene(crop.scene_id) for crop in crops)
    assert report.agreed_count == report.clear_count > 0.3 * report.crop_count > 3 * report.missed_count


def test_command_writes_a_calibration_that_only_its_model_loads(tmp_path, embedder, capsys):
    scene_path, image_path = write_photograph(tmp_path, "person", [RED_MUG, BLUE_MUG])
    (tmp_path / "texts.csv").write_text("scene,target,text\nphoto,o0,red shirt\nphoto,o1,blue shirt\n")
    model = embedder.files.directory
    arguments = [scene_path, tmp_path / "texts.csv", "--image", image_path, "--vision-model", model]
    assert main(["calibrate", *map(str, arguments), "-o", str(model / CALIBRATION_FILE_NAME)]) == 0
    assert "clothes" in crop_embedder.CropEmbedder(str(model)).calibration.answers
    (model / "model.safetensors").write_bytes(b"other weights")
    assert not crop_embedder.CropEmbedder(str(model)).calibration.answers
