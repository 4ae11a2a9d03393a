import pytest
from PIL import Image, ImageDraw, ImageOps

from solver import Describer
from solver.batch.diverse_descriptions import DiverseDescriber
from solver.language.lexicon.attribute_kinds import UNCERTAIN_VALUE_PREFIX
from tests.formats.scenes.documents import make_coco_document, read_document

LEFT_BOX, RIGHT_BOX = [100, 100, 120, 300], [400, 100, 120, 300]
RED, BLUE, SKIN = (200, 25, 30), (25, 60, 200), (215, 160, 125)


def read_painted_scene(directory, document, *patches, background="white"):
    """Draw each (box, color) of `patches` on `background`, and return `document` read with that image."""
    image = Image.new("RGB", (640, 480), background)
    for (x, y, width, height), color in patches:
        ImageDraw.Draw(image).rectangle((x, y, x + width, y + height), color)
    image.save(directory / "1.jpg", quality=95)
    return read_document(directory, document, image=directory)[0]


def list_certain_values(scene_object, attribute_name="color"):
    return [
        value
        for value in scene_object.attributes.get(attribute_name, ())
        if not value.startswith(UNCERTAIN_VALUE_PREFIX)
    ]


def test_object_color_is_read_from_box_pixels(tmp_path):
    scene = read_painted_scene(
        tmp_path, make_coco_document(("cup", LEFT_BOX), ("cup", RIGHT_BOX)), (LEFT_BOX, RED), (RIGHT_BOX, BLUE)
    )
    assert [result.text for result in Describer(scene).describe_all()] == ["the red cup", "the blue cup"]


def test_mask_excludes_background_pixels(tmp_path):
    mask_fields = {"segmentation": [[100, 100, 140, 100, 140, 400, 100, 400]]}
    scene = read_painted_scene(
        tmp_path, make_coco_document(("cup", LEFT_BOX, mask_fields)), (LEFT_BOX, BLUE), ([100, 100, 40, 300], RED)
    )
    assert list_certain_values(scene.objects[0]) == ["red"]


def test_two_colored_object_has_no_certain_color_and_remains_distractor(tmp_path):
    scene = read_painted_scene(
        tmp_path,
        make_coco_document(("cup", LEFT_BOX), ("cup", RIGHT_BOX)),
        (LEFT_BOX, RED),
        (RIGHT_BOX, BLUE),
        ([400, 100, 60, 300], RED),
    )
    assert not list_certain_values(scene.objects[1])
    assert Describer(scene).describe("1").text != "the red cup"


def test_dim_image_yields_no_certain_color(tmp_path):
    scene = read_painted_scene(
        tmp_path, make_coco_document(("cup", LEFT_BOX)), (LEFT_BOX, (45, 5, 5)), background=(20, 20, 20)
    )
    assert not list_certain_values(scene.objects[0])


@pytest.mark.parametrize(("shirt_color", "expected"), [(BLUE, ["blue"]), (SKIN, [])])
def test_person_color_comes_from_clothes_not_skin(tmp_path, shirt_color, expected):
    patches = (LEFT_BOX, SKIN), ([100, 155, 120, 130], shirt_color)
    (person,) = read_painted_scene(tmp_path, make_coco_document(("person", LEFT_BOX)), *patches).objects
    assert list_certain_values(person, "clothes") == expected and "color" not in person.attributes


def test_annotated_color_overrides_pixels(tmp_path):
    scene = read_painted_scene(
        tmp_path, make_coco_document(("cup", LEFT_BOX, {"attributes": {"colour": "green"}})), (LEFT_BOX, RED)
    )
    assert list(scene.objects[0].attributes.values()) == [("green",)]


@pytest.mark.parametrize("name", ["red", "green", "blue", "yellow", "black", "white"])
def test_plain_object_has_its_color(tmp_path, name):
    document = make_coco_document(("cup", LEFT_BOX))
    scene = read_painted_scene(tmp_path, document, (LEFT_BOX, name), (RIGHT_BOX, "white"), background=(150, 140, 130))
    assert list_certain_values(scene.objects[0]) == [name]


def test_tiny_object_of_different_color_is_excluded_by_color(tmp_path):
    tiny_box = [400, 100, 8, 8]
    scene = read_painted_scene(
        tmp_path, make_coco_document(("cup", LEFT_BOX), ("cup", tiny_box)), (LEFT_BOX, RED), (tiny_box, BLUE)
    )
    assert not list_certain_values(scene.objects[1]) and Describer(scene).describe("1").text == "the red cup"


def test_color_shared_by_all_distractors_is_omitted(tmp_path):
    scene = read_painted_scene(
        tmp_path, make_coco_document(("cup", LEFT_BOX), ("cup", RIGHT_BOX)), (LEFT_BOX, RED), (RIGHT_BOX, RED)
    )
    assert Describer(scene).describe("1").text == "the cup on the left"


def test_sepia_photograph_yields_no_colors(tmp_path):
    ImageOps.colorize(Image.linear_gradient("L").resize((640, 480)), "#201000", "#ffe0b0").save(tmp_path / "1.jpg")
    (scene,) = read_document(tmp_path, make_coco_document(("cup", LEFT_BOX)), image=tmp_path)
    assert not scene.objects[0].attributes


def test_only_object_of_its_kind_gets_no_color_word(tmp_path):
    describer = Describer(read_painted_scene(tmp_path, make_coco_document(("cup", LEFT_BOX)), (LEFT_BOX, BLUE)))
    assert list_certain_values(describer.scene.objects[0]) == ["blue"]
    assert [result.text for result in DiverseDescriber(describer).describe("1", 5)] == ["the cup"]
