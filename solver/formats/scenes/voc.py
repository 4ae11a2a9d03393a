"""Pascal VOC annotations, as labelImg and CVAT write them too: a file for each image."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from solver.common import serialization
from solver.common.errors import InputError
from solver.formats import csv_reader
from solver.formats.scenes.annotations import Annotation
from solver.formats.scenes.categories import Category
from solver.formats.scenes.scene_builder import ImageSceneBuilder
from solver.formats.scenes.source import DocumentSource, SceneOrError
from solver.scene.model import Image, Scene

_BOX_CORNER_TAGS = ("xmin", "ymin", "xmax", "ymax")


def parse_scenes(source: DocumentSource) -> Iterator[SceneOrError]:
    yield source.build_record(source.stem, "", _parse_scene, source.xml_root, source.stem, ImageSceneBuilder(source))


def _parse_scene(root: Element, scene_id: str, scene_builder: ImageSceneBuilder) -> Scene:
    """Return the Pascal VOC annotation `root` as the scene `scene_id`, with its objects numbered from 1.

    If `root` states no image size, `scene_builder` looks up the image's metadata.
    """
    annotations, file_name = [], _find_text(root, "filename") or None
    for object_number, element in enumerate(_find_children(root, "object"), 1):
        with serialization.prefix_errors(f"object {object_number}"):
            annotations.append(_parse_annotation(element, str(object_number), scene_builder))
    width, height = (csv_reader.parse_number(key, _find_text(root, "size", key) or "0") for key in ("width", "height"))
    return scene_builder.build_instance_scene(
        scene_id,
        annotations,
        Image(width, height, file_name) if width and height else scene_builder.find_image_metadata(scene_id, file_name),
    )


def _parse_annotation(element: Element, object_id: str, scene_builder: ImageSceneBuilder) -> Annotation:
    """Convert an `object` element to an annotation. VOC's corners are 1-based pixel indices, and both are inclusive."""
    missing_tags = [key for key in _BOX_CORNER_TAGS if not _find_text(element, "bndbox", key)]
    if not _find_text(element, "name"):
        missing_tags.append("name")
    if missing_tags:
        raise InputError(f"it has no {missing_tags[0]}")
    left, top, right, bottom = (
        csv_reader.parse_number(key, _find_text(element, "bndbox", key)) for key in _BOX_CORNER_TAGS
    )
    noun = scene_builder.category_relations.singularize(Category(0, _find_text(element, "name")).to_noun())
    attribute_elements = [
        attribute for group in _find_children(element, "attributes") for attribute in _find_children(group, "attribute")
    ]
    attributes = {_find_text(attribute, "name"): _find_text(attribute, "value") for attribute in attribute_elements}
    return Annotation(
        object_id,
        (noun,),
        (left - 1, top - 1, right - left + 1, bottom - top + 1),
        scene_builder.parse_attributes(noun, attributes),
        rotation=csv_reader.parse_number("rotation", attributes.get("rotation") or "0"),
        is_difficult=serialization.parse_boolean(_find_text(element, "difficult") or "0", "difficult"),
    )


def _find_children(element: Element, tag: str) -> list[Element]:
    """Return the children of `element` whose lower-cased tag is `tag`."""
    return [child for child in element if child.tag.lower() == tag]


def _find_text(element: Element, *tag_path: str) -> str:
    """Return the stripped text of the descendant of `element` at `tag_path`, or "" if there is none."""
    for tag in tag_path:
        if not (children := _find_children(element, tag)):
            return ""
        element = children[0]
    return (element.text or "").strip()
