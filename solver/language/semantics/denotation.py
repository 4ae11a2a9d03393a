"""The denotation of parsed words: the objects that they certainly fit and those that they possibly fit."""

from collections.abc import Iterable
from typing import NamedTuple

from solver.scene.bitset import Extension, ObjectSet


class Denotation(NamedTuple):
    """The objects that words are clearly true of, `certain`, and the superset that they do not exclude, `possible`.

    `may_be_unseen` is true if the words may also fit an object that is in view but not listed.
    """

    certain: ObjectSet
    possible: ObjectSet
    may_be_unseen: bool = False

    @classmethod
    def from_extension(cls, extension: Extension, all_objects: ObjectSet) -> Denotation:
        return cls(extension.fits, all_objects & ~extension.excludes | extension.fits)

    def compute_intersection(self, other: Denotation) -> Denotation:
        """Return the intersection with `other`, keeping this denotation's `may_be_unseen`."""
        return Denotation(self.certain & other.certain, self.possible & other.possible, self.may_be_unseen)

    def prefer_unique(self, other: Denotation) -> Denotation:
        """Return `other` if it certainly denotes exactly one object, and otherwise this denotation."""
        return other if other.certain and other.possible.bit_count() == 1 else self


def merge_alternatives(denotations: Iterable[Denotation]) -> Denotation:
    """Return the denotation of ambiguous words: certain in all of `denotations`, and possible in any."""
    certain, possible = -1, 0
    for denotation in denotations:
        certain, possible = certain & denotation.certain, possible | denotation.possible
    return Denotation(certain & possible, possible)
