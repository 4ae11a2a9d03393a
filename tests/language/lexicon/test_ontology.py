"""Two names exclude each other only when nothing links them."""

import csv
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import Describer, describe, read_scenes
from solver.formats.lexicon_file import load_lexicon
from tests.scenes import check_text, describe_target, make_object


def are_confusable(attribute, first_name, second_name, **options):
    """Return whether either of two objects, which differ only in their value of `attribute`, has no description."""
    pair = [
        make_object(object_id, name) if attribute == "type" else make_object(object_id, "blorp", **{attribute: name})
        for object_id, name in (("a", first_name), ("b", second_name))
    ]
    return None in (
        describe_target(pair, "a", "attribute", **options),
        describe_target(pair, "b", "attribute", **options),
    )


@pytest.mark.parametrize(
    ("first_name", "second_name"),
    [
        ("bird", "sparrow"),
        ("tool", "chisel"),
        ("pet", "poodle"),
        ("jar", "jar of honey"),
        ("milk carton", "carton of milk"),
        ("apple", "apple slice"),
        ("mug", "coffeemug"),
        ("Crate_01", "Crate_02"),
        ("barrel", "Barrel (3)"),
        ("rock", "Rock(Clone)"),
        ("blorp.001", "blorp.002"),
        ("tooth brush", "toothbrush"),
        ("wolf", "wolves"),
        ("wooden chair", "office chair"),
        ("lamp", "#N/A"),
        ("hob", "stovetop"),
        ("caf\u00e9", "cafe"),
        ("juice box", "drink box"),
        ("garbanzo bean", "chickpea"),
    ],
)
def test_linked_nouns_are_confusable(first_name, second_name):
    assert are_confusable("type", first_name, second_name)


@pytest.mark.parametrize(
    ("first_name", "second_name"),
    [
        ("cat", "man"),
        ("pot", "toilet"),
        ("toaster", "person"),
        ("table", "table lamp"),
        ("jar of honey", "jar of jam"),
        ("Tupolev 134", "Tupolev 154"),
        ("blorp", "wug"),
        ("zzaaq", "zzabq"),
    ],
)
def test_unlinked_nouns_exclude_each_other(first_name, second_name):
    assert not are_confusable("type", first_name, second_name)


@pytest.mark.parametrize(
    ("attribute", "first_name", "second_name", "is_linked"),
    [
        ("color", "green", "teal", True),
        ("color", "crimson", "scarlet", True),
        ("color", "red", "reddish brown", True),
        ("color", "blue", "blue/white", True),
        ("color", "red", "#b3202a", True),
        ("color", "blue", "#b3202a", False),
        ("color", "light blue", "navy", False),
        ("color", "cyan", "green", False),
        ("shirt", "red", "burgundy", True),
        ("material", "metal", "pewter", True),
        ("material", "oak", "steel", False),
        ("state", "dirty", "grimy", True),
        ("shape", "cone shaped", "conical", True),
        ("pattern", "striped", "spotted", False),
        ("weight", "1,000", 1e3, True),
        ("weight", "2.50 kg", "2,5kg", True),
        ("weight", "1 kg", "1000 g", True),
        ("weight", 1, 2, False),
        ("weight", 1.5, 15, False),
        ("weight", -1, 1, False),
        ("legs", "four", 4, True),
        ("size", "large", 44, True),
        ("wheels", True, 4, True),
        ("locked", "no", 0, True),
        ("locked", True, 0, False),
        ("finish", "blorpy", "wuggy", False),
    ],
)
def test_values_are_confusable_only_if_linked(attribute, first_name, second_name, is_linked):
    assert are_confusable(attribute, first_name, second_name) == is_linked


@pytest.mark.parametrize(
    "placeholder", ["#N/A", "#VALUE!", "<NA>", "null", "None", "n.a.", "\u2014", "TBD", "not specified"]
)
def test_missing_value_is_neither_stated_nor_excluded(placeholder):
    pair = [make_object("a", color="red"), make_object("b", color=placeholder)]
    assert describe_target(pair, "a") is describe_target(pair, "b") is None


def test_compound_value_excludes_object_with_only_one_part():
    pair = [make_object("a", color="red and white"), make_object("b", color="red")]
    assert (describe_target(pair, "a"), describe_target(pair, "b", "attribute")) == ("the red and white mug", None)


def test_instance_suffix_is_not_stated():
    assert describe_target([make_object("a", "chair_01"), make_object("b", "Table_01")], "a") == "the chair"


