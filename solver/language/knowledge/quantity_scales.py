"""The order of a domain's objects by one numeric attribute."""

from collections import Counter
from collections.abc import Mapping

from solver.language.lexicon.quantities import Quantity, convert_quantity
from solver.scene.bitset import ObjectSet, SortedIndex, iter_indices


class QuantityScale:
    """The quantities in `objects_by_quantity`, converted to their most frequent `unit`.

    `magnitudes` has an item for each of `object_count` objects. It is None for one without a convertible quantity.
    `objects` are all the others.
    """

    def __init__(self, objects_by_quantity: Mapping[Quantity, ObjectSet], object_count: int) -> None:
        """Convert and sort the quantities in `objects_by_quantity`, which must not be empty."""
        self.unit = Counter(quantity.unit for quantity in objects_by_quantity).most_common(1)[0][0]
        self.magnitudes: list[float | None] = [None] * object_count
        self.objects: ObjectSet = 0
        for quantity, objects in objects_by_quantity.items():
            if (magnitude := convert_quantity(quantity, self.unit)) is not None:
                self.objects |= objects
                for index in iter_indices(objects):
                    self.magnitudes[index] = magnitude
        self._sorted_index = SortedIndex(self.magnitudes)

    def find_outranked(self, index: int, is_highest: bool) -> ObjectSet:
        """Return the objects whose magnitude is below that of the object at `index`, or above unless `is_highest`."""
        if (magnitude := self.magnitudes[index]) is None:
            return 0
        return self._sorted_index.find_below(magnitude) if is_highest else self._sorted_index.find_above(magnitude)
