"""The input and output types of scene readers."""

import re
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any
lazy from hashlib import sha256
lazy from xml.etree.ElementTree import Element

import msgspec
lazy from defusedxml import DefusedXmlException, ElementTree

from solver.common import serialization
from solver.common.errors import InputError
from solver.scene.model import Scene

_NON_FINITE_NUMBER_PATTERN = re.compile(r"(?<=[\[,:\s])(-?Infinity|NaN)(?=\s*[,\]}])")


class InvalidRecord(msgspec.Struct, frozen=True):
    """A record that could not be read. `error` names the file, the location in it and the cause."""

    scene_id: str
    error: str


SceneOrError = Scene | InvalidRecord


class DocumentSource:
    """One input document: a whole file, or one line of JSON Lines.

    `name` identifies it in error messages, and `stem` is the default scene id. `options` are the reader options by
    name.
    """

    def __init__(self, text: str, name: str, stem: str, path: Path | None, options: dict[str, Any]) -> None:
        """Hold a document's `text`, its `name` for messages, its default scene id `stem` and the reader `options`."""
        self.text, self.name, self.stem, self.path, self.options = text, name, stem, path, options
        self.detected_format: str | None = None
        """The cached result of `detect_format`."""
        self.record_count = 1
        """The number of records, for the progress bar. A reader of several sets it before it yields the first."""

    def parse_json[Document](self, document_type: type[Document]) -> Document:
        """Decode `text` as `document_type`, in one pass that skips the keys which that type does not declare."""
        return decode_json(self.text, document_type)

    @cached_property
    def xml_root(self) -> Element:
        """The root element of `text`. Entity declarations are rejected, and no DTD is fetched."""
        try:
            return ElementTree.fromstring(self.text.lstrip())
        except ElementTree.ParseError as error:
            raise InputError(f"broken XML: {error}") from None
        except DefusedXmlException:
            raise InputError("the XML declares entities, which are not read") from None

    def build_record(self, scene_id: str, location: str, build: Callable[..., Scene], *arguments: Any) -> SceneOrError:
        """Return `build(*arguments)`, or an InvalidRecord for `scene_id` at `location` if it raises InputError.

        One invalid scene then affects only its own row.
        """
        try:
            return build(*arguments)
        except InputError as error:
            return InvalidRecord(scene_id, ": ".join(filter(None, (self.name, location, str(error)))))


class GlbSource(DocumentSource):
    """The `data` of a binary glTF file. Its `text` is a digest, by which a resumed batch detects a change."""

    def __init__(self, data: bytes, name: str, stem: str, path: Path | None, options: dict[str, Any]) -> None:
        super().__init__(sha256(data).hexdigest(), name, stem, path, options)
        self.data, self.detected_format = data, "gltf"


class DetectionsSource(DocumentSource):
    """A `Detections` object of the supervision library, which is duck-typed so that the library is not imported."""

    def __init__(self, detections: Any, name: str, options: dict[str, Any]) -> None:
        super().__init__("", name, name, None, options)
        self.detections = detections


class PhotographSource(DocumentSource):
    """A photograph without annotations, or a directory of them, in which the option `detect` finds objects."""


def decode_json[Document](text: str | bytes | msgspec.Raw, document_type: type[Document]) -> Document:
    """Decode the JSON `text` as `document_type`, with lax conversions. Raises InputError if it is invalid."""
    try:
        return msgspec.json.decode(text, type=document_type, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(serialization.format_validation_error(error, document_type)) from None
    except msgspec.DecodeError as error:
        # Python's json writes NaN and Infinity unquoted. Once quoted, they invalidate only the record that has them.
        if isinstance(text, str) and (quoted_text := _NON_FINITE_NUMBER_PATTERN.sub(r'"\1"', text)) != text:
            return decode_json(quoted_text, document_type)
        raise InputError(f"broken JSON: {error}") from None
    except RecursionError:
        raise InputError("the JSON is nested too deeply") from None
