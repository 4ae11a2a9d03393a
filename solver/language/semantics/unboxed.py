"""What a text may mean in a photograph, whose boxes leave out most parts, garments, contents and scenery."""

from solver.language.knowledge.base import Knowledge
from solver.language.knowledge.conspicuity import MIN_CONSPICUOUS_AREA_RATIO
from solver.language.lexicon.word_lists import load_noun_classes
from solver.language.syntax.mention import Mention, ParsedAttribute, ParsedRestriction
from solver.scene.bitset import ObjectSet, iter_indices, make_bitset


def is_partly_boxed(knowledge: Knowledge) -> bool:
    """Return whether the domain of `knowledge` is an image that shows more than its boxes."""
    return knowledge.layout.kind.is_image and (knowledge.scene.is_photograph or "other" in knowledge.scene.unseen)


def may_be_unboxed(noun: str, knowledge: Knowledge) -> bool:
    """Return whether `noun` may name something that has no box of its own, as "shirt" may in a picture of people.

    It may not if it clearly fits a box, is known to be absent, or names something that is never part of another object.
    """
    return (
        is_partly_boxed(knowledge)
        and not knowledge.get_noun_extension(noun).fits
        and not _is_whole_object(noun, knowledge)
        and not any(knowledge.ontology.noun_taxonomy.is_subtype(noun, name) for name in knowledge.scene.absent)
    )


def find_enclosed_parts(index: int, candidates: ObjectSet, knowledge: Knowledge) -> ObjectSet:
    """Return the `candidates` that object `index` may wear, hold or contain: smaller ones centered within its box."""
    layout = knowledge.layout
    if not (layout.centers[index] and (area := layout.areas.values[index])):
        return 0
    return make_bitset(
        part
        for part in iter_indices(candidates & layout.areas.find_below(area))
        if not _is_whole_object(knowledge.things[part].type, knowledge)
        and all(abs(layout.compute_offset(part, index)[axis]) <= layout.half_extents[index][axis] for axis in (0, 2))
    )


def find_inconspicuous_objects(candidates: ObjectSet, knowledge: Knowledge) -> ObjectSet:
    """Return the `candidates` that are so much smaller than the largest that a speaker may have overlooked them."""
    areas = knowledge.layout.areas
    max_area = max((areas.values[index] or 0.0 for index in iter_indices(candidates)), default=0.0)
    return candidates & areas.find_below(MIN_CONSPICUOUS_AREA_RATIO * max_area)


def find_multicolored_objects(restriction: ParsedRestriction, mention: Mention, knowledge: Knowledge) -> ObjectSet:
    """Return the boxes that may have the color `restriction` in a part, since another color of `mention` may fit them.

    A color that is measured in a photograph is the main one, so it does not disprove "the red and white bike".
    """
    if not (source_image := knowledge.scene.source_image):
        return 0
    colors = [
        part
        for part in mention.restrictions
        if isinstance(part, ParsedAttribute) and any(name == "color" for name, _ in part.senses)
    ]
    objects = 0
    for color in colors if restriction in colors else ():
        objects |= knowledge.all_objects ^ knowledge.property_index.merge_sense_extensions(color.senses).excludes
    measured_names = source_image.measured_names
    return make_bitset(
        index for index in iter_indices(objects) if "color" in measured_names.get(knowledge.things[index].id, ())
    )


def _is_whole_object(noun: str, knowledge: Knowledge) -> bool:
    is_subtype = knowledge.ontology.noun_taxonomy.is_subtype
    return any(is_subtype(noun, category) for category in load_noun_classes().whole_objects)
