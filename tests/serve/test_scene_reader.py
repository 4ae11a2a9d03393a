"""Tests of the reader options of `load`, and of the confinement of file access to the root directory."""

import argparse
import json

import pytest
from PIL import Image

from solver.cli.options import add_scene_arguments
from solver.serve import scene_reader
from tests.serve.clients import FACING_MUGS, MUG_SCENE, call_tools, create_stdio_client
lazy from solver.serve.scene_tools import Load

DETECTIONS = [
    {"image_id": 7, "category_id": 1, "bbox": [0, 0, 40, 40], "score": 0.9},
    {"image_id": 7, "category_id": 1, "bbox": [60, 0, 40, 40], "score": 0.4},
]
COCO_DOCUMENT = {
    "images": [{"id": image_id, "file_name": f"{image_id}.png", "width": 100, "height": 100} for image_id in (1, 2)],
    "categories": [{"id": 1, "name": "cup"}],
    "annotations": [
        {"id": image_id, "image_id": image_id, "category_id": 1, "bbox": [10, 10, 60, 60]} for image_id in (1, 2)
    ],
}
OUTSIDE_MESSAGE = "no such file under the server's folder"


@pytest.fixture
def root(tmp_path):
    """Return a root directory. It and its sibling `private` each have scenes, a photograph and a YOLO data set."""
    for directory in tmp_path / "root", tmp_path / "private":
        (directory / "images").mkdir(parents=True)
        (directory / "labels").mkdir()
        (directory / "mugs.json").write_text(json.dumps(MUG_SCENE))
        (directory / "coco.json").write_text(json.dumps(COCO_DOCUMENT))
        (directory / "names.txt").write_text(f"{directory.name}\ncup\n")
        (directory / "labels/2.txt").write_text("0 0.5 0.5 0.4 0.4\n")
        (directory / "data.yaml").write_text("train: images\nnames: [cup]\n")
        Image.new("RGB", (100, 100), (210, 20, 20)).save(directory / "images/2.png")
    return tmp_path / "root"


def load_scene_document(root, **arguments):
    """Return the scene that `load` reads with `arguments`, as `get_scene` returns it, or else the error text."""
    loaded, state = call_tools([("load", {"name": "k", **arguments}), ("get_scene", {"name": "k"})], root=root)
    return loaded if isinstance(loaded, str) else state["scene"]


def test_root_option_enables_file_loading(root):
    calls = [("load", {"name": "k", "file": "mugs.json"})]
    assert call_tools(calls, create_stdio_client("--root", root))[0]["objects"] == 2
    assert "reads no files" in load_scene_document(None, file=str(root / "mugs.json"))


def test_scene_id_selects_scene_and_image_supplies_colors(root):
    assert "the first are 1, 2" in load_scene_document(root, file="coco.json")
    assert 'no scene has the id "9"' in load_scene_document(root, file="coco.json", scene_id=9)
    [cup] = load_scene_document(root, file="coco.json", scene_id=2, image="images")["objects"]
    assert (cup["id"], cup["attributes"]["color"][0]) == ("2", "red")


@pytest.mark.parametrize("categories", ["names.txt", ["plate", "cup"], {"1": "cup"}])
@pytest.mark.parametrize(("min_score", "expected_doubtful"), [(0.3, [False, False]), (0.5, [False, True])])
def test_categories_and_min_score_apply_to_load_and_update(root, categories, min_score, expected_doubtful):
    load = ("load", {"name": "k", "scene": DETECTIONS, "categories": categories, "min_score": min_score})
    get_scene = ("get_scene", {"name": "k"})
    replies = call_tools([load, get_scene, ("update", {"name": "k", "scene": DETECTIONS}), get_scene], root=root)
    objects = replies[1]["scene"]["objects"]
    assert [(record["type"], record.get("doubtful", False)) for record in objects] == [
        ("cup", is_doubtful) for is_doubtful in expected_doubtful
    ]
    assert (replies[2]["objects"], replies[3]) == (2, replies[1])


def test_load_passes_every_scene_option_of_commands_to_reader(root, monkeypatch):
    parser = argparse.ArgumentParser()
    add_scene_arguments(parser)
    assert vars(parser.parse_args([])).keys() - set(Load.__struct_fields__) == {"only"}
    received_options, iter_sources = {}, scene_reader.iter_sources

    def record_options(source, options):
        received_options.update(options)
        return iter_sources(source, options)

    monkeypatch.setattr(scene_reader, "iter_sources", record_options)
    options = {"frame_column": "none", "annotator": "latest", "yolo_columns": "box", "ignore_exif": True}
    load_scene_document(root, file="mugs.json", image_data="coco.json", **options)
    assert received_options.items() >= (options | {"image_data": root.resolve() / "coco.json"}).items()


def test_viewer_margin_and_format_override_file(root):
    scene = load_scene_document(root, file="mugs.json", viewer=FACING_MUGS, margin=0.25, format="native")
    assert (scene["viewer"], scene["margin"]) == (FACING_MUGS, 0.25)
    assert 'did you mean "coco"' in load_scene_document(root, file="mugs.json", format="cocoa")


@pytest.mark.parametrize("parameter", ["file", "categories", "image", "image_data"])
def test_path_argument_outside_root_is_refused(root, parameter):
    outside_file = root.parent / "private/mugs.json"
    (root / "link.json").symlink_to(outside_file)
    paths = ["../private/mugs.json", str(outside_file), "link.json", "../private", "../missing", "-", "a\0b"]
    calls = [("load", {"name": "k", "file": "mugs.json", parameter: path}) for path in paths]
    assert call_tools(calls, root=root) == [f"{parameter}: {path}: there is {OUTSIDE_MESSAGE}" for path in paths]


def test_data_set_under_root_is_read(root):
    assert [record["type"] for record in load_scene_document(root, file="data.yaml")["objects"]] == ["cup"]


def test_data_set_path_outside_root_is_treated_as_missing(root):
    (root / "sets").mkdir()
    replies = []
    for directory in root.parent / "private", root.parent / "missing", root:
        (root / "sets/data.yaml").write_text(f"path: {directory}\ntrain: images\nnames: [cup]\n")
        replies.append(load_scene_document(root, file="sets/data.yaml"))
    assert replies[0].replace("private", "missing") == replies[1].replace("private", "missing")
    assert len(replies[2]["objects"]) == 1


def test_label_file_linked_outside_root_is_refused(root):
    (root / "labels/2.txt").unlink()
    (root / "labels/2.txt").symlink_to(root.parent / "private/labels/2.txt")
    assert OUTSIDE_MESSAGE in load_scene_document(root, file="data.yaml")


def test_photograph_linked_outside_root_is_refused(root):
    (root / "images/2.png").unlink()
    (root / "images/2.png").symlink_to(root.parent / "private/images/2.png")
    assert OUTSIDE_MESSAGE in load_scene_document(root, file="coco.json", scene_id=2, image="images")


def test_file_above_size_limit_is_refused(root, monkeypatch):
    monkeypatch.setattr(scene_reader, "MAX_FILE_BYTES", 10)
    assert "larger than the limit" in load_scene_document(root, file="mugs.json")
