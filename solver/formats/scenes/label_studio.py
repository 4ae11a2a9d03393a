"""Label Studio's JSON and JSON-MIN exports: a scene for each image of each task."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePosixPath
from typing import Any
from urllib.parse import parse_qs, unquote

import msgspec
from msgspec import Struct

from solver.common import serialization
from solver.common.errors import InputError
from solver.formats.scenes import label_studio_regions, shapes
from solver.formats.scenes.format_detection import get_first_nonspace
from solver.formats.scenes.label_studio_regions import Result
from solver.formats.scenes.scene_builder import ImageSceneBuilder
from solver.formats.scenes.source import DocumentSource, InvalidRecord, SceneOrError, decode_json
from solver.scene.model import Image, Scene
from solver.vision.image_paths import IMAGE_SUFFIXES

_LATEST_ANNOTATOR = "latest"


class _IdRecord(Struct):
    id: int | str | None = None


class _User(_IdRecord):
    email: str | None = None


class _Submission(Struct):
    """One annotator's annotation of a task, or one model's prediction."""

    result: list[Result] | None = None
    completed_by: int | str | _User | None = None
    model_version: str | None = None
    was_cancelled: bool | None = None
    ground_truth: bool | None = None
    updated_at: str | None = None

    def list_author_names(self) -> list[str]:
        """Return the annotator's id and email address, or the model's version."""
        user = self.completed_by if isinstance(self.completed_by, _User) else _User(self.completed_by)
        return [str(name) for name in (user.id, user.email, self.model_version) if name not in (None, "")]


class _Task(Struct):
    """A task. An export may list predictions by id only, and Label Studio 0.x calls annotations `completions`."""

    data: dict[str, Any]
    id: int | str | None = None
    annotations: list[_Submission] | None = None
    completions: list[_Submission] | None = None
    predictions: list[_Submission | int] | None = None


def parse_scenes(source: DocumentSource) -> Iterator[SceneOrError]:
    """Yield the scenes of each task in `source`, with the task's id, or an InvalidRecord for an invalid task."""
    is_list = get_first_nonspace(source.text) == "["
    raw_items = source.parse_json(list[msgspec.Raw]) if is_list else [source.parse_json(msgspec.Raw)]
    # JSON-MIN has an item for each annotation, so several items can belong to one task.
    items_by_task_id: dict[str, list[msgspec.Raw]] = defaultdict(list)
    for task_number, raw_item in enumerate(raw_items, 1):
        task_id = str(task_number) if is_list else source.stem
        try:
            stated_id = decode_json(raw_item, _IdRecord).id
        except InputError as error:
            yield InvalidRecord(task_id, f"{source.name}: [{task_number - 1}]: {error}")
        else:
            items_by_task_id[task_id if stated_id is None else str(stated_id)].append(raw_item)
    source.record_count, scene_builder = len(items_by_task_id), ImageSceneBuilder(source)
    for task_id, task_items in items_by_task_id.items():
        try:
            tasks = [_parse_task(raw_item) for raw_item in task_items]
            if any(_list_file_names(task.data) != _list_file_names(tasks[0].data) for task in tasks):
                raise InputError("tasks with different images have this id")
            yield from _build_scenes(task_id, tasks, source.options.get("annotator"), scene_builder)
        except InputError as error:
            yield InvalidRecord(task_id, f"{source.name}: task {task_id}: {error}")


def _parse_task(raw_item: msgspec.Raw) -> _Task:
    """Decode a task of the JSON export, or convert an item of JSON-MIN to a task with at most one annotation."""
    item = decode_json(raw_item, dict[str, Any])
    if isinstance(item.get("data"), dict):
        return serialization.convert_document(item, _Task)
    results = [
        value | {"from_name": name, "value": value}
        for name, values in item.items()
        if isinstance(values, list)
        for value in values
        if isinstance(value, dict)
    ]
    annotation = {"result": results, "completed_by": item.get("annotator"), "updated_at": item.get("updated_at")}
    return serialization.convert_document({"data": item, "annotations": [annotation]}, _Task)


