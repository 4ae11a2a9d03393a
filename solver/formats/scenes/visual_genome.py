"""Visual Genome (Krishna et al. 2017): scene_graphs.json, objects.json, or one image's graph."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import msgspec
from msgspec import Struct

from solver.common import serialization
from solver.common.errors import InputError
from solver.formats.scenes.format_detection import get_first_nonspace
from solver.formats.scenes.scene_builder import ImageSceneBuilder
from solver.formats.scenes.scene_graph import build_annotation, build_graph_scene
from solver.formats.scenes.source import DocumentSource, SceneOrError, decode_json
from solver.scene.model import Image, Scene

IMAGE_SIZES_FILE_NAME = "image_data.json"

_Id = int | str


class _ObjectRecord(Struct, gc=False):
    object_id: _Id
    x: float
    y: float
    w: float
    h: float
    names: list[str] = []
    name: str = ""
    attributes: list[str] | None = None


class _RelationshipRecord(Struct, gc=False):
    predicate: str
    subject_id: _Id
    object_id: _Id


class _ImageIdRecord(Struct):
    image_id: _Id


class _AttributesRecord(Struct, gc=False):
    """The attributes of one object. Visual Genome's Python driver nests each record in another, under `attribute`."""

    object_id: _Id | None = None
    attributes: list[str] | None = None
    attribute: _AttributesRecord | None = None


class _GraphRecord(_ImageIdRecord):
    objects: list[_ObjectRecord]
    relationships: list[_RelationshipRecord] | None = None
    attributes: list[_AttributesRecord] | None = None
    width: float | None = None
    height: float | None = None


class _ImageSizeRecord(Struct, gc=False):
    width: float
    height: float
    image_id: _Id | None = None
    id: _Id | None = None


def parse_scenes(source: DocumentSource) -> Iterator[SceneOrError]:
    """Yield a scene or an InvalidRecord for each Visual Genome graph in `source`, which holds one or a list."""
    is_list = get_first_nonspace(source.text) == "["
    graphs = source.parse_json(list[msgspec.Raw]) if is_list else [source.parse_json(msgspec.Raw)]
    source.record_count, scene_builder, sizes = len(graphs), ImageSceneBuilder(source), _load_image_sizes(source)
    for index, raw_graph in enumerate(graphs):
        try:
            scene_id = str(decode_json(raw_graph, _ImageIdRecord).image_id)
        except InputError:
            scene_id = f"{source.stem}-{index + 1}" if is_list else source.stem
        yield source.build_record(
            scene_id,
            f"[{index}]" if is_list else "",
            _parse_scene,
            scene_id,
            raw_graph,
            sizes.get(scene_id),
            scene_builder,
        )


def _load_image_sizes(source: DocumentSource) -> dict[str, _ImageSizeRecord]:
    """Return image sizes by image id, or an empty dict if there is no file of sizes.

    The file is the option `image_data`, or else `IMAGE_SIZES_FILE_NAME` in the directory of `source` or its parent.
    """
    candidate_paths = (
        [directory / IMAGE_SIZES_FILE_NAME for directory in source.path.absolute().parents[:2]] if source.path else []
    )
    path = source.options.get("image_data") or next(
        (candidate for candidate in candidate_paths if candidate.is_file()), None
    )
    if path is None:
        return {}
    with serialization.track_input(Path(path)):
        return _read_image_sizes(Path(path), Path(path).stat().st_mtime_ns)


@lru_cache(1)
def _read_image_sizes(path: Path, mtime_ns: int) -> dict[str, _ImageSizeRecord]:
    """Return the sizes in `path` by image id. `mtime_ns` serves only as part of the cache key."""
    records = decode_json(serialization.decode_text(path.read_bytes()), list[_ImageSizeRecord])
    return {str(record.id if record.image_id is None else record.image_id): record for record in records}


def _parse_scene(
    scene_id: str, raw_graph: msgspec.Raw, size: _ImageSizeRecord | None, scene_builder: ImageSceneBuilder
) -> Scene:
    """Build the scene of `raw_graph`. The image size is the graph's own, else `size`, else the photograph's."""
    graph, attributes_by_object_id = decode_json(raw_graph, _GraphRecord), defaultdict[str, list[str]](list)
    for record in (outer_record.attribute or outer_record for outer_record in graph.attributes or ()):
        attributes_by_object_id[str(record.object_id)] += record.attributes or ()
    annotations = [
        build_annotation(
            object_record.object_id,
            [*object_record.names, object_record.name],
            (object_record.x, object_record.y, object_record.w, object_record.h),
            dict.fromkeys([*(object_record.attributes or ()), *attributes_by_object_id[str(object_record.object_id)]]),
            scene_builder.category_relations,
        )
        for object_record in graph.objects
    ]
    edges = [(str(edge.subject_id), edge.predicate, str(edge.object_id)) for edge in graph.relationships or ()]
    size_record, file_name = graph if graph.width and graph.height else size, f"{scene_id}.jpg"
    image = (
        Image(size_record.width, size_record.height, file_name)
        if size_record and size_record.width and size_record.height
        else None
    )
    return build_graph_scene(
        scene_id, annotations, edges, image or scene_builder.find_image_metadata(scene_id, file_name), scene_builder
    )
