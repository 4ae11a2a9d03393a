"""The `serve` command."""

import argparse
from pathlib import Path

from solver.api.speaker import Speaker
from solver.cli import options
from solver.common.errors import require_extra
from solver.listener.model import load_listener
from solver.serve.scene_reader import SceneReader
from solver.serve.session import DEFAULT_MAX_SCENE_COUNT
lazy from solver.serve.scheduler import CallScheduler
lazy from solver.serve.server import serve_standard_streams


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of the `serve` command to `parser`."""
    add_argument = parser.add_argument
    add_argument("--root", type=Path, metavar="FOLDER", help="the folder whose files may be loaded (default: none may)")
    add_argument(
        "--max-scenes",
        type=int,
        default=DEFAULT_MAX_SCENE_COUNT,
        metavar="N",
        help=f"held at once (default {DEFAULT_MAX_SCENE_COUNT})",
    )
    add_argument("--listener", default="default", metavar="NAME|FILE", help="the model of what is likely meant")
    options.add_speaker_arguments(parser)


def run_command(arguments: argparse.Namespace) -> int:
    """Run the MCP server on standard input and output until the client disconnects, and return 0."""
    require_extra("serve", "serve", "mcp>=2,<3")
    speaker = Speaker(**options.get_speaker_options(arguments))
    scene_reader = SceneReader(arguments.root, speaker.lexicon)
    serve_standard_streams(
        CallScheduler(speaker, load_listener(arguments.listener), scene_reader, arguments.max_scenes)
    )
    return 0
