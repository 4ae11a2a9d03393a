"""The guide of Garoufi and Koller (2011), with `lead=False`. test_policy.py covers the default guide."""

import math

import pytest

from solver import Describer, InputError, Pose
from solver.common.resources import CONFIGS_DIRECTORY
from solver.situated.guide import Guide
from solver.situated.instruction import instruct
from solver.situated.navigation.utterance import Timing

TABLE_3_SCENE_PATH = CONFIGS_DIRECTORY / "scenes/table-3.yaml"
FACING_POSE, AVERTED_POSE = Pose((2, 0), 90), Pose((2, 0), 270)
# From this pose, b1 is 26 degrees to the right, and the picture and b2 are out of view.
B1_ONLY_POSE = Pose((1, 3), 116, 70)


def start_passive_guide(target, scene=TABLE_3_SCENE_PATH, verb=None, **options):
    guide = Guide(scene, **{"costs": "brief", "lead": False} | options)
    guide.refer(target, verb)
    return guide


def make_buttons(*positions):
    return [{"id": f"b{index}", "type": "button", "position": position} for index, position in enumerate(positions, 1)]


def test_guide_is_silent_until_target_is_in_view():
    guide = start_passive_guide("b1", verb="push")
    assert guide.observe(0, AVERTED_POSE) is None
    assert guide.observe(1, FACING_POSE).text == "push the green button on the left"


def test_object_out_of_view_is_not_distractor():
    assert start_passive_guide("b1").observe(0, B1_ONLY_POSE).text == "the green button"


def test_object_within_edge_tolerance_is_distractor():
    position_outside_view = [4 * math.tan(math.radians(47)), 4]
    assert (
        "left"
        in start_passive_guide("b1", {"objects": make_buttons([0, 4], position_outside_view)})
        .observe(0, Pose((0, 0), 90))
        .text
    )


def test_ordinal_does_not_count_object_at_view_edge():
    scene = {
        "objects": make_buttons(
            *([9 * math.cos(angle), 9 * math.sin(angle)] for angle in map(math.radians, (135, 110, 90, 70)))
        )
    }
    options = {"constructs": "extreme,ordinal", "costs": "equal"}
    texts = [
        start_passive_guide("b2", scene, **options).observe(0, Pose((0, 0), 90, field_of_view)).text
        for field_of_view in (120, 90)
    ]
    assert texts == ["the second one from the left", "the third one from the right"]


def test_visible_ids_override_computed_view():
    assert start_passive_guide("b1").observe(0, FACING_POSE, visible=["b1", "p1"]).text == "the green button"
    assert start_passive_guide("b1").observe(0, FACING_POSE, visible=["b2"]) is None


def test_relation_asserted_for_other_viewpoint_is_not_used():
    scene = {"objects": make_buttons([1, 4], [3, 4]), "relations": [["b1", "left-of", "b2"]]}
    text = (
        start_passive_guide("b1", scene, costs={"types": {"distractor-landmark": -9}, "constructs": {"comparison": 99}})
        .observe(0, Pose((2, 8), 270))
        .text
    )
    assert "right" in text
    assert "left" not in text


def test_follow_ups_occur_at_interval():
    guide = start_passive_guide("b1", timing=Timing(interval=3))
    utterances = [utterance for time in range(8) if (utterance := guide.observe(time, FACING_POSE))]
    assert [(utterance.time, utterance.attempt, utterance.rephrased) for utterance in utterances] == [
        (0, 1, False),
        (3, 2, False),
        (6, 3, False),
    ]


def test_ambiguous_description_is_corrected_before_interval():
    guide = start_passive_guide("b1", timing=Timing(interval=60))
    guide.observe(0, B1_ONLY_POSE)
    correction = guide.observe(1, Pose((2, 2), 90))
    assert (correction.text, correction.rephrased) == ("the green button on the left", True)


