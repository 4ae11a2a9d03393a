import random
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import Describer, Dialogue, InputError, check
from solver.backends.asp.question import select_best_options
from tests.scenes import make_object

TWO_MUGS_AND_KNIFE = [
    make_object("r", at=[0, 0], color="red"),
    make_object("b", at=[1, 0], color="blue"),
    make_object("k", "knife", [4, 0]),
]
THREE_MUGS = [
    make_object("r1", at=[0, 0], color="red"),
    make_object("r2", at=[1, 0], color="red"),
    make_object("b", at=[5, 0], color="blue"),
]


def run_dialogue(objects, utterances, **scene_fields):
    """Send the `|`-separated `utterances` to a new Dialogue about `objects`, and return its last turn."""
    dialogue = Dialogue({"objects": objects, **scene_fields})
    return [dialogue.hear(text) for text in utterances.split("|")][-1]


def test_ambiguous_request_produces_question():
    turn = run_dialogue(TWO_MUGS_AND_KNIFE, "grab the mug")
    assert (turn.act, turn.text, turn.referents) == ("question", "the red one or the blue one?", ("r", "b"))
    assert [(option.text, option.referents) for option in turn.options] == [
        ("the red one", ("r",)),
        ("the blue one", ("b",)),
    ]


@pytest.mark.parametrize(
    ("utterances", "expected_ids"),
    [
        ("the red mug", "r"),
        ("the mug|blue", "b"),
        ("the mug|RED ONE, PLEASE.", "r"),
        ("the mug|the left one", "r"),
        ("the mug|right", "b"),
        ("the mug|the second one", "b"),
        ("the mug|not the red one", "b"),
        ("the mug|not the red one, the blue one", "b"),
        ("the mug|yes, the blue one", "b"),
        ("the mug|both", "r b"),
        ("the mug|either", "r"),
        ("the mug|no, the knife", "k"),
        ("the mug|hmm|yes|blue", "b"),
        ("the red mug|the other one", "b"),
        ("the red mug|no, the other one|no, the other one", "r"),
        ("the red mug|no, the right one", "b"),
        ("the red mug|no|yes", "b"),
        ("the red mug|put it down", "r"),
        ("the green mug|the blue one", "b"),
        ("both mugs", "r b"),
        ("both mugs|wash them", "r b"),
        ("any mug", "r"),
        ("any blue mug", "b"),
        ("get me a mug|another one", "b"),
    ],
)
def test_answers_and_repairs_resolve_referent(utterances, expected_ids):
    turn = run_dialogue(TWO_MUGS_AND_KNIFE, utterances)
    assert (turn.act, turn.referents) == ("resolved", tuple(expected_ids.split()))


@pytest.mark.parametrize(
    ("utterances", "expected_text"),
    [
        ("the banana", "I see no banana"),
        ("the green mug", "nothing here fits that"),
        ("could you please grab me the green mug", "nothing here fits that"),
        ("blorp", "I did not understand that"),
        ("", "I did not understand that"),
        ("pick it up", "I do not know what you are referring to"),
        ("the mug|neither", "then I do not know which one you mean"),
    ],
)
def test_unresolvable_request_produces_unknown_turn(utterances, expected_text):
    turn = run_dialogue(TWO_MUGS_AND_KNIFE, utterances)
    assert (turn.act, turn.text) == ("unknown", expected_text)


@pytest.mark.parametrize(
    "utterances", ["the mug|yes", "the mug|the other one", "the shiny mug", "the red mug|no", "the knife|the red one"]
)
def test_uncertain_reply_produces_question(utterances):
    assert run_dialogue(TWO_MUGS_AND_KNIFE, utterances).act == "question"


def test_two_certain_matches_produce_question_at_zero_confidence():
    assert Dialogue({"objects": THREE_MUGS}, confidence=0).hear("grab the red mug").referents == ("r1", "r2")


def test_answer_is_interpreted_among_candidates():
    assert run_dialogue(THREE_MUGS, "the red mug|the right one").referents == ("r2",)
    assert run_dialogue(THREE_MUGS, "the red mug|the left one|no, the right one").referents == ("r2",)
    assert run_dialogue(THREE_MUGS, "the red mug|neither").text == "the blue mug?"


def test_two_of_three_objects_are_selected_sequentially():
    assert run_dialogue(THREE_MUGS, "both mugs").act == "question"
    assert run_dialogue(THREE_MUGS, "both mugs|the blue one|the left one").referents == ("r1", "b")


def test_many_candidates_produce_plural_options():
    mugs = [make_object(f"m{index}", at=[index, 0], color=["red", "blue", "green"][index % 3]) for index in range(9)]
    assert [option.text for option in run_dialogue(mugs, "the mug").options] == [
        f"one of the three {color} ones" for color in ("red", "blue", "green")
    ]
    turn = run_dialogue(mugs, "the mug|the blue ones")
    assert (turn.act, turn.referents) == ("question", ("m1", "m4", "m7"))


def test_indistinguishable_objects_are_resolved_only_by_free_choice():
    turn = run_dialogue([make_object("a"), make_object("b")], "the mug")
    assert (turn.act, turn.referents) == ("unknown", ("a", "b"))
    assert run_dialogue([make_object("a"), make_object("b")], "the mug|either").referents == ("a",)


