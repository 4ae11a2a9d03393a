"""Spoken commands about a desk: remarks, labels, implied placements, and a user who moves."""

import random

import pytest

from solver import Checker, Describer, Dialogue, InputError, Pose


def make_item(object_id, type_name, x, y, extent=(0.08, 0.08, 0.1), bottom=0, **attributes):
    position = [x, y, bottom + extent[2] / 2]
    return {"id": object_id, "type": type_name, "position": position, "extent": list(extent), "attributes": attributes}


OBJECTS = [
    make_item("red", "mug", 0.3, 0.5, color="red"),
    make_item("white", "mug", -0.55, 0.6, color="white"),
    make_item("bowl", "bowl", 0.25, 0.85, (0.22, 0.22, 0.09)),
    make_item("green", "apple", 0.25, 0.85, (0.08, 0.08, 0.09), 0.01, color="green"),
    make_item("yellow", "apple", -0.3, 0.2, (0.08, 0.08, 0.09), color="yellow"),
    make_item("tray", "tray", -0.2, 0.85, (0.3, 0.2, 0.02)),
    make_item("milk", "carton", -0.6, 0.85, label="milk"),
    make_item("juice", "carton", 0.6, 0.55, label="juice"),
    make_item("knife", "knife", 0.1, 0.2, (0.18, 0.02, 0.01)),
]


@pytest.fixture(scope="module")
def describer():
    return Describer({"objects": OBJECTS, "viewer": {"position": [0, 0], "heading": 90}})


def list_commands(turn):
    return [(command.action, *command.referents, *command.goal) for command in turn.commands]


@pytest.mark.parametrize(
    ("text", "expected_commands"),
    [
        ("I can't reach the juice, could you get it", [("get", "juice")]),
        ("i'm using the red mug give me the other one", [("give", "white")]),
        ("i need to peel something pass the knife", [("pass", "knife")]),
        ("i need to move the knife and then get the bowl", [("move", "knife"), ("get", "bowl")]),
        ("that white mug is dirty, put it on the tray", [("put", "white", "tray")]),
        ("fetch the bowl first and then the milk", [("fetch", "bowl", "milk")]),
        ("get the carton with the juice in it", [("get", "juice")]),
        ("take the apple out of the bowl", [("take", "green")]),
        ("put the bowl next to the juice", [("put", "bowl", "juice")]),
        ("put the red mug next to the milk", [("put", "red", "milk")]),
        ("get the milk juice and the knife", [("get", "milk", "juice", "knife")]),
        ("it'd be great if you could pass the knife", [("pass", "knife")]),
        ("put the knife on the tray so i don't knock it off", [("put", "knife", "tray")]),
        ("on the tray put the red mug", [("put", "red", "tray")]),
        ("take the knife and leave it on the tray", [("take", "knife"), ("leave", "knife", "tray")]),
        ("take the knife back to the tray", [("take", "knife", "tray")]),
        ("put the put the knife in the middle of the tray", [("put", "knife", "tray")]),
        ("would you be so kind as to give the tray a wipe", [("wipe", "tray")]),
        ("leave the apple in the bowl and get the milk", [("get", "milk")]),
    ],
)
def test_command_is_resolved(describer, text, expected_commands):
    turn = Dialogue(describer).hear(text)
    assert (turn.act, list_commands(turn)) == ("resolved", expected_commands)


@pytest.mark.parametrize(
    ("text", "expected_command"),
    [
        ("both mugs on the tray please", ("put", "red", "white", "tray")),
        ("the knife into the bowl", ("put", "knife", "bowl")),
        ("leave the knife on the tray", ("leave", "knife", "tray")),
        ("carry the milk next to the bowl", ("carry", "milk", "bowl")),
    ],
)
def test_implied_placement_is_confirmed(describer, text, expected_command):
    dialogue = Dialogue(describer)
    assert dialogue.hear(text).act == "question"
    turn = dialogue.hear("yes")
    assert (turn.act, list_commands(turn)) == ("resolved", [expected_command])


