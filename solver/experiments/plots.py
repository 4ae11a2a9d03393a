"""Plots one metric: each system's value and confidence interval, with the published value."""

import io
from collections.abc import Sequence

import matplotlib
from matplotlib.figure import Figure

from solver.experiments.config import ExperimentConfig
from solver.experiments.statistics import ScoreEstimate


def plot_metric(config: ExperimentConfig, metric: str, estimates: Sequence[ScoreEstimate]) -> bytes:
    """Return an SVG plot of the `estimates` of `metric`. Equal input gives identical bytes."""
    with matplotlib.rc_context({"svg.hashsalt": "singleout", "svg.fonttype": "none", "text.parse_math": False}):
        figure = Figure(figsize=(7, 1.4 + 0.28 * len(estimates)), layout="constrained")
        axes = figure.subplots()
        subsets = list(dict.fromkeys(estimate.score.subset for estimate in estimates))
        sorted_estimates = sorted(estimates, key=lambda estimate: subsets.index(estimate.score.subset))
        legend_handles = {}
        for row_index, (score, interval, _) in enumerate(sorted_estimates):
            if interval:
                axes.hlines(row_index, *interval, color="C0")
            (legend_handles["measured, with 95% interval"],) = axes.plot(score.value, row_index, "o", color="C0")
            if (published := config.published.get(score.system, {}).get(score.subset, {}).get(metric)) is not None:
                (legend_handles["published"],) = axes.plot(published, row_index, "x", color="C3")
        labels = [score.system + (f", {score.subset}" if len(subsets) > 1 else "") for score, *_ in sorted_estimates]
        axes.set_yticks(range(len(labels)), labels)
        axes.set(ylim=(len(labels) - 0.5, -0.5), xlabel=metric)
        axes.grid(axis="x", alpha=0.3)
        figure.suptitle(config.title or config.kind, fontsize="medium")
        figure.legend(legend_handles.values(), legend_handles, loc="outside lower center", ncols=2, frameon=False)
        buffer = io.BytesIO()
        figure.savefig(buffer, format="svg", metadata={"Date": None})
    return buffer.getvalue()
