"""The `experiment` command."""

import argparse
from pathlib import Path

lazy from solver.experiments.runner import run_experiment


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of the `experiment` command to `parser`."""
    parser.add_argument("config", metavar="CONFIG", help="a YAML file, or the name of a built-in experiment")
    parser.add_argument("--data", default="data", metavar="DIR", help="where the config's paths start (default data)")
    parser.add_argument("--out", metavar="DIR", help="where the results go (default results/<the config's name>)")
    parser.add_argument(
        "-j", "--jobs", type=int, default=0, metavar="N", help="processes for a corpus's folds (default: every core)"
    )
    parser.add_argument("--quiet", action="store_true", help="show no progress")


def run_command(arguments: argparse.Namespace) -> int:
    """Run the experiment, print its summary, and return 0."""
    output_directory = arguments.out or Path("results", Path(arguments.config).stem)
    results = run_experiment(arguments.config, arguments.data, output_directory, arguments.quiet, arguments.jobs)
    print(results.summary, end="")
    return 0
