import pytest

from solver import Describer
from solver.api.check import check
from solver.language.syntax.description import (
    Attribute,
    Between,
    Comparison,
    Conjunction,
    Deictic,
    Extreme,
    Negation,
    Ordinal,
    Phrase,
    Relation,
)


def make_phrase(object_id, *modifiers):
    """Return a phrase for `object_id`, whose type is the id without its trailing digits."""
    return Phrase((object_id,), object_id.rstrip("0123456789"), modifiers)


def make_scene(*objects, **scene_fields):
    """Return a scene of the (id, fields) pairs `objects`. Each type is the id without its trailing digits."""
    return {
        "objects": [
            {"id": object_id, "type": object_id.rstrip("0123456789")} | object_fields
            for object_id, object_fields in objects
        ]
    } | scene_fields


def make_row_scene(*object_ids, **scene_fields):
    return make_scene(*[(object_id, {"position": [x, 1]}) for x, object_id in enumerate(object_ids)], **scene_fields)


def realise_and_verify(scene, description):
    """Return the text of `description`, after asserting that it is distinguishing and that all its parses agree."""
    context = Describer(scene).get_context(None)
    assert context.interpreter.find_error(description, description.referent) is None
    text = context.realiser.realise_description(description)
    assert {frozenset(parse.referents) for parse in check(scene, text).readings} == {frozenset(description.referent)}
    return text


def make_kitchen_scene(*relations):
    objects = [
        (object_id, {}) for object_id in ("cup1", "cup2", "table1", "table2", "fridge", "door", "plate1", "plate2")
    ]
    return make_scene(*objects, relations=[["cup1", "on", "table1"], ["cup2", "on", "table2"], *relations])


ON_TABLE_NEAR_FRIDGE = Relation("on", make_phrase("table1", Relation("near", make_phrase("fridge"))))
RED_ATTRIBUTES = {"attributes": {"color": "red"}}


@pytest.mark.parametrize(
    ("scene", "description", "expected"),
    [
        (make_row_scene("cup1", "cup2"), make_phrase("cup1", Extreme("left")), "the cup on the left"),
        (make_row_scene("cup1", "cup2", "cup3"), make_phrase("cup1", Extreme("left")), "the leftmost cup"),
        (make_row_scene("cup1", "cup2", "cup3"), make_phrase("cup2", Ordinal("left", 2)), "the middle cup"),
        (
            make_row_scene("cup1", "cup2", "cup3", "cup4"),
            make_phrase("cup2", Ordinal("left", 2)),
            "the second cup from the left",
        ),
        (
            make_row_scene("cup1", "picture", "cup2"),
            make_phrase("cup1", Relation("left-of", make_phrase("picture"))),
            "the cup to the left of the picture",
        ),
        (
            make_row_scene("lamp", "cup1", "door", "x1", "x2", "cup2"),
            make_phrase("cup1", Between((make_phrase("lamp"), make_phrase("door")))),
            "the cup between the lamp and the door",
        ),
        (
            make_scene(("cup1", {"box": [0, 0, 1, 1]}), ("cup2", {"box": [5, 0, 3, 3]})),
            make_phrase("cup1", Comparison("smallest")),
            "the smaller cup",
        ),
        (
            make_scene(("chair1", RED_ATTRIBUTES), ("chair2", RED_ATTRIBUTES), ("lamp", {})),
            Phrase(("chair1", "chair2"), "chair", (Attribute("color", "red"),)),
            "the two red chairs",
        ),
        (
            make_scene(("chair1", RED_ATTRIBUTES), ("lamp", {})),
            Conjunction(("chair1", "lamp"), (make_phrase("lamp"), make_phrase("chair1", Attribute("color", "red")))),
            "the lamp and the red chair",
        ),
        (
            make_scene(("cup1", {"attributes": {"color": "blue"}}), ("cup2", RED_ATTRIBUTES)),
            make_phrase("cup1", Negation("color", "red")),
            "the cup that is not red",
        ),
        (
            make_scene(("pen", {"attributes": {"color": ["red", "blue", "black"]}})),
            make_phrase("pen", *(Attribute("color", color) for color in ("red", "blue", "black"))),
            "the black, blue and red pen",
        ),
        (
            make_scene(("pen", {"attributes": {"color": ["red", "orange"]}}), ("orange", {})),
            make_phrase("pen", Attribute("color", "red"), Attribute("color", "orange")),
            "the orange red pen",
        ),
    ],
)
def test_common_constructs_are_realised_idiomatically(scene, description, expected):
    assert realise_and_verify(scene, description) == expected


def test_whichever_marks_landmark_clause_with_ambiguous_attachment():
    scene = make_kitchen_scene(["table1", "near", "fridge"], ["cup2", "near", "fridge"])
    assert check(scene, "the cup on the table near the fridge").referents == ("cup1", "cup2")
    assert (
        realise_and_verify(scene, make_phrase("cup1", ON_TABLE_NEAR_FRIDGE))
        == "the cup on whichever table is near the fridge"
    )


