"""Runs an experiment and writes its results."""

from pathlib import Path
from typing import NamedTuple

import msgspec
import yaml

from solver.common import input_guard, serialization
from solver.common.atomic_write import check_writable, write_atomically
from solver.experiments.config import ExperimentConfig, import_experiment_module, load_config
from solver.experiments.context import ExperimentContext, ResultRow, Score
from solver.experiments.plots import plot_metric
from solver.experiments.report import format_report
from solver.experiments.statistics import MetricObservations, ScoreEstimate, SystemDifference
from solver.learning.provenance import compute_source_checksums, get_package_versions


class ExperimentResults(NamedTuple):
    """The results of one experiment. `summary` is the Markdown report without its plots."""

    scores: list[Score]
    differences: list[SystemDifference]
    rows: list[ResultRow]
    summary: str


@input_guard.open_input_scope()
def run_experiment(
    config: ExperimentConfig | str | Path,
    data: str | Path = "data",
    out: str | Path | None = None,
    quiet: bool = False,
    jobs: int = 1,
) -> ExperimentResults:
    """Run the experiment `config` on the corpora in the directory `data`, and return its results.

    `config` is a loaded config, a built-in name or a path. If `out` is given, the results are also written to that
    directory: only after all are computed, and results.json last. `quiet` hides the progress bars.

    The folds of a corpus experiment run in `jobs` processes, or on every core for 0. The results do not depend on
    `jobs`.
    """
    settings = config if isinstance(config, ExperimentConfig) else load_config(config)
    if out is not None:
        with serialization.prefix_errors(out):
            Path(out).mkdir(parents=True, exist_ok=True)
        check_writable(Path(out, "config.yaml"))
    context = ExperimentContext(Path(data), quiet, jobs)
    outputs = list(import_experiment_module(settings.kind).evaluate_systems(settings, context))
    rows = [output for output in outputs if isinstance(output, ResultRow)]
    observations = MetricObservations(rows, settings)
    estimates = [
        *observations.iter_estimates(),
        *(ScoreEstimate(output) for output in outputs if isinstance(output, Score)),
    ]
    differences = list(observations.iter_differences())
    scores = [estimate.score for estimate in estimates]
    if out is not None:
        plots = {
            f"{metric}.svg": plot_metric(settings, metric, metric_estimates)
            for metric in settings.metrics
            if (metric_estimates := [estimate for estimate in estimates if estimate.score.metric == metric])
        }
        files = plots | {
            "items.jsonl": msgspec.json.Encoder().encode_lines(rows),
            "config.yaml": _format_resolved_config(settings, context).encode(),
            "intervals.json": _encode_json(
                [
                    msgspec.structs.asdict(score) | {"interval": interval, "units": unit_counts}
                    for score, interval, unit_counts in estimates
                ]
            ),
            "differences.json": _encode_json(differences),
            "report.md": format_report(settings, estimates, differences, context.remarks, list(plots)).encode(),
            "results.json": _encode_json(scores),
        }
        for name in files:
            check_writable(Path(out, name))
        write_atomically({Path(out, name): content for name, content in files.items()})
    return ExperimentResults(
        scores, differences, rows, format_report(settings, estimates, differences, context.remarks)
    )


def _format_resolved_config(settings: ExperimentConfig, context: ExperimentContext) -> str:
    """Return `settings` as YAML with every default filled in.

    The result must be a runnable config, so the package versions and data checksums are written as comments.
    """
    versions = get_package_versions("clingo", "numpy", "scipy", "scikit-learn", "rapidfuzz", "sacrebleu")
    provenance_yaml = yaml.safe_dump(
        {"versions": versions, "data": compute_source_checksums(context.input_paths)}, sort_keys=False
    )
    document = msgspec.json.decode(msgspec.json.encode(settings))
    config_yaml = yaml.safe_dump(document, sort_keys=False, allow_unicode=True, width=116, default_flow_style=None)
    return "".join(f"# {line}\n" for line in provenance_yaml.splitlines()) + config_yaml


def _encode_json(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value), indent=1) + b"\n"
