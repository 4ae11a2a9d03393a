"""Relabelling of computer monitors, which COCO's category "tv" includes but which nobody would call a TV."""

from msgspec import structs

from solver.formats.scenes.label_nouns import load_label_nouns
from solver.language.lexicon.normalization import normalize_name
from solver.scene.model import SceneObject


def relabel_monitors(objects: tuple[SceneObject, ...]) -> tuple[SceneObject, ...]:
    """Return `objects` with each "tv" near computer equipment retyped as "monitor"; its `category` keeps the label.

    Nothing is changed if any object is already labelled as a monitor, since the file then distinguishes the two.
    """
    equipment_types = load_label_nouns().computer_equipment
    equipment_boxes = [
        scene_object.box
        for scene_object in objects
        if scene_object.box and normalize_name(scene_object.type) in equipment_types and not scene_object.doubtful
    ]
    if not equipment_boxes or any(normalize_name(scene_object.type) == "monitor" for scene_object in objects):
        return objects
    return tuple(
        structs.replace(scene_object, type="monitor", category=scene_object.type)
        if normalize_name(scene_object.type) == "tv"
        and scene_object.box
        and any(_is_near_screen(box, scene_object.box) for box in equipment_boxes)
        else scene_object
        for scene_object in objects
    )


def _is_near_screen(box: tuple[float, ...], screen_box: tuple[float, ...]) -> bool:
    """Return whether the gap between `box` and `screen_box` is, on each axis, at most half the screen's longer side."""
    gaps = (
        max(box[axis] - screen_box[axis] - screen_box[axis + 2], screen_box[axis] - box[axis] - box[axis + 2])
        for axis in (0, 1)
    )
    return max(gaps) <= max(screen_box[2:]) / 2
