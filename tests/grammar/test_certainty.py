"""A selector must drop an object that certainly fits the rest of its phrase, in every backend and the final check."""

import pytest

from solver import Describer, check
from solver.language.syntax.description import Attribute, Comparison, Extreme, Phrase
from tests.brute_force import find_optimum
from tests.strategies import ProblemCase

BACKEND_OPTIONS = [{}, {"presolve": False}, {"backend": "pulp"}, {"backend": "planner"}]


def make_row(*types_and_colors):
    """Return a scene whose objects o0, o1, ... stand from left to right. A colour may be None."""
    objects = [
        {"id": f"o{index}", "type": noun, "position": [3 * index, 0], "attributes": {"color": color} if color else {}}
        for index, (noun, color) in enumerate(types_and_colors)
    ]
    return {"objects": objects}


def find_error(scene, *modifiers, target="o1"):
    interpreter = Describer(scene).get_context(None).interpreter
    return interpreter.find_error(Phrase((target,), "mug", modifiers), [target])


@pytest.mark.parametrize("options", BACKEND_OPTIONS, ids=str)
@pytest.mark.parametrize(
    ("last_object", "expected_size"),
    [
        # "The red mug on the left" would mislead: o1 is the right one of the only two certain mugs.
        (("object", "red"), None),
        (("mug", None), None),
        (("mug", "red"), 3),
    ],
)
def test_only_certain_distractor_gives_side(request, options, last_object, expected_size):
    if options.get("backend") == "planner":
        request.getfixturevalue("planner")
    scene = make_row(("mug", "blue"), ("mug", "red"), last_object)
    costs = {"entry": 1, "generic_head": False}
    case = ProblemCase(scene, ["o1"], {"costs": costs, "constructs": "attribute,extreme"})
    assert case.create_describer(**options).describe("o1").size == expected_size
    assert find_optimum(case) == (expected_size and (expected_size * 10_000, expected_size))


def test_rewarded_attribute_is_omitted_if_it_would_leave_only_doubtful_distractor():
    scene = make_row(("mug", "red"), ("mug", "blue"), ("object", None))
    assert Describer(scene, costs="brief", constructs="attribute,extreme").describe("o0").text == "the leftmost mug"


def test_final_check_rejects_selector_that_drops_only_doubtful_member():
    red, left = Attribute("color", "red"), Extreme("left")
    assert find_error(make_row(("mug", "blue"), ("mug", "red"), ("mug", "red")), red, left) is None
    assert "certainly" in find_error(make_row(("mug", "blue"), ("mug", "red"), ("mug", None)), red, left)


def make_sized_scene(other_object, other_length):
    mug = {"id": "o1", "type": "mug", "position": [0, 0, 0], "extent": [0.1] * 3}
    return {"objects": [mug, {"id": "o2", "position": [5, 0, 0], "extent": [other_length] * 3} | other_object]}


def test_doubtful_distractor_gives_no_size():
    scene = make_sized_scene({"type": "object"}, 0.25)
    assert "certainly" in find_error(scene, Comparison("smallest"))
    assert Describer(scene).describe("o1").text != "the smaller mug"


@pytest.mark.parametrize(
    ("other_object", "other_length", "expected_verdict"),
    [
        ({"type": "object"}, 0.4, "unique"),
        ({"type": "object"}, 0.02, "unique"),
        ({"type": "object"}, 0.25, "ambiguous"),
        ({"type": "mug"}, 0.4, "ambiguous"),
        ({"type": "mug", "doubtful": True}, 0.4, "ambiguous"),
        ({"type": "vase", "also": ["mug"]}, 0.4, "ambiguous"),
    ],
)
def test_size_excludes_only_object_that_is_not_stated_to_fit_noun(other_object, other_length, expected_verdict):
    scene = make_sized_scene(other_object, other_length)
    assert check(scene, "the mug").verdict == expected_verdict
    assert (Describer(scene).describe("o1").text == "the mug") == (expected_verdict == "unique")


def test_update_of_extent_changes_noun_extension():
    describer = Describer(make_sized_scene({"type": "object"}, 0.4))
    assert describer.describe("o1").text == "the mug"
    describer = describer.update(objects=[{"id": "o2", "extent": [0.1] * 3}])
    assert describer.describe("o1").text != "the mug"
