"""Indexed spatial queries against brute-force definitions, and derived relations against hand-computed scenes."""

import math
import random
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.rooms import generate_furnished_room
from solver import Describer
from solver.scene.bitset import iter_indices, make_bitset
from solver.scene.geometry.betweenness import Betweenness
from solver.scene.geometry.distance_comparison import DistanceComparison
from solver.scene.geometry.layout import Layout
from solver.scene.geometry.reference_frame import ReferenceFrame
from solver.scene.geometry.size_comparison import find_outranked_by_size
from solver.scene.geometry.spatial_relations import SpatialRelations
from solver.scene.model import Image, Pose, Scene, SceneObject


def build_relations(*objects, viewer="far", **scene_fields):
    scene = Scene("s", objects, viewer=viewer, **scene_fields)
    return SpatialRelations(ReferenceFrame(Layout(scene, objects), viewer))


def make_cuboid(center, extent):
    return SceneObject(f"{center} {extent}", "thing", position=center, extent=extent)


def build_room_relations(*objects):
    return build_relations(*objects, margin=0.15, reach=1.0)


def build_image_relations(*boxes):
    objects = [SceneObject(str(index), "thing", box=box) for index, box in enumerate(boxes)]
    return build_relations(*objects, image=Image(640, 480))


@st.composite
def spatial_relations(draw):
    """Generate the relations of an image, or of a room that mixes 3D, 2D, point-sized and unpositioned objects."""
    rng = random.Random(draw(st.integers(0, 10**6)))

    def sample_numbers(count, upper_bound):
        return tuple(rng.uniform(0, upper_bound) for _ in range(count))

    if rng.random() < 0.4:
        boxes = [(*sample_numbers(2, 300), *sample_numbers(2, rng.choice([40, 300]))) for _ in range(8)]
        return build_image_relations(*boxes)
    objects = []
    for index in range(8):
        axis_count = rng.choice([0, 2, 3, 3, 3, 3])
        extent = sample_numbers(axis_count, rng.choice([0.3, 2])) if rng.random() < 0.7 else ()
        position = sample_numbers(axis_count, 2)
        objects.append(SceneObject(str(index), "thing", position=position or None, extent=extent or None))
    viewer = rng.choice(["far", "none", Pose(sample_numbers(2, 3), rng.uniform(0, 360))])
    return build_relations(*objects, viewer=viewer, margin=rng.choice([0, 0.05, 0.2]), reach=rng.choice([0.5, 1, 2]))


def list_intervals(scene_object):
    """Return the (start, end) of `scene_object` on each of its axes."""
    if scene_object.box:
        x, y, width, height = scene_object.box
        return [(x, x + width), (y, y + height)]
    centers_and_sides = zip(scene_object.position, scene_object.extent or (0, 0, 0), strict=False)
    return [(center - side / 2, center + side / 2) for center, side in centers_and_sides]


def compute_expected_gap(first_object, second_object):
    interval_pairs = zip(list_intervals(first_object), list_intervals(second_object), strict=False)
    return math.hypot(*[max(0, first[0] - second[1], second[0] - first[1]) for first, second in interval_pairs])


@given(spatial_relations(), st.floats(0.01, 2))
def test_radius_queries_match_linear_scan(relations, reach_factor):
    layout, radius = relations.layout, reach_factor * relations.layout.reach
    positioned = {
        index: scene_object
        for index, scene_object in enumerate(layout.objects)
        if scene_object.box or scene_object.position
    }
    for index, scene_object in positioned.items():
        expected = {
            other_index
            for other_index, other_object in positioned.items()
            if other_index != index and compute_expected_gap(scene_object, other_object) <= radius
        }
        assert {neighbor for _, neighbor in layout.find_within_radius(index, radius)} == expected
        assert set(iter_indices(layout.find_outside_radius(index, radius))) == positioned.keys() - expected - {index}


@given(spatial_relations())
def test_derived_relation_is_never_disproved_and_has_neighbor_as_landmark(relations):
    for index, landmark in permutations(range(8), 2):
        for name in relations.derive_relations(index, landmark):
            assert not relations.find_disproved(name, landmark) >> index & 1
            assert landmark in [neighbor for _, neighbor in relations.layout.find_neighbors(index)]


