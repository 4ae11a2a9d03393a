"""Scores a system's description against a person's. The scorer does not know which system produced it."""

import math
from collections.abc import Callable, Hashable, Sequence, Set
from operator import eq

from msgspec import structs

from solver.api.describer import Describer
from solver.api.speaker import Speaker
from solver.experiments.evaluation.corpus_systems import CORPUS_CONSTRUCTS, SystemOutput
from solver.experiments.evaluation.metrics import compute_dice, compute_edit_distance, compute_masi, is_exact_match
from solver.experiments.published import is_location_attribute, remove_unshared_locations
from solver.formats.corpus_trial import CorpusTrial
from solver.language.choices import GENERIC_HEAD, canonicalize_choices, extract_choices
from solver.language.lexicon.base import Lexicon
from solver.language.syntax.description import Attribute, Phrase, get_landmarks, with_landmarks

_SET_METRICS: dict[str, Callable[[Set[Hashable], Set[Hashable]], float]] = {
    "dice": compute_dice,
    "masi": compute_masi,
    "accuracy": eq,
}
TEXT_METRICS = ("edit-distance", "string-accuracy", "bleu")
METRICS = (
    *_SET_METRICS,
    *(f"{name}-names" for name in _SET_METRICS),
    "uniqueness",
    "minimality",
    "unshared",
    *TEXT_METRICS,
)


class TrialScorer:
    """Computes `metrics` for one `trial`, in the scene as its hearer perceives it.

    `depth` is the maximum landmark depth in the search for the shortest description.
    """

    def __init__(self, trial: CorpusTrial, lexicon: Lexicon, depth: int, metrics: Sequence[str]) -> None:
        """Create a scorer that computes the named `metrics` of system descriptions for the human `trial`.

        `lexicon` interprets the attributes. `depth` is the maximum landmark depth of the shortest description, which is
        computed only for the metric `minimality`.
        """
        self._trial, self._lexicon, self._metric_names = trial, lexicon, metrics
        self._human_choices = canonicalize_choices(trial.said, lexicon)
        brevity_speaker = Speaker(costs="equal", lexicon=lexicon, constructs=CORPUS_CONSTRUCTS, max_depth=depth)
        self._hearer_describer = Describer(remove_unshared_locations(trial.scene, lexicon), brevity_speaker)
        self._minimal_size = (
            (self._hearer_describer.describe().size or math.inf) if "minimality" in metrics else math.inf
        )

    def score_output(self, output: SystemOutput) -> tuple[dict[str, float], dict[str, object]]:
        """Return the requested metrics that apply to `output`, and the detail for human readers."""
        metrics: dict[str, float] = {}
        human_text = self._trial.text
        detail: dict[str, object] = {"human": sorted(map(str, self._human_choices)), "human-text": human_text}
        if output.has_selection:
            entries = extract_choices(output.description) if output.description else []
            system_choices = canonicalize_choices(entries, self._lexicon)
            # A phrase without a noun has the head "one", which annotators mark as the type `other`.
            if output.description and output.description.type is None:
                system_choices |= {GENERIC_HEAD}
            for name, compute_metric in _SET_METRICS.items():
                metrics[name] = compute_metric(system_choices, self._human_choices)
                metrics[f"{name}-names"] = compute_metric(
                    {choice.slot for choice in system_choices}, {choice.slot for choice in self._human_choices}
                )
            shared_phrase = output.description and self._remove_unshared_locations(output.description)
            passed = (
                shared_phrase is not None
                and self._hearer_describer.locate_target()[0].interpreter.find_error(
                    shared_phrase, shared_phrase.referent
                )
                is None
            )
            metrics |= {"uniqueness": passed, "minimality": passed and len(entries) <= self._minimal_size}
            metrics["unshared"] = shared_phrase != output.description
            detail |= {"chosen": sorted(map(str, system_choices)), "passed": passed}
        if output.text is not None:
            detail["text"] = output.text
            if human_text:
                metrics["edit-distance"] = compute_edit_distance(output.text, human_text)
                metrics["string-accuracy"] = is_exact_match(output.text, human_text)
        return {name: float(value) for name, value in metrics.items() if name in self._metric_names}, detail

    def _remove_unshared_locations(self, phrase: Phrase) -> Phrase:
        """Return `phrase` without location attributes, at any depth, if the scene's viewer is `none`."""
        if self._trial.scene.viewer != "none":
            return phrase
        modifiers = [
            with_landmarks(modifier, [*map(self._remove_unshared_locations, get_landmarks(modifier))])
            if get_landmarks(modifier)
            else modifier
            for modifier in phrase.modifiers
            if not (isinstance(modifier, Attribute) and is_location_attribute(modifier.name, self._lexicon))
        ]
        return structs.replace(phrase, modifiers=tuple(modifiers))
