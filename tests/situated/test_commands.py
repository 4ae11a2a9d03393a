"""Spoken commands: their actions, objects and destinations, and the cases in which nothing may be acted on."""

import copy
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks import commands as command_benchmark
from solver import Command, Describer, Dialogue


def make_item(object_id, type_name, x, y, **attributes):
    return {"id": object_id, "type": type_name, "position": [x, y], "attributes": attributes}


TABLE_SCENE = {
    "reach": 1,
    "objects": [
        make_item("red", "mug", 0, 0, color="red"),
        make_item("blue", "mug", 3, 0, color="blue"),
        make_item("white", "mug", 6, 0, color="white"),
        make_item("kettle", "kettle", 0.3, 0),
        make_item("tray", "tray", 3, 3),
        make_item("box", "box", 6, 3),
        make_item("fork", "fork", 0, 6),
        make_item("pencil", "pencil", 3, 6),
        make_item("sponge", "sponge", 6, 6),
        make_item("fan", "fan", 9, 9, power="off"),
        make_item("clean", "towel", 9, 0, cleanliness="clean"),
        make_item("dirty", "towel", 9, 3, cleanliness="dirty"),
    ],
}
NUMBERED_SCENE = {"objects": [make_item(f"b{number}", "block", number, 0, number=number) for number in (7, 2, 5)]}


@pytest.fixture(scope="module")
def run_dialogue():
    """Return a function that sends `|`-separated utterances to a new Dialogue, and returns its last turn."""
    describer = Describer(TABLE_SCENE)

    def run_utterances(utterances, scene=describer):
        dialogue = Dialogue(scene)
        return [dialogue.hear(text) for text in utterances.split("|")][-1]

    return run_utterances


def format_commands(turn):
    return "; ".join(
        " ".join(filter(None, [command.action, *command.referents, command.relation, *command.goal]))
        for command in turn.commands
    )


@pytest.mark.parametrize(
    ("utterances", "expected_commands"),
    [
        # Actions and destinations.
        ("put the blue mug next to the kettle", "put blue next-to kettle"),
        ("move the mug next to the kettle onto the tray", "move red on tray"),
        ("put the mug next to the kettle in the box", "put red in box"),
        ("put the fork on the tray and the pencil in the box", "put fork on tray; put pencil in box"),
        ("pick the fork up and drop it between the tray and the box", "pick up fork; drop fork between tray box"),
        ("get the tray and put the fork on it", "get tray; put fork on tray"),
        ("get the fork, get the pencil and wash them", "get fork; get pencil; wash fork pencil"),
        ("move the red mug away from the kettle", "move red away-from kettle"),
        ("slide the fork to the left", "slide fork left"),
        ("stack the red mug on the blue one", "stack red on blue"),
        ("turn the fan off", "turn off fan"),
        ("descale the kettle", "descale kettle"),
        ("wipe the fork with the sponge", "wipe fork with sponge"),
        ("go to the tray", "go tray"),
        ("where did I leave my pencil?", "locate pencil"),
        ("put the fork two inches left of the tray so that their edges touch", "put fork left-of tray"),
        # Frames, fillers and remarks.
        ("hey Robbie, could you uh hand me the the fork please", "hand fork to-speaker"),
        ("would you mind fetching the sponge for a second", "fetch sponge"),
        ("I'm done with the fork so put it in the box", "put fork in box"),
        ("the red mug is too small, get the blue one", "get blue"),
        ("hold the kettle while I find my keys", "hold kettle"),
        # Lists and exclusions.
        ("get the fork pencil and sponge", "get fork pencil sponge"),
        ("get the red mug and the white one", "get red white"),
        ("get the red and blue mugs", "get red blue"),
        ("get every mug but the blue one", "get red white"),
        ("don't touch the fork, get the pencil", "get pencil"),
        # Corrections.
        ("get the red, sorry, blue mug", "get blue"),
        ("get the fork no no the pencil", "get pencil"),
        ("get the fork no not the fork the pencil", "get pencil"),
        ("get the clean towel no the other one", "get dirty"),
        ("put the fork on the dirty towel no the other one", "put fork on clean"),
        ("get the fork or rather the pencil", "get pencil"),
        ("get the fork never mind get the pencil", "get pencil"),
        ("turn on the fan no turn it off", "turn off fan"),
        ("put the red mug on the tray no the blue one", "put blue on tray"),
        ("put the red mug on the tray no in the box", "put red in box"),
        # Several turns.
        ("put the red mug on the tray|no, the white one", "put white on tray"),
        ("put the red mug on the tray|no, in the box", "put red in box"),
        ("get the fork|not the fork the pencil", "get pencil"),
        ("wash the mug|I want the blue one", "wash blue"),
        ("wash the mug|get the fork", "get fork"),
        ("get the fork and the mug|white", "get fork white"),
        ("put the mug on the towel|red|on the dirty one", "put red on dirty"),
        ("put the fork there|the tray", "put fork to tray"),
        ("put the fork on the shelf|in the box", "put fork in box"),
        ("get the chipped red mug|yes", "get red"),
    ],
)
def test_utterance_resolves_to_commands(run_dialogue, utterances, expected_commands):
    turn = run_dialogue(utterances)
    assert (turn.act, format_commands(turn)) == ("resolved", expected_commands)


