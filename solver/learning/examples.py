"""Converts trials to training examples: context features, attribute types, successfulness and fold group."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import structs

from solver.api.comprehension.pipeline import UtteranceAnalysis
from solver.api.describer import Describer
from solver.api.speaker import Speaker
from solver.common import serialization
from solver.common.errors import InputError
from solver.costs.context import (
    FEATURE_SCOPES,
    SCOPED_FEATURES,
    UNSCOPED_FEATURES,
    FeatureContext,
    compute_feature_value,
)
from solver.costs.description_features import DescriptionFeatures
from solver.costs.successfulness import PaceTracker, compute_successfulness
from solver.formats.log import Trial
from solver.language.knowledge.base import Knowledge
from solver.language.knowledge.builder import build_knowledge_for_target
from solver.language.lexicon.base import Lexicon
from solver.learning.folds import assign_consecutive_groups

Grouping = Literal["hearer", "room"]


class TrialExample(NamedTuple):
    """One trial with the features and outcome that training uses.

    `context_features` has each feature that the trial supplies, by name and scope; the scope of an unscoped feature is
    None. `description_features` come from annotating the text, and are empty for a trial that lists its own types.
    """

    trial: Trial
    types: tuple[str, ...]
    description_features: dict[str, float]
    context: FeatureContext
    context_features: dict[tuple[str, str | None], float]
    successfulness: float | None
    group: str


def build_examples(trials: Sequence[Trial], lexicon: Lexicon, group_by: Grouping = "hearer") -> list[TrialExample]:
    """Return one example for each of `trials`, with fold groups assigned by `group_by`.

    The feature `pace`, a hearer's mean log successfulness on correct trials, is computed from their previous trials
    only, so `trials` must be in chronological order.
    """
    _check_speeds_comparable(trials)
    knowledge_by_room: dict[tuple[int, str | None], Knowledge] = {}
    pace_trackers: dict[str, PaceTracker] = defaultdict(PaceTracker)
    examples, annotator = [], _CachingAnnotator(lexicon)
    for trial, group in zip(trials, _assign_fold_groups(trials, group_by), strict=True):
        referent, history, successfulness = trial.referent, trial.history, None
        pose = trial.pose and trial.scene.to_internal_pose(trial.pose)
        # An object with no stated room may get one from the objects that it touches, so cached knowledge can lack it.
        room_key = id(trial.scene), referent.room
        if room_key not in knowledge_by_room or trial.target not in knowledge_by_room[room_key].index_by_id:
            knowledge_by_room[room_key] = build_knowledge_for_target(trial.scene, lexicon, trial.target)
        if trial.outcome is not None and trial.time is not None:
            successfulness = compute_successfulness(trial.outcome == "correct", trial.time, pose, referent.position)
            if trial.hearer is not None:
                history = structs.replace(
                    history, features=pace_trackers[trial.hearer].compute_features() | history.features
                )
                pace_trackers[trial.hearer].record_trial(successfulness)
        knowledge = knowledge_by_room[room_key]
        context = FeatureContext(knowledge, knowledge.index_by_id[trial.target], history, pose)
        types, description_features = annotator.annotate_trial(trial)
        context_features = _compute_context_features(context)
        examples.append(
            TrialExample(trial, types, description_features, context, context_features, successfulness, group)
        )
    return examples


class _CachingAnnotator:
    """Annotates each distinct text once, however many trials share it."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._speaker = Speaker("equal", lexicon)
        self._describers: dict[int, Describer] = {}
        self._annotation_cache: dict[tuple[int, str, str], DescriptionFeatures] = {}

    def annotate_trial(self, trial: Trial) -> DescriptionFeatures:
        """Return the types that `trial` lists, or else the types and features parsed from its text."""
        if trial.types or not trial.text:
            return DescriptionFeatures(trial.types, {})
        if (key := (id(trial.scene), trial.target, trial.text)) not in self._annotation_cache:
            if key[0] not in self._describers:
                self._describers[key[0]] = Describer(trial.scene, self._speaker)
            describer = self._describers[key[0]]
            context, (target_index,) = describer.locate_target(trial.target)
            with serialization.track_input(trial.location or "a trial"):
                self._annotation_cache[key] = UtteranceAnalysis(describer, trial.text).build_annotation(
                    context, target_index
                )
        return self._annotation_cache[key]


def _compute_context_features(context: FeatureContext) -> dict[tuple[str, str | None], float]:
    """Return the value of every feature that is defined in `context`, by name and scope."""
    keys: list[tuple[str, str | None]] = [(name, scope) for name in SCOPED_FEATURES for scope in FEATURE_SCOPES]
    keys += [(name, None) for name in (*UNSCOPED_FEATURES, *context.history.features) if name not in SCOPED_FEATURES]
    return {key: float(value) for key in keys if (value := compute_feature_value(*key, context)) is not None}


def _assign_fold_groups(trials: Sequence[Trial], group_by: Grouping) -> list[str]:
    """Return the cross-validation group of each of `trials`: its hearer or its room, as `group_by` specifies.

    With a single hearer, rooms are used. With a single room too, runs of consecutive trials are used.
    """
    hearers = [trial.hearer or "" for trial in trials]
    if group_by == "hearer" and len(set(hearers)) > 1:
        return hearers
    rooms = [f"{trial.scene.id}/{trial.referent.room or ''}" for trial in trials]
    return rooms if len(set(rooms)) > 1 else assign_consecutive_groups(len(trials))


def _check_speeds_comparable(trials: Sequence[Trial]) -> None:
    """Raise `InputError` if only some of the timed `trials` have both a pose and a target position."""
    timed_trials = [trial for trial in trials if trial.time is not None]
    has_distance = [bool(trial.pose and trial.referent.position) for trial in timed_trials]
    if any(has_distance) and not all(has_distance):
        incomplete_trial = timed_trials[has_distance.index(False)]
        raise InputError(
            f"{incomplete_trial.location or 'a trial'}: it lacks a pose or the target's position,"
            " which other trials have; distance over time cannot be ranked with 1/time"
        )
