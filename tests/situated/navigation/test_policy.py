import math

import pytest
from msgspec.structs import replace

from solver import Describer, Guide, InputError, Pose, Speaker, Timing, check, run_experiment
from solver.experiments.config import load_config
from solver.scene.geometry.headings import advance_position
from tests.scenes import make_object

BUTTON_PAIR = [make_object("a", "button", [-2, 4], color="red"), make_object("b", "button", [2, 4], color="red")]
HOUSE_OBJECTS = [
    make_object("d1", "door", [-1, 3], color="red") | {"joins": ["hall", "study"]},
    make_object("d2", "door", [1, 3], color="blue") | {"joins": ["hall", "kitchen"]},
    make_object("d3", "door", [4, 6]) | {"joins": ["kitchen", "pantry"]},
    make_object("jar", "jar", [8, 6], room="pantry"),
]


def start_guide(objects, target, verb=None, **options):
    guide = Guide({"objects": objects, "margin": 0.2}, **options)
    guide.refer(target, verb)
    return guide


def observe_utterance(guide, time, *pose, room=None):
    """Observe the `pose` (x, y, heading) at `time`, and return the utterance's (kind, text), or None."""
    utterance = guide.observe(time, Pose(pose[:2], pose[2]), room)
    return utterance and (utterance.kind, utterance.text)


@pytest.mark.parametrize(
    ("heading", "expected"), [(0, "turn left"), (180, "turn right"), (270, "turn around"), (48, "turn slightly left")]
)
def test_turn_is_requested_when_target_is_out_of_view(heading, expected):
    assert observe_utterance(start_guide([make_object("a", at=[0, 4])], "a"), 0, 0, 0, heading) == ("turn", expected)


def test_turning_hearer_is_not_interrupted_until_target_is_in_view():
    guide = start_guide([make_object("a", at=[0, 4])], "a", "take")
    utterances = [observe_utterance(guide, step / 2, 0, 0, 270 + 30 * step) for step in range(6)]
    assert utterances == [("turn", "turn around"), None, None, None, None, ("refer", "pick up the mug")]


def test_turn_is_repeated_when_hearer_turns_in_wrong_direction():
    guide = start_guide([make_object("a", at=[0, 4])], "a")
    assert observe_utterance(guide, 0, 0, 0, 45) == ("turn", "turn slightly left")
    assert observe_utterance(guide, 1.5, 0, 0, 0) == ("turn", "turn left")


def test_route_describes_each_door_in_order():
    guide = start_guide(HOUSE_OBJECTS, "jar", "take")
    first_utterance = guide.observe(0, Pose((0, 0), 90), "hall")
    assert (first_utterance.kind, first_utterance.text, first_utterance.attempt) == (
        "navigate",
        "go through the blue door",
        0,
    )
    assert check({"objects": HOUSE_OBJECTS, "viewer": {"room": "hall"}}, first_utterance.text).referents == ("d2",)
    assert observe_utterance(guide, 3, 1, 3.5, 45, room="kitchen") == ("navigate", "go through the door")
    assert guide.state == "waiting"
    assert observe_utterance(guide, 6, 4.5, 6, 0, room="pantry") == ("refer", "pick up the jar")
    assert guide.click(8, "jar").time == 2


def test_shorter_route_is_selected():
    far_door = make_object("d4", "door", [-9, 3], color="green") | {"joins": ["hall", "pantry"]}
    near_door = far_door | {"position": [2, 3]}
    assert start_guide([*HOUSE_OBJECTS, far_door], "jar").observe(0, Pose((0, 0), 90), "hall").result.target == ("d2",)
    assert start_guide([*HOUSE_OBJECTS, near_door], "jar").observe(0, Pose((0, 0), 90), "hall").result.target == ("d4",)


def test_hearer_in_wrong_room_is_corrected():
    guide = start_guide(HOUSE_OBJECTS, "jar")
    guide.observe(0, Pose((0, 0), 90), "hall")
    assert observe_utterance(guide, 3, -1, 3.5, 90, room="study") == ("correct", "no, not this way; turn around")


def test_room_is_named_when_no_door_is_known():
    objects = [make_object("a", at=[0, 4], room="kitchen"), make_object("b", at=[9, 4], room="hall")]
    assert observe_utterance(start_guide(objects, "a"), 0, 9, 0, 90, room="hall") == ("navigate", "go to the kitchen")


def test_turn_toward_distractor_is_corrected_after_pause():
    guide = start_guide(BUTTON_PAIR, "a", "push", timing=Timing(interval=60))
    assert observe_utterance(guide, 0, 0, 2.5, 143) == ("refer", "push the button")
    assert observe_utterance(guide, 1, 0, 2.5, 37) == ("correct", "no, not that one; turn left")


def test_walk_toward_visible_distractor_repeats_description():
    guide = start_guide(BUTTON_PAIR, "a", move_cost=math.inf)
    first_utterance = guide.observe(0, Pose((0, -3), 90, 120))
    assert guide.observe(1, Pose((0, -3), 90, 120)) is None
    correction = guide.observe(2, Pose((1, 0), 76, 120))
    assert (correction.kind, correction.result.target, correction.attempt) == ("correct", ("a",), 2)
    assert correction.text.startswith("no, not that one; the") and "left" in first_utterance.text


