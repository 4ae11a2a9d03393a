import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from solver import InputError
from solver.formats.log import read_log
from solver.study.dry_run import simulate_hearers
from solver.study.rate_limit import RateLimiter
from solver.study.session import StudySession
from solver.study.settings import RemoteSettings, StudySettings
from tests.study.studies import COSTS_BY_SYSTEM, HEARER_ID, create_study, make_object, write_scene_file

server = pytest.importorskip("solver.study.server", reason="the study extra is not installed")

OTHER_HEARER_ID = "f" * 16
PUBLIC_URL = "https://study.invalid/lab"


class PageClient:
    """Makes the page's requests through Flask's test client. Creating one registers the hearer."""

    def __init__(self, study, hearer=HEARER_ID, **participant):
        self.client, self.credentials = server.create_app(study).test_client(), {"hearer": hearer} | participant
        self.url_prefix = f"/{study.url_secret}" if study.config.remote else ""
        self.start_response = self.post("start", self.credentials)

    def post(self, route, message, **options):
        return self.client.post(f"{self.url_prefix}/{route}", json=message, **options)

    def get_state(self, **options):
        return self.client.get(f"{self.url_prefix}/state", query_string=self.credentials, **options)

    def get_prompt(self):
        return self.get_state().json["question"]

    def make_answer(self, **overrides):
        token = self.get_prompt()["token"]
        return {"hearer": self.credentials["hearer"], "token": token, "shape": 0, "seconds": 1.5} | overrides

    def answer_all_trials(self):
        while self.get_prompt():
            self.post("answer", self.make_answer())


def test_concurrent_duplicate_answers_are_logged_once(log_path):
    page = PageClient(create_study(log_path))
    answer, app = page.make_answer(), page.client.application
    with ThreadPoolExecutor(8) as pool:
        responses = pool.map(lambda _: app.test_client().post("/answer", json=answer), range(8))
    assert {response.status_code for response in responses} == {200}
    assert [(trial.hearer, trial.time) for trial in read_log(log_path)] == [(HEARER_ID, 1.5)]


def test_restart_resumes_from_logs_with_partial_last_line(log_path):
    PageClient(create_study(log_path, systems=COSTS_BY_SYSTEM), OTHER_HEARER_ID)
    page = PageClient(create_study(log_path, systems=COSTS_BY_SYSTEM))
    first_answer = page.make_answer()
    page.post("answer", first_answer)
    second_prompt = page.get_prompt()
    for path in log_path, log_path.with_name("log.hearers.jsonl"):
        path.write_bytes(path.read_bytes() + b'{"version":1,"sc')
    page = PageClient(create_study(log_path, systems=COSTS_BY_SYSTEM))
    assert second_prompt["number"] == 2 and page.get_prompt() == second_prompt
    page.post("answer", first_answer)
    page.answer_all_trials()
    assert sorted(trial.extra["system"] for trial in read_log(log_path)) == sorted(COSTS_BY_SYSTEM)


def test_hearer_resumes_from_trial_log_without_event_log(log_path):
    page = PageClient(create_study(log_path))
    page.post("answer", page.make_answer())
    log_path.with_name("log.hearers.jsonl").unlink()
    assert PageClient(create_study(log_path, practice=1)).get_prompt()["number"] == 2


def test_answer_is_logged_with_shown_trial_after_settings_change(log_path):
    original_page = PageClient(create_study(log_path))
    text, answer = original_page.get_prompt()["text"], original_page.make_answer()
    reseeded_page = PageClient(create_study(log_path, seed=1))
    assert reseeded_page.get_prompt()["text"] != text
    assert reseeded_page.post("answer", answer).status_code == 200
    assert [trial.text for trial in read_log(log_path)] == [text]


def test_answer_to_unknown_trial_is_rejected_and_reported(log_path, tmp_path):
    messages, answer = [], PageClient(create_study(tmp_path / "other.jsonl")).make_answer()
    response = PageClient(create_study(log_path, messages.append, seed=1)).post("answer", answer)
    assert response.status_code == 409 and "could not be saved" in response.text and "was not saved" in messages[-1]
    assert not log_path.exists()


