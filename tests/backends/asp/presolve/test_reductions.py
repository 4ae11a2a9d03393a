"""Each reduction on a problem small enough to verify by hand: what it removes and what it must keep.

Distractors are indexed from 0. tests/backends/test_optimality.py tests that the reductions together keep the optimum.
"""

from functools import partial

import pytest
from msgspec import structs

from solver import Describer, describe
from solver.backends.asp.presolve import ordinals, search, solution_cache
from solver.backends.asp.presolve.caches import SolverCaches
from solver.backends.asp.presolve.candidate_generation import CandidateCollector
from solver.backends.asp.presolve.dominated_distractors import (
    find_dominant_distractors,
    reduce_distractors_for_ordinals,
    reduce_outranking_pairs,
)
from solver.backends.asp.presolve.dominated_relations import remove_dominated_relations
from solver.backends.asp.presolve.doubtful_distractors import relax_selectors, remove_entries_without_witness
from solver.backends.asp.presolve.essential_entries import fix_essential_entries
from solver.backends.asp.presolve.infeasible_selectors import remove_infeasible_selectors
from solver.backends.asp.presolve.lower_bound import LowerBound, is_family_cost_nonnegative
from solver.backends.asp.presolve.negative_cost_fixing import require_negative_cost_entries
from solver.backends.asp.presolve.non_discriminating_entries import remove_non_discriminating_entries
from solver.backends.asp.presolve.required_entries import get_remaining_distractors
from solver.backends.asp.presolve.upper_bound import INFINITE_OBJECTIVE, UpperBound
from solver.backends.asp.program import Answer
from solver.common.bounded_cache import BoundedCache
from solver.costs.scoring import ATTRIBUTE_TYPE_INDEX
from solver.grammar.entry import Entry
from solver.grammar.entry_families import ENTRY_FAMILIES
from solver.grammar.tree import DerivationNode
from solver.language.syntax.description import PLACE_NAMES, Place
from solver.scene.bitset import iter_indices, make_bitset

THREE_DISTRACTORS = make_bitset(range(3))


def make_entry(role, excludes=(), cost=1, attribute_type="absolute", objects_ahead=(), **fields):
    """Return an Entry without a modifier; `excludes` and `objects_ahead` are iterables of object indices."""
    return Entry(
        role,
        None,
        ATTRIBUTE_TYPE_INDEX[attribute_type],
        cost,
        make_bitset(excludes),
        objects_ahead=make_bitset(objects_ahead),
        **fields,
    )


def make_type_weights(**weight_by_type):
    return tuple(weight_by_type.get(name, 0) for name in ATTRIBUTE_TYPE_INDEX)


def test_only_required_entry_removes_distractors():
    assert get_remaining_distractors(
        [make_entry("noun", [0], is_required=True), make_entry("property", [1])], THREE_DISTRACTORS
    ) == make_bitset([1, 2])


def test_selector_is_removed_only_if_distractor_ahead_cannot_be_excluded():
    leftmost, topmost = make_entry("extreme", [1], objects_ahead=[0]), make_entry("extreme", [0, 1])
    assert remove_infeasible_selectors([leftmost, topmost], make_bitset([0, 1])) == [topmost]
    entries = [make_entry("property", [0]), leftmost, topmost]
    assert remove_infeasible_selectors(entries, make_bitset([0, 1])) == entries


def test_tied_distractor_makes_comparison_infeasible_but_not_extreme():
    left, top, largest = make_entry("extreme", [0]), make_entry("extreme", [1]), make_entry("comparison", [0])
    assert remove_infeasible_selectors([left, top, largest], make_bitset([0, 1])) == [left, top]


def test_distractor_that_no_entry_excludes_proves_infeasibility():
    assert (
        remove_infeasible_selectors([make_entry("property", [0]), make_entry("extreme", [1])], THREE_DISTRACTORS)
        is None
    )


def test_non_discriminating_entry_is_removed_unless_required_or_negative_cost():
    discriminating, non_discriminating = make_entry("property", [0]), make_entry("property", [7])
    required, negative_cost = make_entry("noun", is_required=True), make_entry("property", attribute_type="viewer")
    assert remove_non_discriminating_entries(
        [discriminating, non_discriminating, required, negative_cost], THREE_DISTRACTORS, make_type_weights(viewer=-2)
    ) == [
        discriminating,
        required,
        negative_cost,
    ]


def test_phrase_without_distractors_keeps_its_noun():
    noun = make_entry("noun")
    assert remove_non_discriminating_entries([noun, make_entry("extreme")], 0, make_type_weights()) == [noun]


