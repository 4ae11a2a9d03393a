"""The `calibrate` command."""

import argparse
from pathlib import Path

import msgspec

from solver.common import input_guard
from solver.common.atomic_write import check_writable, write_atomically
from solver.common.errors import InputError
from solver.formats.lexicon_file import load_lexicon
from solver.formats.scenes.loader import read_scenes
from solver.formats.scenes.source import InvalidRecord
from solver.formats.utterance_file import read_utterances
lazy from solver.learning.appearance import fit_calibration, iter_facet_reports
lazy from solver.learning.appearance_labels import iter_labelled_crops
lazy from solver.vision.crop_embedder import get_crop_embedder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of the `calibrate` command to `parser`."""
    add_argument = parser.add_argument
    add_argument("scenes", metavar="SCENES", help="a file or a folder of boxes")
    add_argument("texts", metavar="TEXTS", help="people's descriptions, with the columns scene, target and text")
    add_argument("--image", required=True, metavar="FOLDER", help="the photographs")
    add_argument(
        "--out", "-o", required=True, type=Path, metavar="FILE", help="calibration.msgpack in the model's folder"
    )
    add_argument("--vision-model", metavar="NAME|FOLDER", help="a hub name or a local model (default SigLIP 2)")
    add_argument("--lexicon", default="english", metavar="NAME|FILE", help="extends or replaces the English one")


def run_command(arguments: argparse.Namespace) -> int:
    """Fit a calibration, write it to `--out`, print its counts on the held-out photographs, and return 0."""
    check_writable(arguments.out)
    lexicon, embedder, utterances = load_lexicon(arguments.lexicon), get_crop_embedder(arguments.vision_model), []
    for utterance in read_utterances(arguments.texts):
        if isinstance(utterance, InvalidRecord):
            raise InputError(utterance.error)
        utterances.append(utterance)
    scenes = read_scenes(arguments.scenes, image=arguments.image, lexicon=lexicon)
    if not (crops := list(iter_labelled_crops(scenes, utterances, lexicon, embedder))):
        raise InputError(f"{arguments.texts}: no text uses an appearance word of a target in {arguments.scenes}")
    input_guard.check_not_input(arguments.out)
    calibration = fit_calibration(crops, lexicon, embedder)
    write_atomically({arguments.out: msgspec.msgpack.encode(calibration)})
    print("facet\tcrops\tclear\tagreed\tmissed")
    for report in iter_facet_reports(crops, lexicon, embedder, calibration):
        print(*report, sep="\t")
    return 0
