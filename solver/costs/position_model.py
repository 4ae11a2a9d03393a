"""A model of which box in a photograph a person means by a word of position or size, such as "left" or "larger".

It is a conditional logit model: among the boxes of one category, each has a probability proportional to exp(score).
"""

import math
from functools import cache
from typing import Any

from msgspec import Struct, structs
lazy import yaml

from solver.common import resources, serialization
from solver.language.knowledge.base import Knowledge
from solver.scene.bitset import ObjectSet, SortedIndex, iter_indices

POSITION_WORDS = ("left", "right", "top", "bottom", "front", "back", "middle", "largest", "smallest")
# The fraction of a photograph below which a box is small. In RefCOCO, people described almost none that is smaller.
MAX_SMALL_AREA_FRACTION = 0.04
# A distractor whose score is this much below the referent's is ignored. Its odds are under 1 to 400.
_MAX_SCORE_DIFFERENCE = 6.0
# A box without an area has the score of one that covers this fraction of the image.
_MIN_AREA_FRACTION = 1e-6


class PositionModel(Struct, frozen=True, forbid_unknown_fields=True):
    """The `weights` of the features of `extract_box_features`, with their `provenance` and held-out `scores`."""

    provenance: dict[str, Any]
    scores: dict[str, float]
    weights: dict[str, float]

    def to_yaml(self) -> str:
        return yaml.safe_dump(structs.asdict(self), sort_keys=False)


@cache
def load_position_model() -> PositionModel:
    path = resources.CONFIGS_DIRECTORY / "positions" / "people.yaml"
    return serialization.convert_document(serialization.load_document(path), PositionModel)


def compute_area_fraction(knowledge: Knowledge, index: int) -> float:
    """Return the fraction of the photograph of `knowledge` that the box at `index` covers."""
    (left, bottom), (right, top) = knowledge.room_shape.min_corner, knowledge.room_shape.max_corner
    area = knowledge.layout.areas.values[index]
    return max(_MIN_AREA_FRACTION, area / ((right - left) * (top - bottom)) if area else 0)


def extract_box_features(knowledge: Knowledge, word: str, index: int, zoom: float = 1.0) -> dict[str, float]:
    """Return the features of the box at `index` for `word`, one of POSITION_WORDS. Left and right share theirs.

    Coordinates are measured from the center of the image, to the right and upward, as fractions of its size. Each
    length is multiplied by `zoom`.
    """
    shape = knowledge.room_shape
    width, height = [(end - start) / zoom or 1 for start, end in zip(shape.min_corner, shape.max_corner, strict=True)]
    position = shape.positions[index] or shape.center
    x, y = (position[0] - shape.center[0]) / width, (position[1] - shape.center[1]) / height
    half_height = shape.half_extents[index][1] / height
    # These words favor smaller boxes, but one that is too small to be noticed gains nothing by being smaller still.
    min_area = MAX_SMALL_AREA_FRACTION if word in ("back", "middle", "smallest") else 0
    features = {
        "log area": math.log(max(compute_area_fraction(knowledge, index) * zoom**2, min_area)),
        "truncated": shape.truncated_objects >> index & 1,
    }
    match word:
        case "left" | "right":
            word, features["offset"] = "side", x if word == "right" else -x
        case "top" | "bottom" | "front" | "back":
            features |= {"top edge": y + half_height, "bottom edge": y - half_height}
        case "middle":
            features |= {"horizontal offset": abs(x), "vertical offset": abs(y)}
    return {f"{word}: {name}": value for name, value in features.items()}


class BoxScores:
    """The scores of the boxes of `knowledge` under the shipped `PositionModel`."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._score_cache: dict[tuple[str, ObjectSet], SortedIndex] = {}

    def compute_surprisal(self, word: str, referent: int, distractors: ObjectSet) -> float:
        """Return the negative log probability that `word` means the box `referent` and none of `distractors`."""
        key = word, self._knowledge.get_same_category_objects(referent)
        if (scores := self._score_cache.get(key)) is None:
            scores = self._score_cache[key] = self._compute_scores(*key)
        score = scores.values[referent] or 0
        competitors = iter_indices(distractors & scores.find_above(score - _MAX_SCORE_DIFFERENCE))
        return math.log1p(sum([math.exp((scores.values[index] or 0) - score) for index in competitors]))

    def _compute_scores(self, word: str, category: ObjectSet) -> SortedIndex:
        """Return the score for `word` of each box in `category`.

        If all are small, they are magnified until the largest is not, because the model has seen no such category.
        """
        knowledge, weights = self._knowledge, load_position_model().weights
        max_area = max(compute_area_fraction(knowledge, index) for index in iter_indices(category))
        zoom = max(1.0, math.sqrt(MAX_SMALL_AREA_FRACTION / max_area))
        scores: list[float | None] = [None] * len(knowledge.things)
        for index in iter_indices(category):
            features = extract_box_features(knowledge, word, index, zoom)
            scores[index] = sum([weights.get(name, 0) * value for name, value in features.items()])
        return SortedIndex(scores)
