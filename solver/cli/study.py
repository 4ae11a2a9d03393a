"""The `study` command."""

import argparse
import shlex
from contextlib import closing
from pathlib import Path

from solver.cli.stderr import print_to_stderr
from solver.common.errors import InputError, require_extra
from solver.study.dry_run import simulate_hearers
from solver.study.log_lock import lock_log
from solver.study.session import StudySession
from solver.study.settings import load_settings
lazy from solver.study.server import HOST, bind_server, build_study_url

_DRY_RUN_LOG_NAME = "rehearsal.jsonl"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of the `study` command to `parser`."""
    parser.add_argument("config", metavar="CONFIG", help="a study in YAML, or rooms or two-systems for a built-in one")
    parser.add_argument("--log", metavar="FILE", help="the JSON Lines file to add to (default: the study's own)")
    parser.add_argument("--port", type=int, metavar="N", help="0 for any that is free (default: the study's own)")
    parser.add_argument("--trials", type=int, metavar="N", help="for each hearer (default: the study's own)")
    parser.add_argument(
        "--rehearse", type=int, metavar="N", help=f"serve nothing, and log N made-up hearers (to {_DRY_RUN_LOG_NAME})"
    )


def run_command(arguments: argparse.Namespace) -> int:
    """Serve the study until it is interrupted, or simulate hearers if `--rehearse` is given, and return 0."""
    overrides = {name: value for name in ("log", "port", "trials") if (value := getattr(arguments, name)) is not None}
    if arguments.rehearse is None:
        require_extra("study", "study", "flask", "waitress")
    elif arguments.rehearse < 1:
        raise InputError(f"--rehearse: {arguments.rehearse} is fewer than one hearer")
    else:
        overrides.setdefault("log", _DRY_RUN_LOG_NAME)
    config = load_settings(arguments.config, **overrides)
    with lock_log(Path(config.log)):
        study = StudySession(config, print_to_stderr, is_dry_run=arguments.rehearse is not None)
        if arguments.rehearse is None:
            _serve_study(study)
        else:
            simulate_hearers(study, arguments.rehearse)
    print_to_stderr(
        f"{study.log_path}: {study.progress_summary}; next: singleout report {shlex.quote(str(study.log_path))}"
    )
    return 0


def _serve_study(study: StudySession) -> None:
    """Print the URL of `study`, and serve it until Ctrl-C."""
    with closing(bind_server(study)) as server:
        print_to_stderr(f"adding to {study.log_path.resolve()} ({study.progress_summary}); stop with Ctrl-C")
        if remote := study.config.remote:
            print_to_stderr(f"have your proxy pass {remote.url} to http://{HOST}:{server.effective_port}")
            if remote.participant:
                print_to_stderr(f"each hearer's link must end in ?{remote.participant}= and their code")
        print(build_study_url(study, server.effective_port), flush=True)
        server.run()
