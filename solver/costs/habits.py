"""Features from a speaker's previous descriptions that predict whether the speaker will choose an entry."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from solver.common.errors import InputError
from solver.costs.entry_features import EntryCandidate, list_candidate_choices
from solver.costs.history import Earlier
from solver.language.choices import GENERIC_HEAD, LANDMARK_PREFIX, Choice, canonicalize_choices, compute_max_depth
from solver.language.knowledge.base import Knowledge
from solver.language.knowledge.builder import build_knowledge_for_target
from solver.language.lexicon.base import Lexicon
from solver.scene.model import Scene, make_unknown_id_error

# The weight of a description relative to the next more recent one.
RECENCY_DECAY = 0.7


def remember(scene: Scene, said: Iterable[Choice], lexicon: Lexicon, target: str | None = None) -> Earlier:
    """Return the record for `History.earlier` of a description of `target` that used the choices `said`.

    `target` defaults to the scene's own target.
    """
    knowledge, target_index = resolve_target_domain(scene, lexicon, target)
    stated_choices = canonicalize_choices(said, lexicon)
    # The depth is one more than was used, because omitting a further landmark is a decision too.
    return record_decisions(
        list_candidate_choices(knowledge, target_index, compute_max_depth(stated_choices) + 1), stated_choices
    )


def resolve_target_domain(scene: Scene, lexicon: Lexicon, target: str | None = None) -> tuple[Knowledge, int]:
    """Return the domain of the object whose id or alias is `target`, and the object's index in that domain.

    `target` defaults to the scene's own target, of which there must then be exactly one.
    """
    if target is None and len(scene.target) != 1:
        raise InputError("target: exactly one is needed")
    target_name = scene.target[0] if target is None else target
    matches = [scene_object for scene_object in scene.objects if scene_object.id == target_name] or [
        scene_object for scene_object in scene.objects if target_name in scene_object.aliases
    ]
    if not matches:
        raise make_unknown_id_error("target", target_name, scene.objects)
    knowledge = build_knowledge_for_target(scene, lexicon, matches[0].id)
    return knowledge, knowledge.index_by_id[matches[0].id]


def record_decisions(candidates: Sequence[EntryCandidate], stated_choices: frozenset[Choice]) -> Earlier:
    """Pair each of `candidates` with whether it is in `stated_choices`.

    A landmark's candidates are included only if a relation to its depth was stated. A slot of the target with a single
    candidate counts as chosen whatever value was stated: calling a blue chair purple still mentions its color. The
    generic head ("the one") does not count as a noun.
    """
    stated_slots = {choice.slot for choice in stated_choices - {GENERIC_HEAD}}
    candidate_count_by_slot = Counter(candidate.choice.slot for candidate in candidates)
    value_independent_slots = {
        slot
        for slot in stated_slots
        if candidate_count_by_slot[slot] == 1 and slot != "relation" and not slot.startswith(LANDMARK_PREFIX)
    }
    stated_landmark_depths = {choice.depth + 1 for choice in stated_choices if choice.name == "relation"}
    return Earlier(
        tuple(
            (candidate, candidate.choice in stated_choices or candidate.choice.slot in value_independent_slots)
            for candidate in candidates
            if not candidate.choice.depth or candidate.choice.depth in stated_landmark_depths
        )
    )


class SpeakerHabits:
    """A speaker's past decisions, indexed for feature extraction. `previous_descriptions` is oldest first."""

    def __init__(self, previous_descriptions: Sequence[Earlier]) -> None:
        """Index the decisions in `previous_descriptions` by slot and by role."""
        self._decisions_by_slot: dict[str, list[tuple[EntryCandidate, bool, float, list[float]]]] = defaultdict(list)
        observations_by_role: dict[str, list[tuple[bool, float]]] = defaultdict(list)
        for age, description in enumerate(reversed(previous_descriptions)):
            # Relations are alternatives, so each depth gives one decision: a chosen relation if there is one.
            relation_decision_by_depth: dict[int, tuple[EntryCandidate, bool]] = {}
            for candidate, is_chosen in sorted(description.decisions, key=lambda decision: not decision[1]):
                if candidate.choice.name == "relation":
                    relation_decision_by_depth.setdefault(candidate.choice.depth, (candidate, is_chosen))
            other_decisions = [decision for decision in description.decisions if decision[0].choice.name != "relation"]
            for candidate, is_chosen in (*other_decisions, *relation_decision_by_depth.values()):
                self._decisions_by_slot[candidate.choice.slot].append(
                    (candidate, is_chosen, RECENCY_DECAY**age, list(candidate.context.values()))
                )
                observations_by_role[candidate.role].append((is_chosen, 1))
        self._log_odds_by_role = {
            role: _compute_smoothed_log_odds(observations) for role, observations in observations_by_role.items()
        }

    def compute_features(self, candidate: EntryCandidate) -> dict[str, float]:
        """Return the smoothed log-odds that the speaker chose the slot of `candidate`, overall and in similar cases.

        The `ROLE if ROLE said` features capture style: a speaker who gives locations mentions fewer visual attributes.
        """
        past_decisions, context = (
            self._decisions_by_slot.get(candidate.choice.slot, []),
            list(candidate.context.values()),
        )
        similarities = []
        for past_candidate, _, _, past_context in past_decisions:
            mismatch_count = len(_get_relation_feature_names(past_candidate) ^ _get_relation_feature_names(candidate))
            similarities.append(2 * math.exp(-(math.dist(context, past_context) ** 2) - mismatch_count))
        return {
            **{f"{candidate.role} if {role} said": log_odds for role, log_odds in self._log_odds_by_role.items()},
            "said": _compute_smoothed_log_odds((is_chosen, 1) for _, is_chosen, _, _ in past_decisions),
            "said-value": _compute_smoothed_log_odds(
                (is_chosen, 1)
                for past_candidate, is_chosen, _, _ in past_decisions
                if past_candidate.choice == candidate.choice
            ),
            "said-at-need": _compute_smoothed_log_odds(
                (is_chosen, 1)
                for past_candidate, is_chosen, _, _ in past_decisions
                if past_candidate.need == candidate.need
            ),
            "said-lately": _compute_smoothed_log_odds(
                (is_chosen, weight) for _, is_chosen, weight, _ in past_decisions
            ),
            "said-lately-at-need": _compute_smoothed_log_odds(
                (is_chosen, weight)
                for past_candidate, is_chosen, weight, _ in past_decisions
                if past_candidate.need == candidate.need
            ),
            "said-in-like-scenes": _compute_smoothed_log_odds(
                (decision[1], weight) for decision, weight in zip(past_decisions, similarities, strict=True)
            ),
        }


def _get_relation_feature_names(candidate: EntryCandidate) -> set[str]:
    """Return the names in `candidate.company` that describe its relation; none for the target's noun and attributes."""
    if candidate.choice.depth or candidate.choice.name == "relation":
        return {name for name in candidate.company if name.startswith(("same ", "with relation"))}
    return set()


def _compute_smoothed_log_odds(observations: Iterable[tuple[bool, float]]) -> float:
    """Return half the log-odds of True among the (outcome, weight) pairs `observations`.

    A pseudocount of 0.5 makes the result 0 without observations. Halving matches the scale of the other features.
    """
    counts = [0.5, 0.5]
    for is_chosen, weight in observations:
        counts[is_chosen] += weight
    return math.log(counts[True] / counts[False]) / 2
