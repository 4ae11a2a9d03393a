"""The `solve` command."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import closing, nullcontext
from pathlib import Path

from solver.api.describer import Describer
from solver.api.result import Result
from solver.api.speaker import Speaker
from solver.backends.registry import BACKEND_NAMES
from solver.batch.dataset import ROW_FORMATS, Batch, get_row_encoder, infer_row_format
from solver.batch.summary import Summary
from solver.batch.target_filter import Target
from solver.batch.writers import text
from solver.cli import options
from solver.cli.progress import ProgressReporter
from solver.cli.stderr import print_to_stderr
from solver.common.errors import InputError
from solver.common.gc_tuning import reduce_gc_frequency
from solver.formats.scenes.loader import decode_argument
from solver.formats.scenes.source import InvalidRecord
lazy from solver.cli import cross_check, plot
lazy from solver.cli import export as problem_export

_PROBLEM_FORMATS = ("lp", "mps", "pddl", "pddl-fluents")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the `solve` command's arguments to `parser`."""
    parser.usage = "%(prog)s SCENE... [--target ID | --all] [options]"
    parser.add_argument("scenes", nargs="+", metavar="SCENE", help="a file, a folder, or - for standard input")
    add_argument = parser.add_argument_group("what to describe").add_argument
    add_argument(
        "--target", action="append", type=decode_argument, metavar="ID", help="repeat it, or use commas, for a set"
    )
    add_argument("--all", action="store_true", help="every object, a row each")
    add_argument("--top", type=int, metavar="K", help="the K best descriptions that differ in content")
    add_argument("--varied", type=int, metavar="K", help="K descriptions as unlike each other as can be found")
    add_argument("--sets", action="store_true", help="with --all, also some sets: all of a kind, and a pair")
    add_argument(
        "--negatives", type=int, metavar="K", help="up to K texts, one word away, that fit another object or none"
    )
    add_argument(
        "--verb",
        type=decode_argument,
        metavar="NAME",
        help="a whole instruction, with a verb such as push, open or take",
    )
    add_argument("--goal", type=decode_argument, metavar="ID", help="where to, for a verb such as put or bring")
    add_argument(
        "--detect", type=decode_argument, metavar="NOUNS", help='find these in plain photographs: "mug, laptop"'
    )
    add_argument("--detect-model", metavar="NAME|FOLDER", help="a hub name or a local detector (default OWL-ViT)")
    options.add_scene_arguments(parser)
    options.add_speaker_arguments(parser)
    add_argument = parser.add_argument_group("output").add_argument
    add_argument("--json", action="store_true", help="one JSON object a line")
    add_argument("--explain", action="store_true", help="what each word rules out, and the cost by type")
    add_argument("-o", "--output", metavar="FILE", help="write here; the same command goes on with an interrupted run")
    add_argument("--overwrite", action="store_true", help="replace the output file")
    add_argument(
        "--export",
        choices=(*ROW_FORMATS, *_PROBLEM_FORMATS),
        type=str.lower,
        metavar="FORMAT",
        help=f"rows as {', '.join(ROW_FORMATS)}; or the problem as {', '.join(_PROBLEM_FORMATS)}",
    )
    add_argument("--plot", metavar="FILE", help="draw the scene and the description, as SVG or PNG")
    add_argument("--sheet", metavar="FILE", help="a web page of sampled photographs with their boxes and rows")
    add_argument(
        "--split", type=_parse_shares, metavar="TRAIN,VAL,TEST", help="shares of the images in RefCOCO's splits"
    )
    add_argument("--seed", type=int, default=0, metavar="N", help="for --sheet and --split (default 0)")
    add_argument("-q", "--quiet", action="store_true", help="no progress bar or summary")
    add_argument = parser.add_argument_group("running").add_argument
    add_argument("-j", "--jobs", type=int, default=1, metavar="N", help="processes; 0 for every core (default 1)")
    add_argument("--scheduler", metavar="ADDRESS", help="run on this Dask cluster")
    add_argument("--cross-check", action="store_true", help="run every backend and compare the optima")
    add_argument(
        "--skip-backend", action="append", default=[], choices=BACKEND_NAMES, type=str.lower, help="in --cross-check"
    )


