"""A speaker that guides one hearer through a scene, to one target per round."""

import math
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from copy import copy
from functools import wraps
from threading import RLock
from typing import Any, Concatenate, Literal, Unpack, get_args

from msgspec import structs

from solver.api.describer import Describer
from solver.api.result import Result
from solver.api.speaker import Speaker, SpeakerOptions
from solver.backends.asp.template_cache import defer_template_grounding
from solver.common.errors import InputError
from solver.costs.history import History
from solver.costs.successfulness import PaceTracker, compute_successfulness
from solver.formats.log import Trial
from solver.formats.scenes.in_memory import ObjectPatch
from solver.formats.scenes.loader import SceneSource
from solver.scene.model import Pose, Scene, SceneObject
from solver.situated.instruction import get_validated_verb, to_instruction_result
from solver.situated.navigation import frame_budget
from solver.situated.navigation.movement import Turn
from solver.situated.navigation.passive_guide import PassivePolicy
from solver.situated.navigation.policy import GuideAction, NavigationPolicy
from solver.situated.navigation.supplied_path import Position, SuppliedPath, to_internal_path
from solver.situated.navigation.utterance import Speech, Timing, Utterance, UtteranceKind
from solver.situated.navigation.view import HearerView, SceneViews
from solver.situated.navigation.view_description import warm_up

GuideState = Literal["idle", "waiting", "describing", "clicked", "walked-away"]

# The description cost that a step or turn must save to be requested. Under the default costs, it exceeds the cost of
# naming a side.
DEFAULT_MOVE_COST = 3.5
MAX_UTTERANCE_COUNT = 200
_DOOR_VERB = "through"


