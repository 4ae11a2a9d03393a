"""The data of a photograph that only the exports for trainers need."""

from msgspec import Struct


class ExportImage(Struct, frozen=True):
    """The image file that a trainer opens, its size in pixels, and the masks of the scene's objects.

    `segmentations` maps an object id to its COCO `segmentation` as JSON, at this size. JSON is smaller than lists of
    floats, and is cheap to send to a worker process.
    """

    file: str
    width: int
    height: int
    segmentations: dict[str, bytes] = {}
