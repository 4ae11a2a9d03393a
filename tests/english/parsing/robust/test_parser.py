"""No word of a text is ignored, and no text makes a parser fail."""

import random

import pytest

from solver import Checker, Describer, Dialogue, check
from solver.api.comprehension.pipeline import UtteranceAnalysis
from solver.english.parsing.robust.grammar import load_grammar
from tests.scenes import make_object

SCENE = {
    "reach": 1,
    "objects": [
        make_object("red", at=[0, 0], color="red"),
        make_object("blue", at=[2, 0], color="blue"),
        make_object("white", at=[4, 0], color="white"),
        make_object("kettle", "kettle", [0.3, 0]),
        make_object("tray", "tray", [6, 0]),
        make_object("sponge", "sponge", [9, 3]),
    ],
}
UNIQUE_TEXTS = [
    "the red mug",
    "could you please hand me the mug closest to the kettle",
    "there are three mugs , take the leftmost one",
    "the leftmost of the three mugs",
    "put the blue mug on the tray",
    "pick up the blue mug and move it next to the kettle",
    "every mug except the white one",
    "where is the kettle",
    "facing the tray , the white mug",
    "the mug that is next to the kettle and red",
    "get the kettle and the tray",
]


@pytest.fixture(scope="module")
def checker():
    return Checker(SCENE)


@pytest.mark.parametrize("text", UNIQUE_TEXTS)
@pytest.mark.parametrize("word", ["zork", "not", "never", "sponge"])
def test_inserted_word_is_never_ignored(checker, text, word):
    original = checker.check(text)
    assert original.verdict == "unique"
    words = text.split()
    for index in range(len(words) + 1):
        changed_text = " ".join([*words[:index], word, *words[index:]])
        result = checker.check(changed_text, suggest=False)
        assert (result.verdict, result.referents) != ("unique", original.referents), changed_text


@pytest.mark.parametrize("seed", range(12))
def test_mutated_texts_raise_nothing(checker, seed):
    rng, dialogue = random.Random(seed), Dialogue(checker.describer)
    frequent_words = ["no", ",", ".", "'", "and", "it", "the", "or", "i mean", "of", "to", "one", "other", "2", "mug"]
    for _ in range(15):
        words = rng.choice(UNIQUE_TEXTS).split()
        for _ in range(rng.randint(1, 4)):
            index = rng.randint(0, len(words))
            words[index : index + rng.randint(0, 2)] = [
                rng.choice(rng.choice([frequent_words, sorted(load_grammar().words)]))
            ]
        text = " ".join(words)
        assert checker.check(text, suggest=False).verdict != "invalid"
        turn = dialogue.hear(text)
        assert turn.act != "resolved" or turn.referents or turn.commands


@pytest.mark.parametrize(
    ("text", "expected_verdict", "expected_ids"),
    [
        ("all the mugs but the white one", "unique", "red blue"),
        ("every mug except the red one and the blue one", "unique", "white"),
        ("get the red mug no the blue one", "unique", "blue"),
        ("move the blue mug next to the kettle", "unique", "blue"),
        ("move the blue mug next to the piano", "unconfirmed", "blue"),
        ("descale the kettle", "unconfirmed", "kettle"),
        ("the kettle lid", "false", ""),
        ("don't touch the kettle", "not-understood", ""),
        ("get the kettle, never mind", "not-understood", ""),
    ],
)
def test_check_resolves_object_of_spoken_text(checker, text, expected_verdict, expected_ids):
    result = checker.check(text)
    assert (result.verdict, result.referents) == (expected_verdict, tuple(expected_ids.split()))


def test_false_text_and_prohibition_have_no_confident_referent(checker):
    assert checker.check("the green kettle next to the tray").ranking[0].probability < 0.5
    assert checker.check("do not move the kettle").best is None
    assert checker.check("anything but the kettle").best != ("kettle",)


def test_room_may_precede_noun():
    lamps = [{"id": room, "type": "lamp", "room": room} for room in ("hall", "study")]
    assert check({"objects": lamps, "viewer_room": "hall"}, "the study lamp").referents == ("study",)


def test_ordinal_with_side_counts_away_from_hearer():
    positions = {"near": [2, 1], "middle": [2, 4], "far": [2, 7], "opposite": [-2, 5]}
    doors = [make_object(name, "door", position) for name, position in positions.items()]
    describer = Describer({"objects": doors, "viewer": {"position": [0, 0], "heading": 90}})
    assert check(describer, "the third door on the right").referents == ("far",)


def test_corner_is_unconfirmed_if_objects_are_level():
    objects = [{"id": str(x), "type": "button", "box": [x, 300, 80, 30]} for x in (100, 400)]
    scene = {"objects": [*objects, {"id": "link", "type": "link", "box": [100, 400, 80, 20]}]}
    assert check(scene, "the button at the top left").verdict == "unconfirmed"


def test_variant_of_label_is_not_unique():
    labels = ("Save", "Delete all", "Close")
    scene = {"objects": [{"id": label, "type": "button", "attributes": {"label": label}} for label in labels]}
    result = check(scene, "the Saves button")
    assert (result.verdict, result.referents) == ("unconfirmed", ("Save",))
    assert "click" not in Dialogue(scene).hear("click Delete").text
    assert Dialogue(scene).hear("tap Close").commands[0].action == "tap"


@pytest.mark.parametrize(
    ("text", "expected_id"),
    [
        ("the mug standing next to the kettle", "red"),
        ("the mug that is hanging next to the kettle", "red"),
        ("next to the kettle is the red mug", "red"),
        ("the second mug from the kettle", "blue"),
        ("the mug thats next to the kettle", "red"),
        ("there are three mugs. take the leftmost of the three", "red"),
    ],
)
def test_construction_is_proved(checker, text, expected_id):
    result = checker.check(text, suggest=False)
    assert (result.verdict, result.referents) == ("unique", (expected_id,))


@pytest.mark.parametrize(
    ("text", "expected_noun"),
    [
        ("facing the kettle, it is the one on the left", None),
        ("facing the mugs, it is the one on the left", "mug"),
        ("there is a sponge on the tray next to this mug", "mug"),
        ("the mugs that rest on the tray", "mug"),
        ("tray the sponge is on", "tray"),
        ("go to the kettle. choose the smaller box", "box"),
    ],
)
def test_head_noun_is_that_of_target(checker, text, expected_noun):
    mention = UtteranceAnalysis(checker.describer, text).robust_parse.low_attachment.mentions[0]
    assert mention.get_head_noun() == expected_noun


def test_number_in_adjective_counts_no_objects(checker):
    assert (
        UtteranceAnalysis(checker.describer, "the two piece tray").robust_parse.low_attachment.mentions[0].count is None
    )
