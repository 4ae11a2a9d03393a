"""Drawing of one projection of a room: its objects styled by role, the hearer, relation arrows and labels."""

import textwrap
from collections.abc import Sequence
from typing import NamedTuple

from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.transforms import Bbox

from solver.language.knowledge.base import Knowledge
from solver.plotting.label_placement import LabelPlacer
from solver.plotting.projection import Marker, Projection, get_css_color
from solver.plotting.roles import ROLES_BY_PRIORITY, ObjectRole, Role, assign_key_numbers

MAX_LABEL_COUNT = 60
# With more objects than this, labels omit the excluding noun, and only the legend explains the role `other`.
MAX_FULLY_LABELLED_OBJECTS = 8
TEXT_COLOR = "#20242b"
_FONT_SIZE_POINTS = 8.5
_DEFAULT_FILL_COLOR = "#e9e4d8"


class RoleStyle(NamedTuple):
    color: str
    line_width: float
    legend_label: str


# Colors from Okabe and Ito's palette, which color-blind readers can distinguish.
ROLE_STYLES: dict[Role, RoleStyle] = {
    "target": RoleStyle("#009e73", 3.0, "target"),
    "landmark": RoleStyle("#0072b2", 2.4, "landmark"),
    "confusable": RoleStyle("#cc79a7", 2.4, "cannot be told from the target"),
    "rival": RoleStyle("#d55e00", 1.6, "ruled out by these words"),
    "other": RoleStyle("#8a8f98", 0.8, "ruled out by the noun"),
}


def wrap_printable_text(text: str, width: int, max_lines: int) -> str:
    """Wrap `text` to `width` columns and truncate it to `max_lines`.

    Non-printable characters, which SVG cannot contain, are replaced by spaces.
    """
    printable_text = "".join(
        character if character.isprintable() else " " for character in text[: 2 * width * max_lines]
    )
    return textwrap.fill(printable_text, width, max_lines=max_lines, placeholder="\u2026")