def test_hearer_approaching_target_is_not_interrupted():
    guide = start_guide(BUTTON_PAIR, "a", move_cost=math.inf)
    guide.observe(0, Pose((0, 0), 90))
    assert [observe_utterance(guide, step, *advance_position((0, 0), 116.6, step), 116.6) for step in (1, 2, 3)] == [
        None
    ] * 3


BUTTON_ROW = [make_object(f"b{index}", "button", [index - 3, 8]) for index in range(7)]


def test_move_is_requested_only_if_saving_exceeds_move_cost():
    assert observe_utterance(start_guide(BUTTON_ROW, "b2"), 0, -1, 0, 90) == ("navigate", "go straight ahead")
    assert observe_utterance(start_guide(BUTTON_ROW, "b2", move_cost=math.inf), 0, -1, 0, 90) == (
        "refer",
        "the third button from the left",
    )
    assert observe_utterance(start_guide(BUTTON_ROW, "b0"), 0, -1, 0, 90)[0] == "refer"


def test_move_reduces_cost_and_stationary_hearer_still_gets_description():
    walking_guide, stationary_guide = start_guide(BUTTON_ROW, "b2"), start_guide(BUTTON_ROW, "b2")
    walking_utterances = [walking_guide.observe(step / 4, Pose((-1, step / 2), 90)) for step in range(16)]
    stationary_utterances = [stationary_guide.observe(time, Pose((-1, 0), 90)) for time in (0, 2, 4)]
    assert [utterance and utterance.kind for utterance in stationary_utterances] == ["navigate", None, "refer"]
    assert (
        next(utterance for utterance in walking_utterances if utterance and utterance.attempt).result.cost
        < stationary_utterances[-1].result.cost
    )


def test_indistinguishable_target_is_refused():
    guide = start_guide([make_object("a", at=[0, 4]), make_object("b", at=[0.01, 4])], "a")
    assert [guide.observe(time, Pose((0, 0), 90)) for time in (0, 5)] == [None, None]
    assert guide.refusal.cause == "lookalike"


def make_wall(object_id, position, extent):
    return make_object(object_id, "wall", position, extent) | {"opaque": True}


def test_compliant_hearer_is_routed_around_wall():
    walls = [make_wall("w1", [0, 3], [6, 0.2]), make_wall("w2", [-3, 1], [0.2, 4])]
    guide = start_guide([*walls, make_object("a", at=[0, 5])], "a")
    position, heading, move = (0, 0), 90, ""
    for tick in range(300):
        move = utterance.text if (utterance := guide.observe(tick / 10, Pose(position, heading))) else move
        if move == "the mug":
            break
        heading += 0 if "ahead" in move else -6 if "right" in move else 6
        position = advance_position(position, heading, 0.1 * ("ahead" in move))
        assert abs(position[0]) > 3 or position[1] < 2.9
    assert move == "the mug"
    assert position[0] > 3


def test_target_enclosed_by_walls_is_refused():
    sides = [([0, 3], [4, 0.2]), ([0, 7], [4, 0.2]), ([-2, 5], [0.2, 4]), ([2, 5], [0.2, 4])]
    guide = start_guide(
        [*(make_wall(f"w{index}", *side) for index, side in enumerate(sides)), make_object("a", at=[0, 5])], "a"
    )
    assert guide.observe(0, Pose((0, 0), 90)) is None
    assert guide.refusal.cause == "hidden"


def test_description_is_stable_under_noise_and_changes_after_real_move():
    # The mug is equally near to both lamps, so the noise flips the landmark of an independent description.
    objects = [
        make_object("a", at=[0, 4]),
        make_object("l", "lamp", [-0.6, 4]),
        make_object("p", "lamp", [0.6, 4], color="red"),
    ]
    objects = [*objects, make_object("b", at=[-3, 7]), make_object("c", at=[3, 7]), make_object("d", at=[0.3, 2.2])]
    objects[1]["attributes"] = {"color": "blue"}
    speaker = Speaker(constructs="attribute,relation,comparison")
    guide, pose = start_guide(objects, "a", speaker=speaker, move_cost=math.inf), Pose((0, -3), 90)
    independent_texts, guide_texts = set(), set()
    for step in range(8):
        guide.update([{"id": "a", "position": [0.01 * (-1) ** step, 4]}])
        independent_texts.add(Describer(guide.scene.with_viewer(pose), speaker).describe("a").text)
        guide_texts.add(guide.observe(5 * step, pose).text)
    assert len(independent_texts) > len(guide_texts) == 1
    guide.update([{"id": "a", "position": [-4, 7]}])
    assert guide.observe(36.5, pose).text not in guide_texts


def test_round_ends_when_target_is_removed():
    guide = start_guide(BUTTON_PAIR, "a")
    guide.update(remove=["a"])
    assert (guide.observe(0, Pose((0, 0), 90)), guide.state) == (None, "idle")
    with pytest.raises(InputError, match='no object has the id "a"'):
        guide.refer("a")


def test_simulated_follower_pushes_buttons_in_give_world(data):
    settings = load_config("guiding")
    reduced_settings = replace(settings, worlds=settings.worlds[2:], starts=1, systems=("interleaved",), comparisons=())
    rows = run_experiment(reduced_settings, data, quiet=True).rows
    assert len(rows) == 17
    assert sum(row.metrics["pushed"] for row in rows) >= 16
    assert all("go through" in row.detail["text"] for row in rows)