def _hold_lock[**Arguments, Value](
    method: Callable[Concatenate[Guide, Arguments], Value],
) -> Callable[Concatenate[Guide, Arguments], Value]:
    """Decorate a `method` of Guide so that it holds the guide's lock."""

    @wraps(method)
    def call_with_lock(guide: Guide, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Value:
        with guide._lock:
            return method(guide, *args, **kwargs)

    return call_with_lock


class Guide:
    """Guides one hearer to targets.

    Call `refer` with a target, `observe` whenever the hearer's pose is known, and `click` when the hearer selects an
    object. If `lead` is false, the guide requests no moves, and only describes the target while it is in view.

    It is thread-safe: its methods run one at a time. `copy.copy` returns an independent guide in the same state.
    """

    def __init__(
        self,
        scene: SceneSource,
        speaker: Speaker | None = None,
        *,
        timing: Timing = Timing(),  # noqa: B008
        hearer: str | None = None,
        lead: bool = True,
        move_cost: float = DEFAULT_MOVE_COST,
        **options: Unpack[SpeakerOptions],
    ) -> None:
        """Create an idle guide that directs one hearer to targets in `scene`.

        `speaker`, or one built from `options`, generates the descriptions. `timing` sets when the guide speaks, and
        `hearer` is the hearer's id in logged trials. If `lead` is true, the guide requests a move when the goal has no
        description from the current pose, or when the move saves more than `move_cost` in description cost.
        """
        if not all(value >= 0 for value in timing):
            raise InputError("timing: the interval, pause, leeway and word_time cannot be negative")
        if not move_cost >= 0:
            raise InputError(f"move_cost: {move_cost:g} is not 0 or more")
        self._views = SceneViews(Describer(scene, speaker, **options))
        self.speaker, self.timing, self.hearer = self._views.scene_describer.speaker, timing, hearer
        self._should_lead, self._move_cost = lead, move_cost
        self.state: GuideState = "idle"
        self.utterances: list[Utterance] = []
        """The utterances of the current round: the last MAX_UTTERANCE_COUNT, if it has more."""
        self._first_description: Utterance | None = None
        self._description_count, self._speech = 0, Speech()
        self._new_path: tuple[Position, ...] | None = None
        """A path that was supplied after the last evaluation, and that starts at the next pose."""
        self._evaluation_time = -math.inf
        self._evaluated_pose: Pose | None = None
        self._round_counts: Counter[str] = Counter()
        self._last_seen_times: dict[str, float] = {}
        self._pace, self._current_time = PaceTracker(), -math.inf
        self._target: SceneObject | None = None
        self._verb: str | None = None
        self._policy: NavigationPolicy | PassivePolicy | None = None
        self._lock = RLock()

    @_hold_lock
    def __getstate__(self) -> dict[str, Any]:
        """Return the attributes without the lock, with a copy of each one that the methods modify in place."""
        mutable_names = ("utterances", "_round_counts", "_last_seen_times", "_pace", "_policy")
        return vars(self) | {name: copy(getattr(self, name)) for name in mutable_names} | {"_lock": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _lock=RLock())

    @property
    def scene(self) -> Scene:
        return self._views.scene_describer.scene

    @property
    def refusal(self) -> Result | None:
        """The result that explains why the last attempt to describe the target or the next door failed, if it did."""
        return policy.refusal if (policy := self._policy) else None

    @_hold_lock
    def refer(self, target: str, verb: str | None = None, path: Iterable[Iterable[float]] | None = None) -> None:
        """Start a round for the object `target`.

        With `verb`, a verb of the lexicon, each description of the target is a whole instruction. `path` is
        passed to `set_path`.
        """
        target_object, views = self._views.scene_describer.get_object(str(target)), self._views
        if target_object.position is None:
            raise InputError(f"target: {target} has no position, so there is no telling when it is in view")
        if verb is not None:
            get_validated_verb(self.speaker.lexicon, verb, [target_object])
        self._new_path = None if path is None else self._convert_path(path)
        if self._should_lead and not self._round_counts:
            warm_up(target_object, views)
        self._policy = (
            NavigationPolicy(target_object, views, self.timing, self._move_cost)
            if self._should_lead
            else PassivePolicy(target_object, views, self.timing)
        )
        self._round_counts[target_object.id] += 1
        self._target, self._verb, self.state, self.utterances = target_object, verb, "waiting", []
        self._first_description, self._description_count, self._evaluation_time = None, 0, -math.inf

    @_hold_lock
    def set_path(self, path: Iterable[Iterable[float]] | None) -> None:
        """Lead the hearer along `path` for the rest of this round. None or no points restores the guide's own routes.

        `path` has the positions of the corners between the hearer and the target, in the scene's axes.
        """
        if not self._policy:
            raise InputError("path: no round has started; give a target first")
        self._new_path = self._convert_path(() if path is None else path)

    @_hold_lock
    def update(
        self,
        objects: Iterable[ObjectPatch] = (),
        remove: Iterable[str | int] = (),
        *,
        relations: Iterable[Iterable[Any]] | None = None,
        scene: SceneSource | None = None,
    ) -> None:
        """Update the scene in place, with the parameters of `Describer.update`.

        If the target is removed or loses its position, the round ends and `state` becomes `idle`.
        """
        scene_describer = self._views.scene_describer.update(objects, remove, relations=relations, scene=scene)
        self._views = SceneViews(scene_describer, self._views)
        if len(self._last_seen_times) > len(self.scene.objects):
            ids = {scene_object.id for scene_object in self.scene.objects}
            self._last_seen_times = {key: time for key, time in self._last_seen_times.items() if key in ids}
        if self._target and self._policy:
            self._target = next(
                (scene_object for scene_object in scene_describer.scene.objects if scene_object.id == self._target.id),
                None,
            )
            if self._target and self._target.position:
                self._policy.update_scene(self._target, self._views)
            else:
                self._target, self._policy, self.state = None, None, "idle"

    @_hold_lock
    def observe(
        self, time: float, pose: Pose, room: str | None = None, visible: Collection[str] | None = None
    ) -> Utterance | None:
        """Record the hearer's `pose` at `time` seconds, and return the utterance to say now, or None.

        `room` is the hearer's room, and may be omitted if the scene has only one. `visible` replaces the computed view
        with the ids of the objects that a renderer shows.
        """
        room = self._resolve_room_name(pose.room if room is None else str(room))
        pose = structs.replace(self.scene.to_internal_pose(pose), room=room)
        frame_seconds = time - self._current_time
        self._advance_clock(time)
        should_evaluate = (
            time - self._evaluation_time >= frame_budget.EVALUATION_INTERVAL_SECONDS
            or not self._evaluated_pose
            or not frame_budget.is_smooth_change(self._evaluated_pose, pose, self._views.margin)
        )
        max_step_count = frame_budget.compute_max_step_count(frame_seconds)
        if not should_evaluate or frame_seconds >= frame_budget.EVALUATION_INTERVAL_SECONDS:
            with defer_template_grounding(max_step_count < math.inf):
                self._run_search(time, max_step_count)
        if not should_evaluate:
            return None
        view = self._views.compute_view(pose, visible, self._target.id if self._target else None)
        self._evaluation_time, self._evaluated_pose = time, pose
        with defer_template_grounding(max_step_count < math.inf):
            utterance = self._evaluate_view(time, view)
        while not utterance and max_step_count == math.inf and self._run_search(time, max_step_count):
            utterance = self._evaluate_view(time, view)
        self._last_seen_times.update(dict.fromkeys(view.clear_ids, time))
        return utterance

    @_hold_lock
    def click(self, time: float, clicked: str) -> Trial | None:
        """End the round with the hearer's selection of the object `clicked` at `time`, and return a Trial for a log.

        The trial records the round's first description of the target. A click before that description returns None and
        does not end the round.
        """
        clicked = self._views.scene_describer.get_object(str(clicked), "clicked").id
        self._advance_clock(time)
        first_utterance = self._first_description
        if self.state != "describing" or not self._target or not first_utterance or time <= first_utterance.time:
            return None
        pose = self.scene.to_internal_pose(first_utterance.pose)
        self.state, target = "clicked", self._target
        self._pace.record_trial(
            compute_successfulness(clicked == target.id, time - first_utterance.time, pose, target.position)
        )
        return Trial(
            scene=self.scene,
            target=target.id,
            types=first_utterance.types,
            outcome="correct" if clicked == target.id else "wrong",
            time=time - first_utterance.time,
            pose=first_utterance.pose,
            hearer=self.hearer,
            text=first_utterance.text,
            clicked=clicked,
            round=first_utterance.history.round,
            attempt=1,
            seen_ago=first_utterance.history.seen_ago,
        )

    def _convert_path(self, path: Iterable[Iterable[float]]) -> tuple[Position, ...]:
        if not self._should_lead:
            raise InputError("path: a guide with lead=False requests no moves")
        return to_internal_path(path, self.scene)

    def _run_search(self, time: float, max_step_count: float) -> bool:
        """Run up to `max_step_count` steps of the policy's unfinished search at `time`. Return whether it had one."""
        step_count = 0
        if isinstance(policy := self._policy, NavigationPolicy):
            while policy.steering.is_searching and step_count < max_step_count:
                policy.steering.run_search_step(time)
                step_count += 1
        return step_count > 0

    def _evaluate_view(self, time: float, view: HearerView) -> Utterance | None:
        """Return and record the policy's utterance for `view` at `time`, or return None."""
        target, policy = self._target, self._policy
        if not (target and policy and self.state in ("waiting", "describing")):
            return None
        if self._new_path is not None and isinstance(policy, NavigationPolicy):
            policy.set_path(SuppliedPath.from_start(view.pose.position, self._new_path) if self._new_path else None)
            self._new_path = None
        action = policy.choose_action(time, view, self._speech, lambda: self._build_history(target, time))
        if isinstance(policy, PassivePolicy) and policy.has_lost_hearer:
            self.state = "walked-away"
        if not action:
            return None
        utterance = self._realise_action(action, target, time, view.pose)
        self.utterances.append(utterance)
        del self.utterances[:-MAX_UTTERANCE_COUNT]
        self._speech = Speech(time, utterance.duration, utterance.kind == "correct" or utterance.interrupts)
        if utterance.attempt:
            self.state, self._description_count = "describing", utterance.attempt
            self._first_description = self._first_description or utterance
        return utterance

    def _build_history(self, target: SceneObject, time: float) -> History:
        """Return the History for a description of `target` at `time`."""
        last_seen_time, attempt = self._last_seen_times.get(target.id), self._description_count + 1
        return History(
            self._round_counts[target.id],
            attempt,
            None if last_seen_time is None else time - last_seen_time,
            self._pace.compute_features(),
        )

    def _realise_action(self, action: GuideAction, target: SceneObject, time: float, pose: Pose) -> Utterance:
        """Return the Utterance that expresses `action`, with its correction prefix and its attempt number."""
        get_word = self.speaker.lexicon.get_grammar_word
        history = self._build_history(target, time)
        reference = action.reference
        is_target = reference is not None and reference.result.target == (target.id,)
        verb, result = self._verb if is_target else _DOOR_VERB, reference.result if reference else None
        if reference and verb:
            result = to_instruction_result(reference.describer, verb, reference.result)
        if action.room is not None:
            text = self._views.scene_describer.get_context(action.room).realiser.realise_room_instruction(
                self._views.rooms.name_by_key[action.room]
            )
        else:
            text = get_word(action.move) if action.move else str(result)
        kind: UtteranceKind = "refer" if is_target else "turn" if action.move in get_args(Turn) else "navigate"
        if action.correction_key:
            kind, text = "correct", f"{get_word(action.correction_key)} {text}"
        first_result = self._first_description.result if is_target and self._first_description else None
        attempt, attribute_types = (history.attempt or 0) * is_target, reference.attribute_types if reference else ()
        return Utterance(
            text,
            time,
            attempt,
            bool(first_result) and str(first_result) != str(result),
            result,
            attribute_types,
            self.scene.to_user_pose(pose),
            history,
            kind,
            duration=self.timing.word_time * len(text.split()),
            interrupts=not self._speech.can_speak(time),
        )

    def _advance_clock(self, time: float) -> None:
        """Set the current time to `time`. Raises InputError if it is not finite or precedes the current time."""
        if not math.isfinite(time):
            raise InputError(f"time: {time} is not a finite number")
        if time < self._current_time:
            raise InputError(f"time: {time:g} is before the last time given, {self._current_time:g}")
        self._current_time = time

    def _resolve_room_name(self, name: str | None) -> str | None:
        """Return the hearer's room: `name`, or else the scene's only room. None if the scene has no rooms.

        A `name` that the scene does not list stands for an empty room, such as a corridor.
        """
        room_names = list(self._views.rooms.name_by_key.values())
        if name is not None or not room_names:
            return name if room_names else None
        if len(room_names) > 1:
            raise InputError(f"room: say which one the hearer is in ({', '.join(room_names[:10])})")
        return room_names[0]
