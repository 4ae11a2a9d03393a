"""The commands of one utterance, while the objects that they refer to are being determined."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from solver.api.comprehension.command_analysis import analyze_command
from solver.api.describer import Describer
from solver.language.language_protocol import CommandParse, Destination, ParsedCommand, Reference
from solver.situated.clarification.turns import Command


class Slot(NamedTuple):
    """A `reference` in the command at `command_index`, to its object or, if `is_goal`, to one of its landmarks.

    `object_ids` is None until the reference is resolved.
    """

    command_index: int
    reference: Reference
    is_goal: bool = False
    object_ids: tuple[str, ...] | None = None


class PlannedCommand(NamedTuple):
    """A command's `action`, or None for a bare description, and its `destination`.

    If it `lacks_destination`, the user must be asked for one. If it `is_ambiguous`, it may mean something else.
    """

    action: str | None
    destination: Destination | None = None
    lacks_destination: bool = False
    is_ambiguous: bool = False


class CommandPlan(NamedTuple):
    """The `commands` of the utterance `text`, with a slot for each of their references, in order.

    The plan `needs_confirmation` as a whole if it has `unparsed_words` outside any description, or is ambiguous.
    """

    text: str
    commands: tuple[PlannedCommand, ...]
    slots: tuple[Slot, ...]
    unparsed_words: tuple[str, ...] = ()
    needs_confirmation: bool = False

    @classmethod
    def from_commands(cls, describer: Describer, text: str, parsed_commands: Sequence[ParsedCommand]) -> CommandPlan:
        """Return the plan for `parsed_commands`, each in the parse that the scene of `describer` supports best."""
        commands, slots, unparsed_words = list[PlannedCommand](), list[Slot](), list[str]()
        for index, command in enumerate(parsed_commands):
            parse, is_ambiguous = command.parses[0], False
            if command.parses[1:]:
                parse, _, _, is_ambiguous = analyze_command(describer, command)
            action, is_ambiguous = parse.presumed_action or command.action, is_ambiguous or bool(parse.presumed_action)
            commands.append(PlannedCommand(action, parse.destination, command.lacks_destination, is_ambiguous))
            slots += _iter_slots(index, parse)
            unparsed_words += parse.destination.unparsed_words if parse.destination else ()
        unparsed_words += [
            node.words
            for slot in slots
            if slot.reference.is_pronoun
            for node in slot.reference.robust_parse.low_attachment.mentions[0].iter_modifiers()
        ]
        # After "and", an unlisted verb with an object of its own may as well be a misheard preposition.
        has_doubtful_verb = any(
            slot.command_index and slot.reference.robust_parse.inferred_words and not slot.reference.is_pronoun
            for slot in slots
        )
        needs_confirmation = (
            bool(unparsed_words) or has_doubtful_verb or any(command.is_ambiguous for command in commands)
        )
        return cls(text, tuple(commands), tuple(slots), tuple(unparsed_words), needs_confirmation)

    def find_open_slot(self) -> int | None:
        """Return the index of the first slot that is not resolved, if any."""
        return next((index for index, slot in enumerate(self.slots) if slot.object_ids is None), None)

    def with_object_ids(self, slot_index: int, object_ids: tuple[str, ...] | None) -> CommandPlan:
        """Return this plan with `object_ids` in the slot at `slot_index`."""
        slots = list(self.slots)
        slots[slot_index] = slots[slot_index]._replace(object_ids=object_ids)
        return self._replace(slots=tuple(slots))

    def list_ids(self, command_index: int | None = None, *, is_goal: bool = False) -> tuple[str, ...]:
        """Return the resolved objects, or with `is_goal` the landmarks, of one command or by default of all."""
        return tuple(
            dict.fromkeys(
                object_id
                for slot in self.slots
                if slot.is_goal == is_goal and command_index in (None, slot.command_index)
                for object_id in slot.object_ids or ()
            )
        )

    def find_antecedent(self, slot_index: int) -> tuple[str, ...]:
        """Return the objects of earlier commands that the pronoun at `slot_index` stands for, or () if there are none.

        "It" is the object of the previous command, and "them" all the objects since the last plural.
        """
        slot, antecedent_ids = self.slots[slot_index], tuple[str, ...]()
        is_plural = slot.reference.robust_parse.low_attachment.mentions[0].plural
        for command_index in reversed(range(slot.command_index)):
            object_ids = self.list_ids(command_index)
            antecedent_ids = tuple(dict.fromkeys((*object_ids, *antecedent_ids)))
            if object_ids[1:] or (object_ids and not is_plural):
                break
        return antecedent_ids

    def build_commands(self, describer: Describer) -> tuple[Command, ...]:
        """Return the commands that have an action, with what has been resolved of them."""
        commands = []
        for index, (action, destination, _, _) in enumerate(self.commands):
            object_ids, (words, relation, _, room, *_) = self.list_ids(index), destination or Destination("")
            # The details of a placement may name the object again: "so that block 3 touches block 4".
            goal_ids = tuple(
                object_id for object_id in self.list_ids(index, is_goal=True) if object_id not in object_ids
            )
            room_name = describer.rooms.name_by_key.get(room) if room else None
            commands += [Command(action, object_ids, goal_ids, relation, room_name, words or None)] if action else []
        return tuple(commands)


def _iter_slots(command_index: int, parse: CommandParse) -> Iterator[Slot]:
    """Yield a slot for each item of the object of `parse`, and then for each landmark of its destination."""
    landmarks = parse.destination.landmarks if parse.destination else ()
    for reference, is_goal in [(parse.reference, False), *((landmark, True) for landmark in landmarks)]:
        for item in (reference.items or [reference]) if reference else ():
            yield Slot(command_index, item, is_goal)
