"""The entries that the faced grammar reuses from the base grammar, and those that a filter omits as dominated."""

import random

import pytest

from solver import Describer
from solver.grammar.entry_query import EntryFilter
from tests.scenes import make_object

WALLS = [
    make_object("south", "wall", [3, 0, 1.2], [6, 0.1, 2.4]),
    make_object("north", "wall", [3, 5, 1.2], [6, 0.1, 2.4]),
    make_object("west", "wall", [0, 2.5, 1.2], [0.1, 5, 2.4]),
    make_object("east", "wall", [6, 2.5, 1.2], [0.1, 5, 2.4]),
]
NOUNS = ["chair"] * 4 + ["cabinet"] * 3 + ["lamp"] * 2 + ["sofa", "desk", "piano"]


def generate_furnished_room(seed):
    rng, objects = random.Random(seed), []
    for number, noun in enumerate(NOUNS):
        height = rng.uniform(0.5, 1.5)
        position = [rng.uniform(0.4, 5.6), rng.choice([0.4, 4.6, rng.uniform(0.4, 4.6)]), height / 2]
        extent = [rng.uniform(0.4, 0.9), 0.6, height]
        objects.append(make_object(f"{noun}-{number}", noun, position, extent, color=rng.choice(["red", "blue"])))
    return {"objects": objects + WALLS, "viewer": "none"}


def list_costed_entries_uncached(grammar, family, referent):
    return grammar.add_trait_costs(grammar.list_family_entries(family, referent, 0), referent, 0)


@pytest.mark.parametrize("seed", range(3))
def test_view_independent_family_has_same_entries_in_faced_grammar(seed):
    grammar, entry_count = Describer(generate_furnished_room(seed)).build_problem("chair-0")[1].grammar, 0
    for family in grammar.get_families(0):
        for referent in range(len(NOUNS)) if family.is_view_independent else ():
            entries = list_costed_entries_uncached(grammar, family, referent)
            assert entries == list_costed_entries_uncached(grammar.faced_grammar, family, referent)
            entry_count += len(entries)
    assert entry_count > 50


def test_entries_are_generated_again_for_wider_filter():
    grammar = Describer(generate_furnished_room(0)).build_problem("chair-0")[1].grammar
    for family in grammar.get_families(0):
        for narrow_filter in EntryFilter(cost_budget=0), EntryFilter(distractors=0), EntryFilter(certain_members=0):
            grammar.list_costed_entries(family, 1, 0)
            grammar.list_costed_entries(family, 0, 0, narrow_filter)
            assert grammar.list_costed_entries(family, 0, 0) == list_costed_entries_uncached(grammar, family, 0)


@pytest.mark.parametrize("seed", range(2))
def test_presolve_does_not_change_texts_in_furnished_room(seed):
    room = generate_furnished_room(seed)
    targets = [scene_object["id"] for scene_object in room["objects"][:7]]
    describers = Describer(room), Describer(room, presolve=False)
    reduced, unreduced = ([describer.describe(target).text for target in targets] for describer in describers)
    assert reduced == unreduced


@pytest.mark.parametrize(("indefinite_cost", "expected_nouns"), [(1, {"chair"}), (-1, {"chair", "table"})])
def test_indefinite_phrase_for_unique_landmark_is_omitted_unless_it_is_cheaper(indefinite_cost, expected_nouns):
    objects = [make_object(name, name.rstrip("2")) for name in ("mug", "mug2", "table", "chair", "chair2")]
    scene = {"objects": objects, "relations": [["mug", "on", "table"], ["mug", "near", "chair"]]}
    costs = {"entry": 2, "constructs": {"indefinite": indefinite_cost}}
    grammar = Describer(scene, costs=costs, constructs="relation,indefinite").build_problem("mug")[1].grammar
    entries = grammar.list_family_entries(grammar.get_families(0)[-1], 0, 0, EntryFilter(omits_dominated=True))
    assert {entry.modifier.landmark.type for entry in entries} == expected_nouns
