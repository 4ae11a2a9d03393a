"""How often the first turn of a dialogue finds the object and the destination of people's commands.

python -m benchmarks.commands DATA [--half development|held-out] [--errors]

DATA has the directories `huric` and `block-moves`. The grammar was developed on the scenes whose id has an even CRC-32,
and the others are held out.
"""

import argparse
import csv
from collections import Counter
from pathlib import Path

from solver import Describer, Dialogue, Speaker, read_scenes
from solver.experiments.evaluation.listener_accuracy import is_development_group

CORPORA = ("huric", "block-moves")
OUTCOMES = ("resolved", "confirmed", "wrong", "other")


def classify_turn(turn, target_id):
    """Return "resolved" or "wrong" for a resolved `turn`, "confirmed" if it offers only `target_id`, or "other"."""
    if turn.act == "resolved":
        return "resolved" if turn.referents == (target_id,) else "wrong"
    return "confirmed" if turn.act == "question" and turn.referents == (target_id,) else "other"


def iter_turns(directory, is_development):
    """Yield (row, first turn) for each command of the corpus in `directory` that is in the chosen half."""
    speaker, scenes = Speaker(), {scene.id: scene for scene in read_scenes(directory / "scenes.jsonl")}
    describer = None
    with (directory / "commands.csv").open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file):
            if is_development_group(row["scene"]) == is_development:
                if describer is None or describer.scene.id != row["scene"]:
                    describer = Describer(scenes[row["scene"]], speaker)
                yield row, Dialogue(describer).hear(row["text"])


def count_outcomes(directory, is_development, shows_errors=False):
    """Return the number of commands with each outcome, of those with a "goal", and of those whose goal is right."""
    counts = Counter()
    for row, turn in iter_turns(directory, is_development):
        outcome = classify_turn(turn, row["target"])
        is_goal_right = any(command.goal == (row["goal"],) for command in turn.commands)
        counts.update({outcome: 1, "commands": 1, "goal": bool(row["goal"]), "goal right": is_goal_right})
        if shows_errors and (outcome != "resolved" or (row["goal"] and not is_goal_right)):
            print(f"{outcome}\t{row['text']}\t{turn.text}")
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--half", choices=("development", "held-out"), default="held-out")
    parser.add_argument("--errors", action="store_true", help="print each command that is not resolved correctly")
    arguments = parser.parse_args()
    for name in CORPORA:
        counts = count_outcomes(arguments.data / name, arguments.half == "development", arguments.errors)
        shares = [f"{outcome} {counts[outcome] / counts['commands']:.1%}" for outcome in OUTCOMES]
        goals = [f"destination right in {counts['goal right']} of {counts['goal']}"] * bool(counts["goal"])
        print(f"{name}, {counts['commands']} commands: {', '.join([*shares, *goals])}")


if __name__ == "__main__":
    main()
