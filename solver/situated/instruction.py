"""Whole instructions. As in CRISP, a verb is an entry whose slots open phrases, and one derivation fills them all."""

from collections.abc import Sequence

from solver.api.describer import Describer, Target
from solver.api.result import Result
from solver.common.errors import InputError, check_names
from solver.costs.history import History
from solver.language.knowledge.base import Knowledge
from solver.language.language_protocol import Instruction
from solver.language.lexicon.base import Lexicon
from solver.language.lexicon.entries import Verb
from solver.language.syntax.description import Phrase, find_step_landmark
from solver.scene.model import SceneObject


def instruct(
    describer: Describer,
    verb: str,
    target: Target = None,
    *,
    goal: str | int | None = None,
    history: History | None = None,
) -> Result:
    """Return the best instruction to apply `verb` to `target`, and to `goal` if the verb takes one.

    Examples are "push the green button on the left" and "put the red mug in the sink".
    """
    return generate_instructions(describer, verb, target, goal, history=history)[0]


def generate_instructions(
    describer: Describer,
    verb: str,
    target: Target,
    goal: str | int | None = None,
    top: int | None = None,
    history: History | None = None,
    explain: bool = False,
) -> list[Result]:
    """Return the `top` best instructions to apply `verb` to `target`, or only the best if `top` is None.

    The verb excludes no distractor, because the hearer may not know what can be pushed or opened.
    """
    context, targets = describer.locate_target(target)
    goal_context, goal_indices = describer.locate_target(str(goal)) if goal is not None else (context, ())
    goals = [goal_context.knowledge.things[index] for index in goal_indices]
    get_validated_verb(describer.speaker.lexicon, verb, [context.knowledge.things[index] for index in targets], goals)
    if goal_context is context and not set(goal_indices).isdisjoint(targets):
        raise InputError(f"goal: {goal} is also the target")
    if goals and goal_context is context:
        results = describer.describe_with_goal(target, goals[0].id, top, history, explain)
    elif top:
        results = describer.top(target, top, history=history, explain=explain)
    else:
        results = [describer.describe(target, history=history, explain=explain)]
    if goals and (goal_context is not context or not results[0].text):
        results = _attach_separate_goal(results, describer.describe(goals[0].id, history=history))
    return [to_instruction_result(describer, verb, result) for result in results]


def to_instruction_result(describer: Describer, verb: str, result: Result) -> Result:
    """Return `result` with the whole instruction for `verb` as its text. A refusal is returned unchanged."""
    if result.description is None:
        return result
    context, _ = describer.locate_target(result.target)
    return result.with_fields(
        verb=verb,
        text=context.realiser.realise_description(result.description, build_instruction(describer, verb, result)),
    )


def build_instruction(describer: Describer, verb: str, result: Result) -> Instruction:
    """Return the Instruction for `verb`, with the text of the goal of `result` and the goal's support relation."""
    lexicon, goal = describer.speaker.lexicon, result.goal
    if goal is None:
        return Instruction(lexicon.entries.verbs[verb])
    context, (goal_index,) = describer.locate_target(goal.referent)
    goal_text = context.realiser.realise_option(goal, is_noun_known=False)
    return Instruction(lexicon.entries.verbs[verb], goal_text, _choose_support_relation(context.knowledge, goal_index))


def _choose_support_relation(knowledge: Knowledge, goal: int) -> str:
    """Return "in" or "on" for an object that is put at `goal`.

    The lexicon's `holds` decides. Without it, the result is "in" if `goal` is a container, is open or holds an object.
    """
    scene_object, ontology = knowledge.things[goal], knowledge.ontology
    if support_relations := ontology.get_affordances(scene_object.type).support_relations:
        return support_relations[0]
    open_objects = knowledge.property_index.merge_sense_extensions([("open", "true"), ("state", "open")]).fits
    is_container = (
        ontology.noun_taxonomy.is_subtype(scene_object.type, "container")
        or open_objects >> goal & 1
        or knowledge.relations.find_fitting("in", goal)
    )
    return "in" if is_container else "on"


