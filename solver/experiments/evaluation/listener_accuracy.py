"""Measures how often the listener finds the intended object, and how well its probabilities are calibrated."""

import zlib
from collections.abc import Iterator
from itertools import product
from statistics import median
from typing import Annotated

from msgspec import Meta

from solver.api.speaker import Speaker
from solver.experiments.config import ExperimentConfig, FoldCount
from solver.experiments.context import ExperimentContext, ResultRow, Score
from solver.learning.listener_trainer import ListenerTrainer, evaluate_prediction
from solver.learning.parsed_utterances import ParsedUtterance, PhotographSample, find_corpora, iter_parsed_utterances
from solver.learning.vision_weights import add_vision_weights
from solver.listener.model import Listener

SYSTEMS = ("listener", "vision", "logic", "chance")
METRICS = ("accuracy", "top-probability", "overconfidence", "unique", "unique-right", "false", "median-ms")


class Settings(ExperimentConfig, frozen=True, kw_only=True):
    """The settings of a `listener` experiment.

    `data` lists directories of scenes and texts. With `halves`, each corpus also has the subset `NAME-unstudied`: the
    groups outside the development half. Each value of a column `split` is a subset too.

    The system `vision` needs `image`, the directory of the photographs. It is fitted and tested on all of them, or on a
    random `sample` of that many, which form the subsets `NAME-sample`.
    """

    data: Annotated[tuple[str, ...], Meta(min_length=1)]
    folds: FoldCount = 5
    halves: bool = False
    image: str | None = None
    sample: Annotated[int, Meta(ge=1)] | None = None


def evaluate_systems(settings: Settings, context: ExperimentContext) -> Iterator[ResultRow | Score]:
    """Yield each corpus's median analysis time if requested, then a cross-validated row for each system and text."""
    speaker, utterances = Speaker(), list[ParsedUtterance]()
    corpora = find_corpora([context.resolve_input_path(name) for name in settings.data])
    for corpus in corpora:
        corpus_utterances = list(context.track_progress(iter_parsed_utterances(corpus, speaker), corpus.name))
        group_count = len({utterance.group for utterance in corpus_utterances})
        context.add_remark(f"{corpus.name}: {len(corpus_utterances):,} texts in {group_count:,} groups.")
        if "median-ms" in settings.metrics and "listener" in settings.systems:
            median_ms = round(1000 * median(utterance.analysis_seconds for utterance in corpus_utterances), 1)
            yield Score("listener", corpus.name, "median-ms", median_ms, len(corpus_utterances))
        utterances += corpus_utterances
    context.add_remark(
        "The times are those of hearing a text, its first in a scene included. They differ from run to run."
    )
    cross_validation = ListenerTrainer(utterances, settings.seed).cross_validate(range(len(utterances)), settings.folds)
    vision_utterances: list[ParsedUtterance] = []
    if settings.image and "vision" in settings.systems:
        photographs = PhotographSample(context.resolve_input_path(settings.image), settings.sample, settings.seed)
        speaker = Speaker(vision=True)
        for corpus in corpora:
            vision_utterances += context.track_progress(iter_parsed_utterances(corpus, speaker, photographs), "vision")
    item_by_location = {utterance.location: str(index) for index, utterance in enumerate(utterances, 1)}
    sampled_locations = {utterance.location for utterance in vision_utterances}
    runs = [([name for name in settings.systems if name != "vision"], cross_validation, utterances)]
    if vision_utterances:
        runs.append(
            (["vision"], add_vision_weights(cross_validation, utterances, vision_utterances), vision_utterances)
        )
    for systems, (_, folds), run_utterances in runs:
        for fold_number, (listener, test_indices) in enumerate(folds, 1):
            for utterance, system in product((run_utterances[index] for index in test_indices), systems):
                metrics = _compute_metrics(system, listener, utterance)
                detail = {"fold": fold_number, "text": utterance.text, "verdict": utterance.verdict}
                yield ResultRow(
                    system,
                    item_by_location[utterance.location],
                    f"{utterance.corpus_name} {utterance.group}",
                    {name: value for name, value in metrics.items() if name in settings.metrics},
                    _list_subsets(utterance, system, settings.halves, utterance.location in sampled_locations),
                    detail if system in ("listener", "vision") else {},
                )


def _list_subsets(utterance: ParsedUtterance, system: str, has_halves: bool, is_sampled: bool) -> tuple[str, ...]:
    """Return the subsets of the row of `system` for `utterance`. If `is_sampled`, it is in the vision sample."""
    names = [*filter(None, (utterance.corpus_name, utterance.split))]
    subsets = ([] if system == "vision" else names) + [f"{name}-sample" for name in names if is_sampled]
    is_unstudied = has_halves and not is_development_group(utterance.group)
    return (*subsets, *(f"{name}-unstudied" for name in subsets if is_unstudied))


def is_development_group(group: str) -> bool:
    """Return whether `group` (a room, image or table) is in the half whose errors guided the listener's design."""
    return zlib.crc32(group.encode()) % 2 == 0


def _compute_metrics(system: str, listener: Listener, utterance: ParsedUtterance) -> dict[str, float]:
    """Return the metrics of `system` on `utterance`.

    The system `logic` picks uniformly among the referents of the logical evaluation, and `chance` among all objects.
    """
    if system == "chance":
        return {"accuracy": 1 / utterance.object_count}
    referents, is_unique = utterance.evaluation.referents, utterance.evaluation.verdict == "unique"
    verdict_metrics = {"unique": float(is_unique), "false": float(utterance.verdict == "false")}
    if is_unique:
        verdict_metrics["unique-right"] = float(referents == (utterance.target_id,))
    if system == "logic":
        accuracy = (utterance.target_id in referents) / len(referents) if referents else 1 / utterance.object_count
        return {"accuracy": accuracy} | verdict_metrics
    is_correct, top_probability = evaluate_prediction(listener, utterance)
    return {
        "accuracy": float(is_correct),
        "top-probability": round(top_probability, 6),
        "overconfidence": round(top_probability - is_correct, 6),
    } | (verdict_metrics if system == "vision" else {})
