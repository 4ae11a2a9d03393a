"""LabelMe files. The expected boxes are worked out by hand from each shape's definition."""

import base64
import io

import pytest
from PIL import Image

from solver.formats.scenes.source import InvalidRecord
from tests.formats.scenes.documents import get_description_texts, read_document


def make_shape(shape_type, points, label="cup", **fields):
    return {"label": label, "points": points, "shape_type": shape_type, "group_id": None, "flags": {}, **fields}


def read_shapes(directory, *shapes):
    document = {"version": "5.8.1", "flags": {"blurred": True}, "shapes": shapes, "imagePath": "..\\images\\a.jpg"}
    (scene,) = read_document(directory, document | {"imageData": None, "imageWidth": 400, "imageHeight": 300})
    return scene


def encode_png(width, height):
    buffer = io.BytesIO()
    Image.new("L", (width, height), 1).save(buffer, "PNG")
    return base64.b64encode(buffer.getvalue()).decode()


@pytest.mark.parametrize(
    ("shape", "expected_box"),
    [
        (make_shape("rectangle", [[90, 80], [10, 20]]), (10, 20, 80, 60)),
        (make_shape("polygon", [[10, 20], [90, 20], [50, 80]]), (10, 20, 80, 60)),
        (make_shape(None, [[10, 20], [90, 20], [50, 80]]), (10, 20, 80, 60)),
        (make_shape("circle", [[100, 100], [130, 140]]), (50, 50, 100, 100)),
        (make_shape("line", [[10, 80], [90, 20]]), (10, 20, 80, 60)),
        (make_shape("linestrip", [[10, 80], [50, 20], [90, 80]]), (10, 20, 80, 60)),
        (make_shape("mask", [[10, 20], [89, 79]], mask=encode_png(80, 60)), (10, 20, 80, 60)),
        (make_shape("mask", [[-10, 270], [69, 329]], mask=encode_png(80, 60)), (0, 270, 70, 30)),
    ],
)
def test_shape_gives_its_box(tmp_path, shape, expected_box):
    scene = read_shapes(tmp_path, shape)
    assert scene.objects[0].box == pytest.approx(expected_box)
    assert get_description_texts(scene) == {"1": "the cup"}
    assert scene.image.file == "../images/a.jpg"


def test_oriented_rectangle_keeps_its_rotation(tmp_path):
    corners = [[120, 50], [120, 150], [80, 150], [80, 50]]
    (cup,) = read_shapes(tmp_path, make_shape("oriented_rectangle", corners)).objects
    assert (cup.box, cup.rotation) == ((50, 80, 100, 40), 90)


def test_group_is_one_object_for_each_label_without_its_keypoints(tmp_path):
    scene = read_shapes(
        tmp_path,
        make_shape("polygon", [[10, 20], [60, 20], [60, 90]], "dog", group_id=0),
        make_shape("polygon", [[100, 20], [160, 20], [160, 90]], "dog", group_id=0),
        make_shape("point", [[30, 30]], "nose", group_id=0),
        make_shape("rectangle", [[200, 200], [260, 260]], "ball", group_id=0),
        make_shape("rectangle", [[0, 0], [400, 300]], "__ignore__"),
    )
    assert [(scene_object.type, scene_object.box) for scene_object in scene.objects] == [
        ("dog", (10, 20, 150, 70)),
        ("ball", (200, 200, 60, 60)),
    ]


def test_point_is_a_distractor_only(tmp_path):
    scene = read_shapes(tmp_path, make_shape("rectangle", [[10, 20], [90, 80]]), make_shape("point", [[350, 50]]))
    texts = get_description_texts(scene)
    assert texts["1"] != "the cup" and texts["2"] == "too-small"


def test_flags_are_attributes(tmp_path):
    flags = {"broken": True, "dirty": False, "occluded": True}
    (cup,) = read_shapes(tmp_path, make_shape("rectangle", [[10, 20], [90, 80]], flags=flags)).objects
    assert cup.attributes == {"broken": ("true",), "dirty": ("false",)}


@pytest.mark.parametrize(
    ("shape", "expected_message"),
    [
        (make_shape("spline", [[1, 2]]), 'unknown type "spline"'),
        (make_shape("circle", [[1, 2]]), "needs 2 points"),
        (make_shape("polygon", [[1, 2], [3, 4]]), "at least 3 points"),
        (make_shape("line", []), "no points"),
        (make_shape("mask", [[1, 2], [3, 4]], mask="abcd"), "base64"),
        (make_shape("mask", [[float("nan"), 2], [3, 4]], mask="abcd"), "finite"),
    ],
)
def test_invalid_shape_invalidates_its_image(tmp_path, shape, expected_message):
    record = read_shapes(tmp_path, shape)
    assert isinstance(record, InvalidRecord) and "shapes[0]" in record.error and expected_message in record.error
