"""Distances to a landmark whose noun fits several objects."""

import pytest

from solver import check, describe
from tests.scenes import check_text, make_object

WINDOWS = [make_object("w1", "window", [0, 0]), make_object("w2", "window", [0, 6])]
# Chair "a" is nearest to w1, but "b" is nearer to w2 than "a" is.
CHAIRS = [make_object("a", "chair", [1, 1]), make_object("b", "chair", [4, 5])]
THRESHOLDS = {"margin": 0.1, "reach": 0.5}


def describe_chair(objects, target, backend="clingo"):
    """Return the text for `target` that compares distances, or None. Assert that the text resolves to `target`."""
    scene = {"objects": objects, "viewer": "none"} | THRESHOLDS
    costs = {"entry": 1, "generic_head": False}
    text = describe(scene, target, costs=costs, constructs="comparison,indefinite", backend=backend).text
    assert text is None or check(scene, text, target).verdict == "unique"
    return text


@pytest.mark.parametrize("backend", ["clingo", "pulp"])
@pytest.mark.parametrize(
    ("target", "expected_text"),
    [("a", "the chair closest to the windows"), ("b", "the chair farthest from the windows")],
)
def test_distance_to_plural_is_distance_to_its_nearest_member(backend, target, expected_text):
    assert describe_chair([*CHAIRS, *WINDOWS], target, backend) == expected_text


def test_distance_from_plural_is_not_read_as_partitive():
    text = "the chair closest to the lamp and farthest from the windows"
    assert check_text([*CHAIRS, *WINDOWS, make_object("lamp", "lamp", [5, 5])], text, **THRESHOLDS) == "unique b"


def test_singular_landmark_with_several_matches_stays_ambiguous():
    assert check_text([*CHAIRS, *WINDOWS], "the chair closest to the window", **THRESHOLDS) == "ambiguous a b"


def test_plural_is_not_used_if_distractor_is_nearer_on_average():
    # The mean distance of "a" is 4, and that of "b" is about 3.6.
    chairs = [make_object("a", "chair", [0, -1]), make_object("b", "chair", [2, 3])]
    assert describe_chair([*chairs, *WINDOWS], "a") is None


@pytest.mark.parametrize(("position", "expected_text"), [([0, 2], "the chair closest to the window"), ([5, 5], None)])
def test_order_must_hold_for_doubtful_member(position, expected_text):
    assert describe_chair([*CHAIRS, WINDOWS[0], make_object("x", "pane", position)], "a") == expected_text


def test_plural_that_is_itself_a_type_is_not_used():
    assert describe_chair([*CHAIRS, *WINDOWS, make_object("w3", "windows", [0, 0.5])], "a") is None
