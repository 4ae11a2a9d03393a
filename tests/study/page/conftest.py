import shutil
import threading

import pytest

from tests.study.studies import create_study

CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# The limit of every wait for a condition. Playwright's defaults of 5 and 30 seconds expire on a loaded machine.
TIMEOUT_MS = 180_000


@pytest.fixture(scope="module")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")
    playwright.expect.set_options(timeout=TIMEOUT_MS)
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        pytest.skip("there is no chromium on the PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS, timeout=TIMEOUT_MS)


@pytest.fixture
def page(browser):
    with browser.new_context(
        viewport={"width": 1100, "height": 800}, has_touch=True, ignore_https_errors=True
    ) as context:
        context.set_default_timeout(TIMEOUT_MS)
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        yield page
        assert not errors


@pytest.fixture
def start_server(log_path):
    """A function that starts a study server in this process and returns its URL. It sets its own `port` attribute."""
    server = pytest.importorskip("solver.study.server", reason="the study extra is not installed")
    from waitress.wasyncore import close_all

    running_servers = []

    def start(**settings):
        bound_server = server.bind_server(study := create_study(log_path, port=0, **settings))
        running_servers.append((bound_server, thread := threading.Thread(target=bound_server.run, daemon=True)))
        thread.start()
        start.port = bound_server.effective_port
        return server.build_study_url(study, bound_server.effective_port)

    yield start
    for bound_server, thread in running_servers:
        bound_server.trigger.pull_trigger(lambda bound_server=bound_server: close_all(bound_server._map))
        thread.join()
        bound_server.task_dispatcher.shutdown()
