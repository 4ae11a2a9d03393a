"""The reference games of Degen, Hawkins, Graf, Kreiss and Goodman: typed descriptions, with the hearer's click."""

from pathlib import Path

from solver.common import serialization
from solver.common.errors import InputError
from solver.formats.csv_reader import parse_number, parse_records
from solver.formats.log import Trial
from solver.scene.model import Scene, SceneObject

# The columns of each object, the clicked one first: its name, its target status and its position for the hearer.
_OBJECT_COLUMNS = [("nameclickedobj", "targetstatusclickedobj", "lislocsclickedobj")]
_OBJECT_COLUMNS += [(f"alt{index}name", f"alt{index}targetstatus", f"alt{index}lislocs") for index in range(1, 5)]
_ATTRIBUTE_TYPE_BY_COLUMN = {"colormentioned": "absolute", "sizementioned": "absolute", "typementioned": "taxonomic"}
_REQUIRED_COLUMNS = ["gameid", "time", "roundnum", "messagetimestamps", "refexp", *_ATTRIBUTE_TYPE_BY_COLUMN]
_REQUIRED_COLUMNS += [column for columns in _OBJECT_COLUMNS for column in columns]


def is_reference_game_table(text: str) -> bool:
    return "targetstatusclickedobj" in text[:4096].lower()


def read_reference_games(path: Path) -> list[Trial]:
    """Return the trials of the table `path` in order of click time, skipping rows that have no message."""
    timed_trials = []
    with serialization.track_input(path):
        for location, cells in parse_records(serialization.decode_text(path.read_bytes()), _REQUIRED_COLUMNS):
            with serialization.track_input(location):
                click_time = parse_number("time", cells["time"])
                message_time = cells["messagetimestamps"].split("___")[0]
                if message_time not in ("", "NA"):
                    seconds = (click_time - parse_number("messageTimeStamps", message_time)) / 1000
                    timed_trials.append((click_time, _parse_trial(cells, seconds, f"{path}: {location}")))
        if not timed_trials:
            raise InputError("it holds no trial")
    return [trial for _, trial in sorted(timed_trials, key=lambda pair: pair[0])]


def _parse_trial(cells: dict[str, str], seconds: float, row_location: str) -> Trial:
    """Build the trial of one row's `cells`. `seconds` is the time from the message to the click."""
    objects, target_ids = [], []
    for name_column, status_column, location_column in _OBJECT_COLUMNS:
        if cells[name_column] != "undefined":
            objects.append(_parse_object(cells[name_column], cells[location_column]))
            target_ids += [objects[-1].id] if cells[status_column].lower() == "target" else []
    if len(target_ids) != 1:
        raise InputError(f"{len(target_ids)} objects have the status target")
    # The speaker sees the objects in another order, so no word may depend on the viewpoint.
    scene = Scene(f"{cells['gameid']}-{cells['roundnum']}", tuple(objects), viewer="none")
    return Trial(
        scene=scene,
        target=target_ids[0],
        types=tuple(
            {
                attribute_type: 0
                for column, attribute_type in _ATTRIBUTE_TYPE_BY_COLUMN.items()
                if serialization.parse_boolean(cells[column], column)
            }
        ),
        outcome="correct" if target_ids[0] == objects[0].id else "wrong",
        time=seconds,
        hearer=cells["gameid"],
        text=cells["refexp"],
        clicked=objects[0].id,
        location=row_location,
    )


def _parse_object(name: str, display_position: str) -> SceneObject:
    """Build an object from `name`, written size_color_type. `display_position` is both its id and its x coordinate."""
    if name.count("_") < 2:
        raise InputError(f'expected an object as size_colour_type, got "{name}"')
    size, color, object_type = name.split("_", 2)
    return SceneObject(
        display_position,
        object_type,
        {"size": (size,), "color": (color,)},
        (parse_number("lisLocs", display_position), 0.0),
    )
