"""The descriptions that are and are not generated for photographs under the default cost model."""

import random

import pytest

from solver import Checker, Describer
from solver.api.cross_check import CrossChecker
from solver.batch.diverse_descriptions import DiverseDescriber
from solver.scene.source_image import SourceImage
from tests.formats.scenes.documents import make_coco_document, read_document


def test_ordinal_costs_more_among_overlapping_boxes(tmp_path):
    def describe_fourth_of_nine(spacing):
        boxes = ([spacing * index, 50, 60, 400] for index in range(9))
        return Describer(*read_document(tmp_path, make_coco_document(*(("dog", box) for box in boxes)))).describe("4")

    assert describe_fourth_of_nine(65).text == "the fourth dog from the left"
    assert describe_fourth_of_nine(35).cost > describe_fourth_of_nine(65).cost + 2


def test_box_containing_another_is_distinguished_by_size(tmp_path):
    (scene,) = read_document(tmp_path, make_coco_document(("dog", [100, 50, 400, 380]), ("dog", [110, 220, 200, 210])))
    assert Describer(scene).describe("1").text == "the larger dog"


def describe_annotations(directory, *annotations):
    """Return each annotation's description under the default cost model, or the cause of its refusal."""
    return [
        result.text or result.cause
        for result in Describer(*read_document(directory, make_coco_document(*annotations))).describe_all()
    ]


def test_small_boxes_are_counted_only_in_regular_row(tmp_path):
    dogs = [("dog", [20 + 90 * index, 200, 50, 90]) for index in range(6)]
    assert describe_annotations(tmp_path, *dogs)[2] == "the third dog from the left"
    assert describe_annotations(tmp_path, *dogs, ("dog", [560, 100, 80, 300]))[2] == "too-hard"


def test_large_subject_is_described_where_small_one_is_refused(tmp_path):
    def describe_third_of_eleven(height):
        return describe_annotations(tmp_path, *(("dog", [40 * index, 50, 60, height]) for index in range(11)))[2]

    assert (describe_third_of_eleven(300), describe_third_of_eleven(60)) == ("the third dog from the left", "too-hard")


def test_two_overlapping_large_subjects_are_both_described(tmp_path):
    dogs = ("dog", [0, 40, 420, 400]), ("dog", [150, 60, 490, 400])
    assert describe_annotations(tmp_path, *dogs) == ["the dog on the left", "the dog on the right"]


def test_small_object_level_with_subject_is_not_in_background(tmp_path):
    large_person = "person", [380, 60, 110, 300]

    def is_in_background(box):
        (scene,) = read_document(tmp_path, make_coco_document(large_person, ("person", box)))
        return Describer(scene).get_context(None).knowledge.get_region_extension("background").fits == 0b10

    assert is_in_background([0, 130, 60, 40])
    assert not is_in_background([60, 290, 60, 40]) and not is_in_background([0, 250, 60, 40])


def test_background_is_not_combined_with_other_depth_words(tmp_path):
    boxes = [230, 50, 200, 420], [10, 100, 100, 180], [120, 40, 100, 130], [535, 90, 100, 180], [430, 20, 100, 130]
    describer = Describer(*read_document(tmp_path, make_coco_document(*(("dog", box) for box in boxes))))
    texts = [result.text or "" for name in "12345" for result in describer.top(name, 12)]
    background_texts = [text for text in texts if text.endswith("in the background")]
    assert background_texts and not any(
        word in text.split() for text in background_texts for word in ("front", "back", "nearest", "farthest")
    )


def test_small_object_just_beyond_large_object_is_not_rightmost(tmp_path):
    large_dogs = ("dog", [20, 150, 150, 150]), ("dog", [380, 150, 150, 150])
    assert describe_annotations(tmp_path, *large_dogs, ("dog", [525, 210, 45, 45]))[2] != "the rightmost dog"
    assert describe_annotations(tmp_path, *large_dogs, ("dog", [535, 200, 100, 100]))[2] == "the rightmost dog"


def test_person_crowd_member_size_is_at_most_crowd_height(tmp_path):
    def get_member_size(name):
        return (
            read_document(tmp_path, make_coco_document((name, [0, 100, 640, 60], {"iscrowd": 1})))[0].objects[0].crowd
        )

    assert (get_member_size("person"), get_member_size("dog")) == (60, 90)


@pytest.mark.parametrize(("left", "is_beside"), [(310, True), (240, False)])
def test_heavily_overlapping_boxes_are_not_next_to_each_other(tmp_path, left, is_beside):
    (scene,) = read_document(
        tmp_path, make_coco_document(("person", [200, 100, 100, 300]), ("dog", [left, 250, 200, 150]))
    )
    assert ("next-to" in Describer(scene).get_context(None).knowledge.relations.derive_relations(0, 1)) == is_beside


