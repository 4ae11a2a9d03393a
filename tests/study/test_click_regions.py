import numpy as np
import pytest
from pycocotools import mask as coco_mask

from solver.scene.model import SceneObject
from solver.study.click_regions import ClickRegions, find_clicked_id
from solver.vision.regions import RunLengthMask

IMAGE_SIZE, SCALE = (100, 80), 10


def encode_run_lengths(pixels):
    return RunLengthMask(pixels.shape, coco_mask.encode(np.asfortranarray(pixels, np.uint8))["counts"].decode())


@pytest.mark.parametrize("encode_mask", [np.asarray, encode_run_lengths])
def test_every_mask_pixel_selects_target_and_hole_does_not(encode_mask):
    pixels = np.zeros(IMAGE_SIZE[::-1], bool)
    pixels[10:50, 20:60] = np.random.default_rng(0).random((40, 40)) < 0.7
    pixels[20:40, 30:50] = False
    objects = [SceneObject("wreath", "wreath", box=(20, 10, 40, 40)), SceneObject("bell", "bell", box=(30, 20, 20, 20))]
    click_regions = ClickRegions(objects, {"wreath": encode_mask(pixels)}, IMAGE_SIZE, SCALE)
    trial_regions = click_regions.format_trial_regions("wreath")
    assert click_regions.is_separable("wreath") and find_clicked_id(trial_regions, (400, 300)) is None
    for row, column in np.argwhere(pixels)[::7]:
        assert find_clicked_id(trial_regions, (column * SCALE, row * SCALE)) == "wreath"


def test_rotated_box_is_region_without_mask():
    objects = [
        SceneObject("ski", "ski", box=(10, 35, 80, 10), rotation=45),
        SceneObject("hat", "hat", box=(68, 10, 10, 10)),
    ]
    click_regions = ClickRegions(objects, {}, IMAGE_SIZE, SCALE)
    trial_regions = click_regions.format_trial_regions("ski")
    assert click_regions.is_separable("ski")
    assert [find_clicked_id(trial_regions, point) for point in [(700, 600), (730, 150)]] == ["ski", None]


def test_empty_mask_falls_back_to_box():
    click_regions = ClickRegions([SceneObject("cup", "cup", box=(0, 0, 20, 20))], {"cup": [[]]}, IMAGE_SIZE, SCALE)
    assert find_clicked_id(click_regions.format_trial_regions("cup"), (100, 100)) == "cup"
