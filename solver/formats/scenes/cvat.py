"""CVAT's own XML, for images and for video: a scene for each image, or for each frame that has a shape."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element

from solver.common import serialization
from solver.common.errors import InputError
from solver.formats import csv_reader
from solver.formats.scenes import shapes
from solver.formats.scenes.scene_builder import ImageSceneBuilder
from solver.formats.scenes.source import DocumentSource, SceneOrError
from solver.scene.model import MAX_COORDINATE, Image, Scene
lazy from solver.formats.scenes import raster_masks

_CUBOID_VERTEX_SUFFIXES = [f"{corner}{face}" for face in "12" for corner in ("tl", "bl", "tr", "br")]


class _ShapeElement(NamedTuple):
    """A shape's `element`, and the `owner` that has its label and group: the element itself, or its track."""

    object_id: str
    element: Element
    owner: Element


class _Frame(NamedTuple):
    """An image or a video frame. `size` has the attributes `width` and `height`."""

    scene_id: str
    file_name: str | None
    size: Element
    shape_elements: Sequence[_ShapeElement]


def parse_scenes(source: DocumentSource) -> Iterator[SceneOrError]:
    """Yield a scene or an InvalidRecord for each image and video frame of the CVAT XML file `source`."""
    root = source.xml_root
    frames = [*_iter_images(root), *_iter_video_frames(root)]
    if not frames:
        raise InputError("it has no image and no track")
    source.record_count, scene_builder = len(frames), ImageSceneBuilder(source)
    for frame in frames:
        yield source.build_record(frame.scene_id, f"frame {frame.scene_id}", _build_scene, frame, scene_builder)


def _iter_images(root: Element) -> Iterator[_Frame]:
    """Yield a frame for each `image` element of `root`, with its shapes numbered from 1 and its tags omitted."""
    for index, image in enumerate(root.iterfind("image")):
        # A tag labels the whole image.
        elements = [element for element in image if element.tag != "tag"]
        shape_elements = [_ShapeElement(str(number), element, element) for number, element in enumerate(elements, 1)]
        yield _Frame(_get_scene_id(image, image.get("id", str(index))), image.get("name"), image, shape_elements)


def _iter_video_frames(root: Element) -> Iterator[_Frame]:
    """Yield the frames of the tracks in `root`, in order. CVAT writes the interpolated shapes too."""
    elements_by_frame: dict[tuple[str, str], list[_ShapeElement]] = defaultdict(list)
    for index, track in enumerate(root.iterfind("track")):
        for element in track:
            if "frame" not in element.attrib:
                raise InputError(f"track {track.get('id', index)}: a <{element.tag}> has no frame")
            elements_by_frame[track.get("task_id", ""), element.attrib["frame"]].append(
                _ShapeElement(track.get("id", str(index)), element, track)
            )
    size_by_task_id = {task.findtext("id"): task.find("original_size") for task in root.iterfind("meta//task")}
    for task_id, frame_id in sorted(elements_by_frame, key=lambda key: (key[0], len(key[1]), key[1])):
        shape_elements = elements_by_frame[task_id, frame_id]
        size = size_by_task_id.get(task_id) if task_id else root.find("meta//original_size")
        size_attributes = {} if size is None else {child.tag: child.text or "0" for child in size}
        if visible_elements := [shape for shape in shape_elements if not _is_outside(shape.element)]:
            scene_id = _get_scene_id(shape_elements[0].owner, frame_id)
            yield _Frame(scene_id, f"frame_{frame_id:0>6}.png", Element("size", size_attributes), visible_elements)


def _get_scene_id(element: Element, frame_id: str) -> str:
    """Return `frame_id`, prefixed with the task of `element` in a project's export, where frame ids can repeat."""
    return f"{element.attrib['task_id']}-{frame_id}" if element.get("task_id") else frame_id


def _is_outside(element: Element) -> bool:
    """Return whether `element` has left the frame. A skeleton has when all its points have."""
    points = element.findall("points")
    return element.get("outside", "0").lower() in ("1", "true") or (bool(points) and all(map(_is_outside, points)))


def _build_scene(frame: _Frame, scene_builder: ImageSceneBuilder) -> Scene:
    """Return the scene of the shapes in `frame` that are not marked `outside`.

    If `frame` states no image size, `scene_builder` looks up the image's metadata.
    """
    width, height = (_get_number(frame.size, name, "0") for name in ("width", "height"))
    image = (
        Image(width, height, frame.file_name)
        if width and height
        else scene_builder.find_image_metadata(frame.scene_id, frame.file_name)
    )
    labelled_shapes = []
    for object_id, element, owner in frame.shape_elements:
        if not _is_outside(element):
            with serialization.prefix_errors(f"{element.tag} {object_id}"):
                shape = _parse_shape(element, image)
            attributes = {attribute.get("name", ""): attribute.text for attribute in element.iterfind("attribute")}
            group_id = None if owner.get("group_id") in ("", "0") else owner.get("group_id")
            labelled_shapes.append(shapes.LabelledShape(object_id, owner.get("label", ""), shape, attributes, group_id))
    return scene_builder.build_instance_scene(
        frame.scene_id, shapes.build_annotations(labelled_shapes, scene_builder), image
    )


def _parse_shape(element: Element, image: Image | None) -> shapes.Shape:
    """Return the geometry of the CVAT shape `element`, or raise InputError if its tag is not a shape.

    `image` is used only to decode a mask.
    """

    def get_point(x_name: str, y_name: str) -> shapes.Point:
        return _get_number(element, x_name), _get_number(element, y_name)

    rotation = _get_number(element, "rotation", "0")
    match element.tag:
        case "box":
            return shapes.build_rectangle([get_point("xtl", "ytl"), get_point("xbr", "ybr")], rotation)
        case "ellipse":
            return shapes.build_ellipse(get_point("cx", "cy"), *get_point("rx", "ry"), rotation)
        case "cuboid":
            return shapes.build_rectangle([get_point(f"x{suffix}", f"y{suffix}") for suffix in _CUBOID_VERTEX_SUFFIXES])
        case "polygon":
            return shapes.build_polygon(_parse_points(element))
        case "polyline":
            return shapes.build_rectangle(_parse_points(element))
        case "points":
            return shapes.build_keypoints(_parse_points(element))
        case "skeleton":
            joints = [joint for joint in element.iterfind("points") if not _is_outside(joint)]
            return shapes.build_rectangle([point for joint in joints for point in _parse_points(joint)])
        case "mask":
            run_lengths = [int(_parse_number("rle", text)) for text in element.get("rle", "").split(",")]
            box = [int(_get_number(element, name)) for name in ("left", "top", "width", "height")]
            return shapes.build_raster(raster_masks.decode_cvat_mask(run_lengths, box, image))
    raise InputError("it is not one of CVAT's shapes")


def _parse_points(element: Element) -> list[shapes.Point]:
    """Parse the attribute `points` of `element`, which has the form "x,y;x,y"."""
    pairs = [text.split(",") for text in element.get("points", "").split(";") if text.strip()]
    if any(len(pair) != 2 for pair in pairs):
        raise InputError('points: expected "x,y;x,y", with decimal points')
    return [(_parse_number("points", x), _parse_number("points", y)) for x, y in pairs]


def _get_number(element: Element, name: str, default: str = "") -> float:
    return _parse_number(name, element.get(name) or default)


def _parse_number(name: str, text: str) -> float:
    if not abs(number := csv_reader.parse_number(name, text)) <= MAX_COORDINATE:
        raise InputError(f'{name}: expected a finite number, got "{text}"')
    return number
