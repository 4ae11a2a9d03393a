"""Trains one cost table from speakers' choices and hearers' outcomes. Held-out scenes set their rate and the limits."""

from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from msgspec import structs
from numpy.typing import NDArray
from tqdm import tqdm

from solver.api.speaker import Speaker
from solver.common.errors import InputError
from solver.costs.fixed_costs import Table
from solver.costs.image_features import SURPRISAL_TRAIT, SURPRISAL_UNIT
from solver.costs.model_file import BIAS_FEATURE, MODEL_FORMAT_VERSION, Model
from solver.costs.type_weights import build_hearer_table, round_cost
from solver.formats.lexicon_file import LexiconSource
from solver.learning.description_choices import CostKey, TargetChoices, iter_target_choices
from solver.learning.description_model import DescriptionModel, Vector, to_cost_vector
from solver.learning.folds import assign_consecutive_groups, split_grouped_folds
from solver.learning.maxent import DEFAULT_FOLD_COUNT, DesignMatrix, fit_regression
from solver.learning.parsed_utterances import CorpusUtterance, PhotographSample, find_corpora, iter_corpus_utterances
from solver.learning.provenance import compute_source_checksums, get_package_versions
from solver.learning.training import train
from solver.learning.type_costs import Recipe

MIN_TEXT_COUNT = 50
# The candidate factors on hearers' log-odds of failure, when they are added to speakers' costs.
HEARER_RATES = (0.0, 0.25, 0.5, 1.0, 2.0, 3.0)
# Each limit admits this fraction of the descriptions that people gave and that no hearer got wrong.
QUANTILE_BY_LIMIT = {"limit": 0.999, "step_limit": 0.95, "small_limit": 0.975}
# `confirmation_margin` is the amount by which this fraction of those descriptions at most exceed the cheapest one.
# On Nr3D, about as many of the resulting texts then have a second modifier as people's do.
CONFIRMATION_MARGIN_QUANTILE = 0.85
# With fewer texts, so high a quantile is unreliable, and no limit is set.
MIN_LIMIT_TEXT_COUNT = 1_000
# The outcomes are modelled only if each of them occurs this often, in at least two scenes.
_MIN_OUTCOME_COUNT = 20
_OUTCOME_PRIOR_VARIANCES = (0.003, 0.01, 0.03, 0.1, 0.3)


class FittedCosts(NamedTuple):
    """A complete cost `table`, the `hearer_rate` that was chosen for it, and its held-out `scores`."""

    table: Table
    hearer_rate: float
    scores: dict[str, float]


def train_descriptions(
    data: str | Path | Iterable[str | Path],
    *,
    hearers: Sequence[str | Path] = (),
    fixed: Table | None = None,
    folds: int = DEFAULT_FOLD_COUNT,
    seed: int = 0,
    lexicon: LexiconSource = "english",
    credit: str | None = None,
    image: Path | None = None,
    sample: int | None = None,
    vision_model: str | Path | None = None,
) -> Model:
    """Train the costs of constructs, landmarks and traits on the corpora in `data`.

    A corpus is a directory, or a scene file followed by a file of texts with targets. `hearers` are logs of timed
    trials, which also give the model its `probability`. `fixed` has the costs that are not learned. `folds` and `seed`
    control the cross-validation, and `credit` is recorded in the provenance. `image` has the scenes' photographs.
    A random `sample` of that many of them is also read with `vision_model`, so that its words get costs.
    """
    if (sample is not None or vision_model) and not (image and sample and sample > 0):
        raise InputError("a vision model needs image, the directory of the photographs, and a positive sample of them")
    corpora = find_corpora([Path(path) for path in ([data] if isinstance(data, str | Path) else data)])
    recipe, speaker = Recipe(features=(), folds=folds, seed=seed), Speaker("equal", lexicon)
    hearer_model = train(hearers, recipe, lexicon=lexicon) if hearers else None
    choices: list[TargetChoices] = []
    for corpus in corpora:
        utterances: Iterable[CorpusUtterance] = iter_corpus_utterances(
            corpus, speaker, PhotographSample(image) if image else None
        )
        if image and sample:
            vision_speaker = Speaker("equal", lexicon, vision=True, vision_model=vision_model)
            sampled = [*iter_corpus_utterances(corpus, vision_speaker, PhotographSample(image, sample, seed))]
            sampled_groups = {utterance.group for utterance in sampled}
            utterances = chain(sampled, (other for other in utterances if other.group not in sampled_groups))
        choices += iter_target_choices(tqdm(utterances, "texts", leave=False, disable=None))
    table, hearer_rate, scores = fit_description_costs(choices, fixed, hearer_model, folds, seed)
    provenance: dict[str, Any] = {"credit": credit} if credit else {}
    provenance |= {
        "data": compute_source_checksums(path for corpus in corpora for path in corpus),
        "texts": sum(len(target.texts) for target in choices),
        "targets": len(choices),
        "folds": folds,
        "seed": seed,
        "versions": get_package_versions("scikit-learn", "scipy"),
    }
    if sample:
        provenance["sample"] = sample
    if hearer_model:
        provenance["hearers"] = {name: hearer_model.provenance[name] for name in ("data", "trials", "findings")}
        scores |= {f"hearer-{name}": score for name, score in hearer_model.scores.items()}
    return Model(
        version=MODEL_FORMAT_VERSION,
        predicts="descriptions",
        provenance=provenance,
        scores=scores,
        weights=hearer_model.weights if hearer_model else {},
        fixed=table,
        settings={"hearer-rate": hearer_rate},
    )


