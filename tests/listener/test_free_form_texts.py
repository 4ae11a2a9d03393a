"""The listener ranks the referents of free-form texts, and the verdict on them stays logically sound."""

import json
import math
import pickle
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import Checker, Describer, InputError, check, check_file, describe
from solver.cli.main import main
from solver.english.parsing.robust.grammar import load_grammar
from tests.scenes import make_object


def make_box_object(object_id, object_type, x, y, z=0.4, extent=(0.5, 0.5, 0.8), **fields):
    return make_object(object_id, object_type, [x, y, z], list(extent)) | fields


def make_color_fields(value):
    return {"attributes": {"color": value}}


# A room of 6 by 6 with no viewer. The window is in the south wall, and the door in the north one.
ROOM_SCENE = {
    "viewer": "none",
    "objects": [
        *(make_box_object(f"wall{x}", "wall", x, 0, 1.2, (0.1, 6, 2.4)) for x in (-3, 3)),
        *(make_box_object(f"side{y}", "wall", 0, y, 1.2, (6, 0.1, 2.4)) for y in (-3, 3)),
        make_box_object("window", "window", 0, -3, 1.5, (1.2, 0.1, 1)),
        make_box_object("door", "door", 1.5, 3, 1, (0.9, 0.1, 2)),
        make_box_object("east", "chair", 1, -2.2, facing=270, **make_color_fields("#e8e6e0")),
        make_box_object("west", "chair", -1, -2.2, facing=90, **make_color_fields("#d0ccc4")),
        make_box_object("nook", "chair", -2.6, 2.6, facing=0, **make_color_fields("#202024")),
        make_box_object("long", "table", 0, 0, extent=(2, 0.8, 0.8)),
        make_box_object("short", "table", 2.5, 1.5, extent=(0.7, 0.7, 0.8)),
        make_box_object("lamp", "lamp", 2.5, 1.5, 1, (0.2, 0.2, 0.4)),
        make_box_object("tall", "trash can", 2.7, -1, 0.45, (0.3, 0.3, 0.9)),
        make_box_object("low", "trash can", 2.7, -0.4, 0.15, (0.3, 0.3, 0.3)),
    ],
}


@pytest.fixture(scope="module")
def room_checker():
    return Checker(ROOM_SCENE)


@pytest.mark.parametrize(
    ("text", "expected_best"),
    [
        ("Could you fetch the chair furthest from the window?", "nook"),
        ("the second closest chair to the door", "east"),
        ("the darker chair", "nook"),
        ("chair in the corner of the room", "nook"),
        ("the chair that's all by itself", "nook"),
        ("the chair opposite the window", "nook"),
        ("the chair facing the window", "east"),
        ("When facing the window, it's the chair on the left", "east"),
        ("looking at the window choose the left chiar", "east"),
        ("Two chairs are near the window. Facing them, take the right one.", "west"),
        ("the longer of the two tables", "long"),
        ("table in the middle of the room", "long"),
        ("the table against the wall", "short"),
        ("the table with a lamp on it", "short"),
        ("There is a lamp on this table", "short"),
        ("the lamp's table", "short"),
        ("the table without a lamp on it", "long"),
        ("NOT the table under the lamp", "long"),
        ("the table, not the one by the door", "long"),
        ("the taller trashcan", "tall"),
        ("Look for the door. I want the can nearest to it.", "low"),
    ],
)
def test_best_referent_matches_human_choice(room_checker, text, expected_best):
    result = room_checker.check(text)
    assert result.best == (expected_best,)
    assert expected_best in result.referents


@pytest.mark.parametrize(
    ("text", "expected_referents"),
    [
        ("There are two red chairs", ("chair1", "chair2")),
        ("There are two red chairs. Not the one on the left.", ("chair2",)),
        ("There are two red chairs. On the left.", ("chair1",)),
        ("There are three lamps, not the one on the left or the one on the right", ("lamp2",)),
        ("grab the two red chairs, not the blue one", ("chair1", "chair2")),
    ],
)
def test_introduced_set_restricts_following_description(text, expected_referents):
    result = Checker("configs/scenes/living-room.yaml").check(text, suggest=False)
    assert (result.verdict, result.referents) == ("unique", expected_referents)


