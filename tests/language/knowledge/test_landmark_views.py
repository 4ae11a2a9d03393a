"""Named views, in a room of 6 by 6 metres whose far wall is at y = 6. A hearer who faces it has low x on the left."""

import random

import pytest

from solver import Describer, check
from solver.costs.weights import COST_SCALE
from solver.language.syntax.description import find_view
from tests.brute_force import find_optimum
from tests.strategies import generate_random_case

SHELL = [
    {"id": "floor", "type": "floor", "position": [3, 3, 0], "extent": [6, 6, 0.02]},
    {"id": "far", "type": "wall", "position": [3, 6, 1.2], "extent": [6, 0.1, 2.4]},
    {"id": "near", "type": "wall", "position": [3, 0, 1.2], "extent": [6, 0.1, 2.4]},
]
DESK = {"id": "desk", "type": "desk", "position": [3, 5.55, 0.4], "extent": [2, 0.8, 0.8]}
DOOR = {"id": "door", "type": "door", "position": [5.2, 5.9, 1], "extent": [0.9, 0.1, 2]}


def make_objects(noun, extent, *positions):
    return [
        {"id": f"{noun}{index}", "type": noun, "position": position, "extent": extent}
        for index, position in enumerate(positions)
    ]


def make_room(*objects, viewer="none"):
    return {"objects": [*objects, *SHELL], "viewer": viewer, "reach": 1.2}


def describe_and_verify(scene, target, constructs="view,ordinal", **options):
    """Return the text for `target`, after asserting that `check` resolves it to `target` alone."""
    text = (
        Describer(scene, costs={"entry": 1, "generic_head": False}, constructs=constructs, **options)
        .describe(target)
        .text
    )
    if text:
        result = check(scene, text)
        assert (result.verdict, result.referents) == ("unique", (target,))
    return text


STOOLS = make_objects("stool", [0.4] * 3, [2, 3.6, 0.2], [4, 3.6, 0.2])
MONITORS = make_objects("monitor", [0.4, 0.2, 0.4], [2.5, 5.6, 1], [3.5, 5.6, 1], [0.4, 4, 0.2])
CHAIRS = make_objects("chair", [0.5, 0.5, 0.8], [1.5, 5.55, 0.4], [4.5, 5.55, 0.4])
PICTURES = make_objects("picture", [0.5, 0.05, 0.4], *([x, 5.92, 1.5] for x in (0.6, 1.6, 2.6, 3.6)), [0.8, 0.08, 1.5])


@pytest.mark.parametrize("options", [{}, {"presolve": False}, {"backend": "pulp"}])
@pytest.mark.parametrize(
    ("objects", "target", "expected_text"),
    [
        ([DESK, *STOOLS], "stool0", "facing the desk, the stool on the left"),
        ([DESK, *STOOLS], "stool1", "facing the desk, the stool on the right"),
        ([DESK, *CHAIRS], "chair0", "facing the desk, the chair to the left of it"),
        ([DOOR, *PICTURES], "picture1", "the second picture from the left on the same wall as the door"),
    ],
)
def test_view_is_generated_by_each_backend(objects, target, expected_text, options):
    costs = {"entry": 1, "generic_head": False}
    scene = make_room(*objects)
    result = Describer(scene, costs=costs, constructs="view,ordinal", **options).describe(target)
    if target != "picture1" or "backend" not in options:  # PuLP may break a tie by counting from the right.
        assert result.text == expected_text
    assert check(scene, result.text).referents == (target,)


def test_relation_limits_view_to_objects_on_landmark():
    text = describe_and_verify(make_room(DESK, *MONITORS), "monitor0", constructs="view")
    assert text == "facing the desk, the left monitor on it"


def test_sides_reverse_at_opposite_wall():
    desk = DESK | {"position": [3, 0.45, 0.4]}
    stools = make_objects("stool", [0.4] * 3, [2, 2.4, 0.2], [4, 2.4, 0.2])
    assert describe_and_verify(make_room(desk, *stools), "stool0") == "facing the desk, the stool on the right"


@pytest.mark.parametrize(
    "objects",
    [
        pytest.param([DESK | {"position": [3, 3, 0.4]}, *STOOLS], id="landmark in the middle of the room"),
        pytest.param([DESK | {"type": "book", "extent": [0.2] * 3}, *STOOLS], id="small landmark"),
        pytest.param([DESK, *make_objects("stool", [0.4] * 3, [2, 0.8, 0.2], [4, 0.8, 0.2])], id="behind the hearer"),
        pytest.param([DESK, *make_objects("stool", [0.4] * 3, [2.7, 3.1, 0.2], [3.3, 4.7, 0.2])], id="oblique pair"),
    ],
)
def test_unclear_view_is_not_used(objects):
    assert describe_and_verify(make_room(*objects), "stool0") is None


def test_view_needs_hearer_without_viewpoint_and_sides():
    assert describe_and_verify(make_room(DESK, *STOOLS, viewer="far"), "stool0") is None
    assert describe_and_verify(make_room(DESK, *STOOLS), "stool0", sides=False) is None


def test_set_names_no_view():
    scene = make_room(DESK, *STOOLS)
    assert Describer(scene, constructs="view,set").describe(["stool0", "desk"]).status == "indistinguishable"


def test_same_wall_relation_excludes_objects_of_other_walls():
    scene = make_room(DOOR, *PICTURES[::4])
    assert describe_and_verify(scene, "picture0", "relation") == "the picture on the same wall as the door"


@pytest.mark.parametrize(
    ("text", "expected_id"),
    [
        ("the second picture from the left on the wall with the door", "picture1"),
        ("Facing the door, it is the rightmost picture on the same wall as it.", "picture3"),
        ("the chair to the left of the desk as you face it", "chair0"),
        ("When facing the desk, take the chair on the right", "chair1"),
        ("the chair on the left as you face the desk", "chair0"),
    ],
)
def test_other_wordings_of_view_are_resolved(text, expected_id):
    assert check(make_room(DESK, DOOR, *CHAIRS, *PICTURES), text).referents == (expected_id,)


def test_random_views_are_optimal_and_read_back():
    views = []
    for seed in range(80):
        case = generate_random_case(random.Random(seed), full=True, required_construct="view")
        result, optimum = case.create_describer().describe(case.targets), find_optimum(case)
        assert (result.cost, result.size) == ((optimum[0] / COST_SCALE, optimum[1]) if optimum else (None, None))
        if len(case.targets) == 1 and result.description and (view := find_view(result.description)):
            assert check(case.scene, result.text).verdict == "unique"
            views.append(view)
    assert {view.rank for view in views} >= {1, 2}
    assert {view.relation for view in views} >= {None, "same-wall"}
