"""The analysis of a command in a scene: which of its parses applies, and what its object and destination refer to."""

from typing import NamedTuple

from solver.api.comprehension.pipeline import UtteranceAnalysis, list_room_keys
from solver.api.describer import Describer
from solver.language.language_protocol import CommandParse, ParsedCommand


class CommandAnalysis(NamedTuple):
    """The chosen `parse` of a command, with the analyses of its object, if it has one, and of its `landmarks`.

    `has_alternative` is true if another parse fits the scene as well, with other objects or another destination.
    """

    parse: CommandParse
    object_analysis: UtteranceAnalysis | None
    landmarks: tuple[UtteranceAnalysis, ...]
    has_alternative: bool = False

    def list_analyses(self) -> list[UtteranceAnalysis]:
        """Return the analyses of the object and the landmarks, without those of pronouns."""
        references = [self.parse.reference, *(self.parse.destination.landmarks if self.parse.destination else ())]
        return [
            analysis
            for analysis, reference in zip([self.object_analysis, *self.landmarks], references, strict=True)
            if analysis and reference and not reference.is_pronoun
        ]


def parse_commands(describer: Describer, text: str) -> list[ParsedCommand]:
    """Return the commands of `text`, parsed with the vocabulary of the hearer's room in the scene of `describer`."""
    return describer.get_context(list_room_keys(describer)[0]).parser.parse_commands(text)


def analyze_command(describer: Describer, command: ParsedCommand) -> CommandAnalysis:
    """Return the analysis of the parse of `command` that the scene of `describer` supports best.

    In "put the mug next to the laptop on the tray", the destination may begin at either preposition. The first parse
    whose phrases all identify objects is preferred, then one whose phrases are true, then one that is not refuted.
    """
    analyses = [_analyze_parse(describer, parse) for parse in command.parses if not parse.is_fallback]
    if all(_compute_rank(analysis)[0] for analysis in analyses):
        analyses += [_analyze_parse(describer, parse) for parse in command.parses if parse.is_fallback]
    best = min(analyses, key=_compute_rank)
    # A parse without a destination ignores that the verb may need one, so it does not win merely by being more exact.
    alternatives = [
        analysis
        for analysis in analyses
        if not (analysis.parse.is_fallback or analysis.parse.presumed_action)
        and _compute_rank(analysis) <= max(_compute_rank(best), (0, False, 1) if not best.parse.destination else (0,))
    ]
    return best._replace(
        has_alternative=any(_get_outcome(alternative) != _get_outcome(best) for alternative in alternatives)
    )


def _analyze_parse(describer: Describer, parse: CommandParse) -> CommandAnalysis:
    landmarks = parse.destination.landmarks if parse.destination else ()
    return CommandAnalysis(
        parse,
        UtteranceAnalysis(describer, parse.reference) if parse.reference else None,
        tuple(UtteranceAnalysis(describer, landmark) for landmark in landmarks),
    )


def _compute_rank(analysis: CommandAnalysis) -> tuple[int, bool, int]:
    """Return a key that sorts better-supported parses first: (2 or 1 if the object or a landmark is refuted, ...)."""
    evaluations = [part.evaluation for part in analysis.list_analyses()]
    is_object_refuted = bool(
        evaluations and analysis.object_analysis and not analysis.object_analysis.evaluation.referents
    )
    is_pronoun = bool(analysis.parse.reference and analysis.parse.reference.is_pronoun)
    refutation = 2 if is_object_refuted and not is_pronoun else int(not all(part.referents for part in evaluations))
    doubt = max(
        (0 if part.verdict == "unique" else 1 if part.certain_referents else 2 for part in evaluations), default=0
    )
    has_unparsed_words = bool(analysis.parse.destination and analysis.parse.destination.unparsed_words)
    is_presumed = has_unparsed_words or analysis.parse.presumed_action
    return refutation, analysis.parse.is_fallback, 2 if is_presumed else doubt


def _get_outcome(analysis: CommandAnalysis) -> tuple[object, ...]:
    destination = analysis.parse.destination
    return destination and destination.relation, *(part.evaluation.referents for part in analysis.list_analyses())


def analyze_text(describer: Describer, text: str) -> UtteranceAnalysis:
    """Return the analysis of `text` or, if it is a command with a destination, of the command's object.

    That is `unique` only if the destination is identified too.
    """
    analysis = UtteranceAnalysis(describer, text)
    if not (analysis.is_outside_grammar and analysis.robust_parse.has_destination):
        return analysis
    parsed_commands = parse_commands(describer, text)
    later_references = [parse.reference for command in parsed_commands[1:] for parse in command.parses]
    first_reference = parsed_commands[0].parses[0].reference if parsed_commands else None
    if (
        not first_reference
        or first_reference.is_pronoun
        or not all(reference and reference.is_pronoun for reference in later_references)
    ):
        return analysis
    commands = [analyze_command(describer, command) for command in parsed_commands]
    if (object_analysis := commands[0].object_analysis) is None:
        return analysis
    doubtful_phrases = list(analysis.robust_parse.inferred_words)
    for command in commands:
        destination, reference = command.parse.destination, command.parse.reference
        if reference and command is not commands[0]:
            doubtful_phrases += [
                node.words for node in reference.robust_parse.low_attachment.mentions[0].iter_modifiers()
            ]
        if destination and (
            command.has_alternative
            or destination.unparsed_words
            or command.parse.presumed_action
            or any(landmark.evaluation.verdict != "unique" for landmark in command.landmarks)
        ):
            doubtful_phrases.append(destination.words)
    object_analysis.add_unverified_words(doubtful_phrases)
    return object_analysis
