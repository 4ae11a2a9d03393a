"""An unasserted relation is false only if neither the asserted relations nor the geometry suggest it."""

import pytest

from solver import Describer, Pose, check, read_scenes
from solver.formats.scenes.native import to_scene
from solver.scene.transitive_closure import compute_transitive_closure
from tests.scenes import check_text, describe_target, make_object

UNPOSITIONED_OBJECTS = [make_object("a"), make_object("b"), make_object("x", "tray"), make_object("l", "lamp")]


@pytest.mark.parametrize(
    ("target_relation", "other_relations"),
    [
        ("near", [["b", "touching", "l"]]),
        ("near", [["b", "left-of", "l"]]),
        ("next-to", [["b", "near", "l"]]),
        ("below", [["b", "under", "l"]]),
        ("behind", [["b", "behind", "x"], ["l", "in-front-of", "x"]]),
        ("on", [["b", "on", "x"], ["x", "on", "l"]]),
        ("on", [["b", "in", "x"], ["x", "on", "l"]]),
        ("in", [["b", "on", "x"], ["x", "in", "l"]]),
        ("next-to", [["b", "on", "x"], ["x", "next-to", "l"]]),
        ("left-of", [["b", "left-of", "x"], ["l", "on", "x"]]),
        ("under", [["l", "on", "b"]]),
    ],
)
def test_suggested_relation_keeps_distractor_unless_declared_complete(target_relation, other_relations):
    relations = [["a", target_relation, "l"], *other_relations]
    assert describe_target(UNPOSITIONED_OBJECTS, "a", "relation", relations=relations) is None
    if target_relation != "under":
        assert describe_target(
            UNPOSITIONED_OBJECTS, "a", "relation", relations=relations, complete=[target_relation]
        ).endswith("the lamp")


def test_unsuggested_relation_excludes_distractor():
    relations = [["a", "on", "x"], ["b", "next-to", "x"]]
    assert describe_target(UNPOSITIONED_OBJECTS, "a", relations=relations) == "the mug on the tray"


def test_transitivity_and_implication_make_text_true():
    assert (
        check_text(UNPOSITIONED_OBJECTS[1:], "the mug in the lamp", relations=[["b", "in", "x"], ["x", "in", "l"]])
        == "unique b"
    )
    assert (
        check_text(UNPOSITIONED_OBJECTS[1:], "the mug near the lamp", relations=[["b", "next-to", "l"]]) == "unique b"
    )


def test_never_asserted_relation_excludes_no_candidate():
    assert (
        check_text(UNPOSITIONED_OBJECTS, "the mug touching the lamp", relations=[["a", "likes", "x"]])
        == "ambiguous a b"
    )


def test_transitive_closure_terminates_on_cycle():
    assert compute_transitive_closure({0: [1], 1: [2], 2: [0, 3]}) == dict.fromkeys(range(3), 0b1111)


@pytest.mark.parametrize(
    ("object_type", "relation", "landmark_type", "expected_text"),
    [
        ("table", "on", "vase", "the table with the vase on it"),
        ("wall", "on", "clock", None),
        ("table", "under", "cat", None),
        ("box", "in", "cat", "the box with the cat in it"),
        ("shirt", "in", "man", None),
    ],
)
def test_inverse_relation_is_stated_only_if_true(object_type, relation, landmark_type, expected_text):
    objects = [make_object("a", object_type), make_object("b", object_type), make_object("o", landmark_type)]
    assert describe_target(objects, "a", "relation", relations=[["o", relation, "a"]]) == expected_text


POSITIONED_OBJECTS = [
    make_object("l", "lamp", [0, 0]),
    make_object("a", at=[0.4, 0]),
    make_object("b", at=[6, 0]),
    make_object("d", "door", [3, 3]),
]


