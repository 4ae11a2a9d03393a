import json
import math

import pytest

from solver import Checker, Describer
from solver.formats.scenes.source import InvalidRecord
from tests.formats.scenes.documents import describe_objects, get_description_texts, make_coco_document, read_document

LEFT_BOX, RIGHT_BOX = [50, 100, 100, 200], [400, 100, 100, 200]
MIDDLE_BOX = [225, 100, 100, 200]


def make_detection(category_id, box, score, image_id=1):
    return {"image_id": image_id, "category_id": category_id, "bbox": box, "score": score}


def test_boxes_are_described_from_camera_with_annotation_ids(tmp_path):
    (scene,) = read_document(
        tmp_path, make_coco_document(("person", LEFT_BOX), ("person", RIGHT_BOX), ("dog", [250, 300, 80, 60]))
    )
    assert get_description_texts(scene) == {
        "1": "the person on the left",
        "2": "the person on the right",
        "3": "the dog",
    }
    assert (scene.id, scene.image.file, scene.unseen) == ("1", "1.jpg", ("other",))


@pytest.mark.parametrize(("shift", "expected"), [(19, "lookalike"), (20, "the cup on the left")])
def test_margin_is_3_percent_of_image_size(tmp_path, shift, expected):
    (scene,) = read_document(
        tmp_path, make_coco_document(("cup", [100, 100, 10, 50]), ("cup", [100 + shift, 100, 10, 50]))
    )
    assert get_description_texts(scene)["1"] == expected


def test_crowd_is_never_target_and_blocks_only_confusable_objects(tmp_path):
    crowd = "person", [300, 100, 330, 200], {"iscrowd": 1}
    (scene,) = read_document(
        tmp_path, make_coco_document(("person", LEFT_BOX), crowd, ("person", RIGHT_BOX), ("dog", [250, 300, 80, 60]))
    )
    assert get_description_texts(scene) == {"1": "the leftmost person", "3": "unseen", "4": "the dog"}


def test_dominant_subject_is_distinguished_from_background_crowd(tmp_path):
    crowd = "person", [0, 100, 640, 60], {"iscrowd": 1}
    (scene,) = read_document(tmp_path, make_coco_document(("person", [220, 40, 200, 430]), crowd))
    assert get_description_texts(scene)["1"] not in ("unseen", "lookalike", "the person")


def test_tiny_object_is_distractor_but_never_target(tmp_path):
    (scene,) = read_document(tmp_path, make_coco_document(("cup", LEFT_BOX), ("cup", [500, 200, 15, 15])))
    assert get_description_texts(scene)["2"] == "too-small" and get_description_texts(scene)["1"] != "the cup"


def test_non_exhaustive_category_blocks_every_noun_that_may_fit_it(tmp_path):
    names = ("car", "minivan", "dog")
    (scene,) = read_document(
        tmp_path,
        make_coco_document(("car", LEFT_BOX), ("dog", RIGHT_BOX), names=names, not_exhaustive_category_ids=[2]),
    )
    assert get_description_texts(scene) == {"1": "unseen", "2": "the dog"}


def test_hyponym_is_distractor_for_hypernym(tmp_path):
    (scene,) = read_document(
        tmp_path, make_coco_document(("car", LEFT_BOX), ("minivan", RIGHT_BOX), names=("car", "minivan"))
    )
    assert get_description_texts(scene)["1"] == "the car on the left"


def test_lvis_names_are_normalized_and_homonyms_are_distractors(tmp_path):
    names = ("baby", "mouse_(animal)", "mouse_(computer_equipment)", "fireplug")
    document = make_coco_document(
        *zip(names, ([0, 0, 30, 30], LEFT_BOX, RIGHT_BOX, [600, 0, 30, 30]), strict=True), names=names
    )
    for category, synset in zip(document["categories"], ("person.n.01", "a", "b", "c"), strict=True):
        category["synset"] = synset
    assert list(get_description_texts(*read_document(tmp_path, document)).values()) == [
        "the person",
        "the mouse on the left",
        "the mouse on the right",
        "the fire hydrant",
    ]


