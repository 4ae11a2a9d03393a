"""Videos and custom columns in files that supervision's own sinks write."""

import numpy as np
import pytest

from solver.common.errors import InputError
from solver.formats.scenes.loader import read_scenes

supervision = pytest.importorskip("supervision", reason="the extra `dev` is not installed")


@pytest.fixture(params=["CSVSink", "JSONSink"])
def write_frames(request, tmp_path):
    """Return a function that saves a frame of two dogs for each mapping of custom data, and returns the file."""

    def write(*custom_data, data=(), **fields):
        path = tmp_path / f"detections.{request.param.removesuffix('Sink').lower()}"
        boxes = np.array([[50.0, 100, 150, 300], [450, 100, 550, 300]])
        detections = supervision.Detections(boxes, data={"class_name": np.array(["dog"] * 2), **dict(data)}, **fields)
        with getattr(supervision, request.param)(str(path)) as sink:
            for frame_data in custom_data:
                sink.append(detections, frame_data)
        return path

    return write


def count_objects(path, **options):
    return {scene.id: len(scene.objects) for scene in read_scenes(path, **options)}


@pytest.mark.parametrize(
    ("custom_data", "expected_ids"),
    [
        ([{"file_name": "v.mp4", "frame_index": index} for index in (0, 1)], ["v.mp4-0", "v.mp4-1"]),
        ([{"Frame Idx": index, "seconds": index / 30} for index in (0, 1)], ["0", "1"]),
        ([{"camera": name, "frame": 0} for name in ("hall", "yard")], ["hall-0", "yard-0"]),
        ([{"image": name, "frame": index} for index, name in enumerate(["a.jpg", "b.jpg"])], ["a.jpg", "b.jpg"]),
        ([{"model": "small"}], ["detections"]),
    ],
)
def test_known_columns_identify_frames(write_frames, custom_data, expected_ids):
    assert count_objects(write_frames(*custom_data)) == dict.fromkeys(expected_ids, 2)


@pytest.mark.parametrize(
    ("custom_data", "frame_column", "expected_frame_count"),
    [
        ([{"tick": 0}, {"tick": 1}], "tick", 2),
        ([{"file": "v.mp4", "tick": 0}, {"file": "v.mp4", "tick": 1}], "file,tick", 2),
        ([{"clip": clip, "frame": frame} for clip in "ab" for frame in (0, 1)], "frame,clip", 4),
    ],
)
def test_unknown_column_needs_the_frame_column_option(write_frames, custom_data, frame_column, expected_frame_count):
    path = write_frames(*custom_data)
    with pytest.raises(InputError, match=f"--frame-column {frame_column} if"):
        count_objects(path)
    assert list(count_objects(path, frame_column=frame_column).values()) == [2] * expected_frame_count


def test_column_of_each_detection_does_not_split_a_frame(write_frames):
    data = {"speed": np.array([3, 4])}
    assert count_objects(write_frames({"frame": 0}, data=data)) == {"0": 2}
    assert count_objects(write_frames({}, data=data), frame_column="none") == {"detections": 2}
    with pytest.raises(InputError, match='unknown name "sped"'):
        count_objects(write_frames({}, data=data), frame_column="sped")


def test_repeated_tracker_id_without_frame_column_is_refused(write_frames):
    with pytest.raises(InputError, match="several frames"):
        count_objects(write_frames({}, {}, tracker_id=np.array([1, 2])))


def test_json_sink_without_detections_is_an_empty_scene(tmp_path):
    with supervision.JSONSink(str(tmp_path / "empty.json")) as sink:
        sink.append(supervision.Detections.empty(), {"frame": 0})
    assert count_objects(tmp_path / "empty.json") == {"empty": 0}
