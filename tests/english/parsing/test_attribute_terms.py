"""Texts that state an attribute in other words than a description does."""

import subprocess
import sys

import pytest

from solver import Checker, Dialogue

OBJECTS = {
    "litre": ("bottle", {"volume": "1 L", "price_eur": 3, "cap": "red", "expiry_date": "2027-05-01"}),
    "half": ("bottle", {"volume": "500 ml", "price_eur": 2, "cap": "blue", "expiry_date": "2026-12-31"}),
    "small": ("bottle", {"volume": "0.25 L", "price_eur": 9, "cap": "green", "expiry_date": "2028-01-15"}),
    "three": ("locker", {"locker_number": 3, "aisle": 4, "locked": True}),
    "four": ("locker", {"locker_number": 4, "aisle": 3, "locked": False}),
    "out": ("flight", {"from": "London", "to": "Paris", "departure": "09:30"}),
    "back": ("flight", {"from": "Paris", "to": "London", "departure": "18:00"}),
    "priya": ("person", {"name": "Priya Shah", "role": "manager", "blood_type": "A+", "age": 61}),
    "tom": ("person", {"name": "Tom", "role": "engineer", "blood_type": "A-", "age": 34}),
    "sign": ("button", {"text": "Sign in"}),
    "no": ("button", {"text": "No"}),
    "flat": ("phone", {"battery": "low"}),
    "full": ("phone", {"battery": "full"}),
}


@pytest.fixture(scope="module")
def checker():
    objects = [{"id": key, "type": noun, "attributes": attributes} for key, (noun, attributes) in OBJECTS.items()]
    return Checker({"objects": objects})


@pytest.mark.parametrize(
    ("text", "expected_id"),
    [
        ("the 1000 ml bottle", "litre"),
        ("the .5 litre bottle", "half"),
        ("the bottle under 500 ml", "small"),
        ("the bottle between 0.3 and 0.6 L", "half"),
        ("the bottle that costs 9 euros", "small"),
        ("the cheapest bottle", "half"),
        ("the second cheapest bottle", "litre"),
        ("the biggest bottle", "litre"),
        ("the bottle that expires first", "half"),
        ("the bottle with a blue cap", "half"),
        ("locker 3", "three"),
        ("number four", "four"),
        ("the locker in aisle 3", "four"),
        ("the locker in the fourth aisle", "three"),
        ("the unlocked locker", "four"),
        ("the flight from London", "out"),
        ("the flight to London", "back"),
        ("the flight leaving at 6pm", "back"),
        ("Priya Shah", "priya"),
        ("the A negative person", "tom"),
        ("the person older than 60", "priya"),
        ("the person whose role is engineer", "tom"),
        ("the Sign in button", "sign"),
        ('the "No" button', "no"),
        ("the low battery phone", "flat"),
        ("the phone whose battery is full", "full"),
    ],
)
def test_paraphrase_is_unique(checker, text, expected_id):
    result = checker.check(text)
    assert (result.verdict, result.referents) == ("unique", (expected_id,))


@pytest.mark.parametrize(
    "text",
    [
        "the 100 ml bottle",
        "the bottle over 2 L",
        "locker 31",
        "the locked locker in aisle 3",
        "the flight from Madrid",
        'the "Help" button',
        "the manager named Tom",
        "the person with blood type B+",
    ],
)
def test_other_value_is_false(checker, text):
    assert checker.check(text).verdict == "false"


@pytest.mark.parametrize(("text", "expected_id"), [("the Top link", "footer"), ("the top link", "header")])
def test_capital_distinguishes_label_from_direction(text, expected_id):
    objects = [
        {"id": "footer", "type": "link", "attributes": {"text": "Top"}, "box": [0, 400, 80, 20]},
        {"id": "header", "type": "link", "attributes": {"text": "Home"}, "box": [0, 0, 80, 20]},
    ]
    assert Checker({"objects": objects}).check(text).referents == (expected_id,)


@pytest.mark.parametrize(
    ("negative_value", "other_value", "text"),
    [
        ("not paid", "overdue", "the paid order"),
        ("NOT_STARTED", "cancelled", "the started order"),
        ("without sugar", "with milk", "the order with sugar"),
    ],
)
def test_other_value_is_not_opposite_of_negative_value(negative_value, other_value, text):
    objects = [
        {"id": value, "type": "order", "attributes": {"status": value}} for value in (negative_value, other_value)
    ]
    assert Checker({"objects": objects}).check(text).verdict != "unique"
    assert Dialogue({"objects": objects}).hear(f"delete {text}").act != "resolved"


def test_pint_is_not_imported_for_one_unit():
    program = """
import sys, solver
objects = [{"id": str(size), "type": "vial", "attributes": {"dose_mg": size}} for size in (5, 50)]
assert solver.check({"objects": objects}, "the vial under 10 milligrams").referents == ("5",)
assert "pint" not in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
