"""Photographs described per second on one core, with colour extraction, and the resident memory over time.

python -m benchmarks.photographs DATA [--rounds N]
"""

import argparse
import json
import tempfile
from pathlib import Path

from benchmarks.scale import BYTES_PER_MEGABYTE, run_solve_command

# The offset between the image ids of consecutive copies of the annotations, which keeps the ids distinct.
ID_STEP = 10**13


def write_annotation_copies(annotations_path: Path, copy_count: int, directory: Path) -> int:
    """Write `copy_count` copies of a COCO annotation file to `directory`, and return their total image count."""
    document = json.loads(annotations_path.read_bytes())
    for id_offset in range(0, copy_count * ID_STEP, ID_STEP):
        images = [image | {"id": image["id"] + id_offset} for image in document["images"]]
        annotations = [
            annotation | {"image_id": annotation["image_id"] + id_offset} for annotation in document["annotations"]
        ]
        (directory / f"{id_offset}.json").write_text(
            json.dumps(document | {"images": images, "annotations": annotations})
        )
    return copy_count * len(document["images"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of public data")
    parser.add_argument("--rounds", type=int, default=10, help="how often each photograph is read")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as directory:
        photograph_count = write_annotation_copies(
            arguments.data / "coco/instances_val2017.json", arguments.rounds, Path(directory)
        )
        run = run_solve_command(directory, "--image", arguments.data / "coco/val2017", sample_every=500)
    rate = photograph_count / run.cpu_seconds
    print(f"{photograph_count} photographs, {run.rows} rows: {rate:.1f} a second of processor time")
    print(
        "resident memory every 500 rows, in MB:",
        *(round(byte_count / BYTES_PER_MEGABYTE) for byte_count in run.resident_bytes),
    )


if __name__ == "__main__":
    main()
