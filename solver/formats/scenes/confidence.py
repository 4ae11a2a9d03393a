"""Thresholds on detection scores: which objects can be described, which are only distractors, and which are dropped."""

from collections.abc import Mapping
from typing import Any

from msgspec import structs

from solver.common.errors import InputError
from solver.scene.model import Scene

DEFAULT_MIN_SCORE = 0.5
# A detection that scores at least this fraction of `min_score` may be real, and is kept as a distractor.
DOUBTFUL_SCORE_FRACTION = 0.5


def get_min_score(options: Mapping[str, Any]) -> float:
    """Return the reader option `min_score`, or `DEFAULT_MIN_SCORE` if it is not set."""
    return DEFAULT_MIN_SCORE if options.get("min_score") is None else float(options["min_score"])


def is_doubtful(object_id: str, score: float, min_score: float) -> bool:
    """Return whether `score` is below `min_score`. Raises InputError, naming `object_id`, if it is outside [0, 1]."""
    if not 0 <= score <= 1:
        raise InputError(f'the score of "{object_id}" is {score:g}, and must lie between 0 and 1')
    return score < min_score


def apply_score_threshold(scene: Scene, scores: Mapping[str, float], min_score: float) -> Scene:
    """Return `scene` with the objects whose `scores` are below `min_score` marked as doubtful.

    Objects below `DOUBTFUL_SCORE_FRACTION * min_score` are dropped with their relations, except targets and containers.
    """
    doubtful_ids = {object_id for object_id, score in scores.items() if is_doubtful(object_id, score, min_score)}
    required_ids = {*scene.target, *(scene_object.inside for scene_object in scene.objects)}
    dropped_ids = {
        object_id for object_id, score in scores.items() if score < DOUBTFUL_SCORE_FRACTION * min_score
    } - required_ids
    objects = [
        structs.replace(scene_object, doubtful=True) if scene_object.id in doubtful_ids else scene_object
        for scene_object in scene.objects
        if scene_object.id not in dropped_ids
    ]
    relations = [relation for relation in scene.relations if dropped_ids.isdisjoint(relation[::2])]
    return scene.with_fields(objects=tuple(objects), relations=tuple(relations))
