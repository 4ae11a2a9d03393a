import json
import pickle

import pytest

from benchmarks import wordings
from solver import InputError
from solver.api.check import Checker, check
from solver.batch.check_file import check_file
from solver.cli.main import main

TABLE_3_PATH = "configs/scenes/table-3.yaml"


def make_object(object_id, object_type, x, color=None, size=None, **fields):
    attributes = {key: value for key, value in (("color", color), ("size", size)) if value}
    return {"id": object_id, "type": object_type, "position": [x, 0], "attributes": attributes} | fields


# From the left: a small red ball on a blue cube, a large red ball, a large green cube, a small green ball.
BLOCKS_SCENE = {
    "objects": [
        make_object("b1", "ball", 0, "red", "small"),
        make_object("c1", "cube", 0, "blue", "small"),
        make_object("b2", "ball", 3, "red", "large"),
        make_object("c2", "cube", 4, "green", "large"),
        make_object("b3", "ball", 5, "green", "small"),
    ],
    "relations": [["b1", "on", "c1"]],
    "complete": ["on"],
    "derive": True,
}


@pytest.fixture(scope="module")
def blocks_checker():
    return Checker(BLOCKS_SCENE)


@pytest.mark.parametrize(
    ("text", "expected_verdict", "expected_referents"),
    [
        ("the green ball", "unique", "b3"),
        ("big red", "unique", "b2"),
        ("ball on cube", "unique", "b1"),
        ("the ball on the cube", "unique", "b1"),
        ("on top of a cube", "unique", "b1"),
        ("Please pick up the GREEN sphere.", "unique", "b3"),
        ("it's the small, red ball", "unique", "b1"),
        ("the red ball on the right", "unique", "b2"),
        ("the green ball on the right", "unique", "b3"),
        ("the ball that's sitting directly on the blue cube", "unique", "b1"),
        ("the ball left of the green cube and not on a cube", "unique", "b2"),
        ("the ball that is not red", "unique", "b3"),
        ("the non-red ball", "unique", "b3"),
        ("the biggest ball", "unique", "b2"),
        ("the smaller of the two red balls", "unique", "b1"),
        ("the middle ball", "unique", "b2"),
        ("3rd ball from the left", "unique", "b3"),
        ("the ball closest to the blue cube", "unique", "b1"),
        ("the cube between the big ball and the green ball", "unique", "c2"),
        ("the two red balls", "unique", "b1 b2"),
        ("the 2 leftmost balls", "unique", "b1 b2"),
        ("the cubes", "unique", "c1 c2"),
        ("the blue cube and the green ball", "unique", "c1 b3"),
        ("the red ball", "ambiguous", "b1 b2"),
        ("the smallest ball", "ambiguous", "b1 b3"),
        ("the one on the left", "ambiguous", "b1 c1"),
        ("the ball next to the green cube", "ambiguous", "b2 b3"),
        ("two balls", "ambiguous", "b1 b2 b3"),
        ("the yellow ball", "false", ""),
        ("the lamp", "false", ""),
        ("the ball on the green cube", "false", ""),
        ("the green ball on the left", "false", ""),
        ("the three cubes", "false", ""),
        ("the blue cubes", "false", ""),
        ("the blue cube and the small cube", "false", ""),
        ("the wooden green ball", "unconfirmed", "b3"),
        ("the ball on", "ambiguous", "b1 b2 b3"),
        ("the second largest ball", "ambiguous", "b1 b3"),
        ("the ball that is not on the left", "ambiguous", "b2 b3"),
        ("the red or green ball", "ambiguous", "b1 b2 b3"),
        ("zork", "not-understood", ""),
        ("", "not-understood", ""),
    ],
)
def test_verdict_and_referents_match_manual_annotation(blocks_checker, text, expected_verdict, expected_referents):
    result = blocks_checker.check(text)
    assert (result.verdict, set(result.referents)) == (expected_verdict, set(expected_referents.split()))


def test_typo_is_corrected_and_unknown_word_gives_unconfirmed(blocks_checker):
    result = blocks_checker.check("the gren ball by the zork")
    assert (result.verdict, result.unknown, result.referents) == ("unconfirmed", ("gren", "zork"), ("b3",))
    assert set(result.unverified) == {"by", "zork"}
    assert blocks_checker.check("the gren ball").verdict == "unique"


def test_left_applies_to_single_button_only_if_another_object_is_to_its_right():
    scene = {"objects": [make_object("b", "button", 0), make_object("p", "picture", 2)]}
    assert [check(scene, f"the {side} button").verdict for side in ("left", "right")] == ["unique", "unconfirmed"]


def test_unknown_value_or_broader_type_does_not_exclude_distractor():
    scene = {"objects": [make_object("a", "cup", 0, "red"), make_object("b", "cup", 1)]}
    assert check(scene, "the red cup").referents == ("a", "b")
    scene = {"objects": [make_object("p", "person", 0), make_object("m", "man", 1), make_object("n", "man", 2)]}
    assert check(scene, "the leftmost man").referents == ("p", "m")


