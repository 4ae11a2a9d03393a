"""The `picture` traits: measures of how well a modifier suits a photograph. Each is a penalty; see docs/datasets.md."""

from collections.abc import Set
from heapq import nlargest

from solver.costs.position_model import MAX_SMALL_AREA_FRACTION, POSITION_WORDS, BoxScores, compute_area_fraction
from solver.language.knowledge.base import Knowledge
from solver.language.lexicon.word_lists import load_noun_classes
from solver.language.syntax.description import (
    Attribute,
    Comparison,
    Extreme,
    Group,
    Modifier,
    Ordinal,
    Place,
    Row,
    get_landmarks,
)
from solver.scene.bitset import ObjectSet, iter_indices, make_bitset
from solver.scene.geometry.reference_frame import AXIS_BY_DIRECTION
from solver.scene.geometry.scene_kind import SceneKind

# `picture=confusable` applies once for each unit of surprisal, up to a maximum.
SURPRISAL_TRAIT, SURPRISAL_UNIT, _MAX_SURPRISAL = "picture=confusable", 0.1, 5.0
# Annotators stop boxing a category at about this count, so a `throng` has members without a box.
_MIN_THRONG_COUNT = 10
# A box with this many times the area of another draws attention from it.
_MIN_LARGER_AREA_RATIO = 2
_WORD_BY_REGION = {"foreground": "front", "background": "back", "central": "middle"}


def is_small_in_photograph(knowledge: Knowledge, index: int) -> bool:
    """Return whether `knowledge` is of a photograph, of which the box at `index` covers only a small fraction."""
    is_photograph = knowledge.layout.kind is SceneKind.PHOTOGRAPH
    return is_photograph and compute_area_fraction(knowledge, index) < MAX_SMALL_AREA_FRACTION


