"""The everyday nouns for the category labels of particular data sets."""

from functools import cache

from msgspec import Struct

from solver.common import resources, serialization


class LabelNouns(Struct, frozen=True, forbid_unknown_fields=True):
    """The tables of `configs/words/label-nouns.yaml`, which gives the purpose of each."""

    lvis: dict[str, str]
    voc: dict[str, str]
    thor: dict[str, str]
    thor_seats: frozenset[str]
    computer_equipment: frozenset[str]


@cache
def load_label_nouns() -> LabelNouns:
    path = resources.CONFIGS_DIRECTORY / "words" / "label-nouns.yaml"
    return serialization.convert_document(serialization.load_document(path), LabelNouns)
