"""Splitting the input into work items.

The split depends only on the input, so a count of work items marks the same position for any number of workers.
"""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct

from solver.common import input_guard
from solver.common.errors import InputError
from solver.formats.scenes.format_detection import detect_format
from solver.formats.scenes.loader import JsonLineSource, UnreadableFile, iter_sources, parse_source
from solver.formats.scenes.source import DocumentSource, InvalidRecord
from solver.scene.model import Scene

# A longer document may hold a scene that is worth distributing, so it is parsed before it is split.
_MAX_UNPARSED_CHARACTERS = 1 << 16
_CHARACTERS_PER_OBJECT = 100
_MIN_TARGETS_PER_ITEM = 16
_MAX_ITEMS_PER_SCENE = 32
# The readers of these formats open no other file. Workers must not: their reads would be missing from the record of
# inputs, and a remote worker lacks the files.
_SELF_CONTAINED_FORMATS = frozenset({"native", "clevr", "thor", "gqa"})


class WorkItem(Struct):
    """A small unparsed document, an invalid record, or the objects of a scene from index `start` to `stop`.

    `location` names its source in error messages. `input_checksum` covers all input read up to this item, and
    `processed_characters` is how much of the input is complete after it. `is_interactive` means that a program may be
    waiting for its row. `utterance` is the UtteranceRow that a CheckJob checks in the scene.
    """

    payload: DocumentSource | InvalidRecord | Scene
    location: str = ""
    start: int = 0
    stop: int | None = None
    input_checksum: int = 0
    processed_characters: float = 0
    is_interactive: bool = False
    utterance: Any = None

    @property
    def weight(self) -> int:
        """An estimate of the number of objects to process, at least 1."""
        if isinstance(self.payload, DocumentSource):
            return 1 + len(self.payload.text) // _CHARACTERS_PER_OBJECT
        return 1 + len(self.payload.objects[self.start : self.stop]) if isinstance(self.payload, Scene) else 1


def split_into_work_items(
    files: Sequence[str | Path],
    format: str | None,
    options: dict[str, Any],
    split_scenes: bool,
    interactive: bool = False,
) -> Iterator[WorkItem]:
    """Yield the work items of `files`. With `split_scenes`, a large scene's objects are spread over several items.

    `interactive` means that rows are printed immediately, so each JSON line of standard input is marked
    `is_interactive`.

    A missing or unreadable file yields an InvalidRecord, but raises InputError if it is the only input.
    """
    processed_characters = 0
    for source in (source for file in files for source in iter_sources(file, options)):
        if isinstance(source, InvalidRecord):
            input_guard.register_text(source.scene_id)
            yield WorkItem(
                _raise_if_only_input_unreadable(source, len(files)), processed_characters=processed_characters
            )
            continue
        # The stem is the default scene id. The last JSON line gains a line break when another is appended.
        input_guard.register_text(
            source.stem, source.text.rstrip() if isinstance(source, JsonLineSource) else source.text
        )
        length = len(source.text)
        is_interactive = interactive and isinstance(source, JsonLineSource) and source.path is None
        # Reader `options` may name files that remote workers lack, so with any option the source is parsed here.
        if (
            length <= _MAX_UNPARSED_CHARACTERS
            and not options
            and (isinstance(source, JsonLineSource) or len(files) > 1)
            and _is_self_contained(source, format)
        ):
            yield WorkItem(
                source,
                source.name,
                processed_characters=processed_characters + length,
                is_interactive=is_interactive,
            )
        else:
            for record_index, record in enumerate(parse_source(source, format)):
                if isinstance(record, InvalidRecord):
                    record = _raise_if_only_input_unreadable(record, len(files))
                index_ranges = (
                    _partition_object_indices(len(record.objects))
                    if split_scenes and isinstance(record, Scene)
                    else [(0, None)]
                )
                for part_number, (start, stop) in enumerate(index_ranges, 1):
                    processed_fraction = (record_index + part_number / len(index_ranges)) / max(
                        source.record_count, record_index + 1
                    )
                    yield WorkItem(
                        record,
                        source.name,
                        start,
                        stop,
                        processed_characters=processed_characters + length * processed_fraction,
                        is_interactive=is_interactive,
                    )
        processed_characters += length


def _raise_if_only_input_unreadable(record: InvalidRecord, file_count: int) -> InvalidRecord:
    """Return `record`, or raise its error if it is an UnreadableFile and `file_count` is 1."""
    if file_count == 1 and isinstance(record, UnreadableFile):
        raise InputError(record.error)
    return record


def _partition_object_indices(object_count: int) -> Sequence[tuple[int, int | None]]:
    """Return 1 to `_MAX_ITEMS_PER_SCENE` consecutive (start, stop) ranges that cover `object_count` objects."""
    step = max(_MIN_TARGETS_PER_ITEM, -(-object_count // _MAX_ITEMS_PER_SCENE))
    return [(start, start + step) for start in range(0, object_count or 1, step)]


def _is_self_contained(source: DocumentSource, format: str | None) -> bool:
    """Return whether `source`, in `format` or else its detected format, can be parsed without opening a file."""
    try:
        return (format or detect_format(source)) in _SELF_CONTAINED_FORMATS
    except InputError:
        return True


def with_input_checksums(work_items: Iterator[WorkItem], setting_files: Iterable[Path]) -> Iterator[WorkItem]:
    """Yield `work_items` with `input_checksum` set. It covers `setting_files` and all that was read to produce them."""
    with input_guard.open_input_scope(input_guard.InputRecord(has_checksum=True)) as record:
        input_guard.register_inputs(*setting_files)
    while True:
        # The scope is closed at each yield, so that the checksum does not depend on what the consumer reads.
        with input_guard.open_input_scope(record):
            work_item = next(work_items, None)
        if work_item is None:
            return
        work_item.input_checksum = record.checksum
        yield work_item
