"""A broader head noun for a target whose own noun leaves a distractor in doubt.

Beside a "person", who may or may not be a man, the only man is not "the man on the left" but "the person on the left".
"""

from msgspec import structs

from solver.language.knowledge.base import Knowledge
from solver.scene.bitset import iter_indices
from solver.scene.model import Scene


def generalize_target_noun(scene: Scene, knowledge: Knowledge, target: int) -> Scene | None:
    """Return `scene` with a broader type for the object at index `target` of `knowledge`, or None if there is none.

    It is the narrowest count noun that certainly fits both the target and a distractor that the target's own noun may
    or may not fit.
    """
    scene_object, ontology = knowledge.things[target], knowledge.ontology
    doubtful = knowledge.get_same_category_objects(target) & ~knowledge.get_noun_extension(scene_object.type).fits
    if not doubtful:
        return None
    nouns = {knowledge.things[index].type for index in iter_indices(doubtful)}
    fits_by_noun = {
        noun: knowledge.get_noun_extension(noun).fits
        for noun in sorted(nouns | ontology.noun_taxonomy.get_ancestors(scene_object.type))
        if knowledge.lexicon.get_noun_forms(noun).number == "count"
        and not ontology.is_generic_noun(noun)
        and not ontology.noun_taxonomy.is_subtype(noun, scene_object.type)
        and ontology.noun_taxonomy.is_subtype(scene_object.type, noun)
    }
    shared_nouns = [noun for noun, fits in fits_by_noun.items() if fits & doubtful]
    if not shared_nouns:
        return None
    broadened = structs.replace(scene_object, type=min(shared_nouns, key=lambda noun: fits_by_noun[noun].bit_count()))
    return scene.with_fields(objects=tuple(broadened if other.id == broadened.id else other for other in scene.objects))
