"""The geometry and colors of a glTF 2.0 document: node transforms, mesh bounds, instances and materials."""

import base64
from collections.abc import Iterator, Sequence
from itertools import repeat
from typing import Any, NamedTuple
from urllib.parse import unquote

import msgspec
import numpy as np
import pygltflib

from solver.common import serialization
from solver.common.errors import InputError
from solver.formats.scenes.source import DocumentSource, GlbSource
from solver.language.lexicon.asset_names import parse_asset_name
from solver.language.lexicon.colors import format_hex_color
from solver.scene.axes import to_rotation_matrix
from solver.scene.model import check_scene_size

Matrix = np.typing.NDArray[np.float64]

_DTYPE_BY_COMPONENT_TYPE = {5120: "<i1", 5121: "<u1", 5122: "<i2", 5123: "<u2", 5125: "<u4", 5126: "<f4"}
_INSTANCE_DEFAULTS = {"TRANSLATION": (0, 0, 0), "ROTATION": (0, 0, 0, 1), "SCALE": (1, 1, 1)}


class Primitive(NamedTuple):
    """The bounding box of one primitive of a mesh, as the 4 by 4 `matrix` that maps a centered unit cube onto it."""

    matrix: Matrix
    material_name: str
    color: str | None


class _ValidatedGltf(pygltflib.GLTF2):  # type: ignore[misc]
    """pygltflib's document, decoded by msgspec, which checks the types and is far faster than the library's decoder."""

    @classmethod
    def from_json(cls, text: str, **_options: object) -> Any:
        """Return the document in `text`. The only type that msgspec cannot decode is a primitive's attributes."""
        try:
            return msgspec.json.decode(text, type=cls, strict=False, dec_hook=lambda type_, keys: type_(**keys))
        except msgspec.ValidationError as error:
            raise InputError(serialization.format_validation_error(error, object)) from None


class GltfDocument:
    """A parsed .gltf or .glb file. Buffers are read only for GPU instances, which are not in the JSON."""

    def __init__(self, source: DocumentSource) -> None:
        """Parse `source`. Only types are validated, so a malformed file may raise a built-in exception later."""
        if isinstance(source, GlbSource):
            if source.data[4:8] != b"\2\0\0\0":
                raise InputError("only version 2 of GLB is read")
            self.gltf = _ValidatedGltf.load_from_bytes(source.data)
        else:
            self.gltf = _ValidatedGltf.from_json(source.text)
        self._directory = source.path and source.path.parent
        self._buffers: dict[int, bytes] = {}
        self._primitives_by_mesh: dict[int, list[Primitive]] = {}

    def get_item(self, key: str, index: int) -> Any:
        """Return the element at `index` of the top-level list `key`. Raises InputError if there is none."""
        items = getattr(self.gltf, key) or ()
        if not (isinstance(index, int) and 0 <= index < len(items)):
            raise InputError(f"{key}: there is no element with the index {index}")
        return items[index]

    def get_node_name(self, index: int) -> str:
        """Return the name of the node at `index`, or else that of its mesh, or else one made from `index`."""
        return next((item.name for item in self._get_node_and_mesh(index) if item.name), f"node-{index}")

    def get_node_extras(self, index: int) -> dict[str, Any]:
        """Return the `extras` of the node at `index`, merged over those of its mesh."""
        items = reversed(self._get_node_and_mesh(index))
        return {key: value for item in items if isinstance(item.extras, dict) for key, value in item.extras.items()}

    def _get_node_and_mesh(self, index: int) -> list[Any]:
        node = self.get_item("nodes", index)
        return [node] if node.mesh is None else [node, self.get_item("meshes", node.mesh)]

    def compute_world_matrices(self, root_indices: Sequence[int]) -> dict[int, Matrix]:
        """Return the world matrix of each node under `root_indices`, by node index, in depth-first order."""
        matrices: dict[int, Matrix] = {}
        pending = [*zip(reversed(root_indices), repeat(np.identity(4)))]
        while pending:
            index, parent_matrix = pending.pop()
            node = self.get_item("nodes", index)
            if index in matrices:
                raise InputError(f"nodes[{index}]: it has several parents, or is its own ancestor")
            with serialization.prefix_errors(f"nodes[{index}]"):
                matrices[index] = parent_matrix @ (
                    np.reshape(node.matrix, (4, 4), order="F")
                    if node.matrix
                    else _compose_matrix(node.translation, node.rotation, node.scale)
                )
            pending += [(child_index, matrices[index]) for child_index in reversed(node.children or ())]
        return matrices

    def list_instances(self, index: int, matrices: dict[int, Matrix]) -> list[list[Primitive]]:
        """Return the primitives, in world coordinates, of each instance of the mesh of the node at `index`.

        A skinned mesh is placed by its joints and not by its node, so its box is that of its joints.
        """
        node = self.get_item("nodes", index)
        if node.mesh is None:
            return []
        if node.mesh not in self._primitives_by_mesh:
            self._primitives_by_mesh[node.mesh] = list(self._iter_primitives(node.mesh))
        primitives = self._primitives_by_mesh[node.mesh]
        if node.skin is not None:
            points = np.array([matrices[joint][:3, 3] for joint in self.get_item("skins", node.skin).joints])
            box_matrix = _compute_box_matrix(points.min(axis=0), points.max(axis=0))
            return [[primitive._replace(matrix=box_matrix) for primitive in primitives]]
        accessor_indices = (node.extensions or {}).get("EXT_mesh_gpu_instancing", {}).get("attributes", {})
        columns = {
            name: self._read_accessor(accessor_indices[name], len(default))
            for name, default in _INSTANCE_DEFAULTS.items()
            if name in accessor_indices
        }
        instance_matrices = [
            matrices[index]
            @ _compose_matrix(*(columns[name][row] if name in columns else None for name in _INSTANCE_DEFAULTS))
            for row in range(max(map(len, columns.values()), default=0))
        ]
        return [
            [primitive._replace(matrix=matrix @ primitive.matrix) for primitive in primitives]
            for matrix in instance_matrices or [matrices[index]]
        ]

    def _iter_primitives(self, mesh_index: int) -> Iterator[Primitive]:
        """Yield the primitives that have positions in the mesh at `mesh_index`, in the mesh's coordinates."""
        for record in self.get_item("meshes", mesh_index).primitives:
            if (accessor_index := getattr(record.attributes, "POSITION", None)) is None:
                continue
            accessor = self.get_item("accessors", accessor_index)
            if not len(accessor.min or ()) == len(accessor.max or ()) == 3:
                raise InputError(f"accessors[{accessor_index}]: positions need a min and a max of 3 numbers")
            matrix = _compute_box_matrix(*_dequantize_values(np.array([accessor.min, accessor.max], float), accessor))
            material = None if record.material is None else self.get_item("materials", record.material)
            has_color = material and record.attributes.COLOR_0 is None
            yield Primitive(matrix, (material and material.name) or "", _find_color(material) if has_color else None)

    def _read_accessor(self, index: int, width: int) -> list[list[float]]:
        """Return the rows, of `width` numbers each, of the accessor at `index`."""
        accessor = self.get_item("accessors", index)
        check_scene_size(accessor.count, 0)
        view = None if accessor.bufferView is None else self.get_item("bufferViews", accessor.bufferView)
        if view is None or accessor.sparse or view.extensions:
            raise InputError(f"accessors[{index}]: the instances are compressed or sparse; export without instancing")
        dtype = np.dtype(_DTYPE_BY_COMPONENT_TYPE[accessor.componentType])
        offset = (view.byteOffset or 0) + (accessor.byteOffset or 0)
        strides = view.byteStride or width * dtype.itemsize, dtype.itemsize
        values = np.ndarray((accessor.count, width), dtype, self._read_buffer(view.buffer), offset, strides)
        rows: list[list[float]] = _dequantize_values(values.astype(float), accessor).tolist()
        return rows

    def _read_buffer(self, index: int) -> bytes:
        """Return the cached buffer at `index`: the GLB's own, a data URI, or a file under the document's directory."""
        if index not in self._buffers:
            uri = self.get_item("buffers", index).uri
            if uri is None or uri.startswith("data:"):
                self._buffers[index] = base64.b64decode(uri.partition(",")[2]) if uri else self.gltf.binary_blob()
            elif self._directory and (path := self._directory / unquote(uri)).resolve().is_relative_to(
                self._directory.resolve()
            ):
                with serialization.prefix_errors("the positions of instances"), serialization.track_input(path):
                    self._buffers[index] = path.read_bytes()
            else:
                raise InputError(
                    f"buffers[{index}]: the positions of instances are in {uri}, outside the file's folder"
                )
        return self._buffers[index]