@given(spatial_relations())
def test_between_and_not_between_are_disjoint(relations):
    for first, second in permutations(range(4), 2):
        for index in iter_indices(Betweenness(relations.layout).find_not_between(first, second)):
            assert not Betweenness(relations.layout).is_between(index, first, second)


@given(spatial_relations())
def test_size_and_distance_comparisons_are_asymmetric(relations):
    layout = relations.layout
    for first, second in permutations(range(7), 2):
        is_first_larger = find_outranked_by_size(layout, first, larger=True) >> second & 1
        is_second_smaller = find_outranked_by_size(layout, second, larger=False) >> first & 1
        is_second_larger = find_outranked_by_size(layout, second, larger=True) >> first & 1
        assert is_first_larger == is_second_smaller
        assert not (is_first_larger and is_second_larger)
        assert not (
            DistanceComparison(layout).find_farther(first, 1 << 7) >> second
            & DistanceComparison(layout).find_farther(second, 1 << 7) >> first
            & 1
        )


@given(spatial_relations())
def test_horizontal_projective_relations_require_viewer(relations):
    without_viewer = SpatialRelations(ReferenceFrame(relations.layout, "none"))
    names = {name for pair in permutations(range(8), 2) for name in without_viewer.derive_relations(*pair)}
    assert not names & {"left-of", "right-of", "in-front-of", "behind"}


def test_left_of_is_derived_only_nearby_and_disproved_only_on_opposite_side():
    relations = build_relations(*[SceneObject(str(x), "thing", position=(x, 0)) for x in (0, -1, -9, 0.1, 9)])
    assert ["left-of" in relations.derive_relations(index, 0) for index in (1, 2, 3, 4)] == [True, False, False, False]
    assert list(iter_indices(relations.find_disproved("left-of", 0))) == [4]


TABLE = make_cuboid((0, 0, 0.4), (1.2, 0.8, 0.8))
MUG_EXTENT = (0.1, 0.1, 0.1)


@pytest.mark.parametrize(
    ("center", "expected"),
    [
        ((0, 0, 0.85), {"on"}),
        ((0, 0, 0.4), {"in"}),
        ((0, 0, 1.2), {"above", "directly-above", "near"}),
        ((0.9, 0, 1.5), {"above"}),
        ((0.8, 0, 0.05), {"next-to", "right-of", "near"}),
        ((0, -0.9, 0.05), {"in-front-of", "near"}),
        ((3, 0, 0.05), set()),
    ],
)
def test_relations_from_mug_to_table_depend_on_mug_position(center, expected):
    assert set(build_room_relations(TABLE, make_cuboid(center, MUG_EXTENT)).derive_relations(1, 0)) == expected


def test_next_to_requires_same_level():
    kettle, drawer = make_cuboid((0, 0, 1.0), (0.2, 0.2, 0.2)), make_cuboid((0.4, 0, 0.8), (0.3, 0.3, 0.15))
    relations = build_room_relations(kettle, drawer, make_cuboid((0.4, 0, 0.95), MUG_EXTENT))
    assert ["next-to" in relations.derive_relations(index, 0) for index in (1, 2)] == [False, True]


def test_unaligned_objects_disprove_directly_above_but_not_above():
    row = [make_cuboid((x, 0, 1.9), (0.4, 0.3, 0.6)) for x in (0, 0.4, 0.8)]
    relations = build_room_relations(make_cuboid((0, 0, 1), (0.2, 0.2, 0.2)), *row)
    assert "directly-above" in relations.derive_relations(1, 0)
    assert list(iter_indices(relations.find_disproved("directly-above", 0))) == [2, 3]
    assert relations.find_disproved("above", 0) == 0


def test_box_that_overlaps_only_top_of_landmark_is_not_on_it():
    relations = build_image_relations((100, 200, 400, 200), (200, 160, 30, 70), (300, 260, 60, 50))
    assert ["on" in relations.derive_relations(index, 0) for index in (1, 2)] == [False, True]


def test_narrower_box_of_similar_height_is_not_smaller():
    relations = build_image_relations((0, 0, 120, 220), (200, 0, 70, 210), (400, 0, 60, 110))
    assert list(iter_indices(find_outranked_by_size(relations.layout, 0, larger=True))) == [2]