def test_free_choice_selects_nearest_visible_object():
    objects = [
        make_object("far", at=[0, 9]),
        make_object("shut", at=[0, 1], inside="f"),
        make_object("near", at=[0, 3]),
        make_object("f", "box"),
    ]
    assert run_dialogue(objects, "any mug", viewer={"position": [0, 0], "heading": 90}).referents == ("near",)


def test_question_uses_user_viewpoint():
    poses = {"viewer": {"position": [0.5, -3], "heading": 90}, "speaker": {"position": [0.5, 3], "heading": 270}}
    objects = [make_object("west", at=[0, 0]), make_object("east", at=[1, 0])]
    (left_option,) = [
        option for option in run_dialogue(objects, "the mug", **poses).options if "your left" in option.text
    ]
    assert left_option.referents == ("east",)
    assert run_dialogue(objects, "the mug|the one on my left", **poses).referents == ("east",)
    assert run_dialogue(objects, "the mug|left", **poses).referents == ("east",)


def test_option_keeps_referents_after_scene_update():
    dialogue = Dialogue({"objects": THREE_MUGS})
    left_option = dialogue.hear("the red mug").options[0]
    dialogue.update([{"id": "r1", "position": [3, 0]}])
    assert dialogue.hear(left_option.text).referents == left_option.referents == ("r1",)
    dialogue.update(remove=["r1"])
    assert dialogue.hear("it").text == "it is no longer there"


def test_text_over_length_limit_raises_input_error():
    with pytest.raises(InputError, match="limit of 2,000"):
        run_dialogue(TWO_MUGS_AND_KNIFE, "mug " * 600)


@settings(max_examples=40)
@given(st.randoms(use_true_random=True))
def test_options_partition_candidates_and_converge_on_target(rng):
    type_names = ["mug"] * rng.randint(2, 9) + ["lamp", "door"]
    objects = [
        make_object(
            f"o{index}", type_name, [rng.randint(0, 9), rng.randint(0, 4)], color=rng.choice(["red", "blue", "green"])
        )
        for index, type_name in enumerate(type_names)
    ]
    scene, target = {"objects": objects, "margin": 0.2, "reach": 2}, f"o{rng.randrange(len(type_names) - 2)}"
    dialogue = Dialogue(scene)
    turn = dialogue.hear("the mug")
    while turn.act == "question":
        assert 1 <= len(turn.options) <= 4
        assert sorted(object_id for option in turn.options for object_id in option.referents) == sorted(turn.referents)
        candidate_describer = Describer(
            scene, visible=[*turn.referents, *(scene_object["id"] for scene_object in objects[-2:])]
        )
        for option in (option for option in turn.options if option.description and len(turn.referents) > 1):
            assert (
                check(
                    candidate_describer,
                    candidate_describer.get_context(None).realiser.realise_description(option.description),
                ).referents
                == option.referents
            )
        previous_turn = turn
        turn = dialogue.hear(next(option.text for option in turn.options if target in option.referents))
        assert len(turn.referents) < len(previous_turn.referents)
    assert turn.referents == (target,) if turn.act == "resolved" else target in turn.referents


@pytest.mark.parametrize("seed", range(25))
def test_clingo_option_selection_matches_brute_force(seed):
    rng = random.Random(seed)
    follow_up_costs = {candidate: rng.randint(0, 9) for candidate in range(6)}
    options = [(set(rng.sample(range(6), rng.choice([1, 1, 2, 3]))), rng.randint(1, 9)) for _ in range(8)]

    def compute_cost(option_indices):
        covered = [candidate for index in option_indices for candidate in options[index][0]]
        uncovered = follow_up_costs.keys() - covered
        if len(set(covered)) < len(covered) or len(option_indices) + bool(uncovered) > 4:
            return 10**6
        return (
            sum(options[index][1] for index in option_indices)
            + 5 * bool(uncovered)
            + sum(map(follow_up_costs.get, uncovered)) * (len(uncovered) > 1)
        )

    expected_cost = min(
        compute_cost(option_indices)
        for option_count in range(1, 5)
        for option_indices in combinations(range(8), option_count)
    )
    assert compute_cost(select_best_options(options, follow_up_costs, 5, 4)) == expected_cost


DESK_SCENE = {
    "objects": [
        {"id": "r", "type": "mug", "attributes": {"color": "red"}, "position": [0.1, 0.5]},
        {"id": "b", "type": "mug", "attributes": {"color": "blue"}, "position": [1.4, 0.5]},
        {"id": "l", "type": "laptop", "position": [1.7, 0.5]},
    ]
}


@pytest.mark.parametrize(
    "text", ["don't touch the red mug", "Please do not take the red mug.", "dont", "leave the red mug alone", "thanks"]
)
def test_prohibition_or_thanks_requests_no_object(text):
    turn = Dialogue(DESK_SCENE).hear(text)
    assert (turn.act, turn.referents, turn.text) == ("unknown", (), "all right")


def test_prohibition_answers_open_question_and_unsure_reply_repeats_it():
    dialogue = Dialogue(DESK_SCENE)
    question = dialogue.hear("get the mug")
    assert dialogue.hear("I don't know") == question
    assert dialogue.hear("I don't want the red one").referents == ("b",)


def test_goal_phrase_does_not_restrict_referent():
    turn = Dialogue(DESK_SCENE).hear("put the red mug next to the laptop")
    assert (turn.act, turn.referents) == ("resolved", ("r",))
