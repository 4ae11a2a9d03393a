"""The collaborative manipulation corpus (Scalise et al. 2018): instructions about blocks, each tested on ten hearers.

The responses are not in chronological order, so trials have no `hearer`: training would otherwise estimate each
hearer's response speed from the preceding trials.
"""

from pathlib import Path

from solver.common import serialization
from solver.common.errors import InputError
from solver.formats.csv_reader import parse_number, parse_records
from solver.formats.log import Trial, parse_outcome
from solver.formats.scenes.loader import read_scenes

CORPUS_FILE_NAMES = ("scenes.jsonl", "instructions.csv", "responses.csv")


def read_block_trials(directory: Path) -> list[Trial]:
    """Return a trial for each response in `directory`, which must contain the files `CORPUS_FILE_NAMES`."""
    scenes_file, instructions_file, responses_file = (directory / name for name in CORPUS_FILE_NAMES)
    for path in scenes_file, instructions_file, responses_file:
        if not path.is_file():
            raise InputError(
                f"{directory}: a folder of trials has {', '.join(CORPUS_FILE_NAMES)}, and this lacks {path.name}"
            )
    scenes = {scene.id: scene for scene in read_scenes(scenes_file)}
    rows = _read_rows(instructions_file, ("instruction", "scene", "target", "text"))
    instructions, trials = {cells["instruction"]: cells for _, cells in rows}, []
    for location, cells in _read_rows(responses_file, ("instruction", "outcome", "time")):
        with serialization.track_input(location):
            if not (instruction := instructions.get(cells["instruction"])):
                raise InputError(f'{instructions_file.name} has no instruction "{cells["instruction"]}"')
            if instruction["scene"] not in scenes:
                raise InputError(f'{scenes_file.name} has no scene "{instruction["scene"]}"')
            outcome, time = parse_outcome(cells["outcome"]), parse_number("time", cells["time"])
            scene, target, text = scenes[instruction["scene"]], instruction["target"], instruction["text"]
            trials.append(Trial(scene=scene, target=target, text=text, outcome=outcome, time=time, location=location))
    return trials


def _read_rows(path: Path, required_columns: tuple[str, ...]) -> list[tuple[str, dict[str, str]]]:
    """Return the location, prefixed with `path`, and the cells of each row of the CSV file `path`."""
    with serialization.track_input(path):
        return [
            (f"{path}: {location}", cells)
            for location, cells in parse_records(serialization.decode_text(path.read_bytes()), required_columns)
        ]
