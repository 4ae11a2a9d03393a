"""docs/api-reference.md has every public name, with the signature that the code has."""

import re
from pkgutil import resolve_name

import pytest

import solver
from tests.api_reference import DOTTED_NAME_PATTERN, PAGE_PATH, update_signatures

PAGE_TEXT = PAGE_PATH.read_text("utf-8")
DOCUMENTED_NAMES = DOTTED_NAME_PATTERN.findall(PAGE_TEXT)
IMPORT_PATTERN = re.compile(r"^from (solver[\w.]*) import (.+)", re.MULTILINE)


def test_signatures_match_code():
    assert update_signatures(PAGE_TEXT) == PAGE_TEXT, "run python -m tests.api_reference, and update the explanation"


def test_outdated_signature_is_replaced():
    page_text = "```text\nsolver.Result.to_json(\n    indent: int\n) -> bytes\n```\n"
    assert update_signatures(page_text) == "```text\nsolver.Result.to_json() -> str\n```\n"


def test_every_exported_name_is_documented():
    assert [name for name in solver.__all__ if f"solver.{name}" not in DOCUMENTED_NAMES] == []


@pytest.mark.parametrize("page_path", sorted(PAGE_PATH.parent.glob("*.md")), ids=lambda path: path.name)
def test_every_name_imported_in_manual_is_documented(page_path):
    documented_values = [resolve_name(name) for name in DOCUMENTED_NAMES]
    documented_values += [resolve_name(name.rpartition(".")[0]) for name in DOCUMENTED_NAMES]
    imported_names = [
        f"{module}.{name}"
        for module, names in IMPORT_PATTERN.findall(page_path.read_text("utf-8"))
        for name in names.split(", ")
    ]
    assert [name for name in imported_names if resolve_name(name) not in documented_values] == []