class ImageTraitExtractor:
    """Extracts the `picture` traits of modifiers in the photograph of `knowledge`."""

    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge, self._box_scores = knowledge, BoxScores(knowledge)

    def extract_traits(self, modifier: Modifier, referent: int) -> list[str]:
        """Return the traits of `modifier` in a phrase for the object at index `referent`. A trait may be repeated."""
        knowledge = self._knowledge
        same_category = knowledge.get_same_category_objects(referent)
        distractors = same_category & ~(knowledge.hidden_objects | 1 << referent)
        surprisal = self._compute_surprisal(modifier, referent, distractors)
        landmarks = make_bitset(knowledge.index_by_id[phrase.referent[0]] for phrase in get_landmarks(modifier))
        is_relative = surprisal is not None or isinstance(modifier, Group) or bool(landmarks & same_category)
        traits = {
            "small": is_relative and self._is_small_in_clutter(referent, distractors),
            "throng": same_category.bit_count() >= _MIN_THRONG_COUNT and isinstance(modifier, (Ordinal, Comparison)),
        }
        match modifier:
            case Attribute(name, value):
                extension = knowledge.property_index.get_attribute_extension(name, value)
                traits["partial"] = bool(distractors & ~extension.excludes)
            case Place("middle"):
                sides = (knowledge.frame.find_trailing_objects(side, referent) for side in ("left", "right"))
                is_at_end = distractors.bit_count() > 1 and any(not distractors & ~side for side in sides)
                traits["vague"] = is_at_end or bool(distractors & ~knowledge.get_region_extension("middle").excludes)
            case Comparison("largest" | "smallest" as grade):
                traits["build"] = "person" in self._get_ancestors(referent)
                traits["cut"] = grade == "smallest" and bool(knowledge.room_shape.truncated_objects >> referent & 1)
            case Extreme() | Ordinal():
                traits |= self._measure_direction(modifier, referent)
        unit_count = round(min(surprisal or 0, _MAX_SURPRISAL) / SURPRISAL_UNIT)
        return [f"picture={name}" for name, applies in traits.items() if applies] + [SURPRISAL_TRAIT] * unit_count

    def _get_ancestors(self, index: int) -> Set[str]:
        return self._knowledge.ontology.noun_taxonomy.get_possible_ancestors(self._knowledge.things[index].type)

    def _measure_direction(self, selector: Extreme | Ordinal, referent: int) -> dict[str, bool]:
        """Return whether each trait applies that makes the direction of `selector` a poor word for `referent`."""
        shape, direction, ancestors = self._knowledge.room_shape, selector.direction, self._get_ancestors(referent)
        axis, is_aloft = AXIS_BY_DIRECTION[direction], not ancestors.isdisjoint(load_noun_classes().aloft)
        if axis == 1:
            is_cut = direction == "back" and bool(shape.truncated_objects >> referent & 1)
            return {"depth": is_aloft or isinstance(selector, Ordinal), "cut": is_cut}
        is_grounded = not is_aloft and not ancestors.isdisjoint(load_noun_classes().grounded)
        traits = {"height": axis == 2 and is_grounded}
        if isinstance(selector, Extreme) and (position := shape.positions[referent]):
            offset = position[axis // 2] - shape.center[axis // 2]
            traits["opposite"] = (offset > 0) != (direction in ("right", "top"))
            traits["midway" if axis else "central"] = abs(offset) < shape.half_extents[referent][axis // 2]
        return traits

    def _compute_surprisal(self, modifier: Modifier, referent: int, distractors: ObjectSet) -> float | None:
        """Return the negative log probability that a person who reads `modifier` prefers `referent` to `distractors`.

        Only those count that `modifier` excludes, because other words must exclude the rest. The result is None unless
        `modifier` states a position in the image or a size.
        """
        knowledge, word = self._knowledge, ""
        match modifier:
            case Ordinal():
                return self._compute_count_surprisal(modifier, referent, distractors)
            case Extreme(word):
                distractors &= knowledge.frame.find_trailing_objects(modifier.direction, referent)
            case Comparison("largest" | "smallest" as grade):
                word, distractors = grade, distractors & knowledge.gradable_properties.find_outranked(referent, grade)
            case Place(word):
                distractors &= knowledge.get_region_extension(modifier.name).excludes
            case Row(word):
                distractors &= knowledge.grouping.get_row_extension(modifier.name, distractors).excludes
        word = _WORD_BY_REGION.get(word, word)
        return self._box_scores.compute_surprisal(word, referent, distractors) if word in POSITION_WORDS else None

    def _compute_count_surprisal(self, ordinal: Ordinal, referent: int, distractors: ObjectSet) -> float:
        """Return the surprisal of `ordinal` for a person who selects one box after another, up to `referent`."""
        frame, areas, direction = self._knowledge.frame, self._knowledge.layout.areas.values, ordinal.direction
        # If more are ahead than the rank implies, a word such as "foreground" leaves out the smallest of them.
        ahead = iter_indices(distractors & frame.find_leading_objects(direction, referent))
        counted = [*nlargest(ordinal.rank - 1, ahead, lambda index: areas[index] or 0), referent]
        members = make_bitset(counted) | distractors & frame.find_trailing_objects(direction, referent)
        compute_surprisal = self._box_scores.compute_surprisal
        return sum(
            compute_surprisal(direction, index, members & frame.find_trailing_objects(direction, index))
            for index in counted
        )

    def _is_small_in_clutter(self, referent: int, distractors: ObjectSet) -> bool:
        """Return whether the box `referent` is small, and `distractors` overlap it or are several, one far larger."""
        areas = self._knowledge.layout.areas
        larger = distractors & areas.find_above(_MIN_LARGER_AREA_RATIO * (areas.values[referent] or 0))
        is_cluttered = bool(larger and distractors.bit_count() > 1) or self._is_overlapped(referent, distractors)
        return is_cluttered and is_small_in_photograph(self._knowledge, referent)

    def _is_overlapped(self, referent: int, distractors: ObjectSet) -> bool:
        """Return whether one of `distractors` reaches into the middle half of the box `referent` on both axes."""
        for _, starts, ends in self._knowledge.layout.edge_coordinates:
            start, end = starts.values[referent] or 0, ends.values[referent] or 0
            distractors &= starts.find_below(end - (end - start) / 4) & ends.find_above(start + (end - start) / 4)
        return bool(distractors)
