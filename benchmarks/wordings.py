"""The fraction of people's texts that `check` parses, and how often its verdict matches the annotation or the click.

    python -m benchmarks.wordings DATA [--show]

Each corpus's lexicon was written from half of its speakers, so the halves are reported separately. `--show` lists
the texts of the first half that are not understood or whose verdict does not match.
"""

import argparse
from pathlib import Path

from solver import Describer, Speaker
from solver.api.check import Checker
from solver.formats.corpus import read_corpus
from solver.formats.lexicon_file import load_lexicon
from solver.formats.reference_games import read_reference_games
from solver.language.choices import canonicalize_choice

GRE3D7_PATH = "EACH-GRE/GRE3D/gre3d7_descricoes.xml"
REFERENCE_GAMES_PATH = "overinformativeness/experiments/7_overinf_basiclevel_biggersample/results/data"
REFERENCE_GAMES_PATH += "/data_exp1_postManualTypoCorrection.csv"
SPLITS = ("seen", "held out")


def find_annotated_referents(trial):
    """Return the ids of the objects that fit the trial's annotated attributes and relation, by exact matching."""
    lexicon, scene = load_lexicon(), trial.scene

    def matches_annotation(scene_object, depth):
        properties = {("type", lexicon.ontology.noun_taxonomy.get_concept(scene_object.type))}
        properties |= {
            (lexicon.ontology.normalize_attribute(attribute), lexicon.ontology.normalize_value(attribute, value))
            for attribute, values in scene_object.attributes.items()
            for value in values
        }
        choices = [
            canonicalize_choice(choice, lexicon)
            for choice in trial.said
            if choice.depth == depth and choice.name != "relation"
        ]
        return all((choice.name, choice.value) in properties for choice in choices)

    referent_ids = {scene_object.id for scene_object in scene.objects if matches_annotation(scene_object, 0)}
    landmark_ids = {scene_object.id for scene_object in scene.objects if matches_annotation(scene_object, 1)}
    for relation in (
        lexicon.ontology.normalize_relation(choice.value) for choice in trial.said if choice.name == "relation"
    ):
        referent_ids &= {
            subject_id
            for subject_id, relation_name, landmark_id in scene.relations
            if lexicon.ontology.normalize_relation(relation_name) == relation and landmark_id in landmark_ids
        }
    return referent_ids


def check_gre3d7_texts(data_directory, lexicon):
    """Yield, for each trial, its split, its `Check`, and whether the verdict equals the annotation's."""
    speaker, checkers = Speaker(costs="equal", lexicon=lexicon), {}
    for trial in read_corpus(data_directory / GRE3D7_PATH):
        checker = checkers.setdefault(trial.scene.id, Checker(Describer(trial.scene, speaker)))
        check, referent_ids = (
            checker.check(trial.text, trial.scene.target, suggest=False),
            find_annotated_referents(trial),
        )
        expected = (
            "false"
            if trial.scene.target[0] not in referent_ids
            else "unique"
            if len(referent_ids) == 1
            else "ambiguous"
        )
        yield SPLITS[1 - int(trial.speaker.rpartition("-")[2]) % 2], check, check.verdict == expected


def check_reference_game_texts(data_directory, lexicon):
    """Yield, for each trial, its split, its `Check`, and whether "verdict is unique" equals "click was correct"."""
    speaker, trials = (
        Speaker(costs="equal", lexicon=lexicon),
        read_reference_games(data_directory / REFERENCE_GAMES_PATH),
    )
    hearer_ids = sorted({trial.hearer for trial in trials})
    for trial in trials:
        check = Checker(Describer(trial.scene, speaker)).check(trial.text, trial.target, suggest=False)
        yield (
            SPLITS[hearer_ids.index(trial.hearer) % 2],
            check,
            (check.verdict == "unique") == (trial.outcome == "correct"),
        )


def format_fraction(count, total):
    return f"{count / total:.1%} ({count:,} of {total:,})" if total else "none"


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--show", action="store_true")
    arguments = parser.parse_args()
    for name, check_texts, corpus_lexicon in (
        ("GRE3D7", check_gre3d7_texts, "gre3d"),
        ("reference games", check_reference_game_texts, "reference-games"),
    ):
        for lexicon in "english", corpus_lexicon:
            rows = list(check_texts(arguments.data, lexicon))
            for split in (*SPLITS, "all"):
                split_rows = [
                    (check, verdict_matches)
                    for row_split, check, verdict_matches in rows
                    if split in (row_split, "all")
                ]
                understood_count = sum(check.verdict != "not-understood" for check, _ in split_rows)
                matching_count = sum(verdict_matches for _, verdict_matches in split_rows)
                correct_count = sum(check.best == check.target for check, _ in split_rows)
                total = len(split_rows)
                print(
                    f"{name}, lexicon {lexicon}, {split}: understood {format_fraction(understood_count, total)};",
                    f"the verdict matches {format_fraction(matching_count, total)};",
                    f"best is the target {format_fraction(correct_count, total)}",
                )
        for split, check, verdict_matches in rows if arguments.show else ():
            if split == SPLITS[0] and (not verdict_matches or check.verdict == "not-understood"):
                print(f"    {check.scene}\t{check.text}\t{check}")


if __name__ == "__main__":
    main()
