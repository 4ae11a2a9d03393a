"""Label placement that avoids overlaps with other labels and with the important objects."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

lazy from matplotlib.transforms import Bbox

# The estimated width of a character and the height of a line, as multiples of the font size.
_CHARACTER_WIDTH_EM = 0.62
_LINE_HEIGHT_EM = 1.25
_DIRECTIONS = ((0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1))

type Point = tuple[float, float]
type Size = tuple[float, float]


class LabelLayout(NamedTuple):
    """The size and the candidate positions of a label, in any unit of length and independent of the renderer.

    `measure_line` returns the width of a line of text. `padding` is added once to the label's width and height.
    `directions` are in order of preference; a component of 1 or -1 puts the label clear of its object on that axis.
    """

    measure_line: Callable[[str], float]
    line_height: float
    padding: Size
    directions: Sequence[Point]

    def compute_size(self, lines: Sequence[str]) -> Size:
        """Return the width and height of a label with `lines`, including the padding."""
        return max(map(self.measure_line, lines)) + self.padding[0], self.line_height * len(lines) + self.padding[1]

    def iter_centers(self, label_size: Size, object_center: Point, object_size: Size, gap: float) -> Iterator[Point]:
        """Yield, for each of `directions`, the center of a label at a distance of `gap` from the object's box."""
        x_offset = (object_size[0] + label_size[0]) / 2 + gap
        y_offset = (object_size[1] + label_size[1]) / 2 + gap
        for x_factor, y_factor in self.directions:
            yield object_center[0] + x_factor * x_offset, object_center[1] + y_factor * y_offset


class LabelPlacer:
    """Places labels greedily within `area`, avoiding `obstacles` and previous labels. All lengths are in points."""

    def __init__(self, area: Bbox, obstacles: Iterable[Bbox], font_size: float) -> None:
        """Create a placer for labels of `font_size` that lie inside `area` and avoid `obstacles`, all in points."""
        self._area, self._occupied_boxes = area, list(obstacles)
        self._layout = LabelLayout(
            lambda line: _CHARACTER_WIDTH_EM * font_size * len(line), _LINE_HEIGHT_EM * font_size, (5, 4), _DIRECTIONS
        )

    def place_label(self, text: str, anchor_box: Bbox, is_required: bool) -> Bbox | None:
        """Reserve and return the free box for `text` that is nearest to `anchor_box`.

        If no box is free, return the one with the fewest overlaps if `is_required`, and otherwise None.
        """
        width, height = self._layout.compute_size(text.split("\n"))
        candidate_boxes = list(
            self._iter_candidate_boxes(width, height, anchor_box, (3, 16, 34, 58, 90) if is_required else (3,))
        )
        best_box = min(
            candidate_boxes, key=lambda box: box.count_overlaps(self._occupied_boxes) + 2 * self._is_out_of_bounds(box)
        )
        if not is_required and (best_box.count_overlaps(self._occupied_boxes) or self._is_out_of_bounds(best_box)):
            return None
        self._occupied_boxes.append(best_box)
        return best_box

    def _is_out_of_bounds(self, box: Bbox) -> bool:
        return not (self._area.contains(box.x0, box.y0) and self._area.contains(box.x1, box.y1))

    def _iter_candidate_boxes(
        self, width: float, height: float, anchor_box: Bbox, gaps: Iterable[float]
    ) -> Iterator[Bbox]:
        """Yield label boxes around `anchor_box` at each of `gaps`, and inside its top edge if it is large enough."""
        x, y = (anchor_box.x0 + anchor_box.x1) / 2, (anchor_box.y0 + anchor_box.y1) / 2
        for gap in gaps:
            for center_x, center_y in self._layout.iter_centers(
                (width, height), (x, y), (anchor_box.width, anchor_box.height), gap
            ):
                yield Bbox.from_bounds(center_x - width / 2, center_y - height / 2, width, height)
            if anchor_box.width > width and anchor_box.height > 2 * height:
                yield Bbox.from_bounds(x - width / 2, anchor_box.y1 - height - 2, width, height)
