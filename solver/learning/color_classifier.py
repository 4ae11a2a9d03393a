"""Trains the color classifier of photographs on the color words in people's texts, and calibrates its thresholds."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, product
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image as Pillow

from solver.api.speaker import Speaker
from solver.common.errors import InputError
from solver.learning.folds import split_grouped_folds
from solver.learning.parsed_utterances import CorpusPaths, find_corpora, iter_corpus_utterances
from solver.learning.provenance import compute_source_checksums, get_package_versions
from solver.scene.model import Scene, SceneObject
from solver.vision import image_io
from solver.vision.category_relations import CategoryRelations
from solver.vision.color_features import GRID_SIZE, MAX_SIDE_PIXELS, ColorFeatureExtractor, FloatArray
from solver.vision.pixel_colors import (
    MAX_LOG_WEIGHT,
    VOTE_EXPONENT,
    ColorClassifier,
    can_have_color,
    load_color_words,
    run_network,
)

# On held-out images, this fraction of the certain colors are ones that a person used for the box. Two people
# agree less often than that.
MIN_PRECISION = 0.92
# This fraction of people's color words are among the possible colors.
MIN_RECALL = 0.96
_HIDDEN_UNIT_COUNT, _EPOCH_COUNT, _BATCH_SIZE, _POINTS_PER_BOX = 24, 30, 32, 64
_LEARNING_RATE, _WEIGHT_DECAY = 0.02, 0.002


class _Example(NamedTuple):
    """The point `features` of a box in the image `group`, and how often people used each color name for it."""

    group: str
    features: FloatArray
    name_counts: list[int]


def train_color_classifier(
    paths: Sequence[Path], image_directory: Path, fold_count: int = 5, seed: int = 0, credit: str | None = None
) -> ColorClassifier:
    """Return a classifier for the corpora in `paths`, whose photographs are in `image_directory`.

    Its thresholds and scores come from `fold_count` folds by image. Raises InputError if too few texts name a color.
    """
    corpora = find_corpora(paths)
    examples = [example for corpus in corpora for example in _iter_examples(corpus, image_directory)]
    if len(examples) < _BATCH_SIZE:
        raise InputError(f"people named the colour of {len(examples)} boxes, and at least {_BATCH_SIZE} are needed")
    groups, box_features, name_counts = zip(*examples, strict=True)
    features, counts = np.array(box_features), np.array(name_counts, np.float32)
    labels, held_out = counts / counts.sum(axis=1, keepdims=True), np.zeros_like(counts)
    for train_indices, test_indices in split_grouped_folds(groups, fold_count, seed):
        layers = _fit_network(features[train_indices], labels[train_indices], seed)
        held_out[test_indices] = run_network(layers, features[test_indices]).probabilities
    confidences, is_correct = held_out.max(axis=1), counts[np.arange(len(counts)), held_out.argmax(axis=1)] > 0
    order = np.argsort(-confidences)
    precisions = is_correct[order].cumsum() / np.arange(1, len(order) + 1)
    certain = order[: np.flatnonzero(precisions >= MIN_PRECISION).max(initial=0) + 1]
    min_possible_probability = np.quantile(held_out, 1 - MIN_RECALL, weights=labels, method="inverted_cdf")
    scores = {
        "accuracy": is_correct.mean(),
        "certain-fraction": len(certain) / len(order),
        "certain-precision": is_correct[certain].mean(),
        "possible-count": (held_out >= min_possible_probability).sum(axis=1).mean(),
    }
    provenance = {
        "credit": credit,
        "data": compute_source_checksums(path for corpus in corpora for path in corpus),
        "boxes": len(examples),
        "folds": fold_count,
        "seed": seed,
        "versions": get_package_versions("numpy"),
    }
    return ColorClassifier(
        provenance,
        {name: round(float(score), 3) for name, score in scores.items()},
        tuple(load_color_words().names),
        round(float(confidences[certain[-1]]), 3),
        round(float(min_possible_probability), 3),
        *((layer.astype(float).round(3) + 0.0).tolist() for layer in _fit_network(features, labels, seed)),
    )


def find_stated_color(text: str, is_person: bool) -> str | None:
    """Return the color name that `text` gives its referent or, if `is_person`, the referent's upper garment.

    The result is None unless `text` has exactly one color word, and no preposition attaches that word elsewhere.
    """
    words, tokens = load_color_words(), re.findall(r"[a-z]+", text.lower())
    matches = [
        (index, name) for index, token in enumerate(tokens) for name in words.names if token in words.names[name]
    ]
    if len(matches) != 1:
        return None
    ((index, name),) = matches
    prepositions, following = words.prepositions.intersection(tokens[:index]), tokens[index + 1 : index + 3]
    if not is_person:
        return None if prepositions else name
    names_garment = prepositions <= {*words.clothing_prepositions, "with", "on"} and not words.garments.isdisjoint(
        following
    )
    ends_phrase = not following or following[0] in words.prepositions
    return (
        name
        if names_garment or (ends_phrase and prepositions and prepositions <= words.clothing_prepositions)
        else None
    )


def _iter_examples(corpus: CorpusPaths, image_directory: Path) -> Iterator[_Example]:
    """Yield an example for each opaque box of `corpus` whose color a text states."""
    speaker, names = Speaker(), list(load_color_words().names)
    categories = CategoryRelations(speaker.lexicon)
    for describer, utterances in groupby(
        iter_corpus_utterances(corpus, speaker), lambda utterance: utterance.describer
    ):
        colors_by_id: dict[str, list[str]] = {}
        for utterance in utterances:
            target = utterance.context.knowledge.things[utterance.target_index]
            color = find_stated_color(utterance.text, categories.is_listed_as(target.type, "person"))
            if color and can_have_color(target, categories):
                colors_by_id.setdefault(target.id, []).append(color)
        if not colors_by_id:
            continue
        scene = describer.scene
        extractor = ColorFeatureExtractor(scene, *image_io.load_scene_pixels(scene, image_directory, MAX_SIDE_PIXELS))
        for target_id, colors in colors_by_id.items() if extractor.has_colors else ():
            target = describer.get_object(target_id)
            features = extractor.extract_features(target, categories.is_listed_as(target.type, "person"))
            if len(features) == GRID_SIZE**2:
                yield _Example(scene.id, features, [*map(colors.count, names)])


def _iter_swatches() -> Iterator[tuple[FloatArray, list[bool]]]:
    """Yield the features and the one-hot label of each configured swatch, on light, dark and equal backgrounds."""
    words, swatch = load_color_words(), SceneObject("swatch", "swatch", box=(16, 16, 32, 32))
    for name, colors in words.swatches.items():
        for color, background in product(colors, ("white", "silver", "dimgray", None)):
            pixels = Pillow.new("RGBA", (64, 64), background or color)
            pixels.paste(color, (16, 16, 48, 48))
            extractor = ColorFeatureExtractor(Scene("", (swatch,)), pixels, pixels.size)
            yield extractor.extract_features(swatch, False), [name == other_name for other_name in words.names]


def _fit_network(features: FloatArray, labels: FloatArray, seed: int) -> list[FloatArray]:
    """Return the two layers that minimize the cross-entropy of `labels` and of the swatches, by Adam."""
    swatch_features, swatch_labels = zip(*_iter_swatches(), strict=True)
    features = np.concatenate([features, np.array(swatch_features)])
    labels = np.concatenate([labels, np.array(swatch_labels)], dtype=np.float32)
    rng, step_count = np.random.default_rng(seed), _EPOCH_COUNT * len(features) // _BATCH_SIZE
    shapes = (features.shape[2], _HIDDEN_UNIT_COUNT), (_HIDDEN_UNIT_COUNT, labels.shape[1] + 1)
    layers = [0.15 * rng.standard_normal(shape, np.float32) for shape in shapes]
    moments = [np.zeros((2, *shape), np.float32) for shape in shapes]
    for step in range(step_count):
        boxes = rng.integers(len(features), size=_BATCH_SIZE)
        batch = features[np.ix_(boxes, rng.choice(features.shape[1], _POINTS_PER_BOX, replace=False))]
        activations, name_shares, saliences, votes, probabilities = run_network(layers, batch)
        errors = VOTE_EXPONENT * (probabilities - labels[boxes]) / _BATCH_SIZE
        log_vote_gradients = votes * (errors / (votes.sum(axis=1) + 1e-12))[:, None]
        log_weight_gradients = log_vote_gradients.sum(axis=2, keepdims=True)
        logit_gradients = np.dstack(
            [
                log_vote_gradients - name_shares * log_weight_gradients,
                log_weight_gradients * MAX_LOG_WEIGHT * (1 - saliences**2),
            ]
        )
        hidden_gradients = logit_gradients @ layers[1].T * (activations > 0)
        for layer, (mean, variance), inputs, output_gradients in zip(
            layers, moments, (batch, activations), (hidden_gradients, logit_gradients), strict=True
        ):
            gradient = np.tensordot(inputs, output_gradients, ((0, 1), (0, 1))) + _WEIGHT_DECAY * layer
            mean += 0.1 * (gradient - mean)
            variance += 0.01 * (gradient**2 - variance)
            layer -= _LEARNING_RATE * (1 - step / step_count) * mean / (np.sqrt(variance) + 1e-8)
    return layers
