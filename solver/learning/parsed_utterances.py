"""Loads people's texts with their targets, and parses each once into the features that training needs."""

import random
import re
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from solver.api.check import evaluate_against_target
from solver.api.comprehension.pipeline import UtteranceAnalysis
from solver.api.describer import Describer
from solver.api.domain_context import DomainContext
from solver.api.speaker import Speaker
from solver.api.verdict import TextEvaluation
from solver.batch.check_file import SceneIndex
from solver.batch.target_filter import TargetFilter, apply_scene_overrides
from solver.common import serialization
from solver.common.errors import InputError
from solver.formats import csv_reader
from solver.formats.column_aliases import get_field_name
from solver.formats.scenes.loader import read_records
from solver.formats.scenes.source import InvalidRecord
from solver.formats.utterance_file import UtteranceRow, read_utterances
from solver.learning.conditional_logit import Decision, PackedDecision, pack_decision
from solver.listener.parameters import load_training_parameters
from solver.scene.model import Scene

MAX_TEXT_COUNT = 500_000
# ScanNet distinguishes the scans of one room by this suffix.
_RESCAN_SUFFIX_PATTERN = re.compile(r"(?<=^scene\d{4})_\d\d$")


class CorpusPaths(NamedTuple):
    """The scene file and the text file of one corpus."""

    scenes_path: Path
    texts_path: Path

    @property
    def name(self) -> str:
        """The name of the directory that contains `texts_path`."""
        return self.texts_path.absolute().parent.name


class PhotographSample(NamedTuple):
    """The scenes that have an image, or `size` of them chosen with `seed`, and the `directory` of their photographs."""

    directory: Path
    size: int | None = None
    seed: int = 0


class CorpusUtterance(NamedTuple):
    """A text about the object at `target_index` in `context`. `group` names its room, image or table."""

    text: str
    describer: Describer
    context: DomainContext
    target_index: int
    group: str
    row: UtteranceRow


class ParsedUtterance(NamedTuple):
    """The analysis of one text, in the form that training and evaluation use.

    `group` names its room, image or table, and `location` and `split` are those of its row. `decision` is None if no
    word was recognized or the target is not a candidate. `evaluation` is the logical evaluation of the text alone, and
    `verdict` is the verdict against its target. `noun_only_probability` is the probability of guessing the target from
    the noun alone. `hearer_outcomes` says for each recorded hearer whether they chose the target. A text without any
    has no `description_features`.
    """

    corpus_name: str
    group: str
    location: str
    split: str
    text: str
    target_id: str
    object_count: int
    sharpness_key: str
    decision: PackedDecision | None
    evaluation: TextEvaluation
    verdict: str
    analysis_seconds: float
    description_features: dict[str, float]
    noun_only_probability: float
    hearer_outcomes: tuple[bool, ...]


def find_corpora(paths: Sequence[Path]) -> list[CorpusPaths]:
    """Group `paths` into corpora, or raise `InputError` if that is not possible.

    A corpus is either a scene path followed by a text file, or a directory with exactly one JSON or JSON Lines file of
    scenes and one table of texts.
    """
    corpora, remaining = [], list(paths)
    while remaining:
        path = remaining.pop(0)
        if path.is_dir() and (not remaining or remaining[0].is_dir() or _find_text_tables(path)):
            scene_paths, text_paths = [*path.glob("*.jsonl")] or [*path.glob("*.json")], _find_text_tables(path)
            if len(scene_paths) != 1 or len(text_paths) != 1:
                raise InputError(f"{path}: expected one .jsonl or .json file of scenes and one table of texts")
            corpora.append(CorpusPaths(scene_paths[0], text_paths[0]))
        elif remaining:
            corpora.append(CorpusPaths(path, remaining.pop(0)))
        else:
            raise InputError(f"{path}: a file of scenes must be followed by the file of texts about them")
    return corpora


