"""The figure for a description: its text as the title, one or two views of the room, and a legend."""

import io
import warnings
from pathlib import Path

import matplotlib
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from solver.common.atomic_write import write_atomically
from solver.common.errors import InputError
from solver.language.knowledge.base import Knowledge
from solver.language.lexicon.normalization import separate_words
from solver.language.syntax.description import (
    Extreme,
    Ordinal,
    Relation,
    get_landmarks,
    get_top_level_phrases,
    iter_phrases,
)
from solver.plotting.panel import ROLE_STYLES, TEXT_COLOR, Panel, wrap_printable_text
from solver.plotting.projection import Bounds, Projection, project_front_view, project_main_view
from solver.plotting.roles import ObjectRole, PlotSubject, assign_key_numbers, assign_object_roles
from solver.vision.image_io import load_scene_image

PLOT_FORMATS = ("svg", "png", "pdf")
MAX_ARROW_COUNT = 30
_FIGURE_WIDTH_POINTS = 580
_BORDER_POINTS = 14
_CAPTION_HEIGHT_POINTS = 24
_LEGEND_HEIGHT_POINTS = 26
_TITLE_LINE_POINTS = 19
_KEY_LINE_POINTS = 13
# The keys of the directions and relations that depend on height.
_VERTICAL_TERMS = frozenset({"top", "bottom", "above", "below", "on", "under"})


def build_figure(subject: PlotSubject, image: str | Path | None = None) -> Figure:
    """Return the figure for `subject`.

    `image` is the photograph to draw under the scene's boxes, or a directory that contains it.
    """
    knowledge, object_roles = subject.interpreter.knowledge, assign_object_roles(subject)
    target_index = knowledge.index_by_id[subject.target_ids[0]]
    projections = [project_main_view(knowledge, target_index)]
    if _needs_front_view(knowledge, subject, projections[0], object_roles):
        projections.append(project_front_view(knowledge, target_index))
    pixels, (width, height) = load_scene_image(knowledge.scene, image) if image else (None, (0, 0))
    if pixels:
        projections[0] = projections[0]._replace(bounds=Bounds(0, width, -height, 0))

    title = wrap_printable_text(subject.title, 66, 5)
    panel_sizes = [
        _compute_panel_size(projection.bounds, 440 if len(projections) == 1 else 340) for projection in projections
    ]
    title_height = 2 * _BORDER_POINTS + _TITLE_LINE_POINTS * (title.count("\n") + 1)
    key_lines = [
        wrap_printable_text(f"{key_number}  \u00d7 {words}", 100, 1)
        for words, key_number in assign_key_numbers(object_roles).items()
    ]
    figure_height = (
        title_height
        + sum(size[1] + _CAPTION_HEIGHT_POINTS for size in panel_sizes)
        + _KEY_LINE_POINTS * len(key_lines)
        + _LEGEND_HEIGHT_POINTS
    )
    figure = Figure(figsize=(_FIGURE_WIDTH_POINTS / 72, figure_height / 72), dpi=72, facecolor="white")
    figure.text(
        0.5,
        1 - _BORDER_POINTS / figure_height,
        title,
        ha="center",
        va="top",
        fontsize=14,
        color=TEXT_COLOR,
        parse_math=False,
    )
    top = figure_height - title_height
    for projection, (panel_width, panel_height) in zip(projections, panel_sizes, strict=True):
        axes = figure.add_axes(
            (
                (1 - panel_width / _FIGURE_WIDTH_POINTS) / 2,
                (top - panel_height) / figure_height,
                panel_width / _FIGURE_WIDTH_POINTS,
                panel_height / figure_height,
            )
        )
        if pixels:
            axes.imshow(pixels, extent=projection.bounds, aspect="auto")
        Panel(axes, projection, knowledge, object_roles).draw_scene(
            _list_relation_arrows(knowledge, subject), filled=not pixels
        )
        top -= panel_height + _CAPTION_HEIGHT_POINTS
    figure.text(
        0.5, top / figure_height, "\n".join(key_lines), ha="center", va="top", ma="left", fontsize=9.5, parse_math=False
    )
    _add_legend(figure, object_roles, has_description=subject.description is not None)
    return figure


def render_figure(figure: Figure, format: str) -> bytes:
    """Return `figure` as a file in `format`. The output is deterministic, and SVG keeps text as text elements."""
    stream = io.BytesIO()
    undated_metadata = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}.get(format)
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "singleout"}), warnings.catch_warnings():
        if format == "svg":
            # The SVG viewer renders the text with its own fonts, so a glyph that matplotlib lacks does not matter.
            warnings.filterwarnings("ignore", "Glyph .* missing from")
        figure.savefig(stream, format=format, dpi=144, metadata=undated_metadata)
    return stream.getvalue()


