"""The interpreter, which computes what a description means to a hearer from its words alone.

It verifies every result before output. It reads the knowledge base and shares no code with the backends.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import chain

from solver.language.knowledge.base import Knowledge
from solver.language.semantics.evaluator import Evaluator
from solver.language.syntax.description import (
    Attribute,
    Comparison,
    Description,
    Extreme,
    Modifier,
    Phrase,
    Relation,
    Selector,
    View,
    find_view,
    get_landmarks,
    get_top_level_phrases,
    is_faced,
    is_indefinite,
    is_selector,
    iter_phrases,
)
from solver.scene.bitset import ObjectSet, iter_indices, make_bitset
from solver.scene.geometry.reference_frame import AXIS_BY_DIRECTION


class Interpreter(Evaluator):
    """Evaluates and verifies description trees against `knowledge`.

    With `lenient`, it also accepts descriptions that a hearer can resolve although a speaker should not produce them:
    a selector need exclude nothing, the referent of combined extremes may trail a distractor by up to the whole margin,
    and a group or a row need not be clear.
    """

    def __init__(self, knowledge: Knowledge, lenient: bool = False) -> None:
        super().__init__(knowledge, lenient)
        self._valid_landmarks: set[Phrase] = set()

    def select_for_description(self, description: Description) -> Interpreter:
        """Return the interpreter for the parts of `description`: one for `faced_knowledge` if it is faced."""
        return self._faced_interpreter if is_faced(description) else self

    @cached_property
    def _faced_interpreter(self) -> Interpreter:
        return Interpreter(self.knowledge.faced_knowledge, self._is_lenient) if self.knowledge.faced_knowledge else self

    def find_error(self, description: Description, targets: Sequence[str]) -> str | None:
        """Return the first reason why `description` does not identify exactly the ids `targets`, or None if it does."""
        phrases = get_top_level_phrases(description)
        if sorted([object_id for phrase in phrases for object_id in phrase.referent]) != sorted(targets):
            return "it refers to something other than the target"
        if is_faced(description) and (
            len(targets) > 1 or phrases[0].type is None or not self.knowledge.faced_knowledge
        ):
            return "only a single target with its noun can be faced, and only in a room"
        for phrase in phrases:
            if len(targets) > 1 and (phrase.type is None or find_view(phrase)):
                return "a set needs its nouns, and names no view"
            for error in self.select_for_description(description)._iter_errors(phrase):
                return error
        return None

    def _drops_certain_member(
        self, selector: Selector, phrase: Phrase, candidates: ObjectSet, selected: ObjectSet
    ) -> bool:
        """Return whether `selector`, which keeps `selected`, drops one of `candidates` that certainly fits `phrase`.

        An extreme must drop it in favor of another certain member, which in "top left" need not be the referent.
        """
        candidates = self.filter_comparable(selector, candidates)
        if type(selector) is View:
            candidates &= self._get_view_scope(selector).fits
        referent = self.knowledge.index_by_id[phrase.referent[0]]
        for index in iter_indices(candidates & ~selected):
            if self._fits_certainly(phrase, index):
                if not isinstance(selector, Extreme):
                    return True
                leaders = self.knowledge.frame.find_leading_objects(selector.direction, index)
                if leaders >> referent & 1 or any(
                    self._fits_certainly(phrase, leader) for leader in iter_indices(candidates & leaders)
                ):
                    return True
        return False

    def _iter_errors(self, phrase: Phrase) -> Iterator[str]:
        """Yield each reason why `phrase` is false, is ill-formed or does not identify exactly its referents."""
        yield from self._iter_truth_errors(phrase)
        if phrase.confirmation:
            yield from self._iter_confirmation_errors(phrase, phrase.confirmation)
        if any(map(get_landmarks, phrase.modifiers)):
            yield from self._iter_landmark_errors(phrase)
        referents = [self.knowledge.index_by_id[object_id] for object_id in phrase.referent]
        referent_set = make_bitset(referents)
        remaining = comparison_set = self.compute_comparison_set(phrase)
        selectors = [modifier for modifier in phrase.modifiers if is_selector(modifier)]
        for selector in selectors:
            # Whether the referent is in the corner that several selectors name is verified below.
            selected = self.apply_selector(selector, phrase, comparison_set) | referent_set * (len(selectors) > 1)
            if not (self._is_lenient or self._drops_certain_member(selector, phrase, comparison_set, selected)):
                yield f"{selector} drops nothing that certainly fits the rest of its phrase"
            if not isinstance(selector, Comparison):
                selected |= self.knowledge.frame.find_visible_after_turn(referent_set)
            remaining &= selected
        if remaining != referent_set:
            yield f"the words for {', '.join(phrase.referent)} leave {remaining.bit_count()} objects, or the wrong ones"
        if len(referents) > 1 and (
            len(selectors) > 1 or not all(isinstance(selector, Extreme) for selector in selectors)
        ):
            yield "a plural takes one extreme at most, and no other selector"
        if len(selectors) > 1:
            yield from self._iter_corner_errors(
                selectors, referents[0], self.knowledge.frame.filter_comparable(comparison_set)
            )

    def _iter_confirmation_errors(self, phrase: Phrase, confirmation: Modifier) -> Iterator[str]:
        """Yield each reason why `confirmation` may not be added to `phrase`.

        It must be true. It must also identify the referent with only the noun if it is a selector, or if it could be
        taken to describe a landmark of `phrase`.
        """
        alone = Phrase(phrase.referent, phrase.type, (confirmation,))
        if is_selector(confirmation) or any(map(get_landmarks, phrase.modifiers)):
            return self._iter_errors(alone)
        return chain(self._iter_truth_errors(alone), self._iter_landmark_errors(alone))

    def _iter_truth_errors(self, phrase: Phrase) -> Iterator[str]:
        """Yield each reason why the noun and restrictions of `phrase` may not be stated of its referents."""
        knowledge = self.knowledge
        if phrase.type is None and not phrase.modifiers:
            yield "the phrase has no entry"
        if knowledge.property_index.has_unseen(phrase.type):
            yield "something unseen may answer to its noun"
        for object_id in phrase.referent:
            if (index := knowledge.index_by_id.get(object_id)) is None:
                yield f"{object_id} is not in the domain"
                return
            if knowledge.things[index].is_distractor_only:
                yield f"{object_id} may not be there at all, or cannot be made out"
            if phrase.type is not None and not knowledge.get_noun_extension(phrase.type).fits >> index & 1:
                yield f"{object_id} is no {phrase.type}"
            for modifier in phrase.modifiers:
                if not is_selector(modifier) and not self.is_true(modifier, index):
                    yield f"{modifier} is not clearly true of {object_id}"
            container_id = knowledge.things[index].inside
            if container_id is not None and not any(
                _is_in_container(modifier, container_id) for modifier in phrase.modifiers
            ):
                yield f"{object_id} is shut inside {container_id}, which goes unsaid"

    def _iter_landmark_errors(self, phrase: Phrase) -> Iterator[str]:
        """Yield each error in the landmark phrases of `phrase`, recursively."""
        used_referents: set[tuple[str, ...]] = set()
        for modifier in phrase.modifiers:
            for landmark in get_landmarks(modifier):
                if landmark.type is None or len(landmark.referent) != 1 or landmark.referent in used_referents:
                    yield "each landmark must be one object of its own, named by its noun"
                used_referents.add(landmark.referent)
                if is_faced(landmark) or find_view(landmark):
                    yield "a landmark cannot have a viewpoint apart from the whole description"
                for subphrase, _ in iter_phrases(landmark):
                    if subphrase.referent[0] in phrase.referent:
                        yield "a landmark is the referent of an enclosing phrase"
                if not self.knowledge.can_be_landmark(self._get_landmark_index(landmark)):
                    yield f"{landmark.referent[0]} is too hard to find to be a landmark"
                if is_indefinite(modifier):
                    if not all(isinstance(inner_modifier, Attribute) for inner_modifier in landmark.modifiers):
                        yield "an indefinite landmark takes attributes only"
                    yield from self._iter_truth_errors(landmark)
                elif landmark not in self._valid_landmarks:
                    errors = list(self._iter_errors(landmark))
                    yield from errors
                    if not errors:
                        self._valid_landmarks.add(landmark)

    def _iter_corner_errors(self, selectors: Sequence[Selector], referent: int, candidates: ObjectSet) -> Iterator[str]:
        """Yield each reason why `selectors` do not combine, as in "top left", to select `referent` of `candidates`."""
        frame = self.knowledge.frame
        directions = [selector.direction for selector in selectors if isinstance(selector, Extreme)]
        if len({AXIS_BY_DIRECTION[direction] for direction in directions}) < len(selectors):
            yield "only extremes on different axes combine"
        for distractor in iter_indices(candidates & ~(1 << referent)):
            if not any(frame.find_trailing_objects(direction, referent) >> distractor & 1 for direction in directions):
                yield "the referent leads a rival in none of its extremes"
        for direction in directions:
            if candidates & frame.find_corner_blockers(direction, referent, 1.0 if self._is_lenient else 0.5):
                yield "the referent trails a rival by more than half the margin"


def _is_in_container(modifier: Modifier, container_id: str) -> bool:
    """Return whether `modifier` is the definite relation "in" to the object `container_id`."""
    return (
        isinstance(modifier, Relation)
        and (modifier.name, modifier.landmark.referent) == ("in", (container_id,))
        and not modifier.indefinite
    )
