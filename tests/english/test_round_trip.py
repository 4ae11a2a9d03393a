"""Every generated text parses, and each of its parses denotes exactly the target."""

import pytest
from hypothesis import given, settings
from msgspec import structs

from solver import Describer, Pose, Speaker, read_scenes
from solver.api.check import Checker
from solver.language.syntax.description import CONSTRUCTS
from tests.strategies import build_case_strategy


def assert_round_trip(checker, result):
    check_result = checker.check(result.text, result.target, suggest=False)
    assert check_result.verdict == "unique", (result.scene, result.text, check_result)
    assert all(set(parse.referents) == set(result.target) for parse in check_result.readings), (
        result.scene,
        check_result.readings,
    )


@given(build_case_strategy(full=True, max_object_count=7))
def test_top_descriptions_round_trip(case):
    describer = case.create_describer()
    for result in describer.top(case.targets, 4):
        if result.text:
            assert_round_trip(Checker(describer), result)


@given(build_case_strategy(full=True, max_object_count=5))
@settings(max_examples=settings().max_examples // 2)
def test_verbose_description_round_trips(case):
    costs = {"entry": 0.1, "types": dict.fromkeys(["micro-landmark", "distractor-landmark"], -3)}
    costs |= {"constructs": dict.fromkeys(["deictic", "negation", "ordinal"], -0.2)}
    describer = case.create_describer(costs=costs, constructs=CONSTRUCTS)
    if (result := describer.describe(case.targets)).text:
        assert_round_trip(Checker(describer), result)


@pytest.mark.parametrize(
    ("path", "viewer"),
    [
        ("clevr", None),
        ("coco", None),
        ("lvis", None),
        ("gqa", None),
        ("visual-genome", None),
        ("thor", None),
        ("thor", Pose((0.0, 0.0), 45)),
        *((f"EACH-GRE/GIVE/xmls/atomic-properties-world{world}.xml", None) for world in (1, 2, 3)),
    ],
)
def test_public_scene_descriptions_round_trip(data, path, viewer):
    speaker, description_count = Speaker(), 0
    for scene in read_scenes(data / path):
        describer = Describer(structs.replace(scene, viewer=viewer) if viewer else scene, speaker)
        checker = Checker(describer)
        for result in describer.describe_all():
            if result.text:
                assert_round_trip(checker, result)
                description_count += 1
    assert description_count >= 10
