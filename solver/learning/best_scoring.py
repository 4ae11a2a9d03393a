"""Best-scoring-choice realisation (Gervás, Hervás and León 2008, section 3).

Each feature has one wording, used in every description: the one that scores best on the training data.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from msgspec import Struct
from rapidfuzz.distance import Indel

from solver.formats.corpus_trial import CorpusTrial
from solver.language.choices import Choice, split_words
from solver.language.lexicon.base import Lexicon
from solver.learning.realisation.aligned_chunks import (
    Chunk,
    ChunkSide,
    attach_prefix,
    build_default_chunk,
    find_head_choice,
    get_realisable_choices,
)
from solver.learning.realiser import LearnedRealiser

# This many of a feature's most frequent wordings are tried, in addition to the lexicon's.
MAX_CANDIDATE_WORDING_COUNT = 6
_OPTIMIZATION_ROUND_COUNT = 2


class FixedWordings(Struct, forbid_unknown_fields=True):
    """One wording for each feature, with a fixed determiner and attribute order.

    `order` lists attribute names. `wordings` maps each feature to its side of the noun and its words.
    """

    determiner: str
    order: list[str]
    wordings: dict[str, tuple[ChunkSide, str]]

    def realise(self, choices: Iterable[Choice], lexicon: Lexicon) -> str:
        """Return the text for `choices`, using `lexicon`'s wording for any choice that `wordings` lacks."""
        return self.realise_canonical(get_realisable_choices(choices, lexicon), lexicon)

    def realise_canonical(self, choices: frozenset[Choice], lexicon: Lexicon) -> str:
        """Return the same text as `realise`, for `choices` that are already canonical."""
        head_choice, order = find_head_choice(choices), self.order
        wordings_by_side: dict[ChunkSide, list[str]] = {"before": [], "head": [], "after": [], "loose": []}
        for choice in sorted(
            choices, key=lambda choice: (order.index(choice.name) if choice.name in order else len(order), choice)
        ):
            if choice.name != "type" or choice == head_choice:
                side, wording = self.wordings.get(str(choice)) or _to_wording_entry(
                    build_default_chunk(choice, lexicon)
                )
                wordings_by_side[side].append(wording)
        wordings_by_side["after"] = _aggregate_with_phrases(wordings_by_side["after"], lexicon)
        text = " ".join(chain(*wordings_by_side.values()))
        return " ".join(attach_prefix(self.determiner.split(), text.split(), head_choice is not None))


def fit_best_scoring_wordings(trials: Sequence[CorpusTrial], lexicon: Lexicon) -> FixedWordings:
    """Return the wordings that minimize the edit distance to the texts of `trials`, by coordinate descent.

    The determiner and then each feature's wording are optimized one at a time.
    """
    realiser = LearnedRealiser(trials, lexicon)
    speaker_model = realiser.get_speaker_model()
    examples = [(get_realisable_choices(trial.said, lexicon), split_words(trial.text)) for trial in trials]
    alternatives = {}
    for choice in sorted({choice for choices, _ in examples for choice in choices if not choice.depth}):
        frequent_chunks = speaker_model.rank_wordings(choice)[:MAX_CANDIDATE_WORDING_COUNT]
        alternatives[choice] = [
            _to_wording_entry(chunk)
            for chunk in (
                *frequent_chunks,
                *_iter_pattern_wordings(choice, realiser),
                build_default_chunk(choice, lexicon),
            )
        ]
    order = speaker_model.order_attributes(sorted({choice.name for choice in alternatives}))
    model = FixedWordings("", order, {str(choice): options[0] for choice, options in alternatives.items()})

    def compute_total_distance(choice: Choice | None) -> int:
        """Sum the edit distance of `model` over the examples that contain `choice`, or over all for None."""
        relevant_examples = [
            (choices, reference_words) for choices, reference_words in examples if choice is None or choice in choices
        ]
        return sum(
            [
                Indel.distance(model.realise_canonical(choices, lexicon).split(), reference_words)
                for choices, reference_words in relevant_examples
            ]
        )

    for _ in range(_OPTIMIZATION_ROUND_COUNT):
        distance_by_determiner = {}
        for determiner in (lexicon.get_grammar_word("the"), lexicon.get_grammar_word("a"), ""):
            model.determiner = determiner
            distance_by_determiner[determiner] = compute_total_distance(None)
        model.determiner = min(distance_by_determiner, key=distance_by_determiner.__getitem__)
        for choice, options in alternatives.items():
            distances = []
            for option in options:
                model.wordings[str(choice)] = option
                distances.append(compute_total_distance(choice))
            model.wordings[str(choice)] = options[distances.index(min(distances))]
    return model


def _aggregate_with_phrases(phrases: list[str], lexicon: Lexicon) -> list[str]:
    """Return `phrases` without redundant "with" phrases, and with "and" replacing each consecutive "with".

    A phrase is redundant if another contains all its words: "with dark hair" implies "with hair".
    """
    with_prefix = lexicon.get_grammar_word("with") + " "
    word_sets = {phrase: set(phrase.split()) for phrase in phrases if phrase.startswith(with_prefix)}
    kept_phrases = [
        phrase
        for phrase in phrases
        if phrase not in word_sets or not any(word_sets[phrase] < other_words for other_words in word_sets.values())
    ]
    return [
        f"{lexicon.get_grammar_word('and')} {phrase.removeprefix(with_prefix)}"
        if phrase.startswith(with_prefix) and previous_phrase.startswith(with_prefix)
        else phrase
        for previous_phrase, phrase in zip(["", *kept_phrases], kept_phrases, strict=False)
    ]


def _iter_pattern_wordings(choice: Choice, realiser: LearnedRealiser) -> Iterator[Chunk]:
    """Yield the lexicon's wording of `choice` with the value replaced by each word that speakers used for it.

    For example, "a white beard" in the corpus gives "with white hair".
    """
    default_chunk = build_default_chunk(choice, realiser.lexicon)
    taxonomy = realiser.lexicon.ontology.get_value_taxonomy(choice.name)
    if choice.value in default_chunk.words and len(default_chunk.words) > 1:
        for word, _ in realiser.validated_usage.word_counts[choice].most_common():
            if choice.value in taxonomy.get_ancestors(word):
                yield default_chunk._replace(
                    words=tuple(
                        word if default_word == choice.value else default_word for default_word in default_chunk.words
                    )
                )


def _to_wording_entry(chunk: Chunk) -> tuple[ChunkSide, str]:
    return chunk.side, " ".join(chunk.words)
