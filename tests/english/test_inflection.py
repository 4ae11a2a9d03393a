"""Plurals, articles, owners, names and numbers."""

import subprocess
import sys

import pytest

from solver import check, describe
from solver.english.inflection import begins_with_vowel_sound
from tests.scenes import make_object


@pytest.mark.parametrize(
    ("type_name", "expected"),
    [
        ("can of beans", "the two cans of beans"),
        ("mother-in-law", "the two mothers in law"),
        ("fireman", "the two firemen"),
        ("shaman", "the two shamans"),
        ("werewolf", "the two werewolves"),
        ("chef", "the two chefs"),
        ("cutlery", "the two pieces of cutlery"),
        ("garden furniture", "the two pieces of garden furniture"),
        ("scissors", "the two pairs of scissors"),
        ("books", "the two sets of books"),
        ("lens", "the two lenses"),
        ("The Black Pearl", "the two Black Pearls"),
    ],
)
def test_plural_inflects_head_noun(type_name, expected):
    scene = {"objects": [make_object("a", type_name), make_object("b", type_name)]}
    assert describe(scene, ["a", "b"]).text == expected
    assert check(scene, expected, ["a", "b"]).verdict == "unique"


def test_indefinite_article_depends_on_initial_sound():
    vowel_sound_names = [
        "hour",
        "umbrella",
        "LED",
        "MRI scanner",
        "SUV",
        "X-ray",
        "8 ball",
        "11 mm bolt",
        "unopened box",
        "HDMI cable",
    ]
    consonant_sound_names = [
        "USB hub",
        "usb hub",
        "UFO",
        "unicorn",
        "U-bolt",
        "European",
        "one-way sign",
        "RAM stick",
        "LEGO brick",
        "TV",
    ]
    assert [
        name for name in vowel_sound_names + consonant_sound_names if begins_with_vowel_sound(name)
    ] == vowel_sound_names


@pytest.mark.parametrize(
    ("name", "values", "expected"),
    [
        ("owner", ("Ines", "Bo"), "Ines's box"),
        ("owner", ("teacher", "Bo"), "the teacher's box"),
        ("owner", ("me", "you"), "my box"),
        ("name", ("Rex", "Max"), "the box named Rex"),
        ("label", ("FRAGILE", "TOYS"), "the box labelled FRAGILE"),
        ("contents", ("nails", "screws"), "the box of nails"),
        ("contents", ("empty", "screws"), "the empty box"),
        ("size", (3, 4), "the size 3 box"),
        ("age", (7, 9), "the 7-year-old box"),
        ("number", (7, 9), "box 7"),
        ("weight", ("2 kg", "5 kg"), "the 2 kg box"),
    ],
)
def test_attribute_wording_and_position(name, values, expected):
    scene = {
        "objects": [
            make_object(object_id, "box") | {"attributes": {name: values[index]}}
            for index, object_id in enumerate("ab")
        ]
    }
    assert describe(scene, "a", constructs=["attribute"]).text == expected
    assert check(scene, expected, "a").verdict == "unique"


def test_adjectives_follow_owner_in_conventional_order():
    target_attributes = {
        "material": "wood",
        "origin": "Dutch",
        "color": "red",
        "shape": "round",
        "size": "large",
        "owner": "Bo",
    }
    distractor_attributes = {
        "material": "metal",
        "origin": "Greek",
        "color": "blue",
        "shape": "square",
        "size": "small",
        "owner": "Al",
    }
    objects = [
        make_object("a", "box", **target_attributes),
        *(
            make_object(name, "box", **target_attributes | {name: distractor_attributes[name]})
            for name in target_attributes
        ),
    ]
    assert describe({"objects": objects}, "a").text == "Bo's large round red Dutch wooden box"


@pytest.mark.parametrize(("category", "expected_noun"), [("people", "person"), ("cars", "car"), ("skis", "skis")])
def test_plural_coco_category_is_singularized(tmp_path, category, expected_noun):
    (path := tmp_path / "coco.json").write_text(
        f"""{{"images": [{{"id": 1, "width": 99, "height": 99}}], "categories": [{{"id": 1, "name": "{category}"}}],
        "annotations": [{{"id": 1, "image_id": 1, "category_id": 1, "bbox": [9, 9, 50, 50]}}]}}"""
    )
    assert describe(path, "1").text == f"the {expected_noun}"


def test_inflect_is_imported_only_for_possibly_irregular_plural():
    program = (
        "import sys; from solver import check, describe\n"
        "for type_name in 'gizmo tray', 'snowman':\n"
        "    scene = {'objects': [{'id': object_id, 'type': type_name} for object_id in 'ab']}\n"
        "    check(scene, describe(scene, ['a', 'b']).text); print('inflect' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout == "False\nTrue\n"
