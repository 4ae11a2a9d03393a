"""Photographs described per second with `--vision`, from an empty cache, and the resident memory over time.

python -m benchmarks.vision DATA [--jobs N] [--rounds N]
"""

import argparse
import json
import os
import tempfile
from pathlib import Path

from PIL import Image, ImageEnhance

from benchmarks.photographs import ID_STEP
from benchmarks.scale import BYTES_PER_MEGABYTE, run_solve_command


def write_distinct_copies(coco_directory: Path, copy_count: int, directory: Path) -> int:
    """Write `copy_count` copies of the photographs and annotations to `directory`, and return the photograph count.

    Each copy has another brightness, so that no crop is found in the cache.
    """
    document = json.loads((coco_directory / "instances_val2017.json").read_bytes())
    for index in range(copy_count):
        images = [
            image | {"id": image["id"] + index * ID_STEP, "file_name": f"{index}-{image['file_name']}"}
            for image in document["images"]
        ]
        for original, copy in zip(document["images"], images, strict=True):
            with Image.open(coco_directory / "val2017" / original["file_name"]) as pixels:
                ImageEnhance.Brightness(pixels).enhance(0.99**index).save(directory / copy["file_name"], quality=95)
        annotations = [
            record | {"image_id": record["image_id"] + index * ID_STEP} for record in document["annotations"]
        ]
        (directory / f"{index}.json").write_text(json.dumps(document | {"images": images, "annotations": annotations}))
    return copy_count * len(document["images"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of public data")
    parser.add_argument("--jobs", type=int, default=1, help="processes; memory is sampled in the main one")
    parser.add_argument("--rounds", type=int, default=4, help="how often each photograph is read")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as directory:
        os.environ["SINGLEOUT_CACHE"] = directory
        count = write_distinct_copies(arguments.data / "coco", arguments.rounds, Path(directory))
        for cache_state in "empty", "full":
            run = run_solve_command(directory, "--image", directory, "--vision", "-j", arguments.jobs, sample_every=100)
            print(f"{cache_state} cache: {count} photographs, {run.rows} rows, start included")
            print(f"  {count / run.seconds:.2f} a second, {count / run.cpu_seconds:.2f} a second of processor time")
            # A sample is zero if the process had already exited.
            sizes = filter(None, run.resident_bytes)
            print("  resident MB every 100 rows:", *(round(size / BYTES_PER_MEGABYTE) for size in sizes))


if __name__ == "__main__":
    main()