def test_trial_stays_pending_after_write_failure(log_path):
    page = PageClient(create_study(log_path))
    first_prompt = page.get_prompt()
    log_path.mkdir()
    assert page.post("answer", page.make_answer()).status_code == 503
    assert page.get_prompt() == first_prompt


def test_only_practice_trials_get_feedback_and_are_not_logged(log_path):
    page = PageClient(create_study(log_path, practice=1))
    assert page.get_prompt()["practice"] and page.post("answer", page.make_answer()).json.keys() == {"correct"}
    assert not log_path.exists()
    assert not page.get_prompt()["practice"] and page.post("answer", page.make_answer()).json == {}


def test_progress_messages_are_reported(log_path):
    messages = []
    PageClient(create_study(log_path, messages.append)).answer_all_trials()
    assert messages == [
        "hearer 012345 began (1 started, 0 finished, 0 trials)",
        "hearer 012345 answered 1 of 2 (1 started, 0 finished, 1 trials)",
        "hearer 012345 answered 2 of 2 (1 started, 0 finished, 2 trials)",
        "hearer 012345 finished (1 started, 1 finished, 2 trials)",
    ]


@pytest.mark.parametrize(
    "change",
    [
        {"hearer": "Jo Bloggs"},
        {"hearer": OTHER_HEARER_ID},
        {"seconds": 0},
        {"shape": -1},
        {"shape": 99},
        {"name": "Jo"},
    ],
)
def test_malformed_answer_is_rejected(log_path, change):
    page = PageClient(create_study(log_path))
    assert page.post("answer", page.make_answer(**change)).status_code in (400, 409)
    assert not log_path.exists()


