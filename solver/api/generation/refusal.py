"""Refusals: why a target has no description, and the objects with which it is confusable."""

import math
from itertools import islice

from solver.api.result import RefusalCause, Result
from solver.grammar.grammar import Grammar
from solver.language.knowledge.base import Knowledge
from solver.language.lexicon.base import Lexicon
from solver.scene.axes import UNKNOWN_HANDEDNESS_REASON
from solver.scene.bitset import ObjectSet, iter_indices, make_bitset

MAX_CONFUSABLE_COUNT = 10


def build_refusal(grammar: Grammar, targets: tuple[int, ...], backend: str, least_cost: float | None = None) -> Result:
    """Return the `indistinguishable` result for `targets`, with its cause, reason and confusable objects.

    `least_cost` is the cost of the best description, if there is one and it exceeds the cost limit.
    """
    knowledge = grammar.knowledge
    non_targets = knowledge.all_objects ^ make_bitset(targets)
    lookalikes = {target: _find_lookalikes(knowledge, target) & non_targets for target in targets}
    indescribable_targets = (
        target_lookalikes for target_lookalikes in targets if not grammar.can_describe((target_lookalikes,), 0)
    )
    target = next(indescribable_targets, max(targets, key=lambda index: lookalikes[index].bit_count()))
    confusable = 0
    for index in lookalikes.values():
        confusable |= index
    listed_distractors = _find_nearest_distractors(knowledge, target, confusable)
    nearest_lookalikes = (
        listed_distractors
        if confusable == lookalikes[target]
        else _find_nearest_distractors(knowledge, target, lookalikes[target])
    )
    cause, reason = _diagnose_refusal(grammar, target, lookalikes[target], nearest_lookalikes)
    if least_cost is not None:
        cause = "too-hard"
        reason = _format_too_hard_reason(knowledge, target, lookalikes[target].bit_count(), least_cost)
    if cause in ("lookalike", "too-hard") and not knowledge.scene.is_handedness_known:
        reason = f"{reason}; {UNKNOWN_HANDEDNESS_REASON}"
    return Result(
        knowledge.scene.id,
        tuple([knowledge.things[index].id for index in targets]),
        "indistinguishable",
        backend=backend,
        confusable=tuple([knowledge.things[index].id for index in sorted(listed_distractors)]),
        confusable_count=confusable.bit_count(),
        cause=cause,
        reason=reason,
    )


def build_hidden_refusal(scene_id: str, target_ids: tuple[str, ...], hidden_ids: list[str], backend: str) -> Result:
    """Return the refusal for `target_ids`, of which `hidden_ids` are occluded from the hearer's position."""
    reason = f"{hidden_ids[0]} is hidden from where the hearer stands; a Guide can lead them to it"
    return Result(scene_id, target_ids, "indistinguishable", backend=backend, cause="hidden", reason=reason)


def _find_lookalikes(knowledge: Knowledge, target: int) -> ObjectSet:
    """Return the objects, including `target`, that may fit its noun and all its realisable attributes."""
    return knowledge.property_index.find_possible_matches(
        knowledge.things[target].type, knowledge.list_realisable_attributes(target)
    )


def _find_nearest_distractors(knowledge: Knowledge, target: int, distractors: ObjectSet) -> list[int]:
    """Return up to `MAX_CONFUSABLE_COUNT` of `distractors`, nearest to `target` first.

    If there are many, only the first few and the target's neighbors are measured, to avoid a scan of the scene.
    """
    layout = knowledge.layout
    candidates = set(islice(iter_indices(distractors), 2 * MAX_CONFUSABLE_COUNT))
    if len(candidates) < distractors.bit_count():
        candidates.update(
            neighbor
            for _, neighbor in layout.find_within_radius(target, layout.reach - layout.isotropic_margin)
            if distractors >> neighbor & 1
        )
    return sorted(candidates, key=lambda index: (layout.compute_distance(target, index), index))[:MAX_CONFUSABLE_COUNT]


