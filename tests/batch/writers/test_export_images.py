"""The boxes, masks, sizes and paths of the exports, read as trainers read them."""

import json
import pickle

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageOps
from pycocotools import mask as coco_mask
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from solver import Batch
from solver.cli.main import main
from solver.formats.scenes.loader import read_scenes
from tests.formats.scenes.documents import make_coco_document

DOG_BOX, CUP_BOX = [40, 100, 100, 200], [400, 120, 80, 60]
TRIANGLE = [40, 100, 140, 100, 40, 300]


def write_coco(directory, *annotations, **image_fields):
    (path := directory / "boxes.json").write_text(json.dumps(make_coco_document(*annotations, **image_fields)))
    return path


def export_odvg(path, **options):
    Batch(path, **options).write(output_path := path.with_name("rows.odvg"))
    return [json.loads(line) for line in output_path.read_text().splitlines()]


def export_instances(path, **options):
    summary = Batch(path, **options).write(directory := path.with_name("refs"), "refcoco")
    assert not summary.invalid
    return COCO(directory / "instances.json")


def make_box_mask(x, y, width, height):
    pixels = np.zeros((480, 640), np.uint8, order="F")
    pixels[y : y + height, x : x + width] = 1
    return pixels


def make_ring_mask():
    return make_box_mask(*CUP_BOX) - make_box_mask(420, 140, 40, 20)


def encode_run_lengths(pixels):
    return {"size": list(pixels.shape), "counts": coco_mask.encode(pixels)["counts"].decode()}


def write_yolo_set(directory, image_by_path):
    """Write a YOLO set in which each image has a dog in its top left corner, and return the path of its data.yaml."""
    for relative_path, (image, save_options) in image_by_path.items():
        image_path, label_path = directory / "images" / relative_path, directory / "labels" / relative_path
        for path in image_path, label_path:
            path.parent.mkdir(parents=True, exist_ok=True)
        image.save(image_path, **save_options)
        label_path.with_suffix(".txt").write_text("0 0.25 0.125 0.5 0.25\n")
    splits = "".join(f"{split.name}: images/{split.name}\n" for split in (directory / "images").iterdir())
    (path := directory / "data.yaml").write_text(f"{splits}names: [dog]\n")
    return path


