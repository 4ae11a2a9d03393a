"""The side from which a hearer faces an object."""

import pytest

from solver import Describer, check, describe


def make_room(object_type, y, depth, wall_y=3, has_floor=True):
    """Return a room from y = -3 to 3, with two objects at `y`. A viewer who looks along +y has `west` on the left."""
    objects = [
        {"id": "west", "type": object_type, "position": [-0.8, y, 1.4], "extent": [0.9, depth, 1]},
        {"id": "east", "type": object_type, "position": [0.8, y, 1.4], "extent": [0.9, depth, 1]},
        {"id": "wall", "type": "wall", "position": [0, wall_y, 1.2], "extent": [8, 0.1, 2.4]},
        {"id": "south", "type": "wall", "position": [0, -3, 1.2], "extent": [8, 0.1, 2.4]},
        {"id": "floor", "type": "floor", "position": [0, 0, 0], "extent": [8, 6, 0.02]},
    ]
    return {"viewer": "none", "margin": 0.1, "reach": 1, "objects": objects if has_floor else objects[:-1]}


@pytest.mark.parametrize("has_floor", [True, False])
@pytest.mark.parametrize("y", [2.8, 3, 3.2, 3.4], ids=["before", "within", "recessed", "behind"])
def test_object_at_outer_wall_is_faced_from_inside(y, has_floor):
    scene = make_room("window", y, 0.3, has_floor=has_floor)
    assert describe(scene, "west").text == "facing the windows, the one on the left"
    assert check(scene, "the window on the right as you face them", "east").verdict == "unique"


@pytest.mark.parametrize(("y", "side"), [(1.43, "left"), (1.57, "right")])
def test_object_on_partition_is_faced_from_its_own_side(y, side):
    scene = make_room("picture", y, 0.04, wall_y=1.5)
    assert describe(scene, "west").text == f"facing the pictures, the one on the {side}"


def test_object_through_partition_has_no_side():
    assert describe(make_room("door", 1.5, 0.1, wall_y=1.5), "west").text is None


def test_stated_view_of_recessed_object_looks_out_of_room():
    knowledge = Describer(make_room("window", 3.4, 0.3)).get_context(None).knowledge
    assert knowledge.viewpoints.compute_facing_headings(0)["wall"] == 90