def test_landmark_clause_is_unmarked_when_attachments_are_equivalent():
    scene = make_kitchen_scene(["table1", "near", "fridge"], ["cup1", "near", "fridge"])
    assert (
        realise_and_verify(scene, make_phrase("cup1", ON_TABLE_NEAR_FRIDGE)) == "the cup on the table near the fridge"
    )


def test_both_delimits_first_of_two_landmarks_with_clauses():
    scene = make_kitchen_scene(["table1", "near", "fridge"], ["cup1", "next-to", "plate1"], ["plate1", "near", "door"])
    next_to_plate = Relation("next-to", make_phrase("plate1", Relation("near", make_phrase("door"))))
    assert realise_and_verify(scene, make_phrase("cup1", ON_TABLE_NEAR_FRIDGE, next_to_plate)) == (
        "the cup that is both on whichever table is near the fridge and next to whichever plate is near the door"
    )


def test_landmark_selector_follows_its_clause():
    positions = {"cup1": [-4, 3], "table1": [-4, 2], "table2": [-6, 2], "table3": [5, 2], "cup2": [-6, 3]}
    scene = make_scene(
        *[(object_id, {"position": position}) for object_id, position in positions.items()],
        relations=[["cup1", "on", "table1"], ["cup2", "on", "table2"]],
        complete=["on"],
        viewer={"position": [0, 0], "heading": 90},
    )
    on_table = Relation("on", make_phrase("table1", Deictic("left"), Extreme("right")))
    assert (
        realise_and_verify(scene, make_phrase("cup1", on_table))
        == "the cup on whichever table to your left is rightmost"
    )


def test_attribute_inapplicable_to_target_needs_no_whichever():
    men = [(f"man{index}", {"attributes": {"beard": beard}}) for index, beard in ((1, "true"), (2, "false"))]
    scene = make_scene(("cup1", {}), ("cup2", {}), *men, relations=[["cup1", "near", "man1"], ["cup2", "near", "man2"]])
    near_man = Relation("near", make_phrase("man1", Attribute("beard", "true")))
    assert realise_and_verify(scene, make_phrase("cup1", near_man)) == "the cup near the man with a beard"


def test_ordinal_with_ambiguous_scope_uses_partitive():
    cups = [f"cup{index}" for index in range(1, 6)]
    scene = make_row_scene(*cups, "table", relations=[[cup, "on", "table"] for cup in cups[1:]])
    assert set(check(scene, "the second cup from the left on the table").referents) == {"cup2", "cup3"}
    description = make_phrase("cup3", Relation("on", make_phrase("table")), Ordinal("left", 2))
    assert realise_and_verify(scene, description) == "the second from the left among the cups on the table"


def test_punctuation_separates_conjuncts():
    scene = make_kitchen_scene(["cup1", "near", "fridge"])
    cup_phrase = make_phrase("cup1", Relation("near", make_phrase("fridge")))
    assert (
        realise_and_verify(scene, Conjunction(("cup1", "door"), (cup_phrase, make_phrase("door"))))
        == "the cup near the fridge, and the door"
    )
    three_conjuncts = Conjunction(("cup1", "door", "fridge"), (cup_phrase, make_phrase("door"), make_phrase("fridge")))
    assert realise_and_verify(scene, three_conjuncts) == "the cup near the fridge; the door; and the fridge"


def test_spans_cover_head_and_full_phrase():
    realiser = Describer(make_kitchen_scene(["table1", "near", "fridge"])).get_context(None).realiser
    text = realiser.realise_description(make_phrase("cup1", ON_TABLE_NEAR_FRIDGE))
    spans = realiser.compute_spans(make_phrase("cup1", ON_TABLE_NEAR_FRIDGE))
    assert [(span.phrase.referent, span.depth, text[span.start : span.head_end]) for span in spans] == [
        (("cup1",), 0, "the cup"),
        (("table1",), 1, "whichever table"),
        (("fridge",), 2, "the fridge"),
    ]
    assert text[spans[1].start : spans[1].full_end] == "whichever table is near the fridge"


def test_referent_and_landmark_never_have_identical_words():
    indexed_positions = enumerate((0, 0.8, 1.1, 9), 1)
    scene = make_scene(*[(f"pot{index}", {"position": [x, 0]}) for index, x in indexed_positions], margin=0.2, reach=2)
    next_to = Relation("next-to", make_phrase("pot1", Extreme("left")))
    actual = realise_and_verify(scene, make_phrase("pot2", Extreme("left"), next_to))
    assert actual == "the left one of the pots next to the far left pot"


@pytest.mark.parametrize(
    ("other_id", "expected"), [("object", "the lamp on the desk"), ("desk2", "the lamp on a desk")]
)
def test_indefinite_landmark_with_one_certain_match_is_worded_as_definite(other_id, expected):
    object_ids = "lamp1", "lamp2", "desk1", "bed", other_id
    relations = [["lamp1", "on", "desk1"], ["lamp2", "on", "bed"]]
    scene = make_scene(*[(object_id, {}) for object_id in object_ids], relations=relations)
    description = make_phrase("lamp1", Relation("on", make_phrase("desk1"), indefinite=True))
    assert realise_and_verify(scene, description) == expected
