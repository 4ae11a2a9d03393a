"""The objects as a hearer can perceive them, without the information that only the scene file has."""

from collections.abc import Set
from operator import attrgetter

from msgspec import structs

from solver.language.knowledge.head_attributes import apply_head_attributes
from solver.language.knowledge.rooms import Domain
from solver.language.lexicon.asset_names import parse_asset_name
from solver.language.lexicon.normalization import is_missing_value
from solver.language.lexicon.ontology import Ontology
from solver.scene.geometry.axis_order import DERIVED_MARGIN_FRACTION
from solver.scene.geometry.layout import Layout
from solver.scene.model import Pose, Scene, SceneObject, VisibleIds
lazy from solver.scene.geometry import occlusion


def to_perceived_object(
    ontology: Ontology, unknown_room_ids: Set[str], viewer_has_changed: bool, scene_object: SceneObject
) -> SceneObject:
    """Return `scene_object` without its type's instance suffix and without the attributes that have a missing value.

    A role or subtype becomes its type. If `viewer_has_changed`, viewpoint attributes are removed too. An object in
    `unknown_room_ids` loses its geometry, which is not comparable with that of the other objects.
    """
    if (type_name := ontology.normalize_type(scene_object.type)) != scene_object.type:
        asset_name = parse_asset_name(scene_object.type)
        attributes = ontology.merge_attributes(scene_object.attributes, asset_name.attributes)
        also = (*scene_object.also, *asset_name.also)
        scene_object = structs.replace(scene_object, type=type_name, attributes=attributes, also=also)
    for attribute, values in scene_object.attributes.items():
        is_missing = any(map(is_missing_value, values)) and not ontology.is_label_attribute(
            attribute, may_be_missing=False
        )
        if is_missing or (viewer_has_changed and ontology.is_viewpoint_attribute(attribute)):
            other_attributes = {name: value for name, value in scene_object.attributes.items() if name != attribute}
            scene_object = structs.replace(scene_object, attributes=other_attributes)
    if scene_object.attributes:
        scene_object = apply_head_attributes(ontology, scene_object)
    if scene_object.id in unknown_room_ids:
        return structs.replace(scene_object, position=None, extent=None, box=None, wall=None)
    return scene_object


def find_unoccluded_ids(scene: Scene, domain: Domain, previous_layout: Layout | None) -> VisibleIds | None:
    """Return the ids of the objects of `domain` that no opaque object hides from the hearer.

    Return None if the room has no opaque object, or the hearer has no pose in it.
    """
    pose = scene.viewer
    if not isinstance(pose, Pose) or domain.is_hearer_elsewhere or not any(map(attrgetter("opaque"), domain.objects)):
        return None
    room_objects = [scene_object for scene_object in domain.objects if scene_object.id not in domain.unknown_room_ids]
    if not any(scene_object.opaque for scene_object in room_objects):
        return None
    visible_ids = occlusion.compute_visible_ids(
        room_objects, pose, DERIVED_MARGIN_FRACTION * Layout(scene, (), previous_layout).margin
    )
    return VisibleIds(visible_ids.clear | domain.unknown_room_ids, visible_ids.possible | domain.unknown_room_ids)


def make_all_visible_ids(scene: Scene) -> VisibleIds:
    """Return a `VisibleIds` in which every object of `scene` is clearly visible."""
    ids = frozenset(scene_object.id for scene_object in scene.objects)
    return VisibleIds(ids, ids)
