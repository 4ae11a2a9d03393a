"""Tests of the order, parallelism and cancellation of calls, and of the server's exit."""

import asyncio
import json
import random
import subprocess
import sys
from threading import Event

import pytest

from benchmarks.rooms import generate_room
from solver.backends.registry import create_backend
from tests.serve.clients import (
    FACING_AWAY,
    FACING_MUGS,
    MUG_SCENE,
    SERVER_ARGUMENTS,
    TIMEOUT_SECONDS,
    build_set_cover_scene,
    call_tool,
    create_memory_client,
    create_scheduler,
    create_stdio_client,
    run_with_client,
)

# The time that a slow call gets to reach its solver. The tests also hold if it is cancelled before that.
SOLVER_START_SECONDS = 2
UNINTERRUPTIBLE_SERVER_CODE = """
import sys, threading
from solver.api.describer import Describer
from solver.cli.main import main
Describer.describe = lambda *args, **kwargs: threading.Event().wait()
sys.exit(main(["serve"]))
"""


class GatedBackend:
    """The default backend, whose `solve` waits while `gate` is clear, without checking for cancellation."""

    name = "gated"

    def __init__(self):
        self.gate, self.entered = Event(), Event()
        self.gate.set()

    def solve(self, problem):
        if not self.gate.is_set():
            self.entered.set()
            self.gate.wait(TIMEOUT_SECONDS)
        return create_backend("clingo", True).solve(problem)


async def cancel_task(task):
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_pipelined_calls_on_one_scene_run_in_order_received(mode):
    async def send_burst(client):
        calls = [call_tool(client, "load", name="k", scene=MUG_SCENE)]
        for index in range(100):
            calls.append(call_tool(client, "update", name="k", objects=[{"id": "r", "position": [index, 0]}]))
            calls.append(call_tool(client, "get_scene", name="k"))
        return await asyncio.gather(*calls)

    states = run_with_client(create_stdio_client(mode=mode), send_burst)[2::2]
    assert [state["scene"]["objects"][0]["position"][0] for state in states] == list(range(100))


def test_slow_call_blocks_only_its_scene_until_cancelled():
    async def run_calls(client):
        await call_tool(client, "load", name="slow", scene=build_set_cover_scene())
        slow_call = asyncio.create_task(call_tool(client, "describe", name="slow", target="o0"))
        cancelled_update = asyncio.create_task(call_tool(client, "update", name="slow", remove=["o1", "o2"]))
        queued_update = asyncio.create_task(call_tool(client, "update", name="slow", remove=["o3"]))
        await call_tool(client, "load", name="k", scene=MUG_SCENE)
        assert (await call_tool(client, "describe", name="k", target="r"))["text"] == "the red mug"
        assert len((await call_tool(client, "list_scenes"))["scenes"]) == 2
        assert not (slow_call.done() or queued_update.done())
        await cancel_task(cancelled_update)
        await cancel_task(slow_call)
        assert (await queued_update)["objects"] == 399

    run_with_client(create_stdio_client("--time-limit", "inf"), run_calls)


@pytest.mark.parametrize("options", [{}, {"presolve": False}, {"backend": "pulp"}, {"backend": "planner"}], ids=str)
def test_cancelled_call_stops_its_thread(options, request):
    if options.get("backend") == "planner":
        request.getfixturevalue("planner")
    scheduler = create_scheduler(time_limit=TIMEOUT_SECONDS, **options)

    async def cancel_slow_call(client):
        await call_tool(client, "load", name="slow", scene=build_set_cover_scene())
        slow_call = asyncio.create_task(call_tool(client, "describe", name="slow", target="o0"))
        await asyncio.sleep(SOLVER_START_SECONDS)
        await cancel_task(slow_call)
        return await asyncio.to_thread(scheduler.shut_down, TIMEOUT_SECONDS / 4)

    assert run_with_client(create_memory_client(scheduler), cancel_slow_call)


