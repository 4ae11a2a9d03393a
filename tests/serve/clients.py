"""MCP clients of the server, in a subprocess or in this process, and the scenes that the server tests share."""

import asyncio
import os
import random
import sys

import pytest

from solver import Speaker
from solver.listener.model import load_listener
from solver.serve.scene_reader import SceneReader
from tests.scenes import make_object
lazy from solver.serve.scheduler import CallScheduler
lazy from solver.serve.server import create_server

mcp = pytest.importorskip("mcp")

MUG_SCENE = {"objects": [make_object("r", at=[-1, 4], color="red"), make_object("b", at=[1, 4], color="blue")]}
FACING_AWAY, FACING_MUGS = ({"position": [0, 0], "heading": heading} for heading in (270, 90))
SERVER_ARGUMENTS = ["-m", "solver", "serve"]
# Bounds only a test that would otherwise hang.
TIMEOUT_SECONDS = 120


def build_set_cover_scene():
    """Return a scene in which the best description of `o0` is a set cover that no solver proves within hours."""
    rng = random.Random(0)
    objects = [
        make_object(
            f"o{row}", **{f"a{column}": f"{'xy'[row > 0 and rng.random() < 0.1]}{column}" for column in range(180)}
        )
        for row in range(400)
    ]
    return {"objects": objects}


def create_stdio_client(*options, mode="auto"):
    arguments = [*SERVER_ARGUMENTS, *map(str, options)]
    command = mcp.StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))
    return mcp.Client(command, mode=mode)


def create_scheduler(root=None, **speaker_options):
    speaker = Speaker(**speaker_options)
    return CallScheduler(speaker, load_listener("default"), SceneReader(root, speaker.lexicon))


def create_memory_client(scheduler):
    """Return a client that exchanges JSON-RPC messages with a server of `scheduler` in this process."""
    return mcp.Client(create_server(scheduler), mode="legacy")


def run_with_client(client, test_body):
    """Connect `client`, and return the result of the coroutine function `test_body(client)`."""

    async def run_body():
        async with asyncio.timeout(TIMEOUT_SECONDS), client:
            return await test_body(client)

    return asyncio.run(run_body())


async def call_tool(client, tool_name, **arguments):
    """Return the structured result of a call, which the SDK validates against the output schema, or its error text."""
    reply = await client.call_tool(tool_name, arguments)
    return reply.content[0].text if reply.is_error else reply.structured_content


def call_tools(calls, client=None, root=None):
    """Make the (tool name, arguments) `calls` in sequence, by default in this process, and return their replies."""

    async def make_calls(client):
        return [await call_tool(client, tool_name, **arguments) for tool_name, arguments in calls]

    return run_with_client(client or create_memory_client(create_scheduler(root)), make_calls)
