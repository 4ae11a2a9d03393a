"""The stimulus that a hearer is shown. It omits the file's object ids and order, which could reveal the target."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct, structs
from shapely import total_bounds

from solver.language.knowledge.attribute_index import to_realisable_value
from solver.language.knowledge.base import Knowledge
from solver.language.knowledge.builder import build_knowledge
from solver.language.lexicon.base import Lexicon
from solver.plotting.projection import Bounds, Marker, get_css_color, project_main_view
from solver.scene.model import Scene, SceneObject
from solver.study.click_regions import ClickRegions
from solver.study.label_layout import (
    CANVAS_SIZE,
    FONT_SIZE,
    Label,
    LabelRequest,
    Rectangle,
    compute_visibility_flags,
    place_labels,
)
from solver.vision.regions import Mask

# In page units: the side of an object without an extent, the minimum side of one with an extent, and the floor's
# border around the objects.
_ICON_SIZE, _MIN_SHAPE_SIZE, _BORDER_WIDTH = 60, 14, 50
# A box in a photograph is a target or a landmark only if its sides are at least this long.
_MIN_PHOTOGRAPH_BOX_SIZE = 30
# The lower bound of the scene's margin, in page units, so that no description depends on a smaller gap.
_MIN_MARGIN = 12
_VIEWER_ICON_SIZE = (64, 84)
_ICON_SCALE_BY_SIZE = {"large": 1.3, "small": 0.7}
# An object that is not a landmark and covers more than this fraction of a floor plan counts as ground.
_GROUND_AREA_FRACTION = 0.5


class Shape(Rectangle, frozen=True):
    """A displayed object.

    `icon` is the noun of an object without an extent, and otherwise None. `name` is the accessible name, for screen
    readers.
    """

    color: str | None
    icon: str | None
    name: str
    label: Label | None = None


class Stimulus(Struct, frozen=True):
    """The drawing of a scene, as sent to the browser.

    `frame` bounds everything, and `floor` the room or the photograph. `shapes` are in drawing order, largest first.
    """

    frame: Rectangle
    floor: Rectangle
    shapes: list[Shape]
    viewer: Rectangle | None
    font: float = FONT_SIZE


class SceneDisplay(NamedTuple):
    """A stimulus, and the `scene` that matches it exactly and from which descriptions are generated.

    `object_ids` has the id for each of `stimulus.shapes`, and `target_ids` those that may be targets. Only a
    photograph has `click_regions`.
    """

    scene: Scene
    stimulus: Stimulus
    object_ids: list[str]
    target_ids: list[str]
    click_regions: ClickRegions | None = None

    @property
    def has_photograph(self) -> bool:
        return self.click_regions is not None


def build_plan_display(scene: Scene, lexicon: Lexicon) -> SceneDisplay:
    """Build a drawing of as many objects of `scene` as are legible. The others are removed from its scene too.

    If some objects do not fit, the layout is repeated without redundant attributes, which shortens the labels.
    """
    display = _lay_out_scene(scene, lexicon)
    if len(display.object_ids) < len(scene.objects):
        simplified = _remove_redundant_attributes(scene, lexicon)
        if simplified != scene:
            return _lay_out_scene(simplified, lexicon)
    return display


def build_photograph_display(
    scene: Scene, lexicon: Lexicon, image_size: tuple[float, float], masks: Mapping[str, Mask]
) -> SceneDisplay:
    """Build a display of the boxes of `scene` over a photograph of `image_size` (width, height).

    Every object is in the photograph, so it remains a distractor. A tiny or occluded one is not a target or landmark.
    A target must also be separable from the other objects by a click, judged by `masks` where they have its id.
    """
    knowledge = build_knowledge(scene, lexicon)
    transform = _PageTransform(Bounds(0, image_size[0], -image_size[1], 0), border=0)
    shapes = _build_shapes(knowledge, transform, project_main_view(knowledge).markers)
    visibility_flags = compute_visibility_flags(list(shapes.values()))
    visible_ids = [
        object_id
        for (object_id, shape), is_visible in zip(shapes.items(), visibility_flags, strict=True)
        if is_visible and min(shape.width, shape.height) >= _MIN_PHOTOGRAPH_BOX_SIZE
    ]
    objects = tuple(
        scene_object if scene_object.id in visible_ids else structs.replace(scene_object, landmark=False)
        for scene_object in scene.objects
    )
    stimulus = Stimulus(transform.floor, transform.floor, list(shapes.values()), None)
    click_regions = ClickRegions(objects, masks, image_size, transform.scale)
    target_ids = list(filter(click_regions.is_separable, visible_ids))
    return SceneDisplay(structs.replace(scene, objects=objects), stimulus, list(shapes), target_ids, click_regions)


class _PageTransform:
    """Converts projection coordinates to page units, fitting `bounds` and a `border` around them into the canvas."""

    def __init__(self, bounds: Bounds, border: float) -> None:
        """Compute the `scale` and the `floor` that fit `bounds` and a `border` in page units into the canvas."""
        width, height = bounds.right - bounds.left, bounds.top - bounds.bottom
        self._bounds, self._border = bounds, border
        self.scale = (CANVAS_SIZE - 2 * border) / (max(width, height) or 1)
        page_width, page_height = width * self.scale + 2 * border, height * self.scale + 2 * border
        self.floor = Rectangle(page_width / 2, page_height / 2, page_width, page_height)

    def to_page_coordinates(self, marker: Marker) -> tuple[float, float]:
        x, y = marker.x - self._bounds.left, self._bounds.top - marker.y
        return round(self._border + x * self.scale, 1), round(self._border + y * self.scale, 1)


def _lay_out_scene(scene: Scene, lexicon: Lexicon) -> SceneDisplay:
    """Draw and label the objects of `scene`, and adjust the scene to match the drawing.

    Ground objects and those that cannot be labelled are removed, and sizes and margins are raised to the minimum that
    the drawing shows.
    """
    scene = _remove_ground_objects(build_knowledge(scene, lexicon))
    knowledge = build_knowledge(scene, lexicon)
    view = project_main_view(knowledge)
    markers = [*view.markers, *filter(None, [view.viewer])]
    transform = (
        _PageTransform(view.bounds, border=0)
        if scene.image and knowledge.layout.kind.is_image
        else _PageTransform(_compute_bounds(markers), _BORDER_WIDTH)
    )
    viewer = Rectangle(*transform.to_page_coordinates(view.viewer), *_VIEWER_ICON_SIZE) if view.viewer else None
    shapes = _build_shapes(knowledge, transform, view.markers)
    requests = [
        LabelRequest(shape, _format_shape_label(knowledge, object_id, shape), shape.icon is None)
        for object_id, shape in shapes.items()
    ]
    labels = place_labels(
        requests, Rectangle(transform.floor.x, transform.floor.y, CANVAS_SIZE, CANVAS_SIZE), [viewer] if viewer else []
    )
    shown_shapes = {
        object_id: structs.replace(shape, label=label)
        for (object_id, shape), label in zip(shapes.items(), labels, strict=True)
        if label
    }
    min_margin = _MIN_MARGIN / transform.scale
    min_size = _MIN_SHAPE_SIZE / transform.scale
    shown_objects = tuple(
        _enlarge_to_min_size(scene_object, min_size)
        for scene_object in scene.objects
        if scene_object.id in shown_shapes
    )
    scene = structs.replace(scene, objects=shown_objects)
    if scene.objects:
        layout = build_knowledge(scene, lexicon).layout
        if min(layout.margin, layout.vertical_margin) < min_margin:
            margin = max(layout.margin, min_margin), max(layout.vertical_margin, min_margin)
            scene = structs.replace(scene, margin=margin)
    polygons = [rectangle.polygon for rectangle in (transform.floor, *filter(None, labels))]
    left, top, right, bottom = map(float, total_bounds(polygons))
    frame = Rectangle((left + right) / 2, (top + bottom) / 2, right - left, bottom - top)
    stimulus = Stimulus(frame, transform.floor, list(shown_shapes.values()), viewer)
    return SceneDisplay(scene, stimulus, list(shown_shapes), list(shown_shapes))


def _compute_bounds(markers: list[Marker]) -> Bounds:
    left, bottom, right, top = map(float, total_bounds([Rectangle(*marker).polygon for marker in markers]))
    return Bounds(left, right, bottom, top)


def _remove_ground_objects(knowledge: Knowledge) -> Scene:
    """Return the scene without its ground objects (see `_GROUND_AREA_FRACTION`), unless it has no other objects."""
    markers = project_main_view(knowledge).markers
    left, right, bottom, top = _compute_bounds(markers)
    max_area = _GROUND_AREA_FRACTION * (right - left) * (top - bottom)
    pairs = zip(knowledge.things, markers, strict=True)
    kept_objects = tuple(
        scene_object
        for scene_object, marker in pairs
        if scene_object.landmark or marker.width * marker.height <= max_area
    )
    return structs.replace(knowledge.scene, objects=kept_objects or knowledge.scene.objects)


def _build_shapes(knowledge: Knowledge, transform: _PageTransform, markers: list[Marker]) -> dict[str, Shape]:
    """Return an unlabelled shape for each object, keyed by object id and ordered from largest to smallest."""
    shapes = {}
    for index, (scene_object, marker) in enumerate(zip(knowledge.things, markers, strict=True)):
        if marker.width or marker.height:
            icon = None
            width, height = (round(max(side * transform.scale, _MIN_SHAPE_SIZE), 1) for side in marker[2:])
        else:
            icon = knowledge.concepts[index]
            width = height = _ICON_SIZE * _get_icon_scale(scene_object, knowledge.lexicon)
        name = _format_object_name(scene_object, knowledge.lexicon, omitted_attributes=())
        shapes[scene_object.id] = Shape(
            *transform.to_page_coordinates(marker), width, height, get_css_color(knowledge, index), icon, name
        )
    return dict(sorted(shapes.items(), key=lambda item: (-item[1].width * item[1].height, item[1].x, item[1].y)))


def _get_icon_scale(scene_object: SceneObject, lexicon: Lexicon) -> float:
    """Return the icon's scale factor for the object's `size` attribute, or 1 unless it has exactly one known size."""
    ontology, attributes = lexicon.ontology, scene_object.attributes.items()
    sizes = [
        ontology.normalize_value(attribute, value)
        for attribute, values in attributes
        if ontology.normalize_attribute(attribute) == "size"
        for value in values
    ]
    return _ICON_SCALE_BY_SIZE.get(sizes[0], 1.0) if len(sizes) == 1 else 1.0


def _format_shape_label(knowledge: Knowledge, object_id: str, shape: Shape) -> str:
    """Return the label text: the noun, and every attribute that the color and size of `shape` do not show."""
    is_drawn = {"color": shape.color is not None, "size": shape.icon is not None and shape.width != _ICON_SIZE}
    scene_object = knowledge.things[knowledge.index_by_id[object_id]]
    drawn_attributes = tuple(attribute for attribute in is_drawn if is_drawn[attribute])
    return _format_object_name(scene_object, knowledge.lexicon, omitted_attributes=drawn_attributes)


def _format_object_name(scene_object: SceneObject, lexicon: Lexicon, omitted_attributes: tuple[str, ...]) -> str:
    """Return the noun of `scene_object` with the wordings of all its attributes except `omitted_attributes`."""
    wordings = [
        lexicon.get_wording(attribute, value)
        for attribute, values in scene_object.attributes.items()
        if lexicon.ontology.normalize_attribute(attribute) not in omitted_attributes
        for value in filter(None, (to_realisable_value(lexicon.ontology, attribute, value) for value in values))
    ]
    wordings.sort(key=lambda wording: wording.order)
    premodifiers = [wording.text for wording in wordings if wording.position == "before"]
    postmodifiers = [wording.text for wording in wordings if wording.position != "before"]
    return ", ".join([" ".join([*premodifiers, lexicon.get_noun_forms(scene_object.type).word]), *postmodifiers])


def _remove_redundant_attributes(scene: Scene, lexicon: Lexicon) -> Scene:
    """Return `scene` without the attributes, other than color, in which no two objects of a type differ."""
    distinct_values = defaultdict(set)
    for scene_object in scene.objects:
        for attribute, value in scene_object.attributes.items():
            distinct_values[scene_object.type, attribute].add(value)

    def simplify_object(scene_object: SceneObject) -> SceneObject:
        kept_attributes = {
            attribute: value
            for attribute, value in scene_object.attributes.items()
            if len(distinct_values[scene_object.type, attribute]) > 1
            or lexicon.ontology.normalize_attribute(attribute) == "color"
        }
        return structs.replace(scene_object, attributes=kept_attributes)

    return structs.replace(scene, objects=tuple(map(simplify_object, scene.objects)))


def _enlarge_to_min_size(scene_object: SceneObject, min_size: float) -> SceneObject:
    """Return `scene_object` with each side of its extent or box at least `min_size`, as it is drawn.

    This prevents descriptions from comparing sizes that look the same. An object without a size is unchanged.
    """
    if scene_object.extent and any(scene_object.extent):
        return structs.replace(scene_object, extent=tuple(max(side, min_size) for side in scene_object.extent))
    if scene_object.box and max(scene_object.box[2:]) > 0 and min(scene_object.box[2:]) < min_size:
        x, y, width, height = scene_object.box
        new_width, new_height = max(width, min_size), max(height, min_size)
        box = x - (new_width - width) / 2, y - (new_height - height) / 2, new_width, new_height
        return structs.replace(scene_object, box=box)
    return scene_object
