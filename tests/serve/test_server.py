"""Tests of the tools, their schemas and their errors, through the MCP SDK's client."""

import json

import msgspec
import pytest

from solver import Dialogue
from solver.situated.dialogue import Turn
from tests.scenes import make_object
from tests.serve.clients import (
    FACING_AWAY,
    FACING_MUGS,
    MUG_SCENE,
    call_tools,
    create_memory_client,
    create_scheduler,
    create_stdio_client,
    run_with_client,
)

LOAD_MUGS = ("load", {"name": "k", "scene": MUG_SCENE})


@pytest.fixture(scope="module")
def tool_by_name():
    listing = run_with_client(create_memory_client(create_scheduler()), lambda client: client.list_tools())
    return {tool.name: tool for tool in listing.tools}


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_client_loads_updates_describes_checks_converses_and_guides(mode):
    replies = call_tools(
        [
            LOAD_MUGS,
            ("describe", {"name": "k", "target": "r"}),
            ("converse", {"name": "k", "text": "grab the mug"}),
            ("converse", {"name": "k", "text": "the left one"}),
            ("guide", {"name": "k", "target": "b", "verb": "take", "time": 0, "pose": FACING_AWAY}),
            ("update", {"name": "k", "objects": [{"id": "b", "attributes": {"color": "green"}}]}),
            ("guide", {"name": "k", "time": 1, "pose": FACING_MUGS}),
            ("guide", {"name": "k", "time": 2, "pose": FACING_MUGS, "clicked": "b"}),
            ("check", {"name": "k", "text": "the green mug"}),
            ("converse", {"name": "k", "text": "the other one"}),
            ("describe", {"name": "k", "target": ["r", "b"], "verb": "take"}),
        ],
        create_stdio_client(mode=mode),
    )
    assert [reply.get("text") for reply in replies] == [
        *(None, "the red mug", "the red one or the blue one?", "the red mug", "turn around", None),
        *("pick up the green mug", None, "the green mug", "the green mug", "pick up the two mugs"),
    ]
    assert replies[7] == {"state": "clicked", "text": None, "kind": None, "outcome": "correct"}
    assert replies[8]["referents"] == ["b"]


def test_every_tool_has_annotations_described_parameters_and_result_schema(tool_by_name):
    read_only_names = {"describe", "check", "list_scenes", "get_scene"}
    assert tool_by_name.keys() == {"load", "update", "unload", "converse", "guide", *read_only_names}
    for name, tool in tool_by_name.items():
        assert tool.description and None not in tool.annotations.model_dump().values()
        assert tool.annotations.read_only_hint == (name in read_only_names)
        assert tool.output_schema["type"] == "object" and tool.output_schema["required"]
        for schema in tool.input_schema, *tool.input_schema.get("$defs", {}).values():
            assert schema["additionalProperties"] is False
            assert [key for key, value in schema["properties"].items() if not value.get("description")] == []


def test_converse_returns_and_declares_every_field_of_turn(tool_by_name):
    text = "put the red mug next to the blue mug"
    assert call_tools([LOAD_MUGS, ("converse", {"name": "k", "text": text})])[1] == (
        Dialogue(MUG_SCENE).hear(text).to_dict()
    )
    field_names = {field.encode_name for field in msgspec.structs.fields(Turn)}
    assert tool_by_name["converse"].output_schema["properties"].keys() == field_names


@pytest.mark.parametrize(
    ("tool_name", "arguments", "expected_message"),
    [
        ("update", {"removed": ["r"]}, 'unknown key "removed" (did you mean "remove"?)'),
        ("describe", {"targets": ["r"]}, 'unknown key "targets" (did you mean "target"?)'),
        ("unload", {"force": True}, 'unknown key "force"'),
        ("list_scenes", {}, 'unknown key "name"'),
        ("update", {"objects": [{"id": "r", "positon": [0, 1]}]}, 'objects[0]: unknown key "positon"'),
        ("update", {"objects": [{"id": "r", "positon": None}]}, 'objects[0]: unknown key "positon"'),
        ("update", {"viewer": FACING_MUGS | {"fov": 60}}, 'viewer: unknown key "fov"'),
        ("update", {"scene": MUG_SCENE | {"relation": []}}, 'unknown key "relation"'),
        ("guide", {"target": "r", "time": 0, "pose": FACING_MUGS | {"rooms": "a"}}, 'pose: unknown key "rooms"'),
        ("load", {"scene": {"objects": [make_object("a") | {"size": "big"}]}}, 'unknown key "size"'),
        ("load", {"scene": {"objects": [{"id": "a"}]}}, 'the key "type" is missing'),
        ("load", {}, "either a scene or a file"),
        ("describe", {"name": "kk", "target": "r"}, 'did you mean "k"'),
        ("describe", {"target": "z"}, 'no object has the id "z"'),
        ("describe", {"target": {}}, "target: expected"),
        ("describe", {"target": []}, "target: expected"),
        ("update", {"objects": [{"id": "r", "type": "cup"}], "remove": ["z"]}, 'the id "z"'),
        ("guide", {"target": "r", "time": 0, "pose": {"position": [0, 0]}}, '"heading" is missing'),
        ("guide", {"target": "r", "time": 0, "pose": FACING_MUGS, "clicked": "z"}, 'no object has the id "z"'),
        ("converse", {"text": "a" * 100_000}, "limit"),
        ("get_scene", {"ids": ["z"]}, 'ids: no object has the id "z"'),
        ("fly", {}, 'tool: unknown name "fly"'),
    ],
)
def test_invalid_call_returns_error_and_changes_nothing(tool_name, arguments, expected_message):
    state_calls = [("get_scene", {"name": "k"}), ("list_scenes", {})]
    replies = call_tools([LOAD_MUGS, *state_calls, (tool_name, {"name": "k"} | arguments), *state_calls])
    assert expected_message in replies[3]
    assert replies[1:3] == replies[4:]


