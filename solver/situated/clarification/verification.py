"""Which words of a request the scene leaves unverified, and whether they could change its object."""

from msgspec import structs

from solver.api.comprehension.pipeline import UtteranceAnalysis
from solver.api.describer import Describer
from solver.api.verdict import TextEvaluation
from solver.language.language_protocol import Doubts, Reference
from solver.language.lexicon.head_nouns import iter_head_nouns
from solver.language.lexicon.normalization import normalize_name
from solver.language.syntax.mention import Mention, ParsedClosest, ParsedRelation, ParsedRestriction, ParsedUnknown
from solver.scene.model import SceneObject


def collect_doubts(analysis: UtteranceAnalysis) -> Doubts:
    """Return the phrases of `analysis` that the scene does not confirm, and those that were not understood."""
    evaluation, unverified_words = analysis.evaluation, set(analysis.evaluation.unverified_words)
    if evaluation.verdict == "false":
        return Doubts(is_refuted=True)
    mention, unparsed_words = analysis.robust_parse.low_attachment.mentions[0], analysis.robust_parse.unparsed_words
    unverified, unparsed, unused = list[str](), list[str](), list[str]()
    for node in mention.iter_modifiers():
        if isinstance(node, ParsedUnknown) and node.about and node.about.noun and node.about.words == node.words:
            unused.append(node.words)
        elif not unverified_words.isdisjoint(node.words.split()):
            is_adjective = " " not in node.words and node.words not in unparsed_words
            (unparsed if isinstance(node, ParsedUnknown) and not is_adjective else unverified).append(node.words)
    noun = mention.get_head_noun()
    unverified_words -= {word for words in (*unverified, *unparsed, *unused) for word in words.split()}
    return Doubts(
        tuple(unverified),
        tuple(unparsed),
        noun if noun and set(noun.split()) <= unverified_words else None,
        unused=tuple(unused),
    )


def is_identified(describer: Describer, reference: Reference, analysis: UtteranceAnalysis) -> bool:
    """Return whether the unverified words of `reference` cannot change the one object that its `analysis` leaves.

    They cannot if the verified words leave only that object, and the others merely give it another name, or say
    where to find it ("the coat in the closet") while the scene has no position for it.
    """
    mention, (object_id, *other_ids) = analysis.robust_parse.low_attachment.mentions[0], analysis.evaluation.referents
    scene_object = describer.get_object(object_id)

    def evaluate_mention(part: Mention) -> TextEvaluation:
        """Return the evaluation of `part` in the room and from the viewpoint of `reference`."""
        return UtteranceAnalysis(describer, reference.with_mentions(part)).evaluation

    def is_room(noun: str | None) -> bool:
        return noun is not None and describer.speaker.lexicon.ontology.noun_taxonomy.is_subtype(noun, "room")

    def is_known_location(noun: str | None) -> bool:
        """Return whether `noun` names a room or an object of the scene."""
        return is_room(noun) or bool(evaluate_mention(Mention(noun)).referents)

    def is_location(node: ParsedRestriction) -> bool:
        """Return whether `node` only locates an object that the scene does not, and has no unknown word."""
        if scene_object.position is not None or scene_object.room is not None:
            return False
        if isinstance(node, ParsedUnknown):
            # A room before the noun: "the kitchen fridge".
            return is_room(node.words)
        return (
            isinstance(node, ParsedRelation)
            and node.name != "with"
            and all(is_known_location(landmark.get_head_noun()) for landmark in node.landmarks)
            and not any(
                isinstance(part, ParsedUnknown) for landmark in node.landmarks for part in landmark.iter_modifiers()
            )
        )

    core = structs.replace(mention, restrictions=tuple(node for node in mention.restrictions if not is_location(node)))
    if other_ids or analysis.robust_parse.unparsed_words or evaluate_mention(core).referents != (object_id,):
        return False
    if core.noun and _is_other_name(describer, core.noun, scene_object):
        core = structs.replace(core, noun=scene_object.type)
    # The user's own noun has excluded the other objects, even if the name of the type would not.
    return object_id in evaluate_mention(core).certain_referents


def find_clearly_closest_id(describer: Describer, reference: Reference, analysis: UtteranceAnalysis) -> str | None:
    """Return the one object that `reference` fits if its "next to" or "near" is read as "closest to", or None.

    A hearer takes the clear case, although another object may be near enough that the logic cannot exclude it. No other
    object may certainly fit the words as they are.
    """
    robust_parse, evaluation = analysis.robust_parse, analysis.evaluation
    mention, *other_mentions = robust_parse.low_attachment.mentions
    relations = [node for node in mention.restrictions if isinstance(node, ParsedRelation)]
    if (
        other_mentions
        or mention.plural
        or mention.selectors
        or robust_parse.high_attachment != robust_parse.low_attachment
    ):
        return None
    match [node for node in relations if node.name in ("next-to", "near") and not node.is_inverse]:
        case [ParsedRelation(landmarks=[landmark]) as relation]:
            restrictions = tuple(node for node in mention.restrictions if node is not relation)
            closest = structs.replace(mention, restrictions=restrictions, selectors=(ParsedClosest(landmark),))
            closest_evaluation = UtteranceAnalysis(describer, reference.with_mentions(closest)).evaluation
            closest_ids = set(closest_evaluation.referents)
            if closest_evaluation.verdict == "unique" and set(evaluation.certain_referents) <= closest_ids:
                return next(iter(closest_ids & set(evaluation.referents)), None)
    return None


def _is_other_name(describer: Describer, noun: str, scene_object: SceneObject) -> bool:
    """Return whether `noun` is among the other names of `scene_object`, or is a known compound of one of its names.

    A bath towel is a kind of towel, so it can only be the scene's one towel.
    """
    taxonomy, (_, space, head) = describer.speaker.lexicon.ontology.noun_taxonomy, noun.rpartition(" ")
    is_compound = bool(space) and taxonomy.is_subtype(noun, head)
    names = (*scene_object.also, *iter_head_nouns(normalize_name(scene_object.type)))
    return any(taxonomy.is_subtype(name, noun) for name in names) or (
        is_compound and any(taxonomy.is_subtype(name, head) for name in (scene_object.type, *scene_object.also))
    )
