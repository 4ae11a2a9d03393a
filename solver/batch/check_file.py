"""Checking a file of existing descriptions against their scenes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import Unpack

from msgspec import structs

from solver.api.check import Check, Checker
from solver.api.describer import Describer
from solver.api.speaker import Speaker, SpeakerOptions
from solver.batch.job import JobOutput
from solver.batch.runner import run_job, validate_job_count
from solver.batch.summary import Summary
from solver.batch.target_filter import TargetFilter, apply_scene_overrides
from solver.batch.work_items import WorkItem
from solver.common import serialization
from solver.common.bounded_cache import BoundedCache
from solver.common.errors import InputError, format_suggestion
from solver.formats.scenes.loader import read_records
from solver.formats.scenes.source import InvalidRecord, SceneOrError
from solver.formats.utterance_file import UtteranceRow, read_utterances
from solver.listener.model import ListenerSource, load_listener
from solver.scene.model import Scene, Viewer

# Utterances come in any order, so the checkers of recent scenes are cached, up to these scene and object totals.
_MAX_CACHED_SCENE_COUNT = 512
_MAX_CACHED_OBJECT_COUNT = 30_000


class SceneIndex:
    """Scenes by id, and the errors of invalid scene records. It must hold at least one valid scene."""

    def __init__(self, records: Iterable[SceneOrError]) -> None:
        """Index `records` by scene id. Raises InputError if none of them is a valid scene."""
        self._scenes_by_id: dict[str, list[Scene]] = defaultdict(list)
        self._error_by_scene_id: dict[str, str] = {}
        for record in records:
            if isinstance(record, InvalidRecord):
                self._error_by_scene_id[record.scene_id] = record.error
            else:
                self._scenes_by_id[record.id].append(record)
        if not self._scenes_by_id:
            raise InputError(next(iter(self._error_by_scene_id.values()), "there is no scene"))

    def get_scene(self, scene_id: str | None) -> Scene:
        """Return the scene with `scene_id`, which may be None if there is only one scene.

        Raises InputError if the id is unknown, is shared by several scenes, or belongs to an invalid record.
        """
        if scene_id is None and len(self._scenes_by_id) + len(self._error_by_scene_id) > 1:
            raise InputError(f'scene: there are several, so name one, such as "{next(iter(self._scenes_by_id))}"')
        scenes = next(iter(self._scenes_by_id.values())) if scene_id is None else self._scenes_by_id.get(scene_id, [])
        if scene_id is not None and not scenes:
            missing_message = (
                f'scene: no scene has the id "{scene_id}"{format_suggestion(scene_id, self._scenes_by_id)}'
            )
            raise InputError(self._error_by_scene_id.get(scene_id, missing_message))
        if len(scenes) > 1:
            raise InputError(
                f'scene: {len(scenes)} scenes have the id "{scenes[0].id}"; check one file of scenes at a time'
            )
        return scenes[0]


class CheckJob:
    """A BatchJob that checks utterances in any scenes. With `fixed_viewer`, an utterance's own viewer is ignored."""

    def __init__(
        self, speaker: Speaker, listener: ListenerSource = "default", fixed_viewer: bool = False, explain: bool = False
    ) -> None:
        """Create a job that checks texts with the lexicon of `speaker` and ranks referents with `listener`.

        `fixed_viewer` ignores the viewer of each utterance, and `explain` adds an explanation to each check.
        """
        self._speaker, self._listener = speaker, load_listener(listener)
        self._has_fixed_viewer, self._explain = fixed_viewer, explain
        self._checker_cache: BoundedCache[tuple[str, Viewer | None], Checker] = BoundedCache(
            _MAX_CACHED_OBJECT_COUNT, _count_objects, max_count=_MAX_CACHED_SCENE_COUNT
        )

    def check_utterance(self, scene: Scene, utterance: UtteranceRow) -> Check:
        """Check `utterance` in `scene`. Commas separate the ids in its target, as they do for `solve`."""
        checker = self._get_checker(scene, None if self._has_fixed_viewer else utterance.viewer)
        return checker.check(
            utterance.text,
            TargetFilter(target=utterance.targets).resolve_target_ids(scene)[0] or None,
            explain=self._explain,
        )

    def check_file(
        self, scenes: SceneIndex, path: str | Path, scene: str | None = None, target: Iterable[str] = (), jobs: int = 1
    ) -> Iterator[Check]:
        """Yield a Check for each description in `path`, in order, as it is read.

        `scene` and `target` are the defaults for rows that have none. `jobs` is the number of processes.
        """
        validate_job_count(jobs)
        work_items = (_build_work_item(scenes, utterance, scene, list(target)) for utterance in read_utterances(path))
        with closing(run_job(self, work_items, jobs)) as outputs:
            for output in outputs:
                yield from output.checks

    def process_items(self, work_items: Iterable[WorkItem]) -> JobOutput:
        return JobOutput(Summary(), checks=[self._check_item(work_item) for work_item in work_items])

    def _check_item(self, work_item: WorkItem) -> Check:
        """Check the utterance of `work_item`. An input error gives a Check with the verdict `invalid`."""
        utterance: UtteranceRow = work_item.utterance
        if isinstance(work_item.payload, InvalidRecord):
            return Check(work_item.payload.scene_id, utterance.text, "invalid", (), reason=work_item.payload.error)
        assert isinstance(work_item.payload, Scene)
        try:
            with serialization.track_input(utterance.location):
                return self.check_utterance(work_item.payload, utterance)
        except InputError as error:
            return Check(utterance.scene or "", utterance.text, "invalid", (), reason=str(error))

    def _get_checker(self, scene: Scene, viewer: Viewer | None) -> Checker:
        """Return the cached Checker for `scene` and `viewer`, creating it on a cache miss."""
        if (checker := self._checker_cache.get((scene.id, viewer))) is None:
            checker = Checker(Describer(apply_scene_overrides(scene, viewer, None), self._speaker), self._listener)
            self._checker_cache[scene.id, viewer] = checker
        return checker


def _count_objects(checker: Checker) -> int:
    return len(checker.describer.scene.objects)


def _build_work_item(
    scenes: SceneIndex, utterance: UtteranceRow | InvalidRecord, default_scene_id: str | None, default_target: list[str]
) -> WorkItem:
    """Pair `utterance`, with the defaults applied, with its scene, or with an InvalidRecord if that fails."""
    if isinstance(utterance, InvalidRecord):
        return WorkItem(utterance, utterance=UtteranceRow("", ""))
    utterance = structs.replace(
        utterance, scene=utterance.scene or default_scene_id, target=utterance.target or default_target
    )
    try:
        return WorkItem(scenes.get_scene(utterance.scene), utterance.location, utterance=utterance)
    except InputError as error:
        return WorkItem(
            InvalidRecord(utterance.scene or "", f"{utterance.location}: {error}"),
            utterance.location,
            utterance=utterance,
        )


def check_file(
    scenes: str | Path | Iterable[Scene],
    texts: str | Path,
    *,
    listener: ListenerSource = "default",
    jobs: int = 1,
    **options: Unpack[SpeakerOptions],
) -> Iterator[Check]:
    """Check each description in the file `texts` against `scenes`, and yield the results in order.

    A row that cannot be checked has the verdict `invalid`.
    """
    speaker = Speaker(**options)
    records = read_records(scenes, lexicon=speaker.lexicon) if isinstance(scenes, str | Path) else scenes
    return CheckJob(speaker, listener).check_file(SceneIndex(records), texts, jobs=jobs)
