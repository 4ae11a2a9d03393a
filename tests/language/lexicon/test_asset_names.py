"""Asset names and colour lists, as engines write them."""

import pytest

from solver import Dialogue, InputError, check, describe
from solver.formats.lexicon_file import load_lexicon


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("SM_CoffeeMug_01a", "the coffee mug"),
        *(
            (name, "the mug")
            for name in (
                "mug_LOD0",
                "Mug (Clone)",
                "Mug(Clone)(Clone)",
                "Mug.003",
                "Mug (2)",
                "Mug Variant",
                "Mug_02b",
                "BP_Mug_C_12",
                "BP_Mug_C_UAID_00D861FA12_17",
                "@Mug@42",
                "Mug2-col",
            )
        ),
    ],
)
def test_asset_name_is_said_and_understood_as_its_noun(name, expected):
    scene = {"objects": [{"id": "a", "type": name}, {"id": "b", "type": "SM_Table_01"}]}
    assert (describe(scene, "a").text, check(scene, "the mug").referents) == (expected, ("a",))


@pytest.mark.parametrize(
    "name",
    ["vitamin_c", "zone_b", "T-shirt", "bottle_2l", "A4 paper", "usb_c", "wire mesh", "prop_sword", "BP monitor"],
)
def test_typed_name_is_unchanged(name):
    assert load_lexicon("english").ontology.normalize_type(name) == name


def test_color_in_asset_name_is_a_default_attribute():
    stated = {"id": "c", "type": "SM_Mug_Red", "attributes": {"colour": "green"}}
    scene = {"objects": [{"id": "a", "type": "SM_Prop_Mug_Red_B"}, {"id": "b", "type": "SM_Mug_Blue"}, stated]}
    assert [describe(scene, target).text for target in "abc"] == ["the red mug", "the blue mug", "the green mug"]


@pytest.mark.parametrize(
    ("name", "expected", "user_text"),
    [
        ("Door_Iron", "the door", "the iron door"),
        ("Wall_North", "the north wall", "the north wall"),
        ("Crate_Damaged_01", "the damaged crate", "the damaged crate"),
        ("SM_Door_Left", "the door", "the door"),
        ("SM_Door_Front", "the front door", "the front door"),
        ("SM_Torch_Wall_A", "the wall torch", "the torch"),
        ("SM_Castle_Wall", "the castle wall", "the wall"),
        ("SM_Coffee_Table", "the coffee table", "the table"),
        ("SM_Table_Coffee", "the coffee table", "the table"),
        ("SM_Wine_Glass", "the wine glass", "the glass"),
        ("SM_Chair_Arm", "the chair arm", "the arm"),
        ("SM_Key_Chest", "the key chest", "the key"),
        ("SM_Key_Chest", "the key chest", "the chest"),
        ("HealthPotion_01", "the health potion", "the potion"),
    ],
)
def test_head_noun_is_found_in_either_word_order(name, expected, user_text):
    scene = {"objects": [{"id": "a", "type": name}, {"id": "b", "type": "dog"}]}
    assert (describe(scene, "a").text, check(scene, user_text).referents) == (expected, ("a",))


def test_head_noun_resolves_after_confirmation():
    dialogue = Dialogue({"objects": [{"id": "a", "type": "HealthPotion_01"}, {"id": "b", "type": "crate"}]})
    dialogue.hear("the potion")
    turn = dialogue.hear("yes")
    assert (turn.act, turn.referents) == ("resolved", ("a",))


def make_mugs(color):
    colors = {"a": color, "b": "blue"}
    return {"objects": [{"id": key, "type": "mug", "attributes": {"color": value}} for key, value in colors.items()]}


@pytest.mark.parametrize("color", [[1, 0, 0], [0.8, 0.1, 0.1, 1], [200, 30, 30], [200.5, 30, 30, 255], [255, 0, 0, 1]])
def test_list_of_channels_is_a_measured_color(color):
    assert describe(make_mugs(color), "a").text == "the red mug"


@pytest.mark.parametrize("color", [[300, 0, 0], [-1, 0, 0], [2.5, 0.1, 0.1]])
def test_channels_without_clear_scale_are_refused(color):
    with pytest.raises(InputError, match=r"objects\[0\].attributes.color: expected channels"):
        describe(make_mugs(color), "a")
