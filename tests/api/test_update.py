import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import Describer, InputError, Pose, Speaker, check
from solver.formats.scenes.native import to_document
from tests.scenes import make_object
from tests.strategies import generate_random_case, sample_boolean

COLORS = ["red", "green", "blue"]


def generate_random_update(rng, describer, step):
    """Return random keyword arguments for `describer.update`.

    Most move an object. The others change an object's fields or the viewer, or add or remove an object.
    """
    original = rng.choice(describer.scene.objects)
    max_offset = rng.choice([0.01, 0.5, 3])
    moved_fields = {
        key: [abs(value + rng.uniform(-max_offset, max_offset)) for value in values]
        for key in ("position", "extent", "box")
        if (values := getattr(original, key))
    }
    if sample_boolean(rng, 10):
        return {"objects": [{"id": f"new{step}", "type": "button"} | moved_fields]}
    if sample_boolean(rng, 10) and len(describer.scene.objects) > 3:
        return {"remove": [original.id]}
    if sample_boolean(rng, 10) and not any(scene_object.box for scene_object in describer.scene.objects):
        return {"viewer": Pose((rng.uniform(-1, 5), rng.uniform(-3, 3)), rng.choice([45, 90, 180]))}
    other_patches = [
        {"attributes": {"color": rng.choice(COLORS)}},
        {"type": "lamp"},
        {"opaque": bool(original.extent)},
        {"room": "hall"},
    ]
    return {"objects": [{"id": original.id} | (rng.choice(other_patches) if sample_boolean(rng, 25) else moved_fields)]}


def assert_updates_match_new_describer(rng, describer, step_count, max_target_count):
    """Apply `step_count` random updates, and compare results with those of a new Describer after each."""
    for step in range(step_count):
        describer = describer.update(**generate_random_update(rng, describer, step))
        new_describer = Describer(to_document(describer.scene), describer.speaker)
        # The sample may be empty, so that cached results are also carried across several updates.
        for scene_object in rng.sample(
            new_describer.scene.objects, min(len(new_describer.scene.objects), rng.randint(0, max_target_count))
        ):
            assert describer.describe(scene_object.id) == new_describer.describe(scene_object.id)


@settings(max_examples=60)
@given(st.randoms(use_true_random=True))
def test_updated_describer_matches_new_describer(rng):
    assert_updates_match_new_describer(
        rng,
        generate_random_case(rng, full=True, max_object_count=7).create_describer(),
        step_count=8,
        max_target_count=3,
    )


@settings(max_examples=15)
@given(st.randoms(use_true_random=True))
def test_updated_describer_matches_new_describer_in_scene_large_enough_for_incremental_cache(rng):
    def generate_object(index):
        position, extent = (
            [rng.uniform(0, 9), rng.uniform(0, 9), rng.uniform(0, 1)],
            [rng.uniform(0.1, 1) for _ in range(3)],
        )
        object_type = rng.choice(["button", "button", "lamp", "table", "chair", "door", "plant", "wall"])
        return make_object(f"o{index}", object_type, position, extent, color=rng.choice(COLORS))

    viewer = rng.choice(["far", {"position": [4, 3], "heading": 80}])
    relations = [["o0", "on", "o1"], ["o2", "near", "o3"]]
    scene = {
        "objects": [*map(generate_object, range(rng.choice([30, 70])))],
        "viewer": viewer,
        "relations": relations,
        "derive": True,
    }
    assert_updates_match_new_describer(rng, Describer(scene, Speaker()), step_count=8, max_target_count=2)


MUG_SCENE = {
    "objects": [make_object("a", at=[0, 0], color="red", size="large"), make_object("b", at=[2, 0], color="red")]
}


def test_update_does_not_modify_original_describer():
    original = Describer(MUG_SCENE)
    updated = original.update(objects=[{"id": "b", "position": np.array([-2, 0])}])
    assert [describer.describe("b").text for describer in (original, updated)] == [
        "the mug on the right",
        "the mug on the left",
    ]


def test_patch_changes_only_given_keys_and_none_removes_value():
    patches = [
        {"id": "a", "attributes": {"color": "blue"}},
        {"id": "b", "position": None, "attributes": {"color": None}},
    ]
    mug_a, mug_b = Describer(MUG_SCENE).update(patches).scene.objects
    assert (mug_a.attributes, mug_a.position) == ({"color": ("blue",), "size": ("large",)}, (0, 0))
    assert (mug_b.attributes, mug_b.position) == ({}, None)


