"""`Describer`, which generates descriptions of the targets of one scene."""

import time
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cached_property, partial
from typing import Any, TypeGuard, Unpack

from solver.api.domain_context import DomainContext
from solver.api.generation.broader_noun import generalize_target_noun
from solver.api.result import Result, ResultOrigin
from solver.api.speaker import Speaker, SpeakerOptions, get_or_create_speaker
from solver.backends.protocol import Problem
from solver.common.bounded_cache import BoundedCache
from solver.common.cancellation import check_cancelled
from solver.common.errors import InputError
from solver.costs.history import History
from solver.costs.weights import Weights
from solver.formats.scenes.loader import SceneSource, load_scene
from solver.language.knowledge.base import Knowledge
from solver.language.knowledge.rooms import RoomIndex, make_room_key
from solver.language.knowledge.visibility_filter import make_all_visible_ids
from solver.scene.model import Pose, Scene, SceneObject, Viewer, VisibleIds, make_unknown_id_error
lazy from solver.api.explanation import build_explanation
lazy from solver.api.generation.description_reuse import reuse_previous_result
lazy from solver.api.generation.photograph_fields import set_photograph_fields
lazy from solver.api.generation.refusal import build_hidden_refusal
lazy from solver.api.generation.solving import solve_problem
lazy from solver.formats.scenes.in_memory import ObjectPatch, apply_scene_changes, reuse_equal_objects
lazy from solver.formats.scenes.tracking import carry_over_state
lazy from solver.language.knowledge.stale_relations import (
    GeometricSupport,
    can_have_stale_relations,
    find_moved_ids,
    remove_stale_relations,
)

MAX_TOP_COUNT = 1_000
MAX_TARGET_COUNT = 100
_MAX_VIEW_COUNT = 8

Target = str | int | Iterable[str | int] | None


