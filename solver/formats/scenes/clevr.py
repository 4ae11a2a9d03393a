"""CLEVR scene files (Johnson et al. 2017): a whole split, or one scene."""

from collections.abc import Iterator

import msgspec
from msgspec import Struct

from solver.formats.scenes.source import DocumentSource, SceneOrError, decode_json
from solver.scene.model import Scene, SceneObject

# At smaller margins, perspective reverses the order of some object pairs in the rendered image; at this one, of none.
MARGIN = 1.0
REACH = 4.5

_Vector = tuple[float, float, float]


class _ObjectRecord(Struct):
    shape: str
    color: str
    size: str
    material: str
    coords: _Vector = msgspec.field(name="3d_coords")


class _Directions(Struct):
    right: _Vector
    behind: _Vector


class _SceneRecord(Struct):
    objects: list[_ObjectRecord]
    directions: _Directions
    image_index: int | None = None


class _FileRecord(Struct):
    scenes: list[msgspec.Raw] | None = None


def parse_scenes(source: DocumentSource) -> Iterator[SceneOrError]:
    """Yield a scene or an InvalidRecord for each element of `scenes` in the CLEVR file `source`.

    A file without that key is parsed as a single scene.
    """
    raw_scenes = source.parse_json(_FileRecord).scenes
    if raw_scenes is None:
        yield _parse_scene(source.text, source.stem)
    source.record_count = len(raw_scenes or ())
    for index, raw_scene in enumerate(raw_scenes or ()):
        yield source.build_record(str(index), f"scenes[{index}]", _parse_scene, raw_scene, str(index))


def _parse_scene(raw_scene: str | msgspec.Raw, default_id: str) -> Scene:
    """Build the scene of the JSON `raw_scene`. Its id is its `image_index`, or else `default_id`.

    Positions are floor coordinates, rotated so that the camera looks along +y. Object ids are list indices.
    """
    record = decode_json(raw_scene, _SceneRecord)
    axes = record.directions.right, record.directions.behind
    objects = [
        SceneObject(
            str(index),
            object_record.shape,
            {"color": (object_record.color,), "size": (object_record.size,), "material": (object_record.material,)},
            tuple([object_record.coords[0] * axis[0] + object_record.coords[1] * axis[1] for axis in axes]),
        )
        for index, object_record in enumerate(record.objects)
    ]
    return Scene(
        default_id if record.image_index is None else str(record.image_index),
        tuple(objects),
        margin=MARGIN,
        reach=REACH,
    )
