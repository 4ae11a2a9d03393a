"""Export of a problem to files that the solvers' own command-line tools can run."""

from collections.abc import Callable
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from solver.api.describer import Describer, Target
from solver.backends.derivation import FactBudget, build_derivation_trees
from solver.backends.identifiers import make_entry_label, make_slug
from solver.backends.protocol import Problem, SolverTimeoutError, UnsupportedProblemError
from solver.common import serialization
from solver.common.atomic_write import write_atomically
from solver.common.errors import InputError, format_suggestion_or_choices
from solver.costs.weights import COST_SCALE
lazy from solver.backends.asp import program
lazy from solver.backends.asp.facts import format_facts, iter_tree_facts
lazy from solver.backends.ilp.formulation import Formulation
lazy from solver.backends.ilp.solvers import format_mps
lazy from solver.backends.planner.backend import check_cost_overflow
lazy from solver.backends.planner.task import PlanningTask, read_pddl_domain

_EXPORT_HEADER = "Exported by singleout."
_METRIC_FF_WARNING = (
    "Metric-FF 1.0 ignores costs without -O; for version 2, give -s 3 in its place."
    " The parsers of both fail on many larger exports."
)


def _render_lp(problem: Problem) -> list[str]:
    """Return a one-element list with `problem` as a self-contained answer-set program that shows the chosen entries."""
    roots, objects = build_derivation_trees(problem), problem.grammar.knowledge.things
    # A target that has no root still needs its `slot` fact, which makes the program unsatisfiable.
    slot_facts = [("slot", "object", index) for index in problem.targets]
    batches = FactBudget(problem).iter_batches(chain(slot_facts, iter_tree_facts(roots, problem.type_weights)))
    facts = dict.fromkeys(format_facts([fact]) for batch in batches for fact in batch)
    entries = [(node, entry) for root in roots for node in root.iter_subtree() for entry in node.entries]
    lines = [
        "% The first two figures after `Optimization:` are the cost in ten-thousandths and the size.",
        *map(program.read_encoding, program.BASE_ENCODING_FILES),
        "% ---- The problem",
        *facts,
        "% ---- What each entry says of its referent",
    ]
    for entry_index, (node, entry) in enumerate(entries):
        referent_slug = make_slug(*(objects[index].id for index in node.referents))
        lines.append(f'#show say("{referent_slug}", "{make_entry_label(entry)}") : chosen({entry_index}).')
    return ["\n".join(lines) + "\n"]


def _render_mps(problem: Problem) -> list[str]:
    """Return a one-element list with `problem` as an integer program in MPS format, whose optimum is the cost."""
    formulation = Formulation(problem)
    # MPS readers disagree on the sign of the objective's constant term, so it is a variable fixed at 1.
    formulation.program.add_exactly_one([constant_variable := formulation.program.add_variable("constant")])
    costs = [
        (variable, cost / COST_SCALE)
        for variable, cost in [*formulation.cost_terms, (constant_variable, -formulation.cost_offset)]
    ]
    mps = format_mps(formulation.program, costs, problem)
    return [f"* With the gap set to 0, the least objective is the cost.\n{mps}"]


def _render_pddl(problem: Problem) -> list[str]:
    return [read_pddl_domain(), check_cost_overflow(PlanningTask(problem)).to_pddl()]


def _render_pddl_fluents(problem: Problem) -> list[str]:
    return [read_pddl_domain(fluents=True), PlanningTask(problem).to_pddl()]


class ExportFormat(NamedTuple):
    """An export format. `render_files` returns one text for each of `filename_patterns`.

    In a pattern, {} stands for the scene and target. `command_template` runs the files, with the limitations in
    `warning`.
    """

    render_files: Callable[[Problem], list[str]]
    filename_patterns: tuple[str, ...]
    comment_prefix: str
    command_template: str
    warning: str = ""


EXPORT_FORMATS = {
    "lp": ExportFormat(_render_lp, ("{}.lp",), "%", "clingo {}"),
    "mps": ExportFormat(_render_mps, ("{}.mps",), "*", "highs {}"),
    "pddl": ExportFormat(
        _render_pddl, ("domain.pddl", "{}.pddl"), ";", "fast-downward.py {} {} --search 'astar(blind())'"
    ),
    "pddl-fluents": ExportFormat(
        _render_pddl_fluents, ("domain-fluents.pddl", "{}-fluents.pddl"), ";", "ff -O -o {} -f {}", _METRIC_FF_WARNING
    ),
}


class Exporter:
    """Writes problems to one directory, each under a unique name. It overwrites only files that are exports."""

    def __init__(self, format: str, output_directory: str | Path) -> None:
        """Create an exporter that writes problems to `output_directory` in `format`, a key of `EXPORT_FORMATS`."""
        if format not in EXPORT_FORMATS:
            hint = format_suggestion_or_choices(format, EXPORT_FORMATS)
            raise InputError(f'export: unknown format "{format}"{hint}')
        self.format, self.output_directory = EXPORT_FORMATS[format], Path(output_directory)
        self._stem_counts: dict[str, int] = {}

    def write_problem(self, describer: Describer, target: Target = None) -> list[Path]:
        """Write the files for `target`, and return their paths in the argument order of the solver's command."""
        context, problem, _ = describer.build_problem(target)
        target_ids = [context.knowledge.things[index].id for index in problem.targets]
        try:
            texts = self.format.render_files(problem)
        except UnsupportedProblemError as error:
            raise InputError(f"export: {error}") from None
        except SolverTimeoutError:
            raise InputError(f"export: {describer.scene.id}: the time limit passed; raise it") from None
        stem = self._make_unique_stem(
            f"{make_slug(describer.scene.id) or 'scene'}-{make_slug(*target_ids) or 'target'}"
        )
        paths = [self.output_directory / pattern.format(stem) for pattern in self.format.filename_patterns]
        header = f"{self.format.comment_prefix} {_EXPORT_HEADER}\n".encode()
        with serialization.prefix_errors(self.output_directory):
            self.output_directory.mkdir(parents=True, exist_ok=True)
            for path in paths:
                if path.exists() and not path.read_bytes().startswith(header):
                    raise InputError(f"{path.name} is there and is not an export; move it, or choose another folder")
        write_atomically({path: header + text.encode() for path, text in zip(paths, texts, strict=True)})
        return paths

    def _make_unique_stem(self, requested_stem: str) -> str:
        """Return `requested_stem`, with the suffix -2, -3 and so on if this exporter has already used it."""
        count = self._stem_counts[requested_stem] = self._stem_counts.get(requested_stem, 0) + 1
        return requested_stem if count == 1 else f"{requested_stem}-{count}"


def export(describer: Describer, target: Target, format: str, folder: str | Path) -> list[Path]:
    """Write the problem for `target` to the directory `folder` in one of `EXPORT_FORMATS`, and return the paths.

    For many problems, reuse an `Exporter`, so that no two have the same file name.
    """
    return Exporter(format, folder).write_problem(describer, target)
