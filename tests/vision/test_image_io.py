"""An unusual image gives no false color, and a corrupt one costs only its own rows."""

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageDraw

from solver.formats.scenes.source import InvalidRecord
from solver.vision import image_io
from tests.formats.scenes.documents import get_description_texts, make_coco_document, read_document
from tests.vision.test_pixel_colors import BLUE, LEFT_BOX, RED, RIGHT_BOX, list_certain_values

# The transposition from upright pixels to those that are stored with each EXIF orientation.
STORING_TRANSPOSITIONS = {3: Image.Transpose.ROTATE_180, 6: Image.Transpose.ROTATE_90, 8: Image.Transpose.ROTATE_270}


def paint_boxes(image, boxes, colors=(RED, BLUE)):
    for (x, y, width, height), color in zip(boxes, colors, strict=True):
        ImageDraw.Draw(image).rectangle((x, y, x + width, y + height), color)
    return image


def save_with_orientation(image, path, orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    image.save(path, exif=exif)


def read_cups(directory, file_name, boxes=(LEFT_BOX, RIGHT_BOX), size=(640, 480), **options):
    document = make_coco_document(*(("cup", box) for box in boxes), file_name=file_name, width=size[0], height=size[1])
    return read_document(directory, document, image=directory, **options)[0]


def list_colors(scene):
    return [list_certain_values(scene_object) for scene_object in scene.objects]


@pytest.mark.parametrize(("name", "data_type"), [("a.png", np.uint16), ("a.tif", np.int32), ("a.tif", np.float32)])
def test_deep_single_channel_image_gives_no_color(tmp_path, name, data_type):
    values = np.full((480, 640), 40_000, data_type)
    values[:, :320] = 2_000
    Image.fromarray(values).save(tmp_path / name)
    scene = read_cups(tmp_path, name)
    assert [scene_object.attributes for scene_object in scene.objects] == [{}, {}]
    pixels, _ = image_io.load_scene_image(scene, tmp_path)
    assert (pixels.getpixel((0, 0)), pixels.getpixel((639, 0))) == ((12, 12, 12), (255, 255, 255))


@pytest.mark.parametrize("mode", ["RGBA", "P"])
def test_transparent_pixels_give_no_color(tmp_path, mode):
    image = paint_boxes(Image.new("RGBA", (640, 480), (0, 0, 0, 0)), [LEFT_BOX], [RED])
    image.convert(mode).save(tmp_path / "a.png")
    scene = read_cups(tmp_path, "a.png")
    assert list_colors(scene) == [["red"], []] and not scene.objects[1].attributes


@pytest.mark.parametrize("defect", ["chunk length", "truncation", "too many pixels"])
def test_unreadable_image_gives_one_invalid_record(tmp_path, monkeypatch, defect):
    paint_boxes(Image.new("RGB", (640, 480), "white"), [LEFT_BOX, RIGHT_BOX]).save(tmp_path / "good.png")
    data = (tmp_path / "good.png").read_bytes()
    length_index = data.index(b"IDAT") - 4
    short_chunk = data[:length_index] + (9).to_bytes(4) + data[length_index + 4 :]
    (tmp_path / "bad.png").write_bytes(short_chunk if defect == "chunk length" else data[: len(data) // 2])
    if defect == "too many pixels":
        # Pillow warns above this limit, as for good.png, and refuses an image of twice as many pixels.
        monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 200_000)
        Image.new("RGB", (1280, 960)).save(tmp_path / "bad.png")
    document = make_coco_document(("cup", LEFT_BOX), file_name="bad.png")
    document["images"].append(document["images"][0] | {"id": 2, "file_name": "good.png"})
    document["annotations"].append(document["annotations"][0] | {"id": 2, "image_id": 2})
    record, scene = read_document(tmp_path, document, image=tmp_path)
    assert isinstance(record, InvalidRecord) and "bad.png" in record.error
    assert list_colors(scene) == [["red"]]


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.tif", "a.webp", "a.avif"])
@pytest.mark.parametrize("orientation", STORING_TRANSPOSITIONS)
@pytest.mark.parametrize("is_size_as_stored", [True, False])
def test_boxes_lie_in_upright_image(tmp_path, name, orientation, is_size_as_stored):
    boxes = [[40, 40, 150, 150], [280, 40, 150, 150]]
    upright_image = paint_boxes(Image.new("RGB", (480, 640), "white"), boxes)
    stored_image = upright_image.transpose(STORING_TRANSPOSITIONS[orientation])
    save_with_orientation(stored_image, tmp_path / name, orientation)
    with Image.open(tmp_path / name) as opened_image:
        stated_size = opened_image.size if is_size_as_stored else upright_image.size
    scene = read_cups(tmp_path, name, boxes, stated_size)
    assert (scene.image.width, scene.image.height) == (480, 640)
    assert list_colors(scene) == [["red"], ["blue"]]


def test_upright_box_is_not_clipped_to_stored_size(tmp_path):
    save_with_orientation(Image.new("RGB", (640, 480), "white"), tmp_path / "a.jpg", 6)
    assert read_cups(tmp_path, "a.jpg", [[40, 400, 100, 200]]).objects[0].box == (40, 400, 100, 200)


@pytest.mark.parametrize(("right_x", "options"), [(450, {}), (280, {"ignore_exif": True})])
def test_boxes_lie_in_stored_image_if_they_fit_only_that_or_exif_is_ignored(tmp_path, right_x, options):
    boxes = [[40, 40, 150, 150], [right_x, 40, 150, 150]]
    save_with_orientation(paint_boxes(Image.new("RGB", (640, 480), "white"), boxes), tmp_path / "a.jpg", 6)
    scene = read_cups(tmp_path, "a.jpg", boxes, **options)
    assert get_description_texts(scene) == {"1": "the red cup", "2": "the blue cup"}
