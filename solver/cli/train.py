"""The `train` command."""

import argparse
from pathlib import Path

from msgspec import structs

from solver.cli.stderr import print_to_stderr
from solver.common import input_guard
from solver.common.atomic_write import check_writable, write_atomically
from solver.common.errors import InputError
from solver.costs.context import FEATURE_SCOPES
from solver.costs.fixed_costs import Table
from solver.costs.loading import load_table
from solver.costs.model_file import Model
from solver.listener.model import Listener
lazy from solver.costs.position_model import PositionModel
lazy from solver.learning import entry_choice, learned_lexicon
lazy from solver.learning.color_classifier import train_color_classifier
lazy from solver.learning.description_costs import train_descriptions
lazy from solver.learning.listener import train_listener
lazy from solver.learning.position_model import train_position_model
lazy from solver.learning.training import train
lazy from solver.learning.type_costs import Recipe
lazy from solver.vision.pixel_colors import ColorClassifier

_DEFAULT_FOLD_COUNT = 5
_TYPE_MODEL_OPTIONS = ("features", "scopes", "group_by", "folds", "fixed", "credit")
# For each value of `--predict`, the options that it accepts in addition to the common ones.
_OPTIONS_BY_PREDICTION: dict[str, tuple[str, ...]] = {
    "success": _TYPE_MODEL_OPTIONS,
    "types": _TYPE_MODEL_OPTIONS,
    "entries": ("speaker", "folds"),
    "wordings": ("speaker",),
    "colors": ("folds", "credit", "image"),
    "positions": ("folds", "credit"),
    "referents": ("folds", "credit", "image", "sample", "vision_model"),
    "descriptions": ("hearers", "folds", "fixed", "credit"),
    "photographs": ("folds", "fixed", "credit", "image", "sample", "vision_model"),
    "landmarks": ("folds", "fixed", "credit"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of the `train` command to `parser`."""
    parser.add_argument("data", nargs="+", type=Path, metavar="DATA", help="hearer logs (JSON Lines, CSV) or corpora")
    parser.add_argument("--out", "-o", type=Path, metavar="FILE", help="default: standard output")
    parser.add_argument(
        "--predict",
        choices=_OPTIONS_BY_PREDICTION,
        default="success",
        type=str.lower,
        help="what hearers resolve fast (default); the attribute types, entries or words that speakers use; "
        "or, from scenes and then texts about them, their referents or the descriptions that speakers choose "
        "(landmarks: the same, as a plain cost table; photographs: as a table that applies to photographs alone); "
        "or the colors of their pixels, or the boxes that words of position mean",
    )
    parser.add_argument("--seed", type=int, default=0, help="for the folds (default 0)")
    parser.add_argument("--folds", type=_parse_fold_count, metavar="N", help=f"default {_DEFAULT_FOLD_COUNT}")
    parser.add_argument("--lexicon", default="english", metavar="NAME|FILE", help="extends or replaces the English one")
    parser.add_argument(
        "--image", type=Path, metavar="FOLDER", help="the scenes' photographs, for colors, photographs and referents"
    )
    parser.add_argument("--sample", type=int, metavar="N", help="read N random photographs with the vision model")
    parser.add_argument("--vision-model", metavar="NAME|FOLDER", help="the model with which the photographs are read")
    group = parser.add_argument_group("success and types")
    group.add_argument(
        "--features", type=_parse_name_list, metavar="LIST", help="or none; default: all that the data supplies"
    )
    group.add_argument(
        "--scopes", type=_parse_name_list, metavar="LIST", help=f"to choose from (default {','.join(FEATURE_SCOPES)})"
    )
    group.add_argument("--group-by", choices=("hearer", "room"), help="what a fold keeps together (default hearer)")
    group.add_argument(
        "--fixed",
        action="append",
        metavar="NAME|FILE",
        help="a cost table to add to what is learned; repeat it for several",
    )
    group.add_argument("--credit", metavar="TEXT", help="whose data it is, for the model's provenance")
    group = parser.add_argument_group("descriptions")
    group.add_argument(
        "--hearers", action="append", type=Path, metavar="LOG", help="timed trials to learn from too; may be repeated"
    )
    group = parser.add_argument_group("entries and wordings")
    group.add_argument("--speaker", metavar="ID", help="follow this speaker's habits")


def run_command(arguments: argparse.Namespace) -> int:
    """Train a model, write it as YAML to `--out` or to standard output, print its findings, and return 0."""
    for name in (*_TYPE_MODEL_OPTIONS, "hearers", "speaker", "image", "sample", "vision_model"):
        if name not in _OPTIONS_BY_PREDICTION[arguments.predict] and getattr(arguments, name) is not None:
            raise InputError(f"--{name.replace('_', '-')} does not go with --predict {arguments.predict}")
    if arguments.out:
        input_guard.register_inputs(*arguments.data, *arguments.hearers or ())
        check_writable(arguments.out)
    model = _train_model(arguments)
    yaml_text = model if isinstance(model, str) else model.to_yaml()
    findings = _list_findings(model) if isinstance(model, Model) else []
    if not arguments.out:
        print(yaml_text, end="")
        for finding in findings:
            print_to_stderr(finding)
        return 0
    write_atomically({arguments.out: yaml_text.encode()})
    for name, score in () if isinstance(model, str | Table) else model.scores.items():
        print(f"held-out {name}: {score:.3f}")
    for finding in findings:
        print(finding)
    print_to_stderr(f"wrote {arguments.out}")
    return 0


def _list_findings(model: Model) -> list[str]:
    """Return the findings in the provenance of `model`, and a caveat if any of its hearers were simulated."""
    simulation_caveats = ["Some or all of the hearers were simulated, so this shows nothing about people."]
    return [*model.provenance.get("findings", ()), *(simulation_caveats if "simulated" in model.provenance else ())]


def _train_model(arguments: argparse.Namespace) -> Model | Listener | ColorClassifier | PositionModel | Table | str:
    """Train the model that `--predict` selects. For "wordings", the result is a lexicon as YAML text."""
    lexicon, fold_count = arguments.lexicon, arguments.folds or _DEFAULT_FOLD_COUNT
    if arguments.predict == "wordings":
        return learned_lexicon.train_lexicon(arguments.data, arguments.speaker, lexicon)
    if arguments.predict == "referents":
        return train_listener(
            arguments.data,
            folds=fold_count,
            seed=arguments.seed,
            lexicon=lexicon,
            credit=arguments.credit,
            image=arguments.image,
            sample=arguments.sample,
            vision_model=arguments.vision_model,
        )
    if arguments.predict == "colors":
        if not arguments.image:
            raise InputError("--predict colors needs --image")
        return train_color_classifier(arguments.data, arguments.image, fold_count, arguments.seed, arguments.credit)
    if arguments.predict == "positions":
        return train_position_model(arguments.data, fold_count, arguments.seed, arguments.credit)
    fixed = load_table(*arguments.fixed) if arguments.fixed else None
    if arguments.predict in ("descriptions", "landmarks", "photographs"):
        model = train_descriptions(
            arguments.data,
            hearers=arguments.hearers or (),
            fixed=fixed,
            folds=fold_count,
            seed=arguments.seed,
            lexicon=lexicon,
            credit=arguments.credit,
            image=arguments.image,
            sample=arguments.sample,
            vision_model=arguments.vision_model,
        )
        if arguments.predict == "photographs":
            provenance = model.provenance | {"scores": model.scores}
            table = structs.replace(model.fixed, photographs=None).add_table(model.fixed.photographs or Table())
            return Table(photographs=table.add_table(Table(provenance=[provenance])))
        return (
            model
            if arguments.predict == "descriptions"
            else model.fixed.add_table(Table(provenance=[model.provenance]))
        )
    if arguments.predict == "entries":
        return entry_choice.train(arguments.data, arguments.speaker, arguments.seed, lexicon, fold_count)
    return train(
        arguments.data,
        Recipe(
            arguments.predict,
            arguments.features,
            arguments.scopes or FEATURE_SCOPES,
            folds=fold_count,
            seed=arguments.seed,
        ),
        group_by=arguments.group_by or "hearer",
        fixed=fixed,
        lexicon=lexicon,
        credit=arguments.credit,
    )


def _parse_name_list(text: str) -> tuple[str, ...]:
    """Split `text` at commas and whitespace. "none" gives an empty tuple."""
    return () if text.lower() == "none" else tuple(text.replace(",", " ").split())


def _parse_fold_count(text: str) -> int:
    if not text.isdecimal() or int(text) < 2:
        raise argparse.ArgumentTypeError(f'expected a whole number from 2 up, got "{text}"')
    return int(text)
