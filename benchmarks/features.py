"""Every feature, timed through the Python API, the command and `serve`, on fresh random inputs.

    python -m benchmarks.features [FEATURE ...] [--sizes 30 300] [--seed N]

Each measurement runs in its own process, so that its first call is cold and its peak memory is isolated. The times of
the API and of `serve` are per call. The command's time is that of the whole process, including start-up, divided by the
number of API calls.
"""

import argparse
import json
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from functools import partial
from itertools import islice
from pathlib import Path

lazy import mcp
lazy from anyio.from_thread import start_blocking_portal

from benchmarks.workloads import FEATURES, FRAME_COUNT, STDIN_PATH

# ru_maxrss is in bytes on macOS and in kilobytes elsewhere.
MEGABYTES_PER_MAXRSS_UNIT = 1e-6 if sys.platform == "darwin" else 1024e-6
COLUMN_NAMES = ("first, ms", "median, ms", "99th, ms", "peak, MB", "command, ms a call", "peak, MB", "serve, median ms")


def measure_durations_ms(calls):
    """Run each of `calls`, and return their wall-clock milliseconds."""
    durations_ms = []
    for call in calls:
        start_time = time.perf_counter()
        call()
        durations_ms.append(1000 * (time.perf_counter() - start_time))
    return durations_ms


def measure_server(workload):
    """Return the milliseconds of the first FRAME_COUNT requests of `workload`, through the MCP client."""
    arguments = ["-m", "solver", "serve", "--root", ".", *workload.speaker_flags]
    command = mcp.StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(mcp.Client(command)) as client:

        def send_request(request):
            for tool, tool_arguments in request:
                if (reply := portal.call(client.call_tool, tool, {"name": "room", **tool_arguments})).is_error:
                    raise SystemExit(reply.content[0].text)

        requests = islice(workload.requests, FRAME_COUNT)
        return measure_durations_ms(partial(send_request, request) for request in requests)


def measure_feature(feature, size, seed):
    """Time the workload of `feature`, and print the values of COLUMN_NAMES as JSON, with null for a missing one."""
    workload = FEATURES[feature](size, random.Random(f"{seed}/{feature}/{size}"))
    values = [None] * len(COLUMN_NAMES)
    if durations_ms := measure_durations_ms(workload.calls):
        first_ms, *warm_ms = durations_ms
        peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * MEGABYTES_PER_MAXRSS_UNIT
        values[:4] = first_ms, statistics.median(warm_ms), sorted(warm_ms)[int(0.99 * len(warm_ms))], peak_mb
    if workload.command:
        seconds, peak_mb = run_command(workload.command, ".")
        values[4:6] = 1000 * seconds / (len(durations_ms) if len(durations_ms) > 2 else 1), peak_mb
    if workload.requests:
        values[6] = statistics.median(measure_server(workload))
    print(json.dumps(values))


def measure_feature_row(feature, size, seed):
    """Measure `feature` in a subprocess, and return its row of the Markdown table."""
    with tempfile.TemporaryDirectory() as directory:
        code = f"from benchmarks.features import measure_feature; measure_feature({feature!r}, {size}, {seed})"
        environment = os.environ | {"PYTHONPATH": str(Path(__file__).parent.parent)}
        values = json.loads(subprocess.check_output([sys.executable, "-c", code], cwd=directory, env=environment))
    cells = ["" if value is None else f"{value:.2f}" if value < 10 else f"{value:,.0f}" for value in values]
    return f"| {feature} | {size:,} | {' | '.join(cells)} |"


def run_command(arguments, working_directory):
    """Run `singleout` with `arguments`, and return its wall-clock seconds and peak memory in MB."""
    start_time = time.perf_counter()
    stdin_path = Path(working_directory, STDIN_PATH)
    stdin_path.touch()
    with stdin_path.open() as stdin_file, tempfile.TemporaryFile() as stderr_file:
        command = [sys.executable, "-m", "solver", *arguments]
        with subprocess.Popen(
            command, cwd=working_directory, stdin=stdin_file, stdout=subprocess.DEVNULL, stderr=stderr_file
        ) as process:
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        stderr_file.seek(0)
        if process.returncode not in (0, 1) and '"none"' not in (message := stderr_file.read().decode()):
            raise SystemExit(f"{arguments[0]} failed: {message}")
    return time.perf_counter() - start_time, usage.ru_maxrss * MEGABYTES_PER_MAXRSS_UNIT


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("features", nargs="*", metavar="FEATURE", help=f"default: all of {', '.join(FEATURES)}")
    parser.add_argument("--sizes", type=int, nargs="+", default=[30, 300], help="objects in a scene")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    arguments = parser.parse_args()
    print(f"seed {arguments.seed}\n")
    print(f"| feature | objects | {' | '.join(COLUMN_NAMES)} |")
    print("| --- " * (2 + len(COLUMN_NAMES)) + "|")
    for feature in arguments.features or FEATURES:
        for size in arguments.sizes[: 1 if feature == "experiment" else None]:
            print(measure_feature_row(feature, size, arguments.seed), flush=True)


if __name__ == "__main__":
    main()
