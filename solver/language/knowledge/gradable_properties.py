"""The gradable properties by which objects are compared: size, height, length, brightness and stated quantities."""

from collections import Counter
from functools import cached_property
from typing import assert_never

from solver.language.knowledge.property_index import PropertyIndex
from solver.language.lexicon.base import Wording
from solver.language.lexicon.colors import MeasuredColor, parse_measured_color
from solver.language.syntax.description import GRADES, SCALE_ENDS, Comparison, Grade
from solver.scene.bitset import ObjectSet, SortedIndex, iter_indices
from solver.scene.geometry.reference_frame import ReferenceFrame
from solver.scene.geometry.size_comparison import (
    find_outranked_by_height,
    find_outranked_by_size,
    find_outranked_by_width,
)
from solver.scene.model import SceneObject

# One measured colour is clearly lighter than another if its luma, which is in [0, 1], is greater by this amount.
CLEAR_BRIGHTNESS_DIFFERENCE = 0.15
# An object is much lighter if its luma is greater by this difference, and much taller or longer by this ratio.
LARGE_BRIGHTNESS_DIFFERENCE = 0.3
LARGE_DIFFERENCE_RATIO = 1.7
# An object is long or flat if one of its horizontal sides is at least this many times the other.
MIN_ELONGATION_RATIO = 2
_POSITIVE_GRADES: dict[Grade, Grade] = {"smallest": "largest", "shortest": "tallest", "narrowest": "longest"}


class GradableProperties:
    """Compares the objects of one domain by a `Grade` or by a quantity."""

    def __init__(self, frame: ReferenceFrame, property_index: PropertyIndex) -> None:
        self._frame, self._layout = frame, frame.layout
        self._property_index, self._ontology = property_index, property_index.ontology

    def find_outranked(self, index: int, grade: Grade) -> ObjectSet:
        """Return the objects that the object at `index` clearly outranks in `grade`.

        Only objects in the same enclosure count: a hearer cannot compare a visible object with an enclosed one.
        """
        return self._compute_outranked(index, grade) & self._frame.get_same_enclosure_objects(index)

    def find_outranked_by_quantity(self, index: int, superlative: Comparison) -> ObjectSet:
        """Return the objects that the object at `index` outranks in `superlative`. A missing value orders nothing."""
        scale = self._property_index.quantity_scales.get(superlative.attribute or "")
        return scale.find_outranked(index, superlative.name == "highest") if scale else 0

    @cached_property
    def superlative_texts(self) -> dict[Comparison, str]:
        """A comparison for each end of each quantity in the domain, with its shortest text, if the lexicon has one."""
        names = self._property_index.quantity_scales
        superlatives = (Comparison(end, attribute=name) for name in names for end in SCALE_ENDS)
        return {
            superlative: wording.text for superlative in superlatives if (wording := self._build_wording(superlative))
        }

    def get_superlative_wording(self, superlative: Comparison, is_pair: bool = False) -> Wording:
        """Return the wording of `superlative`, which is a comparative if `is_pair`.

        It names the quantity if the adjective could mean another order in this domain, as "largest" and "oldest" can.
        """
        is_explicit = self._adjective_counts[self.superlative_texts[superlative]] > 1
        wording = self._build_wording(superlative, is_pair, is_explicit)
        assert wording
        return wording

    def _build_wording(
        self, superlative: Comparison, is_pair: bool = False, is_explicit: bool = False
    ) -> Wording | None:
        name, property_index = superlative.attribute or "", self._property_index
        unit = property_index.quantity_scales[name].unit
        return property_index.lexicon.get_superlative(name, superlative.name == "highest", is_pair, unit, is_explicit)

    @cached_property
    def _adjective_counts(self) -> Counter[str]:
        """The number of orders in the domain that each superlative word may mean."""
        is_measured = self._layout.areas.measured_objects or self._brightness_index.measured_objects
        grade_words = map(self._property_index.lexicon.get_grammar_word, (*GRADES, "widest") if is_measured else ())
        return Counter([*grade_words, *self.superlative_texts.values()])

    def has_large_lead(self, index: int, outranked: ObjectSet, grade: Grade) -> bool:
        """Return whether the object at `index` differs in `grade` from all of `outranked` by an obvious amount."""
        layout = self._layout
        size_index = {"largest": layout.areas, "tallest": layout.heights, "longest": layout.widths}.get(
            _POSITIVE_GRADES.get(grade, grade)
        )
        values = (size_index or self._brightness_index).values
        value = values[index] or 0
        if size_index is None:
            return all(
                abs(value - (values[other_index] or 0)) >= LARGE_BRIGHTNESS_DIFFERENCE
                for other_index in iter_indices(outranked)
            )
        ratio = LARGE_DIFFERENCE_RATIO**2 if size_index is layout.areas else LARGE_DIFFERENCE_RATIO
        return not outranked & size_index.find_above(value / ratio) & size_index.find_below(value * ratio)

    def list_applicable_grades(self, index: int) -> list[Grade]:
        """Return the grades that may describe the object at `index`.

        "longest" requires a long object, and "narrowest" a flat upright one. Neither applies to people or in images.
        """
        x, y, z = self._layout.half_extents[index]
        is_elongated = not self._layout.kind.is_image and 0 < max(x, y) >= MIN_ELONGATION_RATIO * min(x, y)
        is_elongated = is_elongated and not self._ontology.noun_taxonomy.is_subtype(
            self._layout.objects[index].type, "person"
        )
        is_applicable = {
            "longest": is_elongated and max(x, y) > z / MIN_ELONGATION_RATIO,
            "narrowest": is_elongated and self.is_upright(index),
        }
        return [grade for grade in GRADES if is_applicable.get(grade, True)]

    def is_upright(self, index: int) -> bool:
        """Return whether the object at `index` is over twice as tall as thick, so that its length is called its width.

        Doors and pictures are examples.
        """
        x, y, z = self._layout.half_extents[index]
        return z > 2 * min(x, y)

    @cached_property
    def measured_colors(self) -> list[MeasuredColor | None]:
        """Each object's measured colour, or None if it has none."""
        return self._layout.cache.compute_values("color", self._get_measured_color, self._layout.objects)

    def _get_measured_color(self, scene_object: SceneObject) -> MeasuredColor | None:
        """Return the colour of `scene_object` if it has exactly one colour value and that value is a measurement."""
        attributes = scene_object.attributes.items()
        colors = [
            value
            for name, values in attributes
            if self._ontology.normalize_attribute(name) == "color"
            for value in values
        ]
        return parse_measured_color(colors[0]) if len(colors) == 1 else None

    @cached_property
    def _brightness_index(self) -> SortedIndex:
        return self._layout.cache.compute_sorted_index(
            "brightness", lambda color: color.brightness if color else None, self.measured_colors
        )

    def _compute_outranked(self, index: int, grade: Grade) -> ObjectSet:
        """Return the objects that the object at `index` clearly outranks in `grade`, ignoring enclosures."""
        match grade:
            case "largest" | "smallest":
                return find_outranked_by_size(self._layout, index, larger=grade == "largest")
            case "tallest" | "shortest":
                return find_outranked_by_height(self._layout, index, taller=grade == "tallest")
            case "longest" | "narrowest":
                return find_outranked_by_width(self._layout, index, longer=grade == "longest")
            case "lightest" | "darkest":
                return self._brightness_index.find_beyond(index, CLEAR_BRIGHTNESS_DIFFERENCE, upward=grade == "darkest")
        assert_never(grade)
