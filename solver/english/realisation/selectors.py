"""The wording of a phrase's selectors, which depends on the size of the comparison set and on the viewpoint."""

from msgspec import Struct

from solver.language.knowledge.viewpoints import may_sides_differ
from solver.language.semantics.denotation import Denotation
from solver.language.semantics.interpreter import Interpreter
from solver.language.syntax.description import Attribute, Comparison, Extreme, Modifier, Ordinal, Phrase, Row, Selector
from solver.scene.bitset import ObjectSet, iter_indices
from solver.scene.geometry.reference_frame import AXIS_BY_DIRECTION, OPPOSITE_DIRECTION
from solver.scene.geometry.scene_kind import SceneKind
lazy from solver.language.semantics.resolution import Resolver
lazy from solver.language.syntax.mention import (
    Mention,
    ParsedAttribute,
    ParsedExtreme,
    ParsedMiddle,
    ParsedOrdinal,
    ParsedViewpoint,
)


class SelectorWording(Struct, frozen=True, gc=False):
    """The words of a phrase's selectors before and after its noun.

    `is_view_resolved` means that they name no side, or state whose side is meant. `is_plural` means that the noun must
    be plural, as after "one of the two".
    """

    before_noun: str = ""
    after_noun: str = ""
    is_view_resolved: bool = False
    is_plural: bool = False


