"""The entries that the grammar offers for a referent, and the lower bounds on their costs."""

import pytest
from hypothesis import given

from solver import Describer
from solver.language.syntax.description import Attribute, Extreme
from solver.scene.bitset import iter_indices
from tests.scenes import make_object
from tests.strategies import build_case_strategy

OBJECTS = [
    make_object("red", at=[0, 0], color="red"),
    make_object("blue", at=[1, 0], color="blue"),
    make_object("unknown", at=[2, 0]),
    make_object("lamp", "lamp", [0, 1], color="red"),
]


def build_grammar(**options):
    return Describer({"objects": OBJECTS}, **{"costs": "equal"} | options).build_problem("red")[1].grammar


def test_entry_excludes_only_objects_that_it_is_clearly_false_of():
    entries = build_grammar(constructs="attribute").list_entries((0,), 0)
    excluded_by_modifier = {entry.modifier: list(iter_indices(entry.excludes)) for entry in entries}
    # The noun has no modifier. The mug of unknown color may be red.
    assert excluded_by_modifier == {None: [3], Attribute("color", "red"): [1]}


def test_plural_has_only_entries_true_of_every_referent():
    entries = build_grammar(constructs="attribute,set").list_entries((0, 1), 0, is_sole_phrase=False)
    assert [entry.role for entry in entries] == ["noun"]


@pytest.mark.parametrize("max_depth", [0, 1, 2])
def test_relations_are_offered_only_at_depths_below_max_depth(max_depth):
    grammar = build_grammar(constructs="relation", max_depth=max_depth)
    depths = [
        depth
        for depth in range(max_depth + 1)
        if any(entry.role == "relation" for entry in grammar.list_entries((0,), depth))
    ]
    assert depths == list(range(max_depth))


@pytest.mark.parametrize("sides", [True, False])
def test_left_is_offered_only_with_sides(sides):
    modifiers = {entry.modifier for entry in build_grammar(constructs="extreme", sides=sides).list_entries((0,), 0)}
    assert (Extreme("left") in modifiers) == sides
    assert Extreme("front") in modifiers


def test_relation_lower_bound_includes_landmark_noun():
    bounds = build_grammar(constructs="relation", costs={"entry": 2}).get_cost_lower_bounds(0)
    # The relation and its landmark's noun each cost 2, in ten-thousandths.
    assert list(bounds.by_family.values()) == [40_000]


@given(build_case_strategy(full=True))
def test_family_lower_bound_does_not_exceed_cost_of_entry_without_definite_landmark(case):
    _, problem, _ = case.create_describer().build_problem(case.targets)
    grammar = problem.grammar
    bounds = grammar.get_cost_lower_bounds(0)
    # The bounds are valid only if no word of a landmark has a negative cost.
    if bounds.landmark_entry < 0:
        return
    referent = problem.targets[0]
    for family in grammar.get_families(0):
        for entry in grammar.add_trait_costs(grammar.list_family_entries(family, referent, 0), referent, 0):
            if not entry.definite_landmarks:
                assert bounds.by_family[family] <= entry.cost
