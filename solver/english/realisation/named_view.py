"""The wording of a `View`, as the ordinary direction and relation that a hearer who faces its landmark is given."""

from msgspec import structs

from solver.language.semantics.interpreter import Interpreter
from solver.language.syntax.description import Extreme, Modifier, Ordinal, Phrase, Relation, View
from solver.scene.geometry.reference_frame import OPPOSITE_DIRECTION


def expand_view(phrase: Phrase, view: View, interpreter: Interpreter) -> tuple[Phrase, Phrase | None]:
    """Return `phrase` with `view` replaced by ordinary modifiers, and the landmark to name after "facing", if any.

    In the result, that landmark is a pronoun. "On the same wall as the door" implies the view, unless another clause
    may name a wall too.
    """
    other_modifiers = [modifier for modifier in phrase.modifiers if modifier != view]
    is_beside = _is_only_match_beside_landmark(phrase, view, interpreter)
    has_other_relation = any(isinstance(modifier, Relation) for modifier in other_modifiers)
    is_implied = view.relation == "same-wall" and not (is_beside or has_other_relation)
    landmark = structs.replace(view.landmark, step=not is_implied)
    modifiers: list[Modifier] = [Ordinal(view.direction, view.rank) if view.rank > 1 else Extreme(view.direction)]
    if is_beside:
        modifiers = [Relation(f"{view.direction}-of", landmark)]
    elif view.relation:
        modifiers.append(Relation(view.relation, landmark))
    return structs.replace(phrase, modifiers=(*other_modifiers, *modifiers)), None if is_implied else landmark


def _is_only_match_beside_landmark(phrase: Phrase, view: View, interpreter: Interpreter) -> bool:
    """Return whether the referent of `phrase` is beside the landmark of `view`, and all distractors on its other side.

    The text is then "facing the desk, the chair to the left of it".
    """
    knowledge = interpreter.knowledge
    views, faced_knowledge = knowledge.landmark_views, knowledge.faced_knowledge
    referent, landmark = (knowledge.index_by_id[member.referent[0]] for member in (phrase, view.landmark))
    distractors = interpreter.compute_comparison_set(phrase) ^ 1 << referent
    return bool(
        faced_knowledge
        and faced_knowledge.relations.has_relation(f"{view.direction}-of", referent, landmark)
        and views.find_trailing_objects(landmark, OPPOSITE_DIRECTION[view.direction], landmark) >> referent & 1
        and not distractors & ~views.find_trailing_objects(landmark, view.direction, landmark)
    )
