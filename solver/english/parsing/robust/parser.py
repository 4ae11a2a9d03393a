"""The robust parser's entry points: any text as one description, or as a sequence of commands."""

from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import NamedTuple

from solver.english.parsing.robust.destinations import (
    get_relation,
    is_destination_presumed,
    iter_destinations,
    iter_gapped_clauses,
    list_split_indices,
)
from solver.english.parsing.robust.discourse import interpret_clauses
from solver.english.parsing.robust.grammar import load_grammar
from solver.english.parsing.robust.phrase_actions import ClauseBuilder
from solver.english.parsing.robust.phrases import Clause, Modifier, NounPhrase, Verb
from solver.english.parsing.robust.remarks import reduce_remarks, reinterpret_clause
from solver.english.parsing.robust.repairs import (
    REQUEST_KINDS,
    SEPARATOR_KINDS,
    apply_corrections,
    drop_retracted_clauses,
)
from solver.english.parsing.robust.scanner import Scanner
from solver.english.parsing.vocabulary import Vocabulary
from solver.language.knowledge.base import Knowledge
from solver.language.language_protocol import CommandParse, Destination, ParsedCommand, Reference, RobustParse

# The maximum number of parses of one command.
_MAX_PARSE_COUNT = 12
_PUT_VERB = Verb("put", "PUT_VERB")
# A text without any other word class says nothing about any object.
_EMPTY_SYMBOLS = frozenset({
    "START", "END", "WORD", "UNKNOWN", "FILLER", "DETERMINER", "PRONOUN", "PERSON", "IS", "AND", "THAT", "OF", "COMMA",
    "STOP", "OPENER", "POLITE", "VERB", "SELECT_VERB", "TOOL_VERB", "OPEN_VERB", "NAME", "SEARCH_VERB", "PARTICLE",
})  # fmt: skip


class _ParsedText(NamedTuple):
    """The `clauses` that remain after retractions, and what the scanner and the chart found out about the words."""

    clauses: list[Clause]
    unknown_words: tuple[str, ...]
    doubtful_words: list[str]
    is_empty: bool
    is_prohibition: bool


