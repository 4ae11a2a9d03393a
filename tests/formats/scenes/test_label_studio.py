"""Label Studio exports of a 400 by 200 image. The expected boxes are worked out by hand."""

import itertools

import numpy as np
import pytest

from solver.formats.scenes.source import InvalidRecord
from tests.formats.scenes.documents import get_description_texts, read_document

IMAGE_SIZE = {"original_width": 400, "original_height": 200}
LEFT = {"x": 5, "y": 10, "width": 20, "height": 40, "rotation": 0}
RIGHT = LEFT | {"x": 70}


def make_result(region_id, value, from_name="label", **fields):
    return {"id": region_id, "from_name": from_name, "to_name": "image", "value": value, **IMAGE_SIZE, **fields}


def make_annotation(label, annotator=1, **fields):
    return {"result": [make_result("a", LEFT | {"rectanglelabels": [label]})], "completed_by": annotator, **fields}


def make_task(*annotations, predictions=(), url="/data/upload/1/a%20b.jpg"):
    return {"id": 7, "data": {"image": url}, "annotations": annotations, "predictions": predictions}


def read_results(directory, *results):
    (scene,) = read_document(directory, [make_task({"result": results})])
    return scene


def list_types(scene):
    return [scene_object.type for scene_object in scene.objects]


def encode_brush(mask):
    """Return the RGBA pixels of `mask` in the rle-pack bit stream, with repeated runs and 16-bit lengths."""
    values = np.repeat(mask.ravel() * 255, 4).tolist()
    bits = f"{len(values):032b}{7:05b}" + f"{15:04b}" * 4
    for value, run in itertools.groupby(values):
        bits += "".join(f"100{len(part) - 1:016b}{value:08b}" for part in itertools.batched(run, 2**16, strict=False))
    return [int(bits[start : start + 8].ljust(8, "0"), 2) for start in range(0, len(bits), 8)]


@pytest.mark.parametrize(
    ("value", "expected_box"),
    [
        (LEFT | {"rectanglelabels": ["Cup"]}, (20, 20, 80, 80)),
        ({"points": [[5, 10], [25, 10], [15, 50]], "polygonlabels": ["Cup"]}, (20, 20, 80, 80)),
        ({"x": 50, "y": 50, "radiusX": 10, "radiusY": 10, "rotation": 90, "ellipselabels": ["Cup"]}, (180, 60, 40, 80)),
    ],
)
def test_percentages_become_pixels(tmp_path, value, expected_box):
    scene = read_results(tmp_path, make_result("a", value))
    assert scene.objects[0].box == pytest.approx(expected_box)
    assert (scene.id, scene.image.file, get_description_texts(scene)) == ("7", "a b.jpg", {"a": "the cup"})


def test_rectangle_turns_about_its_corner(tmp_path):
    # From the corner (200, 20), the 100-pixel width points down and the 40-pixel height points left.
    value = {"x": 50, "y": 10, "width": 25, "height": 20, "rotation": 90, "rectanglelabels": ["cup"]}
    (cup,) = read_results(tmp_path, make_result("a", value)).objects
    assert (cup.box, cup.rotation) == ((180 - 50, 70 - 20, 100, 40), 90)


def test_brush_region_gives_its_box(tmp_path):
    mask = np.zeros((200, 400), int)
    mask[30:90, 100:180] = 1
    value = {"format": "rle", "rle": encode_brush(mask), "brushlabels": ["cup"]}
    assert read_results(tmp_path, make_result("a", value)).objects[0].box == (100, 30, 80, 60)
    record = read_results(tmp_path, make_result("a", value | {"rle": value["rle"][:20]}))
    assert "region a: rle: it ends" in record.error


def test_results_of_one_region_are_one_object(tmp_path):
    scene = read_results(
        tmp_path,
        make_result("a", LEFT, "box"),
        make_result("a", LEFT | {"labels": ["cup"]}),
        make_result("a", LEFT | {"choices": ["red"]}, "color"),
        make_result("b", RIGHT | {"rectanglelabels": ["cup"]}),
        make_result("b", RIGHT | {"choices": ["blue"]}, "color"),
        make_result("c", {"x": 8, "y": 12, "width": 0.3, "keypointlabels": ["handle"]}, parentID="a"),
        make_result("d", {"choices": ["indoors"]}, "setting"),
        {"type": "relation", "from_id": "a", "to_id": "b", "labels": []},
    )
    assert get_description_texts(scene) == {"a": "the red cup", "b": "the blue cup"}


