"""Category tables of detection data sets: loading them, and converting their names to everyday nouns."""

import re
from collections.abc import Mapping, Sequence, Set
from functools import lru_cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from solver.common import serialization
from solver.common.errors import InputError
from solver.formats.lexicon_file import load_lexicon
from solver.formats.scenes.label_nouns import load_label_nouns
from solver.formats.scenes.source import decode_json
from solver.language.lexicon.normalization import separate_words
from solver.vision.category_relations import CategoryRelations

# COCO's category table in order of id, from 1. A dash marks an id that the release does not use.
_COCO_NAMES = """person bicycle car motorcycle airplane bus train truck boat traffic_light fire_hydrant - stop_sign
parking_meter bench bird cat dog horse sheep cow elephant bear zebra giraffe - backpack umbrella - - handbag tie
suitcase frisbee skis snowboard sports_ball kite baseball_bat baseball_glove skateboard surfboard tennis_racket bottle -
wine_glass cup fork knife spoon bowl banana apple sandwich orange broccoli carrot hot_dog pizza donut cake chair couch
potted_plant bed - dining_table - - toilet - tv laptop mouse remote keyboard cell_phone microwave oven toaster sink
refrigerator - book clock vase scissors teddy_bear hair_drier toothbrush"""

_GLOSS_PATTERN = re.compile(r"[_ ]\(.*")


class Category(Struct):
    id: int | str
    name: str
    synset: str | None = None
    isthing: bool | int | None = None

    @property
    def is_stuff(self) -> bool:
        """Whether a panoptic file lists it as uncountable, with one segment for all of it in an image."""
        return self.isthing is not None and not self.isthing

    def to_noun(self) -> str:
        """Return the everyday noun for this category, without an LVIS gloss such as in `mouse_(computer_equipment)`.

        Objects of two senses of one word then have the same noun, and are each other's distractors.
        """
        if self.is_stuff:
            # COCO qualifies its stuff after a hyphen: wall-brick, tree-merged, sky-other-merged.
            return separate_words(self.name.partition("-")[0] or self.name)
        if self.synset is None:
            return load_label_nouns().voc.get(self.name.lower(), separate_words(self.name))
        # LVIS 0.5 names the category of all persons "baby".
        if self.synset == "person.n.01":
            return "person"
        name = separate_words(_GLOSS_PATTERN.sub("", self.name))
        return load_label_nouns().lvis.get(name, name)


COCO_CATEGORIES = [
    Category(category_id, name) for category_id, name in enumerate(_COCO_NAMES.split(), 1) if name != "-"
]
# Most detectors number the same categories from 0, without gaps.
COCO_80_CATEGORIES = [Category(index, category.name) for index, category in enumerate(COCO_CATEGORIES)]


class CocoHeader(Struct):
    """The images and categories of a COCO file, without its annotations."""

    images: list[msgspec.Raw] = []
    categories: list[Category] = []


def load_category_header(source: str | Path | Mapping[int, str] | Sequence[str]) -> CocoHeader:
    """Return the categories that `source` gives, and the images too if it is a COCO file.

    `source` is `coco`, `coco80`, a list or mapping of names, a COCO file, YOLO's data.yaml, or a text file with one
    name per line.
    """
    if not isinstance(source, str | Path):
        return CocoHeader(categories=enumerate_categories(source))
    if str(source).lower() in ("coco", "coco80"):
        return CocoHeader(categories=COCO_80_CATEGORIES if str(source).endswith("80") else COCO_CATEGORIES)
    with serialization.track_input(path := Path(source)):
        return _read_category_file(path, path.stat().st_mtime_ns)


def enumerate_categories(names: Any) -> list[Category]:
    """Return the categories of `names`: a mapping from ids to names, or a list, which is numbered from 0."""
    pairs = names.items() if isinstance(names, Mapping) else enumerate(names if isinstance(names, list | tuple) else ())
    if not (categories := [Category(category_id, "" if name is None else str(name)) for category_id, name in pairs]):
        raise InputError("names: expected a list of the categories' names, or a mapping from their ids")
    return categories


def check_coco_numbering(categories: Sequence[Category], used_ids: Set[str]) -> None:
    """Raise InputError if `categories` are one of COCO's two numberings and `used_ids` fit only the other.

    The numbering is never inferred: most ids exist in both, with different names.
    """
    for name, numbering, other_numbering in (
        ("coco", COCO_CATEGORIES, COCO_80_CATEGORIES),
        ("coco80", COCO_80_CATEGORIES, COCO_CATEGORIES),
    ):
        other_ids = {str(category.id) for category in other_numbering} - {str(category.id) for category in numbering}
        if categories is numbering and (foreign_ids := used_ids & other_ids):
            raise InputError(
                f"--categories {name} has no id {min(foreign_ids, key=int)}. COCO has two numberings: give "
                "--categories coco80 for 0 to 79, coco for the official ids from 1 to 90, or a file of names"
            )


@lru_cache(4)
def _read_category_file(path: Path, mtime_ns: int) -> CocoHeader:
    """Read the categories in `path` according to its suffix. `mtime_ns` serves only as part of the cache key."""
    text = serialization.decode_text(path.read_bytes())
    if path.suffix.lower() in (".txt", ".names"):
        return CocoHeader(categories=enumerate_categories([line.strip() for line in text.splitlines() if line.strip()]))
    if path.suffix.lower() in (".yaml", ".yml"):
        document = serialization.load_document(path)
        return CocoHeader(
            categories=enumerate_categories(document.get("names") if isinstance(document, dict) else document)
        )
    header = decode_json(text, CocoHeader)
    if not header.categories:
        raise InputError("it lists no categories")
    return CocoHeader([raw_image.copy() for raw_image in header.images], header.categories)


def load_category_relations(options: dict[str, Any]) -> CategoryRelations:
    """Return the cached CategoryRelations for the lexicon in the reader `options`, by default the English one."""
    return _get_cached_relations(load_lexicon(options.get("lexicon", "english")))


_get_cached_relations = lru_cache(4)(CategoryRelations)
