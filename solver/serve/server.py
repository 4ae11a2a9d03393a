"""The Model Context Protocol server: the list of tools, argument validation and the standard streams."""

import asyncio
import inspect
import os
from contextlib import suppress
from importlib.metadata import version
from typing import Any

import msgspec
from mcp import types
from mcp.server import Server, ServerRequestContext
from mcp.server.stdio import stdio_server

from solver.common import serialization
from solver.common.errors import BackendError, InputError, check_names
from solver.serve.calls import ToolCall
from solver.serve.reference_tools import CheckText, Converse, Describe, GuideHearer
from solver.serve.scene_tools import GetScene, ListScenes, Load, Unload, Update
from solver.serve.scheduler import CallScheduler
from solver.serve.schemas import build_input_schema, build_output_schema

CALL_TYPE_BY_TOOL_NAME: dict[str, type[ToolCall]] = {
    "load": Load,
    "update": Update,
    "unload": Unload,
    "describe": Describe,
    "check": CheckText,
    "converse": Converse,
    "guide": GuideHearer,
    "list_scenes": ListScenes,
    "get_scene": GetScene,
}

_SERVER_INSTRUCTIONS = """\
singleout tells a person which object is meant, and finds out which one a person means. Load a scene under a name, keep
it current with update, and then describe, check, converse or guide. list_scenes and get_scene show what is loaded."""
# After the input closes, the time that cancelled calls have to stop their subprocesses and delete temporary files.
_SHUTDOWN_TIMEOUT_SECONDS = 1.0


def create_server(scheduler: CallScheduler) -> Server[Any]:
    """Return an MCP server whose tools run on `scheduler`."""
    tools = [
        types.Tool(
            name=name,
            title=call_type.annotations.title,
            description=inspect.getdoc(call_type),
            input_schema=build_input_schema(call_type),
            output_schema=build_output_schema(call_type.result_type),
            annotations=call_type.annotations,
        )
        for name, call_type in CALL_TYPE_BY_TOOL_NAME.items()
    ]

    async def list_tools(_context: ServerRequestContext[Any], _params: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=tools)

    async def call_tool(_: ServerRequestContext[Any], params: types.CallToolRequestParams) -> types.CallToolResult:
        try:
            result = await scheduler.run_call(_parse_call(params.name, params.arguments or {}))
        except (InputError, BackendError) as error:
            return types.CallToolResult(content=[types.TextContent(text=str(error))], is_error=True)
        text = msgspec.json.encode(result).decode()
        return types.CallToolResult(
            content=[types.TextContent(text=text)], structured_content=msgspec.json.decode(text)
        )

    return Server(
        "singleout",
        version=version("singleout"),
        instructions=_SERVER_INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )


def serve_standard_streams(scheduler: CallScheduler) -> None:
    """Serve on standard input and output until the input closes, which cancels all calls.

    If a call then does not stop in time, exit the process with status 0, since Python would wait for its thread.
    """
    server = create_server(scheduler)

    async def serve() -> None:
        async with stdio_server() as (read_stream, write_stream):
            await server.run(read_stream, write_stream, server.create_initialization_options())

    asyncio.run(serve())
    if not scheduler.shut_down(_SHUTDOWN_TIMEOUT_SECONDS):
        os._exit(0)


def _parse_call(tool_name: str, arguments: dict[str, Any]) -> ToolCall:
    """Return the call of `tool_name` with `arguments`. Raises InputError for an unknown name or an invalid value.

    Some clients send a list or mapping argument as JSON text, which is decoded if its parameter accepts the value.
    """
    check_names("tool", [tool_name], CALL_TYPE_BY_TOOL_NAME)
    call_type, arguments = CALL_TYPE_BY_TOOL_NAME[tool_name], dict(arguments)
    for name, value in arguments.items():
        if isinstance(value, str) and value.startswith(("[", "{")):
            type_by_name = {field.name: field.type for field in msgspec.structs.fields(call_type)}
            with suppress(msgspec.DecodeError, RecursionError):
                arguments[name] = msgspec.json.decode(value, type=type_by_name.get(name, str), strict=False)
    return serialization.convert_document(arguments, call_type)
