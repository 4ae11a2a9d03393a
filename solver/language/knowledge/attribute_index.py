"""The extension of each value of one attribute, for descriptions and parsed texts alike."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache

from solver.language.knowledge.name_index import NameIndex, NameMatch
from solver.language.lexicon.attribute_kinds import UNCERTAIN_VALUE_PREFIX
from solver.language.lexicon.colors import parse_measured_color
from solver.language.lexicon.normalization import CACHE_SIZE
from solver.language.lexicon.ontology import Ontology
from solver.language.lexicon.quantities import Bound, Quantity, convert_quantity, parse_bounds
from solver.language.lexicon.word_lists import load_value_words
from solver.scene.bitset import Extension, ObjectSet

_CONJUNCTION_PATTERN = re.compile(r" and | ?[&+;] ?|, ")
_CODE_CONJUNCTION_PATTERN = re.compile(r" and |, ")


def to_realisable_value(ontology: Ontology, name: str, value: str) -> str | None:
    """Return the value that a description may state for `value` of the attribute `name`, or None if there is none.

    A measured colour gives the name that clearly fits it, if any. A value with `UNCERTAIN_VALUE_PREFIX` gives None.
    A label or a number is neither.
    """
    if ontology.get_attribute_kind(name, value) in ("label", "number"):
        return value
    color = parse_measured_color(value)
    return color.clear_name if color else None if value.lower().startswith(UNCERTAIN_VALUE_PREFIX) else value


class AttributeIndex:
    """The extensions of the values of the attribute `name`.

    `stated_values` pairs each tuple of values with the objects that have it. A tuple has all of an object's values.
    """

    def __init__(
        self, ontology: Ontology, name: str, stated_values: Iterable[tuple[tuple[str, ...], ObjectSet]]
    ) -> None:
        """Index the `stated_values` of the attribute `name`, which `ontology` compares."""
        self._ontology, self._name = ontology, name
        self.objects_with_attribute: ObjectSet = 0
        self._certain_values, self._uncertain_values = _ValueTable(ontology, name), _ValueTable(ontology, name)
        self.objects_by_only_quantity: dict[Quantity, ObjectSet] = defaultdict(int)
        """For each quantity or number, the objects for which it is the attribute's only value."""
        for values, objects in stated_values:
            self.objects_with_attribute |= objects
            for value in values:
                self._add_value(value, objects)
            if len(values) == 1 and (quantity := ontology.get_quantity(name, values[0])):
                self.objects_by_only_quantity[quantity] |= objects

    def compute_extension(self, value: str) -> Extension:
        """Return the extension of `value`. An object without the attribute is neither fitted nor excluded.

        A compound value requires all its parts: "red and white" excludes an object that is only red, whereas "red" does
        not exclude a red and white one. `value` may also be a threshold from `format_bounds`.
        """
        fits, excludes = self.objects_with_attribute, 0
        for part in _split_compound_value(self._ontology, self._name, value):
            certain, possible = self._certain_values.find_objects(part)
            possible |= self._uncertain_values.find_objects(part).possible
            fits, excludes = fits & certain, excludes | self.objects_with_attribute & ~possible
        return Extension(fits, excludes)

    def _add_value(self, value: str, objects: ObjectSet) -> None:
        """Record that `objects` have the stated `value`, which may be uncertain, compound or a measured colour."""
        if self._ontology.get_attribute_kind(self._name, value) in ("label", "number"):
            for part in _split_compound_value(self._ontology, self._name, value):
                self._certain_values.add_value(part, objects)
        elif value.lower().startswith(UNCERTAIN_VALUE_PREFIX):
            self._uncertain_values.add_value(value[len(UNCERTAIN_VALUE_PREFIX) :], objects)
        else:
            for part in _split_compound_value(self._ontology, self._name, value):
                color = parse_measured_color(part)
                for name in color.possible_names if color else [part]:
                    is_certain = not color or name == color.clear_name
                    (self._certain_values if is_certain else self._uncertain_values).add_value(name, objects)