def run_command(arguments: argparse.Namespace) -> int:
    """Describe, export or cross-check the requested targets, and return the exit status.

    When describing, the status is 2 after an invalid record, 1 if a target was refused (except with `--all`), and
    otherwise 0.
    """
    if arguments.output == "-":
        arguments.output = None
    arguments.all |= arguments.detect is not None and not arguments.target
    _validate_option_combination(arguments)
    reader_options = options.get_reader_options(arguments)
    if arguments.detect is not None:
        reader_options |= {"detect": arguments.detect, "detect_model": arguments.detect_model}
    if arguments.constructs is None and arguments.export in ("pddl", "pddl-fluents"):
        arguments.constructs = "core"
    if arguments.plot:
        plot.validate_plot_path(arguments)
    batch = Batch(
        arguments.scenes,
        Speaker(**options.get_speaker_options(arguments)),
        all=arguments.all,
        target=arguments.target or (),
        scene=arguments.only,
        viewer=arguments.viewer,
        margin=arguments.margin,
        format=arguments.format,
        top=arguments.top,
        varied=arguments.varied,
        explain=arguments.explain,
        verb=arguments.verb,
        goal=arguments.goal,
        sets=arguments.sets,
        negatives=arguments.negatives,
        jobs=arguments.jobs,
        scheduler=arguments.scheduler,
        **reader_options,
    )
    with reduce_gc_frequency():
        if arguments.cross_check or arguments.export in _PROBLEM_FORMATS:
            return _delegate_to_command(arguments, batch)
        with batch.record_sheet(arguments.sheet, arguments.seed) if arguments.sheet else nullcontext():
            summary = _describe_batch(arguments, batch)
    return 2 if summary.invalid else int(bool(summary.refused) and not arguments.all)


def _parse_shares(text: str) -> tuple[float, ...]:
    try:
        return tuple(map(float, text.split(",")))
    except ValueError:
        raise argparse.ArgumentTypeError(f'expected three numbers such as 80,10,10, got "{text}"') from None


def _validate_option_combination(arguments: argparse.Namespace) -> None:
    """Raise InputError if two options conflict, or if an option is given without another that it requires."""
    values = vars(arguments) | {"jobs": arguments.jobs != 1}
    given_options = {f"--{name.replace('_', '-')}" for name, value in values.items() if value}
    problem_export_option = f"--export {arguments.export}" if arguments.export in _PROBLEM_FORMATS else ""
    given_options.add(f"--export {arguments.export}")
    row_options = (
        "--top",
        "--varied",
        "--explain",
        "--verb",
        "--plot",
        "--sheet",
        "--scheduler",
        "--overwrite",
        "--negatives",
    )
    conflicts = {
        "--all": ("--target",),
        "--top": ("--varied",),
        "--detect": ("--image", "--format"),
        "--scheduler": ("--jobs",),
        "--plot": ("--output", "--jobs", "--scheduler"),
        "--json": ("--export text", "--export odvg", "--export parquet", "--export refcoco"),
        "--cross-check": ("--export", *row_options),
        problem_export_option: row_options,
    }
    for option, conflicting_options in conflicts.items():
        for other_option in conflicting_options:
            if {option, other_option} <= given_options:
                raise InputError(f"{option} and {other_option} cannot be used together")
    if arguments.sheet and arguments.output and Path(arguments.sheet).resolve() == Path(arguments.output).resolve():
        raise InputError(f"{arguments.sheet}: --sheet and --output name the same file")
    requirements = {
        "--goal": "--verb",
        "--detect-model": "--detect",
        "--skip-backend": "--cross-check",
        "--overwrite": "--output",
        "--export parquet": "--output",
        "--export refcoco": "--output",
        "--sets": "--all",
        "--split": "--export refcoco",
    }
    for option, other_option in requirements.items():
        if option in given_options and other_option not in given_options:
            raise InputError(f"{option} needs {other_option}")


