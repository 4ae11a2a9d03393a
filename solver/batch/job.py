"""Jobs, which convert work items to rows. A job is self-contained and picklable, so it can run in any process."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, Protocol

from msgspec import Struct, structs

from solver.api.describer import MAX_TOP_COUNT, Describer
from solver.api.result import Result
from solver.api.speaker import Speaker
from solver.batch.summary import Summary
from solver.batch.target_filter import DescribeRequest, SkippedScene, Target, TargetFilter, apply_scene_overrides
from solver.batch.work_items import WorkItem
from solver.common.errors import BackendError, InputError
from solver.formats.scenes.source import InvalidRecord
from solver.scene.model import Scene, SceneObject
lazy from solver.batch.diverse_descriptions import DiverseDescriber
lazy from solver.batch.negatives import generate_negatives
lazy from solver.batch.target_sets import iter_target_sets
lazy from solver.situated.instruction import (
    generate_instructions,
    get_validated_verb,
    is_verb_meant_for,
    to_instruction_result,
)

# Encodes results as rows. The describer is that of their scene, or None for an invalid record.
RowEncoder = Callable[[Describer | None, list[Result]], bytes]
_DescribeFunction = Callable[[Target], list[Result]]


class JobOutput(Struct):
    """The output of `item_count` work items: `encoded_rows` if the job has a row encoder, and otherwise `results`.

    `input_checksum` and `processed_characters` are those of the last work item. `skipped_scene` is the closest match
    among the scenes that the target filter skipped. `checks` are the results of work items that have an utterance.
    """

    summary: Summary
    encoded_rows: bytes = b""
    results: list[Result] = []
    errors: list[str] = []
    skipped_scene: SkippedScene | None = None
    item_count: int = 0
    input_checksum: int = 0
    processed_characters: float = 0
    checks: list[Any] = []


class RowOptions(Struct, frozen=True):
    """The rows to produce for each target: the best description, the `top` cheapest, or `varied` diverse ones.

    With a `verb`, the text is a whole instruction, and "all objects" means those that the verb accepts. With `sets`, it
    also includes some sets of objects. `negatives` is the maximum number of negatives per description.
    """

    top: int | None = None
    varied: int | None = None
    explain: bool = False
    verb: str | None = None
    goal: str | None = None
    sets: bool = False
    negatives: int | None = None

    def __post_init__(self) -> None:
        """Raise InputError if two options conflict or a count is out of range."""
        if self.top is not None and self.varied is not None:
            raise InputError("ask for top or for varied descriptions, not both")
        if self.goal is not None and (self.verb is None or self.varied is not None):
            raise InputError("a goal needs a verb, and does not go with varied descriptions")
        for name, count in ("top", self.top), ("varied", self.varied), ("negatives", self.negatives or None):
            if count is not None and not 1 <= count <= MAX_TOP_COUNT:
                raise InputError(f"{name}: {count} is not between 1 and the limit of {MAX_TOP_COUNT:,}")


class BatchJob(Protocol):
    """A processor of work items that is pickled and sent to worker processes."""

    def process_items(self, work_items: Iterable[WorkItem]) -> JobOutput: ...


class DescribeJob:
    """A BatchJob that describes the targets that `target_filter` selects."""

    def __init__(
        self,
        speaker: Speaker,
        target_filter: TargetFilter,
        row_options: RowOptions,
        row_encoder: RowEncoder | None = None,
    ) -> None:
        """Create a job in which `speaker` produces the rows of `row_options` for the targets of `target_filter`.

        `row_encoder` converts the results to bytes. Without it, they are returned as objects.
        """
        self.speaker = speaker
        self.target_filter = target_filter
        self.row_options = row_options
        self.row_encoder = row_encoder
        self._goal_ids = [] if row_options.goal is None else [row_options.goal]
        if row_options.verb is not None:
            get_validated_verb(speaker.lexicon, row_options.verb, [], self._goal_ids)
        self._cached_describer: tuple[Scene, Describer] | None = None

    def __reduce__(self) -> tuple[type[DescribeJob], tuple[object, ...]]:
        return DescribeJob, (self.speaker, self.target_filter, self.row_options, self.row_encoder)

    def process_items(self, work_items: Iterable[WorkItem]) -> JobOutput:
        """Describe the selected targets of `work_items`, and return their combined output."""
        output, encoded_blocks = JobOutput(Summary()), []
        for work_item in work_items:
            for request in self.target_filter.iter_requests(work_item):
                if isinstance(request, DescribeRequest):
                    encoded_blocks.append(self._process_request(request, work_item.location, output))
                elif isinstance(request, InvalidRecord):
                    encoded_blocks.append(self._report_invalid_record(request, output))
                else:
                    output.skipped_scene = self.target_filter.select_closest_match(output.skipped_scene, request)
            output.item_count += 1
            output.input_checksum = work_item.input_checksum
            output.processed_characters = work_item.processed_characters
        output.encoded_rows = b"".join(encoded_blocks)
        return output

    def iter_targets(self, work_items: Iterable[WorkItem]) -> Iterator[tuple[Describer, Target] | InvalidRecord]:
        """Yield each selected target with its scene's describer, without describing it, and each InvalidRecord.

        Raises InputError at the end if the target filter skipped every scene.
        """
        skipped_scene, has_match = None, False
        for work_item in work_items:
            for request in self.target_filter.iter_requests(work_item):
                if isinstance(request, SkippedScene):
                    skipped_scene = self.target_filter.select_closest_match(skipped_scene, request)
                    continue
                has_match = True
                describer_or_error = (
                    request
                    if isinstance(request, InvalidRecord)
                    else self._get_describer(request.scene, work_item.location)
                )
                if isinstance(describer_or_error, InvalidRecord):
                    yield describer_or_error
                elif isinstance(request, DescribeRequest):
                    yield from ((describer_or_error, target) for target in request.targets)
        if skipped_scene and not has_match:
            raise InputError(self.target_filter.format_no_match_error(skipped_scene))

    def _get_describer(self, scene: Scene, location: str) -> Describer | InvalidRecord:
        """Return the describer of `scene` with the filter's overrides applied, or an InvalidRecord if that fails.

        The most recent describer is cached for the next work item of the same scene.
        """
        cached = self._cached_describer
        if cached is None or cached[0] is not scene:
            try:
                overridden_scene = apply_scene_overrides(scene, self.target_filter.viewer, self.target_filter.margin)
                self._cached_describer = cached = scene, Describer(overridden_scene, self.speaker)
            except InputError as error:
                return InvalidRecord(scene.id, f"{location}: {error}")
        return cached[1]

    def _process_request(self, request: DescribeRequest, location: str, output: JobOutput) -> bytes:
        """Describe the targets of `request`, add the counts and errors to `output`, and return the encoded rows."""
        describer = self._get_describer(request.scene, location)
        if isinstance(describer, InvalidRecord):
            return self._report_invalid_record(describer, output) if request.is_first_for_scene else b""
        summary, errors = Summary(scenes=int(request.is_first_for_scene)), []
        results: list[Result] = []
        describe = self._create_result_function(describer)
        for target in self._select_targets(request):
            try:
                rows = describe(target)
            except (InputError, BackendError) as error:
                errors.append(f"{location}: {error}")
                target_ids = (target,) if isinstance(target, str) else target
                results.append(Result(request.scene.id, target_ids, "invalid", error=errors[-1]))
                summary.invalid += 1
                continue
            if negative_count := self.row_options.negatives:
                for row in rows:
                    row.negatives = generate_negatives(describer, row, negative_count) if row.text else None
            results += rows
            # If the time limit interrupts a list of descriptions, its last row has the status `timeout`.
            if (last_row := rows[-1]).status == "ok":
                summary.described += 1
                summary.unproved += not rows[0].optimal
            else:
                cause = last_row.cause or last_row.status
                summary.refused[cause] = summary.refused.get(cause, 0) + 1
        try:
            encoded_rows = self._emit_results(describer, results, output)
        except (InputError, UnicodeError) as error:
            message = str(error) if isinstance(error, InputError) else "it holds text that is not valid Unicode"
            return self._report_invalid_record(InvalidRecord(request.scene.id, f"{location}: {message}"), output)
        output.summary.add(summary)
        output.errors += errors
        return encoded_rows

    def _create_result_function(self, describer: Describer) -> _DescribeFunction:
        """Return the function from a target to its rows: instructions if there is a verb, else descriptions."""
        top, varied, explain, verb, goal, *_ = structs.astuple(self.row_options)
        if verb is None:
            return self._create_describe_function(describer)
        if not varied:
            return lambda target: generate_instructions(describer, verb, target, goal, top, explain=explain)
        describe = self._create_describe_function(describer)

        def generate_varied_instructions(target: Target) -> list[Result]:
            best = generate_instructions(describer, verb, target)
            return (
                [to_instruction_result(describer, verb, result) for result in describe(target)]
                if best[0].text
                else best
            )

        return generate_varied_instructions

    def _select_targets(self, request: DescribeRequest) -> list[Target]:
        """Return the targets of `request`, adjusted if the filter selects all objects.

        In that case a verb keeps only the objects that it accepts, other than the goal; without a verb, `sets` adds the
        scene's target sets.
        """
        if self.row_options.verb is None or not self.target_filter.all:
            has_sets = self.row_options.sets and self.target_filter.all and request.is_first_for_scene
            return [*request.targets, *(iter_target_sets(request.scene) if has_sets else ())]
        objects_by_id: dict[Target, SceneObject] = {
            scene_object.id: scene_object for scene_object in request.scene.objects
        }
        return [
            target
            for target in request.targets
            if target != self.row_options.goal
            and is_verb_meant_for(self.speaker.lexicon, self.row_options.verb, objects_by_id[target])
        ]

    def _create_describe_function(self, describer: Describer) -> _DescribeFunction:
        """Return the function from a target to its varied, top or single best descriptions, as `row_options` ask."""
        top, explain = self.row_options.top, self.row_options.explain
        if self.row_options.varied:
            return partial(DiverseDescriber(describer).describe, count=self.row_options.varied, explain=explain)
        if top:
            return partial(describer.top, count=top, explain=explain)
        return lambda target: [describer.describe(target, explain=explain)]

    def _report_invalid_record(self, record: InvalidRecord, output: JobOutput) -> bytes:
        """Count `record` as invalid in `output`, and emit its `invalid` row."""
        # JSON escapes can produce lone surrogates, which UTF-8 cannot encode.
        scene_id, error = (text.encode(errors="backslashreplace").decode() for text in (record.scene_id, record.error))
        output.summary.invalid += 1
        output.errors.append(error)
        return self._emit_results(None, [Result(scene_id, (), "invalid", error=error)], output)

    def _emit_results(self, describer: Describer | None, results: list[Result], output: JobOutput) -> bytes:
        """Return `results` encoded; without a row encoder, append them to `output.results` and return no bytes."""
        if self.row_encoder:
            return self.row_encoder(describer, results)
        output.results += results
        return b""