@pytest.mark.parametrize("remote", [None, RemoteSettings(PUBLIC_URL)])
@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.invalid"},
        {"Origin": "http://other.invalid"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_other_hosts_and_origins_are_rejected(log_path, headers, remote):
    page = PageClient(create_study(log_path, remote=remote))
    assert page.get_state(headers=headers).status_code == 403
    assert page.post("answer", page.make_answer(), headers=headers).status_code == 403
    assert not log_path.exists()


@pytest.mark.parametrize("remote", [None, RemoteSettings(PUBLIC_URL)])
def test_server_binds_only_loopback_address(log_path, remote):
    with closing(server.bind_server(create_study(log_path, port=0, remote=remote))) as bound_server:
        assert bound_server.socket.getsockname()[0] == "127.0.0.1"


def test_stimulus_is_independent_of_target(log_path, tmp_path):
    scenes = write_scene_file(tmp_path, [make_object(f"secret{x}", "cup", x) for x in (2, 0)], target="secret2")
    page, prompts = PageClient(create_study(log_path, scenes=scenes, systems={"secret system": "equal"})), []
    while prompt := page.get_prompt():
        prompts.append(prompt)
        page.post("answer", page.make_answer())
    assert prompts[0]["scene"] == prompts[1]["scene"] and "secret" not in json.dumps(prompts)
    # The first shape is the left cup, though the file lists it second.
    assert {(trial.clicked, trial.target, trial.outcome) for trial in read_log(log_path)} == {
        ("secret0", "secret0", "correct"),
        ("secret0", "secret2", "wrong"),
    }


def test_trial_log_contains_no_personal_data(log_path):
    page = PageClient(
        create_study(log_path, remote=RemoteSettings(PUBLIC_URL, participant="PID")), participant="person17"
    )
    page.post("answer", page.make_answer(), headers={"User-Agent": "Distinctive/1.0"})
    row, event_log_path = json.loads(log_path.read_text()), log_path.with_name("log.hearers.jsonl")
    assert set(row) == {"version", "scene", "target", "types", "outcome", "time", "hearer", "text", "clicked", "extra"}
    assert set(row["extra"]) == {"trial", "of", "settings", "showings", "input", "asked"}
    assert "person17" in event_log_path.read_text() and event_log_path.stat().st_mode & 0o077 == 0


def test_invalid_log_file_is_rejected_and_unmodified(log_path):
    log_path.write_text('{"objects": []}\n')
    with pytest.raises(InputError, match="mend it or name another"):
        create_study(log_path)
    assert log_path.read_text() == '{"objects": []}\n'


def test_simulated_and_real_hearers_cannot_share_log(log_path, tmp_path):
    simulate_hearers(StudySession(StudySettings(log=str(log_path), trials=2), is_dry_run=True), 1)
    with pytest.raises(InputError, match="cannot share a log"):
        create_study(log_path)
    PageClient(create_study(tmp_path / "real.jsonl"))
    with pytest.raises(InputError, match="cannot share a log"):
        StudySession(StudySettings(log=str(tmp_path / "real.jsonl")), is_dry_run=True)


def test_remote_study_requires_url_secret_that_persists_across_restarts(log_path, tmp_path):
    study = create_study(log_path, remote=RemoteSettings(PUBLIC_URL))
    restarted_study = create_study(log_path, remote=RemoteSettings(PUBLIC_URL))
    assert server.build_study_url(restarted_study, 1) == f"{PUBLIC_URL}/{study.url_secret}/"
    assert len(study.url_secret) >= 22
    assert create_study(tmp_path / "other.jsonl", remote=RemoteSettings(PUBLIC_URL)).url_secret != study.url_secret
    client = server.create_app(study).test_client()
    for path in "/", "/welcome", f"/state?hearer={HEARER_ID}", "/study.js", "/wrong/":
        assert client.get(path).status_code == 404
    cross_site_headers = {"Host": "study.invalid", "Sec-Fetch-Site": "cross-site"}
    assert client.get(f"/{study.url_secret}/", headers=cross_site_headers, buffered=True).status_code == 200
    assert client.get(f"/{study.url_secret}?PID=a", headers=cross_site_headers).location == f"{study.url_secret}/?PID=a"


def test_participant_has_one_session_and_gets_code_only_on_completion(log_path):
    study = create_study(
        log_path, questionnaire=True, remote=RemoteSettings(PUBLIC_URL, participant="PID", completion_code="C0DE")
    )
    assert PageClient(study).start_response.status_code == 409
    page = PageClient(study, participant="p1")
    ratings = {"hearer": HEARER_ID, "token": study.questionnaire.token, "values": [40]}
    assert page.post("ratings", ratings).status_code == 409
    page.answer_all_trials()
    assert "C0DE" not in page.get_state().text + page.client.get(f"{page.url_prefix}/welcome").text
    page.post("ratings", ratings)
    repeat_state = PageClient(study, OTHER_HEARER_ID, participant="p1").get_state().json
    assert (repeat_state["hearer"], repeat_state["question"], repeat_state["completion_code"]) == (
        HEARER_ID,
        None,
        "C0DE",
    )


def test_hearer_count_body_size_and_request_rate_are_limited(log_path):
    study = create_study(log_path, remote=RemoteSettings(PUBLIC_URL, max_hearers=1, requests_per_minute=3))
    page = PageClient(study)
    assert "full" in PageClient(study, OTHER_HEARER_ID).start_response.text
    assert page.post("answer", {"token": "x" * 3000}).status_code == 413
    assert [page.get_state().status_code for _ in range(4)] == [200, 200, 200, 429]


def test_rate_limit_is_per_caller_over_sliding_minute():
    times = iter([0, 30, 59, 59, 60, 61])
    rate_limiter = RateLimiter(2, lambda: next(times))
    assert [rate_limiter.try_acquire(caller) for caller in "aaabaa"] == [True, True, False, True, True, False]


def test_appending_to_log_with_other_settings_warns(log_path):
    messages = []
    simulate_hearers(StudySession(StudySettings(log=str(log_path), trials=2), is_dry_run=True), 1)
    StudySession(StudySettings(log=str(log_path), trials=2), messages.append, is_dry_run=True)
    assert not messages
    StudySession(StudySettings(log=str(log_path), trials=3), messages.append, is_dry_run=True)
    assert "2 trials from other settings" in messages[0]
