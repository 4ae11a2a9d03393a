"""A batch run over files and directories, which yields results or writes rows to a stream or a file."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

from msgspec import structs

from solver.api.result import Result
from solver.api.speaker import Speaker
from solver.batch.job import DescribeJob, JobOutput, RowEncoder, RowOptions
from solver.batch.runner import require_filter_match, run_job, validate_job_count
from solver.batch.summary import Summary
from solver.batch.target_filter import TargetFilter, apply_scene_overrides
from solver.batch.work_items import WorkItem, split_into_work_items, with_input_checksums
from solver.batch.writers import jsonl, text
from solver.common import input_guard
from solver.common.errors import InputError
from solver.formats.lexicon_file import load_lexicon
from solver.formats.scenes.loader import list_scene_files, read_records
from solver.scene.model import Scene, Viewer
lazy from solver.batch.contact_sheet import ContactSheet
lazy from solver.batch.fingerprint import compute_fingerprint
lazy from solver.batch.resumable_output import (
    OVERWRITE_HINT,
    ResumableRowFile,
    SpooledOutput,
    get_journal_path,
    is_previous_output,
)
lazy from solver.batch.writers import odvg, parquet, refcoco
lazy from solver.batch.writers.export_images import get_export_options
lazy from solver.vision import image_io

ROW_FORMATS = ("text", "jsonl", "odvg", "parquet", "refcoco")
# The default number of negatives per description for `refcoco`. They supply gRefCOCO's texts that fit no object.
_REFCOCO_NEGATIVE_COUNT = 2
_FORMAT_BY_SUFFIX = {
    ".odvg.jsonl": "odvg",
    ".odvg.json": "odvg",
    ".odvg": "odvg",
    ".jsonl": "jsonl",
    ".ndjson": "jsonl",
    ".json": "jsonl",
    ".parquet": "parquet",
    ".pq": "parquet",
    ".txt": "text",
    ".tsv": "text",
}

ProgressCallback = Callable[[JobOutput], None]


class Batch:
    """Describes the scenes under `paths`: every object, or the set `target`, or each scene's own if `all` is false.

    The other arguments are the `solve` command's options, and `options` are passed to the scene readers.
    """

    def __init__(
        self,
        paths: str | Path | Iterable[str | Path],
        speaker: Speaker | None = None,
        *,
        all: bool = True,
        target: str | Iterable[str] = (),
        scene: str | None = None,
        viewer: Viewer | None = None,
        margin: float | None = None,
        format: str | None = None,
        top: int | None = None,
        varied: int | None = None,
        explain: bool = False,
        verb: str | None = None,
        goal: str | None = None,
        sets: bool = False,
        negatives: int | None = None,
        jobs: int = 1,
        scheduler: str | None = None,
        **options: Any,
    ) -> None:
        """Validate the options and list the scene files under `paths`, for `speaker` to describe later.

        `all`, `target`, `scene`, `viewer`, `margin` and `format` form a TargetFilter, and `top` to `negatives` form
        RowOptions. `jobs` is the number of processes, and `scheduler` the address of a Dask cluster to use instead.
        """
        validate_job_count(jobs)
        # Validating `viewer` and `margin` here gives one error instead of one per scene.
        apply_scene_overrides(Scene("", ()), viewer, margin)
        self.paths = [paths] if isinstance(paths, str | Path) else list(paths)
        has_detection = options.get("detect") is not None
        self.files = self.paths if has_detection else [file for path in self.paths for file in list_scene_files(path)]
        self.speaker = speaker or Speaker(vision=has_detection)
        if has_detection and self.speaker.embedder:
            options["vision_model"] = self.speaker.embedder.files.name
        targets = (target,) if isinstance(target, str) else tuple(map(str, target))
        self.selection = TargetFilter(all and not targets, targets, scene, viewer, margin, format, has_detection)
        self.row_options = RowOptions(top, varied, explain, verb, goal, sets, negatives)
        self.jobs, self.scheduler, self.options = jobs, scheduler, options
        self._sheet: ContactSheet | None = None
        if (has_detection or options.get("image") is not None) and scene is not None:
            self.options = options | {"only": scene}

    def __iter__(self) -> Iterator[Result]:
        """Yield each result in input order, with an `invalid` result for each invalid record."""
        job = self.create_job()
        with closing(run_job(job, self.iter_work_items(), self.jobs, self.scheduler)) as job_outputs:
            for job_output in require_filter_match(job, job_outputs):
                yield from job_output.results

    def create_job(self, row_encoder: RowEncoder | None = None) -> DescribeJob:
        """Return the job for this batch. Without `row_encoder`, its outputs hold Result objects instead of bytes."""
        return DescribeJob(self.speaker, self.selection, self.row_options, row_encoder)

    def iter_work_items(
        self,
        files: list[str | Path] | None = None,
        interactive: bool = False,
        export: str | None = None,
        output: Path | None = None,
    ) -> Iterator[WorkItem]:
        """Yield the work items of `files`, by default all input files; see `split_into_work_items`.

        Their scenes have what the row format `export` needs in order to write `output`.
        """
        # Image readers use the lexicon to detect duplicate boxes. The built-in one is omitted: every worker has it.
        lexicon_option = {} if self.speaker.lexicon is load_lexicon() else {"lexicon": self.speaker.lexicon}
        input_files = self.files if files is None else files
        options = self.options | lexicon_option | get_export_options(export, output)
        work_items = split_into_work_items(input_files, self.selection.format, options, self.selection.all, interactive)
        return self._sheet.sample_scenes(self.create_job(), work_items) if self._sheet else work_items

    @contextmanager
    def record_sheet(self, path: str | Path, seed: int = 0) -> Iterator[None]:
        """Sample the scenes of the run inside the context by `seed`, and on exit write a contact sheet to `path`."""
        with input_guard.open_input_scope():
            self._sheet = sheet = ContactSheet(Path(path), seed)
            try:
                yield
            finally:
                self._sheet = None
            sheet.write_page(self.create_job())

    def write_stream(
        self,
        output_stream: BinaryIO,
        row_encoder: RowEncoder,
        watch: ProgressCallback | None = None,
        work_items: Iterable[WorkItem] | None = None,
    ) -> Summary:
        """Write and flush rows to `output_stream` as they are produced, and return the summary.

        `watch` is called with each job output after it is written. `work_items` default to those of all input files.
        """
        job, summary = self.create_job(row_encoder), Summary()
        work_items = work_items or self.iter_work_items(interactive=True)
        with closing(run_job(job, work_items, self.jobs, self.scheduler)) as job_outputs:
            for job_output in require_filter_match(job, job_outputs):
                output_stream.write(job_output.encoded_rows)
                output_stream.flush()
                summary.add(job_output.summary)
                if watch:
                    watch(job_output)
        return summary

    @input_guard.open_input_scope()
    def write(
        self,
        output: str | Path,
        export: str | None = None,
        *,
        overwrite: bool = False,
        split: Sequence[float] | None = None,
        seed: int = 0,
        watch: ProgressCallback | None = None,
    ) -> Summary:
        """Write the rows to `output`, resuming an interrupted run of the same batch, and return the summary.

        `export` is one of `ROW_FORMATS`, by default inferred from the file name. With `overwrite`, existing output is
        replaced instead of resumed. `watch` is called with each job output after it is written; on resuming, its first
        call has the summary of the previous run and no rows. `split` gives the shares of RefCOCO's splits train, val
        and test, to which the images are assigned by `seed`.
        """
        path, export = Path(output), export or infer_row_format(output)
        row_options, row_encoder, options = self.row_options, get_row_encoder(export), self.options
        if split is not None:
            if export != "refcoco":
                raise InputError("split: only the export refcoco has splits")
            options = options | {"split": refcoco.ImageSplit(tuple(split), seed)}
            row_encoder = partial(refcoco.encode_rows, split=options["split"])
        if export == "refcoco":
            row_options = structs.replace(
                row_options,
                sets=True,
                negatives=_REFCOCO_NEGATIVE_COUNT if row_options.negatives is None else row_options.negatives,
            )
        job = DescribeJob(self.speaker, self.selection, row_options, row_encoder)
        if export == "refcoco" and path.exists() and not path.is_dir():
            raise InputError(f"{path}: RefCOCO's layout is a folder, and this is a file")
        if export != "refcoco" and path.exists() and not path.is_file():
            if export == "parquet":
                raise InputError(f"{path}: a Parquet table needs an ordinary file")
            with path.open("wb") as device:
                work_items = self.iter_work_items(interactive=True, export=export)
                return self.write_stream(device, row_encoder, watch, work_items)
        format_module = parquet if export == "parquet" else refcoco if export == "refcoco" else None
        scene_files = self._list_input_files(path, overwrite)
        self._check_outputs(format_module.get_output_paths(path) if format_module else [path], scene_files)
        work_items = self.iter_work_items(scene_files, export=export, output=path)
        work_items = with_input_checksums(work_items, self._setting_files)
        fingerprint = compute_fingerprint(job, export, options)
        output_file = (
            SpooledOutput(path, fingerprint, overwrite, format_module)
            if format_module
            else ResumableRowFile(path, fingerprint, overwrite)
        )
        with closing(output_file):
            if (checkpoint := output_file.checkpoint).pieces:
                last_skipped = deque(enumerate(islice(work_items, checkpoint.pieces), 1), maxlen=1)
                if not last_skipped or (last_skipped[0][0], last_skipped[0][1].input_checksum) != (
                    checkpoint.pieces,
                    checkpoint.digest,
                ):
                    raise InputError(f"{path}: it was written from other input; {OVERWRITE_HINT}")
                if watch:
                    watch(JobOutput(checkpoint.summary, processed_characters=last_skipped[0][1].processed_characters))
            with closing(run_job(job, work_items, self.jobs, self.scheduler)) as job_outputs:
                for job_output in job_outputs if checkpoint.summary.scenes else require_filter_match(job, job_outputs):
                    output_file.write_output(job_output)
                    if watch:
                        watch(job_output)
            output_file.finalize_output()
            return output_file.checkpoint.summary

    @property
    def _setting_files(self) -> list[Path]:
        """The speaker's lexicons and cost models, and the files that reader options name."""
        option_paths = (Path(value) for _, value in sorted(self.options.items()) if isinstance(value, str | Path))
        return [*self.speaker.files, *filter(Path.is_file, option_paths)]

    def _list_input_files(self, output: Path, overwrite: bool) -> list[str | Path]:
        """Return the scene files to read, without a previous run's `output` that lies in an input directory.

        Raises OSError if a scene file is missing.
        """
        may_be_previous_output = not overwrite or get_journal_path(output).exists()
        scene_files = [
            file
            for file in self.files
            if not (may_be_previous_output and _is_same_directory_entry(file, output) and file not in self.paths)
        ]
        # A missing file stops the run now, because its rows could not be inserted later.
        for file in scene_files:
            if file != "-":
                Path(file).stat()
        return scene_files

    def _check_outputs(self, output_paths: list[Path], scene_files: list[str | Path]) -> None:
        """Raise InputError if one of `output_paths` is a file that reading `scene_files` would open.

        Inputs are read while rows are written, which is too late for this check. So if an output exists and is not
        known to hold only rows, all files are first read once. Decoding images for that would be slow, so no image is
        ever replaced.
        """
        scene_inputs = (input_guard.STDIN_DESCRIPTOR if file == "-" else Path(file) for file in scene_files)
        input_guard.register_inputs(*self._setting_files, *scene_inputs)
        input_guard.check_not_input(*output_paths)
        if not (existing_paths := [path for path in output_paths if path.is_file() and not is_previous_output(path)]):
            return
        if image_path := next(filter(image_io.is_image_file, existing_paths), None):
            raise InputError(f"{image_path}: it is an image, and may be an input too; choose another file")
        options = self.options | {"lexicon": self.speaker.lexicon}
        options.pop("image", None)
        options.pop("detect", None)
        for file in scene_files:
            # A pipe can be read only once.
            if file != "-" and Path(file).is_file():
                deque(read_records(file, self.selection.format, **options), maxlen=0)
        input_guard.check_not_input(*existing_paths)


