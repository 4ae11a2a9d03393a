"""A realiser that learns wording, nesting and order from word-aligned descriptions, and adapts to a known speaker.

It samples candidates from the validated wordings, and references from all of people's wordings, errors included. It
returns the candidate with the least total edit distance to the references. Every candidate expresses every attribute,
so the result does too.
"""

import random
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache

from rapidfuzz.distance import Indel
from rapidfuzz.process import cdist

from solver.common.errors import InputError
from solver.formats.corpus_trial import CorpusTrial
from solver.language.choices import Choice
from solver.language.lexicon.base import Lexicon
from solver.learning.realisation.aligned_chunks import (
    ChunkedText,
    ChunkValidator,
    get_realisable_choices,
    split_into_chunks,
)
from solver.learning.realisation.speaker_model import SpeakerModel, UsageStatistics

SAMPLE_COUNT = 100
# A SpeakerModel computes its distributions lazily, so the models of this many recent speakers are cached.
_SPEAKER_MODEL_CACHE_SIZE = 8


class LearnedRealiser:
    """Realises nouns and attributes with the wordings of `trials`, of which at least one must be word-aligned."""

    def __init__(self, trials: Iterable[CorpusTrial], lexicon: Lexicon) -> None:
        """Learn wordings from the word-aligned `trials`, validated against `lexicon`.

        Raise InputError if none is aligned.
        """
        self.lexicon = lexicon
        self.utterances = self._chunk_trials(trials)
        if not self.utterances:
            raise InputError("no trial has its words aligned with its entries, so there are no wordings to learn")
        self._validator = ChunkValidator(
            [chunk for utterance in self.utterances for chunk in utterance.chunks], lexicon
        )
        self.validated_usage = UsageStatistics(self.utterances, self._validator)
        self._unfiltered_usage = UsageStatistics(self.utterances)
        self._get_speaker_models = lru_cache(_SPEAKER_MODEL_CACHE_SIZE)(self._build_speaker_models)

    def realise(
        self,
        choices: Iterable[Choice],
        earlier: Iterable[CorpusTrial] = (),
        probabilities: Mapping[Choice, float] | None = None,
    ) -> str:
        """Return a text for the target's noun and attribute `choices`, in the style of the speaker of `earlier`.

        If `choices` is a prediction, `probabilities` gives the probability that a person makes each available choice.
        Uncertain choices then get shorter wordings, and a missing noun is filled in as the speaker would fill it.
        Raises `InputError` if `choices` contains a relation or a landmark's choice.
        """
        realisable_choices = get_realisable_choices(choices, self.lexicon)
        if any(choice.depth or choice.name == "relation" for choice in realisable_choices):
            raise InputError("the learned realiser words nouns and attributes, not relations")
        rng = random.Random(0)
        validated_model, unfiltered_model = self._get_speaker_models(self._chunk_trials(earlier))
        samples, reference_counts = [], Counter[tuple[str, ...]]()
        for _ in range(SAMPLE_COUNT):
            candidate_choices = reference_choices = realisable_choices
            if probabilities:
                candidate_choices = validated_model.sample_generic_head(realisable_choices, rng)
                reference_choices = unfiltered_model.sample_generic_head(
                    frozenset(choice for choice in probabilities if rng.random() < probabilities[choice]), rng
                )
            samples.append(validated_model.sample_words(candidate_choices, rng))
            reference_counts[unfiltered_model.sample_words(reference_choices, rng)] += 1
        candidates = list(dict.fromkeys(samples))
        risks = cdist(candidates, list(reference_counts), scorer=Indel.distance) @ list(reference_counts.values())
        return " ".join(candidates[int(risks.argmin())])

    def get_speaker_model(self, previous_trials: Iterable[CorpusTrial] = ()) -> SpeakerModel:
        """Return the model of validated wordings, weighted for the speaker of `previous_trials`."""
        return self._get_speaker_models(self._chunk_trials(previous_trials))[0]

    def _build_speaker_models(self, speaker_utterances: tuple[ChunkedText, ...]) -> tuple[SpeakerModel, SpeakerModel]:
        """Return the validated and the unfiltered model of the speaker of `speaker_utterances`."""
        return (
            SpeakerModel(self.validated_usage, UsageStatistics(speaker_utterances, self._validator), self.lexicon),
            SpeakerModel(self._unfiltered_usage, UsageStatistics(speaker_utterances), self.lexicon),
        )

    def _chunk_trials(self, trials: Iterable[CorpusTrial]) -> tuple[ChunkedText, ...]:
        """Split the text of each of `trials` into chunks, omitting trials that have no aligned words."""
        return tuple(utterance for trial in trials if (utterance := split_into_chunks(trial, self.lexicon)).chunks)