def test_patch_uses_axis_convention_of_scene():
    scene = {"objects": [make_object("a", at=[0, 1, 5], extent=[1, 2, 3])], "up": "y"}
    (moved,) = to_document(Describer(scene).update([{"id": "a", "position": [0, 2, 7]}]).scene)["objects"]
    assert (moved["position"], moved["extent"]) == ([0, 2, 7], [1, 2, 3])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"objects": [{"id": "aa", "position": [0, 0]}]}, 'did you mean "a".*needs a type'),
        ({"objects": [{"position": [0, 0]}]}, "with an id"),
        ({"objects": [{"id": "a", "postion": [0, 0]}]}, 'did you mean "position"'),
        ({"objects": [{"id": "a", "position": [0, float("nan")]}]}, "not a finite number"),
        ({"objects": [{"id": "a", "inside": "c"}]}, 'no other object has the id "c"'),
        ({"remove": ["c"]}, 'remove: no object has the id "c"'),
        ({"relations": [["a", "on", "c"]]}, 'no object has the id "c"'),
    ],
)
def test_invalid_update_is_rejected(change, message):
    with pytest.raises(InputError, match=message):
        Describer(MUG_SCENE).update(**change)


def create_table_describer(**scene_fields):
    """Return a Describer for mug "a" on a table and mug "b" on a counter, with both relations asserted."""
    objects = [
        make_object("t", "table", [0, 0, 0.4], [1, 1, 0.8]),
        make_object("c", "counter", [4, 0, 0.4], [1, 1, 0.8]),
    ]
    objects += [make_object(name, at=[x, 0, 0.85], extent=[0.1] * 3) for name, x in (("a", 0), ("b", 4))]
    return Describer(
        {"objects": objects, "relations": [["a", "on", "t"], ["b", "on", "c"]], "margin": 0.05, **scene_fields}
    )


def test_asserted_relation_is_removed_when_small_moves_accumulate_to_refute_it():
    describer = create_table_describer().update([{"id": "a", "position": [0.01, 0, 0.85]}])
    assert describer.scene.relations == (("a", "on", "t"), ("b", "on", "c"))
    for step in range(1, 100):
        describer = describer.update([{"id": "a", "position": [step / 50, 0, 0.85]}])
    assert describer.scene.relations == (("b", "on", "c"),)


def test_relation_is_no_longer_complete_after_move_that_may_add_instance():
    moved = create_table_describer(complete=["on"]).update([{"id": "b", "position": [0.3, 0, 0.85]}])
    assert check(moved, "the mug on the table").verdict == "ambiguous"
    assert create_table_describer(complete=["on"]).update(
        [{"id": "b", "position": [4.01, 0, 0.85]}]
    ).scene.complete == ("on",)


def test_object_moved_out_of_container_is_no_longer_inside():
    objects = [
        make_object("f", "fridge", [0, 0, 1], [1, 1, 2]),
        make_object("e", "egg", [0, 0, 1], [0.1] * 3, inside="f"),
    ]
    moved = Describer({"objects": objects}).update([{"id": "e", "position": [5, 0, 1]}])
    assert moved.describe("e").text == "the egg"


def test_previous_description_is_reused_while_true_and_distinguishing():
    describer = Describer({"objects": [make_object("a", at=[0, 0]), make_object("b", at=[2, 0])]})
    previous = describer.describe("a")
    recolored = describer.update(
        [{"id": "a", "attributes": {"color": "red"}}, {"id": "b", "attributes": {"color": "blue"}}]
    )
    reused = recolored.describe("a", previous=previous)
    assert (recolored.describe("a").text, reused.text, reused.optimal) == ("the red mug", "the mug on the left", False)
    assert recolored.update([{"id": "b", "position": [-2, 0]}]).describe("a", previous=previous).text == "the red mug"
    assert recolored.describe("b", previous=previous).text == "the blue mug"


def test_update_accepts_simulator_event_as_scene():
    def make_metadata(x):
        mugs = [
            {"objectId": name, "objectType": "Mug", "position": {"x": mug_x, "y": 1, "z": 3}}
            for name, mug_x in (("a", x), ("b", 0))
        ]
        return {"objects": mugs, "agent": {"position": {"x": 0, "y": 1, "z": 0}, "rotation": {"x": 0, "y": 0, "z": 0}}}

    class Event:
        pass

    event = Event()
    event.metadata = make_metadata(np.float32(1))
    describer = Describer(make_metadata(-1))
    assert "left" in describer.describe("a").text
    assert "right" in describer.update(scene=event).describe("a").text