@pytest.mark.parametrize(
    "utterances",
    [
        "get the fork, actually don't",
        "get the fork no wait",
        "get the fork, oh forget it",
        "never hand me the fork",
        "leave the fork where it is",
        "the fork stays here",
        "get the fork later",
        "if it is dirty wash the fork",
        "put the fork on the tray when I say so",
        "put the fork two inches left of the tray unless it is wet",
        "put the fork on the tray or in the box",
        "get the fork or the pencil",
        "get the fork and the pencil no just the pencil and the box no",
        "put the fork on the tray I mean the pencil",
        "take the fork and put it above, but not touching, the tray",
        "don't um go and get the fork",
        "get the fork, not the pencil, no wait, the pencil",
        "put the red mug on the tray no the other one",
        "did you wash the fork",
        "I already have the fork",
        "get the kettle lid",
        "get something to clean the tray with",
        "get anything but the fork",
        "clean the towel",
        "clean towel",
        "push the mug to the left",
        "put the fork on the fork",
        "get the fork|ok",
        "get the fork|wait",
        "get the fork|no don't|put it on the tray",
        "get the fork|get the banana|put it on the tray",
        "get the fork and the pencil|wash it",
        "get the chipped red mug|yes but not now",
    ],
)
def test_unsafe_utterance_is_not_resolved(run_dialogue, utterances):
    assert run_dialogue(utterances).act != "resolved"


@pytest.mark.parametrize(
    ("text", "expected_text", "expected_unverified"),
    [
        ("get the chipped red mug", "I can't tell which is chipped. The red mug?", ("chipped",)),
        ("get the fork tomorrow", 'I did not understand "tomorrow". The fork?', ("tomorrow",)),
        ("put the fork on the towel", "where to, the clean one or the dirty one?", ()),
        ("put the fork on the shelf", "I see no shelf. Where to?", ()),
    ],
)
def test_question_names_what_is_unclear(run_dialogue, text, expected_text, expected_unverified):
    turn = run_dialogue(text)
    assert (turn.act, turn.text, turn.unverified) == ("question", expected_text, expected_unverified)
    assert len(turn.referents) == 1


def test_bare_description_has_no_command(run_dialogue):
    turn = run_dialogue("the red mug")
    assert (turn.referents, turn.to_dict()["commands"]) == (("red",), [])


def test_room_may_be_destination(run_dialogue):
    objects = [{"id": "b", "type": "book", "room": "hall"}, {"id": "d", "type": "desk", "room": "study"}]
    turn = run_dialogue("take the book to the study", {"objects": objects})
    assert turn.commands == (Command("take", ("b",), (), "in", "study", "to the study"),)


def test_destination_has_no_comma_before_repair(run_dialogue):
    objects = [{"id": name, "type": name} for name in ("mug", "fork", "tray")]
    turn = run_dialogue("put the mug on the tray, no the fork", {"objects": objects})
    assert turn.commands == (Command("put", ("fork",), ("tray",), "on", None, "on the tray"),)


def test_number_in_answer_is_label_before_option_index(run_dialogue):
    assert run_dialogue("get the block|7", NUMBERED_SCENE).referents == ("b7",)
    assert run_dialogue("get the block|2", NUMBERED_SCENE).referents == ("b2",)
    assert run_dialogue("get the block|3", NUMBERED_SCENE).act != "resolved"
    assert format_commands(run_dialogue("move the 5 cube above 2", NUMBERED_SCENE)) == "move b5 above b2"


def test_no_before_other_attribute_is_negation(run_dialogue):
    rooms = [
        make_item(name, "cabin", x, 0, color="red", balcony=name == "with")
        for x, name in enumerate(["with", "without"])
    ]
    assert run_dialogue("red, no balcony", {"objects": rooms}).referents == ("without",)


def test_copy_is_independent():
    dialogue = Dialogue(TABLE_SCENE)
    dialogue.hear("wash the mug")
    duplicate = copy.copy(dialogue)
    duplicate.hear("never mind")
    duplicate.update(remove=["blue"])
    assert format_commands(dialogue.hear("blue")) == "wash blue"


def test_concurrent_updates_are_all_applied():
    dialogue, previous_interval = Dialogue(NUMBERED_SCENE), sys.getswitchinterval()

    def add_objects(prefix):
        for index in range(25):
            dialogue.update([{"id": f"{prefix}{index}", "type": "ball", "position": [index, 5]}])
            assert prefix != "a" or dialogue.hear("block 7").referents == ("b7",)

    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(3) as executor:
            list(executor.map(add_objects, "acd"))
    finally:
        sys.setswitchinterval(previous_interval)
    assert len(dialogue.scene.objects) == 3 + 3 * 25


def test_held_out_spoken_commands_find_their_objects(data):
    counts = command_benchmark.count_outcomes(data / "huric", is_development=False)
    assert counts["resolved"] + counts["confirmed"] >= 0.85 * counts["commands"] > 0
    assert counts["wrong"] <= 0.02 * counts["commands"]


PIZZA_SCENE = {
    "objects": [
        {"id": "ham", "type": "pizza", "attributes": {"toppings": ["ham", "mushrooms"]}},
        {"id": "both", "type": "pizza", "attributes": {"toppings": ["ham", "olives"]}},
    ]
}


@pytest.mark.parametrize("conjunction", ["but", "and"])
def test_no_after_conjunction_denies_value(conjunction):
    turn = Dialogue(PIZZA_SCENE).hear(f"the pizza with ham {conjunction} no olives")
    assert (turn.act, turn.referents) == ("resolved", ("ham",))


@pytest.mark.parametrize("text", ["the pizza with ham, no olives", "the pizza with ham no olives"])
def test_no_that_may_deny_or_correct_value_gets_question(text):
    assert Dialogue(PIZZA_SCENE).hear(text).act == "question"