@pytest.mark.parametrize(
    ("tool_name", "arguments"),
    [("guide", {"target": "b", "time": 9, "pose": FACING_MUGS}), ("converse", {"text": "the blue mug"})],
)
def test_cancelled_call_changes_no_guide_or_dialogue(tool_name, arguments):
    backend = GatedBackend()

    async def cancel_and_continue(client):
        await call_tool(client, "load", name="k", scene=MUG_SCENE)
        await call_tool(client, "guide", name="k", target="r", time=0, pose=FACING_AWAY)
        await call_tool(client, "converse", name="k", text="the red mug")
        backend.gate.clear()
        blocked_call = asyncio.create_task(call_tool(client, tool_name, name="k", **arguments))
        assert await asyncio.to_thread(backend.entered.wait, TIMEOUT_SECONDS)
        await cancel_task(blocked_call)
        await call_tool(client, "get_scene", name="k")
        backend.gate.set()
        utterance = await call_tool(client, "guide", name="k", time=1, pose=FACING_MUGS)
        return utterance["text"], (await call_tool(client, "converse", name="k", text="it"))["referents"]

    client = create_memory_client(create_scheduler(backend=backend))
    assert run_with_client(client, cancel_and_continue) == ("the red mug", ["r"])


def test_parallel_scenes_give_same_results_as_sequential_ones():
    async def use_scene(client, seed):
        scene, name = generate_room(30, random.Random(seed)), str(seed)
        replies = [await call_tool(client, "load", name=name, scene=scene)]
        for index, scene_object in enumerate(scene["objects"][:6]):
            target, text = scene_object["id"], f"the {scene_object['type']} near the button"
            replies += [
                await call_tool(client, "update", name=name, objects=[{"id": target, "position": [index, 1]}]),
                await call_tool(client, "describe", name=name, target=target),
                await call_tool(client, "check", name=name, text=text, target=target),
                await call_tool(client, "converse", name=name, text=text),
                await call_tool(client, "guide", name=name, target=target, time=index, pose=FACING_MUGS),
            ]
        return replies

    async def use_in_parallel(client):
        return await asyncio.gather(*[use_scene(client, seed) for seed in range(6)])

    async def use_in_sequence(client):
        return [await use_scene(client, seed) for seed in range(6)]

    switch_interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        parallel_replies = run_with_client(create_memory_client(create_scheduler()), use_in_parallel)
    finally:
        sys.setswitchinterval(switch_interval)
    assert [reply for replies in parallel_replies for reply in replies if isinstance(reply, str)] == []
    assert parallel_replies == run_with_client(create_stdio_client(), use_in_sequence)


@pytest.mark.parametrize(
    "python_arguments",
    [[*SERVER_ARGUMENTS, "--time-limit", "inf"], ["-c", UNINTERRUPTIBLE_SERVER_CODE]],
    ids=["interruptible", "uninterruptible"],
)
def test_server_exits_when_input_closes_during_call(python_arguments):
    """The SDK's client kills a server that does not exit, so this test writes the messages itself."""
    handshake = {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    messages = [
        {"id": 1, "method": "initialize", "params": handshake},
        {"method": "notifications/initialized"},
        *(
            {"id": name, "method": "tools/call", "params": {"name": name, "arguments": {"name": "slow", **arguments}}}
            for name, arguments in [("load", {"scene": build_set_cover_scene()}), ("describe", {"target": "o0"})]
        ),
    ]
    command = [sys.executable, *python_arguments]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            process.stdin.writelines(json.dumps({"jsonrpc": "2.0"} | message).encode() + b"\n" for message in messages)
            process.stdin.flush()
            assert [json.loads(process.stdout.readline())["id"] for _ in range(2)] == [1, "load"]
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(SOLVER_START_SECONDS)
            _, error_output = process.communicate(timeout=TIMEOUT_SECONDS)
        finally:
            process.kill()
    assert (process.returncode, error_output) == (0, b"")