def test_corner_requires_referent_to_trail_by_at_most_half_the_margin():
    def get_verdict(x_offset):
        positions = {"a": [x_offset, 0, 2], "b": [0, 0, 0], "c": [2, 0, 2]}
        objects = [{"id": name, "type": "cup", "position": position} for name, position in positions.items()]
        return check({"objects": objects, "margin": 0.2}, "the top left cup").verdict

    assert (get_verdict(0.05), get_verdict(0.15)) == ("unique", "ambiguous")


def test_extreme_ignores_contained_object():
    scene = {
        "objects": [make_object("a", "cup", 0, inside="f"), make_object("b", "cup", 1), make_object("c", "cup", 2)]
    }
    scene["objects"].append(make_object("f", "fridge", 0))
    assert check(scene, "the leftmost cup").referents == ("b",)


def test_compound_type_does_not_confirm_its_head_noun():
    result = check({"objects": [make_object("a", "sea_cup", 0)]}, "the cup")
    assert (result.verdict, result.unverified) == ("unconfirmed", ("cup",))


def test_unseen_objects_can_be_distractors_or_landmarks():
    scene = BLOCKS_SCENE | {"unseen": ["cube"]}
    assert [check(scene, text).verdict for text in ("the blue cube", "ball on cube", "big red")] == ["ambiguous"] * 3
    assert check(scene, "the green ball").verdict == "unique"


def test_direction_excludes_nothing_if_viewpoint_is_unknown():
    assert check(BLOCKS_SCENE | {"viewer": "none"}, "the leftmost ball").verdict == "ambiguous"


ATTACHMENT_SCENE = {
    "objects": [{"id": name, "type": name[:-1]} for name in ("cup1", "cup2", "table1", "table2", "door1", "lamp1")],
    "relations": [
        ["cup1", "on", "table1"],
        ["cup2", "on", "table2"],
        ["table1", "near", "door1"],
        ["cup2", "near", "door1"],
        ["cup1", "near", "lamp1"],
        ["cup2", "near", "lamp1"],
    ],
    "complete": ["on", "near"],
}


@pytest.mark.parametrize(
    ("text", "expected_referents"),
    [
        ("the cup on the table near the door", ["cup1", "cup2"]),
        ("the cup on the table that is near the door", ["cup1", "cup2"]),
        ("the cup on the table (that is near the door)", ["cup1", "cup2"]),
        ("the cup that is on the table near the door", ["cup1", "cup2"]),
        ("the cup near the lamp and the door", ["cup2", "cup1 cup2 door1"]),
        ("the table and the cup near the door", ["cup2 table1", "cup2 table1 table2"]),
        ("the cup that is not near the door and on a table", ["cup1", "cup1"]),
        ("the cup on whichever table is near the door", ["cup1"]),
        ("the cup on (the table near the door)", ["cup1"]),
    ],
)
def test_every_plausible_attachment_yields_parse(text, expected_referents):
    assert {" ".join(parse.referents) for parse in check(ATTACHMENT_SCENE, text).readings} == set(expected_referents)


def test_negation_can_scope_over_conjunction():
    parses = check(ATTACHMENT_SCENE, "the cup that is not near the lamp and near the door").readings
    # Every cup is near the lamp, so only the wide scope ("not both") has a referent. The other parse is discarded.
    assert {parse.referents for parse in parses} == {("cup1",)}


def test_unusual_type_attribute_and_relation_names_are_parsed():
    scene = {
        "objects": [
            {"id": "a", "type": "bow_(weapon)", "attributes": {"grade": "7", "has_string": "yes"}},
            {"id": "b", "type": "bow_(weapon)", "attributes": {"grade": "8", "has_string": "no"}},
            {"id": "c", "type": "CoffeeMug"},
        ],
        "relations": [["b", "aimed_at", "c"]],
    }
    texts = "the bow (weapon) with grade 7", "the bow (weapon) that has string", "bow (weapon) aimed at the coffee mug"
    assert [check(scene, text).referents for text in texts] == [("a",), ("a",), ("b",)]


def test_text_for_other_object_is_false_of_target_and_gets_suggestion():
    result = check(TABLE_3_PATH, "the right button", "b1", costs="brief")
    assert (result.verdict, result.referents, result.suggestion) == ("false", ("b2",), "the green button on the left")
    assert check(TABLE_3_PATH, "the right button").verdict == "unique"
    assert check(TABLE_3_PATH, "the two buttons", "b1").verdict == "ambiguous"


