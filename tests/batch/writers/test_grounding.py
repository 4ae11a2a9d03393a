"""Output for training grounding models: rows with boxes, the RefCOCO layout, hard negatives and mirror-safe texts."""

import json
import pickle

import pytest
from pycocotools.coco import COCO

from solver import Batch, Checker, Speaker
from solver.cli.main import main
from solver.formats.scenes.loader import read_scenes
from tests.formats.scenes.documents import make_coco_document

LEFT_BOX, RIGHT_BOX = [40, 100, 100, 200], [480, 100, 100, 200]


@pytest.fixture
def coco_path(tmp_path):
    """Write a COCO file with two dogs and a red cup, and return its path."""
    red_fields = {"attributes": {"color": "red"}}
    document = make_coco_document(("dog", LEFT_BOX), ("dog", RIGHT_BOX), ("cup", [150, 250, 50, 50], red_fields))
    (path := tmp_path / "yard.json").write_text(json.dumps(document))
    return path


def test_result_has_box_category_file_and_sides_flag(coco_path):
    dog, _, cup = Batch(coco_path)
    assert (list(dog.box), dog.category, dog.file, dog.sides) == (LEFT_BOX, "dog", "1.jpg", True)
    assert not cup.sides


def test_no_sides_texts_resolve_in_mirrored_image(coco_path, tmp_path):
    document = json.loads(coco_path.read_text())
    for annotation in document["annotations"]:
        annotation["bbox"][0] = 640 - annotation["bbox"][0] - annotation["bbox"][2]
    (mirrored_path := tmp_path / "mirrored.json").write_text(json.dumps(document))
    checker, output_path = Checker(*read_scenes(mirrored_path)), tmp_path / "rows.jsonl"
    assert main(["solve", str(coco_path), "--all", "--no-sides", "--output", str(output_path)]) == 0
    described_rows = [row for row in map(json.loads, output_path.read_text().splitlines()) if row["status"] == "ok"]
    assert len(described_rows) > 1
    assert all(list(checker.check(row["text"]).referents) == row["target"] for row in described_rows)


def test_negative_differs_in_one_word_and_fits_other_object_or_none(coco_path):
    checker, referent_counts = Checker(*read_scenes(coco_path)), set()
    for result in Batch(coco_path, Speaker(), negatives=3):
        for negative in result.negatives:
            assert (
                sum(
                    word != negative_word
                    for word, negative_word in zip(result.text.split(), negative.text.split(), strict=True)
                )
                == 1
            )
            assert checker.check(negative.text).referents == negative.referents != result.target
            referent_counts.add(len(negative.referents))
    assert referent_counts == {0, 1}


def test_refcoco_output_loads_and_has_single_multiple_and_no_target_refs(coco_path, tmp_path):
    Batch(coco_path).write(output_directory := tmp_path / "refs", "refcoco")
    instances = COCO(output_directory / "instances.json")
    refs = pickle.loads((output_directory / "refs(unc).p").read_bytes())
    boxes = {ref["sentences"][0]["sent"]: instances.anns[ref["ann_id"]]["bbox"] for ref in refs}
    assert (boxes["the dog on the left"], boxes["the dog on the right"]) == (LEFT_BOX, RIGHT_BOX)
    generalized_refs = json.loads((output_directory / "grefs(unc).json").read_text())
    assert [1, 2] in [ref["ann_id"] for ref in generalized_refs]
    assert {tuple(ref["ann_id"]) for ref in generalized_refs if ref["no_target"]} == {(-1,)}
    assert all(ref["image_id"] in instances.imgs for ref in generalized_refs)


def test_refcoco_split_is_by_image_and_seeded(tmp_path):
    objects = [{"id": "a", "type": "dog", "box": LEFT_BOX}, {"id": "b", "type": "dog", "box": RIGHT_BOX}]
    scenes = [
        {"image": {"width": 640, "height": 480, "file": f"{index}.jpg"}, "objects": objects} for index in range(40)
    ]
    (scenes_path := tmp_path / "scenes.jsonl").write_text("\n".join(map(json.dumps, scenes)))

    def export_splits(name, seed):
        Batch(scenes_path).write(tmp_path / name, "refcoco", split=(3, 1, 0), seed=seed)
        return {
            (ref["file_name"], ref["split"]) for ref in json.loads((tmp_path / name / "grefs(unc).json").read_text())
        }

    splits = export_splits("first", 0)
    assert len(splits) == 40 and {split for _, split in splits} == {"train", "val"}
    assert export_splits("second", 0) == splits != export_splits("third", 1)
