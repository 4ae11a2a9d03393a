"""The column names that data sets use for a description's text, scene, target and viewer."""

import re
from collections.abc import Mapping
from functools import lru_cache

lazy from rapidfuzz.distance import OSA

from solver.common.errors import InputError

_ALIASES_BY_FIELD = {
    "text": "text utterance description sentence sent caption phrase expression referring_expression refexp",
    "scene": "scene scene_id scene_name scan scan_id image_id",
    "target": "target target_id target_ids targets referent referent_id object_id object_ids obj_id",
    "viewer": "viewer viewpoint",
}
# A normalized column name that matches a field's pattern is probably intended as that field.
_NEAR_MATCH_PATTERNS = {
    "text": "",
    "scene": "scene",
    "target": "target|referent|tgt|^(obj|object|annid|annotationid|instanceid)$",
    "viewer": "^viewer(pos|heading)",
}
# `check` writes the objects that a text fits under this key. They need not be its intended target.
_IGNORED_COLUMN = "referents"
_MIN_FUZZY_MATCH_LENGTH = 5


def _normalize_column_name(name: str) -> str:
    """Return `name` case-folded, with only its letters and digits."""
    return re.sub(r"[\W_]", "", name.casefold())


_FIELD_BY_ALIAS = {
    _normalize_column_name(name): field for field, names in _ALIASES_BY_FIELD.items() for name in names.split()
}


def get_field_name(column_name: str) -> str:
    """Return the field that `column_name` is an alias of, or `column_name` itself if it is no alias."""
    return _FIELD_BY_ALIAS.get(_normalize_column_name(column_name), column_name)


@lru_cache(64)
def group_columns_by_field(column_names: tuple[str, ...]) -> Mapping[str, list[str]]:
    """Return the `column_names` that are aliases of each field.

    Raises InputError if a field has no column and an unknown column nearly matches it, because ignoring that column
    could check the wrong text, scene, target or viewer.
    """
    columns_by_field = {
        field: [name for name in column_names if get_field_name(name) == field] for field in _ALIASES_BY_FIELD
    }
    # A `text` column takes precedence, because the rows of `solve` have a syntax tree under `description`.
    columns_by_field["text"] = [
        name for name in columns_by_field["text"] if _normalize_column_name(name) == "text"
    ] or columns_by_field["text"]
    unknown_columns = [
        name for name in column_names if _normalize_column_name(name) not in (*_FIELD_BY_ALIAS, _IGNORED_COLUMN)
    ]
    for field in (field for field in columns_by_field if not columns_by_field[field]):
        for name in unknown_columns:
            if _is_near_match(_normalize_column_name(name), field):
                raise InputError(f'"{name}" is not read: call it "{field}" if it is that, and otherwise remove it')
    return columns_by_field


def _is_near_match(normalized_name: str, field: str) -> bool:
    """Return whether `normalized_name` matches the pattern of `field`, or is one edit from a long alias of it."""
    aliases = [
        alias for alias in _FIELD_BY_ALIAS if _FIELD_BY_ALIAS[alias] == field and len(alias) >= _MIN_FUZZY_MATCH_LENGTH
    ]
    matches_pattern = _NEAR_MATCH_PATTERNS[field] and re.search(_NEAR_MATCH_PATTERNS[field], normalized_name)
    return bool(matches_pattern) or any(OSA.distance(normalized_name, alias) == 1 for alias in aliases)
