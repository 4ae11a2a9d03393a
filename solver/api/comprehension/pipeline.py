"""The analysis of a text in a scene: its parses, their logical evaluation, and the listener's features."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs

from solver.api.comprehension.handedness import depends_on_handedness
from solver.api.describer import Describer
from solver.api.domain_context import DomainContext
from solver.api.verdict import TextEvaluation, evaluate_parses, format_name_list, merge_verdicts
from solver.costs.description_features import DescriptionFeatures, extract_parse_features
from solver.language.language_protocol import ParseError, Reference, RobustParse
from solver.language.semantics.resolution import Resolver
from solver.language.semantics.unboxed import find_enclosed_parts, is_partly_boxed
from solver.language.syntax.mention import Mention, Parse, ParsedAttribute, ParsedUnknown, ParsedViewpoint
from solver.listener.feature_extraction import extract_feature_terms
from solver.listener.feature_terms import FeatureTerm
from solver.listener.model import VISION_SHARPNESS_KEY
from solver.listener.parameters import ListenerParameters
from solver.scene.axes import UNKNOWN_HANDEDNESS_REASON
from solver.scene.bitset import ObjectSet, iter_indices, make_bitset
lazy from solver.listener.vision_features import build_vision_term


class DomainEvidence(NamedTuple):
    """The listener's feature `terms` for one room, and the room's `object_ids` in the index order of the terms."""

    object_ids: list[str]
    terms: list[FeatureTerm]
    sharpness_key: str


def list_room_keys(describer: Describer) -> list[str | None]:
    """Return the keys of the rooms of `describer`, the hearer's first, or [None] if its scene has no rooms."""
    rooms = describer.rooms
    return [*sorted(rooms.name_by_key, key=lambda key: key != rooms.hearer_room_key)] or [None]