def iter_corpus_utterances(
    corpus: CorpusPaths, speaker: Speaker, photographs: PhotographSample | None = None
) -> Iterator[CorpusUtterance]:
    """Yield the texts of `corpus` that have exactly one target, grouped by scene.

    With `photographs`, only the scenes of that sample are used, and they are read with their photographs.
    Raises `InputError` for an invalid row, a row without a target, or more than `MAX_TEXT_COUNT` rows.
    """
    records, sampled_ids = [*read_records(corpus.scenes_path, lexicon=speaker.lexicon)], None
    if photographs:
        scene_ids = [record.id for record in records if isinstance(record, Scene) and record.image]
        random.Random(photographs.seed).shuffle(scene_ids)
        if not (sampled_ids := frozenset(scene_ids[: photographs.size])):
            return
        options = {"image": photographs.directory, "only": sampled_ids}
        records = [*read_records(corpus.scenes_path, None, lexicon=speaker.lexicon, **options)]
    scenes = SceneIndex(records)
    rows_by_scene = defaultdict(list)
    for row_index, row in enumerate(read_utterances(corpus.texts_path)):
        if isinstance(row, InvalidRecord):
            raise InputError(row.error)
        if not row.target:
            raise InputError(f"{row.location}: it has no target to learn from")
        if row_index >= MAX_TEXT_COUNT:
            raise InputError(f"{corpus.texts_path}: more than the limit of {MAX_TEXT_COUNT:,} texts")
        if sampled_ids is None or row.scene is None or row.scene in sampled_ids:
            rows_by_scene[row.scene, row.viewer].append(row)
    for (scene_name, viewer), scene_rows in rows_by_scene.items():
        with serialization.track_input(scene_rows[0].location):
            describer = Describer(apply_scene_overrides(scenes.get_scene(scene_name), viewer, None), speaker)
        for row in scene_rows:
            with serialization.track_input(row.location):
                target_ids = TargetFilter(target=row.targets).resolve_target_ids(describer.scene)[0]
                context, target_indices = describer.locate_target(target_ids)
            if len(target_indices) == 1:
                group = _RESCAN_SUFFIX_PATTERN.sub("", describer.scene.id)
                yield CorpusUtterance(row.text, describer, context, target_indices[0], group, row)


def iter_parsed_utterances(
    corpus: CorpusPaths, speaker: Speaker, photographs: PhotographSample | None = None
) -> Iterator[ParsedUtterance]:
    """Yield the analysis of each text from `iter_corpus_utterances`, in the same order."""
    for utterance in iter_corpus_utterances(corpus, speaker, photographs):
        with serialization.track_input(utterance.row.location):
            parsed_utterance = _parse_corpus_utterance(utterance, corpus.name)
        yield parsed_utterance


def _parse_corpus_utterance(utterance: CorpusUtterance, corpus_name: str) -> ParsedUtterance:
    """Analyze `utterance`, summing each feature over all terms for every candidate object."""
    text, describer, context, target_index, group, row = utterance
    parameters = load_training_parameters()
    target_id, start_time = context.knowledge.things[target_index].id, time.perf_counter()
    analysis = UtteranceAnalysis(describer, text)
    evidence, analysis_seconds = analysis.extract_evidence(parameters), time.perf_counter() - start_time
    features: dict[str, Mapping[int, float]] = {}
    candidate_ids: list[str] = []
    for domain_evidence in evidence:
        for name, values in (feature for term in domain_evidence.terms for feature in term.features.items()):
            if candidate_ids or name in features:
                sums = features[name] = dict(features.get(name, {}))
                for index, value in values.items():
                    sums[len(candidate_ids) + index] = sums.get(len(candidate_ids) + index, 0.0) + value
            else:
                features[name] = values
        candidate_ids += domain_evidence.object_ids
    noun_matches = analysis.find_noun_matches(context)
    return ParsedUtterance(
        corpus_name,
        group,
        row.location,
        row.split,
        text,
        target_id,
        len(describer.scene.objects),
        evidence[0].sharpness_key if evidence else "",
        pack_decision(Decision(features, len(candidate_ids), candidate_ids.index(target_id)))
        if target_id in candidate_ids
        else None,
        analysis.evaluation._replace(parses=()),
        evaluate_against_target((target_id,), analysis).verdict,
        analysis_seconds,
        analysis.build_annotation(context, target_index).feature_values if row.clicks else {},
        (noun_matches >> target_index & 1) / noun_matches.bit_count(),
        tuple(click == target_id for click in row.clicks),
    )


def _find_text_tables(directory: Path) -> list[Path]:
    """Return the CSV and TSV files in `directory` that have a text column, sorted by path."""
    tables = sorted(path for path in directory.iterdir() if path.suffix.lower() in (".csv", ".tsv"))
    return [
        path
        for path in tables
        if csv_reader.has_columns(serialization.decode_text(path.read_bytes()), ["text"], get_field_name)
    ]
