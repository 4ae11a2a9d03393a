"""A running study. Each hearer's progress is restored from the trial log and the event log alone."""

import hashlib
import math
import secrets
import threading
from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import structs

from solver.common import input_guard, serialization
from solver.common.atomic_write import check_writable
from solver.common.errors import InputError
from solver.formats import jsonl_append
from solver.formats.log import Trial, encode_trial, read_log
from solver.scene.model import Scene
from solver.study import event_log
from solver.study.click_regions import find_clicked_id
from solver.study.design import PlannedTrial, StudyDesign
from solver.study.event_log import Finished, Link, Practised, Rated, Shown, Started, StudyEvent
from solver.study.messages import (
    AnswerRequest,
    HearerCredentials,
    HearerState,
    Questionnaire,
    RatingsRequest,
    RequestRejectedError,
    TrialPrompt,
    TrialRequest,
    WelcomeResponse,
    check_participant_code,
)
from solver.study.settings import StudySettings

_MIXED_LOG_MESSAGE = "simulated and real hearers cannot share a log; name another with --log"
_SECRET_BYTE_COUNT = 16
_TRIAL_CACHE_SIZE = 256


class PendingTrial(NamedTuple):
    """A hearer's next trial. Practice trials and other trials are each numbered from 1."""

    number: int
    is_practice: bool
    planned_trial: PlannedTrial