class UtteranceAnalysis:
    """Parses and evaluates a text, independently of any target.

    The text is resolved in the room that it names. If it names none, it is resolved in the hearer's room, or in all
    rooms if nothing fits there. A phrase without a noun, such as "the red one", gets `default_noun`.

    `text` is a string, or a reference within a command that has been parsed already. Of a command in a string, only
    the object is resolved, so `unique` needs `command_analysis.analyze_text`, which resolves the destination too.
    """

    def __init__(self, describer: Describer, text: str | Reference, default_noun: str | None = None) -> None:
        """Parse and evaluate `text` in the scene of `describer`."""
        self._reference = None if isinstance(text, str) else text
        self._text = text if isinstance(text, str) else text.text
        self._default_noun, self._embedder = default_noun, describer.speaker.embedder
        self._parses = dict[DomainContext, list[Parse]]()
        self.is_outside_grammar = False
        """Whether the grammar rejected the text, so that the robust parse was used."""
        self.unknown_words: tuple[str, ...] = ()
        """The words that are in no vocabulary, or were treated as misspellings."""
        rooms, room_keys = describer.rooms, list_room_keys(describer)
        first_context = describer.get_context(room_keys[0])
        self._robust_parses: dict[DomainContext, RobustParse] = {}
        self.robust_parse = self._get_robust_parse(first_context)
        self._contexts = [first_context]
        if (named_room := self.robust_parse.low_attachment.room) is not None:
            self._contexts = [
                describer.get_context(key) for key in (named_room, *rooms.find_confusable_rooms(named_room))
            ]
        elif len(room_keys) > 1 and not (
            rooms.hearer_room_key in rooms.name_by_key and self._evaluate_text(cautious=False).referents
        ):
            self._contexts = [describer.get_context(key) for key in room_keys]
        self.evaluation = self._evaluate_text(cautious=False)
        if self.evaluation.verdict == "false":
            self.evaluation = self.evaluate_cautiously()
        if self.is_outside_grammar and not self._reference:
            has_destination = self.robust_parse.has_destination
            self.add_unverified_words([*self.robust_parse.inferred_words, *["the destination"] * has_destination])

    def add_unverified_words(self, phrases: Sequence[str]) -> None:
        """Record that the text also has the unverified `phrases`, so that its verdict cannot be `unique`."""
        evaluation = self.evaluation
        if phrases and evaluation.verdict == "unique":
            quoted_phrases = format_name_list(f'"{phrase}"' for phrase in phrases)
            reason = f"it can only mean {format_name_list(evaluation.referents)}, but {quoted_phrases} is not verified"
            self.evaluation = evaluation._replace(verdict="unconfirmed", reason=reason, unverified_words=tuple(phrases))

    def find_excluded_ids(self) -> list[str]:
        """Return the ids of the objects that the text explicitly leaves out, as in "anything but the knife"."""
        return [
            context.knowledge.things[index].id
            for context in self._contexts
            for mention in self._get_robust_parse(context).low_attachment.mentions[0].excluded
            for index in iter_indices(Resolver(context.knowledge, ParsedViewpoint()).resolve_mention(mention).certain)
            if self.evaluation.verdict == "false" or context.knowledge.things[index].id not in self.evaluation.referents
        ]

    def evaluate_cautiously(self) -> TextEvaluation:
        """Evaluate the text without assuming any word true, so that only the scene's evidence excludes an object."""
        return self._evaluate_text(cautious=True)

    def may_mean_in_photograph(self, object_id: str) -> bool:
        """Return whether the text may mean the box `object_id` of a photograph, although it does not fit it.

        That is so if it fits under the cautious evaluation, if it fits a part of that box ("red tie"), or if a word
        outside the parsed phrase names it.
        """
        context = self._contexts[0]
        knowledge, mention = context.knowledge, self._get_robust_parse(context).low_attachment.mentions[0]
        if not is_partly_boxed(knowledge) or (index := knowledge.index_by_id.get(object_id)) is None:
            return False
        if self.find_noun_matches(context) >> index & 1:
            return object_id in self.evaluate_cautiously().referents
        referents = make_bitset(knowledge.index_by_id.get(referent, index) for referent in self.evaluation.referents)
        unverified_parts = [part for part in mention.iter_modifiers() if isinstance(part, ParsedUnknown)]
        return bool(find_enclosed_parts(index, referents, knowledge)) or any(
            not knowledge.get_noun_extension(word).excludes >> index & 1
            for part in unverified_parts
            for word in part.words.split()
        )

    def extract_evidence(self, parameters: ListenerParameters) -> list[DomainEvidence]:
        """Return the listener's features for each room in which the text is resolved; empty if no word is known."""
        evidence = []
        for context in self._contexts if self.evaluation.verdict != "not-understood" else ():
            index_by_id = context.knowledge.index_by_id
            logical_referents = make_bitset(
                index_by_id[object_id] for object_id in self.evaluation.referents if object_id in index_by_id
            )
            geometry, parse = context.get_geometry_features(parameters), self._get_robust_parse(context)
            terms = extract_feature_terms(parse, geometry, logical_referents, self.evaluation.verdict == "unique")
            sharpness_key = geometry.kind.model_key
            embedder = self._embedder if geometry.kind.is_image else None
            if embedder and (vision_term := build_vision_term(self._text, parse, geometry, embedder)):
                terms, sharpness_key = [*terms, vision_term], VISION_SHARPNESS_KEY
            evidence.append(DomainEvidence(list(index_by_id), terms, sharpness_key))
        return evidence

    def build_annotation(self, context: DomainContext, target: int) -> DescriptionFeatures:
        """Return the features of the text as a description of the object with index `target` in `context`."""
        referents, knowledge = self.evaluation.referents, context.knowledge
        fit = 1 / len(referents) if knowledge.things[target].id in referents else 0.0
        return extract_parse_features(
            self._get_robust_parse(context).low_attachment.mentions[0], self._text, knowledge, target, fit
        )

    def find_attribute_matches(self) -> list[str]:
        """Return the ids of the objects that may fit the noun, attributes and exclusions of the first mention."""
        object_ids = []
        for context in self._contexts:
            mention, knowledge = self._get_robust_parse(context).low_attachment.mentions[0], context.knowledge
            attributes = tuple(node for node in mention.restrictions if isinstance(node, ParsedAttribute))
            reduced_mention = Mention(mention.get_head_noun(), restrictions=attributes, excluded=mention.excluded)
            denotation = Resolver(knowledge, ParsedViewpoint(), cautious=True).resolve_mention(reduced_mention)
            object_ids += [knowledge.things[index].id for index in iter_indices(denotation.possible)]
        return object_ids

    def find_noun_matches(self, context: DomainContext) -> ObjectSet:
        """Return the objects of `context` that may fit the text's head noun, or all if there is no noun or no match."""
        knowledge = context.knowledge
        noun = self._get_robust_parse(context).low_attachment.mentions[0].get_head_noun()
        return (noun and knowledge.all_objects ^ knowledge.get_noun_extension(noun).excludes) or knowledge.all_objects

    def _evaluate_text(self, cautious: bool) -> TextEvaluation:
        """Return the merged evaluation of all parses in all candidate rooms, or `not-understood` if there is none."""
        if any(
            not context.knowledge.scene.is_handedness_known and depends_on_handedness(tuple(self._get_parses(context)))
            for context in self._contexts
        ):
            return TextEvaluation("not-understood", UNKNOWN_HANDEDNESS_REASON)
        evaluations = [
            evaluation
            for context in self._contexts
            for evaluation in evaluate_parses(self._get_parses(context), context.knowledge, cautious)
        ]
        if evaluations:
            return merge_verdicts(evaluations)
        if self.robust_parse.is_prohibition:
            return TextEvaluation("not-understood", "it forbids or cancels something, and asks for no object")
        quoted_words = [f'"{word}"' for word in self.unknown_words]
        reason = (
            f"neither the lexicon nor the scene has {format_name_list(quoted_words)}"
            if quoted_words
            else "no word says which object"
        )
        return TextEvaluation("not-understood", reason)

    def _get_robust_parse(self, context: DomainContext) -> RobustParse:
        """Return the cached robust parse in `context`, with the default noun filled in."""
        if context not in self._robust_parses:
            robust_parse = (
                self._reference.robust_parse if self._reference else context.parser.parse_robustly(self._text)
            )
            if all(mention.get_head_noun() for mention in robust_parse.low_attachment.mentions):
                # A label such as "the shampoo" implies its noun, although the strict parse has none.
                self._default_noun = None
            self._robust_parses[context] = robust_parse._replace(
                low_attachment=self._with_default_noun(robust_parse.low_attachment),
                high_attachment=self._with_default_noun(robust_parse.high_attachment),
            )
        return self._robust_parses[context]

    def _get_parses(self, context: DomainContext) -> list[Parse]:
        """Return the cached parses of the text in `context`: the grammar's, or if it fails, the robust parser's.

        A failure also sets `is_outside_grammar` and `unknown_words`.
        """
        if context not in self._parses:
            try:
                self._parses[context] = [*map(self._with_default_noun, context.parser.parse_text(self._text))]
                evaluations = evaluate_parses(self._parses[context], context.knowledge, True) if self._reference else []
                if evaluations and not any(evaluation.referents for evaluation in evaluations):
                    # The robust parse knows more senses: "the red and blue mugs" need not each have both colors.
                    raise ParseError
            except ParseError:
                robust_parse = self._get_robust_parse(context)
                self.unknown_words = self.unknown_words or robust_parse.unknown_words
                self.is_outside_grammar = True
                self._parses[context] = (
                    []
                    if robust_parse.is_empty or robust_parse.is_prohibition
                    else list(dict.fromkeys([robust_parse.low_attachment, robust_parse.high_attachment]))
                )
        return self._parses[context]

    def _with_default_noun(self, parse: Parse) -> Parse:
        """Return `parse` with the default noun, if there is one, in each top-level mention that has no head noun."""
        if self._default_noun is None:
            return parse
        mentions = [
            mention if mention.get_head_noun() else structs.replace(mention, noun=self._default_noun)
            for mention in parse.mentions
        ]
        return structs.replace(parse, mentions=tuple(mentions))
