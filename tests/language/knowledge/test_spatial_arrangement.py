"""Regions, rows, groups, global landmarks, and directions for a hearer who faces the objects."""

import pytest

from solver import Dialogue, check, describe
from tests.scenes import make_object

CUBE_EXTENT = [0.4, 0.4, 0.4]
FLOOR = make_object("floor", "floor", [3, 3, 0], [6, 6, 0.02])
WALLS = [
    make_object("south", "wall", [3, 0, 1], [6, 0.1, 2]),
    make_object("north", "wall", [3, 6, 1], [6, 0.1, 2]),
    make_object("west", "wall", [0, 3, 1], [0.1, 6, 2]),
]


def describe_first_object(objects, constructs, **scene):
    """Return the text for `objects[0]`, or None. Assert that the text resolves uniquely to that object."""
    scene = {"objects": objects, "reach": 1, "viewer": "none"} | scene
    result = describe(scene, objects[0]["id"], constructs=constructs)
    assert not result.text or check(scene, result.text, objects[0]["id"]).verdict == "unique", result.text
    return result.text


def make_boxes(*positions, object_type="box", extent=CUBE_EXTENT, **attributes):
    return [
        make_object(f"{object_type}{position}", object_type, list(position), extent, **attributes)
        for position in positions
    ]


@pytest.mark.parametrize(
    ("target_position", "distractor_position", "expected_text"),
    [
        ((0.3, 0.3, 0.2), (3, 0.3, 0.2), "the box in the corner"),
        ((3, 0.3, 0.2), (3, 2, 0.2), "the box against the wall"),
        ((3, 3, 0.2), (3, 5.75, 0.2), "the box in the middle of the room"),
        ((2, 2, 0.2), (2, 2.5, 1.5), "the box on the floor"),
        # The east wall is not listed, so the room may extend further east.
        ((5.8, 0.3, 0.2), (3, 0.3, 0.2), None),
    ],
)
def test_region_requires_listed_walls_or_floor(target_position, distractor_position, expected_text):
    assert (
        describe_first_object([*make_boxes(target_position, distractor_position), FLOOR, *WALLS], "place")
        == expected_text
    )
    assert describe_first_object(make_boxes(target_position, distractor_position), "place") is None


def make_drawer_grid(*first_cell):
    """Return a 3 x 3 grid of drawers, starting with the one at the (column, row) `first_cell`."""
    positions = [(column * 0.6, 0, 0.2 + row * 0.3) for column in range(3) for row in range(3)]
    positions.sort(key=lambda position: position != (first_cell[0] * 0.6, 0, 0.2 + first_cell[1] * 0.3))
    return make_boxes(*positions, object_type="drawer", extent=[0.55, 0.5, 0.25])


@pytest.mark.parametrize(
    ("cell", "expected_text"),
    [
        ((0, 2), "the top left drawer"),
        ((2, 1), "the middle drawer on the right"),
        ((1, 2), "the middle drawer in the top row"),
        ((1, 1), "the middle drawer in the middle row"),
    ],
)
def test_grid_cell_is_described_by_row_and_column(cell, expected_text):
    assert describe_first_object(make_drawer_grid(*cell), "extreme,ordinal,row", viewer="far") == expected_text


def test_scattered_objects_have_no_rows():
    scattered = make_boxes((1, 0, 0.9), (0, 0, 0.7), (2, 0, 1.0), (0.3, 0, 0.2), (1.4, 0, 0.45))
    assert describe_first_object(scattered, "row", viewer="far") is None


CROSS_POSITIONS = [(0, 0, 0.2), (0.5, 0, 0.2), (-0.5, 0, 0.2), (0, 0.5, 0.2), (0, -0.5, 0.2)]
PAIR_POSITIONS = [(4, 0, 0.2), (4.5, 0, 0.2)]


def test_group_is_described_by_size_and_middle():
    assert (
        describe_first_object(make_boxes(*CROSS_POSITIONS, *PAIR_POSITIONS), "group")
        == "the box in the middle of the group of five"
    )
    assert (
        describe_first_object(make_boxes(*CROSS_POSITIONS[:3], *PAIR_POSITIONS), "group")
        == "the box in the middle of the row of three"
    )
    assert (
        describe_first_object(make_boxes((8, 8, 0.2), *CROSS_POSITIONS, *PAIR_POSITIONS), "group")
        == "the box by itself"
    )
    assert (
        describe_first_object(make_boxes(*PAIR_POSITIONS, *CROSS_POSITIONS), "group,extreme", viewer="far")
        == "of the pair of boxes, the one on the left"
    )


def test_group_with_nearby_nonmember_is_not_clear():
    assert describe_first_object(make_boxes(*CROSS_POSITIONS, (1.03, 0, 0.2), *PAIR_POSITIONS), "group") is None


def test_single_color_group_is_described_with_its_color():
    blue_boxes = make_boxes((1, 0, 0.2), (1.5, 0, 0.2), color="blue")
    assert (
        describe_first_object([*make_boxes(*CROSS_POSITIONS[:3], color="red"), *blue_boxes], "group")
        == "the red box in the middle of the row of three"
    )


def test_image_boxes_of_different_sizes_form_no_group():
    """Boxes of different sizes may be at different depths."""

    def make_cow_row(sizes):
        x_coordinates = (100, 65, 135, 400, 435)
        return [{"id": x, "type": "cow", "box": [x, 0, 30, size]} for x, size in zip(x_coordinates, sizes, strict=True)]

    assert (
        describe_first_object(make_cow_row([30] * 5), "group", reach=100) == "the cow in the middle of the row of three"
    )
    assert describe_first_object(make_cow_row([30, 60, 30, 30, 30]), "group", reach=100) is None