def fit_description_costs(
    choices: Sequence[TargetChoices],
    fixed: Table | None = None,
    hearer_model: Model | None = None,
    folds: int = DEFAULT_FOLD_COUNT,
    seed: int = 0,
) -> FittedCosts:
    """Return `fixed` plus the costs of speakers in `choices`, plus a multiple of those of hearers.

    The hearers' costs come from the outcomes in `choices`, the weights of `hearer_model` and, in photographs, the
    position model's surprisal. Their rate is the largest whose held-out agreement with people is within one standard
    error of the best. Raises `InputError` if `choices` has fewer than MIN_TEXT_COUNT texts.
    """
    texts = [text for target in choices for text in target.texts]
    if len(texts) < MIN_TEXT_COUNT:
        raise InputError(
            f"{len(texts)} texts single out a target that has other descriptions too; {MIN_TEXT_COUNT} is the least"
        )
    model = DescriptionModel(choices, fixed or Table())
    hearer_table = Table(traits={SURPRISAL_TRAIT: SURPRISAL_UNIT})
    hearer_table = hearer_table.add_table(build_hearer_table(hearer_model)) if hearer_model else hearer_table
    predicted_costs = to_cost_vector(hearer_table, model.keys)
    groups = [choices[index].group for index in model.text_targets.tolist()]
    groups = groups if len(set(groups)) > 1 else assign_consecutive_groups(len(groups))
    is_resolved = np.array([text.is_correct is not False for text in texts])

    def fit_costs_by_rate(is_training_text: NDArray[np.bool_], initial_costs: Vector | None) -> list[Vector]:
        """Return the costs for each of HEARER_RATES, fitted to the texts in the mask `is_training_text`."""
        speaker_costs = model.fit_costs(is_training_text, initial_costs)
        outcome_costs = _fit_outcome_costs(model, choices, speaker_costs, is_training_text, groups)
        hearer_costs = (predicted_costs + outcome_costs) * ~model.is_fixed
        return [np.maximum(0, speaker_costs + rate * hearer_costs) for rate in HEARER_RATES]

    costs_by_rate = fit_costs_by_rate(np.ones(len(texts), bool), None)
    text_costs, optimal_costs, probabilities = np.zeros((3, len(HEARER_RATES), len(texts)))
    for train_indices, test_indices in split_grouped_folds(groups, folds, seed):
        for index, costs in enumerate(fit_costs_by_rate(np.isin(range(len(texts)), train_indices), costs_by_rate[0])):
            held_out = (*model.compute_text_costs(costs), model.compute_text_probabilities(costs))
            for results, values in zip((text_costs, optimal_costs, probabilities), held_out, strict=True):
                results[index, test_indices] = values[test_indices]
    weights = model.text_weights * (is_resolved if is_resolved.any() else 1)
    rate_index = _select_rate_index(text_costs <= optimal_costs, weights, groups)
    limits = Table(generic_head=False)
    if weights.sum() >= MIN_LIMIT_TEXT_COUNT:
        quantiles = [*QUANTILE_BY_LIMIT.values()]
        limit_costs = np.quantile(text_costs[rate_index], quantiles, weights=weights, method="inverted_cdf")
        limits = structs.replace(limits, **dict(zip(QUANTILE_BY_LIMIT, map(round_cost, limit_costs), strict=True)))
        excess_costs = text_costs[rate_index] - optimal_costs[rate_index]
        margin = np.quantile(excess_costs, CONFIRMATION_MARGIN_QUANTILE, weights=weights, method="inverted_cdf")
        limits = structs.replace(limits, confirmation_margin=round_cost(margin))
    if CostKey("traits", SURPRISAL_TRAIT) not in model.keys:
        limits = structs.replace(limits, small_limit=None)
    uniform_probabilities = model.compute_uniform_probabilities()
    scores = {
        "agreement": np.average(text_costs[rate_index] <= optimal_costs[rate_index], weights=weights),
        "log-loss": -np.average(np.log(probabilities[rate_index]), weights=weights),
        "uniform-agreement": np.average(uniform_probabilities, weights=weights),
        "uniform-log-loss": -np.average(np.log(uniform_probabilities), weights=weights),
    }
    return FittedCosts(
        limits.add_table(model.to_table(costs_by_rate[rate_index])),
        HEARER_RATES[rate_index],
        {name: round(float(score), 4) for name, score in scores.items()},
    )


