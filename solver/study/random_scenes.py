"""Random rooms in which a description can use every attribute type."""

from functools import cache
from itertools import product
from random import Random

from msgspec import Struct

from solver.common import resources, serialization
from solver.scene.model import Scene, SceneObject

_COLUMN_COUNT, _ROW_COUNT = 6, 3
_WALL_CELLS = [*product(range(_COLUMN_COUNT), [_ROW_COUNT]), *product([-1, _COLUMN_COUNT], range(_ROW_COUNT))]
_CELL_SIZE, _MAX_POSITION_JITTER = 1.3, 0.1


class _SceneWords(Struct, frozen=True, forbid_unknown_fields=True):
    """The lists of `configs/words/random-scenes.yaml`, which gives the purpose of each."""

    nouns: tuple[str, ...]
    colors: tuple[str, ...]
    fixture_colors: dict[str, str]


def generate_random_scene(scene_id: str, rng: Random) -> Scene:
    """Generate a room: a door and a window at its edge, three to five objects of one type, and two to four others."""
    words = _load_scene_words()
    main_noun, *other_nouns = rng.sample(words.nouns, 4)
    colors = rng.sample(words.colors, rng.randint(2, 4))
    nouns = [main_noun] * rng.randint(3, 5) + rng.sample([*other_nouns, other_nouns[0]], rng.randint(2, 4))
    cells = rng.sample(list(product(range(_COLUMN_COUNT), range(_ROW_COUNT))), len(nouns))
    nouns += words.fixture_colors.keys()
    cells += rng.sample(_WALL_CELLS, len(words.fixture_colors))
    objects = []
    for object_number, (noun, cell) in enumerate(zip(nouns, cells, strict=True), 1):
        color = words.fixture_colors.get(noun) or rng.choice(colors)
        position = tuple(
            round(_CELL_SIZE * coordinate + rng.uniform(-_MAX_POSITION_JITTER, _MAX_POSITION_JITTER), 2)
            for coordinate in cell
        )
        objects.append(SceneObject(f"{noun}{object_number}", noun, {"color": (color,)}, position))
    return Scene(scene_id, tuple(objects), margin=0.4, reach=2.8)


@cache
def _load_scene_words() -> _SceneWords:
    return serialization.convert_document(
        serialization.load_document(resources.CONFIGS_DIRECTORY / "words" / "random-scenes.yaml"), _SceneWords
    )