@pytest.mark.parametrize(("distance", "is_farther"), [(1.6, False), (1.8, True)])
def test_farther_requires_center_distance_ratio_even_if_gaps_differ(distance, is_farther):
    # The table touches the lamp at a center distance of 1, so the mug's distance must exceed 1.5 * (1 + 0.15).
    lamp, table = make_cuboid((0, 0, 0), (0, 0, 0)), make_cuboid((1, 0, 0), (2, 1, 1))
    mug = make_cuboid((-distance, 0, 0), MUG_EXTENT)
    assert (
        bool(DistanceComparison(build_room_relations(lamp, table, mug).layout).find_farther(1, 1 << 0) >> 2 & 1)
        == is_farther
    )


def test_box_does_not_lead_box_within_its_middle_half():
    relations = build_image_relations((0, 50, 340, 430), (20, 320, 40, 40), (20, 440, 40, 40))
    assert list(iter_indices(relations.frame.find_trailing_objects("top", 0))) == [2]


def test_queries_compute_gaps_only_for_nearby_objects(monkeypatch):
    grid = [SceneObject(f"{x} {y}", "thing", position=(x, y)) for x in range(60) for y in range(60)]
    relations = build_relations(*grid)
    calls, compute_gap = [], Layout.compute_gap
    monkeypatch.setattr(Layout, "compute_gap", lambda *arguments: calls.append(1) or compute_gap(*arguments))
    relations.layout.find_neighbors(1830)
    relations.find_disproved("next-to", 1830)
    Betweenness(relations.layout).find_not_between(1830, 1831)
    DistanceComparison(relations.layout).find_farther(1830, 1 << 1831)
    assert 0 < len(calls) < 150


@pytest.mark.parametrize(("gap", "is_farther"), [(1.6, False), (1.8, True)])
def test_farther_requires_gap_ratio_even_if_center_distances_differ(gap, is_farther):
    # The point's gap to the landmark is 1, so the table's gap must exceed 1.5 * (1 + 0.15).
    landmark, point = make_cuboid((0, 0, 0), (0, 0, 0)), make_cuboid((1, 0, 0), (0, 0, 0))
    table = make_cuboid((-gap - 2, 0, 0), (4, 1, 1))
    assert (
        bool(DistanceComparison(build_room_relations(landmark, point, table).layout).find_farther(1, 1 << 0) >> 2 & 1)
        == is_farther
    )


def test_next_to_is_disproved_only_beyond_reach_threshold():
    # The threshold is 1.25 * reach + margin = 1.4.
    relations = build_room_relations(*[SceneObject(str(x), "thing", position=(x, 0)) for x in (0, 1.35, 1.45)])
    assert list(iter_indices(relations.find_disproved("next-to", 0))) == [2]


@pytest.mark.parametrize(("line_distance", "is_between"), [(0.2, True), (0.3, False)])
def test_between_allows_line_distance_up_to_third_of_length_minus_margin(line_distance, is_between):
    positions = (0, 0), (1.2, 0), (0.6, line_distance)
    objects = [SceneObject(str(position), "thing", position=position) for position in positions]
    assert Betweenness(build_room_relations(*objects).layout).is_between(2, 0, 1) == is_between


def test_object_is_not_on_landmark_of_similar_size():
    assert "on" not in build_room_relations(TABLE, make_cuboid((0, 0, 1.1), (1.0, 0.7, 0.6))).derive_relations(1, 0)


@pytest.mark.parametrize("name", ["near", "next-to", "same-wall", "opposite"])
def test_fitting_objects_agree_with_pairwise_test_in_any_order_of_queries(name):
    context, _ = Describer(generate_furnished_room(30, random.Random(0))).locate_target("o0")
    relations, odd_objects = context.knowledge.relations, make_bitset(range(1, 30, 2))
    for landmark in range(30):
        expected = make_bitset(index for index in range(30) if relations.has_relation(name, index, landmark))
        assert relations.find_fitting(name, landmark, odd_objects) == expected & odd_objects
        assert relations.find_fitting(name, landmark) == expected
