"""Trains the model of which entries people choose, from a corpus of their descriptions."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

import msgspec

from solver.common.errors import InputError
from solver.costs.entry_costs import (
    SHARED_ROW,
    SPEAKER_ROW_PREFIX,
    UNMODELED_ENTRY_COST,
    EntrySettings,
    build_feature_rows,
)
from solver.costs.entry_features import EntryCandidate, list_candidate_choices
from solver.costs.fixed_costs import Table
from solver.costs.habits import SpeakerHabits, record_decisions, resolve_target_domain
from solver.costs.history import Earlier, History
from solver.costs.model_file import MODEL_FORMAT_VERSION, Model
from solver.formats.corpus import read_corpus, select_speaker_trials
from solver.formats.corpus_trial import CorpusTrial
from solver.formats.lexicon_file import LexiconSource, load_lexicon
from solver.language.choices import Choice, canonicalize_choices, compute_max_depth
from solver.language.lexicon.base import Lexicon
from solver.learning.maxent import DEFAULT_FOLD_COUNT, Example, RegressionResult, fit_regression
from solver.learning.provenance import compute_source_checksums, get_package_versions

PRIOR_VARIANCES = (0.03, 0.1, 0.3, 1.0)
# Only this many of a speaker's nearest trials are used, so that training time is linear in the corpus size.
MAX_HISTORY_TRIAL_COUNT = 50

# Corpora annotate only nouns, attributes and relations. Other constructs stay available at a high fixed cost.
_FIXED_COSTS = Table(
    constructs=dict.fromkeys(
        ("extreme", "deictic", "ordinal", "comparison", "negation", "between"), UNMODELED_ENTRY_COST
    )
    | {"indefinite": 0.01},
    entries={"relation": UNMODELED_ENTRY_COST},
)

FeatureRows = dict[str, dict[str, float]]


class CorpusChoices:
    """The candidate choices of each of `trials`, and which of them the speaker made, by trial index.

    Landmarks are nested up to `depth`, which defaults to the greatest depth in `trials`.
    """

    def __init__(self, trials: Sequence[CorpusTrial], lexicon: Lexicon, depth: int | None = None) -> None:
        """List the candidate choices for the target of each of `trials`, and record which ones its speaker made.

        `lexicon` interprets the scenes. `depth` is the maximum landmark depth, by default the greatest in `trials` and
        at least 1.
        """
        self.trials = trials
        self.depth = depth or max(1, compute_max_depth(choice for trial in trials for choice in trial.said))
        candidates_by_scene: dict[int, list[EntryCandidate]] = {}
        self.trial_decisions: list[Earlier] = []
        self._trial_indices_by_speaker: dict[str, list[int]] = defaultdict(list)
        self._feature_cache: dict[tuple[int, bool], tuple[list[int], list[FeatureRows]]] = {}
        for trial_index, trial in enumerate(trials):
            if id(trial.scene) not in candidates_by_scene:
                candidates_by_scene[id(trial.scene)] = list_candidate_choices(
                    *resolve_target_domain(trial.scene, lexicon), self.depth
                )
            self.trial_decisions.append(
                record_decisions(candidates_by_scene[id(trial.scene)], canonicalize_choices(trial.said, lexicon))
            )
            self._trial_indices_by_speaker[trial.speaker].append(trial_index)

    def find_history_indices(
        self, trial_index: int, allowed_indices: set[int] | None = None, previous_only: bool = False
    ) -> list[int]:
        """Return the indices of the same speaker's trials of other items, the nearest to `trial_index` last.

        `allowed_indices`, if given, restricts the result. With `previous_only`, only trials that precede this one in
        the session are included. At most `MAX_HISTORY_TRIAL_COUNT` indices are returned.
        """
        trials, trial = self.trials, self.trials[trial_index]
        history_indices = [
            index
            for index in self._trial_indices_by_speaker[trial.speaker]
            if trials[index].item != trial.item and (allowed_indices is None or index in allowed_indices)
        ]
        history_indices = [index for index in history_indices if not previous_only or trials[index].order < trial.order]
        history_indices.sort(
            key=lambda index: (abs(trials[index].order - trial.order), trials[index].order), reverse=True
        )
        return history_indices[-MAX_HISTORY_TRIAL_COUNT:]

    def build_history(self, trial_indices: Iterable[int]) -> History:
        return History(earlier=tuple(self.trial_decisions[index] for index in trial_indices))

    def get_decision_features(self, trial_index: int, history_indices: list[int]) -> list[FeatureRows]:
        """Return the features of each decision of a trial, given the speaker's trials at `history_indices`.

        The result is cached, because most folds request the same history.
        """
        key = trial_index, bool(history_indices)
        if key not in self._feature_cache or self._feature_cache[key][0] != history_indices:
            habits = SpeakerHabits(self.build_history(history_indices).earlier) if history_indices else None
            self._feature_cache[key] = (
                history_indices,
                [build_feature_rows(candidate, habits) for candidate, _ in self.trial_decisions[trial_index].decisions],
            )
        return self._feature_cache[key][1]

    def get_target_values(self, trial_index: int) -> list[Choice]:
        """Return the noun and attribute values of the target of the trial at `trial_index`."""
        candidate_choices = (candidate.choice for candidate, _ in self.trial_decisions[trial_index].decisions)
        return [choice for choice in candidate_choices if not compute_max_depth([choice])]


def train(
    paths: Sequence[str | Path],
    speaker: str | None = None,
    seed: int = 0,
    lexicon: LexiconSource = "english",
    folds: int = DEFAULT_FOLD_COUNT,
) -> Model:
    """Train a model for `Speaker(costs=...)` on the corpora at `paths`.

    With a `speaker`, the model stores that speaker's choices and adapts to them. `folds` and `seed` control the
    cross-validation that selects the regularization.
    """
    trials, lexicon = read_corpus(paths), load_lexicon(lexicon)
    speaker_trials = select_speaker_trials(trials, speaker)[-MAX_HISTORY_TRIAL_COUNT:] if speaker is not None else []
    choices = CorpusChoices(trials, lexicon)
    model = fit_entry_model(choices, range(len(trials)), folds, seed)
    if speaker_trials and SPEAKER_ROW_PREFIX + SHARED_ROW not in model.weights:
        raise InputError("speaker: to follow one, the corpus needs two speakers who each describe several items")
    speaker_settings = (
        {"speaker": msgspec.to_builtins(CorpusChoices(speaker_trials, lexicon, choices.depth).trial_decisions)}
        if speaker_trials
        else {}
    )
    provenance = {
        "data": compute_source_checksums(map(Path, paths)),
        "trials": len(trials),
        "speakers": len({trial.speaker for trial in trials}),
        "folds": folds,
        "seed": seed,
        "versions": get_package_versions("scikit-learn"),
    }
    return msgspec.structs.replace(
        model, provenance=provenance | model.provenance, settings=model.settings | speaker_settings
    )


def fit_entry_model(
    choices: CorpusChoices, trial_indices: Sequence[int], folds: int, seed: int, previous_only: bool = False
) -> Model:
    """Fit a model to the trials at `trial_indices`, with weight rows for an unknown and for a known speaker.

    With `previous_only`, a speaker's history consists of previous trials only, as in an ongoing session.
    """
    trials, allowed_indices = choices.trials, set(trial_indices)
    relation_depths = {
        choice.depth for index in trial_indices for choice in trials[index].said if choice.name == "relation"
    }
    has_multiple_speakers = len({trials[index].speaker for index in trial_indices}) > 1

    def build_trial_examples(index: int, history_indices: list[int]) -> list[Example]:
        group = trials[index].speaker if has_multiple_speakers else str(index)
        return [
            Example(features, is_chosen, group)
            for (candidate, is_chosen), features in zip(
                choices.trial_decisions[index].decisions,
                choices.get_decision_features(index, history_indices),
                strict=True,
            )
            if candidate.choice.name != "relation" or candidate.choice.depth in relation_depths
        ]

    examples_by_prefix = {"": [build_trial_examples(index, []) for index in trial_indices]}
    history_by_trial = {
        index: history_indices
        for index in trial_indices
        if (history_indices := choices.find_history_indices(index, allowed_indices, previous_only))
    }
    if len({trials[index].speaker for index in history_by_trial}) > 1:
        examples_by_prefix["speaker-"] = [
            build_trial_examples(index, history_indices) for index, history_indices in history_by_trial.items()
        ]
    weights: dict[str, dict[str, float]] = {}
    scores: dict[str, float] = {}
    threshold_logits, variances = [], []
    for prefix, examples_by_trial in examples_by_prefix.items():
        regression = fit_regression(
            [example for trial_examples in examples_by_trial for example in trial_examples],
            PRIOR_VARIANCES,
            folds,
            seed,
        )
        weights |= regression.weights
        metrics = {"accuracy": regression.accuracy, "log-loss": regression.log_loss}
        scores |= {prefix + name: round(value, 4) for name, value in metrics.items() if value is not None}
        variances.append(regression.variance)
        threshold_logits.append(_compute_dice_threshold_logit(regression, examples_by_trial))
    settings = msgspec.to_builtins(EntrySettings(threshold_logits[0], threshold_logits[-1]))
    return Model(
        version=MODEL_FORMAT_VERSION,
        predicts="entries",
        provenance={"variances": variances},
        scores=scores,
        weights=weights,
        fixed=_FIXED_COSTS,
        settings=settings,
    )


def _compute_dice_threshold_logit(
    regression: RegressionResult, examples_by_trial: Sequence[Sequence[Example]]
) -> float:
    """Return the decision threshold that maximizes Dice on `examples_by_trial`, as log-odds against inclusion.

    Dice is maximized by including each entry whose probability exceeds half the attained Dice score, not 0.5.
    """
    dice_numerator = dice_denominator = 0
    for example in (example for trial_examples in examples_by_trial for example in trial_examples):
        features = example.features.items()
        is_predicted = (
            sum(
                [
                    regression.weights[row][name] * value
                    for row, row_features in features
                    for name, value in row_features.items()
                ]
            )
            < 0
        )
        dice_numerator += 2 * (is_predicted and example.label)
        dice_denominator += is_predicted + example.label
    threshold = max(dice_numerator / dice_denominator, 0.5) / 2
    return round(math.log((1 - threshold) / threshold), 4)
