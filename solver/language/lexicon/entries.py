"""The records of a lexicon file; see docs/lexicon.md. `Ontology` reads some keys, and a natural language the rest."""

from typing import Literal

from msgspec import Struct

WordPosition = Literal["before", "after", "predicate", "owner"]
GrammaticalNumber = Literal["count", "mass", "plural"]
AttributeKind = Literal["category", "boolean", "label", "number", "quantity", "role", "part"]
LinkTable = dict[str, tuple[str, ...]]

# The sort order of an adjective whose attribute has no `order`.
DEFAULT_ADJECTIVE_ORDER = 50


class Concept(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A node of a taxonomy. `kind_of` names its parents, and `overlaps` the concepts that may share its instances."""

    word: str | None = None
    synonyms: tuple[str, ...] = ()
    kind_of: tuple[str, ...] = ()
    overlaps: tuple[str, ...] = ()


class Noun(Concept, frozen=True):
    """An object type. `holds` lists the relations by which its objects can support or contain others."""

    plural: str | None = None
    number: GrammaticalNumber = "count"
    unit: str | None = None
    movable: bool | None = None
    holds: tuple[Literal["on", "in"], ...] = ()


class Value(Concept, frozen=True):
    """An attribute value. `place` overrides the word position of its attribute."""

    place: WordPosition | None = None


class Property(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """An attribute. Without a `kind`, that is inferred from its name and each value.

    `wording` is the template for values without a word of their own, and `number` the template for a bare number.
    `order` sorts its adjectives among others, and `place` is their position relative to the noun. `field` selects the
    WordNet senses of its values. `viewpoint` is true if its values depend on the hearer's position.
    """

    type: str = "absolute"
    order: float = DEFAULT_ADJECTIVE_ORDER
    wording: str = "{value}"
    number: str | None = None
    place: WordPosition = "before"
    synonyms: tuple[str, ...] = ()
    field: Literal["color", "material"] | None = None
    viewpoint: bool = False
    values: dict[str, Value] = {}
    kind: AttributeKind | None = None


class Preposition(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A relation. `viewpoint` is true if it depends on the hearer's position, and `contact` if it requires touching.

    Where it holds, the relations in `implies` hold too, and those in `suggests` may hold.
    """

    word: str | None = None
    synonyms: tuple[str, ...] = ()
    inverse: str | None = None
    symmetric: bool = False
    transitive: bool = False
    implies: tuple[str, ...] = ()
    suggests: tuple[str, ...] = ()
    viewpoint: bool = False
    contact: bool = False


class Verb(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """An instruction's verb. `wording` has an `{object}` slot.

    The verb is meant for the nouns in `objects` (default: any noun), and does not rule out those in `also`.
    `wording` may also have a `{goal}` slot for one of `goals`, and an `{at}` slot for the goal's preposition, "on" or
    "in". `apart` then replaces `wording` where the object's last words could be mistaken for the goal.
    """

    wording: str
    objects: tuple[str, ...] = ()
    goals: tuple[str, ...] = ()
    apart: str | None = None
    also: tuple[str, ...] = ()

    @property
    def has_goal(self) -> bool:
        return "{goal}" in self.wording


class Facet(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """One aspect of the appearance of `nouns`, which a vision model judges by choosing among `values` and `others`.

    `prompts` are captions with a `{value}` slot, and `others` whole captions for answers that are never said. The
    values are nouns if `subtype`, and otherwise belong to the attribute with the facet's name. `demographic` nouns are
    said only on request.
    """

    nouns: tuple[str, ...] = ()
    values: tuple[str, ...] = ()
    prompts: tuple[str, ...] = ("a photo of a {value}.",)
    others: tuple[str, ...] = ()
    subtype: bool = False
    demographic: bool = False

    def __post_init__(self) -> None:
        """Raise ValueError if `prompts` is empty, or one of them has no slot."""
        if not (self.prompts and all("{value}" in prompt for prompt in self.prompts)):
            raise ValueError("each of its prompts needs a {value} slot")


class Entries(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """The content of a lexicon file. `language` names the subpackage that inflects, realises and parses its words.

    `links`, `alike` and `unlike` have a section `type` for the nouns, and a section for the values of each attribute.
    The section `any` applies to every attribute without a `field`. An item of `alike` is a comma-separated name list.
    """

    version: int = 1
    extends: tuple[str, ...] = ("english",)
    language: str = "english"
    wordnet: bool = True
    nouns: dict[str, Noun] = {}
    attributes: dict[str, Property] = {}
    relations: dict[str, Preposition] = {}
    links: dict[str, LinkTable] = {}
    alike: dict[str, tuple[str, ...]] = {}
    unlike: dict[str, LinkTable] = {}
    verbs: dict[str, Verb] = {}
    words: dict[str, str] = {}
    appearance: dict[str, Facet] = {}
