"""Streaming scenes from files, directories, standard input and in-memory values."""

import re
import sys
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from importlib import import_module
from io import BytesIO
from itertools import chain, islice
from os import PathLike
from pathlib import Path
from typing import Any, BinaryIO

import msgspec

from solver.common import input_guard, serialization
from solver.common.errors import InputError, format_suggestion
from solver.formats.lexicon_file import LexiconSource
from solver.formats.scenes.format_detection import SCENE_FORMATS, detect_format
from solver.formats.scenes.native import to_scene, to_viewer
from solver.formats.scenes.source import (
    DetectionsSource,
    DocumentSource,
    GlbSource,
    InvalidRecord,
    PhotographSource,
    SceneOrError,
)
from solver.scene.model import MAX_COORDINATE, Pose, Scene, Viewer
lazy from solver.formats.scenes.in_memory import to_plain_data
lazy from solver.formats.scenes.ros import to_plain_message
lazy from solver.formats.scenes.yolo_dataset import is_label_file
lazy from solver.vision.image_paths import IMAGE_SUFFIXES

_IN_MEMORY_NAME = "scene"
_IMAGE_MAGIC_BYTES = (b"\xff\xd8\xff", b"\x89PNG")
_BOXES_REQUIRED_MESSAGE = (
    "Name the objects to find with --detect, or give a file of their boxes, in COCO's, YOLO's or Pascal VOC's format, "
    "and the photographs with --image"
)
_MODULE_NAME_BY_SOURCE_TYPE = {DetectionsSource: "supervision", PhotographSource: "photographs"}
# The magic bytes of GLB, and the zeros that end its little-endian version number.
_GLB_HEADER_PATTERN = re.compile(rb"glTF.\0\0\0")
_JSONL_SUFFIXES = (".jsonl", ".ndjson")
_SCENE_SUFFIXES = (".yaml", ".yml", ".json", ".xml", ".gltf", ".glb", *_JSONL_SUFFIXES)


# The content of a scene file: its bytes, or its JSON as Python values.
SceneContent = Mapping[str, Any] | list[Any] | bytes
SceneSource = Scene | SceneContent | str | Path


class UnreadableFile(InvalidRecord, frozen=True):
    """A whole file that is missing or invalid, as opposed to one record in it."""


class JsonLineSource(DocumentSource):
    """One line of JSON Lines."""


def load_scene(source: SceneSource, lexicon: LexiconSource = "english") -> Scene:
    """Return the only scene in `source`: a Scene, a file, or a file's content. Raises InputError unless there is one.

    The rooms of a GIVE world are merged into one scene.
    """
    if isinstance(source, Scene):
        return source
    if isinstance(source, Mapping) and _is_native_document(source):
        return to_scene(to_plain_data(source))
    records = (
        record
        for document in iter_sources(source, {"lexicon": lexicon})
        for record in ([document] if isinstance(document, InvalidRecord) else parse_source(document, merge_rooms=True))
    )
    scenes = list(islice(_require_valid_records(records), 2))
    if len(scenes) != 1:
        name = source if isinstance(source, str | Path) else _IN_MEMORY_NAME
        raise InputError(f"{name}: it does not hold exactly one scene; use read_scenes")
    return scenes[0]


def _is_native_document(document: Mapping[str, Any]) -> bool:
    """Return whether `document` has a list of `objects` that is empty or starts with a mapping with a `type`."""
    objects = document.get("objects")
    # A ProcTHOR house may have no objects either.
    return (
        "walls" not in document
        and isinstance(objects, list | tuple)
        and all(isinstance(record, Mapping) and "type" in record for record in objects[:1])
    )


def read_scenes(path: str | Path | SceneContent, format: str | None = None, **options: Any) -> Iterator[Scene]:
    """Yield the scenes of the file, directory or content `path`, or of standard input for `-`.

    `format` overrides format detection, and `options` are passed to the reader. An invalid record raises InputError.
    """
    return _require_valid_records(read_records(path, format, **options))


def _require_valid_records(records: Iterable[SceneOrError]) -> Iterator[Scene]:
    """Yield the scenes in `records`, and raise InputError at the first InvalidRecord."""
    for record in records:
        if isinstance(record, InvalidRecord):
            raise InputError(record.error)
        yield record


def read_records(path: str | Path | SceneContent, format: str | None = None, **options: Any) -> Iterator[SceneOrError]:
    """Yield scenes as `read_scenes` does, but yield an InvalidRecord for an invalid record or file and continue."""
    for source in iter_sources(path, options):
        yield from [source] if isinstance(source, InvalidRecord) else parse_source(source, format)


