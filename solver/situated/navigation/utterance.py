"""A guide's utterances, and their timing."""

import math
from typing import Literal, NamedTuple

from solver.api.result import Result
from solver.costs.history import History
from solver.scene.model import Pose

UtteranceKind = Literal["refer", "turn", "navigate", "correct"]

# The minimum time between the starts of two utterances, whatever the Timing. A person cannot react sooner.
MIN_UTTERANCE_GAP_SECONDS = 0.7


class Timing(NamedTuple):
    """When a guide speaks: `interval` seconds between follow-ups, and at least `pause` seconds before a correction.

    `leeway` is the distance that a hearer may retreat from the target before a guide with `lead=False` gives up.
    `word_time` is the number of seconds that one word takes to say. The default is 180 words a minute.
    """

    interval: float = 4.0
    pause: float = 1.0
    leeway: float = 2.0
    word_time: float = 0.33


class Speech(NamedTuple):
    """The `start_time` and `duration` of the guide's latest utterance, which determine when it may speak again."""

    start_time: float = -math.inf
    duration: float = 0.0
    is_correction: bool = False

    def can_speak(self, time: float) -> bool:
        """Return whether the utterance has ended by `time`."""
        return time - self.start_time >= max(self.duration, MIN_UTTERANCE_GAP_SECONDS)

    def can_correct(self, time: float) -> bool:
        """Return whether a correction may start at `time`. It may interrupt any utterance but another correction."""
        return self.can_speak(time) or (not self.is_correction and time - self.start_time >= MIN_UTTERANCE_GAP_SECONDS)

    def is_follow_up_due(self, time: float, timing: Timing) -> bool:
        """Return whether, at `time`, `timing.interval` has passed since the start and `timing.pause` since the end."""
        return time - self.start_time >= max(timing.interval, self.duration and self.duration + timing.pause)


class Utterance(NamedTuple):
    """One utterance of a guide. `result` is its description of the target or a door, and None if it has none.

    `attempt` counts the round's descriptions of the target, and is 0 in any other utterance. `rephrased` is whether
    this description differs from the round's first. `duration` is the number of seconds that the guide leaves for
    the text to be said, and `interrupts` is whether the previous utterance is still being said.
    """

    text: str
    time: float
    attempt: int
    rephrased: bool
    result: Result | None
    types: tuple[str, ...]
    pose: Pose
    history: History
    kind: UtteranceKind = "refer"
    duration: float = 0.0
    interrupts: bool = False