@pytest.mark.parametrize(
    ("other_entries", "is_sole_phrase", "is_required"),
    [([], True, True), ([], False, False), ([make_entry("property", attribute_type="taxonomic")], True, False)],
)
def test_negative_cost_noun_is_required_if_no_other_entry_has_its_type(other_entries, is_sole_phrase, is_required):
    entries = [make_entry("noun", attribute_type="taxonomic"), *other_entries]
    assert (
        require_negative_cost_entries(entries, make_type_weights(taxonomic=-2), is_sole_phrase)[0].is_required
        == is_required
    )


def test_entry_with_zero_net_cost_is_not_required():
    entries = [make_entry("noun", attribute_type="taxonomic")]
    assert not require_negative_cost_entries(entries, make_type_weights(taxonomic=-1), True)[0].is_required


def test_relation_is_removed_if_cheaper_relation_excludes_superset():
    cheap, expensive = make_entry("relation", [0, 1], 1, slots=(8,)), make_entry("relation", [0], 2, slots=(9,))
    undominated = make_entry("relation", [2], 3, slots=(7,))
    assert remove_dominated_relations([expensive, cheap, undominated], THREE_DISTRACTORS, has_type_weights=True) == [
        cheap,
        undominated,
    ]


def test_relation_is_kept_if_dominating_relation_has_other_type_or_contested_slot():
    cheap = make_entry("relation", [0, 1], 1, "micro-landmark", slots=(8,))
    expensive = make_entry("relation", [0], 2, "macro-landmark", slots=(9,))
    assert remove_dominated_relations([cheap, expensive], THREE_DISTRACTORS, has_type_weights=True) == [
        cheap,
        expensive,
    ]
    assert remove_dominated_relations([cheap, expensive], THREE_DISTRACTORS, has_type_weights=False) == [cheap]
    contested = [cheap, expensive, make_entry("relation", [2], 1, slots=(8,))]
    assert remove_dominated_relations(contested, THREE_DISTRACTORS, has_type_weights=False) == contested


def test_relaxed_selector_excludes_out_of_view_distractors():
    noun, leftmost = make_entry("noun", [0]), make_entry("extreme", [1], out_of_view=make_bitset([2]))
    assert relax_selectors([noun, leftmost]) == [noun, make_entry("extreme", [1, 2])]


def test_essential_relation_is_required_and_removes_entries_that_need_its_landmark():
    on_table, near_lamp = make_entry("relation", [0], slots=(8,)), make_entry("relation", [1, 2], slots=(9,))
    closest_to_table = make_entry("comparison", [1, 2], slots=(-1, 8))
    required = structs.replace(on_table, is_required=True)
    assert fix_essential_entries([on_table, near_lamp, closest_to_table], THREE_DISTRACTORS, 2) == [required, near_lamp]
    assert fix_essential_entries([on_table, near_lamp, closest_to_table], THREE_DISTRACTORS, 1) == [required]


def test_conflicting_essential_entries_prove_infeasibility():
    comparisons = [make_entry("comparison", [0, 1], slots=(-1,)), make_entry("comparison", [1, 2], slots=(-1,))]
    relations = [make_entry("relation", [index]) for index in range(3)]
    assert fix_essential_entries(comparisons, THREE_DISTRACTORS, 2) is None
    assert fix_essential_entries(relations, THREE_DISTRACTORS, 2) is None


def test_distractor_excluded_by_fewer_entries_dominates():
    red, large, round_ = make_entry("property", [0, 1]), make_entry("property", [1]), make_entry("property", [2])
    assert sorted(
        find_dominant_distractors([red, large, round_], THREE_DISTRACTORS, preserve_selector_validity=False).values()
    ) == [0, 2]


def test_distractor_that_makes_selector_valid_is_kept_on_request():
    entries = [make_entry("property", [0, 1]), make_entry("extreme", [1])]
    assert sorted(
        find_dominant_distractors(entries, make_bitset([0, 1]), preserve_selector_validity=False).values()
    ) == [0]
    assert sorted(
        find_dominant_distractors(entries, make_bitset([0, 1]), preserve_selector_validity=True).values()
    ) == [0, 1]


def test_ordinal_reduction_keeps_enough_equivalent_distractors_to_exceed_max_rank():
    second = make_entry("ordinal", [5, 6], objects_ahead=range(5))
    assert list(iter_indices(reduce_distractors_for_ordinals([second], make_bitset(range(7)), max_rank=2))) == [0, 1, 5]


