"""The meaning of each construct, on scenes small enough to verify by hand."""

from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import BackendError, Describer, describe
from solver.backends.protocol import Solution
from solver.language.syntax.description import Attribute, Extreme, Ordinal, Phrase, Relation


def make_object(object_id, object_type="button", at=None, **attributes):
    return {"id": object_id, "type": object_type, "attributes": attributes} | ({"position": list(at)} if at else {})


def describe_target(objects, target, constructs="core", costs="brief", **scene):
    return describe({"objects": objects, **scene}, target, constructs=constructs, costs=costs).text


def find_error(objects, phrase, **scene):
    """Return the interpreter's reason why `phrase` does not identify its referent, or None if it does."""
    return Describer({"objects": objects, **scene}).get_context(None).interpreter.find_error(phrase, phrase.referent)


def test_missing_value_is_not_excluded():
    assert describe_target([make_object("a", color="red"), make_object("b")], "a") is None
    assert describe_target([make_object("a", color="red"), make_object("b", color="blue")], "a") == "the red button"


@pytest.mark.parametrize(
    ("target_color", "distractor_color"),
    [("gray", "grey"), ("Red", "red"), ("green.", "green"), ("blue", "navy"), ("navy", "blue"), ("blue", "dark blue")],
)
def test_value_does_not_exclude_linked_value(target_color, distractor_color):
    assert (
        describe_target([make_object("a", color=target_color), make_object("b", colour=distractor_color)], "a") is None
    )


def test_word_does_not_exclude_same_word_in_another_attribute():
    assert (
        describe_target([make_object("a", texture="rough"), make_object("b", texture="smooth", condition="rough")], "a")
        is None
    )


@pytest.mark.parametrize(
    ("target_type", "distractor_type"),
    [("couch", "sofa"), ("chair", "armchair"), ("man", "person"), ("table", "coffee_table"), ("Widget", "widgets")],
)
def test_noun_does_not_exclude_linked_type(target_type, distractor_type):
    assert describe_target([make_object("a", target_type), make_object("b", distractor_type)], "a") is None


def test_sibling_nouns_exclude_each_other():
    assert (
        describe_target([make_object("a", "coffee_table"), make_object("b", "side_table")], "a") == "the coffee table"
    )


def test_extreme_requires_gap_greater_than_margin():
    assert describe_target([make_object("a", at=(0.1, 0)), make_object("b", at=(0.4, 0))], "a", margin=0.3) is None
    assert (
        describe_target([make_object("a", at=(0.1, 0)), make_object("b", at=(0.41, 0))], "a", margin=0.3)
        == "the button on the left"
    )


def test_extreme_must_exclude_a_distractor():
    objects = [make_object("a", at=(0, 0)), make_object("b", "lamp", at=(5, 0))]
    assert "drops nothing" in find_error(objects, Phrase(("a",), "button", (Extreme("left"),)))


def test_extreme_does_not_exclude_distractor_without_position():
    assert describe_target([make_object("a", at=(0, 0)), make_object("b", at=(5, 0)), make_object("c")], "a") is None


def test_left_with_pose_must_hold_in_offset_and_bearing():
    # Object a is further left by offset, but the nearer object b is further left by bearing.
    objects, pose = [make_object("a", at=(-2, 10)), make_object("b", at=(-1, 1))], {"position": [0, 0], "heading": 90}
    assert find_error(objects, Phrase(("a",), "button", (Extreme("left"),)), viewer=pose)
    assert not find_error(objects, Phrase(("a",), "button", (Extreme("left"),)))


def test_opposite_heading_swaps_left_and_right():
    objects = [make_object("a", at=(0, 0)), make_object("b", at=(2, 0))]
    assert describe_target(objects, "a", viewer={"position": [1, 5], "heading": 270}) == "the button on the right"


def test_unknown_viewer_allows_no_viewpoint_words():
    objects = [make_object("a", at=(0, 0)), make_object("p", "picture", at=(1, 0)), make_object("b", at=(2, 0))]
    assert describe_target(objects, "a", "full", viewer="none") is None
    assert describe_target(objects, "a", "full", viewer="none", relations=[["a", "left-of", "p"]]) is None


