"""The rows and columns that the objects of one category form."""

from functools import cached_property

from solver.language.syntax.description import RowName
from solver.scene.bitset import Extension, ObjectSet, iter_indices, make_bitset
from solver.scene.geometry.groups import find_groups, may_be_at_same_depth
from solver.scene.geometry.reference_frame import AXIS_BY_DIRECTION, OPPOSITE_DIRECTION, Direction, ReferenceFrame

# For each row or column name, the directions that it is counted from and its index from each. Index 1 needs three rows.
_ROW_POSITIONS: dict[RowName, list[tuple[Direction, int]]] = {name: [(name, 0)] for name in AXIS_BY_DIRECTION}
_ROW_POSITIONS |= {"middle": [("top", 1), ("front", 1)], "central": [("left", 1)]}
_AXIS_START_DIRECTIONS: tuple[Direction, ...] = ("left", "front", "top")
_MIN_GRID_SIZE = 4


class CategoryGrids:
    """The grids among `same_type_objects`, the objects of one type.

    `same_category_objects` are all that the type's noun may refer to. No grid contains one of `uncertain_objects`.
    """

    def __init__(
        self,
        frame: ReferenceFrame,
        same_type_objects: ObjectSet,
        same_category_objects: ObjectSet,
        uncertain_objects: ObjectSet,
    ) -> None:
        """Prepare the rows and columns of one type's objects, as seen in `frame`."""
        self._frame, self._layout = frame, frame.layout
        self._same_type_objects = same_type_objects
        self._same_category_objects = same_category_objects
        self._uncertain_objects = uncertain_objects
        self._extension_cache: dict[RowName, Extension] = {}

    @property
    def possible_members(self) -> ObjectSet:
        """The objects that may be in a row or column."""
        return self._same_type_objects if self._upper_and_lower_rows else sum(self._grids)

    def get_extension(self, name: RowName) -> Extension:
        """Return the extension of the row or column `name`. It excludes the other members of each grid that has it."""
        if self._upper_and_lower_rows and name in ("top", "bottom"):
            return Extension(*(self._upper_and_lower_rows if name == "top" else self._upper_and_lower_rows[::-1]))
        if name not in self._extension_cache:
            fits = grid_members = 0
            for grid in self._grids:
                for direction, row_index in _ROW_POSITIONS[name]:
                    rows = self._split_into_rows(grid, direction)
                    if rows and (row_index == 0 or len(rows) == 3) and self._is_line(rows[row_index], direction):
                        fits, grid_members = fits | rows[row_index], grid_members | grid
            self._extension_cache[name] = Extension(fits, grid_members & ~fits)
        return self._extension_cache[name]

    @cached_property
    def _grids(self) -> list[ObjectSet]:
        """The groups that may be grids, such as the drawers of a chest, the burners of a hob or a bank of lockers."""
        groups = (
            find_groups(self._layout, self._same_category_objects)
            if self._same_type_objects.bit_count() >= _MIN_GRID_SIZE
            else []
        )
        certain_groups = [
            group for group in groups if group.bit_count() >= _MIN_GRID_SIZE and not group & self._uncertain_objects
        ]
        return [group for group in certain_groups if may_be_at_same_depth(self._layout, group)]

    @cached_property
    def _upper_and_lower_rows(self) -> tuple[ObjectSet, ObjectSet] | None:
        """The upper and the lower row if the objects form exactly those two, along any number of walls; else None."""
        layout, objects = self._layout, self._same_type_objects
        are_heights_known = (
            not objects & (self._uncertain_objects | ~layout.areas.measured_objects)
            and "top" in self._frame.discriminating_directions
        )
        if layout.kind.is_image or objects.bit_count() < _MIN_GRID_SIZE or not are_heights_known:
            return None
        lower = make_bitset(
            index for index in iter_indices(objects) if not objects & layout.find_on_other_level(index, upward=False)
        )
        upper = objects ^ lower
        is_split = all(not upper & ~layout.find_on_other_level(index, upward=True) for index in iter_indices(lower))
        is_level = not any(upper & layout.find_on_other_level(index, upward=True) for index in iter_indices(upper))
        are_contiguous = all(0 < 2 * len(find_groups(layout, row)) <= row.bit_count() for row in (upper, lower))
        return (upper, lower) if is_split and is_level and are_contiguous else None

    def _split_into_rows(self, grid: ObjectSet, direction: Direction) -> list[ObjectSet]:
        """Return the rows of `grid`, starting from the side `direction`.

        Return [] unless there are several rows and each clearly leads all the later ones.
        """
        frame, rows = self._frame, []
        while grid:
            row = frame.find_leaders(direction, grid, 1)
            grid &= ~row
            if not row or any(grid & ~frame.find_trailing_objects(direction, index) for index in iter_indices(row)):
                return []
            rows.append(row)
        return rows if len(rows) > 1 else []

    def _is_line(self, row: ObjectSet, direction: Direction) -> bool:
        """Return whether `row` has several objects that are level in `direction` and aligned along another axis."""
        frame = self._frame
        return (
            row.bit_count() > 1
            and not any(
                row & frame.find_trailing_objects(OPPOSITE_DIRECTION[direction], index, 0.5)
                for index in iter_indices(row)
            )
            and any(
                frame.is_row(row, row_direction)
                for row_direction in _AXIS_START_DIRECTIONS
                if AXIS_BY_DIRECTION[row_direction] != AXIS_BY_DIRECTION[direction]
            )
        )
