"""Calibrating a vision model's appearance vocabulary against people's descriptions; see docs/vision.md."""

import zlib
from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import NamedTuple, Self

import numpy as np
from msgspec import structs
from numpy.typing import NDArray
from scipy import optimize, special

from solver.language.lexicon.base import Lexicon
from solver.language.lexicon.entries import Facet
from solver.learning.appearance_labels import LabelledCrop
from solver.learning.folds import split_grouped_folds
from solver.listener.embedder import Embeddings
from solver.vision.appearance import (
    FacetClassifier,
    FloatArray,
    build_classifier,
    compute_log_priors,
    list_answer_prompts,
)
from solver.vision.calibration import AnswerCalibration, Calibration
from solver.vision.crop_embedder import CropEmbedder
from solver.vision.detection import NOUN_FACET_NAME, build_noun_facet

FOLD_COUNT = 5
# A value is fitted only if it was said of this many crops, and not said of as many. No threshold rests on fewer.
MIN_LABEL_COUNT = 10
# How often a clearly true word must be one that people said of the object. They may name the color of another part.
# If a facet has `others`, an object may have none of its values, and people leave many that are true unsaid.
MIN_AGREEMENT, MIN_COLOR_AGREEMENT, MIN_OPEN_AGREEMENT = 0.95, 0.92, 0.7
# The fraction of people's uses of a facet's words that may be judged clearly false. Many of those uses are mistakes.
MAX_MISS_RATE, MAX_DEMOGRAPHIC_MISS_RATE = 0.04, 0.02
# The L2 penalties on the departure of the weights and the biases from the zero-shot classifier, chosen by folds.
_WEIGHT_PENALTY, _BIAS_PENALTY = 0.2, 0.1


class FacetReport(NamedTuple):
    """Counts of the held-out crops of which people said a value of the facet `name`.

    Of those that have a clearly true value, `agreed_count` have one that people said. `missed_count` have a value
    that people said and that is clearly false.
    """

    name: str
    crop_count: int
    clear_count: int
    agreed_count: int
    missed_count: int


class _Examples(NamedTuple):
    """Crops as the rows of arrays. `labels` says which answers of one facet people said of each."""

    embeddings: Embeddings
    log_priors: FloatArray
    labels: NDArray[np.bool_]

    @classmethod
    def from_crops(cls, name: str, facet: Facet, crops: Sequence[LabelledCrop]) -> Self:
        answers = [*facet.values, *[None] * len(facet.others)]
        return cls(
            np.array([crop.embedding for crop in crops]),
            np.array([compute_log_priors(facet, crop.attributes.get(name)) for crop in crops]),
            np.array([[answer in crop.labels[name] for answer in answers] for crop in crops], bool),
        )

    def select_rows(self, indices: Sequence[int]) -> _Examples:
        return _Examples(self.embeddings[indices], self.log_priors[indices], self.labels[indices])


def is_training_scene(scene_id: str) -> bool:
    """Return whether the photograph `scene_id` is in the half that is fitted to. The other half is held out."""
    return zlib.crc32(scene_id.encode()) % 2 == 0


def fit_calibration(crops: Sequence[LabelledCrop], lexicon: Lexicon, embedder: CropEmbedder) -> Calibration:
    """Return the calibration of `embedder` for the facets of `lexicon`, fitted to the training half of `crops`.

    It also has the zero-shot answers, so that describing needs no text model.
    """
    answers, crops = {}, [crop for crop in crops if is_training_scene(crop.scene_id)]
    for name, facet in (lexicon.entries.appearance | {NOUN_FACET_NAME: build_noun_facet()}).items():
        facet_crops = [crop for crop in crops if crop.labels.get(name) or (name in crop.labels and facet.others)]
        classifier = _calibrate_facet(build_classifier(embedder, facet, {}), name, facet, facet_crops)
        answers[name] = {
            prompts[0]: AnswerCalibration(weights.astype("<f2").tobytes(), *map(float, numbers))
            for prompts, weights, *numbers in zip(list_answer_prompts(facet), *classifier, strict=True)
        }
    return structs.replace(embedder.calibration, answers=answers)


def iter_facet_reports(
    crops: Sequence[LabelledCrop], lexicon: Lexicon, embedder: CropEmbedder, calibration: Calibration
) -> Iterator[FacetReport]:
    """Yield a report of `calibration` for each facet of `lexicon` that has labels in the held-out half of `crops`."""
    for name, facet in lexicon.entries.appearance.items():
        if held_out := [crop for crop in crops if crop.labels.get(name) and not is_training_scene(crop.scene_id)]:
            classifier = build_classifier(embedder, facet, calibration.answers[name])
            embeddings, log_priors, labels = _Examples.from_crops(name, facet, held_out)
            probabilities = classifier.predict_probabilities(embeddings, log_priors)
            is_true, is_false = probabilities >= classifier.true_thresholds, probabilities < classifier.false_thresholds
            is_true[:, len(facet.values) :] = False
            counts = (int(cells.any(axis=1).sum()) for cells in (is_true, is_true & labels, is_false & labels))
            yield FacetReport(name, len(held_out), *counts)