@pytest.mark.parametrize("preposition", ["near", "close to", "next to", "by"])
def test_proximity_is_derived_from_geometry(preposition):
    assert check_text(POSITIONED_OBJECTS, f"the mug {preposition} the lamp") == "unique a"


def test_geometry_keeps_distractor_without_asserted_relation():
    objects, relations = [*POSITIONED_OBJECTS, make_object("c", at=[-0.4, 0])], [["a", "near", "l"]]
    assert check_text(objects, "the mug near the lamp", relations=relations) == "ambiguous a c"
    assert check_text(objects, "the mug near the lamp", relations=relations, complete=["near"]) == "unique a"


def test_object_within_asserted_near_distance_may_be_near():
    objects = [*POSITIONED_OBJECTS, make_object("c", at=[0, 5.5])]
    assert check_text(objects, "the mug near the lamp", relations=[["b", "near", "l"]], reach=1) == "ambiguous a b c"


def test_object_on_stack_may_be_on_its_supporter():
    objects = [
        make_object("t", "table", [0, 0, 0.4], [2, 1, 0.8]),
        make_object("a", at=[-0.6, 0, 0.85], extent=[0.1, 0.1, 0.1]),
        make_object("x", "crate", [0.4, 0, 1.05], [0.5, 0.5, 0.5]),
        make_object("b", at=[0.4, 0, 1.35], extent=[0.1, 0.1, 0.1]),
    ]
    assert check_text(objects, "the mug on the table") == "ambiguous a b"


def test_under_excludes_objects_outside_footprint():
    cabinets = [make_object(str(x), "cabinet", [x, 0, 0.35], [0.5, 0.5, 0.7]) for x in (0, 0.6, 1.2)]
    sink = make_object("s", "sink", [0, 0, 0.85], [0.5, 0.4, 0.2])
    assert check_text([sink, *cabinets], "the cabinet under the sink") == "unique 0"


@pytest.mark.parametrize("complete", [None, ["left-of"]])
def test_asserted_direction_holds_only_for_original_viewer(complete):
    scene = to_scene({"objects": UNPOSITIONED_OBJECTS, "relations": [["a", "left-of", "l"]], "complete": complete})

    def describe_for_viewer(viewer):
        return Describer(scene.with_viewer(viewer), constructs="relation").describe("a").text

    actual_texts = describe_for_viewer("far"), describe_for_viewer(Pose((0, 9), 270))
    assert actual_texts == ("the mug to the left of the lamp", None)


def test_viewpoint_attribute_holds_only_for_original_viewer():
    scene = to_scene({"objects": [make_object("a", orientation="left"), make_object("b", orientation="right")]})
    assert Describer(scene).describe("a").text == "the mug facing left"
    assert Describer(scene.with_viewer(Pose((0, 9), 270))).describe("a").text is None


def test_on_is_not_derived_for_immovable_object():
    def is_on_table(object_type):
        objects = [
            make_object("t", "table", [0, 0, 0.4], [2, 1, 0.8]),
            make_object("a", object_type, [0, 0, 0.9], [0.2, 0.2, 0.2]),
        ]
        return check_text(objects, f"the {object_type} on the table").split()[0] == "unique"

    assert (is_on_table("mug"), is_on_table("window")) == (True, False)


def test_negation_is_forbidden_for_unseen_type():
    objects = [make_object("a", "man"), make_object("b", "man"), make_object("h", "hat")]
    relations = [["b", "wearing", "h"]]
    assert describe_target(objects, "a", relations=relations).endswith("not wearing a hat")
    assert describe_target(objects, "a", relations=relations, unseen=["hat"]) is None


def test_few_cabinets_are_under_sink_or_counter_in_thor_kitchen(data):
    """None of the 28 cabinets is under the sink, and a few are under each counter."""
    scene = next(read_scenes(data / "thor/scene-9.json"))
    assert check(scene, "the cabinet under the sink").referents == ()
    assert 1 <= len(check(scene, "the cabinet under a counter").referents) <= 14
