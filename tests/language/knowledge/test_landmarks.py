"""The candidate landmarks of a referent."""

from solver import Describer, describe
from solver.costs.entry_features import list_candidate_choices


def make_crowded_scene(*extra_types):
    """Return two distant mugs with nine adjacent cabinets each, and objects of `extra_types` beyond the first nine."""
    objects = [{"id": f"mug{cluster}", "type": "mug", "position": [50 * cluster, 0]} for cluster in (0, 1)]
    objects += [
        {"id": f"cabinet{cluster}{index}", "type": "cabinet", "position": [50 * cluster, 0.3 + index / 100]}
        for cluster in (0, 1)
        for index in range(9)
    ]
    objects += [
        {"id": object_type, "type": object_type, "position": [0.6 + index / 100, 0]}
        for index, object_type in enumerate(extra_types)
    ]
    return {"objects": objects, "margin": 0.2, "reach": 2, "viewer": "none"}


def test_nearest_landmarks_are_eight_neighbors_plus_four_further_types():
    knowledge = Describer(make_crowded_scene("lamp", "door", "sink", "bed", "oven")).get_context(None).knowledge
    landmark_ids = [knowledge.things[index].id for index in knowledge.landmark_finder.find_nearest(0)]
    assert landmark_ids == [*(f"cabinet0{index}" for index in range(8)), "lamp", "door", "sink", "bed"]


def test_landmark_beyond_many_neighbors_of_one_type_is_found():
    assert describe(make_crowded_scene("lamp"), "mug0", costs="brief").text == "the mug next to the lamp"


def test_learned_model_gets_same_landmarks_as_grammar():
    scene = make_crowded_scene("lamp")
    scene["objects"][-1]["attributes"] = {"color": "red"}
    assert "landmark.color=red" in [
        str(candidate.choice) for candidate in list_candidate_choices(Describer(scene).get_context(None).knowledge, 0)
    ]


def test_between_may_use_third_and_fourth_nearest_landmarks():
    position_by_type = {"mug": [0, 0], "vase": [0, 0.4], "clock": [0, 0.5], "lamp": [-1, 0], "door": [1, 0]}
    objects = [
        {"id": object_type, "type": object_type, "position": position}
        for object_type, position in position_by_type.items()
    ]
    scene = {"objects": [*objects, {"id": "twin", "type": "mug", "position": [9, 0]}], "margin": 0.2, "reach": 2}
    assert describe(scene, "mug", costs="brief", constructs="between").text == "the mug between the lamp and the door"
