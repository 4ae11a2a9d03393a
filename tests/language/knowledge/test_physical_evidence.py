"""Evidence from extents and positions against a doubtful noun, and the lead that a free hearer needs."""

from solver import Describer

DOOR = {"id": "door", "type": "door", "position": [0, 0, 1], "extent": [0.9, 0.1, 2]}
FRAME = {"id": "frame", "type": "doorframe", "position": [0, 0.1, 1], "extent": [1, 0.2, 2.1]}


def make_scene(*objects, viewer="none"):
    return {"objects": list(objects), "viewer": viewer, "reach": 1.1}


def test_frame_is_distractor_only_away_from_door():
    describer = Describer(make_scene(DOOR, FRAME))
    assert describer.describe("door").text == "the door"
    describer = describer.update([FRAME | {"position": [3, 0, 1]}])
    assert describer.describe("door").text != "the door"


def test_unnamed_object_of_another_shape_is_no_distractor():
    mats = [{"id": f"mat{x}", "type": "mat", "position": [x, 0, 0], "extent": [0.8, 0.5, 0.02]} for x in (0, 3)]
    unnamed = {"id": "unnamed", "type": "object", "position": [0, -1, 0]}
    for extent, expected_count in ([0.3, 0.3, 0.9], 1), ([0.7, 0.6, 0.03], 2):
        assert (
            Describer(make_scene(*mats, unnamed | {"extent": extent})).describe("mat0").confusable_count
            == expected_count
        )


def test_hearer_without_viewpoint_needs_smaller_lead_in_distance():
    # With the margin of 0.1, the ratio of the distances is 2.5 / 2.1, between 1.1 and 1.25.
    chairs = [{"id": f"chair{x}", "type": "chair", "position": [x, 0]} for x in (2, 2.5)]
    objects = [{"id": "door", "type": "door", "position": [0, 0]}, *chairs]
    texts = [
        Describer(make_scene(*objects, viewer=viewer), constructs="comparison").describe("chair2").text
        for viewer in ("none", "far")
    ]
    assert texts == ["the chair closest to the door", None]
