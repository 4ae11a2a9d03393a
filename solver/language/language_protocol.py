"""The protocols that a natural language implements: a lexicon, a realiser, a parser and dialogue wording."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, Protocol

from msgspec import structs

from solver.language.knowledge.base import Knowledge
from solver.language.lexicon.base import Lexicon
from solver.language.lexicon.entries import Entries, Verb
from solver.language.semantics.interpreter import Interpreter
from solver.language.syntax.description import Description, Modifier, Phrase
from solver.language.syntax.mention import Mention, Parse


class PhraseSpan(NamedTuple):
    """The character offsets of `phrase` in a realised text.

    `text[start:head_end]` is its noun with the accompanying words, and overlaps no other phrase's.
    `text[start:full_end]` also includes its clauses and their landmarks.
    """

    phrase: Phrase
    depth: int
    start: int
    head_end: int
    full_end: int


class Instruction(NamedTuple):
    """The verb of an instruction.

    If `verb` takes a goal, `goal` is the goal's text and `relation` is the relation that the object is to have to it.
    """

    verb: Verb
    goal: str = ""
    relation: str = "on"


class Realiser(Protocol):
    """Converts descriptions of one domain to text. Every parse of a text must fit what its description fits."""

    def realise_description(self, description: Description, instruction: Instruction | None = None) -> str:
        """Return `description` as a noun phrase or, with `instruction`, as the object of a whole sentence."""

    def is_simple(self, description: Description) -> bool:
        """Return whether the text of `description` is easy to follow: it has no brackets and no nested counting."""

    def compute_spans(self, description: Description, instruction: Instruction | None = None) -> list[PhraseSpan]:
        """Return the span of each phrase in `realise_description(description, instruction)`, in text order."""

    def realise_modifier(self, modifier: Modifier) -> str:
        """Return the text of `modifier` alone, outside any phrase."""

    def realise_option(self, phrase: Phrase, is_noun_known: bool) -> str:
        """Return `phrase` as an option of a question, with "one" for its noun if `is_noun_known`.

        Examples are "the red one" and, for several referents, "one of the two red ones".
        """

    def realise_room_instruction(self, room: str) -> str:
        """Return the instruction to go to the room whose name is `room`."""


class ParseError(Exception):
    """The grammar does not accept the text, so only `Parser.parse_robustly` can analyse it."""


class RobustParse(NamedTuple):
    """The result of robust parsing.

    A clause after a landmark modifies the landmark in `low_attachment`, and the target in `high_attachment`.
    `other_mentions` are the text's other mentions, in case the parser chose the wrong one as the target.
    `unknown_words` are the words that it does not know or treated as misspelt. `is_empty` is true if it knows no word.

    Every token is in a construct of the parses, is a listed filler, or is among these: `unparsed_words`, which the
    parses also hold as unverifiable; `inferred_words`, whose part was only presumed from their position, as that of
    an unlisted verb is; or a command's destination, if `has_destination`. `is_prohibition` is true if the text forbids
    or cancels something and requests nothing.
    """

    low_attachment: Parse
    high_attachment: Parse
    other_mentions: tuple[Mention, ...] = ()
    unknown_words: tuple[str, ...] = ()
    is_empty: bool = False
    unparsed_words: tuple[str, ...] = ()
    inferred_words: tuple[str, ...] = ()
    has_destination: bool = False
    is_prohibition: bool = False


class Reference(NamedTuple):
    """The part of an utterance that refers to objects.

    `text` is its words if they form a description by themselves, and otherwise empty. A reference that `is_pronoun`
    stands for an earlier one. One that `is_free_choice` leaves the choice to the hearer ("any cup"), and one that
    `requests_other` excludes the objects last referred to ("the other cup"). A list has a reference for each of its
    `items`.
    """

    robust_parse: RobustParse
    text: str = ""
    is_pronoun: bool = False
    is_free_choice: bool = False
    requests_other: bool = False
    items: tuple[Reference, ...] = ()

    def with_mentions(self, *mentions: Mention) -> Reference:
        """Return a reference to `mentions` alone, with this one's room and viewpoint."""
        parse = structs.replace(self.robust_parse.low_attachment, mentions=mentions)
        return Reference(self.robust_parse._replace(low_attachment=parse, high_attachment=parse, other_mentions=()))


class Destination(NamedTuple):
    """Where a command moves its objects, as stated by `words`.

    `relation` is None if the words state several. `room` is the key of a room that is itself the destination.
    `unparsed_words` are those of `words` that are neither in a landmark nor a known detail of placement.
    `preposition` is the beginning of `words`, up to the first landmark.
    """

    words: str
    relation: str | None = None
    landmarks: tuple[Reference, ...] = ()
    room: str | None = None
    unparsed_words: tuple[str, ...] = ()
    preposition: str = ""


