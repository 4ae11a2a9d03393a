"""A comparison of the backends' speed, on the same random rooms in the core language.

    python -m benchmarks.backends [--sizes 5 10 30] [--rooms 5] [--time-limit 60] [--metric-ff PATH]

Each value is the median time to describe one button in an already loaded scene, with no work shared between targets;
"whole room" is clingo's mean over all buttons, with work shared.
A backend that exceeds the time limit in most rooms is not run on larger ones. All optimal costs are compared.
"""

import argparse
import math
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.rooms import generate_room
from solver import Describer, Speaker
from solver.api.export import export
from solver.backends.registry import BACKEND_NAMES
from solver.common.errors import BackendError
from solver.formats.scenes.native import to_scene

WHOLE_ROOM_COLUMN = "clingo, whole room"


def get_cpu_seconds():
    """Return the CPU seconds of this process and its terminated children."""
    child_usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + child_usage.ru_utime + child_usage.ru_stime


def create_backend_solver(speaker):
    """Return a function from (scene, target) to the proved (cost, size), or to None if the time limit is reached."""

    def solve(scene, target):
        result = Describer(scene, speaker).describe(target)
        return None if result.status == "timeout" or result.optimal is False else (result.cost, result.size)

    return solve


def create_metric_ff_solver(executable, speaker):
    """Return a function that runs Metric-FF on (scene, target), and returns (), or None at the time limit.

    Its plans need not be optimal, so it is only timed, and its costs are not compared.
    """
    # The flag for minimizing cost depends on the version, which prints its usage when it is run without files.
    usage = subprocess.run([executable.resolve()], capture_output=True, text=True).stdout
    minimize_flags = ["-O"] if "\n-O " in usage else ["-s", "3"]

    def solve(scene, target):
        with tempfile.TemporaryDirectory() as directory:
            domain, task = export(Describer(scene, speaker), target, "pddl-fluents", directory)
            command = [executable.resolve(), *minimize_flags, "-o", domain.name, "-f", task.name]
            try:
                process = subprocess.run(
                    command, cwd=directory, capture_output=True, text=True, timeout=speaker.time_limit
                )
            except subprocess.TimeoutExpired:
                return None
        if not any(
            message in process.stdout for message in ("found legal plan", "unsolvable", "No plan will solve it")
        ):
            sys.exit(
                f"{executable} neither found a plan nor proved that there is none:\n{process.stdout}{process.stderr}"
            )
        return ()

    return solve


def iter_problems(object_count, problem_count):
    """Yield `problem_count` pairs of a random room and one of its buttons. `object_count` is also the seed."""
    rng = random.Random(object_count)
    while problem_count:
        scene = to_scene(generate_room(object_count, rng))
        if button_ids := [scene_object.id for scene_object in scene.objects if scene_object.type == "button"]:
            yield scene, rng.choice(button_ids)
            problem_count -= 1


def warm_up_solver(solve):
    """Run `solve` for up to 2 s on unmeasured rooms, to exclude imports and one-time grounding from the timings."""
    deadline = time.monotonic() + 2
    for problem in (problem for size in (4, 12, 40) for problem in iter_problems(size, 20)):
        if time.monotonic() < deadline:
            solve(*problem)


def measure_whole_rooms(speaker, object_count, room_count, clock):
    """Return the mean seconds per button when all buttons of each room are described by one `Describer`."""
    scenes = [scene for scene, _ in iter_problems(object_count, room_count)]
    button_ids_per_scene = [
        [scene_object.id for scene_object in scene.objects if scene_object.type == "button"] for scene in scenes
    ]
    start_time = clock()
    for scene, button_ids in zip(scenes, button_ids_per_scene, strict=True):
        list(map(Describer(scene, speaker).describe, button_ids))
    return (clock() - start_time) / sum(map(len, button_ids_per_scene))


def format_duration(seconds):
    return "not tried" if seconds is None else "time limit" if math.isinf(seconds) else f"{seconds * 1000:,.2f} ms"


def format_speedup(medians, backend_name):
    """Format the planner's median time divided by that of `backend_name`, or "" if either is missing or infinite."""
    planner_seconds, backend_seconds = medians.get("planner", math.inf), medians.get(backend_name, math.inf)
    return "" if math.isinf(planner_seconds + backend_seconds) else f"{planner_seconds / backend_seconds:,.1f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--sizes", type=int, nargs="+", default=[5, 10, 30, 100, 300, 1000])
    parser.add_argument("--rooms", type=int, default=9, help="of each size")
    parser.add_argument("--costs", default="garoufi-koller")
    parser.add_argument("--time-limit", type=float, default=60, metavar="SECONDS")
    parser.add_argument("--metric-ff", type=Path, metavar="PATH", help="its executable")
    parser.add_argument("--cpu", action="store_true", help="CPU time, children included, for a busy machine")
    arguments = parser.parse_args()
    if arguments.metric_ff and not arguments.metric_ff.is_file():
        parser.error(f"--metric-ff: {arguments.metric_ff}: no such file")
    clock = get_cpu_seconds if arguments.cpu else time.perf_counter
    options = {"costs": arguments.costs, "constructs": "core", "time_limit": arguments.time_limit}
    solvers = {}
    for name in BACKEND_NAMES:
        try:
            solvers[name] = create_backend_solver(Speaker(backend=name, **options))
        except BackendError as error:
            print(error, file=sys.stderr)
    if arguments.metric_ff:
        solvers["Metric-FF"] = create_metric_ff_solver(arguments.metric_ff, Speaker(**options))
    columns = list(solvers)
    for solve in solvers.values():
        warm_up_solver(solve)
    speedup_columns = [f"planner / {name}" for name in ("clingo", "pulp", WHOLE_ROOM_COLUMN)]
    print(f"| objects | {' | '.join([*columns, WHOLE_ROOM_COLUMN, *speedup_columns])} |")
    print("| --- " * (len(columns) + 5) + "|")
    for size in arguments.sizes:
        durations_by_backend = {name: [] for name in solvers}
        for scene, target in iter_problems(size, arguments.rooms):
            optima = {}
            for name, solve in solvers.items():
                start_time = clock()
                optima[name] = solve(scene, target)
                durations_by_backend[name].append(math.inf if optima[name] is None else clock() - start_time)
            if len(set(filter(None, optima.values()))) > 1:
                print(f"the backends differ on {target} in a room of {size}: {optima}", file=sys.stderr)
                return 3
        medians = {name: statistics.median(durations) for name, durations in durations_by_backend.items()}
        medians[WHOLE_ROOM_COLUMN] = measure_whole_rooms(Speaker(**options), size, arguments.rooms, clock)
        cells = [format_duration(medians.get(name)) for name in (*columns, WHOLE_ROOM_COLUMN)]
        cells += [format_speedup(medians, name) for name in ("clingo", "pulp", WHOLE_ROOM_COLUMN)]
        print(f"| {size:,} | {' | '.join(cells)} |", flush=True)
        solvers = {name: solve for name, solve in solvers.items() if math.isfinite(medians[name])}
    return 0


if __name__ == "__main__":
    sys.exit(main())
