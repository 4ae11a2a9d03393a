"""GQA scene graphs (Hudson and Manning 2019): a mapping from image ids to scenes."""

from collections.abc import Iterator

import msgspec
from msgspec import Struct

from solver.formats.scenes.scene_builder import ImageSceneBuilder
from solver.formats.scenes.scene_graph import build_annotation, build_graph_scene
from solver.formats.scenes.source import DocumentSource, SceneOrError, decode_json
from solver.scene.model import Image, Scene


class _RelationRecord(Struct, gc=False):
    name: str
    object: int | str


class _ObjectRecord(Struct, gc=False):
    name: str
    x: float
    y: float
    w: float
    h: float
    attributes: list[str] | None = None
    relations: list[_RelationRecord] | None = None


class _GraphRecord(Struct):
    width: float
    height: float
    objects: dict[str, _ObjectRecord]


def parse_scenes(source: DocumentSource) -> Iterator[SceneOrError]:
    """Yield a scene or an InvalidRecord for each image's scene graph in the GQA file `source`."""
    graphs = source.parse_json(dict[str, msgspec.Raw])
    source.record_count, scene_builder = len(graphs), ImageSceneBuilder(source)
    for image_id, raw_graph in graphs.items():
        yield source.build_record(image_id, f"image {image_id}", _parse_scene, image_id, raw_graph, scene_builder)


def _parse_scene(scene_id: str, raw_graph: msgspec.Raw, scene_builder: ImageSceneBuilder) -> Scene:
    """Decode the GQA scene graph `raw_graph`, and return its objects and relations as the scene `scene_id`."""
    graph = decode_json(raw_graph, _GraphRecord)
    objects = graph.objects.items()
    return build_graph_scene(
        scene_id,
        [
            build_annotation(
                object_id,
                [record.name],
                (record.x, record.y, record.w, record.h),
                record.attributes or (),
                scene_builder.category_relations,
            )
            for object_id, record in objects
        ],
        [(object_id, edge.name, str(edge.object)) for object_id, record in objects for edge in record.relations or ()],
        Image(graph.width, graph.height, f"{scene_id}.jpg"),
        scene_builder,
    )
