"""The nouns for the structure of a room, such as its walls."""

from functools import cache

from msgspec import Struct

from solver.common import resources, serialization


class StructuralNouns(Struct, frozen=True, forbid_unknown_fields=True):
    """The list in `configs/words/structural-nouns.yaml`, which gives its purpose."""

    suffixes: tuple[str, ...]


@cache
def load_structural_nouns() -> StructuralNouns:
    return serialization.convert_document(
        serialization.load_document(resources.CONFIGS_DIRECTORY / "words" / "structural-nouns.yaml"), StructuralNouns
    )
