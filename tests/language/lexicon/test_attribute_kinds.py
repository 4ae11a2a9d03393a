"""The kind of an attribute value, and the equality and wording that follow from it."""

import pytest

from solver import describe
from solver.formats.lexicon_file import load_lexicon


@pytest.mark.parametrize(
    ("name", "value", "expected_kind", "expected_text"),
    [
        ("text", "No", "label", 'labelled "No"'),
        ("apartment", "4C", "label", "apartment 4C"),
        ("aisle", "1", "number", "in aisle 1"),
        ("weightKg", "2", "quantity", "2 kg"),
        ("Price (USD)", "5", "quantity", "$5"),
        ("price_min", "5", "number", "with price min 5"),
        ("door_count", "4", "quantity", "with 4 doors"),
        ("due_date", "2027-02-01", "quantity", "due on 2027-02-01"),
        ("has_lid", "0", "boolean", "without a lid"),
        ("handle_color", "red", "part", "with the red handle"),
        ("shirt", "green", "part", "in the green shirt"),
        ("type", "hex", "role", "hex"),
        ("free_from", "gluten", "category", "free from gluten"),
        ("battery", "low", "category", "with a low battery"),
        ("status", "Delayed", "category", "delayed"),
    ],
)
def test_kind_and_wording_are_inferred(name, value, expected_kind, expected_text):
    lexicon = load_lexicon()
    assert lexicon.ontology.get_attribute_kind(name, value) == expected_kind
    assert lexicon.get_wording(name, value).text == expected_text


@pytest.mark.parametrize(
    ("kind", "value", "expected_text"),
    [
        ("label", "No", 'the box with grip "No"'),
        ("boolean", "1", "the box with a grip"),
        ("number", "7", "the box with grip 7"),
        ("quantity", "7", "the box with a grip of 7"),
        ("part", "red", "the box with the red grip"),
        ("role", "crate", "the crate"),
    ],
)
def test_declared_kind_overrides_inference(kind, value, expected_text):
    scene = make_scene("box", "grip", value, "blue" if kind in ("part", "role") else "0")
    lexicon = {"attributes": {"grip": {"kind": kind}}}
    assert describe(scene, "a", lexicon=lexicon, constructs=["attribute"]).text == expected_text


@pytest.mark.parametrize(
    ("name", "first_value", "second_value", "are_distinct"),
    [
        ("volume", "1 L", "1000 ml", False),
        ("volume", "1 L", "999 ml", True),
        ("temperature", "100 °C", "212 °F", False),
        ("price", "$5", "€6", False),
        ("departure", "2 pm", "14:00", False),
        ("expiry", "1 March 2027", "2027-03-01", False),
        ("version", "1.10", "1.1", True),
        ("text", "Save", "SAVE", False),
        ("text", "Save", "None", True),
        ("sku", "X1", "n/a", False),
        ("role", "doctor", "surgeon", False),
        ("role", "doctor", "nurse", True),
    ],
)
def test_values_are_distinct_only_if_unequal(name, first_value, second_value, are_distinct):
    result = describe(make_scene("person", name, first_value, second_value), "a")
    assert (result.text is not None) == are_distinct


@pytest.mark.parametrize(("other_type", "expected_text"), [("student", "the teacher"), ("woman", None)])
def test_occupation_excludes_only_other_occupations(other_type, expected_text):
    scene = {"objects": [{"id": "a", "type": "teacher"}, {"id": "b", "type": other_type}]}
    assert describe(scene, "a").text == expected_text


def make_scene(noun, name, *values):
    return {
        "objects": [
            {"id": key, "type": noun, "attributes": {name: value}} for key, value in zip("ab", values, strict=True)
        ]
    }
