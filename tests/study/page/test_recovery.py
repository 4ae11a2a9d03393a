"""Browser tests of restarts, failing requests, blocked storage and a second server."""

import json
import re
from itertools import product
from urllib.parse import urlsplit

import pytest

from solver.cli.main import main
from solver.formats.log import read_log
from tests.study.page.actions import (
    click_label,
    read_started_events,
    run_study_process,
    show_trial,
    start_first_trial,
)

playwright = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")
pytest.importorskip("solver.study.server", reason="the study extra is not installed")

BLOCK_STORAGE_SCRIPT = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError"); } });
}"""
FILL_STORAGE_SCRIPT = 'Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }'


def test_each_answer_is_logged_once_across_reload_crash_and_settings_change(page, log_path, tmp_path):
    (config_path := tmp_path / "study.yaml").write_text("practice: 0")
    with run_study_process(config_path, log_path) as url:
        first_text = start_first_trial(page, url)
        assert start_first_trial(page, url) == first_text
        click_label(page, 0)
        second_text = show_trial(page)
    click_label(page, 1)
    page.wait_for_selector("#trouble")
    log_path.write_bytes(log_path.read_bytes() + b'{"version":1,"scene":{"id":"ro')
    config_path.write_text("practice: 0\nseed: 1")
    with run_study_process(config_path, log_path, port=urlsplit(url).port):
        third_text = start_first_trial(page, url)
        click_label(page, 2)
        page.wait_for_selector("#thanks")
    trials = read_log(log_path)
    assert [trial.text for trial in trials] == [first_text, second_text, third_text]
    assert [trial.extra["showings"] for trial in trials] == ["2", "1", "1"]


def test_page_shows_notice_when_answer_is_rejected(page, log_path, tmp_path):
    (config_path := tmp_path / "study.yaml").write_text("practice: 0")
    with run_study_process(config_path, log_path) as url:
        start_first_trial(page, url)
    click_label(page, 0)
    with run_study_process(config_path, tmp_path / "other.jsonl", port=urlsplit(url).port):
        playwright.expect(page.locator("#notice")).to_contain_text("could not be saved")


@pytest.mark.parametrize("interruption", ["reload", "idle"])
def test_restart_as_new_person_resets_hearer_id_and_response_time(page, start_server, log_path, interruption):
    page.clock.install()
    start_first_trial(page, start_server(scenes=("configs/scenes/control-panel.yaml",), trials=1))
    page.clock.fast_forward(100_000)
    page.reload() if interruption == "reload" else page.clock.fast_forward(100_000)
    page.wait_for_selector("#resuming")
    page.click("#another")
    page.click("#confirm-restart")
    page.get_by_role("button", name="Begin").click()
    show_trial(page)
    click_label(page, 0)
    page.wait_for_selector("#thanks")
    first_id, second_id = (event.hearer for event in read_started_events(log_path))
    (trial,) = read_log(log_path)
    assert trial.hearer == second_id != first_id
    assert trial.extra["showings"] == "1" and trial.time < 100


@pytest.mark.parametrize("screen", ["pause", "welcome", "questionnaire"])
def test_cancelled_restart_keeps_unfinished_run(page, start_server, log_path, screen):
    start_first_trial(page, start_server(questionnaire=True))
    click_label(page, 0)
    if screen == "questionnaire":
        show_trial(page)
        click_label(page, 0)
    page.wait_for_selector("#takeover")
    if screen == "welcome":
        page.reload()
    page.dblclick("#another")
    playwright.expect(page.get_by_role("dialog")).to_contain_text("have not finished")
    page.locator("#confirm-restart").dispatch_event("click", {"detail": 2})
    page.get_by_role("button", name="No, go back").click()
    playwright.expect(page.get_by_role("dialog")).to_be_hidden()
    page.reload()
    playwright.expect(page.locator("#begin")).to_have_text(
        "Go on" if screen == "questionnaire" else "Go on with 2 of 2"
    )
    assert len(read_started_events(log_path)) == 1


@pytest.mark.parametrize("route_name", ["welcome", "state", "start", "answer"])
def test_hanging_request_shows_message_and_is_repeated(page, start_server, log_path, route_name):
    page.clock.install()
    url_pattern, held_routes = re.compile(rf"/{route_name}(\?|$)"), []
    page.route(url_pattern, lambda route: held_routes.append(route))
    with page.expect_request(url_pattern):
        page.goto(start_server(trials=1))
        if route_name in ("start", "answer"):
            page.click("#begin")
        if route_name == "answer":
            show_trial(page)
            click_label(page, 0)
    playwright.expect(page.locator("#loading")).to_be_visible()
    page.clock.fast_forward(10_000)
    playwright.expect(page.locator("#trouble")).to_be_visible()
    page.unroute(url_pattern)
    if route_name != "answer":
        if route_name != "start":
            page.click("#begin")
        show_trial(page)
        click_label(page, 0)
    page.wait_for_selector("#thanks")
    assert page.is_hidden("#trouble") and page.is_hidden("#loading") and len(read_log(log_path)) == 1


@pytest.mark.parametrize("file_name", ["study.css", "trial.js"])
def test_hanging_static_file_leaves_loading_message(page, start_server, file_name):
    page.route(f"**/{file_name}", lambda _: None)
    page.goto(start_server(), wait_until="commit")
    playwright.expect(page.get_by_text("Loading…")).to_be_visible()
    page.wait_for_function("() => performance.getEntriesByName('first-contentful-paint').length")


@pytest.mark.parametrize("script", [BLOCK_STORAGE_SCRIPT, FILL_STORAGE_SCRIPT], ids=["blocked", "full"])
def test_run_survives_reload_without_storage(page, start_server, log_path, script):
    page.add_init_script(script)
    start_first_trial(page, start_server())
    page.route("**/answer", lambda route: route.abort())
    click_label(page, 0)
    page.wait_for_selector("#trouble")
    page.reload()
    page.unroute("**/answer")
    page.get_by_role("button", name="Go on with 2 of 2").click()
    show_trial(page)
    click_label(page, 0)
    page.wait_for_selector("#thanks")
    (started,) = read_started_events(log_path)
    assert [trial.hearer for trial in read_log(log_path)] == [started.hearer] * 2
    page.click("#another")
    page.get_by_role("button", name="Begin").wait_for()


@pytest.mark.parametrize("stored_text", ["{", '"Jo"'])
def test_corrupt_stored_hearer_id_is_replaced(page, start_server, stored_text):
    page.add_init_script(f"localStorage.setItem('singleout-hearer', {json.dumps(stored_text)})")
    assert start_first_trial(page, start_server())


def test_second_server_on_log_is_refused_while_first_continues(page, log_path, tmp_path, capsys):
    (link_path := tmp_path / "link.jsonl").symlink_to(log_path)
    (config_path := tmp_path / "study.yaml").write_text("practice: 0")
    with run_study_process(config_path, log_path, trials=1) as url:
        start_first_trial(page, url)
        # The port is in use, so that a second server that got the log would exit too, with another message.
        for path, option in product([log_path, link_path], [f"--port={urlsplit(url).port}", "--rehearse=1"]):
            assert main(["study", str(config_path), "--log", str(path), option]) != 0
            assert f"{path}: another study is running with this log" in capsys.readouterr().err
        click_label(page, 0)
        page.wait_for_selector("#thanks")
    assert len(read_log(log_path)) == len(read_started_events(log_path)) == 1
