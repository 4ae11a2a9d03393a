"""The metrics of the 2008 Referring Expression Generation Challenge (Gatt, Belz and Kow)."""

from collections.abc import Hashable, Sequence, Set

from rapidfuzz.distance import Indel
lazy from sacrebleu.metrics.bleu import BLEU

from solver.language.choices import split_words


def compute_dice(first: Set[Hashable], second: Set[Hashable]) -> float:
    """Return the Dice coefficient 2 * len(first & second) / (len(first) + len(second)), or 1 if both are empty."""
    return 2 * len(first & second) / (len(first) + len(second)) if first or second else 1.0


def compute_masi(first: Set[Hashable], second: Set[Hashable]) -> float:
    """Return the Jaccard similarity times 1 for equal sets, 2/3 if one contains the other, and otherwise 1/3."""
    if first == second:
        return 1.0
    return len(first & second) / len(first | second) * (2 / 3 if first <= second or second <= first else 1 / 3)


def compute_edit_distance(text: str, reference: str) -> int:
    """Return the word edit distance from `text` to `reference`. Insertion and deletion cost 1, substitution 2."""
    return Indel.distance(split_words(text), split_words(reference))


def is_exact_match(text: str, reference: str) -> bool:
    """Return whether `text` and `reference` have the same words, ignoring case and punctuation."""
    return split_words(text) == split_words(reference)


def compute_bleu(texts: Sequence[str], references: Sequence[str]) -> float:
    """Return the corpus BLEU-4 of `texts` in [0, 1], with one of `references` for each text."""
    hypotheses, normalized_references = (
        [" ".join(split_words(text)) for text in corpus] for corpus in (texts, references)
    )
    return float(BLEU(tokenize="none").corpus_score(hypotheses, [normalized_references]).score) / 100