def _diagnose_refusal(
    grammar: Grammar, target: int, lookalikes: ObjectSet, nearest_lookalikes: list[int]
) -> tuple[RefusalCause, str]:
    """Return the cause and the message of the refusal of `target`. `nearest_lookalikes` is sorted by distance."""
    knowledge = grammar.knowledge
    scene_object = knowledge.things[target]
    noun, target_name = knowledge.lexicon.get_noun_forms(scene_object.type), _format_name(knowledge, target)
    if scene_object.doubtful:
        return "doubtful", f"{target_name} is not described: {_format_detection_doubt(knowledge, target, 'it')}"
    if scene_object.speck:
        return "too-small", f"{target_name} is too small, or too little of it shows, for anyone to refer to it"
    if scene_object.background:
        return "unseen", f"{target_name} is part of the background, such as a wall or a floor, and is not described"
    if scene_object.crowd is not None:
        return "unseen", f"{target_name} is a whole crowd, and no object"
    if lookalikes & knowledge.layout.crowds:
        return (
            "unseen",
            f'{target_name} cannot be singled out: "{noun.word}" may fit one of a crowd that is not listed singly',
        )
    if knowledge.property_index.has_unseen(scene_object.type):
        return (
            "unseen",
            f'{target_name} cannot be singled out: "{noun.word}" may fit something in view but not listed',
        )
    if scene_object.inside is not None and not lookalikes & knowledge.relations.find_fitting(
        "in", knowledge.index_by_id.get(scene_object.inside, target)
    ):
        return (
            "shut-in",
            f"{target_name} is shut inside {scene_object.inside}, which cannot be singled out within --max-depth",
        )
    if not lookalikes:
        plural_noun = knowledge.lexicon.get_plural(scene_object.type)
        return (
            "lookalike",
            f"{target_name} differs from the other {plural_noun} only in what these constructs cannot say",
        )
    nearest, lookalike_count = nearest_lookalikes[0], lookalikes.bit_count()
    lookalike_names = _format_name(knowledge, nearest)
    if lookalike_count > 1:
        lookalike_names += f" (the nearest of {lookalike_count:,} lookalikes)"
    explanation = _explain_confusion(grammar, target, lookalikes, nearest)
    return "lookalike", f"{target_name} cannot be told from {lookalike_names}: {explanation}"


def _explain_confusion(grammar: Grammar, target: int, lookalikes: ObjectSet, nearest: int) -> str:
    """Return why neither properties nor position distinguish `target` from `lookalikes`, which include `nearest`."""
    knowledge, layout = grammar.knowledge, grammar.knowledge.layout
    shared_properties = _format_shared_properties(knowledge, target, lookalikes)
    if grammar.limits.constructs <= {"attribute", "negation", "set"}:
        return f"{shared_properties}, and these constructs cannot say where it is"
    if room_reason := _format_room_reason(knowledge, target, nearest):
        return f"{shared_properties}, and {room_reason}"
    distance = layout.compute_distance(target, nearest)
    if math.isinf(distance):
        return f"{shared_properties}, and no position sets them apart"
    note = f"margin {layout.margin:.3g}"
    if knowledge.scene.viewer == "none":
        note += "; the viewpoint is unknown, see --viewer" if not layout.kind.is_image else "; the viewpoint is unknown"
    if distance <= layout.margin:
        gap = f"they are {distance:.3g} apart" if lookalikes.bit_count() == 1 else f"the nearest is {distance:.3g} away"
        return f"{shared_properties}, and {gap} ({note})"
    # Among several objects that certainly fit the noun, an uncertain attribute of one is not what prevents a selector.
    noun_matches = lookalikes & knowledge.get_noun_extension(knowledge.things[target].type).fits
    if not noun_matches or (lookalikes.bit_count() == 1 and not lookalikes & _find_certain_matches(knowledge, target)):
        return f"{_format_doubt(knowledge, target, nearest)}, and a doubtful distractor gives no side or size"
    return f"{shared_properties}, and no landmark or direction sets it apart ({note})"


def _find_certain_matches(knowledge: Knowledge, target: int) -> ObjectSet:
    """Return the objects that certainly fit the noun and all the realisable attributes of `target`."""
    certain_matches = knowledge.get_noun_extension(knowledge.things[target].type).fits
    for name, value in knowledge.list_realisable_attributes(target):
        certain_matches &= knowledge.get_attribute_extension(name, value).fits
    return certain_matches


