"""A lexicon entry instantiated for a referent: one operator of the paper's planning problem."""

from collections.abc import Sequence
from typing import Literal, assert_never

from msgspec import Struct

from solver.language.syntax.description import (
    Attribute,
    Between,
    Comparison,
    Deictic,
    Extreme,
    Facing,
    Group,
    Modifier,
    Negation,
    Ordinal,
    Phrase,
    Place,
    Relation,
    Row,
    View,
    with_landmarks,
)
from solver.scene.bitset import ObjectSet

# A noun, a property and a relation restrict the comparison set. The other roles select from it.
EntryRole = Literal["noun", "property", "relation", "extreme", "ordinal", "comparison"]
SELECTOR_ROLES = frozenset({"extreme", "ordinal", "comparison"})

# A negative slot is an axis. Any other slot is the index of an object that is used as a landmark.
AXIS_SLOTS = (-1, -2, -3)


class Entry(Struct, frozen=True, gc=False):
    """An entry that is clearly true of its referent.

    modifier            its content, with bare nouns for its definite landmarks; None for the head noun
    type_index          its attribute type, as an index into ATTRIBUTE_TYPES
    cost                in ten-thousandths; like `size`, it excludes the phrases of `definite_landmarks`
    excludes            the objects that it is clearly false of; for a selector, those that the referent clearly leads
    slots               exclusive resources: no two entries of a phrase may share one
    definite_landmarks  the landmarks that each need a distinguishing phrase
    objects_ahead       the objects that lead the referent: by half a margin for an extreme, by one for an ordinal
    is_required         whether every phrase for the referent must contain it
    out_of_view         for an extreme, an ordinal or a view, the objects that are out of view. It rules them out too,
                        but they do not count as the distractor that a selector must exclude.
    """

    role: EntryRole
    modifier: Modifier | None
    type_index: int
    cost: int
    excludes: ObjectSet
    size: int = 1
    slots: tuple[int, ...] = ()
    definite_landmarks: tuple[int, ...] = ()
    objects_ahead: ObjectSet = 0
    is_required: bool = False
    out_of_view: ObjectSet = 0

    def build_modifier(self, landmarks: Sequence[Phrase]) -> Modifier | None:
        """Return `modifier` with the phrases `landmarks` substituted for its `definite_landmarks`, in order."""
        return with_landmarks(self.modifier, landmarks) if self.modifier and self.definite_landmarks else self.modifier


def get_modifier_role(modifier: Modifier) -> EntryRole:
    """Return the role of an entry for `modifier`. A view counts as a comparison, and either as an ordinal if ranked."""
    match modifier:
        case Extreme():
            return "extreme"
        case Attribute() | Deictic() | Facing():
            return "property"
        case Relation() | Between() | Place() | Row() | Group():
            return "relation"
        case Negation():
            return "property" if modifier.type is None else "relation"
        case Ordinal():
            return "ordinal"
        case Comparison() | View():
            return "ordinal" if modifier.rank > 1 else "comparison"
    assert_never(modifier)
