"""Routes that avoid locked doors, respect storeys, or follow a supplied path."""

import math

import pytest

from solver import Guide, InputError, Pose
from solver.scene.axes import AXES_BY_NAME
from tests.scenes import make_object
from tests.situated.navigation.test_policy import make_wall, observe_utterance, start_guide


def make_vault(near_attributes, far_attributes):
    doors = [make_object("near", "door", [0, 3], color="red"), make_object("far", "door", [2, 3], color="blue")]
    for door, attributes in zip(doors, (near_attributes, far_attributes), strict=True):
        door |= {"joins": ["hall", "vault"], "attributes": door["attributes"] | attributes}
    return [*doors, make_object("a", "chest", [0, 8], room="vault")]


@pytest.mark.parametrize(
    ("attributes", "expected_id"),
    [
        ({"locked": True}, "far"),
        ({"isLocked": 1}, "far"),
        ({"unlocked": "no"}, "far"),
        ({"state": "Locked"}, "far"),
        ({"locked": False}, "near"),
        ({"state": "closed"}, "near"),
    ],
)
def test_route_avoids_only_locked_door(attributes, expected_id):
    guide = start_guide(make_vault(attributes, {}), "a")
    assert guide.observe(0, Pose((0, 0), 90), "hall").result.target == (expected_id,)


def test_guide_refuses_while_every_door_is_locked():
    guide = start_guide(make_vault({"locked": True}, {"locked": True}), "a")
    assert guide.observe(0, Pose((0, 0), 90), "hall") is None
    assert guide.refusal.reason == "every route to a has a locked door"
    guide.update([{"id": "far", "attributes": {"locked": False}}])
    assert (guide.observe(1, Pose((0, 0), 90), "hall").result.target, guide.refusal) == (("far",), None)


@pytest.mark.parametrize(("is_locked", "expected"), [(False, "the chest"), (True, "turn right")])
def test_locked_gate_in_wall_is_obstacle(is_locked, expected):
    walls = [make_wall("w1", [-6, 3], [10, 0.2]), make_wall("w2", [3, 3], [4, 0.2])]
    gate = make_object("g", "gate", [0, 3], [2, 0.1], locked=is_locked)
    guide = start_guide([*walls, gate, make_object("a", "chest", [0, 8])], "a")
    assert guide.observe(0, Pose((0, 0), 90)).text == expected


def make_storeys(thickness=0.2):
    slabs = [make_wall(f"f{height}", [0, 0, height - thickness / 2], [20, 20, thickness]) for height in (0, 3)]
    chests = [make_object(name, "chest", [1, 6, z], [1, 1, 0.6]) for name, z in (("lower", 0.3), ("upper", 3.3))]
    return [*slabs, *chests]


@pytest.mark.parametrize("thickness", [0, 0.2])
@pytest.mark.parametrize(
    ("target", "height", "expected"),
    [
        ("lower", 1.7, "the chest"),
        ("lower", 0, "the chest"),
        ("upper", 4.7, "the chest"),
        ("upper", 3, "the chest"),
        ("upper", 1.7, "go upstairs"),
        ("lower", 4.7, "go downstairs"),
    ],
)
def test_floor_hides_other_storey(thickness, target, height, expected):
    assert start_guide(make_storeys(thickness), target).observe(0, Pose((0, 0, height), 90)).text == expected


def test_path_ignores_floors_and_walls_of_other_storey():
    lower_wall, upper_wall = make_wall("w1", [-2, 3, 1.4], [8, 0.2, 2.8]), make_wall("w2", [4, 3, 4.4], [12, 0.2, 2.8])
    objects = [*make_storeys(), lower_wall, upper_wall]
    assert start_guide(objects, "lower").observe(0, Pose((0, 0, 1.7), 90)).text == "turn slightly right"
    assert start_guide(objects, "upper").observe(0, Pose((0, 0, 4.7), 90)).text == "turn slightly left"


# The chest is in view across a chasm that the scene does not have. The path goes around it, to the left.
CHASM_PATH = [(0, 0, 0), (-5, 0, 0), (-5, 8, 0), (0, 8, 0)]
CHASM_POSES = [((0, 0), 90), ((0, 0), 180), ((-5.5, 0), 180), ((-5, 1), 90), ((-5, 7.9), 90), ((-4, 8), 0)]
CHASM_TEXTS = ["turn left", "go straight ahead", "turn right", "go straight ahead", "turn right", "the chest"]


@pytest.mark.parametrize("axes_name", AXES_BY_NAME)
def test_supplied_path_is_followed_in_each_convention(axes_name):
    axes = AXES_BY_NAME[axes_name]
    chest = make_object("a", "chest", axes.to_user_position((0, 8, 0.3)))
    guide = Guide({"axes": axes_name, "objects": [chest], "margin": 0.2})
    guide.refer("a", path=map(axes.to_user_position, CHASM_PATH))
    poses = [guide.scene.to_user_pose(Pose((*position, 1.7), heading)) for position, heading in CHASM_POSES]
    utterances = [guide.observe(2 * index, pose) for index, pose in enumerate(poses)]
    assert [(utterance.text, utterance.pose) for utterance in utterances] == list(zip(CHASM_TEXTS, poses, strict=True))


def test_supplied_path_distinguishes_storeys_by_height():
    guide = start_guide(make_storeys(), "upper")
    guide.set_path([(0, 0, 0), (8, 0, 0), (8, 4, 1.5), (8, 0, 3), (0, 0, 3), (1, 6, 3)])
    assert guide.observe(0, Pose((0, 0, 1.7), 0)).text == "go straight ahead"
    assert guide.observe(5, Pose((4, 0, 1.7), 0)).text == "go straight ahead"
    assert guide.observe(10, Pose((4, 0, 4.7), 0)).text == "turn around"


def test_removed_path_restores_own_route():
    guide = start_guide([make_object("a", "chest", [0, 8])], "a")
    guide.set_path(CHASM_PATH)
    assert observe_utterance(guide, 0, 0, 0, 90) == ("turn", "turn left")
    guide.set_path(None)
    assert observe_utterance(guide, 1, 0, 0, 90) == ("refer", "the chest")


@pytest.mark.parametrize("point", [(1,), (0, math.nan), 3, ("a", "b"), "12", None])
def test_invalid_path_is_rejected_and_round_continues(point):
    guide = start_guide([make_object("a", "chest", [0, 8]), make_object("b", at=[1, 8])], "a")
    with pytest.raises(InputError, match=r"path\[1\]: expected a position"):
        guide.refer("b", path=[(0, 0), point])
    assert guide.observe(0, Pose((0, 0), 90)).text == "the chest"


def test_no_sided_turn_is_requested_when_handedness_is_unknown():
    guide = Guide({"up": "y", "objects": [make_object("a", "chest", [0, 0, 8])]})
    guide.refer("a")
    assert guide.observe(0, Pose((0, 1.7, 0), 0)) is None
    assert "axes" in guide.refusal.reason
    assert guide.observe(1, Pose((0, 1.7, 0), 270)).text == "turn around"
