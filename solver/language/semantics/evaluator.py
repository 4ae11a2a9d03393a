"""The meaning of the parts of a description tree: what each modifier fits and excludes, and what a selector keeps."""

from collections.abc import Callable
from functools import partial
from itertools import chain
from typing import assert_never

from solver.language.knowledge.base import Knowledge
from solver.language.syntax.description import (
    MAX_RANK,
    Attribute,
    Between,
    Comparison,
    Deictic,
    Description,
    Extreme,
    Facing,
    Group,
    Modifier,
    Negation,
    Ordinal,
    Phrase,
    Place,
    Relation,
    Restriction,
    Row,
    Selector,
    View,
    can_count_within,
    is_faced,
    is_selector,
    iter_all_modifiers,
)
from solver.scene.bitset import Extension, ObjectSet, iter_indices, make_bitset
from solver.scene.geometry.reference_frame import AXIS_BY_DIRECTION
lazy from solver.language.knowledge.plural_landmarks import find_outranked_by_distance


class Evaluator:
    """Evaluates modifiers and phrases against `knowledge`. With `lenient`, a group or a row need not be clear."""

    def __init__(self, knowledge: Knowledge, lenient: bool = False) -> None:
        self.knowledge, self._is_lenient = knowledge, lenient

    def depends_on_viewpoint(self, description: Description) -> bool:
        """Return whether a hearer with another viewpoint might interpret `description` differently."""
        return not is_faced(description) and any(map(self.needs_viewpoint, iter_all_modifiers(description)))

    def needs_viewpoint(self, modifier: Modifier) -> bool:
        """Return whether the meaning of `modifier`, ignoring its landmark phrases, depends on the viewpoint."""
        frame, ontology = self.knowledge.frame, self.knowledge.ontology
        match modifier:
            case Extreme() | Ordinal():
                return AXIS_BY_DIRECTION[modifier.direction] != 2 or bool(frame.objects_behind)
            case Deictic():
                return True
            case Relation() | Negation() | Attribute():
                return ontology.is_viewpoint_relation(modifier.name) or ontology.is_viewpoint_attribute(modifier.name)
            case Row():
                return modifier.name not in ("top", "bottom") or bool(frame.objects_behind)
            case Comparison() | Between() | Place() | Group() | Facing() | View():
                return False
        assert_never(modifier)

    def find_excluded(self, modifier: Modifier) -> ObjectSet:
        """Return the objects that `modifier` removes from the comparison set. A selector removes none."""
        knowledge = self.knowledge
        match modifier:
            case Attribute():
                return knowledge.get_attribute_extension(modifier.name, modifier.value).excludes
            case Relation() if modifier.indefinite:
                return knowledge.find_unrelated(modifier.name, self.compute_comparison_set(modifier.landmark))
            case Relation():
                return knowledge.relations.find_excluded(modifier.name, self._get_landmark_index(modifier.landmark))
            case Extreme() | Ordinal() | Comparison() | View():
                return 0
            case Deictic():
                return knowledge.frame.find_on_hearer_side(modifier.direction, is_inside=False)
            case Between():
                return knowledge.betweenness.find_not_between(*map(self._get_landmark_index, modifier.landmarks))
            case Negation() | Place() | Row() | Group() | Facing():
                return self._get_extension(modifier).excludes
        assert_never(modifier)

    def is_true(self, modifier: Restriction, index: int) -> bool:
        """Return whether the restriction `modifier` is clearly true of the object at `index`.

        Selectors are true only relative to a comparison set; see `apply_selector`.
        """
        knowledge = self.knowledge
        match modifier:
            case Attribute():
                fits = knowledge.get_attribute_extension(modifier.name, modifier.value).fits
            case Relation():
                return knowledge.relations.has_relation(
                    modifier.name, index, self._get_landmark_index(modifier.landmark)
                )
            case Deictic():
                return modifier.direction in knowledge.frame.list_hearer_sides(index)
            case Between():
                return knowledge.scene.derive and knowledge.betweenness.is_between(
                    index, *map(self._get_landmark_index, modifier.landmarks)
                )
            case Negation() | Place() | Row() | Group() | Facing():
                fits, excludes = self._get_extension(modifier)
                fits |= ~excludes if self._is_lenient and isinstance(modifier, Row | Group) else 0
            case _:
                assert_never(modifier)
        return bool(fits >> index & 1)

    def compute_comparison_set(self, phrase: Phrase) -> ObjectSet:
        """Return the objects of the domain that neither the noun nor a restriction of `phrase` excludes."""
        remaining = self.knowledge.all_objects
        if phrase.type is not None:
            remaining &= ~self.knowledge.get_noun_extension(phrase.type).excludes
        for modifier in phrase.modifiers:
            remaining &= ~self.find_excluded(modifier)
        return remaining

    def filter_comparable(self, selector: Selector, candidates: ObjectSet) -> ObjectSet:
        """Return the `candidates` that `selector` chooses among. A directional one skips those that are out of view."""
        if type(selector) is View:
            return candidates & ~self._get_view_scope(selector).excludes
        return candidates if isinstance(selector, Comparison) else self.knowledge.frame.filter_comparable(candidates)

    def apply_selector(self, selector: Selector, phrase: Phrase, candidates: ObjectSet) -> ObjectSet:
        """Return the members of `candidates`, the comparison set of `phrase`, that `selector` keeps."""
        candidates = self.filter_comparable(selector, candidates)
        match selector:
            case Extreme():
                return self.knowledge.frame.find_leaders(selector.direction, candidates, len(phrase.referent))
            case Ordinal():
                return self._select_by_rank(
                    selector.rank,
                    partial(self.knowledge.frame.find_trailing_objects, selector.direction),
                    phrase,
                    candidates,
                )
            case Comparison() if selector.rank > 1:
                return self._select_by_rank(selector.rank, partial(self._find_outranked, selector), phrase, candidates)
            case Comparison():
                # At most one candidate outranks all the others. It is usually the referent, so that is tested first.
                indices = chain(
                    (self.knowledge.index_by_id[object_id] for object_id in phrase.referent), iter_indices(candidates)
                )
                return next(
                    (
                        1 << index
                        for index in indices
                        if candidates & ~self._find_outranked(selector, index) == 1 << index
                    ),
                    0,
                )
            case View():
                return self._select_in_view(selector, phrase, candidates)
        assert_never(selector)

    def _select_in_view(self, view: View, phrase: Phrase, candidates: ObjectSet) -> ObjectSet:
        """Return the one of `candidates` that `view` selects in `phrase`, or 0 if that is unclear.

        It, those counted before it and one beyond it must be clearly within the scope of `view`.
        """
        in_scope, landmark = self._get_view_scope(view).fits, self._get_landmark_index(view.landmark)

        def find_outranked(index: int) -> ObjectSet:
            views = self.knowledge.landmark_views
            return views.find_trailing_objects(landmark, view.direction, index) if in_scope >> index & 1 else 0

        if view.rank > 1:
            selected = self._select_by_rank(view.rank, find_outranked, phrase, candidates)
        else:
            selected = _find_leader(find_outranked, candidates)
        return selected if selected and find_outranked(selected.bit_length() - 1) & candidates & in_scope else 0

    def _get_view_scope(self, view: View) -> Extension:
        return self.knowledge.landmark_views.get_scope(self._get_landmark_index(view.landmark), view.relation)

    def is_certain_member(self, phrase: Phrase, index: int) -> bool:
        """Return whether a hearer who counts the comparison set of `phrase` certainly counts the object at `index`."""
        return (
            not self.knowledge.hidden_objects >> index & 1
            and all(map(can_count_within, phrase.modifiers))
            and self._fits_certainly(phrase, index)
        )

    def _fits_certainly(self, phrase: Phrase, index: int) -> bool:
        """Return whether the noun and every restriction of `phrase` are clearly true of the object at `index`."""
        knowledge = self.knowledge
        if phrase.type and not knowledge.get_noun_extension(phrase.type).fits >> index & 1:
            return False
        for modifier in phrase.modifiers:
            if type(modifier) is Relation and modifier.indefinite:
                if not any(
                    self._fits_certainly(modifier.landmark, landmark)
                    and knowledge.relations.has_relation(modifier.name, index, landmark)
                    for landmark in iter_indices(self.compute_comparison_set(modifier.landmark))
                ):
                    return False
            elif not (is_selector(modifier) or self.is_true(modifier, index)):
                return False
        return True

    def _select_by_rank(
        self, rank: int, find_outranked: Callable[[int], ObjectSet], phrase: Phrase, candidates: ObjectSet
    ) -> ObjectSet:
        """Return the one of `candidates` at the 1-based `rank` in the order of `find_outranked`, or 0 if it is unclear.

        Each object up to `rank` must clearly outrank all the later ones, and at least one must remain. Each object
        before `rank` must be a certain member of the comparison set of `phrase`.
        """
        leader = 0
        if not 2 <= rank <= MAX_RANK or candidates.bit_count() <= rank:
            return 0
        for current_rank in range(1, rank + 1):
            leader = _find_leader(find_outranked, candidates)
            if not leader or (current_rank < rank and not self.is_certain_member(phrase, leader.bit_length() - 1)):
                return 0
            candidates ^= leader
        return leader

    def _find_outranked(self, comparison: Comparison, index: int) -> ObjectSet:
        """Return the objects that the object at `index` clearly outranks under `comparison`."""
        knowledge, name = self.knowledge, comparison.name
        if name == "highest" or name == "lowest":
            return knowledge.gradable_properties.find_outranked_by_quantity(index, comparison)
        if name != "closest" and name != "farthest":
            return knowledge.gradable_properties.find_outranked(index, name)
        assert comparison.landmark
        if comparison.indefinite:
            noun = knowledge.get_noun_extension(comparison.landmark.type or "")
            return find_outranked_by_distance(knowledge, index, noun, name == "farthest", knowledge.all_objects)
        landmark = self._get_landmark_index(comparison.landmark)
        if index == landmark:
            return 0
        find_by_distance = knowledge.distances.find_farther if name == "closest" else knowledge.distances.find_nearer
        outranked = find_by_distance(index, 1 << landmark)
        # No object is closest to itself, but a hearer who counts to a higher rank may or may not start at `landmark`.
        return outranked & ~(1 << landmark) if comparison.rank > 1 else outranked

    def _get_extension(self, modifier: Negation | Place | Row | Group | Facing) -> Extension:
        """Return the objects that `modifier` clearly fits and clearly excludes."""
        knowledge = self.knowledge
        match modifier:
            case Negation() if modifier.type is not None:
                return knowledge.compute_negated_relation_extension(modifier.name, modifier.type)
            case Negation():
                fits, excludes = knowledge.property_index.get_attribute_extension(modifier.name, modifier.value or "")
                return Extension(excludes, fits)
            case Place():
                return knowledge.get_region_extension(modifier.name)
            case Row():
                return knowledge.grouping.get_row_extension(modifier.name)
            case Group():
                return knowledge.get_group_extension(modifier)
            case Facing():
                return Extension(knowledge.all_objects if knowledge.frame.viewer == "walls" else 0, 0)
        assert_never(modifier)

    def _get_landmark_index(self, landmark: Phrase) -> int:
        return self.knowledge.index_by_id[landmark.referent[0]]


def _find_leader(find_outranked: Callable[[int], ObjectSet], candidates: ObjectSet) -> ObjectSet:
    """Return the one of `candidates` that outranks all the others by `find_outranked`, or 0 if there is none."""
    return make_bitset(index for index in iter_indices(candidates) if candidates & ~find_outranked(index) == 1 << index)
