"""The cost model's `limit` and `step_limit`: refusals and two-step descriptions."""

import re

import pytest
from hypothesis import given

from solver import Describer, InputError, check, cross_check, describe, instruct
from solver.language.syntax.description import get_rank, iter_all_modifiers
from tests.scenes import make_object
from tests.strategies import build_case_strategy

SCENE = {
    "objects": [
        make_object("a"),
        make_object("b"),
        make_object("s", "sink", color="red"),
        make_object("t", "sink", color="blue"),
    ],
    "relations": [["a", "in", "s"], ["b", "in", "t"]],
}


def describe_mug(**costs):
    """Describe the mug "a" in the core language, with `costs` added to a table in which each entry costs 1."""
    return describe(SCENE, "a", costs={"entry": 1, "generic_head": False} | costs, constructs="core")


def test_optimum_is_refused_only_if_cost_exceeds_limit():
    assert (describe_mug().cost, describe_mug(limit=4).text) == (4, "the mug in the red sink")
    refusal = describe_mug(limit=3.9)
    assert (refusal.status, refusal.cause, refusal.confusable) == ("indistinguishable", "too-hard", ("b",))
    assert (
        refusal.reason
        == "a is too hard to describe among 2 mugs: the best description costs 4, which is over the cost model's limit"
    )


def test_description_over_limit_is_split_if_each_step_is_within_step_limit():
    result = describe_mug(limit=3, step_limit=2)
    assert (result.text, result.cost) == ("Find the red sink. It is the mug in it.", 4)
    assert result.to_dict()["description"]["modifiers"][0]["landmark"]["step"]
    assert describe_mug(limit=3, step_limit=1.9).cause == "too-hard"


def test_two_steps_are_parsed_as_one_description():
    assert [check(SCENE, f"Find the {color} sink. It is the mug in it.").referents for color in ("red", "blue")] == [
        ("a",),
        ("b",),
    ]
    assert check(SCENE, "Find the sink. It is the mug in it.").verdict == "ambiguous"


def test_instruction_verb_is_in_second_step():
    costs = {"entry": 1, "generic_head": False, "limit": 3, "step_limit": 2}
    text = instruct(Describer(SCENE, costs=costs, constructs="core"), "take", "a").text
    assert (text, check(SCENE, text, "a").verdict) == ("Find the red sink. Pick up the mug in it.", "unique")


def test_top_and_cross_check_respect_limit():
    describer = Describer(SCENE, costs={"entry": 1, "limit": 3}, constructs="core")
    assert [result.cost for result in describer.top("a", 5)] == [3]
    assert (
        cross_check(Describer(SCENE, costs={"entry": 1, "limit": 2}, constructs="core"), "a").result.cause == "too-hard"
    )


def test_step_limit_requires_limit():
    with pytest.raises(InputError, match="step_limit: it needs a limit"):
        describe_mug(step_limit=2)


def test_landmark_with_relation_becomes_first_step_by_default():
    assert (
        describe("configs/scenes/kitchen.yaml", "apple1", max_depth=2).text
        == "Find the bowl on the wooden table. It is the apple in it."
    )


@given(build_case_strategy(full=True, max_object_count=8))
def test_default_texts_have_simple_syntax_and_resolve_to_target(case):
    describer = Describer(case.scene, max_depth=case.options["max_depth"])
    for result in describer.top(case.targets[0], 2):
        if result.text:
            assert not re.search(r"[()]|whichever", result.text)
            assert sum(get_rank(modifier) > 1 for modifier in iter_all_modifiers(result.description)) < 2
            assert check(case.scene, result.text, result.target).verdict == "unique"