def test_parse_text_includes_negation(room_checker):
    assert "not next to" in room_checker.check("grab a comfy chair that isn't next to the window").readings[0].reading


@pytest.mark.parametrize(
    ("text", "expected_verdict", "expected_unverified"),
    [
        ("grab the chair farthest from the window", "unique", None),
        ("the table with a lamp on it, please", "unique", None),
        ("the wobbly table with a lamp on it", "unconfirmed", ("wobbly",)),
        ("the table under the shiny lamp", "unconfirmed", ("shiny",)),
        ("the door with a brass knocker", "unconfirmed", ("with", "brass", "knocker")),
        ("the door. not", "unconfirmed", ("not",)),
        ("the wobbly chair", "ambiguous", ("wobbly",)),
        ("grab the lamp on the window", "false", None),
        ("grab the piano", "false", None),
    ],
)
def test_verdict_is_false_only_if_scene_contradicts_text(room_checker, text, expected_verdict, expected_unverified):
    result = room_checker.check(text)
    assert (result.verdict, result.unverified) == (expected_verdict, expected_unverified)
    assert result.best


def test_ambiguous_viewpoint_landmark_makes_direction_ambiguous():
    objects = [*ROOM_SCENE["objects"], make_box_object("window2", "window", -1.5, 3, 1.5, (1.2, 0.1, 1))]
    assert check(ROOM_SCENE | {"objects": objects}, "facing the window, the table on the left").verdict == "ambiguous"
    assert check(ROOM_SCENE, "facing the window, the table on the left").referents == ("short",)


FACE_TO_FACE_SCENE = {
    "speaker": {"position": [0, -2], "heading": 90},
    "viewer": {"position": [0, 3], "heading": 270},
    "objects": [make_object("a", at=[-1, 0]), make_object("b", at=[1, 1])],
}


@pytest.mark.parametrize(
    ("text", "expected_verdict", "expected_best"),
    [
        ("the mug on my far left", "unique", "a"),
        ("the mug on your far left", "unique", "b"),
        ("from my point of view, the left mug", "unique", "a"),
        ("the mug closest to me", "unique", "a"),
        ("the mug closest to you", "unique", "b"),
    ],
)
def test_my_refers_to_speaker_and_your_to_hearer(text, expected_verdict, expected_best):
    result = check(FACE_TO_FACE_SCENE, text)
    assert (result.verdict, result.best) == (expected_verdict, (expected_best,))


def test_direction_without_possessive_is_ambiguous_between_speaker_and_hearer():
    assert check(FACE_TO_FACE_SCENE, "the mug on the left").referents == ("a", "b")


@pytest.mark.parametrize(
    ("positions", "text"),
    [
        ([[1, 0], [-1, 0]], "the mug on your left"),
        ([[0.9, 0], [0.3, 0]], "the mug farther to your left"),
        ([[1, 0], [0, 0], [-1, 0]], "the mug farthest to your left"),
        ([[1, 0], [2, 0], [0, 0], [-1, 0]], "the second mug from your left"),
        ([[0, 1], [0, 0]], "the mug closer to you"),
        ([[1, 1], [-1, 1], [1, 0], [-1, 0]], "the front left mug, from your point of view"),
    ],
)
def test_direction_names_hearer_if_speaker_viewpoint_differs(positions, text):
    scene = FACE_TO_FACE_SCENE | {
        "margin": 0.4,
        "objects": [make_object(str(index), at=position) for index, position in enumerate(positions)],
    }
    assert describe(scene, "0", constructs="extreme,ordinal").text == text
    assert check(scene, text, "0").verdict == "unique"


def test_in_front_of_landmark_facing_away_is_not_generated_and_excludes_neither_side():
    objects = [
        make_object("s", "sofa", [0, 0]) | {"facing": 90},
        make_object("a", at=[0, -1]),
        make_object("b", at=[0, 1]),
    ]
    assert describe({"objects": objects}, "a", constructs="relation").text is None
    assert check({"objects": objects}, "the mug in front of the sofa").referents == ("a", "b")