def test_one_outranking_pair_is_kept_for_each_set_of_restrictions_that_fit_it():
    # Each distractor leads those of higher index. "Red" excludes 0 and doubts 1, so it fits only the pairs from 2 on.
    red, outranked = make_entry("property", [0]), [(index, make_bitset(range(index + 1, 50))) for index in range(49)]
    assert reduce_outranking_pairs([], outranked, []) == make_bitset([0, 49])
    assert reduce_outranking_pairs([red], outranked, []) == make_bitset([0, 1, 49])
    assert reduce_outranking_pairs([red], outranked, [(red, 1 << 1)]) == make_bitset([0, 1, 2, 49])


def test_ordinal_is_combined_only_with_entries_that_leave_enough_objects():
    colors = ["red", "blue", "red", "red"]
    objects = [
        {"id": index, "type": "mug", "position": [index, 0], "attributes": {"color": color}}
        for index, color in enumerate(colors)
    ]
    grammar = Describer({"objects": objects}, constructs="attribute,ordinal").build_problem(2)[1].grammar
    entries = grammar.list_entries((2,), 0)
    node = DerivationNode(grammar, (2,), 0, make_bitset([0, 1, 3]), entries)
    ordinal_entries = [entry for entry in entries if entry.role == "ordinal"]
    roles_by_ordinal = {
        (ordinal.modifier.direction, ordinal.modifier.rank): [entry.role for entry in compatible_entries]
        for ordinal, compatible_entries in ordinals.iter_feasible_ordinals(node, ordinal_entries)
    }
    # The target is the second red mug from the left, so "third from the left" is incompatible with "red".
    assert roles_by_ordinal == {
        ("left", 2): ["noun", "property"],
        ("left", 3): ["noun"],
        ("right", 2): ["noun", "property"],
    }


def build_single_object_problem(costs):
    return Describer({"objects": [{"id": 0, "type": "mug"}]}, costs=costs).build_problem(0)[1]


def test_lower_bound_keeps_entry_only_if_phrase_could_be_strictly_better():
    problem = build_single_object_problem({"types": {"viewer": 0.0002}})
    lower_bound = LowerBound(problem, 0, [make_entry("noun", cost=3, attribute_type="taxonomic", is_required=True)])
    # With the noun, these phrases cost at least 4, 5 and 6, at size 2.
    entries = [
        make_entry("property", cost=1),
        make_entry("property", cost=2),
        make_entry("extreme", cost=1, attribute_type="viewer"),
    ]
    assert lower_bound.filter_by_bound(entries, cost=5, size=2) == entries[:1]
    assert lower_bound.filter_by_bound(entries, cost=5, size=3) == entries[:2]


@pytest.mark.parametrize(
    ("costs", "is_nonnegative"),
    [({"entry": 1}, True), ({"entry": -1}, False), ({"entry": 1, "types": {"micro-landmark": -3}}, False)],
)
def test_family_cost_can_be_negative_through_entry_cost_or_type_weight(costs, is_nonnegative):
    assert is_family_cost_nonnegative(build_single_object_problem(costs), ENTRY_FAMILIES[0], 0) == is_nonnegative


REQUIRED_NOUN, ZERO_WEIGHTS = make_entry("noun", [0], is_required=True), (0,) * len(ATTRIBUTE_TYPE_INDEX)


def keep_all_as_certain(entries, candidates):
    return candidates


def test_upper_bound_is_cheapest_phrase_with_one_or_two_additional_entries():
    upper_bound = UpperBound([REQUIRED_NOUN], THREE_DISTRACTORS, ZERO_WEIGHTS, 2, keep_all_as_certain)
    upper_bound.tighten_with_entries([make_entry("relation", [1], size=2, slots=(7,))])
    assert upper_bound.value == INFINITE_OBJECTIVE
    upper_bound.tighten_with_entries([make_entry("relation", [1, 2], cost=5, size=2, slots=(8,))])
    assert upper_bound.value == (1 + 5, 1 + 2)
    upper_bound.tighten_with_entries([make_entry("comparison", [2], slots=(7,))])
    assert upper_bound.value == (1 + 5, 1 + 2), "two entries cannot share a landmark"
    upper_bound.tighten_with_entries([make_entry("comparison", [2], slots=(9,))])
    assert upper_bound.value == (1 + 1 + 1, 1 + 2 + 1)


