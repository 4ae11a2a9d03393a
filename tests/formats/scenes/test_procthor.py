"""A ProcTHOR house, as its file and as the simulator's metadata: an L-shaped kitchen around a square bedroom."""

import pytest

from solver.api.describer import Describer
from solver.formats.scenes.loader import load_scene
from tests.formats.scenes.documents import get_description_texts, make_thor_object

OUTLINES = {2: [(0, 0), (0, 8), (4, 8), (4, 4), (8, 4), (8, 0)], 3: [(4, 4), (4, 8), (8, 8), (8, 4)]}
WALLS = {
    f"wall|{room}|{index}": (room, corners[index - 1], corners[index])
    for room, corners in OUTLINES.items()
    for index in range(len(corners))
}
# It runs from (4, 8) to (4, 4), between the two rooms.
SHARED_WALL_ID = "wall|2|3"


def make_vector(x, y, z):
    return {"x": x, "y": y, "z": z}


def make_agent(x, z, yaw):
    return {"position": make_vector(x, 0.9, z), "rotation": make_vector(0, yaw, 0)}


def make_house_object(object_id, x, y, z, *children, **fields):
    return {"id": object_id, "position": make_vector(x, y, z), "children": children, **fields}


def make_house(*objects, room_types=("Kitchen", "Bedroom"), empty_wall_id=None):
    hole = [make_vector(1, 0, 0), make_vector(2, 2, 0)]
    return {
        "rooms": [
            {"id": f"room|{room}", "roomType": room_type, "floorPolygon": [make_vector(x, 0, z) for x, z in corners]}
            for (room, corners), room_type in zip(OUTLINES.items(), room_types, strict=True)
        ],
        "walls": [
            {
                "id": wall_id,
                "roomId": f"room|{room}",
                "polygon": [make_vector(x, y, z) for y in (0, 2.5) for x, z in ends],
                "empty": wall_id == empty_wall_id,
            }
            for wall_id, (room, *ends) in WALLS.items()
        ],
        "doors": [
            {"id": "door|2|3", "room0": "room|2", "room1": "room|3", "wall0": SHARED_WALL_ID, "holePolygon": hole}
        ],
        "objects": objects,
        "metadata": {"agent": make_agent(7, 1, 270)},
    }


def make_metadata(*objects, agent):
    def make_box(object_id, object_type, corners, height):
        (min_x, max_x), (min_z, max_z) = ((min(values), max(values)) for values in zip(*corners, strict=True))
        center, size = ((min_x + max_x) / 2, height / 2, (min_z + max_z) / 2), (max_x - min_x, height, max_z - min_z)
        return make_thor_object(object_id, center, size, objectType=object_type)

    structure = [make_box(f"room|{room}", "Floor", corners, 0) for room, corners in OUTLINES.items()]
    structure += [make_box(wall_id, "Wall", ends, 2.5) for wall_id, (_, *ends) in WALLS.items()]
    structure.append(make_box("wall|exterior|0.00|0.00|0.00|8.00", "Wall", [(0, 0), (0, 8)], 2.5))
    # The door stands open into the bedroom.
    structure.append(make_box("door|2|3", "Doorway", [(3.95, 6), (5, 7)], 2))
    return {"sceneName": "Procedural", "objects": [*structure, *objects], "agent": agent}


def make_furniture(object_id, x, z):
    return make_thor_object(object_id, (x, 0.45, z), (0.5, 0.9, 0.5))


def index_objects(scene):
    return {scene_object.id: scene_object for scene_object in scene.objects}


def test_metadata_rooms_follow_the_walls_and_not_the_ids():
    moved_mug = make_thor_object("Mug|2|5", (6, 1, 6), (0.1, 0.1, 0.1))
    scene = load_scene(make_metadata(make_furniture("Chair|2|0", 6, 2), moved_mug, agent=make_agent(5, 5, 0)))
    objects = index_objects(scene)
    assert objects["Chair|2|0"].room == "room 2"
    assert (objects["door|2|3"].type, objects["door|2|3"].joins) == ("door", ("room 2", "room 3"))
    assert objects["door|2|3"].position == (4, 6.5, 1)
    assert (objects["Mug|2|5"].room, scene.hearer_room) == ("room 3", "room 3")


def test_landmark_in_another_room_is_not_used_and_walls_are_no_targets():
    furniture = [make_furniture("Fridge|2|0", 3.6, 5), make_furniture("Chair|3|0", 4.4, 5)]
    furniture += [make_furniture("Chair|3|1", 6, 7), make_furniture("Chair|3|2", 7.5, 5)]
    texts = get_description_texts(load_scene(make_metadata(*furniture, agent=make_agent(6, 4.3, 0))))
    assert list(texts) == ["door|2|3", "Fridge|2|0", "Chair|3|0", "Chair|3|1", "Chair|3|2"]
    assert texts["Fridge|2|0"] == "the fridge in room 2" and "fridge" not in texts["Chair|3|0"]


def test_wall_hides_the_other_arm_of_the_room():
    house = make_house(make_house_object("Chair|2|0", 3.5, 0.4, 7.5), make_house_object("Sofa|2|1", 2, 0.4, 1))
    describer = Describer(house)
    assert describer.describe("Chair|2|0").cause == "hidden"
    assert describer.describe("Sofa|2|1").text == "the sofa"


def test_house_file_gives_rooms_doors_and_children():
    scene = load_scene(
        make_house(
            make_house_object("Fridge|2|0", 1, 0.9, 1, make_house_object("Egg|surface|2|1", 1, 1, 1)),
            make_house_object(
                "3|0",
                *(6, 0.4, 7),
                make_house_object("small|3|1", 6, 0.85, 7, assetId="Alarm_Clock_12"),
                make_house_object("small|3|2", 6, 0.5, 7, assetId="Pen_3"),
                assetId="Dresser_210_1",
            ),
        )
    )
    objects = index_objects(scene)
    assert scene.hearer_room == "kitchen"
    assert (objects["door|2|3"].joins, objects["door|2|3"].position) == (("kitchen", "bedroom"), (4, 6.5, 1))
    assert objects["Egg|surface|2|1"].inside == "Fridge|2|0"
    # The pen is below the dresser's top, so it may be in a drawer.
    assert scene.relations == (("Egg|surface|2|1", "in", "Fridge|2|0"), ("small|3|1", "on", "3|0"))
    assert get_description_texts(scene)["small|3|1"] == "the alarm clock in the bedroom"


@pytest.mark.parametrize(
    ("options", "expected_rooms"),
    [
        ({"room_types": ("Bedroom", "Bedroom")}, {"bedroom 2", "bedroom 3"}),
        ({"room_types": ("Kitchen", "LivingRoom"), "empty_wall_id": SHARED_WALL_ID}, {"kitchen and living room"}),
        ({"empty_wall_id": "wall|2|1"}, {"kitchen", "bedroom"}),
    ],
)
def test_room_names(options, expected_rooms):
    house = make_house(make_house_object("Sofa|2|0", 2, 0.4, 1), **options)
    assert {scene_object.room for scene_object in load_scene(house).objects} == expected_rooms
