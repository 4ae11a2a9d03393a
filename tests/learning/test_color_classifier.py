import json
import random

import pytest
from PIL import Image

from solver.cli.main import main
from solver.common import serialization
from solver.learning.color_classifier import find_stated_color


@pytest.mark.parametrize(
    ("text", "is_person", "expected"),
    [
        ("the grey van", False, "gray"),
        ("cup beside the red kettle", False, None),
        ("black and white cat", False, None),
        ("lady in navy", True, "blue"),
        ("green striped sweater", True, "green"),
        ("boy in a red cap", True, None),
        ("white man", True, None),
        ("girl behind the yellow coat", True, None),
    ],
)
def test_color_word_counts_only_if_it_describes_referent(text, is_person, expected):
    assert find_stated_color(text, is_person) == expected


def write_corpus(directory, image_count):
    """Write images of one cup each, whose texts give its color."""
    rng, scenes, rows = random.Random(0), [], ["scene,target,text"]
    for index in range(image_count):
        color, image = rng.choice(["red", "blue", "yellow"]), Image.new("RGB", (64, 64), "gray")
        image.paste(color, (16, 16, 48, 48))
        image.save(directory / f"{index}.png")
        scenes.append({"id": str(index), "objects": [{"id": "a", "type": "cup", "box": [16, 16, 32, 32]}]})
        rows.append(f"{index},a,the {color} cup")
    (directory / "scenes.jsonl").write_text("\n".join(map(json.dumps, scenes)))
    (directory / "texts.csv").write_text("\n".join(rows))
    return ["train", str(directory), "--predict", "colors", "--image", str(directory), "--folds", "2"]


def test_classifier_learns_separable_colors(tmp_path):
    assert main([*write_corpus(tmp_path, 60), "--out", str(tmp_path / "colors.yaml")]) == 0
    assert float(serialization.load_document(tmp_path / "colors.yaml")["scores"]["accuracy"]) == 1


def test_too_few_color_words_are_reported(tmp_path, capsys):
    assert main(write_corpus(tmp_path, 3)) == 2
    assert "the colour of 3 boxes" in capsys.readouterr().err
