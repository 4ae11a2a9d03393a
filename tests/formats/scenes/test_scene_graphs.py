import pytest

from solver.api.describer import Describer
from tests.formats.scenes.documents import describe_objects, get_description_texts, make_gqa_document, read_document

LEFT_BOX, RIGHT_BOX = [50, 100, 100, 300], [400, 100, 100, 300]
MIDDLE_BOX = [225, 100, 100, 300]


def make_visual_genome_graph(*objects, relationships=(), image_id=3):
    """Return a Visual Genome graph of `objects`, each (names, box), with ids from 1."""
    return {
        "image_id": image_id,
        "objects": [
            {"object_id": object_id, "names": names, **dict(zip("xywh", box, strict=True))}
            for object_id, (names, box) in enumerate(objects, 1)
        ],
        "relationships": [
            {"subject_id": subject_id, "predicate": predicate, "object_id": landmark_id}
            for subject_id, predicate, landmark_id in relationships
        ],
    }


def test_duplicate_boxes_merge_under_most_specific_name_and_keep_ids(tmp_path):
    (scene,) = read_document(
        tmp_path, make_gqa_document(("person", LEFT_BOX), ("man", [55, 105, 90, 280]), ("guy", [50, 110, 100, 270]))
    )
    assert get_description_texts(scene) == {"1": "the man"}
    assert Describer(scene).describe("3").target == ("1",)


@pytest.mark.parametrize("other_name", ["man", "guy"])
def test_synonyms_of_man_are_certain_distractors(tmp_path, other_name):
    (scene,) = read_document(tmp_path, make_gqa_document(("man", LEFT_BOX), (other_name, RIGHT_BOX)))
    assert get_description_texts(scene) == {"1": "the man on the left", "2": f"the {other_name} on the right"}


@pytest.mark.parametrize("other_name", ["person", "skier"])
def test_names_that_may_apply_to_man_are_doubtful_distractors(tmp_path, other_name):
    # A man is certainly a person, but only possibly a skier. A person or a skier is only possibly a man.
    objects = ("man", LEFT_BOX), (other_name, RIGHT_BOX)
    (scene,) = read_document(tmp_path, make_gqa_document(*objects))
    assert get_description_texts(scene) == {"1": "the person on the left", "2": "the person on the right"}
    (scene,) = read_document(tmp_path, make_gqa_document(*objects, ("man", MIDDLE_BOX)))
    assert get_description_texts(scene)["1"] == "the leftmost man"


def test_object_of_unknown_type_is_distractor_for_general_noun(tmp_path):
    (scene,) = read_document(tmp_path, make_gqa_document(("food", LEFT_BOX), ("burrito", RIGHT_BOX)))
    assert get_description_texts(scene)["1"] == "the food on the left"


def test_related_boxes_are_not_merged(tmp_path):
    boxes = ("man", LEFT_BOX), ("man", [60, 100, 100, 300])
    assert len(read_document(tmp_path, make_gqa_document(*boxes))[0].objects) == 1
    assert len(read_document(tmp_path, make_gqa_document(*boxes, relations=[(1, "behind", 2)]))[0].objects) == 2


def test_surface_regions_merge_but_nested_person_boxes_do_not(tmp_path):
    street_box, road_box = [0, 200, 500, 200], [350, 220, 250, 150]
    assert get_description_texts(
        *read_document(tmp_path, make_gqa_document(("street", street_box), ("road", road_box)))
    ) == {"1": "the street"}
    assert len(read_document(tmp_path, make_gqa_document(("sky", LEFT_BOX), ("sky", RIGHT_BOX)))[0].objects) == 1
    assert (
        len(read_document(tmp_path, make_gqa_document(("man", LEFT_BOX), ("man", [60, 110, 50, 100])))[0].objects) == 2
    )


def test_plural_box_implies_unseen_distractors(tmp_path):
    assert (
        get_description_texts(*read_document(tmp_path, make_gqa_document(("tree", LEFT_BOX), ("trees", RIGHT_BOX))))[
            "1"
        ]
        == "unseen"
    )
    assert (
        get_description_texts(*read_document(tmp_path, make_gqa_document(("trees", LEFT_BOX), ("trees", RIGHT_BOX))))[
            "1"
        ]
        == "unseen"
    )
    assert get_description_texts(*read_document(tmp_path, make_gqa_document(("trees", RIGHT_BOX)))) == {
        "1": "the trees"
    }


