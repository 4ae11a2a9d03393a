"""Detection of parses whose meaning changes if the scene is mirrored."""

from msgspec import Struct, structs

from solver.language.syntax.mention import ParsedOrdinal

_SIDE_FIELD_NAMES = ("direction", "name", "region")
_SIDE_WORDS = frozenset({"left", "right"})


def depends_on_handedness(node: object) -> bool:
    """Return whether `node`, a parse, a part of one or a tuple of them, has a left or right at any depth.

    An ordinal without a direction counts from the left.
    """
    if isinstance(node, tuple):
        return any(map(depends_on_handedness, node))
    if not isinstance(node, Struct):
        return False
    names = {str(getattr(node, field_name, "")) for field_name in _SIDE_FIELD_NAMES} - {"right-next-to"}
    return (
        any(_SIDE_WORDS.intersection(name.replace("-", " ").split()) for name in names)
        or (isinstance(node, ParsedOrdinal) and node.direction is None)
        or depends_on_handedness(structs.astuple(node))
    )
