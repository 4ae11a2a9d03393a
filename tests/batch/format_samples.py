"""A small input for each scene format, with every other file that its reader opens."""

import json
from io import BytesIO

from PIL import Image

from tests.engine_files import encode_glb, make_detection, make_gltf, make_instanced_gltf, make_ros_message
from tests.formats.scenes.documents import make_coco_document, make_gqa_document, make_thor_object
from tests.formats.scenes.test_give_world import make_world_xml
from tests.trials import make_tuna_xml


def encode_image(size=(64, 48)):
    Image.new("RGB", size, "red").save(stream := BytesIO(), "PNG")
    return stream.getvalue()


def make_sample(name, content, other_files=None, **options):
    """Return (name of the scene file, content by file name, reader options). Other content than text becomes JSON."""
    files = {name: content} | (other_files or {})
    files = {name: value if isinstance(value, str | bytes) else json.dumps(value) for name, value in files.items()}
    return name, {name: value.encode() if isinstance(value, str) else value for name, value in files.items()}, options


def make_photograph_sample(name, content, other_files=None, **options):
    return make_sample(name, content, {"photos/1.png": encode_image()} | (other_files or {}), image="photos", **options)


BOX = [100, 100, 200, 200]
LABELS = "0 0.2 0.5 0.2 0.4\n0 0.8 0.5 0.2 0.4\n"
COCO_DOCUMENT = make_coco_document(("cup", BOX), file_name="1.png")
# The segment id 255 is the color red.
PANOPTIC_DOCUMENT = COCO_DOCUMENT | {
    "annotations": [
        {"image_id": 1, "file_name": "1.png", "segments_info": [{"id": 255, "category_id": 3, "bbox": BOX}]}
    ]
}
GIVE_WORLD = make_world_xml(room=[("b1", "button", 1, 0, "up")])
YOLO_FILES = {
    "val.txt": "./images/val/b.png\n",
    "labels/train/a.txt": LABELS,
    "labels/train/empty.txt": "",
    "labels/val/b.txt": LABELS,
    "images/train/a.png": encode_image(),
    "images/val/b.png": encode_image(),
}
CUBE = {"shape": "cube", "color": "red", "size": "small", "material": "metal", "3d_coords": [0, 2, 0.3]}
VOC_XML = (
    "<annotation><filename>1.png</filename><size><width>640</width><height>480</height></size><object><name>cup</name>"
    "<bndbox><xmin>9</xmin><ymin>9</ymin><xmax>99</xmax><ymax>99</ymax></bndbox></object></annotation>"
)
GENOME_GRAPH = {"image_id": 1, "objects": [{"object_id": 1, "names": ["cup"], "x": 9, "y": 9, "w": 60, "h": 60}]}
CVAT_XML = (
    '<annotations><version>1.1</version><image id="0" name="1.png" width="640" height="480">'
    '<box label="cup" xtl="9" ytl="9" xbr="99" ybr="99"/></image></annotations>'
)
LABEL_STUDIO_REGION = {
    "id": "r1",
    "type": "rectanglelabels",
    "original_width": 640,
    "original_height": 480,
    "value": {"x": 10, "y": 10, "width": 30, "height": 30, "rectanglelabels": ["cup"]},
}
LABELME_SHAPE = {"label": "cup", "shape_type": "rectangle", "points": [[9, 9], [99, 99]]}
FLOOR_POLYGON = [{"x": x, "y": 0, "z": z} for x, z in ((0, 0), (0, 4), (4, 4), (4, 0))]
HOUSE = {
    "rooms": [{"id": "room|1", "roomType": "Kitchen", "floorPolygon": FLOOR_POLYGON}],
    "walls": [],
    "objects": [{"id": "Fridge|1|0", "assetId": "Fridge_1", "position": {"x": 1, "y": 1, "z": 1}}],
}

INSTANCED_GLTF, INSTANCE_BUFFER = make_instanced_gltf([(0, 0, 0), (1, 0, 0)], uri="a.bin")
GLB = encode_glb(make_gltf([{"name": "Mug", "size": (1, 1, 1)}]))
SAMPLES_BY_FORMAT = {
    "clevr": [
        make_sample(
            "a.json",
            {
                "scenes": [
                    {"image_index": 7, "objects": [CUBE], "directions": {"right": [0, -1, 0], "behind": [1, 0, 0]}}
                ]
            },
        )
    ],
    "coco": [
        make_photograph_sample("a.json", COCO_DOCUMENT),
        make_photograph_sample("a.json", PANOPTIC_DOCUMENT, {"a/1.png": encode_image((640, 480))}),
        make_sample("a.json", COCO_DOCUMENT, {"1.png": encode_image()}, image="1.png"),
        make_sample(
            "a.json",
            [{"image_id": 1, "category_id": 0, "bbox": BOX, "score": 0.9}],
            {"names.txt": "cup\n"},
            categories="names.txt",
        ),
    ],
    "cvat": [make_photograph_sample("a.xml", CVAT_XML)],
    "give": [make_sample("a.xml", GIVE_WORLD)],
    "give-world": [make_sample("a.xml", GIVE_WORLD)],
    "gltf": [make_sample("a.gltf", INSTANCED_GLTF, {"a.bin": INSTANCE_BUFFER}), make_sample("a.glb", GLB)],
    "gqa": [make_sample("a.json", make_gqa_document(("cup", BOX)), {"photos/7.jpg": encode_image()}, image="photos")],
    "gre3d": [make_sample("a.csv", "map,id,type,colour\n1,a,ball,red\n1,b,cube,red\n")],
    "label-studio": [
        make_photograph_sample(
            "a.json", [{"id": 1, "data": {"image": "1.png"}, "annotations": [{"result": [LABEL_STUDIO_REGION]}]}]
        )
    ],
    "labelme": [
        make_photograph_sample(
            "1.json", {"shapes": [LABELME_SHAPE], "imagePath": "1.png", "imageWidth": 640, "imageHeight": 480}
        )
    ],
    "lvis": [make_photograph_sample("a.json", COCO_DOCUMENT)],
    "native": [make_photograph_sample("1.yaml", "objects: [{id: a, type: cup, box: [9, 9, 30, 30]}]\n")],
    "procthor": [make_sample("a.json", HOUSE)],
    "ros": [make_sample("a.json", make_ros_message([make_detection("mug", (1, 0, 0))]))],
    "supervision": [make_sample("a.csv", "x_min,y_min,x_max,y_max,class_name\n9,9,99,99,cup\n")],
    "thor": [make_sample("a.json", {"objects": [make_thor_object("Mug|1", (1, 1, 1), (0.1, 0.1, 0.1))]})],
    "tuna": [make_sample("a.xml", make_tuna_xml())],
    "visual-genome": [
        make_sample("a.json", [GENOME_GRAPH], {"image_data.json": [{"image_id": 1, "width": 640, "height": 480}]})
    ],
    "voc": [make_photograph_sample("a.xml", VOC_XML)],
    "yolo": [
        make_sample("data.yaml", "train: images/train\nval: val.txt\nnames: [dog]\n", YOLO_FILES),
        make_sample("labels/a.txt", LABELS, {"classes.txt": "dog\n", "images/a.png": encode_image()}),
        make_sample("labels/a.txt", LABELS, {"data.yaml": "names: [dog]\n"}),
    ],
}
