"""Interpretation of one request: its candidate referents, and whether it is certain enough to need no question."""

from typing import NamedTuple

from solver.api.comprehension.candidate_ranking import ReferentDistribution
from solver.api.comprehension.pipeline import UtteranceAnalysis
from solver.api.describer import Describer
from solver.language.language_protocol import Doubts, Reference, RobustParse
from solver.language.syntax.mention import ParsedAttribute, ParsedUnknown
from solver.listener.model import Listener
from solver.scene.axes import UNKNOWN_HANDEDNESS_REASON
from solver.situated.clarification.verification import collect_doubts, find_clearly_closest_id, is_identified

# For a text outside the grammar, an object that the logic excludes stays a candidate at this listener probability.
_MIN_CANDIDATE_PROBABILITY = 0.03
# The minimum listener probability at which an object that another noun of the text matches becomes a fallback.
_MIN_FALLBACK_PROBABILITY = 0.001
# A candidate's probability is raised to at least this fraction of the highest probability.
_MIN_RELATIVE_PROBABILITY = 0.01
# Beside objects that certainly fit, one that may fit is a candidate at this fraction of their top probability.
_MIN_UNCERTAIN_SHARE = 0.5


class InterpretedRequest(NamedTuple):
    """The interpretation of a request.

    `probabilities` has the candidates in scene order, and is empty if nothing fits or `is_understood` is false.
    `resolved_ids` are the requested objects, if no question is needed. The text is certainly true of `certain_ids`. It
    requests `requested_count` objects or, if that is None, all that fit. `fallback_ids` are other objects that match a
    noun of the text, to offer if every candidate is rejected. `is_uncertain_parse` means that the text is outside the
    grammar and certainly true of no object. `doubts` say why the text is certainly true of no object.
    `refusal` says what the scene must state before the text can be understood.
    """

    probabilities: dict[str, float]
    noun: str | None = None
    resolved_ids: tuple[str, ...] = ()
    certain_ids: tuple[str, ...] = ()
    requested_count: int | None = 1
    fallback_ids: tuple[str, ...] = ()
    is_uncertain_parse: bool = False
    is_understood: bool = True
    doubts: Doubts = Doubts()
    refusal: str = ""