class RobustParser:
    """Parses any text about one domain, accounting for every token; see the Parser protocol."""

    def __init__(self, knowledge: Knowledge, vocabulary: Vocabulary) -> None:
        self._knowledge, self._scanner = knowledge, Scanner(knowledge, vocabulary)

    def parse_description(self, text: str) -> RobustParse:
        """Return the parse of `text` as one description. Of a command, that is the part before its destination."""
        parsed_text = self._parse_clauses(text)
        clauses, doubtful_words, has_destination = [], list(parsed_text.doubtful_words), False
        for clause in parsed_text.clauses:
            variant, *other_variants = apply_corrections(clause, self._knowledge)
            doubtful_words += [
                modifier.text for modifier in clause.tail if other_variants and modifier.kind == "correction"
            ]
            split_index = list_split_indices(variant)[0]
            has_destination |= split_index < len(variant.tail)
            clauses.append(_with_object_as_head(variant._replace(tail=variant.tail[:split_index])))
        return interpret_clauses(clauses, self._knowledge, doubtful_words).robust_parse._replace(
            unknown_words=parsed_text.unknown_words,
            is_empty=parsed_text.is_empty,
            has_destination=has_destination,
            is_prohibition=parsed_text.is_prohibition,
        )

    def parse_commands(self, text: str) -> list[ParsedCommand]:
        """Return the commands of `text`, or one without an action for a bare description, or [] for a prohibition."""
        parsed_text = self._parse_clauses(text)
        if parsed_text.is_prohibition:
            return []
        groups = [reduce_remarks(group, self._knowledge) for group in _group_clauses(parsed_text.clauses)]
        return [self._build_command(group, parsed_text, text if len(groups) == 1 else "") for group in groups]

    def _parse_clauses(self, text: str) -> _ParsedText:
        """Return the clauses of the cheapest cover of `text`, without those that the speaker retracted."""
        lattice = self._scanner.scan_text(text)
        cover = load_grammar().chart_parser.find_cheapest_cover(lattice.terms, len(lattice.words))
        terms = [term for edge in cover for term in edge.iter_terms()]
        unknown_words = [
            lattice.words[term.start]
            for term in terms
            if term.symbol in ("UNKNOWN", "WORD") and lattice.words[term.start] not in load_grammar().words
        ]
        builder = ClauseBuilder(lattice.words, self._knowledge)
        clauses, has_retraction = drop_retracted_clauses([builder.build_clause(edge) for edge in cover])
        clauses = [reinterpret_clause(clauses, index) for index in range(len(clauses))]
        kinds = {clause.kind for clause in clauses} - SEPARATOR_KINDS
        is_prohibition = (has_retraction or bool(kinds - {"fragment"})) and kinds <= {
            "prohibition",
            "remark",
            "fragment",
        }
        return _ParsedText(
            clauses,
            tuple(dict.fromkeys([*lattice.misspellings, *unknown_words])),
            lattice.doubtful_words,
            not kinds or all(term.symbol in _EMPTY_SYMBOLS for term in terms),
            is_prohibition,
        )

    def _build_command(self, group: Sequence[Clause], parsed_text: _ParsedText, whole_text: str) -> ParsedCommand:
        """Return the command that the clauses of `group` state. `whole_text` is the text, if it has no other group."""
        request_index = max((index for index, clause in enumerate(group) if clause.kind in REQUEST_KINDS), default=None)
        variants = product(*(apply_corrections(clause, self._knowledge) for clause in group))
        parses = tuple(
            islice(
                (
                    parse
                    for clauses in variants
                    for parse in self._iter_parses(
                        clauses, request_index, parsed_text, whole_text, clauses == tuple(group)
                    )
                ),
                _MAX_PARSE_COUNT,
            )
        )
        verb = None if request_index is None else group[request_index].verb
        lacks_destination = (
            verb is not None and verb.word_class == "PUT_VERB" and " " not in verb.lemma and not parses[0].destination
        )
        return ParsedCommand(verb.lemma if verb else None, parses, lacks_destination)

    def _iter_parses(
        self,
        clauses: Sequence[Clause],
        request_index: int | None,
        parsed_text: _ParsedText,
        text: str,
        is_verbatim: bool,
    ) -> Iterator[CommandParse]:
        """Yield a parse for each destination that the clause at `request_index` may have.

        `text` has the words of all `clauses`, if known, and `is_verbatim` says that no correction was applied.
        """
        if request_index is None:
            yield CommandParse(self._build_reference(clauses, parsed_text, text * is_verbatim))
            if placement := _find_verbless_placement(clauses):
                for parse in self._iter_parses([placement], 0, parsed_text, "", is_verbatim):
                    if parse.destination and not parse.is_fallback:
                        yield parse._replace(is_fallback=True, presumed_action=_PUT_VERB.lemma)
            return
        request = clauses[request_index]
        is_alone = sum(clause.kind not in SEPARATOR_KINDS for clause in clauses) == 1
        if request.kind == "motion" and not request.tail[0].landmarks:
            destination = next(iter_destinations(request.tail, self._build_landmark_reference))
            other_words = [
                clause.words for clause in clauses if clause is not request and clause.kind not in SEPARATOR_KINDS
            ]
            yield CommandParse(None, destination._replace(unparsed_words=(*destination.unparsed_words, *other_words)))
            return
        for split_index in list_split_indices(request):
            object_clause = _with_object_as_head(request._replace(tail=request.tail[:split_index]))
            later_clauses = clauses[request_index + 1 :]
            if split_index < len(request.tail):
                # A phrase after the destination may belong to it, so it must not be taken to describe the object.
                later_clauses = [later.to_unparsed() if later.kind == "subject" else later for later in later_clauses]
            object_clauses = [*clauses[:request_index], object_clause, *later_clauses]
            # The words of a clause have had their spelling corrected, which the strict parser must not take as certain.
            clause_text = "" if parsed_text.doubtful_words else _format_phrase(object_clause)
            object_text = clause_text if is_alone else text * (split_index == len(request.tail))
            reference = self._build_reference(object_clauses, parsed_text, object_text * is_verbatim)
            if split_index == len(request.tail):
                yield CommandParse(reference, _find_implicit_destination(request))
                continue
            destinations = iter_destinations(request.tail[split_index:], self._build_landmark_reference)
            action = request.verb.lemma if request.verb and is_destination_presumed(request, split_index) else None
            for index, destination in enumerate(destinations):
                yield CommandParse(reference, destination, index > 0, action)

    def _build_reference(self, clauses: Sequence[Clause], parsed_text: _ParsedText | None, text: str) -> Reference:
        """Return the reference that `clauses` make. `text` has their words for the strict parser, or is ""."""
        doubtful_words = parsed_text.doubtful_words if parsed_text else []
        robust_parse, target = interpret_clauses(clauses, self._knowledge, doubtful_words)
        if parsed_text:
            robust_parse = robust_parse._replace(unknown_words=parsed_text.unknown_words, is_empty=parsed_text.is_empty)
        is_request = any(clause.kind in REQUEST_KINDS for clause in clauses)
        reference = _with_determiner(Reference(robust_parse, text), target, is_request)
        if not target.conjuncts:
            return reference
        items = [
            _with_determiner(reference.with_mentions(mention), phrase, is_request)
            for mention, phrase in zip(robust_parse.low_attachment.mentions, [target, *target.conjuncts], strict=True)
        ]
        return Reference(robust_parse, items=tuple(items))

    def _build_landmark_reference(self, head: NounPhrase, tail: Sequence[Modifier]) -> Reference:
        clause = Clause("command", "", head, tuple(tail))
        return self._build_reference([clause], None, _format_phrase(clause))


