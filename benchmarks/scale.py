"""Long runs: on several cores, over a million rows, on a file as large as COCO's train2017, and over many updates.

    python -m benchmarks.scale [jobs] [million] [coco] [updates] [--targets N] [--rows N] [--images N] [--updates N]

Every input is generated, and the language and costs are the defaults. `solve` runs as a whole process.
"""

import argparse
import hashlib
import json
import math
import os
import random
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import psutil

from benchmarks.rooms import generate_room
from solver import Describer
from solver.formats.scenes.categories import COCO_CATEGORIES

COLORS = ["red", "green", "blue", "yellow", "white", "black"]
OBJECT_TYPES = ["button", "button", "button", "chair", "lamp", "plant", "picture", "table", "door"]
OBJECTS_PER_SCENE = 10
# The dimensions of COCO's train2017, whose polygons make up most of its 450 MB.
IMAGE_COUNT, BOX_COUNT, POLYGON_POINT_COUNT = 118_000, 860_000, 24
BYTES_PER_MEGABYTE = 1e6


@dataclass
class RunStatistics:
    """The measurements of one `solve` process. `digest` is the SHA-256 hash of its output."""

    seconds: float
    cpu_seconds: float
    peak_bytes: int
    rows: int
    digest: str
    resident_bytes: list[int]


def run_solve_command(*arguments: object, sample_every: int = 0) -> RunStatistics:
    """Run `solve --all --json` with `arguments`, sampling its resident memory every `sample_every` rows (0: never)."""
    command = [sys.executable, "-m", "solver", "solve", *map(str, arguments), "--all", "--json", "--quiet"]
    digest, row_count, resident_bytes = hashlib.sha256(), 0, []
    start_time = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        while chunk := process.stdout.read(1 << 16):
            digest.update(chunk)
            row_count += chunk.count(b"\n")
            if sample_every and row_count >= sample_every * (len(resident_bytes) + 1):
                resident_bytes.append(psutil.Process(process.pid).memory_info().rss)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"solve ended with status {process.returncode}")
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return RunStatistics(
        time.perf_counter() - start_time,
        usage.ru_utime + usage.ru_stime,
        peak_bytes,
        row_count,
        digest.hexdigest(),
        resident_bytes,
    )


def write_scenes(path: Path, target_count: int, rng: random.Random) -> None:
    """Write small rooms with `target_count` objects in total to `path`, as JSON Lines.

    Each room has a unique type and unique ids, so that an unbounded cache would grow.
    """
    with path.open("w") as file:
        for scene_index in range(math.ceil(target_count / OBJECTS_PER_SCENE)):
            objects = [
                {
                    "id": f"o{scene_index}-{object_index}",
                    "type": rng.choice(OBJECT_TYPES) if object_index else f"device{scene_index}",
                    "attributes": {"color": rng.choice(COLORS)},
                    "position": [round(rng.uniform(0, 5), 2), round(rng.uniform(0, 5), 2)],
                }
                for object_index in range(OBJECTS_PER_SCENE)
            ]
            file.write(json.dumps({"id": f"room{scene_index}", "margin": 0.2, "objects": objects}) + "\n")


def write_coco(path: Path, image_count: int, rng: random.Random) -> int:
    """Write a COCO annotation file with `image_count` images to `path`, and return its box count.

    It is one line of JSON with unordered annotations. A few images are crowded, and about a third of the boxes are
    people.
    """
    box_count = round(image_count * BOX_COUNT / IMAGE_COUNT)
    image_ids = rng.choices(range(image_count), [rng.expovariate(1) for _ in range(image_count)], k=box_count)
    categories = [{"id": category.id, "name": category.name} for category in COCO_CATEGORIES]
    with path.open("w") as file:
        file.write(f'{{"categories": {json.dumps(categories)}, "images": [')
        for image_id in range(image_count):
            file_name = f"{image_id:012}.jpg"
            record = {"license": 1, "file_name": file_name, "height": 480, "width": 640, "id": image_id}
            file.write(("," if image_id else "") + json.dumps(record | {"date_captured": "2013-11-14 17:02:52"}))
        file.write('], "annotations": [')
        for index, image_id in enumerate(image_ids):
            typical_categories = [(image_id * step) % len(categories) for step in (7, 11, 13)]
            category = categories[0 if rng.random() < 0.3 else rng.choice(typical_categories)]
            file.write(
                ("," if index else "") + json.dumps(generate_annotation(index + 1, image_id, category["id"], rng))
            )
        file.write("]}")
    return box_count


def generate_annotation(annotation_id: int, image_id: int, category_id: int, rng: random.Random) -> dict[str, object]:
    side = math.exp(rng.uniform(math.log(10), math.log(300)))
    width, height = side * rng.uniform(0.6, 1.4), side * rng.uniform(0.6, 1.4)
    x, y = rng.uniform(0, 640 - width), rng.uniform(0, 480 - height)
    polygon = [
        round(origin + rng.random() * span, 2) for origin, span in [(x, width), (y, height)] * POLYGON_POINT_COUNT
    ]
    return {
        "segmentation": [polygon],
        "area": 0.6 * width * height,
        "iscrowd": int(rng.random() < 0.01),
        "image_id": image_id,
        "bbox": [round(value, 2) for value in (x, y, width, height)],
        "category_id": category_id,
        "id": annotation_id,
    }