def test_walls_viewer_compares_only_objects_on_same_wall():
    south_wall_objects = [make_object("a", at=(0, 0)) | {"wall": 270}, make_object("b", at=(2, 0)) | {"wall": 270}]
    assert describe_target(south_wall_objects, "a", viewer="walls") == "the button on the right"
    assert (
        describe_target([*south_wall_objects, make_object("c", at=(9, 9)) | {"wall": 0}], "a", viewer="walls") is None
    )


def test_unasserted_relation_is_false_only_if_complete():
    objects, relations = [make_object("a"), make_object("b"), make_object("t", "table")], [["a", "on", "t"]]
    assert describe_target(objects, "a", relations=relations) == "the button on the table"
    assert describe_target(objects, "a", relations=relations, complete=[]) is None


def test_lexicon_supplies_inverse_and_symmetric_relations():
    objects = [make_object("a"), make_object("b"), make_object("p", "picture")]
    assert describe_target(objects, "a", relations=[["p", "right-of", "a"]]) == "the button to the left of the picture"
    assert describe_target(objects, "a", relations=[["p", "near", "a"]]) == "the button near the picture"


def test_relation_does_not_exclude_distant_distractor_on_same_side():
    objects = [make_object("a", at=(0, 0)), make_object("p", "picture", at=(1, 0)), make_object("b", at=(-50, 0))]
    assert find_error(objects, Phrase(("a",), "button", (Relation("left-of", Phrase(("p",), "picture", ())),)))


def test_unseen_type_forbids_its_noun_and_generic_head():
    objects, costly_noun_costs = (
        [make_object("a", color="red"), make_object("b", color="blue")],
        {"types": {"taxonomic": 5}},
    )
    assert describe_target(objects, "a", costs=costly_noun_costs) == "the red one"
    assert describe_target(objects, "a", costs=costly_noun_costs, unseen=["other"]) == "the red button"
    assert describe_target(objects, "a", unseen=["button"]) is None


def test_contained_object_requires_container_relation():
    assert (
        describe_target([make_object("e", "egg") | {"inside": "f"}, make_object("f", "fridge")], "e")
        == "the egg in the fridge"
    )


def test_ordinal_requires_clear_gaps_and_certain_members():
    third_phrase = Phrase(("c",), "button", (Attribute("color", "red"), Ordinal("left", 3)))
    row = [make_object(name, at=(x, 0), color="red") for x, name in enumerate("abcd")]
    assert not find_error(row, third_phrase)
    assert find_error([make_object("a", at=(0.9, 0), color="red"), *row[1:]], third_phrase, margin=0.2)
    assert find_error([make_object("a", at=(0, 0)), *row[1:]], third_phrase)


def test_size_comparison_requires_clear_ratio():
    def make_image_objects(side_length):
        return [
            make_object("a") | {"box": [0, 0, side_length, side_length]},
            make_object("b") | {"box": [0, 0, 10, 10]},
        ]

    assert describe_target(make_image_objects(11), "a", "comparison") is None
    assert "larger" in describe_target(make_image_objects(20), "a", "comparison")


def test_negation_requires_complete_relation():
    objects, relations = (
        [make_object("a", "man"), make_object("b", "man"), make_object("h", "hat")],
        [["b", "wearing", "h"]],
    )
    assert describe_target(objects, "a", "full", relations=relations).endswith("not wearing a hat")
    assert describe_target(objects, "a", "full", relations=relations, complete=[]) is None


def test_indefinite_landmark_need_not_be_unique():
    objects = [make_object("a", "ball"), make_object("b", "ball"), make_object("c", "cube"), make_object("d", "cube")]
    assert describe_target(objects, "a", "full", relations=[["a", "on", "c"]]) == "the ball on a cube"


def test_indefinite_landmark_of_referent_type_uses_another():
    objects = [make_object(name, "cube") for name in "abc"]
    assert describe_target(objects, "a", "full", relations=[["a", "on", "b"]]) == "the cube on another cube"


def test_target_set_is_plural_if_possible_and_otherwise_conjoined():
    objects = [
        make_object("a", "chair", color="red"),
        make_object("b", "chair", color="red"),
        make_object("c", "chair", color="blue"),
    ]
    assert describe_target(objects, ["a", "b"], "full") == "the two red chairs"
    assert describe_target([make_object("l", "lamp"), *objects], ["l", "c"], "full") == "the lamp and the blue chair"


