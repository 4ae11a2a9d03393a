"""Selection of the scenes and targets to describe."""

from collections.abc import Iterator
from itertools import chain

from msgspec import Struct

from solver.batch.work_items import WorkItem
from solver.common.errors import InputError
from solver.formats.scenes.loader import UnreadableFile, parse_source
from solver.formats.scenes.source import DocumentSource, InvalidRecord, SceneOrError
from solver.scene.model import Scene, Viewer, make_unknown_id_error

Target = str | tuple[str, ...]


class UntargetedScene(InvalidRecord, frozen=True):
    """A scene that has no target of its own, when the filter selects none either."""


class DescribeRequest(Struct):
    """Targets to describe. `is_first_for_scene` is false if a previous work item had targets of the same scene."""

    scene: Scene
    targets: list[Target]
    is_first_for_scene: bool = True


class SkippedScene(Struct):
    """A scene that is not the requested one, or lacks the requested target."""

    record: SceneOrError
    location: str


class TargetFilter(Struct, frozen=True):
    """Selects `all` objects, or the set `target` in each scene that has it, or else each scene's own target.

    `scene` keeps only the scene with that id. `viewer` and `margin` override the scenes' own values. `format` is the
    input format, or None to detect it. With `skips_doubtful`, `all` leaves out doubtful objects.
    """

    all: bool = False
    target: tuple[str, ...] = ()
    scene: str | None = None
    viewer: Viewer | None = None
    margin: float | None = None
    format: str | None = None
    skips_doubtful: bool = False

    def iter_requests(self, work_item: WorkItem) -> Iterator[DescribeRequest | InvalidRecord | SkippedScene]:
        """Yield a request, an InvalidRecord or a SkippedScene for each record of `work_item`, parsing it if needed."""
        payload = work_item.payload
        for record in parse_source(payload, self.format) if isinstance(payload, DocumentSource) else [payload]:
            if isinstance(record, InvalidRecord):
                is_selected = self.scene in (None, record.scene_id) or isinstance(record, UnreadableFile)
                yield record if is_selected else SkippedScene(record, work_item.location)
            elif self.scene not in (None, record.id):
                yield SkippedScene(record, work_item.location)
            elif self.all:
                targets: list[Target] = [
                    scene_object.id
                    for scene_object in record.objects[work_item.start : work_item.stop]
                    if scene_object.is_individual and not (self.skips_doubtful and scene_object.doubtful)
                ]
                yield DescribeRequest(record, targets, is_first_for_scene=not work_item.start)
            elif self.target:
                target_ids, known_ids = self.resolve_target_ids(record)
                if known_ids.issuperset(target_ids):
                    yield DescribeRequest(record, [target_ids])
                else:
                    skipped_scene = SkippedScene(record, work_item.location)
                    yield (
                        InvalidRecord(record.id, self.format_no_match_error(skipped_scene))
                        if work_item.is_interactive
                        else skipped_scene
                    )
            elif record.target:
                yield DescribeRequest(record, [record.target])
            else:
                cause = f'the scene "{record.id}" names no target; choose one with --target ID, or ask for --all'
                yield UntargetedScene(record.id, f"{work_item.location}: {cause}")

    def peek_requests(
        self, work_items: Iterator[WorkItem]
    ) -> tuple[list[DescribeRequest | InvalidRecord], Iterator[WorkItem]]:
        """Return the first two requests, or all if there are fewer, and `work_items` restored except for skipped ones.

        It does not read past an invalid record whose sender may be waiting for the reply. Raises InputError if every
        scene is skipped, or if the input starts with two scenes that have no target.
        """
        requests: list[DescribeRequest | InvalidRecord] = []
        consumed_items, skipped_scene = [], None
        for work_item in work_items:
            previous_count = len(requests)
            for request in self.iter_requests(work_item):
                if isinstance(request, SkippedScene):
                    skipped_scene = self.select_closest_match(skipped_scene, request)
                else:
                    requests.append(request)
            consumed_items += [work_item] * (len(requests) > previous_count)
            if len(requests) > 1 or (requests and work_item.is_interactive and isinstance(requests[0], InvalidRecord)):
                break
        if skipped_scene and not requests:
            raise InputError(self.format_no_match_error(skipped_scene))
        if len(requests) > 1 and isinstance(requests[0], UntargetedScene) and isinstance(requests[1], UntargetedScene):
            raise InputError(requests[0].error)
        return requests[:2], chain(consumed_items, work_items)

    def select_closest_match(self, previous: SkippedScene | None, current: SkippedScene | None) -> SkippedScene | None:
        """Return whichever of two skipped scenes should be named in the error if no scene is selected.

        The scene with the requested id is preferred, then an invalid record, then `previous`.
        """

        def score_match(skipped_scene: SkippedScene) -> int:
            return 1 if isinstance(skipped_scene.record, InvalidRecord) else 2 * (skipped_scene.record.id == self.scene)

        return max(filter(None, (previous, current)), key=score_match, default=None)

    def format_no_match_error(self, skipped_scene: SkippedScene) -> str:
        """Return the error message for an input whose scenes were all skipped, citing `skipped_scene`."""
        if isinstance(skipped_scene.record, InvalidRecord):
            return f'{skipped_scene.record.error}; and no readable scene has the id "{self.scene}"'
        if self.scene not in (None, skipped_scene.record.id):
            hint = f'one has the id "{skipped_scene.record.id}"'
            return f'{skipped_scene.location}: no scene has the id "{self.scene}" ({hint})'
        target_ids, known_ids = self.resolve_target_ids(skipped_scene.record)
        missing_id = next(target_id for target_id in target_ids if target_id not in known_ids)
        return f"{skipped_scene.location}: {make_unknown_id_error('target', missing_id, skipped_scene.record.objects)}"

    def resolve_target_ids(self, scene: Scene) -> tuple[tuple[str, ...], set[str]]:
        """Return the requested target ids, and all object ids and aliases of `scene`.

        Each item of `target` is split at commas, unless it is an object's id as a whole.
        """
        known_ids = {
            object_id for scene_object in scene.objects for object_id in (scene_object.id, *scene_object.aliases)
        }
        target_ids = []
        for target_text in self.target:
            parts = [part.strip() for part in target_text.split(",") if part.strip()]
            target_ids += [target_text] if target_text in known_ids or not parts else parts
        return tuple(target_ids), known_ids


def apply_scene_overrides(scene: Scene, viewer: Viewer | None, margin: float | None) -> Scene:
    """Return `scene` with `viewer` and `margin` replaced, each unless it is None."""
    scene = scene if viewer is None else scene.with_viewer(viewer)
    return scene if margin is None else scene.with_fields(margin=margin)
