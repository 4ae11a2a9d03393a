"""Files with two readings are refused with the way to settle them, and no record changes how another is read."""

import pytest

from solver.common.errors import InputError
from solver.formats.scenes.loader import load_scene, read_scenes
from tests.formats.scenes.documents import get_description_texts

CORNER_HEADER = "x_min;y_min;x_max;y_max;class_name\n"


def make_detection(category_id, image_id=1, box=(40, 200, 160, 140)):
    return {"image_id": image_id, "category_id": category_id, "bbox": box, "score": 0.9}


@pytest.mark.parametrize(("categories", "expected_type", "foreign_id"), [("coco", "bird", 0), ("coco80", "dog", 85)])
def test_coco_numbering_is_never_inferred(categories, expected_type, foreign_id):
    assert next(read_scenes([make_detection(16)], categories=categories)).objects[0].type == expected_type
    with pytest.raises(InputError, match=f"no id {foreign_id}. COCO has two numberings.*coco80"):
        list(read_scenes([make_detection(16), make_detection(foreign_id, 2)], categories=categories))


def test_scene_does_not_depend_on_the_boxes_of_other_images():
    other_detection = make_detection(1, 2, (3000, 2000, 500, 500))
    assert next(read_scenes([make_detection(16)], categories="coco")) == next(
        read_scenes([make_detection(16), other_detection], categories="coco")
    )


@pytest.mark.parametrize(
    "fields",
    [
        "position: [0,5, 1]",
        "position: [0,5, -1,5, 2]",
        "position: [0,5; 1]",
        "box: [0,5, 1, 2, 3]",
        "facing: 0,5",
        "attributes: {weight: 0,5}",
        "attributes: {weight: 0,5 kg, color: red}",
    ],
)
def test_decimal_comma_is_refused(fields):
    with pytest.raises(InputError, match=r'line 2: "0,5" may have a decimal comma.*write 0\.5'):
        load_scene(f"objects:\n  - {{id: a, type: mug, {fields}}}\n".encode())


@pytest.mark.parametrize(
    "fields",
    [
        "position: [0,5,1]}",
        "position: [0, 5, 1]}  # position: [0,5, 1]",
        "box: [0,5, 10,20]}",
        'attributes: {weight: "0,5", label: "a: 1,2, b"}}',
    ],
)
def test_unambiguous_comma_is_accepted(fields):
    assert load_scene(f"objects:\n  - {{id: a, type: mug, {fields}\n".encode()).objects[0].id == "a"


def test_csv_comma_before_three_digits_needs_another_decimal_comma():
    assert load_scene(f"{CORNER_HEADER}1,250;10,5;90;90;cup\n".encode()).objects[0].box[0] == 1.25
    with pytest.raises(InputError, match=r"write 1\.250 or 1250"):
        load_scene(f"{CORNER_HEADER}1,250;10;1,400;90;cup\n".encode())


@pytest.mark.parametrize("quoted_value", ["\u201cred\u201d", "\u2018red\u2019", "\u201ered\u201c", "\u00abred\u00bb"])
def test_curly_quotes_make_no_other_value(quoted_value):
    objects = [
        {"id": object_id, "type": "mug", "attributes": {"color": color}}
        for object_id, color in (("a", "red"), ("b", quoted_value))
    ]
    assert get_description_texts(load_scene({"objects": objects})) == {"a": "lookalike", "b": "lookalike"}
