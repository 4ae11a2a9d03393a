import pytest

from tests.formats.scenes.documents import get_description_texts, make_thor_object, read_document

SMALL_SIZE = (0.1, 0.1, 0.1)
MUGS = [make_thor_object("Mug|west", (-1, 1, 2), SMALL_SIZE), make_thor_object("Mug|east", (1, 1, 2), SMALL_SIZE)]


def make_agent(x, z, yaw_degrees):
    return {"position": {"x": x, "y": 0.9, "z": z}, "rotation": {"x": 0, "y": yaw_degrees, "z": 0}}


def make_fridge(is_open=False):
    return make_thor_object("Fridge", (0, 1, 0), (0.8, 2, 0.8), openable=True, isOpen=is_open)


@pytest.mark.parametrize(
    ("pose", "expected_text"),
    [
        (make_agent(0, 0, 0), "the mug on the left"),
        (make_agent(0, 4, 180), "the mug on the right"),
        (make_agent(-3, 2, 90), "the mug closer to you"),
        (make_agent(3, 2, 270), "the mug farther from you"),
    ],
)
def test_directions_are_relative_to_agent(tmp_path, pose, expected_text):
    assert (
        get_description_texts(*read_document(tmp_path, {"objects": MUGS, "agent": pose}))["Mug|west"] == expected_text
    )


def test_without_agent_only_height_distinguishes_positions(tmp_path):
    assert set(get_description_texts(*read_document(tmp_path, {"objects": MUGS})).values()) == {"lookalike"}
    mugs_at_two_heights = [MUGS[0], make_thor_object("Mug|high", (1, 2, 2), SMALL_SIZE)]
    assert get_description_texts(*read_document(tmp_path, mugs_at_two_heights))["Mug|high"] == "the higher mug"


def test_all_metadata_layouts_give_same_scene(tmp_path):
    documents = MUGS, {"objects": MUGS}, {"metadata": {"objects": MUGS}}, [{"objects": MUGS}]
    for document in documents:
        assert [scene_object.position for scene_object in read_document(tmp_path, document)[0].objects] == [
            (-1, 2, 1),
            (1, 2, 1),
        ]


@pytest.mark.parametrize("parents", [["Fridge"], None])
def test_object_in_closed_container_is_described_by_container(tmp_path, parents):
    egg = make_thor_object("Egg", (0, 1, 0), SMALL_SIZE, parents)
    assert get_description_texts(*read_document(tmp_path, [make_fridge(), egg]))["Egg"] == "the egg in the fridge"
    assert get_description_texts(*read_document(tmp_path, [make_fridge(is_open=True), egg]))["Egg"] == "the egg"


def test_containment_in_closed_container_is_transitive(tmp_path):
    bowl = make_thor_object("Bowl", (0, 1, 0), (0.2, 0.2, 0.2), ["Fridge"])
    egg = make_thor_object("Egg", (0, 1, 0), SMALL_SIZE, ["Bowl"])
    assert [scene_object.inside for scene_object in read_document(tmp_path, [make_fridge(), bowl, egg])[0].objects] == [
        None,
        "Fridge",
        "Fridge",
    ]


def test_object_on_top_of_closed_container_is_not_inside(tmp_path):
    (scene,) = read_document(tmp_path, [make_fridge(), make_thor_object("Egg", (0, 2.05, 0), SMALL_SIZE, ["Fridge"])])
    assert (scene.relations, scene.objects[1].inside) == ((("Egg", "on", "Fridge"),), None)


def test_reversed_receptacle_relation_is_ignored(tmp_path):
    table = make_thor_object("DiningTable", (0, 0.4, 0), (1, 0.8, 1), ["Plate"], moveable=True)
    plate = make_thor_object("Plate", (0, 0.81, 0), (0.2, 0.02, 0.2), ["DiningTable"])
    assert read_document(tmp_path, [table, plate])[0].relations == (("Plate", "on", "DiningTable"),)


def test_sink_and_basin_are_merged(tmp_path):
    sink = make_thor_object("Sink|1", (0, 0.8, 0), (0.7, 0.3, 0.5))
    basin = make_thor_object("SinkBasin|2", (0, 0.8, 0), (0.5, 0.2, 0.4))
    (scene,) = read_document(
        tmp_path, [sink, basin, make_thor_object("Fork", (0, 0.75, 0), SMALL_SIZE, ["SinkBasin|2"])]
    )
    assert get_description_texts(scene) == {"Sink|1": "the sink", "Fork": "the fork"}
    assert scene.relations == (("Fork", "in", "Sink|1"),)


def test_visible_states_distinguish_objects(tmp_path):
    laptops = [
        make_thor_object(f"Laptop|{index}", (index, 1, 0), SMALL_SIZE, openable=True, isOpen=bool(index))
        for index in (0, 1)
    ]
    assert list(get_description_texts(*read_document(tmp_path, laptops)).values()) == [
        "the closed laptop",
        "the open laptop",
    ]


def test_slices_replace_sliced_object(tmp_path):
    objects = [
        make_thor_object("Apple", (0, 1, 0), SMALL_SIZE, isSliced=True),
        make_thor_object("AppleSliced", (0, 1, 0), SMALL_SIZE),
    ]
    assert get_description_texts(*read_document(tmp_path, objects)) == {"AppleSliced": "the apple slice"}


def test_small_objects_and_floor_are_not_landmarks(tmp_path):
    (scene,) = read_document(tmp_path, [make_fridge(), MUGS[0], make_thor_object("Floor", (0, 0, 0), (5, 0.1, 5))])
    assert [scene_object.landmark for scene_object in scene.objects] == [True, False, False]


def test_invalid_episode_step_is_one_invalid_record(tmp_path):
    invalid_record, valid_scene = read_document(tmp_path, [{"objects": [{"objectType": "Mug"}]}, {"objects": MUGS}])
    assert invalid_record.error.endswith('[0]: objects[0]: the key "objectId" is missing')
    assert len(valid_scene.objects) == 2
