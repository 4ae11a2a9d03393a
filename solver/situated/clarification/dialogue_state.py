"""What a dialogue remembers between turns, and how each turn of the user changes it."""

from copy import copy
from typing import Literal

from msgspec import structs

from solver.api.comprehension.command_analysis import parse_commands
from solver.api.describer import Describer
from solver.common.cancellation import check_cancelled
from solver.language.language_protocol import Conversation, Doubts, ParsedCommand, Reply
from solver.listener.model import Listener
from solver.situated.clarification.candidates import find_same_category_ids
from solver.situated.clarification.command_plan import CommandPlan, Slot
from solver.situated.clarification.negotiation import Negotiation
from solver.situated.clarification.question_selection import QuestionOption
from solver.situated.clarification.turns import Turn


class DialogueState:
    """Turns utterances into plans of commands, and negotiates the references of each plan until it is resolved.

    Its methods only rebind attributes, so the result of `copy_with_describer` is independent of it.
    """

    def __init__(self, describer: Describer, conversation: Conversation, listener: Listener, confidence: float) -> None:
        """Start without any request, in the scene of `describer`. See Dialogue for `listener` and `confidence`."""
        self.describer, self._conversation = describer, conversation
        self._get_word = describer.speaker.lexicon.get_grammar_word
        self._objects = Negotiation(describer, conversation, listener, confidence)
        self._goals = Negotiation(describer, conversation, listener, confidence, self._get_word("which-goal"))
        self._plan: CommandPlan | None = None
        """The plan that is being negotiated or, if no question is open, the one that a repair would change."""
        self._open_question: tuple[Literal["reference", "destination", "confirmation"], Turn] | None = None
        self._antecedent_ids: tuple[str, ...] = ()
        """What "it" stands for at the start of a turn: the objects of the last request, if that was resolved."""

    def copy_with_describer(self, describer: Describer) -> DialogueState:
        """Return an independent copy of this state that continues in the scene of `describer`."""
        duplicate = copy(self)
        duplicate.describer = describer
        duplicate._objects = self._objects.copy_with_describer(describer)
        duplicate._goals = self._goals.copy_with_describer(describer)
        return duplicate

    def hear(self, text: str) -> Turn:
        """Return the response to `text`, which is a request, an answer, a repair or a cancellation."""
        reply = self._conversation.parse_reply(text)
        reply, commands = self._parse_request(text, reply)
        question_kind, question = self._open_question or (None, None)
        if reply.kind == "cancel" or (
            reply.kind == "forbid" and not (question_kind == "reference" and reply.reference)
        ):
            return self._cancel_plan("agreed")
        if self._plan and question_kind == "reference":
            return self._answer_reference_question(self._plan, text, reply, commands)
        if self._plan and question:
            return self._answer_plan_question(self._plan, text, reply, commands, question)
        if reply.kind in ("unsure", "yes"):
            return Turn("unknown", (), self._get_word("agreed"))
        is_repair = reply.kind != "it" and (reply.is_rejection or reply.is_exclusion or not reply.reference)
        if self._plan and is_repair and _is_bare_description(commands):
            return self._repair_plan(self._plan, text, reply)
        return self._start_plan(reply, commands)

    def _parse_request(self, text: str, reply: Reply) -> tuple[Reply, list[ParsedCommand]]:
        """Return `reply` with the reference that its words make, and their commands. `text` is the whole turn."""
        if reply.kind == "forbid":
            # "Don't get the knife, get the spoon" and "don't forget to get the spoon" are requests after all.
            commands = parse_commands(self.describer, text)
            if any(command.action for command in commands) and not any(
                parse.reference and parse.reference.robust_parse.unparsed_words
                for command in commands
                for parse in command.parses
            ):
                reply = Reply("description", text)
        if reply.is_exclusion and reply.kind == "description":
            # "Not the knife the spoon" says what is meant too.
            for command in parse_commands(self.describer, text)[:1]:
                if (reference := command.parses[0].reference) and reference.robust_parse.low_attachment.mentions[
                    0
                ].words:
                    reply = Reply("description", text, is_rejection=True)
        if reply.kind not in ("description", "option", "forbid") or not reply.words:
            return reply, []
        if not (commands := parse_commands(self.describer, reply.words)):
            # A label, such as that of a Cancel button, is a description only in an answer or with its noun.
            return Reply("cancel"), []
        reference = commands[0].parses[0].reference
        return reply.with_reference(reference) if reference else reply, commands

    def _start_plan(self, reply: Reply, commands: list[ParsedCommand]) -> Turn:
        """Replace any plan with one for `commands`, the content of `reply`, and negotiate its references."""
        self._objects.open_question = self._open_question = None
        if not commands:
            return self._continue_plan(None, self._objects.handle_repair(reply))
        plan = CommandPlan.from_commands(self.describer, reply.words, commands)
        return self._advance_plan(plan, reply)

    def _repair_plan(self, plan: CommandPlan, text: str, reply: Reply) -> Turn:
        """Return the response to `text`, parsed as `reply`, which corrects the resolved `plan` and has no verb."""
        if reply.reference and not reply.is_exclusion and any(slot.is_goal for slot in plan.slots):
            # The correction may be of the object or of the destination, exactly as within one utterance.
            joined_text = f"{plan.text}, {text}"
            return self._start_plan(Reply("description", joined_text), parse_commands(self.describer, joined_text))
        turn = (
            self._objects.start_request(reply, reply.reference)
            if reply.reference
            else self._objects.handle_repair(reply)
        )
        # The actions stand if they all had the same object, so that it is clear which one the repair replaces.
        described_slots = [slot for slot in plan.slots if not (slot.is_goal or slot.reference.is_pronoun)]
        if described_slots[1:] or not plan.slots or plan.slots[0].is_goal:
            return self._continue_plan(None, turn)
        slots = tuple(slot if slot.is_goal else slot._replace(object_ids=None) for slot in plan.slots)
        return self._continue_plan(plan._replace(slots=slots), turn)

    def _answer_reference_question(
        self, plan: CommandPlan, text: str, reply: Reply, commands: list[ParsedCommand]
    ) -> Turn:
        """Return the response to `text` while a question about the first open slot of `plan` is open."""
        slot = plan.slots[plan.find_open_slot() or 0] if plan.slots else None
        negotiation = self._goals if slot and slot.is_goal else self._objects
        question = negotiation.open_question
        if question is None or not self._is_answer(plan, negotiation, commands, text):
            return self._start_plan(reply, commands)
        destination = plan.commands[slot.command_index].destination if slot and slot.is_goal else None
        if destination and reply.is_rejection and reply.reference:
            return self._repair_plan(plan, text, reply)
        if destination and reply.words.casefold().startswith(f"{destination.preposition} "):
            # To "put it on the plate", the answer "on the red one" names the plate, and not something on it.
            landmark_reply = reply._replace(words=reply.words[len(destination.preposition) + 1 :])
            landmark_reply, _ = self._parse_request(text, landmark_reply)
            if landmark_reply.reference and negotiation.may_be_answer(landmark_reply.reference):
                reply = landmark_reply
        return self._continue_plan(plan if plan.slots else None, negotiation.handle_answer(text, reply, question))

    def _is_answer(self, plan: CommandPlan, negotiation: Negotiation, commands: list[ParsedCommand], text: str) -> bool:
        """Return whether `commands`, parsed from `text`, answer the question of `negotiation` about `plan`."""
        question = negotiation.open_question
        if _is_bare_description(commands) or (
            question and any(text.strip() == option.text for option in question.options)
        ):
            return True
        (action, parses, _), *other_commands = commands
        reference, destination, *_ = parses[0]
        is_same_action = any(action == command.action for command in plan.commands)
        has_action = any(command.action for command in plan.commands)
        return (
            not other_commands
            and reference is not None
            and not (destination and destination.relation != "to-speaker")
            and (is_same_action or (has_action and self._conversation.is_choice_verb(action or "")))
            and negotiation.may_be_answer(reference)
        )

    def _answer_plan_question(
        self, plan: CommandPlan, text: str, reply: Reply, commands: list[ParsedCommand], question: Turn
    ) -> Turn:
        """Return the response to `text` while `question` asks for the destination of `plan` or for its confirmation."""
        if not _is_bare_description(commands):
            self._antecedent_ids = plan.list_ids()
            return self._start_plan(reply, commands)
        if reply.kind in ("no", "neither"):
            return self._cancel_plan("agreed")
        if question.options and (reply.kind == "yes" or text.strip() == question.options[0].text):
            return self._advance_plan(plan._replace(needs_confirmation=False))
        if not reply.reference:
            return question
        if question.options or plan.commands[1:]:
            return self._repair_plan(plan, text, reply) if reply.is_rejection else self._start_plan(reply, commands)
        # Only the destination is missing. It is parsed after the verb and a pronoun, with or without a preposition.
        self._antecedent_ids, prefix = plan.list_ids(), f"{plan.commands[0].action} {self._get_word('object')}"
        for joined_text in f"{prefix} {reply.words}", f"{prefix} {self._get_word('goal-marker')} {reply.words}":
            joined_commands = parse_commands(self.describer, joined_text)
            destination = joined_commands[0].parses[0].destination if len(joined_commands) == 1 else None
            if destination and not destination.unparsed_words:
                new_plan = CommandPlan.from_commands(self.describer, joined_text, joined_commands)
                return self._advance_plan(new_plan.with_object_ids(0, plan.list_ids()))
        return question

    def _continue_plan(self, plan: CommandPlan | None, turn: Turn) -> Turn:
        """Return the response once the negotiation of the first open slot of `plan`, if any, has given `turn`."""
        if turn.act == "resolved":
            if plan is None:
                return self._advance_plan(CommandPlan("", (), ()), None, turn.referents)
            return self._advance_plan(plan.with_object_ids(plan.find_open_slot() or 0, turn.referents))
        plan = plan or CommandPlan("", (), ())
        slot = plan.slots[plan.find_open_slot() or 0] if plan.slots else None
        is_goal = bool(slot and slot.is_goal)
        self._plan, self._antecedent_ids = plan, ()
        if (self._goals if is_goal else self._objects).open_question:
            question = structs.replace(turn, referents=plan.list_ids()) if is_goal else turn
            return self._ask_question("reference", self._guess_open_slots(plan, turn.referents), question)
        if is_goal:
            text = self._conversation.realise_doubts(
                Doubts(), f"{turn.text}. {self._get_word('where-to').capitalize()}"
            )
            return self._ask_question("destination", plan, Turn("question", plan.list_ids(), text))
        self._open_question = None
        return turn

    def _advance_plan(self, plan: CommandPlan, reply: Reply | None = None, bare_ids: tuple[str, ...] = ()) -> Turn:
        """Resolve the open slots of `plan` in order, and return the first question or else the result.

        `reply` applies to the first slot. `bare_ids` are the referents of a plan without slots.
        """
        while (index := plan.find_open_slot()) is not None:
            check_cancelled()
            slot = plan.slots[index]
            turn = self._resolve_slot(plan, index, reply if index == 0 else None)
            if turn.act != "resolved":
                return self._continue_plan(plan, turn)
            plan = plan.with_object_ids(index, turn.referents)
            if slot.reference.is_pronoun and not self._agrees_in_number(slot, turn.referents):
                plan = plan._replace(needs_confirmation=True)
        object_ids, commands = plan.list_ids() or bare_ids, plan.build_commands(self.describer)
        self._plan, self._open_question = plan, None
        existing_ids = {scene_object.id for scene_object in self.describer.scene.objects}
        if not existing_ids.issuperset([*object_ids, *plan.list_ids(is_goal=True)]) or not (object_ids or commands):
            return self._cancel_plan("gone" if object_ids else "none-earlier")
        has_no_goal = any(
            command.lacks_destination or (plan.list_ids(index, is_goal=True) and not commands[index].goal)
            for index, command in enumerate(plan.commands)
        )
        if has_no_goal and not plan.unparsed_words:
            return self._ask_question("destination", plan, Turn("question", object_ids, self._get_word("where-to")))
        if plan.needs_confirmation:
            return self._ask_confirmation(plan, object_ids)
        self._antecedent_ids = object_ids and (plan.list_ids(len(plan.commands) - 1) or object_ids)
        return Turn(
            "resolved", object_ids, self._describe_objects(object_ids) or self._get_word("agreed"), commands=commands
        )

    def _resolve_slot(self, plan: CommandPlan, index: int, reply: Reply | None) -> Turn:
        """Start the negotiation of the slot at `index` of `plan`. `reply` has the flags of the turn, if they apply."""
        slot = plan.slots[index]
        reference, negotiation = slot.reference, self._goals if slot.is_goal else self._objects
        negotiation.open_question = None
        if reference.is_pronoun:
            object_ids = plan.find_antecedent(index) or self._antecedent_ids
            if object_ids and not slot.is_goal:
                negotiation.set_referents(object_ids)
            return Turn("resolved", object_ids, "") if object_ids else negotiation.build_unknown_turn("none-earlier")
        reply = (reply or Reply("description")).with_reference(reference)
        taken_ids = (*plan.list_ids(slot.command_index), *plan.list_ids(slot.command_index, is_goal=True))
        if slot.is_goal:
            # In "stack the metal block on the wooden one", "one" is a block, provided that there is another block.
            object_slot = next(other for other in plan.slots if other.command_index == slot.command_index)
            noun = object_slot.reference.robust_parse.low_attachment.mentions[0].get_head_noun()
            negotiation.cancel_request(noun if find_same_category_ids(self.describer, noun, taken_ids) else None)
        return (
            negotiation.start_request(reply, reference, taken_ids)
            if reply.reference or slot.is_goal
            else negotiation.handle_repair(reply)
        )

    def _agrees_in_number(self, slot: Slot, object_ids: tuple[str, ...]) -> bool:
        """Return whether the pronoun of `slot` can stand for `object_ids`. "Them" may be one pair of scissors."""
        is_plural = slot.reference.robust_parse.low_attachment.mentions[0].plural
        if object_ids[1:] or not is_plural:
            return is_plural == bool(object_ids[1:])
        types = [scene_object.type for scene_object in self.describer.scene.objects if scene_object.id in object_ids]
        return all(self.describer.speaker.lexicon.get_noun_forms(name).number == "plural" for name in types)

    def _guess_open_slots(self, plan: CommandPlan, candidate_ids: tuple[str, ...]) -> CommandPlan:
        """Return `plan` with the only candidate in each open slot that has one. The first has `candidate_ids`."""
        first_index = plan.find_open_slot()
        for index, slot in enumerate(plan.slots):
            if index == first_index:
                plan = plan.with_object_ids(index, candidate_ids * (len(candidate_ids) == 1))
            elif slot.reference.is_pronoun and slot.object_ids is None:
                plan = plan.with_object_ids(index, plan.find_antecedent(index))
            elif slot.object_ids is None:
                plan = plan.with_object_ids(index, self._goals.guess_referents(slot.reference))
        return plan

    def _ask_confirmation(self, plan: CommandPlan, object_ids: tuple[str, ...]) -> Turn:
        """Ask whether the commands of `plan`, which act on `object_ids`, are what the user wants."""
        parts = [
            " ".join(
                filter(None, [action, self._describe_objects(plan.list_ids(index)), destination and destination.words])
            )
            for index, (action, destination, _, _) in enumerate(plan.commands)
        ]
        text = f", {self._get_word('and')} ".join(parts)
        question = self._conversation.realise_doubts(Doubts(unparsed=plan.unparsed_words), f"{text}?")
        turn = Turn(
            "question", object_ids, question, (QuestionOption(text, object_ids),), unverified=plan.unparsed_words
        )
        return self._ask_question("confirmation", plan, turn)

    def _ask_question(
        self, kind: Literal["reference", "destination", "confirmation"], shown_plan: CommandPlan, question: Turn
    ) -> Turn:
        """Make `question` the open question, of this `kind`, and return it with the commands of `shown_plan`."""
        question = structs.replace(question, commands=shown_plan.build_commands(self.describer))
        self._open_question = kind, question
        return question

    def _describe_objects(self, object_ids: tuple[str, ...]) -> str | None:
        """Return a description of `object_ids`, or None if there are none or they cannot be described."""
        return (
            self._objects.question_builder.build_confirmation_text(self.describer, object_ids) if object_ids else None
        )

    def _cancel_plan(self, word_key: str) -> Turn:
        """Forget the plan and every referent, and return an `unknown` turn with the lexicon's text for `word_key`."""
        self._plan, self._open_question, self._antecedent_ids = None, None, ()
        self._objects.cancel_request()
        self._goals.cancel_request()
        return Turn("unknown", (), self._get_word(word_key))


def _is_bare_description(commands: list[ParsedCommand]) -> bool:
    """Return whether `commands` ask for no action, so that they may be an answer or a repair."""
    return not any(command.action for command in commands)
