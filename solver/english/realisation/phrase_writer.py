"""The text of a noun phrase with its clauses and landmarks.

A clause after a landmark's noun could attach to the landmark or to the outer phrase. It follows the noun unmarked only
where both attachments are equivalent. Otherwise the landmark is preferably introduced in a first step. Failing that,
"whichever" attaches the clause to the landmark, "both" delimits the first of two such landmarks, and brackets are the
last resort.
"""

from typing import assert_never

from msgspec import structs

from solver.english.realisation.agreement import get_pronoun, inflect_verb
from solver.english.realisation.attachment import AttachmentChecker
from solver.english.realisation.modifier_ordering import PhraseFormatter, PhrasePlan
from solver.english.realisation.selectors import SelectorWording
from solver.language.semantics.interpreter import Interpreter
from solver.language.syntax.description import (
    Attribute,
    Between,
    Comparison,
    Deictic,
    Extreme,
    Facing,
    Group,
    Modifier,
    Negation,
    Ordinal,
    Phrase,
    Place,
    Relation,
    Row,
    View,
    is_indefinite,
)
from solver.scene.geometry.scene_kind import SceneKind


class TextBuilder:
    """The state of a realisation: the text so far, the phrases whose clauses are open, and the finished spans.

    `view_resolved_selectors` are the selectors whose words need no viewpoint suffix. `needs_disambiguation` is set once
    "whichever" or brackets are used. `has_first_step` is set once a first sentence or a named view has introduced a
    landmark, which is a pronoun from then on.
    """

    __slots__ = (
        "content",
        "depth",
        "has_first_step",
        "needs_disambiguation",
        "open_phrases",
        "spans",
        "view_resolved_selectors",
    )

    def __init__(self) -> None:
        """Start an empty text."""
        self.content, self.depth, self.needs_disambiguation, self.has_first_step = "", 0, False, False
        self.open_phrases: list[Phrase] = []
        self.view_resolved_selectors: list[Modifier] = []
        self.spans: list[tuple[Phrase, int, int, int, int]] = []


