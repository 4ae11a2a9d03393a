"""Trains an attribute-type cost model from logs or corpora, with its held-out scores and provenance."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from msgspec import structs
from tqdm import tqdm

from solver.common.errors import InputError, check_names
from solver.costs.context import FEATURE_SCOPES
from solver.costs.fixed_costs import Table
from solver.costs.model_file import Model
from solver.formats.lexicon_file import LexiconSource, load_lexicon
from solver.formats.log import Trial
from solver.formats.trial_loader import read_trials
from solver.learning.effect_report import HeldOutPredictions, build_effect_report
from solver.learning.examples import Grouping, TrialExample, build_examples
from solver.learning.provenance import compute_source_checksums, get_package_versions
from solver.learning.type_costs import Recipe, fit_type_costs, iter_fold_models, predict_example, split_at_median

MIN_TRIAL_COUNT = 20
MAX_TRIAL_COUNT = 200_000

TrialSource = str | Path | Trial


def train(
    data: TrialSource | Iterable[TrialSource],
    recipe: Recipe = Recipe(),  # noqa: B008
    *,
    group_by: Grouping = "hearer",
    fixed: Table | None = None,
    lexicon: LexiconSource = "english",
    credit: str | None = None,
) -> Model:
    """Train the model that `recipe` specifies on the files or trials in `data`.

    The model's scores come from cross-validation grouped by `group_by`, with the whole fit repeated in each fold.
    `fixed` is a table of costs to add to the learned ones, and `credit` is recorded in the provenance.
    """
    sources = [data] if isinstance(data, str | Path | Trial) else list(data)
    requires_timing = recipe.predicts == "success"
    trials = [
        trial
        for source in sources
        for trial in ([source] if isinstance(source, Trial) else read_trials(source, requires_timing))
    ]
    paths = [Path(source) for source in sources if not isinstance(source, Trial)]
    if requires_timing and any(trial.outcome is None or trial.time is None for trial in trials):
        raise InputError("a trial has no outcome or no time; without hearers, predict types")
    if len(trials) > MAX_TRIAL_COUNT:
        raise InputError(f"{len(trials):,} trials is more than the limit of {MAX_TRIAL_COUNT:,}")
    click_trials = [trial for trial in trials if not trial.is_keyboard_input] if requires_timing else trials
    examples = build_examples(click_trials or trials, load_lexicon(lexicon), group_by)
    _validate_training_input(examples, recipe, ", ".join(map(str, paths)) or "trials")
    provenance: dict[str, Any] = {"credit": credit} if credit else {}
    if any("simulated" in trial.extra for trial in trials):
        provenance["simulated"] = "some or all of the hearers were simulated"
    provenance |= {
        "data": compute_source_checksums(paths),
        "trials": len(examples),
        "groups": len({example.group for example in examples}),
        "folds": recipe.folds,
        "seed": recipe.seed,
        "versions": get_package_versions("scikit-learn"),
    }
    model = fit_type_costs(examples, recipe)
    prefix, baseline_recipe = _build_baseline_recipe(recipe)
    predictions = _predict_held_out(examples, recipe, "scores")
    baseline_predictions = _predict_held_out(examples, baseline_recipe, f"{prefix}scores")
    findings = build_effect_report(model, examples, predictions, baseline_predictions)
    if keyboard_count := len(trials) - len(examples):
        findings.append(f"Left out, since their times are not those of clicks: {keyboard_count:,} trials by keyboard.")
    scores = _compute_scores(predictions) | _compute_scores(baseline_predictions, prefix)
    return structs.replace(model, provenance=provenance | {"findings": findings}, scores=scores, fixed=fixed or Table())


def _validate_training_input(examples: Sequence[TrialExample], recipe: Recipe, source_name: str) -> None:
    """Raise `InputError` if `examples` are too few or of one class, or `recipe` has an invalid setting."""
    if examples and recipe.predicts == "success":
        split_at_median(examples)
    if len(examples) < MIN_TRIAL_COUNT:
        raise InputError(
            f"{source_name}: {len(examples)} trials are too few to cross-validate; {MIN_TRIAL_COUNT} is the least"
        )
    if recipe.folds < 2:
        raise InputError(f"folds: {recipe.folds} is fewer than 2")
    check_names("scopes", recipe.scopes or [""], FEATURE_SCOPES)
    check_names(
        "features",
        recipe.features or (),
        sorted({name for example in examples for name, _ in example.context_features}),
    )


def _predict_held_out(examples: Sequence[TrialExample], recipe: Recipe, progress_label: str) -> HeldOutPredictions:
    """Return the predictions for each of `examples` by a model that was fitted without its fold."""
    fold_count = min(recipe.folds, len({example.group for example in examples}))
    predictions_by_index = {
        index: predict_example(costs, examples[index])
        for costs, test_indices in tqdm(
            iter_fold_models(examples, recipe, fold_count), progress_label, fold_count, leave=False, disable=None
        )
        for index in test_indices
    }
    return [predictions_by_index[index] for index in range(len(examples))]


def _compute_scores(held_out_predictions: HeldOutPredictions, prefix: str = "") -> dict[str, float]:
    """Return the mean accuracy and log loss of `held_out_predictions`, under names that start with `prefix`."""
    predictions = [prediction for example_predictions in held_out_predictions for prediction in example_predictions]
    return {
        f"{prefix}accuracy": round(fmean(prediction.is_correct for prediction in predictions), 4),
        f"{prefix}log-loss": round(fmean(prediction.log_loss for prediction in predictions), 4),
    }


def _build_baseline_recipe(recipe: Recipe) -> tuple[str, Recipe]:
    """Return the score prefix and the recipe of the baseline against which `recipe` is evaluated.

    The baseline of a `success` model ignores the description, and that of a `types` model ignores the context.
    """
    if recipe.predicts == "success":
        return "context-only-", structs.replace(recipe, context_only=True)
    return "no-context-", structs.replace(recipe, features=())
