"""Checking a text against a scene: the objects that it fits, its most probable referent, and a suggested correction."""

import math
from typing import Any, Unpack

import msgspec
from msgspec import Struct

from solver.api.comprehension.candidate_ranking import RankedReferent, ReferentDistribution, WordContribution
from solver.api.comprehension.command_analysis import analyze_text
from solver.api.comprehension.pipeline import UtteranceAnalysis
from solver.api.describer import Describer, Target
from solver.api.domain_context import DomainContext
from solver.api.speaker import SpeakerOptions
from solver.api.verdict import ParseReferents, TextEvaluation, Verdict, format_name_list
from solver.common import input_guard
from solver.formats.scenes.loader import SceneSource
from solver.listener.model import ListenerSource, load_listener
from solver.scene.bitset import make_bitset

_DECIMAL_DIGITS = 4


class Check(Struct, omit_defaults=True):
    """The result of checking a text. The fields are the keys of `singleout check --json`; see docs/check.md."""

    scene: str
    text: str
    verdict: Verdict
    referents: tuple[str, ...]
    best: tuple[str, ...] | None = None
    ranking: tuple[RankedReferent, ...] | None = None
    readings: tuple[ParseReferents, ...] = ()
    target: tuple[str, ...] | None = None
    success: float | None = None
    unverified: tuple[str, ...] | None = None
    unknown: tuple[str, ...] | None = None
    reason: str | None = None
    suggestion: str | None = None
    explanation: tuple[WordContribution, ...] | None = None

    def to_json(self) -> str:
        return msgspec.json.encode(self).decode()

    def to_dict(self) -> dict[str, Any]:
        row: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self))
        return row

    def __str__(self) -> str:
        return f"{self.verdict}: {self.reason or ', '.join(self.referents)}"


class Checker:
    """Checks texts against one scene. `options` configure the `Speaker` that generates the suggestions."""

    def __init__(
        self, scene: SceneSource | Describer, listener: ListenerSource = "default", **options: Unpack[SpeakerOptions]
    ) -> None:
        self.describer = scene if isinstance(scene, Describer) else Describer(scene, **options)
        with input_guard.open_input_scope():
            self.listener = load_listener(listener)

    def check(self, text: str, target: Target = None, *, suggest: bool = True, explain: bool = False) -> Check:
        """Return the verdict on `text`, the objects that it fits and the listener's ranking of referents.

        With a `target`, a text that cannot fit it is `false`. The scene's own target does not affect the verdict, and
        only selects the object to suggest a description for. `suggest` adds that description unless the verdict is
        `unique`. `explain` adds the contribution of each word to the ranking.
        """
        scene, intended_ids = self.describer.scene, None
        if target is not None or scene.target:
            context, target_indices = self.describer.locate_target(target)
            intended_ids = tuple(context.knowledge.things[index].id for index in target_indices)
        explicit_target_ids = None if target is None else intended_ids
        analysis = analyze_text(self.describer, text)
        evaluation = (
            analysis.evaluation
            if explicit_target_ids is None
            else evaluate_against_target(explicit_target_ids, analysis)
        )
        result = Check(
            scene.id,
            text,
            evaluation.verdict,
            evaluation.referents,
            readings=evaluation.parses,
            target=explicit_target_ids,
        )
        result.reason = evaluation.reason
        result.unverified = evaluation.unverified_words or None
        result.unknown = analysis.unknown_words or None
        if distribution := ReferentDistribution.from_analysis(analysis, self.listener):
            result.ranking = distribution.ranking
            result.best = result.ranking[0].referent
            result.explanation = distribution.compute_word_contributions() if explain else None
        if explicit_target_ids:
            result.success = self._compute_success_probability(analysis, distribution, context, target_indices)
        if suggest and intended_ids and result.verdict != "unique":
            result.target, result.suggestion = intended_ids, self.describer.describe(intended_ids).text
        return result

    def _compute_success_probability(
        self,
        analysis: UtteranceAnalysis,
        distribution: ReferentDistribution | None,
        context: DomainContext,
        targets: tuple[int, ...],
    ) -> float:
        """Return the predicted probability that a hearer picks exactly `targets`.

        Without a `distribution`, no word is known, and this is the probability of a uniform guess among the noun's
        matches.
        """
        noun_matches, target_count = analysis.find_noun_matches(context), len(targets)
        guess_probability = (
            0.0 if make_bitset(targets) & ~noun_matches else 1 / math.comb(noun_matches.bit_count(), target_count)
        )
        if distribution is None:
            return round(guess_probability, _DECIMAL_DIGITS)
        target_probability = distribution.compute_probability([context.knowledge.things[index].id for index in targets])
        return round(
            self.listener.predict_success(
                target_probability, guess_probability, analysis.build_annotation(context, targets[0]).feature_values
            ),
            _DECIMAL_DIGITS,
        )


def check(
    scene: SceneSource,
    text: str,
    target: Target = None,
    listener: ListenerSource = "default",
    **options: Unpack[SpeakerOptions],
) -> Check:
    """Check `text` against `scene`, as `Checker.check` does. For many texts about one scene, a `Checker` is faster."""
    return Checker(scene, listener, **options).check(text, target)


def evaluate_against_target(target: tuple[str, ...], analysis: UtteranceAnalysis) -> TextEvaluation:
    """Return the evaluation of `analysis`, adjusted for the intended object ids `target`.

    The verdict becomes `false` if the text cannot fit all of them, and `ambiguous` if it may also fit others.
    """
    evaluation = analysis.evaluation
    if evaluation.referents and not set(target) <= set(evaluation.referents):
        # `evaluation` may assume words that the scene cannot confirm, and an assumption does not refute `target`.
        possible_ids = [] if evaluation.verdict == "unique" else [*analysis.evaluate_cautiously().referents]
        possible_ids += filter(analysis.may_mean_in_photograph, target)
        if set(target) <= set(possible_ids):
            referents = tuple(dict.fromkeys([*evaluation.referents, *possible_ids]))
            return evaluation._replace(
                verdict="ambiguous", reason=f"it may fit {format_name_list(referents)}", referents=referents
            )
    if evaluation.verdict in ("false", "not-understood"):
        return evaluation
    if not set(target) <= set(evaluation.referents):
        return evaluation._replace(
            verdict="false", reason=f"it fits {format_name_list(evaluation.referents)}, not {format_name_list(target)}"
        )
    if evaluation.verdict != "ambiguous" and len(evaluation.referents) > len(target):
        return evaluation._replace(verdict="ambiguous", reason=f"it fits {format_name_list(evaluation.referents)}")
    return evaluation
