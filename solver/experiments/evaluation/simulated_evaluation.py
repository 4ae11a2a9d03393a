"""Tables 4, 5 and 6 of Garoufi and Koller (2011), with a simulated hearer instead of people."""

import random
from collections.abc import Iterator, Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta

from solver.api.describer import Describer
from solver.api.speaker import Speaker
from solver.common import resources
from solver.common.errors import InputError
from solver.costs.type_weights import MaxentCosts
from solver.experiments.baselines import type_baselines
from solver.experiments.config import ExperimentConfig, FoldCount
from solver.experiments.context import ExperimentContext, ResultRow
from solver.experiments.evaluation.attribute_type_agreement import (
    NonEmptyNames,
    check_train_test_split,
    format_selected_scopes,
)
from solver.experiments.evaluation.metrics import compute_dice
from solver.experiments.simulation.episode import Episode
from solver.experiments.simulation.visual_search import HearerParameters
from solver.formats.log import Trial
from solver.formats.scenes.loader import load_scene
from solver.formats.trial_loader import read_trials
from solver.language.syntax.description import ATTRIBUTE_TYPES
from solver.learning.examples import build_examples
from solver.learning.type_costs import Recipe, fit_type_costs, is_successful, predict_example
from solver.scene.model import Scene, SceneObject
from solver.situated.navigation.utterance import Timing
from solver.situated.navigation.view import SceneViews

SYSTEMS = ("mscrisp", "equal-costs", "maxent", "human")
METRICS = ("accuracy", "success-probability", "dice", "described", "resolution-success", "successfulness", "rephrasing")


class Settings(ExperimentConfig, frozen=True, kw_only=True):
    """The settings of a `simulated` experiment.

    With `descriptions`, `train` and `test` name worlds of that corpus. Without, they name scenes, built in or under
    --data, and the items are the objects of the type `targets`.

    Each training item is described once with its speaker's attribute types, and `explore` times with random types. Each
    test item is run `repeats` times.
    """

    descriptions: str | None = None
    train: NonEmptyNames
    test: NonEmptyNames
    targets: str = "button"
    explore: Annotated[int, Meta(ge=1, le=10_000)] = 4
    repeats: Annotated[int, Meta(ge=1, le=10_000)] = 1
    folds: FoldCount = 5
    constructs: tuple[str, ...] = ("core", "deictic")
    interval: Annotated[float, Meta(gt=0)] = Timing().interval
    hearer: HearerParameters = HearerParameters()


class _EvaluationItem(NamedTuple):
    """A target in a scene. `types` are the attribute types that the human `speaker` used, or None without one."""

    world_id: str
    scene: Scene
    target: SceneObject
    types: tuple[str, ...] | None
    speaker: str = ""


def evaluate_systems(settings: Settings, context: ExperimentContext) -> Iterator[ResultRow]:
    """Fit a `success` model to simulated training trials, and yield each system's rows for each test item."""
    context.add_remark("The hearer is simulated. These figures say how the systems fare with it, not with people.")
    items = _load_items(settings, context)
    equal_cost_speaker = Speaker("equal", constructs=settings.constructs)
    train_items = [item for item in items if item.world_id in settings.train]
    train_trials = list(_simulate_training_trials(train_items, equal_cost_speaker, settings, context))
    model = fit_type_costs(
        build_examples(train_trials, equal_cost_speaker.lexicon, "room"),
        Recipe(folds=settings.folds, seed=settings.seed),
    )
    context.add_remark(
        f"The model learned from {len(train_trials):,} simulated trials. {format_selected_scopes(model)}"
    )
    costs = MaxentCosts(model)
    speakers = {"mscrisp": Speaker(costs, constructs=settings.constructs), "equal-costs": equal_cost_speaker}
    test_items = [item for item in items if item.world_id in settings.test] * settings.repeats
    for item_number, item in enumerate(context.track_progress(test_items, "test episodes"), 1):
        episode = Episode(item.scene, item.target, settings.hearer, f"{settings.seed}/test/{item_number}")
        # A guided episode does not depend on the human speaker, so its `crossed` unit is empty.
        outcomes = [(item.speaker, outcome) for outcome in _evaluate_first_descriptions(item, episode, costs, speakers)]
        outcomes += [("", outcome) for outcome in _evaluate_guided_episodes(episode, speakers, settings)]
        for human_speaker, (system, metrics, subsets, text) in outcomes:
            if system in settings.systems:
                detail = {"simulated": True, "text": text}
                yield ResultRow(
                    system,
                    str(item_number),
                    f"{item.world_id}/{item.target.id}",
                    metrics,
                    subsets,
                    detail,
                    human_speaker,
                )


# The system's name, its metrics, the subsets and the text.
_SystemOutcome = tuple[str, dict[str, float], tuple[str, ...], str]