def parse_source(
    source: DocumentSource, format: str | None = None, merge_rooms: bool = False
) -> Iterator[SceneOrError]:
    """Yield the records of `source` with the reader for `format`, which is detected if it is None.

    With `merge_rooms`, a format that has a scene per room yields one scene for all rooms. An error before the first
    record of a whole file is yielded as an UnreadableFile.
    """
    if format is not None and format not in SCENE_FORMATS:
        raise InputError(f'format: unknown format "{format}"{format_suggestion(format, SCENE_FORMATS)}')
    error_type = InvalidRecord if isinstance(source, JsonLineSource) else UnreadableFile
    try:
        if not (module_name := _MODULE_NAME_BY_SOURCE_TYPE.get(type(source))):
            scene_format = SCENE_FORMATS[format or detect_format(source)]
            module_name = (merge_rooms and scene_format.merged_module_name) or scene_format.module_name
        for record in import_module(f"solver.formats.scenes.{module_name}").parse_scenes(source):
            error_type = InvalidRecord
            yield record
    except InputError as error:
        yield error_type(source.stem, f"{source.name}: {error}")


def list_scene_files(path: str | Path) -> list[str | Path]:
    """Return the non-hidden scene files under the directory `path`, recursively and sorted by path.

    Return `[path]` if it is not a directory or has no such files.
    """
    directory = Path(path)
    if path in ("-", "") or not directory.is_dir():
        return [path]
    candidate_files = sorted(
        file
        for file in directory.rglob("*")
        if file.suffix.lower() in (*_SCENE_SUFFIXES, ".txt")
        and not file.is_dir()
        and not any(part.startswith(".") for part in file.relative_to(directory).parts)
    )
    scene_files = [file for file in candidate_files if file.suffix.lower() != ".txt" and not _is_metadata_file(file)]
    # Text files count as YOLO labels only if there are no `scene_files`. An empty one is an image without objects.
    label_files = (
        file
        for file in candidate_files
        if file.suffix.lower() == ".txt" and is_label_file(file) and file.stat().st_size
    )
    return [*(scene_files or label_files)] or [path]


def _is_metadata_file(path: Path) -> bool:
    """Return whether `path` is Visual Genome's image sizes, or the notes beside Label Studio's YOLO class list."""
    return path.name == "image_data.json" or (path.name == "notes.json" and path.with_name("classes.txt").is_file())


def iter_sources(path: str | Path | SceneContent, options: dict[str, Any]) -> Iterator[DocumentSource | InvalidRecord]:
    """Yield the documents in `path`, or an InvalidRecord for each unreadable one. JSON Lines yields one per line."""
    if hasattr(path, "xyxy"):
        yield DetectionsSource(path, _IN_MEMORY_NAME, options)
        return
    if not isinstance(path, str | PathLike):
        if hasattr(path, "detections"):
            path = to_plain_message(path)
        # A simulator event has its scene in the attribute `metadata`.
        content = (
            path if isinstance(path, bytes) else msgspec.json.encode(to_plain_data(getattr(path, "metadata", path)))
        )
        with serialization.prefix_errors(_IN_MEMORY_NAME):
            yield from _iter_stream_sources(BytesIO(content), _IN_MEMORY_NAME, _IN_MEMORY_NAME, None, options)
        return
    if options.get("detect") is not None:
        yield PhotographSource("", decode_argument(path), decode_argument(Path(path).stem), Path(path), options)
        return
    for file in list_scene_files(path):
        yield from _iter_file_sources(file, options)


def decode_argument(argument: str | Path) -> str:
    """Return the file name or command-line `argument` as text that is encodable as UTF-8, in any locale."""
    return str(argument).encode(errors="surrogateescape").decode(errors="replace")


def parse_viewer(text: str) -> Viewer:
    """Parse `text`, from a command line or a table cell, as X,Y[,Z],HEADING or as `far`, `walls` or `none`."""
    with suppress(ValueError):
        if text.isalpha():
            return to_viewer(text)
        *position, heading = values = [float(part) for part in text.split(",")]
        if len(position) in (2, 3) and all(abs(value) <= MAX_COORDINATE for value in values):
            return Pose(tuple(position), heading)
    raise InputError(f'expected X,Y,HEADING or one of far, walls and none; got "{text}"')


