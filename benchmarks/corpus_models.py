"""Retrains the built-in TUNA and GRE3D files: python benchmarks/corpus_models.py DATA"""

import argparse
from pathlib import Path

from solver.common import resources
from solver.experiments.published import BaselineParameters
from solver.formats.corpus import read_corpus
from solver.formats.lexicon_file import load_lexicon
from solver.learning import entry_choice, learned_lexicon

TUNA_CREDIT = "the TUNA corpus (Gatt, van der Sluis and van Deemter)"
GRE3D_CREDIT = "the GRE3D3 and GRE3D7 corpora (Viethen and Dale)"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    corpus_directory = parser.parse_args().data / "EACH-GRE"
    tuna_paths, gre3d_paths = (
        [corpus_directory / "TUNA_furniture", corpus_directory / "TUNA_people"],
        [corpus_directory / "GRE3D3", corpus_directory / "GRE3D"],
    )
    outputs = {
        "baselines/tuna.yaml": (
            TUNA_CREDIT,
            BaselineParameters.from_trials(read_corpus(tuna_paths), load_lexicon()).to_yaml(),
        ),
        "lexicons/tuna.yaml": (TUNA_CREDIT, learned_lexicon.train_lexicon(tuna_paths)),
        "costs/tuna.yaml": (TUNA_CREDIT, entry_choice.train(tuna_paths).to_yaml()),
        "costs/gre3d.yaml": (GRE3D_CREDIT, entry_choice.train(gre3d_paths).to_yaml()),
    }
    for relative_path, (credit, text) in outputs.items():
        header = f"# Written by benchmarks/corpus_models.py, from {credit}.\n"
        (resources.CONFIGS_DIRECTORY / relative_path).write_text(header + text, encoding="utf-8")


if __name__ == "__main__":
    main()
