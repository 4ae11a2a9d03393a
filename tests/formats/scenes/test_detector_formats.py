"""A file written by each format's own library is read back as the original scene."""

import json

import numpy as np
import pytest
from PIL import Image
from pycocotools import mask as rle

from solver import Describer, InputError
from solver.formats.scenes.loader import read_records, read_scenes
from tests.formats.scenes.documents import get_description_texts, make_coco_document, read_document

CLASSES = ["dog", "cup"]
BOX_CORNERS = np.array([[40.0, 100, 140, 300], [480, 100, 580, 300], [280, 320, 360, 400]])
EXPECTED_TEXTS = ["the dog on the left", "the dog on the right", "the cup"]


def import_supervision():
    return pytest.importorskip("supervision", reason="the extra `dev` is not installed")


def make_detections(**fields):
    return import_supervision().Detections(BOX_CORNERS.copy(), class_id=np.array([0, 0, 1]), **fields)


def make_masks():
    masks = np.zeros((3, 480, 640), bool)
    for mask, (left, top, right, bottom) in zip(masks, BOX_CORNERS.astype(int), strict=True):
        mask[top:bottom, left:right] = True
    return masks


@pytest.fixture
def dataset(tmp_path):
    Image.new("RGB", (640, 480), "white").save(path := tmp_path / "yard.png")
    return import_supervision().DetectionDataset(CLASSES, [str(path)], {str(path): make_detections()})


def assert_matches_original_scene(scene, tolerance=0.01):
    """Assert that `scene` has the boxes BOX_CORNERS, within `tolerance` pixels, and the texts EXPECTED_TEXTS."""
    corners = [
        (x, y, x + width, y + height) for x, y, width, height in (scene_object.box for scene_object in scene.objects)
    ]
    assert np.allclose(corners, BOX_CORNERS, atol=tolerance)
    assert list(get_description_texts(scene).values()) == EXPECTED_TEXTS


def test_yolo_round_trip(dataset, tmp_path):
    root = tmp_path / "set"
    dataset.as_yolo(str(root / "images"), str(root / "labels"), str(root / "data.yaml"))
    for path in root / "data.yaml", root / "labels/yard.txt":
        (scene,) = read_scenes(path)
        assert_matches_original_scene(scene)
        assert (scene.image.width, scene.image.file) == (640, "images/yard.png")


def test_yolo_with_pixel_coordinates_is_rejected(tmp_path):
    (tmp_path / "a.txt").write_text("0 0.5 0.5 0.2 0.2\n0 320 240 50 50\n")
    (record,) = read_records(tmp_path / "a.txt", categories="coco")
    assert "line 2" in record.error and "not pixels" in record.error


def test_pascal_voc_round_trip(dataset, tmp_path):
    dataset.as_pascal_voc(str(tmp_path / "images"), str(tmp_path / "voc"))
    assert_matches_original_scene(*read_scenes(tmp_path / "voc"))


def test_coco_round_trip(dataset, tmp_path):
    dataset.as_coco(str(tmp_path / "images"), str(tmp_path / "coco.json"))
    assert_matches_original_scene(*read_scenes(tmp_path / "coco.json"))


@pytest.mark.parametrize(("sink_class_name", "name"), [("JSONSink", "found.json"), ("CSVSink", "found.csv")])
def test_supervision_sink_round_trip(tmp_path, sink_class_name, name):
    detections = make_detections(
        confidence=np.array([0.9, 0.8, 0.7]), data={"class_name": np.array(["dog", "dog", "cup"])}
    )
    with getattr(import_supervision(), sink_class_name)(str(tmp_path / name)) as sink:
        for frame in range(2):
            sink.append(detections, {"frame_index": frame})
    first, second = read_scenes(tmp_path / name)
    assert_matches_original_scene(first)
    assert (first.id, second.id) == ("0", "1")


def test_in_memory_detections_are_accepted():
    detections = make_detections(mask=make_masks(), data={"class_name": np.array(["dog", "dog", "cup"])})
    assert_matches_original_scene(Describer(detections).scene)


def test_boxes_are_derived_from_masks(tmp_path):
    encoded = rle.encode(np.asfortranarray(make_masks().transpose(1, 2, 0).astype(np.uint8)))
    rows = [
        {
            "image_id": 1,
            "category_id": category_id,
            "score": 0.9,
            "segmentation": mask | {"counts": mask["counts"].decode()},
        }
        for category_id, mask in zip((18, 18, 47), encoded, strict=True)
    ]
    assert_matches_original_scene(*read_document(tmp_path, rows, categories="coco"))


def test_zero_based_category_ids_use_coco80_names(tmp_path):
    rows = [
        {"image_id": 1, "category_id": category_id, "bbox": [9 * category_id, 0, 90, 90], "score": 0.9}
        for category_id in (0, 16)
    ]
    assert list(get_description_texts(*read_document(tmp_path, rows, categories="coco80")).values()) == [
        "the person",
        "the dog",
    ]
    assert list(get_description_texts(*read_document(tmp_path, rows[1:], categories="coco80")).values()) == ["the dog"]


def test_cvat_attributes_and_rotation_are_read(tmp_path):
    red_fields, blue_fields = (
        {"attributes": {"color": color, "occluded": False, "rotation": 30.0}} for color in ("red", "blue")
    )
    (scene,) = read_document(
        tmp_path, make_coco_document(("cup", [100, 100, 80, 40], red_fields), ("cup", [110, 100, 80, 40], blue_fields))
    )
    assert get_description_texts(scene) == {"1": "the red cup", "2": "the blue cup"}
    assert (scene.objects[0].rotation, list(scene.objects[0].attributes)) == (30, ["color"])


def test_image_file_as_scene_error_mentions_image_option(tmp_path):
    Image.new("RGB", (64, 48)).save(tmp_path / "yard.jpg")
    with pytest.raises(InputError, match="--image"):
        list(read_scenes(tmp_path / "yard.jpg"))


def test_lvis_image_file_name_comes_from_coco_url(tmp_path):
    url = "http://images.cocodataset.org/val2017/000000000007.jpg"
    document = make_coco_document(("dog", [9, 9, 90, 90]), file_name="COCO_val2014_000000000007.jpg", coco_url=url)
    document["images"][0]["neg_category_ids"] = []
    assert read_document(tmp_path, document)[0].image.file == "000000000007.jpg"


def test_visual_genome_reads_image_data_file_and_top_level_attributes(tmp_path):
    objects = [
        {"object_id": object_id, "names": ["cup"], "x": 100 + 9 * object_id, "y": 9, "w": 60, "h": 60}
        for object_id in (1, 2)
    ]
    objects[1]["y"] = 30
    attribute_records = [
        {"object_id": object_id, "attributes": [color]} for object_id, color in ((1, "red"), (2, "blue"))
    ]
    graph = {
        "image_id": 7,
        "objects": objects,
        "relationships": [],
        "attributes": [{"attribute": record} for record in attribute_records],
    }
    sizes = [{"image_id": 7, "width": 800, "height": 600, "url": "https://example.org/VG_100K/7.jpg"}]
    (tmp_path / "sizes.json").write_text(json.dumps(sizes))
    (scene,) = read_document(tmp_path, [graph], image_data=tmp_path / "sizes.json")
    assert (scene.image.width, scene.image.file) == (800, "7.jpg")
    assert get_description_texts(scene) == {"1": "the red cup", "2": "the blue cup"}