class Describer:
    """Describes targets in one scene, and caches the work that they share. It is thread-safe.

    If `visible` is given, objects with other ids are known to be out of the hearer's view, and are not distractors.
    """

    def __init__(
        self,
        scene: SceneSource,
        speaker: Speaker | None = None,
        *,
        visible: Collection[str] | VisibleIds | None = None,
        **options: Unpack[SpeakerOptions],
    ) -> None:
        """Load `scene`, in which to describe targets with `speaker`, or with a Speaker built from `options`.

        `visible` has the ids of the objects in the hearer's view. If it is given, no other object is a distractor.
        """
        self.speaker = get_or_create_speaker(speaker, options)
        self.scene = load_scene(scene, self.speaker.lexicon)
        if self.speaker.perceiver:
            self.scene = self.speaker.perceiver.perceive_scene(self.scene)
        self.rooms = RoomIndex(self.scene, self.speaker.lexicon.ontology)
        visible_ids = (
            visible if visible is None or isinstance(visible, VisibleIds) else VisibleIds(*[frozenset(visible)] * 2)
        )
        self._origin = ResultOrigin(self.scene, self.speaker, visible_ids)
        self._contexts: dict[str | None, DomainContext] = {}
        self._contexts_by_view: BoundedCache[VisibleIds, dict[str | None, DomainContext]] = BoundedCache(
            _MAX_VIEW_COUNT
        )
        """The contexts of the describers derived for this same scene. Questions often have the same candidates."""
        self._unobstructed_contexts: dict[str | None, DomainContext] = {}
        self._previous_knowledge: dict[str | None, Knowledge] = {}
        """The most recent `Knowledge` of each room before an update, by room key, for incremental reuse."""
        self._geometric_support: GeometricSupport | None = None

    @cached_property
    def _index_by_id(self) -> dict[str, int]:
        return {scene_object.id: index for index, scene_object in enumerate(self.scene.objects)}

    def __reduce__(self) -> tuple[Callable[[], Describer], tuple[()]]:
        """Pickle only the constructor arguments. The caches are cheaper to rebuild than to transfer."""
        return partial(Describer, self.scene, self.speaker, visible=self._origin.visible_ids), ()

    def without_constructs(self, constructs: Iterable[str]) -> Describer:
        """Return a describer of the same scene that does not use `constructs`."""
        return Describer(self.scene, self.speaker.without_constructs(constructs), visible=self._origin.visible_ids)

    def with_broader_noun(self, refusal: Result) -> Describer | None:
        """Return a describer in which the one target of `refusal` has a broader noun, or None if that cannot help."""
        if refusal.cause not in ("lookalike", "too-hard") or len(refusal.target) != 1:
            return None
        context, (target,) = self.locate_target(refusal.target)
        scene = generalize_target_noun(self.scene, context.knowledge, target)
        # Groups and rows consist of one type, so the changed type would create some that this scene lacks.
        speaker = self.speaker.without_constructs(("group", "row"))
        return self.derive_for_scene(scene, speaker, self._origin.visible_ids) if scene else None

    def is_distinguishing(self, result: Result) -> bool:
        """Return whether `result`, which may come from another describer, singles out its target in this scene."""
        interpreter = self.locate_target(result.target)[0].interpreter
        return result.description is not None and not interpreter.find_error(result.description, result.target)

    def update(
        self,
        objects: Iterable[ObjectPatch] = (),
        remove: Iterable[str | int] = (),
        *,
        relations: Iterable[Iterable[Any]] | None = None,
        viewer: Viewer | None = None,
        speaker: Pose | None = None,
        scene: SceneSource | None = None,
    ) -> Describer:
        """Return a describer of the changed scene, which recomputes only what the change affects.

        `objects` are added or patched, the ids in `remove` are deleted, and `relations`, `viewer` and `scene` replace
        the current ones. `speaker` is the user's new pose. This describer is unchanged. See docs/situated.md.
        """
        base = self
        if scene is not None:
            next_scene = carry_over_state(load_scene(scene, self.speaker.lexicon), self.scene)
            base = self.derive_for_scene(reuse_equal_objects(next_scene, self.scene))
        old_scene, removed_ids = base.scene, [remove] if isinstance(remove, str | int) else list(remove)
        new_scene = apply_scene_changes(old_scene, base._index_by_id, objects, removed_ids, relations)
        new_support = None
        if (
            relations is None
            and can_have_stale_relations(new_scene)
            and (moved_ids := find_moved_ids(old_scene, new_scene))
        ):
            ontology, cached_support = self.speaker.lexicon.ontology, self._geometric_support
            old_support = (
                cached_support
                if cached_support and cached_support.scene.objects is old_scene.objects
                else GeometricSupport(old_scene, ontology, cached_support)
            )
            new_support = GeometricSupport(new_scene, ontology, old_support)
            new_scene = remove_stale_relations(old_support, new_support, moved_ids, ontology)
        if speaker is not None:
            new_scene = new_scene.with_fields(speaker=new_scene.to_internal_pose(speaker, "speaker"))
        updated = self.derive_for_scene(
            new_scene if viewer is None else new_scene.with_viewer(viewer), visible=self._origin.visible_ids
        )
        if not removed_ids and len(new_scene.objects) == len(old_scene.objects):
            updated._index_by_id = base._index_by_id
        updated._geometric_support = new_support if viewer is None else None
        return updated

    def derive_for_scene(
        self, scene: Scene, speaker: Speaker | None = None, visible: VisibleIds | None = None
    ) -> Describer:
        """Return a describer of `scene` with the view `visible`, which reuses the cached work that is still valid.

        `speaker` defaults to the current one, and must have the same lexicon.
        """
        derived = Describer(scene, speaker or self.speaker, visible=visible)
        if scene is self.scene and visible and derived.speaker.language == self.speaker.language:
            derived._contexts_by_view = self._contexts_by_view
            derived._contexts = self._contexts_by_view[visible] = self._contexts_by_view.get(visible) or {
                key: context for key, context in self._contexts.copy().items() if context.matches_visible_ids(visible)
            }
        if scene.objects is self.scene.objects:
            derived._index_by_id = self._index_by_id
        derived._previous_knowledge = self._previous_knowledge | {
            key: context.knowledge for key, context in self._contexts.copy().items()
        }
        return derived

    def describe(
        self,
        target: Target = None,
        *,
        history: History | None = None,
        explain: bool = False,
        previous: Result | None = None,
    ) -> Result:
        """Return the best description of `target`, one object or a set, or else a refusal.

        `target` defaults to the scene's own. `history` is passed to the cost model, and `explain` adds an explanation.
        The text of a `previous` result for the same target is reused while it is still true and distinguishing.
        """
        if previous and previous.description:
            context, problem, weights = self.build_problem(target, history)
            has_same_target = previous.target == tuple(context.knowledge.things[index].id for index in problem.targets)
            if (
                has_same_target
                and not self._is_unobstructed_context(context)
                and (result := reuse_previous_result(previous, context, weights))
            ):
                self._attach_metadata(result)
                result.explanation = build_explanation(previous.description, context, weights) if explain else None
                return result
        return self._generate_results(target, None, history, explain)[0]

    def describe_all(self, *, explain: bool = False) -> Iterator[Result]:
        """Return an iterator over the results for all visible individual objects, in input order."""
        objects = (scene_object for scene_object in self.scene.objects if scene_object.is_individual)
        return (
            self.describe(scene_object.id, explain=explain)
            for scene_object in objects
            if self._is_visible(scene_object.id)
        )

    def top(self, target: Target, count: int, *, history: History | None = None, explain: bool = False) -> list[Result]:
        """Return up to `count` best descriptions of `target` that differ in content, or one refusal.

        If the time limit passes first, a result with the status `timeout` follows those that were found.
        """
        if not 1 <= count <= MAX_TOP_COUNT:
            raise InputError(f"top: {count} is not between 1 and the limit of {MAX_TOP_COUNT:,}")
        return self._generate_results(target, count, history, explain)

    def describe_with_goal(
        self, target: Target, goal: str, top: int | None = None, history: History | None = None, explain: bool = False
    ) -> list[Result]:
        """Return the best pairs of phrases for `target` and `goal`, the two slots of one sentence. See `instruct`.

        Both must be in one room. `top` is the number of ranked results; None gives one result without a rank.
        """
        return self._generate_results(target, top, history, explain, goal)

    def locate_target(self, target: Target = None) -> tuple[DomainContext, tuple[int, ...]]:
        """Return the context of the room of `target`, and the sorted indices of the target objects in it.

        If a target is occluded, the context is one in which all objects are visible. Raises `InputError` if there is no
        target, a target is unknown or not among the visible ids, or the targets are too many or in different rooms.
        """
        if isinstance(target, str) and target in self._index_by_id:
            context = self.get_context(self.rooms.get_room_key(target))
            if (index := context.knowledge.index_by_id.get(target)) is not None:
                return context, (index,)
        target_names = self.scene.target if target is None else target if _is_target_collection(target) else [target]
        objects = [self.get_object(str(name)) for name in target_names]
        if not objects:
            raise InputError("target: the scene names none; choose one, or ask for all")
        if invisible_ids := [scene_object.id for scene_object in objects if not self._is_visible(scene_object.id)]:
            raise InputError(f"target: {invisible_ids[0]} is not among the visible objects")
        room_keys = {self.rooms.get_room_key(scene_object.id) for scene_object in objects}
        if len(room_keys - {None}) > 1:
            raise InputError("target: the targets are in different rooms")
        context = self.get_context(room_key := room_keys.pop() if len(room_keys) == 1 else None)
        if any(scene_object.id not in context.knowledge.index_by_id for scene_object in objects):
            context = self._unobstructed_contexts.get(room_key) or self._unobstructed_contexts.setdefault(
                room_key, DomainContext(self.scene, self.speaker, room_key, make_all_visible_ids(self.scene))
            )
        target_indices = tuple(sorted({context.knowledge.index_by_id[scene_object.id] for scene_object in objects}))
        if len(target_indices) > MAX_TARGET_COUNT:
            raise InputError(f"target: {len(target_indices)} is more than the limit of {MAX_TARGET_COUNT} in one set")
        return context, target_indices

    def get_context(self, room_name: str | None) -> DomainContext:
        """Return the cached context of the room `room_name`, creating it on first use."""
        check_cancelled()
        key = make_room_key(room_name)
        return self._contexts.get(key) or self._contexts.setdefault(
            key,
            DomainContext(
                self.scene,
                self.speaker,
                key,
                self._origin.visible_ids,
                self._previous_knowledge.pop(key, None),
                self.rooms,
            ),
        )

    def get_object(self, id_or_alias: str, location: str = "target") -> SceneObject:
        """Return the object with `id_or_alias`. If there is none, raise an `InputError` that starts with `location`."""
        index, objects = self._index_by_id.get(id_or_alias), self.scene.objects
        scene_object = (
            next((candidate for candidate in objects if id_or_alias in candidate.aliases), None)
            if index is None
            else objects[index]
        )
        if scene_object is None:
            raise make_unknown_id_error(location, id_or_alias, self.scene.objects)
        return scene_object

    def build_problem(
        self, target: Target = None, history: History | None = None, top: int = 1, goal: str | None = None
    ) -> tuple[DomainContext, Problem, Weights]:
        """Return the context, the backend problem and the weights for `target`. The time limit starts at this call."""
        context, targets = self.locate_target(target)
        if len(targets) > 1 and "set" not in self.speaker.language.constructs:
            raise InputError("target: several targets need the construct set")
        weights = self.speaker.costs.compute_weights(context.knowledge, targets, history)
        deadline = time.monotonic() + self.speaker.time_limit
        goal_index = None if goal is None else context.knowledge.index_by_id[self.get_object(goal, "goal").id]
        return (
            context,
            Problem(context.get_grammar(weights.cost_table), targets, weights.type_costs, top, deadline, goal_index),
            weights,
        )

    def _generate_results(
        self, target: Target, top: int | None, history: History | None, explain: bool, goal: str | None = None
    ) -> list[Result]:
        """Return the verified results for `target`, or one refusal or timeout result, with metadata attached.

        `top` is the maximum number of descriptions, and None means 1. `history`, `explain` and `goal` are passed to
        `_solve_target`.
        """
        results = self._solve_target(target, top, history, explain, goal)
        if broadened := self.with_broader_noun(results[0]):
            broader_results = broadened._generate_results(target, top, history, explain, goal)
            results = [*filter(self.is_distinguishing, broader_results)] or results
        for result in results:
            self._attach_metadata(result)
        return results

    def _attach_metadata(self, result: Result) -> None:
        """Set the `origin` of `result` and, if its target has an image box, the fields that describe a photograph."""
        result.origin = self._origin
        if self.get_object(result.target[0]).box:
            set_photograph_fields(result, [*map(self.get_object, result.target)], self.scene, self.speaker)

    def _solve_target(
        self, target: Target, top: int | None, history: History | None, explain: bool, goal: str | None
    ) -> list[Result]:
        """Run the backend for `target`, and return its verified results, or else one refusal or timeout result."""
        # Load the backend before `build_problem` sets the deadline, so that the import does not count towards it.
        backend = self.speaker.backend
        context, problem, weights = self.build_problem(target, history, top or 1, goal)
        if self._is_unobstructed_context(context):
            target_ids = tuple([context.knowledge.things[index].id for index in problem.targets])
            visible_ids = self.get_context(self.rooms.get_room_key(target_ids[0])).knowledge.index_by_id
            return [
                build_hidden_refusal(
                    self.scene.id,
                    target_ids,
                    [target_id for target_id in target_ids if target_id not in visible_ids],
                    backend.name,
                )
            ]
        return solve_problem(self.speaker, context, problem, weights, top is not None, explain)

    def _is_visible(self, object_id: str) -> bool:
        return self._origin.visible_ids is None or object_id in self._origin.visible_ids.possible

    def _is_unobstructed_context(self, context: DomainContext) -> bool:
        """Return whether `locate_target` created `context` for an occluded target."""
        return context in self._unobstructed_contexts.values()


def describe(scene: SceneSource, target: Target = None, **options: Unpack[SpeakerOptions]) -> Result:
    """Return the best description of `target` in `scene`. For many targets of one scene, a `Describer` is faster."""
    return Describer(scene, **options).describe(target)


def _is_target_collection(target: Target) -> TypeGuard[Iterable[str | int]]:
    return isinstance(target, Iterable) and not isinstance(target, str)
