"""Landmarks that a hearer can use: named, on the referent's side of every wall, and the real support first."""

import math

import pytest

from solver import Describer, check, describe


def make_object(object_id, object_type, position, extent, **fields):
    return {"id": object_id, "type": object_type, "position": position, "extent": extent, **fields}


def make_scene(*objects):
    return {"viewer": "none", "margin": 0.1, "reach": 1.5, "objects": list(objects)}


def list_relations(scene, referent_id):
    knowledge = Describer(scene).get_context(None).knowledge
    relations = knowledge.landmark_finder.get_ranked_relations(knowledge.index_by_id[referent_id])
    return [(name, knowledge.things[landmark].id) for name, landmark in relations]


def make_office(*, wall_position=(1, 0, 1.2), wall_extent=(0.1, 4, 2.4), landmark_x=1.4, floor_width=8):
    """Return two armchairs, of which `near` is next to a wall with a printer beyond it."""
    return make_scene(
        make_object("near", "armchair", [0.4, 0, 0.4], [0.8, 0.8, 0.8]),
        make_object("far", "armchair", [-3, 0, 0.4], [0.8, 0.8, 0.8]),
        make_object("wall", "wall", list(wall_position), list(wall_extent)),
        make_object("printer", "printer", [landmark_x, 0, 0.4], [0.5, 0.5, 0.8]),
        make_object("floor", "floor", [floor_width / 2 - 4, 0, 0], [floor_width, 6, 0.02]),
    )


@pytest.mark.parametrize("target_id", ["near", "far"])
def test_landmark_behind_wall_is_not_used(target_id):
    assert "printer" not in (describe(make_office(), target_id).text or "")


@pytest.mark.parametrize(
    "changes",
    [
        {"wall_position": (1, 2.5, 1.2)},
        {"wall_extent": (0.1, 0.4, 2.4)},
        {"wall_position": (1, 0, 2.2), "wall_extent": (0.1, 4, 0.4)},
        {"landmark_x": 1.2, "floor_width": 5},
    ],
    ids=["wall ends before the line", "landmark is wider than the wall", "lintel", "recessed landmark"],
)
def test_landmark_that_wall_does_not_hide_is_used(changes):
    assert "printer" in describe(make_office(**changes), "near").text


def test_rotated_wall_hides_landmark():
    scene, angle = make_office(), math.radians(30)
    for scene_object in scene["objects"]:
        x, _, z = scene_object["position"]
        scene_object.update(position=[x * math.cos(angle), x * math.sin(angle), z], rotation=30)
    assert list_relations(scene, "near") == []


def test_removing_wall_restores_landmark():
    describer = Describer(make_office())
    assert describer.describe("near").text is None
    assert "printer" in describer.update(remove=["wall"]).describe("near").text


def make_kettles(landmark_type, kettle_type="kettle"):
    return make_scene(
        make_object("first", kettle_type, [0, 0, 1], [0.2, 0.2, 0.2], attributes={"color": "white"}),
        make_object("second", kettle_type, [5, 0, 1], [0.2, 0.2, 0.2], attributes={"color": "white"}),
        make_object("landmark", landmark_type, [0.7, 0, 1], [1, 1, 1], attributes={"color": "red"}),
    )


@pytest.mark.parametrize("landmark_type", ["object", "Thing", "prop"])
def test_unnamed_object_is_no_landmark(landmark_type):
    assert describe(make_kettles("oven"), "first").text is not None
    assert describe(make_kettles(landmark_type), "first").text is None


def test_hearer_may_use_unnamed_landmark():
    assert check(make_kettles("object"), "the white kettle next to the red object", "first").verdict == "unique"


def test_scene_without_named_objects_keeps_its_landmarks():
    scene = make_kettles("object", kettle_type="object")
    assert "red object" in describe(scene, "first", constructs="attribute,relation,comparison").text


def make_bedroom(object_type, bottom, *extra_objects):
    """Return a bed whose box is 1.2 high, with an object whose bottom edge is at the height `bottom`."""
    return make_scene(
        make_object("bed", "bed", [0, 0, 0.6], [2, 1.6, 1.2]),
        make_object("target", object_type, [0.3, 0, bottom + 0.1], [0.4, 0.3, 0.2]),
        make_object("twin", object_type, [6, 0, bottom + 0.1], [0.4, 0.3, 0.2]),
        *extra_objects,
    )


def test_object_below_top_of_headboard_is_on_bed():
    assert describe(make_bedroom("pillow", 0.55), "target").text == "the pillow on the bed"


@pytest.mark.parametrize(
    "scene",
    [
        make_bedroom("suitcase", 0),
        make_bedroom("chair", 0.55),
        make_bedroom("pillow", 0.55, make_object("bench", "bench", [0.3, 0, 0.3], [1, 0.6, 0.6])),
    ],
    ids=["on the floor", "freestanding", "two possible surfaces"],
)
def test_object_within_box_of_bed_need_not_be_on_it(scene):
    assert ("on", "bed") not in list_relations(scene, "target")


def test_tall_object_is_on_support_with_larger_footprint():
    scene = make_scene(
        make_object("stand", "nightstand", [0, 0, 0.25], [0.5, 0.5, 0.5]),
        make_object("lamp", "lamp", [0, 0, 0.9], [0.3, 0.3, 0.8]),
    )
    assert list_relations(scene, "lamp") == [("on", "stand")]


def make_desk_scene(twin_x):
    """Return a laptop on a desk and a basket under it, with a twin of each at `twin_x`."""
    return make_scene(
        make_object("desk", "desk", [0, 0, 0.65], [3, 0.8, 0.1]),
        make_object("laptop", "laptop", [-1, 0, 0.8], [0.3, 0.3, 0.2]),
        make_object("basket", "basket", [-1, 0, 0.15], [0.3, 0.3, 0.3]),
        make_object("laptop2", "laptop", [twin_x, 0, 0.8], [0.3, 0.3, 0.2]),
        make_object("basket2", "basket", [twin_x, 0, 0.15], [0.3, 0.3, 0.3]),
    )


def test_support_supersedes_object_above_or_below():
    scene = make_desk_scene(twin_x=6)
    assert {("on", "desk"), ("directly-above", "basket")} & set(list_relations(scene, "laptop")) == {("on", "desk")}
    assert {("under", "desk"), ("under", "laptop")} & set(list_relations(scene, "basket")) == {("under", "desk")}


def test_shared_support_supersedes_nothing():
    scene = make_desk_scene(twin_x=1)
    assert ("directly-above", "basket") in list_relations(scene, "laptop")
    assert ("under", "laptop") in list_relations(scene, "basket")
