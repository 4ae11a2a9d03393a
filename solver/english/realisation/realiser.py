"""Realisation of a derivation tree as an English sentence or phrase, every parse of which denotes the same objects."""

from msgspec import structs

from solver.english.realisation.agreement import get_copula, get_pronoun
from solver.english.realisation.confirmation import order_cues, write_confirmation
from solver.english.realisation.fronted_set import can_front_set, format_set_opening, is_pair
from solver.english.realisation.modifier_ordering import PhraseFormatter
from solver.english.realisation.named_view import expand_view
from solver.english.realisation.phrase_writer import PhraseWriter, TextBuilder
from solver.english.realisation.selectors import SelectorWording
from solver.language.knowledge.viewpoints import may_sides_differ
from solver.language.language_protocol import Instruction, PhraseSpan
from solver.language.semantics.interpreter import Interpreter
from solver.language.syntax.description import (
    Conjunction,
    Deictic,
    Description,
    Extreme,
    Modifier,
    Negation,
    Ordinal,
    Phrase,
    Place,
    Row,
    find_step_landmark,
    find_view,
    get_rank,
    get_top_level_phrases,
    is_faced,
    is_selector,
    iter_all_modifiers,
    iter_phrases,
)
from solver.scene.geometry.reference_frame import AXIS_BY_DIRECTION
from solver.scene.geometry.scene_kind import SceneKind


