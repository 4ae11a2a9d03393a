"""Detection of a scene document's format from its keys, never from its file name."""

import re
from collections.abc import Callable, Iterable
from itertools import islice

import msgspec

from solver.common.errors import InputError
from solver.formats import csv_reader
from solver.formats.scenes.source import DocumentSource, decode_json

GRE3D_COLUMNS = ("map", "id", "type")
BOX_CORNER_COLUMNS = ("x_min", "y_min", "x_max", "y_max")
# The files in which YOLO tools store category names.
YOLO_CATEGORY_FILE_NAMES = ("data.yaml", "dataset.yaml", "classes.txt", "obj.names")
_GRE3D_MARKER_KEY, _YOLO_MARKER_KEY = "#gre3d", "#yolo"


class DocumentOutline(msgspec.Struct, frozen=True):
    """The top-level `keys` of a document, or of its first items if it is a list, and the keys of its first records.

    For XML, `keys` holds the root tag in angle brackets. For YOLO and GRE3D text, it holds a marker key.
    """

    keys: frozenset[str]
    nested_keys: frozenset[str] = frozenset()


class SceneFormat(msgspec.Struct, frozen=True):
    """A format's reader and its detection predicate.

    `module_name` is a module of this package with `parse_scenes(source: DocumentSource) -> Iterator[SceneOrError]`. If
    that yields a scene per room, the module `merged_module_name` yields one scene for all rooms.
    """

    module_name: str
    matches_outline: Callable[[DocumentOutline], bool]
    merged_module_name: str | None = None


SCENE_FORMATS = {
    "gltf": SceneFormat("gltf", lambda outline: "asset" in outline.keys and "objects" not in outline.keys),
    "ros": SceneFormat("ros", lambda outline: outline.keys - {"header"} == {"detections"}),
    "clevr": SceneFormat(
        "clevr",
        lambda outline: (
            "3d_coords" in outline.nested_keys or ("scenes" in outline.keys and "objects" in outline.nested_keys)
        ),
    ),
    "give": SceneFormat("give", lambda outline: "<ATOMIC-PROPERTIES>" in outline.keys, merged_module_name="give_world"),
    "give-world": SceneFormat("give_world", lambda outline: False),
    "tuna": SceneFormat("tuna", lambda outline: "<TRIAL>" in outline.keys),
    "gre3d": SceneFormat("gre3d", lambda outline: _GRE3D_MARKER_KEY in outline.keys),
    "cvat": SceneFormat("cvat", lambda outline: "<ANNOTATIONS>" in outline.keys),
    "labelme": SceneFormat("labelme", lambda outline: "shapes" in outline.keys and "objects" not in outline.keys),
    "label-studio": SceneFormat(
        "label_studio",
        lambda outline: (
            ("data" in outline.keys and bool({"annotations", "predictions", "completions"} & outline.keys))
            or {"annotator", "annotation_id"} <= outline.keys
            or ("original_width" in outline.nested_keys and "objects" not in outline.keys)
        ),
    ),
    "coco": SceneFormat(
        "coco",
        lambda outline: (
            len({"images", "annotations", "categories"} & outline.keys) > 1
            or ("image_id" in outline.keys and bool({"bbox", "segmentation"} & outline.keys))
        ),
    ),
    "lvis": SceneFormat("coco", lambda outline: False),
    "voc": SceneFormat("voc", lambda outline: "<ANNOTATION>" in outline.keys),
    "yolo": SceneFormat("yolo", lambda outline: _YOLO_MARKER_KEY in outline.keys),
    "supervision": SceneFormat("supervision", lambda outline: set(BOX_CORNER_COLUMNS) <= outline.keys),
    "procthor": SceneFormat("procthor", lambda outline: {"rooms", "walls"} <= outline.keys),
    "thor": SceneFormat(
        "thor", lambda outline: bool({"objectType", "sceneName"} & (outline.keys | outline.nested_keys))
    ),
    "visual-genome": SceneFormat(
        "visual_genome", lambda outline: {"image_id", "objects"} <= outline.keys and "type" not in outline.nested_keys
    ),
    "gqa": SceneFormat(
        "gqa", lambda outline: "objects" not in outline.keys and {"objects", "width"} <= outline.nested_keys
    ),
    "native": SceneFormat("native", lambda outline: not any(key.startswith("<") for key in outline.keys)),
}

_FIRST_NONSPACE_PATTERN = re.compile(r"\s*(\S)")
_YOLO_LINE_PATTERN = re.compile(r"(?:\s*#.*\n)*\s*\d+(?:\.0*)?(?:[ \t,;]+[-+.\d][-+.\deE]*){4}")
_NAMES_KEY_PATTERN, _OBJECTS_KEY_PATTERN = re.compile(r"(?<![^\r\n])names *:"), re.compile(r"\bobjects *:")
_DETECTIONS_KEY_PATTERN = re.compile(r"(?<![^\r\n])detections *:")
_MAX_HEADER_CHARACTERS = 4_096
_ShallowJson = dict[str, msgspec.Raw] | list[msgspec.Raw]
# Several records are sampled, so that detection works even if the first is invalid.
_SAMPLE_RECORD_COUNT = 3
# The native reader locates JSON syntax errors more precisely, but needs gigabytes of memory for a longer text.
_MAX_FALLBACK_CHARACTERS = 50_000_000


