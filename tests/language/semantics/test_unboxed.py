"""In a photograph, a text about something without a box of its own is not false, but a refuted one still is."""

import pytest

from solver import check

OBJECTS = [
    {"id": "left", "type": "person", "box": [60, 60, 160, 400]},
    {"id": "right", "type": "person", "box": [330, 70, 160, 390]},
    {"id": "distant", "type": "person", "box": [580, 150, 35, 90]},
    {"id": "tie", "type": "tie", "box": [125, 160, 30, 110], "attributes": {"color": "red"}},
    {"id": "cat", "type": "cat", "box": [360, 200, 90, 80]},
]
PHOTOGRAPH = {"image": {"width": 640, "height": 480, "file": "a.jpg"}, "absent": ["laptop"], "objects": OBJECTS}


@pytest.mark.parametrize(
    ("text", "target"),
    [
        ("red shirt", "left"),
        ("the blue jacket on the right", "right"),
        ("hand holding a remote", "right"),
        ("red tie", "left"),
        ("the person on the right", "right"),
        ("person top left", "left"),
    ],
)
def test_loose_text_may_fit_target(text, target):
    result = check(PHOTOGRAPH, text, target)
    assert result.verdict != "false" and target in result.referents


@pytest.mark.parametrize("text", ["red shirt", "the jacket on the left", "the two shirts"])
def test_unboxed_noun_excludes_no_box(text):
    result = check(PHOTOGRAPH, text)
    assert (result.verdict, len(result.referents)) == ("ambiguous", len(OBJECTS))


@pytest.mark.parametrize(
    ("text", "target"),
    [
        ("the giraffe", None),
        ("the bus", None),
        ("the laptop", None),
        ("the blue tie", None),
        ("the fifth person from the left", None),
        ("the person on the left", "right"),
        ("the smallest person", "left"),
        ("red tie", "right"),
        ("the cat", "right"),
    ],
)
def test_refuted_text_is_false(text, target):
    assert check(PHOTOGRAPH, text, target).verdict == "false"


def test_drawing_has_no_unboxed_objects():
    assert check({"objects": OBJECTS}, "red shirt").verdict == "false"