class CommandParse(NamedTuple):
    """One division of a command into the `reference` to its objects, if it has one, and its `destination`.

    A parse that `is_fallback` applies only if the scene refutes all the others. A `presumed_action` is one that the
    words only suggest, as "the mug on the tray, please" does, and that the user must confirm.
    """

    reference: Reference | None
    destination: Destination | None = None
    is_fallback: bool = False
    presumed_action: str | None = None


class ParsedCommand(NamedTuple):
    """A request for `action`, or a bare description if that is None, with its `parses` in order of preference.

    `lacks_destination` is true if the verb needs a destination and none is stated.
    """

    action: str | None
    parses: tuple[CommandParse, ...]
    lacks_destination: bool = False


class Parser(Protocol):
    """Parses texts about one domain."""

    def parse_text(self, text: str) -> list[Parse]:
        """Return every parse of `text` under the grammar. Raise ParseError if there is none."""

    def parse_robustly(self, text: str) -> RobustParse:
        """Return a best-effort parse of `text`, which need not be in the grammar."""

    def parse_commands(self, text: str) -> list[ParsedCommand]:
        """Return the commands of `text` that remain after its corrections and cancellations, in order."""


class Reply(NamedTuple):
    """A user's dialogue turn, parsed into its dialogue act, `kind`, and the `words` to parse as a request.

    A description may reject the last resolved object (`is_rejection`), request a different one (`requests_other`),
    state what is not meant (`is_exclusion`), or leave the choice to the hearer (`is_free_choice`). Once `words` are
    parsed, `reference` is what they describe, if anything.
    The kind "option" selects a question's option by `option_index`, which may count from either end.
    The kind "unsure" neither requests nor answers anything, and "forbid" tells the hearer to leave an object alone.
    """

    kind: Literal["description", "yes", "no", "neither", "all", "both", "it", "option", "cancel", "unsure", "forbid"]
    words: str = ""
    is_rejection: bool = False
    requests_other: bool = False
    is_exclusion: bool = False
    is_free_choice: bool = False
    option_index: int = 0
    reference: Reference | None = None

    def with_reference(self, reference: Reference) -> Reply:
        """Return this reply with what its parsed `reference` says. "It" and "the other one" describe nothing."""
        mention = reference.robust_parse.low_attachment.mentions[0]
        is_bare = not (mention.get_head_noun() or any(mention.iter_modifiers()) or mention.excluded)
        is_anaphoric = is_bare and (reference.is_pronoun or reference.requests_other or reference.is_free_choice)
        return self._replace(
            kind="it" if reference.is_pronoun and is_bare and not self.is_exclusion else self.kind,
            requests_other=reference.requests_other,
            is_free_choice=reference.is_free_choice,
            reference=None if is_anaphoric else reference,
        )


class Doubts(NamedTuple):
    """Why a request must be confirmed.

    The scene does not confirm its `unverified` phrases or its `unverified_noun`, its `unparsed` phrases were not
    understood, it `is_refuted` by the scene, or it names `unused` objects that have no part in it.
    """

    unverified: tuple[str, ...] = ()
    unparsed: tuple[str, ...] = ()
    unverified_noun: str | None = None
    is_refuted: bool = False
    unused: tuple[str, ...] = ()

    def list_phrases(self) -> tuple[str, ...]:
        """Return all the phrases that are in doubt."""
        return (*self.unparsed, *self.unused, *filter(None, [self.unverified_noun]), *self.unverified)


class Conversation(Protocol):
    """Parses and realises the parts of a dialogue other than its descriptions."""

    def parse_reply(self, text: str) -> Reply: ...

    def is_choice_verb(self, action: str) -> bool:
        """Return whether `action`, as in "I want the red one", may merely introduce the answer to a question."""

    def realise_doubts(self, doubts: Doubts, question: str) -> str:
        """Return a sentence that names `doubts`, followed by `question`."""

    def find_matching_options(self, text: str, options: Sequence[str]) -> list[int]:
        """Return the indices of the `options` that contain every content word of `text`."""

    def realise_question(self, options: Sequence[str], is_among_remaining: bool) -> str:
        """Return a question that offers `options`.

        If `is_among_remaining`, it says that they are to be found among the objects that have not been excluded.
        """


class NaturalLanguage(NamedTuple):
    """The factories of one natural language. Its package has a module `language` with an instance named `LANGUAGE`."""

    lexicon: Callable[[Entries], Lexicon]
    realiser: Callable[[Interpreter], Realiser]
    parser: Callable[[Knowledge], Parser]
    conversation: Callable[[Lexicon], Conversation] | None = None