def _fit_outcome_costs(
    model: DescriptionModel,
    choices: Sequence[TargetChoices],
    speaker_costs: Vector,
    is_training_text: NDArray[np.bool_],
    groups: Sequence[str],
) -> Vector:
    """Return what each key of `model` adds to the log-odds that a hearer chooses a wrong object.

    This is the success model of Garoufi and Koller (2011), with the number of distractors as its context feature. The
    result is zero if the texts in the mask `is_training_text` have too few outcomes.
    """
    outcomes = [text.is_correct for target in choices for text in target.texts]
    rows = [row for row, outcome in enumerate(outcomes) if outcome is not None and is_training_text[row]]
    labels, row_groups = np.array([outcomes[row] for row in rows], bool), [groups[row] for row in rows]
    costs = np.zeros(len(model.keys))
    if min(labels.sum(), (~labels).sum()) < _MIN_OUTCOME_COUNT or len(set(row_groups)) < 2:
        return costs
    # There are too few wrong answers to give each landmark noun a weight.
    columns = np.flatnonzero(model.is_learned & [key.section != "nouns" for key in model.keys])
    distractor_counts = np.array([target.distractor_count for target in choices])[model.text_targets[rows]]
    features = model.compute_text_features(speaker_costs)[rows][:, columns].toarray()
    # A large constant makes the intercept's prior negligible.
    matrix = np.column_stack([features, np.full(len(rows), 100), np.log1p(distractor_counts)])
    names = [("keys", str(column)) for column in columns] + [("context", BIAS_FEATURE), ("context", "distractors")]
    weights = fit_regression(DesignMatrix(matrix, names, labels, row_groups), _OUTCOME_PRIOR_VARIANCES).weights
    costs[columns] = list(weights["keys"].values())
    return costs


def _select_rate_index(agreements: NDArray[np.bool_], weights: Vector, groups: Sequence[str]) -> int:
    """Return the last row of `agreements` whose weighted mean is within one standard error of the best row's.

    There is a column for each text. The standard error treats the texts of each of `groups` as one cluster.
    """
    means = np.average(agreements, axis=1, weights=weights)
    residuals = (agreements[means.argmax()] - means.max()) * weights / weights.sum()
    standard_error = np.linalg.norm(np.bincount(np.unique(groups, return_inverse=True)[1], residuals))
    return int(np.flatnonzero(means >= means.max() - standard_error)[-1])
