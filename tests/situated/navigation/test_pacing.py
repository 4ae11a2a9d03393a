"""When a guide speaks, and how much work it does in one frame."""

import math
import random
from copy import copy
from itertools import pairwise

import pytest

from benchmarks.walled_level import generate_level, play_level
from solver import Describer, Guide, Pose, Timing
from solver.situated.guide import MAX_UTTERANCE_COUNT
from solver.situated.navigation.view import SceneViews
from tests.scenes import make_object
from tests.situated.navigation.test_policy import BUTTON_PAIR, BUTTON_ROW, HOUSE_OBJECTS, observe_utterance, start_guide


@pytest.mark.parametrize("options", [{}, {"timing": Timing(interval=0, pause=0, word_time=0)}, {"lead": False}])
def test_erratic_hearer_never_hears_overlapping_utterances_except_corrections(options):
    rng, utterances = random.Random(1), []
    guide = start_guide([*HOUSE_OBJECTS, *(button | {"room": "hall"} for button in BUTTON_PAIR)], "a", **options)
    for frame in range(600):
        if frame % 100 == 99:
            guide.refer(rng.choice(["a", "b"]))
        if frame % 5 == 0:
            room = "hall" if "lead" in options else rng.choice(["hall"] * 6 + ["study"])
            pose = Pose((rng.uniform(-1, 1), 0), rng.uniform(0, 180), room=room)
        utterances += filter(None, [guide.observe(frame / 30, pose)])
    assert len(utterances) >= 5
    for previous, utterance in pairwise(utterances):
        assert utterance.time - previous.time >= 0.7
        assert utterance.interrupts == (utterance.time - previous.time < previous.duration)
        assert not utterance.interrupts or (utterance.kind == "correct" != previous.kind)


def test_instruction_that_went_stale_during_speech_is_dropped():
    guide = start_guide(HOUSE_OBJECTS, "jar", "take")
    assert guide.observe(0, Pose((0, 0), 90), "hall").duration == pytest.approx(5 * 0.33)
    assert observe_utterance(guide, 0.8, 1, 3.5, 45, room="kitchen") is None
    assert observe_utterance(guide, 1.4, 4.5, 6, 0, room="pantry") is None
    assert observe_utterance(guide, 1.7, 4.5, 6, 0, room="pantry") == ("refer", "pick up the jar")


@pytest.mark.parametrize(("final_room", "expected_kind"), [("study", "correct"), ("hall", None)])
def test_correction_waits_for_minimum_gap_and_is_dropped_if_hearer_returns(final_room, expected_kind):
    guide = start_guide(HOUSE_OBJECTS, "jar")
    guide.observe(0, Pose((0, 0), 90), "hall")
    assert guide.observe(0.3, Pose((-1, 3.5), 90), "study") is None
    utterance = guide.observe(0.8, Pose((-1, 3.5 if final_room == "study" else 0), 90), final_room)
    assert (utterance and utterance.kind) == expected_kind


def test_description_is_interrupted_when_its_door_is_locked():
    other_door = make_object("d4", "door", [-2.5, 3], color="green") | {"joins": ["hall", "kitchen"]}
    guide = start_guide([*HOUSE_OBJECTS, other_door], "jar")
    assert guide.observe(0, Pose((0, -1), 90), "hall").result.target == ("d2",)
    guide.update([{"id": "d2", "attributes": {"locked": True}}])
    utterance = guide.observe(0.8, Pose((0, -1), 90), "hall")
    assert (utterance.result.target, utterance.interrupts) == (("d4",), True)


def record_calls(monkeypatch, owner, method_name):
    """Return a list that gains an item at each call of the method `method_name` of the class `owner`."""
    calls, method = [], getattr(owner, method_name)
    monkeypatch.setattr(owner, method_name, lambda *args, **kwargs: calls.append(args) or method(*args, **kwargs))
    return calls


def test_smooth_motion_is_evaluated_ten_times_a_second(monkeypatch):
    guide, calls = start_guide(BUTTON_PAIR, "a"), record_calls(monkeypatch, SceneViews, "compute_view")
    for frame in range(60):
        guide.observe(frame / 60, Pose((0, frame / 100), 270))
    assert len(calls) == 10


def test_pose_noise_causes_no_new_description(monkeypatch):
    guide, rng = start_guide(BUTTON_PAIR, "a", move_cost=math.inf), random.Random(1)
    assert guide.observe(0, Pose((0, -3), 90)).kind == "refer"
    calls = record_calls(monkeypatch, SceneViews, "derive_view_describer")
    for frame in range(1, 200):
        guide.observe(frame / 60, Pose((rng.uniform(-0.01, 0.01), -3), 90 + rng.uniform(-0.3, 0.3)))
    assert calls == []


def test_search_is_spread_over_frames_and_copy_does_not_advance_it(monkeypatch):
    guide, pose = Guide({"objects": BUTTON_ROW, "margin": 0.2}), Pose((-1, 0), 90)
    guide.observe(0, pose)
    guide.refer("b2")
    calls, call_counts = record_calls(monkeypatch, Describer, "describe"), []
    for frame in range(1, 30):
        copy(guide).observe(frame / 60 + 1, pose)
        calls.clear()
        guide.observe(frame / 60, pose)
        call_counts.append(len(calls))
    assert max(call_counts) == 1
    assert sum(call_counts) >= 5
    assert [utterance.text for utterance in guide.utterances] == ["go straight ahead"]


def test_long_round_keeps_latest_utterances_and_first_description():
    guide, pose = start_guide(BUTTON_PAIR[:1], "a"), Pose((0, 0), 110)
    utterances = [guide.observe(5 * index, pose) for index in range(MAX_UTTERANCE_COUNT + 5)]
    assert guide.utterances == utterances[5:]
    assert utterances[-1].attempt == len(utterances)
    assert guide.click(2_000, "a").time == 2_000


@pytest.mark.parametrize("seed", [1, 2])
def test_player_with_reaction_delay_reaches_targets_among_walls(seed):
    rng = random.Random(seed)
    _, transcript = play_level(generate_level(34, rng), 5, rng)
    assert sum(line.endswith("[clicked]") for line in transcript) == 5