def _calibrate_facet(
    zero_shot: FacetClassifier, name: str, facet: Facet, crops: Sequence[LabelledCrop]
) -> FacetClassifier:
    """Return `zero_shot` fitted to `crops`, with thresholds from its predictions for each fold of photographs.

    If no threshold gives enough agreement, the classifier and its true thresholds stay those of `zero_shot`.
    """
    examples = _Examples.from_crops(name, facet, crops)
    label_counts = examples.labels.sum(axis=0)
    if not np.any(is_fitted := np.minimum(label_counts, len(crops) - label_counts) >= MIN_LABEL_COUNT):
        return zero_shot
    probabilities, labels = np.zeros(examples.labels.shape), examples.labels & is_fitted
    for train, test in split_grouped_folds([crop.scene_id for crop in crops], FOLD_COUNT, seed=0):
        classifier = _fit_softmax(zero_shot, examples.select_rows(train), is_fitted)
        probabilities[test] = classifier.predict_probabilities(*examples.select_rows(test)[:2])
    has_pixel_colors = examples.log_priors.any()
    min_agreement = MIN_OPEN_AGREEMENT if facet.others else MIN_COLOR_AGREEMENT if has_pixel_colors else MIN_AGREEMENT
    if threshold := _find_true_threshold(probabilities[:, is_fitted], labels[:, is_fitted], min_agreement):
        true_thresholds = np.where(is_fitted, threshold, zero_shot.true_thresholds)
        classifier = _fit_softmax(zero_shot, examples, is_fitted)._replace(true_thresholds=true_thresholds)
    else:
        classifier, probabilities = zero_shot, zero_shot.predict_probabilities(*examples[:2])
    miss_rate = MAX_DEMOGRAPHIC_MISS_RATE if facet.demographic else MAX_MISS_RATE
    false_threshold = np.quantile(probabilities[labels], miss_rate)
    unfitted_thresholds = np.minimum(false_threshold, zero_shot.false_thresholds)
    return classifier._replace(false_thresholds=np.where(is_fitted, false_threshold, unfitted_thresholds))


def _find_true_threshold(probabilities: FloatArray, labels: NDArray[np.bool_], min_agreement: float) -> float | None:
    """Return the least of `probabilities` from which `min_agreement` of `labels` are true, but at least a half."""
    order, counts = np.argsort(-probabilities, axis=None), np.arange(1, labels.size + 1)
    is_sufficient = (labels.ravel()[order].cumsum() >= min_agreement * counts) & (counts >= MIN_LABEL_COUNT)
    return max(0.5, float(probabilities.ravel()[order][is_sufficient].min())) if is_sufficient.any() else None


def _fit_softmax(zero_shot: FacetClassifier, examples: _Examples, is_fitted: NDArray[np.bool_]) -> FacetClassifier:
    """Return the classifier near `zero_shot` that makes the `labels` of `examples` most probable.

    Only the answers of `is_fitted` change, so that the others, and any that a lexicon adds, keep their zero-shot logits
    relative to each other. Any one of a row's labels may be its answer, and without a label any unfitted answer.
    """
    labels = np.where(examples.labels.any(axis=1, keepdims=True), examples.labels, ~is_fitted)
    mean, contrasts = examples.embeddings.mean(axis=0), zero_shot.weights - zero_shot.weights.mean(axis=0)
    features = np.hstack([examples.embeddings - mean, np.ones((len(labels), 1))])
    shared_features = np.stack([examples.embeddings @ contrasts.T, examples.log_priors], axis=-1) * is_fitted[:, None]
    base_logits = examples.embeddings @ zero_shot.weights.T + examples.log_priors
    penalties = np.append(np.full(len(mean), _WEIGHT_PENALTY), _BIAS_PENALTY)

    def compute_loss(parameters: FloatArray) -> tuple[float, FloatArray]:
        offsets = parameters[2:].reshape(-1, len(penalties))
        logits = base_logits + shared_features @ parameters[:2]
        logits[:, is_fitted] += features @ offsets.T
        labelled_logits = np.where(labels, logits, -np.inf)
        loss = (special.logsumexp(logits, axis=1) - special.logsumexp(labelled_logits, axis=1)).sum()
        errors = special.softmax(logits, axis=1) - special.softmax(labelled_logits, axis=1)
        offset_gradient = errors[:, is_fitted].T @ features + penalties * offsets
        return loss + (penalties * offsets**2).sum() / 2, np.append(
            np.tensordot(errors, shared_features), offset_gradient
        )

    start = np.zeros(2 + is_fitted.sum() * len(penalties))
    parameters = optimize.minimize(compute_loss, start, jac=True, method="L-BFGS-B", tol=1e-5).x
    classifier, offsets = deepcopy(zero_shot), parameters[2:].reshape(-1, len(penalties))
    classifier.weights[is_fitted] += parameters[0] * contrasts[is_fitted] + offsets[:, :-1]
    classifier.biases[is_fitted] += offsets[:, -1] - offsets[:, :-1] @ mean
    classifier.prior_weights[is_fitted] += parameters[1]
    return classifier