def _select_submission(tasks: Sequence[_Task], annotator: object) -> _Submission:
    """Return the one annotation of `tasks` to read, or their prediction if nobody has annotated or skipped them.

    Several are never combined, since each marks the same objects. Those of `annotator` take priority, and then the
    ground truth. Raises InputError if several remain, unless `annotator` asks for the latest of them.
    """
    annotations = [annotation for task in tasks for annotation in task.annotations or task.completions or ()]
    predictions = [item for task in tasks for item in task.predictions or () if isinstance(item, _Submission)]
    submissions = [submission for submission in annotations or predictions if not submission.was_cancelled]
    requested = [submission for submission in submissions if str(annotator) in submission.list_author_names()]
    candidates = requested or [submission for submission in submissions if submission.ground_truth] or submissions
    if len(candidates) > 1 and not requested and annotator != _LATEST_ANNOTATOR:
        names = dict.fromkeys(name for submission in candidates for name in submission.list_author_names())
        raise InputError(
            f"it has {len(candidates)} {'annotations' if annotations else 'predictions'}; "
            f"choose one with --annotator {' or '.join([*names, _LATEST_ANNOTATOR])}"
        )
    submission = max(reversed(candidates), key=lambda candidate: candidate.updated_at or "", default=_Submission())
    # A region that an annotator accepted from a prediction keeps its score, but is no longer in doubt.
    for result in (submission.result or ()) if annotations else ():
        result.score = result.value.score = None
    return submission


def _build_scenes(
    task_id: str, tasks: Sequence[_Task], annotator: object, scene_builder: ImageSceneBuilder
) -> list[Scene]:
    """Return a scene for each image that has regions in the selected annotation of `tasks`, or one empty scene."""
    results_by_image: dict[tuple[str, int | None], list[Result]] = defaultdict(list)
    for result in _select_submission(tasks, annotator).result or ():
        if result.value.sequence is not None:
            raise InputError("it has video regions, and only regions of images are read")
        if result.value.has_geometry:
            results_by_image[result.to_name, result.item_index].append(result)
    file_names, scenes = _list_file_names(tasks[0].data), []
    for (tag_name, item_index), results in (results_by_image or {("", None): []}).items():
        is_only_image = len(file_names) <= 1 and len(results_by_image) <= 1
        if not (is_only_image or tag_name or item_index is not None) and results:
            raise InputError("it has several images, and JSON-MIN does not say which one a region is in; export JSON")
        suffixes = [] if is_only_image else [tag_name, *([] if item_index is None else [str(item_index)])]
        scene_id = "-".join(filter(None, [task_id, *suffixes]))
        file_name = next(iter(file_names.values()), None) if is_only_image else file_names.get((tag_name, item_index))
        width, height = (results[0].original_width, results[0].original_height) if results else (None, None)
        image = (
            Image(width, height, file_name)
            if width and height
            else scene_builder.find_image_metadata(scene_id, file_name)
        )
        labelled_shapes = label_studio_regions.parse_regions(results, image)
        annotations = shapes.build_annotations(labelled_shapes, scene_builder)
        scenes.append(scene_builder.build_instance_scene(scene_id, annotations, image))
    return scenes


def _list_file_names(data: Mapping[str, Any]) -> dict[tuple[str, int | None], str]:
    """Return the file name of each image URL in a task's `data`, by its key and its index in a list of images."""
    urls: dict[tuple[str, int | None], Any] = {}
    for key, value in data.items():
        urls |= (
            {(key, index): url for index, url in enumerate(value)} if isinstance(value, list) else {(key, None): value}
        )
    file_names = {key: _parse_file_name(url) for key, url in urls.items() if isinstance(url, str)}
    return {key: name for key, name in file_names.items() if name.lower().endswith(IMAGE_SUFFIXES)}


def _parse_file_name(url: str) -> str:
    """Return the relative path in `url`, which local storage has in the parameter `d`, or its last component."""
    path, _, query = url.partition("?")
    if local_paths := parse_qs(query).get("d"):
        return local_paths[0]
    return unquote(PurePosixPath(path).name) if "://" in path or path.startswith("/") else path
