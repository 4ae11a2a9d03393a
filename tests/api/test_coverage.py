"""The fraction of objects described, and the fraction of descriptions that survive a jitter of a quarter margin."""

import random
import statistics

import pytest

from benchmarks import coverage
from solver.api.speaker import Speaker
from solver.formats.scenes.loader import read_scenes
from solver.scene.model import Image, Pose, Scene, SceneObject

NOUNS = ("cup", "cup", "cup", "chair", "chair", "lamp", "table", "dog")


def generate_scene(seed):
    """Return a scene of twelve objects with repeated types: an image if `seed` is odd, otherwise a 3D room."""
    rng = random.Random(seed)
    objects = []
    for index in range(12):
        samples = [rng.random() for _ in range(6)]
        image_fields = {"box": (samples[0] * 540, samples[1] * 380, 10 + samples[2] * 90, 10 + samples[3] * 90)}
        x, y, z, width, depth, height = samples
        room_fields = {"position": (x * 4, y * 4, z * 2), "extent": (width * 0.7, depth * 0.7, height * 0.7)}
        objects.append(SceneObject(str(index), rng.choice(NOUNS), **(image_fields if seed % 2 else room_fields)))
    if seed % 2:
        return Scene(str(seed), tuple(objects), image=Image(640, 480))
    return Scene(str(seed), tuple(objects), viewer=Pose((2, -0.5), 90), margin=0.15, reach=1.0)


def test_descriptions_of_synthetic_scenes_survive_jitter():
    counts, _ = coverage.count_outcomes(map(generate_scene, range(60)), Speaker(), rounds=5)
    assert counts["rechecked"] > 3000
    assert counts["distinguishing"] >= 0.99 * counts["rechecked"]


def test_recheck_fails_if_jitter_far_exceeds_margin(monkeypatch):
    monkeypatch.setattr(coverage, "MAX_JITTER_FRACTION", 10)
    counts, _ = coverage.count_outcomes(map(generate_scene, range(10)), Speaker())
    assert counts["distinguishing"] < 0.8 * counts["rechecked"]


@pytest.mark.parametrize(
    ("dataset_name", "min_coverage"), [("coco", 0.65), ("lvis", 0.67), ("thor", 0.85), ("clevr", 0.995)]
)
def test_most_real_objects_get_short_descriptions_that_survive_jitter(data, dataset_name, min_coverage):
    scenes = read_scenes(data / dataset_name)
    scenes = map(coverage.place_viewer_at_edge, scenes) if dataset_name == "thor" else scenes
    counts, lengths = coverage.count_outcomes(
        scenes, Speaker(), rounds=1 if dataset_name == "clevr" else coverage.JITTER_ROUND_COUNT
    )
    assert counts["ok"] >= min_coverage * (counts["objects"] - counts["unseen"] - counts["too-small"])
    assert statistics.median(lengths) <= 9
    assert counts["distinguishing"] >= 0.99 * counts["rechecked"]


def test_core_language_describes_most_give_buttons(data):
    assert statistics.mean(coverage.measure_give_button_coverage(data, Speaker(constructs="core"))) >= 0.55


def test_photographs_cover_most_large_objects_and_no_tiny_objects(data):
    coverage_by_size = coverage.measure_coverage_by_size(data)
    assert (
        statistics.mean(coverage_by_size["large"]) >= 0.72
        and coverage_by_size["tiny"]
        and not any(coverage_by_size["tiny"])
    )
