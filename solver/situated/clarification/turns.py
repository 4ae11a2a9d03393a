"""The responses of a dialogue."""

from typing import Any, Literal

import msgspec
from msgspec import Struct

from solver.situated.clarification.question_selection import QuestionOption


class Command(Struct, frozen=True):
    """One action that the user asked for, on the objects `referents`.

    `goal` has the ids of the destination's landmarks, and `relation` says how the destination relates to them. `room`
    is the name of a room that is itself the destination. `destination` is the user's own words for all that, which
    may include details such as a distance.
    """

    action: str
    referents: tuple[str, ...] = ()
    goal: tuple[str, ...] = ()
    relation: str | None = None
    room: str | None = None
    destination: str | None = None


class Turn(Struct, frozen=True):
    """The dialogue's response, with the `text` to say to the user.

    `referents` are the objects to act on or, while those are in question, the remaining candidates. `commands` are the
    actions asked for; unless `act` is "resolved", they hold what is settled or being confirmed. `unverified` are the
    phrases that made a question necessary: the scene does not confirm them, or they were not understood.
    """

    act: Literal["resolved", "question", "unknown"]
    referents: tuple[str, ...]
    text: str
    options: tuple[QuestionOption, ...] = ()
    commands: tuple[Command, ...] = ()
    unverified: tuple[str, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        """Return this turn as the JSON object that `singleout chat --json` prints."""
        document: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self))
        return document
