"""The derivation tree: the phrases that a description may contain, each with its candidate entries."""

from collections.abc import Iterable, Iterator
from functools import partial

from msgspec import Struct

from solver.common.errors import InputError
from solver.grammar import certainty
from solver.grammar.entry import Entry
from solver.grammar.grammar import Grammar
from solver.language.syntax.description import Ordinal, View
from solver.scene.bitset import ObjectSet, iter_indices
from solver.scene.geometry.reference_frame import OPPOSITE_DIRECTION

MAX_PLURAL_GROUP_COUNT = 200


class DerivationNode(Struct, eq=False):
    """A candidate phrase for `referents`, with its candidate `entries` from `grammar`.

    `children` maps each definite landmark of the entries to its node, unless the entries already contain the phrases
    of their landmarks. `cost` is charged if the description contains the phrase.
    """

    grammar: Grammar
    referents: tuple[int, ...]
    depth: int
    distractors: ObjectSet
    entries: list[Entry]
    children: dict[int, DerivationNode] = {}
    cost: int = 0

    def iter_subtree(self) -> Iterator[DerivationNode]:
        """Yield this node and all its descendants in preorder."""
        yield self
        for child in self.children.values():
            yield from child.iter_subtree()

    def find_certain_members(self, entries: Iterable[Entry], candidates: ObjectSet) -> ObjectSet:
        """Return the `candidates` that all non-selectors in `entries` are clearly true of."""
        return certainty.find_certain_members(self.grammar.knowledge, self.referents[0], entries, candidates)

    def find_uncertain_objects(self, entry: Entry, candidates: ObjectSet) -> ObjectSet:
        """Return the `candidates` that `entry` neither fits nor excludes. A selector has none."""
        candidates &= ~entry.excludes
        return candidates & ~self.find_certain_members((entry,), candidates)

    def iter_abreast_objects(self, ordinal: Entry, counted: ObjectSet) -> Iterator[tuple[int, ObjectSet]]:
        """Yield each of `counted` with those of lower index that the entry `ordinal` does not clearly order it with.

        Nothing is yielded for "second closest", which counts only one object.
        """
        knowledge, modifier = self.grammar.knowledge, ordinal.modifier
        if not isinstance(modifier, (Ordinal, View)):
            return
        frame, direction = knowledge.frame, modifier.direction
        for index in iter_indices(counted):
            if isinstance(modifier, View):
                find_trailing = partial(knowledge.landmark_views.find_trailing_objects, ordinal.definite_landmarks[0])
                separated = find_trailing(direction, index) | find_trailing(OPPOSITE_DIRECTION[direction], index)
            else:
                separated = frame.find_trailing_objects(direction, index) | frame.find_leading_objects(direction, index)
            yield index, counted & ~separated & (1 << index) - 1


def list_referent_groups(grammar: Grammar, targets: tuple[int, ...]) -> list[tuple[int, ...]]:
    """Return the subsets of `targets` that one phrase may refer to, largest first.

    A subset is a single target, or all the targets that share a type and zero or more attribute values. Raise
    InputError if there are more than MAX_PLURAL_GROUP_COUNT of the latter.
    """
    knowledge = grammar.knowledge
    groups: set[tuple[int, ...]] = {(target,) for target in targets}
    if len(targets) > 1:
        targets_by_concept: dict[str, list[int]] = {}
        for target in targets:
            targets_by_concept.setdefault(knowledge.concepts[target], []).append(target)
        plural_groups = {tuple(group) for group in targets_by_concept.values()}
        for name, value in knowledge.property_index.attribute_values:
            fits = knowledge.get_attribute_extension(name, value).fits
            plural_groups |= {tuple(target for target in group if fits >> target & 1) for group in plural_groups}
            if len(plural_groups) > MAX_PLURAL_GROUP_COUNT:
                raise InputError(
                    f"target: these targets can be grouped in more than {MAX_PLURAL_GROUP_COUNT} ways; name fewer"
                )
        groups |= plural_groups - {()}
    return sorted(groups, key=lambda group: (-len(group), group))