def test_box_labeled_with_two_categories_is_one_object_and_distractor_for_both(tmp_path):
    def read_scene(*other_annotations):
        annotations = ("car", LEFT_BOX), ("truck", [51, 101, 99, 199]), *other_annotations
        return read_document(tmp_path, make_coco_document(*annotations, names=("car", "truck")))[0]

    scene = read_scene(("truck", RIGHT_BOX))
    assert [(scene_object.id, scene_object.aliases) for scene_object in scene.objects] == [("1", ("2",)), ("3", ())]
    # The merged object is only possibly a truck, so it gives no side until a certain truck is added.
    assert describe_objects(scene)["3"].text == "the vehicle on the right"
    scene = read_scene(("truck", RIGHT_BOX), ("truck", MIDDLE_BOX))
    assert get_description_texts(scene)["3"] == "the rightmost truck"
    assert get_description_texts(read_scene(("car", RIGHT_BOX)))["3"] == "the car on the right"


def test_overlapping_instances_of_one_category_are_not_merged(tmp_path):
    (scene,) = read_document(tmp_path, make_coco_document(("person", LEFT_BOX), ("person", [60, 100, 100, 200])))
    assert get_description_texts(scene) == {"1": "lookalike", "2": "lookalike"}


def test_landmark_requires_minimum_size_and_visible_area(tmp_path):
    document = make_coco_document(
        ("cup", [0, 0, 10, 10]), ("dog", LEFT_BOX, {"area": 900}), ("person", RIGHT_BOX, {"area": 9000})
    )
    assert [scene_object.landmark for scene_object in read_document(tmp_path, document)[0].objects] == [
        False,
        False,
        True,
    ]


def test_box_is_clipped_to_image(tmp_path):
    scene = read_document(tmp_path, make_coco_document(("dog", [-100, 400, 150, 200])))[0]
    assert scene.objects[0].box == (0, 400, 50, 80)


def test_empty_image_zero_area_box_and_unknown_category_are_accepted(tmp_path):
    document = make_coco_document(("cup", [10, 10, 0, 0]), ("dog", LEFT_BOX, {"category_id": 99}))
    document["images"].append({"id": 2, "width": 10, "height": 10})
    first, second = read_document(tmp_path, document)
    assert get_description_texts(first) == {"1": "too-small", "2": "the category 99 object"}
    assert second.objects == ()


@pytest.mark.parametrize("box", [[1, 2, 3], [1, 2, -3, 4], "wide", None, [1, 2, math.nan, 4]])
def test_invalid_annotation_invalidates_only_its_image(tmp_path, box):
    document = make_coco_document(("dog", box), ("dog", LEFT_BOX), ("cup", RIGHT_BOX, {"image_id": 2}))
    document["images"].append({"id": 2, "width": 640, "height": 480})
    invalid_record, valid_scene = read_document(tmp_path, document)
    assert invalid_record.scene_id == "1" and "image 1: annotations[0]" in invalid_record.error
    assert get_description_texts(valid_scene) == {"3": "the cup"}


def test_annotation_with_unknown_image_id_is_one_invalid_record(tmp_path):
    valid_scene, invalid_record = read_document(
        tmp_path, make_coco_document(("dog", LEFT_BOX), ("cup", RIGHT_BOX, {"image_id": 5}))
    )
    assert get_description_texts(valid_scene) == {"1": "the dog"}
    assert invalid_record.error.endswith('annotations[1]: no image has the id "5"')


def test_duplicate_detections_merge_into_highest_scoring(tmp_path):
    detections = [
        make_detection(18, [55, 105, 100, 200], 0.6),
        make_detection(18, LEFT_BOX, 0.9),
        make_detection(17, LEFT_BOX, 0.3),
    ]
    (scene,) = read_document(tmp_path, detections, categories="coco")
    assert get_description_texts(scene) == {"2": "the dog"}
    assert scene.objects[0].aliases == ("1", "3")


