"""glTF 2.0 scenes, in .gltf and .glb files: their objects and their camera; see docs/formats.md."""

import math
import struct
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from solver.common.errors import InputError
from solver.formats.lexicon_file import load_lexicon
from solver.formats.scenes.gltf_document import GltfDocument, Matrix, compute_bounds
from solver.formats.scenes.gltf_nodes import ObjectNodes, group_nodes, is_placeholder
from solver.formats.scenes.native import to_scene
from solver.formats.scenes.source import DocumentSource, SceneOrError
from solver.language.lexicon.asset_names import parse_asset_name
from solver.language.lexicon.normalization import normalize_name
from solver.language.lexicon.ontology import Ontology
from solver.scene.axes import AXES_BY_NAME
from solver.scene.model import Scene

_AXES = AXES_BY_NAME["gltf"]
# The keys of `extras` that are keys of the object. All others are attributes.
_OBJECT_KEYS = frozenset(
    {"id", "type", "aliases", "also", "room", "inside", "joins", "opaque", "movable", "landmark", "background"}
    | {"facing", "wall"}
)
# An object has the color of its primitives that have this share of the area of their boxes.
_MIN_COLOR_AREA_FRACTION = 2 / 3
# A node that merges all surfaces of one material spans at least this fraction of the scene's diagonal.
_MIN_MERGED_SPAN_FRACTION = 0.5
# An unnamed mesh with this many materials is a whole level, merged into one node.
_MIN_MERGED_MATERIAL_COUNT = 5
_MALFORMED_FILE_ERRORS = (TypeError, ValueError, LookupError, AttributeError, struct.error, RecursionError)


def parse_scenes(source: DocumentSource) -> Iterator[SceneOrError]:
    """Yield the scene that the option `only` names, or else the default scene, or else all scenes of `source`."""
    ontology = load_lexicon(source.options.get("lexicon", "english")).ontology
    try:
        document = GltfDocument(source)
        with np.errstate(all="ignore"):
            records = [
                source.build_record(scene_id, "", _build_scene, document, scene_id, root_indices, ontology)
                for scene_id, root_indices in _select_scenes(document, source)
            ]
    except InputError:
        raise
    except _MALFORMED_FILE_ERRORS as error:
        raise InputError(f"broken glTF: {error}") from None
    source.record_count = len(records)
    yield from records


def _select_scenes(document: GltfDocument, source: DocumentSource) -> list[tuple[str, Sequence[int]]]:
    """Return the id and the root node indices of each scene to read. The default scene has the id `source.stem`."""
    gltf = document.gltf
    if not gltf.scenes:
        child_indices = {index for node in gltf.nodes for index in node.children or ()}
        return [(source.stem, [index for index in range(len(gltf.nodes)) if index not in child_indices])]
    scenes = [
        (scene.name or f"{source.stem}-{number}", scene.nodes or ()) for number, scene in enumerate(gltf.scenes, 1)
    ]
    if requested_scenes := [scene for scene in scenes if scene[0] == source.options.get("only")]:
        return requested_scenes
    if gltf.scene is None and len(scenes) > 1:
        return scenes
    return [(source.stem, document.get_item("scenes", gltf.scene or 0).nodes or ())]


def _build_scene(document: GltfDocument, scene_id: str, root_indices: Sequence[int], ontology: Ontology) -> Scene:
    """Convert the nodes under `root_indices` to a scene. Its first camera is the viewer."""
    matrices = document.compute_world_matrices(root_indices)
    objects = group_nodes(document, matrices, ontology)
    _check_nodes_are_objects(objects, ontology)
    name_counts, use_counts, records = Counter(nodes.name for nodes in objects), Counter[str](), []
    for nodes in objects:
        use_counts[nodes.name] += 1
        object_id = nodes.name if name_counts[nodes.name] == 1 else f"{nodes.name}#{use_counts[nodes.name]}"
        records.append(_build_object_record(nodes, object_id, ontology))
    viewers = (
        _build_viewer(document.get_item("cameras", camera_index), matrix)
        for index, matrix in matrices.items()
        if (camera_index := document.gltf.nodes[index].camera) is not None
    )
    return to_scene({"axes": "gltf", "objects": records, "viewer": next(viewers, None)}, scene_id)


