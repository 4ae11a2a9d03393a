"""ROS `vision_msgs/Detection3DArray` messages, as objects, YAML or JSON; see docs/formats.md."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any

import msgspec
from msgspec import Struct, field

from solver.common import serialization
from solver.common.errors import InputError
from solver.formats.scenes.categories import load_category_header
from solver.formats.scenes.confidence import DOUBTFUL_SCORE_FRACTION, get_min_score
from solver.formats.scenes.document_stream import iter_document_scenes
from solver.formats.scenes.native import to_scene
from solver.formats.scenes.source import DocumentSource, SceneOrError
from solver.scene.axes import AXES_BY_NAME, Vector, to_rotation_matrix
from solver.scene.model import Scene, check_scene_size

# The frames that REP 105 and common simulators fix to the world. The origin of any other frame is on the robot.
_WORLD_FRAME_NAMES = frozenset({"map", "odom", "world", "earth", "utm"})


class _Vector(Struct):
    x: float = 0.0
    y: float = 0.0
    z: float = 0.0


class _Quaternion(_Vector):
    w: float = 0.0


class _Pose(Struct):
    position: _Vector = field(default_factory=_Vector)
    orientation: _Quaternion = field(default_factory=_Quaternion)


class _PoseWithCovariance(Struct):
    pose: _Pose = field(default_factory=_Pose)


class _Hypothesis(Struct):
    class_id: str | int
    score: float = 0.0


class _Result(Struct):
    """A class hypothesis. Before ROS 2 Galactic, `id` and `score` took the place of `hypothesis`."""

    hypothesis: _Hypothesis | None = None
    id: str | int = ""
    score: float = 0.0
    pose: _PoseWithCovariance = field(default_factory=_PoseWithCovariance)

    def get_hypothesis(self) -> _Hypothesis:
        return self.hypothesis or _Hypothesis(self.id, self.score)


class _BoundingBox(Struct):
    center: _Pose
    size: _Vector


class _Header(Struct):
    frame_id: str | None = None


class _Detection(Struct):
    """One detection. Before ROS 2 Galactic, `id` was named `tracking_id`."""

    bbox: _BoundingBox
    results: list[_Result] = []
    header: _Header = field(default_factory=_Header)
    id: str | int | None = None
    tracking_id: str | int | None = None


class _Message(Struct):
    detections: list[_Detection]
    header: _Header = field(default_factory=_Header)


def to_plain_message(message: object) -> Any:
    """Return the fields of the object `message` that this reader uses, as dicts and lists."""
    try:
        return msgspec.to_builtins(msgspec.convert(message, _Message, strict=False, from_attributes=True))
    except msgspec.ValidationError as error:
        raise InputError(serialization.format_validation_error(error, _Message)) from None


def parse_scenes(source: DocumentSource) -> Iterator[SceneOrError]:
    """Yield a scene or an InvalidRecord for each message of `source`."""
    categories = source.options.get("categories")
    noun_by_class_id = {
        str(category.id): category.to_noun()
        for category in (() if categories is None else load_category_header(categories).categories)
    }
    min_score = get_min_score(source.options)
    return iter_document_scenes(
        source, lambda document, scene_id: _build_scene(document, scene_id, noun_by_class_id, min_score)
    )


def _build_scene(document: Any, scene_id: str, noun_by_class_id: Mapping[str, str], min_score: float) -> Scene:
    """Convert the message `document` to a scene, whose viewer is at the origin unless its frame is a world frame."""
    if isinstance(document, dict) and isinstance(records := document.get("detections"), list):
        check_scene_size(len(records), 0)
        if "..." in records:
            raise InputError("detections: the list is truncated; run ros2 topic echo with --full-length")
    message = serialization.convert_document(document, _Message)
    detections = message.detections
    # A detection's own header takes precedence over that of the array.
    frame_ids = {detection.header.frame_id or message.header.frame_id or "" for detection in detections}
    if len(frame_ids) > 1:
        raise InputError(f"detections: they are in different frames ({', '.join(sorted(frame_ids))}); transform them")
    frame_id = min(frame_ids, default=message.header.frame_id or "").lower()
    # A publisher that does not compute scores leaves all of them at 0.
    has_scores = any(result.get_hypothesis().score for detection in detections for result in detection.results)
    objects = []
    for index, (detection, id_fields) in enumerate(zip(detections, _iter_id_fields(detections), strict=True)):
        with serialization.prefix_errors(f"detections[{index}]"):
            results = sorted(detection.results, key=lambda result: -result.get_hypothesis().score)
            hypotheses = [result.get_hypothesis() for result in results]
            nouns = [
                _get_noun(str(hypothesis.class_id).strip(), noun_by_class_id)
                for rank, hypothesis in enumerate(hypotheses)
                if rank == 0 or hypothesis.score >= DOUBTFUL_SCORE_FRACTION * min_score * has_scores
            ] or ["object"]
            box = detection.bbox
            # Pose estimators leave the box at its default, and give the pose of each hypothesis.
            is_box_unset = box.center.position == box.size == _Vector()
            pose = results[0].pose.pose if results and is_box_unset else box.center
            objects.append(
                id_fields
                | _compute_geometry(pose, box.size, is_optical="optical" in frame_id)
                | {
                    "type": nouns[0],
                    "also": nouns[1:],
                    "score": hypotheses[0].score if has_scores and results else None,
                }
            )
    is_world_frame = not _WORLD_FRAME_NAMES.isdisjoint(frame_id.replace("/", "_").split("_"))
    viewer = "none" if is_world_frame else {"position": [0, 0], "heading": 0}
    return to_scene({"axes": "ros", "viewer": viewer, "objects": objects}, scene_id, min_score)


def _iter_id_fields(detections: list[_Detection]) -> Iterator[dict[str, Any]]:
    """Yield the `id` of each of `detections`: its tracking id if that is unique, else a number and `untracked`."""
    tracking_ids = [
        next((str(value) for value in (detection.id, detection.tracking_id) if value not in (None, "")), "")
        for detection in detections
    ]
    unique_ids = {tracking_id for tracking_id, uses in Counter(tracking_ids).items() if tracking_id and uses == 1}
    free_ids = (str(number) for number in count(1) if str(number) not in unique_ids)
    for tracking_id in tracking_ids:
        yield {"id": tracking_id} if tracking_id in unique_ids else {"id": next(free_ids), "untracked": True}


def _get_noun(class_id: str, noun_by_class_id: Mapping[str, str]) -> str:
    """Return the noun for `class_id`. Raises InputError for a number that `noun_by_class_id` lacks."""
    if class_id.isdecimal() and class_id not in noun_by_class_id:
        raise InputError(
            f"the class id {class_id} has no name; give --categories coco80, coco or a file of names "
            '(in Python, read_scenes(message, categories="coco80"))'
        )
    return noun_by_class_id.get(class_id, class_id or "object")


def _compute_geometry(pose: _Pose, size: _Vector, is_optical: bool) -> dict[str, Any]:
    """Return the position, extent and rotation of a box of `size` at `pose`, with x forward, y left and z up.

    An optical frame has x right, y down and z forward. The orientation gives no facing, because detectors that do not
    estimate it publish the identity or zeros.
    """
    x, y, z = msgspec.structs.astuple(pose.position)
    quaternion, sides = msgspec.structs.astuple(pose.orientation), msgspec.structs.astuple(size)
    matrix: tuple[Vector, ...] = to_rotation_matrix(quaternion if any(quaternion) else (0, 0, 0, 1))
    if is_optical:
        x, y, z = z, -x, -y
        matrix = (matrix[2], *(tuple(-value for value in row) for row in matrix[:2]))
    extent, rotation = AXES_BY_NAME["ros"].fit_upright_box(matrix, sides) if any(sides) else (None, None)
    return {"position": (x, y, z), "extent": extent, "rotation": rotation}
