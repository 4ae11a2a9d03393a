"""The manual's examples run and print the documented output, and its links resolve."""

import os
import re
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.manual import CODE_BLOCK_PATTERN

PROJECT_ROOT = Path(__file__).parent.parent
PAGES = [PROJECT_ROOT / "README.md", *sorted((PROJECT_ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if CODE_BLOCK_PATTERN.search(page.read_text("utf-8"))], ids=lambda page: page.name
)
def test_examples_print_documented_output(page, tmp_path):
    examples = "".join(body for _, body in CODE_BLOCK_PATTERN.findall(page.read_text("utf-8")))
    if "--backend planner" in examples and not find_spec("up_fast_downward"):
        pytest.skip("these examples need the extra planner")
    if "import mcp" in examples and not find_spec("mcp"):
        pytest.skip("these examples need the extra serve")
    shutil.copytree(PROJECT_ROOT / "configs", tmp_path / "configs")
    search_path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    command = [sys.executable, PROJECT_ROOT / "tests/manual.py", page]
    process = subprocess.run(
        command, cwd=tmp_path, env=os.environ | {"PATH": search_path}, capture_output=True, timeout=600
    )
    assert process.returncode == 0, process.stderr.decode()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_relative_links_point_to_existing_files(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_section_links_point_to_existing_headings(page):
    links = re.findall(r"\]\(([\w./-]+\.md)?#([^)\s]+)\)", page.read_text("utf-8"))
    assert [
        (path, anchor) for path, anchor in links if anchor not in list_anchors(page.parent / path if path else page)
    ] == []


def list_anchors(page):
    """Return the anchor that GitHub gives each heading of `page`."""
    headings = re.findall(r"(?m)^#+ (.+)", page.read_text("utf-8"))
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
