"""Timings that no other benchmark covers: real scenes and dialogues, a cold start, and one very large scene.

python -m benchmarks.targets [--data DIR] [--seed N]
"""

import argparse
import csv
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from functools import partial
from itertools import islice
from multiprocessing import get_context
from pathlib import Path

from benchmarks.coverage import place_viewer_at_edge
from benchmarks.features import run_command
from benchmarks.rooms import generate_room
from solver import Describer, Dialogue, Speaker, read_scenes
from solver.common.resources import CONFIGS_DIRECTORY

DATA_SET_PATHS = {"CLEVR": "clevr", "COCO": "coco", "AI2-THOR": "thor", "Nr3D": "nr3d/rooms.jsonl"}
# The maximum number of scenes that are timed per data set.
MAX_SCENE_COUNT = 100


def measure_description_times(path):
    """Return the sorted CPU milliseconds to describe each object. A scene's set-up counts towards its first one."""
    speaker, durations_ms = Speaker(), []
    scenes = list(islice(read_scenes(path), MAX_SCENE_COUNT))
    if path.name == "thor":
        scenes = [place_viewer_at_edge(scene) for scene in scenes]
    for scene in scenes:
        start_time = time.process_time()
        for _ in Describer(scene, speaker).describe_all():
            durations_ms.append(1000 * (time.process_time() - start_time))
            start_time = time.process_time()
    return sorted(durations_ms)


def measure_turn_times(directory, is_first_only=False):
    """Return the sorted CPU milliseconds per dialogue turn: each Nr3D request, and then the options with its target.

    With `is_first_only`, no question is answered. The process's first turn is excluded, because it loads the parser.
    """
    requests, speaker, durations_ms = defaultdict(list), Speaker(), []
    with (directory / "utterances.csv").open(encoding="utf-8") as csv_file:
        for row in csv.DictReader(csv_file):
            requests[row["scan_id"]].append((row["utterance"], row["target_id"]))
    for scene in islice(read_scenes(directory / "rooms.jsonl"), MAX_SCENE_COUNT):
        describer = Describer(scene, speaker)
        for text, target in requests[scene.id]:
            dialogue = Dialogue(describer)
            while text:
                start_time = time.process_time()
                turn = dialogue.hear(text)
                durations_ms.append(1000 * (time.process_time() - start_time))
                options = () if is_first_only else turn.options
                text = next(
                    (option.text for option in options if target in option.referents and option.text != text), ""
                )
    return sorted(durations_ms[1:])


def benchmark_cold_start(*arguments):
    """Print the median time of `singleout` with `arguments`, against that of importing only clingo and yaml."""

    def measure_seconds(*command):
        start_time = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - start_time

    command = Path(sys.executable).with_name("singleout")
    pairs = [
        (measure_seconds(command, *arguments), measure_seconds(sys.executable, "-c", "import clingo, yaml"))
        for _ in range(30)
    ]
    command_ms, import_ms = (1000 * statistics.median(durations) for durations in zip(*pairs, strict=True))
    ratio = command_ms / import_ms
    print(f"cold {arguments[0]}: {command_ms:.0f} ms against {import_ms:.0f} ms, {ratio:.2f} times")


def benchmark_growth(seed):
    """Print how the time and the memory of `solve --all` grow from 1,000 to 10,000 objects."""
    runs = []
    with tempfile.TemporaryDirectory() as directory:
        for object_count in 1_000, 10_000:
            Path(directory, "room.json").write_text(json.dumps(generate_room(object_count, random.Random(seed))))
            runs.append(run_command(["solve", "room.json", "--all", "--json"], directory))
            print(f"{object_count:,} objects: {runs[-1][0]:.1f} s, {runs[-1][1]:.0f} MB")
    print(f"growth: {runs[1][0] / runs[0][0]:.1f} times the time, {runs[1][1] / runs[0][1]:.1f} times the memory")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--data", type=Path, help="the folder of public data")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    arguments = parser.parse_args()
    measurements = [(name, measure_description_times, relative_path) for name, relative_path in DATA_SET_PATHS.items()]
    measurements += [
        ("Nr3D, first turn", partial(measure_turn_times, is_first_only=True), "nr3d"),
        ("Nr3D, any turn", measure_turn_times, "nr3d"),
    ]
    for name, measure, relative_path in measurements if arguments.data else ():
        # A new process for each data set, so that no cache is warm.
        with get_context("spawn").Pool(1) as pool:
            durations_ms = pool.apply(measure, [arguments.data / relative_path])
        mean_ms, percentile_99_ms = statistics.mean(durations_ms), durations_ms[int(0.99 * len(durations_ms))]
        print(f"{name}: {len(durations_ms):,} calls, mean {mean_ms:.2f} ms, 99th percentile {percentile_99_ms:.1f} ms")
    benchmark_cold_start("solve", CONFIGS_DIRECTORY / "scenes/table-3.yaml")
    benchmark_cold_start("check", CONFIGS_DIRECTORY / "scenes/living-room.yaml", "the red chair on the right")
    benchmark_growth(arguments.seed)


if __name__ == "__main__":
    main()
