"""The systems of a corpus experiment, each trained only on the training trials of one fold."""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import Literal, NamedTuple

from msgspec import structs

from solver.api.describer import Describer
from solver.api.speaker import Speaker
from solver.costs.entry_costs import EntryCosts
from solver.experiments import published
from solver.experiments.published import Baseline, BaselineParameters, remove_unshared_locations
from solver.formats.corpus_trial import CorpusTrial
from solver.language.choices import compute_max_depth, extract_choices
from solver.language.lexicon.base import Lexicon
from solver.language.syntax.description import Phrase
from solver.learning.best_scoring import fit_best_scoring_wordings
from solver.learning.entry_choice import CorpusChoices, fit_entry_model
from solver.learning.realiser import LearnedRealiser
from solver.scene.model import Scene

# The constructs that corpora annotate.
CORPUS_CONSTRUCTS = ("attribute", "relation", "indefinite")

HistoryMode = Literal["", "-speaker", "-earlier"]
_HISTORY_MODES: tuple[HistoryMode, ...] = ("", "-speaker", "-earlier")
_LEARNED_METHODS = ("learned", "realiser")
_REALISATION_ONLY_METHODS = ("bsc", "realiser")


class CorpusSystem(NamedTuple):
    """A method and the conditions under which it runs.

    `history_mode` selects which of the speaker's descriptions it receives: those of all other items (`-speaker`), those
    before the trial (`-earlier`), or none. With `any_location`, it may use a location that the hearer does not share.
    With `by_item`, the test item is absent from its training data.
    """

    method: str
    history_mode: HistoryMode
    any_location: bool
    by_item: bool

    def __str__(self) -> str:
        return self.method + self.history_mode + "-any-location" * self.any_location + "-by-item" * self.by_item


SYSTEMS_BY_NAME = {
    str(system := CorpusSystem(method, history_mode, any_location, by_item)): system
    for by_item in (False, True)
    for method in (*published.BASELINE_SYSTEMS, *_LEARNED_METHODS)
    for history_mode in (_HISTORY_MODES if method in _LEARNED_METHODS else _HISTORY_MODES[:1])
    for any_location in ((False,) if method in _REALISATION_ONLY_METHODS else (False, True))
}


class SystemOutput(NamedTuple):
    """A system's output for one trial.

    `has_selection` is false for a system that only realises. `text` is None for a system that only selects, and
    `description` is None if no description was found.
    """

    has_selection: bool
    description: Phrase | None = None
    text: str | None = None


class TrainingOptions(NamedTuple):
    """Options for training a fold. Without `learns_wordings`, the `learned` system uses the lexicon's wordings."""

    lexicon: Lexicon
    inner_fold_count: int
    seed: int
    learns_wordings: bool


class FoldModels:
    """The models of one fold, each trained on `train_indices` at first use."""

    def __init__(self, choices: CorpusChoices, train_indices: list[int], options: TrainingOptions) -> None:
        """Prepare one fold's models, to be trained with `options` on the trials of `choices` at `train_indices`."""
        self._choices = choices
        self._train_indices = train_indices
        self._options = options
        self._lexicon = options.lexicon
        self._train_trials = [choices.trials[index] for index in train_indices]
        self._train_index_set = set(train_indices)
        self._baselines: dict[tuple[str, bool], Baseline] = {}
        self._get_entry_model = cache(self._train_entry_model)

    def run_systems(self, systems: Sequence[CorpusSystem], trial_index: int) -> list[SystemOutput]:
        """Return the output of each of `systems` for the trial at `trial_index`.

        If the hearer shares all locations, `any_location` has no effect, so both variants share one run.
        """
        has_shared_locations = self._choices.trials[trial_index].scene.viewer != "none"
        effective_systems = [
            system._replace(any_location=False) if has_shared_locations else system for system in systems
        ]
        outputs = {system: self._run_system(system, trial_index) for system in dict.fromkeys(effective_systems)}
        return [outputs[system] for system in effective_systems]

    def _run_system(self, system: CorpusSystem, trial_index: int) -> SystemOutput:
        """Return the output of `system` for the trial at `trial_index`.

        Only realisation-only systems receive the person's choices, and no system receives the person's text.
        """
        trial = self._choices.trials[trial_index]
        allowed_indices = self._train_index_set if system.by_item else None
        previous_only = system.history_mode == "-earlier"
        history_indices = (
            self._choices.find_history_indices(trial_index, allowed_indices, previous_only)
            if system.history_mode
            else []
        )
        if system.method == "realiser":
            return SystemOutput(False, text=self._realiser.realise(trial.said, self._get_trials(history_indices)))
        if system.method == "bsc":
            wordings = self._parameters_with_wordings.realisation
            return SystemOutput(False, text=wordings.realise(trial.said, self._lexicon) if wordings else None)
        if system.method == "learned":
            scene = trial.scene if system.any_location else remove_unshared_locations(trial.scene, self._lexicon)
            return self._run_learned_system(scene, history_indices, *self._get_entry_model(previous_only))
        has_text = system.method == "fvbs"
        if (key := (system.method, system.any_location)) not in self._baselines:
            parameters = self._parameters_with_wordings if has_text else self._parameters
            self._baselines[key] = Baseline(key[0], parameters, lexicon=self._lexicon, any_location=key[1])
        result = self._baselines[key].describe(trial.scene)
        return SystemOutput(True, result.description, result.text if has_text else None)

    def _run_learned_system(
        self, scene: Scene, history_indices: list[int], costs: EntryCosts, speaker: Speaker
    ) -> SystemOutput:
        """Describe the target of `scene` with the learned `costs`, given the speaker's trials at `history_indices`.

        The learned realiser produces the text if wordings are learned and the description has no relation.
        """
        describer, history = Describer(scene, speaker), self._choices.build_history(history_indices)
        result = describer.describe(history=history)
        phrase = result.description if isinstance(result.description, Phrase) else None
        choices = extract_choices(phrase) if phrase else []
        if not self._options.learns_wordings or compute_max_depth(choices):
            return SystemOutput(True, phrase, result.text)
        context, (target_index,) = describer.locate_target()
        probabilities = costs.predict_choice_probabilities(context.knowledge, target_index, history)
        return SystemOutput(
            True, phrase, self._realiser.realise(choices, self._get_trials(history_indices), probabilities)
        )

    def _train_entry_model(self, previous_only: bool) -> tuple[EntryCosts, Speaker]:
        """Fit entry costs to the training trials, and return them with a speaker that uses them."""
        costs = EntryCosts(
            fit_entry_model(
                self._choices, self._train_indices, self._options.inner_fold_count, self._options.seed, previous_only
            )
        )
        return costs, Speaker(costs, self._lexicon, constructs=CORPUS_CONSTRUCTS, max_depth=max(1, costs.depth))

    def _get_trials(self, trial_indices: list[int]) -> list[CorpusTrial]:
        return [self._choices.trials[index] for index in trial_indices]

    @cached_property
    def _parameters(self) -> BaselineParameters:
        return BaselineParameters.from_trials(
            self._train_trials, self._lexicon, False, map(self._choices.get_target_values, self._train_indices)
        )

    @cached_property
    def _parameters_with_wordings(self) -> BaselineParameters:
        return structs.replace(
            self._parameters, realisation=fit_best_scoring_wordings(self._train_trials, self._lexicon)
        )

    @cached_property
    def _realiser(self) -> LearnedRealiser:
        return LearnedRealiser(self._train_trials, self._lexicon)
