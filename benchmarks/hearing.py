"""The time of a warm `check` on people's texts, and on texts at the documented size limits.

python -m benchmarks.hearing DATA
"""

import argparse
import random
import time
from itertools import product
from pathlib import Path
from statistics import fmean, median, quantiles

from benchmarks.rooms import generate_room
from solver import Checker, Describer, Speaker, read_scenes
from solver.english.parsing.parser import MAX_ADJECTIVES, MAX_CHARACTERS, MAX_PREPOSITIONS
from solver.formats.utterance_file import read_utterances
from solver.learning.parsed_utterances import find_corpora

LONG_TEXTS = {
    "sentences": ("Facing the door, it is the second red button left of the lamp by a chair. " * 300)[:MAX_CHARACTERS],
    "slips": " ".join(f"bu{first}t{second}on{third}" for first, second, third in product("abcdefghijkl", repeat=3)),
    "prepositions": "the button" + " next to a button" * MAX_PREPOSITIONS,
    "conjuncts": "the button" + " next to a button and a lamp by a door" * (MAX_PREPOSITIONS // 2),
    "readings": "the button" + " closest to the button" * 6,
    "betweens": "the button" + " between a button and a button" * (MAX_PREPOSITIONS // 2),
    "comparisons": "grab the button" + " closest to the button between a button and a button" * 60,
    "adjectives": "the " + "red " * MAX_ADJECTIVES + "button",
}


def measure_check_ms(checker, text):
    start_time = time.perf_counter()
    checker.check(text, suggest=False)
    return 1000 * (time.perf_counter() - start_time)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    data_directory, speaker = parser.parse_args().data, Speaker()
    for corpus in find_corpora([data_directory / name for name in ("nr3d", "refcoco", "blocks")]):
        texts_by_scene = {}
        for row in read_utterances(corpus.texts_path):
            texts_by_scene.setdefault(row.scene, []).append(row.text)
        first_ms, warm_ms = [], []
        for scene in read_scenes(corpus.scenes_path):
            checker = Checker(Describer(scene, speaker))
            first_ms.append(measure_check_ms(checker, "grab the thing on the left"))
            warm_ms += [measure_check_ms(checker, text) for text in texts_by_scene.get(scene.id, ())]
        warm_summary = (
            f"median {median(warm_ms):.1f} ms, mean {fmean(warm_ms):.1f}, "
            f"99th percentile {quantiles(warm_ms, n=100)[-1]:.0f}"
        )
        print(
            f"{corpus.name}, {len(warm_ms):,} texts, each heard once: {warm_summary}; "
            f"the first in a scene {median(first_ms):.1f}"
        )
    for object_count in 30, 1_000:
        checker = Checker(Describer(generate_room(object_count, random.Random(0)), speaker))
        measure_check_ms(checker, "the button next to the door")
        print(
            f"{object_count:,} objects:",
            ", ".join(f"{name} {measure_check_ms(checker, text):.0f} ms" for name, text in LONG_TEXTS.items()),
        )


if __name__ == "__main__":
    main()
