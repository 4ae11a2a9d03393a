"""Classifying the embedding of a crop into words that are clearly true, clearly false or unknown."""

import math
import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from msgspec import Struct, structs
from numpy.typing import NDArray

from solver.common import resources, serialization
from solver.language.lexicon.attribute_kinds import UNCERTAIN_VALUE_PREFIX
from solver.language.lexicon.entries import Facet
from solver.listener.embedder import Embeddings
from solver.vision.calibration import AnswerCalibration
from solver.vision.crop_embedder import CropEmbedder

type FloatArray = NDArray[np.float64]


class VisionParameters(Struct, frozen=True, forbid_unknown_fields=True):
    """The values of `configs/vision/parameters.yaml`, which gives the reason for each."""

    logit_scale: float
    true_threshold: float
    false_threshold: float
    certain_prior: float
    excluded_prior: float
    max_shared_fraction: float
    max_covered_fraction: float
    detector: str
    min_detection_score: float
    max_detection_overlap: float
    max_minor_area_fraction: float
    noun_true_threshold: float
    noun_false_threshold: float
    other_nouns: tuple[str, ...]


@cache
def load_vision_parameters() -> VisionParameters:
    path = resources.CONFIGS_DIRECTORY / "vision" / "parameters.yaml"
    return serialization.convert_document(serialization.load_document(path), VisionParameters)


class FacetClassifier(NamedTuple):
    """A softmax over the answers of a facet: its `values`, and then its `others`.

    Each array has a row per answer, and is the field of `AnswerCalibration` at the same index.
    """

    weights: Embeddings
    biases: FloatArray
    prior_weights: FloatArray
    true_thresholds: FloatArray
    false_thresholds: FloatArray

    def predict_probabilities(self, embeddings: Embeddings, log_priors: FloatArray | float = 0.0) -> FloatArray:
        """Return the probability of each answer (column) for each of `embeddings` and its `log_priors` (row)."""
        logits = embeddings @ self.weights.T + self.biases + self.prior_weights * log_priors
        scores = np.exp(logits - logits.max(axis=1, keepdims=True))
        return np.asarray(scores / scores.sum(axis=1, keepdims=True))


def compute_log_priors(facet: Facet, pixel_values: Sequence[str] | None) -> FloatArray:
    """Return the logarithm of an unnormalized prior for each answer of `facet`.

    `pixel_values` are the colors that the object's own pixels allow, the likeliest first. Unlike a crop, those pixels
    exclude the background and other objects. With None, the prior is uniform.
    """
    parameters, log_priors = load_vision_parameters(), np.zeros(len(facet.values) + len(facet.others))
    if pixel_values is not None:
        priors = {value: 1 / rank for rank, value in enumerate(pixel_values, 1)}
        for index, value in enumerate(facet.values):
            uncertain_prior = priors.get(UNCERTAIN_VALUE_PREFIX + value, parameters.excluded_prior)
            log_priors[index] = math.log(parameters.certain_prior if value in priors else uncertain_prior)
    return log_priors


def list_answer_prompts(facet: Facet) -> list[list[str]]:
    """Return the prompts of each answer of `facet`. "a" becomes "an" before a vowel."""
    value_prompts = [[prompt.replace("{value}", value) for prompt in facet.prompts] for value in facet.values]
    return [
        [re.sub(r"\ba (?=[aeio]|um)", "an ", prompt) for prompt in prompts]
        for prompts in (*value_prompts, *([other] for other in facet.others))
    ]


def build_classifier(
    embedder: CropEmbedder, facet: Facet, calibrated_answers: Mapping[str, AnswerCalibration]
) -> FacetClassifier:
    """Return the classifier of `facet`, with the `calibrated_answers`, which are keyed by their first prompt.

    Any other answer is zero-shot: its logit is the scaled mean similarity to its prompts, with the default thresholds.
    """
    parameters = load_vision_parameters()
    default_numbers = 0.0, 1.0, parameters.true_threshold, parameters.false_threshold
    rows = [
        (np.frombuffer(answer.weights, "<f2"), *structs.astuple(answer)[1:])
        if (answer := calibrated_answers.get(prompts[0]))
        else (parameters.logit_scale * embedder.embed_texts(prompts).mean(axis=0), *default_numbers)
        for prompts in list_answer_prompts(facet)
    ]
    weights, *columns = zip(*rows, strict=True)
    return FacetClassifier(np.array(weights, np.float32), *map(np.array, columns))
