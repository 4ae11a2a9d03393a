"""Assembly of a `Knowledge`, and reuse of the parts of a previous one that an update leaves valid."""

from collections.abc import Collection, Sequence
from functools import partial

from msgspec import structs

from solver.language.knowledge.asserted_relations import AssertedRelations
from solver.language.knowledge.base import Knowledge
from solver.language.knowledge.conspicuity import make_attribute_lookup
from solver.language.knowledge.landmarks import LandmarkFinder
from solver.language.knowledge.property_index import PropertyIndex
from solver.language.knowledge.relations import DomainRelations
from solver.language.knowledge.rooms import RoomIndex
from solver.language.knowledge.view_independent_cache import ViewIndependentCache
from solver.language.knowledge.visibility_filter import find_unoccluded_ids, make_all_visible_ids, to_perceived_object
from solver.language.lexicon.base import Lexicon
from solver.language.lexicon.word_lists import load_noun_classes
from solver.scene.bitset import iter_indices, make_bitset
from solver.scene.geometry.layout import Layout
from solver.scene.geometry.reference_frame import ReferenceFrame
from solver.scene.geometry.spatial_relations import SpatialRelations
from solver.scene.incremental_cache import IncrementalCache
from solver.scene.model import Pose, Scene, SceneObject, VisibleIds
lazy from solver.scene.geometry.intrinsic_orientation import OrientationEstimator

# A domain with more objects than this is too large to be a room in which a hearer turns to face each object.
MAX_FACED_OBJECT_COUNT = 300


def build_knowledge(
    scene: Scene,
    lexicon: Lexicon,
    room_key: str | None = None,
    visible_ids: VisibleIds | None = None,
    previous: Knowledge | None = None,
    rooms: RoomIndex | None = None,
) -> Knowledge:
    """Return the knowledge of the room of `scene` that has `room_key`.

    The domain is limited to `visible_ids`, or by default to what no opaque object hides from a hearer with a pose.
    The parts of `previous` that are still valid are reused; it must have the same `lexicon`. `rooms` are those of
    `scene`, if the caller already has them.
    """
    return _assemble_knowledge(scene, lexicon, room_key, visible_ids, rooms, previous, unturned=None)


def build_knowledge_for_target(scene: Scene, lexicon: Lexicon, target_id: str) -> Knowledge:
    """Return the knowledge of the room that contains `target_id`. If the target is occluded, ignore all occlusion."""
    room_key = RoomIndex(scene, lexicon.ontology).get_room_key(target_id)
    knowledge = build_knowledge(scene, lexicon, room_key)
    return (
        knowledge
        if target_id in knowledge.index_by_id
        else build_knowledge(scene, lexicon, room_key, make_all_visible_ids(scene))
    )


def _build_faced_knowledge(knowledge: Knowledge) -> Knowledge | None:
    """Return the same domain for a hearer who turns to face each object, or None if that adds no directions."""
    scene, layout, room_key = knowledge.scene, knowledge.layout, knowledge.room_key
    if (
        knowledge.frame.viewer in ("far", "walls")
        or layout.kind.is_image
        or len(knowledge.things) > MAX_FACED_OBJECT_COUNT
    ):
        return None
    surfaces = load_noun_classes().surfaces
    fixed_objects = make_bitset(
        index
        for index, concept in enumerate(knowledge.concepts)
        if concept not in surfaces and not knowledge.is_movable(index)
    )
    estimator = OrientationEstimator(layout, knowledge.room_shape, knowledge.get_same_category_objects, fixed_objects)
    headings = dict(zip(knowledge.index_by_id, estimator.estimate_headings(), strict=True))
    if set(headings.values()) <= {None}:
        return None
    objects = tuple(
        knowledge.rooms.assign_wall(room_key, scene_object, headings.get(scene_object.id))
        for scene_object in scene.objects
    )
    turned_scene = structs.replace(scene.with_viewer("walls"), objects=objects, speaker=None)
    return _assemble_knowledge(
        turned_scene,
        knowledge.lexicon,
        room_key,
        knowledge.visible_ids,
        rooms=None,
        previous=knowledge,
        unturned=knowledge,
    )