def test_small_box_at_image_edge_is_not_at_back(tmp_path):
    (scene,) = read_document(
        tmp_path, make_coco_document(("person", [380, 60, 110, 300]), ("person", [0, 250, 60, 40]))
    )
    texts = [result.text for result in DiverseDescriber(Describer(scene)).describe("2", 5)]
    assert texts[0] == "the person on the left" and not any("back" in text for text in texts)


def list_diverse_texts(directory, target, *annotations, **document_options):
    """Return the texts of up to eight diverse descriptions of `target` in an image with `annotations`."""
    describer = Describer(*read_document(directory, make_coco_document(*annotations, **document_options)))
    return [result.text for result in DiverseDescriber(describer).describe(target, 8)]


@pytest.mark.parametrize(("left", "is_smaller"), [(60, True), (0, False)])
def test_box_truncated_by_image_edge_is_not_called_smaller(tmp_path, left, is_smaller):
    texts = list_diverse_texts(tmp_path, "1", ("dog", [left, 250, 60, 100]), ("dog", [400, 150, 200, 200]))
    assert ("the smaller dog" in texts) == is_smaller


@pytest.mark.parametrize(("name", "has_depth"), [("cup", True), ("book", False)])
def test_higher_book_is_not_at_back(tmp_path, name, has_depth):
    texts = list_diverse_texts(tmp_path, "1", (name, [60, 200, 40, 60]), (name, [200, 300, 50, 80]), names=(name,))
    assert any("back" in text for text in texts) == has_depth


def test_foreground_ordinal_ignores_background_objects(tmp_path):
    foreground = [("person", [20 + 150 * index, 180, 120, 280]) for index in range(4)]
    background = [("person", [left, 170, 25, 55]) for left in (135, 290, 440, 600)]
    assert (
        describe_annotations(tmp_path, *foreground, *background)[1]
        == "the second person from the left in the foreground"
    )


@pytest.mark.parametrize(("distractor_left", "is_clear"), [(100, True), (210, False)])
def test_image_middle_requires_no_distractor_near_middle(tmp_path, distractor_left, is_clear):
    texts = list_diverse_texts(tmp_path, "1", ("cup", [290, 200, 60, 80]), ("cup", [distractor_left, 200, 60, 80]))
    assert ("the cup in the middle of the picture" in texts) == is_clear


def test_crowd_overlapping_image_middle_makes_middle_ambiguous(tmp_path):
    def get_verdict(width):
        document = make_coco_document(("person", [290, 200, 60, 80]), ("person", [0, 200, width, 80], {"iscrowd": 1}))
        return Checker(*read_document(tmp_path, document)).check("the person in the middle of the picture").verdict

    assert (get_verdict(200), get_verdict(300)) == ("unique", "ambiguous")


def test_color_is_not_combined_with_side_if_no_distractor_clearly_shares_it(tmp_path):
    cups = zip((20, 150, 280), ("maybe white", "white", "blue"), strict=True)
    texts = describe_annotations(
        tmp_path, *(("cup", [x, 200, 60, 80], {"attributes": {"color": color}}) for x, color in cups)
    )
    assert texts[1] == "the middle cup"


def test_diverse_texts_omit_padded_and_reworded_duplicates(tmp_path):
    texts = list_diverse_texts(tmp_path, "1", *(("cup", [left, 200, 60, 80]) for left in (20, 100, 500)))
    assert [text for text in texts if "leftmost" in text] == ["the leftmost cup"]
    texts = list_diverse_texts(tmp_path, "1", ("cup", [100, 330, 60, 70]), ("dog", [180, 300, 120, 100]))
    assert "the cup next to the dog" in texts and "the cup next to a dog" not in texts


@pytest.mark.parametrize("seed", range(12))
def test_backends_agree_on_photographs_and_text_resolves_to_target(tmp_path, seed):
    rng = random.Random(seed)
    foreground_boxes = [[20 + 150 * index + rng.randrange(30), 170 + rng.randrange(30), 110, 270] for index in range(4)]
    background_boxes = [[rng.randrange(600), 150 + rng.randrange(60), 30, 60] for _ in range(3)]
    extra_fields = [{"attributes": {"color": rng.choice(["red", "black", "maybe red"])}} for _ in range(7)]
    (scene,) = read_document(
        tmp_path,
        make_coco_document(
            *(
                ("dog", *box_and_fields)
                for box_and_fields in zip(foreground_boxes + background_boxes, extra_fields, strict=True)
            )
        ),
    )
    describer = Describer(scene, constructs=["attribute", "extreme", "ordinal", "place"])
    target = rng.choice("23")
    report = CrossChecker(["clingo", "pulp"]).check(describer, target)
    assert report.agrees
    assert Checker(scene).check(report.result.text, target).verdict == "unique"


@pytest.mark.parametrize(("top", "is_lower"), [(260, True), (120, False)])
def test_box_with_large_vertical_overlap_is_not_lower(tmp_path, top, is_lower):
    texts = list_diverse_texts(tmp_path, "2", ("cup", [40, 100, 60, 160]), ("cup", [500, top, 60, 160]))
    assert ("the cup at the bottom" in texts or "the lower cup" in texts) == is_lower


