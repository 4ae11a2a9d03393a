"""A description outside the grammar limits is rejected, even if it is true and distinguishing."""

import pytest

from solver import BackendError
from solver.language.syntax.description import Attribute, Between, Comparison, Conjunction, Negation, Phrase, Relation
from tests.api.stub_backend import DOOR, LAMP, LAMP_ATTRIBUTES, RED, describe_with_stub, make_mug_phrase


@pytest.mark.parametrize(
    ("description", "size", "options", "message"),
    [
        (make_mug_phrase(Relation("near", LAMP)), 3, {"max_depth": 0}, "landmark at depth 1"),
        (make_mug_phrase(Relation("near", LAMP)), 3, {"max_relations": 0}, "landmark at depth 1"),
        (make_mug_phrase(Relation("near", LAMP), Relation("near", DOOR)), 5, {"max_relations": 1}, "has 2 relations"),
        (make_mug_phrase(RED), 2, {"constructs": "relation"}, "construct attribute"),
        (
            make_mug_phrase(Relation("near", Phrase(("l",), "lamp", (RED,)))),
            4,
            {"constructs": "relation"},
            "construct attribute",
        ),
        (make_mug_phrase(Relation("near", LAMP, indefinite=True)), 3, {"constructs": "core"}, "construct indefinite"),
        (make_mug_phrase(Negation("color", "blue")), 2, {"constructs": "negation"}, "construct attribute"),
        (make_mug_phrase(RED, Negation("near", type="mug")), 4, {"max_depth": 0}, "landmark at depth 1"),
        (
            make_mug_phrase(
                Relation(
                    "near",
                    Phrase(("l",), "lamp", tuple(Attribute(*attribute) for attribute in LAMP_ATTRIBUTES.items())),
                    True,
                )
            ),
            6,
            {},
            "2 attributes at most",
        ),
    ],
)
def test_description_outside_grammar_limits_is_rejected(description, size, options, message):
    with pytest.raises(BackendError, match=message):
        describe_with_stub(description, size, size, **options)


def test_each_phrase_of_conjunction_is_validated():
    conjunction = Conjunction(("a", "d"), (make_mug_phrase(RED), DOOR))
    assert describe_with_stub(conjunction, 3, 3).text == "the red mug and the door"
    with pytest.raises(BackendError, match="construct attribute"):
        describe_with_stub(conjunction, 3, 3, constructs="set")


@pytest.mark.parametrize(
    ("modifier", "size"), [(Relation("left-of", LAMP), 4), (Comparison("closest", LAMP), 3), (Between((LAMP, DOOR)), 4)]
)
def test_landmark_outside_geometric_candidates_is_rejected(modifier, size):
    objects = [
        {"id": "a", "type": "mug", "position": [0, 0], "attributes": {"color": "red"}},
        {"id": "b", "type": "mug", "position": [30, 0], "attributes": {"color": "blue"}},
        {"id": "l", "type": "lamp", "position": [1.5, 0]},
        {"id": "d", "type": "door", "position": [-1.5, 0]},
    ]
    description = make_mug_phrase(RED, modifier) if isinstance(modifier, Relation) else make_mug_phrase(modifier)
    scene = {"objects": objects, "margin": 0.2, "reach": 2}
    assert describe_with_stub(description, size, size, scene).status == "ok"
    # These objects are nearer to "a" than the lamp, and large enough to become the global landmarks.
    objects += [
        {"id": index, "type": f"zz{chr(97 + index)}q", "position": [0, index / 20], "extent": [1, 1]}
        for index in range(1, 14)
    ]
    with pytest.raises(BackendError, match="l is not among the landmarks nearest to a"):
        describe_with_stub(description, size, size, scene)
