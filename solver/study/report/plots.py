"""Plots of report tables."""

from matplotlib.figure import Figure

from solver.plotting.drawing import render_figure
from solver.plotting.panel import wrap_printable_text
from solver.study.report.results import ReportTable
from solver.study.settings import ALL_LABEL

_LABEL_WIDTH_INCHES, _PANEL_WIDTH_INCHES, _VERTICAL_MARGIN_INCHES, _ROW_HEIGHT_INCHES = 2.6, 2.2, 0.8, 0.3
_MAX_LABEL_LENGTH = 44


def plot_table(table: ReportTable) -> bytes:
    """Return an SVG plot of `table`, with a panel per metric that shows each row's value and interval."""
    rows, metrics = table.rows, table.metrics
    figure = Figure(
        figsize=(
            _LABEL_WIDTH_INCHES + _PANEL_WIDTH_INCHES * max(len(metrics), 2),
            _VERTICAL_MARGIN_INCHES + _ROW_HEIGHT_INCHES * len(rows),
        ),
        layout="constrained",
    )
    panels = figure.subplots(1, len(metrics), sharey=True, squeeze=False)[0]
    systems = dict.fromkeys(row.system for row in rows if row.system != ALL_LABEL)
    colors = {system: f"C{index}" for index, system in enumerate(systems)}
    for axes, metric in zip(panels, metrics, strict=True):
        for row_index, row in enumerate(rows):
            if estimate := row.estimates.get(metric):
                color = colors.get(row.system, "black")
                axes.plot(estimate.value, row_index, "o", color=color)
                if estimate.interval:
                    axes.hlines(row_index, *estimate.interval, color=color)
        if table.is_difference_table:
            axes.axvline(0, color="black", linewidth=0.8)
        axes.set_xlabel(metric)
        axes.grid(axis="x", alpha=0.3)
    labels = [wrap_printable_text(row.system, _MAX_LABEL_LENGTH, 1) for row in rows]
    if table.subset_heading:
        labels = [
            f"{wrap_printable_text(row.subset, _MAX_LABEL_LENGTH // 2, 1)}: {label}"
            for row, label in zip(rows, labels, strict=True)
        ]
    panels[0].set_yticks(range(len(rows)), labels, parse_math=False)
    panels[0].set_ylim(len(rows) - 0.5, -0.5)
    return render_figure(figure, "svg")
