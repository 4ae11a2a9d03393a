"""The arguments that several commands share: scene-reading options and speaker options."""

import argparse
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from solver.api.speaker import DEFAULT_TIME_LIMIT_SECONDS, SpeakerOptions
from solver.backends.registry import BACKEND_NAMES
from solver.common.errors import InputError
from solver.formats.scenes.format_detection import SCENE_FORMATS
from solver.formats.scenes.loader import decode_argument, parse_viewer
from solver.scene.model import MAX_COORDINATE, Viewer

_READER_OPTION_NAMES = (
    "min_score",
    "categories",
    "frame_column",
    "annotator",
    "yolo_columns",
    "ignore_exif",
    "image",
    "image_data",
)


def add_scene_arguments(parser: argparse.ArgumentParser) -> None:
    """Add to `parser` the options that control how scenes are read, and that override their viewer and margin."""
    # Makes argparse treat the `-1,2,90` of `--viewer -1,2,90` as a value rather than as an option.
    parser._negative_number_matcher = re.compile(r"-\.?\d")
    group = parser.add_argument_group("scenes")
    group.add_argument("--format", choices=SCENE_FORMATS, type=str.lower, help="default: recognised from the content")
    group.add_argument(
        "--scene", dest="only", type=decode_argument, metavar="ID", help="use only the scene with this id"
    )
    group.add_argument(
        "--viewer", type=_parse_viewer_argument, metavar="X,Y,HEADING|far|walls|none", help="override the viewer"
    )
    group.add_argument(
        "--margin", type=_parse_margin_argument, metavar="GAP", help="override the least gap that a hearer notices"
    )
    group.add_argument("--min-score", type=float, metavar="SCORE", help="of a detection worth describing (default 0.5)")
    group.add_argument("--categories", metavar="FILE|coco|coco80", help="the names of a detector's category ids")
    group.add_argument(
        "--frame-column", metavar="LIST|none", help="the columns that identify a frame in supervision's CSV or JSON"
    )
    group.add_argument(
        "--annotator", metavar="NAME|latest", help="whose annotation to read where a Label Studio task has several"
    )
    group.add_argument(
        "--yolo-columns",
        metavar="LIST",
        help="of YOLO labels, such as box,confidence,id; the first is box, pose, obb or segment",
    )
    group.add_argument(
        "--ignore-exif",
        action="store_true",
        default=None,
        help="the boxes were drawn on the pixels as stored, not upright",
    )
    group.add_argument("--image", metavar="FOLDER|FILE", help="the photographs, which give the objects their colours")
    group.add_argument("--image-data", metavar="FILE", help="Visual Genome's image sizes (default: beside the graphs)")


def add_speaker_arguments(parser: argparse.ArgumentParser) -> None:
    """Add to `parser` the language, cost and solver options that `get_speaker_options` reads."""
    group = parser.add_argument_group("language and costs")
    group.add_argument(
        "--costs", default="default", metavar="NAME|FILE", help="such as equal, brief or a trained model"
    )
    group.add_argument("--lexicon", default="english", metavar="NAME|FILE", help="extends or replaces the English one")
    group.add_argument(
        "--constructs", metavar="LIST", help="names with commas, core, or full (default: all that the backend has)"
    )
    group.add_argument("--max-depth", type=int, default=1, metavar="N", help="levels of landmarks (default 1)")
    group.add_argument("--max-relations", type=int, default=2, metavar="N", help="in each phrase (default 2)")
    group.add_argument("--no-sides", action="store_true", help="never left or right, for images that may be mirrored")
    group = parser.add_argument_group("pretrained vision model")
    group.add_argument("--vision", action="store_true", help="read appearance from the photographs of --image")
    group.add_argument("--vision-model", metavar="NAME|FOLDER", help="a hub name or a local model (default SigLIP 2)")
    group.add_argument("--demographics", action="store_true", help="may say apparent age and gender: man, girl")
    group = parser.add_argument_group("solver")
    group.add_argument("--backend", choices=BACKEND_NAMES, default="clingo", type=str.lower, help="default clingo")
    group.add_argument("--ilp-solver", metavar="NAME", help="the PuLP solver (default HiGHS)")
    group.add_argument("--no-presolve", action="store_true", help="run the answer-set program unreduced")
    group.add_argument(
        "--time-limit", type=float, default=DEFAULT_TIME_LIMIT_SECONDS, metavar="SECONDS", help="a target (default 60)"
    )


def get_speaker_options(arguments: argparse.Namespace) -> SpeakerOptions:
    """Return the keyword arguments for a Speaker from the parsed command-line `arguments`."""
    has_detection = getattr(arguments, "detect", None) is not None
    # The server has no --image: each call that loads a scene names its own.
    if not has_detection and getattr(arguments, "image", "") is None:
        for name in filter(vars(arguments).get, ("vision", "vision_model", "demographics")):
            raise InputError(f"--{name.replace('_', '-')} needs the photographs; give them with --image")
    return SpeakerOptions(
        costs=arguments.costs,
        lexicon=arguments.lexicon,
        backend=arguments.backend,
        constructs=arguments.constructs,
        max_depth=arguments.max_depth,
        max_relations=arguments.max_relations,
        time_limit=arguments.time_limit,
        presolve=not arguments.no_presolve,
        ilp_solver=arguments.ilp_solver,
        sides=not arguments.no_sides,
        vision=arguments.vision or has_detection,
        vision_model=arguments.vision_model,
        demographics=arguments.demographics,
    )


def get_reader_options(arguments: argparse.Namespace) -> dict[str, Any]:
    """Return the keyword arguments for `read_scenes` that are set in `arguments`."""
    reader_options = {name: getattr(arguments, name) for name in _READER_OPTION_NAMES}
    if arguments.image is not None:
        if not Path(arguments.image).exists():
            raise InputError(f"{arguments.image}: no such file or folder")
        reader_options["only"] = arguments.only
    return {name: value for name, value in reader_options.items() if value is not None}


def _parse_margin_argument(text: str) -> float:
    """Return `text` as a distance from 0 to `MAX_COORDINATE`, or raise ArgumentTypeError."""
    with suppress(ValueError):
        if 0 <= float(text) <= MAX_COORDINATE:
            return float(text)
    raise argparse.ArgumentTypeError(f'expected a distance of 0 or more, such as 0.2; got "{text}"')


def _parse_viewer_argument(text: str) -> Viewer:
    """Return the viewer that `text`, the value of `--viewer`, specifies, or raise ArgumentTypeError."""
    try:
        return parse_viewer(text)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