def test_pairwise_bound_removes_entry_without_affordable_partner():
    cheap, partner, sufficient = (
        make_entry("property", [1]),
        make_entry("relation", [2], cost=4),
        make_entry("relation", [1, 2], cost=4),
    )
    lower_bound = LowerBound(
        build_single_object_problem({"types": {"absolute": 0}}), 0, [REQUIRED_NOUN], expects_more_entries=False
    )
    entries, distractors = [REQUIRED_NOUN, cheap, partner, sufficient], make_bitset([1, 2])
    # With the noun, the pair costs 6 at size 3.
    assert lower_bound.filter_by_pairwise_bound(entries, distractors, cost=6, size=3) == [REQUIRED_NOUN, sufficient]
    assert lower_bound.filter_by_pairwise_bound(entries, distractors, cost=6, size=4) == entries


def test_pairwise_bound_charges_partner_type_unless_entry_has_same_type():
    lower_bound = LowerBound(
        build_single_object_problem({"types": {"absolute": 0.001, "viewer": 0.001}}),
        0,
        [REQUIRED_NOUN],
        expects_more_entries=False,
    )
    red, large, left = (
        make_entry("property", [1]),
        make_entry("property", [2]),
        make_entry("extreme", [2], attribute_type="viewer"),
    )
    # "Red" and "large" cost 13 with the noun, and "red" and "left" 23.
    assert lower_bound.filter_by_pairwise_bound(
        [REQUIRED_NOUN, red, large, left], make_bitset([1, 2]), cost=20, size=0
    ) == [
        REQUIRED_NOUN,
        red,
        large,
    ]


def test_upper_bound_for_several_phrases_counts_each_phrase_once():
    first, second = (
        structs.replace(make_entry("relation", [index], slots=(index,)), modifier=Place(PLACE_NAMES[index]))
        for index in (1, 2)
    )
    upper_bound = UpperBound([REQUIRED_NOUN], THREE_DISTRACTORS, ZERO_WEIGHTS, 2, keep_all_as_certain, phrase_count=2)
    upper_bound.tighten_with_entries([first, second])
    assert upper_bound.value == INFINITE_OBJECTIVE, "the two relations make one phrase, in either order"
    upper_bound.tighten_with_entries(
        [structs.replace(make_entry("relation", [1, 2], cost=9, slots=(3,)), modifier=Place(PLACE_NAMES[3]))]
    )
    assert upper_bound.value == (1 + 9, 2)


def test_conjunct_may_exceed_upper_bound_only_by_negative_type_weights():
    relations = [["a", "near", "lamp"], ["a", "on", "door"], ["a", "in", "bowl"]]
    scene = make_mug_scene(*relations) | {"complete": ["near", "on", "in"]}
    del scene["objects"][-1]
    costs = {"types": {"viewer": -3}, "entries": {"relation=near": 2, "relation=on": 5, "relation=in": 6}}
    problem = Describer(scene, costs=costs, constructs="core,set").build_problem(["a", "lamp"])[1]
    collector = CandidateCollector(problem, 0, 0, frozenset([0]), partial(search.find_best_phrase, SolverCaches()))
    collector.add_entries(collector.generate_entries_within_bound(ENTRY_FAMILIES[0]))
    assert {entry.modifier.name for entry in collector.build_pruned_node().entries[1:]} == {"near", "on"}


def make_mug_scene(*relations):
    """Return a scene of three mugs, a lamp, a door and two bowls, with `relations` and no positions."""
    type_by_id = {"a": "mug", "b": "mug", "c": "mug", "lamp": "lamp", "door": "door", "bowl": "bowl", "bowl2": "bowl"}
    return {
        "objects": [{"id": object_id, "type": object_type} for object_id, object_type in type_by_id.items()],
        "relations": list(relations),
    }


def test_landmark_is_solved_once_for_all_referents(monkeypatch):
    solved_indices, find_best_phrase = [], search.find_best_phrase
    monkeypatch.setattr(
        search,
        "find_best_phrase",
        lambda *arguments: solved_indices.append(arguments[2]) or find_best_phrase(*arguments),
    )
    describer = Describer(make_mug_scene(["a", "near", "lamp"], ["bowl", "near", "lamp"]), costs="brief")
    assert [describer.describe(target).text for target in ("a", "bowl")] == [
        "the mug near the lamp",
        "the bowl near the lamp",
    ]
    assert solved_indices == [0, 3, 5]


def test_landmark_is_solved_again_if_its_best_phrase_mentions_referent():
    scene = make_mug_scene(["a", "in", "bowl"], ["b", "in", "bowl2"], ["bowl", "near", "door"])
    scene["objects"][0]["type"] = "cube"
    scene["objects"][1]["type"] = "ball"
    costs = {"entry": 1, "types": {"micro-landmark": -9}, "entries": {"relation=near": 1}}
    result = describe(scene, "a", costs=costs, max_depth=2, constructs="core")
    # The bowl's own best phrase is "the bowl containing the cube".
    assert [modifier.name for modifier in result.description.modifiers[0].landmark.modifiers] == ["near"]


