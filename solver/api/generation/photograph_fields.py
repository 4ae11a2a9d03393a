"""The fields of a result that describe its target in a photograph."""

from collections.abc import Sequence

from solver.api.result import Result
from solver.api.speaker import Speaker
from solver.grammar.limits import mentions_left_or_right
from solver.language.syntax.description import iter_all_modifiers
from solver.scene.geometry.image_boxes import compute_target_box
from solver.scene.model import Scene, SceneObject


def set_photograph_fields(result: Result, objects: Sequence[SceneObject], scene: Scene, speaker: Speaker) -> None:
    """Set the image fields of `result`, in which `speaker` describes the `objects` of `scene`.

    The box of a set encloses the boxes of all its objects, and its `score` is their lowest.
    """
    categories = {scene_object.category or scene_object.type for scene_object in objects}
    result.box, result.rotation = compute_target_box(objects)
    result.file = scene.image.file if scene.image else None
    result.category = categories.pop() if len(categories) == 1 else None
    modifiers = [
        modifier
        for description in filter(None, (result.description, result.goal))
        for modifier in iter_all_modifiers(description)
    ]
    result.score = min(filter(None, (scene.scores.get(name) for name in result.target)), default=None)
    if speaker.perceiver:
        result.perceived = speaker.perceiver.list_perceived_words(scene, result.description, result.goal)
    result.sides = any(map(mentions_left_or_right, modifiers)) if result.text else None
