"""The `baseline` command."""

import argparse

from solver.batch.target_filter import apply_scene_overrides
from solver.cli import options
from solver.cli.stderr import print_to_stderr
from solver.common.errors import InputError
from solver.experiments.published import BASELINE_SYSTEMS, Baseline, MaxEntBaseline
from solver.formats import tsv
from solver.formats.corpus import read_corpus
from solver.formats.scenes.loader import decode_argument, read_records
from solver.formats.scenes.source import InvalidRecord


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of the `baseline` command to `parser`."""
    add_argument = parser.add_argument
    systems = (*BASELINE_SYSTEMS, MaxEntBaseline.system)
    add_argument("system", choices=systems, type=str.lower, metavar="SYSTEM", help=", ".join(systems))
    add_argument("scenes", nargs="+", metavar="SCENE", help="a file, a folder, or - for standard input")
    add_target_argument = parser.add_mutually_exclusive_group().add_argument
    add_target_argument("--target", type=decode_argument, metavar="ID", help="default: the scene's own")
    add_target_argument("--all", action="store_true", help="every object, a row each")
    add_argument(
        "--corpus", action="append", metavar="PATH", help="learn from this corpus (default: as learned from TUNA)"
    )
    add_argument("--attributes", default="", metavar="LIST", help="the order for incremental, or what bsc is to say")
    add_argument("--costs", metavar="NAME|FILE", help="the weights by which maxent chooses its attribute types")
    add_argument("--lexicon", default="english", metavar="NAME|FILE", help="extends or replaces the English one")
    add_argument("--json", action="store_true", help="one JSON object a line")
    options.add_scene_arguments(parser)


def run_command(arguments: argparse.Namespace) -> int:
    """Print the baseline's description of each requested target, and return the exit status.

    The status is 2 after invalid input, 1 if a description failed (except with `--all`), and otherwise 0.
    """
    baseline, exit_status, has_matching_scene = _create_baseline(arguments), 0, False
    for path in arguments.scenes:
        for record in read_records(
            path, arguments.format, lexicon=baseline.lexicon, **options.get_reader_options(arguments)
        ):
            if isinstance(record, InvalidRecord):
                print_to_stderr(record.error)
                exit_status = 2
            elif arguments.only in (None, record.id):
                has_matching_scene, scene = True, apply_scene_overrides(record, arguments.viewer, arguments.margin)
                try:
                    results = (
                        baseline.describe_all(scene) if arguments.all else [baseline.describe(scene, arguments.target)]
                    )
                    for result in results:
                        cells = (result.scene, *result.target, "passed" if result.passed else "failed", result.text)
                        print(result.to_json() if arguments.json else tsv.format_row(cells))
                        exit_status = max(exit_status, int(not (result.passed or arguments.all)))
                except InputError as error:
                    print_to_stderr(f"{path}: {scene.id}: {error}")
                    exit_status = 2
    if not has_matching_scene and not exit_status:
        raise InputError(f'scene: none has the id "{arguments.only}"')
    return exit_status


def _create_baseline(arguments: argparse.Namespace) -> Baseline | MaxEntBaseline:
    """Return the baseline named `arguments.system`, or raise InputError if the other options do not fit it."""
    if arguments.system == MaxEntBaseline.system:
        if arguments.costs is None or arguments.corpus or arguments.attributes:
            raise InputError("maxent needs --costs, such as give-speakers, and takes no --corpus or --attributes")
        return MaxEntBaseline(arguments.costs, arguments.lexicon)
    if arguments.costs is not None:
        raise InputError(f"--costs does not go with {arguments.system}; only maxent takes it")
    corpus = read_corpus(arguments.corpus) if arguments.corpus else None
    attribute_names = [name for name in arguments.attributes.split(",") if name.strip()]
    return Baseline(arguments.system, corpus, attribute_names, arguments.lexicon)
