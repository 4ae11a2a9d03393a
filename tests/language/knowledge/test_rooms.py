"""Descriptions and their resolution in scenes with several rooms."""

import pytest

from solver import describe
from tests.scenes import check_text, describe_target, make_object

HOUSE_OBJECTS = [
    make_object("a", room="kitchen"),
    make_object("b", room="bedroom"),
    make_object("l", "lamp", room="bedroom"),
]


@pytest.mark.parametrize("other_room", ["living room", "Living_Room ", "LivingRoom", "the livingroom"])
def test_room_names_are_normalized(other_room):
    objects = [make_object("a", at=[0, 0], room="living room"), make_object("b", at=[1, 0], room=other_room)]
    assert describe_target(objects, "a") == "the mug on the left"


@pytest.mark.parametrize(
    ("room", "room_phrase"),
    [
        ("Kitchen", "in the kitchen"),
        ("living_room", "in the living room"),
        ("room-3", "in room 3"),
        ("Bedroom2", "in bedroom 2"),
        ("12", "in room 12"),
        ("ward B", "in ward B"),
        ("Anna's office", "in Anna's office"),
    ],
)
def test_room_name_is_realised_and_parsed(room, room_phrase):
    objects = [make_object("a", room=room), make_object("b", room="garage")]
    assert describe_target(objects, "a") == f"the mug {room_phrase}"
    assert check_text(objects, f"the mug {room_phrase}") == "unique a"


def test_room_is_omitted_only_for_hearer_in_that_room():
    assert describe_target(HOUSE_OBJECTS, "a", viewer={"room": "Kitchen"}) == "the mug"
    assert describe_target(HOUSE_OBJECTS, "b", viewer={"room": "Kitchen"}) == "the mug in the bedroom"
    assert describe_target(HOUSE_OBJECTS[:1], "a", viewer={"room": "hall"}) == "the mug in the kitchen"


@pytest.mark.parametrize(
    ("text", "viewer", "expected"),
    [
        ("the mug", None, "ambiguous a b"),
        ("the mug", {"room": "bedroom"}, "unique b"),
        ("the lamp", {"room": "kitchen"}, "unique l"),
        ("in the bedroom, the mug", {"room": "kitchen"}, "unique b"),
        ("the mug that is in the bedroom", None, "unique b"),
        ("the lamp in the kitchen", None, "false"),
    ],
)
def test_text_resolves_in_named_room_or_else_first_in_hearer_room(text, viewer, expected):
    assert check_text(HOUSE_OBJECTS, text, viewer=viewer) == expected


def test_room_name_inside_object_type_is_not_parsed_as_room():
    objects = [*HOUSE_OBJECTS, make_object("t", "kitchen table", room="bedroom")]
    assert check_text(objects, "the mug in the kitchen table", relations=[["b", "in", "t"]]) == "unique b"


def test_stated_room_applies_to_every_conjunct():
    text = describe_target(HOUSE_OBJECTS, ["b", "l"])
    assert (text, check_text(HOUSE_OBJECTS, text)) == ("the mug and the lamp, both in the bedroom", "unique b l")


@pytest.mark.parametrize("missing_room", [None, "", "n/a"])
def test_unknown_room_object_is_distractor_everywhere_and_has_no_direction(missing_room):
    objects = [make_object("a", at=[0, 0], room="kitchen"), make_object("b", at=[1, 0], room=missing_room)]
    assert describe_target(objects, "a") is describe_target(objects, "b") is None
    assert describe({"objects": objects}, "a").reason.endswith("b has no room")


def test_unknown_room_target_is_distinguished_from_whole_scene():
    objects = [
        make_object("a", room="kitchen", color="red"),
        make_object("b", room="hall", color="blue"),
        make_object("c", color="green"),
    ]
    assert describe_target(objects, "c") == "the green mug"
    assert describe_target(objects, "a") == "the red mug in the kitchen"


def test_object_inherits_room_of_its_supporter():
    objects = [
        make_object("a"),
        make_object("b"),
        make_object("t", "table", room="kitchen"),
        make_object("d", "desk", room="study"),
    ]
    assert describe_target(objects, "a", relations=[["a", "on", "t"], ["b", "on", "d"]]) == "the mug in the kitchen"


@pytest.mark.parametrize("other_room", ["master bedroom", "bedroom 2"])
def test_room_name_does_not_exclude_confusable_room(other_room):
    objects = [make_object("a", room="bedroom"), make_object("b", room=other_room)]
    assert (describe_target(objects, "a"), describe_target(objects, "b") is None) == (None, False)


def test_pose_in_another_room_gives_no_direction():
    objects = [
        make_object("a", at=[0, 2], room="hall"),
        make_object("b", at=[1, 2], room="hall"),
        make_object("c", at=[9, 9], room="den"),
    ]
    pose = {"position": [0, 0], "heading": 90}
    assert describe_target(objects, "a", "core", viewer=pose | {"room": "hall"}) == "the mug on the left"
    assert describe_target(objects, "a", "extreme,deictic", viewer=pose | {"room": "den"}) is None