class EnglishRealiser:
    """Realises the descriptions of one domain as English text; see the Realiser protocol."""

    def __init__(self, interpreter: Interpreter) -> None:
        """Create a realiser for the domain of `interpreter`, which checks that a wording is unambiguous."""
        self._interpreter = interpreter
        self._lexicon = interpreter.knowledge.lexicon
        self._get_word = self._lexicon.get_grammar_word
        self._formatter = PhraseFormatter(interpreter)
        self._sides_differ = may_sides_differ(interpreter.knowledge.scene)
        self._writer = PhraseWriter(interpreter, self._formatter)

    def realise_description(self, description: Description, instruction: Instruction | None = None) -> str:
        return self._build_text(description, instruction).content

    def is_simple(self, description: Description) -> bool:
        """Return whether `description` avoids nested ordinals, conflicting depth terms, "whichever" and brackets.

        A named view opens the text, so it cannot be combined with a first step.
        """
        if isinstance(description, Phrase) and find_view(description) and find_step_landmark(description):
            return False
        ranked_phrases = [
            [
                phrase
                for phrase, _ in iter_phrases(outer)
                if any(get_rank(modifier) > 1 for modifier in phrase.modifiers)
            ]
            for outer in get_top_level_phrases(description)
        ]
        if any(len(phrases) > 1 for phrases in ranked_phrases) or any(
            map(self._has_conflicting_depth_terms, get_top_level_phrases(description))
        ):
            return False
        return not self._build_text(description).needs_disambiguation

    def _has_conflicting_depth_terms(self, phrase: Phrase) -> bool:
        """Return whether `phrase`, in a photograph, combines a depth selector with a vertical one or a depth region.

        "The front sheep in the background" and "the top front bird" read as contradictions.
        """
        if self._interpreter.knowledge.layout.kind is not SceneKind.PHOTOGRAPH:
            return False
        axes = {
            AXIS_BY_DIRECTION[modifier.direction]
            for modifier in phrase.modifiers
            if isinstance(modifier, (Extreme, Ordinal))
        }
        is_behind_in_foreground = Place("foreground") in phrase.modifiers and Extreme("front") not in phrase.modifiers
        return 1 in axes and (2 in axes or is_behind_in_foreground or Place("background") in phrase.modifiers)

    def compute_spans(self, description: Description, instruction: Instruction | None = None) -> list[PhraseSpan]:
        spans = self._build_text(description, instruction).spans
        return sorted(map(PhraseSpan._make, spans), key=lambda span: span.start)

    def realise_modifier(self, modifier: Modifier) -> str:
        return self._writer.format_modifier(modifier)

    def realise_option(self, phrase: Phrase, is_noun_known: bool) -> str:
        """Return `phrase` as an option of a question, with "one" for the noun if `is_noun_known`.

        A plural phrase is prefixed with "one of". An option has no confirmation.
        """
        builder, get_word = self._build_text(phrase, is_embedded=True), self._get_word
        text, referent_count = builder.content, len(phrase.referent)
        if is_noun_known and phrase.type and self._lexicon.get_noun_forms(phrase.type).number == "count":
            text = self._replace_noun_with_one(builder, phrase, phrase.type)
        return f"{get_word('one')} {get_word('of')} {text}" if referent_count > 1 else text

    def _replace_noun_with_one(self, builder: TextBuilder, phrase: Phrase, type_name: str) -> str:
        """Return the text of `phrase` in `builder`, with its head noun `type_name` replaced by "one" or "ones".

        It never produces a bare "the one", "Anna's one" or "the two ones".
        """
        text, span = builder.content, next(span for span in map(PhraseSpan._make, builder.spans) if not span.depth)
        is_plural = len(phrase.referent) > 1
        noun = self._lexicon.get_plural(type_name) if is_plural else self._lexicon.get_noun_forms(type_name).word
        before, matched_noun, after = f"{text[span.start : span.head_end]} ".partition(f" {noun} ")
        plan = self._formatter.plan_phrase(phrase)
        if not matched_noun or not phrase.modifiers or plan.possessor or plan.number:
            return text
        head = self._get_word("one") if not is_plural else self._get_word("ones") if before.count(" ") > 1 else ""
        return text[: span.start] + " ".join(filter(None, [before, head, after.strip()])) + text[span.head_end :]

    def realise_room_instruction(self, room: str) -> str:
        return f"{self._get_word('to-room')} {self._formatter.format_room_name(room)}"

    def _build_text(
        self, description: Description, instruction: Instruction | None = None, is_embedded: bool = False
    ) -> TextBuilder:
        """Realise `description`, inside `instruction` if given, in the frame of the viewpoint that it states.

        If `is_embedded`, or if a goal follows, the text shares a sentence with other phrases, and so stays compact.
        """
        interpreter, faced_landmark = self._interpreter.select_for_description(description), None
        view = None
        if isinstance(description, Phrase) and (view := find_view(description)):
            description, faced_landmark = expand_view(description, view, interpreter)
            knowledge = interpreter.knowledge
            frame = knowledge.landmark_views.get_frontal_frame(knowledge.index_by_id[view.landmark.referent[0]])
            interpreter = Interpreter(structs.replace(knowledge, frame=frame))
        realiser = self if interpreter is self._interpreter else EnglishRealiser(interpreter)
        if is_embedded or (instruction and instruction.goal) or not isinstance(description, Phrase):
            return realiser._build_sentence(description, instruction, faced_landmark)
        phrase, confirmation = order_cues(description)
        if not view and can_front_set(phrase, interpreter, realiser._formatter):
            return realiser._build_fronted_sentence(phrase, instruction, confirmation)
        return realiser._build_sentence(phrase, instruction, faced_landmark, confirmation)

    def _build_fronted_sentence(
        self, phrase: Phrase, instruction: Instruction | None, confirmation: Modifier | None
    ) -> TextBuilder:
        """Realise `phrase` in `instruction` as "facing the chairs near the door, the one on the left"."""
        prefix, suffix = self._split_instruction_template(phrase, instruction) if instruction else ("", "")
        builder, formatter, get_word = TextBuilder(), self._formatter, self._get_word
        plan = formatter.plan_phrase(phrase)
        comparisons = [clause for clause in plan.clauses if is_selector(clause)]
        clauses = [clause for clause in plan.clauses if clause not in comparisons and not is_pair(clause)]
        set_plan = structs.replace(plan, selectors=[], clauses=clauses, is_plural=True)
        builder.content += format_set_opening(self._lexicon, is_faced(phrase), any(map(is_pair, plan.clauses)))
        builder.content += f" {formatter.format_nominal(phrase, set_plan, SelectorWording())}"
        head_end = len(builder.content)
        self._writer.write_clauses(builder, phrase, clauses, is_plural=True)
        self._write_room(builder, phrase)
        wording = SelectorWording()
        if plan.selectors:
            wording = formatter.selector_formatter.format_selectors(phrase, plan.selectors, is_standalone=True)
        words = get_word("the"), wording.before_noun, get_word("one"), wording.after_noun
        builder.content += f", {prefix}{' '.join(filter(None, words))}"
        self._writer.write_clauses(builder, phrase, [*comparisons], is_plural=False)
        builder.spans.append((phrase, 0, 0, head_end, len(builder.content)))
        write_confirmation(self._writer, builder, phrase, confirmation, suffix)
        return builder

    def _build_sentence(
        self,
        description: Description,
        instruction: Instruction | None,
        faced_landmark: Phrase | None,
        confirmation: Modifier | None = None,
    ) -> TextBuilder:
        """Realise `description` in `instruction`, after `faced_landmark` or its first step, with room and viewpoint."""
        prefix, suffix = self._split_instruction_template(description, instruction) if instruction else ("", "")
        builder, is_faced_via_step = TextBuilder(), False
        step_landmark = faced_landmark or find_step_landmark(description)
        if faced_landmark:
            self._write_first_step(builder, faced_landmark, self._get_word("named-view"), ",")
        elif step_landmark:
            is_faced_via_step = self._is_faced_via_landmark(description, step_landmark)
            verb = _capitalize_first_letter(self._get_word("face" if is_faced_via_step else "find"))
            self._write_first_step(builder, step_landmark, verb, ".")
            pronoun = get_pronoun(self._lexicon, description, "subject")
            prefix = prefix or f"{pronoun} {get_copula(self._lexicon, description)} "
            prefix, suffix = _capitalize_first_letter(prefix), f"{suffix}."
        builder.content += prefix
        if isinstance(description, Conjunction):
            self._write_conjunction(builder, description)
        else:
            self._writer.write_phrase(builder, description, self._formatter.plan_phrase(description))
        if not step_landmark:
            self._write_room(builder, description)
        builder.content += "" if is_faced_via_step else self._format_viewpoint_suffix(description, builder)
        write_confirmation(self._writer, builder, description, confirmation, suffix)
        return builder

    def _split_instruction_template(self, description: Description, instruction: Instruction) -> tuple[str, str]:
        """Return the text of `instruction` before and after `description`, with the goal filled in.

        The verb's `apart` wording is used where the start of the goal would be ambiguous, as in "put the mug on the
        shelf on the table".
        """
        verb, goal, relation = instruction
        is_short = all(
            map(self._formatter.ends_with_noun, get_top_level_phrases(description))
        ) and not self._needs_room_or_viewpoint(description)
        preposition, pronoun = self._lexicon.get_preposition(relation), get_pronoun(self._lexicon, description)
        wording, separated_wording = (
            template.replace("{at}", preposition).replace("{it}", pronoun)
            for template in (verb.wording, verb.apart or verb.wording.replace("{object}", "{object},"))
        )
        connective = wording.partition("{object}")[2].partition("{goal}")[0]
        wording = separated_wording if goal and (connective in goal or not is_short) else wording
        before, _, after = wording.partition("{object}")
        return before.replace("{goal}", goal), after.replace("{goal}", goal)

    def _is_faced_via_landmark(self, description: Description, landmark: Phrase) -> bool:
        """Return whether `description` is faced and its target is on the same wall as `landmark`.

        A hearer who faces the landmark then faces the target too, and needs no viewpoint suffix.
        """
        objects, index_by_id = self._interpreter.knowledge.things, self._interpreter.knowledge.index_by_id
        target_wall, landmark_wall = (
            objects[index_by_id[phrase.referent[0]]].wall for phrase in (description, landmark)
        )
        return is_faced(description) and target_wall is not None and target_wall == landmark_wall

    def _write_first_step(self, builder: TextBuilder, landmark: Phrase, verb: str, punctuation: str) -> None:
        """Append `verb`, `landmark` and `punctuation`, as in "Find the sink." or "facing the sink,"."""
        builder.content += f"{verb} "
        self._writer.write_phrase(builder, landmark, self._formatter.plan_phrase(landmark))
        self._write_room(builder, landmark)
        builder.spans = [
            (phrase, depth + 1, start, head_end, full_end) for phrase, depth, start, head_end, full_end in builder.spans
        ]
        builder.content, builder.has_first_step = f"{builder.content}{punctuation} ", True

    def _write_room(self, builder: TextBuilder, description: Description) -> None:
        """Append the phrase that names the room of `description`, if the room must be stated."""
        if (room := self._interpreter.knowledge.stated_room) is not None:
            separator, room_name = self._format_room_separator(description), self._formatter.format_room_name(room)
            builder.content += f"{separator} {self._get_word('in-room')} {room_name}"

    def _format_viewpoint_suffix(self, description: Description, builder: TextBuilder) -> str:
        """Return the suffix that states the viewpoint of `description`, or "" if the viewpoint is unambiguous."""
        if not (self._sides_differ or is_faced(description)):
            return ""
        modifiers = [modifier for modifier in iter_all_modifiers(description) if not isinstance(modifier, Deictic)]
        unresolved = [
            modifier
            for modifier in modifiers
            if self._interpreter.needs_viewpoint(modifier) and modifier not in builder.view_resolved_selectors
        ]
        if not is_faced(description):
            return f", {self._get_word('your-view')}" if unresolved or len(set(modifiers)) < len(modifiers) else ""
        if builder.view_resolved_selectors and not unresolved and len(modifiers) == len(set(modifiers)):
            return ""
        is_plural = any(isinstance(modifier, Extreme | Ordinal | Row) for modifier in unresolved)
        return " " + self._get_word("faced-plural" if is_plural and not builder.has_first_step else "faced")

    def _needs_room_or_viewpoint(self, description: Description) -> bool:
        """Return whether the text of `description` may be followed by a room phrase or a viewpoint suffix."""
        return self._interpreter.knowledge.stated_room is not None or bool(
            self._format_viewpoint_suffix(description, TextBuilder())
        )

    def _format_room_separator(self, description: Description) -> str:
        """Return the text that precedes the room phrase.

        It makes the room apply to every target, and keeps it out of the scope of a landmark or a negation.
        """
        if isinstance(description, Conjunction):
            return f", {self._get_word('both' if len(description.referent) == 2 else 'all')}"
        return "," if any(isinstance(modifier, Negation) for modifier in description.modifiers) else ""

    def _write_conjunction(self, builder: TextBuilder, description: Conjunction) -> None:
        """Append the conjuncts of `description` to `builder`, as a list that ends with "and" and the last."""
        # Punctuation keeps a conjunct from being parsed as a further landmark, or as sharing the last one's clauses.
        *leading_conjuncts, last_conjunct = description.conjuncts
        all_end_with_noun = all(self._formatter.ends_with_noun(conjunct) for conjunct in description.conjuncts)
        for phrase in leading_conjuncts:
            self._writer.write_phrase(builder, phrase, self._formatter.plan_phrase(phrase))
            builder.content += (
                "; "
                if len(leading_conjuncts) > 1 and not all_end_with_noun
                else " "
                if all_end_with_noun and phrase is leading_conjuncts[-1]
                else ", "
            )
        builder.content += self._get_word("and") + " "
        self._writer.write_phrase(builder, last_conjunct, self._formatter.plan_phrase(last_conjunct))


def _capitalize_first_letter(text: str) -> str:
    return text[:1].upper() + text[1:]
