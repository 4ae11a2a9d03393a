"""Parsing of YAML and JSON documents without implicit scalar conversion, and their conversion to typed records.

PyYAML's constructors would turn the relation `on` into True and the id `010` into 8, and both PyYAML and `json` let a
repeated key overwrite the first. Here, scalars remain strings until a record's field type requires a conversion.
"""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

import msgspec
import yaml

from solver.common import input_guard
from solver.common.errors import InputError, format_suggestion_or_choices

MAX_NESTING_DEPTH = 64
MAX_ALIASED_VALUE_COUNT = 1_000_000
_NULL_LITERALS = frozenset({"", "~", "null", "Null", "NULL"})
_BOOLEAN_LITERALS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def track_input(location: object) -> AbstractContextManager[None]:
    """Return `prefix_errors(location)`. If `location` is a Path, register it as an input that no output may replace."""
    if isinstance(location, Path):
        input_guard.register_inputs(location)
    return prefix_errors(location)


@contextmanager
def prefix_errors(location: object) -> Iterator[None]:
    """Re-raise an OSError, UnicodeError or InputError as an InputError whose message starts with `location`.

    `location` is a file or a position in one.
    """
    try:
        yield
    except OSError as error:
        raise InputError(f"{location}: {(error.strerror or str(error)).lower()}") from None
    except UnicodeError as error:
        raise InputError(f"{location}: not UTF-8 text ({error}); save it as UTF-8") from None
    except InputError as error:
        raise InputError(f"{location}: {error}") from None


def decode_text(data: bytes, errors: str = "strict") -> str:
    """Decode `data` as UTF-8, UTF-16 or UTF-32, whichever is detected, and drop any byte-order mark."""
    return data.decode(json.detect_encoding(data), errors)


def load_document(path: Path) -> Any:
    """Return the document in the YAML or JSON file at `path`. Raise InputError unless there is exactly one."""
    with track_input(path):
        documents = parse_yaml(decode_text(path.read_bytes()))
        if len(documents) != 1:
            raise InputError(f"expected one YAML document, found {len(documents)}" if documents else "it is empty")
        return documents[0]


def parse_json(text: str | bytes) -> Any:
    """Parse `text` as JSON, keeping numbers as strings. Raise InputError for invalid syntax or a repeated key."""
    try:
        return json.loads(
            text, parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=_build_unique_key_mapping
        )
    except json.JSONDecodeError as error:
        is_multiline = "\n" in error.doc.strip()
        location = f"line {error.lineno}, column {error.colno}" if is_multiline else f"column {error.colno}"
        raise InputError(f"{location}: broken JSON: {error.msg.lower()}") from None
    except RecursionError:
        raise InputError("the JSON is nested too deeply") from None