def make_exif(orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    return exif


@pytest.fixture
def rotated_path(tmp_path):
    """A dog of 200 by 40 pixels around (200, 220), rotated by 90 degrees as CVAT stores it, and a cup."""
    return write_coco(tmp_path, ("dog", [100, 200, 200, 40], {"attributes": {"rotation": 90}}), ("cup", CUP_BOX))


def test_odvg_box_encloses_rotated_box(rotated_path):
    assert export_odvg(rotated_path)[0]["grounding"]["regions"][0]["bbox"] == [180, 120, 220, 320]


def test_row_has_rotation_and_box_of_set_encloses_rotated_box(rotated_path):
    dog, cup = (result.to_dict() for result in Batch(rotated_path))
    assert (dog["box"], dog["rotation"]) == ([100, 200, 200, 40], 90) and "rotation" not in cup
    (pair,) = Batch(rotated_path, target=["1", "2"])
    assert (pair.box, pair.rotation) == ((180, 120, 300, 200), None)


def test_parquet_has_rotation_column(rotated_path, tmp_path):
    parquet = pytest.importorskip("pyarrow.parquet")
    Batch(rotated_path).write(output_path := tmp_path / "rows.parquet")
    assert parquet.read_table(output_path)["rotation"].to_pylist() == [90, None]


def test_mask_of_rotated_box_turns_clockwise_and_box_is_clipped(tmp_path):
    instances = export_instances(write_coco(tmp_path, ("dog", [0, 40, 200, 20], {"attributes": {"rotation": 45}})))
    pixels = instances.annToMask(annotation := instances.anns[1])
    assert pixels[90, 140] and not pixels[10, 140]
    half_side = (100 + 10) / 2**0.5
    assert annotation["bbox"] == pytest.approx([100 - half_side, 0, 2 * half_side, 50 + half_side])


@pytest.mark.parametrize("jobs", [1, 2])
def test_refcoco_keeps_polygons_and_run_lengths(tmp_path, jobs):
    run_lengths = encode_run_lengths(make_ring_mask())
    path = write_coco(
        tmp_path, ("dog", DOG_BOX, {"segmentation": [TRIANGLE]}), ("cup", CUP_BOX, {"segmentation": run_lengths})
    )
    instances = export_instances(path, jobs=jobs)
    dog, cup = instances.loadAnns([1, 2])
    assert (dog["segmentation"], cup["segmentation"]) == ([TRIANGLE], run_lengths)
    assert (instances.annToMask(cup) == make_ring_mask()).all()
    assert (dog["area"], cup["area"]) == (pytest.approx(100 * 200 / 2, rel=0.01), 80 * 60 - 40 * 20)


@pytest.mark.parametrize(
    "segmentation",
    [None, [], [[]], [[40, 100, 140, 300]], [[40, 100, 40, 100, 40, 100]], {"size": [480, 640], "counts": [307200]}],
)
def test_missing_or_empty_mask_is_replaced_by_box(tmp_path, segmentation):
    instances = export_instances(write_coco(tmp_path, ("dog", DOG_BOX, {"segmentation": segmentation})))
    assert (instances.annToMask(instances.anns[1]) == make_box_mask(*DOG_BOX)).all()


def test_mask_of_other_aspect_ratio_is_invalid(tmp_path):
    path = write_coco(tmp_path, ("cup", CUP_BOX, {"segmentation": {"size": [640, 480], "counts": [200, 307000]}}))
    assert Batch(path).write(tmp_path / "refs", "refcoco").invalid == 1


def test_refs_decode_by_rule_of_refer_and_evaluate_with_pycocotools(tmp_path):
    instances = export_instances(write_coco(tmp_path, ("dog", DOG_BOX, {"segmentation": [TRIANGLE]}), ("cup", CUP_BOX)))
    predictions = []
    for ref in pickle.loads((tmp_path / "refs" / "refs(unc).p").read_bytes()):
        polygons, image = instances.anns[ref["ann_id"]]["segmentation"], instances.imgs[ref["image_id"]]
        assert isinstance(polygons[0], list)
        mask = coco_mask.merge(coco_mask.frPyObjects(polygons, image["height"], image["width"]))
        predictions.append({key: ref[key] for key in ("image_id", "category_id")} | {"segmentation": mask, "score": 1})
    evaluation = COCOeval(instances, instances.loadRes(predictions), "segm")
    evaluation.evaluate()
    evaluation.accumulate()
    evaluation.summarize()
    assert evaluation.stats[0] == pytest.approx(1)


def test_other_runs_carry_no_masks(tmp_path):
    (scene,) = read_scenes(write_coco(tmp_path, ("dog", DOG_BOX, {"segmentation": [TRIANGLE]})))
    assert scene.export_image is None


def test_stale_size_is_replaced_and_geometry_is_scaled(tmp_path):
    Image.new("RGB", (320, 240)).save(tmp_path / "1.jpg")
    path = write_coco(
        tmp_path,
        ("dog", DOG_BOX, {"segmentation": [TRIANGLE]}),
        ("cup", CUP_BOX, {"segmentation": encode_run_lengths(make_ring_mask())}),
    )
    line, instances = export_odvg(path, image=tmp_path)[0], export_instances(path, image=tmp_path)
    assert (line["width"], line["height"], line["grounding"]["regions"][0]["bbox"]) == (320, 240, [20, 50, 70, 150])
    assert instances.anns[1]["segmentation"] == [[20, 50, 70, 50, 20, 150]]
    assert (instances.annToMask(instances.anns[2]) == make_ring_mask()[::2, ::2]).all()


def test_missing_size_is_read_from_image_or_error_names_option(tmp_path, capsys):
    Image.new("RGB", (800, 600)).save(tmp_path / "1.jpg")
    path = write_coco(tmp_path, ("dog", DOG_BOX), width=None, height=None)
    assert main(["solve", str(path), "--all", "--export", "odvg"]) == 2
    assert "--image" in capsys.readouterr().err
    (line,) = export_odvg(path, image=tmp_path)
    assert (line["filename"], line["width"], line["height"]) == ("1.jpg", 800, 600)


def test_paths_are_below_root_of_set_for_any_image_format(tmp_path):
    sizes = {"train/a.jpg": (400, 300), "val/a.jpg": (200, 100), "val/night/b.avif": (160, 120)}
    path = write_yolo_set(tmp_path, {name: (Image.new("RGB", size), {}) for name, size in sizes.items()})
    expected_sizes = {f"images/{name}": size for name, size in sizes.items()}
    assert {line["filename"]: (line["width"], line["height"]) for line in export_odvg(path)} == expected_sizes
    assert {image["file_name"] for image in export_instances(path).imgs.values()} == expected_sizes.keys()
    assert {result.file for result in Batch(path)} == expected_sizes.keys()


@pytest.mark.parametrize(
    ("orientation", "transposition"),
    [(2, Image.Transpose.FLIP_LEFT_RIGHT), (3, Image.Transpose.ROTATE_180), (6, Image.Transpose.ROTATE_90)],
)
def test_box_covers_object_whether_or_not_trainer_applies_exif_orientation(tmp_path, orientation, transposition):
    upright_image = Image.new("RGB", (200, 400))
    upright_image.paste("white", (0, 0, 100, 100))
    stored_image = upright_image.transpose(transposition), {"exif": make_exif(orientation)}
    (line,) = export_odvg(write_yolo_set(tmp_path, {"train/a.jpg": stored_image}))
    with Image.open(tmp_path / line["filename"]) as image:
        for pixels in image, ImageOps.exif_transpose(image):
            assert pixels.size == (line["width"], line["height"]) == (200, 400)
            assert np.asarray(pixels.crop(line["grounding"]["regions"][0]["bbox"])).mean() > 250


def test_boxes_of_stored_pixels_get_copy_without_orientation(tmp_path):
    Image.new("RGB", (640, 480)).save(tmp_path / "1.jpg", exif=make_exif(6))
    record = export_instances(write_coco(tmp_path, ("dog", [500, 100, 130, 200])), image=tmp_path).imgs[1]
    with Image.open(tmp_path / record["file_name"]) as image:
        assert image.size == ImageOps.exif_transpose(image).size == (record["width"], record["height"]) == (640, 480)


def test_ignored_orientation_is_not_applied_to_copy(tmp_path):
    stored_image = Image.new("RGB", (400, 200)), {"exif": make_exif(6)}
    (line,) = export_odvg(write_yolo_set(tmp_path, {"train/a.jpg": stored_image}), ignore_exif=True)
    with Image.open(tmp_path / line["filename"]) as image:
        assert ImageOps.exif_transpose(image).size == (line["width"], line["height"]) == (400, 200)