def _assemble_knowledge(
    scene: Scene,
    lexicon: Lexicon,
    room_key: str | None,
    visible_ids: VisibleIds | None,
    rooms: RoomIndex | None,
    previous: Knowledge | None,
    unturned: Knowledge | None,
) -> Knowledge:
    """Return a `Knowledge` whose parts are built, or taken from `previous` where they are still valid.

    `unturned` is `previous` if the hearer has only turned since then. All view-independent parts are then shared.
    """
    ontology = lexicon.ontology
    rooms = rooms or RoomIndex(scene, ontology)
    domain = rooms.build_domain(room_key)
    previous_layout = previous.layout if previous else None
    visible_ids = visible_ids or find_unoccluded_ids(scene, domain, previous_layout)
    stated_objects = domain.objects
    if visible_ids is not None:
        stated_objects = [scene_object for scene_object in stated_objects if scene_object.id in visible_ids.possible]
    perception_cache = IncrementalCache(stated_objects, previous.perception_cache if previous else None)
    perceive = partial(to_perceived_object, ontology, domain.unknown_room_ids, scene.viewer_has_changed)
    objects = perception_cache.compute_values(
        (domain.unknown_room_ids, scene.viewer_has_changed), perceive, stated_objects
    )
    layout = unturned.layout.with_reoriented_objects(objects) if unturned else Layout(scene, objects, previous_layout)

    changed_indices = range(len(objects)) if unturned else layout.cache.changed_indices
    # The asserted relations use the object indices of the property index, so they are reusable only together with it.
    reusable = previous if previous and _can_reuse_property_index(previous, scene, objects, changed_indices) else None
    property_index = reusable.property_index if reusable else PropertyIndex(objects, scene.unseen, lexicon)
    index_by_id = property_index.index_by_id

    unknown_room_objects = make_bitset(
        index_by_id[object_id] for object_id in domain.unknown_room_ids if object_id in index_by_id
    )
    unclear_ids = visible_ids.possible - visible_ids.clear if visible_ids else ()
    unclear_indices = [index_by_id[object_id] for object_id in unclear_ids if object_id in index_by_id]
    non_landmarks = property_index.non_landmark_indices
    if unusable_indices := [*unclear_indices, *_list_unnamed_indices(property_index, objects)]:
        non_landmarks = non_landmarks.union(unusable_indices)

    # A pose in another room does not determine the viewpoint in this one.
    is_viewpoint_unknown = domain.is_hearer_elsewhere and isinstance(scene.viewer, Pose)
    frame = ReferenceFrame(layout, "none" if is_viewpoint_unknown else scene.viewer)
    spatial_relations = SpatialRelations(frame)
    view_independent_cache = (
        unturned.view_independent_cache
        if unturned
        else ViewIndependentCache(spatial_relations, property_index, scene.image)
    )
    asserted_relations = (
        reusable.asserted_relations
        if reusable and reusable.asserted_relations.is_valid_for(scene, spatial_relations)
        else AssertedRelations(scene, ontology, spatial_relations, index_by_id)
    )
    # Turning can invalidate viewpoint attributes and asserted sides. Otherwise it changes only the directions.
    shared = unturned if unturned and unturned.asserted_relations is asserted_relations else None
    relations = DomainRelations(
        scene,
        ontology,
        spatial_relations,
        asserted_relations,
        unknown_room_objects,
        view_independent_cache,
        shared.relations if shared else None,
    )
    return Knowledge(
        scene=scene,
        lexicon=lexicon,
        ontology=ontology,
        rooms=rooms,
        room_key=room_key,
        stated_room=domain.stated_room,
        visible_ids=visible_ids,
        things=objects,
        perception_cache=perception_cache,
        unknown_room_objects=unknown_room_objects,
        hidden_objects=property_index.obscured_objects | make_bitset(unclear_indices),
        non_landmarks=non_landmarks,
        property_index=property_index,
        index_by_id=index_by_id,
        all_objects=property_index.all_objects,
        concepts=property_index.concepts,
        get_noun_extension=property_index.get_noun_extension,
        get_same_category_objects=property_index.get_same_category_objects,
        get_attribute_extension=make_attribute_lookup(scene, layout, property_index),
        layout=layout,
        frame=frame,
        spatial_relations=spatial_relations,
        view_independent_cache=view_independent_cache,
        asserted_relations=asserted_relations,
        relations=relations,
        landmark_finder=LandmarkFinder(
            layout,
            relations,
            ontology,
            property_index.concepts,
            non_landmarks,
            property_index.get_same_category_objects,
            view_independent_cache,
            shared.landmark_finder if shared else None,
        ),
        build_faced=_build_faced_knowledge,
    )


def _list_unnamed_indices(property_index: PropertyIndex, objects: Sequence[SceneObject]) -> list[int]:
    """Return the indices of the `objects` whose type is generic, which gives a hearer no category to look for.

    The list is empty if all types are generic, because such a scene identifies its objects by attributes alone.
    """
    candidates = iter_indices(property_index.generic_type_objects if property_index.has_specific_types else 0)
    return [index for index in candidates if property_index.ontology.is_generic_noun(objects[index].type)]


def _can_reuse_property_index(
    previous: Knowledge, scene: Scene, objects: Sequence[SceneObject], changed_indices: Collection[int] | None
) -> bool:
    """Return whether `previous.property_index` is valid for `objects`.

    `changed_indices` is None if the number of objects has changed.
    """
    return changed_indices is not None and previous.property_index.is_valid_for(objects, scene.unseen, changed_indices)