def _build_unique_key_mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Return `pairs` as a dict, or raise InputError if a key is repeated."""
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        previous_keys = set()
        for key, _ in pairs:
            if key in previous_keys:
                location = f' in the entry with the id "{mapping["id"]}"' if "id" in mapping else ""
                raise InputError(f'the key "{key}" is repeated{location}')
            previous_keys.add(key)
    return mapping


def parse_yaml(text: str) -> list[Any]:
    """Return the non-empty documents of the YAML stream `text`, with every scalar as a string or None."""
    try:
        events = iter(yaml.CBaseLoader(text).get_event, None)
        builder = _YamlValueBuilder(events)
        documents = [
            builder.build_value(next(events), 0) for event in events if isinstance(event, yaml.DocumentStartEvent)
        ]
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        is_tab = mark and "".join(text.splitlines()[mark.line : mark.line + 1])[mark.column :].startswith("\t")
        raise InputError(
            f"{_format_location(mark)}: broken YAML: {'indent with spaces, not tabs' if is_tab else error.problem}"
        ) from None
    except yaml.YAMLError as error:
        raise InputError(f"broken YAML: {str(error).splitlines()[0]}") from None
    return [document for document in documents if document is not None]


def _format_location(mark: Any) -> str:
    """Return the 1-based line and column of the PyYAML `mark`."""
    return f"line {mark.line + 1}, column {mark.column + 1}"


class _YamlValueBuilder:
    """Builds values from PyYAML's parser events, and limits the nesting depth and the expansion of aliases."""

    def __init__(self, events: Iterator[Any]) -> None:
        self._events = events
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._value_count = self._aliased_value_count = 0

    def build_value(self, event: Any, depth: int) -> Any:
        """Return the value that starts with `event` at nesting level `depth`, consuming the rest of its events."""
        if depth > MAX_NESTING_DEPTH:
            raise InputError(f"{_format_location(event.start_mark)}: nested more than {MAX_NESTING_DEPTH} deep")
        if (event_type := type(event)) is yaml.AliasEvent:
            return self._resolve_alias(event)
        initial_count = self._value_count
        self._value_count += 1
        value: Any
        if event_type is yaml.ScalarEvent:
            value = None if not event.style and event.value in _NULL_LITERALS else event.value
        elif event_type is yaml.SequenceStartEvent:
            value = []
            while type(item_event := next(self._events)) is not yaml.SequenceEndEvent:
                value.append(self.build_value(item_event, depth + 1))
        else:
            value = self._build_mapping(depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = value, self._value_count - initial_count
        return value

    def _resolve_alias(self, event: Any) -> Any:
        """Return the anchored value that the alias `event` refers to, and add its expanded size to the counts."""
        if event.anchor not in self._anchors:
            raise InputError(
                f"{_format_location(event.start_mark)}: the alias *{event.anchor} has no finished anchor before it"
            )
        value, expanded_count = self._anchors[event.anchor]
        self._value_count += expanded_count
        self._aliased_value_count += expanded_count
        if self._aliased_value_count > MAX_ALIASED_VALUE_COUNT:
            raise InputError(
                f"{_format_location(event.start_mark)}: aliases expand to more than {MAX_ALIASED_VALUE_COUNT:,} values"
            )
        return value

    def _build_mapping(self, depth: int) -> dict[str, Any]:
        """Consume the events up to the end of the current mapping, and return it with its `<<` key merged in."""
        mapping: dict[str, Any] = {}
        while type(event := next(self._events)) is not yaml.MappingEndEvent:
            key = self.build_value(event, depth)
            if not isinstance(key, str):
                raise InputError(f"{_format_location(event.start_mark)}: a key must be text")
            if key in mapping:
                raise InputError(f'{_format_location(event.start_mark)}: the key "{key}" is repeated')
            mapping[key] = self.build_value(next(self._events), depth)
        merge_value = mapping.pop("<<", [])
        for defaults in merge_value if isinstance(merge_value, list) else [merge_value]:
            if not isinstance(defaults, dict):
                raise InputError(f"{_format_location(event.start_mark)}: << takes a mapping or a list of them")
            mapping = defaults | mapping
        return mapping


def check_version(document: Mapping[str, Any], version: int) -> None:
    """Raise InputError if `document` has a "version" key whose value differs from `version`."""
    # A spreadsheet may write 1 as 1.0.
    if str(document.get("version", version)).removesuffix(".0") != str(version):
        raise InputError(f"version: this release reads version {version}, not {document['version']}; upgrade singleout")


def parse_boolean(value: str | bool, location: str) -> bool:
    """Parse true/false, yes/no or 1/0 in any letter case. For another `value`, raise InputError at `location`."""
    try:
        return _BOOLEAN_LITERALS[str(value).lower()]
    except KeyError:
        raise InputError(f'{location}: expected true or false, got "{value}"') from None


def convert_document[Record](document: Any, record_type: type[Record]) -> Record:
    """Convert `document` to `record_type`, or raise an InputError that names the location of the invalid value."""
    try:
        return msgspec.convert(document, record_type, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(format_validation_error(error, record_type)) from None


_COMMON_ATTRIBUTE_NAMES = frozenset({"color", "colour", "size", "material", "shape", "state", "name", "label", "owner"})


def format_validation_error(error: msgspec.ValidationError, record_type: type[Any]) -> str:
    """Rewrite `error`, from a conversion to `record_type`, as "location: cause" without Python's type names."""
    cause, _, path = str(error).partition(" - at `$")
    if unknown_match := re.fullmatch(r"Object contains unknown field `(.*)`", cause, re.DOTALL):
        key = unknown_match[1]
        known_keys = _list_record_keys(msgspec.inspect.type_info(record_type), re.findall(r"\.(\w+)", path))
        cause = f'unknown key "{key}"' + format_suggestion_or_choices(key, known_keys)
        if "attributes" in known_keys and key.lower() in _COMMON_ATTRIBUTE_NAMES:
            cause = f'unknown key "{key}"; put it under attributes, as in attributes: {{{key}: ...}}'
    elif missing_match := re.fullmatch(r"Object missing required field `(.*)`", cause):
        cause = f'the key "{missing_match[1]}" is missing'
    else:
        cause = re.sub(r"`(.*?)`", _format_type_names, cause[0].lower() + cause[1:])
    location = path.strip(".`")
    return f"{location}: {cause}" if location else cause


def _format_type_names(type_match: re.Match[str]) -> str:
    """Return the type union in group 1 of `type_match` in plain English: `float | null` is "a number or nothing"."""
    labels = {"str": "text", "int": "a whole number", "float": "a number", "array": "a list", "object": "a mapping"}
    labels |= {"bool": "true or false", "null": "nothing"}
    type_names = type_match[1].split(" | ")
    # A field that accepts both str and int accepts every scalar, so "text" covers the other scalar types.
    omitted_names = {"bool", "int", "float"} if {"str", "int"} <= set(type_names) else set()
    return " or ".join(labels.get(name, name) for name in type_names if name not in omitted_names)


def _list_record_keys(type_info: Any, path: list[str]) -> list[str]:
    """Return the keys of the record at the key `path` within `type_info`, descending into lists, dicts and unions."""
    if isinstance(type_info, msgspec.inspect.StructType):
        type_by_key = {field.encode_name: field.type for field in type_info.fields}
        return _list_record_keys(type_by_key.get(path[0]), path[1:]) if path else list(type_by_key)
    element_types = [getattr(type_info, name) for name in ("item_type", "value_type") if hasattr(type_info, name)]
    return [
        key for inner_type in getattr(type_info, "types", element_types) for key in _list_record_keys(inner_type, path)
    ]