def _load_items(settings: Settings, context: ExperimentContext) -> list[_EvaluationItem]:
    """Return an item for each trial of `settings.descriptions`, or else for each target in the named scenes."""
    if settings.descriptions:
        trials = read_trials(context.resolve_input_path(settings.descriptions), timed=False)
        check_train_test_split(settings.train, settings.test, [trial.scene.id for trial in trials])
        return [
            _EvaluationItem(trial.scene.id, trial.scene, trial.referent, trial.types, trial.hearer or "")
            for trial in trials
        ]
    names, items = [*settings.train, *settings.test], []
    check_train_test_split(settings.train, settings.test, names)
    for name in names:
        scene = load_scene(
            context.resolve_input_path(name) if "." in name else resources.resolve_config_path(name, "scenes")
        )
        if not (targets := [scene_object for scene_object in scene.objects if scene_object.type == settings.targets]):
            raise InputError(f'targets: {name} has no object of the type "{settings.targets}"')
        items += [_EvaluationItem(name, scene, target, None) for target in targets]
    return items


def _simulate_training_trials(
    items: Sequence[_EvaluationItem], speaker: Speaker, settings: Settings, context: ExperimentContext
) -> Iterator[Trial]:
    """Yield simulated trials of each of `items`, with its human speaker's types and with random types.

    People always use the noun, so their choices alone cannot show its effect.
    """
    rng = random.Random(settings.seed)
    for item_index, item in enumerate(context.track_progress(items, "training episodes")):
        type_sets = [
            *([item.types] if item.types else []),
            *(_sample_attribute_types(rng) for _ in range(settings.explore)),
        ]
        for type_set_index, types in enumerate(type_sets):
            episode = Episode(
                item.scene, item.target, settings.hearer, f"{settings.seed}/train/{item_index}/{type_set_index}"
            )
            if trial := episode.run_single_description(types, speaker):
                yield trial


def _sample_attribute_types(rng: random.Random) -> tuple[str, ...]:
    """Return a random subset of the attribute types, including each with the probability 0.5."""
    return tuple(name for name in ATTRIBUTE_TYPES if rng.random() < 0.5)


def _evaluate_first_descriptions(
    item: _EvaluationItem, episode: Episode, costs: MaxentCosts, speakers: dict[str, Speaker]
) -> Iterator[_SystemOutcome]:
    """Yield the outcomes of Tables 4 and 5 for `item`. Systems are compared only if the solver finds a description.

    The subset is `high` or `low` by the hearer's successfulness with the human speaker's types.
    """
    speaker, target = speakers["equal-costs"], item.target
    trial = episode.run_single_description(item.types or _sample_attribute_types(random.Random(episode.seed)), speaker)
    if not (trial and trial.pose):
        return
    (example,) = build_examples([trial], speaker.lexicon)
    yield "mscrisp", {"accuracy": float(predict_example(costs, example)[0].is_correct)}, ("all",), trial.text or ""
    weights = costs.compute_context_weights(example.context)
    views = SceneViews(Describer(item.scene, speaker))
    view = views.compute_view(trial.pose)
    selections = {
        "mscrisp": type_baselines.describe_with_solver(
            views.derive_view_describer(view, speaker.with_fixed_weights(weights)), target.id
        ),
        "equal-costs": type_baselines.describe_with_solver(views.derive_view_describer(view, speaker), target.id),
        "maxent": type_baselines.describe_with_types(
            views.derive_view_describer(view, speaker), target.id, type_baselines.get_rewarded_types(weights)
        ),
    }
    if not selections["equal-costs"].is_unique:
        return
    log_odds = weights.failure_log_odds
    assert log_odds
    for system, selection in selections.items():
        yield (
            system,
            {"success-probability": log_odds.compute_success_probability(selection.types, {})},
            ("all",),
            selection.text,
        )
        if item.types:
            successfulness_level = "high" if is_successful(example, costs.model) else "low"
            yield (
                system,
                {"dice": compute_dice(set(selection.types), set(item.types))},
                ("all", successfulness_level),
                selection.text,
            )
    if item.types:
        probability = log_odds.compute_success_probability(item.types, {})
        yield "human", {"success-probability": probability}, ("all",), trial.text or ""


def _evaluate_guided_episodes(
    episode: Episode, speakers: dict[str, Speaker], settings: Settings
) -> Iterator[_SystemOutcome]:
    """Yield the outcomes of Table 6, which counts first descriptions only, and whether a follow-up rephrased them."""
    for system in settings.systems:
        if system in speakers:
            utterances, successfulness = episode.run_with_guide(
                speakers[system], Timing(settings.interval, word_time=0)
            )
            text = " | ".join(utterance.text for utterance in utterances)
            is_rephrased = any(utterance.rephrased for utterance in utterances)
            rephrasing = {"rephrasing": float(is_rephrased)} if utterances else {}
            yield system, {"described": float(bool(utterances))} | rephrasing, ("all",), text
            if utterances:
                metrics = {"resolution-success": float(successfulness > 0), "successfulness": round(successfulness, 6)}
                yield system, metrics, ("all",) if is_rephrased else ("all", "non-rephrased"), text
