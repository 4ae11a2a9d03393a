"""The entry points of the `singleout` and `solve` commands, and the top-level error handler."""

import argparse
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import NoReturn
lazy from importlib.metadata import version

from solver.cli.stderr import print_to_stderr
from solver.cli.streams import configure_standard_streams
from solver.common import input_guard
from solver.common.errors import BackendError, InputError
from solver.common.gc_tuning import reduce_gc_frequency

COMMAND_SUMMARIES = {
    "solve": "describe a target so that nothing else fits",
    "check": "say which objects a text fits, and which it most likely means",
    "chat": "ask for objects, and be asked back which one you mean",
    "serve": "offer the library to other programs, by the Model Context Protocol",
    "train": "fit a cost model or a listener to a log or a corpus",
    "calibrate": "fit the appearance words of a vision model to descriptions of photographs",
    "baseline": "describe a target with a published algorithm, for comparison",
    "experiment": "run an experiment configured in YAML",
    "study": "serve a page that records how hearers resolve descriptions",
    "report": "compare systems and kinds of description in a hearer log",
}

# A shell's exit status for a command that a signal terminated: 128 plus the signal number.
_SIGINT_EXIT_STATUS = 130
_SIGPIPE_EXIT_STATUS = 141


class _RaisingArgumentParser(argparse.ArgumentParser):
    """An argument parser that raises InputError on a usage error instead of exiting."""

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{self.prog}: {message} (see {self.prog} --help)")


def main(argv: Sequence[str] | None = None) -> int:
    """Run the `singleout` command with `argv` (default: the process's arguments), and return the exit status."""
    arguments = list(sys.argv[1:] if argv is None else argv)
    if arguments and arguments[0] in COMMAND_SUMMARIES:
        prog = f"singleout {arguments[0]}"
        return _run_with_error_handling(prog, lambda: _dispatch_command(arguments[0], prog, arguments[1:]))
    return _run_with_error_handling("singleout", lambda: _print_version_or_help(arguments))


def solve(argv: Sequence[str] | None = None) -> int:
    """Run the `solve` command with `argv` (default: the process's arguments), and return the exit status."""
    return _run_with_error_handling(
        "solve", lambda: _dispatch_command("solve", "solve", sys.argv[1:] if argv is None else argv)
    )


def _print_version_or_help(arguments: Sequence[str]) -> int:
    """Print the version and return 0 if `arguments` has `--version`; otherwise print the help and return 2."""
    parser = argparse.ArgumentParser(prog="singleout", description="Tells a hearer which object is meant.")
    parser.add_argument("--version", action="store_true", help="print the version")
    subparsers = parser.add_subparsers(metavar="COMMAND")
    for name, summary in COMMAND_SUMMARIES.items():
        subparsers.add_parser(name, help=summary)
    if parser.parse_args(arguments).version:
        print(f"singleout {version('singleout')}")
        return 0
    parser.print_help(sys.stderr)
    return 2


def _dispatch_command(command_name: str, prog: str, argv: Sequence[str]) -> int:
    """Import the module of `command_name`, run it with `argv`, and return its exit status."""
    command_module = import_module(f"solver.cli.{command_name}")
    parser = _RaisingArgumentParser(prog=prog, description=f"{COMMAND_SUMMARIES[command_name].capitalize()}.")
    command_module.add_arguments(parser)
    arguments = parser.parse_intermixed_args(argv)
    try:
        with input_guard.open_input_scope():
            exit_status: int = command_module.run_command(arguments)
        sys.stdout.flush()
        return exit_status
    except BrokenPipeError:
        # A reader may close the pipe once it has enough descriptions, but an incomplete check must not report success.
        return _SIGPIPE_EXIT_STATUS if command_name == "check" or getattr(arguments, "cross_check", False) else 0


def _run_with_error_handling(prog: str, command: Callable[[], int]) -> int:
    """Return the exit status of `command`. An input, backend or OS error is printed as one message, and gives 2."""
    try:
        with reduce_gc_frequency(), configure_standard_streams():
            return command()
    except (InputError, BackendError) as error:
        print_to_stderr(str(error))
        return 2
    except BrokenPipeError:
        return 0
    except OSError as error:
        print_to_stderr(f"{error.filename or prog}: {(error.strerror or str(error)).lower()}")
        return 2
    except KeyboardInterrupt:
        return _SIGINT_EXIT_STATUS
