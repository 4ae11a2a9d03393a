"""The kinds of scene, and the rules that classify a scene."""

from collections.abc import Iterable
from enum import Enum

from solver.scene.geometry.bounding_box import Point
from solver.scene.model import Scene


class SceneKind(Enum):
    """The medium in which a scene's objects are located, which determines what their coordinates are evidence of."""

    PHOTOGRAPH = "photograph"
    """Boxes in an image with perspective, where adjacent boxes may be far apart in depth."""
    FLAT_IMAGE = "flat image"
    """Boxes in an image without perspective, such as a screen or a diagram."""
    ROOM = "room"
    """Objects without boxes. They may have positions."""
    TABLE = "table"
    """The special case of ROOM in which all objects are at one height. Only `refine_scene_kind` returns it."""

    def __init__(self, value: str) -> None:
        # These are attributes because inner loops read them, and a property is several times slower.
        self.is_image = value in ("photograph", "flat image")
        self.model_key = "picture" if self.is_image else value
        """The name of this kind in the keys and feature names of a stored listener model."""


def classify_scene(scene: Scene, has_boxes: bool) -> SceneKind:
    """Return PHOTOGRAPH, FLAT_IMAGE or ROOM for a domain of `scene`, in constant time."""
    if not has_boxes:
        return SceneKind.ROOM
    return SceneKind.PHOTOGRAPH if scene.is_photograph else SceneKind.FLAT_IMAGE


def refine_scene_kind(kind: SceneKind, centers: Iterable[Point | None], vertical_margin: float) -> SceneKind:
    """Return TABLE if `kind` is ROOM and the heights of `centers` span at most `vertical_margin`, or else `kind`.

    This is separate from `classify_scene` because it reads every object, and only the listener needs the result.
    """
    if kind is not SceneKind.ROOM:
        return kind
    heights = [center[2] for center in centers if center]
    return SceneKind.TABLE if not heights or max(heights) - min(heights) <= vertical_margin else kind
