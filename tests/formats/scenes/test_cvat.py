"""CVAT's XML and its COCO export."""

import pytest

from solver.formats.scenes.loader import read_records
from tests.formats.scenes.documents import get_description_texts, make_coco_document, read_document

CUBOID_ATTRIBUTES = " ".join(
    f'x{corner}{face}="{x + offset}" y{corner}{face}="{y + offset}"'
    for face, offset in ((1, 0), (2, 10))
    for corner, x, y in (("tl", 10, 20), ("bl", 10, 70), ("tr", 80, 20), ("br", 80, 70))
)


def read_xml(body):
    return list(read_records(f"<annotations><version>1.1</version>{body}</annotations>".encode()))


def read_image(shapes):
    (scene,) = read_xml(f'<image id="0" name="set/a.jpg" width="400" height="300"><tag label="day"/>{shapes}</image>')
    return scene


def make_box(x, attributes, content=""):
    return f'<box xtl="{x}" ytl="20" xbr="{x + 80}" ybr="80" {attributes}>{content}</box>'


def make_mask_annotation(x, attributes):
    """Return a cup that fills 100 whole columns from `x`, with the `iscrowd` that CVAT gives every mask."""
    segmentation = {"size": [480, 640], "counts": [480 * x, 480 * 100, 480 * (540 - x)]}
    return "cup", [x, 0, 100, 480], {"iscrowd": 1, "segmentation": segmentation, "attributes": attributes}


@pytest.mark.parametrize(
    "shape",
    [
        make_box(10, 'label="cup"'),
        '<polygon label="cup" points="10.00,20.00;90.00,20.00;50.00,80.00"/>',
        '<polyline label="cup" points="10,20;90,80"/>',
        '<ellipse label="cup" cx="50" cy="50" rx="30" ry="40" rotation="90"/>',
        f'<cuboid label="cup" {CUBOID_ATTRIBUTES}/>',
        '<mask label="cup" rle="80, 4800" left="10" top="19" width="80" height="61"/>',
        (
            '<skeleton label="cup"><points label="1" points="10,20"/><points label="2" points="90,80"/>'
            '<points label="3" points="0,0" outside="1"/></skeleton>'
        ),
        (
            '<mask label="cup" group_id="1" rle="0, 1200" left="10" top="20" width="20" height="60"/>'
            '<polygon label="cup" group_id="1" points="50,20;90,20;90,80"/>'
        ),
    ],
)
def test_shape_gives_its_box(shape):
    scene = read_image(shape)
    assert [scene_object.box for scene_object in scene.objects] == [pytest.approx((10, 20, 80, 60))]
    assert (scene.image.file, get_description_texts(scene)) == ("set/a.jpg", {"1": "the cup"})


def test_attributes_and_rotation_are_read():
    attributes = '<attribute name="color">red</attribute><attribute name="material">__undefined__</attribute>'
    (cup,) = read_image(make_box(10, 'label="cup" rotation="30.00"', attributes)).objects
    assert (cup.attributes, cup.rotation) == ({"color": ("red",)}, 30)


def test_video_gives_a_scene_for_each_frame_without_outside_shapes():
    size = "<meta><task><original_size><width>400</width><height>300</height></original_size></task></meta>"
    first_track = make_box(10, 'frame="10" outside="0"') + make_box(10, 'frame="9" outside="0"')
    second_track = make_box(300, 'frame="9" outside="0"') + make_box(300, 'frame="10" outside="1"')
    scenes = read_xml(
        f'{size}<track id="4" label="dog">{first_track}</track><track id="5" label="dog">{second_track}</track>'
    )
    assert [(scene.id, scene.image.width, get_description_texts(scene)) for scene in scenes] == [
        ("9", 400, {"4": "the dog on the left", "5": "the dog on the right"}),
        ("10", 400, {"4": "the dog"}),
    ]


def test_tasks_of_a_project_do_not_share_frames():
    box = make_box(10, 'frame="0"')
    scenes = read_xml("".join(f'<track id="{task}" label="dog" task_id="{task}">{box}</track>' for task in (1, 2)))
    assert [scene.id for scene in scenes] == ["1-0", "2-0"]


@pytest.mark.parametrize(
    ("shape", "expected_message"),
    [
        ('<mask label="cup" rle="1, 2" left="0" top="0" width="8" height="6"/>', "mask 1: rle: the runs do not add up"),
        ('<polygon label="cup" points="1,5,2,5;3,4;5,6"/>', "decimal points"),
        ('<box label="cup" xtl="nan" ytl="1" xbr="2" ybr="3"/>', "xtl: expected a finite number"),
        (make_box(10, ""), "has no label"),
    ],
)
def test_invalid_shape_invalidates_its_image(shape, expected_message):
    assert expected_message in read_image(shape).error


def test_coco_export_masks_are_instances(tmp_path):
    document = make_coco_document(*(make_mask_annotation(x, {"occluded": False}) for x in (50, 450)))
    assert get_description_texts(*read_document(tmp_path, document)) == {
        "1": "the cup on the left",
        "2": "the cup on the right",
    }


@pytest.mark.parametrize("attributes", [None, {"occluded": False, "is_crowd": True}])
def test_stated_crowd_stays_a_crowd(tmp_path, attributes):
    (scene,) = read_document(tmp_path, make_coco_document(make_mask_annotation(50, attributes)))
    assert scene.objects[0].crowd is not None
