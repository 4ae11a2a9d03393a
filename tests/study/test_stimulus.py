from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import read_scenes
from solver.formats.lexicon_file import load_lexicon
from solver.formats.scenes.native import to_scene
from solver.study.random_scenes import generate_random_scene
from solver.study.scene_projection import iter_projected_rooms
from solver.study.stimulus import build_photograph_display, build_plan_display
from tests.study.studies import make_object

LEXICON = load_lexicon()


def build_display(*objects):
    return build_plan_display(to_scene({"objects": list(objects)}), LEXICON)


def assert_legible(display):
    shapes = display.stimulus.shapes
    assert sorted(display.object_ids) == sorted(scene_object.id for scene_object in display.scene.objects)
    for previous, later in combinations(shapes, 2):
        assert not previous.label.polygon.intersects(later.label.polygon)
        assert not previous.label.polygon.intersects(later.polygon)
    for index, shape in enumerate(shapes):
        visible_region = shape.polygon
        for later in shapes[index + 1 :]:
            visible_region = visible_region.difference(later.polygon).difference(later.label.polygon)
        assert visible_region.area >= 0.499 * shape.polygon.area


@settings(max_examples=30)
@given(st.lists(st.tuples(*[st.integers(0, 20)] * 2, st.integers(0, 9), st.integers(0, 9)), min_size=1, max_size=25))
def test_every_displayed_object_is_legible(footprints):
    objects = [
        make_object(f"o{index}", "coffee table", x, y, extent=size) for index, (x, y, *size) in enumerate(footprints)
    ]
    assert_legible(build_display(*objects))


def test_bundled_and_random_scenes_display_all_objects():
    rooms = [room for scene in read_scenes("configs/scenes") for room in iter_projected_rooms(scene, False)]
    rooms = [room for room in rooms if room.id != "kitchen"]
    rooms += [generate_random_scene("r", Random(seed)) for seed in range(30)]
    for room in rooms:
        assert_legible(display := build_plan_display(room, LEXICON))
        assert len(display.object_ids) == len(room.objects), room.id


def test_thor_scenes_are_reduced_to_legible_objects(data):
    for scene in read_scenes(data / "thor"):
        (room,) = iter_projected_rooms(scene, False)
        assert_legible(display := build_plan_display(room, LEXICON))
        assert len(display.object_ids) >= 15 and "floor" not in {
            scene_object.type for scene_object in display.scene.objects
        }


def test_occluded_object_is_removed_from_described_scene():
    display = build_display(
        make_object("table", "table", 0), make_object("mug1", "mug", 0), make_object("mug2", "mug", 3)
    )
    assert {scene_object.id for scene_object in display.scene.objects} in ({"table", "mug2"}, {"mug1", "mug2"})


def test_stacked_object_is_displayed_if_support_stays_visible():
    display = build_display(
        make_object("table", "table", 0, extent=[2, 1]), make_object("mug1", "mug", 0), make_object("mug2", "mug", 3)
    )
    assert display.object_ids == ["table", "mug1", "mug2"]


def test_extents_below_minimum_size_become_equal():
    pins = make_object("a", "pin", 0, extent=[0.01, 0.01]), make_object("b", "pin", 100, extent=[0.1, 0.1])
    display = build_display(*pins)
    assert len({scene_object.extent for scene_object in display.scene.objects}) == 1


@pytest.mark.parametrize(
    ("color", "expected_fill", "expected_name", "expected_label"),
    [("red", "#d62828", "red mug", "mug"), ("#b3202a", "#b3202a", "red mug", "mug"), ("teal", None, *["teal mug"] * 2)],
)
def test_color_is_in_fill_or_label_and_always_in_accessible_name(color, expected_fill, expected_name, expected_label):
    display = build_display(make_object("a", "mug", 0, attributes={"color": color}), make_object("b", "mug", 1))
    shape = display.stimulus.shapes[0]
    assert (shape.color, shape.name, shape.label.lines) == (expected_fill, expected_name, [expected_label])


def test_occluded_or_tiny_photograph_object_is_only_distractor():
    boxes = {"table": [0, 0, 100, 100], "cloth": [5, 5, 90, 90], "far": [300, 0, 4, 4], "near": [400, 0, 90, 90]}
    scene = to_scene({"objects": [{"id": object_id, "type": "box", "box": box} for object_id, box in boxes.items()]})
    display = build_photograph_display(scene, LEXICON, (640, 480), {})
    landmark_ids = [scene_object.id for scene_object in display.scene.objects if scene_object.landmark]
    assert display.target_ids == landmark_ids == ["near"]
    assert len(display.scene.objects) == 4