class PhraseWriter:
    """Appends phrases of the domain of `interpreter` to a `TextBuilder`, as `formatter` plans them."""

    def __init__(self, interpreter: Interpreter, formatter: PhraseFormatter) -> None:
        self._interpreter, self._formatter = interpreter, formatter
        self.lexicon = interpreter.knowledge.lexicon
        self._get_word = self.lexicon.get_grammar_word
        self._attachment = AttachmentChecker(interpreter, formatter)

    def format_modifier(self, modifier: Modifier) -> str:
        """Return the text of `modifier` alone, outside any phrase."""
        builder = TextBuilder()
        self.write_clause(builder, modifier)
        return builder.content

    def write_phrase(self, builder: TextBuilder, phrase: Phrase, plan: PhrasePlan, is_indefinite: bool = False) -> None:
        """Append `phrase` and its clauses to `builder`, and record its span.

        A partitive is used where an ordinal's scope would be ambiguous, or a landmark repeats the head.
        """
        start, is_plural, formatter = len(builder.content), len(phrase.referent) > 1, self._formatter
        is_head_repeated = (
            bool(plan.selectors and plan.clauses)
            and not builder.has_first_step
            and formatter.has_landmark_with_same_head(phrase, plan)
        )
        selector = plan.selectors[0] if plan.clauses and plan.selectors else None
        side_text = ""
        if type(selector) is Ordinal:
            row, *other_clauses = plan.clauses
            if (
                isinstance(row, Row)
                and not other_clauses
                and formatter.selector_formatter.can_replace_row_with_side(phrase, selector, row)
            ):
                side_text, plan = " " + self._get_word(f"at-{row.name}"), structs.replace(plan, clauses=[])
        if (
            type(selector) is Ordinal
            and not side_text
            and not self._can_omit_partitive(phrase, plan, selector, builder)
        ):
            builder.content += formatter.format_ordinal_partitive(phrase, plan, selector)
            is_plural = True
        elif is_head_repeated and not isinstance(selector, Ordinal):
            builder.content += formatter.format_selector_partitive(phrase, plan)
            is_plural = True
        else:
            builder.content += self._format_head(
                builder, phrase, plan, is_indefinite, is_standalone=not (plan.clauses or builder.depth or side_text)
            )
            builder.content += side_text
        head_end = len(builder.content)
        if plan.clauses:
            self.write_clauses(builder, phrase, plan.clauses, is_plural)
        builder.spans.append((phrase, builder.depth, start, head_end, len(builder.content)))

    def _can_omit_partitive(self, phrase: Phrase, plan: PhrasePlan, ordinal: Ordinal, builder: TextBuilder) -> bool:
        """Return whether `ordinal` is unambiguous without a partitive, although a clause follows the noun."""
        is_simple = len(plan.clauses) == 1 and (
            builder.has_first_step or not self._formatter.has_landmark_with_same_head(phrase, plan)
        )
        return is_simple and self._formatter.selector_formatter.is_count_scope_unambiguous(
            phrase, ordinal, plan.clauses
        )

    def _format_head(
        self, builder: TextBuilder, phrase: Phrase, plan: PhrasePlan, is_indefinite: bool, is_standalone: bool
    ) -> str:
        """Return the text of `phrase` without its clauses, and record its view-resolved selectors in `builder`."""
        formatter, selector_wording = self._formatter, SelectorWording()
        is_standalone = is_standalone and not (
            plan.possessor and self._interpreter.knowledge.layout.kind is SceneKind.PHOTOGRAPH
        )
        if plan.selectors:
            selector_wording = formatter.selector_formatter.format_selectors(
                phrase, plan.selectors, is_standalone, plan.repeats_outer_head
            )
            builder.view_resolved_selectors += plan.selectors * selector_wording.is_view_resolved
        nominal = formatter.format_nominal(phrase, plan, selector_wording)
        if plan.number:
            return f"{nominal} {plan.number}"
        if plan.possessor:
            return f"{plan.possessor} {nominal}"
        use_another = (
            is_indefinite and bool(builder.open_phrases) and _is_subsumed_by_outer(phrase, builder.open_phrases[-1])
        )
        return formatter.add_determiner(nominal, phrase.type, is_indefinite, use_another)

    def write_clauses(self, builder: TextBuilder, phrase: Phrase, clauses: list[Modifier], is_plural: bool) -> None:
        """Append `clauses` after the noun of `phrase`: verbless ones first, then one clause or a relative clause."""
        builder.open_phrases.append(phrase)
        # "The man with a beard next to the door" needs no verb; two landmarks or a negation do.
        verbless_clauses = [clause for clause in clauses if self._formatter.is_verbless_clause(clause)]
        other_clauses = (
            [clause for clause in clauses if clause not in verbless_clauses] if verbless_clauses else clauses
        )
        # "And" joins consecutive "with" clauses only: "with a beard and with glasses", "facing right in the top row".
        previous_is_possessive = False
        for clause in verbless_clauses:
            is_possessive = self._formatter.split_verb_and_complement(clause)[0] != "is"
            builder.content += " ".join(
                [
                    "",
                    *[self._get_word("and")] * (previous_is_possessive and is_possessive),
                    self._formatter.format_simple_clause(clause, phrase),
                ]
            )
            previous_is_possessive = is_possessive
        if (
            len(other_clauses) == 1
            and not self._formatter.needs_verb(other_clauses[0])
            and not (verbless_clauses and isinstance(other_clauses[0], Deictic))
        ):
            builder.content += " "
            self._write_single_clause(builder, phrase, other_clauses[0])
        elif other_clauses:
            builder.content += f" {self._get_word('that')} "
            self._write_predicates(builder, phrase, other_clauses, is_plural)
        builder.open_phrases.pop()

    def _write_single_clause(self, builder: TextBuilder, phrase: Phrase, clause: Modifier) -> None:
        """Append the only `clause` of `phrase`, in the form "with the vase on it" where that is equivalent."""
        if (
            isinstance(clause, Relation)
            and not builder.has_first_step
            and (inverse_relation := self._attachment.find_inverse_relation(phrase, clause))
        ):
            builder.content += self._get_word("with") + " "
            self._write_landmark(builder, clause.landmark, clause, True, None)
            builder.content += f" {self.lexicon.get_preposition(inverse_relation)} {get_pronoun(self.lexicon, phrase)}"
        else:
            self.write_clause(builder, clause, outer=phrase)

    def _write_predicates(
        self, builder: TextBuilder, phrase: Phrase, clauses: list[Modifier], is_plural: bool, use_both: bool = False
    ) -> None:
        """Append `clauses` as coordinated predicates ("is ... and ..."), omitting a repeated verb where possible.

        "Both" precedes the last two if `use_both` is set, or if the first of them has a heavy landmark.
        """
        predicates = [self._formatter.split_verb_and_complement(clause, phrase) for clause in clauses]
        last_index = len(clauses) - 1
        for index, (modifier, (verb, complement)) in enumerate(zip(clauses, predicates, strict=True)):
            # The verb is repeated after a negation: in "is not red and next to the door", its scope is ambiguous.
            if (
                not index
                or verb != predicates[index - 1][0]
                or (self._formatter.needs_verb(clauses[index - 1]) and not use_both)
            ):
                builder.content += inflect_verb(self.lexicon, verb, phrase, is_plural) + " "
            if index == last_index - 1 and (use_both := use_both or self._formatter.has_heavy_landmark(modifier)):
                builder.content += self._get_word("both") + " "
            if complement:
                builder.content += complement
            else:
                self.write_clause(builder, modifier, is_scope_closed=index >= last_index - 1)
            if index < last_index:
                builder.content += f" {self._get_word('and')} "

    def write_clause(
        self, builder: TextBuilder, modifier: Modifier, is_scope_closed: bool = True, outer: Phrase | None = None
    ) -> None:
        """Append `modifier` as a clause, with its landmarks.

        `is_scope_closed` means that no later clause could attach to a landmark. `outer` is the phrase that `modifier`
        belongs to, and is given only if this is its only clause.
        """
        get_word = self._get_word
        match modifier:
            case Relation():
                builder.content += self.lexicon.get_preposition(modifier.name) + " "
                self._write_landmark(builder, modifier.landmark, modifier, is_scope_closed, outer)
            case Comparison() if modifier.attribute:
                builder.content += self._formatter.format_simple_clause(modifier)
            case Comparison():
                builder.content += " ".join(
                    [*([get_word(f"rank-{modifier.rank}")] if modifier.rank > 1 else []), get_word(modifier.name)]
                )
                if modifier.landmark:
                    builder.content += " "
                    self._write_landmark(builder, modifier.landmark, modifier, is_scope_closed, outer)
            case Between():
                builder.content += get_word("between") + " "
                self._write_landmark(builder, modifier.landmarks[0], modifier, is_scope_closed, None)
                builder.content += f" {get_word('and')} "
                self._write_landmark(builder, modifier.landmarks[1], modifier, is_scope_closed, None)
            case Attribute() | Deictic() | Negation() | Place() | Row() | Group() | Facing():
                builder.content += self._formatter.format_simple_clause(modifier)
            case Extreme():
                builder.content += get_word(f"most-{modifier.direction}")
            case Ordinal():
                builder.content += f"{get_word(f'rank-{modifier.rank}')} {get_word(f'from-{modifier.direction}')}"
            case View():
                direction, rank = modifier.direction, modifier.rank
                self.write_clause(builder, Ordinal(direction, rank) if rank > 1 else Extreme(direction))
                if modifier.relation:
                    builder.content += " "
                    self.write_clause(builder, Relation(modifier.relation, modifier.landmark))
                else:
                    builder.content += f" {get_word('named-view')} "
                    self._write_landmark(builder, modifier.landmark, modifier, is_scope_closed, None)
            case _:
                assert_never(modifier)

    def _write_landmark(
        self, builder: TextBuilder, phrase: Phrase, modifier: Modifier, is_scope_closed: bool, outer: Phrase | None
    ) -> None:
        """Append `phrase` as the landmark of `modifier`; see `write_clause` for the other parameters.

        The landmark of a first step becomes a pronoun. One whose clauses could be misattached gets "whichever" or
        brackets.
        """
        if phrase.step and builder.has_first_step:
            builder.content += get_pronoun(self.lexicon, phrase)
            return
        plan = self._formatter.plan_phrase(phrase)
        is_indefinite_landmark = is_indefinite(modifier) and not self._has_one_certain_match(phrase)
        if is_indefinite_landmark and isinstance(modifier, Comparison):
            plan, is_indefinite_landmark = structs.replace(plan, is_plural=True), False
        if plan.selectors and builder.open_phrases and self._formatter.has_same_head(phrase, builder.open_phrases[-1]):
            plan = structs.replace(plan, repeats_outer_head=True)
        builder.depth += 1
        if not plan.clauses or (outer and self._attachment.is_attachment_ambiguity_harmless(outer, modifier, plan)):
            self.write_phrase(builder, phrase, plan, is_indefinite_landmark)
        elif is_scope_closed and not is_indefinite_landmark and self._attachment.can_use_whichever(plan):
            self._write_whichever_phrase(builder, phrase, plan)
        else:
            builder.content, builder.needs_disambiguation = builder.content + "(", True
            self.write_phrase(builder, phrase, plan, is_indefinite_landmark)
            builder.content += ")"
        builder.depth -= 1

    def _has_one_certain_match(self, landmark: Phrase) -> bool:
        """Return whether `landmark` is a bare noun that certainly fits only one object, which people call "the".

        Such a landmark is indefinite only because of doubtful matches. An image may have others without a box.
        """
        knowledge = self._interpreter.knowledge
        return (
            not (landmark.modifiers or knowledge.layout.kind.is_image)
            and knowledge.get_noun_extension(landmark.type or "").fits.bit_count() == 1
        )

    def _write_whichever_phrase(self, builder: TextBuilder, phrase: Phrase, plan: PhrasePlan) -> None:
        """Append `phrase` as "whichever table is to your left" or "whichever table to your left is largest"."""
        start, builder.needs_disambiguation = len(builder.content), True
        nominal = self._formatter.format_nominal(phrase, structs.replace(plan, selectors=[]), SelectorWording())
        builder.content += f"{self._get_word('whichever')} {nominal}"
        head_end = len(builder.content)
        builder.content += " "
        builder.open_phrases.append(phrase)
        if plan.selectors:
            self.write_clause(builder, plan.clauses[0])
            builder.content += f" {inflect_verb(self.lexicon, 'is', phrase)} {self.format_modifier(plan.selectors[0])}"
        else:
            self._write_predicates(builder, phrase, plan.clauses, is_plural=False, use_both=len(plan.clauses) == 2)
        builder.open_phrases.pop()
        builder.spans.append((phrase, builder.depth, start, head_end, len(builder.content)))


def _is_subsumed_by_outer(landmark: Phrase, outer: Phrase) -> bool:
    """Return whether `outer` has the noun and all modifiers of `landmark`: "the red button next to another button"."""
    return landmark.type == outer.type and set(landmark.modifiers) <= set(outer.modifiers)