class _ValueTable:
    """The objects that have each non-compound value of the attribute `name`.

    Labels are compared literally, numbers and quantities by magnitude, and all other values through the taxonomy.
    """

    def __init__(self, ontology: Ontology, name: str) -> None:
        """Create an empty table for the attribute `name`."""
        self._ontology, self._name = ontology, name
        self._objects_by_label: dict[str, ObjectSet] = defaultdict(int)
        self._objects_by_quantity: dict[Quantity, ObjectSet] = defaultdict(int)
        self._objects_by_unit: dict[str, ObjectSet] = defaultdict(int)
        self._objects_by_word: dict[str, ObjectSet] = defaultdict(int)
        self._objects_by_truth_value: dict[str, ObjectSet] = defaultdict(int)
        self._numeric_label_objects: ObjectSet = 0

    def add_value(self, value: str, objects: ObjectSet) -> None:
        """Record that `objects` have `value`, in the index for its kind."""
        canonical = self._ontology.normalize_value(self._name, value)
        if quantity := self._ontology.get_quantity(self._name, value):
            self._objects_by_quantity[quantity] |= objects
            self._objects_by_unit[quantity.unit] |= objects
        elif self._ontology.get_attribute_kind(self._name, value) == "label":
            self._objects_by_label[canonical] |= objects
            self._numeric_label_objects |= objects * any(map(str.isdecimal, canonical))
        else:
            self._objects_by_word[canonical] |= objects
        self._objects_by_truth_value[_to_truth_value(canonical)] |= objects

    def find_objects(self, value: str) -> NameMatch:
        """Return the objects that certainly have, and that may have, `value`.

        Values that cannot be compared do not exclude each other. A size of 10 is no evidence against "large", nor is
        `1/2 in` against `12 mm`. `wheels: true` may be `wheels: 4`, and `lid: red` implies a lid.
        """
        if not self._objects_by_truth_value:
            return NameMatch(0, 0)
        ontology = self._ontology
        kind, canonical = ontology.get_attribute_kind(self._name, value), ontology.normalize_value(self._name, value)
        possible = self._objects_by_word.get(_to_truth_value(canonical), 0)
        if quantity := ontology.get_quantity(self._name, value):
            certain, incomparable = self._find_equal_quantities(quantity)
            possible |= incomparable | self._adjective_objects | self._numeric_label_objects * (kind == "quantity")
        elif kind != "label":
            certain, linked = self._word_index.find_objects(canonical)
            possible |= linked | self._objects_by_truth_value.get(canonical, 0)
            possible |= self._find_numeric_objects() if kind != "boolean" and ontology.is_adjective(canonical) else 0
        elif canonical not in self._objects_by_label and (bounds := parse_bounds(value)):
            return self._find_within_bounds(bounds)
        else:
            certain = self._objects_by_label.get(canonical, 0)
            possible |= self._find_numeric_objects(has_unit=True) * any(map(str.isdecimal, canonical))
        return NameMatch(certain, possible | certain)

    def _find_equal_quantities(self, quantity: Quantity) -> tuple[ObjectSet, ObjectSet]:
        """Return the objects that have `quantity` in any unit, and those with a unit that it cannot be converted to."""
        equal = incomparable = 0
        for unit, objects in self._objects_by_unit.items():
            if (magnitude := convert_quantity(quantity, unit)) is None:
                incomparable |= objects
            else:
                equal |= self._objects_by_quantity.get(Quantity(magnitude, unit), 0)
        return equal, incomparable

    def _find_within_bounds(self, bounds: list[Bound]) -> NameMatch:
        """Return the objects with a quantity that meets all `bounds`, and those with a value that may."""
        certain = possible = 0
        for objects in (*self._objects_by_label.values(), *self._objects_by_word.values()):
            possible |= objects
        for quantity, objects in self._objects_by_quantity.items():
            results = [bound.evaluate_quantity(quantity) for bound in bounds]
            certain |= objects * all(results)
            possible |= objects * (False not in results)
        return NameMatch(certain, possible)

    def _find_numeric_objects(self, has_unit: bool = False) -> ObjectSet:
        """Return the objects that have a number or a quantity or, if `has_unit`, a quantity with a unit."""
        numeric_objects = 0
        for unit, objects in self._objects_by_unit.items():
            numeric_objects |= objects if unit or not has_unit else 0
        return numeric_objects

    @cached_property
    def _word_index(self) -> NameIndex:
        return NameIndex(self._ontology.get_value_taxonomy(self._name), self._objects_by_word)

    @cached_property
    def _adjective_objects(self) -> ObjectSet:
        """The objects whose value is an adjective, which no number excludes."""
        adjective_objects = 0
        for word, objects in self._objects_by_word.items():
            adjective_objects |= objects * (word not in ("true", "false") and self._ontology.is_adjective(word))
        return adjective_objects


@lru_cache(CACHE_SIZE)
def _split_compound_value(ontology: Ontology, name: str, value: str) -> list[str]:
    """Return the parts of `value` of the attribute `name`: two for "red and white", and one for "red"."""
    kind = ontology.get_attribute_kind(name, value)
    if kind in ("number", "quantity") or ontology.is_label_attribute(name):
        return [value]
    if kind == "label":
        return [part for part in _CODE_CONJUNCTION_PATTERN.split(value) if part.strip()] or [value]
    normalized = ontology.normalize_value(name, value)
    if normalized in ontology.get_value_taxonomy(name).known_names or parse_measured_color(normalized):
        return [normalized]
    return [part for part in _CONJUNCTION_PATTERN.split(normalized) if part] or [normalized]


def _to_truth_value(canonical_value: str) -> str:
    """Return the Boolean value, "true" or "false", that `canonical_value` may mean."""
    return "false" if canonical_value in load_value_words().possibly_false else "true"
