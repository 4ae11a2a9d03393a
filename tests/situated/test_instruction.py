"""Whole instructions, with an object slot and an optional goal slot."""

import pytest
from hypothesis import assume, given

from solver import Describer, InputError, check, instruct
from tests.scenes import make_object
from tests.strategies import build_case_strategy

KITCHEN_SCENE = {
    "objects": [
        make_object("red", color="red"),
        make_object("blue", color="blue"),
        make_object("white", color="white"),
        make_object("far", color="white"),
        make_object("near", "table"),
        make_object("other", "table"),
        make_object("window", "window"),
        make_object("sink", "sink"),
    ],
    "relations": [["near", "next-to", "window"], ["white", "on", "other"], ["far", "in", "sink"]],
}


@pytest.mark.parametrize(
    ("target", "goal", "expected"),
    [
        ("red", "near", "put the red mug on the table next to the window"),
        ("red", "sink", "put the red mug in the sink"),
        ("far", "near", "take the white mug in the sink and put it on the table next to the window"),
        (["red", "blue"], "sink", "put the red mug and the blue mug in the sink"),
    ],
)
def test_instruction_with_goal_round_trips(target, goal, expected):
    result, check_result = instruct(Describer(KITCHEN_SCENE), "put", target, goal=goal), check(KITCHEN_SCENE, expected)
    assert (result.text, result.verb, result.goal.referent) == (expected, "put", (goal,))
    assert (check_result.verdict, check_result.referents) == ("unique", result.target)


def test_instruction_with_ambiguous_goal_is_ambiguous():
    assert check(KITCHEN_SCENE, "put the red mug on the table").verdict == "ambiguous"


def test_moved_object_is_not_landmark_of_goal():
    scene = {
        "objects": [make_object("a"), make_object("t", "table"), make_object("u", "table")],
        "relations": [["a", "next-to", "t"]],
    }
    assert Describer(scene).describe("t").text == "the table next to the mug"
    assert instruct(Describer(scene), "put", "a", goal="t").status == "indistinguishable"


def test_object_and_goal_are_optimized_jointly():
    """Alone, the lamp is described by its side. The mug needs a color, which makes the lamp's color cheaper."""
    objects = [make_object("a", at=[0, 0], color="red"), make_object("b", at=[0, 0], color="blue")]
    objects += [make_object("l", "lamp", [-9, 0], color="red"), make_object("m", "lamp", [9, 0], color="blue")]
    describer = Describer(
        {"objects": objects}, costs={"types": {"absolute": 2, "viewer": 1, "taxonomic": -2}, "entry": 1}
    )
    assert describer.without_constructs(["comparison", "relation"]).describe("l").text == "the lamp on the left"
    result = instruct(describer, "bring", "a", goal="l")
    assert (result.text, result.cost) == ("bring the red mug to the red lamp", 4)


def test_goal_can_be_in_other_room():
    scene = {
        "objects": [make_object("a", room="kitchen"), make_object("t", "table", room="hall")],
        "viewer": {"room": "kitchen"},
    }
    assert instruct(Describer(scene), "bring", "a", goal="t").text == "bring the mug to the table in the hall"


@pytest.mark.parametrize(
    ("verb", "goal", "expected_message"),
    [
        ("put", None, "needs a goal"),
        ("take", "sink", "takes no goal"),
        ("put", "red", "also the target"),
        ("put", "x", "no object"),
    ],
)
def test_invalid_goal_raises_input_error(verb, goal, expected_message):
    with pytest.raises(InputError, match=expected_message):
        instruct(Describer(KITCHEN_SCENE), verb, "red", goal=goal)


@given(build_case_strategy(full=True))
def test_backends_agree_on_instruction_and_it_round_trips(case):
    goal_ids = [
        scene_object["id"]
        for scene_object in case.scene["objects"]
        if scene_object["id"] not in case.targets and "room" not in scene_object
    ]
    assume(goal_ids and not any("room" in scene_object for scene_object in case.scene["objects"]))
    presolved, unreduced, pulp = (
        instruct(case.create_describer(**options), "put", case.targets, goal=goal_ids[-1])
        for options in ({}, {"presolve": False}, {"backend": "pulp"})
    )
    assert (presolved.cost, presolved.size) == (unreduced.cost, unreduced.size) == (pulp.cost, pulp.size)
    assert not presolved.text or check(case.scene, presolved.text, case.targets).verdict == "unique"


@pytest.mark.parametrize(
    ("verb", "noun"), [("open", "chest"), ("open", "laptop"), ("open", "hatch"), ("push", "cart"), ("push", "plunger")]
)
def test_verb_takes_noun_that_lexicon_does_not_rule_out(verb, noun):
    assert instruct(Describer({"objects": [make_object("a", noun)]}), verb, "a").text == f"{verb} the {noun}"


@pytest.mark.parametrize(
    ("noun", "attributes", "relations", "preposition"),
    [
        ("locker", {"open": True}, [], "in"),
        ("locker", {"state": "open"}, [], "in"),
        ("locker", {}, [["coin", "in", "goal"]], "in"),
        ("jar", {}, [], "in"),
        ("pallet", {}, [], "on"),
        ("table", {"open": True}, [], "on"),
    ],
)
def test_goal_preposition_follows_lexicon_then_scene(noun, attributes, relations, preposition):
    objects = [make_object("pen", "pen"), make_object("coin", "coin"), make_object("goal", noun, **attributes)]
    result = instruct(Describer({"objects": objects, "relations": relations}), "put", "pen", goal="goal")
    assert result.text == f"put the pen {preposition} the {noun}"


@pytest.mark.parametrize(
    ("noun", "pronoun"), [("woman", "her"), ("boy", "him"), ("nurse", "them"), ("scissors", "them"), ("dog", "it")]
)
def test_pronoun_agrees_with_noun(noun, pronoun):
    objects = [make_object("a", noun), make_object("b", noun), make_object("door", "door"), make_object("desk", "desk")]
    scene = {"objects": objects, "relations": [["a", "next-to", "door"]], "complete": ["next-to"]}
    text = instruct(Describer(scene), "bring", "a", goal="desk").text
    assert text == f"take the {noun} next to the door and bring {pronoun} to the desk"
    assert check(scene, text, "a").verdict == "unique"