def test_text_is_resolved_in_all_rooms_regardless_of_target():
    scene = {
        "objects": [
            make_object("a", "cup", 0, room="hall"),
            make_object("b", "cup", 0, room="den"),
            make_object("c", "zither", 1),
        ]
    }
    assert check(scene, "the cup", "b").verdict == check(scene, "the cup").verdict == "ambiguous"
    assert check(scene, "the zither").referents == ("c",)
    assert check(scene, "the zither", "a").verdict == "false"


@pytest.mark.parametrize("text", ["red " * 100 + "ball", "the ball" + " on the cube" * 30, "ball" + " on cube" * 12])
def test_text_too_complex_for_grammar_still_has_best_referent(blocks_checker, text):
    assert blocks_checker.check(text).best in [("b1",), ("b2",)]


def test_text_over_length_limit_is_rejected(blocks_checker):
    with pytest.raises(InputError, match="limit"):
        blocks_checker.check("ball " * 5000)


@pytest.mark.parametrize(
    ("text", "expected_status"), [("left button", 0), ("button", 1), ("red button", 1), ("zork", 1)]
)
def test_exit_status_is_0_only_for_unique(capsys, text, expected_status):
    assert main(["check", TABLE_3_PATH, text, "--json"]) == expected_status
    assert {"verdict", "referents"} <= json.loads(capsys.readouterr().out).keys()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("texts.txt", "\ufeffthe left button\r\n\r\nthe green, green button\r\n"),
        ("texts.jsonl", '{"text": "the left button", "target": ["b1"]}\n{"text": "the button", "scene": "table-3"}'),
        ("texts.json", '[{"text": "the left button"}, {"text": "the button"}]'),
        ("texts.csv", "My texts\n\nTarget;Text\nb1;the left button\n;;\nb2;the button\n"),
    ],
)
def test_check_file_yields_one_row_per_description(tmp_path, name, content):
    (tmp_path / name).write_bytes(content.encode())
    assert [row.verdict for row in check_file(TABLE_3_PATH, tmp_path / name)] == ["unique", "ambiguous"]


def test_invalid_row_does_not_affect_other_rows(tmp_path, capsys):
    rows = [
        '{"text": "the picture", "target": "p9"}',
        "{broken",
        '{"text": "cup", "scene": "x"}',
        '{"text": "picture"}',
    ]
    (tmp_path / "texts.jsonl").write_text("\n".join(rows))
    assert main(["check", TABLE_3_PATH, "--file", str(tmp_path / "texts.jsonl"), "--json"]) == 2
    stdout, stderr = capsys.readouterr()
    assert [json.loads(line)["verdict"] for line in stdout.splitlines()] == ["invalid"] * 3 + ["unique"]
    assert 'line 1: target: no object has the id "p9"' in stderr


def test_solve_output_is_valid_check_input(tmp_path, capsys):
    output = str(tmp_path / "rows.jsonl")
    assert main(["solve", "configs/scenes/control-panel.yaml", "--all", "--output", output]) == 0
    assert main(["check", "configs/scenes", "--file", output]) == 0
    assert capsys.readouterr().err.endswith(
        "9 checked, 9 unique (100.0%)\nthe most likely is the target in 9 of 9 (100.0%)\n"
    )


@pytest.mark.parametrize(
    ("check_corpus", "lexicon", "min_fraction"),
    [(wordings.check_gre3d7_texts, "gre3d", 0.9), (wordings.check_reference_game_texts, "reference-games", 0.8)],
)
def test_most_held_out_human_texts_are_understood(data, check_corpus, lexicon, min_fraction):
    understood = [
        row.verdict != "not-understood" for split, row, _ in check_corpus(data, lexicon) if split == "held out"
    ]
    assert sum(understood) >= min_fraction * len(understood) > 0


@pytest.mark.parametrize(
    ("object_type", "postures", "expected_verdict"),
    [
        ("man", ("standing", "sitting"), "false"),
        ("man", ("sitting", "standing"), "unique"),
        ("lamp", (None, None), "unique"),
    ],
)
def test_posture_is_ignored_only_for_inanimate_object_without_posture(object_type, postures, expected_verdict):
    objects = [
        make_object(str(x), object_type, x) | {"attributes": {"posture": posture}}
        for x, posture in zip((0, 9), postures, strict=True)
    ]
    assert (
        check(
            {"objects": [*objects, make_object("s", "sofa", 9.5)]}, f"the {object_type} standing next to the sofa"
        ).verdict
        == expected_verdict
    )


def test_unstated_posture_is_not_assumed_true():
    scene = {"objects": [make_object("m", "man", 9), make_object("s", "sofa", 9.5), make_object("l", "lamp", 0)]}
    assert check(scene, "the man standing next to the sofa").verdict != "unique"


def test_used_checker_can_be_pickled(blocks_checker):
    expected = blocks_checker.check("the red ball", "b1")
    assert pickle.loads(pickle.dumps(blocks_checker)).check("the red ball", "b1") == expected
