"""A speed comparison of `solve` with direct.lp, which is grounded once per target. It fails if their optima differ.

python -m benchmarks.direct [--sizes 10 100 1000] [--seed N]
"""

import argparse
import json
import math
import random
import subprocess
import sys
import tempfile
import time
from itertools import permutations
from pathlib import Path

import clingo

from benchmarks.rooms import generate_room
from solver.costs.weights import COST_SCALE
from solver.language.syntax.description import ATTRIBUTE_TYPES

PROGRAM = Path(__file__).with_suffix(".lp").read_text()
TABLE_COUNT = 4
# For each cost table, `solve` describes TARGET_COUNT targets, and the baseline a sample of SAMPLE_SIZE.
TARGET_COUNT, SAMPLE_SIZE = 4_000, 10
# clingo needs integers, so its lengths are in millimetres.
MILLIMETRES_PER_METRE = 1_000
# In metres. No gap between positions, which are whole centimetres, equals MARGIN.
MARGIN, MAX_RELATION_DISTANCE = 0.155, 2.0
FIXTURE_TYPES = ("door", "window")
SOLVE_OPTIONS = ["--all", "--json", "--quiet", "--constructs", "core"]


def generate_room_with_relations(object_count, rng, scene_id):
    """Generate a room with all relations listed and all objects moved to y = 0, so that geometry adds only sides."""
    scene, relations = generate_room(object_count, rng, scene_id), []
    for subject, landmark in permutations(scene["objects"], 2):
        if math.dist(subject["position"], landmark["position"]) < MAX_RELATION_DISTANCE:
            x_offset, y_offset = (subject["position"][axis] - landmark["position"][axis] for axis in (0, 1))
            sides = ["right-of" if x_offset > 0 else "left-of"] * (abs(x_offset) > abs(y_offset))
            relations += [[subject["id"], relation, landmark["id"]] for relation in ("near", *sides)]
    for scene_object in scene["objects"]:
        scene_object.update(
            position=[scene_object["position"][0], 0], movable=scene_object["type"] not in FIXTURE_TYPES
        )
    return scene | {"margin": MARGIN, "relations": relations, "complete": ["near", "left-of", "right-of"]}


def iter_facts(scene, target, costs):
    """Yield the input facts of direct.lp."""
    margin, entry_cost = round(MARGIN * MILLIMETRES_PER_METRE), round(costs["entry"] * COST_SCALE)
    yield f"target({target}). margin({margin}). entry_cost({entry_cost})."
    yield from (
        f'type_cost("{attribute_type}", {round(cost * COST_SCALE)}).' for attribute_type, cost in costs["types"].items()
    )
    yield from (f'listed({subject}, "{relation}", {landmark}).' for subject, relation, landmark in scene["relations"])
    for scene_object in scene["objects"]:
        object_id, x = scene_object["id"], round(scene_object["position"][0] * MILLIMETRES_PER_METRE)
        noun, color = scene_object["type"], scene_object["attributes"]["color"]
        yield f"is_a({object_id}, {noun}). color({object_id}, {color}). x_position({object_id}, {x})."
        yield "" if scene_object["movable"] else f"fixture({object_id})."


def find_baseline_optimum(scene, target, costs):
    """Return the optimal (cost, size) for `target` according to direct.lp, or None if it has no description."""
    control, optima = clingo.Control(), []
    control.add(PROGRAM + "\n".join(iter_facts(scene, target, costs)))
    control.ground([("base", [])])
    control.solve(on_last=lambda model: optima.append(tuple(model.cost)))
    return optima[0] if optima else None


def run_solve_command(scenes, costs):
    """Run `solve` on `scenes`. Return its wall-clock seconds, and the (cost, size) by (scene id, target id)."""
    with tempfile.TemporaryDirectory() as directory:
        Path(directory, "costs.json").write_text(json.dumps(costs))
        Path(directory, "rooms.jsonl").write_text("\n".join(map(json.dumps, scenes)))
        command = [sys.executable, "-m", "solver", "solve", "rooms.jsonl", "--costs", "costs.json", *SOLVE_OPTIONS]
        start_time = time.perf_counter()
        lines = subprocess.check_output(command, cwd=directory).splitlines()
        seconds = time.perf_counter() - start_time
    rows = (row for row in map(json.loads, lines) if row["status"] == "ok")
    return seconds, {(row["scene"], *row["target"]): (round(row["cost"] * COST_SCALE), row["size"]) for row in rows}


def measure_times(object_count, rng):
    """Return the milliseconds per description for `solve` and for the baseline. Exit if their optima differ."""
    solve_time = baseline_time = 0.0
    for _ in range(TABLE_COUNT):
        costs = {
            "types": {attribute_type: round(rng.uniform(-0.6, 1.5), 3) for attribute_type in ATTRIBUTE_TYPES},
            "entry": 0.1,
        }
        scenes = [
            generate_room_with_relations(object_count, rng, f"room{index}")
            for index in range(max(1, TARGET_COUNT // object_count))
        ]
        seconds, optima = run_solve_command(scenes, costs)
        solve_time += seconds / (len(scenes) * object_count)
        for scene in rng.choices(scenes, k=SAMPLE_SIZE):
            target, start_time = rng.choice(scene["objects"])["id"], time.perf_counter()
            expected = find_baseline_optimum(scene, target, costs)
            baseline_time += (time.perf_counter() - start_time) / SAMPLE_SIZE
            if (actual := optima.get((scene["id"], target))) != expected:
                raise SystemExit(f"{scene['id']} {target}: solve found {actual}, and the baseline {expected}")
    return 1000 * solve_time / TABLE_COUNT, 1000 * baseline_time / TABLE_COUNT


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--sizes", type=int, nargs="+", default=[10, 100, 1000], help="objects in a scene")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6))
    arguments = parser.parse_args()
    print(f"seed {arguments.seed}\n\n| objects | solve, ms | direct, ms | ratio |\n" + "| --- " * 4 + "|")
    for object_count in arguments.sizes:
        solve_time, baseline_time = measure_times(object_count, random.Random(f"{arguments.seed}/{object_count}"))
        print(
            f"| {object_count:,} | {solve_time:.2f} | {baseline_time:.1f} | {baseline_time / solve_time:,.0f} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
