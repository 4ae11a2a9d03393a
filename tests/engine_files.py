"""Builders of glTF documents and ROS messages."""

import json
import struct


def make_gltf(nodes, **keys):
    """Return a glTF document of the root `nodes`.

    A node's `size` gives it a box mesh around its origin, with any `material`. Its `children` are nested nodes.
    """
    document = {"asset": {"version": "2.0"}, "scene": 0, "nodes": [], "meshes": [], "accessors": [], "materials": []}

    def append_item(key, item):
        document[key].append(item)
        return len(document[key]) - 1

    def add_node(node):
        node = dict(node)
        if size := node.pop("size", None):
            bounds = {"min": [-side / 2 for side in size], "max": [side / 2 for side in size]}
            accessor = {"componentType": 5126, "count": 8, "type": "VEC3"} | bounds
            primitive = {"attributes": {"POSITION": append_item("accessors", accessor)}}
            if material := node.pop("material", None):
                primitive["material"] = append_item("materials", material)
            node["mesh"] = append_item("meshes", {"primitives": [primitive]})
        node["children"] = [*map(add_node, node.get("children", ()))]
        return append_item("nodes", node)

    return document | {"scenes": [{"nodes": [*map(add_node, nodes)]}]} | keys


def make_material(*channels, name="Paint"):
    return {"name": name, "pbrMetallicRoughness": {"baseColorFactor": [*channels, 1]}}


def make_instanced_gltf(translations, **buffer_keys):
    """Return a document with a tree at each of `translations` from (10, 0, 0), and the buffer that holds them."""
    extensions = {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 1}}}
    document = make_gltf([{"name": "Tree", "size": (1, 4, 1), "translation": [10, 0, 0], "extensions": extensions}])
    buffer = b"".join(struct.pack("<3f", *translation) for translation in translations)
    document["accessors"].append({"bufferView": 0, "componentType": 5126, "count": len(translations), "type": "VEC3"})
    length = {"byteLength": len(buffer)}
    return document | {"bufferViews": [{"buffer": 0} | length], "buffers": [length | buffer_keys]}, buffer


def encode_glb(document, buffer=b""):
    text = json.dumps(document).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(buffer), b"BIN\0") + buffer
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


def make_detection(class_id, position, size=(0.1, 0.1, 0.1), orientation=(0, 0, 0, 1), score=0.9, id=""):
    center = {
        "position": dict(zip("xyz", position, strict=True)),
        "orientation": dict(zip("xyzw", orientation, strict=True)),
    }
    return {
        "results": [{"hypothesis": {"class_id": class_id, "score": score}}],
        "bbox": {"center": center, "size": dict(zip("xyz", size, strict=True))},
        "id": id,
    }


def make_ros_message(detections, frame_id="base_link"):
    return {"header": {"stamp": {"sec": 1, "nanosec": 0}, "frame_id": frame_id}, "detections": detections}
