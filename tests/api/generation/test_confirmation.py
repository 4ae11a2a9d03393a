"""The second cue that is added to a description for a hearer who must search a room."""

import random

import pytest
from msgspec import structs

from benchmarks.rooms import generate_furnished_room
from solver import Checker, Describer, check, cross_check, instruct
from tests.scenes import make_object

DOOR = make_object("door", "door", [0, 0, 1], [1, 0.1, 2])
WINDOW = make_object("window", "window", [8, 0, 1], [1, 0.1, 1])
LARGE_TABLE = make_object("a", "table", [0, 2.5, 0.4], [2, 1, 0.8])
SMALL_TABLE = make_object("b", "table", [8, 2.5, 0.4], [0.8, 0.6, 0.8])
# With the noun, "larger" costs 2.
COSTS = {
    "entry": 1,
    "generic_head": False,
    "constructs": {"comparison": 0, "faced": 9, "view": 9, "place": 9, "group": 9},
    "entries": {"type": [0, 1], "comparison=closest": 1, "comparison=farthest": 2, "comparison": 9, "relation": 9}
    | {"comparison=largest": 0},
}


def create_describer(objects=(LARGE_TABLE, SMALL_TABLE, DOOR, WINDOW), margin=3, viewer="none", **entries):
    scene = {"objects": objects, "viewer": viewer, "reach": 1.5}
    costs = COSTS | {"confirmation_margin": margin, "entries": COSTS["entries"] | entries}
    return Describer(scene, costs=costs)


def describe_table(describer):
    """Return the text for the table "a". Assert that it resolves to that table."""
    text = describer.describe("a").text
    assert check(describer.scene, text, "a").verdict == "unique", text
    return text


def test_cheapest_second_cue_within_margin_is_added_at_no_cost():
    # The cue alone costs 4: 2 for "closest to" and 2 for "the door".
    describer = create_describer(margin=2)
    assert (describe_table(describer), describer.describe("a").cost) == ("the larger table, closest to the door", 2)
    assert describe_table(create_describer(margin=1.9)) == "the larger table"
    assert cross_check(describer, "a").result.text == describe_table(describer)


def test_second_distance_is_coordinated_and_has_another_landmark():
    describer = create_describer(**{"comparison=largest": 9})
    assert describe_table(describer) == "the table closest to the door and farthest from the window"


def test_relation_precedes_distance():
    sofa = make_object("sofa", "sofa", [-1.7, 2.5, 0.4], [1, 2, 0.8])
    entries = {"comparison=largest": 9, "comparison=farthest": 9, "relation=next-to": 2, "type=door": [0, 0]}
    describer = create_describer([LARGE_TABLE, SMALL_TABLE, DOOR, sofa], **entries)
    assert describe_table(describer) == "the table next to the sofa, closest to the door"


def test_small_movable_landmark_confirms_nothing():
    mug = make_object("mug", "mug", [0, 0, 0.05], [0.1, 0.1, 0.1])
    assert describe_table(create_describer([LARGE_TABLE, SMALL_TABLE, mug])) == "the larger table"


def test_attribute_or_known_viewpoint_needs_no_confirmation():
    tables = [LARGE_TABLE | {"attributes": {"color": "red"}}, SMALL_TABLE | {"attributes": {"color": "blue"}}]
    assert describe_table(create_describer([*tables, DOOR], margin=9, color=-0.5)) == "the red table"
    assert describe_table(create_describer(viewer="far", extreme=9)) == "the larger table"


def test_ranked_results_and_instruction_with_goal_have_no_confirmation():
    describer = create_describer([LARGE_TABLE, SMALL_TABLE, DOOR, make_object("mug", "mug", [4, 4, 0], [0.1] * 3)])
    assert describer.top("a", 1)[0].text == "the larger table"
    assert instruct(describer, "put", "mug", goal="a").text == "put the mug on the larger table"


def test_text_is_not_reused_once_its_confirmation_is_false():
    describer = create_describer([LARGE_TABLE, SMALL_TABLE, DOOR])
    result = describer.describe("a")
    moved = describer.update([{"id": "door", "position": [8, 0, 1]}])
    assert moved.is_distinguishing(
        result.with_fields(description=structs.replace(result.description, confirmation=None))
    )
    assert moved.describe("a", previous=result).text == "the larger table, farthest from the door"


@pytest.mark.parametrize("seed", range(6))
def test_confirmed_texts_in_random_room_resolve_to_their_targets(seed):
    costs = {"entry": 1, "generic_head": False, "entries": {"color": 5}, "confirmation_margin": 9}
    describer = Describer(generate_furnished_room(20, random.Random(seed)), costs=costs)
    results = [result for result in describer.describe_all() if result.text and result.description.confirmation]
    checker = Checker(describer)
    assert {checker.check(result.text, result.target).verdict for result in results} == {"unique"}


def test_confirmation_follows_stated_room():
    objects = [item | {"room": "office"} for item in (LARGE_TABLE, SMALL_TABLE, DOOR, WINDOW)]
    objects.append(make_object("c", "table", [20, 2.5, 0.4], [2, 1, 0.8], room="kitchen"))
    assert describe_table(create_describer(objects)) == "the larger table in the office, closest to the door"
    text = describe_table(create_describer(objects, **{"comparison=largest": 9}))
    assert text == "the table closest to the door in the office and farthest from the window"
