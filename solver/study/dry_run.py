"""Simulated hearers, for testing a study from start to finish before recruiting participants.

Their answers say nothing about people: errors are random, and response time grows with the word count.
"""

import secrets
from random import Random

from solver.study.messages import AnswerRequest, HearerCredentials, RatingsRequest
from solver.study.session import StudySession

_ERROR_PROBABILITY = 0.1
_BASE_RESPONSE_SECONDS, _SECONDS_PER_WORD, _LOGNORMAL_SIGMA = 1.0, 0.25, 0.25


def simulate_hearers(study: StudySession, hearer_count: int) -> None:
    """Run `hearer_count` simulated hearers through every trial and the questionnaire of `study`."""
    rng = Random(study.config.seed)
    for _ in range(hearer_count):
        hearer_id = secrets.token_hex(8)
        credentials = HearerCredentials(hearer_id)
        study.register_hearer(credentials)
        time_factor = rng.lognormvariate(0, _LOGNORMAL_SIGMA)
        while (prompt := study.get_hearer_state(credentials).question) and (
            pending := study.get_pending_trial(hearer_id)
        ):
            object_ids, target_id = pending.planned_trial.display.object_ids, pending.planned_trial.target
            chosen_id = (
                rng.choice([object_id for object_id in object_ids if object_id != target_id])
                if rng.random() < _ERROR_PROBABILITY
                else target_id
            )
            median_seconds = _BASE_RESPONSE_SECONDS + _SECONDS_PER_WORD * len(prompt.text.split())
            seconds = median_seconds * time_factor * rng.lognormvariate(0, _LOGNORMAL_SIGMA)
            study.record_answer(AnswerRequest(hearer_id, prompt.token, object_ids.index(chosen_id), seconds))
        if statements := study.config.statements:
            study.record_ratings(
                RatingsRequest(hearer_id, study.questionnaire.token, [rng.randint(-100, 100) for _ in statements])
            )