def test_further_labels_are_other_nouns(tmp_path):
    (cup,) = read_results(tmp_path, make_result("a", LEFT | {"rectanglelabels": ["cup", "vase"]})).objects
    assert (cup.type, cup.also) == ("cup", ("vase",))


@pytest.mark.parametrize(
    ("geometries", "expected_message"),
    [([LEFT | {"x": None}], "a coordinate is missing"), ([LEFT, RIGHT], "different shapes have this id")],
)
def test_invalid_region_is_not_dropped(tmp_path, geometries, expected_message):
    results = [make_result("a", geometry | {"rectanglelabels": ["cup"]}) for geometry in geometries]
    assert expected_message in read_results(tmp_path, *results).error


def test_several_annotators_need_the_annotator_option(tmp_path):
    document = [
        make_task(
            make_annotation("cup", {"id": 1, "email": "ann@example.org"}, updated_at="2026-02-01T00:00:00Z"),
            make_annotation("bowl", 2, updated_at="2026-01-01T00:00:00Z"),
        )
    ]
    (record,) = read_document(tmp_path, document)
    assert isinstance(record, InvalidRecord) and "--annotator 1 or ann@example.org or 2 or latest" in record.error
    for annotator, expected_type in ("ann@example.org", "cup"), (2, "bowl"), ("latest", "cup"):
        assert list_types(*read_document(tmp_path, document, annotator=annotator)) == [expected_type]


@pytest.mark.parametrize(
    ("task", "expected_types"),
    [
        (make_task(make_annotation("cup"), make_annotation("bowl", 2, ground_truth=True)), ["bowl"]),
        (make_task(make_annotation("cup"), make_annotation("bowl", 2, was_cancelled=True)), ["cup"]),
        (make_task(make_annotation("cup"), predictions=[make_annotation("bowl", None)]), ["cup"]),
        (make_task(predictions=[make_annotation("bowl", None)]), ["bowl"]),
        (make_task(make_annotation("cup", was_cancelled=True), predictions=[make_annotation("bowl", None)]), []),
        (make_task(predictions=[12]), []),
    ],
)
def test_one_annotation_or_prediction_is_selected(tmp_path, task, expected_types):
    assert list_types(*read_document(tmp_path, [task])) == expected_types


def test_score_applies_to_predictions_only(tmp_path):
    submission = {"result": [make_result("a", LEFT | {"rectanglelabels": ["cup"]}, score=0.3)]}
    assert read_document(tmp_path, [make_task(predictions=[submission])])[0].objects[0].doubtful
    assert not read_document(tmp_path, [make_task(submission)])[0].objects[0].doubtful


def test_json_min_matches_json(tmp_path):
    values = [geometry | {"rectanglelabels": ["cup"]} for geometry in (LEFT, RIGHT)]
    (expected_scene,) = read_document(
        tmp_path, [make_task({"result": [make_result(str(number), value) for number, value in enumerate(values, 1)]})]
    )
    item = {"image": "/data/upload/1/a%20b.jpg", "id": 7, "label": [value | IMAGE_SIZE for value in values]}
    item |= {"color": ["red"], "annotator": 1, "annotation_id": 3}
    assert read_document(tmp_path, [item]) == [expected_scene]
    assert "--annotator" in read_document(tmp_path, [item, item | {"annotator": 2}])[0].error


def test_each_image_of_a_task_is_a_scene(tmp_path):
    results = [make_result(name, LEFT | {"rectanglelabels": ["cup"]}, to_name=name) for name in ("before", "after")]
    data = {"before": "/data/local-files/?d=set/1.jpg", "after": "s3://bucket/set/2.png"}
    scenes = read_document(tmp_path, [make_task({"result": results}) | {"data": data}])
    assert [(scene.id, scene.image.file) for scene in scenes] == [("7-before", "set/1.jpg"), ("7-after", "2.png")]


def test_invalid_task_costs_one_record(tmp_path):
    video_task = make_task({"result": [make_result("a", {"sequence": [], "labels": ["cup"]})]}) | {"id": 6}
    record, scene = read_document(tmp_path, [video_task, make_task(make_annotation("cup"))])
    assert "task 6: it has video regions" in record.error and list_types(scene) == ["cup"]
