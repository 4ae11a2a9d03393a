"""The model of which box a word of position means: its training, and the surprisal that the costs use."""

import json
import math
import random

import pytest

from solver import Describer, InputError
from solver.cli.main import main
from solver.common import serialization
from solver.costs.position_model import BoxScores, load_position_model
from solver.learning.position_model import train_position_model


def make_photograph(scene_id, *boxes):
    objects = [{"id": str(index), "type": "dog", "box": box} for index, box in enumerate(boxes)]
    return {"id": scene_id, "image": {"width": 1000, "height": 1000, "file": "a.jpg"}, "objects": objects}


def write_corpus(directory, text_count):
    """Write texts by speakers who call a dog "left" with log-odds of 10 for each image width of its lead."""
    rng, scenes, rows = random.Random(0), [], ["scene,target,text"]
    for index in range(text_count):
        first, second = rng.randrange(700), rng.randrange(700)
        scenes.append(make_photograph(str(index), [first, 0, 300, 300], [second, 500, 300, 300]))
        is_second = rng.random() < 1 / (1 + math.exp((second - first) / 100))
        rows.append(f"{index},{int(is_second)},left dog")
    (directory / "scenes.jsonl").write_text("\n".join(map(json.dumps, scenes)))
    (directory / "texts.csv").write_text("\n".join(rows))
    return directory


def test_command_recovers_weight_of_simulated_speakers(tmp_path):
    output_path = tmp_path / "model.yaml"
    assert main(["train", str(write_corpus(tmp_path, 300)), "--predict", "positions", "--out", str(output_path)]) == 0
    assert float(serialization.load_document(output_path)["weights"]["side: offset"]) == pytest.approx(10, abs=2.5)


def test_too_few_texts_are_refused(tmp_path):
    with pytest.raises(InputError, match="10 texts choose a box by its position or size alone"):
        train_position_model([write_corpus(tmp_path, 10)])


@pytest.mark.parametrize("scale", [1, 0.25])
def test_surprisal_of_side_follows_weight_and_small_boxes_are_magnified(scale):
    # At the scale 1, the boxes cover 4% of the image and are a tenth of its width apart.
    boxes = [[300 + offset * scale, 300, 200 * scale, 200 * scale] for offset in (0, 100)]
    knowledge = Describer(make_photograph("scene", *boxes)).get_context(None).knowledge
    expected = math.log1p(math.exp(-0.1 * load_position_model().weights["side: offset"]))
    assert BoxScores(knowledge).compute_surprisal("left", 0, 0b10) == pytest.approx(expected)
