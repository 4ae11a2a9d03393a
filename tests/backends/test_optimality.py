import random
from itertools import islice

from hypothesis import assume, given, settings

from solver.costs.scoring import score_description
from solver.language.syntax.description import compute_content_key
from tests.brute_force import BruteForceEnumerator, find_optimum
from tests.strategies import ProblemCase, build_case_strategy, generate_random_case


def solve_case(case, **overrides):
    """Return the (cost in ten-thousandths, size) of the description for `case`, or None if there is none."""
    result = case.create_describer(**overrides).describe(case.targets)
    return (round(result.cost * 10_000), result.size) if result.status == "ok" else None


@given(build_case_strategy())
def test_core_language_result_matches_brute_force_optimum(case):
    assert solve_case(case) == find_optimum(case)


@given(build_case_strategy(full=True))
def test_full_language_result_matches_brute_force_optimum(case):
    assert solve_case(case) == find_optimum(case)


@given(build_case_strategy(full=True))
def test_presolve_does_not_change_result(case):
    actual = case.create_describer().describe(case.targets)
    assert actual == case.create_describer(presolve=False).describe(case.targets)


@settings(max_examples=settings().max_examples // 3)
@given(build_case_strategy(full=True, max_object_count=11))
def test_caching_across_targets_does_not_change_results(case):
    options = {"max_depth": min(1, case.options["max_depth"])}
    actual = list(case.create_describer(**options).describe_all())
    assert actual == list(case.create_describer(presolve=False, **options).describe_all())


@given(build_case_strategy(full=True))
def test_reported_cost_matches_score_of_reported_description(case):
    describer = case.create_describer()
    result = describer.describe(case.targets)
    if result.status == "ok":
        context, _, weights = describer.build_problem(case.targets)
        scored = score_description(result.description, context.knowledge, weights)
        assert (scored.total_cost, scored.size) == (round(result.cost * 10_000), result.size)


@given(build_case_strategy(full=True, max_object_count=4))
def test_top_returns_cheapest_distinct_descriptions(case):
    case.options["max_depth"] = min(1, case.options["max_depth"])
    cheapest_by_content = {}
    descriptions = list(islice(BruteForceEnumerator(case, includes_all_phrases=True).iter_descriptions(), 2_000))
    assume(len(descriptions) < 2_000)
    for cost, size, description in descriptions:
        key = compute_content_key(description)
        cheapest_by_content[key] = min((cost, size), cheapest_by_content.get(key, (cost, size)))
    results = case.create_describer().top(case.targets, 4)
    assert [(round(result.cost * 10_000), result.size) for result in results if result.status == "ok"] == sorted(
        cheapest_by_content.values()
    )[:4]
    assert results == case.create_describer(presolve=False).top(case.targets, 4)
    assert results[0].text == case.create_describer().describe(case.targets).text


@settings(max_examples=settings().max_examples // 2)
@given(build_case_strategy(full=True, max_object_count=9))
def test_presolve_does_not_change_top_results(case):
    case.options["max_depth"] = min(1, case.options["max_depth"])
    assert case.create_describer().top(case.targets, 3) == case.create_describer(presolve=False).top(case.targets, 3)


def test_negative_type_weight_applies_once_across_conjuncts():
    objects = [{"id": name, "type": name, "attributes": {"color": "red"}} for name in ("lamp", "door", "cup")]
    costs = {"types": {"absolute": -2}, "entry": 1}
    case = ProblemCase({"objects": objects}, ["lamp", "door"], {"costs": costs})
    # Two nouns at 1, two conjuncts at 0.5, and one color at 1 with a type weight of -2.
    assert solve_case(case) == find_optimum(case) == (20_000, 3)


def test_random_cases_cover_difficult_categories():
    categories = set()
    for seed in range(400):
        case = generate_random_case(random.Random(seed))
        result = case.create_describer().describe(case.targets)
        if result.status != "ok":
            categories.add("no answer")
            continue
        modifiers = result.to_dict()["description"]["modifiers"]
        nested_kinds = [
            nested["kind"]
            for modifier in modifiers
            if "landmark" in modifier
            for nested in modifier["landmark"]["modifiers"]
        ]
        categories |= {"negative cost"} if result.cost < 0 else set()
        categories |= {"depth 2"} if "relation" in nested_kinds else set()
        categories |= {"two extremes"} if [modifier["kind"] for modifier in modifiers].count("extreme") > 1 else set()
        categories |= {"generic head"} if result.description.type is None else set()
    assert categories == {"no answer", "negative cost", "depth 2", "two extremes", "generic head"}
