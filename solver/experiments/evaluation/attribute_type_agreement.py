"""Compares each system's attribute types with people's: Tables 1 and 5 of Garoufi and Koller (2011)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from msgspec import Meta, structs

from solver.api.describer import Describer
from solver.api.speaker import Speaker
from solver.common.errors import InputError, check_names
from solver.costs.loading import load_table
from solver.costs.model_file import Model
from solver.experiments.baselines import type_baselines
from solver.experiments.baselines.type_baselines import TypeSelection
from solver.experiments.config import ExperimentConfig, FoldCount
from solver.experiments.context import ExperimentContext, ResultRow
from solver.experiments.evaluation.metrics import compute_dice
from solver.formats.log import Trial
from solver.formats.trial_loader import read_trials
from solver.language.syntax.description import ATTRIBUTE_TYPES
from solver.learning.examples import Grouping, build_examples
from solver.learning.type_costs import Recipe, fit_type_costs
from solver.scene.model import Pose

SYSTEMS = ("mscrisp", "mscrisp-fixed", "maxent", "equal-costs", "most-frequent", "human")
METRICS = ("dice", "uniqueness", *(f"uses-{name}" for name in ATTRIBUTE_TYPES))

NonEmptyNames = Annotated[tuple[str, ...], Meta(min_length=1)]


class Settings(ExperimentConfig, frozen=True, kw_only=True):
    """The settings of a `type-choice` experiment.

    `train` and `test` are scene ids. The system `mscrisp-fixed` adds the cost table `fixed` to the learned costs. If a
    trial has no pose and `hearer` is `facing`, the hearer stands at the room's center and faces the target's wall.
    """

    data: str
    train: NonEmptyNames
    test: NonEmptyNames
    group_by: Grouping = "room"
    folds: FoldCount = 5
    hearer: Literal["facing", "anywhere"] = "facing"
    constructs: tuple[str, ...] = ("full",)
    fixed: str = "restraint"


def evaluate_systems(settings: Settings, context: ExperimentContext) -> Iterator[ResultRow]:
    """Fit a `types` model on the training scenes, and yield a row for each system and test description.

    The system `human` instead gets a row of type usage for every description in the corpus.
    """
    trials = read_trials(context.resolve_input_path(settings.data), timed=False)
    check_train_test_split(settings.train, settings.test, [trial.scene.id for trial in trials])
    equal_cost_speaker = Speaker("equal", constructs=settings.constructs)
    train_trials = [trial for trial in trials if trial.scene.id in settings.train]
    recipe = Recipe("types", folds=settings.folds, seed=settings.seed)
    model = fit_type_costs(build_examples(train_trials, equal_cost_speaker.lexicon, settings.group_by), recipe)
    scope_summary = format_selected_scopes(model)
    context.add_remark(
        f"The model learned which types speakers use from {len(train_trials)} descriptions. {scope_summary}"
    )
    context.add_remark("Intervals resample both the speakers and the targets.")
    learned_speaker = Speaker(model, constructs=settings.constructs)
    fixed_cost_speaker = Speaker(
        structs.replace(model, fixed=load_table(settings.fixed)), constructs=settings.constructs
    )
    speakers = {"mscrisp": learned_speaker, "maxent": learned_speaker, "mscrisp-fixed": fixed_cost_speaker}
    most_frequent_types = Counter(frozenset(trial.types) for trial in train_trials).most_common(1)[0][0]

    def select_types(system: str, trial: Trial) -> TypeSelection:
        pose = trial.pose or (_compute_wall_facing_pose(trial) if settings.hearer == "facing" else None)
        describer = Describer(
            trial.scene.with_viewer(pose) if pose else trial.scene, speakers.get(system, equal_cost_speaker)
        )
        if system == "most-frequent":
            return type_baselines.describe_with_types(describer, trial.target, most_frequent_types)
        method = type_baselines.describe_with_maxent if system == "maxent" else type_baselines.describe_with_solver
        return method(describer, trial.target, trial.history)

    for index, trial in enumerate(context.track_progress(trials, "descriptions")):
        item, group, target = str(index + 1), trial.hearer or str(index), f"{trial.scene.id}/{trial.target}"
        if "human" in settings.systems:
            yield ResultRow("human", item, group, _compute_type_usage_metrics(trial.types), ("corpus",), crossed=target)
        if trial.scene.id not in settings.test:
            continue
        for system in settings.systems:
            if system != "human":
                selection = select_types(system, trial)
                metrics = {
                    "dice": compute_dice(set(selection.types), set(trial.types)),
                    "uniqueness": float(selection.is_unique),
                }
                detail = {
                    "target": trial.target,
                    "text": selection.text,
                    "types": selection.types,
                    "human": trial.types,
                }
                yield ResultRow(system, item, group, metrics, detail=detail, crossed=target)


def check_train_test_split(train_ids: Sequence[str], test_ids: Sequence[str], known_ids: Sequence[str]) -> None:
    """Raise `InputError` unless `train_ids` and `test_ids` are disjoint subsets of `known_ids`."""
    check_names("train", train_ids, dict.fromkeys(known_ids))
    check_names("test", test_ids, dict.fromkeys(known_ids))
    if shared_ids := set(train_ids) & set(test_ids):
        raise InputError(f'test: "{min(shared_ids)}" is also under train, and nothing may be fitted on test items')


def format_selected_scopes(model: Model) -> str:
    """Return a sentence that lists the scope that `model` selected for each feature."""
    scope_list = ", ".join(f"{name}: {scope}" for name, scope in model.scopes.items())
    return f"Scopes chosen on the training folds: {scope_list or 'none'}."


def _compute_wall_facing_pose(trial: Trial) -> Pose | None:
    """Return a pose at the center of the target's room that faces its wall, or None without a wall or positions."""
    referent = trial.referent
    positions = [
        scene_object.position
        for scene_object in trial.scene.objects
        if scene_object.room == referent.room and scene_object.position
    ]
    if referent.wall is None or not positions:
        return None
    xs, ys = [position[0] for position in positions], [position[1] for position in positions]
    center = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    return trial.scene.to_user_pose(Pose(center, referent.wall, room=referent.room))


def _compute_type_usage_metrics(types: Sequence[str]) -> dict[str, float]:
    """Return a `uses-NAME` metric for each attribute type: 1 if it is in `types`, otherwise 0."""
    return {f"uses-{name}": float(name in types) for name in ATTRIBUTE_TYPES}
