"""The attribute values of a scene for which the parser needs terms."""

from collections.abc import Iterable

from solver.language.knowledge.attribute_index import to_realisable_value
from solver.language.lexicon.base import Lexicon
from solver.language.lexicon.normalization import normalize_name
from solver.language.lexicon.ontology import Ontology
from solver.scene.model import SceneObject


def list_attribute_values(ontology: Ontology, objects: Iterable[SceneObject]) -> list[tuple[str, str]]:
    """Return the realisable (attribute, value) pairs of `objects`, with both values of each Boolean attribute."""
    pairs = {
        (name, value): None
        for scene_object in objects
        for name, values in scene_object.attributes.items()
        for value in values
    }
    realisable_pairs = {
        (name, realisable_value): None
        for name, value in pairs
        if (realisable_value := to_realisable_value(ontology, name, value))
    }
    boolean_names = {
        name: None for name, value in realisable_pairs if ontology.get_attribute_kind(name, value) == "boolean"
    }
    return [*realisable_pairs, *((name, truth_value) for name in boolean_names for truth_value in ("true", "false"))]


def has_fixed_wording(lexicon: Lexicon, name: str, value: str) -> bool:
    """Return whether the lexicon supplies all the words for `value` of the attribute `name`, as it does for colours."""
    attribute = lexicon.entries.attributes.get(lexicon.ontology.normalize_attribute(name))
    if attribute is None or attribute.kind:
        return False
    is_listed = normalize_name(value) in lexicon.ontology.get_value_taxonomy(name).known_names
    return bool(is_listed or attribute.field or attribute.viewpoint or attribute.place == "owner")
