"""Building a scene from a free-form scene graph; shared by the GQA and Visual Genome readers.

Annotators box one object several times, box groups as one object, and omit most true facts.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache

from msgspec import Struct, structs

from solver.common import resources, serialization
from solver.common.errors import InputError
from solver.formats.scenes.annotations import (
    Annotation,
    compute_area,
    compute_enclosing_box,
    compute_intersection_area,
    compute_iou,
    group_duplicates,
)
from solver.formats.scenes.scene_builder import ImageSceneBuilder, with_unlabelled_marker
from solver.language.lexicon.base import Lexicon
from solver.language.lexicon.normalization import normalize_name
from solver.scene.model import Image, Scene, SceneObject
from solver.vision.category_relations import CategoryRelations, load_photograph_nouns
from solver.vision.regions import ImageBox

Edge = tuple[str, str, str]

# Minimum intersection over union of two boxes of one object, for confusable names and for merely related names.
MIN_DUPLICATE_IOU = 0.5
MIN_RELATED_CATEGORY_DUPLICATE_IOU = 0.7
# Boxes with equivalent names are also duplicates if this fraction of the smaller lies in the larger, and the ratio of
# their areas is at least `MIN_NESTED_AREA_RATIO`.
MIN_NESTED_OVERLAP_FRACTION = 0.8
MIN_NESTED_AREA_RATIO = 0.1


class _SceneGraphWords(Struct, frozen=True, forbid_unknown_fields=True):
    """The lists of `configs/words/scene-graphs.yaml`, which gives the purpose of each."""

    relation_by_preposition: dict[str, str]
    posture_verbs: tuple[str, ...]
    relation_by_verb: dict[str, str]
    color_qualifiers: tuple[str, ...]


@cache
def _load_words() -> _SceneGraphWords:
    path = resources.CONFIGS_DIRECTORY / "words" / "scene-graphs.yaml"
    return serialization.convert_document(serialization.load_document(path), _SceneGraphWords)


@cache
def _compile_predicate_pattern() -> re.Pattern[str]:
    """Return the pattern of an optional posture verb, a preposition (group 1) and an optional article."""
    words = _load_words()
    verbs, prepositions = "|".join(words.posture_verbs), "|".join(words.relation_by_preposition)
    return re.compile(rf"(?:(?:{verbs}) )?({prepositions})(?: an?| the)?")


@cache
def _compile_color_qualifier_pattern() -> re.Pattern[str]:
    """Return the pattern of the words around a color name, as in "light blue" and "blue colored"."""
    return re.compile(rf"^({'|'.join(_load_words().color_qualifiers)}) | colou?r(ed)?$")


def build_annotation(
    object_id: object,
    raw_names: Iterable[str],
    box: ImageBox,
    attributes: Iterable[str],
    category_relations: CategoryRelations,
) -> Annotation:
    """Build the annotation of one graph node. Raises InputError if all `raw_names` are blank.

    Only those `attributes` that are values of a lexicon attribute are kept, since no other can be known to be false of
    an object.
    """
    nouns = tuple(dict.fromkeys(filter(None, map(_normalize_name, raw_names))))
    if not nouns:
        raise InputError(f"object {object_id} has no name")
    classified_attributes: dict[str, tuple[str, ...]] = {}
    for key, value in filter(
        None, (_classify_attribute(attribute, category_relations.lexicon) for attribute in attributes)
    ):
        # A person's annotated color is that of their clothes, so it is dropped.
        if not (key == "color" and category_relations.is_listed_as(nouns[0], "person")):
            classified_attributes[key] = (*classified_attributes.get(key, ()), value)
    return Annotation(str(object_id), nouns, box, classified_attributes)


def build_graph_scene(
    scene_id: str,
    annotations: Sequence[Annotation],
    edges: Iterable[Edge],
    image: Image | None,
    scene_builder: ImageSceneBuilder,
) -> Scene:
    """Build a scene from `annotations` and (subject id, predicate, landmark id) `edges`.

    Duplicate annotations are merged, unless a supported relation connects them.
    """
    category_relations = scene_builder.category_relations
    parsed_edges = [
        (subject, relation, landmark)
        for subject, predicate, landmark in edges
        if (relation := _parse_predicate(predicate))
    ]
    related_id_pairs = {frozenset((subject, landmark)) for subject, _, landmark in parsed_edges}

    def are_duplicates(first: Annotation, second: Annotation) -> bool:
        return (
            _are_duplicates(first, second, category_relations)
            and frozenset((first.id, second.id)) not in related_id_pairs
        )

    objects = scene_builder.build_objects(
        _merge_background_groups(group_duplicates(annotations, are_duplicates)), image
    )
    unseen = with_unlabelled_marker(_iter_underannotated_nouns(objects, category_relations))
    relations = _resolve_relations(parsed_edges, objects, category_relations)
    return scene_builder.with_pixel_colors(
        Scene(scene_id, objects, relations, complete=(), unseen=unseen, image=image, photograph=True), {}
    )


def _normalize_name(name: str) -> str:
    """Return `name` normalized, without surrounding punctuation or a leading article."""
    return re.sub(r"^(an?|the) ", "", normalize_name(name).strip("\"'.,;:!? "))


@lru_cache(16_384)
def _classify_attribute(attribute: str, lexicon: Lexicon) -> tuple[str, str] | None:
    """Return the (attribute name, value) pair for the free-text `attribute`, or None if it is unknown or ambiguous."""
    value = _compile_color_qualifier_pattern().sub("", _normalize_name(attribute))
    # "On" starts a relation as often as it names a state, and the attribute `open` is a boolean duplicate of `state`.
    attribute_names = [
        name
        for name in lexicon.entries.attributes
        if value in lexicon.ontology.get_value_taxonomy(name).known_names and name != "open"
    ]
    if (
        not attribute_names
        or value in ("on", "off")
        or lexicon.ontology.normalize_value(attribute_names[0], value) in ("true", "false")
    ):
        return None
    return ("power" if "power" in attribute_names else attribute_names[0]), value


@lru_cache(16_384)
def _parse_predicate(predicate: str) -> str | None:
    """Return the relation name for the free-text `predicate`, or None if it is unsupported.

    Left, right, above and below give None, because they are derived from the boxes with a margin.
    """
    normalized_predicate = _normalize_name(predicate)
    if match := _compile_predicate_pattern().fullmatch(normalized_predicate):
        return _load_words().relation_by_preposition[match[1]]
    return _load_words().relation_by_verb.get(normalized_predicate)


def _are_duplicates(first: Annotation, second: Annotation, category_relations: CategoryRelations) -> bool:
    """Return whether two annotations mark the same object. `second` is the smaller, with its center inside `first`."""
    first_name, second_name = first.names[0], second.names[0]
    if category_relations.is_group_noun(first_name) != category_relations.is_group_noun(second_name):
        return False
    if not category_relations.are_related(first_name, second_name):
        return False
    are_confusable = category_relations.are_confusable(first_name, second_name)
    min_iou = MIN_DUPLICATE_IOU if are_confusable else MIN_RELATED_CATEGORY_DUPLICATE_IOU
    if compute_iou(first.box, second.box) >= min_iou:
        return True
    # A person's box nested in another's marks a different person; a desk's box nested in another's marks the same desk.
    if (
        not (category_relations.may_be(first_name, second_name) and category_relations.may_be(second_name, first_name))
        or category_relations.is_person_or_animal(first_name)
        or not compute_area(second.box) >= MIN_NESTED_AREA_RATIO * compute_area(first.box) > 0
    ):
        return False
    if category_relations.is_surface_or_fixture(first_name):
        return True
    return compute_intersection_area(first.box, second.box) >= MIN_NESTED_OVERLAP_FRACTION * compute_area(second.box)


def _merge_background_groups(groups: Iterable[list[Annotation]]) -> list[list[Annotation]]:
    """Merge the `groups` that have the same background noun, such as "sky", into one with their enclosing box."""
    merged_groups: dict[object, list[Annotation]] = {}
    for index, annotations in enumerate(groups):
        name = annotations[0].names[0]
        merged_group = merged_groups.setdefault(name if name in load_photograph_nouns().background else index, [])
        merged_group += annotations
        if len(merged_group) > len(annotations):
            merged_group[0] = structs.replace(
                merged_group[0], box=compute_enclosing_box([annotation.box for annotation in merged_group])
            )
    return list(merged_groups.values())


def _iter_underannotated_nouns(objects: Sequence[SceneObject], category_relations: CategoryRelations) -> Iterator[str]:
    """Yield the types of `objects` that probably also apply to objects in the image that have no box of their own."""
    type_counts = Counter(scene_object.type for scene_object in objects)
    group_nouns = [name for name in type_counts if category_relations.is_group_noun(name)]
    body_count = sum(
        count * (1 + (name in group_nouns))
        for name, count in type_counts.items()
        if category_relations.is_person_or_animal(name)
    )
    for name, count in type_counts.items():
        # If `body_count` is 0, a part belongs to furniture or to a person who has no box, so one body is assumed.
        expected_count = max(body_count, 1) * (
            min(category_relations.get_count_per_body(name), 1)
            if name in group_nouns
            else category_relations.get_count_per_body(name)
        )
        # The boundaries between groups, and their sizes, are unknown.
        overlaps_group = any(
            category_relations.are_confusable(name, group_noun) and (group_noun != name or count > 1)
            for group_noun in group_nouns
        )
        if name in category_relations.vague_labels or overlaps_group or count < expected_count:
            yield name


def _resolve_relations(
    edges: Iterable[Edge], objects: Sequence[SceneObject], category_relations: CategoryRelations
) -> tuple[Edge, ...]:
    """Return `edges` as relations between the merged `objects`, without contact relations between disjoint boxes.

    Edges between a person or animal and clothing become `wearing`, and `with` a body part becomes the inverse `of`.
    """
    objects_by_id = {
        object_id: scene_object for scene_object in objects for object_id in (*scene_object.aliases, scene_object.id)
    }
    relations: dict[Edge, None] = {}
    for subject_id, relation, landmark_id in edges:
        subject, landmark = objects_by_id.get(subject_id), objects_by_id.get(landmark_id)
        if not subject or not landmark or subject is landmark:
            continue
        if (
            relation in ("on", "of")
            and category_relations.is_listed_as(subject.type, "clothing")
            and category_relations.is_person_or_animal(landmark.type)
        ):
            subject, relation, landmark = landmark, "wearing", subject
        elif (
            relation in ("in", "with")
            and category_relations.is_listed_as(landmark.type, "clothing")
            and category_relations.is_person_or_animal(subject.type)
        ):
            relation = "wearing"
        elif relation == "with" and category_relations.get_count_per_body(landmark.type):
            subject, relation, landmark = landmark, "of", subject
        if not category_relations.lexicon.ontology.is_contact_relation(relation) or _have_touching_boxes(
            subject, landmark
        ):
            relations[subject.id, relation, landmark.id] = None
    return tuple(relations)


def _have_touching_boxes(first: SceneObject, second: SceneObject) -> bool:
    """Return whether the image boxes of `first` and `second` overlap or share a boundary point."""
    first_box, second_box = first.box, second.box
    assert first_box and second_box
    return all(
        first_box[axis] <= second_box[axis] + second_box[axis + 2]
        and second_box[axis] <= first_box[axis] + first_box[axis + 2]
        for axis in (0, 1)
    )