def _iter_file_sources(file: str | Path, options: dict[str, Any]) -> Iterator[DocumentSource | InvalidRecord]:
    """Yield the documents in `file`, or in standard input for `-`. A read error is yielded as an UnreadableFile."""
    path = None if file == "-" else Path(file)
    name, stem = (decode_argument(file) or '""', decode_argument(path.stem)) if path else ("standard input", "stdin")
    input_guard.register_inputs(path or input_guard.STDIN_DESCRIPTOR, byte_limit=0)
    try:
        with serialization.track_input(name):
            if path and path.is_dir():
                if any(child.suffix.lower() in IMAGE_SUFFIXES for child in path.iterdir()):
                    raise InputError(f"the folder has only photographs. {_BOXES_REQUIRED_MESSAGE}")
                suffixes = ", ".join(_SCENE_SUFFIXES)
                raise InputError(f"the folder has no file that ends in {suffixes}" if file else "the name is empty")
            with path.open("rb") if path else open_stdin() as stream:
                yield from _iter_stream_sources(stream, name, stem, path, options)
    except InputError as error:
        yield UnreadableFile(stem, str(error))


@contextmanager
def open_stdin() -> Iterator[BinaryIO]:
    """Provide the binary buffer of standard input, without closing it. Raises InputError if it is closed."""
    # A reference to `wrapper` keeps Python from closing it at exit, which aborts if a thread is blocked reading it.
    wrapper = sys.stdin
    if wrapper is None:
        raise InputError("it is closed")
    yield wrapper.buffer


def _iter_stream_sources(
    stream: BinaryIO, name: str, stem: str, path: Path | None, options: dict[str, Any]
) -> Iterator[DocumentSource | InvalidRecord]:
    """Yield a document for each non-blank line of `stream` if it is JSON Lines, and otherwise one for all of it."""
    consumed_lines: list[bytes] = []
    lines = _iter_nonblank_lines(stream, consumed_lines)
    first_lines = list(islice(lines, 1))
    if (path and path.suffix.lower() in IMAGE_SUFFIXES) or (
        first_lines and first_lines[0].startswith(_IMAGE_MAGIC_BYTES)
    ):
        raise InputError(f"it is a photograph. {_BOXES_REQUIRED_MESSAGE}")
    if first_lines and _GLB_HEADER_PATTERN.match(first_lines[0]):
        yield GlbSource(first_lines[0] + stream.read(), name, stem, path, options)
        return
    if not _is_json_lines(chain(first_lines, lines), path):
        consumed_lines.append(stream.read())
        data = b"".join(filter(None, consumed_lines))
        consumed_lines.clear()
        source = DocumentSource(serialization.decode_text(data), name, stem, path, options)
        del data
        yield source
        return
    for line_number, line in enumerate(chain.from_iterable(map(bytes.splitlines, chain(consumed_lines, stream))), 1):
        if line.removeprefix(BOM_UTF8).strip():
            location, default_id = f"{name}: line {line_number}", f"{stem}-{line_number}"
            try:
                yield JsonLineSource(line.decode("utf-8-sig"), location, default_id, path, options)
            except UnicodeError as error:
                yield InvalidRecord(default_id, f"{location}: not UTF-8 text ({error}); save it as UTF-8")


def _iter_nonblank_lines(stream: BinaryIO, consumed_lines: list[bytes]) -> Iterator[bytes]:
    """Yield the non-blank lines of `stream`, and append every line that is read to `consumed_lines`."""
    for line in stream:
        consumed_lines.append(line)
        if not line.isspace():
            yield line


def _is_json_lines(lines: Iterator[bytes], path: Path | None) -> bool:
    """Return whether `lines` are JSON Lines, even if the first is invalid or `path` has another suffix.

    Consumes at most three lines. `path` is None for standard input and in-memory content.
    """
    if (first_line := next(lines, None)) is None:
        raise InputError("it is empty")
    suffix = path.suffix.lower() if path else ""
    if suffix in _JSONL_SUFFIXES and first_line.startswith((BOM_UTF16_LE, BOM_UTF16_BE)):
        raise InputError("it is UTF-16, and JSON Lines must be UTF-8; save it as UTF-8")
    if suffix in _JSONL_SUFFIXES and first_line.strip() != b"{" and not first_line.lstrip().startswith(b"["):
        return True
    # A program that writes one line to a pipe may wait for the reply before it writes another.
    if path is None and _is_complete_json(first_line):
        return True
    next_lines = list(islice(lines, 2))
    if not next_lines:
        return False
    # Only JSON Lines has consecutive complete values, but in YAML a comment or a new document may follow one.
    return (_is_complete_json(first_line) and not next_lines[0].startswith((b"#", b"---"))) or (
        all(map(_is_complete_json, next_lines)) and (len(next_lines) == 2 or first_line.lstrip().startswith(b"{"))
    )


def _is_complete_json(line: bytes) -> bool:
    """Return whether `line` is a complete JSON object or list."""
    try:
        msgspec.json.decode(line.removeprefix(BOM_UTF8), type=dict[str, msgspec.Raw] | list[msgspec.Raw])
    except msgspec.DecodeError, RecursionError, UnicodeError:
        return False
    return True
