"""`solve --export`: each problem as input files for an external solver."""

import argparse
import shlex
from collections.abc import Iterable

import msgspec

from solver.api.describer import Describer, Target
from solver.api.export import Exporter
from solver.cli.stderr import print_to_stderr
from solver.formats import tsv

DEFAULT_OUTPUT_DIRECTORY = "export"


def run_command(arguments: argparse.Namespace, targets: Iterable[tuple[Describer, Target]]) -> int:
    """Write the problem files for each of `targets`, print their paths and how to solve the last, and return 0."""
    exporter = Exporter(arguments.export, arguments.output or DEFAULT_OUTPUT_DIRECTORY)
    paths: list[str] = []
    for describer, target in targets:
        context, target_indices = describer.locate_target(target)
        target_ids = [context.knowledge.things[index].id for index in target_indices]
        paths = [str(path) for path in exporter.write_problem(describer, target_ids)]
        row = {"scene": describer.scene.id, "target": target_ids, "files": paths}
        print(msgspec.json.encode(row).decode() if arguments.json else tsv.format_row(paths), flush=True)
    if paths:
        print_to_stderr(f"run with: {exporter.format.command_template.format(*map(shlex.quote, paths))}")
        if exporter.format.warning:
            print_to_stderr(exporter.format.warning)
    return 0
