"""One physical scene gives the same texts, verdicts and turns in every engine's convention and file format."""

import math
import random
import re

import pytest

from solver import Checker, Describer, Dialogue, Guide, InputError, Pose, describe
from solver.formats.scenes.loader import load_scene
from solver.formats.scenes.native import to_document
from tests.engine_files import encode_glb, make_detection, make_gltf, make_ros_message

# Each engine's (x, y, z) of a physical (east, north, up) vector, where north is its forward direction. These and the
# quaternions below follow the engines' manuals, and share nothing with the code under test.
TO_ENGINE = {
    "ros": lambda east, north, up: [north, -east, up],
    "gltf": lambda east, north, up: [east, up, -north],
    "unity": lambda east, north, up: [east, up, north],
    "unreal": lambda east, north, up: [north, east, up],
}
# A positive angle about the up axis turns left in a right-handed engine, and right in a left-handed one.
LEFT_TURN_SIGN = {"ros": 1, "gltf": 1, "unity": -1, "unreal": -1}
TEXTS = (
    "the mug on the left",
    "the rightmost mug",
    "the mug on my right",
    "the box behind you",
    "the mug left of the laptop",
    "the highest mug",
    "the box closest to me",
    "the second mug",
)


def make_quaternion(axes, left_turn_degrees):
    half_angle = math.radians(LEFT_TURN_SIGN[axes] * left_turn_degrees) / 2
    return [*TO_ENGINE[axes](0, 0, math.sin(half_angle)), math.cos(half_angle)]


def make_pose(axes, position, left_turn_degrees):
    return Pose(tuple(TO_ENGINE[axes](*position)), quaternion=tuple(make_quaternion(axes, left_turn_degrees)))


def generate_objects(generator):
    """Return the id, type, center, size and left turn of some objects, in (east, north, up)."""
    return [
        (
            f"{noun}{index}",
            noun,
            (generator.uniform(-3, 3), generator.uniform(-3, 3), generator.uniform(0.2, 1.8)),
            tuple(generator.uniform(0.1, 0.6) for _ in range(3)),
            generator.uniform(-180, 180),
        )
        for index, noun in enumerate(["mug"] * 4 + ["box"] * 2 + ["laptop"])
    ]


def write_native(axes, objects, has_fronts=True):
    records = [
        {
            "id": object_id,
            "type": noun,
            "position": TO_ENGINE[axes](*center),
            "extent": [*map(abs, TO_ENGINE[axes](*size))],
        }
        | ({"quaternion": make_quaternion(axes, turn)} if has_fronts else {"rotation": compute_rotation(axes, turn)})
        for object_id, noun, center, size, turn in objects
    ]
    return {"axes": axes, "objects": records}


def compute_rotation(axes, left_turn_degrees):
    """Return the angle from x towards the floor's other axis, which is to the left of x in ROS and Unity."""
    return left_turn_degrees if axes in ("ros", "unity") else -left_turn_degrees


def write_glb(objects):
    nodes = [
        {
            "name": object_id,
            "size": [*map(abs, TO_ENGINE["gltf"](*size))],
            # The parent is turned by half a turn and moved, which this node undoes.
            "translation": TO_ENGINE["gltf"](5 - east, -north, up),
            "rotation": make_quaternion("gltf", turn - 180),
        }
        for object_id, _, (east, north, up), size, turn in objects
    ]
    return encode_glb(
        make_gltf([{"name": "Level", "translation": [5, 0, 0], "rotation": [0, 1, 0, 0], "children": nodes}])
    )


def write_ros(objects):
    detections = [
        make_detection(
            noun, TO_ENGINE["ros"](*center), [*map(abs, TO_ENGINE["ros"](*size))], make_quaternion("ros", turn), id=name
        )
        for name, noun, center, size, turn in objects
    ]
    return make_ros_message(detections, "map")


def collect_outputs(source, axes, position, turn):
    """Return the descriptions, the verdicts, and the guide's first utterance for each target."""
    pose = make_pose(axes, position, turn)
    describer = Describer(source).update(viewer=pose)
    checker, utterances = Checker(describer), []
    for scene_object in describer.scene.objects[::2]:
        guide = Guide(source)
        guide.refer(scene_object.id)
        utterances.append((utterance := guide.observe(0, pose)) and utterance.text)
    verdicts = [(result.verdict, result.referents, result.best) for result in map(checker.check, TEXTS)]
    return [result.text for result in describer.describe_all()], verdicts, utterances


@pytest.mark.parametrize("seed", range(4))
def test_outputs_are_equal_in_all_conventions_and_formats(seed):
    generator = random.Random(seed)
    objects = generate_objects(generator)
    position, turn = (generator.uniform(-4, 4), generator.uniform(-4, 4), 1.6), generator.uniform(-180, 180)
    reference = {
        "objects": [
            {"id": name, "type": noun, "position": center, "extent": size, "rotation": left_turn}
            for name, noun, center, size, left_turn in objects
        ]
    }
    # Unity's floor coordinates and angles are those of a scene without axes, so only its heights need conversion.
    expected = collect_outputs(write_native("unity", objects, has_fronts=False), "unity", position, turn)
    plain_describer = Describer(reference).update(viewer=Pose(position, 90 + turn))
    assert [result.text for result in plain_describer.describe_all()] == expected[0]
    sources = [(write_native(axes, objects, has_fronts=False), axes) for axes in ("ros", "gltf", "unreal")]
    for source, axes in *sources, (write_glb(objects), "gltf"), (write_ros(objects), "ros"):
        assert collect_outputs(source, axes, position, turn) == expected, axes
    # An object's quaternion also gives it a front, which the two formats do not state.
    first, *others = (collect_outputs(write_native(axes, objects), axes, position, turn) for axes in TO_ENGINE)
    assert others == [first] * 3


