"""A probabilistic model of one speaker's wordings: that speaker's few examples, mixed with the whole corpus's."""

import math
import random
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from itertools import accumulate, combinations
from typing import NamedTuple

from solver.language.choices import GENERIC_HEAD, Choice
from solver.language.lexicon.base import Lexicon
from solver.learning.realisation.aligned_chunks import (
    Chunk,
    ChunkedText,
    ChunkSide,
    ChunkValidator,
    attach_prefix,
    build_default_chunk,
    find_head_choice,
    get_content_words,
)

# All other speakers together count as this many of the speaker's own examples.
PRIOR_PSEUDOCOUNT = 1.0
# The weight of an example whose position in the phrase differs, or that repeats an already realised choice.
CONTEXT_MISMATCH_WEIGHT = 0.1

_SIDE_ORDER: tuple[ChunkSide, ...] = ("before", "head", "after", "loose")


class UsageStatistics:
    """Counts of the wordings, chunk orders and prefixes in `utterances`.

    With a `validator`, `wording_counts` has only valid wordings, and `prefix_counts` only prefixes without content
    words.
    """

    def __init__(self, utterances: Sequence[ChunkedText], validator: ChunkValidator | None = None) -> None:
        """Count the wordings, chunk orders and prefixes in `utterances`.

        With a `validator`, invalid wordings and prefixes that have content words are left out of their counts.
        """
        self.validator = validator
        self.chunks = [chunk for utterance in utterances for chunk in utterance.chunks]
        self.wording_counts: dict[Choice, Counter[Chunk]] = defaultdict(Counter)
        self.word_counts: dict[Choice, Counter[str]] = defaultdict(Counter)
        self.mention_counts: Counter[Choice] = Counter()
        for chunk in self.chunks:
            for choice in chunk.choices:
                self.mention_counts[choice] += 1
                self.word_counts[choice].update(set(chunk.words))
                if validator is None or validator.is_valid(chunk):
                    self.wording_counts[choice][chunk._replace(speaker="")] += 1
        self.precedence_counts = Counter(
            (first.attribute_key, second.attribute_key)
            for utterance in utterances
            for first, second in combinations(utterance.chunks, 2)
            if first.side == second.side
        )
        self.prefix_counts = Counter(
            (utterance.prefix, utterance.chunks[0].attribute_key, utterance.chunks[0].side == "loose")
            for utterance in utterances
            if validator is None or not get_content_words(utterance.prefix)
        )
        self.headless_count = sum(utterance.chunks[0].side == "loose" for utterance in utterances)
        self.generic_head_count = sum(chunk.side == "head" and GENERIC_HEAD in chunk.choices for chunk in self.chunks)
        self.weighted_wording_cache: dict[Hashable, dict[Chunk, float]] = {}
        """The weighted wordings for each position in a description, shared by all speaker models."""


class _MixtureDistribution[Option]:
    """A distribution over `speaker_weights`, plus `corpus_weights` scaled to sum to `PRIOR_PSEUDOCOUNT`."""

    def __init__(self, speaker_weights: Mapping[Option, float], corpus_weights: Mapping[Option, float]) -> None:
        """Combine `speaker_weights` with the prior `corpus_weights`, which is scaled to sum to `PRIOR_PSEUDOCOUNT`."""
        corpus_total = sum(corpus_weights.values())
        self.options = [*speaker_weights, *corpus_weights]
        self.weights = [
            *speaker_weights.values(),
            *(PRIOR_PSEUDOCOUNT * weight / corpus_total for weight in corpus_weights.values()),
        ]
        self._cumulative_weights = list(accumulate(self.weights))

    def sample_option(self, rng: random.Random) -> Option:
        threshold = rng.random() * self._cumulative_weights[-1]
        return self.options[bisect(self._cumulative_weights, threshold, 0, len(self._cumulative_weights) - 1)]


class _PhrasePlan(NamedTuple):
    """A description whose chunk order is fixed, with the distributions from which to sample its words."""

    chunk_distributions: list[_MixtureDistribution[Chunk]]
    prefix_distribution: _MixtureDistribution[tuple[str, ...]]
    has_head: bool


