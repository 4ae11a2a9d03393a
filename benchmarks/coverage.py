"""The fraction of each public data set that is described, the descriptions' length, and their robustness to noise.

python -m benchmarks.coverage DATA
"""

import argparse
import random
import statistics
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import structs

from solver.api.describer import Describer
from solver.api.speaker import Speaker
from solver.formats.scenes.loader import read_scenes
from solver.language.knowledge.builder import build_knowledge
from solver.language.semantics.interpreter import Interpreter
from solver.scene.geometry.axis_order import DERIVED_MARGIN_FRACTION
from solver.scene.geometry.layout import Layout
from solver.scene.model import Pose, Scene, SceneObject

# The heading in degrees of a viewer who stands at the middle of each edge of the floor and looks across the room.
HEADING_BY_EDGE = {"south": 90.0, "west": 0.0, "north": 270.0, "east": 180.0}
# In each of JITTER_ROUND_COUNT rounds, every position moves by up to this fraction of the margin on each axis.
MAX_JITTER_FRACTION = 0.25
JITTER_ROUND_COUNT = 20
# In pixels: both sides of a large box are at least the first value, and both of a tiny box are below the second.
LARGE_BOX_SIDE, TINY_BOX_SIDE = 32, 16


def place_viewer_at_edge(scene: Scene, edge: str = "south") -> Scene:
    """Return `scene` with its viewer at the middle of the floor's `edge`, looking across the room."""
    floor = next(scene_object for scene_object in scene.objects if scene_object.type == "floor")
    assert floor.position and floor.extent
    (x, y, _), (width, depth, _) = floor.position, floor.extent
    x_sign, y_sign = {"south": (0, -1), "west": (-1, 0), "north": (0, 1), "east": (1, 0)}[edge]
    return structs.replace(scene, viewer=Pose((x + x_sign * width / 2, y + y_sign * depth / 2), HEADING_BY_EDGE[edge]))


def jitter_scene(scene: Scene, rng: random.Random) -> Scene:
    """Return `scene` with half its margin, and each object moved by up to `MAX_JITTER_FRACTION` margins per axis.

    If the scene states no margin, the movement is that fraction of the smallest noticeable gap in it.
    """
    layout = Layout(scene, scene.objects)
    fraction = DERIVED_MARGIN_FRACTION if layout.has_derived_margins else 1
    horizontal_margin, vertical_margin = fraction * layout.margin, fraction * layout.vertical_margin

    def jitter_object(scene_object: SceneObject) -> SceneObject:
        if scene_object.box:
            x, y, width, height = scene_object.box
            x += rng.uniform(-1, 1) * horizontal_margin * MAX_JITTER_FRACTION
            y += rng.uniform(-1, 1) * vertical_margin * MAX_JITTER_FRACTION
            return structs.replace(scene_object, box=(x, y, width, height))
        axes = zip(scene_object.position or (), (horizontal_margin, horizontal_margin, vertical_margin), strict=False)
        position = tuple(coordinate + rng.uniform(-1, 1) * margin * MAX_JITTER_FRACTION for coordinate, margin in axes)
        return structs.replace(scene_object, position=position or None)

    objects = tuple(map(jitter_object, scene.objects))
    return structs.replace(
        scene, objects=objects, margin=(layout.margin / 2, layout.vertical_margin / 2), reach=layout.reach
    )