def _check_nodes_are_objects(objects: Sequence[ObjectNodes], ontology: Ontology) -> None:
    """Raise InputError if most of `objects` are the merged surfaces of one material each, or a merged level."""
    if not objects:
        return
    scene_diagonal = math.dist(*compute_bounds([primitive for nodes in objects for primitive in nodes.primitives]))
    substances = ontology.get_value_taxonomy("material").known_names - {"glass", "brick", "stone"}

    def is_material(nodes: ObjectNodes) -> bool:
        material_names = {normalize_name(primitive.material_name) for primitive in nodes.primitives}
        is_merged = (len(objects) > 1 and material_names == {normalize_name(nodes.name)}) or (
            is_placeholder(nodes.noun) and len(material_names) >= _MIN_MERGED_MATERIAL_COUNT
        )
        return "type" not in nodes.extras and (
            nodes.noun in substances
            or "material" in nodes.noun.split()
            or (
                is_merged and math.dist(*compute_bounds(nodes.primitives)) >= _MIN_MERGED_SPAN_FRACTION * scene_diagonal
            )
        )

    material_nodes = [nodes for nodes in objects if is_material(nodes)]
    if 2 * len(material_nodes) > len(objects):
        raise InputError(
            f'its nodes are materials, not objects ("{material_nodes[0].name}" is one); export it with a node for each '
            "object, without merging meshes by material"
        )


def _build_object_record(nodes: ObjectNodes, object_id: str, ontology: Ontology) -> dict[str, Any]:
    """Return the native record of `nodes`. Its box is upright, and turned like that of its largest primitive."""
    edge_matrices = [primitive.matrix[:3, :3].tolist() for primitive in nodes.primitives]
    side_lengths = [[*map(math.hypot, *edges, strict=True)] for edges in edge_matrices]
    areas = [x * z + y * x + z * y for x, y, z in side_lengths]
    _, rotation = _AXES.fit_upright_box(edge_matrices[areas.index(max(areas))], (1, 1, 1))
    cos, sin = math.cos(math.radians(rotation or 0)), math.sin(math.radians(rotation or 0))
    alignment = np.array([[cos, 0, sin], [0, 1, 0], [-sin, 0, cos]])
    min_corner, max_corner = compute_bounds(nodes.primitives, alignment)
    area_by_color = defaultdict[str | None, float](float)
    for primitive, area in zip(nodes.primitives, areas, strict=True):
        area_by_color[primitive.color] += area
    color, color_area = max(area_by_color.items(), key=lambda item: item[1])
    values = {
        key: str(value) if type(value) is int else value
        for key, value in nodes.extras.items()
        if not key.startswith("_") and value != nodes.name and _is_attribute_value(value)
    }
    asset_name = parse_asset_name(nodes.name, is_asset=True)
    defaults: dict[str, Any] = dict(asset_name.attributes)
    if color and color_area >= _MIN_COLOR_AREA_FRACTION * sum(areas):
        defaults["color"] = color
    attributes = ontology.merge_attributes({key: values[key] for key in values if key not in _OBJECT_KEYS}, defaults)
    return {
        "id": object_id,
        "type": "object"
        if is_placeholder(nodes.noun) and nodes.noun not in ontology.noun_taxonomy.known_names
        else nodes.noun,
        "also": [] if "type" in values else [*asset_name.also],
        "attributes": attributes,
        "position": (alignment.T @ (min_corner + max_corner) / 2).round(9).tolist(),
        "extent": (max_corner - min_corner).round(9).tolist(),
        "rotation": rotation,
    } | {key: value for key, value in values.items() if key in _OBJECT_KEYS}


def _is_attribute_value(value: object) -> bool:
    """Return whether `value` is a scalar or a list of scalars. Tools keep their own data in nested mappings."""
    return all(isinstance(item, str | int | float) for item in (value if isinstance(value, list) else [value]))


def _build_viewer(camera: Any, matrix: Matrix) -> dict[str, Any]:
    """Return the native pose of `camera`, whose node has the world `matrix`."""
    rotation_matrix = matrix[:3, :3] / np.linalg.norm(matrix[:3, :3], axis=0)
    pose = {"position": matrix[:3, 3].tolist(), "heading": _AXES.compute_view_heading(rotation_matrix.tolist())}
    if (lens := camera.perspective) and lens.aspectRatio:
        pose["field_of_view"] = math.degrees(2 * math.atan(lens.aspectRatio * math.tan(lens.yfov / 2)))
    return pose
