"""Superlatives and comparatives of quantities in generated descriptions."""

from pathlib import Path

import pytest

from solver import Describer, check
from solver.language.syntax.description import Comparison, Phrase

RELEASES_DIRECTORY = Path(__file__).parents[1] / "releases"
SUPERLATIVE_COSTS = {"entry": 1, "generic_head": False, "entries": {"comparison=lowest": -2, "comparison=highest": -2}}


def make_scene(noun, name, values, **fields):
    """Return a scene with an object o0, o1, ... for each of `values` of the attribute `name`. None is missing."""
    objects = [
        {"id": f"o{index}", "type": noun, "attributes": {} if value is None else {name: value}}
        for index, value in enumerate(values)
    ]
    return {"objects": objects, **fields}


@pytest.mark.parametrize(
    ("noun", "name", "values", "expected"),
    [
        ("kettle", "price", [20, 35, 60], "the cheapest kettle"),
        ("kettle", "price", [35, 20, 60], "the kettle with a price of 35"),
        ("dog", "age", [12, 3], "the older dog"),
        ("drone", "battery", ["8%", "55%", "90%"], "the drone with the lowest battery"),
        ("parcel", "weight", ["2 kg", "900 g"], "the heavier parcel"),
        ("flask", "volume", ["250 ml", "1 L"], "the 250 ml flask"),
        ("vial", "dose", ["5 mg", "50 mg"], "the 5 mg vial"),
    ],
)
def test_default_costs_choose_between_superlative_and_value(noun, name, values, expected):
    scene = make_scene(noun, name, values)
    assert Describer(scene).describe("o0").text == expected
    assert check(scene, expected, "o0").verdict == "unique"


@pytest.mark.parametrize("options", [{}, {"presolve": False}, {"backend": "pulp"}], ids=str)
@pytest.mark.parametrize(
    ("prices", "is_described"), [([20, 35, 35], True), ([20, 35, None], False), ([20, 20, 35], False)]
)
def test_superlative_needs_strictly_outranked_value_of_every_distractor(options, prices, is_described):
    scene = make_scene("kettle", "price", prices)
    describer = Describer(scene, costs=SUPERLATIVE_COSTS, constructs="comparison", **options)
    cheapest = Phrase(("o0",), "kettle", (Comparison("lowest", attribute="price"),))
    assert describer.describe("o0").description == (cheapest if is_described else None)
    assert (describer.get_context(None).interpreter.find_error(cheapest, ["o0"]) is None) == is_described


def test_json_tree_names_quantity():
    description = Describer(make_scene("kettle", "price", [60, 20])).describe("o0").to_dict()["description"]
    assert [*description["modifiers"]] == [{"kind": "comparison", "name": "highest", "attribute": "price"}]


def test_superlative_names_quantity_if_adjective_could_mean_geometry():
    scene = make_scene("flask", "volume", ["250 ml", "1 L"])
    for index, length in enumerate((0.4, 0.2)):
        scene["objects"][index] |= {"position": [index, 0, 0], "extent": [length] * 3}
    text = Describer(scene, costs=SUPERLATIVE_COSTS, constructs="comparison").describe("o0").text
    assert text == "the flask with the lower volume"
    assert check(scene, text, "o0").verdict == "unique"


@pytest.mark.parametrize(
    "path", sorted(RELEASES_DIRECTORY.glob("*/**/costs/people.yaml")), ids=lambda path: path.parts[-4]
)
def test_released_cost_model_offers_no_superlative(path):
    result = Describer(make_scene("kettle", "price", [20, 35]), costs=str(path)).describe("o0")
    assert result.text == "the kettle with a price of 20"


@pytest.mark.parametrize(
    ("name", "values", "expected"),
    [
        ("number", [4, 9], "kettle 4"),
        ("serial", ["KT-41", "KT-77"], "KT-41"),
        ("number", [4, 4], "the cheaper kettle"),
        ("number", [4, None], "the cheaper kettle"),
    ],
)
def test_default_costs_prefer_identifier_that_singles_out_target(name, values, expected):
    scene = make_scene("kettle", "price", [20, 35])
    for scene_object, value in zip(scene["objects"], values, strict=True):
        scene_object["attributes"] |= {} if value is None else {name: value}
    assert expected in Describer(scene).describe("o0").text
