"""The explanation of a description: the distractors that each noun and modifier excludes."""

from collections.abc import Iterator

from msgspec import Struct

from solver.language.language_protocol import Realiser
from solver.language.semantics.interpreter import Interpreter
from solver.language.syntax.description import (
    Description,
    Phrase,
    Selector,
    get_landmarks,
    get_top_level_phrases,
    is_indefinite,
)
from solver.scene.bitset import ObjectSet, iter_indices


class ExplanationStep(Struct, frozen=True):
    """One noun or modifier, `words`, of the phrase for `referent`. `rules_out` has the ids that it newly excludes."""

    referent: tuple[str, ...]
    depth: int
    words: str
    rules_out: tuple[str, ...]


def trace_description(description: Description, interpreter: Interpreter, realiser: Realiser) -> list[ExplanationStep]:
    """Return one step for each noun and modifier of `description`, including those of its definite landmarks."""
    interpreter = interpreter.select_for_description(description)
    return [
        step
        for phrase in get_top_level_phrases(description)
        for step in _iter_phrase_steps(phrase, 0, interpreter, realiser)
    ]


def _iter_phrase_steps(
    phrase: Phrase, depth: int, interpreter: Interpreter, realiser: Realiser
) -> Iterator[ExplanationStep]:
    """Yield the steps for the noun, the restrictions and the selectors of `phrase`, then its definite landmarks'."""
    knowledge = interpreter.knowledge
    comparison_set, remaining = interpreter.compute_comparison_set(phrase), knowledge.all_objects

    def apply_step(words: str, excluded: ObjectSet) -> ExplanationStep:
        """Remove `excluded` from `remaining`, and return the step that lists the removed objects."""
        nonlocal remaining
        removed, remaining = remaining & excluded, remaining & ~excluded
        return ExplanationStep(
            phrase.referent, depth, words, tuple(knowledge.things[index].id for index in iter_indices(removed))
        )

    if phrase.type is not None:
        yield apply_step(
            knowledge.lexicon.get_noun_forms(phrase.type).word, knowledge.get_noun_extension(phrase.type).excludes
        )
    for modifier in sorted(phrase.modifiers, key=lambda modifier: isinstance(modifier, Selector)):
        if isinstance(modifier, Selector):
            yield apply_step(
                realiser.realise_modifier(modifier), ~interpreter.apply_selector(modifier, phrase, comparison_set)
            )
        else:
            yield apply_step(realiser.realise_modifier(modifier), interpreter.find_excluded(modifier))
    if phrase.confirmation:
        yield apply_step(realiser.realise_modifier(phrase.confirmation), 0)
    for modifier in phrase.stated_modifiers:
        if not is_indefinite(modifier):
            for landmark in get_landmarks(modifier):
                yield from _iter_phrase_steps(landmark, depth + 1, interpreter, realiser)