class SelectorFormatter:
    def __init__(self, interpreter: Interpreter) -> None:
        self._interpreter, self._knowledge = interpreter, interpreter.knowledge
        self._frame, self._get_word = interpreter.knowledge.frame, interpreter.knowledge.lexicon.get_grammar_word
        self._sides_differ = may_sides_differ(interpreter.knowledge.scene)

    def format_selectors(
        self, phrase: Phrase, selectors: list[Selector], is_standalone: bool, repeats_outer_head: bool = False
    ) -> SelectorWording:
        """Return the wording of the `selectors` of `phrase`. Several selectors are extremes, as in "top left".

        `is_standalone` means that the phrase is not a landmark and has no clause. `repeats_outer_head` means that it is
        a landmark with the same noun and selectors as its outer phrase.
        """
        selector, get_word = selectors[0], self._get_word
        if len(selectors) > 1:
            directions = [extreme.direction for extreme in selectors if isinstance(extreme, Extreme)]
            return SelectorWording(
                " ".join(map(get_word, sorted(directions, key=AXIS_BY_DIRECTION.__getitem__, reverse=True)))
            )
        if isinstance(selector, Ordinal):
            return self._format_ordinal(phrase, selector, is_standalone)
        compared_objects = self.get_compared_objects(phrase, selector)
        degree = "of-two" if compared_objects.bit_count() == 2 else "most"
        if isinstance(selector, Comparison) and selector.attribute:
            return SelectorWording(self.format_superlative(selector, phrase))
        if isinstance(selector, Comparison):
            is_wide = selector.name == "longest" and self._knowledge.gradable_properties.is_upright(
                self._get_referent_index(phrase)
            )
            name = "widest" if is_wide else selector.name
            return SelectorWording(get_word(f"{name}-of-two" if degree == "of-two" else name))
        assert isinstance(selector, Extreme), "a view is expanded before it is worded"
        if repeats_outer_head:
            return SelectorWording(get_word(f"end-{selector.direction}"))
        return self._format_extreme(phrase, selector, compared_objects, degree, is_standalone)

    def format_superlative(self, superlative: Comparison, phrase: Phrase | None) -> str:
        """Return the words of `superlative`, which are a comparative if it compares two objects in `phrase`."""
        is_pair = phrase is not None and self.get_compared_objects(phrase, superlative).bit_count() == 2
        return self._knowledge.gradable_properties.get_superlative_wording(superlative, is_pair).text

    def is_superlative_clause(self, modifier: Modifier) -> bool:
        """Return whether `modifier` is a superlative that follows the noun, as "with the lowest battery" does."""
        return (
            type(modifier) is Comparison
            and modifier.attribute is not None
            and self._knowledge.gradable_properties.get_superlative_wording(modifier).position != "before"
        )

    def is_middle(self, phrase: Phrase, ordinal: Ordinal) -> bool:
        """Return whether `ordinal` selects the middle of a row, as the second of three and the third of five do."""
        compared_objects = self.get_compared_objects(phrase, ordinal)
        return (
            compared_objects.bit_count() == 2 * ordinal.rank - 1
            and all(self._interpreter.is_certain_member(phrase, index) for index in iter_indices(compared_objects))
            and self._frame.is_row(compared_objects, ordinal.direction)
            and all(
                self._frame.find_leaders(OPPOSITE_DIRECTION[ordinal.direction], compared_objects, count).bit_count()
                == count
                for count in (ordinal.rank - 1, ordinal.rank)
            )
        )

    def is_count_scope_unambiguous(self, phrase: Phrase, ordinal: Ordinal, clauses: list[Modifier]) -> bool:
        """Return whether applying `ordinal` without `clauses` does not single out a distractor of `phrase`.

        In "the second cup from the left on the table", a hearer may count every cup, not only those on the table.
        """
        unrestricted_matches = self._resolve_without_clauses(phrase, ordinal, clauses).possible
        distractors = self._interpreter.compute_comparison_set(phrase) & ~(1 << self._get_referent_index(phrase))
        return unrestricted_matches.bit_count() != 1 or not unrestricted_matches & distractors

    def can_replace_row_with_side(self, phrase: Phrase, ordinal: Ordinal, row: Row) -> bool:
        """Return whether the side of `row` is necessary and sufficient for `ordinal` to identify the referent.

        "The middle drawer on the left" can then replace "in the left column".
        """
        if row.name != "left" and row.name != "right":
            return False
        referent = 1 << self._get_referent_index(phrase)
        denotation = self._resolve_without_clauses(phrase, ordinal, [row], ParsedExtreme(row.name))
        return (
            denotation.certain == denotation.possible == referent
            and self._resolve_without_clauses(phrase, ordinal, [row]).possible.bit_count() > 1
        )

    def get_compared_objects(self, phrase: Phrase, selector: Selector) -> ObjectSet:
        """Return the members of the comparison set of `phrase` that `selector` can compare."""
        return self._interpreter.filter_comparable(selector, self._interpreter.compute_comparison_set(phrase))

    def _format_ordinal(self, phrase: Phrase, ordinal: Ordinal, is_standalone: bool) -> SelectorWording:
        """Return the wording of `ordinal`: "middle", or its rank and the end from which it counts."""
        get_word, direction, rank = self._get_word, ordinal.direction, self._get_word(f"rank-{ordinal.rank}")
        if self.is_middle(phrase, ordinal):
            return SelectorWording(get_word("middle"), is_view_resolved=True)
        if self._frame.pose and AXIS_BY_DIRECTION[direction] == 1 and is_standalone:
            return SelectorWording(after_noun=f"{rank} {get_word(f'your-most-{direction}')}", is_view_resolved=True)
        if self._sides_differ and AXIS_BY_DIRECTION[direction] == 0:
            return SelectorWording(rank, get_word(f"from-your-{direction}"), is_view_resolved=True)
        return SelectorWording(rank, get_word(f"from-{direction}"))

    def _format_extreme(
        self, phrase: Phrase, extreme: Extreme, compared_objects: ObjectSet, degree: str, is_standalone: bool
    ) -> SelectorWording:
        """Return the wording of `extreme`, which depends on its axis, the kind of scene and the hearer's pose.

        `degree` is `of-two` if there are two `compared_objects`, and otherwise `most`.
        """
        get_word, frame, direction = self._get_word, self._frame, extreme.direction
        axis = AXIS_BY_DIRECTION[direction]
        if axis == 2 and not frame.layout.kind.is_image:
            is_stack = not compared_objects & ~frame.layout.positioned_objects and frame.is_row(
                compared_objects, direction
            )
            # "The top books" could be the upper part of one pile.
            is_stack = is_stack and self._knowledge.lexicon.get_noun_forms(phrase.type or "thing").number == "count"
            return SelectorWording(get_word(direction if is_stack else f"level-{degree}-{direction}"))
        if is_standalone and ((axis == 1 and frame.pose) or (axis == 0 and self._sides_differ)):
            is_split = (
                axis == 0 and degree == "of-two" and self._is_only_match_on_side(phrase, extreme, compared_objects)
            )
            return SelectorWording(
                after_noun=get_word(f"at-your-{direction}" if is_split else f"your-{degree}-{direction}"),
                is_view_resolved=True,
            )
        if (
            frame.layout.kind is SceneKind.PHOTOGRAPH
            and axis != 1
            and degree == "of-two"
            and not (is_standalone and self._is_in_image_half(phrase, extreme))
        ):
            if (
                axis == 0
                and is_standalone
                and all(self._interpreter.is_certain_member(phrase, index) for index in iter_indices(compared_objects))
            ):
                return SelectorWording(
                    " ".join(map(get_word, (direction, "one", "of", "the", "number-2"))), is_plural=True
                )
            return SelectorWording(get_word(f"{'most' if axis == 0 else degree}-{direction}"))
        if axis == 1 and (frame.pose or (frame.layout.kind is SceneKind.PHOTOGRAPH and degree == "most")):
            return SelectorWording(get_word(f"seen-{degree}-{direction}"))
        is_level_in_photograph = axis == 2 and frame.layout.kind is SceneKind.PHOTOGRAPH
        if is_standalone and is_level_in_photograph and self._is_in_image_half(phrase, extreme):
            return SelectorWording(after_noun=get_word(f"at-{direction}"))
        if is_standalone and (degree == "of-two" or axis == 1):
            return SelectorWording(
                after_noun=get_word(f"at-{direction}" if degree == "of-two" else f"at-end-{direction}")
            )
        return SelectorWording(get_word(f"{degree}-{direction}"))

    def _is_in_image_half(self, phrase: Phrase, extreme: Extreme) -> bool:
        """Return whether every referent of `phrase` is in the half of the image that `extreme` names.

        In a photograph, "on the right" implies this. "At the top" and "at the bottom" imply the outer third.
        """
        room_shape, axis = self._knowledge.room_shape, AXIS_BY_DIRECTION[extreme.direction] // 2
        sign = 1 if extreme.direction in ("right", "top") else -1
        positions = [room_shape.positions[self._knowledge.index_by_id[object_id]] for object_id in phrase.referent]
        min_offset = (room_shape.max_corner[1] - room_shape.center[1]) / 3 if axis else self._frame.layout.margin
        return all(
            position and sign * (position[axis] - room_shape.center[axis]) > min_offset for position in positions
        )

    def _is_only_match_on_side(self, phrase: Phrase, extreme: Extreme, compared_objects: ObjectSet) -> bool:
        """Return whether the referent is on the hearer's side that `extreme` names, and all distractors opposite."""
        frame, referent = self._frame, 1 << self._get_referent_index(phrase)
        distractors = self._interpreter.compute_comparison_set(phrase) ^ referent
        is_on_side = referent & frame.find_on_hearer_side(OPPOSITE_DIRECTION[extreme.direction], is_inside=False)
        return bool(is_on_side) and not distractors & ~frame.find_on_hearer_side(extreme.direction, is_inside=False)

    def _resolve_without_clauses(
        self, phrase: Phrase, ordinal: Ordinal, clauses: list[Modifier], *extra_selectors: ParsedExtreme
    ) -> Denotation:
        """Resolve the noun and adjectives of `phrase` with `ordinal` and `extra_selectors`, ignoring `clauses`."""
        attributes = [
            modifier for modifier in phrase.modifiers if isinstance(modifier, Attribute) and modifier not in clauses
        ]
        ordinal_selector = (
            ParsedMiddle() if self.is_middle(phrase, ordinal) else ParsedOrdinal(ordinal.rank, ordinal.direction)
        )
        adjectives = tuple(ParsedAttribute(((attribute.name, attribute.value),)) for attribute in attributes)
        mention = Mention(phrase.type, restrictions=adjectives, selectors=(ordinal_selector, *extra_selectors))
        return Resolver(self._knowledge, ParsedViewpoint(owner="hearer")).resolve_mention(mention)

    def _get_referent_index(self, phrase: Phrase) -> int:
        return self._knowledge.index_by_id[phrase.referent[0]]
