"""ROS Detection3DArray messages."""

import json
from types import SimpleNamespace

import pytest
import yaml

from solver import Describer, Dialogue, InputError, Pose, check, read_scenes
from solver.formats.scenes.loader import load_scene
from tests.engine_files import make_detection, make_ros_message

LEFT_MUG, RIGHT_MUG = make_detection("mug", (1, 0.4, 0), id="l"), make_detection("mug", (1, -0.4, 0), id="r")
MESSAGE = make_ros_message([RIGHT_MUG, LEFT_MUG])


def test_message_object_and_its_json_give_equal_scenes():
    message_object = json.loads(json.dumps(MESSAGE), object_hook=lambda fields: SimpleNamespace(**fields))
    assert load_scene(message_object).objects == load_scene(MESSAGE).objects
    assert check(message_object, "the mug on the left").referents == ("l",)


def test_topic_echo_gives_one_scene_per_message(tmp_path):
    (path := tmp_path / "echo.txt").write_text(f"{yaml.dump(MESSAGE)}---\n{yaml.dump(make_ros_message([]))}---\n")
    assert [(scene.id, len(scene.objects)) for scene in read_scenes(path)] == [("echo-1", 2), ("echo-2", 0)]


def test_older_layout_has_class_ids_alternatives_and_tracking_ids():
    results = [{"id": 45, "score": 0.3}, {"id": 41, "score": 0.6}, {"id": 0, "score": 0.1}]
    message = make_ros_message([{"results": results, "bbox": LEFT_MUG["bbox"], "tracking_id": "t7"}])
    (cup,) = next(read_scenes(message, categories="coco80")).objects
    assert (cup.id, cup.type, cup.also) == ("t7", "cup", ("bowl",))


@pytest.mark.parametrize(("scores", "expected"), [((0.9, 0.3, 0.1), [False, True]), ((0, 0, 0), [False] * 3)])
def test_scores_are_thresholded_unless_all_are_unset(scores, expected):
    message = make_ros_message([make_detection("mug", (1, y, 0), score=score) for y, score in enumerate(scores)])
    assert [scene_object.doubtful for scene_object in load_scene(message).objects] == expected


def test_optical_frame_has_x_right_y_down_and_z_forward():
    optical = make_ros_message([make_detection("box", (-0.4, -0.2, 1), (0.1, 0.2, 0.3))], "camera_color_optical_frame")
    body = make_ros_message([make_detection("box", (1, 0.4, 0.2), (0.3, 0.1, 0.2))])
    assert load_scene(optical) == load_scene(body)


def test_pose_of_hypothesis_replaces_unset_box():
    detection = make_detection("mug", (0, 0, 0), (0, 0, 0), (0, 0, 0, 0), id="a")
    detection["results"][0]["pose"] = {"pose": {"position": {"x": 1, "y": 2, "z": 3}}, "covariance": [0] * 36}
    assert load_scene(make_ros_message([detection])).get_position("a") == (1, 2, 3)


def test_next_message_keeps_poses_that_were_set():
    message = make_ros_message([RIGHT_MUG, LEFT_MUG], "map")
    assert check(message, "the mug on the left").verdict == "ambiguous"
    describer = Describer(message).update(viewer=Pose((3, 0), 180)).update(scene=message).update(scene=message)
    assert Dialogue(describer).hear("the mug on the left").referents == ("r",)


def test_untracked_object_keeps_its_id_when_detections_are_reordered():
    left, right, new = (make_detection("mug", position) for position in ((1, 0.4, 0), (1, -0.4, 0), (5, 0, 0)))
    dialogue = Dialogue(make_ros_message([left, right]))
    assert dialogue.hear("the left mug").referents == ("1",)
    dialogue.update(scene=make_ros_message([new, right, make_detection("mug", (1, 0.42, 0))]))
    assert [scene_object.id for scene_object in dialogue.scene.objects] == ["3", "2", "1"]
    assert dialogue.scene.get_position(*dialogue.hear("pick it up").referents) == (1, 0.42, 0)


@pytest.mark.parametrize(
    ("detections", "message"),
    [
        ([make_detection("41", (1, 0, 0))], r"detections\[0\]: the class id 41 has no name.*categories="),
        ([LEFT_MUG, "..."], "--full-length"),
        ([LEFT_MUG, RIGHT_MUG | {"header": {"frame_id": "map"}}], r"different frames \(base_link, map\)"),
        ([{"bbox": {"center": {}, "size_x": 3}}], r'detections\[0\].bbox: the key "size" is missing'),
    ],
)
def test_unusable_message_is_refused(detections, message):
    with pytest.raises(InputError, match=message):
        load_scene(make_ros_message(detections))
