"""Regression guard for the shipped listener on real texts.

The shipped model was trained on these texts, so the figures are no estimate of its accuracy. docs/listener.md has the
cross-validated figures.
"""

import csv
from functools import cache

import pytest

from solver import Checker, read_scenes

NR3D_COLUMNS = ("scan_id", "target_id", "utterance")
NATIVE_COLUMNS = ("scene", "target", "text")


def read_sample(path, columns, sample_size):
    """Return the `columns` of `sample_size` evenly spaced rows of the CSV file at `path`."""
    with path.open(encoding="utf-8", newline="") as stream:
        rows = [[row[column] for column in columns] for row in csv.DictReader(stream)]
    return [rows[index * len(rows) // sample_size] for index in range(sample_size)]


# Each `min_accuracy` is about 0.01 below the best accuracy of a shipped model on the sample: 0.840, 0.714 and 0.723.
@pytest.mark.parametrize(
    ("scenes_path", "texts_path", "columns", "sample_size", "min_accuracy"),
    [
        pytest.param("nr3d/rooms.jsonl", "nr3d/utterances.csv", NR3D_COLUMNS, 300, 0.83, id="nr3d"),
        pytest.param("blocks/scenes.jsonl", "blocks/instructions.csv", NATIVE_COLUMNS, 1000, 0.70, id="blocks"),
        pytest.param(
            "refcoco-photographs/instances.json",
            "refcoco-photographs/texts.csv",
            NATIVE_COLUMNS,
            300,
            0.71,
            id="photographs",
        ),
    ],
)
def test_accuracy_of_best_referent_does_not_regress(data, scenes_path, texts_path, columns, sample_size, min_accuracy):
    scenes = {scene.id: scene for scene in read_scenes(data / scenes_path)}
    get_checker = cache(lambda scene_id: Checker(scenes[scene_id]))
    correct_count = sum(
        get_checker(scene_id).check(text, suggest=False).best == (target_id,)
        for scene_id, target_id, text in read_sample(data / texts_path, columns, sample_size)
    )
    assert correct_count / sample_size >= min_accuracy
