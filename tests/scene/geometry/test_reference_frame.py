"""Directions compare only objects that the hearer can see together, with margins that scale with the scene."""

import json
import math
import random
from itertools import product

import pytest

from benchmarks.rooms import generate_furnished_room
from solver import Describer, Pose, describe, read_scenes
from solver.formats.scenes.native import to_document, to_scene
from tests.scenes import check_text, describe_target, make_object

POSE = {"position": [0, 0], "heading": 90}
MUGS_AHEAD = [make_object("a", at=[-1, 3]), make_object("b", at=[0.5, 3]), make_object("c", at=[2, 3])]
FRIDGE = make_object("f", "fridge", [-3, 3])


@pytest.mark.parametrize(
    "hidden_objects", [[make_object("x", at=[-3, -3])], [FRIDGE, make_object("x", at=[-3, 3], inside="f")]]
)
def test_extremes_and_ordinals_ignore_objects_out_of_view(backend, hidden_objects):
    scene = {"objects": [*MUGS_AHEAD, *hidden_objects], "viewer": POSE}
    assert describe(scene, "a", backend=backend, costs="brief", constructs="extreme").text == "the leftmost mug"
    assert describe_target(scene["objects"], "b", "ordinal", viewer=POSE) == "the second mug from the left"
    assert check_text(scene["objects"], "the second mug from the left", viewer=POSE) == "unique b"


@pytest.mark.parametrize(
    "hidden_objects", [[make_object("x", at=[3, -3])], [FRIDGE, make_object("x", at=[3, 3], inside="f")]]
)
def test_distractor_out_of_view_does_not_license_extreme(backend, hidden_objects):
    scene = {"objects": [MUGS_AHEAD[0], *hidden_objects], "viewer": POSE}
    assert "mug" not in (describe(scene, "a", backend=backend, costs="brief", constructs="extreme").text or "")


def test_attribute_is_omitted_if_it_leaves_extreme_only_distractors_out_of_view():
    colors = {"a": "red", "b": "blue", "x": "red"}
    objects = [
        mug | {"attributes": {"color": colors[mug["id"]]}} for mug in (*MUGS_AHEAD[:2], make_object("x", at=[3, -3]))
    ]
    result = describe(
        {"objects": objects, "viewer": POSE}, "a", constructs="attribute,extreme", costs={"types": {"absolute": -9}}
    )
    assert "red" not in result.text


def test_deictics_distinguish_objects_behind_and_ahead_of_hearer():
    objects = [make_object("near", at=[0.2, -1]), make_object("far", at=[0, 4])]
    assert [describe_target(objects, target, viewer=POSE) for target in ("near", "far")] == [
        "the mug behind you",
        "the mug in front of you",
    ]


def test_enclosed_distractor_does_not_license_size_comparison():
    large_mug = make_object("a", at=[0, 0, 0], extent=[1, 1, 1])
    small_mug = make_object("x", at=[-3, 3, 0], extent=[0.1, 0.1, 0.1])
    assert describe_target([large_mug, small_mug], "a", "comparison") == "the larger mug"
    objects = [large_mug, small_mug | {"inside": "f"}, make_object("f", "fridge")]
    assert describe_target(objects, "a", "comparison") is None


def test_object_behind_hearer_is_distractor_of_peripheral_target(backend):
    mugs = [make_object("a", at=[-2, 0.1, 1]), make_object("x", at=[-2, -0.3, 1]), make_object("low", at=[-2, 0.3, 0])]
    scene = {"objects": mugs, "viewer": POSE, "margin": 0.1}
    assert check_text(mugs, "the topmost mug", viewer=POSE, margin=0.1) == "ambiguous a x"
    assert describe(scene, "a", backend=backend, constructs="extreme").text is None


def test_extreme_compares_objects_in_same_container():
    objects = [
        FRIDGE,
        make_object("x", at=[-3.2, 3], inside="f"),
        make_object("y", at=[-2.8, 3], inside="f"),
        make_object("z", at=[-5, 3]),
    ]
    assert describe_target(objects, "x", viewer=POSE) == "the left mug in the fridge"


def test_hearer_sector_is_narrowed_by_margin():
    # The front sector has a half-angle of 25 degrees. At a distance of 2, a margin of 0.2 subtracts almost 6 degrees.
    def is_in_front(degrees):
        position = [2 * math.sin(math.radians(degrees)), 2 * math.cos(math.radians(degrees))]
        objects = [make_object("a", at=position)]
        return check_text(objects, "the mug in front of you", viewer=POSE, margin=0.2) == "unique a"

    assert (is_in_front(18), is_in_front(21)) == (True, False)


def test_middle_of_three_requires_row_aspect_ratio():
    def describe_second_mug(depth):
        return describe_target(
            [make_object("a", at=[0, 0]), make_object("b", at=[2, depth]), make_object("c", at=[4, 0])],
            "b",
            "ordinal",
            margin=0.2,
        )

    assert describe_second_mug(1) == "the middle mug"
    assert describe_second_mug(2) == "the second mug from the left"


def test_result_records_viewer_only_if_text_depends_on_it():
    scene = {"objects": [*MUGS_AHEAD, make_object("l", "lamp", [0, 5])], "viewer": POSE}
    assert describe(scene, "a", constructs="extreme").to_dict()["viewer"] == {"position": [0, 0], "heading": 90}
    assert describe(scene, "l").viewer is None
    assert describe(to_scene(scene).with_viewer("far"), "a", constructs="extreme").viewer == "far"