def test_group_is_resolved_by_member_count():
    positions = [(0, 0), (0.12, 0), (0.24, 0), (1, 0), (1.12, 0), (1.24, 0), (1.12, 0.12), (1.12, -0.12)]
    scene = {
        "objects": [
            make_box_object(str(index), "block", x, y, 0.05, (0.1, 0.1, 0.1)) for index, (x, y) in enumerate(positions)
        ]
    }
    texts = ["the middle block in the group of three", "there are 5 blocks together, pick the one in the middle"]
    assert [check(scene, text).best for text in texts] == [("1",), ("4",)]


def test_plural_referent_is_ranked_as_one_candidate():
    assert check(ROOM_SCENE, "fetch both tables").best == ("long", "short")


def test_target_does_not_affect_ranking(room_checker):
    without_target, *with_targets = (
        room_checker.check("the pale chair by the window", target) for target in (None, "west", "door")
    )
    assert all(result.ranking == without_target.ranking for result in with_targets)
    # `success` is a mixture of hearers who use the whole text and hearers who choose a chair at random.
    target_probability = next(
        candidate.probability for candidate in without_target.ranking if candidate.referent == ("west",)
    )
    guess_probability = 1 / sum(scene_object["type"] == "chair" for scene_object in ROOM_SCENE["objects"])
    assert (
        min(target_probability, guess_probability)
        < with_targets[0].success
        < max(target_probability, guess_probability)
    )
    assert without_target.success is None


def test_presumed_noun_does_not_make_text_false_of_target():
    scene = {"objects": [{"id": index, "type": "person", "box": [200 * index, 50, 80, 200]} for index in range(3)]}
    assert check(scene, "left guy").verdict == "unconfirmed"
    assert check(scene, "left guy", "1").verdict == "ambiguous"
    assert check(scene, "left person", "1").verdict == "false"


def test_explanation_scores_sum_to_log_odds(room_checker):
    result = room_checker.check("the pale chair near the window, left of the trash can", explain=True)
    (first, first_probability), (second, second_probability) = (
        (candidate.referent[0], candidate.probability) for candidate in result.ranking[:2]
    )
    log_odds = sum(contribution.scores[first] - contribution.scores[second] for contribution in result.explanation)
    assert log_odds == pytest.approx(math.log(first_probability / second_probability), abs=0.1)
    assert "near the window" in " ".join(contribution.words for contribution in result.explanation)


COMMON_WORDS = [
    "chair",
    "table",
    "lamp",
    "it",
    "of",
    "to",
    "on",
    "in",
    ",",
    ".",
    "'s",
    "2",
    "red",
    "zork",
    "a",
    "is",
    "the",
]
WORD_STRATEGY = st.sampled_from([*sorted(load_grammar().words), *COMMON_WORDS * 12])


@given(
    st.lists(WORD_STRATEGY, max_size=25).map(" ".join) | st.text(max_size=30),
    st.sampled_from([ROOM_SCENE, FACE_TO_FACE_SCENE]),
)
def test_any_text_gets_ranking_consistent_with_verdict(text, scene):
    result = check(scene, text)
    assert (result.ranking is None) == (result.verdict == "not-understood")
    probabilities = [candidate.probability for candidate in result.ranking or ()]
    assert probabilities == sorted(probabilities, reverse=True)
    assert len(probabilities) <= 5
    assert len(result.best or ()) > 1 or sum(probabilities) <= 1.001
    assert result.verdict != "unique" or result.best == result.referents


def test_generated_texts_have_success_probability_above_half():
    describer = Describer("configs/scenes/living-room.yaml")
    check_results = [
        Checker(describer).check(result.text, result.target) for result in describer.describe_all() if result.text
    ]
    assert min(check_result.success for check_result in check_results) > 0.5


def test_used_checker_can_be_pickled(room_checker):
    assert pickle.loads(pickle.dumps(room_checker)).check("the darker chair") == room_checker.check("the darker chair")


@pytest.fixture
def input_paths(tmp_path):
    """Write two copies of ROOM_SCENE and a CSV file of texts; return (scenes path, texts path)."""
    (tmp_path / "rooms.jsonl").write_text("".join(json.dumps(ROOM_SCENE | {"id": name}) + "\n" for name in "xy"))
    rows = ["x,nook,the darker chair,1", "y,low,the taller can,2", "z,low,the can,3", "x,long,zork,4"]
    (tmp_path / "texts.csv").write_text("\n".join(["scan_id,target_id,utterance,stimulus_id", *rows]))
    return tmp_path / "rooms.jsonl", tmp_path / "texts.csv"


