"""Fits the weights of a listener to parsed texts, and calibrates them on held-out folds."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np
from msgspec import structs
from scipy.optimize import brentq
from tqdm import tqdm

from solver.common.errors import InputError
from solver.costs.description_features import FIT_FEATURE
from solver.costs.model_file import BIAS_FEATURE
from solver.learning import maxent
from solver.learning.conditional_logit import ConditionalLogit, PackedDecision
from solver.learning.folds import split_grouped_folds
from solver.learning.parsed_utterances import ParsedUtterance
from solver.listener.box_features import SALIENCE_FEATURE
from solver.listener.feature_terms import list_degree_feature_names
from solver.listener.model import Listener, softmax
from solver.listener.parameters import ListenerParameters, load_training_parameters
from solver.listener.soft_predicates import smoothed_log
from solver.scene.geometry.scene_kind import SceneKind

MIN_TEXT_COUNT = 50
# The prior standard deviation of each category of weight. Single words have many weights and few texts for each.
_PRIOR_STANDARD_DEVIATIONS = {"main": 3.0, "general": 1.0, "cue": 0.3, "trait": 0.25, "word": 0.12, "box": 0.3}
# An interaction whose weight is below this fraction of its prior's standard deviation is dropped. Most are that small.
_MIN_INTERACTION_RATIO = 0.25
_CALIBRATION_FOLD_COUNT = 3
# A scene kind is calibrated if it has this many held-out texts, by a factor within _SHARPNESS_RANGE.
_MIN_CALIBRATION_TEXT_COUNT = 100
_SHARPNESS_RANGE = (0.5, 2.0)
# A description feature gets an ease weight if this many texts have it.
MIN_USAGE_COUNT = 15
_EASE_PRIOR_VARIANCE = 0.05


class CrossValidation(NamedTuple):
    """A `listener` fitted to all utterances, and for each of the `folds` a listener with the indices it did not see."""

    listener: Listener
    folds: list[tuple[Listener, list[int]]]


class ListenerTrainer:
    """Fits listeners to subsets of `utterances`, which are given as indices."""

    def __init__(self, utterances: Sequence[ParsedUtterance], seed: int) -> None:
        """Build the feature matrix of `utterances`, whose folds `seed` sets. Raise InputError if too few are usable."""
        self._utterances, self._seed = utterances, seed
        usable_decisions = {
            index: utterance.decision
            for index, utterance in enumerate(utterances)
            if utterance.decision and utterance.decision.option_count > 1
        }
        if len(usable_decisions) < MIN_TEXT_COUNT:
            raise InputError(
                f"{len(usable_decisions)} usable texts are too few to learn from; {MIN_TEXT_COUNT} is the least"
            )
        self._decision_index_by_text = {index: decision_index for decision_index, index in enumerate(usable_decisions)}
        self._logit_model = ConditionalLogit(list(usable_decisions.values()))
        self._prior_deviations = [
            _PRIOR_STANDARD_DEVIATIONS[classify_feature(name)] for name in self._logit_model.feature_names
        ]
        # Fitting a relation best must never count against an object, even if the few texts with that relation say so.
        self._bounds = {name: (0.0, np.inf) for name in self._logit_model.feature_names if name.endswith(": best")}
        parameters = load_training_parameters()
        self._bounds[SALIENCE_FEATURE] = 0.0, parameters.max_salience_log_odds / -smoothed_log(0, parameters)

    def fit_listener(self, utterance_indices: Sequence[int]) -> Listener:
        """Return a listener that is fitted to the utterances at `utterance_indices`, and calibrated in inner folds."""
        return self.cross_validate(utterance_indices, _CALIBRATION_FOLD_COUNT).listener

    def cross_validate(self, utterance_indices: Sequence[int], fold_count: int) -> CrossValidation:
        """Fit a listener to all of `utterance_indices`, and one to the training set of each of `fold_count` folds.

        The first is calibrated on the held-out scores of all folds, and that of a fold on those of the other folds.
        """
        splits = list(self.split_folds(utterance_indices, fold_count))
        fold_listeners = [
            self._fit_uncalibrated(train_indices)
            for train_indices, _ in tqdm(splits, "folds", leave=False, disable=None)
        ]
        held_out_scores = {
            index: score_decision(listener, decision, self._utterances[index].sharpness_key)
            for listener, (_, test_indices) in zip(fold_listeners, splits, strict=True)
            for index in test_indices
            if (decision := self._utterances[index].decision)
        }
        return CrossValidation(
            self._calibrate_listener(self._fit_uncalibrated(utterance_indices), utterance_indices, held_out_scores),
            [
                (self._calibrate_listener(listener, train_indices, held_out_scores), test_indices)
                for listener, (train_indices, test_indices) in zip(fold_listeners, splits, strict=True)
            ],
        )

    def split_folds(self, utterance_indices: Sequence[int], fold_count: int) -> Iterator[tuple[list[int], list[int]]]:
        """Yield the training and test indices of up to `fold_count` folds of `utterance_indices`.

        Each corpus is split by room, image or table. A corpus with a single group is always in the training set.
        """
        test_indices_by_fold: list[list[int]] = [[] for _ in range(fold_count)]
        for corpus_name in dict.fromkeys(self._utterances[index].corpus_name for index in utterance_indices):
            corpus_indices = [
                index for index in utterance_indices if self._utterances[index].corpus_name == corpus_name
            ]
            groups = [self._utterances[index].group for index in corpus_indices]
            for fold_index, (_, test_indices) in enumerate(
                split_grouped_folds(groups, fold_count, self._seed) if len(set(groups)) > 1 else ()
            ):
                test_indices_by_fold[fold_index] += [corpus_indices[index] for index in test_indices]
        return (
            (sorted(set(utterance_indices).difference(test_indices)), test_indices)
            for test_indices in test_indices_by_fold
            if test_indices
        )

    def _calibrate_listener(
        self, listener: Listener, utterance_indices: Sequence[int], held_out_scores: Mapping[int, list[float]]
    ) -> Listener:
        """Return `listener` with the sharpness and ease that fit the `held_out_scores` of `utterance_indices`."""
        scores_by_kind: dict[str, list[tuple[list[float], int]]] = {}
        target_probabilities: list[tuple[ParsedUtterance, float]] = []
        for index in utterance_indices:
            utterance = self._utterances[index]
            if utterance.decision and (scores := held_out_scores.get(index)):
                target_index = utterance.decision.chosen_index
                scores_by_kind.setdefault(utterance.sharpness_key, []).append((scores, target_index))
                if utterance.hearer_outcomes:
                    target_probabilities.append((utterance, softmax(scores)[target_index]))
        sharpness = {
            model_key: _calibrate_sharpness(scored_decisions)
            for model_key, scored_decisions in sorted(scores_by_kind.items())
            if len(scored_decisions) >= _MIN_CALIBRATION_TEXT_COUNT
        }
        return structs.replace(listener, sharpness=sharpness, ease=_fit_ease_weights(target_probabilities))

    def _fit_uncalibrated(self, utterance_indices: Sequence[int]) -> Listener:
        """Return a listener with weights fitted to `utterance_indices`, but no sharpness or ease."""
        weights = self._logit_model.fit_weights(
            [
                self._decision_index_by_text[index]
                for index in utterance_indices
                if index in self._decision_index_by_text
            ],
            self._prior_deviations,
            self._bounds,
        )
        weights = {
            name: weight
            for name, weight in weights.items()
            if not is_interaction(name)
            or abs(weight) >= _MIN_INTERACTION_RATIO * _PRIOR_STANDARD_DEVIATIONS[classify_feature(name)]
        }
        parameters = load_training_parameters()
        return Listener(parameters=parameters.to_dict(), weights=_with_attribute_lower_bound(weights, parameters))


def _with_attribute_lower_bound(weights: dict[str, float], parameters: ListenerParameters) -> dict[str, float]:
    """Return `weights` in which a true attribute leads a false one by `parameters.min_attribute_log_odds` or more."""
    bounded_weights, fit_range = dict(weights), -smoothed_log(0, parameters)
    for scene_kind in SceneKind:
        fit_names, degree_names = list_degree_feature_names("attribute", scene_kind)
        log_odds = fit_range * sum(weights.get(name, 0.0) for name in fit_names)
        log_odds += sum(weights.get(name, 0.0) for name in degree_names)
        if (shortfall := parameters.min_attribute_log_odds - log_odds) > 0:
            bounded_weights[fit_names[-1]] = round(weights.get(fit_names[-1], 0.0) + shortfall / fit_range, 3)
    return bounded_weights


def score_decision(listener: Listener, decision: PackedDecision, sharpness_key: str) -> list[float]:
    """Return the score that `listener` gives each option of `decision`, as unnormalized log-probabilities."""
    scores: list[float] = (listener.get_sharpness(sharpness_key) * decision.compute_scores(listener.weights)).tolist()
    return scores


def evaluate_prediction(listener: Listener, utterance: ParsedUtterance) -> tuple[bool, float]:
    """Return whether `listener` ranks the target of `utterance` first, and its highest probability.

    A referent that the logical evaluation proves unique always ranks first.
    """
    if not utterance.decision:
        return False, 0.0
    probabilities = softmax(score_decision(listener, utterance.decision, utterance.sharpness_key))
    if utterance.evaluation.verdict == "unique":
        return utterance.evaluation.referents == (utterance.target_id,), max(probabilities)
    return probabilities.index(max(probabilities)) == utterance.decision.chosen_index, max(probabilities)


def predict_success(listener: Listener, utterance: ParsedUtterance) -> float:
    """Return the probability that a hearer of `utterance` picks its target, as `check` computes it."""
    if not utterance.decision:
        return utterance.noun_only_probability
    probabilities = softmax(score_decision(listener, utterance.decision, utterance.sharpness_key))
    return listener.predict_success(
        probabilities[utterance.decision.chosen_index], utterance.noun_only_probability, utterance.description_features
    )


def classify_feature(feature: str) -> str:
    """Return the category of `feature`, which is a key of `_PRIOR_STANDARD_DEVIATIONS`."""
    prefix, separator, suffix = feature.partition(": ")
    if feature.startswith("box "):
        return "box"
    if not separator:
        return "main" if feature in ("fit", "noun candidate") else "general"
    if not {"room", "picture"} & set(suffix.split()[:-1]):
        return "cue"
    return "word" if prefix in ("word", "text", "attribute") else "trait"


def is_interaction(feature: str) -> bool:
    """Return whether `feature` pairs an open class of words or constructs with a trait or a type."""
    return classify_feature(feature) in ("word", "trait", "box")


def _calibrate_sharpness(scored_decisions: Sequence[tuple[list[float], int]]) -> float:
    """Return the score factor within `_SHARPNESS_RANGE` at which the mean top probability equals the accuracy.

    `scored_decisions` has the held-out option scores and the target's index for each decision.
    """
    accuracy = fmean(np.argmax(scores) == chosen_index for scores, chosen_index in scored_decisions)
    shortfalls = np.concatenate([np.subtract(scores, max(scores)) for scores, _ in scored_decisions])
    first_rows = np.cumsum([0, *(len(scores) for scores, _ in scored_decisions[:-1])])

    def compute_overconfidence(factor: float) -> float:
        """Return the mean top probability of the scores times `factor`, minus the accuracy."""
        return float(np.mean(1 / np.add.reduceat(np.exp(factor * shortfalls), first_rows))) - accuracy

    low, high = _SHARPNESS_RANGE
    if compute_overconfidence(low) > 0 or compute_overconfidence(high) < 0:
        return low if compute_overconfidence(low) > 0 else high
    return round(float(brentq(compute_overconfidence, low, high, xtol=0.002)), 2)


def _fit_ease_weights(target_probabilities: Sequence[tuple[ParsedUtterance, float]]) -> dict[str, float]:
    """Return what each description feature adds to the log-odds that a hearer is correct, if the listener is certain.

    `target_probabilities` pairs each utterance with the probability of its target under a listener that was not trained
    on it. The result is empty if there are too few utterances or all outcomes are equal.
    """
    usage_counts = Counter(
        name
        for utterance, _ in target_probabilities
        for name, value in utterance.description_features.items()
        if value and name != FIT_FEATURE
    )
    examples = [
        maxent.Example(
            {
                "": {BIAS_FEATURE: 1.0, "doubt": 1 - target_probability}
                | {
                    name: utterance.description_features.get(name, 0)
                    for name in usage_counts
                    if usage_counts[name] >= MIN_USAGE_COUNT
                }
            },
            is_correct,
            utterance.group,
        )
        for utterance, target_probability in target_probabilities
        for is_correct in utterance.hearer_outcomes
    ]
    if len(target_probabilities) < MIN_TEXT_COUNT or len({example.label for example in examples}) < 2:
        return {}
    costs = maxent.fit_regression(examples, [_EASE_PRIOR_VARIANCE]).weights[""]
    return {name: round(-cost, 3) for name, cost in costs.items() if name != "doubt"}
