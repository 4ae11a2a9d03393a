"""`solve --plot`: a plot of each result."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from solver.api.describer import Describer
from solver.api.result import Result
from solver.cli.stderr import print_to_stderr
from solver.common import input_guard
from solver.common.atomic_write import write_atomically
from solver.common.errors import InputError
from solver.plotting import drawing

MAX_PLOT_COUNT = 200


def validate_plot_path(arguments: argparse.Namespace) -> None:
    """Raise InputError if `arguments.plot` has an unknown format, is in a missing directory, or is an input file."""
    path = Path(arguments.plot)
    drawing.get_plot_format(path)
    if not path.parent.is_dir():
        raise InputError(f"{path.parent}: no such folder")
    if arguments.image and path.exists() and path.samefile(arguments.image):
        raise InputError(f"{path}: the picture would replace the image that it is drawn over")
    input_guard.check_not_input(path)


def write_plots(arguments: argparse.Namespace, results: Sequence[tuple[Describer, Result]]) -> None:
    """Plot each of `results`: one to `arguments.plot` itself, or several to files with the row number as a suffix."""
    validate_plot_path(arguments)
    if len(results) > MAX_PLOT_COUNT:
        raise InputError(
            f"--plot: more results than the limit of {MAX_PLOT_COUNT} pictures; choose with --scene or --target"
        )
    if arguments.image and Path(arguments.image).is_file() and len({result.scene for _, result in results}) > 1:
        raise InputError(
            f"{arguments.image}: it is one image for several scenes; choose with --scene, or give a folder"
        )
    path, digit_count = Path(arguments.plot), len(str(len(results)))
    numbered_paths = [
        path.with_stem(f"{path.stem}-{row_number:0{digit_count}}") for row_number in range(1, len(results) + 1)
    ]
    figures = (
        drawing.build_figure(
            result.build_plot_subject(describer.locate_target(result.target)[0]),
            arguments.image or (image.source if (image := describer.scene.source_image) else None),
        )
        for describer, result in results
    )
    # Rendering reads each photograph and registers it as an input, which must happen before any file is written.
    images = [drawing.render_figure(figure, drawing.get_plot_format(path)) for figure in figures]
    write_atomically(dict(zip([path] if len(results) == 1 else numbered_paths, images, strict=True)))
    if len(results) > 1 and not getattr(arguments, "quiet", False):
        print_to_stderr(f"drew {numbered_paths[0]} to {numbered_paths[-1]}")