class SpeakerModel:
    """Samples and ranks wordings by `speaker_usage`, with `corpus_usage` as the prior."""

    def __init__(self, corpus_usage: UsageStatistics, speaker_usage: UsageStatistics, lexicon: Lexicon) -> None:
        """Create a model of one speaker's wordings from the counts in `speaker_usage`.

        `corpus_usage` has the counts of the whole corpus, which are the prior. `lexicon` is the vocabulary.
        """
        self._corpus_usage, self._speaker_usage, self._lexicon = corpus_usage, speaker_usage, lexicon
        self._observed_word_counts = Counter(word for chunk in speaker_usage.chunks for word in set(chunk.words))
        self._expected_word_counts: dict[str, float] = defaultdict(float)
        for chunk in speaker_usage.chunks:
            choice = min(chunk.choices)
            for word, count in corpus_usage.word_counts.get(choice, {}).items():
                self._expected_word_counts[word] += count / corpus_usage.mention_counts[choice]
        self._affinity_cache: dict[tuple[str, ...], float] = {}
        self._speaker_wording_cache: dict[Choice, dict[Chunk, float]] = {}
        self._standalone_rate_cache: dict[Choice, float] = {}
        self._wording_distributions: dict[Hashable, _MixtureDistribution[Chunk]] = {}
        self._prefix_distributions: dict[tuple[str, bool], _MixtureDistribution[tuple[str, ...]]] = {}
        self._plan_cache: dict[tuple[tuple[frozenset[Choice], ChunkSide], ...], _PhrasePlan] = {}
        self._choice_order_cache: dict[frozenset[Choice], list[Choice]] = {}

    def sample_generic_head(self, choices: frozenset[Choice], rng: random.Random) -> frozenset[Choice]:
        """Return `choices`, with `GENERIC_HEAD` added at this speaker's rate if they have no noun.

        Without a noun, some speakers say "one" or "picture", and others use no head.
        """
        corpus, speaker = self._corpus_usage, self._speaker_usage
        corpus_rate = (corpus.generic_head_count + 0.5) / (corpus.generic_head_count + corpus.headless_count + 1)
        uses_generic_head = (
            rng.random() * (speaker.generic_head_count + speaker.headless_count + PRIOR_PSEUDOCOUNT)
            < speaker.generic_head_count + PRIOR_PSEUDOCOUNT * corpus_rate
        )
        return choices | {GENERIC_HEAD} if uses_generic_head and not find_head_choice(choices) else choices

    def sample_words(self, choices: frozenset[Choice], rng: random.Random) -> tuple[str, ...]:
        """Sample the words of a description that expresses all `choices`.

        The grouping into chunks and their sides of the noun are decided first, then their order, then their words.
        """
        if not choices:
            return ()
        if choices not in self._choice_order_cache:
            self._choice_order_cache[choices] = sorted(
                choices, key=lambda choice: (self._get_standalone_rate(choice), choice)
            )
        groupings, remaining_choices = [], choices
        for choice in self._choice_order_cache[choices]:
            if choice in remaining_choices:
                key = choice, choices, remaining_choices
                grouping_distribution = self._wording_distributions.get(key) or self._build_grouping_distribution(*key)
                chunk = grouping_distribution.sample_option(rng)
                groupings.append((chunk.choices, chunk.side))
                remaining_choices -= chunk.choices
        plan_key = tuple(groupings)
        plan = self._plan_cache.get(plan_key) or self._plan_cache.setdefault(
            plan_key, self._build_phrase_plan(plan_key)
        )
        chunks = [distribution.sample_option(rng) for distribution in plan.chunk_distributions]
        prefix = plan.prefix_distribution.sample_option(rng)
        return attach_prefix(prefix, [word for chunk in chunks for word in chunk.words], plan.has_head)

    def rank_wordings(self, choice: Choice) -> list[Chunk]:
        """Return the wordings of `choice` alone, as the head noun or adjacent to it, the most probable first."""

        def compute_weight(chunk: Chunk) -> float:
            if chunk.choices != {choice} or choice.name == "type":
                return chunk.choices == {choice} and chunk.side == "head"
            return chunk.side == "before" or (chunk.side == "after" and chunk.previous_key == "type")

        total_weights: dict[Chunk, float] = defaultdict(float)
        distribution = self._build_wording_distribution(choice, choice, compute_weight)
        for chunk, weight in zip(distribution.options, distribution.weights, strict=True):
            total_weights[chunk._replace(previous_key="")] += weight
        return sorted(total_weights, key=total_weights.__getitem__, reverse=True)

    def order_attributes(self, names: Iterable[str]) -> list[str]:
        """Return `names` in the given order, except that each moves before the first name that it usually precedes."""
        ordered_names: list[str] = []
        for name in names:
            insertion_indices = (
                index
                for index, other_name in enumerate(ordered_names)
                if self._compute_precedence_probability(name, other_name) > 0.5
            )
            ordered_names.insert(next(insertion_indices, len(ordered_names)), name)
        return ordered_names

    def _build_phrase_plan(self, groupings: Iterable[tuple[frozenset[Choice], ChunkSide]]) -> _PhrasePlan:
        """Order the (choices, side) pairs of `groupings`, and return the distributions of their words and prefix."""
        chunks = [Chunk((), choices, side) for choices, side in groupings]
        names = [chunk.attribute_key for chunk in chunks]
        ranks = {
            name: -sum([self._compute_precedence_probability(name, other_name) for other_name in names])
            for name in names
        }
        chunks.sort(
            key=lambda chunk: (
                _SIDE_ORDER.index(chunk.side),
                _is_negated_postmodifier(chunk),
                ranks[chunk.attribute_key],
            )
        )
        previous_keys = ["", *(chunk.attribute_key for chunk in chunks)]
        has_head = any(chunk.side == "head" for chunk in chunks)
        return _PhrasePlan(
            list(map(self._get_variant_distribution, chunks, previous_keys, strict=False)),
            self._get_prefix_distribution(chunks[0]),
            has_head,
        )

    def _build_grouping_distribution(
        self, choice: Choice, choices: frozenset[Choice], remaining_choices: frozenset[Choice]
    ) -> _MixtureDistribution[Chunk]:
        """Return the distribution of the chunks that can express `choice` in a description of `choices`.

        A chunk's weight rises with each of `remaining_choices` that it covers, so nesting is preferred, and falls with
        each realised choice that it repeats.
        """
        head_choice = find_head_choice(choices)

        def compute_weight(chunk: Chunk) -> float:
            if not chunk.choices <= choices or (chunk.side == "head") != (head_choice in chunk.choices):
                return 0
            has_side_mismatch = (chunk.side == "loose") != (head_choice is None)
            if has_side_mismatch and head_choice:
                return 0
            repeated_count = len(chunk.choices - remaining_choices)
            covered_count = len(chunk.choices & remaining_choices)
            return CONTEXT_MISMATCH_WEIGHT ** (has_side_mismatch + repeated_count - covered_count + 1)

        return self._build_wording_distribution((choice, choices, remaining_choices), choice, compute_weight)

    def _get_variant_distribution(self, planned_chunk: Chunk, previous_key: str) -> _MixtureDistribution[Chunk]:
        """Return the distribution of wordings for `planned_chunk` when it follows a chunk with `previous_key`."""

        def compute_weight(chunk: Chunk) -> float:
            if chunk.side != planned_chunk.side or chunk.choices != planned_chunk.choices:
                return 0
            if chunk.previous_key == previous_key or planned_chunk.side == "before":
                return 1
            # "With a beard" follows the noun, and "and a beard" another attribute.
            return (
                CONTEXT_MISMATCH_WEIGHT
                if (chunk.previous_key in ("", "type")) != (previous_key in ("", "type"))
                else 0.5
            )

        key = planned_chunk.choices, planned_chunk.side, previous_key
        return self._wording_distributions.get(key) or self._build_wording_distribution(
            key, min(planned_chunk.choices), compute_weight
        )

    def _get_prefix_distribution(self, first_chunk: Chunk) -> _MixtureDistribution[tuple[str, ...]]:
        """Return the distribution of prefixes, such as articles, for a description that starts with `first_chunk`."""
        key = first_chunk.attribute_key, first_chunk.side == "loose"

        def compute_weights(usage: UsageStatistics) -> dict[tuple[str, ...], float]:
            weights: dict[tuple[str, ...], float] = defaultdict(float)
            for (prefix, attribute_key, is_headless), count in usage.prefix_counts.items():
                weights[prefix] += count * (
                    CONTEXT_MISMATCH_WEIGHT if is_headless != key[1] else 1 if attribute_key == key[0] else 0.5
                )
            return weights

        if key not in self._prefix_distributions:
            self._prefix_distributions[key] = _MixtureDistribution(
                compute_weights(self._speaker_usage), compute_weights(self._corpus_usage) or {(): 1}
            )
        return self._prefix_distributions[key]

    def _build_wording_distribution(
        self, cache_key: Hashable, choice: Choice, compute_weight: Callable[[Chunk], float]
    ) -> _MixtureDistribution[Chunk]:
        """Return the distribution of wordings of `choice`, weighted by `compute_weight`, and cache it.

        `cache_key` identifies the position in a description that `compute_weight` represents. If no wording has a
        positive weight, the lexicon's wording is used.
        """

        def apply_weights(counts: Mapping[Chunk, float]) -> dict[Chunk, float]:
            return {chunk: weight * count for chunk, count in counts.items() if (weight := compute_weight(chunk))}

        corpus_usage, speaker_weights = self._corpus_usage, apply_weights(self._get_speaker_wordings(choice))
        if cache_key not in corpus_usage.weighted_wording_cache:
            corpus_usage.weighted_wording_cache[cache_key] = apply_weights(corpus_usage.wording_counts.get(choice, {}))
        corpus_weights = {
            chunk: weight * self._get_word_affinity(chunk.words)
            for chunk, weight in corpus_usage.weighted_wording_cache[cache_key].items()
        }
        self._wording_distributions[cache_key] = _MixtureDistribution(
            speaker_weights,
            corpus_weights if speaker_weights or corpus_weights else {build_default_chunk(choice, self._lexicon): 1},
        )
        return self._wording_distributions[cache_key]

    def _get_speaker_wordings(self, choice: Choice) -> dict[Chunk, float]:
        """Return the speaker's wording counts for `choice`.

        Wordings of the attribute's other values are adapted to `choice` and count half.
        """
        if choice not in self._speaker_wording_cache:
            counts: dict[Chunk, float] = defaultdict(float, self._speaker_usage.wording_counts.get(choice, {}))
            for chunk in self._speaker_usage.chunks:
                if (adapted_chunk := self._adapt_chunk(chunk, choice)) and (
                    not self._speaker_usage.validator or self._speaker_usage.validator.is_valid(adapted_chunk)
                ):
                    counts[adapted_chunk._replace(speaker="")] += 0.5
            self._speaker_wording_cache[choice] = counts
        return self._speaker_wording_cache[choice]

    def _adapt_chunk(self, chunk: Chunk, choice: Choice) -> Chunk | None:
        """Return `chunk` with its value word replaced by a word for `choice`, or None if that is not possible.

        For example, "in the top row" becomes "in the bottom row". `chunk` must express only another value of the same
        attribute. Synonyms of the values are tried before hypernyms.
        """
        source_choice = min(chunk.choices)
        if len(chunk.choices) > 1 or source_choice.name != choice.name or source_choice == choice:
            return None
        taxonomy = self._lexicon.ontology.get_value_taxonomy(choice.name)
        for is_exact in (True, False):

            def names_value(word: str, value: str, is_exact: bool = is_exact) -> bool:
                return (
                    taxonomy.get_concept(word) in taxonomy.get_ancestors(value)
                    and (taxonomy.get_concept(word) == value) == is_exact
                )

            source_words = [word for word in chunk.words if names_value(word, source_choice.value)]
            replacement_counts = {
                word: count
                for word, count in self._corpus_usage.word_counts.get(choice, {}).items()
                if names_value(word, choice.value)
            }
            if source_words and replacement_counts:
                replacement = max(
                    sorted(replacement_counts),
                    key=lambda word: replacement_counts[word] * self._get_word_affinity((word,)),
                )
                words = tuple(replacement if word == source_words[0] else word for word in chunk.words)
                return chunk._replace(words=words, choices=frozenset({choice}))
        return None

    def _compute_precedence_probability(self, first: str, second: str) -> float:
        """Return the probability that a chunk with the attribute key `first` precedes one with the key `second`."""
        corpus, speaker = self._corpus_usage.precedence_counts, self._speaker_usage.precedence_counts
        prior = (corpus[first, second] + 0.5) / (corpus[first, second] + corpus[second, first] + 1)
        return (speaker[first, second] + PRIOR_PSEUDOCOUNT * prior) / (
            speaker[first, second] + speaker[second, first] + PRIOR_PSEUDOCOUNT
        )

    def _get_word_affinity(self, words: tuple[str, ...]) -> float:
        """Return the product, over `words`, of the speaker's smoothed ratio of observed to expected uses.

        A speaker who says "in the top row" more often than others is also more likely to say "in the bottom row".
        """
        if words not in self._affinity_cache:
            ratios = [
                (self._observed_word_counts[word] + 0.5) / (self._expected_word_counts[word] + 0.5)
                for word in sorted(set(words))
            ]
            self._affinity_cache[words] = math.prod(ratios)
        return self._affinity_cache[words]

    def _get_standalone_rate(self, choice: Choice) -> float:
        """Return the fraction of the corpus's wordings of `choice` that express no other choice.

        Choices with a low rate are realised first, so that "hair", which is rarely alone, gets the color nested.
        """
        if choice not in self._standalone_rate_cache:
            counts = self._corpus_usage.wording_counts.get(choice, Counter())
            standalone_count = sum(count for chunk, count in counts.items() if len(chunk.choices) == 1)
            self._standalone_rate_cache[choice] = standalone_count / max(counts.total(), 1)
        return self._standalone_rate_cache[choice]


def _is_negated_postmodifier(chunk: Chunk) -> bool:
    """Return whether `chunk` expresses the value `false` and is not before the noun.

    Such a chunk is ordered last, since "without a tie and a beard" would negate both.
    """
    return chunk.side != "before" and any(choice.value == "false" for choice in chunk.choices)
