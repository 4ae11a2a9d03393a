"""The `report` command."""

import argparse
from pathlib import Path

from solver.cli.stderr import print_to_stderr
from solver.common import serialization
from solver.common.atomic_write import write_atomically
from solver.study.report.rendering import render_html, render_text, render_tsv
from solver.study.report.results import compute_study_results


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of the `report` command to `parser`."""
    parser.add_argument("log", type=Path, metavar="LOG", help="a hearer log, such as a study's")
    parser.add_argument(
        "--out", "-o", type=Path, metavar="FOLDER", help="for the page and the table (default: NAME-report, by the log)"
    )


def run_command(arguments: argparse.Namespace) -> int:
    """Write report.html and table.tsv for the log, print the report as text, and return 0."""
    log_path = arguments.log
    results = compute_study_results(log_path)
    output_directory = arguments.out or log_path.with_name(f"{log_path.stem}-report")
    with serialization.prefix_errors(output_directory):
        output_directory.mkdir(parents=True, exist_ok=True)
    html_path, tsv_path = output_directory / "report.html", output_directory / "table.tsv"
    write_atomically({html_path: render_html(results).encode(), tsv_path: render_tsv(results).encode()})
    print(render_text(results), flush=True)
    print_to_stderr(f"wrote {html_path} and {tsv_path}")
    return 0
