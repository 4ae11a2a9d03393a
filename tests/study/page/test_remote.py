"""Browser tests of remote hearers, who come through a proxy with a participant code."""

import json
import re
import shutil
import socket
import subprocess
import time
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from solver.formats.log import read_log
from solver.study import event_log
from solver.study.settings import RemoteSettings
from tests.study.page.actions import (
    click_label,
    read_started_events,
    start_first_trial,
)

playwright = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")
pytest.importorskip("solver.study.server", reason="the study extra is not installed")

POLL_INTERVAL_SECONDS = 0.05
NGINX_CONFIG_TEMPLATE = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log off;
    client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
    {server_block}
}}
"""


@pytest.fixture
def proxied_url(start_server, tmp_path):
    """The URL of a study behind nginx, which runs on the loopback address with the server block of the manual."""
    nginx_path = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    if not (nginx_path and shutil.which("openssl")):
        pytest.skip("no nginx" if not nginx_path else "no nginx certificate can be made without openssl")
    certificate_options = "-x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key.pem -out certificate.pem"
    subprocess.run(["openssl", "req", *certificate_options.split()], cwd=tmp_path, check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as port_reservation:
        address = f"127.0.0.1:{port_reservation.getsockname()[1]}"
        remote = RemoteSettings(f"https://{address}/study", participant="PID", completion_code="C0DE")
        url = start_server(trials=1, remote=remote)
    server_block = (
        re.search(r"```nginx\n(.*?)```", Path("docs/study.md").read_text("utf-8"), re.DOTALL)[1]
        .replace("listen 443", f"listen {address}")
        .replace("/etc/ssl/lab", str(tmp_path))
        .replace(":8765", f":{start_server.port}")
    )
    (tmp_path / "nginx.conf").write_text(NGINX_CONFIG_TEMPLATE.format(server_block=server_block))
    with subprocess.Popen([nginx_path, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            # nginx writes its process id once it listens.
            while not (tmp_path / "nginx.pid").exists():
                assert process.poll() is None, "nginx exited at start-up"
                time.sleep(POLL_INTERVAL_SECONDS)
            yield url
        finally:
            process.kill()


def test_participant_codes_of_real_platforms_complete_through_nginx(page, proxied_url, log_path):
    codes_by_query = {
        "jo.bloggs": "jo.bloggs",
        "A2X9:3QW7~r_1": "A2X9:3QW7~r_1",
        "jo%2B2%40lab.org": "jo+2@lab.org",
        "q+7/Zw==": "q+7/Zw==",
        "%20Zo%C3%AB%2017%20": "Zoë 17",
    }
    for query in codes_by_query:
        start_first_trial(page, f"{proxied_url.rstrip('/')}?PID={query}&STUDY_ID=1")
        click_label(page, 0)
        playwright.expect(page.locator("#code")).to_have_text("C0DE")
    assert [event.participant for event in read_started_events(log_path)] == list(codes_by_query.values())
    assert len({trial.hearer for trial in read_log(log_path)}) == len(codes_by_query)


def test_refused_participant_code_gets_reason(page, start_server, log_path):
    url = start_server(remote=RemoteSettings("https://study.invalid", participant="PID"))
    local_url = f"http://127.0.0.1:{start_server.port}{urlsplit(url).path}"
    for query, expected_reason in [
        ("{{%PROLIFIC_PID%}}", 'is "{{%PROLIFIC_PID%}}", which is a placeholder'),
        ("${e://Field/id}", "placeholder"),
        ("%SURVEY_CODE%", "placeholder"),
        ("x" * 257, "has more than 256 characters"),
        ("a%0Ab", "contains an invisible character"),
    ]:
        page.goto(f"{local_url}?PID={query}")
        playwright.expect(page.locator("#notice")).to_contain_text(expected_reason)
        assert page.is_hidden("#loading")
    assert read_started_events(log_path) == []


@pytest.mark.parametrize("strips_prefix", [True, False])
def test_participant_behind_proxy_gets_completion_code(page, start_server, log_path, strips_prefix):
    url = start_server(
        trials=1, remote=RemoteSettings("https://study.invalid/lab", participant="PID", completion_code="C0DE")
    )

    def forward_request(route):
        """Send the browser's request to the study's local port, so that it never reaches the network."""
        local_url = f"http://127.0.0.1:{start_server.port}{'' if strips_prefix else '/lab'}"
        route.fulfill(response=route.fetch(url=route.request.url.replace("https://study.invalid/lab", local_url)))

    page.route("**/*", forward_request)
    page.goto(url)
    page.click("#begin")
    playwright.expect(page.locator("#notice")).to_contain_text("lacks your participant code")
    start_first_trial(page, f"{url}?PID=5f3a&STUDY_ID=1")
    click_label(page, 0)
    playwright.expect(page.locator("#code")).to_have_text("C0DE")
    page.evaluate("localStorage.clear()")
    page.reload()
    playwright.expect(page.locator("#code")).to_have_text("C0DE")
    assert not page.is_visible("#another") and len(read_log(log_path)) == 1
    assert json.loads(event_log.get_event_log_path(log_path).read_text().splitlines()[1])["participant"] == "5f3a"
