"""Simulates one hearer's search for one target, from entering the room to the click."""

import random
from collections.abc import Iterable
from typing import NamedTuple

from msgspec import structs

from solver.api.describer import Describer
from solver.api.speaker import Speaker
from solver.costs.scoring import collect_attribute_types
from solver.costs.successfulness import compute_successfulness
from solver.experiments.baselines.type_baselines import describe_with_types
from solver.experiments.simulation.hearer import TICK_SECONDS, SimulatedHearer, create_hearer_at_door
from solver.experiments.simulation.visual_search import HearerParameters
from solver.formats.log import Trial
from solver.language.syntax.description import Phrase
from solver.scene.model import Scene, SceneObject
from solver.situated.guide import Guide
from solver.situated.navigation.utterance import Timing, Utterance
from solver.situated.navigation.view import HearerView, SceneViews

# A hearer who has not clicked after this many seconds has failed.
EPISODE_TIMEOUT_SECONDS = 30.0
_MAX_TICK_COUNT = round(EPISODE_TIMEOUT_SECONDS / TICK_SECONDS)


class Episode(NamedTuple):
    """One simulation's setup. The same `seed` gives the same door, heading and turning direction for every system."""

    scene: Scene
    target: SceneObject
    hearer_parameters: HearerParameters
    seed: str

    def run_until_target_visible(self, views: SceneViews) -> tuple[SimulatedHearer, HearerView] | None:
        """Let a new hearer turn until the target is clearly visible. Return the hearer and view, or None on timeout."""
        hearer = self._create_hearer()
        for _ in range(_MAX_TICK_COUNT):
            view = views.compute_view(structs.replace(hearer.pose, room=self.target.room))
            if self.target.id in view.clear_ids:
                return hearer, view
            hearer.advance_tick()
        return None

    def run_single_description(self, types: Iterable[str], speaker: Speaker) -> Trial | None:
        """Simulate one description with the applicable attribute `types`, given when the target first becomes visible.

        Return the resulting trial, or None if the target never becomes visible.
        """
        views = SceneViews(Describer(self.scene, speaker))
        if not (sighting := self.run_until_target_visible(views)):
            return None
        hearer, view = sighting
        describer = views.derive_view_describer(view, speaker)
        selection = describe_with_types(describer, self.target.id, types)
        assert selection.phrase
        hearer.receive_description(selection.text, selection.phrase)
        tick_count, clicked_id = next(
            ((tick, object_id) for tick in range(1, _MAX_TICK_COUNT) if (object_id := hearer.advance_tick())),
            (_MAX_TICK_COUNT, None),
        )
        return Trial(
            scene=self.scene,
            target=self.target.id,
            types=tuple(
                sorted(collect_attribute_types(selection.phrase, describer.get_context(self.target.room).knowledge))
            ),
            outcome="correct" if clicked_id == self.target.id else "wrong",
            time=round(tick_count * TICK_SECONDS, 3),
            pose=self.scene.to_user_pose(view.pose),
            text=selection.text,
            clicked=clicked_id,
            extra={"simulated": True},
        )

    def run_with_guide(self, speaker: Speaker, timing: Timing) -> tuple[list[Utterance], float]:
        """Simulate a guided episode, and return the guide's utterances and the successfulness of its first description.

        The successfulness is 0 unless the hearer clicks the target.
        """
        guide, hearer = Guide(self.scene, speaker, timing=timing, lead=False), self._create_hearer()
        guide.refer(self.target.id)
        for tick in range(_MAX_TICK_COUNT):
            if utterance := guide.observe(tick * TICK_SECONDS, self.scene.to_user_pose(hearer.pose), self.target.room):
                assert utterance.result and isinstance(utterance.result.description, Phrase)
                hearer.receive_description(utterance.text, utterance.result.description)
            if guide.state == "walked-away":
                break
            if (clicked_id := hearer.advance_tick()) and (trial := guide.click((tick + 1) * TICK_SECONDS, clicked_id)):
                is_correct = trial.outcome == "correct"
                pose = trial.pose and self.scene.to_internal_pose(trial.pose)
                return guide.utterances, compute_successfulness(
                    is_correct, trial.time or TICK_SECONDS, pose, self.target.position
                )
        return guide.utterances, 0.0

    def _create_hearer(self) -> SimulatedHearer:
        return create_hearer_at_door(self.scene, self.target, self.hearer_parameters, random.Random(self.seed))
