"""The nouns that name no particular category."""

from functools import cache

from msgspec import Struct

from solver.common import resources, serialization


class VagueNouns(Struct, frozen=True, forbid_unknown_fields=True):
    """The lists of `configs/words/vague-nouns.yaml`, which gives the reason for each."""

    generic: frozenset[str]
    placeholders: frozenset[str]
    image_regions: frozenset[str]


@cache
def load_vague_nouns() -> VagueNouns:
    return serialization.convert_document(
        serialization.load_document(resources.CONFIGS_DIRECTORY / "words" / "vague-nouns.yaml"), VagueNouns
    )
