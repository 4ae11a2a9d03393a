"""The guide of section 6.4 in Garoufi and Koller (2011), which only describes a target that is in view."""

import math
from collections.abc import Callable

from solver.api.result import Result
from solver.costs.history import History
from solver.language.knowledge.rooms import make_room_key
from solver.scene.model import SceneObject
from solver.situated.navigation.policy import GuideAction
from solver.situated.navigation.utterance import Speech, Timing
from solver.situated.navigation.view import HearerView, SceneViews
from solver.situated.navigation.view_description import Reference, describe_in_view, is_reference_still_valid


class PassivePolicy:
    """The policy for one round of a guide that requests no moves.

    A follow-up is due after `timing.interval`, or after `timing.pause` if the last description is no longer valid.
    """

    def __init__(self, target: SceneObject, views: SceneViews, timing: Timing) -> None:
        """Start a round that describes `target` without requesting moves.

        `views` computes what the hearer sees from a pose, and `timing` sets when a follow-up is due.
        """
        self._timing = timing
        self.refusal: Result | None = None
        self.has_lost_hearer = False
        self._last_reference: Reference | None = None
        self._min_distance = math.inf
        self.update_scene(target, views)

    def update_scene(self, target: SceneObject, views: SceneViews) -> None:
        """Use `target` and `views` from the updated scene for the rest of the round."""
        self._target, self._views = target, views
        self._last_evaluated_view: HearerView | None = None

    def choose_action(
        self, time: float, view: HearerView, speech: Speech, get_history: Callable[[], History]
    ) -> GuideAction | None:
        """Return a description of the target if it is clearly in `view` and one is due at `time`, and otherwise None.

        `speech` is the guide's latest utterance.
        Sets `has_lost_hearer` if the hearer has left the room or retreated by more than `timing.leeway`.
        """
        target, timing, elapsed_seconds = self._target, self._timing, time - speech.start_time
        assert target.position
        distance = math.dist(view.pose.position[:2], target.position[:2])
        if self._last_reference:
            self._min_distance = min(self._min_distance, distance)
            is_in_room = self._views.rooms.may_contain(make_room_key(view.pose.room), target.id)
            self.has_lost_hearer = not is_in_room or distance > self._min_distance + timing.leeway
        if self.has_lost_hearer or target.id not in view.clear_ids or not speech.can_speak(time):
            return None
        is_due = not self._last_reference or speech.is_follow_up_due(time, timing)
        if not is_due and elapsed_seconds < timing.pause:
            return None
        if view == self._last_evaluated_view and (self.refusal or not is_due):
            return None
        self._last_evaluated_view = view
        if self._last_reference and not is_due and is_reference_still_valid(self._last_reference, view, self._views):
            return None
        reference = describe_in_view(target.id, view, self._views, get_history())
        self.refusal = None if reference.result.text else reference.result
        if self.refusal:
            return None
        self._last_reference = reference
        self._min_distance = min(self._min_distance, distance)
        return GuideAction(reference=reference)
