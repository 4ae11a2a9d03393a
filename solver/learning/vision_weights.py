"""Adds the weights of the vision features to trained listeners, and leaves every other weight as it is."""

from collections.abc import Sequence

from msgspec import structs

from solver.common.errors import InputError
from solver.learning.conditional_logit import ConditionalLogit, Decision, PackedDecision
from solver.learning.listener_trainer import MIN_TEXT_COUNT, CrossValidation
from solver.learning.parsed_utterances import ParsedUtterance
from solver.listener.model import VISION_SHARPNESS_KEY, Listener
from solver.listener.vision_features import VISION_FEATURE_PREFIX

_PLAIN_SCORE_FEATURE = "plain score"
_PRIOR_STANDARD_DEVIATION = 3.0
# The other features keep at least this much of their weight, however well the pixels alone predict the targets.
_MIN_PLAIN_SCORE_WEIGHT = 0.25


def add_vision_weights(
    plain: CrossValidation, utterances: Sequence[ParsedUtterance], vision_utterances: Sequence[ParsedUtterance]
) -> CrossValidation:
    """Return the listeners of `plain`, which were fitted to `utterances`, with weights for the vision features.

    `vision_utterances` are some of the same texts, analyzed with a vision model, and the folds of the result index
    them. Each stays in its fold, whose listener gives it a held-out score that the vision features learn to correct.
    """
    fold_by_location = {
        utterances[index].location: fold for fold, (_, indices) in enumerate(plain.folds) for index in indices
    }
    folds = [fold_by_location.get(utterance.location) for utterance in vision_utterances]
    examples = [
        (fold, _build_decision(utterance.decision, plain.folds[fold][0]))
        for utterance, fold in zip(vision_utterances, folds, strict=True)
        if fold is not None and utterance.decision
    ]
    if len(examples) < MIN_TEXT_COUNT:
        raise InputError(f"{len(examples)} texts with photographs are too few; {MIN_TEXT_COUNT} is the least")
    logit_model = ConditionalLogit([decision for _, decision in examples])

    def fit_listener(listener: Listener, test_fold: int | None) -> Listener:
        """Return `listener` with the vision weights that fit the examples outside `test_fold`."""
        weights = logit_model.fit_weights(
            [index for index, (fold, _) in enumerate(examples) if fold != test_fold],
            [_PRIOR_STANDARD_DEVIATION] * len(logit_model.feature_names),
        )
        sharpness = max(weights.pop(_PLAIN_SCORE_FEATURE, 1.0), _MIN_PLAIN_SCORE_WEIGHT)
        return structs.replace(
            listener,
            sharpness=listener.sharpness | {VISION_SHARPNESS_KEY: sharpness},
            weights=listener.weights | {name: round(weight / sharpness, 3) for name, weight in weights.items()},
        )

    return CrossValidation(
        fit_listener(plain.listener, None),
        [
            (fit_listener(listener, test_fold), [index for index, fold in enumerate(folds) if fold == test_fold])
            for test_fold, (listener, _) in enumerate(plain.folds)
        ],
    )


def _build_decision(decision: PackedDecision, listener: Listener) -> Decision:
    """Return `decision` with its vision features, and with the score of `listener` in place of all its others."""
    features = {
        name: dict(enumerate(decision.compute_scores({name: 1.0}).tolist()))
        for name in decision.feature_names
        if name.startswith(VISION_FEATURE_PREFIX)
    }
    features[_PLAIN_SCORE_FEATURE] = dict(enumerate(decision.compute_scores(listener.weights).tolist()))
    return Decision(features, decision.option_count, decision.chosen_index)
