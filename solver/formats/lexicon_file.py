"""Loading of a lexicon, merged with the lexicons that it extends."""

import re
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from solver.common import resources, serialization
from solver.common.errors import InputError, check_names
from solver.language.language_protocol import NaturalLanguage
from solver.language.lexicon.base import Lexicon
from solver.language.lexicon.entries import Entries
from solver.language.lexicon.normalization import normalize_name
from solver.language.syntax.description import ATTRIBUTE_TYPES

VERSION = 1
_LIST_KEYS = ("extends", "synonyms", "kind_of", "overlaps", "holds", "objects", "goals", "implies", "suggests")
_LINK_KEYS = ("links", "unlike")
_COMMA_PATTERN = re.compile(", *")
_BOOLEAN_KEYS = ("movable", "symmetric", "transitive", "viewpoint", "contact", "wordnet")

LexiconSource = Lexicon | str | Path | Mapping[str, Any]


def load_lexicon(source: LexiconSource = "english") -> Lexicon:
    """Return the lexicon for `source`: a Lexicon, a built-in name, a file, or a mapping with the file's structure."""
    if isinstance(source, Lexicon):
        return source
    if source == "english":
        return _load_english_lexicon()
    document = (
        _resolve_extends(source, Path(), ()) if isinstance(source, Mapping) else _read_document(source, Path(), ())
    )
    entries = serialization.convert_document(document, Entries)
    # A lexicon that defines its own grammar lacks later additions to the built-in one, so it is merged onto that one.
    grammar_name = f"{entries.language}-grammar"
    if grammar_name not in entries.extends and grammar_name in resources.list_builtin_configs("lexicons"):
        extended_document = _extend_document(_read_document(grammar_name, Path(), ()), document)
        entries = serialization.convert_document(extended_document, Entries)
    return load_natural_language(entries.language).lexicon(entries)


@cache
def load_natural_language(name: str) -> NaturalLanguage:
    """Return the `LANGUAGE` of the subpackage `solver.{name}`. Raises InputError for an unknown language."""
    check_names("language", [name], resources.list_languages())
    language: NaturalLanguage = import_module(f"solver.{name}.language").LANGUAGE
    return language


@cache
def _load_english_lexicon() -> Lexicon:
    return load_lexicon({})


def _read_document(name: str | Path, directory: Path, extending_paths: tuple[Path, ...]) -> dict[str, Any]:
    """Read the lexicon `name`, a built-in one or a path relative to `directory`, and merge it onto its bases.

    `extending_paths` are the files that are being resolved already, for detecting cycles.
    """
    path = resources.resolve_config_path(name, "lexicons", directory)
    if path.resolve() in extending_paths:
        raise InputError(f"extends: {name} extends itself")
    document = serialization.load_document(path)
    with serialization.track_input(path):
        return _resolve_extends(document, path.parent, (*extending_paths, path.resolve()))


def _resolve_extends(document: Any, directory: Path, extending_paths: tuple[Path, ...]) -> dict[str, Any]:
    """Validate `document`, expand its shorthand, and merge it onto the lexicons that its `extends` key names."""
    if not isinstance(document, Mapping):
        raise InputError("a lexicon is a mapping, with keys such as nouns, attributes and relations")
    serialization.check_version(document, VERSION)
    expanded_document = _expand_shorthand(document, is_record=True)
    entries = serialization.convert_document(expanded_document, Entries)
    for name, attribute in entries.attributes.items():
        if attribute.type not in ATTRIBUTE_TYPES:
            raise InputError(f'attributes.{name}.type: "{attribute.type}" is not one of {", ".join(ATTRIBUTE_TYPES)}')
    merged_bases: dict[str, Any] = {}
    for base_name in entries.extends:
        merged_bases = _merge_recursively(merged_bases, _read_document(base_name, directory, extending_paths))
    return _extend_document(merged_bases, expanded_document)


def _extend_document(base: dict[str, Any], extension: dict[str, Any]) -> dict[str, Any]:
    """Return `base` merged with `extension`, whose attributes and relations are renamed in place to match `base`."""
    for section in extension.keys() & base.keys() & {"attributes", "relations"}:
        extension[section] = _canonicalize_entry_names(extension[section], base[section])
    return dict(_merge_recursively(base, extension))


def _canonicalize_entry_names(table: dict[str, Any], base_table: dict[str, Any]) -> dict[str, Any]:
    """Return `table` with each name that is a synonym of an entry of `base_table` replaced by that entry's name.

    An entry for `colour` then extends the base's `color` instead of being shadowed by it.
    """
    canonical_names = {
        normalize_name(synonym): name
        for name, entry in base_table.items()
        for synonym in (name, *entry.get("synonyms", ()))
    }
    return {canonical_names.get(normalize_name(name), name): entry for name, entry in table.items()}


def _expand_shorthand(mapping: Mapping[str, Any], is_record: bool) -> dict[str, Any]:
    """Return `mapping` with its shorthand expanded: a name becomes a list of one, and a null entry an empty mapping.

    Nesting levels alternate between records (`is_record`), whose keys are fixed, and tables, whose keys are
    user-defined names.
    """
    expanded: dict[str, Any] = {}
    for key, value in mapping.items():
        if is_record and key in _LINK_KEYS and isinstance(value, Mapping):
            expanded[key] = {name: _expand_links(table) for name, table in value.items()}
        elif is_record and key == "alike" and isinstance(value, Mapping):
            expanded[key] = {name: _expand_groups(groups) for name, groups in value.items()}
        elif isinstance(value, Mapping):
            expanded[key] = _expand_shorthand(value, not is_record)
        elif is_record and isinstance(value, str) and key in _LIST_KEYS:
            expanded[key] = [value]
        elif is_record and value is not None and key in _BOOLEAN_KEYS:
            expanded[key] = serialization.parse_boolean(value, key)
        elif value is not None or not is_record:
            expanded[key] = {} if value is None else value
    return expanded


def _expand_links(table: Any) -> Any:
    """Return `table` with each string of comma-separated names split into a list. A non-mapping is unchanged."""
    if not isinstance(table, Mapping):
        return table
    return {name: _COMMA_PATTERN.split(names) if isinstance(names, str) else names for name, names in table.items()}


def _expand_groups(groups: Any) -> Any:
    """Return `groups` as a list of comma-separated strings. A group may be a list, or a single group a bare string."""
    if not isinstance(groups, list):
        return [groups]
    return [", ".join(map(str, group)) if isinstance(group, list) else group for group in groups]


def _merge_recursively(base: Any, extension: Any) -> Any:
    """Merge `extension` onto `base`: mappings by key, lists by ordered union, and other values by replacement."""
    if isinstance(base, dict) and isinstance(extension, dict):
        return base | {key: _merge_recursively(base.get(key), value) for key, value in extension.items()}
    if isinstance(base, list) and isinstance(extension, list):
        return list(dict.fromkeys(base + extension))
    return extension
