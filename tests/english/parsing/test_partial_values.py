"""Texts that give part of a value, a Boolean in other words, or a measure in a short form."""

import pytest

from solver import Checker, Dialogue

OBJECTS = {
    "porter": ("keg", {"beer": "Harbour Porter", "number": "KG-5021", "deposit_paid": True, "dents": 0}),
    "lager": ("keg", {"beer": "Vienna Lager", "number": "KG-5377", "deposit_paid": False, "dents": 2}),
    "acid": ("drum", {"contents": "citric acid", "review": "not approved", "price": "$1,500", "installed": 2012}),
    "soda": ("drum", {"contents": "caustic soda", "review": "pending", "price": "$90,000", "installed": 2020}),
    "save": ("button", {"text": "Save..."}),
    "open": ("button", {"text": "Open recent"}),
    "laser": ("laser", {"power": "5 mW", "serviced": 2019}),
    "cutter": ("laser", {"power": "5 MW", "serviced": 2024}),
    "short": ("yacht", {"length": "28 ft", "currency": "EUR", "title": "Two Sisters"}),
    "long": ("yacht", {"length": "45 ft", "currency": "USD", "title": "Sea Dog"}),
}
SCENE = {"objects": [{"id": key, "type": noun, "attributes": values} for key, (noun, values) in OBJECTS.items()]}


@pytest.mark.parametrize(
    ("text", "expected_id"),
    [
        ("the lager", "lager"),
        ("the Harbour keg", "porter"),
        ("keg 5377", "lager"),
        ("the unpaid keg", "lager"),
        ("the acid", "acid"),
        ("the caustic drum", "soda"),
        ("the Save button", "save"),
    ],
)
def test_part_of_value_is_resolved_but_not_unique(text, expected_id):
    result, turn = Checker(SCENE).check(text), Dialogue(SCENE).hear(text)
    assert (result.verdict, result.referents) == ("unconfirmed", (expected_id,))
    assert (turn.act, turn.referents) == ("resolved", (expected_id,))


@pytest.mark.parametrize(
    ("text", "expected_id"),
    [
        ("the keg with an unpaid deposit", "lager"),
        ("the keg whose deposit is paid", "porter"),
        ("the keg with no dents", "porter"),
        ("the $90k drum", "soda"),
        ("the newest drum", "soda"),
        ("the 5 mW laser", "laser"),
        ("the 5000 kW laser", "cutter"),
        ("the 45-footer", "long"),
        ("the yacht in euros", "short"),
    ],
)
def test_paraphrase_is_unique(text, expected_id):
    result = Checker(SCENE).check(text)
    assert (result.verdict, result.referents) == ("unique", (expected_id,))


@pytest.mark.parametrize(
    "text", ["the approved drum", "the recent button", "the dog", "keg 5378", "the newest laser", "the 5 mw laser"]
)
def test_part_with_other_meaning_is_not_resolved(text):
    assert Dialogue(SCENE).hear(text).act != "resolved"


def test_parts_of_two_names_do_not_form_one_name():
    objects = [
        {"id": "ann", "type": "patient", "attributes": {"name": "Ann Ray", "doctor": "Dr Lee"}},
        {"id": "tom", "type": "patient", "attributes": {"name": "Tom Fox", "doctor": "Dr Kim"}},
    ]
    assert Dialogue({"objects": objects}).hear("Ann Lee").act != "resolved"