def _is_same_directory_entry(file: str | Path, path: Path) -> bool:
    """Return whether `file` and `path` are the same entry of one directory. A link and its target are not."""
    return Path(file).name == path.name and Path(file).parent.resolve() == path.parent.resolve()


def infer_row_format(output: str | Path, default: str | None = None) -> str:
    """Return the row format for the suffix of `output`, or else `default`.

    Without either, a name that has no suffix gives "jsonl", and an unknown suffix raises InputError.
    """
    name = Path(output).name.lower()
    row_format = next((export for suffix, export in _FORMAT_BY_SUFFIX.items() if name.endswith(suffix)), default)
    if row_format is None and Path(name).suffix:
        raise InputError(f"{output}: end the name in .jsonl, .odvg.jsonl, .parquet or .txt, or say which with --export")
    return row_format or "jsonl"


def get_row_encoder(export: str) -> RowEncoder:
    """Return the row encoder for the format `export`. Parquet rows are first encoded as JSON Lines."""
    if export in ("odvg", "refcoco"):
        return odvg.encode_rows if export == "odvg" else refcoco.encode_rows
    if export not in ROW_FORMATS:
        raise InputError(f'export: unknown format "{export}" (known: {", ".join(ROW_FORMATS)})')
    return text.encode_table if export == "text" else jsonl.encode_rows
