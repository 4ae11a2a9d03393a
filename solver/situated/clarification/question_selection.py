"""Selection of the clarification question whose options have the lowest expected cost for the user."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from statistics import fmean
from typing import NamedTuple

from msgspec import Struct, structs

from solver.api.describer import Describer
from solver.api.domain_context import DomainContext
from solver.api.result import Result
from solver.backends.asp.question import select_best_options
from solver.costs.scoring import score_description
from solver.costs.weights import COST_SCALE
from solver.language.syntax.description import Phrase
from solver.scene.bitset import make_bitset
from solver.scene.model import Pose, Scene, VisibleIds
from solver.situated.clarification.plural_options import iter_plural_phrases

MAX_OPTION_COUNT = 4
# Hand-set costs, in the units of description costs: of a further question, of each option regardless of its text, and
# of the fallback option, which the user chooses if no described option applies.
TURN_COST, OPTION_COST, FALLBACK_OPTION_COST = 16.0, 0.5, 6.5
# The number of most probable candidates that get a singular option.
_SINGULAR_OPTION_COUNT = 6
# If none of those can be described, further candidates are tried up to this rank.
_MAX_TRIED_CANDIDATE_COUNT = 60
# Plural options are generated if singular ones cannot cover the candidates. Only this many of the cheapest are kept.
_MAX_PLURAL_OPTION_COUNT = 24
# An option with at least this share of the total probability is listed first.
_MIN_DOMINANT_PROBABILITY = 0.7
# A confirmation describes the resolved objects only if there are at most this many.
_MAX_CONFIRMED_OBJECT_COUNT = 4


class QuestionOption(Struct, frozen=True):
    """One option of a question. `description` is None for the fallback option, which has all other candidates."""

    text: str
    referents: tuple[str, ...]
    description: Phrase | None = None


class _OptionCandidate(NamedTuple):
    phrase: Phrase
    context: DomainContext
    cost: float


# The results of singular options, keyed by the object's id and the ids of the objects that it was described among.
type _ResultCache = dict[tuple[str, frozenset[str]], Result]


class QuestionBuilder:
    """Builds the options of one user's questions. An object's previous description is reused while it is valid."""

    def __init__(self) -> None:
        self._previous_results: _ResultCache = {}
        self._last_describer: Describer | None = None

    def select_options(
        self, scene_describer: Describer, probabilities: Mapping[str, float], distractor_ids: frozenset[str]
    ) -> list[QuestionOption]:
        """Return options that partition the keys of `probabilities`, or [] if no description distinguishes any.

        No option's description fits a candidate outside that option, nor any of `distractor_ids`, which the user may
        also mean.
        """
        describer = self._derive_candidate_describer(scene_describer, frozenset(probabilities) | distractor_ids)
        previous_results, self._previous_results = self._previous_results, {}
        compared_ids = frozenset(probabilities) | distractor_ids
        build_singular_option = partial(self._build_singular_option, describer, compared_ids, previous_results)
        ranked_ids = sorted(probabilities, key=lambda object_id: -probabilities[object_id])
        option_candidates = [*filter(None, map(build_singular_option, ranked_ids[:_SINGULAR_OPTION_COUNT]))]
        if not option_candidates:
            further_ids = ranked_ids[_SINGULAR_OPTION_COUNT:_MAX_TRIED_CANDIDATE_COUNT]
            option_candidates = [*islice(filter(None, map(build_singular_option, further_ids)), 1)]
        if len(probabilities) > MAX_OPTION_COUNT or len(option_candidates) < len(probabilities) - 1:
            plural_options = {
                option.phrase.referent: option
                for option in sorted(_iter_plural_options(describer, probabilities), key=_get_option_cost, reverse=True)
            }
            option_candidates += sorted(plural_options.values(), key=_get_option_cost)[:_MAX_PLURAL_OPTION_COUNT]
        if not option_candidates:
            return []
        selected = _select_cheapest_options(option_candidates, probabilities)
        uncovered_ids = _find_uncovered_candidates(selected, probabilities)
        if (
            len(uncovered_ids) == 1
            and uncovered_ids[0] in ranked_ids[_SINGULAR_OPTION_COUNT:]
            and (last_option := build_singular_option(uncovered_ids[0]))
        ):
            selected = _select_cheapest_options([*option_candidates, last_option], probabilities)
        selected.sort(key=lambda option: _get_option_sort_key(option, probabilities))
        get_concept = scene_describer.speaker.lexicon.ontology.noun_taxonomy.get_concept
        is_noun_known = (
            len({get_concept(option.phrase.type or "") for option in selected}) == 1 and len(probabilities) > 1
        )
        options = [
            QuestionOption(context.realiser.realise_option(phrase, is_noun_known), phrase.referent, phrase)
            for phrase, context, _ in selected
        ]
        if uncovered_ids := _find_uncovered_candidates(selected, probabilities):
            word_key = "another-one" if uncovered_ids[1:] else "other-one"
            options.append(QuestionOption(scene_describer.speaker.lexicon.get_grammar_word(word_key), uncovered_ids))
        return options

    def build_confirmation_text(self, scene_describer: Describer, resolved_ids: tuple[str, ...]) -> str | None:
        """Return a description of `resolved_ids` in the whole scene that confirms them to the user.

        The wording of the object's option is reused if it is still distinguishing. The result is None if there is no
        description, as for a set that is too large or spans several rooms.
        """
        is_set_describable = (
            len(resolved_ids) <= _MAX_CONFIRMED_OBJECT_COUNT and "set" in scene_describer.speaker.language.constructs
        )
        if resolved_ids[1:] and not (
            is_set_describable
            and len({scene_describer.rooms.get_room_key(object_id) for object_id in resolved_ids}) == 1
        ):
            return None
        option_result = next(
            (result for (object_id, _), result in self._previous_results.items() if (object_id,) == resolved_ids), None
        )
        describer = scene_describer
        if scene_describer.scene.speaker:
            describer = scene_describer.derive_for_scene(_with_user_viewpoint(scene_describer.scene))
        return describer.describe(resolved_ids, previous=option_result).text

    def _derive_candidate_describer(self, scene_describer: Describer, candidate_ids: frozenset[str]) -> Describer:
        """Return a describer from the user's viewpoint, in which only `candidate_ids` are distractors of one another.

        It has no cost limit, because an expensive option competes on cost like any other, and adds no confirmation.
        """
        speaker = scene_describer.speaker.without_post_processing()
        self._last_describer = (self._last_describer or scene_describer).derive_for_scene(
            _with_user_viewpoint(scene_describer.scene),
            speaker,
            restrict_view_to_candidates(scene_describer, candidate_ids),
        )
        return self._last_describer

    def _build_singular_option(
        self, describer: Describer, candidate_ids: frozenset[str], previous_results: _ResultCache, object_id: str
    ) -> _OptionCandidate | None:
        """Return an option that describes `object_id` among `candidate_ids`, or None without a simple description."""
        result = describer.describe(object_id, previous=previous_results.get((object_id, candidate_ids)))
        context = describer.locate_target(object_id)[0]
        if not (isinstance(result.description, Phrase) and context.realiser.is_simple(result.description)):
            return None
        self._previous_results[object_id, candidate_ids] = result
        return _OptionCandidate(result.description, context, result.cost or 0)


def _with_user_viewpoint(scene: Scene) -> Scene:
    """Return `scene` with speaker and viewer swapped: the user speaks the request, but hears the question."""
    if scene.speaker is None:
        return scene
    viewer_pose = scene.viewer if isinstance(scene.viewer, Pose) else None
    return structs.replace(scene.with_internal_viewer(scene.speaker), speaker=viewer_pose)


def restrict_view_to_candidates(scene_describer: Describer, candidate_ids: frozenset[str]) -> VisibleIds:
    """Return a view of the rooms of `candidate_ids` that hides the other objects of their categories.

    Objects of other categories stay visible, and can be landmarks.
    """
    possible_ids, clear_ids = set[str](), set[str]()
    same_category_by_context: dict[DomainContext, int] = defaultdict(int)
    for object_id in candidate_ids:
        context, (index,) = scene_describer.locate_target(object_id)
        same_category_by_context[context] |= (
            context.knowledge.get_same_category_objects(index)
            if not context.knowledge.property_index.generic_type_objects >> index & 1
            else 0
        )
    for context, same_category in same_category_by_context.items():
        retained_ids = {
            object_id
            for object_id, index in context.knowledge.index_by_id.items()
            if object_id in candidate_ids or not same_category >> index & 1
        }
        possible_ids |= retained_ids
        clear_ids |= (
            retained_ids & context.knowledge.visible_ids.clear if context.knowledge.visible_ids else retained_ids
        )
    return VisibleIds(frozenset(clear_ids), frozenset(possible_ids))


def _iter_plural_options(describer: Describer, probabilities: Mapping[str, float]) -> Iterator[_OptionCandidate]:
    """Yield an option for each simple plural phrase that covers some, but not all, keys of `probabilities`."""
    indices_by_context: dict[DomainContext, list[int]] = defaultdict(list)
    for object_id in probabilities if "set" in describer.speaker.language.constructs else ():
        context, indices = describer.locate_target(object_id)
        indices_by_context[context] += indices
    for context, candidate_indices in indices_by_context.items():
        weights = describer.speaker.costs.compute_weights(context.knowledge, candidate_indices[:1], None)
        for phrase in iter_plural_phrases(describer, context, make_bitset(candidate_indices)):
            if len(phrase.referent) < len(probabilities) and context.realiser.is_simple(phrase):
                yield _OptionCandidate(
                    phrase, context, score_description(phrase, context.knowledge, weights).total_cost / COST_SCALE
                )


def _select_cheapest_options(
    option_candidates: Sequence[_OptionCandidate], probabilities: Mapping[str, float]
) -> list[_OptionCandidate]:
    """Return the subset of `option_candidates` that minimizes the expected cost of the dialogue.

    Each follow-up question is estimated to cost TURN_COST plus the mean cost of an option for each of its options.
    """
    min_cost = min(0.0, *map(_get_option_cost, option_candidates))
    presentation_costs = [OPTION_COST + option.cost - min_cost for option in option_candidates]
    total_probability = sum(probabilities.values())
    index_by_id = {object_id: index for index, object_id in enumerate(probabilities)}

    def estimate_follow_up_cost(candidate_count: int) -> float:
        question_count = max(1.0, math.log(candidate_count, MAX_OPTION_COUNT)) if candidate_count > 1 else 0.0
        return question_count * (TURN_COST + fmean(presentation_costs) * min(candidate_count, MAX_OPTION_COUNT))

    costed_options = []
    for presentation_cost, referent_ids in zip(
        presentation_costs, (option.phrase.referent for option in option_candidates), strict=True
    ):
        cost = presentation_cost + sum(
            probabilities[object_id] for object_id in referent_ids
        ) / total_probability * estimate_follow_up_cost(len(referent_ids))
        costed_options.append(({index_by_id[object_id] for object_id in referent_ids}, round(cost * COST_SCALE)))
    fallback_costs = {
        index_by_id[object_id]: round(
            probability / total_probability * estimate_follow_up_cost(max(2, len(probabilities) - 1)) * COST_SCALE
        )
        for object_id, probability in probabilities.items()
    }
    return [
        option_candidates[index]
        for index in select_best_options(
            costed_options, fallback_costs, round(FALLBACK_OPTION_COST * COST_SCALE), MAX_OPTION_COUNT
        )
    ]


def _find_uncovered_candidates(
    selected: Sequence[_OptionCandidate], probabilities: Mapping[str, float]
) -> tuple[str, ...]:
    """Return the keys of `probabilities` that are not a referent of any option in `selected`."""
    covered_ids = {object_id for option in selected for object_id in option.phrase.referent}
    return tuple(object_id for object_id in probabilities if object_id not in covered_ids)


def _get_option_cost(option: _OptionCandidate) -> float:
    return option.cost


def _get_option_sort_key(option: _OptionCandidate, probabilities: Mapping[str, float]) -> tuple[bool, int]:
    """Return a key that sorts an option with a dominant probability first, and the others in scene order."""
    referent_ids = option.phrase.referent
    probability = sum(probabilities[object_id] for object_id in referent_ids)
    is_minor = probability < _MIN_DOMINANT_PROBABILITY * sum(probabilities.values())
    return is_minor, list(probabilities).index(referent_ids[0])