def _format_name(knowledge: Knowledge, index: int) -> str:
    """Return the id of the object at `index`, after "object" if it is a number, which would read as a count."""
    object_id = knowledge.things[index].id
    return f"object {object_id}" if object_id.isdecimal() else object_id


def _format_detection_doubt(knowledge: Knowledge, index: int, name: str) -> str:
    """Return a clause on why the object at `index`, which it calls `name`, is doubtful."""
    scene_object, source_image = knowledge.things[index], knowledge.scene.source_image
    if source_image and scene_object.id in source_image.unverified_ids:
        return f'the vision model does not confirm the noun "{scene_object.category or scene_object.type}" for {name}'
    return f"the detector is unsure of {name} (see --min-score)"


def _format_doubt(knowledge: Knowledge, target: int, distractor: int) -> str:
    """Return a clause on why `distractor` only possibly fits the noun and attributes of `target`."""
    target_type, other = knowledge.things[target].type, knowledge.things[distractor]
    other_name = _format_name(knowledge, distractor)
    if other.doubtful:
        return _format_detection_doubt(knowledge, distractor, other_name)
    if not knowledge.get_noun_extension(target_type).fits >> distractor & 1:
        noun = knowledge.lexicon.get_noun_forms(target_type).word
        return f'"{noun}" may or may not fit {other_name}, whose type is "{other.type}"'
    name, value = next(
        attribute
        for attribute in knowledge.list_realisable_attributes(target)
        if not knowledge.get_attribute_extension(*attribute).fits >> distractor & 1
    )
    return f'the {name} of {other_name} may or may not be "{value}"'


def _format_too_hard_reason(knowledge: Knowledge, target: int, distractor_count: int, cost: float) -> str:
    """Return the reason for refusing a target whose best description exceeds the cost limit."""
    scene_object, target_name = knowledge.things[target], _format_name(knowledge, target)
    among_clause = (
        f" among {distractor_count + 1} {_get_plural_or_mass_noun(knowledge.lexicon, scene_object.type)}"
        if distractor_count
        else ""
    )
    reason = f"the best description costs {cost:.3g}, which is over the cost model's limit"
    return f"{target_name} is too hard to describe{among_clause}: {reason}"


def _format_shared_properties(knowledge: Knowledge, target: int, lookalikes: ObjectSet) -> str:
    """Return a clause on what `target` and `lookalikes` have in common, such as "both are red buttons"."""
    scene_object, lexicon = knowledge.things[target], knowledge.lexicon
    attributes = knowledge.list_realisable_attributes(target)
    wordings = sorted(
        (lexicon.get_wording(name, value) for name, value in attributes), key=lambda wording: wording.order
    )
    words = [
        *(wording.text for wording in wordings if wording.position == "before"),
        _get_plural_or_mass_noun(lexicon, scene_object.type),
    ]
    quantifier = "all" if lookalikes.bit_count() > 1 else "both"
    verb = "may be" if lookalikes & ~_find_certain_matches(knowledge, target) else "are"
    return f"{quantifier} {verb} {' '.join(words)}"


def _get_plural_or_mass_noun(lexicon: Lexicon, type_name: str) -> str:
    """Return the plural of the noun for `type_name` if it is a count noun, and otherwise its base form."""
    return (
        lexicon.get_plural(type_name)
        if lexicon.get_noun_forms(type_name).number == "count"
        else lexicon.get_noun_forms(type_name).word
    )


def _format_room_reason(knowledge: Knowledge, target: int, nearest: int) -> str | None:
    """Return a clause on why the room of `target` or of its lookalike `nearest` is unknown, or None if neither is."""
    for index in target, nearest:
        if knowledge.unknown_room_objects >> index & 1:
            object_id = knowledge.things[index].id
            room_key = knowledge.rooms.get_room_key(object_id)
            return (
                f"{object_id} has no room"
                if room_key is None
                else f'"{knowledge.stated_room}" may also mean the room of {object_id}'
            )
    return None
