"""Results as human-readable text."""

from collections.abc import Iterator

from solver.api.describer import Describer
from solver.api.explanation import Explanation
from solver.api.result import Result
from solver.formats.tsv import escape_unprintable, format_row

_MAX_LISTED_ID_COUNT = 10


def encode_table(describer: Describer | None, results: list[Result]) -> bytes:
    """Encode each of `results` as a tab-separated row of scene, target and text, then its negatives and explanation."""
    lines = []
    for result in results:
        text = str(result) if result.status == "ok" else f"[{result.status}] {result}"
        lines.append(format_row((result.scene, ",".join(result.target), text)) + "\n")
        lines += [
            format_row((result.scene, ",".join(negative.referents), f"[negative] {negative.text}")) + "\n"
            for negative in result.negatives or ()
        ]
        if result.explanation:
            lines += [format_row([line]) + "\n" for line in _format_explanation(result, result.explanation)]
    return "".join(lines).encode()


def encode_descriptions(describer: Describer | None, results: list[Result]) -> bytes:
    """Encode the text of each successful result as a line, with any negatives and explanation indented below it."""
    lines = []
    for result in results:
        if result.status == "ok":
            lines.append(f"{escape_unprintable(str(result))}\n")
        lines += [
            escape_unprintable(f"  {negative.text}: {', '.join(negative.referents) or 'nothing'}") + "\n"
            for negative in result.negatives or ()
        ]
        if result.explanation:
            lines += [f"{escape_unprintable(line)}\n" for line in _format_explanation(result, result.explanation)]
    return "".join(lines).encode()


def _format_explanation(result: Result, explanation: Explanation) -> Iterator[str]:
    """Return the indented lines of `explanation`: what each step rules out, the cost of `result`, and the notes."""
    labels = [
        f"{'  ' * step.depth}{','.join(step.referent)}: {step.words}" if step.depth else step.words
        for step in explanation.steps
    ]
    width = max(map(len, labels), default=0)
    lines = [
        f"{label:{width}}  rules out {_format_id_list(step.rules_out)}"
        for label, step in zip(labels, explanation.steps, strict=True)
    ]
    cost_terms = [f"{name} {_format_number(weight)}" for name, weight in explanation.types.items()]
    cost_terms.append(f"entries {_format_number(explanation.entries)}")
    optimality = "optimal" if result.optimal else "not proved optimal"
    optimality = f"rank {result.rank}" if result.rank and result.rank > 1 else optimality
    lines.append(f"cost {_format_number(result.cost or 0)} ({', '.join(cost_terms)}), size {result.size}, {optimality}")
    if result.probability is not None:
        lines.append(f"modelled probability {result.probability:.3f}")
    return (f"  {line}" for line in (*lines, *explanation.notes))


def _format_id_list(object_ids: tuple[str, ...]) -> str:
    """Join the first `_MAX_LISTED_ID_COUNT` of `object_ids` and count the rest; "nothing more" if there are none."""
    overflow_text = (
        f" and {len(object_ids) - _MAX_LISTED_ID_COUNT:,} more" if len(object_ids) > _MAX_LISTED_ID_COUNT else ""
    )
    return ", ".join(object_ids[:_MAX_LISTED_ID_COUNT]) + overflow_text or "nothing more"


def _format_number(value: float) -> str:
    """Format `value` with at most four decimals and no trailing zeros."""
    return f"{value:.4f}".rstrip("0").rstrip(".")
