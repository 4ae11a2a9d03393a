"""Rendering of study results as plain text, HTML and TSV. User-supplied text is escaped in every format."""

from base64 import b64encode
from collections.abc import Iterator
from html import escape

from solver.formats import tsv
from solver.study.report.bootstrap import Estimate
from solver.study.report.plots import plot_table
from solver.study.report.results import RATING_METRIC, ReportTable, StudyResults

_METRIC_FORMAT_SPECS = {"accuracy": ".1%", "seconds": ".2f", "successfulness": ".3f", RATING_METRIC: ".0f"}
_TSV_COLUMNS = ("table", "system", "subset", "metric", "n", "value", "low", "high")
_STYLESHEET = """
body { max-width: 60rem; margin: 2rem auto; padding: 0 1rem; color: #20242b; font: 1rem/1.5 system-ui, sans-serif; }
div { overflow-x: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.25rem 1.2rem 0.25rem 0; border-bottom: 1px solid #d5d2ca; text-align: left; }
img { max-width: 100%; margin-top: 1rem; }
"""


def render_text(results: StudyResults) -> str:
    """Return `results` as plain text: the summary, each table in aligned columns, and the notes."""
    parts = ["\n".join(map(tsv.escape_unprintable, results.summary))]
    for table in results.tables:
        rows = [[*map(tsv.escape_unprintable, row)] for row in _iter_cell_rows(table)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        parts.append(
            "\n".join([table.title, *("  ".join(map(str.ljust, row, widths, strict=False)).rstrip() for row in rows)])
        )
    return "\n\n".join([*parts, "\n".join(results.notes)])


def render_html(results: StudyResults) -> str:
    """Return `results` as a self-contained HTML document, with the plots embedded."""
    title = f"Report on {escape(tsv.escape_unprintable(results.log_name))}"
    parts = ["<!doctype html>", '<html lang="en">', '<meta charset="utf-8">']
    parts += ['<meta name="viewport" content="width=device-width, initial-scale=1">']
    parts += [f"<title>{title}</title>", f"<style>{_STYLESHEET}</style>", f"<h1>{title}</h1>"]
    parts += [f"<p>{escape(line)}</p>" for line in results.summary]
    for table in results.tables:
        heading, *rows = _iter_cell_rows(table)
        parts += [f"<h2>{table.title}</h2>", "<div><table>", _render_html_row("th", heading)]
        parts += [*(_render_html_row("td", row) for row in rows), "</table></div>"]
        data_url = f"data:image/svg+xml;base64,{b64encode(plot_table(table)).decode()}"
        parts.append(f'<img alt="The values and intervals of the table above" src="{data_url}">')
    parts += ["<h2>Notes</h2>", "<ul>", *(f"<li>{escape(note)}</li>" for note in results.notes), "</ul>", "</html>\n"]
    return "\n".join(parts)


def render_tsv(results: StudyResults) -> str:
    """Return `results` as tab-separated values, with one row per estimate."""
    lines = [tsv.format_row(_TSV_COLUMNS)]
    for table in results.tables:
        for row in table.rows:
            for metric, (value, sample_size, interval) in row.estimates.items():
                numbers = [f"{value:.6g}", *([f"{bound:.6g}" for bound in interval] if interval else ["", ""])]
                lines.append(
                    "\t".join(
                        [tsv.format_row([table.title, row.system, row.subset, metric, str(sample_size)]), *numbers]
                    )
                )
    return "\n".join(lines) + "\n"


def _iter_cell_rows(table: ReportTable) -> Iterator[list[str]]:
    """Yield the formatted cells of each row of `table`, starting with the header row."""
    subset_heading, count_heading = table.subset_heading, "hearers" if RATING_METRIC in table.metrics else "trials"
    yield [*([subset_heading] if subset_heading else []), "system", count_heading, *table.metrics]
    for row in table.rows:
        sign = "+" if table.is_difference_table else ""
        estimate_cells = [
            _format_estimate(row.estimates.get(metric), sign + _METRIC_FORMAT_SPECS[metric]) for metric in table.metrics
        ]
        yield [
            *([row.subset] if subset_heading else []),
            row.system,
            f"{row.estimates[table.metrics[0]].sample_size:,}",
            *estimate_cells,
        ]


def _format_estimate(estimate: Estimate | None, format_spec: str) -> str:
    """Format `estimate` as "value [low, high]", without the brackets if it has no interval, or as "-" if it is None."""
    if estimate is None:
        return "-"
    value, _, interval = estimate
    return f"{value:{format_spec}}" + (
        f" [{', '.join(_format_interval_bound(bound, format_spec) for bound in interval)}]" if interval else ""
    )


def _format_interval_bound(value: float, format_spec: str) -> str:
    """Format `value` with `format_spec`, or with one significant digit if it would be rounded to 0.

    The digit shows whether the interval includes 0.
    """
    text, is_percentage = f"{value:{format_spec}}", format_spec.endswith("%")
    if value == 0 or text.strip("+-0.%"):
        return text
    return f"{value * 100 if is_percentage else value:+.1g}{'%' * is_percentage}"


def _render_html_row(tag: str, cells: list[str]) -> str:
    return f"<tr>{''.join(f'<{tag}>{escape(cell)}</{tag}>' for cell in cells)}</tr>"