def test_check_file_rows_do_not_depend_on_job_count(input_paths):
    assert list(check_file(*input_paths, jobs=2)) == list(check_file(*input_paths))


def test_check_file_prints_accuracy_summary(input_paths, capsys):
    assert main(["check", str(input_paths[0]), "--file", str(input_paths[1])]) == 2
    assert capsys.readouterr().err.endswith("the most likely is the target in 1 of 3 (33.3%)\n")


@pytest.mark.parametrize(("header", "line"), [("", "the darker chair"), ("text,target\n", '"the darker\nchair",nook')])
def test_stdin_line_is_answered_before_next_line_is_read(input_paths, header, line):
    command = [sys.executable, "-m", "solver", "check", input_paths[0], "--scene", "x", "--file", "-", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        for text in header + line, line:
            print(text, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["best"] == ["nook"]


def test_check_imports_no_machine_learning_library():
    code = "import solver, sys; solver.check('configs/scenes/kitchen.yaml', 'grab a mug'); print(*sys.modules)"
    assert {"sklearn", "numpy", "scipy"}.isdisjoint(
        subprocess.check_output([sys.executable, "-c", code], text=True).split()
    )


def test_cost_model_is_rejected_as_listener():
    with pytest.raises(InputError, match="--predict referents"):
        Checker(ROOM_SCENE, listener="configs/costs/give-speakers.yaml")


def test_object_score_is_treated_as_detector_confidence():
    mugs = [
        make_object(name, at=[x, 0]) | {"score": score}
        for name, x, score in (("a", 0, 0.9), ("b", 1, 0.3), ("c", -1, 0.1))
    ]
    results = list(Describer({"objects": mugs}).describe_all())
    assert [(result.target[0], result.cause) for result in results] == [("a", "lookalike"), ("b", "doubtful")]
    assert results[0].confusable == ("b",)
    # A second certain mug gives a side. The dropped detection "c" is further left, and is no distractor.
    certain_mug = make_object("d", at=[2, 0]) | {"score": 0.9}
    assert Describer({"objects": [*mugs, certain_mug]}).describe("a").text == "the leftmost mug"


def test_rotation_changes_footprint_for_on_relation():
    def get_on_table_verdict(rotation):
        table = make_box_object("s", "table", 0, 0, extent=(2, 0.4, 0.8), rotation=rotation)
        return check(
            {"objects": [table, make_box_object("m", "mug", 0, 0.7, 0.85, (0.1, 0.1, 0.1))]}, "the mug on the table"
        ).verdict

    assert (get_on_table_verdict(0), get_on_table_verdict(90)) == ("false", "unique")


def test_confirmed_match_is_more_probable_than_unknown_match():
    extent_fields = {"extent": [0.5, 0.5, 0.8]}
    objects = [
        {"id": "sofa", "type": "sofa", "position": [2, 2, 0.4], "extent": [2, 0.9, 0.8]},
        {"id": "unknown", "type": "chair", "position": [0.2, 0.5, 0.4], **extent_fields},
        {"id": "turned", "type": "chair", "position": [4.2, 0.5, 0.4], "facing": 150, **extent_fields},
    ]
    best_candidate = Checker({"objects": objects}).check("the chair facing the sofa").ranking[0]
    assert best_candidate.referent == ("turned",)
    assert best_candidate.probability > 0.6


@pytest.mark.parametrize(("x", "is_false"), [(0.7, False), (2.5, True)])
def test_under_is_false_only_if_footprints_are_disjoint(x, is_false):
    objects = [
        {"id": "shelf", "type": "shelf", "position": [0, 0, 1], "extent": [0.8, 0.4, 0.1]},
        {"id": "box", "type": "box", "position": [x, 0, 0.2], "extent": [0.8, 0.4, 0.4]},
    ]
    result = Checker({"objects": objects, "margin": 0.1}).check("the box under the shelf")
    assert (result.verdict == "false") == is_false