def _find_verbless_placement(clauses: Sequence[Clause]) -> Clause | None:
    """Return the placement that `clauses` state if "put" was left out, as in "both apples on the plate"."""
    content_clauses = [clause for clause in clauses if clause.kind not in SEPARATOR_KINDS]
    if [clause.kind for clause in content_clauses] != ["subject"]:
        return None
    (clause,) = content_clauses
    placement = clause._replace(kind="placement", verb=_PUT_VERB)
    split_index = list_split_indices(placement)[0]
    is_plain = all(modifier.kind not in ("separator", "relative") for modifier in clause.tail[:split_index])
    first = next(iter(clause.tail[split_index:]), None)
    return placement if is_plain and first and first.landmarks and first.value in ("in", "on", "to") else None


def _group_clauses(clauses: Sequence[Clause]) -> list[list[Clause]]:
    """Return the clauses of each command. Those that request nothing join the previous command, or else the first.

    "Find the sink" only sets the scene for a request in the next sentence, unless that refers to it with a pronoun.
    """
    groups: list[list[Clause]] = [[]]
    for clause in clauses:
        for part in iter_gapped_clauses(clause):
            previous = next(
                (previous_clause for previous_clause in reversed(groups[-1]) if previous_clause.kind in REQUEST_KINDS),
                None,
            )
            if previous and part.kind in REQUEST_KINDS:
                has_pronoun_landmark = any(phrase.is_pronoun for modifier in part.tail for phrase in modifier.landmarks)
                is_headless = bool(part.head and not (part.head.noun or part.head.is_pronoun))
                if not (previous.kind == "search" and (has_pronoun_landmark or is_headless)):
                    groups.append([])
            groups[-1].append(part)
    return groups


def _with_determiner(reference: Reference, phrase: NounPhrase, is_request: bool) -> Reference:
    """Return `reference` with the flags that the determiner of its `phrase` implies.

    "A cup" leaves the choice to the hearer if it `is_request` or has no landmark. The text is dropped if the strict
    parser would lose its meaning.
    """
    determiner, kinds = phrase.determiner, {modifier.kind for modifier in phrase.modifiers}
    has_landmark = any(modifier.landmarks for modifier in phrase.modifiers)
    is_indefinite = determiner in ("free", "one-of") or (
        determiner == "indefinite" and (is_request or not has_landmark)
    )
    return reference._replace(
        text="" if determiner in ("other", "pronoun", "one-of") else reference.text,
        is_pronoun=phrase.is_pronoun
        and not phrase.head_noun
        and not phrase.excluded
        and kinds <= {"unknown", "unparsed"},
        is_free_choice=is_indefinite and not (phrase.is_plural or phrase.count),
        requests_other=determiner == "other",
    )


def _with_object_as_head(clause: Clause) -> Clause:
    """Return `clause` with its object as its head. That of "go to the sink" is the landmark of its first modifier."""
    if clause.kind == "motion" and clause.tail[0].landmarks and not clause.tail[0].is_negated:
        head, *other_landmarks = (landmark.copy_tree() for landmark in clause.tail[0].landmarks)
        head.conjuncts += other_landmarks
        return clause._replace(head=head, tail=clause.tail[1:])
    return clause


def _find_implicit_destination(clause: Clause) -> Destination | None:
    """Return the destination of "bring me the mug", or the relation of "go behind the sofa"."""
    if clause.kind == "motion" and clause.tail[0].kind in ("relation", "nearest", "between"):
        return Destination(clause.tail[0].text, get_relation(clause.tail[0]))
    return Destination("to me", "to-speaker") if clause.has_recipient and clause.kind == "command" else None


def _format_phrase(clause: Clause) -> str:
    """Return the words of the head and tail of `clause`, or "" if they cannot be restored in their original order."""
    is_plain = all(
        modifier.words and not modifier.is_negated and modifier.kind not in ("alternative", "grouped")
        for modifier in clause.tail
    )
    if not (clause.head and is_plain):
        return ""
    return " ".join([clause.head.words, *(modifier.text for modifier in clause.tail)])