def test_ambiguous_backend_solution_raises_backend_error():
    class AmbiguousBackend:
        name = "careless"

        def solve(self, problem):
            return [Solution(Phrase(("a",), "button", ()), 0, 1)]

    with pytest.raises(BackendError, match="fails the check"):
        describe({"objects": [make_object("a"), make_object("b")]}, "a", backend=AmbiguousBackend())


AXIS_AND_SIGN_BY_DIRECTION = {
    "left": (0, -1),
    "right": (0, 1),
    "front": (1, -1),
    "back": (1, 1),
    "bottom": (2, -1),
    "top": (2, 1),
}


@given(st.lists(st.tuples(*[st.integers(0, 7)] * 3), min_size=1, max_size=5))
def test_extremes_match_reference_definition(points):
    """The expected result restates the definition in integer arithmetic, without `solver.scene`."""
    margin = 2

    def compute_lead(direction, index, other_index):
        axis, sign = AXIS_AND_SIGN_BY_DIRECTION[direction]
        return sign * (points[index][axis] - points[other_index][axis])

    all_indices, distractors = range(len(points)), range(1, len(points))
    objects = [make_object(str(index), at=point) for index, point in enumerate(points)]
    interpreter = Describer({"objects": objects, "margin": margin}).get_context(None).interpreter
    for directions in [*combinations(AXIS_AND_SIGN_BY_DIRECTION, 1), *combinations(AXIS_AND_SIGN_BY_DIRECTION, 2)]:
        leader_sets = [
            {
                index
                for index in all_indices
                if all(compute_lead(direction, other_index, index) <= margin for other_index in all_indices)
            }
            for direction in directions
        ]
        expected = set.intersection(*leader_sets) == {0} and all(len(leaders) < len(points) for leaders in leader_sets)
        if len(directions) == 2:
            expected = (
                expected
                and AXIS_AND_SIGN_BY_DIRECTION[directions[0]][0] != AXIS_AND_SIGN_BY_DIRECTION[directions[1]][0]
                and all(
                    any(compute_lead(direction, 0, distractor) > margin for direction in directions)
                    for distractor in distractors
                )
                and all(
                    compute_lead(direction, distractor, 0) <= margin / 2
                    for direction in directions
                    for distractor in distractors
                )
            )
        phrase = Phrase(("0",), "button", tuple(map(Extreme, directions)))
        assert (interpreter.find_error(phrase, ["0"]) is None) == expected


def test_postnominal_attributes_are_joined_with_and():
    target_attributes = {"beard": True, "hat": False, "orientation": "left"}
    differences = [{"beard": False}, {"hat": True}, {"orientation": "right"}]
    objects = [
        make_object(str(index), "man", **target_attributes | difference)
        for index, difference in enumerate([{}, *differences])
    ]
    assert describe_target(objects, "0") == "the man with a beard and without a hat facing left"


@pytest.mark.parametrize("placeholder", ["-", "?", "N/A", "Unknown", "", None, float("nan")])
def test_placeholder_is_missing_value(placeholder):
    objects = [make_object("a", color="red"), make_object("b", color=placeholder)]
    assert describe_target(objects, "a") is describe_target(objects, "b") is None


@pytest.mark.parametrize("generic_type", ["object", "Thing", "unknown"])
def test_no_noun_excludes_object_of_generic_type(generic_type):
    objects = [make_object("a", "mug"), make_object("b", generic_type)]
    assert describe_target(objects, "a") is describe_target(objects, "b") is None


def test_doubtful_object_is_neither_described_nor_counted():
    row = [make_object(name, at=(x, 0)) for x, name in enumerate("abc")]
    second_phrase, doubtful_row = (
        Phrase(("b",), "button", (Ordinal("left", 2),)),
        [row[0] | {"doubtful": True}, *row[1:]],
    )
    assert not find_error(row, second_phrase)
    assert find_error(doubtful_row, Phrase(("b",), None, second_phrase.modifiers))
    assert "may not be there" in find_error(doubtful_row, Phrase(("a",), None, (Extreme("left"),)))
