"""Attributes that concern an object's own noun: roles and subtypes that replace it, and names that repeat it."""

from functools import lru_cache

from msgspec import structs

from solver.language.lexicon.attribute_kinds import UNCERTAIN_VALUE_PREFIX, parse_attribute_name
from solver.language.lexicon.normalization import CACHE_SIZE, normalize_name
from solver.language.lexicon.ontology import Ontology
from solver.language.lexicon.word_lists import load_attribute_names
from solver.scene.model import SceneObject

_AGENT_SUFFIXES = ("er", "or", "ist", "ian", "ant", "ista", "ee", "man")


def apply_head_attributes(ontology: Ontology, scene_object: SceneObject) -> SceneObject:
    """Return `scene_object` with its role or subtype as its type, and without its noun in its attributes' names.

    A `person` with `role: manager` is a manager whose `category` is person. A locker's `locker_number` is its `number`.
    """
    type_name, attributes = scene_object.type, scene_object.attributes
    for name, values in scene_object.attributes.items():
        short_name = _remove_own_noun(ontology, type_name, name, values)
        if short_name != name and ontology.normalize_attribute(short_name) not in map(
            ontology.normalize_attribute, attributes
        ):
            attributes = {short_name if key == name else key: item for key, item in attributes.items()}
    for name, values in attributes.items():
        if values and not scene_object.category and _can_replace_noun(ontology, type_name, name, values[0]):
            is_common_noun = values[0].istitle() and parse_attribute_name(name).base in load_attribute_names().roles
            role = values[0].lower() if is_common_noun else values[0]
            attributes = attributes | {name: (role, *values[1:])}
            return structs.replace(scene_object, type=role, category=type_name, attributes=attributes)
    return (
        scene_object if attributes is scene_object.attributes else structs.replace(scene_object, attributes=attributes)
    )


def is_head_value(ontology: Ontology, scene_object: SceneObject, name: str, value: str) -> bool:
    """Return whether `value` of the attribute `name` is the role or subtype that is the type of `scene_object`."""
    return value == scene_object.type and ontology.get_attribute_kind(name, value) == "role"


@lru_cache(CACHE_SIZE)
def _remove_own_noun(ontology: Ontology, type_name: str, name: str, values: tuple[str, ...]) -> str:
    """Return the attribute `name` without a leading `type_name`. A name that the lexicon lists is unchanged.

    If nothing is left, as for a seat with `seat: 12A`, it is "number" for `values` that identify, and otherwise "type".
    """
    if ontology.is_listed_attribute(name):
        return name
    noun, normalized = normalize_name(type_name), normalize_name(name)
    for prefix in noun, noun.rpartition(" ")[2]:
        if normalized.startswith(f"{prefix} ") and parse_attribute_name(name).base != prefix:
            return normalized.removeprefix(f"{prefix} ")
        if normalized == prefix and values:
            kind = ontology.get_attribute_kind(name, values[0])
            return {"number": "number", "label": "number", "category": "type"}.get(kind, name)
    return name


@lru_cache(CACHE_SIZE)
def _can_replace_noun(ontology: Ontology, type_name: str, name: str, value: str) -> bool:
    """Return whether `value` of the attribute `name` is a noun for an object of type `type_name`."""
    if ontology.get_attribute_kind(name, value) != "role" or value.lower().startswith(UNCERTAIN_VALUE_PREFIX):
        return False
    taxonomy, head = ontology.noun_taxonomy, normalize_name(value).rpartition(" ")[2]
    if ontology.get_declared_kind(name) == "role" or taxonomy.may_be_subtype(value, type_name):
        return True
    if parse_attribute_name(name).base in load_attribute_names().roles and taxonomy.are_linked(type_name, "person"):
        is_agent_noun = head.endswith(_AGENT_SUFFIXES) and not ontology.is_adjective(head)
        return taxonomy.may_be_subtype(value, "person") or is_agent_noun
    return ontology.is_generic_noun(type_name) and taxonomy.is_known_word(head) and not ontology.is_adjective(head)