def test_guide_follows_supplied_path_until_it_is_removed():
    arguments = {"name": "k", "pose": FACING_MUGS}
    _, on_path, off_path = call_tools(
        [
            LOAD_MUGS,
            ("guide", arguments | {"target": "r", "time": 0, "path": [[0, -9], [9, -9], [9, 4]]}),
            ("guide", arguments | {"time": 1, "path": []}),
        ]
    )
    assert (on_path["text"], on_path["duration"], off_path["text"]) == ("turn around", 0.66, "the red mug")


def test_refused_guide_call_keeps_target_and_clock():
    replies = call_tools(
        [
            LOAD_MUGS,
            ("guide", {"name": "k", "target": "r", "time": 0, "pose": FACING_AWAY}),
            ("guide", {"name": "k", "target": "b", "time": 9, "pose": FACING_MUGS, "clicked": "z"}),
            ("guide", {"name": "k", "time": 9, "pose": {"position": [0], "heading": 0}, "clicked": "r"}),
            ("guide", {"name": "k", "time": 1, "pose": FACING_MUGS}),
        ]
    )
    assert ('"z"' in replies[2], "pose.position: expected" in replies[3], replies[4]["text"]) == (
        True,
        True,
        "the red mug",
    )


def test_scene_limit_refuses_new_name_until_one_is_unloaded():
    load_other = ("load", {"name": "x", "scene": MUG_SCENE})
    calls = [LOAD_MUGS, load_other, LOAD_MUGS, ("unload", {"name": "k"}), load_other]
    replies = call_tools(calls, create_stdio_client("--max-scenes", 1))
    assert "its limit of 1 scenes" in replies[1]
    assert [reply["name"] for reply in replies[2:]] == ["k", "k", "x"]


def test_update_sets_speaker_of_scene():
    speaker = {"position": [0, 3], "heading": 270}
    *_, state = call_tools([LOAD_MUGS, ("update", {"name": "k", "speaker": speaker}), ("get_scene", {"name": "k"})])
    assert state["scene"]["speaker"]["heading"] == 270


def test_scenes_are_listed_and_read_back_with_updates():
    changes = {"objects": [make_object("t", "table", at=[0, 4])], "remove": ["b"], "relations": [["r", "on", "t"]]}
    *_, listing, state, partial_state = call_tools(
        [
            LOAD_MUGS,
            ("load", {"name": "empty", "scene": {"objects": []}}),
            ("converse", {"name": "k", "text": "the mug", "user": "ann"}),
            ("update", {"name": "k", **changes}),
            ("list_scenes", {}),
            ("get_scene", {"name": "k"}),
            ("get_scene", {"name": "k", "ids": ["t"]}),
        ]
    )
    assert listing["scenes"] == [
        {"name": "k", "objects": 2, "users": ["ann"], "hearers": []},
        {"name": "empty", "objects": 0, "users": [], "hearers": []},
    ]
    table = {"id": "t", "type": "table", "position": [0, 4]}
    assert state["scene"]["objects"] == [MUG_SCENE["objects"][0], table]
    assert (partial_state["scene"]["objects"], partial_state["scene"]["relations"]) == ([table], [["r", "on", "t"]])
    assert call_tools([("load", {"name": "k", "scene": state["scene"]}), ("get_scene", {"name": "k"})])[1] == state


def test_json_text_is_decoded_only_for_list_and_mapping_parameters():
    replies = call_tools(
        [
            ("load", {"name": "[1]", "scene": json.dumps(MUG_SCENE)}),
            ("describe", {"name": "[1]", "target": '["r", "b"]'}),
        ]
    )
    assert (replies[1]["scene"], replies[1]["target"]) == ("[1]", ["r", "b"])
