"""The actions and measurements that the browser tests share."""

import subprocess
import sys
from contextlib import contextmanager

from solver.study import event_log

# As in trial.js.
MIN_RESPONSE_TIME_MS = 150


@contextmanager
def run_study_process(config_name, log_path, port=0, trials=3):
    """Run `singleout study` in a subprocess and yield its URL. The process gets SIGKILL when the context exits."""
    arguments = ["study", str(config_name), "--log", str(log_path), "--port", str(port), "--trials", str(trials)]
    with subprocess.Popen([sys.executable, "-m", "solver", *arguments], stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.kill()


def wait_until_answerable(page):
    """Wait until the page's own clock is past the interval in which a trial ignores selections."""
    page.wait_for_function(
        "time => performance.now() > time", arg=page.evaluate("performance.now()") + MIN_RESPONSE_TIME_MS
    )


def show_trial(page):
    """Leave the pause screen, wait until the page accepts an answer, and return the description."""
    page.click("#show")
    page.wait_for_selector("#scene .shape")
    wait_until_answerable(page)
    return page.inner_text("#description")


def start_first_trial(page, url):
    """Open `url`, leave the welcome screen, show the pending trial, and return its description."""
    page.goto(url)
    page.click("#begin")
    return show_trial(page)


def click_label(page, shape_index):
    page.locator("#scene .name").nth(shape_index).click()


def get_center(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def get_bounding_boxes(page, selector):
    script = "elements => elements.map(element => element.getBoundingClientRect().toJSON())"
    return page.locator(selector).evaluate_all(script)


def do_boxes_overlap(first, second):
    return (
        first["left"] < second["right"]
        and second["left"] < first["right"]
        and first["top"] < second["bottom"]
        and second["top"] < first["bottom"]
    )


def read_started_events(log_path):
    events = event_log.read_events(event_log.get_event_log_path(log_path))
    return [event for event in events if isinstance(event, event_log.Started)]
