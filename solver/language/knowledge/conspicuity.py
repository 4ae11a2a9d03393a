"""Size as evidence in a photograph: a far smaller box competes for a word only if that word clearly fits it."""

from collections.abc import Callable
from functools import cache

from solver.language.knowledge.property_index import PropertyIndex
from solver.scene.bitset import Extension, iter_indices
from solver.scene.geometry.layout import Layout
from solver.scene.geometry.scene_kind import SceneKind
from solver.scene.model import Scene

# A box is inconspicuous beside one of its category if it has less than this fraction of its area. In RefCOCO, the odds
# that a person means the smaller of two such boxes, if the words fit both equally well, are about 1 to 10.
MIN_CONSPICUOUS_AREA_RATIO = 0.25


def exclude_inconspicuous(layout: Layout, property_index: PropertyIndex, extension: Extension) -> Extension:
    """Return `extension`, also excluding each unknown box that is inconspicuous beside all fitting ones like it.

    "The person in red" thus excludes a distant person whose clothes cannot be made out. It is unchanged unless `layout`
    is a photograph.
    """
    fits, excludes = extension
    if layout.kind is not SceneKind.PHOTOGRAPH or not fits:
        return extension
    for same_type in property_index.objects_by_concept.values():
        if members := fits & property_index.get_same_category_objects(same_type.bit_length() - 1):
            min_area = min(layout.areas.values[index] or 0 for index in iter_indices(members))
            excludes |= same_type & ~fits & layout.areas.find_below(MIN_CONSPICUOUS_AREA_RATIO * min_area)
    return Extension(fits, excludes)


def make_attribute_lookup(
    scene: Scene, layout: Layout, property_index: PropertyIndex
) -> Callable[[str, str], Extension]:
    """Return the function from an attribute's name and value to its extension for a hearer of `scene`.

    Only a value that was measured in the photograph excludes inconspicuous boxes, because it is unknown of them for
    being hard to see. An annotation that a box lacks is no evidence.
    """
    if not scene.source_image:
        return property_index.get_attribute_extension
    measured_names, normalize_attribute = scene.source_image.measured_names, property_index.ontology.normalize_attribute

    @cache
    def get_extension(name: str, value: str) -> Extension:
        extension = property_index.get_attribute_extension(name, value)
        is_measured = all(
            normalize_attribute(name) in map(normalize_attribute, measured_names.get(layout.objects[index].id, ()))
            for index in iter_indices(extension.fits)
        )
        return exclude_inconspicuous(layout, property_index, extension) if is_measured else extension

    return get_extension
