"""Trains a listener on corpora, and records its cross-validated scores and its provenance."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from msgspec import structs
from tqdm import tqdm

from solver.api.speaker import Speaker
from solver.common.errors import InputError
from solver.formats.lexicon_file import LexiconSource
from solver.learning.feature_probes import probe_features
from solver.learning.listener_trainer import CrossValidation, ListenerTrainer, evaluate_prediction, is_interaction
from solver.learning.parsed_utterances import (
    CorpusPaths,
    ParsedUtterance,
    PhotographSample,
    find_corpora,
    iter_parsed_utterances,
)
from solver.learning.provenance import compute_source_checksums, get_package_versions
from solver.learning.vision_weights import add_vision_weights
from solver.listener.model import Listener


def train_listener(
    data: str | Path | Iterable[str | Path],
    *,
    folds: int = 5,
    seed: int = 0,
    lexicon: LexiconSource = "english",
    credit: str | None = None,
    image: str | Path | None = None,
    sample: int | None = None,
    vision_model: str | Path | None = None,
) -> Listener:
    """Train a listener on the corpora in `data`, with scores from cross-validation in `folds` folds.

    A corpus is a directory, or a scene file followed by a file of texts with targets. `credit` is recorded in the
    provenance. With `image`, the directory of the scenes' photographs, the listener also learns to use `vision_model`,
    from all the photographs or from a random `sample` of that many.
    """
    if (sample is not None or vision_model) and not image:
        raise InputError("sample and vision-model need image, the directory of the photographs")
    if sample is not None and sample < 1:
        raise InputError(f"sample: {sample} is not a positive number of photographs")
    corpora = find_corpora([Path(path) for path in ([data] if isinstance(data, str | Path) else data)])
    speaker = Speaker(lexicon=lexicon, vision=bool(image), vision_model=vision_model)
    # The photographs come first, so that a missing one is reported before the long part of the work.
    vision_utterances = _parse_corpora(corpora, speaker, PhotographSample(Path(image), sample, seed)) if image else []
    utterances = _parse_corpora(corpora, Speaker(lexicon=lexicon))
    cross_validation = ListenerTrainer(utterances, seed).cross_validate(range(len(utterances)), folds)
    held_out_scores = _compute_held_out_scores(cross_validation, utterances, "")
    provenance: dict[str, Any] = {"credit": credit} if credit else {}
    provenance |= {
        "data": compute_source_checksums(path for corpus in corpora for path in corpus),
        "texts": len(utterances),
    }
    provenance |= {"folds": folds, "seed": seed, "versions": get_package_versions("scipy", "scikit-learn")}
    if speaker.embedder:
        cross_validation = add_vision_weights(cross_validation, utterances, vision_utterances)
        held_out_scores |= _compute_held_out_scores(cross_validation, vision_utterances, " with vision")
        provenance["vision"] = {"model": speaker.embedder.name, "texts": len(vision_utterances)}
    listener = cross_validation.listener
    probe = probe_features(listener.get_parameters())
    provenance["fingerprint"] = probe.fingerprint
    # An explicit zero tells a feature that the data did not support from one that was added after training.
    zero_weights = {name: 0.0 for name in probe.feature_names if not is_interaction(name)}
    weights = dict(sorted((zero_weights | listener.weights).items()))
    return structs.replace(listener, provenance=provenance, scores=held_out_scores, weights=weights)


def _parse_corpora(
    corpora: Sequence[CorpusPaths], speaker: Speaker, photographs: PhotographSample | None = None
) -> list[ParsedUtterance]:
    """Return the `iter_parsed_utterances` of all `corpora`, and show the progress on a terminal."""
    return [
        utterance
        for corpus in corpora
        for utterance in tqdm(
            iter_parsed_utterances(corpus, speaker, photographs), corpus.name, leave=False, disable=None
        )
    ]


def _compute_held_out_scores(
    cross_validation: CrossValidation, utterances: Sequence[ParsedUtterance], suffix: str
) -> dict[str, float]:
    """Return the accuracy and mean top probability of each corpus of `utterances`, under names that end in `suffix`."""
    results_by_corpus: dict[str, list[tuple[bool, float]]] = {}
    for listener, test_indices in cross_validation.folds:
        for utterance in (utterances[index] for index in test_indices):
            results_by_corpus.setdefault(utterance.corpus_name, []).append(evaluate_prediction(listener, utterance))
    return {
        f"{corpus_name} {metric}{suffix}": round(fmean(result[metric_index] for result in results), 4)
        for corpus_name, results in results_by_corpus.items()
        for metric_index, metric in enumerate(("accuracy", "top-probability"))
    }
