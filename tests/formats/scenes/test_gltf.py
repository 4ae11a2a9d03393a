"""glTF and GLB scenes."""

import base64
import json
from collections import Counter

import pytest

from solver import Describer, InputError, read_scenes
from solver.formats.scenes.loader import load_scene
from solver.formats.scenes.native import to_document
from tests.engine_files import encode_glb, make_gltf, make_instanced_gltf, make_material


def make_node(name, *children, x=0, size=(1, 1, 1), **keys):
    return {"name": name, "size": size, "translation": [x, 0, 0], "children": children} | keys


def make_empty(name, *children):
    return {"name": name, "children": children}


def read_objects(source):
    return to_document(load_scene(source))["objects"]


def test_nested_matrix_and_negative_scale_apply():
    # In column-major order: a quarter turn about y, which takes x to -z, then 10 along x.
    matrix = [0, 0, -1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 10, 0, 0, 1]
    mirrored = make_empty("Node", make_node("Crate", x=1, size=(1, 2, 3))) | {"scale": [-2, 1, 1]}
    (crate,) = read_objects(make_gltf([make_empty("Scene", mirrored) | {"matrix": matrix}]))
    assert (crate["position"], crate["extent"]) == ([10, 0, 2], [3, 2, 2])


def test_normalized_bounds_are_dequantized():
    document = make_gltf([make_node("Crate", size=(65534, 65534, 65534), scale=[1, 2, 3])])
    document["accessors"][0] |= {"componentType": 5122, "normalized": True}
    assert read_objects(document)[0]["extent"] == [2, 4, 6]


@pytest.mark.parametrize(
    ("root", "expected_types"),
    [
        (make_empty("Chair", make_node("Seat"), make_node("Leg.001"), make_node("Legs")), ["chair"]),
        (make_node("Table", make_node("Top"), make_node("Mug_01", make_node("Handle"))), ["table", "mug"]),
        (make_empty("Main", make_node("Door"), make_node("Chest", make_node("Lid"))), ["door", "chest"]),
        (make_empty("Kitchen", make_node("Door"), make_node("Window")), ["door", "window"]),
        (make_empty("Zorb", make_node("Door"), make_node("Blorp")), ["door", "blorp"]),
        (make_node("Wall", make_node("Door")), ["wall", "door"]),
        (make_empty("Mugs", make_node("Mug.001"), make_node("Mug.002", x=3)), ["mug", "mug"]),
        (make_node("Crate", make_node("Crate.001", x=1)), ["crate", "crate"]),
        (make_empty("Mug", make_node("Mug_LOD0"), make_node("Mug_LOD1"), make_node("UCX_Mug")), ["mug"]),
        (make_empty("Scene", make_node("Mug_LOD0"), make_node("Mug_LOD1"), make_node("Mug-colonly")), ["mug"]),
        (make_empty("RootNode", make_empty("Lamp", make_node("Object_4"), make_node("Object_5"))), ["lamp"]),
        (make_node("Pawn_Body_W1", make_node("Pawn_Top_W1")), ["pawn"]),
        (make_node("Cabinet", make_node("Drawer", extras={"type": "drawer"})), ["cabinet", "drawer"]),
    ],
)
def test_parts_are_merged_and_separate_objects_are_not(root, expected_types):
    assert [record["type"] for record in read_objects(make_gltf([root]))] == expected_types


def test_materials_and_extras_give_attributes():
    textured = {"name": "Oak", "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}
    extras = {"owner": "Ada", "opaque": 1, "room": "hall", "editor": {"id": 3}, "color": [0, 0, 1]}
    nodes = [
        make_node("Mug", material=make_material(0.2158605, 0, 1)),
        make_node("Mug", x=2, material=textured),
        make_node("Box_Green", material=make_material(1, 0, 0), extras=extras),
    ]
    first, second, box = read_objects(make_gltf(nodes))
    # The sRGB value 128 is 0.2158605 in linear light.
    assert (first["id"], first["attributes"], second.get("attributes")) == ("Mug#1", {"color": "#8000ff"}, None)
    assert (box["attributes"], box["opaque"], box["room"]) == ({"owner": "Ada", "color": "#0000ff"}, True, "hall")


def test_camera_is_viewer():
    camera = {"camera": 0, "translation": [0, 1, -5], "rotation": [0, 1, 0, 0], "scale": [0.01] * 3}
    lens = {"type": "perspective", "perspective": {"yfov": 1.5707963, "aspectRatio": 1, "znear": 1}}
    document = make_gltf([make_node("Mug.001", x=1), make_node("Mug.002", x=-1), camera], cameras=[lens])
    # The camera looks along +z, so +x is on its left.
    assert "left" in Describer(document).describe("Mug.001").text
    assert load_scene(document).viewer.field_of_view == pytest.approx(90)


def test_default_scene_is_read_unless_another_is_named():
    document = make_gltf([make_node("Mug"), make_node("Box")], scene=1)
    document["scenes"] = [{"name": "first", "nodes": [0]}, {"nodes": [1]}]
    assert [scene.objects[0].id for scene in read_scenes(document)] == ["Box"]
    assert [scene.objects[0].id for scene in read_scenes(document, only="first")] == ["Mug"]


def test_instances_are_read_from_each_kind_of_buffer(tmp_path):
    translations = [(0, 0, 0), (1, 0, 2)]
    document, buffer = make_instanced_gltf(translations)
    embedded, _ = make_instanced_gltf(translations, uri=f"data:;base64,{base64.b64encode(buffer).decode()}")
    (path := tmp_path / "a.gltf").write_text(json.dumps(make_instanced_gltf(translations, uri="a%20b.bin")[0]))
    with pytest.raises(InputError, match=r"positions of instances.*no such file"):
        load_scene(path)
    (tmp_path / "a b.bin").write_bytes(buffer)
    for source in encode_glb(document, buffer), embedded, path:
        assert [record["position"] for record in read_objects(source)] == [[10, 0, 0], [11, 0, 2]]


def test_skinned_mesh_is_placed_by_its_joints():
    skeleton = {"name": "Hips", "translation": [4, 0, 0], "children": [{"name": "Head", "translation": [0, 2, 0]}]}
    document = make_gltf([skeleton, make_node("Guard", x=9, skin=0)], skins=[{"joints": [0, 1]}])
    assert [record["position"] for record in read_objects(document)] == [[4, 1, 0]]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (make_gltf([make_node("Wood"), make_node("Material.002")]), "nodes are materials"),
        (
            make_gltf([make_node(name, material=make_material(1, 1, 1, name=name)) for name in ("arch", "column")]),
            "nodes are materials",
        ),
        (make_gltf([{"mesh": -1}]), "meshes: there is no element with the index -1"),
        (make_gltf([{}]) | {"nodes": [{"children": [0]}]}, "its own ancestor"),
        (make_gltf([make_node("Mug", scale=[1, 2])]), "broken glTF"),
        (encode_glb(make_gltf([make_node("Mug")]))[:40], "broken glTF"),
        (make_instanced_gltf([(0, 0, 0)], uri="../a.bin")[0], "outside"),
    ],
)
def test_unusable_file_is_refused(source, message):
    with pytest.raises(InputError, match=message):
        load_scene(source)


def test_each_chess_piece_is_one_object(data):
    describer = Describer(data / "gltf/ABeautifulGame.gltf")
    expected_counts = {"king": 2, "queen": 2, "bishop": 4, "knight": 4, "castle": 4, "pawn": 16, "chessboard": 1}
    assert Counter(scene_object.type for scene_object in describer.scene.objects) == expected_counts
    assert describer.describe("King_W").text == "the white king"