def get_plot_format(path: str | Path) -> str:
    """Return the format that the suffix of `path` names. Raise `InputError` if it is not in `PLOT_FORMATS`."""
    if (format := Path(path).suffix.lower().removeprefix(".")) not in PLOT_FORMATS:
        raise InputError(
            f"{path}: a picture's name must end in {', '.join(f'.{extension}' for extension in PLOT_FORMATS)}"
        )
    return format


def save_figure(figure: Figure, path: str | Path) -> None:
    """Write `figure` atomically to `path`, in the format of its suffix."""
    write_atomically({Path(path): render_figure(figure, get_plot_format(path))})


def _compute_panel_size(bounds: Bounds, max_height: float) -> tuple[float, float]:
    """Return the largest size in points with the aspect ratio of `bounds` that fits the figure and `max_height`."""
    width, height = bounds.right - bounds.left, bounds.top - bounds.bottom
    scale = min((_FIGURE_WIDTH_POINTS - 2 * _BORDER_POINTS) / width, max_height / height)
    return width * scale, height * scale


def _needs_front_view(
    knowledge: Knowledge, subject: PlotSubject, top_view: Projection, object_roles: list[ObjectRole]
) -> bool:
    """Return whether the description depends on height, or a distractor coincides with the target in `top_view`.

    Always False for an image, and where height distinguishes no objects.
    """
    if knowledge.layout.kind.is_image or "top" not in knowledge.frame.discriminating_directions:
        return False
    for top_level_phrase in get_top_level_phrases(subject.description) if subject.description else ():
        for modifier in (modifier for phrase, _ in iter_phrases(top_level_phrase) for modifier in phrase.modifiers):
            if isinstance(modifier, Extreme | Ordinal) and modifier.direction in _VERTICAL_TERMS:
                return True
            if isinstance(modifier, Relation) and modifier.name in _VERTICAL_TERMS:
                return True
    target_marker = top_view.markers[knowledge.index_by_id[subject.target_ids[0]]]
    margin = knowledge.layout.margin
    return any(
        object_role.role in ("rival", "confusable")
        and max(abs(marker.x - target_marker.x), abs(marker.y - target_marker.y)) < margin
        for marker, object_role in zip(top_view.markers, object_roles, strict=True)
    )


def _list_relation_arrows(knowledge: Knowledge, subject: PlotSubject) -> list[tuple[int, str, int]]:
    """Return the arrows to draw, as (subject index, label, landmark index).

    They lead from each phrase's referents to its landmarks, without labels. In a scene with no positions and at most
    `MAX_ARROW_COUNT` relations, they are all the asserted relations and containments instead.
    """
    index_by_id, asserted_relations = knowledge.index_by_id, knowledge.scene.relations
    if not knowledge.layout.positioned_objects and len(asserted_relations) <= MAX_ARROW_COUNT:
        containments = [
            (scene_object.id, "in", scene_object.inside) for scene_object in knowledge.things if scene_object.inside
        ]
        return [
            (index_by_id[subject_id], separate_words(relation_name), index_by_id[landmark_id])
            for subject_id, relation_name, landmark_id in (*asserted_relations, *containments)
            if subject_id in index_by_id and landmark_id in index_by_id
        ]
    return [
        (index_by_id[subject_id], "", index_by_id[landmark.referent[0]])
        for top_level_phrase in (get_top_level_phrases(subject.description) if subject.description else ())
        for phrase, _ in iter_phrases(top_level_phrase)
        for modifier in phrase.modifiers
        for landmark in get_landmarks(modifier)
        for subject_id in phrase.referent
    ]


def _add_legend(figure: Figure, object_roles: list[ObjectRole], has_description: bool) -> None:
    """Add a legend of the roles in `object_roles` to `figure`. The role `other` is listed only if `has_description`."""
    used_roles = {object_role.role for object_role in object_roles} - (set() if has_description else {"other"})
    handles = [
        Line2D(
            [], [], marker="o", ls="", ms=9, mfc="none", mec=style.color, mew=style.line_width, label=style.legend_label
        )
        for role, style in ROLE_STYLES.items()
        if role in used_roles
    ]
    figure.legend(
        handles=handles, loc="lower center", ncols=len(handles), frameon=False, fontsize=8.5, handletextpad=0.2
    )