def count_outcomes(
    scenes: Iterable[Scene], speaker: Speaker, rounds: int = JITTER_ROUND_COUNT
) -> tuple[Counter[str], list[int]]:
    """Describe every object, and return the counts by outcome and the word count of each description.

    The counts include rechecks: each description is checked again in `rounds` jittered copies of its scene.
    """
    counts: Counter[str] = Counter()
    word_counts, rng = [], random.Random(0)
    for scene in scenes:
        results = list(Describer(scene, speaker).describe_all())
        counts.update(result.cause or result.status for result in results)
        counts["objects"] += len(results)
        word_counts += [len(result.text.split()) for result in results if result.text]
        # The side from which an object is faced depends on the room, so it is fixed before the positions are jittered.
        faced_knowledge = build_knowledge(scene, speaker.lexicon).faced_knowledge if rounds else None
        oriented_scene = structs.replace(scene, objects=faced_knowledge.scene.objects) if faced_knowledge else scene
        for _ in range(rounds):
            knowledge = build_knowledge(jitter_scene(oriented_scene, rng), speaker.lexicon)
            lenient_interpreter, strict_interpreter = Interpreter(knowledge, lenient=True), Interpreter(knowledge)
            for result in results:
                if result.description:
                    counts["rechecked"] += 1
                    counts["distinguishing"] += (
                        lenient_interpreter.find_error(result.description, result.target) is None
                    )
                    counts["faultless"] += strict_interpreter.find_error(result.description, result.target) is None
    return counts, word_counts


def measure_coverage_by_size(data_directory: Path) -> dict[str, list[bool]]:
    """Return whether each "large" and each "tiny" COCO object is described, given its photograph."""
    described_flags: dict[str, list[bool]] = {"large": [], "tiny": []}
    for scene in read_scenes(data_directory / "coco", image=data_directory / "coco/val2017"):
        describer = Describer(scene)
        for result in describer.describe_all():
            assert result.box
            if min(result.box[2:]) >= LARGE_BOX_SIDE or max(result.box[2:]) < TINY_BOX_SIDE:
                described_flags["large" if result.box[2] >= LARGE_BOX_SIDE else "tiny"].append(result.status == "ok")
    return described_flags


def measure_give_button_coverage(data_directory: Path, speaker: Speaker) -> list[bool]:
    """Return whether each button of the GIVE worlds is described."""
    world_paths = sorted((data_directory / "EACH-GRE/GIVE/xmls").glob("atomic-*.xml"))
    describers = [Describer(scene, speaker) for world_path in world_paths for scene in read_scenes(world_path)]
    buttons = [
        (describer, scene_object.id)
        for describer in describers
        for scene_object in describer.scene.objects
        if scene_object.type == "button"
    ]
    return [describer.describe(button_id).status == "ok" for describer, button_id in buttons]


def iter_data_sets(data_directory: Path) -> Iterator[tuple[str, list[Scene]]]:
    """Yield the name and the scenes of each data set. AI2-THOR is yielded once per viewer position."""
    for name in ("COCO", "LVIS", "GQA", "Visual Genome", "CLEVR"):
        yield name, list(read_scenes(data_directory / name.lower().replace(" ", "-")))
    rooms = list(read_scenes(data_directory / "thor"))
    for edge in HEADING_BY_EDGE:
        yield f"AI2-THOR, {edge} edge", [place_viewer_at_edge(room, edge) for room in rooms]
    yield "AI2-THOR, no viewer", rooms


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of public data")
    data_directory = parser.parse_args().data
    print(
        "| data | objects | too small | unseen rivals | described | share | median words | distinguishing | faultless |"
    )
    print("| --- " * 9 + "|")
    for name, scenes in iter_data_sets(data_directory):
        counts, word_counts = count_outcomes(scenes, Speaker())
        described_fraction = counts["ok"] / (counts["objects"] - counts["unseen"] - counts["too-small"])
        recheck_rates = [f"{counts[key] / counts['rechecked']:.1%}" for key in ("distinguishing", "faultless")]
        row = [
            name,
            *(counts[key] for key in ("objects", "too-small", "unseen", "ok")),
            f"{described_fraction:.1%}",
            int(statistics.median(word_counts)),
        ]
        print("|", " | ".join(map(str, row + recheck_rates)), "|")
    for size, described in measure_coverage_by_size(data_directory).items():
        print(f"COCO with its photographs: {sum(described)} of {len(described)} {size} objects")
    for constructs in ("core", "full"):
        described = measure_give_button_coverage(data_directory, Speaker(constructs=constructs))
        print(f"GIVE, {constructs} language: {sum(described)} of {len(described)} buttons")


if __name__ == "__main__":
    main()