class StudySession:
    """Assigns trials to hearers and logs their answers.

    `notify` receives warnings and progress messages for the experimenter. If `is_dry_run`, the logged trials are marked
    as simulated.
    """

    def __init__(
        self, config: StudySettings, notify: Callable[[str], None] = lambda _: None, is_dry_run: bool = False
    ) -> None:
        """Plan the study `config`, and restore every hearer's progress from its logs.

        `notify` receives messages for the experimenter, and `is_dry_run` marks the logged trials as simulated. Raises
        InputError if a log is unwritable or malformed, or would mix simulated and real hearers.
        """
        self.config = config
        self.log_path = Path(config.log)
        self._notify = notify
        self._is_dry_run = is_dry_run
        self._event_log_path = event_log.get_event_log_path(self.log_path)
        with input_guard.open_input_scope():
            self.design = StudyDesign(config, notify)
            check_writable(self.log_path)
            check_writable(self._event_log_path)
        remote = None if is_dry_run else config.remote
        self._max_hearer_count = remote.max_hearers if remote else math.inf
        self.welcome = WelcomeResponse(
            config.title,
            config.instructions,
            self.design.trial_count,
            config.practice,
            is_remote=bool(remote),
            participant=remote.participant if remote else None,
            has_questionnaire=bool(config.statements),
        )
        self.questionnaire = Questionnaire(config.statements, _compute_digest(config.statements))
        self._settings_digest = _compute_digest(config.trial_defining_values)
        self._get_planned_trial = lru_cache(_TRIAL_CACHE_SIZE)(self.design.plan_trial)
        self._get_practice_trial = lru_cache(_TRIAL_CACHE_SIZE)(self.design.plan_practice_trial)
        self._lock = threading.RLock()
        self._answer_counts = Counter(trial.hearer or "" for trial in self._read_logged_trials())
        self._practice_counts: Counter[str] = Counter()
        self._arrival_indices: dict[str, int] = {}
        self._hearers_by_participant: dict[str, str] = {}
        self._shown_events_by_token: dict[str, Shown] = {}
        self._rated_hearers: set[str] = set()
        self._finished_hearers: set[str] = set()
        self.url_secret: str | None = None
        for event in event_log.read_events(self._event_log_path):
            self._apply_event(event)
        if is_dry_run and (self._arrival_indices or self.url_secret) and not self._answer_counts:
            raise InputError(f"{self.log_path}: {_MIXED_LOG_MESSAGE}")
        if remote and not self.url_secret:
            self._record_event(Link(secrets.token_urlsafe(_SECRET_BYTE_COUNT)))

    @property
    def progress_summary(self) -> str:
        started_count = len(self._arrival_indices.keys() | self._answer_counts.keys())
        finished_count = len(self._finished_hearers)
        return f"{started_count:,} started, {finished_count:,} finished, {self._answer_counts.total():,} trials"

    def has_hearer(self, hearer_id: str) -> bool:
        return hearer_id in self._arrival_indices or hearer_id in self._answer_counts

    def register_hearer(self, credentials: HearerCredentials) -> None:
        """Assign the next arrival index to a new hearer. A returning hearer or participant keeps their index.

        Raises RequestRejectedError if the hearer id has another participant code, a required code is missing, or the
        study is full.
        """
        participant = credentials.participant if self.welcome.participant else None
        with self._lock:
            if self._resolve_hearer_id(credentials):
                return
            if self.has_hearer(credentials.hearer):
                raise RequestRejectedError("This browser has taken part under another code.")
            if self.welcome.participant and not participant:
                raise RequestRejectedError(
                    "Your link lacks your participant code. Please open it again from where you found it."
                )
            if len(self._arrival_indices) >= self._max_hearer_count:
                raise RequestRejectedError("This study is full. Thank you for coming.")
            self._record_event(Started(credentials.hearer, len(self._arrival_indices), participant))
            self._report_progress(credentials.hearer, "began")

    def get_hearer_state(self, credentials: HearerCredentials) -> HearerState:
        """Return the hearer's next step, and record in the event log that a trial was shown or that they finished."""
        if not (hearer_id := self._resolve_hearer_id(credentials)):
            return HearerState()
        if pending := self.get_pending_trial(hearer_id):
            return HearerState(hearer_id, self._issue_prompt(hearer_id, pending))
        with self._lock:
            if not self._finish_if_complete(hearer_id):
                return HearerState(hearer_id, questionnaire=self.questionnaire)
        return HearerState(
            hearer_id, completion_code=self.config.remote.completion_code if self.config.remote else None
        )

    def get_pending_trial(self, hearer_id: str) -> PendingTrial | None:
        """Return the first unanswered trial of `hearer_id`, or None if there is none. Practice trials come first."""
        arrival_index = self._arrival_indices.get(hearer_id, 0)
        answer_count = self._answer_counts[hearer_id]
        practice_count = self._practice_counts[hearer_id]
        if not answer_count and practice_count < self.config.practice:
            return PendingTrial(practice_count + 1, True, self._get_practice_trial(arrival_index, practice_count + 1))
        if answer_count < self.design.trial_count:
            return PendingTrial(answer_count + 1, False, self._get_planned_trial(arrival_index, answer_count + 1))
        return None

    def get_photograph_scene(self, request: TrialRequest) -> Scene:
        """Return the scene of the hearer's pending trial.

        Raises RequestRejectedError unless that trial matches `request.token` and has a photograph.
        """
        pending = self.get_pending_trial(request.hearer) if self.has_hearer(request.hearer) else None
        if not (
            pending
            and pending.planned_trial.display.has_photograph
            and self._issue_prompt(request.hearer, pending).token == request.token
        ):
            raise RequestRejectedError("That trial is no longer due.")
        return pending.planned_trial.display.scene

    def record_answer(self, answer: AnswerRequest) -> bool | None:
        """Write `answer` to disk. Return whether it is correct for a practice trial, and None for any other trial.

        A repeated answer is logged once. It is logged with the trial that was shown, which may differ from what the
        current settings would show.
        """
        with self._lock:
            shown, hearer_id = self._shown_events_by_token.get(answer.token), answer.hearer
            if not shown or shown.hearer != hearer_id or answer.shape >= len(shown.objects):
                self._notify(
                    f"an answer from {hearer_id} was not saved: {self._event_log_path} has no record of its trial"
                )
                raise RequestRejectedError("Your last answer could not be saved, because the study has changed.")
            row = msgspec.json.decode(shown.trial)
            clicked_id = (answer.point and find_clicked_id(shown.regions, answer.point)) or shown.objects[answer.shape]
            seconds = round(answer.seconds, 3)
            is_correct: bool = clicked_id == row["target"]
            if shown.is_practice:
                if shown.number > self._practice_counts[hearer_id]:
                    self._record_event(Practised(hearer_id, is_correct, seconds))
                return is_correct
            if shown.number > self._answer_counts[hearer_id]:
                row |= {"outcome": "correct" if is_correct else "wrong", "time": seconds, "clicked": clicked_id}
                row["extra"] |= {"showings": answer.showings, "input": answer.input}
                jsonl_append.append_line(self.log_path, msgspec.json.encode(row) + b"\n")
                self._answer_counts[hearer_id] += 1
                self._report_progress(hearer_id, f"answered {shown.number} of {self.design.trial_count}")
                self._finish_if_complete(hearer_id)
            return None

    def record_ratings(self, ratings: RatingsRequest) -> None:
        """Log the hearer's first `ratings`, and ignore later ones.

        Raises RequestRejectedError if the hearer has trials left, or `ratings` do not match the current questionnaire.
        """
        hearer_id, statements = ratings.hearer, self.config.statements
        with self._lock:
            if hearer_id in self._rated_hearers:
                return
            if (
                self._answer_counts[hearer_id] < self.design.trial_count
                or ratings.token != self.questionnaire.token
                or len(ratings.values) not in (0, len(statements))
            ):
                self._notify(f"the ratings from {hearer_id} were not saved: they do not fit these settings")
                raise RequestRejectedError("Your ratings could not be saved, because the study has changed.")
            self._record_event(Rated(hearer_id, dict(zip(statements, ratings.values, strict=False))))
            self._finish_if_complete(hearer_id)

    def _resolve_hearer_id(self, credentials: HearerCredentials) -> str | None:
        """Return the registered id for `credentials`, or None. A participant code, where used, takes precedence.

        Raises RequestRejectedError if that code is invalid.
        """
        if self.welcome.participant:
            check_participant_code(credentials.participant or "")
            return self._hearers_by_participant.get(credentials.participant or "")
        return credentials.hearer if self.has_hearer(credentials.hearer) else None

    def _issue_prompt(self, hearer_id: str, pending: PendingTrial) -> TrialPrompt:
        """Return the prompt for `pending` with its token, and record a `Shown` event unless an equal one exists."""
        trial_number, is_practice, planned_trial = pending
        display = planned_trial.display
        prompt = TrialPrompt(trial_number, is_practice, planned_trial.text, display.stimulus, display.has_photograph)
        token = _compute_digest((hearer_id, prompt))
        line = encode_trial(self._build_unanswered_trial(hearer_id, trial_number, planned_trial)).strip()
        regions = display.click_regions.format_trial_regions(planned_trial.target) if display.click_regions else {}
        shown = Shown(hearer_id, token, trial_number, is_practice, display.object_ids, msgspec.Raw(line), regions)
        with self._lock:
            if self._shown_events_by_token.get(token) != shown:
                self._record_event(shown)
        return structs.replace(prompt, token=token)

    def _build_unanswered_trial(self, hearer_id: str, trial_number: int, planned_trial: PlannedTrial) -> Trial:
        """Return the log row of `planned_trial` for `hearer_id`, without its outcome, time and clicked object."""
        extra = {
            "trial": trial_number,
            "of": self.design.trial_count,
            "settings": self._settings_digest,
            "system": planned_trial.system,
            "asked": planned_trial.requested_types,
            "systems_agree": planned_trial.systems_agree or None,
            "simulated": self._is_dry_run or None,
        }
        return Trial(
            scene=planned_trial.display.scene,
            target=planned_trial.target,
            types=planned_trial.types,
            hearer=hearer_id,
            text=planned_trial.text,
            extra={key: value for key, value in extra.items() if value is not None},
        )

    def _finish_if_complete(self, hearer_id: str) -> bool:
        """Return whether `hearer_id` has completed the study, and record a `Finished` event the first time."""
        is_complete = self._answer_counts[hearer_id] >= self.design.trial_count and (
            hearer_id in self._rated_hearers or not self.config.statements
        )
        if is_complete and hearer_id not in self._finished_hearers:
            self._record_event(Finished(hearer_id))
            self._report_progress(hearer_id, "finished")
        return is_complete

    def _report_progress(self, hearer_id: str, action: str) -> None:
        if not self._is_dry_run:
            self._notify(f"hearer {hearer_id[:6]} {action} ({self.progress_summary})")

    def _record_event(self, event: StudyEvent) -> None:
        """Append `event` to the event log, and then apply it to the in-memory state."""
        event_log.append_event(self._event_log_path, event)
        self._apply_event(event)

    def _apply_event(self, event: StudyEvent) -> None:
        """Update the in-memory state with `event`, which is new or was read from the event log."""
        match event:
            case Link():
                self.url_secret = event.secret
            case Started():
                self._arrival_indices[event.hearer] = event.seat
                if event.participant:
                    self._hearers_by_participant[event.participant] = event.hearer
            case Shown():
                self._shown_events_by_token[event.token] = event
            case Practised():
                self._practice_counts[event.hearer] += 1
            case Rated():
                self._rated_hearers.add(event.hearer)
            case Finished():
                self._finished_hearers.add(event.hearer)

    def _read_logged_trials(self) -> list[Trial]:
        """Return the trials already in the log, with a warning if some are from other settings.

        Raises InputError if the log is malformed, or if simulated and real hearers would share it.
        """
        with serialization.prefix_errors(self.log_path):
            if not (self.log_path.exists() and jsonl_append.strip_partial_line(self.log_path.read_bytes()).strip()):
                return []
        try:
            trials = read_log(self.log_path)
        except InputError as error:
            raise InputError(f"{error} (the study adds to this log, so mend it or name another)") from None
        if any(("simulated" in trial.extra) != self._is_dry_run for trial in trials):
            raise InputError(f"{self.log_path}: {_MIXED_LOG_MESSAGE}")
        if mismatch_count := sum(trial.extra.get("settings") != self._settings_digest for trial in trials):
            self._notify(
                f"{self.log_path} has {mismatch_count:,} trials from other settings; "
                "to keep these apart, name another --log"
            )
        return trials


def _compute_digest(content: object) -> str:
    """Return the first 16 hexadecimal digits of the SHA-256 hash of `content` as JSON."""
    return hashlib.sha256(msgspec.json.encode(content)).hexdigest()[:16]
