"""COCO panoptic files."""

import pytest
from PIL import Image

from solver.common import input_guard
from solver.common.errors import InputError
from tests.formats.scenes.documents import get_description_texts, read_document

CATEGORIES = [
    {"id": 1, "name": "dog", "isthing": 1},
    {"id": 2, "name": "dining table", "isthing": 1},
    {"id": 3, "name": "table-merged", "isthing": 0},
    {"id": 4, "name": "sky-other-merged", "isthing": 0},
]


def make_panoptic_document(*segments):
    return {
        "images": [{"id": 1, "width": 400, "height": 300, "file_name": "a.jpg"}],
        "annotations": [{"image_id": 1, "file_name": "a.png", "segments_info": segments}],
        "categories": CATEGORIES,
    }


def test_things_are_targets_and_stuff_is_only_a_distractor(tmp_path):
    boxes = [[20, 100, 80, 80], [150, 150, 80, 80], [100, 100, 300, 200], [0, 0, 400, 90]]
    segments = [{"id": 10 * number, "category_id": number, "bbox": box} for number, box in enumerate(boxes, 1)]
    (scene,) = read_document(tmp_path, make_panoptic_document(*segments))
    assert [scene_object.type for scene_object in scene.objects] == ["dog", "dining table", "table", "sky"]
    texts = get_description_texts(scene)
    assert list(texts) == ["10", "20"] and texts["10"] == "the dog" and texts["20"] != "the table"


def test_masks_come_from_the_png_which_is_an_input(tmp_path):
    segment_map = Image.new("RGB", (400, 300))
    segment_map.paste((5, 2, 1), (20, 100, 100, 160))
    (tmp_path / "input").mkdir()
    segment_map.save(mask_path := tmp_path / "input" / "a.png")
    with input_guard.open_input_scope():
        (scene,) = read_document(tmp_path, make_panoptic_document({"id": 5 + 2 * 256 + 256**2, "category_id": 1}))
        with pytest.raises(InputError, match="input"):
            input_guard.check_not_input(mask_path)
    assert scene.objects[0].box == (20, 100, 80, 60)
