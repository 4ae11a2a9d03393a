"""Descriptions that use each kind of attribute read back as unique, and no longer do with another value."""

import random

import pytest

from solver import Checker

LABELS = [
    "Save", "Print...", "Save as", "Sign in", "Top", "left", "Next", "No", "Yes", "None", "Other", "n/a", "?", "-", "+",
    "Maybe later", "my_notes.txt", "A+", "A-", "A", "C#", "#123456", "Target", "red",
    "Tom and Jerry", "Tom", "O'Brien", "Zoë", "東京", "This is it", "not now", "v1.10", "v1.1", "007", "7", "two",
    "iPhone", "50% off", "a; b", "(empty)", "has read", "the box", 'say "hi"', "It", "< 5",
    "Save...", "Print", "Tom Jones", "box", "notes", "my_notes",
]  # fmt: skip
CODES = ["A+", "A-", "AB+", "12A", "12B", "B4", "X-1", "X-10", "e4", "g2", "M8", "web-01", "1Z99"]
NUMBERS = ["0", "1", "2", "3", "11", "20", "104", "2024", "12345678901234567890", "12345678901234567891"]
MAGNITUDES = ["0.5", ".25", "1", "5", "10", "100", "1,500", "2.75", "-18"]
COLORS = ["red", "green", "blue", "yellow", "black"]
NAMES_AND_VALUES_BY_KIND = {
    "label": [
        (["text", "label", "name", "title", "fileName", "Display Name", "logo"], LABELS),
        (["code", "blood_type", "seat", "gate", "serial number", "thread", "number"], CODES),
    ],
    "number": [(["number", "id", "aisle", "floor", "box_no", "bedNumber", "priority", "ear tag"], NUMBERS)],
    "quantity": [
        (["price", "volume_ml", "weightKg", "Price (EUR)", "battery_pct", "rating", "temp_c", "wait_min"], MAGNITUDES),
        (["doors", "num_beds", "page_count", "age"], ["1", "2", "4", "80"]),
        (["volume", "payload"], ["1 L", "500 ml", "0.75 litres", "2 gallons", "330ml"]),
        (["power", "output"], ["5 mW", "5 MW", "5 W"]),
        (["storage", "transfer"], ["8 Mb", "8 MB", "8 Gb", "8 GB"]),
        (["length", "range"], ["2 mm", "2 Mm", "2 m"]),
        (["price", "deposit"], ["$5", "$5.50", "$50", "$1,200"]),
        (["departure", "time", "slot_start"], ["09:30", "9:45", "14:05", "6 pm"]),
        (["expiry_date", "created", "date"], ["2027-03-01", "2027-01-03", "3 May 2026"]),
    ],
    "boolean": [
        (
            ["locked", "is_active", "hasLid", "in_stock", "needs_repair", "wifi", "fees_paid", "visa_required"],
            ["true", "false"],
        )
    ],
    "role": [(["role", "job_title"], ["manager", "engineer", "nurse", "goalkeeper", "Chef", "intern"])],
    "part": [(["handle", "shirt", "led", "strap_color", "wheels"], COLORS)],
    "category": [
        (["battery", "risk_level", "signal"], ["low", "high"]),
        (
            ["from", "to", "assigned_to", "supplier", "sponsor", "teacher", "maker"],
            ["London", "Paris", "New Delhi", "Acme"],
        ),
        (["status", "order_status"], ["delayed", "cancelled", "on hold", "Paid"]),
        (["free_from", "filling", "allergens"], ["gluten", "peanuts", "soy"]),
    ],
}


@pytest.mark.parametrize("kind", NAMES_AND_VALUES_BY_KIND)
def test_description_is_unique_only_with_value_of_target(kind):
    rng = random.Random(kind)
    noun = "person" if kind == "role" else "box"
    for _ in range(40 if kind in ("label", "quantity") else 12):
        names, values = rng.choice(NAMES_AND_VALUES_BY_KIND[kind])
        name, shuffled_values = rng.choice(names), rng.sample(values, min(len(values), 7))
        stated_values, other_value = shuffled_values[: max(2, len(shuffled_values) - 1)], shuffled_values[-1]
        checker = make_checker(noun, name, stated_values)
        for index, result in enumerate(checker.describer.describe_all()):
            assert result.text, (name, stated_values[index], stated_values)
            check_result = checker.check(result.text, suggest=False)
            assert (check_result.verdict, check_result.referents) == ("unique", (str(index),)), (result.text, name)
        # This text describes object 0 as if it had `other_value`, which usually no object has.
        other_text = make_checker(noun, name, [other_value, stated_values[0]]).describer.describe("0").text
        assert checker.check(other_text, "0", suggest=False).verdict != "unique", (other_text, stated_values)


@pytest.mark.parametrize("labels", [["Save", "Save..."], ["my_notes.txt", "my-notes.txt", "my notes.txt"]])
def test_labels_that_differ_only_in_punctuation_are_distinct(labels):
    checker = make_checker("box", "text", labels)
    for index, result in enumerate(checker.describer.describe_all()):
        assert labels[index] in result.text
        assert checker.check(result.text).referents == (str(index),)


@pytest.mark.parametrize(
    ("label", "other_label"),
    [("the box", "Target"), ("box", "Target"), ("Save...", "Save"), ("Tom Jones", "Tom"), ("notes.txt", "notes")],
)
@pytest.mark.parametrize("name", ["text", "name", "title"])
def test_description_with_other_label_is_not_unique(name, label, other_label):
    text = make_checker("box", name, [other_label, "Help"]).describer.describe("0").text
    assert make_checker("box", name, [label, "Help"]).check(text, suggest=False).verdict != "unique"


def make_checker(noun, name, values):
    """Return a checker for one `noun` for each of `values`, whose descriptions can only state a value of `name`."""
    objects = [{"id": str(index), "type": noun, "attributes": {name: value}} for index, value in enumerate(values)]
    return Checker({"objects": objects}, constructs=["attribute"])
