"""The objects that a phrase's noun and restrictions certainly fit.

Only those can make a selector valid, or be counted by an ordinal. Any other member of the comparison set is doubtful.
"""

from collections.abc import Iterable
from typing import assert_never

from solver.grammar.entry import SELECTOR_ROLES, Entry
from solver.language.knowledge.base import Knowledge
from solver.language.syntax.description import (
    Attribute,
    Between,
    Comparison,
    Deictic,
    Extreme,
    Facing,
    Group,
    Negation,
    Ordinal,
    Place,
    Relation,
    Row,
    View,
)
from solver.scene.bitset import ObjectSet, iter_indices, make_bitset


def find_certain_members(
    knowledge: Knowledge, referent: int, entries: Iterable[Entry], candidates: ObjectSet
) -> ObjectSet:
    """Return the `candidates` that all non-selectors in `entries`, which describe `referent`, are clearly true of."""
    for entry in entries:
        if entry.role not in SELECTOR_ROLES and (candidates := candidates & ~entry.excludes):
            candidates &= _find_fitting_objects(knowledge, referent, entry, candidates)
    return candidates


def _find_fitting_objects(knowledge: Knowledge, referent: int, entry: Entry, candidates: ObjectSet) -> ObjectSet:
    """Return the objects that `entry` of `referent` is clearly true of. It is valid only for `candidates`."""
    match modifier := entry.modifier:
        case None:
            return knowledge.get_noun_extension(knowledge.things[referent].type).fits
        case Attribute():
            return knowledge.get_attribute_extension(modifier.name, modifier.value).fits
        case Relation():
            unrelated = candidates
            for landmark in entry.definite_landmarks or iter_indices(_find_certain_landmarks(knowledge, modifier)):
                unrelated ^= knowledge.relations.find_fitting(modifier.name, landmark, unrelated)
            return candidates ^ unrelated
        case Deictic(direction):
            return knowledge.frame.find_on_hearer_side(direction)
        case Between():
            is_between = knowledge.betweenness.is_between
            return make_bitset(
                index for index in iter_indices(candidates) if is_between(index, *entry.definite_landmarks)
            )
        case Negation(name, value, noun):
            if noun is None:
                return knowledge.property_index.get_attribute_extension(name, value or "").excludes
            return knowledge.compute_negated_relation_extension(name, noun).fits
        case Place(name):
            return knowledge.get_region_extension(name, candidates).fits
        case Row(name):
            return knowledge.grouping.get_row_extension(name, candidates).fits
        case Group():
            return knowledge.get_group_extension(modifier, candidates).fits
        case Facing() | Extreme() | Ordinal() | Comparison() | View():
            return candidates
    assert_never(modifier)


def _find_certain_landmarks(knowledge: Knowledge, relation: Relation) -> ObjectSet:
    """Return the objects that the noun and attributes of the indefinite landmark of `relation` are clearly true of."""
    landmarks = knowledge.get_noun_extension(relation.landmark.type or "").fits
    for modifier in relation.landmark.modifiers:
        assert isinstance(modifier, Attribute)
        landmarks &= knowledge.get_attribute_extension(modifier.name, modifier.value).fits
    return landmarks
