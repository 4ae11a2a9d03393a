"""Loading of trials in any supported format: hearer log, GIVE descriptions, blocks corpus or reference games."""

from pathlib import Path

from solver.common import serialization
from solver.common.errors import InputError
from solver.formats.give_descriptions import read_give_trials
from solver.formats.jsonl_append import strip_partial_line
from solver.formats.log import Trial, read_log
from solver.formats.reference_games import is_reference_game_table, read_reference_games
from solver.formats.scalise_blocks import read_block_trials
from solver.formats.scenes.format_detection import get_first_nonspace


def read_trials(path: str | Path, timed: bool = True) -> list[Trial]:
    """Return the trials in `path`, detecting its format from the content.

    If `timed`, each trial must have an outcome and a time.
    """
    path = Path(path)
    if path.is_dir():
        return read_block_trials(path)
    with serialization.track_input(path):
        text = serialization.decode_text(strip_partial_line(path.read_bytes()))
    if get_first_nonspace(text) != "<":
        return read_reference_games(path) if is_reference_game_table(text) else read_log(path, timed)
    if timed:
        raise InputError(f"{path}: an XML corpus has no hearers' outcomes or times; train with --predict types")
    return read_give_trials(path)