def test_measured_color_is_stated_by_basic_name():
    pair = [make_object("a", color="#b3202a"), make_object("b", color="rgb(30, 60, 200)")]
    assert describe_target(pair, "a") == "the red mug"


@pytest.mark.parametrize(
    ("noun", "word", "distractor_type"),
    [("cup", "coffee", "coffee cup"), ("house", "green", "greenhouse"), ("door", "glass", "glass door")],
)
def test_attribute_does_not_exclude_distractor_with_same_qualifier(noun, word, distractor_type):
    pair = [make_object("a", noun, material=word), make_object("b", distractor_type, material="blorpy")]
    assert describe_target(pair, "a", "attribute") is None


def test_wordnet_hypernym_fits_its_hyponym():
    assert check_text([make_object("a", "sparrow"), make_object("b", "mug")], "the bird") == "unique a"


def test_user_lexicon_adds_and_removes_links():
    assert are_confusable("type", "blorp", "wug", lexicon={"links": {"type": {"blorp": "wug, zorp"}}})
    assert are_confusable("type", "zorp", "wug", lexicon={"alike": {"type": ["blorp, Wug, zorp"]}})
    assert are_confusable("finish", "zorp", "wug", lexicon={"alike": {"any": [["wug", "zorp"]]}})
    assert are_confusable("type", "dog", "wug", lexicon={"nouns": {"wug": {"kind_of": "poodle"}}})
    assert not are_confusable("type", "bird", "sparrow", lexicon={"unlike": {"type": {"bird": "sparrow"}}})
    assert not are_confusable("type", "dog", "puppy", lexicon={"unlike": {"type": {"dog": "puppy"}}})
    assert not are_confusable("type", "bird", "sparrow", lexicon={"wordnet": False})


def test_user_lexicon_applies_when_reading_detections(tmp_path):
    boxes = [(1, "blorp", [10, 10, 200, 200]), (2, "wug", [10, 10, 200, 160])]
    detections = [
        {"id": detection_id, "image_id": 1, "category_name": name, "bbox": box, "score": 1 - detection_id / 10}
        for detection_id, name, box in boxes
    ]
    (path := tmp_path / "found.json").write_text(json.dumps(detections))
    lexicon = {"nouns": {"blorp": {"synonyms": "wug"}}}
    assert [len(next(read_scenes(path, **options)).objects) for options in ({}, {"lexicon": lexicon})] == [2, 1]
    assert describe(path, 2, lexicon=lexicon).target == ("1",)


VALUE_WORD_STRATEGY = st.sampled_from(
    [*sorted(load_lexicon().ontology.adjectives), "light", "dark", "and", "1", "0.5", "kg", "#fff", "of", "/"]
)


@given(st.sampled_from(["color", "size", "look"]), st.lists(VALUE_WORD_STRATEGY, min_size=1, max_size=4).map(" ".join))
def test_any_value_fits_all_objects_that_have_it(attribute, value):
    objects = [make_object(object_id, **{attribute: value}) for object_id in "ab"]
    knowledge = Describer({"objects": objects}).get_context(None).knowledge
    assert {knowledge.get_attribute_extension(*pair) for pair in knowledge.list_realisable_attributes(0)} <= {(0b11, 0)}


def test_indexed_name_lookup_finds_links_among_many_names():
    names = [
        "dog",
        "puppy",
        "cat",
        "skier",
        "man",
        *(f"zz{first_letter}{second_letter}q" for first_letter in "abcde" for second_letter in "abcdefgh"),
    ]
    describer = Describer({"objects": [make_object(name, name) for name in names]})
    undescribed_ids = [result.target[0] for result in describer.describe_all() if not result.text]
    assert undescribed_ids == ["dog", "puppy", "skier", "man"]


def test_error_rates_on_labelled_pairs_are_low():
    """The pairs were labelled by a model that had not seen the ontology."""
    with Path(__file__).parent.with_name("pairs.tsv").open(encoding="utf-8") as file:
        pairs = list(csv.DictReader(file, delimiter="\t"))
    misclassified_labels = [
        pair["label"] for pair in pairs if are_confusable(*list(pair.values())[:3]) != (pair["label"] == "linked")
    ]
    assert len(pairs) == 300
    assert misclassified_labels.count("linked") <= 0.02 * 150
    assert misclassified_labels.count("distinct") <= 0.1 * 150
