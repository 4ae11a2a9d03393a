"""The state that the server holds for one scene."""

from collections.abc import Collection, Mapping
from typing import Any

from msgspec import Struct, field

from solver.api.describer import Describer
from solver.api.result import Result
from solver.common.bounded_cache import BoundedCache
from solver.common.errors import InputError
from solver.situated.dialogue import Dialogue
from solver.situated.guide import Guide

DEFAULT_MAX_SCENE_COUNT = 32
# The maximum number of dialogues per scene, and also of guides.
MAX_PARTICIPANT_COUNT = 64
# The number of targets per scene whose last result is kept, so that its description can be reused.
MAX_PREVIOUS_RESULT_COUNT = 1_024


class SceneSession(Struct, frozen=True):
    """A loaded scene, with its dialogues by user name, its guides by hearer name and its last results by target ids.

    A call never modifies a session or its contents. It builds a new session, which replaces the old one only if the
    call succeeds. `reader_options` are the options of `load` that also apply to a new state of the scene.
    """

    describer: Describer
    reader_options: Mapping[str, Any] = {}
    dialogues: Mapping[str, Dialogue] = {}
    guides: Mapping[str, Guide] = {}
    previous_results: BoundedCache[tuple[str, ...], Result] = field(
        default_factory=lambda: BoundedCache(MAX_PREVIOUS_RESULT_COUNT)
    )


def check_capacity(name: str, existing_names: Collection[str], capacity: int, item_description: str) -> None:
    """Raise InputError if adding `name` to `existing_names` exceeds `capacity`. `item_description` ends the message."""
    if name not in existing_names and len(existing_names) >= capacity:
        raise InputError(f"the server already holds its limit of {capacity} {item_description}")
