"""The `check` command."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterable, Sequence

from solver.api.check import Check
from solver.api.comprehension.candidate_ranking import RankedReferent, WordContribution
from solver.api.speaker import Speaker
from solver.batch.check_file import CheckJob, SceneIndex
from solver.batch.target_filter import apply_scene_overrides
from solver.cli import options
from solver.cli.stderr import print_to_stderr
from solver.common.errors import InputError
from solver.common.gc_tuning import reduce_gc_frequency
from solver.formats.scenes.loader import decode_argument, read_records
from solver.formats.scenes.source import InvalidRecord
from solver.formats.tsv import escape_unprintable, format_row
from solver.formats.utterance_file import UtteranceRow

_MAX_SHOWN_PARSE_COUNT = 8
_MIN_SHOWN_PROBABILITY = 0.1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the arguments of `check` to `parser`."""
    parser.usage = "%(prog)s SCENE (TEXT | --file TEXTS) [--target ID] [options]"
    parser.add_argument("scenes", metavar="SCENE", help="a file, a folder, or - for standard input")
    parser.add_argument(
        "text", nargs="*", type=decode_argument, metavar="TEXT", help='such as "the red button on the left"'
    )
    parser.add_argument("--file", metavar="TEXTS", help="descriptions as JSON Lines, CSV, TSV, or one to a line")
    parser.add_argument(
        "--target", action="append", type=decode_argument, metavar="ID", help="what the text should fit"
    )
    parser.add_argument("--json", action="store_true", help="one JSON object a line")
    parser.add_argument("--explain", action="store_true", help="show how each part of the text weighed")
    parser.add_argument("--listener", default="default", metavar="NAME|FILE", help="the model of what is likely meant")
    parser.add_argument(
        "-j", "--jobs", type=int, default=1, metavar="N", help="processes; 0 for every core (default 1)"
    )
    options.add_scene_arguments(parser)
    options.add_speaker_arguments(parser)


def run_command(arguments: argparse.Namespace) -> int:
    """Check the text or the file of texts, and return the exit status.

    The status is 0 if every verdict is "unique", 2 if a row of the file is invalid, and otherwise 1.
    """
    if bool(arguments.text) == (arguments.file is not None):
        raise InputError("give either a text in quotes or --file")
    if arguments.scenes == arguments.file == "-":
        raise InputError("the scenes and the texts cannot both come from standard input")
    speaker = Speaker(**options.get_speaker_options(arguments))
    scene_index = load_scene_index(arguments, speaker)
    job = CheckJob(speaker, arguments.listener, arguments.viewer is not None, arguments.explain)
    if arguments.file is not None:
        with reduce_gc_frequency():
            checks = job.check_file(scene_index, arguments.file, arguments.only, arguments.target or (), arguments.jobs)
            return _print_rows(checks, arguments.json)
    check = job.check_utterance(
        scene_index.get_scene(arguments.only), UtteranceRow("", " ".join(arguments.text), target=arguments.target)
    )
    print(check.to_json() if arguments.json else "\n".join(map(escape_unprintable, _format_check_lines(check))))
    return int(check.verdict != "unique")


def load_scene_index(arguments: argparse.Namespace, speaker: Speaker) -> SceneIndex:
    """Return an index of the scenes in `arguments.scenes`, with the `--viewer` and `--margin` overrides applied."""
    reader_options = options.get_reader_options(arguments) | {"lexicon": speaker.lexicon}
    return SceneIndex(
        record
        if isinstance(record, InvalidRecord)
        else apply_scene_overrides(record, arguments.viewer, arguments.margin)
        for record in read_records(arguments.scenes, arguments.format, **reader_options)
    )


def _format_check_lines(check: Check) -> Iterable[str]:
    """Yield the output lines for one text: the verdict, then any parses, likely referents, scores and suggestion."""
    yield str(check)
    if len({parse.referents for parse in check.readings}) > 1:
        for parse in sorted(check.readings, key=lambda parse: not parse.referents)[:_MAX_SHOWN_PARSE_COUNT]:
            yield f"  {parse.reading}: {', '.join(parse.referents) or 'nothing'}"
        if len(check.readings) > _MAX_SHOWN_PARSE_COUNT:
            yield f"  and {len(check.readings) - _MAX_SHOWN_PARSE_COUNT:,} more readings"
    if check.ranking and check.verdict != "unique":
        likely_referents = [
            check.ranking[0],
            *(ranked for ranked in check.ranking[1:] if ranked.probability >= _MIN_SHOWN_PROBABILITY),
        ]
        yield f"most likely: {', '.join(map(_format_ranked_referent, likely_referents))}"
    yield from _format_score_table(check.explanation or ())
    if check.suggestion:
        yield f"for {', '.join(check.target or ())}, say: {check.suggestion}"


def _format_ranked_referent(ranked: RankedReferent) -> str:
    return f"{' + '.join(ranked.referent)} ({ranked.probability:.0%})"


def _format_score_table(explanation: Sequence[WordContribution]) -> Iterable[str]:
    """Yield the lines of a table with a column per ranked object and a row per part of the text."""
    rows = [
        [contribution.words, *(f"{score:+.1f}" for score in contribution.scores.values())]
        for contribution in explanation
    ]
    rows = [["", *explanation[0].scores], *rows] if rows else []
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for words, *scores in rows:
        yield "  ".join(["", words.ljust(widths[0]), *map(str.rjust, scores, widths[1:], strict=False)])


def _print_rows(checks: Iterable[Check], as_json: bool) -> int:
    """Print a row for each of `checks` and a summary on standard error, and return the exit status."""
    verdict_counts: Counter[str] = Counter()
    target_count = correct_count = 0
    for check in checks:
        verdict_counts[check.verdict] += 1
        if check.verdict == "invalid":
            print_to_stderr(check.reason or "")
        elif check.target and (check.success is not None or check.best is None):
            target_count += 1
            correct_count += set(check.best or ()) == set(check.target)
        cells = check.scene, check.text, check.verdict, check.reason or ", ".join(check.referents), check.suggestion
        most_likely = _format_ranked_referent(check.ranking[0]) if check.ranking and check.verdict != "unique" else None
        print(check.to_json() if as_json else format_row(cell or "" for cell in (*cells, most_likely)).rstrip("\t"))
        for line in () if as_json else _format_score_table(check.explanation or ()):
            print(escape_unprintable(line))
        sys.stdout.flush()
    total = verdict_counts.total()
    print_to_stderr(
        f"{total:,} checked"
        + "".join(f", {count:,} {verdict} ({count / total:.1%})" for verdict, count in verdict_counts.most_common())
    )
    if target_count:
        accuracy = correct_count / target_count
        print_to_stderr(f"the most likely is the target in {correct_count:,} of {target_count:,} ({accuracy:.1%})")
    return 2 if verdict_counts["invalid"] else int(verdict_counts["unique"] < total)
