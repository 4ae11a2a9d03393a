import json

import pytest
from hypothesis import given

from solver import InputError, describe, read_scenes
from solver.formats.scenes.native import to_document, to_scene
from solver.scene.model import MAX_OBJECTS
from tests.strategies import build_case_strategy

VALID_YAML = """
objects:
  - {id: 010, type: mug}
  - {id: 1.10, type: mug}
  - {id: no, type: table}
relations:
  - [010, on, no]
"""
ALIAS_EXPANSION_YAML = "a: &a [x, x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{name}: &{name} [{', '.join(['*' + previous_name] * 10)}]\n"
    for previous_name, name in zip("abcdefgh", "bcdefghi", strict=True)
)


def read_content(tmp_path, content, name="scene.yaml"):
    """Write `content`, text or bytes, to the file `name` and return the scenes read from it."""
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return list(read_scenes(tmp_path / name))


def test_yaml_ids_and_relations_are_read_as_strings(tmp_path):
    (scene,) = read_content(tmp_path, VALID_YAML)
    assert [scene_object.id for scene_object in scene.objects] == ["010", "1.10", "no"]
    assert describe(scene, "010", costs="brief").text == "the mug on the table"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_bom_utf_16_and_crlf_are_accepted(tmp_path, encoding):
    assert read_content(tmp_path, VALID_YAML.replace("\n", "\r\n").encode(encoding)) == read_content(
        tmp_path, VALID_YAML
    )


def test_json_lines_scene_id_defaults_to_line_number(tmp_path):
    line = json.dumps({"objects": [{"id": 1, "type": "mug"}]})
    assert [scene.id for scene in read_content(tmp_path, f"{line}\n\n{line}\n", "rooms.jsonl")] == [
        "rooms-1",
        "rooms-3",
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("objects: [", "line 2, column 1: broken YAML"),
        ("objects: [{id: a, type: b, postion: [1, 2]}]", r'objects\[0\]: unknown key "postion" .*"position"'),
        ("objects: []\nobjects: []", 'line 2, column 1: the key "objects" is repeated'),
        ('{"objects": [{"id": "a", "type": "b", "type": "c"}]}', 'the key "type" is repeated'),
        ("objects: [{id: a, type: b}, {id: a, type: c}]", r'objects\[1\].id: "a" is already'),
        ("objects: [{id: mug_2, type: b}]\nrelations: [[mug2, on, mug_2]]", r'relations\[0\]: .*"mug2" .*"mug_2"'),
        ("objects: [{id: a, type: b}]\ntarget: z", 'target: no object has the id "z"'),
        ("objects: [{id: a, type: b, position: [.nan, 1]}]", r"objects\[0\].position"),
        ('{"objects": [{"id": "a", "type": "b", "position": [NaN, 1]}]}', r"objects\[0\].position"),
        ("objects: [{id: a, type: b, box: [0, 0, -1, 1]}]", r"objects\[0\].box: -1 is negative"),
        ("objects: [{id: a}]", 'the key "type" is missing'),
        ("version: 2\nobjects: []", "upgrade singleout"),
        ("", "empty"),
        ("objects:\n\t- {id: a, type: b}", "line 2, column 1: .*not tabs"),
        ("objects: " + "[" * 500, "nested more than"),
        (ALIAS_EXPANSION_YAML, "aliases expand to more than"),
        (b"objects: [{id: \xe9, type: b}]", "UTF-8"),
    ],
)
def test_invalid_scene_error_is_one_line_with_file_location_and_cause(tmp_path, content, message):
    with pytest.raises(InputError, match=f"scene.yaml: .*{message}") as error_info:
        read_content(tmp_path, content)
    assert "\n" not in str(error_info.value)


def test_object_count_limit_is_checked_before_objects_are_parsed():
    with pytest.raises(InputError, match="more than the limit"):
        to_scene({"objects": [None] * (MAX_OBJECTS + 1)})


@pytest.mark.parametrize("presolve", [True, False])
def test_names_with_asp_syntax_are_treated_as_data(presolve):
    special_name = 'x"). :- a. % é\\'
    objects = [
        {"id": special_name, "type": special_name, "attributes": {special_name: special_name}},
        {"id": "b", "type": special_name},
        {"id": "c.", "type": "猫"},
    ]
    result = describe(
        {"objects": objects, "relations": [[special_name, "#show. b", "c."]]},
        special_name,
        presolve=presolve,
        costs="brief",
    )
    assert result.text == f"the {special_name} #show. b the 猫"


@given(build_case_strategy(full=True))
def test_native_format_round_trips_any_scene(case):
    scene = to_scene(case.scene)
    assert to_scene(json.loads(json.dumps(to_document(scene)))) == scene


def test_clevr_directions_are_relative_to_camera(tmp_path):
    cube = {"shape": "cube", "color": "red", "size": "small", "material": "metal"}
    objects = [cube | {"3d_coords": [0, 2, 0.3]}, cube | {"3d_coords": [0, -2, 0.3]}]
    scene = {"image_index": 7, "objects": objects, "directions": {"right": [0, -1, 0], "behind": [1, 0, 0]}}
    (loaded_scene,) = read_content(tmp_path, json.dumps({"scenes": [scene]}), "scenes.json")
    assert (loaded_scene.id, describe(loaded_scene, 0, costs="brief").text) == ("7", "the red cube on the left")


@pytest.mark.parametrize(
    ("wall", "axis", "side"),
    [("up", "x", "left"), ("down", "x", "right"), ("right", "z", "left"), ("left", "z", "right")],
)
def test_give_directions_are_relative_to_viewer_facing_wall(tmp_path, wall, axis, side):
    def format_button(name, coordinate):
        fields = {"type": "button", "x": 0, "y": 1, "z": 0, "size": 1, "orientation": wall} | {axis: coordinate}
        return (
            f'<ENTITY ID="{name}">'
            + "".join(f'<ATTRIBUTE NAME="{key}" VALUE="{value}"/>' for key, value in fields.items())
            + "</ENTITY>"
        )

    buttons = format_button("b1", 1) + format_button("b2", 2)
    world = f'<ATOMIC-PROPERTIES><DOMAIN ID="r">{buttons}</DOMAIN></ATOMIC-PROPERTIES>'
    assert (
        describe(read_content(tmp_path, world, "world.xml")[0], "b1", costs="brief").text == f"the button on the {side}"
    )


@pytest.mark.parametrize("header", ["map;id", "map ; id ", "id;map"])
def test_gre3d_table_is_detected_with_any_header_order_or_spacing(tmp_path, header):
    (scene,) = read_content(tmp_path, f"{header};type;col;size;loc\n1;1;cube;blue;large;center\n", "scenes.csv")
    assert [scene_object.type for scene_object in scene.objects] == ["cube"]