def test_thor_field_of_view_is_scaled_by_screen_aspect_ratio(tmp_path):
    agent = {"position": dict.fromkeys("xyz", 0), "rotation": dict.fromkeys("xyz", 0)}
    event = {"sceneName": "k", "objects": [], "agent": agent, "fov": 60, "screenWidth": 1280, "screenHeight": 720}
    (tmp_path / "event.json").write_text(json.dumps(event))
    # 2 * atan(tan(30 degrees) * 16 / 9)
    assert next(read_scenes(tmp_path / "event.json")).viewer.field_of_view == pytest.approx(91.5, abs=0.1)


def test_extreme_distinguishes_small_adjacent_objects_in_large_room():
    furniture = [
        make_object(noun, noun, [x, y, 0.5], [1, 1, 1])
        for noun, x, y in (("sofa", 0, 0), ("bed", 5, 0), ("oven", 5, 4))
    ]
    knobs = [make_object(f"k{index}", "knob", [4.8 + 0.13 * index, 3.5, 0.9], [0.04, 0.04, 0.04]) for index in range(2)]
    assert describe_target([*furniture, *knobs], "k0", "extreme") == "the knob on the left"


def test_derived_margin_grows_with_off_axis_distance():
    mugs = [make_object("a", at=[0, 0]), make_object("b", at=[0.2, 5])]
    assert describe_target(mugs, "a", "extreme") == "the mug at the front"
    assert check_text(mugs, "the mug on the left", margin=0.1) == "unique a"


def test_derived_margin_grows_with_object_size():
    rugs = [make_object(rug_id, "rug", [x, 0], [3, 2]) for rug_id, x in (("a", 0), ("b", 0.5))]
    assert describe_target(rugs, "a", "extreme") is None


@pytest.mark.parametrize("margin", [None, 0.1])
def test_objects_on_same_floor_differ_in_height_but_not_in_level(margin):
    lamps = [
        make_object("a", "lamp", [0, 0, 0.9], [0.3, 0.3, 1.8]),
        make_object("b", "lamp", [3, 0, 0.3], [0.3, 0.3, 0.6]),
    ]
    assert describe_target(lamps, "a", "extreme", viewer="none", margin=margin) is None
    assert check_text(lamps, "the shorter lamp", viewer="none", margin=margin) == "unique b"
    lamps[1]["position"][2] = 2.5
    assert describe_target(lamps, "b", "extreme", viewer="none", margin=margin) == "the higher lamp"


def test_shorter_does_not_select_lower_but_longer_object():
    tables = [
        make_object("a", "table", [0, 0, 0.2], [2, 0.3, 0.4]),
        make_object("b", "table", [3, 0, 0.4], [0.8, 0.8, 0.8]),
    ]
    assert check_text(tables, "the shorter table").split()[0] != "unique"


def test_y_up_applies_to_objects_and_poses_and_round_trips():
    mugs = [
        make_object("low", at=[0, 0.2, 3], extent=[0.3, 0.1, 0.3]),
        make_object("high", at=[0, 1.5, 3], extent=[0.3, 0.1, 0.3]),
    ]
    scene = to_scene({"objects": [*mugs, make_object("back", at=[0, 0.2, -3])], "up": "y"})
    describer = Describer(scene.with_viewer(Pose((0, 1.6, 0), 90)), costs="brief")
    assert [describer.describe(target).text for target in ("high", "back")] == ["the top mug", "the mug behind you"]
    assert to_scene(to_document(scene)) == scene


def test_hidden_mug_in_thor_kitchen_does_not_license_left_or_right(data):
    scene = next(read_scenes(data / "thor/scene-9.json")).with_viewer(Pose((0.8, 0), 0))
    mug_ids = [scene_object.id for scene_object in scene.objects if scene_object.type == "mug"]
    texts = [Describer(scene).describe(mug_id).text for mug_id in mug_ids]
    assert all(texts)
    assert not [text for text in texts if "on the left" in text or "on the right" in text]


def test_grid_neighbors_are_next_to_each_other():
    grid = [make_object(f"{x}{y}", "crate", [x, y]) for x in range(4) for y in range(4) if x + y > 1]
    objects = [
        *grid,
        make_object("l", "lamp", [0, 0]),
        make_object("a", at=[1, 0]),
        make_object("c", "cat", [0, 1]),
        make_object("b", at=[4, 3]),
    ]
    assert check_text(objects, "the mug next to the lamp") == "unique a"


@pytest.mark.parametrize("heading", range(0, 360, 45))
@pytest.mark.parametrize("side", [-90, 90])
def test_object_exactly_to_the_side_has_no_depth(heading, side):
    def compute_position(angle, distance):
        return [round(distance * function(math.radians(angle)), 6) for function in (math.cos, math.sin)]

    objects = [
        {"id": "ahead", "type": "mug", "position": compute_position(heading, 3)},
        {"id": "beside", "type": "mug", "position": compute_position(heading + side, 1)},
    ]
    describer = Describer({"objects": objects, "viewer": {"position": [0, 0], "heading": heading}, "margin": 0.2})
    assert describer.get_context(None).knowledge.frame.find_trailing_objects("back", 0) == 0


def test_may_lead_is_true_wherever_an_object_leads():
    describer = Describer(generate_furnished_room(40, random.Random(0)))
    knowledge = describer.locate_target("o0")[0].knowledge.faced_knowledge
    frame, outcomes = knowledge.frame, set()
    for direction, index, other in product(frame.discriminating_directions, range(40), range(40)):
        is_leading = bool(frame.find_trailing_objects(direction, index) >> other & 1)
        outcomes.add((is_leading, frame.may_lead(direction, index, 1 << other)))
    assert outcomes == {(True, True), (False, True), (False, False)}
