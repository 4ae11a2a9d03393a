"""Formats an experiment's report as Markdown."""

from collections.abc import Iterator, Sequence

from solver.experiments.config import ExperimentConfig
from solver.experiments.statistics import ConfidenceInterval, ScoreEstimate, SystemDifference


def format_report(
    config: ExperimentConfig,
    estimates: Sequence[ScoreEstimate],
    differences: Sequence[SystemDifference],
    remarks: Sequence[str],
    plots: Sequence[str] = (),
) -> str:
    """Return the Markdown report: `remarks`, a table of `estimates` for each subset, and a table of `differences`.

    `plots` are the file names of the images to embed.
    """
    blocks = [f"# {config.title or config.kind}", config.about.strip(), "\n".join(f"- {remark}" for remark in remarks)]
    for subset in dict.fromkeys(estimate.score.subset for estimate in estimates):
        subset_estimates = [estimate for estimate in estimates if estimate.score.subset == subset]
        blocks += [f"## Subset {subset}", _format_markdown_table(list(_iter_score_rows(config, subset_estimates)))]
    if differences:
        rows = [["difference", "subset", "metric", "value", "p", "p if trials were independent"]]
        for difference in differences:
            p_values = _format_p_value(difference.p), f"{_format_p_value(difference.p_independent)} ({difference.test})"
            value = f"{difference.value:+.3f}{_format_interval(difference.interval)}"
            rows.append(
                [
                    f"{difference.system} less {difference.against}",
                    difference.subset,
                    difference.metric,
                    value,
                    *p_values,
                ]
            )
        blocks += ["## Differences", _format_markdown_table(rows)]
    blocks.append(
        f"Brackets hold 95% intervals, from {config.resamples:,} resamples of whole units, such as speakers."
        + (" The column p comes from the same resamples." if differences else "")
    )
    if plots:
        blocks += ["## Plots", *(f"![{name}]({name})" for name in plots)]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _iter_score_rows(config: ExperimentConfig, estimates: Sequence[ScoreEstimate]) -> Iterator[list[str]]:
    """Yield the header row, then a table row for each of `estimates` in the metric order of `config`."""
    yield ["metric", "system", "value", "n", "units", *(["published"] if config.published else [])]
    metrics = list(dict.fromkeys([*config.metrics, *(estimate.score.metric for estimate in estimates)]))
    for score, interval, unit_counts in sorted(estimates, key=lambda estimate: metrics.index(estimate.score.metric)):
        published = config.published.get(score.system, {}).get(score.subset, {}).get(score.metric)
        published_cells = ["" if published is None else f"{published:.3f}"] if config.published else []
        counts = str(score.n), " x ".join(map(str, unit_counts))
        yield [score.metric, score.system, f"{score.value:.3f}{_format_interval(interval)}", *counts, *published_cells]


def _format_p_value(p_value: float | None) -> str:
    return "-" if p_value is None else "< 0.001" if p_value < 0.001 else f"{p_value:.3f}"


def _format_interval(interval: ConfidenceInterval) -> str:
    return f" [{interval[0]:.3f}, {interval[1]:.3f}]" if interval else ""


def _format_markdown_table(rows: list[list[str]]) -> str:
    """Return `rows` as a Markdown table with aligned columns. The first row is the header."""
    rows = [[cell.replace("|", r"\|") for cell in row] for row in rows]
    widths = [max(3, *map(len, column)) for column in zip(*rows, strict=True)]
    lines = [rows[0], ["-" * width for width in widths], *rows[1:]]
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths, strict=False))} |" for line in lines)
