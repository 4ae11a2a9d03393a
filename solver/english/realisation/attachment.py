"""Decides which wordings of a landmark and its clauses keep the referents of a phrase, however they are parsed."""

from msgspec import structs

from solver.english.realisation.modifier_ordering import PhraseFormatter, PhrasePlan
from solver.language.knowledge.asserted_relations import SUPPORT_RELATION_BY_INVERSE
from solver.language.semantics.interpreter import Interpreter
from solver.language.syntax.description import (
    Attribute,
    Comparison,
    Group,
    Modifier,
    Negation,
    Ordinal,
    Phrase,
    Place,
    Relation,
    Row,
    Selector,
    is_selector,
)
from solver.scene.bitset import make_bitset
lazy from solver.language.semantics.denotation import Denotation
lazy from solver.language.semantics.relations import RelationResolver


class AttachmentChecker:
    """Tests alternative wordings against the meaning that `interpreter` gives them."""

    def __init__(self, interpreter: Interpreter, formatter: PhraseFormatter) -> None:
        self._interpreter, self._formatter = interpreter, formatter

    def find_inverse_relation(self, phrase: Phrase, relation: Relation) -> str | None:
        """Return "on" or "in" if the inverse of `relation` identifies the referent of `phrase` too, and otherwise None.

        For example, "the shelf under the vase" may be equivalent to "the shelf with the vase on it".
        """
        interpreter, knowledge = self._interpreter, self._interpreter.knowledge
        inverse_name, landmark = SUPPORT_RELATION_BY_INVERSE.get(relation.name), relation.landmark
        if (
            not inverse_name
            or len(phrase.referent) > 1
            or any(map(is_selector, phrase.modifiers))
            or self._formatter.has_heavy_landmark(relation)
        ):
            return None
        referent, load = knowledge.index_by_id[phrase.referent[0]], knowledge.index_by_id[landmark.referent[0]]
        possible_loads = interpreter.compute_comparison_set(landmark) if relation.indefinite else 1 << load
        reduced_phrase = structs.replace(
            phrase, modifiers=tuple(modifier for modifier in phrase.modifiers if modifier != relation)
        )
        candidates = interpreter.compute_comparison_set(reduced_phrase)
        load_denotation = Denotation(1 << load, possible_loads)
        denotation = RelationResolver(knowledge).resolve_inverse(inverse_name, load_denotation, candidates)
        return inverse_name if denotation[:2] == (1 << referent,) * 2 else None

    def can_use_whichever(self, plan: PhrasePlan) -> bool:
        """Return whether `plan` has one clause, two that "both" can join, or one selector and one light clause."""
        first_clause, *other_clauses = plan.clauses
        if plan.possessor:
            return False
        if plan.selectors:
            is_heavy = self._formatter.needs_verb(first_clause) or self._formatter.has_heavy_landmark(first_clause)
            return not (other_clauses or is_heavy or plan.selectors[1:])
        if not other_clauses:
            return True
        return [self._formatter.split_verb_and_complement(clause)[0] for clause in plan.clauses] == ["is", "is"]

    def is_attachment_ambiguity_harmless(self, outer: Phrase, relation: Modifier, landmark_plan: PhrasePlan) -> bool:
        """Return whether attaching the only clause of `landmark_plan` to `outer` instead cannot mislead the hearer.

        That holds if the clause cannot apply to the type of `outer`, or if that attachment has the same referents.
        """
        interpreter, (clause, *other_clauses) = self._interpreter, landmark_plan.clauses
        if (
            other_clauses
            or self._formatter.has_heavy_landmark(clause)
            or any(isinstance(selector, Ordinal) for selector in landmark_plan.selectors)
        ):
            return False
        value = clause.value if isinstance(clause, (Attribute, Negation)) else None
        if value is not None and isinstance(clause, (Attribute, Negation)):
            # "The cup next to the man with a beard" is unambiguous, because the attribute cannot apply to a cup.
            return not interpreter.knowledge.property_index.is_attribute_applicable(clause.name, value, outer.type)
        if isinstance(clause, Comparison) and clause.attribute:
            # Nor can a cup have "the lowest battery", unless the scene gives it one.
            property_index = interpreter.knowledge.property_index
            measured_objects = property_index.quantity_scales[clause.attribute].objects
            return outer.type is not None and not measured_objects & property_index.find_possible_matches(
                outer.type, ()
            )
        has_selector = landmark_plan.selectors or any(isinstance(modifier, Selector) for modifier in outer.modifiers)
        if has_selector or isinstance(clause, Selector | Row | Group | Place) or not isinstance(relation, Relation):
            return False
        landmark_modifiers = tuple(modifier for modifier in relation.landmark.modifiers if modifier != clause)
        indefinite_relation = Relation(
            relation.name, structs.replace(relation.landmark, modifiers=landmark_modifiers), indefinite=True
        )
        modifiers = (*(modifier for modifier in outer.modifiers if modifier != relation), indefinite_relation, clause)
        referents = [interpreter.knowledge.index_by_id[object_id] for object_id in outer.referent]
        comparison_set = interpreter.compute_comparison_set(structs.replace(outer, modifiers=modifiers))
        return comparison_set == make_bitset(referents) and all(
            interpreter.is_true(clause, index) for index in referents
        )