class Panel:
    """Draws one projection on `axes`.

    `axes` must have its final position in a 72 dpi figure, so that its pixels are points.
    """

    def __init__(
        self, axes: Axes, projection: Projection, knowledge: Knowledge, object_roles: Sequence[ObjectRole]
    ) -> None:
        """Set the limits, style and caption of `axes` for drawing `projection` of the objects in `knowledge`.

        `object_roles` has the role of each object, by object index.
        """
        self._axes = axes
        self._projection = projection
        self._knowledge = knowledge
        self._object_roles = object_roles
        self._key_numbers = assign_key_numbers(object_roles)
        self._marker_radius = 8.0 if len(object_roles) <= 30 else 5.0 if len(object_roles) <= 300 else 2.0
        self._indices_by_priority = sorted(
            range(len(object_roles)), key=lambda index: ROLES_BY_PRIORITY.index(object_roles[index].role)
        )
        axes.set(xlim=projection.bounds[:2], ylim=projection.bounds[2:], xticks=[], yticks=[], facecolor="#fbfaf7")
        axes.spines[:].set_color("#d5d2ca")
        axes.set_xlabel(projection.caption, color="#666b73", fontsize=_FONT_SIZE_POINTS)

    def draw_scene(self, arrows: Sequence[tuple[int, str, int]], filled: bool) -> None:
        """Draw the objects, the hearer, `arrows` and the labels.

        An arrow is (subject index, label, landmark index). `filled` is false for boxes that are drawn over a
        photograph.
        """
        for role in reversed(ROLES_BY_PRIORITY):
            self._draw_objects(
                [index for index in self._indices_by_priority if self._object_roles[index].role == role], role, filled
            )
        markers = [self._projection.markers[index] for index in self._indices_by_priority[:MAX_LABEL_COUNT]]
        small_boxes = [box for box in map(self._compute_display_box, markers) if max(box.width, box.height) < 70]
        viewer_boxes = [self._compute_display_box(self._projection.viewer)] if self._projection.viewer else []
        placer = LabelPlacer(self._axes.bbox, small_boxes + viewer_boxes, _FONT_SIZE_POINTS)
        if self._projection.viewer:
            self._axes.scatter(*self._projection.viewer[:2], s=170, marker="^", color=TEXT_COLOR, zorder=5)
            self._draw_label(placer, "hearer", viewer_boxes[0], "other")
        for subject, label, landmark in arrows:
            self._draw_arrow(placer, subject, label, landmark)
        for index in self._indices_by_priority[:MAX_LABEL_COUNT]:
            self._draw_label(
                placer,
                self._format_label(index),
                self._compute_display_box(self._projection.markers[index]),
                self._object_roles[index].role,
            )

    def _draw_objects(self, indices: list[int], role: Role, filled: bool) -> None:
        """Draw the objects at `indices` in the style of `role`: a rectangle if it has a size, otherwise a circle."""
        style, markers = ROLE_STYLES[role], self._projection.markers
        fill_color_by_index = {index: get_css_color(self._knowledge, index) or _DEFAULT_FILL_COLOR for index in indices}
        box_indices = [index for index in indices if markers[index].width or markers[index].height]
        outlines = [
            [
                (x + x_sign * width / 2, y + y_sign * height / 2)
                for x_sign, y_sign in ((-1, -1), (-1, 1), (1, 1), (1, -1))
            ]
            for x, y, width, height in (markers[index] for index in box_indices)
        ]
        box_colors = [fill_color_by_index[index] + "70" for index in box_indices] if filled else "none"
        self._axes.add_collection(
            PolyCollection(
                outlines, facecolors=box_colors, edgecolors=style.color, linewidths=style.line_width, zorder=2
            ),
            autolim=False,
        )
        if point_indices := [index for index in indices if not (markers[index].width or markers[index].height)]:
            xs = [markers[index].x for index in point_indices]
            ys = [markers[index].y for index in point_indices]
            colors = [fill_color_by_index[index] for index in point_indices]
            area = (2 * self._marker_radius) ** 2
            self._axes.scatter(
                xs, ys, s=area, c=colors, edgecolors=ROLE_STYLES["other"].color, linewidths=0.8, zorder=3
            )
            if role != "other":
                ring_area = (2 * self._marker_radius + 6) ** 2
                self._axes.scatter(
                    xs, ys, s=ring_area, c="none", edgecolors=style.color, linewidths=style.line_width, zorder=3
                )

    def _draw_arrow(self, placer: LabelPlacer, subject: int, label: str, landmark: int) -> None:
        """Draw an arrow from the object at index `subject` to that at `landmark`, and a non-empty `label` by `placer`.

        The arrow is highlighted if each of the two objects is a target or a landmark of the description.
        """
        start, end = self._projection.markers[subject], self._projection.markers[landmark]
        is_in_description = {self._object_roles[subject].role, self._object_roles[landmark].role} <= {
            "target",
            "landmark",
        }
        color = ROLE_STYLES["landmark" if is_in_description else "other"].color
        gap = self._marker_radius + 5
        arrow_style = {
            "arrowstyle": "-|>",
            "color": color,
            "shrinkA": gap,
            "shrinkB": gap,
            "linewidth": 1.4 if is_in_description else 0.7,
        }
        self._axes.annotate("", end[:2], start[:2], arrowprops=arrow_style, zorder=2)
        if label:
            midpoint = self._axes.transData.transform(((start.x + end.x) / 2, (start.y + end.y) / 2))
            self._draw_label(placer, wrap_printable_text(label, 20, 1), Bbox([midpoint, midpoint]), "other")

    def _format_label(self, index: int) -> str:
        """Return the label of the object at `index`: its name and the words that exclude it, or their key number."""
        scene_object, object_role = self._knowledge.things[index], self._object_roles[index]
        if object_role.role == "rival" and self._key_numbers:
            return str(self._key_numbers[object_role.excluding_words])
        noun = self._knowledge.lexicon.get_noun_forms(scene_object.type).word
        # An id such as lamp2 already contains the noun. A long id, such as a simulator's, is replaced by the noun.
        name = (
            noun
            if len(scene_object.id) > 16
            else scene_object.id
            if noun.split()[-1] in scene_object.id
            else f"{noun} {scene_object.id}"
        )
        lines = [wrap_printable_text(name, 28, 1)]
        if self._knowledge.layout.positioned_objects and not self._knowledge.layout.centers[index]:
            lines.append("(place unknown)")
        if object_role.excluding_words and (
            object_role.role == "rival" or len(self._object_roles) <= MAX_FULLY_LABELLED_OBJECTS
        ):
            lines.append(wrap_printable_text(f"\u00d7 {object_role.excluding_words}", 24, 3))
        return "\n".join(lines)

    def _draw_label(self, placer: LabelPlacer, text: str, anchor_box: Bbox, role: Role) -> None:
        """Draw `text` near `anchor_box`, with a leader line if it is not adjacent.

        A label of the role `other` is omitted if there is no free space.
        """
        if not (label_box := placer.place_label(text, anchor_box, is_required=role != "other")):
            return
        color, to_data = ROLE_STYLES[role].color, self._axes.transData.inverted().transform
        (x, y), (anchor_x, anchor_y) = (to_data(box.get_points().mean(axis=0)) for box in (label_box, anchor_box))
        if not label_box.padded(6).overlaps(anchor_box):
            self._axes.plot([x, anchor_x], [y, anchor_y], color=color, linewidth=0.7, zorder=2.5)
        self._axes.text(
            x,
            y,
            text,
            ha="center",
            va="center",
            fontsize=_FONT_SIZE_POINTS,
            fontweight="bold" if role == "target" else "normal",
            color="#555a62" if role == "other" else TEXT_COLOR,
            bbox={"boxstyle": "round,pad=0.22", "fc": "#ffffffe0", "ec": "none" if role == "other" else color},
            parse_math=False,
            zorder=6 + (role != "other"),
        )

    def _compute_display_box(self, marker: Marker) -> Bbox:
        """Return the padded bounding box of `marker` in display coordinates."""
        corners = [(marker.x + sign * marker.width / 2, marker.y + sign * marker.height / 2) for sign in (-1, 1)]
        return Bbox(self._axes.transData.transform(corners)).padded(1 if marker.width else self._marker_radius + 4)
