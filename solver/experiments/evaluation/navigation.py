"""Measures whether a simulated follower that starts in another room reaches and pushes the target."""

import math
import random
from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from solver.api.describer import Describer
from solver.api.speaker import Speaker
from solver.common import resources
from solver.common.errors import InputError
from solver.experiments.config import ExperimentConfig
from solver.experiments.context import ExperimentContext, ResultRow
from solver.experiments.simulation.follower import FollowerParameters, SimulatedFollower
from solver.experiments.simulation.hearer import TICK_SECONDS
from solver.situated.guide import DEFAULT_MOVE_COST, Guide

_MOVE_COSTS = {"interleaved": DEFAULT_MOVE_COST, "not-interleaved": math.inf}
SYSTEMS = tuple(_MOVE_COSTS)
METRICS = ("pushed", "wrong", "seconds", "description-words", "words", "corrections")


class Settings(ExperimentConfig, frozen=True, kw_only=True):
    """The settings of a `guiding` experiment.

    `worlds` are built-in scenes or files under --data. Each object of the type `targets` is tested from `starts` random
    poses. `patience` is the timeout in seconds: a follower that has pushed nothing by then has failed.
    """

    worlds: Annotated[tuple[str, ...], Meta(min_length=1)]
    targets: str = "button"
    verb: str = "push"
    starts: Annotated[int, Meta(ge=1, le=10_000)] = 4
    patience: Annotated[float, Meta(gt=0, le=10_000)] = 180
    follower: FollowerParameters = FollowerParameters()


def evaluate_systems(settings: Settings, context: ExperimentContext) -> Iterator[ResultRow]:
    """Yield a row for each system, target and start pose in each of `settings.worlds`."""
    context.add_remark("The follower is simulated. These figures say how the guides fare with it, not with people.")
    speaker = Speaker()
    for name in settings.worlds:
        world_describer = Describer(
            context.resolve_input_path(name) if "." in name else resources.resolve_config_path(name, "scenes"), speaker
        )
        target_ids = [
            scene_object.id for scene_object in world_describer.scene.objects if scene_object.type == settings.targets
        ]
        if not target_ids or len(world_describer.rooms.name_by_key) < 2:
            raise InputError(f'worlds: {name} needs several rooms, and an object of the type "{settings.targets}"')
        for target_id in context.track_progress(target_ids, world_describer.scene.id):
            group = f"{world_describer.scene.id}/{target_id}"
            for item in (f"{group}/{start_number}" for start_number in range(1, 1 + settings.starts)):
                for system in settings.systems:
                    guide = Guide(world_describer.scene, speaker, move_cost=_MOVE_COSTS[system])
                    metrics = _simulate_navigation(
                        guide, world_describer, target_id, random.Random(f"{settings.seed}/{item}"), settings
                    )
                    transcript = " | ".join(utterance.text for utterance in guide.utterances)
                    yield ResultRow(system, item, group, metrics, detail={"simulated": True, "text": transcript})


def _simulate_navigation(
    guide: Guide, world_describer: Describer, target_id: str, rng: random.Random, settings: Settings
) -> dict[str, float]:
    """Let `guide` lead a follower from another room to `target_id`, and return the episode's metrics.

    The same `rng` seed gives the same start pose for every guide.
    """
    start_rooms = [
        name
        for key, name in world_describer.rooms.name_by_key.items()
        if key != world_describer.rooms.get_room_key(target_id)
    ]
    follower = SimulatedFollower(world_describer, rng.choice(start_rooms), settings.follower, rng)
    guide.refer(target_id, settings.verb)
    for tick in range(round(settings.patience / TICK_SECONDS)):
        if utterance := guide.observe(tick * TICK_SECONDS, guide.scene.to_user_pose(follower.pose)):
            follower.receive_instruction(utterance.text)
        if pushed_id := follower.advance_tick():
            break
    metrics = {"pushed": float(pushed_id == target_id), "wrong": float(pushed_id not in (target_id, None))}
    if pushed_id == target_id:
        first_description = next((str(utterance.result) for utterance in guide.utterances if utterance.attempt), "")
        metrics |= {
            "seconds": round(tick * TICK_SECONDS, 1),
            "description-words": len(first_description.split()),
            "words": sum(len(utterance.text.split()) for utterance in guide.utterances),
            "corrections": sum(utterance.kind == "correct" for utterance in guide.utterances),
        }
    return metrics
