"""The requests and responses that the study's page and its server exchange."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from solver.study.settings import MAX_STATEMENT_COUNT
from solver.study.stimulus import Stimulus

# The browser generates this id at random. The pattern prevents it from containing a person's name.
HearerId = Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]
MAX_PARTICIPANT_CODE_LENGTH = 256
# The delimiters of the placeholders that platforms replace with a code, as in {{%PROLIFIC_PID%}} and ${e://Field/id}.
_PLACEHOLDER_DELIMITERS = frozenset("{}[]<>%")


class TrialPrompt(Struct, frozen=True):
    """A trial as sent to the browser.

    `token` is a digest of the content and the hearer's id, so that an answer is never logged for a different trial.
    """

    number: int
    practice: bool
    text: str
    scene: Stimulus
    photographed: bool
    token: str = ""


class WelcomeResponse(Struct, frozen=True):
    """The public settings of a study. `participant` is the name of the query parameter with the participant code."""

    title: str
    instructions: str
    trials: int
    practice: int
    is_remote: bool
    participant: str | None
    has_questionnaire: bool


class Questionnaire(Struct, frozen=True):
    """The statements to rate. `token` is their digest."""

    statements: tuple[str, ...]
    token: str


class HearerState(Struct, frozen=True):
    """A hearer's next step.

    `hearer` is None until they have registered. After that, they have finished if both `question` and `questionnaire`
    are None.
    """

    hearer: str | None = None
    question: TrialPrompt | None = None
    questionnaire: Questionnaire | None = None
    completion_code: str | None = None


class HearerCredentials(Struct, frozen=True, forbid_unknown_fields=True):
    hearer: HearerId
    participant: str | None = None


class TrialRequest(Struct, frozen=True, forbid_unknown_fields=True):
    hearer: HearerId
    token: str


class AnswerRequest(TrialRequest, frozen=True):
    """The answer to a trial.

    `shape` is the index of the selected shape. `showings` is how many times the trial was displayed, and `seconds` the
    total time over all of them. `point` is the position of a click on a photograph, in page units.
    """

    shape: Annotated[int, Meta(ge=0)]
    seconds: Annotated[float, Meta(ge=0.001, le=1e7)]
    showings: Annotated[int, Meta(ge=1, le=10**6)] = 1
    input: Literal["mouse", "touch", "pen", "keyboard"] = "mouse"
    point: tuple[float, float] | None = None


class RatingsRequest(Struct, frozen=True, forbid_unknown_fields=True):
    """The answer to the questionnaire with `token`. `values` is empty if the hearer skipped it."""

    hearer: HearerId
    token: str
    values: Annotated[list[Annotated[int, Meta(ge=-100, le=100)]], Meta(max_length=MAX_STATEMENT_COUNT)]


class RequestRejectedError(Exception):
    """A request failed, and retrying will not help. The message is shown to the hearer."""


def check_participant_code(code: str) -> None:
    """Raise RequestRejectedError, with the reason, unless `code` can identify one participant.

    An unreplaced placeholder is rejected because everyone with that link would share one run.
    """
    if len(code) > MAX_PARTICIPANT_CODE_LENGTH:
        reason = f"has more than {MAX_PARTICIPANT_CODE_LENGTH} characters"
    elif not code.isprintable():
        reason = "contains an invisible character"
    elif _PLACEHOLDER_DELIMITERS.intersection(code):
        reason = f'is "{code}", which is a placeholder that was not filled in'
    else:
        return
    raise RequestRejectedError(
        f"The participant code in your link {reason}. "
        "Please open the link again from where you found it, or tell the person who runs the study."
    )
