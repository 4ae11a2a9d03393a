"""Plural phrases that fit some of a question's candidates and no other object, such as "the three red mugs"."""

from collections.abc import Iterator
from functools import cache, partial

from solver.api.describer import Describer
from solver.api.domain_context import DomainContext
from solver.language.syntax.description import (
    Attribute,
    Extreme,
    Modifier,
    Phrase,
    Relation,
    get_landmarks,
    iter_all_modifiers,
)
from solver.scene.bitset import ObjectSet, iter_indices, make_bitset

# Relations are collected from at most this many objects of a category.
_MAX_RELATION_CANDIDATE_COUNT = 12
# The largest group that a hearer can perceive as a unit in a phrase such as "the six on the left".
_MAX_EXTREME_GROUP_SIZE = 6


def iter_plural_phrases(describer: Describer, context: DomainContext, candidates: ObjectSet) -> Iterator[Phrase]:
    """Yield plural phrases whose referents are a subset of `candidates`.

    Each has a noun and at most one modifier, and the interpreter has verified that it is distinguishing.
    """
    knowledge, constructs = context.knowledge, describer.speaker.language.constructs
    describe_landmark = cache(partial(_describe_simple_landmark, describer))
    for representative in {knowledge.concepts[index]: index for index in iter_indices(candidates)}.values():
        noun = knowledge.things[representative].type
        same_category = knowledge.get_same_category_objects(representative)
        for modifier, group in [(None, same_category), *_iter_modifier_subsets(context, same_category, constructs)]:
            if group.bit_count() < 2 or group & ~candidates or (modifier and group == same_category):
                continue
            if isinstance(modifier, Relation):
                if not (landmark := describe_landmark(modifier.landmark)):
                    continue
                modifier = Relation(modifier.name, landmark)
            ids = tuple(knowledge.things[index].id for index in iter_indices(group))
            phrase = Phrase(ids, noun, (modifier,) if modifier else ())
            if context.interpreter.find_error(phrase, ids) is None:
                yield phrase


def _iter_modifier_subsets(
    context: DomainContext, same_category_objects: ObjectSet, constructs: frozenset[str]
) -> Iterator[tuple[Modifier, ObjectSet]]:
    """Yield modifiers of the allowed `constructs`, each with the proper subset of `same_category_objects` it keeps.

    A modifier is yielded only if it is clearly true of that whole subset.
    """
    knowledge, interpreter = context.knowledge, context.interpreter
    objects, restrictions = knowledge.things, list[Attribute | Relation]()
    if "attribute" in constructs:
        restrictions += [
            Attribute(*name_and_value)
            for index in iter_indices(same_category_objects)
            for name_and_value in knowledge.list_realisable_attributes(index)
        ]
    for index in (
        list(iter_indices(same_category_objects))[:_MAX_RELATION_CANDIDATE_COUNT] if "relation" in constructs else ()
    ):
        relations = [
            (name, objects[landmark])
            for name, landmark in knowledge.landmark_finder.get_ranked_relations(index)
            if not same_category_objects >> landmark & 1
        ]
        restrictions += [
            Relation(name, Phrase((landmark_object.id,), landmark_object.type, ()))
            for name, landmark_object in relations
        ]
    for modifier in dict.fromkeys(restrictions):
        remaining = same_category_objects & ~interpreter.find_excluded(modifier)
        if remaining != same_category_objects and all(
            interpreter.is_true(modifier, index) for index in iter_indices(remaining)
        ):
            yield modifier, remaining
    frame = knowledge.frame
    for direction in frame.discriminating_directions if "extreme" in constructs else ():
        worst_rank_by_index = {
            index: (same_category_objects & ~frame.find_trailing_objects(direction, index)).bit_count()
            for index in iter_indices(same_category_objects)
        }
        for count in range(2, min(_MAX_EXTREME_GROUP_SIZE + 1, same_category_objects.bit_count())):
            if (
                leaders := make_bitset(
                    index for index, worst_rank in worst_rank_by_index.items() if worst_rank <= count
                )
            ).bit_count() == count:
                yield Extreme(direction), leaders


def _describe_simple_landmark(describer: Describer, landmark: Phrase) -> Phrase | None:
    """Return a distinguishing phrase for `landmark`, or None if the best one lacks a noun or has a landmark itself."""
    context, (index,) = describer.locate_target(landmark.referent)
    if context.knowledge.get_same_category_objects(index) == 1 << index:
        return landmark
    description = describer.describe(landmark.referent).description
    return (
        description
        if isinstance(description, Phrase)
        and description.type
        and not any(map(get_landmarks, iter_all_modifiers(description)))
        else None
    )