def compute_bounds(primitives: Sequence[Primitive], rotation: Matrix | None = None) -> tuple[Matrix, Matrix]:
    """Return the minimum and maximum corners of `primitives`, after the 3 by 3 matrix `rotation` if it is given."""
    matrices = np.array([primitive.matrix[:3] for primitive in primitives])
    matrices = matrices if rotation is None else rotation @ matrices
    centers, half_extents = matrices[:, :, 3], np.abs(matrices[:, :, :3]).sum(axis=2) / 2
    return (centers - half_extents).min(axis=0), (centers + half_extents).max(axis=0)


def _compose_matrix(
    translation: Sequence[float] | None, rotation: Sequence[float] | None, scale: Sequence[float] | None
) -> Matrix:
    """Return the matrix that applies `scale`, then the quaternion `rotation`, then `translation`."""
    (x, y, z), rows = scale or (1, 1, 1), to_rotation_matrix(tuple(rotation or (0, 0, 0, 1)))
    offsets = zip(rows, translation or (0, 0, 0), strict=True)
    return np.array([*((row[0] * x, row[1] * y, row[2] * z, offset) for row, offset in offsets), (0, 0, 0, 1)], float)


def _compute_box_matrix(min_corner: Matrix, max_corner: Matrix) -> Matrix:
    return _compose_matrix(((min_corner + max_corner) / 2).tolist(), None, (max_corner - min_corner).tolist())


def _dequantize_values(values: Matrix, accessor: Any) -> Matrix:
    """Return `values` scaled to [-1, 1] if `accessor` is normalized. Its min and max are stored unscaled too."""
    if not accessor.normalized:
        return values
    return np.maximum(values / np.iinfo(_DTYPE_BY_COMPONENT_TYPE[accessor.componentType]).max, -1)


def _find_color(material: Any) -> str | None:
    """Return the color of `material`, or None if it is unknown or the material is transparent.

    The base color is linear, and is converted to sRGB. A texture is not read, so a textured material has a color only
    if its name ends in one, as `King_Black` does.
    """
    pbr = material.pbrMetallicRoughness
    if not pbr or "KHR_materials_transmission" in (material.extensions or {}):
        return None
    if pbr.baseColorTexture:
        color_names = parse_asset_name(material.name or "", is_asset=True).attributes.get("color", ())
        return color_names[0] if len(color_names) == 1 else None
    *channels, alpha = np.clip(pbr.baseColorFactor or (1, 1, 1, 1), 0, 1)
    if material.alphaMode == "BLEND" and alpha < 0.5:
        return None
    return format_hex_color(
        [12.92 * channel if channel <= 0.0031308 else 1.055 * channel ** (1 / 2.4) - 0.055 for channel in channels]
    )
