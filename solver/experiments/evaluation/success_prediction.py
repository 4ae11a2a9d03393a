"""Measures how well a model predicts which descriptions hearers resolve fast (Garoufi and Koller 2011, 6.1)."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from statistics import fmean

from solver.api.speaker import Speaker
from solver.common.errors import InputError
from solver.costs.context import TABLE_2_FEATURE_NAMES
from solver.costs.type_weights import MaxentCosts
from solver.experiments.config import ExperimentConfig, FoldCount
from solver.experiments.context import ExperimentContext, ResultRow
from solver.formats.lexicon_file import load_lexicon
from solver.formats.trial_loader import read_trials
from solver.learning.examples import TrialExample, build_examples
from solver.learning.folds import split_grouped_folds
from solver.learning.listener_trainer import ListenerTrainer, predict_success
from solver.learning.parsed_utterances import ParsedUtterance, find_corpora, iter_parsed_utterances
from solver.learning.type_costs import Prediction, Recipe, fit_type_costs, predict_example, split_at_median

# The `features` and `context_only` fields of each model's Recipe.
_MODEL_VARIANTS = {
    "maxent": (None, False),
    "context-only": (None, True),
    "maxent-table-2": (TABLE_2_FEATURE_NAMES, False),
    "context-only-table-2": (TABLE_2_FEATURE_NAMES, True),
}
SYSTEMS = (*_MODEL_VARIANTS, "majority", "best-fifth", "every-text")
METRICS = ("accuracy", "log-loss", "right")


class Settings(ExperimentConfig, frozen=True, kw_only=True):
    """The settings of a `hearers` experiment.

    `data` is a hearer log or the reference games. The scopes and the regularization are selected in `inner_folds`
    folds.

    The systems `best-fifth` and `every-text` report the hearers' accuracy (`right`) on the fifth of each target's texts
    with the highest predicted `success`, and on all its texts. They require `data` to be a directory that a listener
    can be trained on, like those in `listener_data`.
    """

    data: str
    listener_data: tuple[str, ...] = ()
    folds: FoldCount = 10
    inner_folds: FoldCount = 5


def evaluate_systems(settings: Settings, context: ExperimentContext) -> Iterator[ResultRow]:
    """Yield a cross-validated row for each model and trial, then the rows of `best-fifth` and `every-text`."""
    examples = build_examples(read_trials(context.resolve_input_path(settings.data)), load_lexicon())
    groups = [example.group for example in examples]
    if any("simulated" in example.trial.extra for example in examples):
        context.add_remark("Some or all of these hearers are simulated.")
    context.add_remark(
        f"{len(examples):,} trials in {len(set(groups))} groups; each fold's classes split at its training median."
    )
    folds = list(split_grouped_folds(groups, settings.folds, settings.seed))
    for fold_number, (train_indices, test_indices) in enumerate(context.track_progress(folds, "folds"), 1):
        train_examples = [examples[index] for index in train_indices]
        test_examples = [examples[index] for index in test_indices]
        for system in (name for name in settings.systems if name in (*_MODEL_VARIANTS, "majority")):
            for index, prediction in zip(
                test_indices, _fit_and_predict(system, train_examples, test_examples, settings), strict=True
            ):
                metrics = {"accuracy": float(prediction.is_correct), "log-loss": round(prediction.log_loss, 6)}
                detail = {
                    "fold": fold_number,
                    "probability": round(prediction.probability, 6),
                    "successful": prediction.label,
                }
                target = f"{examples[index].trial.scene.id}/{examples[index].trial.target}"
                yield ResultRow(system, str(index + 1), groups[index], metrics, detail=detail, crossed=target)
    if not {"best-fifth", "every-text"}.isdisjoint(settings.systems):
        yield from (row for row in _evaluate_text_ranking(settings, context) if row.system in settings.systems)


def _evaluate_text_ranking(settings: Settings, context: ExperimentContext) -> Iterator[ResultRow]:
    """Yield a `best-fifth` and an `every-text` row for each target, using a listener fitted without its group."""
    corpora = find_corpora([context.resolve_input_path(name) for name in (settings.data, *settings.listener_data)])
    speaker = Speaker()
    utterances = [
        utterance
        for corpus in corpora
        for utterance in context.track_progress(iter_parsed_utterances(corpus, speaker), corpus.name)
    ]
    trainer = ListenerTrainer(utterances, settings.seed)
    tested_indices = [index for index, utterance in enumerate(utterances) if utterance.hearer_outcomes]
    if not tested_indices:
        raise InputError(f"{settings.data}: its texts have no column clicks, which says what hearers chose")
    for _, test_indices in context.track_progress(
        split_grouped_folds([utterances[index].group for index in tested_indices], settings.inner_folds, settings.seed),
        "listeners",
    ):
        held_out_indices = {tested_indices[index] for index in test_indices}
        listener = trainer.fit_listener([index for index in range(len(utterances)) if index not in held_out_indices])
        by_target: dict[tuple[str, str], list[ParsedUtterance]] = defaultdict(list)
        for utterance in (utterances[index] for index in sorted(held_out_indices)):
            by_target[utterance.group, utterance.target_id].append(utterance)
        for (group, target_id), target_utterances in by_target.items():
            best_utterances = sorted(target_utterances, key=partial(predict_success, listener), reverse=True)[
                : max(1, len(target_utterances) // 5)
            ]
            for system, selected_utterances in ("best-fifth", best_utterances), ("every-text", target_utterances):
                yield ResultRow(
                    system,
                    f"{group} {target_id}",
                    group,
                    {"right": fmean(fmean(utterance.hearer_outcomes) for utterance in selected_utterances)},
                )


def _fit_and_predict(
    system: str, train_examples: list[TrialExample], test_examples: list[TrialExample], settings: Settings
) -> list[Prediction]:
    """Fit the model named `system` to `train_examples`, and return its prediction for each of `test_examples`."""
    if system == "majority":
        median, labels = split_at_median(train_examples)
        return [Prediction(float(labels.mean()), (example.successfulness or 0) > median) for example in test_examples]
    features, context_only = _MODEL_VARIANTS[system]
    recipe = Recipe(features=features, context_only=context_only, folds=settings.inner_folds, seed=settings.seed)
    costs = MaxentCosts(fit_type_costs(train_examples, recipe))
    return [predict_example(costs, example)[0] for example in test_examples]