@pytest.mark.parametrize(
    "text",
    [
        "i'll get the knife myself",
        "i'm going to move the knife next to the bowl",
        "i'm gonna grab the knife",
        "i already put the knife on the tray",
        "i'm using the knife",
        "i'm slicing the cheese, pass it",
        "cover the cake with the tray",
        "get the knife, oh wait, i've got it",
        "get the knife. get the bowl first",
        "when i am hungry get the knife",
        "good morning robot",
        "put the knife with",
    ],
)
def test_text_causes_no_action(describer, text):
    dialogue = Dialogue(describer)
    dialogue.hear("get the red mug")
    assert dialogue.hear(text).act != "resolved"


def test_object_is_not_offered_as_its_own_destination(describer):
    turn = Dialogue(describer).hear("put the knife next to the chipped one")
    assert turn.act != "resolved"
    assert "the knife?" not in turn.text


@pytest.mark.parametrize("seed", range(5))
def test_clearly_closest_object_is_next_to_landmark(seed):
    rng = random.Random(seed)
    # The gaps to the laptop are 7 cm and 33 cm.
    objects = [
        make_item("laptop", "laptop", 0, 0.5, (0.32, 0.22, 0.02)),
        make_item("near", "mug", 0.27 + rng.gauss(0, 0.003), 0.5),
        make_item("far", "mug", -0.53 + rng.gauss(0, 0.003), 0.5),
    ]
    turn = Dialogue({"objects": objects}).hear("get the mug next to the laptop")
    assert (turn.act, turn.referents) == ("resolved", ("near",))
    objects[2]["position"][0] = -0.29
    assert Dialogue({"objects": objects}).hear("get the mug next to the laptop").act == "question"


def test_update_moves_speaker(describer):
    dialogue = Dialogue(describer)
    for pose, expected_id in (Pose((0, -1), 90), "white"), (Pose((0, 2), 270), "red"):
        dialogue.update(speaker=pose)
        assert dialogue.hear("get the mug on my left").referents == (expected_id,)
    with pytest.raises(InputError, match="speaker"):
        dialogue.update(speaker=Pose((0, 0)))
    assert dialogue.scene.speaker.heading == 270


def test_side_is_refused_if_handedness_is_unknown():
    mugs = [{"id": name, "type": "mug", "position": [x, 0, 1]} for name, x in (("a", -1), ("b", 1))]
    turn = Dialogue({"up": "y", "objects": mugs}).hear("get the mug on the left")
    assert turn.act == "unknown"
    assert "axes" in turn.text


@pytest.mark.parametrize(
    ("text", "expected_id"),
    [
        ("open the kitchen fridge", "fridge"),
        ("open the fridge in the dining room", "fridge"),
        ("get the zapper", "pad"),
    ],
)
def test_only_candidate_without_position_needs_no_confirmation(text, expected_id):
    objects = [
        {"id": "fridge", "type": "fridge"},
        {"id": "pad", "type": "controller", "also": ["zapper"]},
        {"id": "user", "type": "person"},
    ]
    turn = Dialogue({"objects": objects}).hear(text)
    assert (turn.act, turn.referents) == ("resolved", (expected_id,))
    objects[0]["position"] = [0, 0]
    assert Dialogue({"objects": objects}).hear("open the kitchen fridge").act == "question"


def test_confirmation_distinguishes_object_that_user_called_by_another_noun():
    objects = [make_item("near", "cup", -1, 1), make_item("far", "cup", 1, 1), make_item("bottle", "bottle", -0.9, 1)]
    dialogue = Dialogue({"objects": objects, "margin": 0.05, "reach": 0.5})
    dialogue.hear("pick up the mug")
    turn = dialogue.hear("the one by the bottle")
    assert (turn.act, turn.referents) == ("question", ("near",))
    assert Checker(dialogue.scene).check(turn.options[0].text).referents == ("near",)