def make_mugs(axes, **keys):
    positions = {"west": (-2, 1, 1), "east": (2, 1, 1)}
    mugs = [{"id": name, "type": "mug", "position": TO_ENGINE[axes](*center)} for name, center in positions.items()]
    return {"axes": axes, "objects": mugs} | keys


@pytest.mark.parametrize("axes", TO_ENGINE)
def test_left_is_west_for_person_who_looks_forward(axes):
    assert Checker(make_mugs(axes)).check("the left mug").referents == ("west",)
    speaker = {"position": TO_ENGINE[axes](0, 2, 1), "quaternion": make_quaternion(axes, 180)}
    assert Dialogue(make_mugs(axes, speaker=speaker)).hear("the mug on my left").referents == ("east",)
    guide = Guide(make_mugs(axes))
    guide.refer("west")
    assert guide.observe(0, make_pose(axes, (0, 1, 1), 0)).text == "turn left"


@pytest.mark.parametrize("axes", TO_ENGINE)
def test_coordinates_are_taken_and_returned_in_axes_of_user(axes):
    document = write_native(axes, generate_objects(random.Random(0)))
    moved = {"id": "mug0", "position": TO_ENGINE[axes](1, 2, 3)}
    scene = Describer(document).update([moved]).scene
    assert to_document(scene)["objects"] == [document["objects"][0] | moved, *document["objects"][1:]]
    assert (scene.get_position("mug0"), load_scene(to_document(scene))) == (tuple(moved["position"]), scene)
    # The viewer stands to the south, and looks nearly north.
    floor_position, heading = {"gltf": ((1, 6), -80), "unity": ((1, -6), 80)}.get(axes, ((-6, 1), 10))
    viewer = Pose(floor_position, heading)
    result = Describer(make_mugs(axes), constructs="extreme,deictic").update(viewer=viewer).describe("west")
    assert result.viewer == viewer


@pytest.mark.parametrize("axes", TO_ENGINE)
def test_tilted_box_and_vertical_view_are_made_upright(axes):
    sin = math.sqrt(0.5)
    # A quarter turn about the east axis, which tips the forward axis down.
    pitch = [*TO_ENGINE[axes](-LEFT_TURN_SIGN[axes] * sin, 0, 0), sin]
    plank = {"id": "a", "type": "plank", "position": [0, 0, 0], "extent": [*map(abs, TO_ENGINE[axes](1, 5, 2))]}
    viewer = {"position": [0, 0, 0], "quaternion": pitch}
    scene = load_scene({"axes": axes, "objects": [plank | {"quaternion": pitch}], "viewer": viewer})
    assert (scene.objects[0].extent, scene.objects[0].facing, scene.viewer.heading % 360) == ((1, 2, 5), None, 90)


@pytest.mark.parametrize("seed", range(3))
def test_unknown_handedness_gives_equal_outputs_for_mirror_images(seed):
    objects = generate_objects(random.Random(seed))
    outputs = []
    for axes, z in ("unity", -5), ("gltf", 5):
        document = write_native(axes, objects, has_fronts=False) | {"axes": None, "up": "y"}
        describer = Describer(document | {"viewer": {"position": [0, 1.6, z], "heading": -18 * z}})
        checks = [(result.verdict, result.referents, result.best) for result in map(Checker(describer).check, TEXTS)]
        outputs.append(([result.text for result in describer.describe_all()], checks))
    assert outputs[0] == outputs[1]
    assert not re.search("left|right(?! next)", str(outputs[0][0]))


def test_unknown_handedness_is_explained():
    scene = make_mugs("gltf") | {"axes": None, "up": "y"}
    assert "state the scene's axes" in describe(scene, "west").reason
    assert "state the scene's axes" in Checker(scene).check("the mug on my left").reason
    dialogue = Dialogue(scene)
    assert all(dialogue.hear(text).act != "resolved" for text in ("grab the left mug", "the mug", "the left one"))


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"axes": "godot"}, 'axes: unknown.*"godot"'),
        ({"up": "z"}, "up: the axes gltf have y up"),
        ({"viewer": {"position": [0, 0], "quaternion": [0, 0, 0, 0]}}, "viewer.quaternion: expected 4 finite"),
        ({"viewer": {"position": [0, 0], "heading": 0, "quaternion": [0, 0, 0, 1]}}, "not both"),
        ({"speaker": {"position": [0, 0]}}, 'speaker: the key "heading" is missing'),
        ({"axes": None, "speaker": {"position": [0, 0], "quaternion": [0, 0, 0, 1]}}, "state the scene's axes"),
        ({"objects": [{"id": "a", "type": "mug", "position": [1]}]}, r"objects\[0\].position: expected 2 or 3"),
        ({"objects": [{"id": "a", "type": "mug", "quaternion": [0, 0, 0, 1]}]}, "needs a position"),
    ],
)
def test_invalid_convention_or_orientation_is_refused(keys, message):
    with pytest.raises(InputError, match=message):
        load_scene(make_mugs("gltf") | keys)
