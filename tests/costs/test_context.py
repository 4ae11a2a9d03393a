import math
import random

import pytest

from solver import Describer, InputError, Speaker, describe
from solver.common.resources import CONFIGS_DIRECTORY
from solver.costs.context import FeatureContext, compute_feature_value
from solver.costs.history import History
from solver.costs.loading import load_costs, load_model, load_table
from solver.experiments.baselines import type_baselines
from solver.language.syntax.description import Attribute, iter_phrases

TABLE_3_SCENE_PATH = CONFIGS_DIRECTORY / "scenes/table-3.yaml"
TWO_ROOM_SCENE = {
    "viewer": {"position": [3, -3], "heading": 90},
    "objects": [
        {"id": "b1", "type": "button", "room": "a", "attributes": {"color": "red"}, "position": [0, 0]},
        {"id": "b2", "type": "button", "room": "a", "attributes": {"color": "blue"}, "position": [1, 0]},
        {"id": "b3", "type": "button", "room": "a", "attributes": {"colour": "Red"}, "position": [9, 0]},
        {"id": "l1", "type": "lamp", "room": "a", "position": [9, 1]},
        {"id": "b4", "type": "button", "room": "b", "attributes": {"color": "blue"}, "position": [0, 1]},
        {"id": "l2", "type": "lamp", "room": "b", "position": [0, 2]},
        {"id": "d1", "type": "door", "room": "b", "position": [0, 3]},
    ],
}
SUCCESS_MODEL = {
    "version": 1,
    "predicts": "success",
    "means": {"same-type-distractors": 2, "distance": 4},
    "ranges": {"same-type-distractors": [0, 3]},
    "weights": {
        "context": {"bias": 0.5},
        "taxonomic": {"bias": -0.25},
        "absolute": {"bias": 1},
        "viewer": {"bias": 1, "same-type-distractors": 0.5},
        "micro-landmark": {"bias": 1, "distance": -0.5},
        "macro-landmark": {"bias": 1},
        "distractor-landmark": {"bias": 1},
    },
}


def compute_feature(name, scope=None, target="b1", history=None, scene=TWO_ROOM_SCENE):
    context, (index,) = Describer(scene).locate_target(target)
    return compute_feature_value(name, scope, FeatureContext(context.knowledge, index, history))


def make_button_row(button_count):
    return {
        "objects": [{"id": index, "type": "button", "position": [index, 0]} for index in range(button_count)],
        "target": 0,
    }


@pytest.mark.parametrize(
    ("name", "target", "expected_by_scope"),
    [
        ("same-type-distractors", "b1", [1, 2, 3]),
        ("has-micro-landmark", "b1", [False, True, True]),
        ("has-macro-landmark", "b1", [False, False, True]),
        ("color-unique", "b1", [True, False, False]),
        ("color-unique", "b2", [True, True, False]),
        ("landmark-type-unique", "b1", [False, True, False]),
        ("landmark-type-unique", "b3", [True, True, False]),
    ],
)
def test_scoped_features_match_table_2(name, target, expected_by_scope):
    assert [compute_feature(name, scope, target) for scope in ("near", "room", "world")] == expected_by_scope


def test_distance_and_angle_are_relative_to_hearer_pose():
    assert (compute_feature("distance"), compute_feature("angle")) == pytest.approx((math.sqrt(18), math.pi / 4))
    assert compute_feature("distance", scene=TABLE_3_SCENE_PATH) is None


def test_history_supplies_round_attempt_and_seen_ago():
    assert [compute_feature(name, history=History(2, 3, 4.5)) for name in ("round", "attempt", "seen-ago")] == [
        2,
        3,
        4.5,
    ]


def test_table_3_scene_uses_landmark_when_landmark_cost_is_negative():
    result = Describer(TABLE_3_SCENE_PATH, costs=SUCCESS_MODEL).describe(explain=True)
    assert result.text == "the button to the left of the picture"
    # Taxonomic is -0.25, micro-landmark is 1 - 0.5 * 4 at the mean distance, and w_0 is 0.5.
    assert result.cost == -1.25
    assert result.probability == pytest.approx(1 - 1 / (1 + math.exp(0.75)), abs=1e-6)
    assert result.explanation.notes == ("distance is unknown here, so it takes its training mean, 4",)


