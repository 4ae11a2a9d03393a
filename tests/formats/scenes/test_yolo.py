"""YOLO data sets and label lines are read as Ultralytics, Label Studio and CVAT write them."""

import json
import math
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw

from solver import Batch, InputError
from solver.common import input_guard
from solver.formats.scenes.loader import read_records, read_scenes
from tests.formats.scenes.documents import get_description_texts

LEFT, RIGHT = "0 0.25 0.5 0.2 0.4", "0 0.75 0.5 0.2 0.4"
LABELS = f"{LEFT}\n{RIGHT}\n"
# LEFT and RIGHT in an image of 400 by 200 pixels.
EXPECTED_BOXES = [(60, 60, 80, 80), (260, 60, 80, 80)]


@pytest.fixture(autouse=True)
def working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write_file(name, text=None):
    """Write `text` to `name`, or else a white image of 400 by 200 pixels."""
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    if text is None:
        Image.new("RGB", (400, 200), "white").save(name)
    else:
        Path(name).write_text(text)


def write_pair(image_name, labels=LABELS):
    write_file(image_name)
    write_file(Path("labels".join(image_name.rsplit("images", 1))).with_suffix(".txt"), labels)


def read_labels(labels, settings="val: images\n", **options):
    """Return the record of `labels`, read through a data.yaml with `settings`, or alone if that is None."""
    write_pair("images/a.png", labels)
    write_file(*(("classes.txt", "dog\n") if settings is None else ("data.yaml", f"{settings}names: [dog]\n")))
    (record,) = read_records("labels/a.txt" if settings is None else "data.yaml", **options)
    return record


def list_boxes(scene):
    return [scene_object.box for scene_object in scene.objects]


def list_image_files(path):
    return [scene.image.file for scene in read_scenes(path)]


def compute_corners(x, y, length, thickness, degrees):
    """Return the corners of a rectangle with its center at (x, y), whose long side descends by `degrees`."""
    direction = complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))
    signs = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    corners = [complex(x, y) + direction * complex(u * length, v * thickness) / 2 for u, v in signs]
    return [(corner.real, corner.imag) for corner in corners]


def format_polygon(points):
    return "0 " + " ".join(f"{x / 400:g} {y / 200:g}" for x, y in points)


def test_only_named_splits_are_read():
    for name in "pets/images/a.png", "runs/images/b.png", "cars/images/c.png":
        write_pair(name)
    write_file("data.yaml", "train: pets/images\nval: pets/images\ntest: absent\nnames: [dog]\n")
    assert list_image_files("data.yaml") == ["pets/images/a.png"]


def test_set_without_splits_excludes_runs_and_other_sets():
    for name in "images/a.png", "runs/images/b.png", "cars/images/c.png":
        write_pair(name)
    write_file("cars/data.yaml", "names: [car]\n")
    write_file("data.yaml", "names: [dog]\n")
    assert list_image_files("data.yaml") == ["images/a.png"]


@pytest.mark.parametrize(
    ("yaml_name", "settings"),
    [
        ("cfg/data.yaml", "val: ../set/images/val"),
        ("cfg/data.yaml", "path: ../set\nval: images/val"),
        ("cfg/data.yaml", "path: set\nval: images/val"),
        ("cfg/data.yaml", "path: {directory}/set\nval: [images/val]"),
        ("set/data.yaml", "path: /moved/away\nval: images\\val"),
        ("set/data.yaml", "val: ../images/val"),
        ("set/data.yaml", "val: ."),
    ],
)
def test_split_paths_are_resolved(yaml_name, settings, tmp_path):
    write_pair("set/images/val/a.png")
    write_file(yaml_name, f"{settings.format(directory=tmp_path)}\nnames: [dog]\n")
    assert list_image_files(yaml_name) == ["images/val/a.png"]


@pytest.mark.parametrize("prefix", ["./", "", "data/", "set/", "/old/location/", "C:\\old\\"])
def test_list_file_selects_images(prefix):
    write_pair("set/images/a.png")
    write_pair("set/images/unlisted.png")
    write_file("set/images/background.png")
    write_file("set/val.txt", f"{prefix}images/a.png\r\n\r\n{prefix}images/background.png\r\n")
    write_file("set/data.yaml", "val: val.txt\nnames: [dog]\n")
    assert list_image_files("set/data.yaml") == ["images/a.png"]


