"""The tools that generate and resolve references in a loaded scene."""

from copy import copy
from typing import Annotated

from msgspec import Meta, Struct, structs

from solver.api.check import Check, Checker
from solver.api.result import Result
from solver.common.errors import InputError
from solver.formats.log import TrialOutcome
from solver.scene.model import Pose
from solver.serve.calls import CallContext, ObjectId, SceneCall, build_annotations
from solver.serve.session import MAX_PARTICIPANT_COUNT, SceneSession, check_capacity
from solver.situated.clarification.turns import Turn
from solver.situated.dialogue import Dialogue
from solver.situated.guide import Guide, GuideState
from solver.situated.instruction import instruct
from solver.situated.navigation.utterance import UtteranceKind

TargetIds = ObjectId | Annotated[list[ObjectId], Meta(min_length=1)]
VerbArgument = Annotated[
    str | None, Meta(description="Makes the text a whole instruction: a verb such as push, take, open or put.")
]


class GuideReply(Struct, omit_defaults=True):
    state: GuideState
    text: Annotated[str | None, Meta(description="What to say now, or null to stay silent.")]
    kind: UtteranceKind | None
    duration: Annotated[float | None, Meta(description="The seconds that the guide leaves for the text.")] = None
    interrupts: Annotated[bool, Meta(description="Whether to stop saying the previous text first.")] = False
    reason: Annotated[str | None, Meta(description="Why the target cannot be described.")] = None
    outcome: Annotated[TrialOutcome | None, Meta(description="Whether the clicked object was the target.")] = None


class Describe(SceneCall, frozen=True):
    """Return the words that single out an object or a set of objects, as text, or else the reason that none do.

    The words stay the same from call to call while they are true and fit nothing else.
    """

    result_type = Result
    annotations = build_annotations("Describe an object", is_read_only=True)

    target: Annotated[
        TargetIds | None, Meta(description="An object's id, or a list of ids. The default is the scene's own target.")
    ] = None
    verb: VerbArgument = None
    goal: Annotated[ObjectId | None, Meta(description="The id of the destination, for a verb such as put.")] = None

    def run(self, context: CallContext) -> tuple[Result, SceneSession]:
        """Return the description of `target`, or an instruction if `verb` is set, and the session to store.

        The session comes from `context`. A description is stored in it, so that a later call can reuse its words.
        """
        session = self.get_session(context)
        if self.verb is not None:
            goal = None if self.goal is None else str(self.goal)
            return instruct(session.describer, self.verb, self.target, goal=goal), session
        if self.goal is not None:
            raise InputError("goal: it needs a verb, such as put")
        targets = [] if self.target is None else self.target if isinstance(self.target, list) else [self.target]
        target_ids, results = tuple(map(str, targets)), copy(session.previous_results)
        results[target_ids] = result = session.describer.describe(target_ids or None, previous=results.get(target_ids))
        return result, structs.replace(session, previous_results=results)


class CheckText(SceneCall, frozen=True):
    """Return the objects that a text fits, its verdict, such as unique or ambiguous, and the most probable referent."""

    result_type = Check
    annotations = build_annotations("Check a text", is_read_only=True)

    text: Annotated[str, Meta(description='The words to check, such as "the red mug".')]
    target: Annotated[
        TargetIds | None, Meta(description="The id, or list of ids, that the text is meant to single out.")
    ] = None

    def run(self, context: CallContext) -> tuple[Check, SceneSession]:
        session = self.get_session(context)
        return Checker(session.describer, context.listener).check(self.text, self.target), session


class Converse(SceneCall, frozen=True):
    """Process a user's request, answer or repair. Act on the result only when act is resolved.

    When act is question or unknown, say text to the user, and pass their reply to this tool.
    """

    result_type = Turn
    annotations = build_annotations("Resolve a user's request")

    text: Annotated[str, Meta(description="The user's own words.")]
    user: Annotated[str, Meta(description="The user's name. Each user has a separate dialogue.")] = "user"

    def run(self, context: CallContext) -> tuple[Turn, SceneSession]:
        """Pass `text` to a copy of the dialogue of `user` in `context`, and return the turn and the new session."""
        session = self.get_session(context)
        check_capacity(self.user, session.dialogues, MAX_PARTICIPANT_COUNT, "users in this scene")
        dialogue = copy(session.dialogues.get(self.user)) or Dialogue(session.describer, listener=context.listener)
        return dialogue.hear(self.text), structs.replace(session, dialogues={**session.dialogues, self.user: dialogue})


class GuideHearer(SceneCall, frozen=True):
    """Lead a hearer to a target. Give the target once, and then the time and the pose as they change.

    If the result's text is not null, say it to the hearer.
    """

    result_type = GuideReply
    annotations = build_annotations("Guide a hearer")

    time: Annotated[float, Meta(description="The time in seconds, on any clock that does not run backwards.")]
    pose: Annotated[Pose, Meta(description="Where the hearer stands and looks.")]
    target: Annotated[ObjectId | None, Meta(description="The id of the target. It starts a new round.")] = None
    verb: VerbArgument = None
    path: Annotated[
        list[list[float]] | None,
        Meta(description="The corners of the path to the target, from your navigation mesh. An empty list removes it."),
    ] = None
    visible: Annotated[
        list[ObjectId] | None, Meta(description="The ids that your renderer shows. They replace the computed view.")
    ] = None
    clicked: Annotated[ObjectId | None, Meta(description="The id that the hearer chose. It ends the round.")] = None
    hearer: Annotated[str, Meta(description="The hearer's name. Each hearer has a separate guide.")] = "hearer"

    def run(self, context: CallContext) -> tuple[GuideReply, SceneSession]:
        """Apply `target`, `path`, `clicked` and `pose`, in that order, to a copy of the guide of `hearer` in `context`.

        Returns the guide's reply and the new session.
        """
        session, hearer = self.get_session(context), self.hearer
        check_capacity(hearer, session.guides, MAX_PARTICIPANT_COUNT, "hearers in this scene")
        if self.target is None and hearer not in session.guides:
            raise InputError("target: give one to start with")
        guide = copy(session.guides.get(hearer)) or Guide(session.describer.scene, context.speaker, hearer=hearer)
        if self.target is not None:
            guide.refer(str(self.target), self.verb)
        if self.path is not None:
            guide.set_path(self.path)
        trial = None if self.clicked is None else guide.click(self.time, str(self.clicked))
        visible_ids = None if self.visible is None else [*map(str, self.visible)]
        utterance = guide.observe(self.time, self.pose, visible=visible_ids)
        reply = GuideReply(
            guide.state,
            utterance.text if utterance else None,
            utterance.kind if utterance else None,
            utterance.duration if utterance else None,
            bool(utterance and utterance.interrupts),
            guide.refusal.reason if guide.refusal else None,
            trial.outcome if trial else None,
        )
        return reply, structs.replace(session, guides={**session.guides, hearer: guide})
