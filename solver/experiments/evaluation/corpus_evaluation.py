"""Compares each system's selections and texts with people's, on a corpus of descriptions.

Every system is cross-validated. Folds are grouped by speaker, so a system named `...-speaker` knows the test speaker
only from that speaker's descriptions of other items. For a system whose name ends in `-by-item`, folds are grouped by
item instead, so the training data has nothing about the test item.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta

from solver.common import resources
from solver.common.errors import InputError, check_names
from solver.experiments.config import ExperimentConfig, FoldCount
from solver.experiments.context import ExperimentContext, ResultRow, Score
from solver.experiments.evaluation import corpus_scoring
from solver.experiments.evaluation.corpus_scoring import TEXT_METRICS, TrialScorer
from solver.experiments.evaluation.corpus_systems import SYSTEMS_BY_NAME, FoldModels, TrainingOptions
from solver.experiments.evaluation.metrics import compute_bleu
from solver.formats.corpus import read_corpus
from solver.formats.corpus_trial import CorpusTrial
from solver.formats.lexicon_file import load_lexicon
from solver.language.lexicon.base import Lexicon
from solver.learning.entry_choice import CorpusChoices
from solver.learning.folds import split_grouped_folds

SYSTEMS = tuple(SYSTEMS_BY_NAME)
METRICS = corpus_scoring.METRICS


class Settings(ExperimentConfig, frozen=True, kw_only=True):
    """The settings of a `corpus` experiment.

    `subsets` and `exclude` are trial tags. With `separately`, each corpus has its own folds and models. `lexicon` is a
    built-in name, or a file under --data.
    """

    corpora: Annotated[tuple[str, ...], Meta(min_length=1)]
    lexicon: str = "english"
    subsets: tuple[str, ...] = ("all",)
    exclude: tuple[str, ...] = ()
    separately: bool = False
    folds: FoldCount = 10
    item_folds: FoldCount = 10
    inner_folds: FoldCount = 3


class _FoldSplit(NamedTuple):
    """One fold of the trial pool at `pool_index`. It is grouped by item if `by_item`, and otherwise by speaker."""

    pool_index: int
    by_item: bool
    train_indices: list[int]
    test_indices: list[int]


class _FoldEvaluator(NamedTuple):
    """The picklable state that a worker process needs to evaluate the systems on any fold."""

    pools: list[CorpusChoices]
    settings: Settings
    lexicon: Lexicon

    def evaluate_fold(self, split: _FoldSplit) -> list[ResultRow]:
        """Train the systems that use the grouping of `split`, and return a row for each system and test trial."""
        settings, choices, rows = self.settings, self.pools[split.pool_index], []
        systems = [SYSTEMS_BY_NAME[name] for name in settings.systems if SYSTEMS_BY_NAME[name].by_item == split.by_item]
        learns_wordings = any(metric in TEXT_METRICS for metric in settings.metrics)
        models = FoldModels(
            choices,
            split.train_indices,
            TrainingOptions(self.lexicon, settings.inner_folds, settings.seed, learns_wordings),
        )
        for trial_index in split.test_indices:
            trial = choices.trials[trial_index]
            scorer = TrialScorer(trial, self.lexicon, choices.depth, settings.metrics)
            subsets = tuple(name for name in settings.subsets if name == "all" or name in trial.tags)
            for system, output in zip(systems, models.run_systems(systems, trial_index), strict=True):
                metrics, detail = scorer.score_output(output)
                rows.append(
                    ResultRow(str(system), trial.id, trial.speaker, metrics, subsets, detail, crossed=trial.item)
                )
        return rows


def evaluate_systems(settings: Settings, context: ExperimentContext) -> Iterator[ResultRow | Score]:
    """Yield a row for each system and trial, followed by the BLEU scores if `settings.metrics` has `bleu`."""
    is_built_in = settings.lexicon in resources.list_builtin_configs("lexicons")
    lexicon = load_lexicon(settings.lexicon if is_built_in else context.resolve_input_path(settings.lexicon))
    pools = _load_trial_pools(settings, context)
    context.add_remark("Intervals resample both the speakers and the items.")
    evaluator = _FoldEvaluator([CorpusChoices(trials, lexicon) for trials in pools], settings, lexicon)
    rows = [
        row
        for fold_rows in context.map_tasks(evaluator.evaluate_fold, list(_iter_fold_splits(pools, settings)), "folds")
        for row in fold_rows
    ]
    yield from rows
    if "bleu" in settings.metrics:
        yield from _iter_bleu_scores(rows)


def _load_trial_pools(settings: Settings, context: ExperimentContext) -> list[list[CorpusTrial]]:
    """Return the lists of trials that share folds and models: one per corpus if `settings.separately`, otherwise one.

    Trials with an excluded tag are dropped. Raises `InputError` for an unknown tag or a duplicate trial id.
    """
    corpora = [read_corpus(context.resolve_input_path(name)) for name in settings.corpora]
    tags = {tag for corpus in corpora for trial in corpus for tag in trial.tags}
    check_names("subsets", settings.subsets, ["all", *sorted(tags)])
    check_names("exclude", settings.exclude, sorted(tags))
    corpora = [[trial for trial in corpus if trial.tags.isdisjoint(settings.exclude)] for corpus in corpora]
    all_trials, trial_ids = [trial for corpus in corpora for trial in corpus], set()
    for trial in all_trials:
        if trial.id in trial_ids:
            raise InputError(f'corpora: two trials have the id "{trial.id}"')
        trial_ids.add(trial.id)
    return corpora if settings.separately else [all_trials]


def _iter_fold_splits(pools: Sequence[Sequence[CorpusTrial]], settings: Settings) -> Iterator[_FoldSplit]:
    """Yield the folds of each of `pools`, for each grouping (by speaker or by item) that a configured system uses."""
    for pool_index, trials in enumerate(pools):
        for by_item in sorted({SYSTEMS_BY_NAME[name].by_item for name in settings.systems}):
            groups = [trial.item if by_item else trial.speaker for trial in trials]
            for train_indices, test_indices in split_grouped_folds(
                groups, settings.item_folds if by_item else settings.folds, settings.seed
            ):
                yield _FoldSplit(pool_index, by_item, train_indices, test_indices)


def _iter_bleu_scores(rows: Sequence[ResultRow]) -> Iterator[Score]:
    """Yield the corpus BLEU of `rows` for each system and subset. It is not a mean over trials, so has no interval."""
    text_pairs: dict[tuple[str, str], list[tuple[str, str]]] = defaultdict(list)
    for row in rows:
        for subset in row.subsets if "text" in row.detail and row.detail["human-text"] else ():
            text_pairs[row.system, subset].append((row.detail["text"], row.detail["human-text"]))
    for (system, subset), pairs in text_pairs.items():
        yield Score(system, subset, "bleu", compute_bleu(*zip(*pairs, strict=True)), len(pairs))
