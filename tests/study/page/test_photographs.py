"""Browser tests of trials on photographs."""

import io
import json
from importlib.resources import files

import pytest
from PIL import Image, ImageStat

from solver.formats.log import read_log
from tests.study.page.actions import (
    get_bounding_boxes,
    show_trial,
    start_first_trial,
)
from tests.study.studies import write_scene_file

pytest.importorskip("playwright.sync_api", reason="playwright is not installed")
pytest.importorskip("solver.study.server", reason="the study extra is not installed")


def test_box_aligns_with_its_photograph_region(page, start_server, log_path, tmp_path):
    photograph, flower_box = files("sklearn.datasets.images") / "flower.jpg", (170, 85, 280, 275)
    objects = [
        {"id": "flower", "type": "flower", "box": flower_box},
        {"id": "leaf", "type": "leaf", "box": [20, 20, 90, 90]},
    ]
    scenes = write_scene_file(tmp_path, objects, image={"width": 640, "height": 427})
    page.set_viewport_size({"width": 844, "height": 390})
    start_first_trial(page, start_server(scenes=scenes, images=str(photograph), trials=1))
    flower_shape = page.get_by_role("button", name="flower")
    x, y, width, height = flower_box
    with Image.open(io.BytesIO(flower_shape.screenshot())) as screenshot, Image.open(photograph) as image:
        expected = ImageStat.Stat(image.crop((x, y, x + width, y + height))).mean
        assert ImageStat.Stat(screenshot.convert("RGB")).mean == pytest.approx(expected, abs=10)
        assert ImageStat.Stat(image).mean != pytest.approx(expected, abs=30)
    assert page.locator("#scene text").count() == 0
    flower_shape.click()
    page.wait_for_selector("#thanks")
    assert read_log(log_path)[0].clicked == "flower"


def write_coco_file(directory, annotations):
    """Write a 500 by 400 photograph with `annotations` of dogs, and return the settings of a study of it."""
    Image.new("RGB", (500, 400), "gray").save(directory / "park.png")
    document = {
        "images": [{"id": 1, "file_name": "park.png", "width": 500, "height": 400}],
        "categories": [{"id": 18, "name": "dog"}],
        "annotations": [
            {"id": index, "image_id": 1, "category_id": 18} | annotation
            for index, annotation in enumerate(annotations, 1)
        ],
    }
    (directory / "coco.json").write_text(json.dumps(document))
    return {"scenes": (str(directory / "coco.json"),), "images": str(directory), "systems": {"default": "default"}}


def click_pixel_in_every_trial(page, url, trial_count, x, y):
    """Run `trial_count` trials, and click the pixel (`x`, `y`) of the 500 by 400 photograph in each."""
    page.goto(url)
    page.click("#begin")
    for _ in range(trial_count):
        show_trial(page)
        (image_box,) = get_bounding_boxes(page, "#scene image")
        page.mouse.click(image_box["x"] + image_box["width"] * x / 500, image_box["y"] + image_box["height"] * y / 400)
    page.wait_for_selector("#thanks")


def test_click_on_mask_under_smaller_box_selects_masked_object(page, start_server, log_path, tmp_path):
    # Two triangles. The pixel (230, 285) is in both boxes, but only in the larger triangle.
    annotations = [
        {"bbox": [20, 40, 280, 300], "segmentation": [[20, 40, 300, 340, 20, 340]]},
        {"bbox": [200, 100, 200, 200], "segmentation": [[200, 100, 400, 100, 400, 300]]},
    ]
    click_pixel_in_every_trial(page, start_server(**write_coco_file(tmp_path, annotations)), 2, 230, 285)
    assert {(trial.target, trial.clicked, trial.outcome) for trial in read_log(log_path)} == {
        ("1", "1", "correct"),
        ("2", "1", "wrong"),
    }


def test_click_in_slight_overlap_of_boxes_is_correct_for_either_target(page, start_server, log_path, tmp_path):
    annotations = [{"bbox": [20, 40, 240, 300]}, {"bbox": [245, 100, 200, 200]}]
    click_pixel_in_every_trial(page, start_server(**write_coco_file(tmp_path, annotations)), 2, 252, 200)
    assert {(trial.target, trial.outcome) for trial in read_log(log_path)} == {("1", "correct"), ("2", "correct")}


def test_heavily_overlapping_boxes_without_masks_are_not_targets(page, start_server, log_path, tmp_path):
    annotations = [{"bbox": [20, 40, 200, 300]}, {"bbox": [150, 100, 140, 140]}, {"bbox": [390, 100, 90, 90]}]
    click_pixel_in_every_trial(page, start_server(**write_coco_file(tmp_path, annotations), trials=3), 1, 430, 140)
    assert [(trial.target, trial.outcome) for trial in read_log(log_path)] == [("3", "correct")]