def test_history_is_passed_to_cost_model():
    weights = {"taxonomic": {"bias": -9}, "absolute": {"bias": 1}, "viewer": {"bias": 1}}
    weights |= {"micro-landmark": {"bias": 4, "attempt": -2}, "distractor-landmark": {"bias": 9}}
    guide = start_passive_guide(
        "b1", costs={"version": 1, "predicts": "success", "means": {"attempt": 1}, "weights": weights}
    )
    assert [guide.observe(time, FACING_POSE).types for time in (0, 5)] == [
        ("taxonomic", "viewer"),
        ("micro-landmark", "taxonomic"),
    ]


def test_click_ends_round_and_returns_trial_of_first_description():
    guide = start_passive_guide("b1", hearer="h")
    guide.observe(1, FACING_POSE)
    guide.observe(6, B1_ONLY_POSE)
    trial = guide.click(7.5, "b2")
    assert (trial.outcome, trial.time, trial.pose, trial.round) == ("wrong", 6.5, FACING_POSE, 1)
    assert guide.observe(20, FACING_POSE) is None
    guide.refer("b1")
    assert guide.observe(25, FACING_POSE).history.round == 2


@pytest.mark.parametrize(("pose", "room"), [(Pose((2, -4), 90), "shop"), (Pose((2, 1), 90), "corridor")])
def test_guide_stops_when_hearer_walks_away(pose, room):
    guide = start_passive_guide("b3", CONFIGS_DIRECTORY / "scenes/workshop.yaml")
    assert guide.observe(0, Pose((2.5, 1), 90), "store") is None
    assert guide.observe(1, Pose((2.5, 1), 90), "shop").text == "the red button"
    assert (guide.observe(9, pose, room), guide.state) == (None, "walked-away")


def test_deictic_uses_hearer_viewpoint():
    guide = start_passive_guide("b1", {"objects": make_buttons([-3, 3], [3, 3])}, constructs="deictic")
    assert guide.observe(0, Pose((0, 0), 90, 140)).text == "the button to your left"


def test_decreasing_time_and_missing_room_raise_input_error():
    guide = start_passive_guide("b1", CONFIGS_DIRECTORY / "scenes/workshop.yaml")
    guide.observe(5, FACING_POSE, "shop")
    with pytest.raises(InputError, match="before the last time"):
        guide.observe(4, FACING_POSE, "shop")
    with pytest.raises(InputError, match="which one the hearer is in"):
        guide.observe(6, FACING_POSE)


def test_instruction_requires_known_verb_that_accepts_target():
    describer = Describer(TABLE_3_SCENE_PATH, costs="brief")
    assert instruct(describer, "look", "p1").text == "look at the picture"
    with pytest.raises(InputError, match="p1 has the type picture"):
        instruct(describer, "push", "p1")
    with pytest.raises(InputError, match='did you mean "push"'):
        instruct(describer, "psuh", "b1")


def test_asserted_relation_does_not_make_hidden_object_visible():
    objects = [*make_buttons([1, 4], [3, 4]), {"id": "t", "type": "table", "position": [2, 4]}]
    scene = {"objects": objects, "relations": [["b1", "on", "t"], ["b2", "on", "t"]]}
    assert (
        start_passive_guide("b1", scene, costs="brief")
        .observe(0, FACING_POSE, visible=["b1", "t"])
        .text.endswith("button")
    )


def test_negation_does_not_exclude_object_with_hidden_support():
    tables = [
        {"id": object_id, "type": "table", "position": position}
        for object_id, position in (("t1", [3, 4]), ("t2", [1, 4]))
    ]
    scene = {"objects": [*make_buttons([1, 4], [3, 4]), *tables], "relations": [["b1", "on", "t2"], ["b2", "on", "t1"]]}
    guide = start_passive_guide("b1", scene, constructs="relation,negation")
    assert guide.observe(0, FACING_POSE, visible=["b1", "b2", "t1"]) is None
