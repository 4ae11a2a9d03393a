"""A description as a derivation tree. These records are also the `description` of the JSON output.

Every case analysis of a modifier, here and elsewhere, ends in `assert_never`, so mypy reports each that lacks a case.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, TypeGuard, TypeIs, assert_never, final, get_args

from msgspec import Struct, structs

from solver.scene.geometry.reference_frame import Direction

CORE_CONSTRUCTS = ("attribute", "relation", "extreme")
CONSTRUCTS = (
    *CORE_CONSTRUCTS,
    "deictic",
    "indefinite",
    "ordinal",
    "comparison",
    "negation",
    "between",
    "set",
    "place",
    "row",
    "group",
    "faced",
    "view",
)
ATTRIBUTE_TYPES = ("absolute", "taxonomic", "viewer", "micro-landmark", "macro-landmark", "distractor-landmark")
# The highest ordinal that hearers count to reliably.
MAX_RANK = 5

Grade = Literal["largest", "smallest", "tallest", "shortest", "longest", "narrowest", "lightest", "darkest"]
GRADES: tuple[Grade, ...] = get_args(Grade)
# The ends of the scale of a quantity, such as a price.
ScaleEnd = Literal["highest", "lowest"]
SCALE_ENDS: tuple[ScaleEnd, ...] = get_args(ScaleEnd)
PlaceName = Literal["corner", "wall", "middle", "floor", "foreground", "background"]
PLACE_NAMES: tuple[PlaceName, ...] = get_args(PlaceName)
# The rows of a grid, and its columns, which are "left", "central" and "right".
RowName = Direction | Literal["middle", "central"]
ROW_NAMES: tuple[RowName, ...] = ("top", "middle", "bottom", "front", "back", "left", "central", "right")
VIEW_DIRECTIONS: tuple[Direction, ...] = ("left", "right")
# The relations to a faced landmark that may restrict the objects that a view compares.
VIEW_RELATIONS = ("on", "above", "under", "near", "same-wall")


class _Modifier(Struct, frozen=True, gc=False, cache_hash=True, omit_defaults=True, tag_field="kind", tag=str.lower):
    pass


class Attribute(_Modifier, frozen=True):
    """An attribute value: "green", "with a beard"."""

    name: str
    value: str


@final
class Relation(_Modifier, frozen=True):
    """A relation to a landmark: "to the left of the picture" or, if `indefinite`, "on a table"."""

    name: str
    landmark: Phrase
    indefinite: bool = False


class Extreme(_Modifier, frozen=True):
    """The outermost object in `direction`: "leftmost"."""

    direction: Direction


class Deictic(_Modifier, frozen=True):
    """A side of the hearer: "to your left"."""

    direction: Direction


class Ordinal(_Modifier, frozen=True):
    """The object at `rank`, counted from `direction`: "second from the left"."""

    direction: Direction
    rank: int


@final
class Comparison(_Modifier, frozen=True):
    """A comparison by grade, by distance, or by the quantity `attribute`: "largest", "closest to the door", "cheapest".

    Only "closest" has a `rank` above 1, and only "highest" and "lowest" have an `attribute`. An `indefinite`
    landmark is a bare noun that stands for all the objects that it fits: "closest to the windows".
    """

    name: Grade | ScaleEnd | Literal["closest", "farthest"]
    landmark: Phrase | None = None
    rank: int = 1
    attribute: str | None = None
    indefinite: bool = False


class Negation(_Modifier, frozen=True):
    """The referent lacks `value` of the attribute `name`, or has the relation `name` to no object of `type`."""

    name: str
    value: str | None = None
    type: str | None = None


@final
class Between(_Modifier, frozen=True):
    """A position between two landmarks: "between the lamp and the door"."""

    landmarks: tuple[Phrase, Phrase]


class Place(_Modifier, frozen=True):
    """A region of a room or a photograph: "in the corner", "against the wall", "on the floor", "in the foreground"."""

    name: PlaceName


class Row(_Modifier, frozen=True):
    """A row or column of a grid: "in the top row", "in the left column"."""

    name: RowName


class Group(_Modifier, frozen=True):
    """Membership in a group of `count` objects: "in the group of five" or, if `count` is 1, "by itself".

    If `middle`, the referent is the group's central member. With `color`, the group is the objects of that colour.
    """

    count: int
    middle: bool = False
    color: str | None = None


class Facing(_Modifier, frozen=True):
    """The marker "as you face them": every direction in the description is that of a hearer who faces the object."""


@final
class View(_Modifier, frozen=True):
    """The object at `rank` from `direction` for a hearer who faces `landmark`: "facing the sink, the left mirror".

    With `relation`, only the objects so related to `landmark` are compared: "facing the bed, the left pillow on it".
    """

    direction: Direction
    landmark: Phrase
    rank: int = 1
    relation: str | None = None


# A restriction narrows the comparison set, and a selector chooses among its remaining members.
Restriction = Attribute | Relation | Deictic | Negation | Between | Place | Row | Group | Facing
Selector = Extreme | Ordinal | Comparison | View
_SELECTOR_TYPES = frozenset(get_args(Selector))
Modifier = Restriction | Selector
FACING = Facing()


class Phrase(Struct, frozen=True, gc=False, cache_hash=True, omit_defaults=True):
    """A head noun and its modifiers. `type` is None for a generic head, and several referents make it plural.

    A landmark with `step` set is realised in its own sentence: "Find the sink. It is the left cabinet under it."
    A `confirmation` is a further true modifier, which the phrase does not need. It restricts nothing, and is no part
    of the phrase's cost: "the larger table, closest to the door".
    """

    referent: tuple[str, ...]
    type: str | None
    modifiers: tuple[Modifier, ...]
    step: bool = False
    confirmation: Modifier | None = None

    @property
    def stated_modifiers(self) -> tuple[Modifier, ...]:
        """The `modifiers`, followed by the `confirmation` if there is one."""
        return (*self.modifiers, self.confirmation) if self.confirmation else self.modifiers


class Conjunction(Struct, frozen=True):
    """A description of several targets, which its `conjuncts` partition."""

    referent: tuple[str, ...]
    conjuncts: tuple[Phrase, ...]


Description = Phrase | Conjunction


def get_top_level_phrases(description: Description) -> tuple[Phrase, ...]:
    """Return the conjuncts of a conjunction, or else `description` as the only phrase."""
    return (description,) if isinstance(description, Phrase) else description.conjuncts


class CostSignature(Struct, frozen=True, gc=False):
    """The `constructs` whose costs apply to a modifier, and its `name` and `value` in a cost table."""

    constructs: tuple[str, ...]
    name: str
    value: str


def get_cost_signature(modifier: Modifier) -> CostSignature:
    """Return the constructs that `modifier` uses, and the name and value under which a cost table lists it."""
    match modifier:
        case Attribute():
            return CostSignature(("attribute",), modifier.name, modifier.value)
        case Relation():
            constructs: tuple[str, ...] = ("relation", "indefinite") if modifier.indefinite else ("relation",)
            return CostSignature(constructs, "relation", modifier.name)
        case Extreme():
            return CostSignature(("extreme",), "extreme", modifier.direction)
        case Deictic():
            return CostSignature(("deictic",), "deictic", modifier.direction)
        case Ordinal():
            return CostSignature(("ordinal",), "ordinal", modifier.direction)
        case Comparison():
            constructs = ("comparison", *["ordinal"] * (modifier.rank > 1), *["indefinite"] * modifier.indefinite)
            return CostSignature(constructs, "comparison", modifier.name)
        case Negation():
            return CostSignature(("negation",), "negation", modifier.name)
        case Between():
            return CostSignature(("between",), "between", "")
        case Place():
            return CostSignature(("place",), "place", modifier.name)
        case Row():
            return CostSignature(("row",), "row", modifier.name)
        case Group():
            role = "middle" if modifier.middle else "member" if modifier.count > 1 else "alone"
            return CostSignature(("group",), "group", role)
        case Facing():
            return CostSignature(("faced",), "faced", "")
        case View():
            constructs = ("ordinal", "view") if modifier.rank > 1 else ("view",)
            return CostSignature(constructs, "view", modifier.relation or "plain")
    assert_never(modifier)


def get_required_construct(modifier: Modifier) -> str:
    """Return the most specific construct that `modifier` requires, such as "indefinite" for "on a table"."""
    return get_cost_signature(modifier).constructs[-1]


def get_landmarks(modifier: Modifier) -> tuple[Phrase, ...]:
    """Return the landmark phrases of `modifier`, in order."""
    # A failing `isinstance` is slow for a Struct, and every target calls this about ten times.
    if type(modifier) is Relation or type(modifier) is View:
        return (modifier.landmark,)
    if type(modifier) is Comparison:
        return (modifier.landmark,) if modifier.landmark else ()
    if type(modifier) is Between:
        return modifier.landmarks
    if isinstance(modifier, (Attribute, Extreme, Deictic, Ordinal, Negation, Place, Row, Group, Facing)):
        return ()
    assert_never(modifier)


def with_landmarks(modifier: Modifier, landmarks: Sequence[Phrase]) -> Modifier:
    """Return `modifier` with its landmark phrases replaced by `landmarks`."""
    match modifier:
        case Relation() | Comparison() | View():
            return structs.replace(modifier, landmark=landmarks[0]) if landmarks else modifier
        case Between():
            return Between((landmarks[0], landmarks[1]))
        case Attribute() | Extreme() | Deictic() | Ordinal() | Negation() | Place() | Row() | Group() | Facing():
            return modifier
    assert_never(modifier)


def is_selector(modifier: Modifier) -> TypeIs[Selector]:
    """Return whether `modifier` is a `Selector`. This is several times faster than `isinstance` with a union."""
    return type(modifier) in _SELECTOR_TYPES


def is_indefinite(modifier: Modifier) -> TypeGuard[Relation | Comparison]:
    """Return whether the landmark of `modifier` need not identify one object, and so has no phrase of its own."""
    return (type(modifier) is Relation or type(modifier) is Comparison) and modifier.indefinite


def get_rank(modifier: Modifier | None) -> int:
    """Return the rank of an ordinal, a comparison or a view, such as 2 for "second", and otherwise 1."""
    return modifier.rank if isinstance(modifier, (Ordinal, Comparison, View)) else 1


def can_count_within(modifier: Modifier | None) -> bool:
    """Return whether a hearer can count along the objects that the restriction `modifier`, or a noun if None, fits.

    The objects "on a table" or "between" two others, for example, do not form a single row.
    """
    if isinstance(modifier, Relation):
        return not modifier.indefinite
    if isinstance(modifier, Group):
        return modifier.count > 1 and not modifier.middle
    if isinstance(modifier, Place):
        return modifier.name == "foreground"
    return not isinstance(modifier, (Negation, Between))


def is_faced(description: Description) -> bool:
    """Return whether `description` is a single phrase with the `Facing` modifier."""
    return isinstance(description, Phrase) and FACING in description.modifiers


def find_view(phrase: Phrase) -> View | None:
    """Return the `View` among the modifiers of `phrase` itself, if there is one."""
    return next((modifier for modifier in phrase.modifiers if type(modifier) is View), None)


def iter_phrases(phrase: Phrase, depth: int = 0) -> Iterator[tuple[Phrase, int]]:
    """Yield `phrase` with `depth`, and then every nested landmark phrase with its own depth, in preorder."""
    yield phrase, depth
    for modifier in phrase.stated_modifiers:
        for landmark in get_landmarks(modifier):
            yield from iter_phrases(landmark, depth + 1)


def find_step_landmark(description: Description) -> Phrase | None:
    """Return the landmark that the hearer must find first, or None unless `description` has two steps."""
    for modifier in description.modifiers if isinstance(description, Phrase) else ():
        for landmark in get_landmarks(modifier):
            if landmark.step:
                return landmark
    return None


def iter_all_modifiers(description: Description) -> Iterator[Modifier]:
    """Yield the modifiers of every phrase of `description`, at every depth."""
    return (
        modifier
        for top_level_phrase in get_top_level_phrases(description)
        for phrase, _ in iter_phrases(top_level_phrase)
        for modifier in phrase.stated_modifiers
    )


def compute_content_key(description: Description) -> object:
    """Return a hashable key for the content of `description`.

    It ignores the order of modifiers and which object instantiates each indefinite landmark.
    """

    def compute_modifier_key(modifier: Modifier) -> object:
        if is_indefinite(modifier):
            (landmark,) = get_landmarks(modifier)
            return modifier.name, landmark.type, frozenset(landmark.modifiers)
        if type(modifier) is View:
            return modifier.direction, modifier.rank, modifier.relation, compute_content_key(modifier.landmark)
        if landmarks := get_landmarks(modifier):
            return get_cost_signature(modifier), frozenset(map(compute_content_key, landmarks))
        return modifier

    return tuple(
        (phrase.referent, phrase.type, frozenset(map(compute_modifier_key, phrase.modifiers)))
        for phrase in get_top_level_phrases(description)
    )
