"""The event log, stored beside a study's trial log: who started, what they were shown, and their ratings."""

from pathlib import Path

import msgspec
from msgspec import Raw, Struct

from solver.common import serialization
from solver.common.errors import InputError
from solver.formats import jsonl_append

# The event log contains the URL secret and the participant codes.
_OWNER_ONLY_FILE_MODE = 0o600


class _Event(Struct, frozen=True, tag_field="event", tag=str.lower, omit_defaults=True):
    """The base of all events. The lowercase class name is the stored tag, so the subclasses must keep their names."""


class Link(_Event, frozen=True):
    """The secret part of the study's URL, stored so that the URL stays valid after a restart."""

    secret: str


class Started(_Event, frozen=True):
    """A hearer registered. `seat` is their index in order of arrival, from 0."""

    hearer: str
    seat: int
    participant: str | None = None


class Shown(_Event, frozen=True):
    """A trial was sent to a browser.

    `trial` is its line of the trial log, without the answer. `objects` has the object id of each shape.
    `regions` has the regions of a photograph that take precedence over its boxes; see `ClickRegions`.
    """

    hearer: str
    token: str
    number: int
    is_practice: bool
    objects: list[str]
    trial: Raw
    regions: dict[str, str] = {}


class Practised(_Event, frozen=True):
    """A hearer answered a practice trial."""

    hearer: str
    correct: bool
    seconds: float


class Rated(_Event, frozen=True):
    """A hearer's rating of each statement, from -100 to 100. `ratings` is empty if they skipped the questionnaire."""

    hearer: str
    ratings: dict[str, int]


class Finished(_Event, frozen=True):
    """A hearer completed every trial and the questionnaire, if there is one."""

    hearer: str


StudyEvent = Link | Started | Shown | Practised | Rated | Finished


def get_event_log_path(trial_log_path: Path) -> Path:
    """Return the path of the event log for `trial_log_path`: `study.hearers.jsonl` for `study.jsonl`."""
    return trial_log_path.with_suffix(f".hearers{trial_log_path.suffix}")


def read_events(path: Path) -> list[StudyEvent]:
    """Return the events at `path`, or none if there is no such file, as for a trial log that no study wrote."""
    if not path.exists():
        return []
    decoder: msgspec.json.Decoder[StudyEvent] = msgspec.json.Decoder(StudyEvent)
    events = []
    with serialization.track_input(path):
        for location, line in jsonl_append.iter_nonblank_lines(jsonl_append.read_complete_lines(path)):
            try:
                events.append(decoder.decode(line))
            except msgspec.DecodeError as error:
                raise InputError(f"{location}: it is no record of a study: {error}") from None
    return events


def append_event(path: Path, event: StudyEvent) -> None:
    """Append `event` to the event log at `path`. A new file is accessible to its owner only."""
    with serialization.prefix_errors(path):
        path.touch(_OWNER_ONLY_FILE_MODE)
    jsonl_append.append_line(path, msgspec.json.encode(event) + b"\n")
