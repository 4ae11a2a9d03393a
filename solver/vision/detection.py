"""Finding objects by noun in a plain photograph, with a detector whose nouns a second model verifies."""

import math
from collections.abc import Callable, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image as Pillow

from solver.language.lexicon.base import Lexicon
from solver.language.lexicon.entries import Facet
from solver.vision.appearance import FacetClassifier, build_classifier, list_answer_prompts, load_vision_parameters
from solver.vision.crop_embedder import MIN_AREA_FRACTION, get_crop_embedder
from solver.vision.model_files import ModelFiles
from solver.vision.output_cache import Vector, compute_with_cache
from solver.vision.regions import ImageBox, compute_covered_fractions
lazy from solver.vision.networks import Detector

NOUN_FACET_NAME = "detected noun"
# The model's own size. In smaller crops, it denies the noun of many correct detections.
_CROP_SIDE_PIXELS = 224


class Detection(NamedTuple):
    """A `box` with the detector's `score` for `noun`. Unless `is_verified`, it may be something else."""

    noun: str
    box: ImageBox
    score: float
    is_verified: bool


def build_noun_facet(nouns: Sequence[str] = ()) -> Facet:
    """Return the facet that tells `nouns`, its first values, from the other things that a box may show."""
    return Facet(values=tuple(dict.fromkeys([*nouns, *load_vision_parameters().other_nouns])))


class ObjectFinder:
    """Finds the distinct `nouns` with one model, and verifies them with another."""

    def __init__(
        self,
        nouns: Sequence[str],
        min_score: float,
        lexicon: Lexicon,
        model_name: str | Path | None,
        detector_name: str | Path | None,
    ) -> None:
        """Locate or download both models, the default for a name of None. Boxes under `min_score` are ignored."""
        self._nouns, self._min_score, self._parameters = nouns, min_score, load_vision_parameters()
        self._embedder = get_crop_embedder(model_name)
        self._files = ModelFiles(str(detector_name or self._parameters.detector))
        self._facet = build_noun_facet(nouns)
        self._prompts = [prompt for [prompt] in list_answer_prompts(self._facet)[: len(nouns)]]
        are_linked = lexicon.ontology.noun_taxonomy.are_linked
        self._is_linked = np.array([[are_linked(noun, value) for value in self._facet.values] for noun in nouns])

    def find_objects(self, image: Pillow.Image, frame_size: tuple[float, float]) -> list[Detection]:
        """Return the objects in `image` by descending score, with boxes in `frame_size`.

        An object whose noun is clearly false is left out, unless it is too small for that judgement.
        """
        namespace = f"{self._files.fingerprint} {self._min_score} {self._prompts!a} {image.size}"
        [output] = compute_with_cache(namespace, [image], Pillow.Image.tobytes, lambda _: [self._run_detector(image)])
        rows = output.reshape(-1, 4 + len(self._nouns)).astype(float)
        rows = rows[np.argsort(-rows[:, 4:].max(axis=1), kind="stable")]
        sizes = rows[:, 2:4] * frame_size
        boxes = np.hstack([rows[:, :2] * frame_size - sizes / 2, sizes]).round(1)
        noun_indices = rows[:, 4:].argmax(axis=1)
        if not (indices := self._suppress_duplicates(boxes, noun_indices)):
            return []
        embeddings = self._embedder.embed_boxes(image, frame_size, boxes[indices].tolist(), _CROP_SIDE_PIXELS)
        probabilities = self._classifier.predict_probabilities(embeddings) * self._is_linked[noun_indices[indices]]
        return [
            Detection(
                self._nouns[noun_indices[index]],
                tuple(boxes[index].tolist()),
                round(float(rows[index, 4:].max()), 3),
                bool(probability >= self._parameters.noun_true_threshold),
            )
            for index, probability in zip(indices, probabilities.sum(axis=1), strict=True)
            if probability >= self._parameters.noun_false_threshold or rows[index, 2:4].prod() < MIN_AREA_FRACTION
        ]

    @cached_property
    def _classifier(self) -> FacetClassifier:
        calibrated_answers = self._embedder.calibration.answers.get(NOUN_FACET_NAME, {})
        return build_classifier(self._embedder, self._facet, calibrated_answers)

    def _run_detector(self, image: Pillow.Image) -> Vector:
        """Return the rows of `Detector.detect_objects` for `image` that reach the minimum score."""
        with self._files.report_errors():
            rows = _load_detector(self._files.directory).detect_objects(image, self._prompts)
        return rows[rows[:, 4:].max(axis=1) >= self._min_score]

    def _suppress_duplicates(self, boxes: NDArray[np.float64], noun_indices: NDArray[np.intp]) -> list[int]:
        """Return the indices of the `boxes` that are not a part or a superset of an earlier box of a linked noun."""
        indices: list[int] = []
        areas = boxes[:, 2] * boxes[:, 3]
        for index in np.flatnonzero(areas).tolist():
            linked_indices = [other for other in indices if self._is_linked[noun_indices[index], noun_indices[other]]]
            overlaps = compute_covered_fractions(boxes, index)[linked_indices] * areas[index]
            if (
                overlaps <= self._parameters.max_detection_overlap * np.minimum(areas[linked_indices], areas[index])
            ).all():
                indices.append(index)
        return indices


def remove_minor_detections(
    detections: Sequence[Detection], min_score: float, are_linked: Callable[[str, str], bool]
) -> list[Detection]:
    """Return `detections` without the doubtful ones that are far smaller than the only sure one of a linked noun.

    A sure detection is verified and reaches `min_score`. Where there are several, a description may count or compare
    them, which even a small box can make false, so all boxes are kept.
    """
    sure_detections = [detection for detection in detections if detection.is_verified and detection.score >= min_score]
    max_fraction = load_vision_parameters().max_minor_area_fraction

    def is_minor(detection: Detection) -> bool:
        sure_areas = [math.prod(sure.box[2:]) for sure in sure_detections if are_linked(detection.noun, sure.noun)]
        return len(sure_areas) == 1 and math.prod(detection.box[2:]) < max_fraction * sure_areas[0]

    return [detection for detection in detections if detection in sure_detections or not is_minor(detection)]


@cache
def _load_detector(directory: Path) -> Detector:
    return Detector(directory)