@pytest.mark.parametrize(
    ("x_coordinates", "expected_text"),
    [
        ((2, 5, 9), "the box closest to the door"),
        ((9, 5, 2), "the box farthest from the door"),
        ((5, 9, 2), "the box second closest to the door"),
        ((5, 5.5, 2), None),
    ],
)
def test_unique_object_is_a_global_landmark(x_coordinates, expected_text):
    door = make_object("door", "door", [0, 0, 1], [0.1, 1, 2])
    assert (
        describe_first_object([*make_boxes(*[(x, 0, 0.2) for x in x_coordinates]), door], "comparison,ordinal")
        == expected_text
    )


@pytest.mark.parametrize(
    ("positions", "expected_text"),
    [
        ([(2, 5.7, 1), (3, 5.7, 1)], "facing the boxes, the one on the left"),
        # Along the opposite wall, west is to the right.
        ([(2, 0.3, 1), (3, 0.3, 1)], "facing the boxes, the one on the right"),
        ([(3, 0.3, 1), (2, 0.3, 1), (4, 0.3, 1)], "the middle box"),
        ([(2, 0.3, 1), (3, 5.7, 1)], None),
        ([(2.5, 3, 1), (3.5, 3, 1)], None),
    ],
)
def test_objects_along_one_wall_have_directions_without_viewer(positions, expected_text):
    assert describe_first_object([*make_boxes(*positions), FLOOR], "extreme,ordinal,faced") == expected_text


def test_window_is_faced_from_room_on_either_side_of_wall_center():
    for y in 5.97, 6.03:
        windows = make_boxes((2, y, 1), (4, y, 1), object_type="window", extent=[1, 0.05, 1])
        assert (
            describe_first_object([*windows, FLOOR, *WALLS], "extreme,faced")
            == "facing the windows, the one on the left"
        )


def test_island_drawers_are_faced_from_nearest_counter_edge():
    counter = make_object("counter", "counter", [3, 3, 0.9], [2, 0.9, 0.05])
    for y, side in (2.75, "left"), (3.25, "right"):
        drawers = make_boxes((2.7, y, 0.7), (3.3, y, 0.7), object_type="drawer", extent=[0.5, 0.4, 0.2])
        assert (
            describe_first_object([*drawers, counter, FLOOR], "extreme,faced")
            == f"facing the drawers, the one on the {side}"
        )


def test_faced_description_is_independent_of_hearer_position():
    objects = [*make_boxes((0.3, 2, 1), (0.3, 2.6, 1)), FLOOR]
    scene = {"objects": objects, "reach": 1, "viewer": {"position": [3, 2.3], "heading": 180}}
    result = describe(
        scene, objects[0]["id"], costs={"entry": 1, "constructs": {"faced": -2}}, constructs="extreme,faced"
    )
    assert (result.text, result.viewer) == ("facing the boxes, the one on the left", None)


def test_intrinsic_front_determines_facing_relation():
    chairs = [
        chair | {"facing": facing}
        for chair, facing in zip(make_boxes((3, 0, 0.2), (3, 1, 0.2), object_type="chair"), (180, 0), strict=True)
    ]
    assert (
        describe_first_object([*chairs, make_object("tv", "tv", [0, 0, 1], [0.1, 1, 1])], "relation")
        == "the chair facing the TV"
    )


@pytest.mark.parametrize(
    ("object_type", "extents", "colors", "expected_text"),
    [
        ("table", ([2, 0.6, 0.1], [1.3, 0.9, 0.1]), ("#888888",) * 2, "the longer table"),
        ("door", ([1.2, 0.05, 2], [0.85, 0.05, 2]), ("#888888",) * 2, "the wider door"),
        ("chair", (CUBE_EXTENT, CUBE_EXTENT), ("#303030", "#a0a0a0"), "the darker chair"),
    ],
)
def test_comparison_uses_length_width_and_brightness(object_type, extents, colors, expected_text):
    objects = [
        make_object(str(index), object_type, [9 * index, 0, 1], extents[index], color=colors[index]) for index in (0, 1)
    ]
    assert describe_first_object(objects, "comparison") == expected_text


def test_faced_comparison_set_is_named_before_its_side():
    shelves = make_boxes((2, 5.75, 1), (4, 5.75, 1), object_type="bookshelf", color="red")
    other_shelf = make_boxes((0.8, 5.75, 1), object_type="bookshelf", color="blue")
    text = describe_first_object([*shelves, *other_shelf, FLOOR, *WALLS], "attribute,extreme,faced")
    assert text == "facing the red bookshelves, the one on the left"


def test_side_follows_noun_whose_plural_is_another_type():
    objects = [*make_boxes((2, 5.75, 1), (4, 5.75, 1)), *make_boxes((5, 5.75, 1), object_type="boxes"), FLOOR, *WALLS]
    assert describe_first_object(objects, "extreme,faced") == "the leftmost box as you face them"


def test_pair_is_named_before_its_selector():
    door = make_object("door", "door", [2.5, 0, 1], [0.1, 0.5, 2])
    objects = [*make_boxes(*PAIR_POSITIONS, (2.5, 0.7, 0.2), (-3, 0, 0.2)), door]
    expected_text = "of the pair of boxes, the one closest to the door"
    assert describe_first_object(objects, "group,comparison") == expected_text


def test_pair_in_command_is_group_of_two():
    door = make_object("door", "door", [-1, 0, 1], [0.1, 0.5, 2])
    objects = [*make_boxes((2.5, 0, 0.2), (3, 0, 0.2), *CROSS_POSITIONS[:3]), door]
    dialogue = Dialogue({"objects": objects, "reach": 1, "viewer": "none"})
    turn = dialogue.hear("pick up the box in the pair closest to the door")
    assert (turn.act, turn.referents) == ("resolved", (objects[0]["id"],))