def test_data_yaml_with_carriage_returns_is_detected():
    assert list_boxes(read_labels(LABELS, "val: images\r")) == EXPECTED_BOXES


def test_class_without_name_is_invalid():
    write_pair("images/a.png")
    write_file("data.yaml", "names:\n  0:\n  1: cat\n")
    (record,) = read_records("data.yaml")
    assert "the class 0 has no name" in record.error


def test_missing_required_split_is_reported():
    write_pair("images/val/a.png")
    write_file("data.yaml", "train: images/train\nval: images/val\nnames: [dog]\n")
    invalid_record, scene = read_records("data.yaml")
    assert 'train: there is no "images/train"' in invalid_record.error and scene.id == "a"


def test_restricted_split_is_not_read(tmp_path):
    def check_path(path):
        if not path.resolve().is_relative_to(tmp_path / "cfg"):
            raise InputError("it is outside the root")

    write_pair("set/images/a.png")
    write_file("cfg/data.yaml", "val: ../set/images\nnames: [dog]\n")
    with input_guard.restrict_inputs(check_path), pytest.raises(InputError, match="val: there is no"):
        list(read_scenes("cfg/data.yaml"))


@pytest.mark.parametrize("suffix", [".avif", ".JPG", ".jp2", ".qoi", ".ppm"])
def test_export_keeps_image_paths_below_root(suffix):
    names = [f"images/train/a{suffix}", f"images/val/a{suffix}"]
    for name in names:
        write_pair(name)
    write_file("data.yaml", "train: images/train\nval: images/val\nnames: [dog]\n")
    Batch("data.yaml", target="1").write("rows.odvg")
    assert [json.loads(line)["filename"] for line in Path("rows.odvg").read_text().splitlines()] == names


def test_scenes_with_one_stem_take_colors_from_own_images():
    for split, color in ("train", "green"), ("val", "blue"):
        write_pair(f"images/{split}/a.png")
        Image.new("RGB", (400, 200), color).save(f"images/{split}/a.png")
    write_file("data.yaml", "train: images/train\nval: images/val\nnames: [dog]\n")
    scenes = read_scenes("data.yaml", image="images/val")
    assert [scene.objects[0].attributes["color"][0] for scene in scenes] == ["green", "blue"]


def test_label_studio_directory_gives_labels_alone():
    write_pair("export/images/a.jpg")
    write_file("export/classes.txt", "dog\n")
    write_file("export/notes.json", json.dumps({"categories": [{"id": 0, "name": "dog"}], "info": {}}))
    assert list_image_files("export") == ["images/a.jpg"]


def test_cvat_directory_gives_labels_alone():
    write_pair("export/obj_train_data/a.jpg")
    write_file("export/obj.names", "dog\n")
    write_file("export/obj.data", "classes = 1\n")
    write_file("export/train.txt", "data/obj_train_data/a.jpg\n")
    assert [list_boxes(scene) for scene in read_scenes("export")] == [EXPECTED_BOXES]


@pytest.mark.parametrize("trailers", [("", ""), (" 0.9", " 0.8"), (" 1", " 2"), (" 0.9 1", " 0.8 2")])
@pytest.mark.parametrize(
    ("settings", "keypoints"),
    [("", ""), ("kpt_shape: [2, 2]\n", " 0.2 0.4 0.3 0.6"), ("kpt_shape: [2, 3]\n", " 0.2 0.4 2 0.3 0.6 2")],
)
def test_keypoints_confidence_and_track_id_leave_box_unchanged(settings, keypoints, trailers):
    scene = read_labels(f"{LEFT}{keypoints}{trailers[0]}\n{RIGHT}{keypoints}{trailers[1]}\n", settings)
    assert list_boxes(scene) == EXPECTED_BOXES
    assert get_description_texts(scene) == {"1": "the dog on the left", "2": "the dog on the right"}


def test_confidence_precedes_track_id():
    scene = read_labels(f"{LEFT} 0.9 7\n{RIGHT} 0.3 12\n", None)
    assert [(scene_object.id, scene_object.doubtful) for scene_object in scene.objects] == [("7", False), ("12", True)]