def test_problems_differing_in_max_relations_do_not_share_answer():
    scene = make_mug_scene(["a", "near", "lamp"], ["b", "near", "lamp"], ["a", "near", "door"], ["c", "near", "door"])
    results = [
        describe(scene, "a", costs="equal", constructs="core", max_relations=max_relations)
        for max_relations in (2, 1, 2)
    ]
    assert [result.status for result in results] == ["ok", "indistinguishable", "ok"]


def test_equal_problems_share_answer_with_own_required_type_weight():
    cache = BoundedCache(10)
    entries = [make_entry("noun", attribute_type="taxonomic", is_required=True)]

    def solve_cached(weight, solver_answer):
        return solution_cache.solve_with_cache(
            cache, entries, {}, False, (), make_type_weights(taxonomic=weight), 2, lambda: solver_answer
        )

    assert solve_cached(5, Answer((0,), 6, 1)).cost == 6
    assert solve_cached(7, None) == Answer((0,), 8, 1)


def test_problems_that_differ_only_in_cost_of_forced_entry_share_answer():
    cache = BoundedCache(10)

    def solve_cached(forced_cost, optional_cost, solver_answer):
        # Only the first entry excludes distractor 0, and either of the others excludes distractor 1.
        entries = [make_entry("property", [0], forced_cost), make_entry("property", [1], optional_cost)]
        entries.append(make_entry("property", [1], 5))
        return solution_cache.solve_with_cache(
            cache, entries, {0b100: 0, 0b011: 1}, False, (), (), 2, lambda: solver_answer
        )

    solve_cached(1, 2, Answer((0, 1), 3, 2))
    assert solve_cached(7, 2, None) == Answer((0, 1), 9, 2)
    assert solve_cached(7, 6, Answer((0, 2), 12, 2)) == Answer((0, 2), 12, 2)


def test_selector_is_removed_if_its_only_witness_is_doubted_by_a_needed_restriction():
    # "Red" is needed against the blue mug. It doubts the mug without a colour, which alone is clearly smaller.
    mugs = [("target", 0.2, {"color": "red"}), ("blue", 0.2, {"color": "blue"}), ("plain", 0.1, {})]
    objects = [
        {"id": name, "type": "mug", "position": [0, 0, 0], "extent": [length] * 3, "attributes": attributes}
        for name, length, attributes in mugs
    ]
    describer = Describer({"objects": objects}, costs="equal", constructs="attribute,comparison")
    grammar = describer.build_problem("target")[1].grammar
    node = DerivationNode(grammar, (0,), 0, make_bitset([1, 2]), grammar.list_entries((0,), 0))
    assert "comparison" in {entry.role for entry in node.entries}
    assert "comparison" not in {entry.role for entry in remove_entries_without_witness(node)}
    assert describer.describe("target").status == "indistinguishable"


def test_unproved_answer_is_not_cached():
    cache = BoundedCache(10)
    problem = [make_entry("noun")], {}, False, (), (), 2
    solution_cache.solve_with_cache(cache, *problem, lambda: Answer((0,), 9, 1, optimal=False))
    assert solution_cache.solve_with_cache(cache, *problem, lambda: Answer((0,), 1, 1)).cost == 1


@pytest.mark.parametrize(
    ("entries", "slots"), [([make_entry("relation", size=3)] * 2, ()), ([make_entry("relation")] * 2, ((0, 1),))]
)
def test_problems_differing_in_size_or_slots_do_not_share_answer(entries, slots):
    cache = BoundedCache(10)
    solution_cache.solve_with_cache(
        cache, [make_entry("relation")] * 2, {}, False, (), (), 2, lambda: Answer((0, 1), 2, 2)
    )
    assert solution_cache.solve_with_cache(cache, entries, {}, False, slots, (), 2, lambda: None) is None


def test_relation_entry_type_depends_on_referent():
    # The red bowl is a distractor landmark for the other bowl, and a micro-landmark for the mug.
    scene = make_mug_scene(["a", "near", "lamp"], ["bowl", "near", "lamp"])
    scene["objects"][3] |= {"type": "bowl", "attributes": {"color": "red"}}
    for scene_object in scene["objects"][5:]:
        scene_object["attributes"] = {"color": "blue"}
    describer = Describer(scene, costs={"types": {"micro-landmark": 1, "distractor-landmark": 2}}, constructs="core")
    assert [describer.describe(target).cost for target in ("a", "bowl")] == [1, 2]