def _describe_batch(arguments: argparse.Namespace, batch: Batch) -> Summary:
    """Write the rows of `batch` to the output file or to standard output, and return the summary.

    Unless `--quiet` is given, the summary of a run with several targets or an output file is also printed.
    """
    row_format = arguments.export
    if row_format is None and arguments.output:
        row_format = infer_row_format(arguments.output, "jsonl" if arguments.json else None)
    if row_format is None or (arguments.json and row_format == "text"):
        row_format = "jsonl" if arguments.json else "text"
    # Rows printed to the terminal already show progress, and would corrupt the bar.
    is_bar_enabled = not arguments.quiet and sys.stderr.isatty() and bool(arguments.output or not sys.stdout.isatty())
    with closing(ProgressReporter(batch.files, is_bar_enabled)) as progress:
        if arguments.output:
            try:
                summary = batch.write(
                    arguments.output,
                    row_format,
                    overwrite=arguments.overwrite,
                    split=arguments.split,
                    seed=arguments.seed,
                    watch=progress,
                )
            except OSError as error:
                error.filename = error.filename or arguments.output
                raise
        else:
            summary = _print_results(arguments, batch, row_format, progress)
    is_batch_run = arguments.all or arguments.output or summary.targets + summary.invalid > 1
    if is_batch_run and not arguments.quiet and (summary.scenes or summary.invalid > 1):
        print(summary, file=sys.stderr)
    return summary


def _print_results(arguments: argparse.Namespace, batch: Batch, row_format: str, progress: ProgressReporter) -> Summary:
    """Write the rows of `batch` to standard output in `row_format`, write any plots, and return the summary."""
    work_items, encode_rows = batch.iter_work_items(interactive=True, export=row_format), get_row_encoder(row_format)
    # Peeking at standard input could deadlock: the sender may wait for one row before it sends the next scene.
    if "-" not in batch.files or (row_format == "text" and not arguments.all):
        first_requests, work_items = batch.selection.peek_requests(work_items)
        if row_format == "text" and len(first_requests) == 1:
            if not isinstance(first_requests[0], InvalidRecord):
                encode_rows = encode_rows if arguments.all else _encode_single_target
            elif "-" not in batch.files:
                raise InputError(first_requests[0].error)
    if not arguments.plot:
        return batch.write_stream(sys.stdout.buffer, encode_rows, progress, work_items)
    plotted_results: list[tuple[Describer, Result]] = []

    def collect_and_encode(describer: Describer | None, results: list[Result]) -> bytes:
        if describer and len(plotted_results) <= plot.MAX_PLOT_COUNT:
            plotted_results.extend((describer, result) for result in results if result.status != "invalid")
        return encode_rows(describer, results)

    summary = batch.write_stream(sys.stdout.buffer, collect_and_encode, progress, work_items)
    plot.write_plots(arguments, plotted_results)
    return summary


def _encode_single_target(describer: Describer | None, results: list[Result]) -> bytes:
    """Encode the descriptions in `results` as plain text, and print the reason for any refusal on standard error."""
    for result in results:
        if result.reason:
            print_to_stderr(result.reason)
    return text.encode_descriptions(describer, results)


def _delegate_to_command(arguments: argparse.Namespace, batch: Batch) -> int:
    """Pass the targets of `batch` to the cross-check or the problem export, and return the exit status.

    The status is at least 2 if a record is invalid.
    """
    has_invalid_record = False
    if arguments.jobs != 1:
        print_to_stderr(
            f"--{'cross-check' if arguments.cross_check else 'export'} runs in one process, whatever --jobs says"
        )

    def iter_valid_targets() -> Iterator[tuple[Describer, Target]]:
        nonlocal has_invalid_record
        work_items = batch.iter_work_items()
        if "-" not in batch.files:
            _, work_items = batch.selection.peek_requests(work_items)
        for target_or_error in batch.create_job().iter_targets(work_items):
            if isinstance(target_or_error, InvalidRecord):
                has_invalid_record = True
                print_to_stderr(target_or_error.error)
            else:
                yield target_or_error

    run_delegate = cross_check.run_command if arguments.cross_check else problem_export.run_command
    exit_status = run_delegate(arguments, iter_valid_targets())
    return max(exit_status, 2 * has_invalid_record)
