import os
import tempfile
from importlib.util import find_spec
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "quick", max_examples=100, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.register_profile("long", settings.get_profile("quick"), max_examples=5_000)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))

# Words in the reason of a skip that no extra can prevent.
_NON_PACKAGE_SKIP_REASONS = ("SINGLEOUT_DATA", "no chromium", "no nginx")


def pytest_addoption(parser):
    parser.addoption(
        "--write-skipped",
        type=Path,
        metavar="FILE",
        help="write the IDs of the tests skipped for a missing package to FILE; `pytest @FILE` runs them",
    )


def pytest_terminal_summary(terminalreporter, config):
    """Write the IDs of the tests skipped for a missing package to the file that --write-skipped names."""
    if output_path := config.getoption("--write-skipped"):
        test_ids = {
            report.nodeid
            for report in terminalreporter.stats.get("skipped", [])
            if not any(reason in str(report.longrepr) for reason in _NON_PACKAGE_SKIP_REASONS)
        }
        output_path.write_text("".join(f"{test_id}\n" for test_id in sorted(test_ids)), "utf-8")


def pytest_configure(config):
    """Apply the `filterwarnings` setting to the Python subprocesses that tests start."""
    os.environ["PYTHONWARNINGS"] = ",".join(config.getini("filterwarnings"))


@pytest.fixture(scope="session")
def data():
    """Return the directory of public corpora that SINGLEOUT_DATA names, or skip the test."""
    directory = os.environ.get("SINGLEOUT_DATA", "")
    if not directory or not Path(directory).is_dir():
        pytest.skip("SINGLEOUT_DATA does not name the directory of public data")
    return Path(directory).resolve()


@pytest.fixture(scope="session")
def planner():
    """Return the name of the planner backend, or skip the test if it is not installed."""
    if not find_spec("up_fast_downward"):
        pytest.skip("the extra `planner` is not installed")
    return "planner"


@pytest.fixture(scope="session", params=["clingo", "pulp", "planner"])
def backend(request):
    return request.getfixturevalue("planner") if request.param == "planner" else request.param


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    """Redirect temporary files to a new directory and return it, so that a test can assert that it stays empty."""
    directory = tmp_path / "scratch"
    directory.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(directory))
    monkeypatch.setenv("TMPDIR", str(directory))
    return directory