def interpret_request(
    describer: Describer, reference: Reference, noun: str | None, listener: Listener, confidence: float
) -> InterpretedRequest:
    """Interpret `reference` in the scene of `describer`. `noun` is the head noun to assume if it has none.

    A guess of `listener` whose probability is at least `confidence` is resolved if it is the only object that every
    word is verified of. If it is verified of none, the guess is the only candidate, for the user to confirm.
    """
    analysis = UtteranceAnalysis(describer, reference, noun)
    evaluation, mention = analysis.evaluation, analysis.robust_parse.low_attachment.mentions[0]
    if (distribution := ReferentDistribution.from_analysis(analysis, listener)) is None:
        refusal = evaluation.reason if evaluation.reason == UNKNOWN_HANDEDNESS_REASON else ""
        return InterpretedRequest({}, noun, is_understood=evaluation.verdict != "not-understood", refusal=refusal)
    if analysis.is_outside_grammar and not evaluation.certain_referents and _is_vague(analysis.robust_parse):
        # Any object might be meant, as by "something to write with".
        return InterpretedRequest({}, is_understood=False)
    noun, listener_probabilities = mention.get_head_noun(), distribution.probabilities
    noun_matches = _find_noun_matches(describer, noun, listener_probabilities)
    # A text may be false because of a parse error or a wrong position. A wrong type or color cannot be explained so.
    attribute_matches = [] if evaluation.certain_referents else analysis.find_attribute_matches()
    if (
        evaluation.verdict == "false"
        and len(attribute_matches) != 1
        and not (attribute_matches and analysis.is_outside_grammar)
    ):
        return InterpretedRequest({}, noun, fallback_ids=noun_matches)
    plausible_ids = (
        attribute_matches if evaluation.verdict == "false" or len(attribute_matches) == 1 else listener_probabilities
    )
    candidate_ids = {
        object_id
        for object_id in evaluation.referents
        if object_id in noun_matches
        or object_id in evaluation.certain_referents
        or listener_probabilities[object_id] >= _MIN_CANDIDATE_PROBABILITY
    }
    if evaluation.verdict == "false" or (analysis.is_outside_grammar and not evaluation.certain_referents):
        candidate_ids |= {
            object_id for object_id in plausible_ids if listener_probabilities[object_id] >= _MIN_CANDIDATE_PROBABILITY
        }
    min_probability = _MIN_RELATIVE_PROBABILITY * max(listener_probabilities.values())
    best_id = max(listener_probabilities, key=listener_probabilities.__getitem__)
    probabilities = {
        object_id: max(probability, min_probability)
        for object_id, probability in listener_probabilities.items()
        if object_id in (candidate_ids or evaluation.referents or plausible_ids)
    }
    requested_count, resolved_ids = mention.count or (None if mention.plural else 1), tuple[str, ...]()
    if evaluation.verdict == "unique":
        resolved_ids = evaluation.referents
    elif (
        evaluation.certain_referents
        and set(evaluation.certain_referents) == candidate_ids
        and requested_count in (None, len(candidate_ids))
        and not evaluation.unverified_words
    ):
        resolved_ids = () if describer.scene.unseen else evaluation.certain_referents
    elif evaluation.verdict == "unconfirmed" and is_identified(describer, reference, analysis):
        resolved_ids = evaluation.referents
    elif noun_matches[1:] and best_id == find_clearly_closest_id(describer, reference, analysis):
        resolved_ids = (best_id,)
    elif requested_count == 1 and best_id in probabilities and listener_probabilities[best_id] >= confidence:
        if evaluation.certain_referents == (best_id,) and not describer.scene.unseen:
            resolved_ids = (best_id,)
        elif not evaluation.certain_referents:
            noun_matches, probabilities = (*noun_matches, *probabilities), {best_id: probabilities[best_id]}
    if requested_count == 1 and (certain_ids := probabilities.keys() & set(evaluation.certain_referents)):
        # Objects that merely may fit are offered only once those that certainly fit have been rejected.
        threshold = _MIN_UNCERTAIN_SHARE * max(probabilities[object_id] for object_id in certain_ids)
        noun_matches = (*noun_matches, *probabilities)
        probabilities = {
            object_id: probability
            for object_id, probability in probabilities.items()
            if probability >= threshold or object_id in certain_ids
        }
    # The robust parse may have mistaken a landmark for the target.
    other_nouns = (
        [other_mention.get_head_noun() for other_mention in analysis.robust_parse.other_mentions]
        if analysis.is_outside_grammar and not evaluation.certain_referents
        else []
    )
    other_noun_matches = [
        object_id
        for other_noun in other_nouns
        for object_id in _find_noun_matches(describer, other_noun, listener_probabilities)
        if listener_probabilities[object_id] >= _MIN_FALLBACK_PROBABILITY
    ]
    fallback_ids = tuple(
        object_id for object_id in dict.fromkeys([*noun_matches, *other_noun_matches]) if object_id not in probabilities
    )
    return InterpretedRequest(
        probabilities,
        noun,
        resolved_ids,
        evaluation.certain_referents,
        requested_count,
        fallback_ids,
        analysis.is_outside_grammar and not evaluation.certain_referents,
        doubts=Doubts() if evaluation.certain_referents else collect_doubts(analysis),
    )


def _is_vague(robust_parse: RobustParse) -> bool:
    """Return whether `robust_parse` has no noun or attribute, and either no other known word or an unparsed one."""
    mention = robust_parse.low_attachment.mentions[0]
    nodes = list(mention.iter_modifiers())
    return not (mention.get_head_noun() or any(isinstance(node, ParsedAttribute) for node in nodes)) and (
        bool(robust_parse.unparsed_words) or all(isinstance(node, ParsedUnknown) for node in nodes)
    )


def _find_noun_matches(describer: Describer, noun: str | None, probabilities: dict[str, float]) -> tuple[str, ...]:
    """Return the keys of `probabilities` whose type is a subtype of `noun` or, if none is, is linked to `noun`."""
    if noun is None:
        return ()
    ontology = describer.speaker.lexicon.ontology
    type_by_id = {
        object_id: ontology.normalize_type(describer.get_object(object_id).type) for object_id in probabilities
    }
    subtype_matches = tuple(
        object_id
        for object_id, object_type in type_by_id.items()
        if ontology.noun_taxonomy.is_subtype(object_type, noun)
    )
    return subtype_matches or tuple(
        object_id
        for object_id, object_type in type_by_id.items()
        if ontology.noun_taxonomy.are_linked(object_type, noun)
    )
