"""Trains the model of which box a word of position or size means, on people's texts that have no other modifier."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from scipy.special import log_softmax

from solver.api.speaker import Speaker
from solver.common.errors import InputError
from solver.costs.position_model import POSITION_WORDS, PositionModel, compute_area_fraction, extract_box_features
from solver.language.syntax.mention import ParsedClosest, ParsedExtreme, ParsedGrade, ParsedMiddle, ParsedModifier
from solver.learning.conditional_logit import ConditionalLogit, Decision, PackedDecision, pack_decision
from solver.learning.folds import split_grouped_folds
from solver.learning.parsed_utterances import CorpusUtterance, find_corpora, iter_corpus_utterances
from solver.learning.provenance import compute_source_checksums, get_package_versions
from solver.scene.bitset import iter_indices
from solver.scene.geometry.scene_kind import SceneKind

MIN_TEXT_COUNT = 50
# A corpus asks only for boxes above some size, so a smaller box is no candidate: it would inflate the weights of area.
# That size is estimated as this quantile of the targets' areas.
_MIN_AREA_QUANTILE = 0.01
_PRIOR_DEVIATION = 20.0


def train_position_model(
    paths: Sequence[Path], fold_count: int = 5, seed: int = 0, credit: str | None = None
) -> PositionModel:
    """Return the model for the photographs of the corpora in `paths`, with its scores on `fold_count` folds by image.

    Raises InputError if fewer than MIN_TEXT_COUNT texts choose among several boxes by position or size alone.
    """
    corpora, speaker = find_corpora(paths), Speaker("equal")
    examples = [
        (utterance, words)
        for corpus in corpora
        for utterance in iter_corpus_utterances(corpus, speaker)
        if (words := _list_position_words(utterance))
    ]
    areas = [compute_area_fraction(utterance.context.knowledge, utterance.target_index) for utterance, _ in examples]
    min_area = float(np.quantile(areas or [0], _MIN_AREA_QUANTILE))
    decisions, groups = list[PackedDecision](), list[str]()
    for utterance, words in examples:
        if (decision := _build_decision(utterance, words, min_area)).option_count > 1:
            decisions.append(decision)
            groups.append(utterance.group)
    if len(decisions) < MIN_TEXT_COUNT or len(set(groups)) < 2:
        raise InputError(
            f"{len(decisions)} texts choose a box by its position or size alone; "
            f"at least {MIN_TEXT_COUNT} are needed, about several photographs"
        )
    model = ConditionalLogit(decisions)
    deviations, held_out = [_PRIOR_DEVIATION] * len(model.feature_names), []
    for train_indices, test_indices in split_grouped_folds(groups, fold_count, seed):
        weights = model.fit_weights(train_indices, deviations)
        for decision in (decisions[index] for index in test_indices):
            losses = -log_softmax(decision.compute_scores(weights))
            held_out.append((losses.argmin() == decision.chosen_index, losses[decision.chosen_index]))
    accuracy, log_loss = np.mean(held_out, axis=0).round(4).tolist()
    provenance: dict[str, Any] = {"credit": credit} if credit else {}
    provenance |= {
        "data": compute_source_checksums(path for corpus in corpora for path in corpus),
        "texts": len(decisions),
        "folds": fold_count,
        "seed": seed,
        "versions": get_package_versions("scipy"),
    }
    scores = {"accuracy": accuracy, "log-loss": log_loss}
    return PositionModel(provenance, scores, model.fit_weights(range(len(decisions)), deviations))


def _list_position_words(utterance: CorpusUtterance) -> list[str]:
    """Return the POSITION_WORDS of `utterance`, or none if it has another modifier or is not about a photograph."""
    context = utterance.context
    if context.knowledge.layout.kind is not SceneKind.PHOTOGRAPH:
        return []
    mention = context.parser.parse_robustly(utterance.text).low_attachment.mentions[0]
    words = [*map(_get_word, mention.iter_modifiers())]
    return words if set(words).issubset(POSITION_WORDS) else []


def _get_word(modifier: ParsedModifier) -> str:
    """Return the direction or the grade that `modifier` states, or "middle", or else an empty string."""
    match modifier:
        case ParsedExtreme(word) | ParsedGrade(word, 1, None):
            return word
        case ParsedClosest(landmark, is_farthest, 1) if landmark.person:
            return "back" if is_farthest else "front"
        case ParsedMiddle():
            return "middle"
    return ""


def _build_decision(utterance: CorpusUtterance, words: Sequence[str], min_area: float) -> PackedDecision:
    """Return the choice by `words` between the target of `utterance` and its distractors of at least `min_area`."""
    knowledge, target = utterance.context.knowledge, utterance.target_index
    distractors = iter_indices(knowledge.get_same_category_objects(target) & ~(knowledge.layout.crowds | 1 << target))
    options = [target, *[index for index in distractors if compute_area_fraction(knowledge, index) >= min_area]]
    features: dict[str, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    for word in words:
        for option, index in enumerate(options):
            for name, value in extract_box_features(knowledge, word, index).items():
                features[name][option] += value
    return pack_decision(Decision(features, len(options), 0))
