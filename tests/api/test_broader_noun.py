import pytest

from solver import Describer, check
from solver.api.cross_check import cross_check


def make_scene(*types):
    objects = [{"id": str(index), "type": name, "box": [400 * index, 50, 100, 300]} for index, name in enumerate(types)]
    return {"image": {"width": 640, "height": 480, "file": "a.jpg"}, "objects": objects}


@pytest.mark.parametrize(
    ("types", "expected"),
    [
        (("man", "person"), "the person on the left"),
        (("man", "skier"), "the person on the left"),
        (("man", "woman"), "the man"),
        (("mug", "object"), None),
    ],
)
def test_broader_noun_is_used_only_if_it_resolves_doubt(types, expected):
    result = Describer(make_scene(*types)).describe("0")
    assert result.text == expected and result.category == types[0]
    assert not expected or check(make_scene(*types), expected).referents == ("0",)


def test_cross_check_gives_same_broader_text():
    assert cross_check(Describer(make_scene("man", "person")), "0").result.text == "the person on the left"
