"""Occlusion by opaque objects, and its effect on descriptions."""

import math
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import Describer, InputError, Pose, check, describe
from solver.formats.scenes.native import to_scene
from solver.scene.geometry.occlusion import compute_visible_ids
from tests.scenes import make_object


def make_wall(position, extent, wall_id="w", **fields):
    return make_object(wall_id, "wall", position, extent) | {"opaque": True} | fields


def get_visibility(*objects, eye_position=(0, 0)):
    """Return "clear", "doubtful" or "hidden" for the object with the id "a", seen from `eye_position`."""
    visible_ids = compute_visible_ids(to_scene({"objects": objects}).objects, Pose(eye_position, 90), 0.05)
    return "clear" if "a" in visible_ids.clear else "doubtful" if "a" in visible_ids.possible else "hidden"


@pytest.mark.parametrize(
    ("position", "extent", "expected"),
    [
        ([0, 6], None, "hidden"),
        ([0, 2], None, "clear"),
        ([5, 6], None, "clear"),
        ([2.07, 6], None, "doubtful"),
        ([1, 6], [3, 1], "doubtful"),
        ([0.5, 2.9], None, "clear"),
        ([0.5, 3], [0.8, 0.2], "clear"),
        ([0.5, 3.1], None, "hidden"),
    ],
)
def test_wall_occludes_only_objects_entirely_behind_it(position, extent, expected):
    assert get_visibility(make_wall([0, 3], [2, 0.2]), make_object("a", at=position, extent=extent)) == expected


def test_two_walls_occlude_jointly_only_without_gap():
    box = make_object("a", at=[0, 6], extent=[1, 1])
    assert get_visibility(make_wall([-1, 3], [2, 0.2]), make_wall([1, 3], [2, 0.2], "v"), box) == "hidden"
    assert get_visibility(make_wall([-1.02, 3], [2, 0.2]), make_wall([1.02, 3], [2, 0.2], "v"), box) == "doubtful"


def test_occlusion_uses_rotated_footprint():
    assert get_visibility(make_wall([1, 3], [4, 0.2], rotation=90), make_object("a", at=[0, 6])) == "clear"


def test_object_that_may_show_above_low_wall_is_not_occluded():
    low_wall = make_wall([0, 3, 0.5], [2, 0.2, 1])
    assert get_visibility(low_wall, make_object("a", at=[0, 6, 0.2], extent=[0.2] * 3)) == "hidden"
    assert get_visibility(low_wall, make_object("a", at=[0, 6, 0.9], extent=[0.2, 0.2, 1.8])) == "doubtful"
    distant_object = make_object("a", at=[0, 9, 0.9], extent=[0.2] * 3)
    assert get_visibility(low_wall, distant_object, eye_position=(0, 0, 1.7)) == "clear"


@given(st.randoms(use_true_random=True))
def test_visibility_agrees_with_sampled_sight_lines(rng):
    boxes = [([rng.uniform(-3, 3), rng.uniform(1, 4)], [rng.uniform(0.1, 5), rng.uniform(0.1, 0.6)]) for _ in range(3)]
    x, y = rng.uniform(-4, 4), rng.uniform(5, 8)

    def is_blocked(endpoint):
        samples = [(endpoint[0] * step / 500, endpoint[1] * step / 500) for step in range(500)]
        return any(
            abs(sample_x - center[0]) <= extent[0] / 2 + 0.02 and abs(sample_y - center[1]) <= extent[1] / 2 + 0.02
            for center, extent in boxes
            for sample_x, sample_y in samples
        )

    walls = (make_wall(*box, f"w{index}") for index, box in enumerate(boxes))
    visibility = get_visibility(*walls, make_object("a", at=[x, y], extent=[0.5, 0.5]))
    boundary_points = [(x + 0.25 * math.cos(angle), y + 0.25 * math.sin(angle)) for angle in range(7)]
    assert visibility != "hidden" or all(map(is_blocked, boundary_points))
    assert visibility != "clear" or not is_blocked((x, y))


def make_wall_scene(x):
    """Return a scene with mug "a" in front of a wall, and mug "b" beyond it at the lateral position `x`."""
    objects = [make_wall([0, 3], [2, 0.2]), make_object("a", at=[-3, 2]), make_object("b", at=[x, 6])]
    return {"objects": objects, "viewer": {"position": [0, 0], "heading": 90}, "margin": 0.2}


def test_only_possibly_visible_objects_are_distractors():
    assert describe(make_wall_scene(0), "a").text == "the mug"
    assert check(make_wall_scene(0), "the mug").referents == ("a",)
    assert check(make_wall_scene(2.07), "the mug").verdict == "ambiguous"
    assert check(make_wall_scene(2.07), describe(make_wall_scene(2.07), "a").text).referents == ("a",)


def test_occluded_target_is_refused_but_can_be_plotted():
    results = {result.target[0]: result for result in Describer(make_wall_scene(0)).describe_all()}
    assert (results["b"].status, results["b"].cause) == ("indistinguishable", "hidden")
    assert results["b"].plot()
    assert check(make_wall_scene(0), "the mug", "b").verdict == "false"


def test_no_object_is_occluded_without_pose():
    assert describe(make_wall_scene(0) | {"viewer": "far"}, "a").text != "the mug"


@pytest.mark.parametrize(
    ("fields", "expected_message"),
    [
        ({"opaque": True}, "needs a position and an extent"),
        ({"joins": ["hall"]}, "two different rooms"),
        ({"joins": ["Room 1", "room_01"]}, "two different rooms"),
        ({"joins": ["hall", "den"], "room": "attic"}, "one of them its own"),
    ],
)
def test_invalid_opaque_or_joins_field_is_rejected(fields, expected_message):
    with pytest.raises(InputError, match=expected_message):
        Describer({"objects": [make_object("a", at=[0, 0]) | fields]})


def test_door_belongs_to_both_rooms_that_it_joins():
    doors = [
        make_object("d", "door", [0, 3]) | {"joins": ["hall", "den"]},
        make_object("e", "door", [2, 3], room="den"),
    ]
    assert describe({"objects": doors, "viewer": {"room": "hall"}}, "d").text == "the door"
    assert check({"objects": doors, "viewer": {"room": "den"}}, "the door").referents == ("d", "e")


def test_shapely_is_loaded_only_for_opaque_objects():
    scene = {"objects": [make_object("a", at=[0, 3])], "viewer": {"position": [0, 0], "heading": 90}}
    code = f"import sys, solver; guide = solver.Guide({scene}); guide.refer('a');"
    code += "print(guide.observe(0, solver.Pose((0, 0), 90)).text, 'shapely' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "the mug False\n"


@pytest.mark.parametrize(
    ("position", "extent", "expected"),
    [
        ([0, 2, 3.5], [1, 1, 1], "hidden"),
        ([0, 2, 0.5], [1, 1, 1], "clear"),
        # From a height of 1, the edge of the floor at y = 4 and z = 3 hides what is above z = 1 + y / 2.
        ([0, 12, 4], None, "clear"),
        ([0, 12, 9], None, "hidden"),
        ([0, 12, 8], [1, 1, 4], "doubtful"),
        ([0, 2, 3.5], [0.2, 0.2, 3], "doubtful"),
    ],
)
def test_tiled_floor_occludes_only_objects_entirely_beyond_it(position, extent, expected):
    tiles = [make_wall([x, 0, 3], [4, 8, 0.1], f"tile{x}") for x in (-2, 2)]
    assert get_visibility(*tiles, make_object("a", at=position, extent=extent), eye_position=(0, 0, 1)) == expected
