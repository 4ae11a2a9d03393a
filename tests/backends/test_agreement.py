"""The backends agree with brute force and satisfy metamorphic relations."""

import math
import random
from copy import deepcopy

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.costs.scoring import collect_attribute_types, score_description
from solver.costs.weights import BUILT_IN_CONSTRUCT_COSTS
from solver.language.syntax.description import Conjunction, Phrase, compute_content_key
from tests.brute_force import BruteForceEnumerator, find_optimum
from tests.strategies import ProblemCase, build_case_strategy, generate_random_case

# Slower backends get fewer examples. The planner starts two processes for each problem.
EXAMPLE_COUNT_DIVISORS = {"clingo": 3, "pulp": 4, "planner": 25}


def solve_to_optimality(case, backend):
    """Return the proved optimal (cost in ten-thousandths, size) of `case`, or None if it has no description."""
    result = case.create_describer(backend=backend).describe(case.targets)
    assert result.optimal or result.status == "indistinguishable"
    return (round(result.cost * 10_000), result.size) if result.optimal else None


def run_property_test(check_case, backend, build_strategy=build_case_strategy):
    """Run `check_case` on random cases in the language that `backend` supports."""
    example_count = settings().max_examples // EXAMPLE_COUNT_DIVISORS[backend]
    settings(max_examples=example_count)(given(build_strategy(full=backend != "planner"))(check_case))()


@given(build_case_strategy())
def test_pulp_and_clingo_find_brute_force_optimum_in_core_language(case):
    assert solve_to_optimality(case, "pulp") == solve_to_optimality(case, "clingo") == find_optimum(case)


@given(build_case_strategy(full=True))
def test_pulp_and_clingo_find_brute_force_optimum_in_full_language(case):
    assert solve_to_optimality(case, "pulp") == solve_to_optimality(case, "clingo") == find_optimum(case)


@settings(max_examples=settings().max_examples // 4)
@given(case=build_case_strategy())
def test_all_three_backends_find_brute_force_optimum(planner, case):
    assert (
        solve_to_optimality(case, planner)
        == solve_to_optimality(case, "pulp")
        == solve_to_optimality(case, "clingo")
        == find_optimum(case)
    )


@settings(max_examples=settings().max_examples // 5)
@given(build_case_strategy(full=True, max_object_count=9))
def test_pulp_and_clingo_agree_on_scenes_too_large_to_enumerate(case):
    assert solve_to_optimality(case, "pulp") == solve_to_optimality(case, "clingo")


@settings(max_examples=settings().max_examples // 4)
@given(build_case_strategy(full=True, max_object_count=4))
def test_pulp_top_results_are_distinct_and_match_clingo_costs(case):
    pulp_results, clingo_results = (
        case.create_describer(backend=name).top(case.targets, 4) for name in ("pulp", "clingo")
    )
    assert [(result.cost, result.size) for result in pulp_results] == [
        (result.cost, result.size) for result in clingo_results
    ]
    assert pulp_results[0].status != "ok" or len(
        {compute_content_key(result.description) for result in pulp_results}
    ) == len(pulp_results)


def test_renaming_and_reordering_objects_changes_no_cost(backend):
    def check_case(case):
        scene = deepcopy(case.scene)
        random.Random(len(str(scene))).shuffle(scene["objects"])
        new_ids = {scene_object["id"]: f"Thing ({index}); é" for index, scene_object in enumerate(scene["objects"])}
        for scene_object in scene["objects"]:
            scene_object |= {key: new_ids[scene_object[key]] for key in ("id", "inside") if key in scene_object}
        for relation in scene.get("relations", []):
            relation[::2] = new_ids[relation[0]], new_ids[relation[2]]
        renamed = ProblemCase(scene, [new_ids[target] for target in case.targets], case.options)
        assert solve_to_optimality(renamed, backend) == solve_to_optimality(case, backend)

    run_property_test(check_case, backend)


def encode_with_sides_swapped(value):
    """Return `value` as JSON, with "left" and "right" exchanged."""
    return msgspec.json.encode(value).replace(b"left", b"\0").replace(b"right", b"left").replace(b"\0", b"right")


def mirror_case(case):
    """Return `case` reflected along the x axis."""
    scene, targets, options = msgspec.json.decode(encode_with_sides_swapped(case))
    poses = [scene["viewer"]] if isinstance(scene.get("viewer"), dict) else []
    for object_or_pose in scene["objects"] + poses:
        if "position" in object_or_pose:
            object_or_pose["position"][0] *= -1
        if "box" in object_or_pose:
            object_or_pose["box"][0] = 10 - object_or_pose["box"][0] - object_or_pose["box"][2]
        object_or_pose |= {
            key: 180 - object_or_pose[key] for key in ("wall", "heading") if object_or_pose.get(key) is not None
        }
    return ProblemCase(scene, targets, options)


def test_mirroring_scene_swaps_left_and_right(backend):
    def check_case(case):
        result, mirrored_case = case.create_describer(backend=backend).describe(case.targets), mirror_case(case)
        if result.status != "ok":
            assert solve_to_optimality(mirrored_case, backend) is None
            return
        description_class = Conjunction if isinstance(result.description, Conjunction) else Phrase
        description = msgspec.json.decode(encode_with_sides_swapped(result.description), type=description_class)
        context, _, weights = mirrored_case.create_describer().build_problem(mirrored_case.targets)
        assert context.interpreter.find_error(description, mirrored_case.targets) is None
        scored = score_description(description, context.knowledge, weights)
        assert solve_to_optimality(mirrored_case, backend) == (scored.total_cost, scored.size)

    run_property_test(check_case, backend)


def test_doubling_all_weights_doubles_cost(backend):
    def double_weights(weights):
        if isinstance(weights, dict):
            return {name: double_weights(value) for name, value in weights.items()}
        return list(map(double_weights, weights)) if isinstance(weights, list) else 2 * weights

    def check_case(case):
        costs = case.options["costs"]
        costs = double_weights(costs | {"constructs": BUILT_IN_CONSTRUCT_COSTS | costs.get("constructs", {})})
        original_optimum, doubled_optimum = (
            solve_to_optimality(case, backend),
            solve_to_optimality(case._replace(options=case.options | {"costs": costs}), backend),
        )
        assert doubled_optimum == (original_optimum and (2 * original_optimum[0], original_optimum[1]))

    run_property_test(check_case, backend)


@st.composite
def build_maxent_case_strategy(draw):
    """Draw a core problem whose cost table has only attribute type weights."""
    rng = draw(st.randoms(use_true_random=True))
    case = generate_random_case(rng, max_object_count=4)
    types = {name: rng.randint(-30_000, 30_000) / 10_000 for name in case.options["costs"]["types"]}
    return case._replace(options=case.options | {"costs": {"types": types, "entry": 0}})


def test_cheapest_description_maximizes_successfulness(backend):
    """Verify the claim of section 5.1 of Garoufi and Koller (2011), using their equation 2."""

    def check_case(case):
        enumerator, weights = BruteForceEnumerator(case), case.options["costs"]["types"]

        def compute_successfulness(description):
            return 1 / (
                1 + math.exp(sum(weights[name] for name in collect_attribute_types(description, enumerator.knowledge)))
            )

        max_successfulness = max(
            (compute_successfulness(description) for *_, description in enumerator.iter_descriptions()), default=None
        )
        actual = case.create_describer(backend=backend).describe(case.targets).description
        assert (actual and compute_successfulness(actual)) == (
            max_successfulness and pytest.approx(max_successfulness, rel=1e-9)
        )

    run_property_test(check_case, backend, lambda full: build_maxent_case_strategy())
