"""The photograph that a scene was read with."""

from typing import Any

from msgspec import Struct


class SourceImage(Struct, frozen=True):
    """The `source` of a scene's pixels: a file, a directory, a Pillow image or an array.

    Only a reader sets it, from its option `image`, so a scene's document cannot name a file to open.
    `measured_names` has, by object id, the names of the attributes that come from the pixels and were not stated.
    `is_perceived` is true once a vision model has added its premises.
    `unverified_ids` are the detections that are doubtful because their crops do not clearly show their nouns.
    """

    source: Any
    ignore_exif: bool = False
    measured_names: dict[str, frozenset[str]] = {}
    is_perceived: bool = False
    unverified_ids: frozenset[str] = frozenset()