def test_diverse_texts_use_ordinal_only_in_best_description(tmp_path):
    cups = [("cup", [20 + 70 * index, 100 + 90 * index, 60, 60]) for index in range(4)]
    assert sum(" from the " in text for text in list_diverse_texts(tmp_path, "2", *cups)) == 1


def test_side_is_not_combined_with_middle_that_has_several_objects(tmp_path):
    lefts = 0, 35, 70, 105, 140, 285, 325, 470, 505, 540, 575, 610
    assert describe_annotations(tmp_path, *(("cup", [left, 200, 30, 60]) for left in lefts))[5] == "too-hard"


def check_text(directory, text, *annotations):
    """Return the verdict on `text` in an image with `annotations`, and the ids that it fits."""
    result = Checker(*read_document(directory, make_coco_document(*annotations))).check(text)
    return result.verdict, result.referents


@pytest.mark.parametrize(("left", "expected"), [(420, ("ambiguous", ("1", "2"))), (585, ("unique", ("2",)))])
def test_tiny_box_needs_greater_lead_over_large_one(tmp_path, left, expected):
    # The large box has 16 times the area, so the lead must be 4 * 2.3 margins of 19.2 pixels: 177 pixels.
    dogs = ("dog", [220, 200, 200, 200]), ("dog", [left, 220, 50, 50])
    assert check_text(tmp_path, "the dog on the right", *dogs) == expected
    assert check_text(tmp_path, "the dog on the left", *dogs) == ("unique", ("1",))


@pytest.mark.parametrize(("left", "is_in_corner"), [(480, True), (540, False)])
def test_corner_allows_distractor_that_is_far_off_on_other_axis(tmp_path, left, is_in_corner):
    # The second cup is higher by 0.25 of the image, and further right by 0.08 or 0.17.
    cups = ("cup", [430, 330, 100, 130]), ("cup", [left, 210, 100, 130]), ("cup", [200, 330, 100, 130])
    assert (check_text(tmp_path, "the bottom right cup", *cups) == ("unique", ("1",))) == is_in_corner
    assert ("the bottom right cup" in list_diverse_texts(tmp_path, "1", *cups)) == is_in_corner


def build_cup_scene(directory, side, is_measured):
    """Return a scene of a large red cup and one of unknown color, whose box has the given `side`."""
    cups = ("cup", [40, 200, 200, 200], {"attributes": {"color": "red"}}), ("cup", [400, 200, side, side])
    (scene,) = read_document(directory, make_coco_document(*cups))
    return scene.with_fields(source_image=SourceImage(None, False, {"1": frozenset(["color"] * is_measured)}))


@pytest.mark.parametrize(
    ("side", "is_measured", "is_excluded"), [(90, True, True), (110, True, False), (90, False, False)]
)
def test_only_measured_color_excludes_far_smaller_box_of_unknown_color(tmp_path, side, is_measured, is_excluded):
    scene = build_cup_scene(tmp_path, side, is_measured)
    assert (Checker(scene).check("the red cup").verdict == "unique") == is_excluded
    assert (Describer(scene).describe("1").text == "the red cup") == is_excluded


def test_far_smaller_box_of_unknown_color_is_not_described_by_negation(tmp_path):
    scene = build_cup_scene(tmp_path, 60, is_measured=True)
    assert Describer(scene, costs="equal", constructs=["attribute", "negation"]).describe("2").cause == "lookalike"
    assert Checker(scene).check("the red cup", "2").verdict == "ambiguous"


@pytest.mark.parametrize("seed", range(20))
def test_presolve_and_check_agree_on_boxes_of_uneven_sizes(tmp_path, seed):
    rng = random.Random(seed)
    boxes = [[rng.randrange(450), rng.randrange(300), *[rng.choice([30, 60, 120, 180])] * 2] for _ in range(6)]
    (scene,) = read_document(tmp_path, make_coco_document(*(("dog", box) for box in boxes)))
    describer = Describer(scene, costs="equal", constructs=["extreme", "ordinal"])
    for result in describer.describe_all():
        assert CrossChecker(["clingo", "pulp"]).check(describer, result.target).agrees
        assert not result.text or Checker(scene).check(result.text, result.target).verdict == "unique"


def test_small_box_that_is_largest_of_its_category_is_described(tmp_path):
    distant_dogs = [("dog", [left, 200, 30, 24]) for left in (20, 120, 400, 560)]
    assert describe_annotations(tmp_path, ("dog", [260, 320, 100, 70]), *distant_dogs)[0] != "too-hard"


@pytest.mark.parametrize(("top", "expected_text"), [(340, "the cup at the bottom"), (250, "the lower cup")])
def test_bottom_of_photograph_is_its_lowest_third(tmp_path, top, expected_text):
    cups = ("cup", [270, top, 100, 100]), ("cup", [270, 40, 100, 100])
    assert describe_annotations(tmp_path, *cups)[0] == expected_text