def test_clothing_and_body_parts_imply_unseen_distractors(tmp_path):
    man, shirt = ("man", LEFT_BOX), ("shirt", [60, 150, 80, 100])
    assert get_description_texts(*read_document(tmp_path, make_gqa_document(man, shirt)))["2"] == "the shirt"
    assert (
        get_description_texts(*read_document(tmp_path, make_gqa_document(man, shirt, ("man", RIGHT_BOX))))["2"]
        == "unseen"
    )
    assert (
        get_description_texts(*read_document(tmp_path, make_gqa_document(man, ("arm", [60, 150, 20, 100]))))["2"]
        == "unseen"
    )


def test_only_conflicting_attribute_excludes_distractor(tmp_path):
    document = make_gqa_document(("car", LEFT_BOX, "red"), ("car", RIGHT_BOX, "shiny"))
    # The shiny car may be red, so "the red car" is ambiguous. It is certainly a car, so it gives a side to "the car".
    assert get_description_texts(*read_document(tmp_path, document))["1"] == "the car on the left"
    document = make_gqa_document(("car", LEFT_BOX, "red"), ("car", RIGHT_BOX, "Dark blue"))
    assert get_description_texts(*read_document(tmp_path, document))["1"] == "the red car"


def test_color_attribute_is_not_used_for_person(tmp_path):
    assert get_description_texts(*read_document(tmp_path, make_gqa_document(("man", LEFT_BOX, "white")))) == {
        "1": "the man"
    }


@pytest.mark.parametrize(("distractor_box", "is_excluded"), [([230, 100, 100, 300], False), (RIGHT_BOX, True)])
def test_missing_relation_excludes_distractor_only_if_geometry_refutes_it(tmp_path, distractor_box, is_excluded):
    document = make_gqa_document(
        ("man", LEFT_BOX), ("man", distractor_box), ("kite", [140, 200, 100, 100]), relations=[(1, "holding", 3)]
    )
    describer = Describer(read_document(tmp_path, document)[0])
    knowledge = describer.get_context(None).knowledge
    assert bool(knowledge.relations.find_excluded("holding", 2) & 0b10) == is_excluded
    assert not knowledge.compute_negated_relation_extension("holding", "kite").fits


def test_relations_are_normalized_and_dropped_if_boxes_contradict_them(tmp_path):
    objects = ("man", LEFT_BOX), ("hat", [70, 90, 50, 40]), ("bench", [0, 350, 200, 100]), ("dog", RIGHT_BOX)
    edges = [(2, "ON", 1), (1, "sitting on", 3), (4, "on", 3), (1, "to the left of", 4), (1, "near", 99)]
    (scene,) = read_document(tmp_path, make_gqa_document(*objects, relations=edges))
    assert set(scene.relations) == {("1", "wearing", "2"), ("1", "on", "3")}


def test_visual_genome_object_is_distractor_under_each_name(tmp_path):
    objects = (["calendar", "Poster"], LEFT_BOX), (["poster"], RIGHT_BOX)
    (scene,) = read_document(tmp_path, [make_visual_genome_graph(*objects)])
    result = describe_objects(scene)["2"]
    assert (result.cause, result.confusable) == ("lookalike", ("1",))
    (scene,) = read_document(tmp_path, [make_visual_genome_graph(*objects, (["poster"], MIDDLE_BOX))])
    assert (scene.id, get_description_texts(scene)["2"]) == ("3", "the rightmost poster")


def test_single_visual_genome_graph_equals_list_of_one(tmp_path):
    graph = make_visual_genome_graph((["cup"], [60, 100, 20, 20]), (["table"], LEFT_BOX), relationships=[(1, "ON", 2)])
    assert read_document(tmp_path, graph) == read_document(tmp_path, [graph])
    assert read_document(tmp_path, graph)[0].relations == (("1", "on", "2"),)


def test_invalid_graph_is_one_invalid_record(tmp_path):
    invalid_record, empty_scene, valid_scene = read_document(
        tmp_path,
        [
            make_visual_genome_graph(([], LEFT_BOX)),
            make_visual_genome_graph(image_id=4),
            make_visual_genome_graph((["dog"], LEFT_BOX), image_id=5),
        ],
    )
    assert (invalid_record.scene_id, empty_scene.objects, get_description_texts(valid_scene)) == (
        "3",
        (),
        {"1": "the dog"},
    )
    assert invalid_record.error.endswith("[0]: object 1 has no name")
    invalid_record, valid_scene = read_document(tmp_path, {"6": None} | make_gqa_document(("dog", LEFT_BOX)))
    assert (invalid_record.scene_id, get_description_texts(valid_scene)) == ("6", {"1": "the dog"})
