import pytest

from solver.api.describer import describe


def make_mug_scene(*positions, **fields):
    return {
        "objects": [
            {"id": f"m{index}", "type": "mug", "position": position} for index, position in enumerate(positions)
        ],
        **fields,
    }


def test_reason_names_distractor_distance_and_margin():
    result = describe(make_mug_scene([0, 0], [0.1, 0], margin=0.2), "m0")
    assert result.reason == "m0 cannot be told from m1: both are mugs, and they are 0.1 apart (margin 0.2)"
    assert (result.confusable, result.confusable_count, result.cause) == (("m1",), 1, "lookalike")


def test_nearest_of_many_distractors_are_listed():
    result = describe(make_mug_scene(*[[5 * index, 0] for index in range(150)], [745.1, 0]), "m150")
    assert result.reason.startswith("m150 cannot be told from m149 (the nearest of 150 lookalikes): all are mugs")
    assert (len(result.confusable), result.confusable_count) == (10, 150)
    assert "m149" in result.confusable


def test_reason_mentions_unknown_viewpoint():
    assert (
        "the viewpoint is unknown, see --viewer" in describe(make_mug_scene([0, 0], [3, 0], viewer="none"), "m0").reason
    )


def test_reason_says_may_be_for_distractor_of_unknown_color():
    scene = make_mug_scene(None, None)
    scene["objects"][0]["attributes"] = {"color": "red"}
    assert describe(scene, "m0").reason.endswith("both may be red mugs, and no position sets them apart")


def test_reason_names_noun_that_unseen_objects_may_fit():
    result = describe(make_mug_scene([0, 0], unseen=["cup"]), "m0")
    assert (result.cause, result.confusable) == ("unseen", ())
    assert '"mug" may fit something in view but not listed' in result.reason


def test_reason_names_indistinguishable_container():
    boxes = [{"id": name, "type": "box"} for name in ("b1", "b2")]
    result = describe({"objects": [*boxes, {"id": "egg", "type": "egg", "inside": "b1"}]}, "egg")
    assert result.cause == "shut-in" and "inside b1" in result.reason


@pytest.mark.parametrize(
    ("distractor_fields", "expected_doubt"),
    [
        ({"score": 0.3}, "the detector is unsure of m2 (see --min-score)"),
        ({"type": "object"}, '"mug" may or may not fit m2, whose type is "object"'),
        ({"attributes": {}}, 'the color of m2 may or may not be "red"'),
    ],
)
def test_reason_names_doubt_if_distant_lookalike_is_doubtful(distractor_fields, expected_doubt):
    objects = [
        {"id": f"m{index}", "type": "mug", "position": [3 * index, 0], "attributes": {"color": color}}
        for index, color in enumerate(["blue", "red", "red"])
    ]
    assert describe({"objects": objects}, "m1", constructs="attribute,extreme").status == "ok"
    objects[2] |= distractor_fields
    result = describe({"objects": objects}, "m1", constructs="attribute,extreme")
    assert (result.cause, result.confusable) == ("lookalike", ("m2",))
    assert result.reason == (
        f"m1 cannot be told from m2: {expected_doubt}, and a doubtful distractor gives no side or size"
    )


def test_numeric_ids_do_not_read_as_counts():
    scene = {"objects": [{"id": object_id, "type": "mug"} for object_id in ("4", "16", "17")]}
    expected = "object 4 cannot be told from object 16 (the nearest of 2 lookalikes): "
    assert describe(scene, "4").reason.startswith(expected)


def test_gap_above_margin_is_not_the_reason():
    scene = make_mug_scene([0, 0], [0.3, 0], margin=0.2, viewer="none")
    assert "no landmark or direction sets it apart" in describe(scene, "m0").reason


def test_uncertain_attribute_is_not_the_reason_among_several_lookalikes():
    scene = make_mug_scene([0, 0], [3, 0], [0, 3], viewer="none")
    scene["objects"][0]["attributes"] = {"color": "red"}
    assert "no landmark or direction sets it apart" in describe(scene, "m0").reason
