"""Grouping the rows of supervision's sinks into frames. The sinks have no standard column for a row's frame."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

from solver.common import resources, serialization
from solver.common.errors import InputError, check_names
from solver.formats.scenes.format_detection import BOX_CORNER_COLUMNS
from solver.vision.image_paths import IMAGE_SUFFIXES

# The columns that supervision itself writes for each detection.
_DETECTION_COLUMNS = {*BOX_CORNER_COLUMNS, "class_id", "confidence", "tracker_id", "class_name", "mask", "xyxyxyxy"}

# The location in the source and the cells of one detection.
Row = tuple[str, Mapping[str, Any]]


class Frame(NamedTuple):
    id: str
    file_name: str | None
    rows: list[Row]


def group_frames(rows: Sequence[Row], frame_column: str | None, default_id: str) -> list[Frame]:
    """Group `rows` by the comma-separated columns `frame_column`, or else by the columns with a well-known name.

    A `frame_column` of "none" gives one frame, with `default_id`. Without `frame_column`, raises InputError if another
    column may tell frames apart.
    """
    column_names = list(dict.fromkeys(name for _, row in rows for name in row))
    file_columns, source_columns, frame_columns = (
        [name for known_name in known_names for name in column_names if _strip_separators(name) == known_name]
        for known_names in map(_load_known_columns().__getitem__, ("file", "source", "frame"))
    )
    stated_columns = [name.strip().lower() for name in (frame_column or "").split(",") if name.strip()]
    if stated_columns == ["none"]:
        stated_columns = []
    elif rows:
        check_names("--frame-column", stated_columns, column_names)
    frames: dict[str, Frame] = {}
    frame_ids, identified_frame_ids = [], set()
    for location, row in rows:
        file_name, frame_number = (_get_first_cell(row, names) for names in (file_columns, frame_columns))
        is_image = file_name.lower().endswith(IMAGE_SUFFIXES)
        if frame_column:
            id_parts = [get_cell_text(row, name) for name in stated_columns]
        else:
            id_parts = [
                *(get_cell_text(row, name) for name in source_columns),
                file_name,
                "" if is_image else frame_number,
            ]
        frame_ids.append(frame_id := "-".join(filter(None, id_parts)) or default_id)
        image_file_name = file_name if is_image or not frame_number else ""
        frames.setdefault(frame_id, Frame(frame_id, image_file_name or None, [])).rows.append((location, row))
        if is_image or frame_number:
            identified_frame_ids.add(frame_id)
    if not frame_column:
        # A sink writes a frame's rows together. Within an identified frame, other columns describe the detections.
        seen_ids = set()
        for frame_id, _ in groupby(frame_ids):
            if frame_id in seen_ids:
                identified_frame_ids.discard(frame_id)
            seen_ids.add(frame_id)
        for frame_id in filter(lambda frame_id: frame_id not in identified_frame_ids, frames):
            _check_single_frame(frames[frame_id].rows, column_names, [*source_columns, *file_columns, *frame_columns])
    return list(frames.values()) or [Frame(default_id, None, [])]


def _check_single_frame(rows: Sequence[Row], column_names: Sequence[str], id_columns: Sequence[str]) -> None:
    """Raise InputError if a user-defined column differs among `rows`, which agree in the frame id of `id_columns`."""
    for name in column_names:
        if name not in _DETECTION_COLUMNS and len({get_cell_text(row, name) for _, row in rows}) > 1:
            other_columns = [other_name for other_name in id_columns if other_name != name]
            raise InputError(
                f'the column "{name}" may tell frames apart, or describe each detection; give --frame-column '
                f"{','.join([*other_columns, name])} if it tells frames apart, "
                f"and otherwise --frame-column {','.join(other_columns) or 'none'}"
            )


@cache
def _load_known_columns() -> dict[str, list[str]]:
    path = resources.CONFIGS_DIRECTORY / "words" / "detection-columns.yaml"
    return serialization.convert_document(serialization.load_document(path), dict[str, list[str]])


def _strip_separators(column_name: str) -> str:
    return re.sub(r"[\s_-]", "", column_name)


def _get_first_cell(row: Mapping[str, Any], column_names: Sequence[str]) -> str:
    """Return the first cell of `row` among `column_names` that is not blank, or ""."""
    return next(filter(None, (get_cell_text(row, name) for name in column_names)), "")


def get_cell_text(row: Mapping[str, Any], key: str) -> str:
    """Return `row[key]` as stripped text, or "" if it is missing. A trailing ".0" from a spreadsheet is removed."""
    return "" if row.get(key) is None else str(row[key]).strip().removesuffix(".0")