def test_fixed_costs_do_not_affect_success_probability():
    result = describe(TABLE_3_SCENE_PATH, costs=SUCCESS_MODEL | {"fixed": {"entry": 0.1}})
    assert result.probability == describe(TABLE_3_SCENE_PATH, costs=SUCCESS_MODEL).probability


def test_feature_is_clamped_to_training_range():
    result = Describer(make_button_row(40), costs=SUCCESS_MODEL, max_depth=0).describe(explain=True)
    assert result.explanation.types["viewer"] == 1 + 0.5 * 3


def test_maxent_baseline_selects_all_negative_cost_types_and_may_be_ambiguous():
    assert type_baselines.describe_with_maxent(Describer(TABLE_3_SCENE_PATH, costs=SUCCESS_MODEL), "b1").types == (
        "taxonomic",
        "micro-landmark",
    )
    color_rewarding_costs = {
        "types": {"absolute": -1, "viewer": 1, "micro-landmark": 1, "macro-landmark": 1, "distractor-landmark": 1}
    }
    choice = type_baselines.describe_with_maxent(Describer(TABLE_3_SCENE_PATH, costs=color_rewarding_costs), "b1")
    assert (choice.text, choice.is_unique) == ("the green button", False)


@pytest.mark.parametrize(
    ("overrides", "expected_message"),
    [
        ({"version": 2, "novelty": 1}, "reads version 1, not 2; upgrade"),
        ({"weights": {"absolut": {}}}, 'did you mean "absolute"'),
        ({"weights": {"viewer": {"angle": 1}}}, '"angle" has no entry under means'),
        ({"weights": {"viewer": {"bias": "nan"}}}, "not a finite number"),
        ({"scopes": {"color-unique": "street"}}, 'unknown name "street"'),
        ({"fixed": {"types": {"colour": 1}}}, "fixed: types"),
    ],
)
def test_invalid_model_raises_input_error_with_cause(overrides, expected_message):
    with pytest.raises(InputError, match=expected_message):
        load_costs(SUCCESS_MODEL | overrides)


def test_fixed_table_of_bundled_model_equals_its_source_tables():
    assert load_model("people").fixed.photographs == load_table("photograph-speakers").photographs
    assert load_costs("give-speakers").model.fixed == load_table("restraint")


@pytest.mark.parametrize("attributes", [(), ("color",), ("size", "material"), ("color", "size", "material")])
def test_default_costs_always_use_noun_and_allow_only_redundant_color(attributes):
    values = {"color": ["red", "blue"], "size": ["small", "large"], "material": ["metal", "rubber"]}
    rng, speaker, description_count = random.Random(0), Speaker(), 0
    for _ in range(12):
        objects = [
            {
                "id": index,
                "type": rng.choice(["cup", "cup", "cup", "chair", "dog"]),
                "attributes": {name: rng.choice(values[name]) for name in attributes},
                "box": [rng.randrange(500), rng.randrange(400), rng.randrange(20, 90), 40],
            }
            for index in range(rng.randrange(2, 10))
        ]
        describer = Describer({"objects": objects}, speaker)
        interpreter = describer.get_context(None).interpreter
        for result in filter(lambda result: result.description, describer.describe_all()):
            description_count, phrase = description_count + 1, result.description
            assert all(subphrase.type for subphrase, _ in iter_phrases(phrase))
            for modifier in phrase.modifiers:
                if not (isinstance(modifier, Attribute) and modifier.name == "color"):
                    other_modifiers = tuple(
                        other_modifier for other_modifier in phrase.modifiers if other_modifier != modifier
                    )
                    assert interpreter.find_error(
                        type(phrase)(phrase.referent, phrase.type, other_modifiers), result.target
                    )
    assert description_count > 30


def test_context_model_shares_entry_costs_between_targets():
    describer = Describer(TWO_ROOM_SCENE, costs="give-speakers")
    first_weights, second_weights = (describer.build_problem(target)[2] for target in ("b1", "b2"))
    assert first_weights.cost_table is second_weights.cost_table
    assert first_weights.type_costs != second_weights.type_costs
