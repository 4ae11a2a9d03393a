"""Encoders of a random room in each format that `solve` reads."""

import json

import yaml

PIXELS_PER_METRE = 60


def _compute_boxes(scene):
    """Return an (object, pixel box) pair for each object, and the side of a square image that contains all boxes."""
    boxes = [
        (
            scene_object,
            [PIXELS_PER_METRE * scene_object["position"][0], PIXELS_PER_METRE * scene_object["position"][1], 40, 40],
        )
        for scene_object in scene["objects"]
    ]
    return boxes, 40 + max(max(box[:2]) for _, box in boxes)


def _get_color(scene_object):
    return scene_object["attributes"]["color"]


def _format_entity(scene_object, attributes, **entity_fields):
    """Return an XML ENTITY element with an ATTRIBUTE child for each of `attributes`."""
    attribute_elements = "".join(f'<ATTRIBUTE NAME="{name}" VALUE="{value}"/>' for name, value in attributes.items())
    xml_attributes = " ".join(f'{name}="{value}"' for name, value in entity_fields.items())
    return f'<ENTITY ID="{scene_object["id"]}" {xml_attributes}>{attribute_elements}</ENTITY>'


def encode_clevr(scene):
    constant_attributes = {"size": "small", "material": "metal"}
    objects = [
        constant_attributes
        | {
            "shape": scene_object["type"],
            "color": _get_color(scene_object),
            "3d_coords": [*scene_object["position"], 0],
        }
        for scene_object in scene["objects"]
    ]
    return json.dumps({"scenes": [{"objects": objects, "directions": {"right": [1, 0, 0], "behind": [0, 1, 0]}}]})


def encode_give(scene):
    entities = [
        _format_entity(
            scene_object,
            {
                "type": scene_object["type"],
                "color": _get_color(scene_object),
                "x": scene_object["position"][0],
                "y": 1,
                "z": scene_object["position"][1],
            },
        )
        for scene_object in scene["objects"]
    ]
    return f'<ATOMIC-PROPERTIES><DOMAIN ID="room">{"".join(entities)}</DOMAIN></ATOMIC-PROPERTIES>'


def encode_tuna(scene):
    entities = [
        _format_entity(
            scene_object,
            {"type": scene_object["type"], "colour": _get_color(scene_object)},
            TYPE="distractor" if index else "target",
        )
        for index, scene_object in enumerate(scene["objects"])
    ]
    return f'<TRIAL ID="s1t1" CONDITION="-LOC"><DOMAIN>{"".join(entities)}</DOMAIN></TRIAL>'


def encode_gre3d(scene):
    rows = [
        f"1;{scene_object['id']};{scene_object['type']};{_get_color(scene_object)};small;center;;"
        for scene_object in scene["objects"]
    ]
    return "\n".join(["map;id;type;col;size;loc;on-top-of;next-to", *rows])


def encode_coco(scene):
    boxes, image_side = _compute_boxes(scene)
    category_names = sorted({scene_object["type"] for scene_object, _ in boxes})
    annotations = [
        {"id": index, "image_id": 1, "category_id": category_names.index(scene_object["type"]), "bbox": box}
        for index, (scene_object, box) in enumerate(boxes)
    ]
    categories = [{"id": index, "name": name} for index, name in enumerate(category_names)]
    image = {"id": 1, "width": image_side, "height": image_side}
    return json.dumps({"images": [image], "annotations": annotations, "categories": categories})


def _make_region(scene_object, box):
    return dict(zip("xywh", box, strict=True), attributes=[_get_color(scene_object)])


def encode_gqa(scene):
    boxes, image_side = _compute_boxes(scene)
    objects = {
        scene_object["id"]: _make_region(scene_object, box) | {"name": scene_object["type"], "relations": []}
        for scene_object, box in boxes
    }
    return json.dumps({"1": {"width": image_side, "height": image_side, "objects": objects}})


def encode_visual_genome(scene):
    boxes, _ = _compute_boxes(scene)
    objects = [
        _make_region(scene_object, box) | {"object_id": index, "names": [scene_object["type"]]}
        for index, (scene_object, box) in enumerate(boxes)
    ]
    return json.dumps([{"image_id": 1, "objects": objects, "relationships": []}])


def encode_thor(scene):
    def make_vector(x, y, z):
        return {"x": x, "y": y, "z": z}

    objects = [
        {
            "objectId": scene_object["id"],
            "objectType": scene_object["type"],
            "axisAlignedBoundingBox": {"center": make_vector(x, 1, z), "size": make_vector(0.3, 0.3, 0.3)},
        }
        for scene_object in scene["objects"]
        for x, z in [scene_object["position"]]
    ]
    return json.dumps(
        {"objects": objects, "agent": {"position": make_vector(0, 1, 0), "rotation": make_vector(0, 45, 0)}}
    )


def encode_gltf(scene):
    """Return a glTF document whose nodes share one box mesh. Only the bounds of its vertices are stored."""
    nodes = [
        {"name": f"{scene_object['type']}.{index:03}", "mesh": 0, "translation": [x, 0.15, -y]}
        | {"extras": scene_object["attributes"]}
        for index, scene_object in enumerate(scene["objects"])
        for x, y in [scene_object["position"]]
    ]
    accessor = {"componentType": 5126, "count": 8, "type": "VEC3", "min": [-0.15] * 3, "max": [0.15] * 3}
    mesh = {"primitives": [{"attributes": {"POSITION": 0}}]}
    scenes = [{"nodes": [*range(len(nodes))]}]
    return json.dumps(
        {"asset": {"version": "2.0"}, "scenes": scenes, "nodes": nodes, "meshes": [mesh], "accessors": [accessor]}
    )


def encode_ros(scene):
    detections = [
        {
            "id": scene_object["id"],
            "results": [{"hypothesis": {"class_id": scene_object["type"], "score": 0.9}}],
            "bbox": {
                "center": {"position": {"x": x, "y": y, "z": 0.15}, "orientation": {"w": 1}},
                "size": dict.fromkeys("xyz", 0.3),
            },
        }
        for scene_object in scene["objects"]
        for x, y in [scene_object["position"]]
    ]
    return json.dumps({"header": {"frame_id": "base_link"}, "detections": detections})


WRITERS_BY_FORMAT = {
    "yaml": yaml.safe_dump,
    "json": json.dumps,
    "clevr": encode_clevr,
    "give": encode_give,
    "tuna": encode_tuna,
    "gre3d": encode_gre3d,
    "coco": encode_coco,
    "gqa": encode_gqa,
    "visual_genome": encode_visual_genome,
    "thor": encode_thor,
    "gltf": encode_gltf,
    "ros": encode_ros,
}