def test_low_score_detection_is_distractor_only_and_negligible_one_is_dropped(tmp_path):
    detections = [
        make_detection(18, LEFT_BOX, 0.9),
        make_detection(18, RIGHT_BOX, 0.3),
        make_detection(18, [0, 0, 20, 20], 0.1),
    ]
    results = describe_objects(*read_document(tmp_path, detections, categories="coco"))
    assert {object_id: result.cause for object_id, result in results.items()} == {"1": "lookalike", "2": "doubtful"}
    assert results["1"].confusable == ("2",)
    assert all("--min-score" in result.reason for result in results.values())
    (scene,) = read_document(tmp_path, [*detections, make_detection(18, MIDDLE_BOX, 0.9)], categories="coco")
    assert get_description_texts(scene)["1"] == "the leftmost dog"
    assert get_description_texts(*read_document(tmp_path, detections, categories="coco", min_score=0.8)) == {
        "1": "the dog"
    }


def test_detections_take_names_and_image_sizes_from_categories_file(tmp_path):
    (tmp_path / "names.json").write_text(json.dumps(make_coco_document()))
    (scene,) = read_document(tmp_path, [make_detection(2, LEFT_BOX, 0.9)], categories=tmp_path / "names.json")
    assert (get_description_texts(scene), scene.image.width) == ({"1": "the dog"}, 640)


def test_margin_without_image_size_does_not_shrink_to_the_boxes(tmp_path):
    detections = [
        make_detection(47, [10, 10, 10, 50], 0.9),
        make_detection(47, [22, 10, 10, 50], 0.9),
    ]
    assert get_description_texts(read_document(tmp_path, detections, categories="coco")[0]) == {
        "1": "lookalike",
        "2": "lookalike",
    }


def test_numeric_categories_require_categories_option(tmp_path):
    (record,) = read_document(tmp_path, [make_detection(1, LEFT_BOX, 0.9)])
    assert isinstance(record, InvalidRecord) and "--categories coco" in record.error


def test_single_detection_outside_list_is_rejected(tmp_path):
    (record,) = read_document(tmp_path, make_detection(1, LEFT_BOX, 0.9), categories="coco")
    assert "one JSON list" in record.error


def test_invalid_first_detection_does_not_prevent_format_detection(tmp_path):
    invalid_record, valid_scene = read_document(
        tmp_path, [{"score": 0.4}, make_detection(18, LEFT_BOX, 0.9)], categories="coco"
    )
    assert '[0]: the key "image_id" is missing' in invalid_record.error
    assert get_description_texts(valid_scene) == {"2": "the dog"}


def test_near_identical_boxes_merge_only_if_categories_differ(tmp_path):
    van_box, similar_box, names = [100, 100, 200, 100], [105, 105, 190, 90], ("car", "truck")
    assert (
        len(
            read_document(tmp_path, make_coco_document(("car", van_box), ("truck", similar_box), names=names))[
                0
            ].objects
        )
        == 1
    )
    assert (
        len(read_document(tmp_path, make_coco_document(("car", van_box), ("car", similar_box), names=names))[0].objects)
        == 2
    )


@pytest.mark.parametrize(
    ("keyboard_box", "expected_text"), [([120, 260, 150, 40], "the monitor"), ([480, 420, 150, 40], "the TV")]
)
def test_tv_near_keyboard_is_called_monitor_and_keeps_category(tmp_path, keyboard_box, expected_text):
    (scene,) = read_document(
        tmp_path, make_coco_document(("tv", [100, 100, 200, 140]), ("keyboard", keyboard_box), names=("tv", "keyboard"))
    )
    result = Describer(scene).describe("1")
    assert (result.text, result.category) == (expected_text, "tv")
    assert Checker(scene).check("the tv", "1").verdict == "unique"


def test_composed_and_decomposed_accents_give_same_name(tmp_path):
    for name in "caf\u00e9-table", "cafe\u0301-table":
        assert get_description_texts(*read_document(tmp_path, make_coco_document((name, LEFT_BOX), names=(name,)))) == {
            "1": "the caf\u00e9 table"
        }
