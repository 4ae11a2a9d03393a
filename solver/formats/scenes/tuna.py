"""TUNA trials (Gatt, van der Sluis and van Deemter), with the corpus's own tags or the 2008 challenge's.

In the condition -LOC, speakers were told that the hearer saw the objects in different positions, so those scenes have
an unknown viewpoint and no positions. Many speakers mentioned positions anyway, so corpus trials keep them as
attributes.
"""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from solver.common.errors import InputError
from solver.common.serialization import MAX_NESTING_DEPTH
from solver.formats.corpus_trial import CorpusTrial
from solver.formats.scenes.source import DocumentSource, SceneOrError
from solver.language.choices import UNRECORDED_VALUES, AlignedSpan, Choice
from solver.scene.model import Scene, SceneObject, Viewer

# In grid cells. `REACH` covers the adjacent rows and columns.
MARGIN = 0.5
REACH = 1.6

_COORDINATE_ATTRIBUTES = ("x-dimension", "y-dimension")
_TRIAL_ID_PATTERN = re.compile(r"s(\w+?)t(\d{1,9})")


def parse_scenes(source: DocumentSource) -> Iterator[SceneOrError]:
    """Yield the scene of the trial in `source`, without positions in the condition -LOC."""
    root = _normalize_xml(source)
    scene_id = root.get("ID") or source.stem
    yield source.build_record(scene_id, "", _parse_scene, root, scene_id, _get_condition(root) != "-LOC")


def parse_trials(source: DocumentSource) -> Iterator[CorpusTrial]:
    """Yield the one trial in `source`. Raises InputError if it has several targets or no ATTRIBUTE-SET."""
    root = _normalize_xml(source)
    scene = _parse_scene(root, root.get("ID") or source.stem, include_positions=True)
    if len(scene.target) > 1:
        raise InputError("the trial has several targets, and a corpus takes singular trials only")
    annotated_description = _find_child(root, "DESCRIPTION", "ANNOTATED-WORD-STRING")
    attribute_set = _find_child(root, "ATTRIBUTE-SET")
    if attribute_set is None:
        raise InputError("the trial has no ATTRIBUTE-SET, so it does not say what was chosen")
    text_description = _find_child(root, "STRING-DESCRIPTION", "WORD-STRING")
    target_attributes = next(_parse_attributes(entity) for entity in root.iter("ENTITY") if _is_target(entity))
    tags = {"people" if target_attributes["type"] == "person" else "furniture", _get_condition(root)}
    if not all(target_attributes.get(name, "").isdecimal() for name in _COORDINATE_ATTRIBUTES):
        tags.add("unplaced")
    id_match = _TRIAL_ID_PATTERN.fullmatch(scene.id)
    yield CorpusTrial(
        scene.id,
        scene,
        speaker=id_match[1] if id_match else scene.id,
        item=id_match[2] if id_match else scene.id,
        said=frozenset(_parse_choices(attribute_set)),
        text="" if text_description is None else _extract_text(text_description),
        spans=()
        if annotated_description is None
        else tuple(span for span in _parse_spans(annotated_description) if span.text),
        order=int(id_match[2]) if id_match else 0,
        tags=frozenset(tags - {""}),
    )


def _normalize_xml(source: DocumentSource) -> Element:
    """Upper-case the tags and XML attribute names of `source` and strip the values, in place, and return the root."""
    for element in source.xml_root.iter():
        element.tag = element.tag.upper()
        element.attrib = {key.upper(): value.strip() for key, value in element.attrib.items()}
    return source.xml_root


def _parse_scene(root: Element, scene_id: str, include_positions: bool) -> Scene:
    """Return the TUNA trial `root` as the scene `scene_id`, or raise InputError if it has no target.

    Objects have positions only if `include_positions`. A trial in the -LOC condition has no viewer.
    """
    entities = list(root.iter("ENTITY"))
    objects = [
        _parse_object(entity, entity_number, include_positions) for entity_number, entity in enumerate(entities, 1)
    ]
    target_ids = tuple(
        scene_object.id for scene_object, entity in zip(objects, entities, strict=True) if _is_target(entity)
    )
    if not target_ids:
        raise InputError('the trial has no target: no ENTITY has TYPE="target"')
    viewer: Viewer = "none" if _get_condition(root) == "-LOC" else "far"
    return Scene(scene_id, tuple(objects), viewer=viewer, margin=MARGIN, reach=REACH, target=target_ids)


def _parse_object(entity: Element, entity_number: int, include_position: bool) -> SceneObject:
    """Build the object of `entity`, whose id defaults to `entity_number`.

    Unless `include_position`, it gets neither a position nor coordinate attributes.
    """
    object_id = entity.get("ID") or str(entity_number)
    attributes = {
        key: value for key, value in _parse_attributes(entity).items() if value and value not in UNRECORDED_VALUES
    }
    if "type" not in attributes:
        raise InputError(f'entity "{object_id}" has no attribute named type')
    if not include_position:
        attributes = {key: value for key, value in attributes.items() if key not in _COORDINATE_ATTRIBUTES}
    try:
        grid_coordinates = [float(attributes[key]) for key in _COORDINATE_ATTRIBUTES if key in attributes]
    except ValueError:
        raise InputError(f'entity "{object_id}": x-dimension and y-dimension must be numbers, or unknown') from None
    position = (grid_coordinates[0], 0.0, -grid_coordinates[1]) if len(grid_coordinates) == 2 else None
    return SceneObject(
        object_id, attributes.pop("type"), {key: (value,) for key, value in attributes.items()}, position
    )


def _parse_attributes(entity: Element) -> dict[str, str]:
    return {choice.name: choice.value for choice in _parse_choices(entity)}


def _parse_choices(element: Element) -> Iterator[Choice]:
    """Yield a choice for each ATTRIBUTE under `element`, with its value lower-cased."""
    for attribute in element.iter("ATTRIBUTE"):
        if not (name := attribute.get("NAME")):
            raise InputError("an ATTRIBUTE has no NAME")
        is_reserved_name = name.lower() in ("type", *_COORDINATE_ATTRIBUTES)
        yield Choice(name.lower() if is_reserved_name else name, attribute.get("VALUE", "").lower())


def _parse_spans(element: Element, depth: int = 0) -> Iterator[AlignedSpan]:
    """Yield the text of the annotated `element` as spans with their choices, in order. Spans may be empty."""
    if depth > MAX_NESTING_DEPTH:
        raise InputError(f"the description is nested more than {MAX_NESTING_DEPTH} deep")
    yield AlignedSpan(" ".join((element.text or "").split()))
    for child in element:
        if child.tag == "DESCRIPTION":
            yield from _parse_spans(child, depth + 1)
        else:
            yield AlignedSpan(_extract_text(child), tuple(dict.fromkeys(_parse_choices(child))))
        yield AlignedSpan(" ".join((child.tail or "").split()))


def _extract_text(element: Element) -> str:
    """Return all text under `element`, with its whitespace collapsed to single spaces."""
    return " ".join(" ".join(element.itertext()).split())


def _find_child(root: Element, *tags: str) -> Element | None:
    """Return the first child of `root` that has one of `tags`, or None."""
    return next((child for child in root if child.tag in tags), None)


def _get_condition(root: Element) -> str:
    return root.get("CONDITION", "").upper()


def _is_target(entity: Element) -> bool:
    return entity.get("TYPE", "").lower() == "target"
