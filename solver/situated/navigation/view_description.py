"""Description of one object within a hearer's current view."""

from contextlib import suppress
from typing import NamedTuple

from solver.api.describer import Describer
from solver.api.generation.description_reuse import is_result_distinguishing, reuse_previous_result
from solver.api.generation.refusal import build_hidden_refusal
from solver.api.result import Result, ResultOrigin
from solver.costs.history import History
from solver.costs.scoring import collect_attribute_types, score_description
from solver.costs.weights import COST_SCALE, Weights
from solver.language.language_protocol import ParseError
from solver.language.semantics.interpreter import Interpreter
from solver.language.syntax.description import Phrase
from solver.scene.model import Pose, SceneObject
from solver.situated.navigation.view import HearerView, SceneViews

# When the weights change, as they may with each attempt, a new description must save this much to replace the previous.
_MIN_REPHRASING_COST_SAVING = 0.5


class Reference(NamedTuple):
    """A description or a refusal, without a verb, and the describer and weights that produced it."""

    result: Result
    describer: Describer
    weights: Weights

    @property
    def attribute_types(self) -> tuple[str, ...]:
        assert self.result.description
        knowledge = self.describer.locate_target(self.result.target)[0].knowledge
        return tuple(sorted(collect_attribute_types(self.result.description, knowledge)))

    @property
    def cost_beyond_noun(self) -> float:
        """The cost of the description minus that of its noun alone: an upper bound on what a better view can save."""
        context, (index,) = self.describer.locate_target(self.result.target)
        noun_phrase = Phrase(self.result.target, context.knowledge.things[index].type, ())
        return (self.result.cost or 0) - score_description(
            noun_phrase, context.knowledge, self.weights
        ).total_cost / COST_SCALE


def describe_in_view(
    object_id: str, view: HearerView, views: SceneViews, history: History, previous_reference: Reference | None = None
) -> Reference:
    """Describe `object_id` within `view`, reusing the description of `previous_reference` while it is valid.

    The context features are computed for the whole room and world, as they are in training.
    """
    context, target_indices = views.derive_room_describer(view.pose).locate_target(object_id)
    speaker = views.scene_describer.speaker
    weights = speaker.costs.compute_weights(context.knowledge, target_indices, history)
    describer = views.derive_view_describer(view, speaker.with_fixed_weights(weights))
    result = describer.describe(object_id, previous=previous_reference.result if previous_reference else None)
    if previous_reference and result.optimal is False and weights.type_costs != previous_reference.weights.type_costs:
        optimal_result = describer.describe(object_id)
        result = (
            optimal_result
            if optimal_result.cost is not None
            and optimal_result.cost <= (result.cost or 0) - _MIN_REPHRASING_COST_SAVING
            else result
        )
    return Reference(result, describer, weights)


def build_route_refusal(views: SceneViews, goal: SceneObject, reason: str) -> Result:
    """Return the result that gives the `reason` why a hearer cannot be led to `goal` in the scene of `views`."""
    scene, speaker = views.scene_describer.scene, views.scene_describer.speaker
    result = build_hidden_refusal(scene.id, (goal.id,), [goal.id], speaker.backend.name)
    result.reason, result.origin = reason, ResultOrigin(scene, speaker, None)
    return result


def warm_up(target: SceneObject, views: SceneViews) -> None:
    """Describe `target` once and discard the result, so that no later frame loads a library or the solver's program."""
    assert target.position
    pose = Pose((target.position[0], target.position[1] - views.margin, *target.position[2:]), 90, 360, target.room)
    view = views.compute_view(pose, [scene_object.id for scene_object in views.get_room_objects(pose.room)])
    if target.id in view.clear_ids:
        reference = describe_in_view(target.id, view, views, History())
        # The parser verifies a description that is reused after the view has changed.
        with suppress(ParseError):
            reference.describer.locate_target(target.id)[0].parser.parse_text(reference.result.text or target.type)
    if any(scene_object.opaque for scene_object in views.scene_describer.scene.objects):
        views.build_obstacle_map(target, pose, views.margin or 1)


def is_reference_still_valid(reference: Reference, view: HearerView, views: SceneViews) -> bool:
    """Return whether the description in `reference` still identifies its target in `view`.

    A selector that has become redundant is accepted, such as "on the left" once the distractor is out of view.
    """
    if reference.result.target[0] not in view.clear_ids:
        return False
    context, _ = views.derive_view_describer(view, reference.describer.speaker).locate_target(reference.result.target)
    if is_result_distinguishing(reference.result, context.interpreter):
        return reuse_previous_result(reference.result, context, reference.weights) is not None
    return is_result_distinguishing(reference.result, Interpreter(context.knowledge, lenient=True))
