"""The negotiation of one reference: its candidates, the questions about them, and the user's answers and repairs."""

from collections.abc import Collection
from copy import copy

from msgspec import structs

from solver.api.describer import Describer
from solver.language.language_protocol import Conversation, Doubts, Reference, Reply
from solver.listener.model import Listener
from solver.situated.clarification.candidates import filter_existing_ids, find_same_category_ids, sort_by_accessibility
from solver.situated.clarification.question_selection import (
    QuestionBuilder,
    QuestionOption,
    restrict_view_to_candidates,
)
from solver.situated.clarification.request_interpretation import InterpretedRequest, interpret_request
from solver.situated.clarification.turns import Turn


class Negotiation:
    """Determines which objects each of a sequence of references means. A resolved turn has no text.

    Its methods only rebind attributes, so the result of `copy_with_describer` is independent of it.
    """

    def __init__(
        self,
        describer: Describer,
        conversation: Conversation,
        listener: Listener,
        confidence: float,
        question_prefix: str = "",
    ) -> None:
        """Start without any request, in the scene of `describer`. See Dialogue for `listener` and `confidence`.

        Each question begins with `question_prefix`.
        """
        self._describer, self._conversation, self._listener = describer, conversation, listener
        self._confidence, self._question_prefix = confidence, question_prefix
        self._get_word = describer.speaker.lexicon.get_grammar_word
        self.question_builder = QuestionBuilder()
        self.open_question: Turn | None = None
        self._current_request = InterpretedRequest({})
        """The current or most recent request. Each answer narrows its candidates."""
        self._last_resolved_ids: tuple[str, ...] = ()
        """The referents of the most recently resolved request."""
        self._selected_ids: tuple[str, ...] = ()
        """The objects selected so far, for a request of several objects."""

    def copy_with_describer(self, describer: Describer) -> Negotiation:
        """Return an independent copy of this negotiation that continues in the scene of `describer`."""
        duplicate = copy(self)
        duplicate._describer, duplicate.question_builder = describer, copy(self.question_builder)
        return duplicate

    def cancel_request(self, noun: str | None = None) -> None:
        """Forget the current request and the objects last resolved. `noun` is what "one" then stands for."""
        self._current_request, self.open_question = InterpretedRequest({}, noun), None
        self._last_resolved_ids = self._selected_ids = ()

    def set_referents(self, object_ids: tuple[str, ...]) -> None:
        """Record that a pronoun has referred to `object_ids`, so that a repair such as "the other one" starts there."""
        if object_ids != self._last_resolved_ids:
            self._current_request, self._last_resolved_ids = InterpretedRequest({}), object_ids

    def guess_referents(self, reference: Reference) -> tuple[str, ...]:
        """Return the objects that `reference` identifies, or else its only candidate, or else ()."""
        request = interpret_request(self._describer, reference, None, self._listener, self._confidence)
        return request.resolved_ids or tuple(request.probabilities) * (len(request.probabilities) == 1)

    def may_be_answer(self, reference: Reference) -> bool:
        """Return whether `reference` may describe a candidate of the open question."""
        candidate_ids = frozenset(filter_existing_ids(self._describer, self._current_request.probabilities))
        return reference.is_pronoun or not candidate_ids.isdisjoint(
            self._interpret_reference(reference, candidate_ids).probabilities
        )

    def handle_answer(self, text: str, reply: Reply, question: Turn) -> Turn:
        """Return the response to `text`, parsed as `reply`, while `question` is open."""
        if reply.kind == "unsure":
            return self.ask_question()
        options, option_texts = question.options, [option.text for option in question.options]
        described_options = [option for option in options if option.description]
        matching_options = [options[index] for index in self._conversation.find_matching_options(text, option_texts)]
        if len(matching_options) == 1 and (
            reply.kind not in ("description", "forbid")
            or reply.requests_other
            or text.strip() == matching_options[0].text
        ):
            return self._select_option(matching_options[0])
        # Among options that have numbers of their own, "2" is the label 2 and never the second option.
        is_label = reply.words.isdecimal() and any(map(str.isdecimal, "".join(option_texts)))
        if reply.kind == "option" and -len(options) <= reply.option_index < len(options) and not is_label:
            return self._select_option(options[reply.option_index])
        if reply.kind in ("yes", "it"):
            return self._select_option(described_options[0]) if len(described_options) == 1 else self.ask_question()
        is_bare_other_request = reply.requests_other and not reply.reference
        if reply.kind in ("no", "neither") or (
            is_bare_other_request and (len(described_options) == 1 or len(described_options) < len(options))
        ):
            return self._exclude_candidates(
                [object_id for option in described_options for object_id in option.referents]
            )
        if reply.kind in ("all", "both"):
            return self._select_all_candidates(question.referents, reply)
        if not reply.reference:
            return self._select_nearest_candidate(question.referents) if reply.is_free_choice else self.ask_question()
        return self._narrow_candidates(
            reply,
            reply.reference,
            [options[index] for index in self._conversation.find_matching_options(reply.words, option_texts)],
        )

    def _narrow_candidates(self, reply: Reply, reference: Reference, matching_options: list[QuestionOption]) -> Turn:
        """Interpret the `reference` of `reply` among the current candidates, or as a new request if it fits none.

        `matching_options` are the options of the open question that contain its words.
        """
        request = self._current_request
        if not (candidate_ids := filter_existing_ids(self._describer, request.probabilities)):
            return self.start_request(reply, reference)
        interpretation = self._interpret_reference(reference, frozenset(candidate_ids))
        fitting_ids = [
            object_id
            for object_id in interpretation.resolved_ids or interpretation.probabilities
            if object_id in candidate_ids
        ]
        if len(matching_options) == 1 and (
            not (interpretation.resolved_ids and fitting_ids)
            or set(interpretation.resolved_ids) == set(matching_options[0].referents)
        ):
            interpretation, fitting_ids = interpretation._replace(resolved_ids=()), list(matching_options[0].referents)
            if not reply.is_exclusion:
                return self._select_option(matching_options[0])
        if reply.words.isdecimal() and (interpretation.requested_count != 1 or interpretation.resolved_ids[1:]):
            # A bare number answers with a label, never with how many objects to take.
            return self.build_unknown_turn("none-fits")
        if not interpretation.is_understood and not fitting_ids:
            return self._refuse_request(interpretation)
        if reply.is_exclusion:
            return self._exclude_candidates(
                [
                    object_id
                    for object_id in fitting_ids
                    if object_id in (*interpretation.resolved_ids, *interpretation.certain_ids) or matching_options
                ]
            )
        if not fitting_ids or not set(interpretation.resolved_ids or interpretation.certain_ids) <= set(candidate_ids):
            return self.start_request(reply, reference)
        if interpretation.resolved_ids:
            return self._add_to_selection(interpretation.resolved_ids)
        if reply.is_free_choice and interpretation.certain_ids:
            return self._select_nearest_candidate(interpretation.certain_ids)
        self._current_request = request._replace(
            probabilities={
                object_id: request.probabilities[object_id] * interpretation.probabilities[object_id]
                for object_id in fitting_ids
            }
        )
        return self._explain_question(self.ask_question(), interpretation)

    def handle_repair(self, reply: Reply) -> Turn:
        """Return the response to `reply`, which describes nothing, while no question is open.

        It refers to the most recently resolved objects: "no", "the other one", "both".
        """
        resolved_ids, request = self._last_resolved_ids, self._current_request
        is_repair = reply.kind in ("no", "neither") or reply.requests_other
        if reply.is_free_choice and request.probabilities:
            return self._select_nearest_candidate(request.certain_ids or tuple(request.probabilities))
        if not resolved_ids:
            return self.build_unknown_turn("not-understood" if reply == Reply("description") else "none-earlier")
        alternative_ids = [
            object_id for object_id in request.probabilities if object_id not in resolved_ids
        ] or find_same_category_ids(self._describer, self._current_request.noun, resolved_ids)
        if is_repair:
            self._current_request = request._replace(
                probabilities={object_id: request.probabilities.get(object_id, 1.0) for object_id in alternative_ids},
                is_uncertain_parse=False,
            )
            return self._resolve_or_confirm(can_resolve=reply.requests_other)
        if reply.kind in ("all", "both"):
            return self._select_all_candidates((*resolved_ids, *alternative_ids), reply)
        return self.build_unknown_turn("not-understood")

    def start_request(self, reply: Reply, reference: Reference, taken_ids: Collection[str] = ()) -> Turn:
        """Interpret the `reference` of `reply` as a new request, and resolve it or ask a question.

        `taken_ids` are objects that other phrases of the same command refer to, so that this one is unlikely to.

        A repair is first interpreted among the previous request's candidates: "the red mug"; "no, the left one".
        """
        previous_candidate_ids = (
            frozenset(filter_existing_ids(self._describer, self._current_request.probabilities))
            if reply.is_rejection and not self.open_question
            else frozenset()
        )
        interpretation = (
            self._interpret_reference(reference, previous_candidate_ids)
            if len(previous_candidate_ids) > 1
            else InterpretedRequest({})
        )
        if (
            not interpretation.probabilities
            or not set(interpretation.resolved_ids or interpretation.probabilities) <= previous_candidate_ids
        ):
            interpretation = self._interpret_reference(reference)
        if not interpretation.is_understood:
            self.open_question = None
            return self._refuse_request(interpretation)
        if reply.is_exclusion:
            if not self._current_request.probabilities:
                self._current_request = interpretation._replace(
                    probabilities=interpretation.probabilities | dict.fromkeys(interpretation.fallback_ids, 1.0),
                    fallback_ids=(),
                )
            self._current_request = self._current_request._replace(
                fallback_ids=self._current_request.fallback_ids
                or find_same_category_ids(self._describer, self._current_request.noun, self._last_resolved_ids)
            )
            excluded_ids = interpretation.resolved_ids or interpretation.certain_ids
            return self._exclude_candidates(excluded_ids) if excluded_ids else self.build_unknown_turn("not-understood")
        excludes_previous = reply.requests_other or (reply.is_rejection and not interpretation.resolved_ids)
        unavailable_ids = {*taken_ids, *(self._last_resolved_ids if excludes_previous else ())}
        if not unavailable_ids.isdisjoint(interpretation.probabilities) and (
            reply.requests_other or not set(interpretation.probabilities) <= unavailable_ids
        ):
            probabilities = {
                object_id: probability
                for object_id, probability in interpretation.probabilities.items()
                if object_id not in unavailable_ids
            }
            certain_ids = tuple(object_id for object_id in interpretation.certain_ids if object_id in probabilities)
            is_only_alternative = (reply.requests_other or taken_ids) and len(probabilities) == len(certain_ids) == 1
            interpretation = interpretation._replace(
                probabilities=probabilities,
                certain_ids=certain_ids,
                resolved_ids=certain_ids if is_only_alternative else (),
            )
        self._current_request, self.open_question, self._selected_ids = interpretation, None, ()
        if not interpretation.probabilities:
            return self.build_unknown_turn(
                "none-named" if interpretation.noun and not interpretation.fallback_ids else "none-fits"
            )
        # "Something" and "anything" leave too much to guess.
        if reply.is_free_choice and interpretation.certain_ids and interpretation.noun:
            return self._select_nearest_candidate(interpretation.certain_ids)
        if interpretation.resolved_ids:
            return self._resolve_request(interpretation.resolved_ids)
        return self._explain_question(self.ask_question(), interpretation)

    def _refuse_request(self, request: InterpretedRequest) -> Turn:
        """Return the `unknown` turn for a `request` that was not understood."""
        turn = self.build_unknown_turn("not-understood")
        return structs.replace(turn, text=request.refusal or turn.text)

    def _explain_question(self, question: Turn, request: InterpretedRequest) -> Turn:
        """Return `question` with a first sentence that names what was not verified of `request`, if anything."""
        doubts = request.doubts
        if question.act != "question" or doubts == Doubts():
            return question
        text = self._conversation.realise_doubts(doubts, question.text)
        return structs.replace(question, text=text, unverified=doubts.list_phrases())

    def _select_option(self, option: QuestionOption) -> Turn:
        """Apply the user's choice of `option`: select its referents, or narrow the candidates to them."""
        request = self._current_request
        if option.description is None:
            return self._exclude_candidates(
                [object_id for object_id in request.probabilities if object_id not in option.referents]
            )
        if not (selected_ids := filter_existing_ids(self._describer, option.referents)):
            self.open_question = None
            return self.build_unknown_turn("gone")
        if (
            len(option.referents) == 1
            or request.requested_count is None
            or len(self._selected_ids) + len(selected_ids) == request.requested_count > 1
        ):
            return self._add_to_selection(selected_ids)
        self._current_request = request._replace(
            probabilities={object_id: request.probabilities[object_id] for object_id in selected_ids},
            is_uncertain_parse=False,
        )
        return self.ask_question()

    def _exclude_candidates(self, excluded_ids: Collection[str]) -> Turn:
        """Remove `excluded_ids` from the candidates, and resolve the request or ask a question.

        If no candidate remains or the parse was uncertain, the fallback objects become candidates. A single remaining
        candidate is resolved without confirmation only if the user's words certainly excluded the fallback objects.
        """
        request = self._current_request
        probabilities = {
            object_id: probability
            for object_id, probability in request.probabilities.items()
            if object_id not in excluded_ids
        }
        can_resolve = bool(probabilities) and not request.is_uncertain_parse
        if not can_resolve:
            min_probability = min(probabilities.values(), default=1.0)
            probabilities |= {
                object_id: min_probability for object_id in request.fallback_ids if object_id not in excluded_ids
            }
            can_resolve = len(probabilities) == 1 and not request.fallback_ids
            request = request._replace(fallback_ids=(), is_uncertain_parse=False)
        self._current_request = request._replace(probabilities=probabilities)
        return self._resolve_or_confirm(can_resolve)

    def _resolve_or_confirm(self, can_resolve: bool) -> Turn:
        """Select the only remaining candidate if `can_resolve`, and otherwise ask about the remaining candidates."""
        remaining_ids = filter_existing_ids(self._describer, self._current_request.probabilities)
        if not remaining_ids:
            self.open_question = None
            return self.build_unknown_turn("none-left")
        return (
            self._add_to_selection(remaining_ids)
            if can_resolve and len(remaining_ids) == 1
            else self.ask_question(is_follow_up=len(remaining_ids) > 1)
        )

    def _add_to_selection(self, object_ids: tuple[str, ...]) -> Turn:
        """Add `object_ids` to the selection, and resolve the request once enough are selected or none remain."""
        request, self._selected_ids = self._current_request, (*self._selected_ids, *object_ids)
        remaining_probabilities = {
            object_id: probability
            for object_id, probability in request.probabilities.items()
            if object_id not in self._selected_ids
        }
        if len(self._selected_ids) >= (request.requested_count or 1) or not remaining_probabilities:
            return self._resolve_request(self._selected_ids)
        self._current_request = request._replace(probabilities=remaining_probabilities)
        return self._resolve_or_confirm(can_resolve=True)

    def _select_all_candidates(self, candidates: tuple[str, ...], reply: Reply) -> Turn:
        """Resolve to all `candidates`. If `reply` is "both" and there are not exactly two, ask which two are meant."""
        if reply.kind == "all" or len(candidates) == 2:
            return self._resolve_request(candidates)
        self._current_request = self._current_request._replace(
            probabilities=dict.fromkeys(candidates, 1.0), requested_count=2
        )
        return self.ask_question()

    def _select_nearest_candidate(self, candidates: tuple[str, ...]) -> Turn:
        """Resolve to the most accessible of `candidates`, for a request that leaves the choice to the hearer."""
        return self._resolve_request(sort_by_accessibility(self._describer, candidates)[:1])

    def ask_question(self, is_follow_up: bool = False) -> Turn:
        """Build a question about the current candidates, and make it the open question.

        A single candidate is described among all objects of its category, so that the user can identify it.
        """
        request = self._current_request
        existing_ids = filter_existing_ids(self._describer, request.probabilities)
        probabilities = {object_id: request.probabilities[object_id] for object_id in existing_ids}
        if not probabilities:
            self.open_question = None
            return self.build_unknown_turn("gone")
        distractor_ids = (
            find_same_category_ids(self._describer, self._current_request.noun, tuple(probabilities))
            if len(probabilities) == 1
            else filter_existing_ids(self._describer, request.fallback_ids) * request.is_uncertain_parse
        )
        options = self.question_builder.select_options(self._describer, probabilities, frozenset(distractor_ids))
        if not options and request.is_uncertain_parse and request.fallback_ids:
            self._current_request = request._replace(
                fallback_ids=(),
                probabilities=dict.fromkeys(request.fallback_ids, min(probabilities.values())) | probabilities,
            )
            return self.ask_question(is_follow_up)
        text = (
            self._conversation.realise_question([option.text for option in options], is_follow_up)
            if options
            else self._get_word("alike")
        )
        if options and (request.requested_count or 1) > 1 and not self._selected_ids:
            text = f"{self._get_word('which-first')} {text}"
        text = f"{self._question_prefix} {text}".strip() if options else text
        self.open_question = Turn("question" if options else "unknown", tuple(probabilities), text, tuple(options))
        return self.open_question

    def _resolve_request(self, resolved_ids: tuple[str, ...]) -> Turn:
        """Close the request with `resolved_ids` as its referents. The turn is `unknown` if any has left the scene."""
        self.open_question, self._selected_ids = None, ()
        if not resolved_ids or len(filter_existing_ids(self._describer, resolved_ids)) < len(resolved_ids):
            return self.build_unknown_turn("gone")
        self._last_resolved_ids = filter_existing_ids(self._describer, resolved_ids)
        return Turn("resolved", self._last_resolved_ids, "")

    def build_unknown_turn(self, word_key: str) -> Turn:
        """Return an `unknown` turn with the lexicon's text for `word_key`, with the request's noun filled in."""
        noun = self._describer.speaker.lexicon.get_noun_forms(self._current_request.noun or "").word
        return Turn(
            "unknown",
            self.open_question.referents if self.open_question else (),
            self._get_word(word_key).replace("{noun}", noun),
        )

    def _interpret_reference(
        self, reference: Reference, candidates: frozenset[str] = frozenset()
    ) -> InterpretedRequest:
        """Interpret `reference` among `candidates`, or in the whole scene if that is empty.

        A phrase without a noun inherits the noun of the previous request.
        """
        scene_describer = self._describer
        describer = (
            scene_describer.derive_for_scene(
                scene_describer.scene, visible=restrict_view_to_candidates(scene_describer, candidates)
            )
            if candidates
            else scene_describer
        )
        interpretation = interpret_request(
            describer, reference, self._current_request.noun, self._listener, self._confidence
        )
        if self._current_request.noun and not (interpretation.certain_ids or candidates or self.open_question):
            # The inherited noun may be wrong: after "the knife", "the red one" may mean a red mug.
            without_noun = interpret_request(scene_describer, reference, None, self._listener, self._confidence)
            return (
                without_noun._replace(resolved_ids=())
                if without_noun.noun != interpretation.noun
                and (without_noun.certain_ids or not interpretation.probabilities)
                else interpretation
            )
        return interpretation
