"""The wording of proper names, Booleans and roles, and the types that a register contrasts."""

import pytest

from solver import Checker, Describer, describe


@pytest.mark.parametrize(
    ("noun", "name", "values", "expected_text"),
    [
        ("exam", "subject", ["Physics", "History"], "the Physics exam"),
        ("exam", "examiner", ["Ms Reid", "Mr Lowe"], "Ms Reid's exam"),
        ("exam", "age_group", [9, 10], "the exam in age group 9"),
        ("foal", "sire", ["Comet", "Blaze"], "the foal with sire Comet"),
        ("pump", "needs_repair", [False, True], "the pump needing no repair"),
        ("order", "deposit_paid", [False, True], "the order with the deposit not paid"),
        ("trial", "interpreter_needed", [True, False], "the trial needing an interpreter"),
        ("hoist", "unit", ["H1", "H2"], "the unit H1 hoist"),
        ("hoist", "unit_id", ["H1", "H2"], "the hoist with unit ID H1"),
        ("kiosk", "site", ["Pier 4", "Mill Road"], "the kiosk at Pier 4"),
        ("breaker", "circuit", [1, 2], "the circuit 1 breaker"),
        ("boat", "crew", [4, 6], "the boat with crew 4"),
        ("antenna", "sector", ["A", "B"], "the sector A antenna"),
        ("valve", "serial", ["A1", "A2"], "the valve with serial A1"),
        ("extinguisher", "agent", ["powder", "water"], "the powder extinguisher"),
        ("extinguisher", "agent", ["CO2", "water"], "the CO2 extinguisher"),
        ("envelope", "gsm", [90, 120], "the 90 gsm envelope"),
        ("route", "setter", ["Nadia", "Owen"], "Nadia's route"),
        ("tea", "state", ["without sugar", "sweet"], "the tea without sugar"),
        ("pie", "option", ["with cream", "plain"], "the pie with cream"),
        ("singer", "role", ["ensemble", "soloist"], "the ensemble singer"),
    ],
)
def test_wording(noun, name, values, expected_text):
    objects = [{"id": str(index), "type": noun, "attributes": {name: value}} for index, value in enumerate(values)]
    assert Describer({"objects": objects}).describe("0").text == expected_text
    assert Checker({"objects": objects}).check(expected_text, "0").verdict == "unique"


@pytest.mark.parametrize(
    ("noun", "other_noun", "name", "expected_verdict"),
    [
        ("bull", "cow", "ear_tag", "unique"),
        ("bull", "cow", "weight_kg", "ambiguous"),
        ("drill", "tool", "sku", "ambiguous"),
        ("man", "doctor", "id", "ambiguous"),
        ("doctor", "man", "id", "ambiguous"),
    ],
)
def test_only_sibling_types_in_register_exclude_each_other(noun, other_noun, name, expected_verdict):
    objects = [
        {"id": "a", "type": noun, "attributes": {name: 410}},
        {"id": "b", "type": other_noun, "attributes": {name: 520}},
    ]
    assert Checker({"objects": objects}).check(f"the {noun}").verdict == expected_verdict


@pytest.mark.parametrize(("name", "value", "other_value"), [("rock", "granite", "basalt"), ("fabric", "silk", "wool")])
def test_substance_precedes_noun(name, value, other_value):
    objects = [{"id": text, "type": "sample", "attributes": {name: text}} for text in (value, other_value)]
    assert describe({"objects": objects}, value).text == f"the {value} sample"
