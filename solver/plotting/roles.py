"""The role of each object in a description, and the words that exclude it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from solver.language.explanation_trace import trace_description
from solver.language.language_protocol import Realiser
from solver.language.semantics.interpreter import Interpreter
from solver.language.syntax.description import Description, get_top_level_phrases, iter_phrases

Role = Literal["target", "landmark", "confusable", "rival", "other"]
# The order in which labels are placed.
ROLES_BY_PRIORITY: tuple[Role, ...] = ("target", "landmark", "confusable", "rival", "other")
# With more distractors than this, their labels are numbers, and a key lists the words for each number.
MAX_TEXT_LABELLED_DISTRACTORS = 6


class PlotSubject(NamedTuple):
    """The data to plot: a `description`, or if it is None a refusal, with the target's `confusable_ids`."""

    interpreter: Interpreter
    realiser: Realiser
    title: str
    target_ids: tuple[str, ...]
    description: Description | None
    confusable_ids: tuple[str, ...]


class ObjectRole(NamedTuple):
    """An object's role, and the words that exclude it.

    The role `rival` is a distractor that fits the noun and is excluded by other words. The noun alone excludes an
    object of the role `other`.
    """

    role: Role
    excluding_words: str = ""


def assign_object_roles(subject: PlotSubject) -> list[ObjectRole]:
    """Return the role of each object in the domain of `subject`, in index order."""
    knowledge = subject.interpreter.knowledge
    object_roles = dict.fromkeys(subject.confusable_ids, ObjectRole("confusable"))
    if description := subject.description:
        phrases = [
            phrase
            for top_level_phrase in get_top_level_phrases(description)
            for phrase, _ in iter_phrases(top_level_phrase)
        ]
        nouns = {knowledge.lexicon.get_noun_forms(phrase.type).word for phrase in phrases if phrase.type}
        for step in trace_description(description, subject.interpreter, subject.realiser):
            object_role = ObjectRole("other" if step.words in nouns else "rival", step.words)
            for object_id in step.rules_out:
                previous = object_roles.get(object_id)
                if previous is None or (previous.role, object_role.role) == ("other", "rival"):
                    object_roles[object_id] = object_role
        object_roles |= {object_id: ObjectRole("landmark") for phrase in phrases for object_id in phrase.referent}
    object_roles |= dict.fromkeys(subject.target_ids, ObjectRole("target"))
    return [object_roles.get(scene_object.id, ObjectRole("other")) for scene_object in knowledge.things]


def assign_key_numbers(object_roles: Sequence[ObjectRole]) -> dict[str, int]:
    """Number the distinct `excluding_words` of the distractors in `object_roles`, starting at 1.

    Returns an empty dict if there are at most `MAX_TEXT_LABELLED_DISTRACTORS` distractors.
    """
    excluding_words = [object_role.excluding_words for object_role in object_roles if object_role.role == "rival"]
    distinct_words = dict.fromkeys(excluding_words) if len(excluding_words) > MAX_TEXT_LABELLED_DISTRACTORS else {}
    return {words: key_number for key_number, words in enumerate(distinct_words, 1)}
