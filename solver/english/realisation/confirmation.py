"""The wording of a phrase's confirmation, as in "the chair next to the desk, closest to the door"."""

from msgspec import structs

from solver.english.realisation.phrase_writer import PhraseWriter, TextBuilder
from solver.language.syntax.description import Comparison, Description, Modifier, Phrase, get_top_level_phrases


def _is_distance(modifier: Modifier) -> bool:
    return type(modifier) is Comparison and modifier.landmark is not None


def order_cues(phrase: Phrase) -> tuple[Phrase, Modifier | None]:
    """Return `phrase` with the cue to state first, and the cue to state after it, if it has a confirmation.

    A distance comes last. After "closest to the desks", a clause could be taken to say which desks are meant.
    """
    cue = next(filter(_is_distance, phrase.modifiers), None) if phrase.confirmation else None
    if not (cue and phrase.confirmation) or _is_distance(phrase.confirmation):
        return phrase, phrase.confirmation
    modifiers = [phrase.confirmation if modifier == cue else modifier for modifier in phrase.modifiers]
    return structs.replace(phrase, modifiers=tuple(modifiers), confirmation=cue), cue


def write_confirmation(
    writer: PhraseWriter, builder: TextBuilder, description: Description, confirmation: Modifier | None, suffix: str
) -> None:
    """Append the `confirmation` of `description` if there is one, and then `suffix`, the end of the sentence.

    It follows a comma, or "and" in "closest to the door and farthest from the window".
    """
    if confirmation:
        is_coordinated = any(map(_is_distance, get_top_level_phrases(description)[0].modifiers))
        builder.content += f" {writer.lexicon.get_grammar_word('and')} " if is_coordinated else ", "
        writer.write_clause(builder, confirmation)
        builder.content += "," * suffix.startswith(" ")
    builder.content += suffix
