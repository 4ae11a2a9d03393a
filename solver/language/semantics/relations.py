"""The denotation of a parsed relation, given the denotation of its landmark."""

from collections.abc import Callable, Sequence
from itertools import product

from solver.language.knowledge.base import Knowledge
from solver.language.semantics.denotation import Denotation, merge_alternatives
from solver.language.semantics.selectors import MAX_LANDMARK_CANDIDATES
from solver.scene.bitset import Extension, ObjectSet, iter_indices, make_bitset
from solver.scene.geometry.reference_frame import OPPOSITE_DIRECTION, ReferenceFrame
from solver.scene.geometry.spatial_relations import DIRECTION_BY_RELATION

# Above these counts of object pairs and of candidates, a relation that must be tested for each one excludes nothing.
_MAX_PAIR_COUNT = 20_000
_MAX_INVERSE_CANDIDATES = 1_000


class RelationResolver:
    """Computes the denotations of parsed relations. A result is valid only for the `candidates` of the call."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._unknown_denotation = Denotation(0, knowledge.all_objects)

    def resolve_relation(
        self, name: str, landmarks: Denotation, candidates: ObjectSet, frames: Sequence[ReferenceFrame]
    ) -> Denotation:
        """Return the denotation of having the relation `name` to one of `landmarks`.

        `frames` are the viewpoints from which a directional relation may be meant.
        """
        knowledge = self._knowledge
        if name in DIRECTION_BY_RELATION and knowledge.ontology.is_viewpoint_relation(name):
            return merge_alternatives(
                self._resolve_from_knowledge(name, landmarks)
                if frame is knowledge.frame
                else self._resolve_side_in_frame(name, landmarks, frame)
                for frame in frames
            )
        if name in ("facing", "opposite") and knowledge.scene.derive and not knowledge.relations.is_closed_world(name):
            regions = knowledge.regions
            return self._resolve_per_landmark(
                regions.compute_facing_extension if name == "facing" else regions.compute_opposite_extension,
                landmarks,
                candidates,
            )
        if name == "with":
            # "The table with the mug" is the table that the mug is on, if the mug is on any candidate.
            supporters = [self.resolve_inverse(relation, landmarks, candidates) for relation in ("on", "in")]
            if supporters := [denotation for denotation in supporters if denotation.certain & candidates]:
                asserted = self._resolve_from_knowledge(name, landmarks).certain
                return Denotation(
                    supporters[0].certain | supporters[-1].certain | asserted,
                    supporters[0].possible | supporters[-1].possible | asserted,
                )
        return self._resolve_from_knowledge(name, landmarks)

    def resolve_inverse(self, name: str, landmarks: Denotation, candidates: ObjectSet) -> Denotation:
        """Return the `candidates` to which one of `landmarks` has the relation `name`."""
        relations, certain, possible = self._knowledge.relations, 0, 0
        if candidates.bit_count() > _MAX_INVERSE_CANDIDATES:
            return self._unknown_denotation
        for index in iter_indices(candidates):
            if landmarks.may_be_unseen or landmarks.possible & ~relations.find_excluded(name, index):
                possible |= 1 << index
                certain |= bool(landmarks.certain & relations.find_fitting(name, index)) << index
        return Denotation(certain, possible)

    def resolve_partly_under(self, landmarks: Denotation, candidates: ObjectSet) -> Denotation:
        """Return the denotation of "under" `landmarks`, also allowing a lower object whose footprint overlaps one."""
        relations, spatial_relations = self._knowledge.relations, self._knowledge.spatial_relations

        def compute_extension(landmark: int, objects: ObjectSet) -> Extension:
            fits = relations.find_fitting("under", landmark)
            not_partly_under = relations.find_excluded("below", landmark)
            not_partly_under |= spatial_relations.find_disjoint_footprints(landmark, objects)
            return Extension(fits, not_partly_under & relations.find_excluded("under", landmark))

        return self._resolve_per_landmark(compute_extension, landmarks, candidates)

    def resolve_between(self, first: Denotation, second: Denotation) -> Denotation:
        """Return the denotation of being between an object of `first` and a different object of `second`."""
        betweenness, uses_geometry = self._knowledge.betweenness, self._knowledge.scene.derive
        if (
            first.may_be_unseen
            or second.may_be_unseen
            or first.possible.bit_count() * second.possible.bit_count() > MAX_LANDMARK_CANDIDATES
        ):
            return self._unknown_denotation
        certain = possible = 0
        for first_index, second_index in product(iter_indices(first.possible), iter_indices(second.possible)):
            if first_index != second_index:
                remaining = self._knowledge.all_objects & ~betweenness.find_not_between(first_index, second_index)
                possible |= remaining
                if uses_geometry and first.certain >> first_index & second.certain >> second_index & 1:
                    certain |= make_bitset(
                        index
                        for index in iter_indices(remaining)
                        if betweenness.is_between(index, first_index, second_index)
                    )
        return Denotation(certain, possible)

    def _resolve_from_knowledge(self, name: str, landmarks: Denotation) -> Denotation:
        """Return the denotation of the relation `name` to `landmarks` from the hearer's own viewpoint."""
        knowledge, certain = self._knowledge, 0
        # A speaker would choose a nearer landmark, but a hearer accepts an object on that side at any distance.
        is_derivable_side = (
            name in DIRECTION_BY_RELATION
            and knowledge.scene.derive
            and name not in knowledge.relations.complete_relations
        )
        for landmark in iter_indices(landmarks.certain):
            certain |= knowledge.relations.find_fitting(name, landmark)
            if (
                is_derivable_side
                and name in ("in-front-of", "behind")
                and knowledge.things[landmark].facing is not None
            ):
                certain |= knowledge.spatial_relations.find_on_intrinsic_side(landmark, is_front=name == "in-front-of")
            elif is_derivable_side:
                certain |= knowledge.frame.find_on_landmark_side(DIRECTION_BY_RELATION[name], landmark)
        unrelated = 0 if landmarks.may_be_unseen else knowledge.find_unrelated(name, landmarks.possible)
        return Denotation(certain & ~unrelated, knowledge.all_objects ^ unrelated)

    def _resolve_side_in_frame(self, name: str, landmarks: Denotation, frame: ReferenceFrame) -> Denotation:
        """Return the denotation of the directional relation `name` to `landmarks` in a `frame` other than the hearer's.

        Only positions are evidence there, and only for left and right.
        """

        def compute_extension(landmark: int, _: ObjectSet) -> Extension:
            return Extension(
                frame.find_on_landmark_side(DIRECTION_BY_RELATION[name], landmark),
                frame.find_on_landmark_side(OPPOSITE_DIRECTION[DIRECTION_BY_RELATION[name]], landmark),
            )

        # Even from a stated viewpoint, "in front of the sofa" may refer to the sofa's intrinsic front.
        return (
            self._resolve_per_landmark(compute_extension, landmarks, 0)
            if DIRECTION_BY_RELATION[name] in ("left", "right")
            else self._unknown_denotation
        )

    def _resolve_per_landmark(
        self, compute_extension: Callable[[int, ObjectSet], Extension], landmarks: Denotation, candidates: ObjectSet
    ) -> Denotation:
        """Return the union of `compute_extension(landmark, candidates)` over `landmarks`, as a denotation.

        Only a certain landmark contributes certain objects.
        """
        if landmarks.may_be_unseen or landmarks.possible.bit_count() * candidates.bit_count() > _MAX_PAIR_COUNT:
            return self._unknown_denotation
        certain = possible = 0
        for landmark in iter_indices(landmarks.possible):
            fits, excludes = compute_extension(landmark, candidates)
            possible |= self._knowledge.all_objects & ~(excludes | 1 << landmark)
            certain |= fits if landmarks.certain >> landmark & 1 else 0
        return Denotation(certain & possible, possible)