def detect_format(source: DocumentSource) -> str:
    """Return the name of the first of `SCENE_FORMATS` that matches `source`. Raises InputError for unknown XML."""
    if source.detected_format:
        return source.detected_format
    outline = _extract_outline(source)
    for name, scene_format in SCENE_FORMATS.items():
        if scene_format.matches_outline(outline):
            source.detected_format = name
            return name
    hint = "; for a GIVE world, give its atomic-properties file" if "<RELATIONAL-PROPERTIES>" in outline.keys else ""
    raise InputError(f"XML with the root {min(outline.keys)} holds no scenes in a known format{hint}")


def get_first_nonspace(text: str) -> str:
    """Return the first non-whitespace character of `text`, or "" if there is none."""
    return match[1] if (match := _FIRST_NONSPACE_PATTERN.match(text)) else ""


def is_yolo_labels(text: str) -> bool:
    """Return whether the first line of `text` that is no comment starts with a class id and four numbers."""
    return bool(_YOLO_LINE_PATTERN.match(text))


def _infer_text_keys(text: str) -> Iterable[str]:
    """Return the outline keys of `text`, which is neither JSON nor XML: a marker key, the box columns, or none."""
    if _DETECTIONS_KEY_PATTERN.search(text) and not _OBJECTS_KEY_PATTERN.search(text):
        return ["detections"]
    if is_yolo_labels(text) or (_NAMES_KEY_PATTERN.search(text) and not _OBJECTS_KEY_PATTERN.search(text)):
        return [_YOLO_MARKER_KEY]
    if "x_min" in text[:_MAX_HEADER_CHARACTERS].lower() and csv_reader.has_columns(text, BOX_CORNER_COLUMNS):
        return BOX_CORNER_COLUMNS
    return [_GRE3D_MARKER_KEY] * csv_reader.has_columns(text, GRE3D_COLUMNS)


def _extract_outline(source: DocumentSource) -> DocumentOutline:
    """Return the outline of `source`, sampling only its first records. Invalid JSON of moderate size has no keys."""
    first_character = get_first_nonspace(source.text)
    if first_character == "<":
        return DocumentOutline(frozenset({f"<{source.xml_root.tag.upper()}>"}))
    if first_character not in ("{", "["):
        return DocumentOutline(frozenset(_infer_text_keys(source.text)))
    try:
        shallow_json: _ShallowJson = decode_json(source.text, _ShallowJson)  # type: ignore[arg-type]
    except InputError:
        if len(source.text) > _MAX_FALLBACK_CHARACTERS:
            raise
        return DocumentOutline(frozenset())
    if shallow_json == []:
        # Of the formats that are lists, only a detector's output has a meaning when it is empty.
        return DocumentOutline(frozenset(BOX_CORNER_COLUMNS))
    top_mappings = _sample_mappings(shallow_json)
    keys = frozenset().union(*top_mappings)
    if "annotations" in keys:
        return DocumentOutline(keys)
    # A saved simulator event has its scene under `metadata`.
    top_mappings += [
        metadata
        for mapping in top_mappings
        if "metadata" in mapping
        for metadata in _sample_mappings(_decode_shallow(mapping["metadata"]))
    ]
    record_lists = [mapping[key] for mapping in top_mappings for key in ("objects", "scenes") if key in mapping]
    values = record_lists or [
        value for mapping in top_mappings[:1] for value in islice(mapping.values(), _SAMPLE_RECORD_COUNT)
    ]
    records = [mapping for value in values for mapping in _sample_mappings(_decode_shallow(value))]
    return DocumentOutline(keys, frozenset().union(*records))


def _decode_shallow(raw_value: msgspec.Raw) -> _ShallowJson:
    """Decode one level of the JSON object or list `raw_value`. Return an empty list for any other value."""
    try:
        return decode_json(raw_value, _ShallowJson)  # type: ignore[arg-type]
    except InputError:
        return []


def _sample_mappings(shallow_json: _ShallowJson) -> list[dict[str, msgspec.Raw]]:
    """Return `shallow_json` itself if it is a mapping, else the mappings among its first few items."""
    items: Iterable[_ShallowJson] = (
        [shallow_json] if isinstance(shallow_json, dict) else map(_decode_shallow, shallow_json[:_SAMPLE_RECORD_COUNT])
    )
    return [item for item in items if isinstance(item, dict)]