def is_verb_meant_for(lexicon: Lexicon, verb_name: str, scene_object: SceneObject) -> bool:
    """Return whether the verb `verb_name` lists no `objects`, or lists the type of `scene_object` or a supertype."""
    taxonomy, nouns = lexicon.ontology.noun_taxonomy, lexicon.entries.verbs[verb_name].objects
    return not nouns or not taxonomy.get_ancestors(scene_object.type).isdisjoint(map(taxonomy.get_concept, nouns))


def _is_ruled_out(lexicon: Lexicon, noun: str, allowed_nouns: Sequence[str]) -> bool:
    """Return whether `lexicon` lists `noun` or its head, and it cannot be any of `allowed_nouns`."""
    taxonomy = lexicon.ontology.noun_taxonomy
    is_listed = not taxonomy.known_names.isdisjoint(taxonomy.get_possible_ancestors(noun, include_links=False))
    return is_listed and not any(taxonomy.may_be_subtype(noun, allowed_noun) for allowed_noun in allowed_nouns)


def get_validated_verb(
    lexicon: Lexicon, verb_name: str, objects: Sequence[SceneObject], goals: Sequence[object] = ()
) -> Verb:
    """Return the lexicon's entry for `verb_name`, or raise InputError if its preconditions do not hold.

    Its wordings must be well-formed, `goals` must be non-empty exactly if it takes a goal, and the lexicon must not
    rule out the types of `objects` and `goals`.
    """
    check_names("verb", [verb_name], lexicon.entries.verbs)
    verb = lexicon.entries.verbs[verb_name]
    for key, wording in ("wording", verb.wording), ("apart", verb.apart or verb.wording):
        if wording.count("{object}") != 1 or wording.count("{goal}") != verb.has_goal:
            raise InputError(f"verbs.{verb_name}.{key}: it needs {{object}} exactly once, and {{goal}} once or never")
    if verb.has_goal != bool(goals):
        raise InputError(f'verb: "{verb_name}" {"needs a" if verb.has_goal else "takes no"} goal')
    slots = (verb.objects, verb.also, objects, ""), (verb.goals, (), goals, " as its goal")
    for nouns, other_nouns, slot_objects, slot_label in slots:
        for scene_object in (candidate for candidate in slot_objects if isinstance(candidate, SceneObject)):
            if nouns and _is_ruled_out(lexicon, scene_object.type, (*nouns, *other_nouns)):
                raise InputError(
                    f'verb: "{verb_name}" takes only {", ".join(nouns)} and the like{slot_label}; '
                    f"{scene_object.id} has the type {scene_object.type}"
                )
    return verb


def _attach_separate_goal(results: list[Result], goal_result: Result) -> list[Result]:
    """Return `results` with the separately generated `goal_result` as their goal, or a refusal if that is unusable.

    A goal in another room shares no distractor or landmark with the object, so it can be optimized independently. After
    a joint refusal, this also determines whether the object or the goal is the cause.
    """
    goal_description = goal_result.description
    if not isinstance(goal_description, Phrase) or find_step_landmark(goal_description):
        reason = (
            goal_result.reason or f"{goal_result.target[0]} takes two steps to describe, which is too hard for a goal"
        )
        status = goal_result.status if goal_description is None else "indistinguishable"
        return [
            Result(
                goal_result.scene,
                results[0].target,
                status,
                backend=goal_result.backend,
                cause=goal_result.cause or ("too-hard" if goal_description else None),
                reason=reason,
            )
        ]
    assert goal_result.cost is not None and goal_result.size is not None
    return [
        result.with_fields(
            goal=goal_description,
            cost=round(result.cost + goal_result.cost, 4),
            size=(result.size or 0) + goal_result.size,
            probability=None,
        )
        if result.cost is not None
        else result
        for result in results
    ]
