"""The logical evaluation of a text: the objects that each parse fits, and the verdict over all parses."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Literal, NamedTuple

from msgspec import Struct

from solver.language.knowledge.base import Knowledge
from solver.language.semantics.denotation import Denotation
from solver.language.semantics.parse_filter import filter_plausible_parses
from solver.language.semantics.resolution import ResolutionStep, Resolver
from solver.language.syntax.mention import (
    Mention,
    Parse,
    ParsedAttribute,
    ParsedModifier,
    ParsedNegation,
    ParsedViewpoint,
    get_landmark_mentions,
)
from solver.scene.bitset import ObjectSet, iter_indices

MAX_LISTED_NAME_COUNT = 10
_WORD_PATTERN = re.compile(r"\w+")
_STRIP_BRACKETS_TABLE = str.maketrans("", "", "[]")

Verdict = Literal["unique", "unconfirmed", "ambiguous", "false", "not-understood", "invalid"]
# In increasing severity. A parse gets the most severe verdict of its mentions and its goal.
_VERDICT_SEVERITY: tuple[Verdict, ...] = ("unique", "unconfirmed", "ambiguous", "false")


class ParseReferents(Struct, frozen=True):
    """One parse, as the text `reading` with brackets around its constituents, and the `referents` that it fits."""

    reading: str
    referents: tuple[str, ...]


class TextEvaluation(NamedTuple):
    """A verdict and its supporting data.

    `unverified_words` are the words that the scene neither confirms nor refutes. `certain_referents` are the
    `referents` of which every word is verified.
    """

    verdict: Verdict
    reason: str | None = None
    unverified_words: tuple[str, ...] = ()
    referents: tuple[str, ...] = ()
    parses: tuple[ParseReferents, ...] = ()
    certain_referents: tuple[str, ...] = ()


def evaluate_parses(parses: list[Parse], knowledge: Knowledge, cautious: bool) -> list[TextEvaluation]:
    """Return an evaluation for each of `parses` that is plausible in the domain of `knowledge`.

    With `cautious`, no word is assumed true, so an object is excluded only if the scene rules it out.
    """
    views = {clause.view for parse in parses for clause in (parse, parse.goal) if clause}
    resolvers = {
        view: Resolver((view.is_faced and knowledge.faced_knowledge) or knowledge, view, cautious) for view in views
    }
    return [_evaluate_parse(parse, resolvers, knowledge) for parse in filter_plausible_parses(parses, knowledge)]


def merge_verdicts(evaluations: list[TextEvaluation]) -> TextEvaluation:
    """Combine the `evaluations` of the parses of one text into one evaluation.

    A parse that fits nothing is ignored if another fits something. The result is `ambiguous` if the remaining parses
    differ in their referents or one is ambiguous; otherwise it has their least severe verdict.
    """
    satisfiable = [evaluation for evaluation in evaluations if evaluation.referents]
    parses = tuple(dict.fromkeys(parse for evaluation in satisfiable or evaluations for parse in evaluation.parses))
    referents = tuple(dict.fromkeys(object_id for evaluation in satisfiable for object_id in evaluation.referents))
    unverified_words = tuple(dict.fromkeys(word for evaluation in satisfiable for word in evaluation.unverified_words))
    if len({frozenset(evaluation.referents) for evaluation in satisfiable}) > 1:
        certain_referents = tuple(
            dict.fromkeys(object_id for evaluation in satisfiable for object_id in evaluation.certain_referents)
        )
        return TextEvaluation(
            "ambiguous",
            f"it fits {format_name_list(referents)}",
            unverified_words,
            referents,
            parses,
            certain_referents,
        )
    ambiguous = [evaluation for evaluation in satisfiable if evaluation.verdict == "ambiguous"]
    least_severe = min(
        ambiguous or satisfiable or evaluations, key=lambda evaluation: _VERDICT_SEVERITY.index(evaluation.verdict)
    )
    return least_severe._replace(parses=parses)


def format_name_list(names: Iterable[str]) -> str:
    """Join the non-empty `names` as "a, b and c". Those after `MAX_LISTED_NAME_COUNT` become "N more"."""
    name_iterator = iter(names)
    listed_names = list(islice(name_iterator, MAX_LISTED_NAME_COUNT))
    omitted_count = sum(1 for _ in name_iterator)
    *leading_items, last_item = [*listed_names, f"{omitted_count:,} more"] if omitted_count else listed_names
    return f"{', '.join(leading_items)} and {last_item}" if leading_items else last_item


def _evaluate_parse(parse: Parse, resolvers: dict[ParsedViewpoint, Resolver], knowledge: Knowledge) -> TextEvaluation:
    """Return the evaluation of `parse`, with the most severe verdict of its mentions and its goal."""
    resolver = resolvers[parse.view]
    denotations = [resolver.resolve_mention(mention) for mention in parse.mentions]
    part_evaluations = [
        _evaluate_mention(mention, denotation, resolver, knowledge)
        for mention, denotation in zip(parse.mentions, denotations, strict=True)
    ]
    part_evaluations += [_evaluate_parse(parse.goal, resolvers, knowledge)] if parse.goal else []
    evaluation = max(part_evaluations, key=lambda part: _VERDICT_SEVERITY.index(part.verdict))
    evaluation = evaluation._replace(
        unverified_words=tuple(dict.fromkeys(word for part in part_evaluations for word in part.unverified_words))
    )
    possible = certain = 0
    for denotation in denotations:
        possible, certain = possible | denotation.possible, certain | denotation.certain
    if evaluation.verdict == "unique" and possible.bit_count() < sum(
        denotation.possible.bit_count() for denotation in denotations
    ):
        evaluation = TextEvaluation("false", "it names an object twice")
    if (
        evaluation.verdict == "unique"
        and parse.room is not None
        and (unknown_room_objects := possible & knowledge.unknown_room_objects)
    ):
        names = format_name_list(_get_object_ids(unknown_room_objects, knowledge))
        reason = f"the scene does not show that {names} is in that room"
        evaluation = TextEvaluation("unconfirmed", reason, (knowledge.rooms.name_by_key[parse.room],))
    referents = () if evaluation.verdict == "false" else _get_object_ids(possible, knowledge)
    certain_referents = _get_object_ids(certain, knowledge) if referents else ()
    return evaluation._replace(
        referents=referents, parses=(ParseReferents(parse.words, referents),), certain_referents=certain_referents
    )


def _evaluate_mention(
    mention: Mention, denotation: Denotation, resolver: Resolver, knowledge: Knowledge
) -> TextEvaluation:
    """Return the verdict, reason and unverified words for `mention`, which resolves to `denotation`."""
    match_count = denotation.possible.bit_count()
    object_ids = _get_object_ids(denotation.possible, knowledge)
    is_certain = denotation.certain == denotation.possible
    expected_count = mention.count or (match_count if mention.plural and is_certain else 1 + mention.plural)
    if (
        match_count == expected_count
        and is_certain
        and not denotation.may_be_unseen
        and (match_count > 1 or not mention.plural or (match_count and mention.excluded))
    ):
        if not (partial_values := [f'"{words}"' for words in _iter_approximate_words(mention.iter_modifiers())]):
            return TextEvaluation("unique")
        reason = f"it can only mean {format_name_list(object_ids)}, but it gives only part of a value"
        return TextEvaluation("unconfirmed", f"{reason}: {format_name_list(partial_values)}")
    steps = resolver.get_steps(mention)
    if not match_count:
        if remaining_objects := steps[-1].remaining.possible:
            remaining_names = format_name_list(_get_object_ids(remaining_objects, knowledge))
            return TextEvaluation("false", f'"{mention.words}" needs more objects than fit, which is {remaining_names}')
        words = next(step.words for step in steps if not step.remaining.possible)
        return TextEvaluation(
            "false",
            f'nothing is left after "{words}"' if steps[0].remaining.possible else f'nothing answers to "{words}"',
        )
    unverified_phrases = list(
        dict.fromkeys(_iter_unverified_words(steps, denotation.possible, match_count <= expected_count, resolver))
    )
    articles = {knowledge.lexicon.entries.words.get(key) for key in ("the", "a", "an")}
    unverified_words = tuple(
        {word: None for words in unverified_phrases for word in _WORD_PATTERN.findall(words) if word not in articles}
    )
    if match_count > expected_count or denotation.may_be_unseen:
        unseen_note = ", and perhaps things in view that the scene does not list" if denotation.may_be_unseen else ""
        return TextEvaluation("ambiguous", f"it fits {format_name_list(object_ids)}{unseen_note}", unverified_words)
    if mention.plural and match_count == 1 and is_certain:
        return TextEvaluation("false", f'"{mention.words}" needs more objects than fit, which is {object_ids[0]}')
    quoted_phrases = (
        format_name_list(f'"{words}"' for words in unverified_phrases) if unverified_phrases else "all of it"
    )
    return TextEvaluation(
        "unconfirmed",
        f"it can only mean {format_name_list(object_ids)}, but the scene does not show {quoted_phrases}",
        unverified_words,
    )


def _iter_approximate_words(modifiers: Iterable[ParsedModifier]) -> Iterator[str]:
    """Yield the words of each approximate value in `modifiers`, including those of landmarks and negations."""
    for modifier in modifiers:
        if isinstance(modifier, ParsedAttribute) and modifier.is_approximate:
            yield modifier.words.translate(_STRIP_BRACKETS_TABLE)
        elif isinstance(modifier, ParsedNegation):
            yield from _iter_approximate_words(modifier.negated)
        for landmark in get_landmark_mentions(modifier):
            yield from _iter_approximate_words(landmark.iter_modifiers())


def _iter_unverified_words(
    steps: list[ResolutionStep], remaining_objects: ObjectSet, must_hold_for_all: bool, resolver: Resolver
) -> Iterator[str]:
    """Yield the words of each of `steps` that is certainly true of none of `remaining_objects`.

    With `must_hold_for_all`, also yield those of a step that is certainly true of only some of them.
    """
    for words, denotation, _, part in steps:
        if remaining_objects & denotation.certain and not (
            must_hold_for_all and remaining_objects & ~denotation.certain
        ):
            continue
        # Descend into landmarks: in "next to the shiny sink", only "shiny" is unverified.
        landmark_steps = [resolver.get_steps(landmark) for landmark in (get_landmark_mentions(part) if part else ())]
        landmark_words = [
            _iter_unverified_words(steps_of_landmark, steps_of_landmark[-1].remaining.possible, False, resolver)
            for steps_of_landmark in landmark_steps
            if steps_of_landmark[0].denotation.certain
        ]
        yield from filter(None, [*chain.from_iterable(landmark_words)] or [words.translate(_STRIP_BRACKETS_TABLE)])


def _get_object_ids(objects: ObjectSet, knowledge: Knowledge) -> tuple[str, ...]:
    return tuple(knowledge.things[index].id for index in iter_indices(objects))
