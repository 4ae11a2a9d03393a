"""The baselines of section 6 in Garoufi and Koller (2011). EqualCosts is the solver with the cost model `equal`."""

from collections.abc import Iterable
from typing import NamedTuple

from solver.api.describer import Describer
from solver.costs.history import History
from solver.costs.scoring import collect_attribute_types
from solver.costs.weights import CostTable, Weights
from solver.grammar.entry import Entry
from solver.language.syntax.description import ATTRIBUTE_TYPES, Attribute, Phrase
from solver.scene.bitset import ObjectSet
from solver.scene.model import SceneObject


class TypeSelection(NamedTuple):
    """The attribute types that a system selected, and their realisation. `phrase` is None without a description."""

    types: tuple[str, ...]
    phrase: Phrase | None
    text: str
    is_unique: bool


def describe_with_maxent(describer: Describer, target: str, history: History | None = None) -> TypeSelection:
    """Describe `target` with the MaxEnt baseline: every attribute type whose cost under `describer` is <= 0.

    A selected type may not apply to the target, and the result may not be unique.
    """
    context, target_indices = describer.locate_target(target)
    weights = describer.speaker.costs.compute_weights(context.knowledge, target_indices, history)
    return describe_with_types(describer, target, get_rewarded_types(weights))


def get_rewarded_types(weights: Weights) -> tuple[str, ...]:
    """Return every attribute type whose cost v_j(s) in `weights` is <= 0."""
    return tuple(name for name, cost in zip(ATTRIBUTE_TYPES, weights.type_costs, strict=True) if cost <= 0)


def describe_with_solver(describer: Describer, target: str, history: History | None = None) -> TypeSelection:
    """Describe `target` with the solver, which is mSCRISP or EqualCosts depending on `describer`'s costs."""
    result = describer.describe(target, history=history)
    if not isinstance(result.description, Phrase):
        return TypeSelection((), None, "", False)
    used_types = collect_attribute_types(result.description, describer.locate_target(target)[0].knowledge)
    return TypeSelection(
        tuple(name for name in ATTRIBUTE_TYPES if name in used_types), result.description, result.text or "", True
    )


def describe_with_types(describer: Describer, target: str, types: Iterable[str]) -> TypeSelection:
    """Describe `target` with, for each of `types`, the true entry that leaves the fewest distractors, if one exists.

    A landmark is described by its noun and all its attributes, whether or not they identify it uniquely.
    """
    context, (target_index,) = describer.locate_target(target)
    objects, selected_types = context.knowledge.things, tuple(name for name in ATTRIBUTE_TYPES if name in set(types))
    grammar = context.get_grammar(CostTable())
    entries = grammar.list_entries((target_index,), 0) if grammar.can_describe((target_index,), 0) else []
    distractors, selected_entries = context.knowledge.all_objects ^ 1 << target_index, list[Entry]()
    # An extreme is evaluated among the objects that the other entries leave, so the type `viewer` comes last.
    for name in sorted(selected_types, key=lambda name: name == "viewer"):
        candidates = [
            entry
            for entry in entries
            if ATTRIBUTE_TYPES[entry.type_index] == name and _is_applicable(entry, distractors, selected_entries)
        ]
        if candidates:
            selected_entries.append(min(candidates, key=lambda entry: (distractors & ~entry.excludes).bit_count()))
            distractors &= ~selected_entries[-1].excludes
    modifiers = tuple(
        filter(
            None,
            (
                entry.build_modifier([_build_attribute_phrase(objects[index]) for index in entry.definite_landmarks])
                for entry in selected_entries
            ),
        )
    )
    noun = objects[target_index].type if any(entry.role == "noun" for entry in selected_entries) else None
    phrase = Phrase((objects[target_index].id,), noun, modifiers)
    return TypeSelection(
        selected_types,
        phrase,
        context.realiser.realise_description(phrase),
        context.interpreter.find_error(phrase, phrase.referent) is None,
    )


def _is_applicable(entry: Entry, distractors: ObjectSet, selected_entries: list[Entry]) -> bool:
    """Return whether `entry` can be added to `selected_entries` while `distractors` remain.

    Ordinals, comparisons and entries for an occupied slot cannot. An extreme must exclude a distractor, and no
    distractor may be ahead of the target.
    """
    if entry.role in ("ordinal", "comparison") or any(
        set(entry.slots) & set(selected_entry.slots) for selected_entry in selected_entries
    ):
        return False
    return entry.role != "extreme" or bool(entry.excludes & distractors and not entry.objects_ahead & distractors)


def _build_attribute_phrase(scene_object: SceneObject) -> Phrase:
    """Return a phrase with the noun and all attribute values of `scene_object`."""
    attributes = tuple(Attribute(name, value) for name, values in scene_object.attributes.items() for value in values)
    return Phrase((scene_object.id,), scene_object.type, attributes)
