"""Reading a client's scene, with all file access confined to the server's root directory."""

import os
from collections.abc import Iterable, Mapping
from itertools import islice
from pathlib import Path
from typing import Any

from solver.api.verdict import MAX_LISTED_NAME_COUNT
from solver.common import input_guard
from solver.common.cancellation import check_cancelled
from solver.common.errors import InputError, format_suggestion
from solver.common.resources import CONFIGS_DIRECTORY
from solver.formats.lexicon_file import LexiconSource
from solver.formats.scenes.loader import SceneContent, UnreadableFile, iter_sources, parse_source
from solver.formats.scenes.source import InvalidRecord, SceneOrError
from solver.scene.model import Scene

MAX_FILE_BYTES = 64 * 2**20
_NO_SUCH_FILE_MESSAGE = "there is no such file under the server's folder"


class SceneReader:
    """Reads scenes. It opens only files under `root_directory`, and none if that is None."""

    def __init__(self, root_directory: Path | None, lexicon: LexiconSource) -> None:
        if root_directory is not None and not root_directory.is_dir():
            raise InputError(f"root: {root_directory} is not a folder")
        self._root_directory, self._lexicon = root_directory and root_directory.resolve(), lexicon

    def resolve_path(self, parameter: str, relative_path: str, *, allows_directory: bool = False) -> Path:
        """Return the absolute path of `relative_path`, the value of `parameter`, which must exist under the root."""
        if self._root_directory is None:
            raise InputError(f"{parameter}: this server reads no files; start it with --root FOLDER")
        path = self._root_directory / relative_path
        if not (self._is_under_root(path) and (path.is_file() or (allows_directory and path.is_dir()))):
            raise InputError(f"{parameter}: {relative_path}: {_NO_SUCH_FILE_MESSAGE}")
        return path

    def read_scene(
        self,
        source: Path | SceneContent,
        options: Mapping[str, Any],
        format: str | None = None,
        scene_id: str | None = None,
    ) -> Scene:
        """Return the scene `scene_id` of `source`, or its only scene if that is None, read with the reader `options`.

        Without `scene_id`, the rooms of a GIVE world are merged into one scene.
        """
        options = {**options, "lexicon": self._lexicon} | ({} if scene_id is None else {"only": scene_id})
        records = (
            record
            for document in iter_sources(source, options)
            for record in (
                [document]
                if isinstance(document, InvalidRecord)
                else parse_source(document, format, merge_rooms=scene_id is None)
            )
        )
        with input_guard.restrict_inputs(self._check_input):
            record = _get_only_record(records) if scene_id is None else _find_record(records, scene_id)
        if isinstance(record, InvalidRecord):
            raise InputError(
                record.error.replace(f"{self._root_directory}{os.sep}", "") if self._root_directory else record.error
            )
        return record

    def _check_input(self, file: input_guard.PathOrDescriptor) -> None:
        """Raise InputError unless a reader may open `file`: a built-in configuration, or a path under the root."""
        check_cancelled()
        if isinstance(file, Path) and _is_under_directory(file, CONFIGS_DIRECTORY.resolve()):
            return
        if not isinstance(file, Path) or not self._is_under_root(file):
            raise InputError(f"{file}: {_NO_SUCH_FILE_MESSAGE}")
        if file.is_file() and file.stat().st_size > MAX_FILE_BYTES:
            raise InputError(f"{file}: it is larger than the limit of {MAX_FILE_BYTES >> 20} MB")

    def _is_under_root(self, path: Path) -> bool:
        return self._root_directory is not None and _is_under_directory(path, self._root_directory)


def _is_under_directory(path: Path, directory: Path) -> bool:
    """Return whether `path`, with its symbolic links resolved, is in the resolved `directory`."""
    return "\0" not in str(path) and path.resolve().is_relative_to(directory)


def _get_only_record(records: Iterable[SceneOrError]) -> SceneOrError:
    """Return the only one of `records`. Raises InputError, which lists the first ids, if there are several or none."""
    first_records = list(islice(records, MAX_LISTED_NAME_COUNT))
    if not first_records:
        raise InputError("it holds no scene")
    if len(first_records) > 1 and not isinstance(first_records[0], UnreadableFile):
        first_ids = ", ".join(map(_get_record_id, first_records))
        raise InputError(f"scene_id: there are several scenes, so name one; the first are {first_ids}")
    return first_records[0]


def _find_record(records: Iterable[SceneOrError], scene_id: str) -> SceneOrError:
    """Return the first of `records` that has the id `scene_id` or is an UnreadableFile, or raise InputError."""
    other_ids = []
    for record in records:
        check_cancelled()
        if isinstance(record, UnreadableFile) or _get_record_id(record) == scene_id:
            return record
        other_ids.append(_get_record_id(record))
    raise InputError(f'scene_id: no scene has the id "{scene_id}"{format_suggestion(scene_id, other_ids)}')


def _get_record_id(record: SceneOrError) -> str:
    return record.scene_id if isinstance(record, InvalidRecord) else record.id
