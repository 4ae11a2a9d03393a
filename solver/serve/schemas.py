"""The JSON Schemas of the tools' arguments and results, derived from their record types."""

from functools import cache
from typing import Any, Union, get_args, get_origin

import msgspec
from msgspec import Struct, structs

from solver.language.syntax.description import Conjunction, Phrase

_POSE_KEY_DESCRIPTIONS = {
    "position": "[x, y] or [x, y, z], in the scene's units and axes.",
    "heading": "The direction of view, in degrees: 0 along +x, and 90 along the floor's other axis.",
    "quaternion": "[x, y, z, w] in the scene's axes, in place of heading. The identity looks forward.",
    "field_of_view": "The horizontal angle of view, in degrees.",
    "room": "The name of the room that the person is in.",
}


def build_input_schema(arguments_type: type[Struct]) -> dict[str, Any]:
    """Return the schema of `arguments_type`. A pose's keys, which the library does not annotate, get descriptions."""
    schema = _build_object_schema(arguments_type)
    if pose_schema := schema.get("$defs", {}).get("Pose"):
        for key, description in _POSE_KEY_DESCRIPTIONS.items():
            pose_schema["properties"][key]["description"] = description
    return schema


def build_output_schema(result_type: type[Struct]) -> dict[str, Any]:
    """Return the schema of `result_type`, in which a description's syntax tree is any object."""
    return _build_object_schema(_replace_syntax_trees(result_type))


def _build_object_schema(record_type: type[Struct]) -> dict[str, Any]:
    """Return the schema of `record_type` with `"type": "object"` at its root, as the protocol requires."""
    definitions = msgspec.json.schema(record_type)["$defs"]
    if "Pose" in definitions:
        # The default is NaN, which JSON cannot represent.
        del definitions["Pose"]["properties"]["heading"]["default"]
    schema: dict[str, Any] = definitions.pop(record_type.__name__)
    schema.pop("title")
    schema.pop("description", None)
    return schema | ({"$defs": definitions} if definitions else {})


@cache
def _replace_syntax_trees(annotation: Any) -> Any:
    """Return the type `annotation` with `dict[str, Any]` for each Phrase and Conjunction in it, at any depth.

    msgspec has no schema for their untagged union, and the recursive grammar would outweigh all other schemas.
    """
    if annotation in (Phrase, Conjunction):
        return dict[str, Any]
    if (origin := get_origin(annotation)) in (Union, tuple, list, dict):
        return origin[tuple(map(_replace_syntax_trees, get_args(annotation)))]
    if isinstance(annotation, type) and issubclass(annotation, Struct):
        fields = [
            (
                field.encode_name,
                _replace_syntax_trees(field.type),
                field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory(),
            )
            for field in structs.fields(annotation)
        ]
        return msgspec.defstruct(annotation.__name__, fields, kw_only=True)
    return annotation