def benchmark_jobs(directory: Path, arguments: argparse.Namespace, rng: random.Random) -> bool:
    """Compare one process with `--jobs` processes, and return whether their output is identical."""
    write_scenes(scenes_path := directory / "jobs.jsonl", arguments.targets, rng)
    serial, parallel = run_solve_command(scenes_path), run_solve_command(scenes_path, "--jobs", arguments.jobs)
    is_identical = serial.digest == parallel.digest
    print(
        f"jobs: {serial.rows:,} rows in {serial.seconds:.1f} s on one core, "
        f"{parallel.seconds:.1f} s on {arguments.jobs}"
    )
    speedup = serial.seconds / parallel.seconds
    print(f"  {speedup:.2f} times faster, with {'the same' if is_identical else 'DIFFERENT'} rows")
    print(f"  processor time {serial.cpu_seconds:.1f} s and {parallel.cpu_seconds:.1f} s")
    return is_identical


def benchmark_million_rows(directory: Path, arguments: argparse.Namespace, rng: random.Random) -> bool:
    """Measure time and memory over `--rows` targets, and return whether every target has a row."""
    write_scenes(scenes_path := directory / "million.jsonl", arguments.rows, rng)
    run = run_solve_command(scenes_path, sample_every=max(1, arguments.rows // 10))
    print(f"million: {run.rows:,} rows in {run.seconds:.0f} s, peak {run.peak_bytes / BYTES_PER_MEGABYTE:.0f} MB")
    print(
        "  MB after each tenth:", *(f"{byte_count / BYTES_PER_MEGABYTE:.0f}" for byte_count in run.resident_bytes[:9])
    )
    return run.rows >= arguments.rows


def benchmark_coco(directory: Path, arguments: argparse.Namespace, rng: random.Random) -> bool:
    """Measure time and memory on a large COCO file, and return whether there is any output."""
    # A worker writes the file, because a child's peak memory includes the size of its parent at the fork.
    with ProcessPoolExecutor(1) as pool:
        box_count = pool.submit(write_coco, path := directory / "instances.json", arguments.images, rng).result()
    run = run_solve_command(path)
    file_megabytes = path.stat().st_size / BYTES_PER_MEGABYTE
    print(f"coco: {arguments.images:,} images, {box_count:,} boxes, {file_megabytes:.0f} MB")
    print(f"  {run.rows:,} rows in {run.seconds:.0f} s, peak {run.peak_bytes / BYTES_PER_MEGABYTE:.0f} MB")
    return run.rows > 0


def benchmark_updates(_: Path, arguments: argparse.Namespace, rng: random.Random) -> bool:
    """Measure time and memory over `--updates` updates, each with a new attribute value and then a description."""
    describer, resident_megabytes = Describer(generate_room(OBJECTS_PER_SCENE, rng)), []
    described_count, start_time = 0, time.process_time()
    for number in range(1, arguments.updates + 1):
        values = {
            "label": f"tag {number}",
            "battery": f"{number / 1000}%",
            "status": f"state{number}",
            "color": f"#{number * 331 % 2**24:06x}",
        }
        object_id, attribute = rng.choice(describer.scene.objects).id, rng.choice([*values.items()])
        describer = describer.update([{"id": object_id, "attributes": dict([attribute])}])
        described_count += describer.describe(object_id).status == "ok"
        if number % max(1, arguments.updates // 10) == 0:
            resident_megabytes.append(round(psutil.Process().memory_info().rss / BYTES_PER_MEGABYTE))
    mean_ms = 1000 * (time.process_time() - start_time) / arguments.updates
    print(f"updates: {arguments.updates:,}, {described_count:,} described, {mean_ms:.1f} ms each")
    print("  MB after each tenth:", *resident_megabytes)
    return described_count > 0


def main() -> int:
    parts = {
        "jobs": benchmark_jobs,
        "million": benchmark_million_rows,
        "coco": benchmark_coco,
        "updates": benchmark_updates,
    }
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", metavar="PART", help="jobs, million, coco or updates (default: all)")
    parser.add_argument("--targets", type=int, default=100_000, help="for jobs")
    parser.add_argument("--jobs", type=int, default=2, help="to compare with one")
    parser.add_argument("--rows", type=int, default=1_000_000, help="for million")
    parser.add_argument("--images", type=int, default=IMAGE_COUNT, help="for coco")
    parser.add_argument("--updates", type=int, default=50_000, help="for updates")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(parts):
        parser.error(f"unknown part: {', '.join(sorted(unknown))}")
    with tempfile.TemporaryDirectory() as directory:
        passed_flags = [
            parts[name](Path(directory), arguments, random.Random(arguments.seed)) for name in arguments.parts or parts
        ]
    return 0 if all(passed_flags) else 1


if __name__ == "__main__":
    sys.exit(main())
