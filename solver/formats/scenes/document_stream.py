"""Files that hold one scene per JSON or YAML document."""

from collections.abc import Callable, Iterator
from typing import Any

from solver.common import serialization
from solver.common.errors import InputError
from solver.formats.scenes.format_detection import get_first_nonspace
from solver.formats.scenes.source import DocumentSource, SceneOrError
from solver.scene.model import Scene


def iter_document_scenes(source: DocumentSource, build: Callable[[Any, str], Scene]) -> Iterator[SceneOrError]:
    """Yield `build(document, default_id)` or an InvalidRecord for each document of `source`, or list item.

    The default scene id is `source.stem`, followed by the scene's number if there are several.
    """
    documents = [
        item
        for document in _parse_documents(source)
        for item in (document if isinstance(document, list) else [document])
    ]
    if not documents:
        raise InputError("it holds no scene")
    source.record_count = len(documents)
    for number, document in enumerate(documents, 1):
        default_id, location = (
            (source.stem, "") if len(documents) == 1 else (f"{source.stem}-{number}", f"scene {number}")
        )
        explicit_id = document.get("id") if isinstance(document, dict) else None
        scene_id = explicit_id if isinstance(explicit_id, str) else default_id
        yield source.build_record(scene_id, location, build, document, default_id)


def _parse_documents(source: DocumentSource) -> list[Any]:
    """Parse `source.text` as JSON or as YAML, and return its documents."""
    suffix = source.path.suffix.lower() if source.path else ""
    if get_first_nonspace(source.text) in ("{", "[") or suffix in (".json", ".jsonl"):
        try:
            return [serialization.parse_json(source.text)]
        except InputError:
            # YAML in flow style also starts with "{" or "[".
            if suffix not in (".yaml", ".yml"):
                raise
    return serialization.parse_yaml(source.text)
