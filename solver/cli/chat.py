"""The `chat` command."""

import argparse
import sys

import msgspec

from solver.api.speaker import Speaker
from solver.api.verdict import format_name_list
from solver.cli import options
from solver.cli.check import load_scene_index
from solver.cli.stderr import print_to_stderr
from solver.common.errors import InputError
from solver.formats.tsv import escape_unprintable
from solver.situated.dialogue import DEFAULT_CONFIDENCE, Dialogue


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of `chat` to `parser`."""
    parser.add_argument("scenes", metavar="SCENE", help="a file or a folder; your requests come from standard input")
    parser.add_argument("--json", action="store_true", help="one JSON object for each turn")
    parser.add_argument("--listener", default="default", metavar="NAME|FILE", help="the model of what is likely meant")
    parser.add_argument(
        "--confidence",
        type=float,
        default=DEFAULT_CONFIDENCE,
        metavar="P",
        help=f"below which it asks (default {DEFAULT_CONFIDENCE})",
    )
    options.add_scene_arguments(parser)
    options.add_speaker_arguments(parser)


def run_command(arguments: argparse.Namespace) -> int:
    """Print the dialogue's reply to each line of standard input, and return 0 at the end of the input."""
    if arguments.scenes == "-" or sys.stdin is None:
        raise InputError("chat reads your requests from standard input, so the scene must be a file")
    speaker = Speaker(**options.get_speaker_options(arguments))
    scene = load_scene_index(arguments, speaker).get_scene(arguments.only)
    dialogue = Dialogue(scene, speaker, listener=arguments.listener, confidence=arguments.confidence)
    if prompt := "> " * sys.stdin.isatty():
        nouns = dict.fromkeys(speaker.lexicon.get_noun_forms(scene_object.type).word for scene_object in scene.objects)
        print_to_stderr(
            f"Ask for an object, and end with Ctrl-D. There are: {format_name_list(nouns) if nouns else 'none'}."
        )
    while True:
        print(prompt, end="", file=sys.stderr, flush=True)
        if not (line := sys.stdin.buffer.readline().decode("utf-8-sig", errors="replace")):
            return 0
        try:
            turn = dialogue.hear(line) if line.strip() else None
        except InputError as error:
            print_to_stderr(str(error))
            continue
        if turn:
            reply = f"{turn.text} [{', '.join(turn.referents)}]" if turn.act == "resolved" else turn.text
            print(msgspec.json.encode(turn).decode() if arguments.json else escape_unprintable(reply), flush=True)