def test_single_line_with_track_id_one_is_triangle_only_in_training_set():
    assert list_boxes(read_labels(f"{LEFT} 0.9 1\n", None)) == EXPECTED_BOXES[:1]
    assert list_boxes(read_labels(f"{LEFT} 0.9 1\n")) == [(80, 80, 280, 120)]


@pytest.mark.parametrize(
    ("line", "columns", "expected_box"),
    [
        (f"{LEFT} 0.3 0.6 0.2 0.6 0.3 0.4", "pose", EXPECTED_BOXES[0]),
        (f"{LEFT} 0.24 0.45 0.98 0.26 0.6 0.97 0.8", "pose,confidence", EXPECTED_BOXES[0]),
        ("0 0.1 0.1 0.5 0.1 0.5 0.5 0.9 1", "segment,confidence,id", (40, 20, 160, 80)),
        ("0 0.1 0.1 0.5 0.1 0.5 0.5 0.9 1", "segment", (40, 20, 320, 180)),
    ],
)
def test_ambiguous_columns_are_refused_until_named(line, columns, expected_box):
    assert "--yolo-columns" in read_labels(line, None).error
    assert list_boxes(read_labels(line, None, yolo_columns=columns)) == [expected_box]


def test_line_that_contradicts_kpt_shape_is_invalid():
    assert "line 1: by kpt_shape" in read_labels(f"{LEFT} 0.2 0.4\n", "kpt_shape: [17, 3]\n").error


@pytest.mark.parametrize(
    ("degrees", "expected_size", "expected_rotation"),
    [(30, (120, 20), 30), (-20, (120, 20), -20), (70, (20, 120), -20), (0, (120, 20), 0)],
)
def test_oriented_box_keeps_rotation(degrees, expected_size, expected_rotation):
    (scene_object,) = read_labels(format_polygon(compute_corners(200, 100, 120, 20, degrees)) + " 0.9 4").objects
    width, height = expected_size
    assert scene_object.box == pytest.approx((200 - width / 2, 100 - height / 2, width, height), abs=0.01)
    assert (scene_object.id, scene_object.rotation or 0) == ("4", pytest.approx(expected_rotation, abs=0.01))


@pytest.mark.parametrize("has_image", [True, False])
@pytest.mark.parametrize(("offset", "expected_count"), [(2, 2), (0.05, 1)])
def test_oriented_boxes_merge_by_true_shapes(offset, expected_count, has_image):
    polygons = [compute_corners(200 + shift, 100 - shift, 240, 2.5, 45) for shift in (0, offset)]
    read_labels("\n".join(map(format_polygon, polygons)))
    if not has_image:
        Path("images/a.png").unlink()
    (scene,) = read_scenes("data.yaml")
    assert len(scene.objects) == expected_count


def test_thin_oriented_boxes_merge_when_shifted_along_their_length():
    polygons = [compute_corners(200 + shift, 100 + shift, 240, 4, 45) for shift in (0, 5)]
    assert len(read_labels("\n".join(map(format_polygon, polygons))).objects) == 1


def test_oriented_box_takes_color_from_its_own_pixels():
    corners = compute_corners(200, 100, 160, 40, 40)
    read_labels(format_polygon(corners))
    ImageDraw.Draw(image := Image.new("RGB", (400, 200), "blue")).polygon(corners, "red")
    image.save("images/a.png")
    (scene,) = read_scenes("data.yaml", image="images")
    assert scene.objects[0].attributes["color"][0] == "red"


def test_segments_written_by_supervision_are_read():
    supervision = pytest.importorskip("supervision", reason="the extra `dev` is not installed")
    ImageDraw.Draw(mask := Image.new("1", (400, 200))).ellipse((60, 60, 140, 140), 1)
    write_file("a.png")
    detections = supervision.Detections(np.array([[60.0, 60, 140, 140]]), np.array(mask)[None], class_id=np.array([0]))
    supervision.DetectionDataset(["dog"], ["a.png"], {"a.png": detections}).as_yolo(
        "set/images", "set/labels", "set/data.yaml"
    )
    (scene,) = read_scenes("set/data.yaml")
    assert list_boxes(scene) == [pytest.approx(EXPECTED_BOXES[0], abs=1)]
